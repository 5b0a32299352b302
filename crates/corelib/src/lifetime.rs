//! The ends of things: collection, finalizers, backtraces and leaving the program.

use cilvm_runtime::{Ptr, Raise, Ref, Stop, Weakness};

cilvm_runtime::natives! {
    "System.Runtime.NativeState" {
        fn Free(vm, state: Ref) {
            vm.free_state(state);
            Ok(())
        }
    }

    "System.GC" {
        fn CollectAll(vm) {
            vm.afford(vm.object_bytes() / 64)?;
            vm.collect_or_stop()
        }

        fn CollectYoung(vm) {
            vm.collect_young()
        }

        fn PostponeCollection(vm, bytes: u64) {
            vm.postpone_collection(bytes);
            Ok(())
        }

        fn Collections(vm) -> u64 {
            Ok(vm.heap_statistics().collections)
        }

        fn MajorCollections(vm) -> u64 {
            Ok(vm.heap_statistics().major_collections)
        }

        fn GenerationOf(vm, object: Ref) -> u32 {
            Ok(vm.generation_of(object))
        }

        fn ObjectBytes(vm) -> u64 {
            Ok(vm.object_bytes())
        }

        fn AllocatedBytes(vm) -> u64 {
            Ok(vm.bytes_ever_allocated())
        }

        fn HeapBytes(vm) -> u64 {
            Ok(vm.memory_in_use())
        }

        fn MemoryLimit(vm) -> u64 {
            Ok(vm.settings().limits.max_memory)
        }

        fn SetFinalizable(vm, object: Ref, is_finalizable: bool) {
            if is_finalizable {
                return vm.register_finalizer(object);
            }
            vm.suppress_finalizer(object);
            Ok(())
        }

        fn NextFinalizable(vm, finalizer: Ptr<u64>) -> Ref {
            let object = vm.next_to_finalize();
            if !object.is_null() {
                let target = vm.finalizer_of(object)?.ok_or(Stop::MemoryFault(object.0))?;
                vm.write(finalizer, target.pointer())?;
            }
            Ok(object)
        }

        fn TrackWeak(vm, holder: Ref, tracks_resurrection: bool) {
            vm.register_weak(holder, if tracks_resurrection { Weakness::Long } else { Weakness::Short })
        }

        fn TrackDependent(vm, holder: Ref) {
            vm.register_weak(holder, Weakness::Dependent)
        }
    }

    "System.Runtime.CompilerServices.RuntimeHelpers" {
        fn TryEnsureSufficientExecutionStack(vm) -> bool {
            Ok(vm.has_stack_to_spare())
        }
    }

    "System.Environment" {
        fn Terminate(_, code: i32) {
            Err(Raise::Exit(code))
        }

        fn Abort(vm, reason: Ref) {
            Err(Stop::Aborted(vm.excerpt(reason)?.into()).into())
        }
    }
}
