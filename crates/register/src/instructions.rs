//! The instruction set. To add a fusion, add its shape here: the translator finds it by itself.
//!
//! A statement grows by taking in one operand at a time, the rightmost first, so the shapes on the way to a large one
//! must be listed too. A commutative operation needs only one order: the larger operand or the accumulator first.
//! `cilvm compare` shows which instructions a program runs most.

use cilvm_ir::ops::*;
use cilvm_threaded::handlers::*;
use cilvm_threaded::{InstructionSet, instruction_set, shapes};

type Builder = cilvm_threaded::SetBuilder<false>;

pub static INSTRUCTIONS: InstructionSet = instruction_set![has_stack = false;
    plain_arithmetic,
    plain_memory,
    plain_control,
    structs,
    nested_places,
    memory_operands,
    integer_pairs,
    float_pairs,
    conversions_and_functions,
    spans,
    shared_values,
    fused_branches,
    sequences,
];

type Move<T> = Keep<T, Slot>;
type Set<T> = Keep<T, Const>;
type AddConst<T> = Keep<T, Bin<Add, T, Slot, Const>>;
type Own<T> = Load<T, Field<Slot>>;
type Item<T> = Load<T, Element<Slot, Slot>>;
type Global<T> = Load<T, Static>;
type Sum<B> = Bin<Add, i32, Slot, B>;

const fn plain_arithmetic(set: &mut Builder) {
    shapes! { set;
        T in NUM_TYPES, E in [Slot, Acc, Const] => Keep<T, E>;
        Op in UNARY_OPS, A in [Slot, Acc] => Keep<Out<Op>, Un<Op, A>>;
        T in INTEGERS, Op in COMMON_INTEGER_OPS, A in [Slot, Acc], B in [Slot, Const] => Keep<T, Bin<Op, T, A, B>>;
        T in INTEGERS, Op in RARE_INTEGER_OPS, A in [Slot, Acc], B in [Slot, Const] => Keep<T, Bin<Op, T, A, B>>;
        T in INTEGERS, Op in [Sub, Shl, Shr, ShrUn, Div, Rem] => Keep<T, Bin<Op, T, Slot, Acc>>, Keep<T, Bin<Op, T, Const, Slot>>;
        T in FLOATS, Op in [Add, Sub, Mul, Div, Rem, Min, Max, Pow, Atan2], A in [Slot, Acc], B in [Slot, Const] => Keep<T, Bin<Op, T, A, B>>;
        T in FLOATS, Op in [Sub, Div], A in [Slot, Const], B in [Slot, Acc] => Keep<T, Bin<Op, T, A, B>>;
        T in NUM_TYPES, Op in COMPARISONS => Keep<i32, Bin<Op, T, Slot, Slot>>;
        T in INTEGERS, Op in COMPARISONS => Keep<i32, Bin<Op, T, Slot, Const>>;
    }
}

/// Loads, stores and addresses of each of the places.
macro_rules! accesses {
    ($set:ident; $loaded:tt $stored:tt $places:tt) => {
        shapes! { $set;
            M in $loaded, P in $places => Keep<Wide<M>, Load<M, P>>;
            M in $stored, P in $places, E in [Slot, Const] => Store<M, P, E>;
            P in $places => Keep<i64, AddressOf<P>>;
        }
    };
}

const fn plain_memory(set: &mut Builder) {
    accesses! { set; LOADED STORED [
        Static, Field<Slot>, Field<Acc>, Element<Slot, Slot>, Element<Acc, Slot>, Element<Slot, Acc>, Element<Slot, Const>,
        Element2<Slot, Slot, Slot>, Indexed<Slot, Slot, Slot>, SpanElement<Slot, Slot>
    ] }
    shapes! { set;
        M in [i8, u8, i16, u16] => Keep<i32, Load<M, Slot>>;
        M in [u8, u16], E in [Slot, Const] => Store<M, Slot, E>;
        M in STORED, P in [Static, Field<Slot>, Element<Slot, Slot>, Indexed<Slot, Slot, Slot>] => Store<M, P, Acc>;
        E in [AddressOf<Slot>, New, Lazy, NewArray<Slot>, NewArray<Const>] => Keep<i64, E>;
        T in NUM_TYPES => Keep<i64, Boxed<T, Slot>>;
        M in CASTS, A in [Slot, Acc] => Keep<i64, Cast<M, A>>;
        I in [Slot, Const], E in [Slot, Acc] => StoreReference<Slot, I, E>;
    }
}

