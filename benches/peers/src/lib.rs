//! What the benchmarks share: the guest, linked to its host functions, and a clock.

use cilvm::{Engine, Error, InstancePre, Linker, Module};
use criterion::measurement::{Measurement, ValueFormatter, WallTime};
use std::time::Duration;

pub const IMAGE: &[u8] = include_bytes!("../guest.dll");

pub fn guest() -> (Module, InstancePre) {
    let module = Module::new(&Engine::new(), IMAGE).unwrap();
    let mut linker = Linker::new();
    linker.func("host", "Next", |_, number: i32| Ok(number + 1));
    linker.func("host", "Yield", |_, _: i32| Err::<i32, _>(Error::Suspend));
    let linked = linker.link(&module).unwrap();
    (module, linked)
}

/// Makes criterion read the thread's CPU time, the kernel's share included, which other load disturbs far less.
pub struct ThreadTime;

impl Measurement for ThreadTime {
    type Intermediate = cpu_time::ThreadTime;
    type Value = Duration;

    fn start(&self) -> cpu_time::ThreadTime {
        cpu_time::ThreadTime::now()
    }

    fn end(&self, start: cpu_time::ThreadTime) -> Duration {
        start.elapsed()
    }

    fn add(&self, one: &Duration, other: &Duration) -> Duration {
        *one + *other
    }

    fn zero(&self) -> Duration {
        Duration::ZERO
    }

    fn to_f64(&self, value: &Duration) -> f64 {
        WallTime.to_f64(value)
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        WallTime.formatter()
    }
}
