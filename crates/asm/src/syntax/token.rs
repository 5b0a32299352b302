//! The tokens that the grammar reads, and the reserved words.

use super::ast::Integer;
use cilvm_metadata::{Opcode, OperandKind, Primitive};

// With a whole word for the tag, a token is copied by words and not by stray bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u64)]
pub enum Token<'a> {
    Name(&'a str),
    Quoted(&'a str),
    /// A name and the colon after it.
    Label(&'a str),
    Text(&'a str),
    Bytes(&'a [u8]),
    Integer(Integer),
    LowerBound(Integer),
    Float(f64),
    Primitive(Primitive),
    /// `modreq` if true, else `modopt`.
    Modifier(bool),
    Constructor(&'a str),
    SpecialName(&'a str),
    RelativeClass(&'a str),
    Accessor(&'a str),
    /// A directive without arguments.
    FlagDirective(&'a str),
    /// A directive that takes one integer.
    NumberDirective(&'a str),
    /// A directive that takes any words.
    Directive(&'a str),
    DebugDirective,
    Reserved(Keyword),
    Sign(char),
    DoubleColon,
    DoubleBang,
    Ellipsis,
    // Opcodes, by what follows them.
    Plain(Opcode),
    WithVariable(Opcode),
    WithTarget(Opcode),
    WithTargets(Opcode),
    WithInteger(Opcode),
    WithFloat(Opcode),
    WithString(Opcode),
    WithMethod(Opcode),
    WithField(Opcode),
    WithType(Opcode),
    WithEntity(Opcode),
    WithSignature(Opcode),
}

macro_rules! vocabulary {
    ($word:ident; keywords { $($name:ident $text:literal)* } $($($other:literal)|+ => $token:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Keyword { $($name),* }

        /// Every reserved word and directive that is no opcode.
        pub const RESERVED: &[&str] = &[$($text,)* $($($other,)+)*];

        pub fn reserved($word: &str) -> Option<Token<'_>> {
            Some(match $word {
                $($text => Token::Reserved(Keyword::$name),)*
                $($($other)|+ => $token,)*
                _ => return None,
            })
        }
    };
}

vocabulary! {
    word;
    keywords {
        DotClass ".class" DotCustom ".custom" DotData ".data" DotEvent ".event" DotField ".field"
        DotInterfaceimpl ".interfaceimpl" DotLocals ".locals" DotMethod ".method" DotOverride ".override"
        DotParam ".param" DotPermission ".permission" DotPermissionset ".permissionset" DotProperty ".property"
        DotTry ".try" DotTypedef ".typedef" DotTypelist ".typelist" As "as" At "at" Bytearray "bytearray"
        Byreflike "byreflike" Catch "catch" Class "class" Extends "extends" Extern "extern" Fault "fault" Field "field"
        Filter "filter" Finally "finally" Handler "handler" Implements "implements" Marshal "marshal" Mdtoken "mdtoken"
        Method "method" Nullref "nullref" Pinned "pinned" To "to" Type "type" Valuetype "valuetype" With "with"
    }
    ".ctor" | ".cctor" => Token::Constructor(word),
    ".this" | ".base" | ".nester" => Token::RelativeClass(word),
    ".get" | ".set" | ".other" | ".addon" | ".removeon" | ".fire" => Token::Accessor(word),
    ".entrypoint" | ".zeroinit" | ".mscorlib" => Token::FlagDirective(word),
    ".maxstack" | ".emitbyte" | ".pack" | ".size" | ".subsystem" | ".corflags" | ".imagebase" | ".stackreserve"
        => Token::NumberDirective(word),
    ".assembly" | ".module" | ".namespace" | ".file" | ".mresource" | ".manifestres" | ".ver" | ".hash" | ".locale"
        | ".culture" | ".publickey" | ".publickeytoken" | ".export" | ".vtfixup" | ".vtentry" | ".vtable"
        => Token::Directive(word),
    ".line" | "#line" | ".language" => Token::DebugDirective,
    "specialname" | "rtspecialname" => Token::SpecialName(word),
    "modreq" | "modopt" => Token::Modifier(word == "modreq"),
    "wchar" => Token::Primitive(Primitive::Char),
    "float" => Token::Primitive(Primitive::R4),
    "refany" => Token::Primitive(Primitive::TypedRef),
}

pub fn opcode(word: &str) -> Option<Opcode> {
    Opcode::from_mnemonic(word).or_else(|| {
        Some(match word {
            "brnull" | "brzero" => Opcode::Brfalse,
            "brnull.s" | "brzero.s" => Opcode::BrfalseS,
            "brinst" => Opcode::Brtrue,
            "brinst.s" => Opcode::BrtrueS,
            "endfault" => Opcode::Endfinally,
            "ldc.i4.M1" => Opcode::LdcI4M1,
            "ldelem.any" => Opcode::Ldelem,
            "stelem.any" => Opcode::Stelem,
            "ldelem.u8" => Opcode::LdelemI8,
            "ldind.u8" => Opcode::LdindI8,
            _ => return None,
        })
    })
}

impl Token<'_> {
    /// What a copy of the token counts against the limit on source size.
    pub fn weight(&self) -> usize {
        match self {
            Token::Name(text) | Token::Quoted(text) | Token::Label(text) | Token::Text(text) => 8 + text.len(),
            Token::Bytes(bytes) => 8 + bytes.len(),
            _ => 8,
        }
    }

    pub fn instruction(opcode: Opcode) -> Self {
        use OperandKind as Kind;
        let class = match opcode.operand_kind() {
            Kind::None => Token::Plain,
            Kind::Int8 | Kind::UInt8 | Kind::Int32 | Kind::Int64 => Token::WithInteger,
            Kind::Float32 | Kind::Float64 => Token::WithFloat,
            Kind::ShortArgument | Kind::Argument | Kind::ShortLocal | Kind::Local => Token::WithVariable,
            Kind::ShortBranch | Kind::Branch => Token::WithTarget,
            Kind::Switch => Token::WithTargets,
            Kind::Method => Token::WithMethod,
            Kind::Field => Token::WithField,
            Kind::Type => Token::WithType,
            Kind::Token => Token::WithEntity,
            Kind::String => Token::WithString,
            Kind::Signature => Token::WithSignature,
        };
        class(opcode)
    }
}