const fn plain_control(set: &mut Builder) {
    shapes! { set;
        => Jump, Guard, Poll, ReturnVoid, CallNative, Call<Direct>, TailCall<Direct>;
        A in [Slot, Acc] => Switch<A>, NullCheck<A>, Call<Virtual<A>>, Call<Delegate<A>>;
        => Call<Pointer<Slot>>, TailCall<Virtual<Slot>>, TailCall<Delegate<Slot>>, TailCall<Pointer<Slot>>;
        T in NUM_TYPES, Op in COMPARISONS, A in [Slot, Acc], B in [Slot, Const] => Branch<Bin<Op, T, A, B>>;
        T in NUM_TYPES, E in [Slot, Acc, Const, Own<T>] => Return<T, E>;
        T in NUM_TYPES, Op in [Add, Sub, Mul], A in [Slot, Acc] => Return<T, Bin<Op, T, A, Slot>>;
        Op in [Add, And, Mul, Div] => Return<i32, Bin<Op, i32, Slot, Const>>;
        Op in [Eq, Ne, Lt, Gt], B in [Slot, Const] => Return<i32, Bin<Op, i32, Slot, B>>;
        E in [Own<i32>, Sum<Const>] => Switch<E>;
    }
}

const fn structs(set: &mut Builder) {
    shapes! { set;
        S in SIZES, P in [Slot, Static, Field<Slot>, Element<Slot, Slot>, Element2<Slot, Slot, Slot>] =>
            CopyStruct<S, Slot, P>, CopyStruct<S, P, Slot>;
        S in SIZES => Zero<S, Slot>, Zero<S, Field<Slot>>, ReturnStruct<S, Slot>;
        S in [[u32; 2], [u32; 3], [u32; 4], [u64; 2], [u64; 3]], P in [Element<Own<i64>, Slot>, Indexed<Slot, Slot, Slot>] =>
            CopyStruct<S, Slot, P>, CopyStruct<S, P, Slot>;
    }
}

/// Arrays in fields, statics and other arrays, computed indexes, and chains of fields.
const fn nested_places(set: &mut Builder) {
    accesses! { set; [u8, u16, i32, i64, f64] [u8, i32, i64, f64] [ Element<Global<i64>, Sum<Const>>, Element<Own<i64>, Sum<Slot>>,
        Element<Own<i64>, Slot>, Element<Own<i64>, Acc>, Element<Global<i64>, Slot>, Element<Global<i64>, Acc>,
        Element<Item<i64>, Slot>, Element<Slot, Sum<Const>>, Element<Slot, Sum<Slot>>, Element<Slot, Own<i32>>,
        Element<Global<i64>, Sum<Slot>>, Element<Own<i64>, Own<i32>>, Field<Own<i64>>, Field<Item<i64>>,
        Field<AddressOf<Element<Slot, Slot>>>
    ] }
    shapes! { set;
        M in [u8, u16, i32, i64], A in [Slot, Acc] => Keep<Wide<M>, Load<M, Element<Slot, Bin<And, i32, A, Const>>>>;
        M in [u8, u16, i32, i64, f64] => Keep<Wide<M>, Load<M, Indexed<Slot, Slot, Const>>>, Keep<Wide<M>, Load<M, Field<Cast<Unboxed, Slot>>>>;
        M in [u8, i32, i64], A in [Slot, Acc] => Keep<Wide<M>, Load<M, Element<Slot, Bin<And, i32, Bin<Xor, i32, A, Slot>, Const>>>>;
        M in [i32, i64] => Keep<M, Load<M, Field<Global<i64>>>>, Keep<M, Load<M, Field<Cast<Checked, Slot>>>>;
        M in [u8, i32, i64, f64], To in [Field<Slot>, Element<Slot, Slot>], From in [Field<Slot>, Element<Slot, Slot>] =>
            Store<M, To, Load<M, From>>;
        To in [Field<Slot>, Element<Slot, Slot>], From in [Field<Slot>, Element<Slot, Slot>] => Store<Reference, To, Load<i64, From>>;
        M in [i32, i64] => Store<M, Element<Slot, Slot>, Load<M, Element<Own<i64>, Slot>>>;
        A in [Own<i64>, Global<i64>] => StoreReference<A, Slot, Slot>;
    }
}

