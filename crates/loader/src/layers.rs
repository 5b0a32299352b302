//! Chooses, before a program starts, whether the library or the framework serves each assembly that both have.
//!
//! The library serves an assembly if it has every type and member of it that the program and its libraries name.
//! Otherwise the framework's serves, whole, since its types use each other's internals; what that one names then counts
//! too. An assembly also goes over when a type in its signatures or supertypes does, or the two would not fit.
//!
//! The survey reads rows and compares names. It loads no type, because what a name means is what it has to decide.

use crate::module::MAX_NESTING;
use crate::{Definition, LoadError, Loader, ModuleId, is_framework_assembly};
use cilvm_metadata::{
    AssemblyRefRow, Image, InterfaceImplRow, MemberRefRow, MethodSig, Table, Token, TypeDefRow, TypeRefRow, TypeSig,
    TypeSpecRow, is_field_signature,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// The framework's versions of these call the operating system, so they never displace the library's types. They still
/// supply the types that it lacks, and what they name has no say in the choice.
const BOUND_TO_THE_SYSTEM: [&str; 17] = [
    "Microsoft.Win32.Registry",
    "System.Console",
    "System.Diagnostics.Process",
    "System.IO.Compression",
    "System.IO.Compression.Brotli",
    "System.IO.FileSystem.DriveInfo",
    "System.IO.FileSystem.Watcher",
    "System.IO.MemoryMappedFiles",
    "System.IO.Pipes",
    "System.Net.Http",
    "System.Net.NameResolution",
    "System.Net.NetworkInformation",
    "System.Net.Ping",
    "System.Net.Quic",
    "System.Net.Security",
    "System.Net.Sockets",
    "System.Security.Cryptography",
];

const IN_EVERY_FRAMEWORK: &str = "System.Runtime";

/// The supertypes of the library's versions of those, such as `Process`, and what they name. The library's serve even
/// when the rest of their assembly is the framework's, or a `Process` would be no `Component`.
const ALWAYS_OURS: [(&str, &str); 9] = [
    ("System", "IServiceProvider"),
    ("System.Collections", "ReadOnlyCollectionBase"),
    ("System.ComponentModel", "Component"),
    ("System.ComponentModel", "ComponentCollection"),
    ("System.ComponentModel", "EventHandlerList"),
    ("System.ComponentModel", "IComponent"),
    ("System.ComponentModel", "IContainer"),
    ("System.ComponentModel", "ISite"),
    ("System.ComponentModel", "ISupportInitialize"),
];

/// The outcome of the choice.
#[derive(Default)]
pub(crate) struct Layers {
    /// The modules that serve whole.
    whole: FxHashSet<ModuleId>,
    /// Their types that are [`ALWAYS_OURS`] all the same.
    shadowed: FxHashSet<Definition>,
    /// The library's types that those modules have too.
    displaced: FxHashSet<Definition>,
    /// Why there is no framework, if one was looked for.
    pub advice_on_framework: Option<String>,
}

impl Layers {
    pub fn choose(loader: &Loader) -> Layers {
        let mut survey =
            Survey { loader, whole: FxHashSet::default(), pending: Vec::new(), ties: FxHashMap::default() };
        let application = || loader.modules().skip(1);
        // A part of the framework that is given as a reference is wanted for its own sake.
        let given = application().skip(1).filter(|&module| is_framework_assembly(&loader.module(module).name));
        survey.whole.extend(given);
        let mut advice_on_framework = None;
        if !survey.whole.is_empty() || !application().all(|module| library_suffices(loader, module)) {
            if let Err(LoadError::MissingAssembly { advice, .. }) = loader.open_assembly(IN_EVERY_FRAMEWORK) {
                advice_on_framework = Some(advice);
            }
            survey.pending.extend(application());
            while let Some(module) = survey.pending.pop() {
                survey.visit(module);
            }
        }
        let types =
            |&module| loader.image(module).row_numbers(Table::TypeDef).map(move |row| Definition { module, row });
        let (shadowed, serving): (FxHashSet<_>, _) =
            survey.whole.iter().flat_map(types).partition(|&theirs| is_always_ours(loader, theirs));
        let displaced = serving.into_iter().filter_map(|theirs| loader.library_twin(theirs)).collect();
        Layers { whole: survey.whole, shadowed, displaced, advice_on_framework }
    }

    pub fn serves_whole(&self, module: ModuleId) -> bool {
        self.whole.contains(&module)
    }

    /// Whether one of the framework's types serves even if the library has a twin of it.
    pub fn serves(&self, theirs: Definition) -> bool {
        self.serves_whole(theirs.module) && !self.shadowed.contains(&theirs)
    }

    pub fn is_displaced(&self, ours: Definition) -> bool {
        self.displaced.contains(&ours)
    }
}

fn is_always_ours(loader: &Loader, definition: Definition) -> bool {
    let row = loader.image(definition.module).row::<TypeDefRow>(definition.row);
    row.is_ok_and(|row| ALWAYS_OURS.contains(&(row.namespace, row.name)))
}

/// A type as a `TypeRef` row spells it.
struct NamedType<'a> {
    assembly: &'a str,
    /// The namespace and name of the outermost type, then of each nested one.
    path: smallvec::SmallVec<[(&'a str, &'a str); 2]>,
}

