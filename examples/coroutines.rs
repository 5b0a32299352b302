//! Calls that are suspended: by a host function, and by running out of fuel.

use cilvm::{Engine, Error, Linker, Module, Result, Step};

fn main() -> Result<()> {
    let module = Module::new(&Engine::new(), include_bytes!("scripts/workers.dll"))?;

    // The host function leaves its question in the host's state, and suspends the call.
    let mut linker = Linker::<(String, String)>::new();
    linker.func("host", "Prefers", |caller, question: (String, String)| -> Result<bool> {
        *caller.data_mut() = question;
        Err(Error::Suspend)
    });
    let mut instance = linker.instantiate(&module, Default::default())?;

    let rank = module.typed_func::<&[&str], String>("Workers::Rank")?;
    let rank = rank.coroutine(&mut instance, &["pie", "noodles", "soup"])?;
    let mut step = rank.resume(&mut instance, ())?;
    while let Step::Suspended(_) = step {
        let (one, other) = instance.data();
        let answer = one.len() > other.len();
        println!("{one} over {other}? {answer}");
        step = rank.resume(&mut instance, answer)?;
    }
    assert_eq!(step.done().as_deref(), Some("noodles > soup > pie"));

    // Three calls take turns, each for one slice of fuel, so the shortest ends first.
    let count_primes = module.typed_func::<i32, i32>("Workers::CountPrimes")?;
    let mut queue = std::collections::VecDeque::new();
    for limit in [10_000, 100, 1_000] {
        queue.push_back((limit, count_primes.coroutine(&mut instance, limit)?));
    }
    let mut counts = Vec::new();
    while let Some((limit, worker)) = queue.pop_front() {
        instance.set_fuel(Some(1_000));
        match worker.resume(&mut instance, ())? {
            Step::Suspended(_) => queue.push_back((limit, worker)),
            Step::Done(count) => {
                println!("{count} primes below {limit}");
                counts.push(count);
            }
        }
    }
    assert_eq!(counts, [25, 168, 1229]);
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
