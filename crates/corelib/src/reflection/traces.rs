//! Backtraces, as arrays of words that each hold a method and an IL offset.

use super::Id;
use crate::pieces;
use cilvm_loader::MethodId;
use cilvm_runtime::{Raise, Ref, Transfer};

/// In fuel, what it takes to find or to fold a frame.
const FRAME_COST: u64 = 4;
/// As many frames as the command's whole stack holds.
const MOST_DESCRIBED: usize = 1 << 22;

cilvm_runtime::natives! {
    "System.Diagnostics.StackTrace" {
        fn Capture(vm) -> Ref {
            let mut words = Vec::new();
            for frame in vm.running_frames() {
                vm.afford(FRAME_COST)?;
                words.push(frame.bits() as i64);
                vm.check_size(size_of_val(words.as_slice()))?;
            }
            pieces::new_array(vm, &words)
        }

        fn IsHidden(vm, method: Id<MethodId>) -> bool {
            Ok(vm.program().is_hidden(method.0))
        }

        fn IsAsyncStep(vm, method: Id<MethodId>) -> bool {
            Ok(vm.loader().is_async_step(method.0))
        }

        fn DescribeRun(vm, trace: Ref) -> Ref {
            let words = vm.unpaid_slice::<u64>(vm.elements(trace)?)?;
            let words = &words[..words.len().min(MOST_DESCRIBED)];
            vm.check_size(2 * size_of_val(words))?;
            vm.afford(words.len() as u64 * FRAME_COST)?;
            let text = vm.program().describe_frames(&vm.program().trace_frames(words));
            vm.new_string_from(&text)
        }

        fn Locate(vm, word: u64) -> Ref {
            let frames = vm.program().trace_frames(&[word]);
            match frames.first().and_then(|&frame| vm.program().source_of(frame)) {
                Some(place) => vm.new_string_from(&place),
                None => Ok(Ref::NULL),
            }
        }
    }

    "System.Runtime.ExceptionServices.FirstChance" {
        fn SetAnnouncing(vm, is_wanted: bool) {
            vm.announces_exceptions = is_wanted;
            Ok(())
        }

        fn Throw(_, exception: Ref, keeps_trace: bool) -> Transfer {
            Ok(Transfer::ThrowAnnounced { exception, keeps_trace })
        }
    }

    "System.Runtime.ExceptionServices.ExceptionDispatchInfo" {
        fn Rethrow(_, exception: Ref) {
            Err(Raise::Rethrow(exception))
        }
    }
}