const fn memory_operands(set: &mut Builder) {
    shapes! { set;
        T in NUM_TYPES, Op in [Add, Sub, Mul], From in [Own<T>, Item<T>], B in [Slot, Acc, Const] => Keep<T, Bin<Op, T, From, B>>;
        T in NUM_TYPES, Op in [Add, Sub, Mul], From in [Own<T>, Item<T>] => Keep<T, Bin<Op, T, From, From>>;
        T in NUM_TYPES, A in [Slot, Acc], From in [Own<T>, Item<T>] => Keep<T, Bin<Sub, T, A, From>>;
        T in INTEGERS, Op in [And, Or, Xor], From in [Own<T>, Item<T>], B in [Slot, Acc, Const] => Keep<T, Bin<Op, T, From, B>>;
        Op in [Add, Xor, Sub], M in [u8, u16], B in [Slot, Acc, Const] => Keep<i32, Bin<Op, i32, Load<M, Element<Slot, Slot>>, B>>;
        Op in [Add, Xor, Sub], M in [u8, u16, i32] => Keep<i32, Bin<Op, i32, Load<M, Element<Slot, Acc>>, Slot>>;
        Op in [SignExtend, ZeroExtend, I32ToF64], From in [Own<i32>, Item<i32>] => Keep<Out<Op>, Un<Op, From>>;
        Op in [Add, Sub, Mul], A in [Slot, Acc], B in [Slot, Acc, Const] => Keep<i64, Bin<Op, i64, Un<SignExtend, A>, B>>;

        T in NUM_TYPES, Op in [Add, Sub], P in [Field<Slot>, Static, Element<Slot, Slot>], B in [Slot, Const] => Store<T, P, Bin<Op, T, Slot, B>>;
        T in NUM_TYPES, Op in [Add, Sub, Mul], B in [Slot, Const] => Keep<T, Bin<Op, T, Global<T>, B>>;
        T in INTEGERS, Op in [And, Or, Xor, Mul], P in [Field<Slot>, Static, Element<Slot, Slot>], A in [Slot, Acc] =>
            Store<T, P, Bin<Op, T, A, Const>>;
        T in INTEGERS, From in [Own<T>, Item<T>, Global<T>], B in [Slot, Const] => Keep<T, Bin<Add, T, Bin<Mul, T, From, Const>, B>>;
        From in [Load<i32, Element<Own<i64>, Slot>>, Load<i32, Element<Global<i64>, Slot>>], Op in [Add, Sub], B in [Slot, Acc] =>
            Keep<i32, Bin<Op, i32, From, B>>;
        T in FLOATS, B in [Slot, Acc] => Keep<T, Bin<Mul, T, Load<T, Element<Item<i64>, Slot>>, B>>;
        Op in [Add, Sub, And, Xor], P in [Field<Slot>, Static], A in [Slot, Acc], B in [Slot, Const] =>
            Store<i32, P, Bin<Op, i32, A, B>>, Store<i32, P, Bin<Op, i32, Bin<Add, i32, A, B>, Const>>;

        T in NUM_TYPES, Op in [Add, Sub, Mul], P in [Field<Slot>, Static, Element<Slot, Slot>], B in [Slot, Acc, Const] => Update<Op, T, P, B>;
        T in INTEGERS, Op in [And, Or, Xor], P in [Field<Slot>, Static, Element<Slot, Slot>], B in [Slot, Const] => Update<Op, T, P, B>;
        T in [i32, i64, f64], Op in [Add, Sub], B in [Slot, Const],
        P in [Element<Own<i64>, Slot>, Element<Global<i64>, Slot>, Element<Slot, Acc>, Element2<Slot, Slot, Slot>, Indexed<Slot, Slot, Slot>] =>
            Update<Op, T, P, B>;
    }
}

/// Two operations, the inner one on the left. Shifts are by constants.
macro_rules! operation_pairs {
    ($set:ident; $class:ty, $first:tt) => {
        shapes! { $set;
            A in $first, Outer in [Add, Sub, Mul, And, Or, Xor], C in [Slot, Const], Inner in [Add, Sub, Mul, And, Xor], B in [Slot, Const] =>
                Keep<$class, Bin<Outer, $class, Bin<Inner, $class, A, B>, C>>;
            A in $first, Outer in [Add, And, Or, Xor], C in [Slot, Const], Inner in [Shl, Shr, ShrUn, RotateLeft, RotateRight] =>
                Keep<$class, Bin<Outer, $class, Bin<Inner, $class, A, Const>, C>>;
            A in $first, Outer in [Shl, Shr, ShrUn, Rem, DivPow2], Inner in [Add, Sub, Mul, And, Xor], B in [Slot, Const] =>
                Keep<$class, Bin<Outer, $class, Bin<Inner, $class, A, B>, Const>>;
        }
    };
}

