//! Suspension, fork, inspection and async.

use super::*;
use futures_lite::future;

/// Runs a method up to its first suspension.
fn start(vm: &mut Instance<State>, name: &str, arguments: impl Arguments) -> Result<Coroutine<i32>> {
    let call = vm.module().typed_func(name)?.coroutine(vm, arguments)?;
    assert!(matches!(call.resume(vm, ())?, Step::Suspended(Suspension::Host)), "{name}");
    Ok(call)
}

#[test]
fn a_call_suspends_and_forks_at_any_depth() {
    check(|vm| {
        for name in ["Waits::InFinally", "Waits::InFilter", "Waits::InComparer", "Waits::InConstructor"] {
            let call = start(vm, name, ())?;
            vm.collect_garbage();
            let mut fork = vm.fork()?;
            assert_eq!((call.resume(vm, 1)?.done(), call.resume(&mut fork, 2)?.done()), (Some(1), Some(2)), "{name}");
        }
        let deep = start(vm, "Waits::Deep", 2000)?;
        assert_eq!(deep.resume(&mut vm.fork()?, 1)?.done(), Some(2001));
        assert_eq!(deep.resume(vm, 2)?.done(), Some(2002));
        assert!(matches!(deep.resume(vm, 2), Err(Error::NotSuspended)));
        Ok(())
    });
}

#[test]
fn resuming_checks_its_value() {
    check(|vm| {
        let call = vm.module().typed_func::<(), i64>("Waits::ForBox")?.coroutine(vm, ())?;
        assert!(matches!(call.resume(vm, 1), Err(Error::Mismatch(_))));
        call.resume(vm, ())?;
        assert_eq!(message(call.resume(vm, 1)), "`i32` does not fit the guest's `Box`");
        assert_eq!(call.resume(vm, CRATE)?.done(), Some(6));
        assert!(matches!(vm.call::<i32>("Waits::Plain", 0), Err(Error::CannotSuspend)));
        Ok(())
    });
}

#[test]
fn throwing_runs_finally_blocks_and_abandoning_does_not() {
    check(|vm| {
        start(vm, "Waits::Holding", 1)?.abandon(vm);
        assert_eq!(vm.get_static::<i32>("State::Cleanups")?, 0);
        assert!(message(start(vm, "Waits::Holding", 1)?.throw(vm, Error::host("cancelled"))).ends_with(": cancelled"));
        assert_eq!(vm.get_static::<i32>("State::Cleanups")?, 1);

        start(vm, "Waits::InConstructor", ())?.abandon(vm);
        assert_eq!(start(vm, "Waits::InConstructor", ())?.resume(vm, 8)?.done(), Some(8));
        Ok(())
    });
}

#[test]
fn a_stack_keeps_its_objects_until_its_handle_is_dropped() {
    check(|vm| {
        let kept = start(vm, "Waits::Holding", 1000)?;
        // Together these are several times the memory limit.
        (0..20).try_for_each(|_| start(vm, "Waits::Holding", 500_000).map(drop))?;
        assert_eq!(kept.resume(vm, 1)?.done(), Some(6));
        Ok(())
    });
}

#[test]
fn suspended_calls_are_small() {
    check(|vm| {
        let plain = vm.module().typed_func::<i32, i32>("Waits::Plain")?;
        let calls = (0..5000).map(|number| plain.coroutine(vm, number)).collect::<Result<Vec<_>>>()?;
        calls.iter().try_for_each(|call| call.resume(vm, ()).map(drop))?;
        assert!(vm.memory_used() < 5000 * 1500);
        for (number, call) in (0..).zip(calls) {
            assert_eq!(call.resume(vm, 1)?.done(), Some(number + 1));
        }
        Ok(())
    });
}

#[test]
fn a_host_function_runs_coroutines_of_its_own() {
    let call = |caller: &mut Caller<State>, number| {
        let inner = caller.module().typed_func::<i32, i32>("Waits::Plain")?.coroutine(caller, number)?;
        inner.resume(caller, ())?;
        Ok(inner.resume(caller, 10)?.done().unwrap())
    };
    check_calling(call, |vm| {
        assert_eq!(start(vm, "Waits::Through", 1)?.resume(vm, 100)?.done(), Some(111));
        Ok(())
    });
}

#[test]
fn restoring_rolls_back_objects_and_handles() {
    check(|vm| {
        let (early, interrupt) = (Object::new(vm, "Animal", 4)?, vm.interrupt_handle());
        let saved = vm.snapshot()?;
        for _ in 0..2 {
            early.set(vm, "Legs", 3)?;
            let late = Object::new(vm, "Bird", ())?;
            vm.restore(&saved)?;
            assert_eq!(early.get::<i32>(vm, "Legs")?, 4);
            assert!(matches!(late.get::<i32>(vm, "Legs"), Err(Error::WrongInstance)));
        }
        interrupt.interrupt();
        assert_eq!(message(vm.call::<i32>("Faults::Spin", ())), "interrupted");
        Ok(())
    });
}

#[test]
fn unoptimised_frames_show_every_variable() {
    for engine in engines() {
        let vm = &mut linker().instantiate(&guest(&engine.optimise(false)), State::default()).unwrap();
        let frames = start(vm, "Waits::Deep", 2).unwrap().frames(vm).unwrap();
        let depths: Vec<_> = frames.iter().map(|frame| frame.arguments[0].value.clone().unwrap()).collect();
        assert_eq!(depths, [0, 1, 2].map(Value::Int));
        assert_eq!((&*frames[0].method, frames[0].arguments[0].name.as_deref()), ("Waits::Deep", Some("depth")));

        let frames = start(vm, "Waits::Holding", 2).unwrap().frames(vm).unwrap();
        let Some(Value::Object(numbers)) = &frames[0].locals[0].value else { panic!("{frames:?}") };
        assert_eq!(numbers.slice::<i32>(vm).unwrap(), [0, 5]);
    }
}

#[test]
fn async_calls_are_send_and_can_be_cancelled() {
    fn send<T: Send>(value: T) -> T {
        value
    }
    let mut linker = linker();
    linker.func_async("host", "Wait", |_, number: i32| async move {
        future::yield_now().await;
        if number < 0 { Err(Error::host("negative")) } else { Ok(2 * number) }
    });
    check_linked(&linker, |vm| {
        let plain = vm.module().typed_func::<i32, i32>("Waits::Plain")?;
        assert_eq!(future::block_on(send(plain.call_async(vm, 5)))?, 15);
        assert!(message(future::block_on(plain.call_async(vm, -1))).ends_with(": negative"));
        assert!(matches!(plain.call(vm, 5), Err(Error::CannotSuspend)));

        let slow = vm.module().typed_func::<(), i32>("Waits::InConstructor")?;
        assert!(future::block_on(future::poll_once(slow.call_async(vm, ()))).is_none());
        assert_eq!(future::block_on(slow.call_async(vm, ()))?, 2);
        Ok(())
    });
}
