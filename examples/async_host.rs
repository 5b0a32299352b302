//! Async host functions, on an executor that knows nothing of cilvm.

use cilvm::{Engine, Error, Linker, Module, Result, Step, Suspension};
use futures_lite::future;

/// Stands for a request over the network.
async fn fetch_temperature(city: String) -> Result<i32> {
    future::yield_now().await;
    match city.as_str() {
        "Oslo" => Ok(4),
        "Lima" => Ok(21),
        _ => Err(Error::host("no station")),
    }
}

async fn run() -> Result<()> {
    let module = Module::new(&Engine::new(), include_bytes!("scripts/weather.dll"))?;
    let mut linker = Linker::new();
    linker.func_async("host", "Temperature", |_, city: String| fetch_temperature(city));
    let report = module.typed_func::<&str, String>("Weather::Report")?;

    // Two instances wait at the same time.
    let (mut one, mut other) = (linker.instantiate(&module, ())?, linker.instantiate(&module, ())?);
    let reports =
        future::try_zip(report.call_async(&mut one, "Oslo"), report.call_async(&mut other, "Atlantis")).await?;
    println!("{reports:?}");
    assert_eq!(reports, ("Oslo: 4 degrees".into(), "Atlantis: no station".into()));

    // So can two calls in one instance, as coroutines: their futures do not borrow it.
    let mut waiting = Vec::new();
    for city in ["Oslo", "Lima"] {
        let call = report.coroutine(&mut one, city)?;
        if let Step::Suspended(Suspension::Async(pending)) = call.resume(&mut one, ())? {
            waiting.push((call, pending));
        }
    }
    let mut reports = Vec::new();
    for (call, pending) in waiting.into_iter().rev() {
        reports.extend(call.resume(&mut one, pending.await?)?.done());
    }
    println!("{reports:?}");
    assert_eq!(reports, ["Lima: 21 degrees", "Oslo: 4 degrees"]);
    Ok(())
}

fn main() -> Result<()> {
    future::block_on(run())
}

#[test]
fn runs() -> Result<()> {
    main()
}