const fn integer_pairs(set: &mut Builder) {
    operation_pairs!(set; i32, [Slot, Acc]);
    operation_pairs!(set; i64, [Slot, Acc]);
    shapes! { set;
        T in INTEGERS, Outer in [Add, Or, Xor], Inner in [Shl, Shr, ShrUn, Mul] => Keep<T, Bin<Outer, T, Bin<Inner, T, Slot, Const>, Acc>>;
        T in INTEGERS, A in [Slot, Acc] => Keep<T, Bin<Or, T, Bin<Shl, T, A, Const>, Bin<ShrUn, T, A, Const>>>;
        T in INTEGERS, A in [Slot, Acc] => Keep<T, Bin<Or, T, Bin<ShrUn, T, A, Const>, Bin<Shl, T, A, Const>>>;
        T in INTEGERS, A in [Slot, Acc], Shift in [Shl, ShrUn] => Keep<T, Bin<Xor, T, Bin<Shift, T, A, Const>, A>>;
        Op in [ToU8, ToU16, SignExtend], Inner in [Add, Shr, And] => Keep<Out<Op>, Un<Op, Bin<Inner, i32, Slot, Const>>>;
        Op in [Min, Max], B in [Slot, Const] => Keep<i32, Bin<Op, i32, Sum<B>, Slot>>;
    }
}

const fn float_pairs(set: &mut Builder) {
    type Product<T> = Bin<Mul, T, Slot, Slot>;
    shapes! { set;
        T in FLOATS, Outer in COMMON_FLOAT_OPS, Inner in [Add, Sub, Mul], A in [Slot, Acc], B in [Slot, Const], C in [Slot, Const] =>
            Keep<T, Bin<Outer, T, Bin<Inner, T, A, B>, C>>;
        T in FLOATS, Outer in [Add, Mul], Inner in [Add, Sub, Mul] => Keep<T, Bin<Outer, T, Bin<Inner, T, Slot, Slot>, Acc>>;
        T in FLOATS, Outer in [Sub, Div], A in [Slot, Acc] => Keep<T, Bin<Outer, T, A, Product<T>>>;
        T in FLOATS, Op in [Add, Sub] => Keep<T, Bin<Op, T, Product<T>, Product<T>>>, Keep<T, Bin<Op, T, Own<T>, Product<T>>>;
        T in FLOATS, Op in [Add, Sub] => Update<Op, T, Field<Slot>, Product<T>>, Update<Op, T, Element<Slot, Slot>, Product<T>>;
        T in FLOATS, From in [Own<T>, Item<T>], B in [Slot, Acc] => Keep<T, Bin<Add, T, Bin<Mul, T, From, B>, Slot>>;
        T in FLOATS, Op in [Add, Sub] => Keep<T, Bin<Op, T, Item<T>, Product<T>>>;
        T in FLOATS, B in [Slot, Const], C in [Slot, Acc] => Keep<T, Bin<Add, T, Bin<Mul, T, Bin<Mul, T, Slot, B>, Slot>, C>>;
        T in FLOATS, From in [Item<T>, Load<T, Element<Item<i64>, Slot>>], Sum in [Slot, Acc] =>
            Keep<T, Bin<Mul, T, Item<T>, From>>, Keep<T, Bin<Add, T, Bin<Mul, T, Item<T>, From>, Sum>>;
        T in FLOATS, A in [Product<T>, Bin<Sub, T, Slot, Slot>, Bin<Add, T, Slot, Slot>] => (Keep<T, A>, Keep<T, A>), (Keep<T, A>, Keep<T, A>, Keep<T, A>);
    }
}

/// A conversion or a function of one operand, with the operation before or after it.
const fn conversions_and_functions(set: &mut Builder) {
    type Apply<Op, A> = Keep<Out<Op>, Un<Op, A>>;
    shapes! { set;
        Op in [F32ToI32, F32ToF64, AbsF32, SqrtF32],
        A in [Own<f32>, Bin<Sub, f32, Slot, Slot>, Bin<Sub, f32, Own<f32>, Slot>, Bin<Mul, f32, Slot, Const>] =>
            Apply<Op, A>;
        Op in [F64ToI32, AbsF64, SqrtF64],
        A in [Own<f64>, Bin<Sub, f64, Slot, Slot>, Bin<Sub, f64, Own<f64>, Slot>, Bin<Mul, f64, Slot, Const>] =>
            Apply<Op, A>;
        Inner in [Shr, ShrUn, And, Rem], A in [Slot, Acc] => Apply<Truncate, Bin<Inner, i64, A, Const>>;
        Op in [ToU8, ToU16], A in [Slot, Acc] => Apply<Op, Bin<ShrUn, i32, A, Const>>, Apply<Op, Un<Truncate, A>>;
        Op in [TrailingZerosI64, LeadingZerosI64, PopCount], A in [Slot, Acc] =>
            Apply<Op, Bin<And, i64, A, Slot>>, Apply<Op, Bin<Or, i64, A, Const>>;
        Op in [Add, Sub, Mul, Div], A in [Slot, Acc], B in [Slot, Const] =>
            Keep<f64, Bin<Op, f64, Un<I32ToF64, A>, B>>, Keep<f32, Bin<Op, f32, Un<I32ToF32, A>, B>>;
        Op in [Add, And, Or, Xor, Mul], A in [Slot, Acc], B in [Slot, Const] =>
            Keep<i64, Bin<Op, i64, Un<ZeroExtend, A>, B>>;
        A in [Slot, Acc] =>
            Keep<i32, Bin<And, i32, Un<NotI32, A>, Slot>>, Keep<i64, Bin<And, i64, Un<NotI64, A>, Slot>>;
        T in FLOATS, Op in [Min, Max], A in [Slot, Acc] => Keep<T, Bin<Op, T, Bin<Op, T, A, Slot>, Slot>>;
        T in FLOATS, A in [Bin<Min, T, Slot, Slot>, Bin<Max, T, Slot, Slot>] =>
            (Keep<T, A>, Keep<T, A>), (Keep<T, A>, Keep<T, A>, Keep<T, A>);
    }
}

