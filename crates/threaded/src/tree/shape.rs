//! Shapes: trees without their operands, as numbers by which handlers are found.

use super::symbol;

/// The symbols of one or more statements. Every node has a fixed number of children, so the sequence tells the trees
/// apart. After a leading 1 comes a prefix code: 0 and three bits for the commonest symbols, else 1 and nine bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(pub(crate) u128);

const SHORT_BITS: u32 = 4;
const LONG_BITS: u32 = 10;
const SHORT_SYMBOLS: u16 = 1 << (SHORT_BITS - 1);
const LONG_FLAG: u16 = 1 << (LONG_BITS - 1);
const _: () = assert!(symbol::END <= LONG_FLAG);

const fn code(symbol: u16) -> (u32, u128) {
    if symbol < SHORT_SYMBOLS { (SHORT_BITS, symbol as u128) } else { (LONG_BITS, (symbol | LONG_FLAG) as u128) }
}

impl Shape {
    /// Of no statements.
    pub const EMPTY: Shape = Shape(1);
    /// No shape has more.
    pub const MAX_NODES: usize = (u128::BITS / SHORT_BITS) as usize;

    /// Of a node without children.
    pub const fn of(symbol: u16) -> Shape {
        Shape(1 << code(symbol).0 | code(symbol).1)
    }

    /// Both in one instruction; `None` if that is too long for any handler.
    #[inline]
    pub const fn joined(self, next: Shape) -> Option<Shape> {
        let bits = next.0.ilog2();
        if bits > self.0.leading_zeros() { None } else { Some(Shape(self.0 << bits | next.0 ^ 1 << bits)) }
    }

    /// Both in one instruction, for a handler: one that is too long fails to compile.
    pub const fn then(self, next: Shape) -> Shape {
        self.joined(next).expect("the shape is too long")
    }

    /// `None` if there are too many for any handler.
    #[inline]
    pub fn from_symbols(symbols: impl IntoIterator<Item = u16>) -> Option<Shape> {
        let append = |(length, packed): (u32, u128), (bits, code)| (length + bits, packed << bits | code);
        let (length, packed) = symbols.into_iter().map(code).fold((0, 1), append);
        (length < u128::BITS).then_some(Shape(packed))
    }

    /// The inverse of [`Shape::from_symbols`].
    pub fn symbols(self) -> impl Iterator<Item = u16> {
        let mut left = self.0.ilog2();
        std::iter::from_fn(move || {
            let bits = if self.0 >> left.checked_sub(1)? & 1 == 0 { SHORT_BITS } else { LONG_BITS };
            left -= bits;
            Some((self.0 >> left) as u16 & ((1 << (bits - 1)) - 1))
        })
    }
}
