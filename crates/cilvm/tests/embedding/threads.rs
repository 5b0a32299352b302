//! A guest's threads and timers, as its host sees them.

use super::*;
use std::io::{BufReader, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

fn check(test: impl Fn(&mut Instance) -> Result<()>) {
    let mut linker = Linker::new();
    linker.limits(LIMITS).func("host", "Ask", |_, ()| Err::<i32, _>(Error::Suspend));
    for engine in engines() {
        let module = Module::new(&engine, include_bytes!("threads.dll")).unwrap();
        test(&mut linker.instantiate(&module, ()).unwrap()).unwrap();
    }
}

/// Grants a clock that moves only when the result, in milliseconds, is changed.
fn grant_clock(vm: &mut Instance) -> Arc<AtomicU64> {
    let time = Arc::new(AtomicU64::new(0));
    let shown = Arc::clone(&time);
    vm.set_clock(move || Duration::from_millis(shown.load(Ordering::Relaxed)));
    time
}

fn wait_of<R: std::fmt::Debug>(step: Step<R>) -> Option<Duration> {
    match step {
        Step::Suspended(Suspension::Waiting(wait)) => wait,
        other => panic!("the call does not wait: {other:?}"),
    }
}

#[test]
fn waits_are_skipped_without_a_clock_and_in_virtual_time() {
    const DAY: i32 = 24 * 3600 * 1000;
    check(|vm| {
        assert_eq!(vm.call::<i64>("Threads::Sleep", (DAY,))?, i64::from(DAY));
        grant_clock(vm);
        assert_eq!(vm.call::<i64>("Threads::Sleep", (3,))?, 3, "a clock that stands still must not hang a call");
        vm.set_virtual_time(true);
        assert_eq!(vm.call::<i64>("Threads::Sleep", (DAY,))?, i64::from(DAY));
        Ok(())
    });
}

#[test]
fn coroutines_tell_how_long_they_wait() {
    check(|vm| {
        let time = grant_clock(vm);
        let sleep = vm.module().typed_func::<(i32,), i64>("Threads::Sleep")?;
        let long = sleep.coroutine(vm, (500,))?;
        let short = sleep.coroutine(vm, (100,))?;
        assert_eq!(wait_of(long.resume(vm, ())?), Some(Duration::from_millis(500)));
        assert_eq!(wait_of(short.resume(vm, ())?), Some(Duration::from_millis(100)));
        time.store(120, Ordering::Relaxed);
        assert_eq!(wait_of(long.resume(vm, ())?), Some(Duration::from_millis(380)));
        assert_eq!(short.resume(vm, ())?.done(), Some(120));
        assert!(long.throw(vm, Error::host("enough")).unwrap_err().exception().is_some());
        assert_eq!(vm.next_turn(), None);
        Ok(())
    });
}

#[test]
fn a_deadline_ends_a_sleep_and_an_async_call_awaits_one() {
    check(|vm| {
        let start = std::time::Instant::now();
        vm.set_clock(move || start.elapsed());
        let sleep = vm.module().typed_func::<(i32,), i64>("Threads::Sleep")?;
        assert!(futures_lite::future::block_on(sleep.call_async(vm, (5,)))? >= 5);
        vm.set_deadline(Some(std::time::Instant::now() + Duration::from_millis(30)));
        assert_eq!(sleep.call(vm, (i32::MAX,)).unwrap_err().stop_reason(), Some(StopReason::Timeout));
        Ok(())
    });
}

#[test]
fn timers_follow_the_granted_clock() {
    check(|vm| {
        let time = grant_clock(vm);
        vm.call::<()>("Threads::Tick", (100,))?;
        for (now, ticks, wait) in [(0, 0, 100), (99, 0, 1), (130, 1, 70), (200, 2, 100)] {
            time.store(now, Ordering::Relaxed);
            assert_eq!(vm.run_threads()?, Some(Duration::from_millis(wait)));
            assert_eq!(vm.call::<i32>("Threads::Total", ())?, ticks);
        }
        Ok(())
    });
}

#[test]
fn one_call_wakes_another_and_a_plain_one_deadlocks() {
    check(|vm| {
        let error = vm.call::<i32>("Threads::Take", ()).unwrap_err();
        assert_eq!(error.stop_reason(), Some(StopReason::Deadlock));
        assert!(error.backtrace().unwrap().starts_with("thread 1 waits for an item of a BlockingCollection"));

        let take = vm.module().typed_func::<(), i32>("Threads::Take")?;
        let [abandoned, kept] = [take.coroutine(vm, ())?, take.coroutine(vm, ())?];
        assert_eq!(wait_of(abandoned.resume(vm, ())?), None);
        assert_eq!(wait_of(kept.resume(vm, ())?), None);
        abandoned.abandon(vm);
        vm.call::<()>("Threads::Post", (7,))?;
        assert_eq!(kept.resume(vm, ())?.done(), Some(7));
        Ok(())
    });
}

#[test]
fn blocked_threads_are_forked_and_restored() {
    let add = |vm: &mut Instance, item: i32| {
        vm.call::<()>("Threads::Post", (item,))?;
        vm.run_threads()?;
        vm.call::<i32>("Threads::Total", ())
    };
    check(|vm| {
        vm.call::<()>("Threads::StartSumming", ())?;
        assert_eq!(add(vm, 1)?, 1);
        let saved = vm.snapshot()?;
        let mut fork = vm.fork()?;
        assert_eq!((add(vm, 10)?, add(&mut fork, 100)?), (11, 101));
        vm.restore(&saved)?;
        assert_eq!(add(vm, 1000)?, 1001);
        Ok(())
    });
}

#[test]
fn a_worker_suspends_the_call_that_it_runs_in() {
    check(|vm| {
        let call = vm.module().typed_func::<(), i32>("Threads::AskOnWorker")?.coroutine(vm, ())?;
        assert!(matches!(call.resume(vm, ())?, Step::Suspended(Suspension::Host)));
        assert_eq!(vm.call::<i32>("Threads::Own", ())?, 1);
        let mut fork = vm.fork()?;
        assert_eq!(call.resume(vm, 300)?.done(), Some(321));
        assert_eq!(call.resume(&mut fork, 400)?.done(), Some(421));
        Ok(())
    });
}

#[test]
fn a_thread_that_waits_for_input_lets_others_run() {
    check(|vm| {
        let start = std::time::Instant::now();
        vm.set_clock(move || start.elapsed());
        vm.set_stdin(&b"line\n"[..]);
        let probes = AtomicU64::new(0);
        vm.set_stdin_probe(move || probes.fetch_add(1, Ordering::Relaxed) >= 2);
        assert_eq!(vm.call::<String>("Threads::ReadWhileAnotherWorks", ())?, "line5");
        Ok(())
    });
}

#[test]
fn half_a_line_of_input_holds_up_no_thread() {
    check(|vm| {
        let start = std::time::Instant::now();
        vm.set_clock(move || start.elapsed());
        vm.set_stdin(BufReader::new(b"li".chain(&b"ne\n"[..])));
        let probes = AtomicU64::new(0);
        vm.set_stdin_probe(move || probes.fetch_add(1, Ordering::Relaxed) != 1);
        assert_eq!(vm.call::<String>("Threads::ReadWhileAnotherWorks", ())?, "line5");
        Ok(())
    });
}

#[test]
fn threads_count_against_the_limits() {
    check(|vm| {
        vm.set_fuel(Some(200_000));
        let error = vm.call::<()>("Threads::CountOnWorker", (500_000,)).unwrap_err();
        assert_eq!(error.stop_reason(), Some(StopReason::OutOfFuel));
        vm.set_fuel(None);
        vm.run_threads()?;
        assert_eq!(vm.call::<i32>("Threads::Total", ())?, 500_000);

        vm.call::<()>("Threads::FailLater", ())?;
        assert_eq!(vm.run_threads().unwrap_err().exception().unwrap().message, "late");

        let started = vm.call::<i32>("Threads::StartUntilFull", ())?;
        assert!((1_000..10_000).contains(&started), "{started} threads fit in 16 MiB");
        Ok(())
    });
}

#[test]
fn the_interleaving_is_the_same_on_every_run() {
    check(|vm| {
        let mut twin = vm.fork()?;
        let order = vm.call::<String>("Threads::Interleave", ())?;
        assert!(!order.as_bytes().is_sorted(), "{order}");
        assert_eq!(twin.call::<String>("Threads::Interleave", ())?, order);
        Ok(())
    });
}
