//! The attribute flags of metadata rows (II.23.1).
//!
//! Some attributes are enumerations under a `_MASK`: compare those after masking, never with `contains`.

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct TypeAttributes: u32 {
        const VISIBILITY_MASK = 0x7;
        const PUBLIC = 0x1;
        const NESTED_PUBLIC = 0x2;
        const NESTED_PRIVATE = 0x3;
        const NESTED_FAMILY = 0x4;
        const NESTED_ASSEMBLY = 0x5;
        const NESTED_FAM_AND_ASSEM = 0x6;
        const NESTED_FAM_OR_ASSEM = 0x7;
        const LAYOUT_MASK = 0x18;
        const SEQUENTIAL_LAYOUT = 0x8;
        const EXPLICIT_LAYOUT = 0x10;
        const INTERFACE = 0x20;
        const ABSTRACT = 0x80;
        const SEALED = 0x100;
        const SPECIAL_NAME = 0x400;
        const RT_SPECIAL_NAME = 0x800;
        const IMPORT = 0x1000;
        const SERIALIZABLE = 0x2000;
        const WINDOWS_RUNTIME = 0x4000;
        const STRING_FORMAT_MASK = 0x30000;
        const UNICODE_CLASS = 0x10000;
        const AUTO_CLASS = 0x20000;
        const HAS_SECURITY = 0x40000;
        const BEFORE_FIELD_INIT = 0x100000;
        const FORWARDER = 0x200000;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct FieldAttributes: u16 {
        const ACCESS_MASK = 0x7;
        const PRIVATE = 0x1;
        const FAM_AND_ASSEM = 0x2;
        const ASSEMBLY = 0x3;
        const FAMILY = 0x4;
        const FAM_OR_ASSEM = 0x5;
        const PUBLIC = 0x6;
        const STATIC = 0x10;
        const INIT_ONLY = 0x20;
        const LITERAL = 0x40;
        const NOT_SERIALIZED = 0x80;
        const HAS_FIELD_RVA = 0x100;
        const SPECIAL_NAME = 0x200;
        const RT_SPECIAL_NAME = 0x400;
        const HAS_FIELD_MARSHAL = 0x1000;
        const PINVOKE_IMPL = 0x2000;
        const HAS_DEFAULT = 0x8000;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MethodAttributes: u16 {
        const ACCESS_MASK = 0x7;
        const PRIVATE = 0x1;
        const FAM_AND_ASSEM = 0x2;
        const ASSEMBLY = 0x3;
        const FAMILY = 0x4;
        const FAM_OR_ASSEM = 0x5;
        const PUBLIC = 0x6;
        const UNMANAGED_EXPORT = 0x8;
        const STATIC = 0x10;
        const FINAL = 0x20;
        const VIRTUAL = 0x40;
        const HIDE_BY_SIG = 0x80;
        const NEW_SLOT = 0x100;
        const STRICT = 0x200;
        const ABSTRACT = 0x400;
        const SPECIAL_NAME = 0x800;
        const RT_SPECIAL_NAME = 0x1000;
        const PINVOKE_IMPL = 0x2000;
        const HAS_SECURITY = 0x4000;
        const REQUIRE_SEC_OBJECT = 0x8000;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MethodImplAttributes: u16 {
        const CODE_TYPE_MASK = 0x3;
        const NATIVE = 0x1;
        const OPTIL = 0x2;
        const RUNTIME = 0x3;
        const UNMANAGED = 0x4;
        const NO_INLINING = 0x8;
        const FORWARD_REF = 0x10;
        const SYNCHRONIZED = 0x20;
        const NO_OPTIMIZATION = 0x40;
        const PRESERVE_SIG = 0x80;
        const AGGRESSIVE_INLINING = 0x100;
        const AGGRESSIVE_OPTIMIZATION = 0x200;
        const INTERNAL_CALL = 0x1000;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ParamAttributes: u16 {
        const IN = 0x1;
        const OUT = 0x2;
        const OPTIONAL = 0x10;
        const HAS_DEFAULT = 0x1000;
        const HAS_FIELD_MARSHAL = 0x2000;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct PropertyAttributes: u16 {
        const SPECIAL_NAME = 0x200;
        const RT_SPECIAL_NAME = 0x400;
        const HAS_DEFAULT = 0x1000;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MethodSemanticsAttributes: u16 {
        const SETTER = 0x1;
        const GETTER = 0x2;
        const OTHER = 0x4;
        const ADD_ON = 0x8;
        const REMOVE_ON = 0x10;
        const FIRE = 0x20;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct GenericParamAttributes: u16 {
        const COVARIANT = 0x1;
        const CONTRAVARIANT = 0x2;
        const REFERENCE_TYPE = 0x4;
        const VALUE_TYPE = 0x8;
        const DEFAULT_CONSTRUCTOR = 0x10;
        const ALLOW_BY_REF_LIKE = 0x20;
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct PInvokeAttributes: u16 {
        const NO_MANGLE = 0x1;
        const CHAR_SET_MASK = 0x6;
        const BEST_FIT_MASK = 0x30;
        const LAST_ERROR = 0x40;
        const CALL_CONV_MASK = 0x700;
        const WINAPI = 0x100;
        const THROW_ON_UNMAPPABLE_MASK = 0x3000;
    }

}
