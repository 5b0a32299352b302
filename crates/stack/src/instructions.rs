//! The instruction set. To add a superinstruction, add its shape here: the translator finds it by itself.

use cilvm_ir::ops::*;
use cilvm_threaded::handlers::*;
use cilvm_threaded::{InstructionSet, instruction_set, shapes};

type Builder = cilvm_threaded::SetBuilder<true>;

pub static INSTRUCTIONS: InstructionSet = instruction_set![has_stack = true; plain_values, plain_statements, plain_structs, fused_values, fused_statements, fused_branches];

/// Writes the cached top of the stack to memory, to make room for another value.
type Spill<T> = Push<T, Acc>;

/// Each takes its last operand from the accumulator and the others from memory, and leaves its result in the accumulator.
const fn plain_values(set: &mut Builder) {
    shapes! { set;
        T in NUM_TYPES, E in [Slot, Const, Pop] => ToAcc<T, E>;
        S in [i64, f32, f64] => Spill<S>;
        S in [i64, f32, f64], T in NUM_TYPES, E in [Slot, Const] => (Spill<S>, ToAcc<T, E>);
        Op in UNARY_OPS => ToAcc<Out<Op>, Un<Op, Acc>>;
        T in INTEGERS, Op in COMMON_INTEGER_OPS => ToAcc<T, Bin<Op, T, Pop, Acc>>;
        T in INTEGERS, Op in RARE_INTEGER_OPS => ToAcc<T, Bin<Op, T, Pop, Acc>>;
        T in FLOATS, Op in [Add, Sub, Mul, Div, Rem, Min, Max, Pow, Atan2] => ToAcc<T, Bin<Op, T, Pop, Acc>>;
        T in NUM_TYPES, Op in COMPARISONS => ToAcc<i32, Bin<Op, T, Pop, Acc>>;

        M in LOADED, P in [Static, Field<Acc>, Element<Pop, Acc>] => ToAcc<Wide<M>, Load<M, P>>;
        M in LOADED => (Spill<i64>, ToAcc<Wide<M>, Load<M, Static>>), (Adjust, ToAcc<Wide<M>, Load<M, Element2<Above, Above, Acc>>>);
        M in [i8, u8, i16, u16] => ToAcc<i32, Load<M, Slot>>;
        P in [Field<Acc>, Element<Pop, Acc>, SpanElement<Pop, Acc>] => ToAcc<i64, AddressOf<P>>;
        => (Adjust, ToAcc<i64, AddressOf<Element2<Above, Above, Acc>>>), ToAcc<i64, NewArray<Acc>>;
        E in [AddressOf<Slot>, New, Lazy] => ToAcc<i64, E>, (Spill<i64>, ToAcc<i64, E>);
        T in NUM_TYPES => ToAcc<i64, Boxed<T, Acc>>;
        M in CASTS => ToAcc<i64, Cast<M, Acc>>;
    }
}

const fn plain_statements(set: &mut Builder) {
    shapes! { set;
        M in STORED, P in [Slot, Static, Field<Pop>] => Store<M, P, Acc>;
        M in STORED, P in [Element<Above, Above>, Element2<Above, Above, Above>] => (Adjust, Store<M, P, Acc>);
        => (Adjust, StoreReference<Above, Above, Acc>), Store<i64, Slot, Const>;
        => Adjust, Bury<Acc>, NullCheck<Acc>, NullCheck<Slot>, Guard, Poll, Step, Jump, Switch<Acc>, ReturnVoid;
        T in NUM_TYPES, Op in COMPARISONS => Branch<Bin<Op, T, Pop, Acc>>;
        T in INTEGERS, Op in [Eq, Ne] => Branch<Bin<Op, T, Acc, Const>>;
        T in NUM_TYPES => Return<T, Acc>;
        To in [Direct, Virtual<Slot>, Delegate<Slot>, Pointer<Slot>] => Call<To>, TailCall<To>, (Spill<i64>, Call<To>);
        C in [Call<Direct>, CallNative] => C, (NullCheck<Slot>, C), (Spill<i64>, NullCheck<Slot>, C);
        S in [i64, f32, f64], Next in [Call<Direct>, CallNative, Jump] => (Spill<S>, Next);
    }
}

