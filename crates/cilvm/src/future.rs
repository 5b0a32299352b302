//! Async host functions. A call that reaches one is suspended until its future is ready, so no executor is involved.

use crate::context::Reach;
use crate::convert::{GuestType, GuestWriter};
use crate::{Context, Coroutine, FromGuest, Result, Step, Suspension, ToGuest};
use cilvm_loader::Loader;
use std::pin::Pin;
use std::task::Poll;
use std::time::Duration;

/// A call that waits is resumed this often, to look at its deadline and its interrupt flag.
const LONGEST_DELAY: Duration = Duration::from_millis(50);

/// The future of an async host function. It does not borrow the instance, so other calls can run while it waits.
///
/// Give its [`Reply`] to [`Coroutine::resume`], or its error to [`Coroutine::throw`].
#[must_use]
pub struct Pending(Pin<Box<dyn Future<Output = Result<Reply>> + Send>>);

/// The result of an async host function, on its way to the guest.
pub struct Reply(Box<Pass>);

type Pass = dyn Fn(&mut GuestWriter, GuestType, u64) -> Result<u64> + Send;

impl Pending {
    pub(crate) fn new<R: ToGuest + Send + 'static>(
        future: impl Future<Output = Result<R>> + Send + 'static,
    ) -> Pending {
        Pending(Box::pin(async move {
            let value = future.await?;
            Ok(Reply(Box::new(move |writer, guest, address| {
                guest.require::<R>(writer.store, R::fits)?;
                value.pass(writer, guest, address)
            })))
        }))
    }
}

impl Future for Pending {
    type Output = Result<Reply>;

    fn poll(mut self: Pin<&mut Self>, context: &mut std::task::Context<'_>) -> Poll<Result<Reply>> {
        self.0.as_mut().poll(context)
    }
}

impl std::fmt::Debug for Pending {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Pending")
    }
}

impl ToGuest for Reply {
    fn fits(_: &Loader, _: GuestType) -> bool {
        true
    }

    fn pass(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
        self.0(writer, guest, address)
    }
}

/// Abandons its call when the future that holds it is dropped.
struct Driven<'a, C: Context, R: FromGuest>(&'a mut C, Coroutine<R>);

impl<C: Context, R: FromGuest> Drop for Driven<'_, C, R> {
    fn drop(&mut self) {
        self.1.abandon(self.0);
    }
}

impl<R: FromGuest> Coroutine<R> {
    /// Runs a new coroutine to its end, awaiting its async host functions and its timers.
    pub(crate) async fn drive(self, context: &mut impl Context) -> Result<R> {
        let Driven(context, coroutine) = &mut Driven(context, self);
        let mut reply: Option<Result<Reply>> = None;
        loop {
            let step = match reply.take() {
                None => coroutine.resume(*context, ()),
                Some(reply) => match reply.and_then(|reply| coroutine.resume(*context, reply)) {
                    // The function failed, or its result could not be passed: either way the guest gets an exception.
                    Err(error) if coroutine.is_suspended(*context) => coroutine.throw(*context, error),
                    step => step,
                },
            };
            let pending = match step? {
                Step::Done(result) => return Ok(result),
                Step::Suspended(Suspension::Async(pending)) => pending,
                Step::Suspended(Suspension::Waiting(Some(wait))) => {
                    futures_timer::Delay::new(wait.min(LONGEST_DELAY)).await;
                    continue;
                }
                Step::Suspended(why) => return Err(coroutine.give_up(context.machine(), &why)),
            };
            reply = Some(pending.await);
        }
    }
}