impl<'a> NamedType<'a> {
    fn at(image: &'a Image, row: u32) -> Option<NamedType<'a>> {
        let mut path = smallvec::SmallVec::new();
        let mut token = Token::new(Table::TypeRef, row);
        while token.table == Table::TypeRef && path.len() < MAX_NESTING as usize {
            let TypeRefRow { scope, name, namespace } = image.get(token).ok()?;
            path.push((namespace, name));
            token = scope;
        }
        path.reverse();
        Some(NamedType { assembly: image.get::<AssemblyRefRow>(token).ok()?.name, path })
    }

    fn in_library(&self, loader: &Loader) -> Option<Definition> {
        let library = loader.module(ModuleId::LIBRARY);
        let mut row = None;
        for &(namespace, name) in &self.path {
            row = Some(library.find_type(row, namespace, name).filter(|&row| library.is_exported(row))?);
        }
        Some(Definition { module: ModuleId::LIBRARY, row: row? })
    }

    /// Where the framework defines it, if that assembly could serve whole.
    fn home(&self, loader: &Loader) -> Option<Definition> {
        let (&(namespace, name), nested) = self.path.split_first()?;
        // Asked first of the name, to save reading a large file.
        if BOUND_TO_THE_SYSTEM.contains(&self.assembly) {
            return None;
        }
        let outermost = loader.find_home(self.assembly, namespace, name).ok()?;
        let assembly = loader.module(outermost.module).name.as_str();
        let is_application = loader.is_application(outermost.module) && !is_framework_assembly(assembly);
        if is_application || BOUND_TO_THE_SYSTEM.contains(&assembly) {
            return None;
        }
        nested.iter().try_fold(outermost, |outer, &(namespace, name)| loader.nested_definition(outer, namespace, name))
    }
}

/// Whether the library has all that a module names in the framework. This opens nothing.
fn library_suffices(loader: &Loader, module: ModuleId) -> bool {
    let image = loader.image(module);
    let mut ours = vec![None; image.row_count(Table::TypeRef) as usize + 1];
    for row in image.row_numbers(Table::TypeRef) {
        if let Some(named) = NamedType::at(image, row).filter(|named| is_framework_assembly(named.assembly)) {
            let Some(found) = named.in_library(loader) else { return false };
            ours[row as usize] = Some(found);
        }
    }
    member_references(image).all(|(parent, reference)| match ours.get(parent as usize) {
        Some(&Some(owner)) => loader.has_member_like(owner, image, &reference),
        _ => true,
    })
}

/// Each `MemberRef` to a type of another module, with the `TypeRef` row of that type.
fn member_references(image: &Image) -> impl Iterator<Item = (u32, MemberRefRow<'_>)> {
    image.rows::<MemberRefRow>(image.row_numbers(Table::MemberRef)).flatten().filter_map(|reference| {
        let parent = generic_definition(image, reference.parent)?;
        (parent.table == Table::TypeRef).then_some((parent.row, reference))
    })
}

/// The `TypeDef` or `TypeRef` that a token is, or instantiates.
pub(crate) fn generic_definition(image: &Image, token: Token) -> Option<Token> {
    if token.table != Table::TypeSpec {
        return token.non_null();
    }
    match TypeSig::parse(image.get::<TypeSpecRow>(token).ok()?.signature).ok()? {
        TypeSig::Generic { definition, .. } => Some(definition),
        _ => None,
    }
}

struct Survey<'a> {
    loader: &'a Loader,
    whole: FxHashSet<ModuleId>,
    /// Modules that will run, and whose references have not been read yet.
    pending: Vec<ModuleId>,
    /// For a module that does not serve yet, those that must serve as soon as it does.
    ties: FxHashMap<ModuleId, FxHashSet<ModuleId>>,
}

