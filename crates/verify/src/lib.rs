//! One abstract interpretation of each method, whose typed result feeds both back ends.

#![forbid(unsafe_code)]

mod typed;

pub use typed::*;

use cilvm_loader::{LoadError, Loader, MethodId};

/// Why a method cannot run.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Rejection {
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The first thing that makes its IL invalid.
    #[error("{message}")]
    Invalid { offset: Option<u32>, message: String },
}

/// Types a method that is about to run, accepting all that .NET would.
pub fn type_method(_loader: &Loader, _method: MethodId) -> Result<TypedMethod, Rejection> {
    Err(Rejection::Invalid { offset: None, message: "the verifier has no rules yet".into() })
}
