//! The schema of the metadata tables (II.22): one list gives the row types and their layout in the image.

use crate::flags::*;
use crate::image::Cells;
use crate::writer::Heaps;
use crate::{CodedIndex, Result, Token};

/// How a column is stored.
#[derive(Clone, Copy, Debug)]
pub enum Column {
    U16,
    U32,
    Str,
    Blob,
    Guid,
    /// A row number in one table.
    Index(Table),
    Coded(CodedIndex),
}

/// A decoded row of one table.
pub trait Row<'a>: Sized {
    const TABLE: Table;
    #[doc(hidden)]
    fn read(cells: Cells<'a>) -> Result<Self>;
    #[doc(hidden)]
    fn write(&self, heaps: &mut Heaps, cells: &mut Vec<u32>);
}

macro_rules! tables {
    (@type $lt:lifetime U16 $($flags:ident)?) => { tables!(@first $($flags)? u16) };
    (@type $lt:lifetime U32 $($flags:ident)?) => { tables!(@first $($flags)? u32) };
    (@type $lt:lifetime Str) => { &$lt str };
    (@type $lt:lifetime Blob) => { &$lt [u8] };
    (@type $lt:lifetime Guid) => { [u8; 16] };
    (@type $lt:lifetime Index $table:ident) => { u32 };
    (@type $lt:lifetime Coded $set:ident) => { Token };
    (@first $first:ident $($rest:ident)?) => { $first };

    (@column Index $table:ident) => { Column::Index(Table::$table) };
    (@column Coded $set:ident) => { Column::Coded(CodedIndex::$set) };
    (@column $kind:ident $($flags:ident)?) => { Column::$kind };

    (@read $cells:ident U16) => { $cells.number()? as u16 };
    (@read $cells:ident U16 $flags:ident) => { $flags::from_bits_retain($cells.number()? as u16) };
    (@read $cells:ident U32) => { $cells.number()? };
    (@read $cells:ident U32 $flags:ident) => { $flags::from_bits_retain($cells.number()?) };
    (@read $cells:ident Str) => { $cells.string()? };
    (@read $cells:ident Blob) => { $cells.blob()? };
    (@read $cells:ident Guid) => { $cells.guid()? };
    (@read $cells:ident Index $table:ident) => { $cells.number()? };
    (@read $cells:ident Coded $set:ident) => { CodedIndex::$set.decode($cells.number()?)? };

    (@write $heaps:ident $value:expr, Str) => { $heaps.string($value) };
    (@write $heaps:ident $value:expr, Blob) => { $heaps.blob($value) };
    (@write $heaps:ident $value:expr, Guid) => { $heaps.guid($value) };
    (@write $heaps:ident $value:expr, Index $table:ident) => { $value };
    (@write $heaps:ident $value:expr, Coded $set:ident) => { $value.raw() };
    (@write $heaps:ident $value:expr, $number:ident $flags:ident) => { $value.bits().into() };
    (@write $heaps:ident $value:expr, $number:ident) => { $value.into() };

    ($($table:ident $row:ident $(<$lt:lifetime>)? { $($field:ident: $kind:ident $($detail:ident)?),* })*) => {
        /// A metadata table; its value is the top byte of its tokens.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Table { $($table),* }

        impl Table {
            pub const ALL: &[Table] = &[$(Table::$table),*];

            pub(crate) const fn columns(self) -> &'static [Column] {
                match self { $(Table::$table => &[$(tables!(@column $kind $($detail)?)),*]),* }
            }
        }

        $(
            #[doc = concat!("A row of the `", stringify!($table), "` table.")]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $row $(<$lt>)? { $(pub $field: tables!(@type 'a $kind $($detail)?)),* }

            impl<'a> Row<'a> for $row $(<$lt>)? {
                const TABLE: Table = Table::$table;

                #[inline]
                fn read(mut cells: Cells<'a>) -> Result<Self> {
                    Ok($row { $($field: tables!(@read cells $kind $($detail)?)),* })
                }

                fn write(&self, _heaps: &mut Heaps, cells: &mut Vec<u32>) {
                    cells.extend::<[u32; _]>([$(tables!(@write _heaps self.$field, $kind $($detail)?)),*]);
                }
            }
        )*
    };
}

