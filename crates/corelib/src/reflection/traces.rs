//! Backtraces, as arrays of words that each hold a method and an IL offset.

use super::Id;
use cilvm_loader::MethodId;
use cilvm_runtime::{Raise, Ref, Transfer};

cilvm_runtime::natives! {
    "System.Diagnostics.StackTrace" {
        fn Capture(vm) -> Ref {
            let words: Vec<_> = vm.backtrace().into_iter().map(|frame| frame.bits() as i64).collect();
            vm.new_array(&words)
        }

        fn IsHidden(vm, method: Id<MethodId>) -> bool {
            Ok(vm.program().is_hidden(method.0))
        }

        fn IsAsyncStep(vm, method: Id<MethodId>) -> bool {
            Ok(vm.loader().is_async_step(method.0))
        }

        fn DescribeRun(vm, trace: Ref) -> Ref {
            let text = vm.program().describe_frames(&vm.program().trace_frames(vm.array(trace)?));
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
