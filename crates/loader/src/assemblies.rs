//! Opens assemblies by name, and follows a type's name to the row that defines it.
//!
//! There are three layers. The *library* is built in, and answers to the name of every framework assembly. The
//! *framework* is what an [`AssemblySource`] has under those names, and is opened only for a type that the library
//! lacks. The *application* is all the rest. A public type that both the library and the framework define has one
//! meaning throughout a program: the library's, unless [`crate::layers`] chose the framework's assembly whole.

use crate::module::MAX_NESTING;
use crate::names::qualify;
use crate::{Definition, LoadError, Loader, Module, ModuleId, Result, TypeId, memoize};
use cilvm_metadata::{AssemblyRefRow, Error, Image, Table, Token, TypeDefRow, TypeRefRow};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

/// The framework's own core. Ours always takes its place, so it is never opened.
const FRAMEWORK_CORE: &str = "System.Private.CoreLib";
/// A guest can ask for names without end, so only this many refusals are remembered.
const MAX_REMEMBERED_NAMES: usize = 4096;
const MAX_ASSEMBLY_NAME: usize = 1024;
const LIBRARY_LACKS_IT: &str = "cilvm's core library lacks it, and the framework cannot supply it.";

/// Where a loader gets the assemblies that it was not given.
pub trait AssemblySource: Send + Sync {
    /// The image of the assembly with this simple name. The name is the guest's, and its case does not count.
    ///
    /// A satellite is named `CULTURE/NAME.resources`. The error is a sentence that tells the user what to do.
    fn find(&self, name: &str) -> Result<Cow<'static, [u8]>, String>;
}

/// What has come of each name that was asked for.
pub(crate) struct Assemblies {
    source: Option<Arc<dyn AssemblySource>>,
    /// By name in lower case.
    answers: Mutex<FxHashMap<String, Result<ModuleId>>>,
}

impl Assemblies {
    /// Of `given` modules with one name, the first counts.
    pub fn new<'a>(
        source: Option<Arc<dyn AssemblySource>>,
        given: impl Iterator<Item = (ModuleId, &'a Module)>,
    ) -> Assemblies {
        let mut answers = FxHashMap::default();
        for (id, module) in given {
            answers.entry(module.name.to_ascii_lowercase()).or_insert(Ok(id));
        }
        Assemblies { source, answers: Mutex::new(answers) }
    }
}

/// Whether the library answers to this assembly name.
pub fn is_framework_assembly(name: &str) -> bool {
    let first_word = name.split('.').next().unwrap_or(name);
    ["mscorlib", "netstandard", "System", "WindowsBase"].iter().any(|word| first_word.eq_ignore_ascii_case(word))
        || ["Microsoft.CSharp", "Microsoft.VisualBasic", "Microsoft.Win32"].iter().any(|start| name.starts_with(start))
}

/// Where one module's answer about a type leads.
enum Lead<'a> {
    Defined(Definition),
    Forwarded(&'a str),
    Absent,
}

impl Loader {
    /// The module that an assembly's name stands for. That is the library for a part of the framework that it serves.
    pub fn find_assembly(&self, name: &str) -> Result<ModuleId> {
        match self.open_assembly(name) {
            Ok(module) if self.is_stood_in_for(module) => Ok(ModuleId::LIBRARY),
            Err(LoadError::MissingAssembly { .. }) if is_framework_assembly(name) => Ok(ModuleId::LIBRARY),
            other => other,
        }
    }

