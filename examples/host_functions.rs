//! Calls in both directions: typed closures, host state, host objects, callbacks and errors.

use cilvm::{Engine, Error, HostObject, Linker, Module, Object, Result, guest_struct};
use std::sync::Mutex;

guest_struct! {
    #[derive(Debug, PartialEq)]
    struct Size { width: f32, height: f32 }
}

/// The guest holds this, and cannot look inside.
type Receipt = HostObject<Mutex<Vec<(String, i32)>>>;

fn main() -> Result<()> {
    let module = Module::new(&Engine::new(), include_bytes!("scripts/shop.dll"))?;

    // The state of each instance is its log.
    let mut linker = Linker::<Vec<String>>::new();
    linker.func("host", "Log", |caller, line: String| {
        caller.data_mut().push(line);
        Ok(())
    });
    linker.func("host", "PriceOf", |_, item: String| match item.as_str() {
        "tea" => Ok(12),
        "cake" => Ok(34),
        _ => Err(Error::host(format!("we have no {item}"))),
    });
    linker.func("host", "OpenReceipt", |_, ()| Ok(Receipt::new(Mutex::default())));
    linker.func("host", "AddLine", |_, (receipt, item, price): (Receipt, String, i32)| {
        receipt.lock().unwrap().push((item, price));
        Ok(())
    });
    linker.func("host", "Haggle", |caller, (mut price, accepts): (i32, Object)| {
        let accepts = accepts.typed_method::<i32, bool>(caller, "Invoke")?;
        while price > 0 && !accepts.call(caller, price)? {
            price -= 1;
        }
        Ok(price)
    });
    let mut instance = linker.instantiate(&module, Vec::new())?;

    let receipt: Receipt = instance.call("Shop::Checkout", ["tea", "caviar", "cake"])?;
    let lines = receipt.lock().unwrap();
    println!("receipt: {lines:?}\nlog: {:?}", instance.data());
    assert_eq!(*lines, [("tea".into(), 10), ("cake".into(), 30)]);
    assert_eq!(instance.data(), &["we have no caviar"]);

    let wrap = module.typed_func::<Size, Size>("Shop::Wrap")?;
    assert_eq!(wrap.call(&mut instance, Size { width: 3.0, height: 4.0 })?, Size { width: 5.0, height: 6.0 });
    let error = wrap.call(&mut instance, Size { width: 0.0, height: 0.0 }).unwrap_err();
    println!("{error}\n{}", error.backtrace().unwrap_or_default());
    assert_eq!(error.to_string(), "System.ArgumentException: Nothing to wrap.");
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
