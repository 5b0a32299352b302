//! A back end's instruction set: the shapes for which it has a handler. The table is built at compile time.

use crate::handlers::{Statement, handler};
use crate::tree::Shape;
use cilvm_runtime::context::Handler;

const BUCKETS: usize = 1 << 14;
/// Set in the home bucket of each shape with which a longer sequence starts.
const CONTINUES: u16 = 1 << 15;
const INDEX: u16 = !CONTINUES;

/// Collects the instructions of a set. It exists only in constant evaluation.
pub struct SetBuilder<const HAS_STACK: bool> {
    shapes: [Shape; BUCKETS / 2],
    handlers: [Handler; BUCKETS / 2],
    buckets: [u16; BUCKETS],
    count: usize,
}

/// The shapes for which a back end has a handler.
///
/// A back end combines the types in [`crate::handlers`], and cannot add one that would read other operands:
///
/// ```compile_fail,E0277
/// #[derive(Clone, Copy)]
/// struct Wide([u64; 64]);
///
/// impl cilvm_threaded::handlers::Stored for Wide {
///     const SCALAR: cilvm_loader::Scalar = cilvm_loader::Scalar::I32;
///     type Wide = i32;
///     fn widen(self) -> i32 { 0 }
///     fn narrow(_: i32) -> Wide { Wide([0; 64]) }
/// }
/// ```
pub struct InstructionSet {
    has_stack: bool,
    shapes: &'static [Shape],
    handlers: &'static [Handler],
    /// Open addressing: one more than an index into the other two, or 0.
    buckets: &'static [u16; BUCKETS],
}

#[inline]
const fn home(shape: Shape) -> usize {
    const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
    let hash = (((shape.0 >> 64) as u64).wrapping_mul(MIX) ^ shape.0 as u64).wrapping_mul(MIX);
    (hash >> (u64::BITS - BUCKETS.ilog2())) as usize
}

/// The bucket that holds `shape`, or the empty one where it belongs.
#[inline]
const fn probe(buckets: &[u16; BUCKETS], shapes: &[Shape], shape: Shape) -> usize {
    let mut bucket = home(shape);
    while buckets[bucket] & INDEX != 0 && shapes[(buckets[bucket] & INDEX) as usize - 1].0 != shape.0 {
        bucket = (bucket + 1) % BUCKETS;
    }
    bucket
}

impl<const HAS_STACK: bool> SetBuilder<HAS_STACK> {
    /// Starts with what the encoder itself emits.
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        let shapes = [Shape::EMPTY; _];
        let handlers = [handler::<crate::handlers::Unreachable, HAS_STACK> as Handler; _];
        let mut builder = SetBuilder { shapes, handlers, buckets: [0; _], count: 0 };
        builder.add::<crate::handlers::Unreachable>();
        builder.add::<crate::handlers::Count>();
        builder.add::<crate::handlers::Rest>();
        if !HAS_STACK {
            builder.add::<crate::handlers::Visit>();
            builder.add::<crate::handlers::Tally>();
            builder.add::<crate::handlers::Observe<false>>();
            builder.add::<crate::handlers::Observe<true>>();
        }
        builder
    }

    /// Adds the instruction that a type stands for, unless its shape is there already.
    pub const fn add<S: Statement>(&mut self) {
        let bucket = probe(&self.buckets, &self.shapes, S::SHAPE);
        if self.buckets[bucket] & INDEX == 0 {
            self.shapes[self.count] = S::SHAPE;
            self.handlers[self.count] = handler::<S, HAS_STACK>;
            self.count += 1;
            self.buckets[bucket] |= self.count as u16;
        }
        let mut start = S::PARTS[0];
        let mut part = 1;
        while part < S::PARTS.len() && S::PARTS[part].0 != Shape::EMPTY.0 {
            self.buckets[home(start)] |= CONTINUES;
            start = start.then(S::PARTS[part]);
            part = part + 1;
        }
    }

    /// How many instructions there are.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// `N` is [`SetBuilder::count`].
    pub const fn finish<const N: usize>(&self) -> Tables<N> {
        match (self.shapes.first_chunk(), self.handlers.first_chunk()) {
            (Some(shapes), Some(handlers)) => {
                Tables { has_stack: HAS_STACK, shapes: *shapes, handlers: *handlers, buckets: self.buckets }
            }
            _ => panic!("the instruction set is too large"),
        }
    }
}

