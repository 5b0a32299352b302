//! The natives beneath `System.Threading`: making, blocking and waking threads, and the clock that their waits follow.

use cilvm_runtime::{Ptr, Ref, Stop, Ticket};
use std::time::Duration;

/// The deadline of a wait that has none.
const NEVER: i64 = i64::MAX;
/// In units of fuel: about what making a thread, and switching to another, take.
const SPAWN_COST: u64 = 500;
const SWITCH_COST: u64 = 50;

cilvm_runtime::natives! {
    "System.Threading.Scheduler" {
        fn Now(vm) -> i64 {
            Ok(i64::try_from(vm.now().as_nanos()).unwrap_or(NEVER - 1))
        }

        fn Spawn(vm, thread: Ref) -> u64 {
            vm.charge(SPAWN_COST);
            Ok(vm.switcher().spawn(thread)?.number())
        }

        fn Park(vm, ticket: Ptr<u64>, due: i64) {
            // It must not fail once the thread has been blocked.
            vm.write(ticket, 0)?;
            vm.charge(SWITCH_COST);
            let due = (due != NEVER).then(|| Duration::from_nanos(due.max(0) as u64));
            let parked = vm.turns().park(due);
            vm.write(ticket, parked.number())
        }

        fn Wake(vm, ticket: u64) -> bool {
            Ok(Ticket::from_number(ticket).is_some_and(|ticket| vm.switcher().wake(ticket)))
        }

        fn Yield(vm) -> bool {
            vm.charge(SWITCH_COST);
            Ok(vm.turns().yield_now())
        }

        fn WouldInputHoldUpOthers(vm) -> bool {
            Ok(vm.turns().would_input_hold_up_threads())
        }

        fn Backtrace(vm, ticket: u64) -> Ref {
            let frames = Ticket::from_number(ticket).map_or_else(|| vm.backtrace(), |it| vm.backtrace_of_thread(it));
            let text = vm.program().describe_frames(&frames);
            vm.new_string_from(&text)
        }

        fn StopForDeadlock(vm, report: Ref) {
            Err(Stop::Deadlock(vm.excerpt(report)?.into()).into())
        }
    }
}
