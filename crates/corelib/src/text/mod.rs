//! Text: the natives of strings, builders, encodings and the console, over modules that need no VM.

pub mod builder;
mod codec;
mod composite;
mod guest;
pub mod io;
mod search;
pub mod spans;
mod split;
pub mod strings;
pub mod unicode;
