// The operators that generic code sees on the primitives: integers compute in a long, floats in a double.
using System.Runtime.CompilerServices;

namespace System.Numerics;

internal interface IPrimitiveInteger<T> : IBuiltInInteger<T>, IMinMaxValue<T> where T : struct, IPrimitiveInteger<T>
{
    // The unchecked casts to and from long.
    static abstract long Widen(T value);
    static abstract T Wrap(long value);

    private static int ShiftMask => Unsafe.SizeOf<T>() * 8 - 1;

    private static T Narrow(long value)
    {
        if (T.Widen(T.Wrap(value)) != value) Throw.Overflow();
        return T.Wrap(value);
    }

    static T INumberBase<T>.One => T.Wrap(1);

    static T IAdditionOperators<T, T, T>.operator +(T left, T right) => T.Wrap(T.Widen(left) + T.Widen(right));
    static T ISubtractionOperators<T, T, T>.operator -(T left, T right) => T.Wrap(T.Widen(left) - T.Widen(right));
    static T IMultiplyOperators<T, T, T>.operator *(T left, T right) => T.Wrap(T.Widen(left) * T.Widen(right));
    static T IUnaryNegationOperators<T, T>.operator -(T value) => T.Wrap(-T.Widen(value));

    // MinValue / -1 overflows in an int, and wraps in anything narrower.
    static T IDivisionOperators<T, T, T>.operator /(T left, T right) => typeof(T) == typeof(int)
        ? T.Wrap((int)T.Widen(left) / (int)T.Widen(right))
        : T.Wrap(T.Widen(left) / T.Widen(right));

    static T IModulusOperators<T, T, T>.operator %(T left, T right) => typeof(T) == typeof(int)
        ? T.Wrap((int)T.Widen(left) % (int)T.Widen(right))
        : T.Wrap(T.Widen(left) % T.Widen(right));

    static T IAdditionOperators<T, T, T>.operator checked +(T left, T right) => Narrow(checked(T.Widen(left) + T.Widen(right)));
    static T ISubtractionOperators<T, T, T>.operator checked -(T left, T right) => Narrow(checked(T.Widen(left) - T.Widen(right)));
    static T IMultiplyOperators<T, T, T>.operator checked *(T left, T right) => Narrow(checked(T.Widen(left) * T.Widen(right)));
    static T IUnaryNegationOperators<T, T>.operator checked -(T value) => checked(T.Zero - value);

    static T IBitwiseOperators<T, T, T>.operator &(T left, T right) => T.Wrap(T.Widen(left) & T.Widen(right));
    static T IBitwiseOperators<T, T, T>.operator |(T left, T right) => T.Wrap(T.Widen(left) | T.Widen(right));
    static T IBitwiseOperators<T, T, T>.operator ^(T left, T right) => T.Wrap(T.Widen(left) ^ T.Widen(right));
    static T IBitwiseOperators<T, T, T>.operator ~(T value) => T.Wrap(~T.Widen(value));
    static T IShiftOperators<T, int, T>.operator <<(T value, int shiftAmount) => T.Wrap(T.Widen(value) << (shiftAmount & ShiftMask));
    static T IShiftOperators<T, int, T>.operator >>(T value, int shiftAmount) => T.Wrap(T.Widen(value) >> (shiftAmount & ShiftMask));

    static T IShiftOperators<T, int, T>.operator >>>(T value, int shiftAmount) =>
        T.Wrap((T.Widen(value) & (-1L >>> (63 - ShiftMask))) >>> (shiftAmount & ShiftMask));

    static bool IEqualityOperators<T, T, bool>.operator ==(T left, T right) => T.Widen(left) == T.Widen(right);
    static bool IEqualityOperators<T, T, bool>.operator !=(T left, T right) => T.Widen(left) != T.Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator <(T left, T right) => T.Widen(left) < T.Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator <=(T left, T right) => T.Widen(left) <= T.Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator >(T left, T right) => T.Widen(left) > T.Widen(right);
    static bool IComparisonOperators<T, T, bool>.operator >=(T left, T right) => T.Widen(left) >= T.Widen(right);
}

internal interface ISignedPrimitive<T> : IPrimitiveInteger<T>, ISignedNumber<T> where T : struct, ISignedPrimitive<T>
{
    static T ISignedNumber<T>.NegativeOne => T.Wrap(-1);
    static T IMinMaxValue<T>.MinValue => T.Wrap(-1L << (Unsafe.SizeOf<T>() * 8 - 1));
    static T IMinMaxValue<T>.MaxValue => T.Wrap(~(-1L << (Unsafe.SizeOf<T>() * 8 - 1)));
}

internal interface IUnsignedPrimitive<T> : IPrimitiveInteger<T>, IUnsignedNumber<T> where T : struct, IUnsignedPrimitive<T>
{
    static T IMinMaxValue<T>.MinValue => default;
    static T IMinMaxValue<T>.MaxValue => T.Wrap(-1);
}