/// The storage of an [`InstructionSet`], cut to size. Only the pages of its handlers need relocating when the process
/// starts.
#[repr(C)]
pub struct Tables<const N: usize> {
    shapes: [Shape; N],
    handlers: [Handler; N],
    buckets: [u16; BUCKETS],
    has_stack: bool,
}

impl InstructionSet {
    /// Only a [`SetBuilder`] can fill tables, so each handler is that of its shape.
    pub const fn new<const N: usize>(tables: &'static Tables<N>) -> Self {
        let Tables { has_stack, shapes, handlers, buckets } = tables;
        InstructionSet { has_stack: *has_stack, shapes, handlers, buckets }
    }

    /// Whether its code keeps an operand stack.
    pub fn has_stack(&self) -> bool {
        self.has_stack
    }

    /// Whether one instruction can do the statements with these symbols.
    pub fn has(&self, symbols: impl IntoIterator<Item = u16>) -> bool {
        Shape::from_symbols(symbols).and_then(|shape| self.index_of(shape)).is_some()
    }

    /// Of all its instructions.
    pub fn shapes(&self) -> &[Shape] {
        self.shapes
    }

    #[inline]
    pub(crate) fn index_of(&self, shape: Shape) -> Option<usize> {
        usize::from(self.buckets[probe(self.buckets, self.shapes, shape)] & INDEX).checked_sub(1)
    }

    /// False if no sequence starts with these statements.
    #[inline]
    pub(crate) fn may_continue(&self, shape: Shape) -> bool {
        self.buckets[home(shape)] & CONTINUES != 0
    }

    pub(crate) fn handler(&self, index: usize) -> Handler {
        self.handlers[index]
    }
}

/// Builds an [`InstructionSet`] from `const fn`s that each add shapes to a [`SetBuilder`].
#[macro_export]
macro_rules! instruction_set {
    (has_stack = $has_stack:literal; $($group:path),* $(,)?) => {{
        #[allow(long_running_const_eval)]
        const ALL: &$crate::SetBuilder<$has_stack> = &{
            let mut builder = $crate::SetBuilder::new();
            $($group(&mut builder);)*
            builder
        };
        static TABLES: $crate::Tables<{ ALL.count() }> = ALL.finish();
        $crate::InstructionSet::new(&TABLES)
    }};
}

/// Adds a shape for each combination of the choices: `shapes! { set; T in [i32, i64], E in [Slot, Acc] => Push<T, E>; }`.
/// A tuple of statements is one instruction that does them in turn.
#[macro_export]
macro_rules! shapes {
    ($set:ident; $($($name:ident in $choices:tt),* => $($shape:ty),+;)*) => {
        $($crate::shapes!(@each $set [$($name $choices)*] ($($shape),+));)*
    };
    (@each $set:ident [] ($($shape:ty),+)) => { $($set.add::<$shape>();)+ };
    (@each $set:ident [$name:ident [$($choice:ty),+] $($rest:tt)*] $shapes:tt) => {
        $crate::shapes!(@choose $set $name [$($choice),+] [$($rest)*] $shapes)
    };
    (@each $set:ident [$name:ident $list:ident $($rest:tt)*] $shapes:tt) => {
        $crate::shapes!(@list $list $set $name [$($rest)*] $shapes)
    };
    (@choose $set:ident $name:ident [$($choice:ty),+] $rest:tt $shapes:tt) => {{
        $({
            type $name = $choice;
            $crate::shapes!(@each $set $rest $shapes);
        })+
    }};
    (@list $list:ident $set:ident $name:ident $rest:tt $shapes:tt) => {
        $crate::choices!($list, $set $name $rest $shapes)
    };
}