/// Elements of spans, and of arrays by an index that is itself an element.
const fn spans(set: &mut Builder) {
    type At<M, I> = Load<M, Indexed<Slot, Slot, I>>;
    shapes! { set;
        M in [u8, u16, i32, i64], I in [Acc, Sum<Const>, Sum<Slot>] => Keep<Wide<M>, At<M, I>>;
        M in [u8, u16, i32], I in [Acc, Sum<Const>, Sum<Slot>] => Store<M, Indexed<Slot, Slot, I>, Slot>;
        Op in [Eq, Ne], M in [u8, u16, i32], I in [Slot, Sum<Slot>], B in [Slot, Acc, Const] =>
            Branch<Bin<Op, i32, At<M, I>, B>>;
        Op in [Add, Xor, Or], M in [u8, u16, i32], B in [Slot, Acc] => Keep<i32, Bin<Op, i32, At<M, Slot>, B>>;
        M in [u8, u16], I in [Slot, Sum<Const>] => Keep<i32, Bin<Shl, i32, At<M, I>, Const>>;
        M in [u8, i32, i64, f64] => Keep<Wide<M>, Load<M, Element<Slot, Item<i32>>>>;
        Op in [Eq, Ne], M in [u8, u16], B in [Slot, Acc] => Branch<Bin<Op, i32, Load<M, Element<Slot, Slot>>, B>>;
        Op in [Eq, Ne], M in [u8, u16], B in [Slot, Acc] => Branch<Bin<Op, i32, Own<M>, B>>;
    }
}

/// A value that is needed again later, with its first use.
const fn shared_values(set: &mut Builder) {
    type First<M> = Load<M, Element<Acc, Slot>>;
    shapes! { set;
        A in [Own<i64>, Item<i64>, Global<i64>], M in [u8, i32, i64, f64] =>
            (Keep<i64, A>, Keep<Wide<M>, First<M>>), (Keep<i64, A>, Keep<Wide<M>, Load<M, Field<Acc>>>);
        A in [Own<i64>, Global<i64>], M in [u8, i32, f64], E in [Slot, Const] =>
            (Keep<i64, A>, Store<M, Element<Acc, Slot>, E>);
        A in [Own<i64>, Global<i64>] => (Keep<i64, A>, Keep<i64, AddressOf<Element<Acc, Slot>>>);
        Op in [Eq, Ne], M in [u8, i32] => (Keep<i64, Own<i64>>, Branch<Bin<Op, i32, First<M>, Const>>);
        Op in COMPARISONS => (Keep<i64, Own<i64>>, Branch<Bin<Op, i32, Load<i32, Field<Acc>>, Slot>>);
        Op in [LtUn, LeUn, GtUn, GeUn] => (Keep<i32, Own<i32>>, Branch<Bin<Op, i32, Acc, Slot>>);
        M in [i32, i64, f32, f64], P in [Element<Slot, Slot>, Element<Slot, Sum<Const>>, Indexed<Slot, Slot, Slot>] =>
            (Keep<i64, AddressOf<P>>, Keep<M, Load<M, Field<Acc>>>);
        Op in [Eq, Ne], T in INTEGERS, B in [Slot, Const] =>
            (Keep<T, Bin<And, T, Slot, B>>, Branch<Bin<Op, T, Acc, Const>>);
        T in FLOATS => (Keep<T, Own<T>>, Keep<T, Own<T>>), (Keep<T, Own<T>>, Keep<T, Own<T>>, Keep<T, Own<T>>);
        T in FLOATS, E in [Bin<Sub, T, Own<T>, Slot>, Bin<Sub, T, Own<T>, Own<T>>] => (Keep<T, E>, Keep<T, E>);
        T in FLOATS, Op in [Add, Sub, Mul] => Store<T, Field<Slot>, Bin<Op, T, Acc, Slot>>;
        T in FLOATS, Op in [Add, Sub] => Store<T, Field<Slot>, Bin<Op, T, Bin<Mul, T, Own<T>, Slot>, Slot>>;
        T in FLOATS, Op in [Add, Sub] => Update<Op, T, Field<Slot>, Bin<Mul, T, Own<T>, Slot>>;
        T in INTEGERS, Op in [And, Or, Xor], A in [Slot, Acc] => Return<T, Bin<Op, T, A, Slot>>;
        T in INTEGERS, Outer in [And, Or, Xor], A in [Slot, Acc] => Keep<T, Bin<Outer, T, Bin<Or, T, A, Slot>, Slot>>;
        T in INTEGERS, Outer in [Or, Xor], B in [Slot, Acc] => Keep<T, Bin<Outer, T, Bin<And, T, Own<T>, Slot>, B>>;
    }
}

