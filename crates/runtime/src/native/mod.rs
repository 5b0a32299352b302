//! Calling Rust from the guest. A native reads its arguments from the frame, and returns a value or a [`Raise`].

mod abi;
mod platform;
pub(crate) mod services;

pub use abi::{Abi, Argument, ArrayElement, Ptr, Returnable, Span, Struct};
pub use platform::{Platform, Sealed, Stream};

use crate::{Kind, Machine, Program, Raise};
use cilvm_loader::{Loader, MethodId};
use cilvm_metadata::Primitive;

/// Gives the first word of its result; one that is larger it writes itself, with [`Call::write_result`].
pub type NativeFn = fn(&mut Call<'_>) -> Result<u64, Raise>;

pub struct Native {
    pub name: &'static str,
    pub params: &'static [Abi],
    pub function: NativeFn,
}

/// Natives by the full name of their type.
pub type NativeTable = &'static [(&'static str, &'static [Native])];

/// A native's view of its call. It dereferences to the machine.
pub struct Call<'a> {
    machine: &'a mut Machine,
    program: &'a Program,
    next_argument: u64,
    result: u64,
    data: u32,
}

impl<'a> Call<'a> {
    #[inline]
    pub(crate) fn new(machine: &'a mut Machine, program: &'a Program, arguments: u64, result: u64, data: u32) -> Self {
        Call { machine, program, next_argument: arguments, result, data }
    }

    /// Unlike the machine's, this can be held while the call is borrowed mutably.
    pub fn program(&self) -> &'a Program {
        self.program
    }

    pub fn loader(&self) -> &'a Loader {
        self.program.loader()
    }

    /// The number that the call site was translated with.
    #[inline]
    pub(crate) fn data(&self) -> u32 {
        self.data
    }

    /// The guest addresses of the arguments that have not been read, and of the result.
    #[inline]
    pub fn addresses(&self) -> (u64, u64) {
        (self.next_argument, self.result)
    }

    /// Reads the next argument.
    #[inline]
    pub fn argument<T: bytemuck::Pod>(&mut self) -> Result<T, Raise> {
        let address = self.next_argument;
        self.next_argument += size_of::<T>().next_multiple_of(crate::SLOT as usize) as u64;
        self.machine.memory.read(address)
    }

    /// Writes a struct result, and gives what the native should return. It may overlap the arguments.
    pub fn write_result(&mut self, bytes: &[u8]) -> Result<u64, Raise> {
        self.machine.bytes_mut(self.result, bytes.len() as u64)?.copy_from_slice(bytes);
        self.machine.memory.read(self.result)
    }
}

impl std::ops::Deref for Call<'_> {
    type Target = Machine;

    #[inline]
    fn deref(&self) -> &Machine {
        self.machine
    }
}

impl std::ops::DerefMut for Call<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Machine {
        self.machine
    }
}

impl Program {
    /// The native for a library method: of those with its name whose parameters fit, the closest.
    pub fn find_native(&self, method: MethodId) -> Option<NativeFn> {
        let loader = self.loader();
        let owner = loader.definition_name(loader.ty(loader.method(method).owner).definition()?, '+');
        let arguments = loader.argument_types(method).ok()?;
        let closeness = |native: &Native| {
            let scores = native.params.iter().zip(&arguments).map(|(abi, &ty)| {
                let (info, kind) = (loader.ty(loader.underlying_type(ty)), Kind::of(loader.storage(ty).ok()?));
                let primitive = if info.is_reference_type() { Some(Primitive::Object) } else { info.primitive };
                let element = info.arguments().first().and_then(|&element| loader.storage(element).ok());
                abi.closeness(kind, primitive, element.map(|storage| storage.size()))
            });
            scores.sum::<Option<u32>>().filter(|_| native.params.len() == arguments.len())
        };
        let groups = self.natives.iter().flat_map(|table| table.iter()).filter(|group| group.0 == owner);
        let name = loader.simple_method_name(method);
        let candidates = groups.flat_map(|group| group.1).filter(|native| native.name == name);
        candidates
            .filter_map(|native| Some((closeness(native)?, native.function)))
            .max_by_key(|scored| scored.0)
            .map(|scored| scored.1)
    }
}

/// Defines `pub const NATIVES: NativeTable`. The class library's README shows how.
#[macro_export]
macro_rules! natives {
    ($($owner:literal { $($(#[$note:meta])* fn $name:ident($vm:tt $(, $argument:tt: $ty:ty)* $(,)?) $(-> $result:ty)? $body:block)* })*) => {
        pub const NATIVES: $crate::NativeTable = &[$(($owner, &[$($crate::Native {
            name: stringify!($name),
            params: &[$(<$ty as $crate::Argument>::ABI),*],
            function: |call| {
                $(#[$note])*
                #[inline(always)]
                #[allow(unused_variables, clippy::too_many_arguments, clippy::unnecessary_wraps)]
                fn body($vm: &mut $crate::Call<'_> $(, $argument: $ty)*) -> Result<$crate::natives!(@result $($result)?), $crate::Raise> $body
                $crate::natives!(@call call body [] $($ty,)*)
            },
        }),*])),*];
    };
    (@result) => { () };
    (@result $result:ty) => { $result };
    (@call $call:ident $body:ident [$($read:ident)*]) => { $crate::Returnable::give($body($call $(, $read)*)?, $call) };
    (@call $call:ident $body:ident [$($read:ident)*] $ty:ty, $($rest:tt)*) => {{
        let argument = <$ty as $crate::Argument>::take($call)?;
        $crate::natives!(@call $call $body [$($read)* argument] $($rest)*)
    }};
}
