//! The back ends that are built in.

/// An interpreter. All give the same results, and differ in speed and in the fuel that they use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Keeps a real operand stack.
    #[cfg_attr(not(feature = "register"), default)]
    Stack,
    /// Translates to three-address code, which takes a little longer and runs faster.
    #[cfg(feature = "register")]
    #[default]
    Register,
}

impl Backend {
    /// Every back end that is built in.
    pub const ALL: &[Backend] = &[
        Backend::Stack,
        #[cfg(feature = "register")]
        Backend::Register,
    ];

    pub(crate) fn implementation(self) -> &'static dyn cilvm_runtime::Backend {
        match self {
            Backend::Stack => &cilvm_stack::BACKEND,
            #[cfg(feature = "register")]
            Backend::Register => &cilvm_register::BACKEND,
        }
    }
}
