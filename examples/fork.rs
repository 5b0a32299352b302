//! Explores every path of a story by forking it at each decision, and rolls an instance back.

use cilvm::{Coroutine, Engine, Error, Instance, Linker, Module, Result, Step};

/// Adds the endings that a suspended story can reach, each with its gold.
fn explore(instance: &Instance, story: &Coroutine<String>, endings: &mut Vec<(i32, String)>) -> Result<()> {
    for decision in [false, true] {
        let mut world = instance.fork()?;
        match story.resume(&mut world, decision)? {
            Step::Suspended(_) => explore(&world, story, endings)?,
            Step::Done(text) => endings.push((world.get_static("Story::Gold")?, text)),
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let module = Module::new(&Engine::new(), include_bytes!("scripts/story.dll"))?;
    let mut linker = Linker::new();
    linker.func("host", "Decide", |_, ()| Err::<bool, _>(Error::Suspend));
    let mut instance = linker.instantiate(&module, ())?;
    let story = module.typed_func::<(), String>("Story::Play")?.coroutine(&mut instance, ())?;
    story.resume(&mut instance, ())?;

    let mut endings = Vec::new();
    explore(&instance, &story, &mut endings)?;
    for (gold, text) in &endings {
        println!("{gold:3} gold: {text}");
    }
    assert_eq!(endings.iter().map(|ending| ending.0).collect::<Vec<_>>(), [10, 0, 6, 106]);

    // Play badly, regret it, and go back to the first decision.
    let saved = instance.snapshot()?;
    story.resume(&mut instance, false)?;
    story.resume(&mut instance, true)?;
    assert_eq!(instance.get_static::<i32>("Story::Gold")?, 0);
    instance.restore(&saved)?;
    assert_eq!(instance.get_static::<i32>("Story::Gold")?, 10);
    assert!(story.is_suspended(&instance));
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
