//! The words of ILAsm that stand for flags and numbers, for both the assembler and the disassembler.

use cilvm_metadata::Primitive;

/// A word that sets the bits under `mask` to `value`. Where two words mean the same, the first is the one printed.
#[derive(Clone, Copy)]
pub struct Word {
    pub text: &'static str,
    pub mask: u32,
    pub value: u32,
}

const fn flag(text: &'static str, value: u32) -> Word {
    Word { text, mask: value, value }
}

const fn choice(text: &'static str, mask: u32, value: u32) -> Word {
    Word { text, mask, value }
}

/// A word that is accepted and changes nothing.
const fn filler(text: &'static str) -> Word {
    flag(text, 0)
}

/// Applies a word to flags; `false` if it is not in the list.
pub fn apply(words: &[Word], text: &str, flags: &mut u32) -> bool {
    words.iter().find(|word| word.text == text).map(|word| *flags = *flags & !word.mask | word.value).is_some()
}

/// The words that give flags.
pub fn spell(words: &[Word], flags: u32) -> impl Iterator<Item = &'static str> {
    let mut unspelt = u32::MAX;
    let applies = move |word: &&Word| {
        let applies = unspelt & word.mask != 0 && flags & word.mask == word.value;
        if applies {
            unspelt &= !word.mask;
        }
        applies
    };
    words.iter().filter(applies).map(|word| word.text)
}

/// The number that a word stands for, in a list of names by number.
pub fn number(names: &[&str], text: &str) -> Option<u32> {
    names.iter().position(|&name| name == text && !name.is_empty()).map(|index| index as u32)
}

/// `value` and `enum` choose a class's default base. They are not flags of the image.
pub const VALUE_CLASS: u32 = 1 << 31;
pub const ENUM_CLASS: u32 = 1 << 30;

/// Visibilities have their nested values here; a top-level class is public or not.
pub const CLASS: &[Word] = &[
    filler("nested"),
    choice("public", 7, 2),
    choice("private", 7, 3),
    choice("family", 7, 4),
    choice("assembly", 7, 5),
    choice("famandassem", 7, 6),
    choice("famorassem", 7, 7),
    flag("interface", 0x20),
    choice("auto", 0x18, 0),
    choice("sequential", 0x18, 0x08),
    choice("explicit", 0x18, 0x10),
    choice("ansi", 0x3_0000, 0),
    choice("unicode", 0x3_0000, 0x1_0000),
    choice("autochar", 0x3_0000, 0x2_0000),
    flag("abstract", 0x80),
    flag("sealed", 0x100),
    flag("specialname", 0x400),
    flag("rtspecialname", 0x800),
    flag("import", 0x1000),
    flag("serializable", 0x2000),
    flag("windowsruntime", 0x4000),
    flag("beforefieldinit", 0x10_0000),
    flag("forwarder", 0x20_0000),
    flag("value", VALUE_CLASS),
    flag("enum", ENUM_CLASS),
];

pub const ACCESS: &[Word] = &[
    choice("privatescope", 7, 0),
    choice("compilercontrolled", 7, 0),
    choice("private", 7, 1),
    choice("famandassem", 7, 2),
    choice("assembly", 7, 3),
    choice("family", 7, 4),
    choice("famorassem", 7, 5),
    choice("public", 7, 6),
];

pub const FIELD: &[Word] = &[
    flag("static", 0x10),
    flag("initonly", 0x20),
    flag("literal", 0x40),
    flag("notserialized", 0x80),
    flag("specialname", 0x200),
    flag("rtspecialname", 0x400),
];

pub const METHOD: &[Word] = &[
    flag("hidebysig", 0x80),
    flag("newslot", 0x100),
    flag("specialname", 0x800),
    flag("rtspecialname", 0x1000),
    flag("static", 0x10),
    flag("abstract", 0x400),
    flag("strict", 0x200),
    flag("virtual", 0x40),
    flag("final", 0x20),
    flag("unmanagedexp", 0x08),
    flag("reqsecobj", 0x8000),
];

pub const IMPLEMENTATION: &[Word] = &[
    choice("cil", 3, 0),
    choice("il", 3, 0),
    choice("native", 3, 1),
    choice("optil", 3, 2),
    choice("runtime", 3, 3),
    choice("managed", 4, 0),
    choice("unmanaged", 4, 4),
    flag("noinlining", 0x08),
    flag("forwardref", 0x10),
    flag("synchronized", 0x20),
    flag("nooptimization", 0x40),
    flag("preservesig", 0x80),
    flag("aggressiveinlining", 0x100),
    flag("aggressiveoptimization", 0x200),
    flag("internalcall", 0x1000),
    flag("async", 0x2000),
];

