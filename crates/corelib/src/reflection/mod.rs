//! The natives behind reflection.
//!
//! They answer small questions about the loader's ids and about rows of metadata. Everything with .NET's rules in it,
//! from binding flags to overload resolution, is C# in `System/Reflection`.

pub mod assemblies;
pub mod bodies;
pub mod generated;
pub mod members;
pub mod published;
pub mod rows;
pub mod signatures;
pub mod traces;
pub mod types;

use cilvm_loader::{FieldId, MethodId, ModuleId, TypeId};
use cilvm_metadata::Token;
use cilvm_runtime::{Abi, Argument, Call, ExceptionKind, Raise, Ref, Returnable};

/// One of the loader's ids. The guest holds it as a number, with 0 for none.
trait Numbered: Copy {
    fn checked(call: &Call, number: u64) -> Result<Self, Raise>;
    fn to_number(self) -> u64;
}

macro_rules! numbered {
    ($($id:ty: $from_number:ident),*) => {$(
        impl Numbered for $id {
            fn checked(call: &Call, number: u64) -> Result<Self, Raise> {
                call.loader().$from_number(number).ok_or_else(invalid_handle)
            }

            fn to_number(self) -> u64 {
                self.number().into()
            }
        }
    )*};
}

numbered!(
    TypeId: type_from_number, MethodId: method_from_number, FieldId: field_from_number, ModuleId: module_from_number
);

/// An id as an argument or a result.
pub(crate) struct Id<T>(pub T);

impl<T: Numbered> Argument for Id<T> {
    const ABI: Abi = i64::ABI;

    fn take(call: &mut Call) -> Result<Self, Raise> {
        // The loader's work is free of charge, but must obey the deadline.
        call.meter_mut().notice_clock();
        let number = call.argument()?;
        T::checked(call, number).map(Id)
    }
}

impl<T: Numbered> Returnable for Id<T> {
    fn give(self, call: &mut Call) -> Result<cilvm_runtime::Completion, Raise> {
        self.0.to_number().give(call)
    }
}

fn invalid_handle() -> Raise {
    Raise::new(ExceptionKind::Argument, "The handle is invalid.")
}

fn read_token(raw: u32) -> Result<Token, Raise> {
    Token::from_raw(raw).ok_or_else(invalid_handle)
}

fn new_tokens(vm: &mut Call, tokens: impl IntoIterator<Item = Token>) -> Result<Ref, Raise> {
    vm.new_array(&tokens.into_iter().map(|token| token.raw() as i32).collect::<Vec<_>>())
}

fn number_or_none(id: Option<impl Numbered>) -> u64 {
    id.map_or(0, Numbered::to_number)
}

fn new_ids(vm: &mut Call, ids: impl IntoIterator<Item = impl Numbered>) -> Result<Ref, Raise> {
    vm.new_array(&ids.into_iter().map(|id| id.to_number() as i64).collect::<Vec<_>>())
}

fn read_types(vm: &Call, array: Ref) -> Result<Vec<TypeId>, Raise> {
    if vm.length(array)? > u32::from(u16::MAX) {
        return Err(Raise::new(ExceptionKind::Argument, "No type or method takes so many type arguments."));
    }
    vm.array::<u64>(array)?.iter().map(|&number| TypeId::checked(vm, number)).collect()
}
