//! Entities scripted in C#. One script throws, one never yields, and one is replaced while the game runs.

use cilvm::{
    Coroutine, Engine, Error, Instance, Limits, Linker, Module, Object, Result, Step, Suspension, guest_struct,
};

const FUEL_PER_TICK: u64 = 50_000;

guest_struct! {
    #[derive(Debug, Default, PartialEq)]
    struct Vector { x: i32, y: i32 }
}

/// Each entity has an instance of its own, whose host state is the entity's position. So no script can touch another.
struct Entity {
    class: &'static str,
    instance: Instance<Vector>,
    life: Coroutine<()>,
    fault: Option<String>,
}

impl Entity {
    fn spawn(linker: &Linker<Vector>, module: &Module, class: &'static str, position: Vector) -> Result<Entity> {
        let mut instance = linker.instantiate(module, position)?;
        instance.set_fuel(Some(FUEL_PER_TICK));
        let script = Object::new(&mut instance, class, ())?;
        let life = script.typed_method::<(), ()>(&instance, "Live")?.coroutine(&mut instance, ())?;
        Ok(Entity { class, instance, life, fault: None })
    }

    fn tick(&mut self) {
        if self.fault.is_some() {
            return;
        }
        self.instance.set_fuel(Some(FUEL_PER_TICK));
        self.fault = match self.life.resume(&mut self.instance, ()) {
            Ok(Step::Suspended(Suspension::Host)) => None,
            Ok(Step::Suspended(_)) => Some("did not end its tick".to_owned()),
            Ok(Step::Done(())) => Some("has left".to_owned()),
            Err(error) => Some(format!("threw {error}\n{}", error.backtrace().unwrap_or_default())),
        };
        if let Some(fault) = &self.fault {
            println!("{} {fault}", self.class);
        }
    }
}

fn main() -> Result<()> {
    let mut linker = Linker::<Vector>::new();
    linker.limits(Limits { max_memory: 1 << 20, max_stack: 64 << 10 });
    linker.func("game", "NextTick", |_, ()| Err::<(), _>(Error::Suspend));
    linker.func("game", "Move", |caller, step: Vector| {
        let position = caller.data_mut();
        *position = Vector { x: position.x.saturating_add(step.x), y: position.y.saturating_add(step.y) };
        Ok(())
    });

    let engine = Engine::new();
    let module = Module::new(&engine, include_bytes!("scripts/entities.dll"))?;
    let spawn = |class| Entity::spawn(&linker, &module, class, Vector::default());
    let mut entities = [spawn("Guard")?, spawn("Courier")?, spawn("Dreamer")?];

    for tick in 1..=8 {
        if tick == 5 {
            // What must survive a reload belongs to the host: here, the position.
            let patched = Module::new(&engine, include_bytes!("scripts/entities_patched.dll"))?;
            assert!(entities[1].fault.as_ref().is_some_and(|fault| fault.contains("IndexOutOfRangeException")));
            entities[1] = Entity::spawn(&linker, &patched, "Courier", *entities[1].instance.data())?;
            println!("Courier reloaded");
        }
        entities.iter_mut().for_each(Entity::tick);
        let places =
            entities.each_ref().map(|entity| (entity.class, entity.instance.data().x, entity.instance.data().y));
        println!("tick {tick}: {places:?}");
    }

    let [guard, courier, dreamer] = &entities;
    assert_eq!(*guard.instance.data(), Vector { x: 2, y: 0 });
    assert_eq!(*courier.instance.data(), Vector { x: 0, y: 9 });
    assert_eq!(dreamer.fault.as_deref(), Some("did not end its tick"));
    Ok(())
}

#[test]
fn runs() -> Result<()> {
    main()
}
