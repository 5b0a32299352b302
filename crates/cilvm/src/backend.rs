//! The back ends that are built in.

/// An interpreter. All give the same results, and differ in speed and in the fuel that they use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Keeps a real operand stack.
    #[default]
    Stack,
}

impl Backend {
    /// Every back end that is built in.
    pub const ALL: &[Backend] = &[Backend::Stack];

    #[doc(hidden)]
    pub fn implementation(self) -> cilvm_runtime::Backend {
        match self {
            Backend::Stack => cilvm_stack::BACKEND,
        }
    }
}
