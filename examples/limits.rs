//! A guest that misbehaves in every way, and an instance that outlives it all.

use cilvm::{Engine, Limits, Linker, Module, OutputBuffer, Result, StopReason};
use std::time::{Duration, Instant};

fn main() -> Result<()> {
    let module = Module::new(&Engine::new(), include_bytes!("scripts/unruly.dll"))?;
    let limits = Limits { max_memory: 8 << 20, max_stack: 256 << 10 };
    let mut instance = Linker::new().limits(limits).instantiate(&module, ())?;

    instance.set_fuel(Some(100_000));
    let error = instance.call::<()>("Unruly::Spin", ()).unwrap_err();
    println!("fuel: {error}");
    assert_eq!(error.stop_reason(), Some(StopReason::OutOfFuel));
    instance.set_fuel(None);

    instance.set_deadline(Some(Instant::now() + Duration::from_millis(10)));
    let error = instance.call::<()>("Unruly::Spin", ()).unwrap_err();
    println!("deadline: {error}");
    assert_eq!(error.stop_reason(), Some(StopReason::Timeout));
    instance.set_deadline(None);

    let error = instance.call::<i32>("Unruly::Recurse", 0).unwrap_err();
    println!("stack: {error}\n{}", error.backtrace().unwrap_or_default());
    assert_eq!(error.stop_reason(), Some(StopReason::StackOverflow));

    let error = instance.call::<()>("Unruly::Hoard", ()).unwrap_err();
    println!("memory: {error}");
    assert_eq!(error.exception().unwrap().type_name, "System.OutOfMemoryException");

    // The guest has no console until it is given one.
    let output = OutputBuffer::new(1000);
    instance.set_stdout(output.clone());
    let error = instance.call::<()>("Unruly::Babble", ()).unwrap_err();
    println!("output: {error}");
    assert_eq!(output.take().len(), 1000);

    assert_eq!(instance.call::<i32>("Unruly::Behave", ())?, 42);
    println!("the instance still works");
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
