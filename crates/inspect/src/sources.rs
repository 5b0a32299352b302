//! Where the modules of a program were written.

use cilvm_loader::{Definition, ModuleId};
use std::fmt;

/// A place in source text. It displays as `FILE:LINE:COLUMN`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The name of the input.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

#[cfg(feature = "asm")]
impl From<&cilvm_asm::Location<'_>> for Location {
    fn from(found: &cilvm_asm::Location) -> Location {
        Location { file: found.file.name.clone(), line: found.line, column: found.column }
    }
}

/// Where each part of a module stands in its ILAsm text.
#[cfg(feature = "asm")]
pub type TextMap = cilvm_asm::SourceMap;

/// Without the assembler no module has text.
#[cfg(not(feature = "asm"))]
pub type TextMap = std::convert::Infallible;

/// Where one module came from.
pub struct ModuleSource {
    /// The name of its input.
    pub file: String,
    /// `None` for an image.
    pub text: Option<TextMap>,
}

/// The sources of the modules that a program was given.
#[derive(Default)]
pub struct SourceMaps {
    modules: Vec<ModuleSource>,
}

impl SourceMaps {
    /// The main module comes first, and then the references, as the loader has them.
    pub fn new(modules: Vec<ModuleSource>) -> SourceMaps {
        SourceMaps { modules }
    }

    /// `None` for the library, and for an assembly that the loader found by itself.
    pub fn module(&self, module: ModuleId) -> Option<&ModuleSource> {
        self.modules.get(module.index().checked_sub(1)?)
    }
}

#[cfg(feature = "asm")]
impl SourceMaps {
    /// Where the instruction at an IL offset of a method was written.
    pub fn location(&self, method: Definition, offset: u32) -> Option<Location> {
        self.locate(method, offset).as_ref().map(Location::from)
    }

    /// The text of the line that holds that instruction.
    pub fn line(&self, method: Definition, offset: u32) -> Option<&str> {
        self.locate(method, offset).map(|found| found.file.line(found.line))
    }

    /// The name that the source gives to a local. An image keeps none.
    pub fn local_name(&self, method: Definition, index: usize) -> Option<&str> {
        self.module(method.module)?.text.as_ref()?.method(method.row)?.locals.get(index)?.name.as_deref()
    }

    fn locate(&self, method: Definition, offset: u32) -> Option<cilvm_asm::Location<'_>> {
        let text = self.module(method.module)?.text.as_ref()?;
        Some(text.sources.locate(text.method(method.row)?.instruction(offset)?.span))
    }
}

#[cfg(not(feature = "asm"))]
impl SourceMaps {
    /// Only text has locations.
    pub fn location(&self, _method: Definition, _offset: u32) -> Option<Location> {
        None
    }

    /// Only text names its locals.
    pub fn local_name(&self, _method: Definition, _index: usize) -> Option<&str> {
        None
    }
}
