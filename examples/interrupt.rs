//! Another thread interrupts a busy call. The host looks at its frames, runs a guest handler, and lets it go on.

use cilvm::{Engine, Linker, Module, Result, Step, Value};
use std::sync::mpsc;
use std::time::Duration;

fn main() -> Result<()> {
    // Without optimisation, frames show every argument and local.
    let module = Module::new(&Engine::new().optimise(false), include_bytes!("scripts/workers.dll"))?;
    let mut instance = Linker::new().allow_missing_imports(true).instantiate(&module, ())?;

    let (handle, (arm, armed)) = (instance.interrupt_handle(), mpsc::channel());
    std::thread::spawn(move || {
        for delay in armed {
            std::thread::sleep(delay);
            handle.interrupt();
        }
    });

    // `Serve` spins until the handler has run three times.
    let serve = module.typed_func::<i32, i32>("Workers::Serve")?.coroutine(&mut instance, 3)?;
    for _ in 0..3 {
        arm.send(Duration::from_millis(5)).unwrap();
        let Step::Suspended(why) = serve.resume(&mut instance, ())? else { panic!("it cannot have ended yet") };
        let frame = &serve.frames(&mut instance)?[0];
        println!("{why:?} in {} at IL_{:04x}, with {:?}", frame.method, frame.offset, frame.arguments);
        assert_eq!(frame.arguments[0].value, Some(Value::Int(3)));
        instance.call::<()>("Workers::OnSignal", ())?;
    }
    assert_eq!(serve.resume(&mut instance, ())?.done(), Some(3));
    println!("served");
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
