//! Text: the natives of strings, builders, encodings and the console, over modules that need no VM.

pub mod builder;
pub mod codec;
mod composite;
pub mod guest;
pub mod io;
pub mod search;
pub mod spans;
mod split;
pub mod strings;
pub mod unicode;