    /// The modules of the framework that were chosen to serve in the library's place, or where it has nothing.
    pub fn framework_modules(&self) -> impl Iterator<Item = ModuleId> + '_ {
        self.opened_modules().filter(|&module| self.layers.serves_whole(module))
    }

    /// The satellite that holds a module's resources for a culture, such as `fr` or `pt-BR`.
    pub fn find_satellite(&self, module: ModuleId, culture: &str) -> Result<ModuleId> {
        self.open_assembly(&format!("{culture}/{}.resources", self.module(module).name))
    }

    /// Whether a module of the framework only forwards, or has types that the library's take the place of.
    fn is_stood_in_for(&self, module: ModuleId) -> bool {
        let rows = self.image(module).row_numbers(Table::TypeDef);
        let is_shadowed =
            |row| !self.layers.serves_whole(module) && self.shadow_of(Definition { module, row }).is_some();
        self.module(module).is_framework && (rows.len() <= 1 || rows.into_iter().any(is_shadowed))
    }

    /// The module with this name, which the source is asked for once.
    pub(crate) fn open_assembly(&self, name: &str) -> Result<ModuleId> {
        if name.len() > MAX_ASSEMBLY_NAME {
            return Err(LoadError::TooLarge { what: "bytes in the name of an assembly", limit: MAX_ASSEMBLY_NAME });
        }
        let key = name.to_ascii_lowercase();
        // The lock is held while the source reads, so that racing threads get one module.
        let mut answers = self.assemblies.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = answers.get(&key) {
            return answer.clone();
        }
        let answer = self.read_assembly(name);
        if answer.is_ok() || answers.len() < MAX_REMEMBERED_NAMES {
            answers.insert(key, answer.clone());
        }
        answer
    }

    fn read_assembly(&self, name: &str) -> Result<ModuleId> {
        let found = match &self.assemblies.source {
            _ if name.eq_ignore_ascii_case(FRAMEWORK_CORE) => Err(LIBRARY_LACKS_IT.to_owned()),
            Some(source) => source.find(name),
            None => Err("It was not given as a reference.".to_owned()),
        };
        let bytes = found.map_err(|advice| LoadError::MissingAssembly { name: name.to_owned(), advice })?;
        let mut module = Module::new(Image::parse(bytes)?)?;
        module.is_framework = is_framework_assembly(name);
        module.found_as = Some(name.to_owned());
        Ok(self.add_shared_module(module))
    }

    /// The row that a `TypeDef` or `TypeRef` token stands for.
    pub fn type_definition(&self, module: ModuleId, token: Token) -> Result<Definition> {
        self.follow_type_token(module, token, 0)
    }

    fn follow_type_token(&self, module: ModuleId, token: Token, depth: u32) -> Result<Definition> {
        let image = self.image(module);
        if token.table == Table::TypeDef && image.row_numbers(Table::TypeDef).contains(&token.row) {
            let own = Definition { module, row: token.row };
            return Ok(self.shadow_of(own).unwrap_or(own));
        }
        let cell = self.module(module).type_refs.get(token.row as usize).filter(|_| token.table == Table::TypeRef);
        let cell = cell.filter(|_| depth < MAX_NESTING).ok_or(Error::BadToken(token))?;
        memoize(cell, || {
            let TypeRefRow { scope, name, namespace } = image.get(token)?;
            match scope.non_null().map(|scope| scope.table) {
                Some(Table::TypeRef) => {
                    let outer = self.follow_type_token(module, scope, depth + 1)?;
                    self.nested_definition(outer, namespace, name).ok_or_else(|| {
                        self.missing_type(outer.module, format!("{}+{name}", self.definition_name(outer, '+')))
                    })
                }
                Some(Table::AssemblyRef) => self.follow_reference(module, scope, namespace, name),
                _ => self.find_definition(module, namespace, name),
            }
        })
        .copied()
    }

    fn follow_reference(&self, module: ModuleId, reference: Token, namespace: &str, name: &str) -> Result<Definition> {
        let assembly = self.image(module).get::<AssemblyRefRow>(reference)?.name;
        match self.module(module).bindings[reference.row as usize].get() {
            None => self.find_in_assembly(assembly, namespace, name),
            Some(&target) if self.is_filled(target) => self.find_definition(target, namespace, name),
            Some(_) => Err(LoadError::MissingType {
                name: qualify(namespace, name),
                assembly: assembly.to_owned(),
                in_library: false,
                advice: Some("Its builder has not created it yet.".to_owned()),
            }),
        }
    }

    pub(crate) fn nested_definition(&self, outer: Definition, namespace: &str, name: &str) -> Option<Definition> {
        let row = self.module(outer.module).find_type(Some(outer.row), namespace, name)?;
        Some(Definition { row, ..outer })
    }

    /// Finds a top-level type that a module defines or forwards.
    pub fn find_definition(&self, module: ModuleId, namespace: &str, name: &str) -> Result<Definition> {
        match self.lead_in(module, namespace, name)? {
            Lead::Defined(own) => Ok(self.shadow_of(own).unwrap_or(own)),
            Lead::Forwarded(assembly) => self.find_in_assembly(assembly, namespace, name),
            Lead::Absent => Err(self.missing_type(module, qualify(namespace, name))),
        }
    }

    /// Finds a top-level type as a reference to an assembly does: through forwarders, and in the layer that serves it.
    pub fn find_in_assembly(&self, assembly: &str, namespace: &str, name: &str) -> Result<Definition> {
        let mut assembly = assembly;
        for _ in 0..MAX_NESTING {
            if is_framework_assembly(assembly) && !self.is_application_assembly(assembly) {
                return self.find_in_framework(assembly, namespace, name);
            }
            let module = self.open_assembly(assembly)?;
            match self.lead_in(module, namespace, name)? {
                Lead::Defined(definition) => return Ok(definition),
                Lead::Forwarded(next) => assembly = next,
                Lead::Absent => return Err(self.missing_type(module, qualify(namespace, name))),
            }
        }
        Err(circular_forwarders())
    }

    fn is_application_assembly(&self, name: &str) -> bool {
        self.modules().skip(1).any(|module| self.module(module).name.eq_ignore_ascii_case(name))
    }

    fn find_in_framework(&self, assembly: &str, namespace: &str, name: &str) -> Result<Definition> {
        let row = self.module(ModuleId::LIBRARY).find_type(None, namespace, name);
        let ours = row.map(|row| Definition { module: ModuleId::LIBRARY, row });
        if let Some(ours) = ours.filter(|&ours| self.is_exported(ours) && !self.layers.is_displaced(ours)) {
            return Ok(ours);
        }
        match self.find_home(assembly, namespace, name) {
            Ok(theirs) => Ok(self.shadow_of(theirs).unwrap_or(theirs)),
            Err(error) => ours.ok_or(error),
        }
    }

    /// Where the framework defines a type, whether or not the library has it too.
    pub(crate) fn find_home(&self, assembly: &str, namespace: &str, name: &str) -> Result<Definition> {
        let gap = |advice| LoadError::MissingType {
            name: qualify(namespace, name),
            assembly: assembly.to_owned(),
            in_library: true,
            advice,
        };
        let mut next = assembly;
        for _ in 0..MAX_NESTING {
            let module = match self.open_assembly(next) {
                Err(LoadError::MissingAssembly { advice, .. }) => return Err(gap(Some(advice))),
                other => other?,
            };
            match self.lead_in(module, namespace, name)? {
                Lead::Defined(definition) => return Ok(definition),
                Lead::Forwarded(assembly) => next = assembly,
                Lead::Absent => return Err(gap(None)),
            }
        }
        Err(circular_forwarders())
    }

    fn lead_in(&self, id: ModuleId, namespace: &str, name: &str) -> Result<Lead<'_>> {
        let module = self.module(id);
        if let Some(row) = module.find_type(None, namespace, name) {
            return Ok(Lead::Defined(Definition { module: id, row }));
        }
        Ok(match module.find_forwarder(namespace, name) {
            Some(assembly) => Lead::Forwarded(module.image.get::<AssemblyRefRow>(assembly)?.name),
            None => Lead::Absent,
        })
    }

    /// The library's type that takes the place of one of the framework's, even in the code of its own assembly.
    #[inline]
    pub(crate) fn shadow_of(&self, definition: Definition) -> Option<Definition> {
        let is_shadowed = self.module(definition.module).is_framework && !self.layers.serves(definition);
        if is_shadowed { self.library_twin(definition) } else { None }
    }

    /// The library's type with the same name, if other assemblies can see both.
    pub(crate) fn library_twin(&self, definition: Definition) -> Option<Definition> {
        let image = self.image(definition.module);
        let outwards = std::iter::successors(Some(definition.row), |&row| image.enclosing_class(row));
        let rows: smallvec::SmallVec<[u32; 4]> = outwards.take(MAX_NESTING as usize).collect();
        let mut twin: Option<Definition> = None;
        for &row in rows.iter().rev() {
            let TypeDefRow { namespace, name, .. } = image.row(row).ok()?;
            let found = self.module(ModuleId::LIBRARY).find_type(twin.map(|outer| outer.row), namespace, name)?;
            let found = Definition { module: ModuleId::LIBRARY, row: found };
            if !self.is_exported(found) || !self.is_exported(Definition { row, ..definition }) {
                return None;
            }
            twin = Some(found);
        }
        twin
    }

    pub(crate) fn is_exported(&self, definition: Definition) -> bool {
        self.module(definition.module).is_exported(definition.row)
    }

    /// What to tell of a member that a type lacks, if the type is the library's.
    pub(crate) fn advice_on_member_of(&self, owner: TypeId) -> Option<Box<str>> {
        self.ty(owner).is_in_library().then(|| match &self.layers.advice_on_framework {
            Some(advice) => format!("cilvm's core library lacks it. {advice}").into(),
            None => LIBRARY_LACKS_IT.into(),
        })
    }

    fn missing_type(&self, module: ModuleId, name: String) -> LoadError {
        let in_library = module == ModuleId::LIBRARY;
        let advice = in_library.then(|| LIBRARY_LACKS_IT.to_owned());
        LoadError::MissingType { name, assembly: self.module(module).name.clone(), in_library, advice }
    }
}

fn circular_forwarders() -> LoadError {
    LoadError::malformed("type forwarders form a circle")
}
