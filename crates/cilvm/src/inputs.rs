//! What a program is made of, and where the rest of it is to be found.

use crate::front::{self, IncludeResolver, Loaded, Options};
use crate::search::{Application, Folder, Search};
use crate::{Diagnostic, Engine, Input, Refusal};
use cilvm_loader::AssemblySource;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The files of a program, for [`Module::load`](crate::Module::load). No other file is opened unless it says so.
///
/// An assembly that the program refers to is looked for among the references, then asked of the functions given to
/// [`Inputs::assemblies`], then looked for in the application's and the other folders, and last in the engine's
/// [`Framework`](crate::Framework). One that is found nowhere fails only the code that uses it.
///
/// ```
/// # use cilvm::*;
/// let library = Input::new("rules.il", &b"
///     .assembly Rules {}
///     .class public Dice { .method public static int32 Sides() { ldc.i4.6 ret } }"[..]);
/// let image = Inputs::new(library).assemble(&Engine::new(), &AssemblyOptions::default())?.image;
///
/// let game = Input::new("game.il", &b".method static int32 Roll() { call int32 [Rules]Dice::Sides() ret }"[..]);
/// let inputs = Inputs::new(game).assemblies(move |name| (name == "Rules").then(|| image.clone()));
/// let module = Module::load(&Engine::new(), inputs)?;
/// assert_eq!(Linker::new().instantiate(&module, ())?.call::<i32>("Roll", ())?, 6);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Inputs {
    pub(crate) main: Vec<Input>,
    references: Vec<Input>,
    pub(crate) search: Search,
    pub(crate) includes: Option<Arc<IncludeResolver>>,
    pub(crate) defines: Vec<String>,
    lenient: bool,
}

/// What [`Inputs::verify`] refuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strictness {
    /// What cannot run, and in text the likely slips too, unless [`Inputs::lenient`] is set.
    #[default]
    Valid,
    /// Also what ECMA-335 calls unverifiable.
    Verifiable,
}

impl Inputs {
    /// Starts from the main assembly: an image, or ILAsm text.
    pub fn new(main: Input) -> Inputs {
        Inputs {
            main: vec![main],
            references: Vec::new(),
            search: Search::default(),
            includes: None,
            defines: Vec::new(),
            lenient: false,
        }
    }

    /// Adds more text to the main assembly, which must be text too.
    pub fn text(mut self, text: Input) -> Inputs {
        self.main.push(text);
        self
    }

    /// Adds an assembly that the program refers to, as an image or as text.
    pub fn reference(mut self, assembly: Input) -> Inputs {
        self.references.push(assembly);
        self
    }

    /// Supplies images from memory, by an assembly's simple name. A satellite's is `CULTURE/NAME.resources`.
    ///
    /// It is asked once for a name, perhaps while the program runs. The guest can choose the name, and its case, which
    /// should make no difference.
    pub fn assemblies(mut self, find: impl Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static) -> Inputs {
        self.search.resolvers.push(Arc::new(find));
        self
    }

    /// Lets the program load assemblies as `dotnet` would for a main file at this path: those beside it, or beside what
    /// it links to, and those that its `deps.json` lists for this system. It also gets the settings in its
    /// `runtimeconfig.json`.
    pub fn application(mut self, main_file: impl AsRef<Path>) -> Inputs {
        self.search.application = Some(Arc::new(Application::new(absolute(main_file.as_ref()))));
        self
    }

    /// Lets the program load any assembly in a folder, as `NAME.dll` or `NAME.exe`, and satellites in its subfolders.
    pub fn folder(mut self, folder: impl AsRef<Path>) -> Inputs {
        self.search.folders.push(Folder::new(absolute(folder.as_ref())));
        self
    }

    /// Lets text use `#include`. The function gets the name that is written, and the name of the input that has it.
    pub fn includes(mut self, find: impl Fn(&str, &str) -> std::io::Result<Input> + Send + Sync + 'static) -> Inputs {
        self.includes = Some(Arc::new(find));
        self
    }

    /// Defines a name for `#ifdef`: `NAME` or `NAME=text`.
    pub fn define(mut self, definition: impl Into<String>) -> Inputs {
        self.defines.push(definition.into());
        self
    }

    /// Accepts in text whatever .NET would run, and checks its methods only when they are first called, as for an
    /// image.
    pub fn lenient(self, lenient: bool) -> Inputs {
        Inputs { lenient, ..self }
    }

    /// Checks the whole of the main assembly without running it, and gives the warnings.
    pub fn verify(self, engine: &Engine, strictness: Strictness) -> Result<Vec<Diagnostic>, Refusal> {
        let options = Options { verify: true, strict: strictness == Strictness::Verifiable, ..Options::default() };
        Ok(self.load(engine, options)?.warnings)
    }

    pub(crate) fn search(&self, engine: &Engine) -> Search {
        Search { framework: engine.framework.clone(), ..self.search.clone() }
    }

    /// These inputs fill in the rest of `options`.
    pub(crate) fn load(self, engine: &Engine, options: Options) -> Result<Loaded, Refusal> {
        let search: Arc<dyn AssemblySource> = Arc::new(self.search(engine));
        let options = Options {
            lenient: self.lenient,
            defines: &self.defines,
            includes: self.includes.as_deref(),
            assemblies: Some(&search),
            ..options
        };
        front::load(self.main, self.references, &options)
    }
}

/// Assemblies are read as they are needed, by when the host may have another working directory.
fn absolute(path: &Path) -> PathBuf {
    let or_current = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    std::path::absolute(or_current).unwrap_or_else(|_| path.to_owned())
}

impl std::fmt::Debug for Inputs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.main.iter().chain(&self.references).map(|input| &input.name)).finish()
    }
}
