//! Seeded property tests of the whole VM, in one binary so that it is linked once. `docs/testing.md` describes them.

#![cfg(feature = "asm")]

mod back_ends;
mod bare;
mod collector;
#[cfg(feature = "jit")]
mod compiled;
mod damage;
mod differential;
mod dispatch;
mod forger;
mod fuel;
mod generator;
mod harness;
mod host_memory;
mod hostile;
#[path = "../common/mode.rs"]
mod mode;
mod natives;
mod pauses;
mod roots;
mod scale;
mod states;
mod wild_pointers;