/// The named lists that [`shapes!`] accepts in place of a list of types.
#[doc(hidden)]
#[macro_export]
macro_rules! choices {
    (@is $choices:tt $set:ident $name:ident $rest:tt $shapes:tt) => { $crate::shapes!(@choose $set $name $choices $rest $shapes) };
    (NUM_TYPES, $($rest:tt)*) => { $crate::choices!(@is [i32, i64, f32, f64] $($rest)*) };
    (INTEGERS, $($rest:tt)*) => { $crate::choices!(@is [i32, i64] $($rest)*) };
    (FLOATS, $($rest:tt)*) => { $crate::choices!(@is [f32, f64] $($rest)*) };
    (LOADED, $($rest:tt)*) => { $crate::choices!(@is [i8, u8, i16, u16, i32, i64, f32, f64] $($rest)*) };
    (STORED, $($rest:tt)*) => { $crate::choices!(@is [u8, u16, i32, i64, Reference, f32, f64] $($rest)*) };
    (SIZES, $($rest:tt)*) => { $crate::choices!(@is [
        Bulk, [u32; 1], [u32; 2], [u32; 3], [u32; 4], [u32; 5], [u32; 6],
        [u64; 1], [u64; 2], [u64; 3], [u64; 4], [u64; 5], [u64; 6]
    ] $($rest)*) };
    (CASTS, $($rest:tt)*) => { $crate::choices!(@is [Checked, Tested, TestedExact, Unboxed] $($rest)*) };
    (COMPARISONS, $($rest:tt)*) => { $crate::choices!(@is [Eq, Ne, Lt, Le, Gt, Ge, LtUn, LeUn, GtUn, GeUn] $($rest)*) };
    (SIGNED_COMPARISONS, $($rest:tt)*) => { $crate::choices!(@is [Eq, Ne, Lt, Le, Gt, Ge] $($rest)*) };
    (COMMON_INTEGER_OPS, $($rest:tt)*) => { $crate::choices!(@is [Add, Sub, Mul, And, Or, Xor, Shl, Shr, ShrUn] $($rest)*) };
    (RARE_INTEGER_OPS, $($rest:tt)*) => { $crate::choices!(@is [
        Div, Rem, DivUn, RemUn, DivPow2, RemPow2, RotateLeft, RotateRight, Min, Max, MulHighUn,
        AddOvf, SubOvf, MulOvf, AddOvfUn, SubOvfUn, MulOvfUn
    ] $($rest)*) };
    (COMMON_FLOAT_OPS, $($rest:tt)*) => { $crate::choices!(@is [Add, Sub, Mul, Div] $($rest)*) };
    (UNARY_OPS, $($rest:tt)*) => { $crate::choices!(@is [
        NegI32, NegI64, NegF32, NegF64, NotI32, NotI64, ToI8, ToU8, ToI16, ToU16, Truncate, SignExtend, ZeroExtend,
        I32ToF32, I32ToF64, I64ToF32, I64ToF64, U64ToF32, U64ToF64, F32ToF64, F64ToF32, F32ToI32, F64ToI32, F64ToU32,
        F64ToI64, F64ToU64, CheckedI8, CheckedU8, CheckedI16, CheckedU16, CheckedI32, CheckedU32, CheckedSign,
        CheckedF64ToI64, CheckedF64ToU64, CheckedFinite, ToIndex, SqrtF32, SqrtF64, AbsF32, AbsF64, Floor, Ceiling,
        RoundToZero, RoundToEven, BitsOfF32, BitsOfF64, F32OfBits, F64OfBits, PopCount, LeadingZerosI32,
        LeadingZerosI64, TrailingZerosI32, TrailingZerosI64, SwapBytesI32, SwapBytesI64, SinF32, SinF64, CosF32,
        CosF64, TanF32, TanF64, AtanF32, AtanF64, ExpF32, ExpF64, LogF32, LogF64
    ] $($rest)*) };
}
