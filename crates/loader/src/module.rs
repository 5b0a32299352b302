//! A loaded image, and finding its rows by name.

use crate::{Generation, Loader, Result};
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

    pub(crate) fn at(index: usize) -> ModuleId {
        ModuleId(index as u32)
    }

    pub(crate) fn within(generation: Generation, index: usize) -> ModuleId {
        ModuleId(generation.join(index as u32))
    }

    pub(crate) fn from_number(number: u64) -> Option<ModuleId> {
        u32::try_from(number).ok()?.checked_sub(1).map(ModuleId)
    }

    #[inline]
    pub(crate) fn parts(self) -> (Generation, u32) {
        Generation::split(self.0)
    }

    /// Whose it is.
    pub fn generation(self) -> Generation {
        self.parts().0
    }

    /// 0 for the library, then the images in the order in which they were given or opened.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The id as the guest sees it; never 0.
    pub fn number(self) -> u32 {
        self.0 + 1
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
    /// The name that the source was asked for, unless the image was given.
    pub found_as: Option<String>,
    /// Whether that is the name of a framework assembly.
    pub is_framework: bool,
    type_names: OnceLock<NameIndex>,
    forwarder_names: OnceLock<NameIndex>,
    member_names: Box<[OnceLock<Box<MemberNames>>]>,
    /// By `TypeDef` row.
    pub(crate) types: Box<[OnceLock<crate::TypeId>]>,
    /// By `MemberRef` row: the open form of the parent when the row was first resolved, and the method found for it.
    pub(crate) method_refs: Box<[OnceLock<(crate::TypeId, crate::MethodId)>]>,
    /// By `TypeRef` row.
    pub(crate) type_refs: Box<[OnceLock<Definition>]>,
    /// By `AssemblyRef` row: the module that it means, where its name does not decide that.
    pub(crate) bindings: Box<[OnceLock<ModuleId>]>,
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
    fn new(image: &Image, table: Table, rows: Range<u32>) -> NameIndex {
        let (heads, next) = (vec![0; (2 * rows.len()).next_power_of_two()].into(), vec![0; rows.len()].into());
        let mut index = NameIndex { first_row: rows.start, heads, next };
        for (row, name) in rows.clone().rev().zip(image.raw_names(table, rows).rev()) {
            let Some(name) = name else { continue };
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
            found_as: None,
            is_framework: false,
            type_names: OnceLock::new(),
            forwarder_names: OnceLock::new(),
            member_names: cells(image.row_count(Table::TypeDef)),
            types: cells(image.row_count(Table::TypeDef)),
            method_refs: cells(image.row_count(Table::MemberRef)),
            type_refs: cells(image.row_count(Table::TypeRef)),
            bindings: cells(image.row_count(Table::AssemblyRef)),
            image,
        })
    }

    /// About how many bytes it takes beyond its own size. Its indexes of names are smaller than its image.
    pub(crate) fn footprint(&self) -> usize {
        let cells = size_of_val(&*self.member_names)
            + size_of_val(&*self.types)
            + size_of_val(&*self.method_refs)
            + size_of_val(&*self.type_refs)
            + size_of_val(&*self.bindings);
        2 * self.image.bytes().len() + cells
    }

    /// The `TypeDef` row with this name, at top level or inside the `enclosing` row.
    pub fn find_type(&self, enclosing: Option<u32>, namespace: &str, name: &str) -> Option<u32> {
        let image = &self.image;
        let index =
            self.type_names.get_or_init(|| NameIndex::new(image, Table::TypeDef, image.row_numbers(Table::TypeDef)));
        index.candidates(name.as_bytes()).find(|&row| {
            image.row::<TypeDefRow>(row).is_ok_and(|row| row.name == name && row.namespace == namespace)
                && image.enclosing_class(row) == enclosing
        })
    }

    /// The `AssemblyRef` to which a top-level type is forwarded.
    pub(crate) fn find_forwarder(&self, namespace: &str, name: &str) -> Option<Token> {
        let image = &self.image;
        let index = self
            .forwarder_names
            .get_or_init(|| NameIndex::new(image, Table::ExportedType, image.row_numbers(Table::ExportedType)));
        let rows = index.candidates(name.as_bytes()).filter_map(|row| image.row::<ExportedTypeRow>(row).ok());
        rows.filter(|row| row.name == name && row.namespace == namespace)
            .map(|row| row.implementation)
            .find(|target| target.table == Table::AssemblyRef)
    }

    /// Whether a type's own visibility lets other assemblies name it.
    pub(crate) fn is_exported(&self, type_row: u32) -> bool {
        use TypeAttributes as Flags;
        let open = [Flags::PUBLIC, Flags::NESTED_PUBLIC, Flags::NESTED_FAMILY, Flags::NESTED_FAM_OR_ASSEM];
        self.image.row::<TypeDefRow>(type_row).is_ok_and(|row| open.contains(&(row.flags & Flags::VISIBILITY_MASK)))
    }

    pub(crate) fn methods_named<'a>(&'a self, type_row: u32, name: &'a str) -> impl Iterator<Item = u32> + 'a {
        let name_of = |row| self.image.raw_name(Table::MethodDef, row);
        let index = self
            .names_in(type_row)
            .methods
            .get_or_init(|| NameIndex::new(&self.image, Table::MethodDef, self.image.methods(type_row)));
        index.candidates(name.as_bytes()).filter(move |&row| name_of(row) == Some(name.as_bytes()))
    }

    pub(crate) fn fields_named<'a>(&'a self, type_row: u32, name: &'a str) -> impl Iterator<Item = u32> + 'a {
        let name_of = |row| self.image.raw_name(Table::Field, row);
        let index = self
            .names_in(type_row)
            .fields
            .get_or_init(|| NameIndex::new(&self.image, Table::Field, self.image.fields(type_row)));
        index.candidates(name.as_bytes()).filter(move |&row| name_of(row) == Some(name.as_bytes()))
    }

    fn names_in(&self, type_row: u32) -> &MemberNames {
        self.member_names[type_row as usize].get_or_init(Box::default)
    }
}

