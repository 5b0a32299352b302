// The members of the generic-math interfaces that the library's own numbers have in common.
// A type's public member of the same name takes precedence over a default here.
using System.Runtime.CompilerServices;

namespace System.Numerics;

// A number whose bytes the natives can read.
internal interface INativeNumber
{
    static virtual NumberType Kind => NumberType.None;
}

// The defaults are those of a number that is always finite and real.
internal interface IBuiltInNumber<T> : INumberBase<T>, INativeNumber where T : struct, IBuiltInNumber<T>
{
    static virtual bool TryConvertFrom<TOther>(TOther value, Conversion mode, out T result) where TOther : INumberBase<TOther> =>
        Number.TryConvert(value, mode, out result);

    static virtual bool TryConvertTo<TOther>(T value, Conversion mode, out TOther result) where TOther : INumberBase<TOther> =>
        Number.TryConvert(value, mode, out result);

    static bool INumberBase<T>.TryConvertFromChecked<TOther>(TOther value, out T result) => T.TryConvertFrom(value, Conversion.Checked, out result);
    static bool INumberBase<T>.TryConvertFromSaturating<TOther>(TOther value, out T result) => T.TryConvertFrom(value, Conversion.Saturating, out result);
    static bool INumberBase<T>.TryConvertFromTruncating<TOther>(TOther value, out T result) => T.TryConvertFrom(value, Conversion.Truncating, out result);
    static bool INumberBase<T>.TryConvertToChecked<TOther>(T value, out TOther result) => T.TryConvertTo(value, Conversion.Checked, out result);
    static bool INumberBase<T>.TryConvertToSaturating<TOther>(T value, out TOther result) => T.TryConvertTo(value, Conversion.Saturating, out result);
    static bool INumberBase<T>.TryConvertToTruncating<TOther>(T value, out TOther result) => T.TryConvertTo(value, Conversion.Truncating, out result);

    static T INumberBase<T>.Zero => default;
    static T IAdditiveIdentity<T, T>.AdditiveIdentity => default;
    static T IMultiplicativeIdentity<T, T>.MultiplicativeIdentity => T.One;
    static int INumberBase<T>.Radix => 2;

    static T IUnaryPlusOperators<T, T>.operator +(T value) => value;
    static T IIncrementOperators<T>.operator ++(T value) => value + T.One;
    static T IIncrementOperators<T>.operator checked ++(T value) => checked(value + T.One);
    static T IDecrementOperators<T>.operator --(T value) => value - T.One;
    static T IDecrementOperators<T>.operator checked --(T value) => checked(value - T.One);

    static bool INumberBase<T>.IsCanonical(T value) => true;
    static bool INumberBase<T>.IsComplexNumber(T value) => false;
    static bool INumberBase<T>.IsFinite(T value) => true;
    static bool INumberBase<T>.IsImaginaryNumber(T value) => false;
    static bool INumberBase<T>.IsInfinity(T value) => false;
    static bool INumberBase<T>.IsInteger(T value) => true;
    static bool INumberBase<T>.IsNaN(T value) => false;
    static bool INumberBase<T>.IsNegative(T value) => false;
    static bool INumberBase<T>.IsNegativeInfinity(T value) => false;
    static bool INumberBase<T>.IsNormal(T value) => value != default;
    static bool INumberBase<T>.IsPositive(T value) => true;
    static bool INumberBase<T>.IsPositiveInfinity(T value) => false;
    static bool INumberBase<T>.IsRealNumber(T value) => true;
    static bool INumberBase<T>.IsSubnormal(T value) => false;
    static bool INumberBase<T>.IsZero(T value) => value == default;

    static T INumberBase<T>.MaxMagnitudeNumber(T x, T y) => T.IsNaN(x) ? y : T.IsNaN(y) ? x : T.MaxMagnitude(x, y);
    static T INumberBase<T>.MinMagnitudeNumber(T x, T y) => T.IsNaN(x) ? y : T.IsNaN(y) ? x : T.MinMagnitude(x, y);
}

// Where the public members differ, the defaults are those of an unsigned integer.
internal interface IBuiltInInteger<T> : IBuiltInNumber<T>, IBinaryInteger<T> where T : struct, IBuiltInInteger<T>
{
    static T INumberBase<T>.Abs(T value) => value;
    static T INumberBase<T>.MaxMagnitude(T x, T y) => T.Max(x, y);
    static T INumberBase<T>.MinMagnitude(T x, T y) => T.Min(x, y);

    int IBinaryInteger<T>.GetByteCount() => Unsafe.SizeOf<T>();
    int IBinaryInteger<T>.GetShortestBitLength() => Number.ShortestBitLength((T)this);

    bool IBinaryInteger<T>.TryWriteBigEndian(Span<byte> destination, out int bytesWritten) =>
        Number.TryWrite(BigInteger.CreateChecked((T)this), GetByteCount(), bigEndian: true, destination, out bytesWritten);

    bool IBinaryInteger<T>.TryWriteLittleEndian(Span<byte> destination, out int bytesWritten) =>
        Number.TryWrite(BigInteger.CreateChecked((T)this), GetByteCount(), bigEndian: false, destination, out bytesWritten);

    static bool IBinaryInteger<T>.TryReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned, out T value) =>
        TryNarrow(new BigInteger(source, isUnsigned, isBigEndian: true), out value);

    static bool IBinaryInteger<T>.TryReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned, out T value) =>
        TryNarrow(new BigInteger(source, isUnsigned, isBigEndian: false), out value);

    private static bool TryNarrow(BigInteger wide, out T value)
    {
        value = T.CreateTruncating(wide);
        if (BigInteger.CreateChecked(value) == wide) return true;
        value = default;
        return false;
    }
}

// A number that is a significand times a power of its radix.
internal interface IBuiltInFraction<T> : IBuiltInNumber<T>, IFloatingPoint<T>, IMinMaxValue<T> where T : struct, IBuiltInFraction<T>
{
    (int Value, int Bytes) Exponent { get; }
    (BigInteger Value, int Bits) Significand { get; }

    static T ISignedNumber<T>.NegativeOne => -T.One;

    int IFloatingPoint<T>.GetExponentByteCount() => Exponent.Bytes;
    int IFloatingPoint<T>.GetExponentShortestBitLength() => Number.ShortestBitLength(Exponent.Value);
    int IFloatingPoint<T>.GetSignificandBitLength() => Significand.Bits;
    int IFloatingPoint<T>.GetSignificandByteCount() => this is decimal ? 12 : Unsafe.SizeOf<T>();

    bool IFloatingPoint<T>.TryWriteExponentBigEndian(Span<byte> destination, out int bytesWritten) =>
        Number.TryWrite(Exponent.Value, Exponent.Bytes, bigEndian: true, destination, out bytesWritten);

    bool IFloatingPoint<T>.TryWriteExponentLittleEndian(Span<byte> destination, out int bytesWritten) =>
        Number.TryWrite(Exponent.Value, Exponent.Bytes, bigEndian: false, destination, out bytesWritten);

    bool IFloatingPoint<T>.TryWriteSignificandBigEndian(Span<byte> destination, out int bytesWritten) =>
        Number.TryWrite(Significand.Value, GetSignificandByteCount(), bigEndian: true, destination, out bytesWritten);

    bool IFloatingPoint<T>.TryWriteSignificandLittleEndian(Span<byte> destination, out int bytesWritten) =>
        Number.TryWrite(Significand.Value, GetSignificandByteCount(), bigEndian: false, destination, out bytesWritten);
}
