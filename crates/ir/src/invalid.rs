//! What the validators of both forms report.

/// A rule of a form that some code breaks. It is always a fault of the pass that made the code.
#[derive(Debug, thiserror::Error)]
#[error("at {place}, it is not true that {rule}")]
pub struct Invalid {
    pub place: String,
    pub rule: &'static str,
}

/// Fails with the rule that is broken.
pub(crate) type Check<T = ()> = Result<T, &'static str>;

pub(crate) fn require(holds: bool, rule: &'static str) -> Check {
    if holds { Ok(()) } else { Err(rule) }
}
