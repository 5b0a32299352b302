//! The front end: from text or images to a loader, or to diagnostics that say why not.
//!
//! Text is assembled and then checked whole. An image is only opened, unless a check is asked for; its methods are
//! verified one by one when they are first called.

mod check;
mod diagnostic;
mod entry;
mod render;
#[cfg(feature = "asm")]
mod suggest;
#[cfg_attr(not(feature = "asm"), path = "no_text.rs")]
mod text;

pub use diagnostic::{Diagnostic, Label, Location, Refusal, Severity};

use cilvm_loader::{AssemblySource, Definition, Loader, ModuleId};
use cilvm_metadata::{Image, Table, TypeDefRow};
use std::borrow::Cow;
use std::sync::Arc;
use text::Text;

const MIXED_INPUTS: &str = "mixed-inputs";

/// Every code that a diagnostic can have, besides the assembler's.
pub fn codes() -> impl Iterator<Item = &'static str> {
    cilvm_verify::Code::ALL.iter().map(|code| code.as_str()).chain([entry::NO_ENTRY_POINT, MIXED_INPUTS])
}

/// A file's name and content: ILAsm text, or an image.
#[derive(Clone, Debug)]
pub struct Input {
    /// What diagnostics and backtraces call it.
    pub name: String,
    /// The content.
    pub bytes: Cow<'static, [u8]>,
}

impl Input {
    /// Takes the bytes, or borrows static ones.
    pub fn new(name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) -> Input {
        Input { name: name.into(), bytes: bytes.into() }
    }

    /// Goes by the content, never by the name.
    pub fn is_image(&self) -> bool {
        self.bytes.starts_with(b"MZ")
    }

    #[doc(hidden)]
    pub fn into_image(self) -> Result<Image, Refusal> {
        Image::parse(self.bytes).map_err(|error| bad_image(&error, &self.name))
    }
}

fn bad_image(error: &dyn std::error::Error, file: &str) -> Refusal {
    Diagnostic::error(cilvm_verify::Code::BadImage.as_str(), error.to_string(), file).into()
}

/// Finds the file that an `#include` names. It gets that name, and the name of the input that asks.
pub type IncludeResolver<'a> = dyn Fn(&str, &str) -> std::io::Result<Input> + 'a;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Treats text as an image is treated: whatever .NET would run is accepted.
    pub lenient: bool,
    /// Checks the main input whole even if it is an image or `lenient` is set, and checks no reference.
    pub verify: bool,
    /// Like `verify`, and also refuses what ECMA-335 calls unverifiable.
    pub strict: bool,
    /// Only warns of what the class library lacks, unless it looks like a slip: the image may be meant for .NET.
    pub allow_library_gaps: bool,
    /// Names for `#ifdef`: `NAME` or `NAME=text`.
    pub defines: &'a [String],
    /// Without one, text cannot reach any file.
    pub includes: Option<&'a IncludeResolver<'a>>,
    /// Asked for each assembly that is referred to and not given.
    pub assemblies: Option<&'a Arc<dyn AssemblySource>>,
    /// The file name of the image that text becomes. It names the assembly if the text does not.
    pub output_name: Option<&'a str>,
    /// Whether to mark that image as a library. By default it is one if it has no entry point.
    pub library: Option<bool>,
}

/// Where a module came from.
struct Origin {
    file: String,
    text: Option<Text>,
}

/// Where the modules of a program were written, for backtraces and traces.
#[derive(Default)]
pub struct SourceMaps {
    /// For each module but the library.
    origins: Vec<Origin>,
    /// The main input is a class library of its own, which defines `System.Object`, and takes the place of ours.
    main_is_library: bool,
}

impl SourceMaps {
    fn origin(&self, module: ModuleId) -> Option<&Origin> {
        self.origins.get(module.index().checked_sub(1).or(self.main_is_library.then_some(0))?)
    }

    fn text(&self, module: ModuleId) -> Option<&Text> {
        self.origin(module)?.text.as_ref()
    }

