//! An assembler and disassembler for ILAsm, the text form of CIL.
//!
//! [`assemble`] parses every source into one tree (`syntax`), and turns it into an ECMA-335 image and a [`SourceMap`]
//! (`emit`). It checks what needs no types; simulating the stack is the verifier's job. [`disassemble`] goes
//! the other way.
//!
//! ```
//! use cilvm_asm::{Options, Source, assemble};
//!
//! let text = ".method static int32 main() { .entrypoint ldc.i4.7 ret }";
//! let assembled = assemble(&[Source::new("seven.il", text.as_bytes())], &Options::default())?;
//! assert!(assembled.image.starts_with(b"MZ"));
//! # Ok::<(), cilvm_asm::Rejected>(())
//! ```

#![forbid(unsafe_code)]

mod diagnostic;
mod disasm;
mod emit;
mod source;
mod source_map;
mod syntax;
mod words;

pub use diagnostic::{Code, Diagnostic, Label, Severity, closest};
pub use disasm::{Disassembler, disassemble};
pub use source::{Location, Source, SourceFile, Sources, Span};
pub use source_map::{ClauseSource, InstructionSource, LocalSource, MethodSource, SourceMap};

use diagnostic::Reporter;

/// The most text in one assembly, counting included files and expanded macros.
pub const MAX_SOURCE_BYTES: usize = 256 << 20;
/// The most bytes that `.data` declarations may hold in all.
pub const MAX_DATA_BYTES: usize = 256 << 20;
/// How deep blocks, parentheses, includes and macros may each nest.
pub const MAX_NESTING: usize = 256;
/// The longest name of a `.namespace`, which is copied into each class in it.
pub const MAX_NAMESPACE_BYTES: usize = 1024;
/// The most errors, and the most warnings, that one run reports.
pub const MAX_DIAGNOSTICS: usize = 100;

/// Finds the file that an `#include` or an embedded `.mresource` names. It gets that name, and the name of the source
/// that asks.
pub type Resolver<'a> = dyn Fn(&str, &str) -> std::io::Result<Source<'static>> + 'a;

#[derive(Clone, Default)]
pub struct Options<'a> {
    /// The output's file name. It names the module and the assembly where the text does not; the default is the first
    /// source's name.
    pub output_name: Option<&'a str>,
    /// Whether to mark the image as a library. By default it is one if it has no entry point.
    pub library: Option<bool>,
    /// Accepts, with warnings, the mistakes that Microsoft's ilasm accepts.
    pub lenient: bool,
    /// Names for `#ifdef`: `NAME`, or `NAME=text` to give replacement text.
    pub defines: &'a [String],
    /// Without one, the text cannot reach any file.
    pub resolver: Option<&'a Resolver<'a>>,
}

#[derive(Debug)]
pub struct Assembled {
    pub image: Vec<u8>,
    pub warnings: Vec<Diagnostic>,
    pub source_map: SourceMap,
}

impl Assembled {
    /// Sets the stack limit of a method that declares no `.maxstack`. Until then it is 8.
    pub fn set_max_stack(&mut self, method_row: u32, max_stack: u16) {
        if let Some(method) = self.source_map.method(method_row) {
            cilvm_metadata::set_max_stack(&mut self.image, method.rva, max_stack);
        }
    }
}

/// The text has errors.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.summary())]
pub struct Rejected {
    /// Errors and warnings, in the order of the text.
    pub diagnostics: Vec<Diagnostic>,
    pub sources: Sources,
}

impl Rejected {
    fn summary(&self) -> String {
        let lines = self.diagnostics.iter().map(|d| format!("{}: {d}", self.sources.locate(d.primary.span)));
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// Assembles sources, in order, into one image.
pub fn assemble(sources: &[Source], options: &Options) -> Result<Assembled, Rejected> {
    let size: usize = sources.iter().map(|source| source.bytes.len()).sum();
    let arena = bumpalo::Bump::with_capacity(size.min(1 << 16) * 4);
    let reporter = Reporter::new(options.lenient);
    let mut files = Sources::default();
    let long_blocks = syntax::LongBlocks::with_capacity(1);
    let items = syntax::parse(sources, options, &arena, &long_blocks, &mut files, &reporter);
    let output = items.map(|items| emit::emit(items, options, &arena, &files, &reporter));
    let failed = reporter.has_errors();
    let diagnostics = reporter.finish();
    match output {
        Some((image, mut source_map)) if !failed => {
            source_map.sources = files;
            Ok(Assembled { image, warnings: diagnostics, source_map })
        }
        _ => Err(Rejected { diagnostics, sources: files }),
    }
}

/// Asks the resolver for a file that the text names at `span`.
fn resolve(options: &Options, files: &Sources, name: &str, span: Span) -> Result<Source<'static>, Box<Diagnostic>> {
    let found = match options.resolver {
        Some(resolver) => resolver(name, &files.find(span).0.name).map_err(|error| error.to_string()),
        None => Err("reading other files is turned off".into()),
    };
    found.map_err(|reason| Code::FileUnavailable.at(span, format!("cannot read `{name}`: {reason}")).into())
}
