//! A loaded program, and what it asks of the host.

use crate::convert::{Arguments, CallLayout, FromGuest, GuestType};
use crate::search::Application;
use crate::{Diagnostic, Engine, Func, Input, Inputs, Result, TypedFunc, lookup};
use cilvm_inspect::SourceMaps;
use cilvm_loader::{Definition, Loader};
use cilvm_metadata::{ModuleRefRow, Primitive, Table, Token};
use cilvm_runtime::Program;
use std::path::Path;
use std::sync::Arc;

/// A program's types and code. Load it once and instantiate it many times, on any threads; clones share everything.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), ".method static int32 Answer() { ldc.i4 42 ret }")?;
/// let answer = module.typed_func::<(), i32>("Answer")?;
/// let worker = std::thread::spawn(move || answer.call(&mut Linker::new().instantiate(&module, ())?, ()));
/// assert_eq!(worker.join().unwrap()?, 42);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Module {
    pub(crate) program: Arc<Program>,
    pub(crate) details: Arc<Details>,
}

pub(crate) struct Details {
    pub sources: Arc<SourceMaps>,
    pub application: Option<Arc<Application>>,
    pub imports: Vec<Import>,
    pub void: GuestType,
    #[cfg(feature = "asm")]
    pub traced: Option<crate::tracing::TracedMethods>,
    #[cfg(feature = "jit")]
    pub compiler: Option<Arc<cilvm_jit::Jit>>,
    warnings: Vec<Diagnostic>,
}

/// A method that the host must supply: `[DllImport] static extern` in C#, `pinvokeimpl` in IL.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// The first argument of `DllImport`.
    pub library: String,
    /// The method's name, or its `EntryPoint`.
    pub name: String,
    /// As in ILAsm, such as `int32(string, float64[])`.
    pub signature: String,
    /// `None` if a type in it cannot be loaded.
    pub(crate) layout: Option<CallLayout>,
}

impl Module {
    /// Loads an image (`.dll` or `.exe`) or ILAsm text, told apart by content.
    ///
    /// Text is checked whole, and cannot `#include`. The methods of an image are checked when they are first called.
    pub fn new(engine: &Engine, bytes: impl AsRef<[u8]>) -> Result<Module> {
        Module::with_references(engine, Input::new("module", bytes.as_ref().to_vec()), [])
    }

    /// Loads a file, whose name then appears in diagnostics and backtraces. It opens no other file.
    pub fn from_file(engine: &Engine, path: impl AsRef<Path>) -> Result<Module> {
        let with_name =
            |error: std::io::Error| std::io::Error::new(error.kind(), format!("{}: {error}", path.as_ref().display()));
        Module::with_references(engine, Input::read(&path).map_err(with_name)?, [])
    }

    /// Loads a program with the assemblies that it refers to. The class library is built in.
    pub fn with_references(
        engine: &Engine,
        main: Input,
        references: impl IntoIterator<Item = Input>,
    ) -> Result<Module> {
        Module::load(engine, references.into_iter().fold(Inputs::new(main), Inputs::reference))
    }

    /// Loads a program as [`Inputs`] describe it, which can also say where to find its assemblies and includes.
    pub fn load(engine: &Engine, inputs: Inputs) -> Result<Module> {
        let application = inputs.search.application.clone();
        let (loader, sources, warnings) = inputs.load(engine, Default::default())?.into_parts();
        let sources = Arc::new(sources);
        let maps = Arc::clone(&sources);
        let mut options = engine.options();
        options.locate_source = Some(Box::new(move |method, offset| {
            maps.location(method, offset).map(|at| format!("{}:{}", at.file, at.line))
        }));
        #[cfg(feature = "jit")]
        let compiler = engine.add_compiler(&mut options);
        let program = Arc::new(Program::new(loader, cilvm_corelib::natives(), options));
        let loader = program.loader();
        let imports = program.linkage().imports().iter().map(|&method| Import::of(loader, method)).collect();
        let void = GuestType::of(loader, loader.primitive(Primitive::Void)?)?;
        let details = Details {
            sources,
            application,
            imports,
            void,
            #[cfg(feature = "asm")]
            traced: engine.traced.clone(),
            #[cfg(feature = "jit")]
            compiler,
            warnings,
        };
        Ok(Module { program, details: Arc::new(details) })
    }

    /// What the assembler and the verifier warned of.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.details.warnings
    }

    /// The `configProperties` of the [application](Inputs::application)'s `runtimeconfig.json`, by name and value. The
    /// guest reads them through `AppContext`.
    pub fn settings(&self) -> std::io::Result<&[(String, String)]> {
        self.details.application.as_deref().map_or(Ok(&[]), Application::settings)
    }

    /// The functions that a [`Linker`](crate::Linker) must define.
    pub fn imports(&self) -> &[Import] {
        &self.details.imports
    }

    /// Finds a method, to call in any instance of this module, and checks its signature against `P` and `R`.
    ///
    /// The name is `Namespace.Type::Method`, with `/` before a nested type; a global method has its name alone. Of
    /// several overloads, the first that fits is chosen. An instance method takes its object as the first argument.
    pub fn typed_func<P: Arguments, R: FromGuest>(&self, name: &str) -> Result<TypedFunc<P, R>> {
        TypedFunc::choose(name, self.overloads(name)?)
    }

    /// Finds a method, to call with [`Value`](crate::Value)s. An overloaded one is named with its parameter types, as
    /// in `Calculator::Add(int32, int32)`.
    pub fn func(&self, name: &str) -> Result<Func> {
        Func::only(name, self.overloads(name)?)
    }

    fn overloads(&self, name: &str) -> Result<Vec<Func>> {
        let (owner, member) = lookup::owner_and_member(self.program.loader(), name)?;
        Func::overloads(&self.program, owner, member, None)
    }
}

impl std::fmt::Debug for Module {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Module").field("imports", &self.imports()).finish_non_exhaustive()
    }
}

impl Import {
    fn of(loader: &Loader, definition: Definition) -> Import {
        let image = loader.image(definition.module);
        let row = image.impl_map(Token::new(Table::MethodDef, definition.row)).ok().flatten();
        let library = row.as_ref().and_then(|row| image.row::<ModuleRefRow>(row.import_scope).ok());
        let method = loader.defined_method(definition);
        let own_name = method.as_ref().map(|&method| loader.simple_method_name(method)).unwrap_or_default();
        let name = row.map(|row| row.import_name).filter(|name| !name.is_empty()).unwrap_or(own_name);
        let layout = method.map_err(Into::into).and_then(|method| CallLayout::of(loader, method));
        Import {
            library: library.map(|row| row.name).unwrap_or_default().to_owned(),
            name: name.to_owned(),
            signature: layout.as_ref().map_or_else(ToString::to_string, |layout| layout.text(loader)),
            layout: layout.ok(),
        }
    }
}