// In order of table number. `Index` columns are row numbers, `Coded` columns are tokens.
tables! {
    Module ModuleRow<'a> { generation: U16, name: Str, mvid: Guid, enc_id: Guid, enc_base_id: Guid }
    TypeRef TypeRefRow<'a> { scope: Coded ResolutionScope, name: Str, namespace: Str }
    TypeDef TypeDefRow<'a> {
        flags: U32 TypeAttributes, name: Str, namespace: Str, extends: Coded TypeDefOrRef,
        first_field: Index Field, first_method: Index MethodDef
    }
    FieldPtr FieldPtrRow { field: Index Field }
    Field FieldRow<'a> { flags: U16 FieldAttributes, name: Str, signature: Blob }
    MethodPtr MethodPtrRow { method: Index MethodDef }
    MethodDef MethodDefRow<'a> {
        rva: U32, impl_flags: U16 MethodImplAttributes, flags: U16 MethodAttributes, name: Str, signature: Blob,
        first_param: Index Param
    }
    ParamPtr ParamPtrRow { param: Index Param }
    Param ParamRow<'a> { flags: U16 ParamAttributes, sequence: U16, name: Str }
    InterfaceImpl InterfaceImplRow { class: Index TypeDef, interface: Coded TypeDefOrRef }
    MemberRef MemberRefRow<'a> { parent: Coded MemberRefParent, name: Str, signature: Blob }
    Constant ConstantRow<'a> { element_type: U16, parent: Coded HasConstant, value: Blob }
    CustomAttribute CustomAttributeRow<'a> {
        parent: Coded HasCustomAttribute, constructor: Coded CustomAttributeType, value: Blob
    }
    FieldMarshal FieldMarshalRow<'a> { parent: Coded HasFieldMarshal, native_type: Blob }
    DeclSecurity DeclSecurityRow<'a> { action: U16, parent: Coded HasDeclSecurity, permission_set: Blob }
    ClassLayout ClassLayoutRow { packing_size: U16, class_size: U32, parent: Index TypeDef }
    FieldLayout FieldLayoutRow { offset: U32, field: Index Field }
    StandAloneSig StandAloneSigRow<'a> { signature: Blob }
    EventMap EventMapRow { parent: Index TypeDef, first_event: Index Event }
    EventPtr EventPtrRow { event: Index Event }
    Event EventRow<'a> { flags: U16 PropertyAttributes, name: Str, event_type: Coded TypeDefOrRef }
    PropertyMap PropertyMapRow { parent: Index TypeDef, first_property: Index Property }
    PropertyPtr PropertyPtrRow { property: Index Property }
    Property PropertyRow<'a> { flags: U16 PropertyAttributes, name: Str, signature: Blob }
    MethodSemantics MethodSemanticsRow {
        semantics: U16 MethodSemanticsAttributes, method: Index MethodDef, association: Coded HasSemantics
    }
    MethodImpl MethodImplRow { class: Index TypeDef, body: Coded MethodDefOrRef, declaration: Coded MethodDefOrRef }
    ModuleRef ModuleRefRow<'a> { name: Str }
    TypeSpec TypeSpecRow<'a> { signature: Blob }
    ImplMap ImplMapRow<'a> {
        flags: U16 PInvokeAttributes, member: Coded MemberForwarded, import_name: Str, import_scope: Index ModuleRef
    }
    FieldRva FieldRvaRow { rva: U32, field: Index Field }
    EncLog EncLogRow { token: U32, function: U32 }
    EncMap EncMapRow { token: U32 }
    Assembly AssemblyRow<'a> {
        hash_algorithm: U32, major: U16, minor: U16, build: U16, revision: U16, flags: U32, public_key: Blob,
        name: Str, culture: Str
    }
    AssemblyProcessor AssemblyProcessorRow { processor: U32 }
    AssemblyOs AssemblyOsRow { platform: U32, major: U32, minor: U32 }
    AssemblyRef AssemblyRefRow<'a> {
        major: U16, minor: U16, build: U16, revision: U16, flags: U32, public_key_or_token: Blob, name: Str,
        culture: Str, hash: Blob
    }
    AssemblyRefProcessor AssemblyRefProcessorRow { processor: U32, assembly: Index AssemblyRef }
    AssemblyRefOs AssemblyRefOsRow { platform: U32, major: U32, minor: U32, assembly: Index AssemblyRef }
    File FileRow<'a> { flags: U32, name: Str, hash: Blob }
    ExportedType ExportedTypeRow<'a> {
        flags: U32 TypeAttributes, type_def_id: U32, name: Str, namespace: Str, implementation: Coded Implementation
    }
    ManifestResource ManifestResourceRow<'a> {
        offset: U32, flags: U32, name: Str, implementation: Coded Implementation
    }
    NestedClass NestedClassRow { nested: Index TypeDef, enclosing: Index TypeDef }
    GenericParam GenericParamRow<'a> {
        number: U16, flags: U16 GenericParamAttributes, owner: Coded TypeOrMethodDef, name: Str
    }
    MethodSpec MethodSpecRow<'a> { method: Coded MethodDefOrRef, instantiation: Blob }
    GenericParamConstraint GenericParamConstraintRow { owner: Index GenericParam, constraint: Coded TypeDefOrRef }
}

pub(crate) const TABLE_COUNT: usize = Table::ALL.len();
pub(crate) const MAX_COLUMNS: usize = 9;

impl Table {
    /// The column that the table is sorted by, for the tables that must be sorted.
    pub(crate) const fn key_column(self) -> Option<usize> {
        use Table::*;
        match self {
            InterfaceImpl | CustomAttribute | FieldMarshal | MethodImpl | NestedClass | GenericParamConstraint => {
                Some(0)
            }
            Constant | DeclSecurity | FieldLayout | ImplMap | FieldRva => Some(1),
            ClassLayout | MethodSemantics | GenericParam => Some(2),
            _ => None,
        }
    }
}

/// What the width of a column depends on.
pub(crate) struct Sizes {
    pub rows: [u32; TABLE_COUNT],
    /// Bits 0, 1 and 2 are set when the string, GUID and blob heaps need four-byte indexes.
    pub wide_heaps: u8,
}

impl Sizes {
    pub fn is_wide(&self, column: Column) -> bool {
        match column {
            Column::U16 => false,
            Column::U32 => true,
            Column::Str => self.wide_heaps & 1 != 0,
            Column::Guid => self.wide_heaps & 2 != 0,
            Column::Blob => self.wide_heaps & 4 != 0,
            Column::Index(table) => self.rows[table as usize] > 0xFFFF,
            Column::Coded(set) => {
                let limit = 0xFFFF >> set.tag_bits();
                set.tables().iter().flatten().any(|&table| self.rows[table as usize] > limit)
            }
        }
    }
}
