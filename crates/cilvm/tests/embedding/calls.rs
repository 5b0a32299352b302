//! Loading, linking, values and errors.

use super::*;

#[test]
fn scalars_and_strings_cross() {
    check(|vm| {
        let all = (true, -1i8, 255u8, -2i16, u16::from(b'c'), u32::MAX, i64::MIN, u64::MAX, 0.5f32, 0.25f64, 1u8);
        let expected = "True -1 255 -2 c 4294967295 -9223372036854775808 18446744073709551615 0.5 0.25 Green";
        assert_eq!(vm.call::<String>("Values::Describe", all)?, expected);
        assert_eq!(vm.call::<i8>("Values::Narrow", 0x1FF)?, -1);
        assert_eq!(vm.call::<f32>("Values::Half", 3f32)?, 1.5);
        assert_eq!(vm.call::<String>("Values::Same", "é\0😀")?, "é\0😀");
        assert_eq!(vm.call::<Option<String>>("Values::Same", None::<&str>)?, None);
        assert!(message(vm.call::<String>("Values::Same", None::<&str>)).contains("`Option<String>` would accept"));
        assert_eq!((vm.call::<i32>("Values::Pick", 0)?, vm.call::<i32>("Values::Pick", "")?), (1, 2));
        Ok(())
    });
}

#[test]
fn structs_arrays_and_spans_cross() {
    check(|vm| {
        assert_eq!(vm.call::<Crate>("Values::Flip", (1, CRATE, 2))?, Crate { is_open: true, id: 3, ..CRATE });
        let points = [Point { x: 1, y: 2.0 }, Point { x: 3, y: 4.0 }];
        assert_eq!(vm.call::<Vec<Point>>("Values::Reverse", &points[..])?, [points[1], points[0]]);
        assert_eq!(vm.call::<Vec<Vec<String>>>("Values::Pair", ["a", "b"])?, [["a", "b"], ["a", "b"]]);
        assert_eq!(vm.call::<i32>("Values::Total", vec![100, 2, 3])?, 5);
        assert!(matches!(vm.call::<Point>("Values::Flip", (1, CRATE, 2)), Err(Error::Mismatch(_))));
        Ok(())
    });
}

#[test]
fn dynamic_calls_check_each_value() {
    check(|vm| {
        let (module, point) = (vm.module().clone(), Value::Struct(vec![1.into(), 2.0.into()]));
        let boxed = |is_open: bool, id: i64| Value::Struct(vec![point.clone(), is_open.into(), id.into()]);
        let flip = module.func("Values::Flip")?;
        assert_eq!(flip.call(vm, &[1.into(), boxed(false, 0), 2.into()])?, boxed(true, 3));
        assert_eq!(message(flip.call(vm, &[])), "the method takes 3 arguments, and was given 0");
        assert!(message(flip.call(vm, &[1.into(), point.clone(), 2.into()])).contains("a struct of 2 fields"));
        assert!(message(module.func("Values::Pick")).contains("`int32(int32)` and `int32(string)`"));
        assert_eq!(module.func("Values::Pick( string )")?.call(vm, &[Value::Null])?, Value::Int(2));
        assert!(module.func("Values::ByReference")?.call(vm, &[0.into()]).is_err());
        Ok(())
    });
}

#[test]
fn objects_have_fields_and_virtual_methods() {
    check(|vm| {
        let (animal, bird) = (Object::new(vm, "Animal", 4)?, Object::new(vm, "Bird", ())?);
        vm.call::<()>("State::Churn", ())?;
        assert_eq!((animal.get::<i32>(vm, "Legs")?, bird.call::<i32>(vm, "get_Legs", ())?), (4, 2));
        assert_eq!(vm.call::<String>("Animal::Name", &bird)?, "bird");
        assert_eq!(vm.call::<String>("INamed::Name", &animal)?, "animal");
        assert!(message(vm.call::<String>("Bird::Name", &animal)).contains("an object of class `Animal`"));
        assert!(matches!(bird.set(vm, "Legs", 1.5), Err(Error::Mismatch(_))));

        let tally = Object::blank(vm, "Tally")?;
        assert_eq!([tally.call::<i32>(vm, "Bump", ())?, tally.get(vm, "Count")?], [1, 1]);
        assert_eq!(vm.call::<Object>("Values::Boxed", 5)?.to_value::<i32>(vm)?, 5);
        assert_eq!(vm.call::<Object>("Values::Adder", 40)?.call::<i32>(vm, "Invoke", 2)?, 42);
        assert_eq!(vm.call::<Object>("Values::List", ())?.call::<i32>(vm, "get_Item", 2)?, 3);

        vm.set_static("State::Kept", &bird)?;
        assert_eq!(vm.get_static::<Object>("State::Kept")?, bird);
        assert_eq!(vm.get_static::<i32>("State::Number")?, 7);
        Ok(())
    });
}