    /// The name of the input that a module came from; the library has none.
    pub fn file(&self, module: ModuleId) -> Option<&str> {
        self.origin(module).map(|origin| origin.file.as_str())
    }

    /// Where the instruction at an IL offset of a method was written.
    pub fn location(&self, method: Definition, offset: u32) -> Option<Location> {
        self.text(method.module)?.instruction_location(method.row, offset)
    }

    /// The text of the line that holds that instruction.
    pub fn line(&self, method: Definition, offset: u32) -> Option<&str> {
        self.text(method.module)?.instruction_line(method.row, offset)
    }

    pub fn local_name(&self, method: Definition, index: u16) -> Option<&str> {
        self.text(method.module)?.local_name(method.row, index)
    }
}

/// A program that the front end has accepted.
pub struct Loaded {
    /// Its modules are the library, the main input, and then the references.
    pub loader: Loader,
    pub sources: SourceMaps,
    pub warnings: Vec<Diagnostic>,
}

impl Loaded {
    /// The main module as a file. Where checked text has no `.maxstack`, this has the computed depth.
    pub fn image(&self) -> &[u8] {
        self.sources.text(ModuleId::MAIN).map_or_else(|| self.loader.image(ModuleId::MAIN).bytes(), Text::image)
    }
}

/// Loads a program. `main` is one image, or any number of texts that make one assembly; each reference is an assembly.
pub fn load(main: Vec<Input>, references: Vec<Input>, options: &Options) -> Result<Loaded, Refusal> {
    let mut modules = Modules::default();
    modules.open(main, options)?;
    let options = &Options { output_name: None, library: None, ..*options };
    references.into_iter().try_for_each(|reference| modules.open(vec![reference], options))?;
    let Modules { images, mut sources, warnings } = modules;
    sources.main_is_library = options.verify && defines_object(&images[0]);
    let library = match sources.main_is_library {
        true => Input::new("", images[0].bytes().to_vec()),
        false => Input::new("the class library", cilvm_corelib::image()),
    };
    let library = library.into_image()?;
    let loader = Loader::with_source(library, images, options.assemblies.cloned())
        .map_err(|error| bad_image(&error, &sources.origins[0].file))?;
    let mut loaded = Loaded { loader, sources, warnings };
    loaded.check(options).map(|()| loaded)
}

fn defines_object(image: &Image) -> bool {
    let mut types = image.rows::<TypeDefRow>(image.row_numbers(Table::TypeDef)).flatten();
    types.any(|row| (row.namespace, row.name) == ("System", "Object") && row.extends.is_null())
}

/// Assembles text without checking any types, and returns the image with the warnings.
#[cfg(feature = "asm")]
pub fn assemble_unchecked(main: Vec<Input>, options: &Options) -> Result<(Vec<u8>, Vec<Diagnostic>), Refusal> {
    let mut warnings = Vec::new();
    let text = Text::assemble(main, &Options { lenient: true, ..*options }, &mut warnings)?;
    Ok((text.into_image(), warnings))
}

#[derive(Default)]
struct Modules {
    images: Vec<Image>,
    sources: SourceMaps,
    warnings: Vec<Diagnostic>,
}

impl Modules {
    fn open(&mut self, mut inputs: Vec<Input>, options: &Options) -> Result<(), Refusal> {
        let file = inputs.first().map(|input| input.name.clone()).unwrap_or_default();
        let (input, text) = match inputs.iter().position(Input::is_image) {
            Some(0) if inputs.len() == 1 => (inputs.remove(0), None),
            Some(position) => {
                let message = "an image cannot be joined with other files into one assembly";
                let diagnostic = Diagnostic::error(MIXED_INPUTS, message, &inputs[position].name);
                return Err(diagnostic.with_help("give it as a reference").into());
            }
            None => {
                let text = Text::assemble(inputs, options, &mut self.warnings)?;
                (Input::new(&file, text.image().to_vec()), Some(text))
            }
        };
        self.images.push(input.into_image()?);
        self.sources.origins.push(Origin { file, text });
        Ok(())
    }
}
