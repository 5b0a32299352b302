//! The guest that both benchmarks run, linked to its host functions.

use cilvm::{Engine, Error, InstancePre, Linker, Module};

pub const IMAGE: &[u8] = include_bytes!("../guest.dll");

pub fn guest() -> (Module, InstancePre) {
    let module = Module::new(&Engine::new(), IMAGE).unwrap();
    let mut linker = Linker::new();
    linker.func("host", "Next", |_, number: i32| Ok(number + 1));
    linker.func("host", "Yield", |_, _: i32| Err::<i32, _>(Error::Suspend));
    let linked = linker.link(&module).unwrap();
    (module, linked)
}