impl Loader {
    /// Checks a number that comes from guest memory.
    pub fn module_from_number(&self, number: u64) -> Option<ModuleId> {
        ModuleId::from_number(number).filter(|&id| self.is_filled(id))
    }

    pub(crate) fn is_filled(&self, id: ModuleId) -> bool {
        self.module_slot(id).is_some_and(|slot| slot.get().is_some())
    }

    pub(crate) fn add_shared_module(&self, module: Module) -> ModuleId {
        ModuleId::at(self.tables(Generation::SHARED).modules.push(module.into()))
    }

    /// The module that an id stands for.
    #[inline]
    pub fn module(&self, id: ModuleId) -> &Module {
        self.module_slot(id).and_then(OnceLock::get).expect("an id names an image that its loader has opened")
    }

    /// That module's image.
    #[inline]
    pub fn image(&self, id: ModuleId) -> &Image {
        &self.module(id).image
    }

    /// The library, then the main image, then the rest of the application that they refer to.
    ///
    /// Modules of the framework, and those that are first asked for while the program runs, are not among them.
    pub fn modules(&self) -> impl Iterator<Item = ModuleId> + use<> {
        (0..self.modules_at_start).map(ModuleId::at)
    }

    pub(crate) fn is_application(&self, module: ModuleId) -> bool {
        (1..self.modules_at_start).contains(&module.index())
    }

    /// Every module that has been opened so far, by any instance of the program.
    pub fn opened_modules(&self) -> impl Iterator<Item = ModuleId> + '_ {
        self.tables(Generation::SHARED).modules.iter().map(|(index, _)| ModuleId::at(index))
    }
}
