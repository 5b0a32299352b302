//! The front end: from text or images to a loader, or to diagnostics that say why not.
//!
//! Text is assembled and then checked whole. An image is only opened, unless a check is asked for; its methods are
//! verified one by one when they are first called.

mod check;
mod diagnostic;
mod entry;
mod input;
mod render;
#[cfg(feature = "asm")]
mod suggest;
#[cfg_attr(not(feature = "asm"), path = "no_text.rs")]
mod text;

pub use diagnostic::{Diagnostic, Label, Refusal, Severity};
pub use entry::choose_entry_point;
pub use input::Input;
#[cfg(feature = "asm")]
pub use text::Text;

use cilvm_inspect::{ModuleSource, SourceMaps};
use cilvm_loader::{AssemblySource, Loader, ModuleId};
use cilvm_metadata::{Image, Table, TypeDefRow};
use std::sync::Arc;
#[cfg(not(feature = "asm"))]
use text::Text;

const MIXED_INPUTS: &str = "mixed-inputs";

impl Diagnostic {
    /// Every [`Diagnostic::code`] that checking a program can give. The assembler has more, for faults of its text.
    pub fn check_codes() -> impl Iterator<Item = &'static str> {
        cilvm_verify::Code::ALL.iter().map(|code| code.as_str()).chain([entry::NO_ENTRY_POINT, MIXED_INPUTS])
    }
}

pub fn bad_image(error: &dyn std::error::Error, file: &str) -> Refusal {
    Diagnostic::error(cilvm_verify::Code::BadImage.as_str(), error.to_string(), file).into()
}

/// Finds the file that an `#include` names. It gets that name, and the name of the input that asks.
pub type IncludeResolver = dyn Fn(&str, &str) -> std::io::Result<Input> + Send + Sync;

#[derive(Clone, Copy, Default)]
#[cfg_attr(not(feature = "asm"), expect(dead_code, reason = "some are only for text"))]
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
    pub includes: Option<&'a IncludeResolver>,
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

/// A program that the front end has accepted.
pub struct Loaded {
    /// Its modules are the library, the main input, and then the references.
    pub loader: Loader,
    pub warnings: Vec<Diagnostic>,
    /// For the main input and each reference.
    origins: Vec<Origin>,
    /// The main input is a class library of its own, which defines `System.Object`, and takes the place of ours.
    main_is_library: bool,
}

impl Loaded {
    /// A module as a file. Where checked text has no `.maxstack`, this has the computed depth.
    pub fn image(&self, module: ModuleId) -> &[u8] {
        let text = module.index().checked_sub(1).and_then(|position| self.origins.get(position)?.text.as_ref());
        text.map_or_else(|| self.loader.image(module).bytes(), Text::image)
    }

    /// Keeps what a running program needs.
    pub fn into_parts(self) -> (Loader, SourceMaps, Vec<Diagnostic>) {
        let source = |Origin { file, text }| ModuleSource { file, text: text.map(Text::into_map) };
        (self.loader, SourceMaps::new(self.origins.into_iter().map(source).collect()), self.warnings)
    }
}

/// Loads a program. `main` is one image, or any number of texts that make one assembly; each reference is an assembly.
pub fn load(main: Vec<Input>, references: Vec<Input>, options: &Options) -> Result<Loaded, Refusal> {
    let mut modules = Modules::default();
    modules.open(main, options)?;
    let options = &Options { output_name: None, library: None, ..*options };
    references.into_iter().try_for_each(|reference| modules.open(vec![reference], options))?;
    let Modules { images, origins, warnings } = modules;
    let main_is_library = options.verify && defines_object(&images[0]);
    let library = match main_is_library {
        true => Input::new("", images[0].bytes().to_vec()),
        false => Input::new("the class library", cilvm_corelib::image()),
    };
    let library = library.into_image()?;
    let loader = Loader::with_source(library, images, options.assemblies.cloned())
        .map_err(|error| bad_image(&error, &origins[0].file))?;
    let mut loaded = Loaded { loader, warnings, origins, main_is_library };
    loaded.check(options).map(|()| loaded)
}

fn defines_object(image: &Image) -> bool {
    let mut types = image.rows::<TypeDefRow>(image.row_numbers(Table::TypeDef)).flatten();
    types.any(|row| (row.namespace, row.name) == ("System", "Object") && row.extends.is_null())
}

#[derive(Default)]
struct Modules {
    images: Vec<Image>,
    origins: Vec<Origin>,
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
        self.origins.push(Origin { file, text });
        Ok(())
    }
}
