//! Modules as wholes: finding them and their types by name, and what their images hold besides rows.

use super::{Id, new_ids, number_or_none};
use cilvm_loader::{Definition, LoadError, Loader, ModuleId, TypeId};
use cilvm_metadata::Token;
use cilvm_runtime::{Raise, Ref};

/// The type that a search came to. That there is none is an answer, and any other failure is an error.
fn found_type(loader: &Loader, found: Result<Definition, LoadError>) -> Result<u64, Raise> {
    match found {
        Ok(definition) => Ok(loader.defined_type(definition)?.number().into()),
        Err(LoadError::MissingType { .. }) => Ok(0),
        Err(error) => Err(error.into()),
    }
}

fn found_module(found: Result<ModuleId, LoadError>) -> Result<u64, Raise> {
    match found {
        Ok(module) => Ok(module.number().into()),
        Err(LoadError::MissingAssembly { .. }) => Ok(0),
        Err(error) => Err(error.into()),
    }
}

cilvm_runtime::natives! {
    "System.Reflection.Images" {
        fn AtStart(vm) -> Ref {
            new_ids(vm, vm.loader().modules())
        }

        fn Find(vm, name: Ref) -> u64 {
            vm.meter_mut().notice_clock();
            found_module(vm.loader().find_assembly(&vm.excerpt(name)?))
        }

        fn FindSatellite(vm, module: Id<ModuleId>, culture: Ref) -> u64 {
            found_module(vm.loader().find_satellite(module.0, &vm.excerpt(culture)?))
        }

        fn FindType(vm, module: Id<ModuleId>, namespace: Ref, name: Ref) -> u64 {
            let (namespace, name) = (vm.excerpt(namespace)?, vm.excerpt(name)?);
            found_type(vm.loader(), vm.loader().find_definition(module.0, &namespace, &name))
        }

        fn FindFrameworkType(vm, assembly: Ref, namespace: Ref, name: Ref) -> u64 {
            let (assembly, namespace, name) = (vm.excerpt(assembly)?, vm.excerpt(namespace)?, vm.excerpt(name)?);
            found_type(vm.loader(), vm.loader().find_in_assembly(&assembly, &namespace, &name))
        }

        fn FindNestedType(vm, outer: Id<TypeId>, namespace: Ref, name: Ref) -> u64 {
            let (loader, namespace, name) = (vm.loader(), vm.excerpt(namespace)?, vm.excerpt(name)?);
            let found = loader.ty(outer.0).definition().and_then(|outer| {
                let row = loader.module(outer.module).find_type(Some(outer.row), &namespace, &name)?;
                Some(loader.defined_type(Definition { row, ..outer }))
            });
            Ok(number_or_none(found.transpose()?))
        }

        fn EntryPoint(vm, module: Id<ModuleId>) -> u32 {
            Ok(vm.loader().image(module.0).entry_point().map_or(0, Token::raw))
        }

        fn Resource(vm, module: Id<ModuleId>, offset: u32) -> Ref {
            let bytes = vm.loader().image(module.0).resource(offset)?;
            vm.new_array(bytes)
        }

        fn UserString(vm, module: Id<ModuleId>, offset: u32) -> Ref {
            let units: Vec<_> = vm.loader().image(module.0).user_string(offset)?.collect();
            vm.new_string(&units)
        }
    }
}