impl Survey<'_> {
    fn visit(&mut self, module: ModuleId) {
        let loader = self.loader;
        let image = loader.image(module);
        let mut homes = vec![None; image.row_count(Table::TypeRef) as usize + 1];
        for row in image.row_numbers(Table::TypeRef) {
            let Some(theirs) = NamedType::at(image, row).and_then(|named| named.home(loader)) else { continue };
            homes[row as usize] = Some(theirs);
            match loader.library_twin(theirs) {
                Some(_) => self.tie_to_supertypes(theirs),
                None => self.serve(theirs.module),
            }
        }
        let home = |row: u32| homes.get(row as usize).copied().flatten();
        for (parent, reference) in member_references(image) {
            let Some(theirs) = home(parent).filter(|theirs| !self.whole.contains(&theirs.module)) else { continue };
            if !loader.library_twin(theirs).is_some_and(|ours| loader.has_member_like(ours, image, &reference)) {
                self.serve(theirs.module);
                continue;
            }
            let mentioned = types_in(reference.signature).into_iter().filter(|token| token.table == Table::TypeRef);
            for other in mentioned.filter_map(|token| home(token.row)) {
                self.tie(other.module, theirs.module);
            }
        }
    }

    fn tie_to_supertypes(&mut self, theirs: Definition) {
        let image = self.loader.image(theirs.module);
        let base = |row| generic_definition(image, image.row::<TypeDefRow>(row).ok()?.extends);
        let own_base = |&row: &u32| base(row).filter(|base| base.table == Table::TypeDef).map(|base| base.row);
        for row in std::iter::successors(Some(theirs.row), own_base).take(MAX_NESTING as usize) {
            let listed = image.rows::<InterfaceImplRow>(image.interface_impls(row)).flatten();
            let supertypes = listed.filter_map(|row| generic_definition(image, row.interface)).chain(base(row));
            for token in supertypes.filter(|token| token.table == Table::TypeRef) {
                if let Some(supertype) = NamedType::at(image, token.row).and_then(|named| named.home(self.loader)) {
                    self.tie(supertype.module, theirs.module);
                }
            }
        }
    }

    /// Has `follower` serve if `leader` does, now or later.
    fn tie(&mut self, leader: ModuleId, follower: ModuleId) {
        if self.whole.contains(&leader) {
            self.serve(follower);
        } else {
            self.ties.entry(leader).or_default().insert(follower);
        }
    }

    fn serve(&mut self, module: ModuleId) {
        let mut going = vec![module];
        while let Some(module) = going.pop() {
            if self.whole.insert(module) {
                self.pending.push(module);
                going.extend(self.ties.remove(&module).into_iter().flatten());
            }
        }
    }
}

/// The tokens of the types that a field's or method's signature names.
fn types_in(signature: &[u8]) -> Vec<Token> {
    let mut parts = Vec::new();
    if is_field_signature(signature) {
        parts.extend(TypeSig::parse_field(signature));
    } else if let Ok(method) = MethodSig::parse(signature) {
        parts.extend(method.params.into_iter().chain([method.return_type]));
    }
    let mut tokens = Vec::new();
    while let Some(part) = parts.pop() {
        match part {
            TypeSig::Class(token) | TypeSig::ValueType(token) => tokens.push(token),
            TypeSig::Generic { definition, arguments, .. } => {
                tokens.push(definition);
                parts.extend(arguments);
            }
            TypeSig::Pointer(inner)
            | TypeSig::ByRef(inner)
            | TypeSig::Vector(inner)
            | TypeSig::Array(inner, _)
            | TypeSig::Modified { inner, .. } => parts.push(*inner),
            _ => {}
        }
    }
    tokens
}
