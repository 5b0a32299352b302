//! Makes a back end for the runtime out of an instruction set and a safe function that chooses from it.

use super::{Encoder, Plan};
use crate::InstructionSet;
use cilvm_ir::lowered::Body;
use cilvm_ir::{FunctionId, NewException};
use cilvm_loader::Loader;
use cilvm_runtime::program::Code;
use cilvm_runtime::{Backend, Inlining, Program};

/// One function that is to be translated.
pub struct Job<'a> {
    pub(super) program: &'a Program,
    pub(super) set: &'static InstructionSet,
    pub(super) function: FunctionId,
    pub(super) body: &'a Body,
}

impl<'a> Job<'a> {
    /// Its lowered code.
    pub fn body(&self) -> &'a Body {
        self.body
    }

    /// Its program's types.
    pub fn loader(&self) -> &'a Loader {
        self.program.loader()
    }

    /// Otherwise each operation is to be one instruction, and every variable is to be kept.
    pub fn optimises(&self) -> bool {
        self.program.options().optimises
    }

    /// Whether compiled code may take over from its code, and hand back to it.
    pub fn has_compiler(&self) -> bool {
        self.program.options().compiler.is_some()
    }

    /// Starts its code.
    pub fn encoder(self, plan: Plan) -> Encoder<'a> {
        Encoder::new(self, plan)
    }
}

/// Gives a job's statements to its encoder. Since it must work for any lifetime, it cannot give back another job's.
pub type Translate = for<'a> fn(Job<'a>) -> Result<Encoder<'a>, NewException>;

/// A back end of threaded code.
#[derive(Clone, Copy)]
pub struct Interpreter {
    pub instructions: &'static InstructionSet,
    pub inlining: Inlining,
    pub translate: Translate,
}

impl Interpreter {
    /// Has `translate` do a function's job again, for what it learns on the way. The code that it makes is thrown away.
    pub fn retrace<T>(
        &self,
        program: &Program,
        function: FunctionId,
        body: &Body,
        translate: impl FnOnce(Job) -> T,
    ) -> T {
        translate(Job { program, set: self.instructions, function, body })
    }
}

// SAFETY: the code comes from an encoder for this program and this set, which has checked all that handlers trust.
unsafe impl Backend for Interpreter {
    fn translate(&self, program: &Program, function: FunctionId, body: &Body) -> Result<Code, NewException> {
        (self.translate)(Job { program, set: self.instructions, function, body })?.finish()
    }

    fn inlining(&self) -> Inlining {
        self.inlining
    }

    fn has_stack(&self) -> bool {
        self.instructions.has_stack()
    }

    fn instruction_count(&self) -> usize {
        self.instructions.shapes().len()
    }
}
