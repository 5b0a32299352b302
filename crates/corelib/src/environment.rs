//! The natives that give a guest its variables and free its native states.

use cilvm_runtime::Ref;

cilvm_runtime::natives! {
    "System.Environment" {
        // Each name is followed by its value.
        fn GrantedVariables(vm) -> Ref {
            let variables = vm.platform().variables().to_vec();
            let texts = variables.iter().flat_map(|(name, value)| [name, value]);
            let texts = texts.map(|text| vm.new_string_from(text)).collect::<Result<Vec<_>, _>>()?;
            vm.new_string_array(&texts)
        }
    }

    "System.Runtime.NativeState" {
        fn Free(vm, state: Ref) {
            vm.free_state(state);
            Ok(())
        }
    }
}
