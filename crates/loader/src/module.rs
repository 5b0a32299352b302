//! A loaded image, and finding its rows by name.

use crate::{LoadError, Loader, Result, memoize};
use cilvm_metadata::*;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::OnceLock;

/// Bounds chains of enclosing types and of type forwarders, which a damaged image can make circular.
pub(crate) const MAX_NESTING: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModuleId(u32);

impl ModuleId {
    pub const LIBRARY: ModuleId = ModuleId(0);
    pub const MAIN: ModuleId = ModuleId(1);

    /// 0 for the library, then the images in the order given to the loader.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A row of some module's `TypeDef`, `MethodDef` or `Field` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    pub module: ModuleId,
    pub row: u32,
}

pub struct Module {
    pub image: Image,
    /// The assembly's simple name.
    pub name: String,
    type_names: OnceLock<NameIndex>,
    member_names: Box<[OnceLock<Box<MemberNames>>]>,
    /// By `TypeDef` row.
    pub(crate) types: Box<[OnceLock<crate::TypeId>]>,
    /// By `MemberRef` row: the open form of the parent when the row was first resolved, and the method found for it.
    pub(crate) method_refs: Box<[OnceLock<(crate::TypeId, crate::MethodId)>]>,
    type_refs: Box<[OnceLock<Definition>]>,
}

#[derive(Default)]
struct MemberNames {
    methods: OnceLock<NameIndex>,
    fields: OnceLock<NameIndex>,
}

/// Rows in chains, by the hash of their name. Row 0 ends a chain.
struct NameIndex {
    first_row: u32,
    heads: Box<[u32]>,
    next: Box<[u32]>,
}

impl NameIndex {
    fn new<'a>(rows: Range<u32>, name: impl Fn(u32) -> Option<&'a [u8]>) -> NameIndex {
        let (heads, next) = (vec![0; (2 * rows.len()).next_power_of_two()].into(), vec![0; rows.len()].into());
        let mut index = NameIndex { first_row: rows.start, heads, next };
        for (row, name) in rows.rev().filter_map(|row| Some((row, name(row)?))) {
            let head = &mut index.heads[Self::chain(name, index.heads.len())];
            index.next[(row - index.first_row) as usize] = std::mem::replace(head, row);
        }
        index
    }

    fn chain(name: &[u8], count: usize) -> usize {
        FxBuildHasher.hash_one(name) as usize & (count - 1)
    }

    /// The rows that may have this name, in order.
    fn candidates(&self, name: &[u8]) -> impl Iterator<Item = u32> + use<'_> {
        let non_null = |row: u32| (row != 0).then_some(row);
        let first = non_null(self.heads[Self::chain(name, self.heads.len())]);
        std::iter::successors(first, move |&row| non_null(self.next[(row - self.first_row) as usize]))
    }
}

impl Module {
    pub(crate) fn new(image: Image) -> Result<Module> {
        fn cells<T>(count: u32) -> Box<[OnceLock<T>]> {
            (0..=count).map(|_| OnceLock::new()).collect()
        }
        let name = match image.row_count(Table::Assembly) {
            0 => image.row::<ModuleRow>(1)?.name,
            _ => image.row::<AssemblyRow>(1)?.name,
        };
        Ok(Module {
            name: name.to_owned(),
            type_names: OnceLock::new(),
            member_names: cells(image.row_count(Table::TypeDef)),
            types: cells(image.row_count(Table::TypeDef)),
            method_refs: cells(image.row_count(Table::MemberRef)),
            type_refs: cells(image.row_count(Table::TypeRef)),
            image,
        })
    }

    /// The `TypeDef` row with this name, at top level or inside the `enclosing` row.
    pub fn find_type(&self, enclosing: Option<u32>, namespace: &str, name: &str) -> Option<u32> {
        let image = &self.image;
        let name_of = |row| image.raw_name(Table::TypeDef, row);
        let index = self.type_names.get_or_init(|| NameIndex::new(image.row_numbers(Table::TypeDef), name_of));
        index.candidates(name.as_bytes()).find(|&row| {
            image.row::<TypeDefRow>(row).is_ok_and(|row| row.name == name && row.namespace == namespace)
                && image.enclosing_class(row) == enclosing
        })
    }

    pub(crate) fn methods_named<'a>(&'a self, type_row: u32, name: &'a str) -> impl Iterator<Item = u32> + 'a {
        let name_of = |row| self.image.raw_name(Table::MethodDef, row);
        let index =
            self.names_in(type_row).methods.get_or_init(|| NameIndex::new(self.image.methods(type_row), name_of));
        index.candidates(name.as_bytes()).filter(move |&row| name_of(row) == Some(name.as_bytes()))
    }

