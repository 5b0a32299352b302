//! What every back end stands on: guest memory, the collector, threads, unwinding, and the driver that runs code.
//!
//! Each module depends only on those above it:
//!
//! | Module | Its job |
//! |---|---|
//! | `memory`, `heap` | The sandbox; finding free space in it, marking and sweeping |
//! | [`program`] | What instances share: functions, and their translated code |
//! | [`thread`] | A call's frames, where each of them stands, and whose turn it is |
//! | [`context`] | All that running code sees, and the traps by which it asks for more |
//! | `store` | One instance's objects: checked access, allocation, roots and collection |
//! | `machine` | One instance's calls: the driver, the unwinder, natives, [`compiled`] code, and forking |
//! | `abi` | The Rust types in which natives take and give values |
//! | `c_math` | Declarations of some of the C library's mathematics, for natives |

#![deny(unsafe_code)]

mod abi;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub mod c_math;
#[allow(unsafe_code)]
pub mod context;
mod heap;
#[allow(unsafe_code)]
mod machine;
#[allow(unsafe_code)]
mod memory;
#[allow(unsafe_code)]
pub mod program;
mod raise;
mod reference;
mod store;
#[allow(unsafe_code)]
pub mod thread;

pub use abi::{Argument, Returnable, Struct};
pub use cilvm_ir::{BOUNDS_SIZE, Bits, ExceptionKind, FunctionId, HEADER, Kind, LENGTH_OFFSET, NewException, SLOT};
pub use cilvm_lower::{FunctionKey, Inlining, Linkage};
pub use context::Meter;
pub use heap::{FreeRun, HeapStatistics, MAX_ARRAY_LENGTH};
pub use machine::*;
pub use memory::{Memory, Preamble};
pub use program::{Backend, Options, Program, TraceFrame};
pub use raise::{Raise, Stop, invalid_program};
pub use reference::{ArrayElement, Ptr, Ref, Span};
pub use store::*;
pub use thread::{Coroutine, Ticket};