/// A struct is never cached, so it is pushed by a copy to above the top and a move of the top.
const fn plain_structs(set: &mut Builder) {
    shapes! { set;
        S in SIZES, From in [Slot, Static, Field<Acc>, Field<Slot>, Above] => (CopyStruct<S, Above, From>, Adjust);
        S in SIZES, To in [Slot, Static, Field<Above>, Element<Above, Above>, Element2<Above, Above, Above>] =>
            (Adjust, CopyStruct<S, To, Above>);
        S in SIZES => (Adjust, ReturnStruct<S, Above>), Zero<S, Slot>, Zero<S, Field<Acc>>;
        S in SIZES => CopyStruct<S, Slot, Slot>, CopyStruct<S, Slot, Field<Acc>>, CopyStruct<S, Field<Acc>, Slot>, ReturnStruct<S, Slot>;
    }
}

/// A value that takes nothing from the stack may go to an empty cache, to a full one, to memory or to a variable.
macro_rules! sources {
    ($set:ident; $($($name:ident in $choices:tt),* => $num_type:ty: $value:ty;)*) => {
        shapes! { $set; $(
            $($name in $choices),* => ToAcc<$num_type, $value>, (Spill<i64>, ToAcc<$num_type, $value>), Push<$num_type, $value>,
                Store<$num_type, Slot, $value>;
        )* }
    };
}

/// One that works on the top of the stack stays in the cache, or goes to a variable.
macro_rules! updates {
    ($set:ident; $($($name:ident in $choices:tt),* => $num_type:ty: $value:ty;)*) => {
        shapes! { $set; $($($name in $choices),* => ToAcc<$num_type, $value>, Store<$num_type, Slot, $value>;)* }
    };
}

const fn fused_values(set: &mut Builder) {
    sources! { set;
        T in NUM_TYPES, E in [Slot, Const] => T: E;
        T in INTEGERS, Op in COMMON_INTEGER_OPS, B in [Slot, Const] => T: Bin<Op, T, Slot, B>;
        T in FLOATS, Op in COMMON_FLOAT_OPS, B in [Slot, Const] => T: Bin<Op, T, Slot, B>;
        M in [u8, u16, i32, i64, f32, f64], P in [Static, Field<Slot>, Element<Slot, Slot>] => Wide<M>: Load<M, P>;
        M in [u8, i32, i64, f64], A in [Static, Field<Slot>] => Wide<M>: Load<M, Element<Load<i64, A>, Slot>>;
        P in [Slot, Field<Slot>, Element<Slot, Slot>, Element<Load<i64, Static>, Slot>] => i64: AddressOf<P>;
        Op in [Add, Mul], P in [Static, Field<Slot>] => i32: Bin<Op, i32, Load<i32, P>, Const>;
    }
    updates! { set;
        T in INTEGERS, Op in COMMON_INTEGER_OPS, B in [Slot, Const] => T: Bin<Op, T, Acc, B>;
        T in INTEGERS, Op in [Div, Rem, DivUn, RemUn, DivPow2, RemPow2], B in [Slot, Const] => T: Bin<Op, T, Acc, B>;
        T in FLOATS, Op in COMMON_FLOAT_OPS, B in [Slot, Const] => T: Bin<Op, T, Acc, B>;
        T in NUM_TYPES, Op in [Add, Sub, Mul] => T: Bin<Op, T, Pop, Acc>;
        T in NUM_TYPES, Op in [Add, Sub, Mul], P in [Field<Slot>, Element<Slot, Slot>] => T: Bin<Op, T, Acc, Load<T, P>>;
        M in [u8, u16, i32, i64, f32, f64], P in [Field<Acc>, Element<Acc, Slot>, Element<Acc, Const>, Element<Pop, Acc>] =>
            Wide<M>: Load<M, P>;
        M in [u8, u16, i32, i64, f64], P in [SpanElement<Pop, Acc>, SpanElement<Acc, Slot>] => Wide<M>: Load<M, P>;
        Op in [SignExtend, ZeroExtend, Truncate, I32ToF64, ToU8, ToU16], A in [Acc, Slot] => Out<Op>: Un<Op, A>;
        M in CASTS => i64: Cast<M, Slot>;
        M in [u8, i32, i64], A in [Acc, Slot], B in [Slot, Const] => Wide<M>: Load<M, Element<A, Bin<Add, i32, Slot, B>>>;
    }
    shapes! { set;
        T in INTEGERS, Op in [Eq, Ne, Lt, Gt], B in [Slot, Const] => ToAcc<i32, Bin<Op, T, Acc, B>>;
        T in FLOATS, E in [Load<T, Field<Slot>>, Bin<Mul, T, Slot, Slot>] => (Spill<T>, ToAcc<T, E>);
        P in [Element<Acc, Slot>, SpanElement<Acc, Slot>] => ToAcc<i64, AddressOf<P>>;
    }
}

