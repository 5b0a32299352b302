// The generic-math interfaces of numbers in general, and of integers.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Numerics;

public interface INumberBase<TSelf> :
    IAdditionOperators<TSelf, TSelf, TSelf>, ISubtractionOperators<TSelf, TSelf, TSelf>, IMultiplyOperators<TSelf, TSelf, TSelf>,
    IDivisionOperators<TSelf, TSelf, TSelf>, IIncrementOperators<TSelf>, IDecrementOperators<TSelf>,
    IUnaryPlusOperators<TSelf, TSelf>, IUnaryNegationOperators<TSelf, TSelf>, IAdditiveIdentity<TSelf, TSelf>,
    IMultiplicativeIdentity<TSelf, TSelf>, IEquatable<TSelf>, IEqualityOperators<TSelf, TSelf, bool>,
    ISpanFormattable, ISpanParsable<TSelf>, IUtf8SpanFormattable, IUtf8SpanParsable<TSelf>
    where TSelf : INumberBase<TSelf>
{
    static abstract TSelf Zero { get; }
    static abstract TSelf One { get; }
    static abstract int Radix { get; }

    static abstract bool IsCanonical(TSelf value);
    static abstract bool IsComplexNumber(TSelf value);
    static abstract bool IsEvenInteger(TSelf value);
    static abstract bool IsFinite(TSelf value);
    static abstract bool IsImaginaryNumber(TSelf value);
    static abstract bool IsInfinity(TSelf value);
    static abstract bool IsInteger(TSelf value);
    static abstract bool IsNaN(TSelf value);
    static abstract bool IsNegative(TSelf value);
    static abstract bool IsNegativeInfinity(TSelf value);
    static abstract bool IsNormal(TSelf value);
    static abstract bool IsOddInteger(TSelf value);
    static abstract bool IsPositive(TSelf value);
    static abstract bool IsPositiveInfinity(TSelf value);
    static abstract bool IsRealNumber(TSelf value);
    static abstract bool IsSubnormal(TSelf value);
    static abstract bool IsZero(TSelf value);

    static abstract TSelf Abs(TSelf value);
    static abstract TSelf MaxMagnitude(TSelf x, TSelf y);
    static abstract TSelf MaxMagnitudeNumber(TSelf x, TSelf y);
    static abstract TSelf MinMagnitude(TSelf x, TSelf y);
    static abstract TSelf MinMagnitudeNumber(TSelf x, TSelf y);
    static virtual TSelf MultiplyAddEstimate(TSelf left, TSelf right, TSelf addend) => left * right + addend;

    static virtual TSelf CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> => Create(value, Conversion.Checked);
    static virtual TSelf CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> => Create(value, Conversion.Saturating);
    static virtual TSelf CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> => Create(value, Conversion.Truncating);

    protected static abstract bool TryConvertFromChecked<TOther>(TOther value, out TSelf result) where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertFromSaturating<TOther>(TOther value, out TSelf result) where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertFromTruncating<TOther>(TOther value, out TSelf result) where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToChecked<TOther>(TSelf value, out TOther result) where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToSaturating<TOther>(TSelf value, out TOther result) where TOther : INumberBase<TOther>;
    protected static abstract bool TryConvertToTruncating<TOther>(TSelf value, out TOther result) where TOther : INumberBase<TOther>;

    // Either of the two types may be the one that knows the conversion.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static TSelf Create<TOther>(TOther value, Conversion mode) where TOther : INumberBase<TOther>
    {
        if (typeof(TOther) == typeof(TSelf)) return (TSelf)(object)value;
        return Number.TryConvertPrimitive(value, mode, out TSelf result) ? result : CreateByAsking(value, mode);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static TSelf CreateByAsking<TOther>(TOther value, Conversion mode) where TOther : INumberBase<TOther>
    {
        TSelf result;
        bool known = mode switch
        {
            Conversion.Checked => TSelf.TryConvertFromChecked(value, out result) || TOther.TryConvertToChecked(value, out result),
            Conversion.Saturating => TSelf.TryConvertFromSaturating(value, out result) || TOther.TryConvertToSaturating(value, out result),
            _ => TSelf.TryConvertFromTruncating(value, out result) || TOther.TryConvertToTruncating(value, out result),
        };
        if (!known) Throw.NotSupported();
        return result;
    }

    static abstract TSelf Parse(string s, NumberStyles style, IFormatProvider provider);
    static abstract TSelf Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider);
    static abstract bool TryParse(string s, NumberStyles style, IFormatProvider provider, out TSelf result);
    static abstract bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out TSelf result);

    static virtual TSelf Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) =>
        TSelf.Parse(Number.Decode(utf8Text), style, provider);

    static virtual bool TryParse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out TSelf result) =>
        TSelf.TryParse(Number.Decode(utf8Text), style, provider, out result);

    static TSelf IUtf8SpanParsable<TSelf>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        TSelf.Parse(Number.Decode(utf8Text), provider);

    static bool IUtf8SpanParsable<TSelf>.TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out TSelf result) =>
        TSelf.TryParse(Number.Decode(utf8Text), provider, out result);

    bool IUtf8SpanFormattable.TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Number.TryFormat(this, utf8Destination, out bytesWritten, format, provider);
}