// ulong and nuint, whose upper half a long takes for negative.
internal interface IUnsigned64<T> : IUnsignedPrimitive<T> where T : struct, IUnsigned64<T>
{
    private static ulong Bits(T value) => (ulong)T.Widen(value);

    static T IDivisionOperators<T, T, T>.operator /(T left, T right) => T.Wrap((long)(Bits(left) / Bits(right)));
    static T IModulusOperators<T, T, T>.operator %(T left, T right) => T.Wrap((long)(Bits(left) % Bits(right)));
    static T IAdditionOperators<T, T, T>.operator checked +(T left, T right) => T.Wrap((long)checked(Bits(left) + Bits(right)));
    static T ISubtractionOperators<T, T, T>.operator checked -(T left, T right) => T.Wrap((long)checked(Bits(left) - Bits(right)));
    static T IMultiplyOperators<T, T, T>.operator checked *(T left, T right) => T.Wrap((long)checked(Bits(left) * Bits(right)));
    static T IShiftOperators<T, int, T>.operator >>(T value, int shiftAmount) => value >>> shiftAmount;
    static bool IComparisonOperators<T, T, bool>.operator <(T left, T right) => Bits(left) < Bits(right);
    static bool IComparisonOperators<T, T, bool>.operator <=(T left, T right) => Bits(left) <= Bits(right);
    static bool IComparisonOperators<T, T, bool>.operator >(T left, T right) => Bits(left) > Bits(right);
    static bool IComparisonOperators<T, T, bool>.operator >=(T left, T right) => Bits(left) >= Bits(right);
}

// A double has over twice the digits of a float, so rounding twice gives what rounding once would.
internal interface IPrimitiveFloat<T> : IBuiltInFraction<T>, IBinaryFloatingPointIeee754<T> where T : struct, IPrimitiveFloat<T>
{
    static abstract double Widen(T value);
    static abstract T Narrow(double value);
    static abstract long ToBits(T value);
    static abstract T FromBits(long bits);

    // Not counting the leading one that a normal number implies.
    static abstract int FractionBits { get; }

    private static int ExponentBits => Unsafe.SizeOf<T>() * 8 - 1 - T.FractionBits;
    private int BiasedExponent => (int)(T.ToBits((T)this) >> T.FractionBits) & ((1 << ExponentBits) - 1);

    (int Value, int Bytes) IBuiltInFraction<T>.Exponent => (BiasedExponent - (1 << (ExponentBits - 1)) + 1, (ExponentBits + 7) / 8);

    (BigInteger Value, int Bits) IBuiltInFraction<T>.Significand =>
        (T.ToBits((T)this) & ((1L << T.FractionBits) - 1) | (BiasedExponent == 0 ? 0 : 1L << T.FractionBits), T.FractionBits + 1);

    static T INumberBase<T>.One => T.Narrow(1);
    static T IFloatingPointConstants<T>.E => T.Narrow(Math.E);
    static T IFloatingPointConstants<T>.Pi => T.Narrow(Math.PI);
    static T IFloatingPointConstants<T>.Tau => T.Narrow(Math.Tau);
    static T IFloatingPointIeee754<T>.Epsilon => T.FromBits(1);
    static T IFloatingPointIeee754<T>.NaN => T.Narrow(double.NaN);
    static T IFloatingPointIeee754<T>.NegativeZero => T.Narrow(double.NegativeZero);
    static T IFloatingPointIeee754<T>.NegativeInfinity => T.Narrow(double.NegativeInfinity);
    static T IFloatingPointIeee754<T>.PositiveInfinity => T.Narrow(double.PositiveInfinity);
    static T IMinMaxValue<T>.MinValue => -T.MaxValue;
    static T IMinMaxValue<T>.MaxValue => T.FromBits(T.ToBits(T.PositiveInfinity) - 1);

    static T IAdditionOperators<T, T, T>.operator +(T left, T right) => T.Narrow(T.Widen(left) + T.Widen(right));
    static T ISubtractionOperators<T, T, T>.operator -(T left, T right) => T.Narrow(T.Widen(left) - T.Widen(right));
    static T IMultiplyOperators<T, T, T>.operator *(T left, T right) => T.Narrow(T.Widen(left) * T.Widen(right));
    static T IDivisionOperators<T, T, T>.operator /(T left, T right) => T.Narrow(T.Widen(left) / T.Widen(right));
    static T IModulusOperators<T, T, T>.operator %(T left, T right) => T.Narrow(T.Widen(left) % T.Widen(right));
    static T IUnaryNegationOperators<T, T>.operator -(T value) => T.Narrow(-T.Widen(value));
    static T IBitwiseOperators<T, T, T>.operator &(T left, T right) => T.FromBits(T.ToBits(left) & T.ToBits(right));
    static T IBitwiseOperators<T, T, T>.operator |(T left, T right) => T.FromBits(T.ToBits(left) | T.ToBits(right));
    static T IBitwiseOperators<T, T, T>.operator ^(T left, T right) => T.FromBits(T.ToBits(left) ^ T.ToBits(right));
    static T IBitwiseOperators<T, T, T>.operator ~(T value) => T.FromBits(~T.ToBits(value));
}