const fn fused_statements(set: &mut Builder) {
    shapes! { set;
        M in STORED, P in [Field<Slot>, Field<Acc>, Element<Slot, Slot>, Element<Acc, Slot>, Static], E in [Slot, Const] => Store<M, P, E>;
        M in [u8, i32, i64, Reference], A in [Static, Field<Slot>], E in [Slot, Const] => Store<M, Element<Load<i64, A>, Slot>, E>;
        T in INTEGERS, Op in [Add, Sub, And], P in [Static, Field<Pop>] => Store<T, P, Bin<Op, T, Acc, Const>>;
        T in [i32, i64, f64] => (Spill<i64>, ToAcc<T, Load<T, Field<Acc>>>), Store<T, Field<Pop>, Bin<Add, T, Acc, Slot>>;
        A in INTEGERS, B in INTEGERS, C in INTEGERS => (Push<A, Slot>, Push<B, Slot>, Call<Direct>), (Push<A, Slot>, Push<B, Slot>, (Push<C, Slot>, Call<Direct>));
        M in [u8, u16], E in [Slot, Const] => Store<M, Slot, E>;
        M in STORED, E in [Slot, Const] => Store<M, Element<Pop, Acc>, E>;
        M in [i32, i64, f64] => Store<M, Element<Slot, Slot>, Load<M, Element<Slot, Slot>>>, Store<M, Field<Slot>, Load<M, Field<Slot>>>;
        P in [Element<Slot, Slot>, Field<Slot>] => Store<Reference, P, Load<i64, P>>;
        => StoreReference<Slot, Slot, Slot>, StoreReference<Acc, Slot, Slot>, Switch<Slot>, Bury<New>, Bury<AddressOf<Slot>>;
        => (Spill<i64>, Bury<New>), (Zero<[u32; 3], Slot>, Bury<AddressOf<Slot>>), (Guard, ToAcc<i64, Load<i64, Static>>);
        => (Spill<i64>, Guard), (Spill<i64>, Guard, ToAcc<i64, Load<i64, Static>>);
        T in NUM_TYPES, E in [Slot, Const, Load<T, Field<Slot>>, Bin<Add, T, Pop, Acc>] => Return<T, E>;
        A in INTEGERS, B in INTEGERS, E in [Slot, Const] => (Push<A, Slot>, Push<B, E>);
        T in INTEGERS, C in [Call<Direct>, Call<Virtual<Slot>>, Call<Delegate<Slot>>, CallNative] => (Push<T, Slot>, C);
        T in INTEGERS => (Push<T, Slot>, NullCheck<Slot>, Call<Direct>), (Push<T, Bin<Add, T, Slot, Const>>, Call<Direct>);
        T in NUM_TYPES => (Store<T, Slot, Acc>, Jump), (Store<T, Slot, Acc>, ToAcc<T, Pop>);
        => (Store<i32, Slot, Const>, Jump), (Store<i32, Slot, Bin<Add, i32, Slot, Const>>, Jump);
    }
}

const fn fused_branches(set: &mut Builder) {
    type Length = Load<i32, Field<Slot>>;
    type Increment = Store<i32, Slot, Bin<Add, i32, Slot, Const>>;
    shapes! { set;
        T in [i32, i64, f64], Op in COMPARISONS, A in [Acc, Slot], B in [Slot, Const] => Branch<Bin<Op, T, A, B>>;
        Op in COMPARISONS, A in [Acc, Slot] => Branch<Bin<Op, i32, A, Length>>;
        Op in SIGNED_COMPARISONS, A in [Length, Load<i32, Element<Slot, Slot>>], B in [Slot, Const] => Branch<Bin<Op, i32, A, B>>;
        Op in [Eq, Ne], P in [Field<Slot>, Element<Slot, Slot>, Element<Acc, Slot>, Element<Pop, Acc>, Element<Load<i64, Static>, Slot>], M in [u8, i64] =>
            Branch<Bin<Op, Wide<M>, Load<M, P>, Const>>;
        Op in [Lt, Le, Gt, Ge, Ne], B in [Slot, Const, Length] => (Increment, Branch<Bin<Op, i32, Slot, B>>);
    }
}