/// The first byte of a method's signature. The four native conventions follow `unmanaged`.
pub const CONVENTION: &[Word] = &[
    flag("instance", 0x20),
    flag("explicit", 0x40),
    filler("default"),
    choice("vararg", 0x0F, 5),
    choice("unmanaged", 0x0F, 9),
    choice("cdecl", 0x0F, 1),
    choice("stdcall", 0x0F, 2),
    choice("thiscall", 0x0F, 3),
    choice("fastcall", 0x0F, 4),
];

pub const PROPERTY: &[Word] = &[flag("specialname", 0x200), flag("rtspecialname", 0x400)];

pub const PARAM: &[Word] = &[flag("in", 1), flag("out", 2), flag("opt", 0x10)];

pub const TYPE_PARAM: &[Word] =
    &[flag("+", 1), flag("-", 2), flag("class", 4), flag("valuetype", 8), flag("byreflike", 0x20), flag(".ctor", 0x10)];

pub const ACCESSOR: &[Word] = &[
    flag(".set", 1),
    flag(".get", 2),
    flag(".other", 4),
    flag(".addon", 8),
    flag(".removeon", 0x10),
    flag(".fire", 0x20),
];

pub const PINVOKE: &[Word] = &[
    flag("nomangle", 1),
    choice("ansi", 6, 2),
    choice("unicode", 6, 4),
    choice("autochar", 6, 6),
    flag("lasterr", 0x40),
    choice("winapi", 0x700, 0x100),
    choice("cdecl", 0x700, 0x200),
    choice("stdcall", 0x700, 0x300),
    choice("thiscall", 0x700, 0x400),
    choice("fastcall", 0x700, 0x500),
    choice("bestfit:on", 0x30, 0x10),
    choice("bestfit:off", 0x30, 0x20),
    choice("charmaperror:on", 0x3000, 0x1000),
    choice("charmaperror:off", 0x3000, 0x2000),
];

pub const ASSEMBLY: &[Word] = &[
    flag("retargetable", 0x100),
    flag("windowsruntime", 0x200),
    choice("noplatform", 0x70, 0x70),
    choice("cil", 0x70, 0x10),
    choice("x86", 0x70, 0x20),
    choice("amd64", 0x70, 0x40),
    choice("arm", 0x70, 0x50),
    choice("arm64", 0x70, 0x60),
    filler("legacy"),
    filler("library"),
];

/// The flag of an assembly that carries a whole public key, and not only its token.
pub const HAS_PUBLIC_KEY: u32 = 1;

pub const RESOURCE: &[Word] = &[choice("public", 7, 1), choice("private", 7, 2)];

pub const FILE: &[Word] = &[flag("nometadata", 1)];

#[rustfmt::skip]
pub const SECURITY_ACTIONS: &[&str] = &[
    "", "request", "demand", "assert", "deny", "permitonly", "linkcheck", "inheritcheck", "reqmin", "reqopt",
    "reqrefuse", "prejitgrant", "prejitdeny", "noncasdemand", "noncaslinkdemand", "noncasinheritance",
];

/// The marshalling types that are one byte, by that byte (II.23.4).
#[rustfmt::skip]
pub const NATIVE_TYPES: &[&str] = &[
    "", "void", "bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64", "float32", "float64",
    "syschar", "variant", "currency", "", "decimal", "date", "bstr", "lpstr", "lpwstr", "lptstr", "", "objectref",
    "iunknown", "idispatch", "struct", "interface", "", "", "int", "uint", "nested struct", "byvalstr", "ansi bstr",
    "tbstr", "variant bool", "method", "", "as any", "", "", "lpstruct", "", "error", "iinspectable", "hstring",
    "lputf8str",
];

/// The element types of a `safearray`, by their COM `VARENUM` value; the second list starts at 64.
#[rustfmt::skip]
pub const VARIANT_TYPES: [&[&str]; 2] = [
    &[
        "", "null", "int16", "int32", "float32", "float64", "currency", "date", "bstr", "idispatch", "error", "bool",
        "variant", "iunknown", "decimal", "", "int8", "uint8", "uint16", "uint32", "int64", "uint64", "int", "uint",
        "void", "hresult", "*", "safearray", "carray", "userdefined", "lpstr", "lpwstr", "", "", "", "", "record",
    ],
    &["filetime", "blob", "stream", "storage", "streamed_object", "stored_object", "blob_object", "cf", "clsid"],
];

/// The built-in type that a word names in C#, or nearly names in IL.
pub fn meant_primitive(word: &str) -> Option<&'static str> {
    use Primitive::*;
    let csharp = [("int", I4), ("uint", U4), ("long", I8), ("ulong", U8), ("short", I2), ("byte", U1), ("double", R8)];
    let known = csharp.iter().find(|(name, _)| *name == word).map(|(_, primitive)| primitive.keyword());
    known.or_else(|| crate::closest(word, Primitive::ALL.iter().map(|primitive| primitive.keyword())))
}
