//! Takes the place of `text.rs` in a build without the assembler, where no text can exist.

use super::{Diagnostic, Input, Options, Refusal};
use cilvm_inspect::TextMap;
use cilvm_metadata::Token;
use cilvm_verify::{Code, Finding, Written};

pub(super) enum Text {}

impl Text {
    pub fn assemble(inputs: Vec<Input>, _: &Options, _: &mut Vec<Diagnostic>) -> Result<Text, Refusal> {
        let file = inputs.first().map_or("", |input| &input.name);
        let diagnostic = Diagnostic::error(Code::BadImage.as_str(), "the file is not a .NET assembly", file);
        Err(diagnostic.with_help("to read ILAsm text, build cilvm with its `asm` feature").into())
    }

    pub fn image(&self) -> &[u8] {
        match *self {}
    }

    pub fn written(&self, _: u32) -> Written<'_> {
        match *self {}
    }

    pub fn set_max_stacks(&mut self, _: &[(u32, u32)]) {}

    pub fn map(&self) -> &TextMap {
        match *self {}
    }

    pub fn into_map(self) -> TextMap {
        match self {}
    }
}

pub fn place_finding(map: &TextMap, _: Token, _: &Finding, _: &mut Diagnostic) {
    match *map {}
}
