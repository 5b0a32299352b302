//! What both back ends stand on.
//!
//! | Module | Its job |
//! |---|---|
//! | [`ops`] | The meaning of each arithmetic operation |
//! | `lower`, [`ir`] | From the verifier's result to stack code without a type system; inlining |
//! | [`code`] | From a back end's trees to threaded code |
//! | [`exec`] | The handlers that run it |
//! | `program` | What instances share: functions, the layout of statics, natives |
//! | `machine` | One instance: its threads, and the driver that takes over when a handler traps |
//! | `memory`, `heap` | The sandbox, allocation and collection |
//! | `native` | How Rust functions are called from the guest |

#![deny(unsafe_code)]

pub mod code;
#[allow(unsafe_code)]
pub mod exec;
mod heap;
pub mod ir;
mod lower;
#[allow(unsafe_code)]
mod machine;
#[allow(unsafe_code)]
mod memory;
mod native;
pub mod ops;
mod program;
mod raise;
mod value;

pub use heap::{HeapStatistics, MAX_ARRAY_LENGTH};
pub use lower::Inlining;
pub use machine::{
    Awaited, Coroutine, FrameView, HostFunction, HostValue, Limits, Machine, MachineError, NativeState, Outcome, Pause,
    Resume, Root, Settings, Statistics, Weakness,
};
pub use native::*;
pub use program::{Backend, FunctionId, FunctionKey, Options, Program, TraceFrame};
pub use raise::{ExceptionKind, NewException, Raise, Stop, invalid_program};
pub use value::{BOUNDS_SIZE, Class, HEADER, Kind, LENGTH_OFFSET, Ref, SLOT, Value};
