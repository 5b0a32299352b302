//! One abstract interpretation of each method, whose typed result feeds both back ends.
//!
//! `decode` turns the bytes into instructions, and `regions` turns the exception clauses into a tree. `flow` then
//! visits every reachable instruction, lowest offset first, until the stacks at all joins are settled; `step` has the
//! rule of each opcode, and `kinds` says which kinds of value may meet. `assignment` finds the locals that can be read
//! before they are written.
//!
//! [`type_method`] does this for a method that is about to run, and stops at the first fault. [`check_method`] does it
//! in a stricter [`Mode`], goes on after a fault, and explains each one as a [`Finding`].

#![forbid(unsafe_code)]

mod access;
mod advice;
mod assignment;
mod confusion;
mod declarations;
mod decode;
mod finding;
mod flow;
mod interpreter;
mod joins;
mod kinds;
mod memo;
mod module;
mod operands;
mod regions;
mod stacks;
mod step;
mod strict;
mod typed;

pub use declarations::entry_point_problem;
pub use finding::{Code, Finding, Place, Severity};
pub use kinds::stack_type;
pub use module::{MAX_FINDINGS, ModuleReport, check_module};
pub use operands::written_signature;
pub use typed::*;

use cilvm_loader::{LoadError, Loader, MethodId};
use interpreter::Interpreter;
use memo::Memo;

/// Why a method cannot run.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Rejection {
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The first thing that makes its IL invalid.
    #[error("{message}")]
    Invalid { offset: Option<u32>, message: String },
}

/// How much is refused. Each mode refuses all that the ones before it do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// What .NET would not run.
    #[default]
    Lenient,
    /// What is wrong by ECMA-335, even if .NET runs it.
    Text,
    /// What ECMA-335 calls unverifiable.
    Strict,
}

/// What the source text says about a method, and its image does not.
#[derive(Clone, Debug, Default)]
pub struct Written<'a> {
    /// By index; empty for a local without a name.
    pub local_names: Vec<&'a str>,
    /// There is no `.maxstack`, so the one in the image means nothing.
    pub omits_max_stack: bool,
}

/// The result of checking one method.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// In order of offset.
    pub findings: Vec<Finding>,
    /// The true greatest depth of the stack.
    pub max_stack: u32,
}

/// Types a method that is about to run, accepting all that .NET would.
pub fn type_method(loader: &Loader, method: MethodId) -> Result<TypedMethod, Rejection> {
    let written = Written::default();
    let mut interpreter = Interpreter::new(loader, method, None, &written)?;
    interpreter.run();
    match interpreter.findings.pop() {
        None => Ok(interpreter.finish()),
        Some(Finding { cause: Some(error), .. }) => Err(Rejection::Load(error)),
        Some(finding) => Err(Rejection::Invalid { offset: finding.offset(), message: finding.message }),
    }
}

/// Finds all that is wrong with a method that has a body. A generic method is checked as it is, for any arguments.
pub fn check_method(loader: &Loader, method: MethodId, mode: Mode, written: &Written) -> Report {
    check_with_memo(loader, method, mode, written, &Memo::default())
}

fn check_with_memo(loader: &Loader, method: MethodId, mode: Mode, written: &Written, memo: &Memo) -> Report {
    match Interpreter::new(loader, method, Some(mode), written) {
        Ok(mut interpreter) => {
            let scope = interpreter.scope;
            interpreter.memo = (scope.type_arguments.is_empty() && scope.method_arguments.is_empty()).then_some(memo);
            interpreter.run();
            interpreter.findings.sort_by_key(Finding::offset);
            Report { max_stack: interpreter.typed.max_stack, findings: interpreter.findings }
        }
        Err(error) => Report { findings: vec![Finding::of_load_error(error)], max_stack: 0 },
    }
}
