//! Generated code belongs to the instance that made it, and nothing that a guest sees depends on other instances.

use super::*;

fn module(engine: &Engine) -> Module {
    Module::new(engine, include_bytes!("generated.dll")).unwrap()
}

fn instance(module: &Module) -> Instance {
    Linker::new().limits(LIMITS).instantiate(module, ()).unwrap()
}

fn check_modules(test: impl Fn(&Module) -> Result<()>) {
    engines().for_each(|engine| test(&module(&engine)).unwrap());
}

#[test]
fn another_instance_cannot_see_generated_code() {
    check_modules(|module| {
        let mut maker = instance(module);
        let mut other = instance(module);
        let id = maker.call::<i64>("Guest::Make", "Mine")?;
        assert_eq!(maker.call::<String>("Guest::NameOf", id)?, "Mine");
        assert!(other.call::<String>("Guest::NameOf", id).is_err());
        assert_eq!(other.call::<i64>("Guest::Make", "Theirs")?, id);
        assert_eq!(other.call::<String>("Guest::ReadAll", ())?, "Theirs");
        assert_eq!(maker.call::<String>("Guest::ReadAll", ())?, "Mine");
        Ok(())
    });
}

#[test]
fn a_fork_keeps_what_was_generated_and_shares_nothing_later() {
    check_modules(|module| {
        let mut parent = instance(module);
        parent.call::<i64>("Guest::Make", "Before")?;
        let mut fork = parent.fork()?;
        let id = parent.call::<i64>("Guest::Make", "Parent")?;
        assert!(fork.call::<String>("Guest::NameOf", id).is_err());
        fork.call::<i64>("Guest::Make", "Fork")?;
        assert_eq!(parent.call::<String>("Guest::ReadAll", ())?, "Before Parent");
        drop(parent);
        assert_eq!(fork.call::<String>("Guest::ReadAll", ())?, "Before Fork");
        Ok(())
    });
}

#[test]
fn restoring_a_snapshot_forgets_generated_code() {
    check_modules(|module| {
        let mut vm = instance(module);
        vm.call::<i64>("Guest::Make", "Kept")?;
        let saved = vm.snapshot()?;
        // More often than there can be generations.
        for _ in 0..20 {
            vm.call::<i64>("Guest::Make", "Dropped")?;
            vm.restore(&saved)?;
        }
        assert_eq!(vm.call::<String>("Guest::ReadAll", ())?, "Kept");
        Ok(())
    });
}

#[test]
fn a_host_can_hold_an_object_of_a_generated_type() {
    check_modules(|module| {
        let mut vm = instance(module);
        let id = vm.call::<i64>("Guest::Make", "Held")?;
        let object = vm.call::<Object>("Guest::Instance", id)?;
        assert_eq!(object.type_name(&vm)?, "Held");
        Ok(())
    });
}

#[test]
fn generated_code_uses_up_only_its_own_instances_memory() {
    check_modules(|module| {
        assert!(message(instance(module).call::<()>("Guest::Flood", ())).contains("OutOfMemoryException"));
        let mut other = instance(module);
        other.call::<i64>("Guest::Make", "Unharmed")?;
        assert_eq!(other.call::<String>("Guest::ReadAll", ())?, "Unharmed");
        Ok(())
    });
}

#[test]
fn hash_codes_do_not_depend_on_what_another_instance_loaded_first() {
    for engine in engines() {
        let used = module(&engine);
        instance(&used).call::<i32>("Guest::LoadOthers", ()).unwrap();
        let hashes = |module| instance(module).call::<String>("Guest::Hashes", ()).unwrap();
        assert_eq!(hashes(&used), hashes(&module(&engine)));
    }
}