#[test]
fn handles_belong_to_their_instance() {
    check(|vm| {
        let mut other = linker().instantiate(vm.module(), State::default())?;
        let (ours, _theirs) = (Object::new(vm, "Bird", ())?, Object::new(&mut other, "Bird", ())?);
        assert!(matches!(ours.get::<i32>(&mut other, "Legs"), Err(Error::WrongInstance)));
        assert!(matches!(other.call::<String>("Animal::Name", &ours), Err(Error::WrongInstance)));
        let foreign = guest(&Engine::new()).typed_func::<f32, f32>("Values::Half")?;
        assert!(matches!(foreign.call(vm, 1.0), Err(Error::WrongInstance)));

        let plain = vm.module().typed_func::<i32, i32>("Waits::Plain")?;
        let (ours, _theirs) = (plain.coroutine(vm, 0)?, plain.coroutine(&mut other, 0)?);
        assert!(matches!(ours.resume(&mut other, ()), Err(Error::NotSuspended)));
        Ok(())
    });
}

#[test]
fn linking_names_every_import_at_fault() {
    let module = guest(&Engine::new());
    let mut linker = Linker::new();
    linker.func("host", "Call", |_, _: String| Ok(0));
    let Err(Error::Link(errors)) = linker.link(&module) else { panic!() };
    let names: Vec<_> = errors.iter().map(|error| &error.name).collect();
    assert_eq!(names, ["Call", "Wait", "wait_for_box", "Make", "Count", "Total"]);
    let expected =
        "import `Call` from `host` is declared as `int32(int32)`, and the host defines it as `String -> i32`";
    assert_eq!(message(linker.allow_missing_imports(true).link(&module)), expected);

    linker.func_dynamic("host", "Call", "int32 (int32)", |_, arguments| Ok(arguments[0].clone()));
    let mut instance = linker.instantiate(&module, ()).unwrap();
    assert_eq!(instance.call::<i32>("Faults::Call", 5).unwrap(), 5);
    assert!(message(instance.call::<i32>("Waits::Plain", 0)).starts_with("System.DllNotFoundException"));
}

#[test]
#[cfg(feature = "asm")]
fn text_is_checked_whole_and_includes_nothing() {
    let load = |text: &str| Module::new(&Engine::new(), text);
    assert!(matches!(load(".method static void NeverCalled() { pop ret }"), Err(Error::Refused(_))));
    let included = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("embedding-included.il");
    std::fs::write(&included, ".class C {}").unwrap();
    assert!(Module::from_file(&Engine::new(), &included).is_ok());
    assert!(matches!(load(&format!("#include {included:?}\n")), Err(Error::Refused(_))));
}

#[test]
fn exceptions_cross_both_ways() {
    let call = |caller: &mut Caller<State>, number| match number {
        0 => Err(Error::host("no")),
        _ => caller.call("Faults::Throw", ()),
    };
    check_calling(call, |vm| {
        assert_eq!(vm.call::<String>("Faults::Guarded", 0)?, "ExternalException: no");
        assert_eq!(vm.call::<String>("Faults::Guarded", 1)?, "InvalidOperationException: outer");
        let Err(Error::Exception(thrown)) = vm.call::<i32>("Faults::Call", 1) else { panic!() };
        assert_eq!(thrown.backtrace, "   at Faults.Throw()\n   at Faults.Call(Int32 number)");
        assert_eq!(thrown.inner.unwrap().to_string(), "System.FormatException: inner");
        assert!(matches!(vm.call::<()>("Faults::Exit", ()), Err(Error::Exit(3))));
        Ok(())
    });
}

#[test]
fn instances_run_on_many_threads() {
    for module in engines().map(|engine| guest(&engine)) {
        let linked = linker().link(&module).unwrap();
        std::thread::scope(|scope| {
            for number in 0..4 {
                let mut instance = linked.instantiate(State::default()).unwrap();
                scope.spawn(move || {
                    instance.set_static("State::Number", number).unwrap();
                    assert_eq!(instance.call::<String>("Faults::Guarded", number).unwrap(), (number + 1).to_string());
                    assert_eq!(instance.get_static::<i32>("State::Number").unwrap(), number);
                });
            }
        });
    }
}
