//! From text to an image that .NET runs, and back.

use crate::front::{Options, Text, bad_image};
use crate::{Diagnostic, Engine, Input, Inputs, Refusal};

/// What an image is marked as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssemblyKind {
    /// A `.dll`.
    Library,
    /// An `.exe`, which needs an entry point.
    Executable,
}

/// How [`Inputs::assemble`] works. By default it checks the text, and the entry point decides the kind.
#[derive(Clone, Debug, Default)]
pub struct AssemblyOptions {
    /// The name of the file that the image is for. It names the assembly if the text does not.
    pub file_name: Option<String>,
    /// `None` makes a library if there is no entry point.
    pub kind: Option<AssemblyKind>,
    /// Checks no types, and writes whatever ilasm would.
    pub skips_checks: bool,
}

/// What text has become.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Assembled {
    /// The content of the `.dll` or `.exe`.
    pub image: Vec<u8>,
    /// Which of the two it is.
    pub kind: AssemblyKind,
    /// Whether a method is marked `.entrypoint`.
    pub has_entry_point: bool,
    /// What the class library lacks is among them, since the image may be meant for .NET.
    pub warnings: Vec<Diagnostic>,
}

/// An assembly as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disassembled {
    /// ILAsm that assembles back to the same program.
    pub text: String,
    /// The assembler's, if the input was text.
    pub warnings: Vec<Diagnostic>,
}

impl Inputs {
    /// Assembles the main assembly's text.
    pub fn assemble(self, engine: &Engine, wanted: &AssemblyOptions) -> Result<Assembled, Refusal> {
        let name = self.main[0].name.clone();
        let options = Options {
            output_name: wanted.file_name.as_deref(),
            library: wanted.kind.map(|kind| kind == AssemblyKind::Library),
            verify: true,
            allow_library_gaps: true,
            ..Options::default()
        };
        let (bytes, warnings) = if wanted.skips_checks {
            self.image_unchecked(options)?
        } else {
            let loaded = self.load(engine, options)?;
            if wanted.kind == Some(AssemblyKind::Executable) {
                loaded.require_entry_point()?;
            }
            (loaded.image(cilvm_loader::ModuleId::MAIN).to_vec(), loaded.warnings)
        };
        let image = Input::new(name, bytes).into_image()?;
        Ok(Assembled {
            kind: if image.is_library() { AssemblyKind::Library } else { AssemblyKind::Executable },
            has_entry_point: image.entry_point().is_some(),
            image: image.bytes().to_vec(),
            warnings,
        })
    }

    /// Prints the main assembly. Text is assembled first, without checks, and so comes back in a standard form.
    pub fn disassemble(self) -> Result<Disassembled, Refusal> {
        let name = self.main[0].name.clone();
        let (bytes, warnings) = self.image_unchecked(Options::default())?;
        let image = Input::new(&name, bytes).into_image()?;
        let text = cilvm_asm::disassemble(&image).map_err(|error| bad_image(&error, &name))?;
        Ok(Disassembled { text, warnings })
    }

    fn image_unchecked(mut self, options: Options) -> Result<(Vec<u8>, Vec<Diagnostic>), Refusal> {
        let mut warnings = Vec::new();
        if self.main.len() == 1 && self.main[0].is_image() {
            return Ok((self.main.remove(0).bytes.into_owned(), warnings));
        }
        let options = Options { lenient: true, defines: &self.defines, includes: self.includes.as_deref(), ..options };
        let text = Text::assemble(self.main, &options, &mut warnings)?;
        Ok((text.into_image(), warnings))
    }
}
