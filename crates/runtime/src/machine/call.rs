//! Calling Rust from the guest. A native reads its arguments from the frame, and gives a value, a transfer or an error.

use super::Machine;
use crate::context::{Context, Link, NativeOperands};
use crate::program::Ip;
use crate::thread::{Position, Stance};
use crate::{Program, Raise, Ref};
use cilvm_loader::Loader;
use std::sync::Arc;

/// How a native ends when it does not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    /// With the first word of its result. One that is larger it has written itself, with [`Call::write_result`].
    Value(u64),
    Transfer(Transfer),
}

/// Where control goes after a native, if not to the instruction after its call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// Out to the host. Whoever resumes the call supplies the native's result.
    Suspend,
    /// On with an exception, from the end of a finally or fault handler that it entered.
    ResumeUnwind { exception: Ref, target: u64 },
    /// To the search for a handler, with an exception that the program's listeners have heard of.
    ThrowAnnounced { exception: Ref, keeps_trace: bool },
    /// Back to the search that a filter interrupted.
    EndFilter { accepts: bool },
}

/// A function of the class library, or a service.
pub type NativeFn = fn(&mut Call<'_>) -> Result<Completion, Raise>;

/// Called for a `pinvokeimpl` method; it works like a native.
pub type HostFunction = Arc<dyn Fn(&mut Call<'_>) -> Result<Completion, Raise> + Send + Sync>;

/// Runs the native of the call instruction that ends at `ip`, in the frame at `fp`. It stores the result and gives its
/// first word. With `None`, the caller must leave with [`crate::context::Trap::Native`].
///
/// # Safety
///
/// `context` must be the pointer that running code was given, and such an instruction must have been reached.
#[inline(never)]
pub unsafe fn call_native(context: *mut Context, ip: Ip, fp: *mut u8) -> Option<u64> {
    // SAFETY: the context lies in a machine that is borrowed mutably for as long as its code runs.
    unsafe { (*Machine::of_context(context)).call_native(ip, fp) }
}

impl Machine {
    /// As the function [`call_native`].
    #[inline(always)]
    pub(super) unsafe fn call_native(&mut self, ip: Ip, fp: *mut u8) -> Option<u64> {
        // SAFETY: the caller vouches for the instruction.
        let NativeOperands { native, data } = unsafe { NativeOperands::before(ip) };
        // SAFETY: likewise.
        let link = unsafe { Link::before(ip) };
        // SAFETY: nothing that the native is lent can drop or replace the machine, which keeps its program. Cloning the
        // `Arc` would cost two atomics.
        let program = unsafe { &*Arc::as_ptr(&self.program) };
        let frame = self.context.memory.address_of(fp);
        let rooted = self.temporaries.len();
        self.context.thread.registers.fp = fp;
        self.context.thread.position = Position::at_call(ip, Stance::Passing);
        let function = self.natives.function(native);
        let next_argument = frame + u64::from(link.base);
        let result = frame + u64::from(link.result);
        let outcome = function(&mut Call { machine: self, program, next_argument, result, data });
        self.temporaries.truncate(rooted);
        self.unfinished = Some(match outcome {
            Ok(Completion::Value(bits)) => {
                // SAFETY: a link leaves a slot of room for the result.
                unsafe { fp.add(link.result as usize).cast::<u64>().write_unaligned(bits) };
                return Some(bits);
            }
            Ok(Completion::Transfer(transfer)) => Ok(transfer),
            Err(raise) => Err(raise),
        });
        None
    }
}

/// A native's view of its call. It dereferences to the machine.
pub struct Call<'a> {
    machine: &'a mut Machine,
    program: &'a Program,
    next_argument: u64,
    result: u64,
    data: u32,
}

impl<'a> Call<'a> {
    /// Unlike the machine's, this can be held while the call is borrowed mutably.
    pub fn program(&self) -> &'a Program {
        self.program
    }

    /// The program's types.
    pub fn loader(&self) -> &'a Loader {
        self.program.loader()
    }

    /// The number that the call site was translated with.
    #[inline]
    pub(crate) fn data(&self) -> u32 {
        self.data
    }

    /// The guest addresses of the arguments that have not been read, and of the result.
    #[inline]
    pub fn addresses(&self) -> (u64, u64) {
        (self.next_argument, self.result)
    }

    /// Reads the next argument.
    #[inline]
    pub fn argument<T: bytemuck::Pod>(&mut self) -> Result<T, Raise> {
        let address = self.next_argument;
        self.next_argument += size_of::<T>().next_multiple_of(crate::SLOT as usize) as u64;
        self.machine.context.memory.read(address)
    }

    /// Writes a struct result, and gives what the native should return. It may overlap the arguments.
    pub fn write_result(&mut self, bytes: &[u8]) -> Result<u64, Raise> {
        self.machine.bytes_mut(self.result, bytes.len() as u64)?.copy_from_slice(bytes);
        self.machine.context.memory.read(self.result)
    }

    /// Calls the host function for the import that the call site names, or `missing` if there is none.
    #[inline(always)]
    pub(super) fn call_import(&mut self, missing: NativeFn) -> Result<Completion, Raise> {
        let Some(Some(function)) = self.machine.imports.get(self.data as usize) else { return missing(self) };
        let function = Arc::as_ptr(function);
        // SAFETY: a machine's imports are never replaced, and it outlives its calls. Cloning would cost two atomics.
        unsafe { (*function)(self) }
    }
}

impl std::ops::Deref for Call<'_> {
    type Target = Machine;

    #[inline]
    fn deref(&self) -> &Machine {
        self.machine
    }
}

impl std::ops::DerefMut for Call<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Machine {
        self.machine
    }
}