const fn fused_branches(set: &mut Builder) {
    type Length = Load<i32, Field<Own<i64>>>;
    shapes! { set;
        Op in COMPARISONS, A in [Own<i32>, Item<i32>, Length], B in [Slot, Acc, Const] => Branch<Bin<Op, i32, A, B>>;
        Op in SIGNED_COMPARISONS, A in [Own<i32>, Item<i32>] => Branch<Bin<Op, i32, A, A>>;
        Op in SIGNED_COMPARISONS, A in [Global<i32>, Load<u16, Element<Slot, Slot>>, Sum<Const>, Sum<Slot>], B in [Slot, Const] =>
            Branch<Bin<Op, i32, A, B>>;
        Op in SIGNED_COMPARISONS, T in [i64, f64], A in [Own<T>, Item<T>] => Branch<Bin<Op, T, A, Slot>>;
        Op in [Lt, Le, Gt, Ge, LtUn, LeUn, GtUn, GeUn], A in [Slot, Acc] => Branch<Bin<Op, f64, Bin<Add, f64, A, Slot>, Const>>;
        Op in [Eq, Ne], M in [u8, i32, i64], P in [
            Static, Field<Slot>, Field<Acc>, Element<Slot, Slot>, Element<Slot, Acc>, Element<Slot, Sum<Slot>>, Element<Own<i64>, Slot>,
            Element<Global<i64>, Slot>, Element<Global<i64>, Acc>, Element<Global<i64>, Sum<Slot>>, Element2<Slot, Slot, Slot>
        ] => Branch<Bin<Op, Wide<M>, Load<M, P>, Const>>;
        Op in [Eq, Ne], T in INTEGERS, Inner in [And, Rem, RemPow2], A in [Slot, Acc], B in [Slot, Const] =>
            Branch<Bin<Op, T, Bin<Inner, T, A, B>, Const>>;
        Op in [Eq, Ne], M in [Tested, TestedExact] => Branch<Bin<Op, i64, Cast<M, Slot>, Const>>;
        Op in [Eq, Ne] => Branch<Bin<Op, i32, Un<ToU8, Slot>, Const>>;

        // The step and the test of a loop.
        Op in COMPARISONS, By in [Const, Slot], Limit in [Slot, Const] => (Keep<i32, Sum<By>>, Branch<Bin<Op, i32, Acc, Limit>>);
        Op in [Gt, Ge, Lt, Le, GtUn, LeUn], Limit in [Own<i32>, Length, Global<i32>] => (AddConst<i32>, Branch<Bin<Op, i32, Limit, Acc>>);
        Op in SIGNED_COMPARISONS, Limit in [Slot, Const] => (AddConst<i64>, Branch<Bin<Op, i64, Acc, Limit>>);
        Op in SIGNED_COMPARISONS => (AddConst<i32>, Branch<Bin<Op, i32, Load<i32, Element<Slot, Acc>>, Slot>>);
        Op in SIGNED_COMPARISONS, T in INTEGERS, B in [Slot, Const], First in [AddConst<i32>, Set<i32>, Move<i32>] =>
            (First, Branch<Bin<Op, T, Slot, B>>);
        Op in [Lt, Le, Gt, Ge] => (AddConst<i32>, AddConst<i32>, Branch<Bin<Op, i32, Acc, Slot>>);

        Op in [Lt, Le, Gt, Ge] => (AddConst<i32>, AddConst<i32>, Branch<Bin<Op, i32, Slot, Slot>>);
        Op in [Lt, Le, Gt], By in [Const, Slot], Last in [
            Store<u8, Element<Slot, Slot>, Const>, Store<i32, Element<Slot, Slot>, Const>, Store<i32, Element<Slot, Slot>, Slot>,
            Store<f64, Element<Slot, Slot>, Slot>, Store<i32, Element<Slot, Slot>, Item<i32>>, Keep<i32, Sum<Slot>>,
            Keep<i32, Bin<Add, i32, Acc, Slot>>, Keep<i64, Bin<Add, i64, Acc, Slot>>, Keep<f64, Bin<Add, f64, Acc, Slot>>,
            Keep<i32, Bin<Xor, i32, Bin<ShrUn, i32, Slot, Const>, Acc>>, Keep<i32, Bin<Add, i32, Item<i32>, Slot>>, Keep<i64, Bin<Add, i64, Un<SignExtend, Acc>, Slot>>
        ] => (Last, Keep<i32, Sum<By>>, Branch<Bin<Op, i32, Acc, Slot>>);
        Op in COMPARISONS, Limit in [Slot, Const] => (Keep<i32, Bin<Add, i32, Acc, Const>>, Branch<Bin<Op, i32, Acc, Limit>>);
        Op in SIGNED_COMPARISONS => (Keep<i32, Bin<Add, i32, Acc, Const>>, Branch<Bin<Op, i32, Load<i32, Element<Slot, Acc>>, Slot>>);

        Op in [Lt, Le], By in [Const, Slot], M in [u8, i32], E in [Const, Slot] =>
            (Store<M, Element<Slot, Acc>, E>, Keep<i32, Bin<Add, i32, Acc, By>>, Branch<Bin<Op, i32, Acc, Slot>>);
        Op in [Lt, Le], Limit in [Slot, Const] => (Keep<i32, Bin<Add, i32, Acc, Slot>>, Branch<Bin<Op, i32, Acc, Limit>>);

        Op in [Eq, Ne], M in [u8, i32], A in [Slot, Global<i64>, Own<i64>], Index in [Sum<Const>, Bin<Add, i32, Bin<Sub, i32, Slot, Slot>, Slot>] =>
            (Keep<i32, Index>, Branch<Bin<Op, i32, Load<M, Element<A, Acc>>, Const>>);

        // Selections.
        T in INTEGERS, C in INTEGERS, Op in COMPARISONS, B in [Slot, Const] => Keep<T, Select<Bin<Op, C, Slot, B>, Slot, Slot>>;
        Op in SIGNED_COMPARISONS, B in [Slot, Const] =>
            Keep<i32, Select<Bin<Op, i32, Slot, B>, Const, Const>>, Keep<i32, Select<Bin<Op, i32, Slot, B>, Slot, Const>>,
            Keep<i32, Select<Bin<Op, i32, Slot, B>, Const, Slot>>, Keep<i32, Select<Bin<Op, i32, Slot, B>, Slot, Sum<Const>>>,
            Keep<i32, Select<Bin<Op, i32, Acc, B>, Slot, Slot>>;
        T in INTEGERS, Op in [Eq, Ne], A in [Slot, Acc] => Keep<T, Select<Bin<Op, T, Bin<And, T, Slot, Const>, Const>, A, Slot>>;

        T in INTEGERS, A in [Bin<Add, T, Slot, Const>, Bin<Shr, T, Slot, Const>, Bin<ShrUn, T, Slot, Const>, Bin<DivPow2, T, Slot, Const>],
        B in [Bin<Add, T, Slot, Const>, Bin<Add, T, Bin<Mul, T, Slot, Const>, Const>, Bin<Xor, T, Bin<ShrUn, T, Slot, Const>, Const>] =>
            (Keep<T, A>, Keep<T, B>);

        // A value that is tested and then used.
        Op in [Eq, Ne], E in [Own<i64>, Item<i64>, Global<i64>, Cast<Tested, Slot>, Cast<TestedExact, Slot>] =>
            (Keep<i64, E>, Branch<Bin<Op, i64, Acc, Const>>);
        Op in SIGNED_COMPARISONS, E in [Own<i32>, Item<i32>, Load<i32, Element<Slot, Const>>, Slot, Const], B in [Slot, Const] => (Keep<i32, E>, Branch<Bin<Op, i32, Acc, B>>);
    }
}

