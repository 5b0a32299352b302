//! The back ends that are built in.

/// A way to run code. All give the same results. The last two also use the same fuel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Keeps a real operand stack.
    #[cfg_attr(not(feature = "register"), default)]
    Stack,
    /// Translates to three-address code, which takes a little longer and runs faster.
    #[cfg(feature = "register")]
    #[cfg_attr(not(feature = "jit"), default)]
    Register,
    /// The register back end, with its hot methods and loops compiled to machine code. Where the system refuses
    /// executable memory, it goes on interpreting.
    #[cfg(feature = "jit")]
    #[default]
    Jit,
}

impl Backend {
    /// Every back end that is built in.
    pub const ALL: &[Backend] = &[
        Backend::Stack,
        #[cfg(feature = "register")]
        Backend::Register,
        #[cfg(feature = "jit")]
        Backend::Jit,
    ];

    /// `stack`, `register` or `jit`, as the command has it.
    pub fn name(self) -> &'static str {
        match self {
            Backend::Stack => "stack",
            #[cfg(feature = "register")]
            Backend::Register => "register",
            #[cfg(feature = "jit")]
            Backend::Jit => "jit",
        }
    }

    /// Whether it makes machine code.
    pub fn compiles(self) -> bool {
        #[cfg(feature = "jit")]
        return self == Backend::Jit;
        #[cfg(not(feature = "jit"))]
        false
    }

    pub(crate) fn implementation(self) -> &'static dyn cilvm_runtime::Backend {
        match self {
            Backend::Stack => &cilvm_stack::BACKEND,
            #[cfg(feature = "register")]
            Backend::Register => &cilvm_register::BACKEND,
            #[cfg(feature = "jit")]
            Backend::Jit => &cilvm_register::BACKEND,
        }
    }
}
