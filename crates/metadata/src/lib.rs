//! The CIL opcode table, and reading and writing of ECMA-335 images.

#![forbid(unsafe_code)]