/// Unrelated statements that often stand together: moves, field accesses, and the arguments of a call with the call.
const fn sequences(set: &mut Builder) {
    shapes! { set;
        A in [Move<i32>, Move<i64>, Set<i32>, Set<i64>, AddConst<i32>, Keep<i32, Own<i32>>, Keep<i64, Own<i64>>, Keep<i32, Item<i32>>,
            Store<i32, Field<Slot>, Slot>, Store<i64, Field<Slot>, Slot>, Store<Reference, Field<Slot>, Slot>,
            Store<i32, Field<Slot>, Const>, Store<i32, Element<Slot, Slot>, Slot>],
        B in [Move<i32>, Move<i64>, Set<i32>, Set<i64>, AddConst<i32>, Keep<i32, Own<i32>>, Keep<i64, Own<i64>>, Keep<i32, Item<i32>>,
            Store<i32, Field<Slot>, Slot>, Store<i64, Field<Slot>, Slot>, Store<Reference, Field<Slot>, Slot>,
            Store<i32, Field<Slot>, Const>, Store<i32, Element<Slot, Slot>, Slot>,
            Jump, ReturnVoid, Return<i32, Const>, Return<i64, Slot>, Call<Direct>, CallNative] => (A, B);
        A in [Move<i32>, Move<i64>], B in [Move<i32>, Move<i64>], C in [Move<i32>, Move<i64>, Call<Direct>, CallNative] => (A, B, C);
        A in [Move<i32>, Move<i64>, AddConst<i32>] => (A, AddConst<i32>, Call<Direct>);
        T in FLOATS, A in [Move<T>, Set<T>, Keep<T, Own<T>>], B in [Move<T>, Set<T>, Jump, Call<Direct>] => (A, B);
        T in FLOATS => (Move<T>, Move<T>, Move<T>);
        Receiver in [Move<i64>, Keep<i64, Own<i64>>, Keep<i64, Item<i64>>], C in [Call<Virtual<Acc>>, Call<Delegate<Acc>>] =>
            (Receiver, C), (Move<i32>, Receiver, C), (Move<i64>, Receiver, C);
        Receiver in [Move<i64>, Keep<i64, Own<i64>>], C in [Call<Direct>, CallNative] => (Receiver, NullCheck<Acc>, C), (NullCheck<Slot>, C);
        A in [Keep<i64, AddressOf<Slot>>, Keep<i64, AddressOf<Field<Slot>>>, Keep<i64, Lazy>], C in [Call<Direct>, CallNative] => (A, C);
        T in INTEGERS, A in [Slot, Acc] => (Keep<T, Bin<Add, T, A, Slot>>, Jump);
        T in INTEGERS => (Guard, Keep<T, Global<T>>);
        M in [i32, i64, Reference] => (Keep<i64, New>, Store<M, Field<Acc>, Slot>);
        T in INTEGERS, U in INTEGERS => (Store<T, Field<Slot>, Const>, Store<U, Field<Slot>, Const>);
        M in [i32, i64, Reference], N in [i32, i64, Reference] => (Keep<i64, New>, Store<M, Field<Acc>, Slot>, Store<N, Field<Slot>, Slot>);
        A in [Move<i32>, Set<i32>, AddConst<i32>], C in [Call<Virtual<Slot>>, Call<Delegate<Slot>>] => (A, C);
        C in [Call<Virtual<Acc>>, Call<Delegate<Acc>>] => (Keep<i64, Acc>, C);
        Receiver in [Move<i64>, Keep<i64, Own<i64>>], C in [Call<Direct>, CallNative] => (Receiver, NullCheck<Slot>, C);
        A in [Move<i32>, Move<i64>, AddConst<i32>], B in [Move<i32>, Move<i64>, AddConst<i32>], C in [Move<i32>, Move<i64>, AddConst<i32>] =>
            (A, B, Call<Direct>), (A, B, (C, Call<Direct>));
        A in [Move<i32>, AddConst<i32>], B in [Move<i32>, Move<i64>], C in [Move<i32>, Move<i64>], D in [Move<i32>, Move<i64>] =>
            (A, B, (C, D, Call<Direct>));
        T in [i32, i64, f64] => (Keep<T, Item<T>>, Store<T, Element<Slot, Slot>, Item<T>>);
        T in [i32, i64, f64] => (Keep<T, Item<T>>, Store<T, Element<Slot, Slot>, Item<T>>, Store<T, Element<Slot, Slot>, Slot>);
        T in INTEGERS, Op in [Add, Sub], A in [Slot, Acc] => (Keep<T, Bin<Op, T, A, Slot>>, AddConst<i32>);
        T in NUM_TYPES => (Keep<T, Acc>, Jump);
        T in FLOATS, A in [Bin<Add, T, Bin<Mul, T, Slot, Slot>, Slot>, Bin<Add, T, Bin<Sub, T, Slot, Slot>, Slot>, Bin<Add, T, Slot, Slot>] =>
            (Keep<T, A>, AddConst<i32>, Branch<Bin<Lt, i32, Acc, Slot>>);
    }
}
