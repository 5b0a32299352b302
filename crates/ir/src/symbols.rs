//! The numbers by which code names what lies outside it. Lowering hands them out, and the runtime looks them up.

use cilvm_loader::TypeId;

/// A method or a stub: something that a frame can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

/// What an indirect call asks the dispatch table for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selector(pub u32);

/// A type as an object's header has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeNumber(pub u32);

impl From<TypeId> for TypeNumber {
    fn from(ty: TypeId) -> TypeNumber {
        TypeNumber(ty.number())
    }
}

/// A function in Rust. The services come first, and then the natives of the class library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NativeId(pub u32);

macro_rules! services {
    ($($(#[$note:meta])* $name:ident,)*) => {
        /// A native of the runtime's own, for an instruction that is too rare to deserve a handler.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Service { $($(#[$note])* $name),* }

        impl Service {
            /// In the order of their ids.
            pub const ALL: &[Service] = &[$(Service::$name),*];
        }
    };
}

services! {
    Throw,
    Rethrow,
    /// The end of a finally or fault handler that an exception entered.
    ResumeUnwind,
    EndFilter,
    /// Raises a failure that was found while translating.
    Fail,
    /// Calls a host function.
    Import,
    NewFinalizable,
    TypeObject,
    /// The constructor of an array type.
    NewArray,
    /// The address of an element of an array of rank 1.
    ElementAddress,
    CheckElementType,
    CheckArrayStore,
    /// `localloc`
    AllocateLocal,
    CopyBlock,
    FillBlock,
    /// `ldvirtftn`
    VirtualPointer,
}

impl From<Service> for NativeId {
    fn from(service: Service) -> NativeId {
        NativeId(service as u32)
    }
}

/// What a call calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Function(FunctionId),
    /// With a number that the native can read.
    Native(NativeId, u32),
    /// Chosen by the class of the first argument.
    Virtual(Selector),
    /// Chosen by the first argument, a delegate, whose target takes its place.
    Delegate(Selector),
    /// Chosen by the last argument, a function pointer.
    Pointer(Selector),
}

/// Spells these numbers for a printer. By default they stay numbers.
pub trait Names {
    /// A function's name.
    fn function(&self, function: FunctionId) -> String {
        format!("#{}", function.0)
    }

    /// The name of the method that an indirect call asks for.
    fn selector(&self, selector: Selector) -> String {
        format!("#{}", selector.0)
    }

    /// A native's name.
    fn native(&self, native: NativeId) -> String {
        format!("#{}", native.0)
    }

    /// A type's name.
    fn ty(&self, ty: TypeNumber) -> String {
        format!("#{}", ty.0)
    }

    /// What the slot at this offset in the statics is filled with on its first use.
    fn lazy(&self, offset: u32) -> String {
        format!("#{offset}")
    }
}

/// The [`Names`] that knows none.
pub struct Numbers;

impl Names for Numbers {}

/// How the printers spell an operation, a type or a mode: its name in Rust, in lower case.
pub fn lower_case(name: impl std::fmt::Debug) -> String {
    format!("{name:?}").to_lowercase()
}

/// How the printers spell a call, up to its arguments.
pub(crate) fn target_text(target: Target, is_tail: bool, checks_this: bool, names: &dyn Names) -> String {
    let callee = match target {
        Target::Function(function) => format!("function {}", names.function(function)),
        Target::Native(native, data) => format!("native {} {data}", names.native(native)),
        Target::Virtual(selector) => format!("virtual {}", names.selector(selector)),
        Target::Delegate(selector) => format!("delegate {}", names.selector(selector)),
        Target::Pointer(selector) => format!("pointer {}", Numbers.selector(selector)),
    };
    format!("call {}{}{callee}", if is_tail { "tail " } else { "" }, if checks_this { "checked " } else { "" })
}
