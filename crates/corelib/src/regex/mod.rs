//! The matcher of regular expressions.
//!
//! The C# in `Text/RegularExpressions` parses a pattern and compiles it to [`program::Step`]s. This module runs them,
//! by backtracking. All its state lies in guest arrays, and one call does a bounded amount of work and returns an
//! [`matcher::Outcome`]. So a pattern that takes exponential time burns fuel, times out, and can be suspended or forked
//! like any other code, and the host allocates nothing for it.
//!
//! For `RegexOptions.NonBacktracking` the steps also record each choice that has been tried at each position, and none
//! is tried twice. That takes time linear in the text, and finds the match that backtracking would.

mod matcher;
mod program;
mod stack;

use bytemuck::Pod;
use cilvm_runtime::{Ptr, Raise, Span, Stop};
use matcher::{Matcher, Search};
use program::Sets;
use stack::Stack;

/// A step of the matcher takes about as long as this many instructions.
const FUEL_PER_STEP: u64 = 2;

fn bytes_of<T>(span: Span<T>) -> Span<u8> {
    Span::new(span.address, span.length.saturating_mul(size_of::<T>() as u32))
}

fn cast<T: Pod>(bytes: &mut [u8]) -> Option<&mut [T]> {
    if bytes.is_empty() { Some(&mut []) } else { bytemuck::try_cast_slice_mut(bytes).ok() }
}

/// Gives the outcome and the number of steps taken, or `None` if the arrays are not what the compiler makes.
fn run(search: &mut Search, arrays: [&mut [u8]; 6]) -> Option<(i32, u64)> {
    let [steps, sets, text, registers, entries, visited] = arrays;
    let stack = Stack::new(cast(registers)?, cast(entries)?, search.height)?;
    let mut matcher = Matcher::new(*search, cast(steps)?, Sets(cast(sets)?), cast(text)?, stack, visited);
    let outcome = matcher.run()?;
    *search = matcher.state();
    Some((outcome as i32, matcher.work()))
}

cilvm_runtime::natives! {
    "System.Text.RegularExpressions.Matcher" {
        fn Run(
            vm,
            state: Ptr<Search>,
            steps: Span<program::Step>,
            sets: Span<u32>,
            text: Span<u16>,
            registers: Span<i32>,
            entries: Span<stack::Entry>,
            visited: Span<u8>
        ) -> i32 {
            let mut search = vm.read(state)?;
            let spans = [bytes_of(steps), bytes_of(sets), bytes_of(text), bytes_of(registers), bytes_of(entries), visited];
            let damaged = || Raise::from(Stop::MemoryFault(state.address));
            let (outcome, work) = run(&mut search, vm.unpaid_bytes(spans)?).ok_or_else(damaged)?;
            vm.charge(work * FUEL_PER_STEP);
            vm.write(state, search)?;
            Ok(outcome)
        }
    }
}
