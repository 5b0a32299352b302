//! Images that the program itself supplies. They go into a generation of the loader that is this instance's alone.

use super::{Id, invalid_handle};
use cilvm_loader::{MethodId, ModuleId};
use cilvm_metadata::{Image, image_from_records};
use cilvm_runtime::{Call, ExceptionKind, FunctionKey, Raise, Ref};

/// How many times its own size the records of an image can take in the host's memory while it is written.
const WRITING_OVERHEAD: usize = 32;
/// The same for an image that has been loaded.
const LOADING_OVERHEAD: usize = 2;

/// A reserved module that this instance may still change.
fn own_reservation(vm: &mut Call, number: u64) -> Result<Option<ModuleId>, Raise> {
    let module = vm.loader().reservation_from_number(number).ok_or_else(invalid_handle)?;
    Ok(vm.owns_generation(module.generation()).then_some(module))
}

cilvm_runtime::natives! {
    "System.Reflection.Images" {
        fn Reserve(vm) -> Id<ModuleId> {
            let module = vm.own_generation()?.loader().reserve_module()?;
            vm.pay_for_generated_code()?;
            Ok(Id(module))
        }

        fn Fill(vm, reserved: u64, bytes: Ref) {
            let module = own_reservation(vm, reserved)?.ok_or_else(|| {
                let message = "The instance was forked after generated code named this type, and before it was created.";
                Raise::new(ExceptionKind::NotSupported, message)
            })?;
            vm.check_size(vm.length(bytes)? as usize * LOADING_OVERHEAD)?;
            vm.afford(vm.length(bytes)?.into())?;
            let image = Image::parse(vm.array::<u8>(bytes)?.to_vec())?;
            vm.loader().fill_module(module, image)?;
            vm.pay_for_generated_code()
        }

        fn Bind(vm, module: Id<ModuleId>, reference: u32, target: u64) -> bool {
            let target = vm.loader().reservation_from_number(target).ok_or_else(invalid_handle)?;
            Ok(vm.owns_generation(module.0.generation()) && vm.loader().bind_reference(module.0, reference, target))
        }

        fn Write(vm, records: Ref) -> Ref {
            let size = vm.length(records)? as usize;
            vm.check_size(size.saturating_mul(WRITING_OVERHEAD))?;
            vm.afford(size as u64)?;
            let image = image_from_records(vm.array(records)?)?;
            vm.new_array(&image)
        }

        fn Translate(vm, method: Id<MethodId>) {
            let program = vm.program();
            vm.translate(program, program.function_id(FunctionKey::Method(method.0))).map(drop)
        }
    }
}
