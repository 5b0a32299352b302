//! Which kinds of value may meet, and the conversion that makes them agree (III.1.5, III.1.6).

use crate::{Conversion, StackType};
use StackType::*;
use cilvm_loader::{Category, Loader, TypeId, TypeKind};
use cilvm_metadata::Primitive;

/// How well a value suits its use, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Verifiable,
    /// Correct, but nothing proves it safe.
    Unverifiable,
    /// Wrong by ECMA-335, yet .NET runs it.
    Tolerated,
    Invalid,
}

/// What loading a variable of this type pushes.
pub fn stack_type(loader: &Loader, ty: TypeId) -> StackType {
    use Primitive::*;
    let mut info = loader.ty(ty);
    if info.category == Category::Enum {
        info = loader.ty(loader.underlying_type(ty));
    }
    match (info.primitive, &info.kind) {
        (Some(Bool | Char | I1 | U1 | I2 | U2 | I4 | U4), _) => Int32,
        (Some(I8 | U8), _) => Int64,
        (Some(I | U), _) | (_, TypeKind::Pointer(_) | TypeKind::FunctionPointer(_)) => NativeInt,
        (Some(R4), _) => Float32,
        (Some(R8), _) => Float64,
        (_, TypeKind::ByRef(target)) => StackType::Pointer(*target),
        _ if info.is_parameter() => Parameter(ty),
        _ if info.is_value_type() => Value(ty),
        _ => StackType::Object(ty),
    }
}

impl StackType {
    pub fn is_float(self) -> bool {
        matches!(self, Float32 | Float64)
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Int32 | Int64 | NativeInt)
    }

    pub fn is_reference(self) -> bool {
        matches!(self, Null | Object(_))
    }

    /// Whether it is 64 bits in an integer register: an `int64`, a `native int`, a reference or a pointer.
    pub fn is_word(self) -> bool {
        matches!(self, Int64 | NativeInt | Null | Object(_) | Pointer(_))
    }
}

/// What gives `value` the width of `wanted`.
pub(crate) fn conversion(value: StackType, wanted: StackType) -> Option<Conversion> {
    match (value, wanted) {
        (Int32, _) if wanted.is_word() => Some(Conversion::SignExtend),
        (_, Int32) if value.is_word() => Some(Conversion::Truncate),
        (Float32, Float64) => Some(Conversion::Float32To64),
        (Float64, Float32) => Some(Conversion::Float64To32),
        _ => None,
    }
}

/// Whether a value may be stored, passed or returned where another kind is wanted.
pub(crate) fn fit(value: StackType, wanted: StackType) -> Fit {
    match (value, wanted) {
        _ if value == wanted => Fit::Verifiable,
        (Int32 | NativeInt, Int32 | NativeInt) | (Float32 | Float64, Float32 | Float64) => Fit::Verifiable,
        (Null | Object(_), Null | Object(_)) | (Pointer(_), Pointer(_)) => Fit::Verifiable,
        (NativeInt, Pointer(_)) | (Pointer(_), NativeInt) => Fit::Unverifiable,
        // It depends on the type argument, and each instantiation is typed again before it runs.
        (Parameter(_), _) | (_, Parameter(_)) => Fit::Unverifiable,
        (Value(_) | Float32 | Float64, _) | (_, Value(_) | Float32 | Float64) => Fit::Invalid,
        _ => Fit::Tolerated,
    }
}

/// The kind in which two values are added, compared or joined; `None` if they cannot meet.
pub(crate) fn wider(a: StackType, b: StackType) -> Option<StackType> {
    let rank = |ty| match ty {
        Int32 | Float32 => 0,
        Null => 1,
        NativeInt | Float64 => 2,
        Int64 => 3,
        Object(_) => 4,
        Pointer(_) | Value(_) => 5,
        Parameter(_) => 6,
    };
    match (a, b) {
        (Int32, Null) | (Null, Int32) => Some(NativeInt),
        _ => (fit(a, b) != Fit::Invalid).then(|| if rank(b) > rank(a) { b } else { a }),
    }
}

/// Whether two structs differ only in type arguments that none of their fields use, and so are one to the machine.
pub(crate) fn are_twins(loader: &Loader, a: TypeId, b: TypeId) -> bool {
    let field_types = |ty| {
        let fields = loader.layout(ty).ok()?.fields.iter();
        fields.map(|field| loader.field_type(field.0).ok()).collect::<Option<Vec<_>>>()
    };
    loader.ty(a).definition() == loader.ty(b).definition()
        && field_types(a).is_some_and(|own| Some(own) == field_types(b))
}
