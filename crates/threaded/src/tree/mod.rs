//! What a back end asks for: statements as trees of nodes, listed in prefix order.
//!
//! A tree without its operands is a [`Shape`]. Each node has a type of the same name in [`crate::handlers`], and the same
//! tree built from those types is the handler for that shape. A handler reads its operands in the order of the nodes.

mod node;
mod print;
mod shape;
pub mod symbol;

pub use node::{Edge, FrameOffset, Located, Node};
pub(crate) use print::{describe, describe_shape};
pub use shape::Shape;
