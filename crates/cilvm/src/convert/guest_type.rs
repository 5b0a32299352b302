//! What conversion needs to know of a guest type, worked out once.

use super::rust_name;
use crate::{Error, Result, lookup};
use cilvm_loader::{Loader, MethodId, TypeId, TypeKind};
use cilvm_metadata::Primitive;
use cilvm_runtime::{SLOT, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Void,
    /// A number, `bool` or `char`, or an enum of one.
    Scalar(Primitive),
    Reference,
    Struct,
    /// `Span<T>` or `ReadOnlySpan<T>`.
    Span,
    /// A pointer, or a type that is not closed.
    Unsupported,
}

/// A guest type, as conversion sees it.
#[derive(Clone, Copy, Debug)]
pub struct GuestType {
    pub(crate) ty: TypeId,
    pub(crate) form: Form,
    pub(crate) size: u32,
}

impl GuestType {
    pub(crate) fn of(loader: &Loader, ty: TypeId) -> Result<GuestType> {
        let info = loader.ty(loader.underlying_type(ty));
        let form = match info.primitive {
            _ if info.is_open => Form::Unsupported,
            _ if info.is_reference_type() => Form::Reference,
            Some(Primitive::Void) => return Ok(GuestType { ty, form: Form::Void, size: 0 }),
            Some(Primitive::TypedRef) => Form::Unsupported,
            Some(primitive) => Form::Scalar(primitive),
            None if loader.is_system_type(ty, "Span`1") || loader.is_system_type(ty, "ReadOnlySpan`1") => Form::Span,
            None if info.is_value_type() && loader.scalar(ty).is_none() => Form::Struct,
            None => Form::Unsupported,
        };
        Ok(GuestType { ty, form, size: loader.storage(ty)?.size() })
    }

    /// Of a vector or a span.
    pub(crate) fn element(self, loader: &Loader) -> Option<GuestType> {
        let element = match (&loader.ty(self.ty).kind, self.form) {
            (TypeKind::Vector(element), Form::Reference) => element,
            (TypeKind::Named(_, arguments), Form::Span) => arguments.first()?,
            _ => return None,
        };
        GuestType::of(loader, *element).ok().filter(|element| element.form != Form::Void)
    }

    /// Whether a variable of this type can hold a `string`, or a plain `object`.
    pub(crate) fn can_hold(self, loader: &Loader, class: Primitive) -> bool {
        self.form == Form::Reference && loader.primitive(class).is_ok_and(|class| loader.is_assignable(class, self.ty))
    }

    #[inline(always)]
    pub(crate) fn require<T: ?Sized>(self, store: &Store, fits: impl Fn(&Loader, GuestType) -> bool) -> Result<()> {
        if fits(store.program().loader(), self) { Ok(()) } else { Err(self.mismatch::<T>(store)) }
    }

    #[cold]
    pub(crate) fn mismatch<T: ?Sized>(self, store: &Store) -> Error {
        self.refuse(store, &format!("`{}`", rust_name::<T>()))
    }

    #[cold]
    pub(crate) fn refuse(self, store: &Store, what: &str) -> Error {
        let name = store.program().loader().il_type_name(self.ty);
        Error::Mismatch(format!("{what} does not fit the guest's `{name}`"))
    }
}

/// A parameter in its frame, or a field in its struct.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub(crate) guest: GuestType,
    pub(crate) offset: u64,
}

/// Where a call has its arguments, and what it returns.
#[derive(Clone, Debug)]
pub struct CallLayout {
    /// With `this` first, as an object even for a method of a struct.
    pub params: Vec<Position>,
    pub result: GuestType,
}

impl CallLayout {
    pub fn of(loader: &Loader, method: MethodId) -> Result<CallLayout> {
        let signature = loader.signature(method)?;
        if signature.is_vararg {
            return Err(Error::Mismatch(format!("`{}` takes variable arguments", loader.method_name(method))));
        }
        let this = GuestType { ty: loader.method(method).owner, form: Form::Reference, size: SLOT };
        let declared = signature.params.iter().map(|&ty| GuestType::of(loader, ty));
        let mut params = Vec::new();
        let mut offset = 0;
        for guest in signature.has_this.then_some(Ok(this)).into_iter().chain(declared) {
            let guest = guest?;
            params.push(Position { guest, offset });
            offset += u64::from(guest.size.next_multiple_of(SLOT));
        }
        Ok(CallLayout { params, result: GuestType::of(loader, signature.returns)? })
    }

    /// `int32(string, float64[])`
    pub fn text(&self, loader: &Loader) -> String {
        loader.il_type_name(self.result.ty) + &lookup::type_list(loader, self.params.iter().map(|param| param.guest.ty))
    }
}