    pub(crate) fn fields_named<'a>(&'a self, type_row: u32, name: &'a str) -> impl Iterator<Item = u32> + 'a {
        let name_of = |row| self.image.raw_name(Table::Field, row);
        let index = self.names_in(type_row).fields.get_or_init(|| NameIndex::new(self.image.fields(type_row), name_of));
        index.candidates(name.as_bytes()).filter(move |&row| name_of(row) == Some(name.as_bytes()))
    }

    fn names_in(&self, type_row: u32) -> &MemberNames {
        self.member_names[type_row as usize].get_or_init(Box::default)
    }
}

/// Whether references to this assembly resolve to the class library.
pub fn is_framework_assembly(name: &str) -> bool {
    let first_word = name.split('.').next().unwrap_or(name);
    ["mscorlib", "netstandard", "System"].iter().any(|word| first_word.eq_ignore_ascii_case(word))
        || ["Microsoft.CSharp", "Microsoft.VisualBasic", "Microsoft.Win32"].iter().any(|start| name.starts_with(start))
}

impl Loader {
    pub fn module(&self, id: ModuleId) -> &Module {
        &self.modules[id.index()]
    }

    pub fn image(&self, id: ModuleId) -> &Image {
        &self.module(id).image
    }

    /// The library first, then the main image, then its references.
    pub fn modules(&self) -> impl Iterator<Item = ModuleId> + use<> {
        (0..self.modules.len() as u32).map(ModuleId)
    }

    pub fn find_assembly(&self, name: &str) -> Result<ModuleId> {
        (self.modules().find(|&id| self.module(id).name.eq_ignore_ascii_case(name)))
            .or(is_framework_assembly(name).then_some(ModuleId::LIBRARY))
            .ok_or_else(|| LoadError::MissingAssembly(name.to_owned()))
    }

    /// The row that a `TypeDef` or `TypeRef` token stands for.
    pub fn type_definition(&self, module: ModuleId, token: Token) -> Result<Definition> {
        self.follow_type_token(module, token, 0)
    }

    fn follow_type_token(&self, module: ModuleId, token: Token, depth: u32) -> Result<Definition> {
        let image = self.image(module);
        if token.table == Table::TypeDef && image.row_numbers(Table::TypeDef).contains(&token.row) {
            return Ok(Definition { module, row: token.row });
        }
        let cell = self.module(module).type_refs.get(token.row as usize).filter(|_| token.table == Table::TypeRef);
        let cell = cell.filter(|_| depth < MAX_NESTING).ok_or(Error::BadToken(token))?;
        memoize(cell, || {
            let TypeRefRow { scope, name, namespace } = image.get(token)?;
            match scope.non_null().map(|scope| scope.table) {
                Some(Table::TypeRef) => {
                    let outer = self.follow_type_token(module, scope, depth + 1)?;
                    let row = self.module(outer.module).find_type(Some(outer.row), namespace, name);
                    row.map(|row| Definition { row, ..outer }).ok_or_else(|| {
                        self.missing_type(outer.module, format!("{}+{name}", self.definition_name(outer, '+')))
                    })
                }
                Some(Table::AssemblyRef) => {
                    self.find_definition(self.find_assembly(image.get::<AssemblyRefRow>(scope)?.name)?, namespace, name)
                }
                _ => self.find_definition(module, namespace, name),
            }
        })
        .copied()
    }

    /// Finds a top-level type, following forwarders.
    pub(crate) fn find_definition(&self, mut module: ModuleId, namespace: &str, name: &str) -> Result<Definition> {
        for _ in 0..MAX_NESTING {
            if let Some(row) = self.module(module).find_type(None, namespace, name) {
                return Ok(Definition { module, row });
            }
            let image = self.image(module);
            let forwarder =
                (image.rows::<ExportedTypeRow>(image.row_numbers(Table::ExportedType)).flatten()).find(|row| {
                    (row.namespace, row.name, row.implementation.table) == (namespace, name, Table::AssemblyRef)
                });
            let Some(forwarder) = forwarder else { break };
            module = self.find_assembly(image.get::<AssemblyRefRow>(forwarder.implementation)?.name)?;
        }
        Err(self.missing_type(module, crate::names::qualify(namespace, name)))
    }

    fn missing_type(&self, module: ModuleId, name: String) -> LoadError {
        let assembly = self.module(module).name.clone();
        LoadError::MissingType { name, assembly, in_library: module == ModuleId::LIBRARY }
    }
}