public interface INumber<TSelf> :
    INumberBase<TSelf>, IComparable, IComparable<TSelf>, IComparisonOperators<TSelf, TSelf, bool>, IModulusOperators<TSelf, TSelf, TSelf>
    where TSelf : INumber<TSelf>
{
    static virtual TSelf Clamp(TSelf value, TSelf min, TSelf max) => Number.Clamp(value, min, max);
    static virtual TSelf ClampNative(TSelf value, TSelf min, TSelf max) => Number.Clamp(value, min, max);
    static virtual TSelf CopySign(TSelf value, TSelf sign) => Number.CopySign(value, sign);
    static virtual TSelf Max(TSelf x, TSelf y) => Number.Max(x, y);
    static virtual TSelf MaxNative(TSelf x, TSelf y) => x > y ? x : y;
    static virtual TSelf MaxNumber(TSelf x, TSelf y) => Number.MaxNumber(x, y);
    static virtual TSelf Min(TSelf x, TSelf y) => Number.Min(x, y);
    static virtual TSelf MinNative(TSelf x, TSelf y) => x < y ? x : y;
    static virtual TSelf MinNumber(TSelf x, TSelf y) => Number.MinNumber(x, y);
    static virtual int Sign(TSelf value) => value == TSelf.Zero ? 0 : TSelf.IsNegative(value) ? -1 : 1;
}

public interface ISignedNumber<TSelf> : INumberBase<TSelf> where TSelf : ISignedNumber<TSelf>
{
    static abstract TSelf NegativeOne { get; }
}

public interface IUnsignedNumber<TSelf> : INumberBase<TSelf> where TSelf : IUnsignedNumber<TSelf>;

public interface IBinaryNumber<TSelf> : INumber<TSelf>, IBitwiseOperators<TSelf, TSelf, TSelf> where TSelf : IBinaryNumber<TSelf>
{
    static virtual TSelf AllBitsSet => ~TSelf.Zero;
    static abstract bool IsPow2(TSelf value);
    static abstract TSelf Log2(TSelf value);
}

public interface IBinaryInteger<TSelf> : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf> where TSelf : IBinaryInteger<TSelf>
{
    static virtual (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right) => (left / right, left % right);
    static abstract TSelf PopCount(TSelf value);
    static abstract TSelf TrailingZeroCount(TSelf value);
    static virtual TSelf RotateLeft(TSelf value, int rotateAmount) => Number.RotateLeft(value, rotateAmount, value.GetByteCount() * 8);
    static virtual TSelf RotateRight(TSelf value, int rotateAmount) => Number.RotateLeft(value, -(long)rotateAmount, value.GetByteCount() * 8);

    static virtual TSelf LeadingZeroCount(TSelf value)
    {
        if (TSelf.IsNegative(value)) return TSelf.Zero;
        TSelf width = TSelf.CreateChecked(value.GetByteCount() * 8L);
        return TSelf.IsZero(value) ? width : width - TSelf.One - TSelf.Log2(value);
    }

    static abstract bool TryReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value);
    static abstract bool TryReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value);
    static virtual TSelf ReadBigEndian(byte[] source, bool isUnsigned) => TSelf.ReadBigEndian(source.AsSpan(), isUnsigned);
    static virtual TSelf ReadBigEndian(byte[] source, int startIndex, bool isUnsigned) => TSelf.ReadBigEndian(source.AsSpan(startIndex), isUnsigned);
    static virtual TSelf ReadLittleEndian(byte[] source, bool isUnsigned) => TSelf.ReadLittleEndian(source.AsSpan(), isUnsigned);
    static virtual TSelf ReadLittleEndian(byte[] source, int startIndex, bool isUnsigned) => TSelf.ReadLittleEndian(source.AsSpan(startIndex), isUnsigned);

    static virtual TSelf ReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadBigEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();

    static virtual TSelf ReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadLittleEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();

    int GetByteCount();
    int GetShortestBitLength();
    bool TryWriteBigEndian(Span<byte> destination, out int bytesWritten);
    bool TryWriteLittleEndian(Span<byte> destination, out int bytesWritten);
    int WriteBigEndian(byte[] destination) => WriteBigEndian(destination.AsSpan());
    int WriteBigEndian(byte[] destination, int startIndex) => WriteBigEndian(destination.AsSpan(startIndex));
    int WriteBigEndian(Span<byte> destination) => Number.Written(TryWriteBigEndian(destination, out int count), count);
    int WriteLittleEndian(byte[] destination) => WriteLittleEndian(destination.AsSpan());
    int WriteLittleEndian(byte[] destination, int startIndex) => WriteLittleEndian(destination.AsSpan(startIndex));
    int WriteLittleEndian(Span<byte> destination) => Number.Written(TryWriteLittleEndian(destination, out int count), count);
}
