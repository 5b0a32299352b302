//! Makes a back end for the runtime out of an instruction set and a safe function that chooses from it.

use super::{Encoder, Plan};
use crate::InstructionSet;
use cilvm_ir::NewException;
use cilvm_ir::lowered::Body;
use cilvm_loader::Loader;
use cilvm_runtime::program::Code;
use cilvm_runtime::{Backend, Inlining, Program};

/// One function that is to be translated.
pub struct Job<'a> {
    program: &'a Program,
    set: &'static InstructionSet,
    body: &'a Body,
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

    /// Starts its code.
    pub fn encoder(self, plan: Plan) -> Encoder<'a> {
        Encoder::new(self.program, self.set, self.body, plan)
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

// SAFETY: the code comes from an encoder for this program and this set, which has checked all that handlers trust.
unsafe impl Backend for Interpreter {
    fn translate(&self, program: &Program, body: &Body) -> Result<Code, NewException> {
        (self.translate)(Job { program, set: self.instructions, body })?.finish()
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
