//! What a host can do while compiled code waits: in a host function under inlined frames, and in a pause.

use super::agreed;
use crate::harness::LIMITS;
use cilvm::{Caller, Error, Instance, Linker, Module, Result, Step, Suspension};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// `Loop` calls `Outer`, which calls `Inner`, which now and then calls the host. Only the compiler inlines them. Each
/// frame has an object that nothing else holds, and reads it after its call.
const GUEST: &str = r#"
    .method static pinvokeimpl("host") string Ask(int32) preservesig {}
    .method static int32 Inner(int32 turn) noinlining {
        .locals init (object own)
        ldarg turn ldc.i4 511 and brfalse Rarely ldarg turn ret
        Rarely: ldarg turn box int32 stloc own
        ldarg turn call string Ask(int32) callvirt instance int32 [mscorlib]System.String::get_Length()
        ldloc own unbox.any int32 add ret
    }
    .method static int32 Outer(int32 turn, int32[] own) noinlining {
        ldarg turn call int32 Inner(int32) ldarg own ldc.i4.0 ldelem.i4 xor ret
    }
    .method static int32 Loop(int32 turns) {
        .locals init (int32 sum, int32[] own)
        ldc.i4.1 newarr int32 stloc own
        Again: ldarg turns ldloc own call int32 Outer(int32, int32[]) ldloc sum add stloc sum
        ldloc own ldc.i4.0 ldloc sum stelem.i4
        ldarg turns ldc.i4.1 sub dup starg turns brtrue Again
        ldloc sum ret
    }
    .method static int32 Deep(int32 depth, int32 turns) {
        ldarg depth brtrue Deeper ldarg turns call int32 Loop(int32) ret
        Deeper: ldarg depth ldc.i4.1 sub ldarg turns call int32 Deep(int32, int32) ldc.i4.1 add ret
    }"#;

/// Enough for the stressed compiler to inline.
const TURNS: i32 = 30_000;

type Log = Vec<String>;
type Ask = fn(&mut Caller<Log>, i32) -> Result<String>;

/// Gives what `drive` gave and what was logged, which like the fuel must not depend on what was compiled.
fn check<T: PartialEq + std::fmt::Debug>(ask: Ask, drive: impl Fn(&mut Instance<Log>) -> Result<T>) -> (T, Log) {
    let observe = |module: &Module| {
        let mut linker = Linker::new();
        let mut instance = linker.limits(LIMITS).func("host", "Ask", ask).instantiate(module, Log::new()).unwrap();
        instance.verify_collector(true);
        let result = drive(&mut instance).unwrap();
        (result, instance.fuel_used(), instance.into_data())
    };
    let (result, _, log) = agreed(GUEST, observe);
    (result, log)
}

fn run_loop(instance: &mut Instance<Log>) -> Result<i32> {
    instance.call("Loop", TURNS)
}

#[test]
fn a_host_function_sees_every_frame() {
    let ask: Ask = |caller, _| {
        let backtrace = caller.backtrace();
        caller.data_mut().push(backtrace);
        Ok(String::new())
    };
    let (_, log) = check(ask, run_loop);
    assert!(["Inner", "Outer", "Loop"].iter().all(|name| log.last().unwrap().contains(name)), "{log:?}");
}

/// In a deep stack, the poll that follows such a collection also watches the way back.
#[test]
fn a_host_function_can_cause_a_collection_at_any_depth() {
    let ask: Ask = |_, _| Ok("x".repeat(400_000));
    let (collections, _) = check(ask, |instance| {
        let sums = [0, 100].map(|depth| instance.call::<i32>("Deep", (depth, TURNS)).unwrap());
        assert_eq!(sums[0].wrapping_add(100), sums[1]);
        Ok(instance.statistics().collections)
    });
    assert!(collections > 4);
}

#[test]
fn a_host_function_can_call_the_guest_as_deeply_as_ever() {
    // Each call asks once for the next smaller multiple, until there is none.
    let ask: Ask = |caller, turn| {
        let depth = caller.data().len();
        if turn != 512 || depth == 40 {
            return Ok(String::new());
        }
        caller.data_mut().push(String::new());
        caller.call::<i32>("Deep", (50, 1000)).map(|sum| sum.to_string())
    };
    assert_eq!(check(ask, run_loop).1.len(), 40);
}

#[test]
fn a_host_function_can_fail_or_panic() {
    let ask: Ask = |_, turn| match turn {
        512 => Err(Error::host("failure")),
        1024 => std::panic::resume_unwind(Box::new("panic")),
        _ => Ok(String::new()),
    };
    let (error, _) = check(ask, |instance| {
        let panic = catch_unwind(AssertUnwindSafe(|| run_loop(instance))).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"panic"));
        instance.call::<i32>("Loop", 500)?;
        Ok(instance.call::<i32>("Loop", 1000).unwrap_err().to_string())
    });
    assert!(error.contains("failure"), "{error}");
}

/// Resumes `Loop` until it ends, and notes where it pauses. At every eighth pause, it goes on in a fork.
fn run_with_pauses(instance: &mut Instance<Log>, fuel: Option<u64>) -> Result<(i32, Log)> {
    let call = instance.module().typed_func::<i32, i32>("Loop")?.coroutine(instance, TURNS)?;
    let mut places = Log::new();
    let mut is_asking = false;
    loop {
        instance.set_fuel(fuel);
        match if is_asking { call.resume(instance, "answer")? } else { call.resume(instance, ())? } {
            Step::Done(sum) => return Ok((sum, places)),
            Step::Suspended(why) => is_asking = matches!(why, Suspension::Host),
        }
        let frames = call.frames(instance)?;
        places.push(frames.iter().map(|frame| format!("{}+{} ", frame.method, frame.offset)).collect());
        if places.len().is_multiple_of(8) {
            *instance = instance.fork()?;
            instance.collect_garbage();
        }
    }
}

#[test]
fn a_loop_can_be_suspended_and_forked() {
    let answer: Ask = |_, _| Ok("answer".to_owned());
    let (wanted, _) = check(answer, run_loop);
    let ((by_host, places), _) = check(|_, _| Err(Error::Suspend), |instance| run_with_pauses(instance, None));
    assert_eq!((by_host, places.len()), (wanted, TURNS as usize / 512));
    let ((by_fuel, places), _) = check(answer, |instance| run_with_pauses(instance, Some(9_999)));
    assert!(by_fuel == wanted && places.iter().any(|place| place.starts_with("Inner")), "{places:?}");
}
