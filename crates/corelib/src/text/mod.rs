//! Text: the natives of strings, builders, encodings and the console, over modules that need no VM.

pub mod builder;
mod codec;
mod composite;
pub mod io;
mod search;
pub mod spans;
mod split;
pub mod strings;
mod unicode;

/// An index as C# wants it: -1 for none.
fn index_or_none(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

/// A count or index from the guest, which its C# caller has already checked.
fn unsigned(value: i32) -> Result<usize, cilvm_runtime::Raise> {
    usize::try_from(value).map_err(|_| out_of_range())
}

fn out_of_range() -> cilvm_runtime::Raise {
    cilvm_runtime::ExceptionKind::ArgumentOutOfRange.into()
}
