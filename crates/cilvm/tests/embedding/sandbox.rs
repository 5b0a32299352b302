//! Limits, grants and isolation.

use super::*;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

#[test]
fn nothing_is_granted_by_default() {
    check(|vm| {
        assert_eq!(vm.call::<String>("State::World", ())?, "1970 silence");
        vm.set_clock(|| Duration::from_secs(1_000_000_000));
        assert!(vm.call::<String>("State::World", ())?.starts_with("2001"));

        let roll = |seed| {
            let mut fresh = linker().instantiate(vm.module(), State::default())?;
            fresh.set_random_seed(seed);
            fresh.set_stdin(&b"hello\n"[..]);
            assert_eq!(fresh.call::<String>("State::World", ())?, "1970 hello");
            fresh.call::<i32>("State::Dice", ())
        };
        assert_eq!(roll(1)?, roll(1)?);
        assert_ne!(roll(1)?, roll(2)?);
        Ok(())
    });
}

#[test]
fn fuel_use_does_not_depend_on_what_was_translated() {
    check(|vm| {
        let used = || {
            let mut fresh = linker().instantiate(vm.module(), State::default())?;
            fresh.call::<String>("Faults::Guarded", 1).map(|_| fresh.fuel_used())
        };
        assert_eq!(used()?, used()?);
        Ok(())
    });
}

#[test]
fn a_limit_reached_in_a_callback_cannot_be_caught() {
    check_calling(
        |caller, _| caller.call("Faults::Spin", ()),
        |vm| {
            vm.set_fuel(Some(100_000));
            assert_eq!(message(vm.call::<String>("Faults::Guarded", 0)), "out of fuel");
            Ok(())
        },
    );
    check_calling(
        |caller, depth| caller.call("Faults::Call", depth + 1),
        |vm| {
            assert_eq!(message(vm.call::<String>("Faults::Guarded", 0)), "stack overflow");
            assert_eq!(message(vm.call::<i32>("Faults::Recurse", 0)), "stack overflow");
            assert_eq!(vm.call::<f32>("Values::Half", 1f32)?, 0.5);
            Ok(())
        },
    );
}

#[test]
fn the_deadline_is_seen_after_each_host_function() {
    let call = |caller: &mut Caller<State>, _| {
        assert_eq!(caller.fuel(), None, "called again after the deadline");
        caller.set_deadline(Some(Instant::now()));
        caller.set_fuel(Some(u64::MAX));
        Ok(0)
    };
    check_calling(call, |vm| {
        assert_eq!(message(vm.call::<()>("Faults::CallForever", ())), "timeout");
        Ok(())
    });
}

#[test]
fn a_message_runs_under_the_limits() {
    check_calling(
        |caller, _| caller.call("Faults::ThrowSly", 3).or(Ok(0)),
        |vm| {
            for mode in [0, 1, 3] {
                vm.set_fuel(Some(200_000));
                assert_eq!(message(vm.call::<i32>("Faults::ThrowSly", mode)), "Sly: stored");
            }
            vm.set_fuel(None);
            assert!(message(vm.call::<i32>("Faults::ThrowSly", 2)).len() < 20_000);
            Ok(())
        },
    );
}

#[test]
fn copies_for_the_host_are_bounded() {
    check(|vm| {
        assert!(message(vm.call::<i32>("Faults::Amplify", ())).starts_with("System.OutOfMemoryException"));
        assert!(matches!(vm.call::<String>("Values::Same", "x".repeat(9 << 20)), Err(Error::OutOfMemory)));
        Ok(())
    });
}

#[test]
fn a_panic_leaves_the_instance_usable() {
    let call = |caller: &mut Caller<State>, depth| match depth {
        0 => std::panic::resume_unwind(Box::new("on purpose")),
        ..0 => Ok(depth),
        _ => caller.call("Faults::Call", depth - 1),
    };
    check_calling(call, |vm| {
        let waiting = vm.module().typed_func::<i32, i32>("Waits::Plain")?.coroutine(vm, 1)?;
        waiting.resume(vm, ())?;
        for depth in [0, 0, 40, 40] {
            let panic = catch_unwind(AssertUnwindSafe(|| vm.call::<String>("Faults::Guarded", depth))).unwrap_err();
            assert_eq!(panic.downcast_ref(), Some(&"on purpose"));
        }
        let doomed = vm.module().typed_func::<i32, i32>("Faults::Call")?.coroutine(vm, 2)?;
        assert!(catch_unwind(AssertUnwindSafe(|| doomed.resume(vm, ()))).is_err());
        assert!(!doomed.is_suspended(vm));
        assert_eq!(vm.fork()?.call::<i32>("Faults::Call", -5)?, -5);
        assert_eq!(waiting.resume(vm, 2)?.done(), Some(3));
        Ok(())
    });
}

#[test]
fn host_objects_are_counted_and_dropped() {
    check(|vm| {
        let alive = |vm: &Instance<State>| Arc::strong_count(vm.data()) - 1;
        vm.call::<()>("State::MakeMany", 1000)?;
        assert!(alive(vm) < 100);
        assert!(message(vm.call::<()>("State::Hoard", ())).starts_with("System.OutOfMemoryException"));
        vm.collect_garbage();
        assert_eq!(alive(vm), 1);

        let fork = vm.fork_with(State::default())?;
        vm.set_static("State::Kept", Value::Null)?;
        vm.collect_garbage();
        assert_eq!(alive(vm), 1);
        drop(fork);
        assert_eq!(alive(vm), 0);
        Ok(())
    });
}

#[test]
fn the_guest_cannot_free_or_imitate_what_the_host_holds() {
    check(|vm| {
        let bird = Object::new(vm, "Bird", ())?;
        vm.call::<()>("State::FreeHandles", ())?;
        assert_eq!(bird.call::<String>(vm, "Name", ())?, "bird");
        assert!(matches!(vm.call::<HostObject<State>>("State::Imitation", ()), Err(Error::Mismatch(_))));
        vm.call::<()>("State::MakeMany", 1)?;
        assert!(vm.get_static::<HostObject<State>>("State::Kept").is_ok());
        assert_eq!(
            message(vm.get_static::<HostObject<String>>("State::Kept")),
            "the guest's object is not a `HostObject<String>`"
        );
        Ok(())
    });
}

#[test]
fn reused_memory_holds_nothing_of_its_last_instance() {
    check(|vm| {
        let fresh = || linker().instantiate(vm.module(), State::default());
        let mut first = fresh()?;
        first.set_static("State::Kept", "a secret")?;
        let secret: i64 = first.call("State::AddressOfKept", ())?;
        // The string's text, free cells after it, and the unused end of the statics.
        let addresses = [secret + 8, secret + 4096, secret - (1 << 20)];
        addresses.iter().try_for_each(|&address| first.call::<()>("State::Poke", address))?;
        drop(first);
        // Making the same allocations brings the same addresses within reach.
        let mut second = fresh()?;
        second.set_static("State::Kept", "\0".repeat(8))?;
        assert_eq!(second.call::<i64>("State::AddressOfKept", ())?, secret);
        for address in addresses {
            assert_eq!(second.call::<i64>("State::Peek", address)?, 0);
        }
        let outside = second.call::<i64>("State::Peek", 1i64 << 40).unwrap_err();
        assert_eq!(outside.stop_reason(), Some(StopReason::MemoryFault(1 << 40)));
        Ok(())
    });
}
