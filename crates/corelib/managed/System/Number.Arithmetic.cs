// Conversions, and the arithmetic that is the same for every number.
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System;

// What becomes of a value that is out of range. As Conversion in src/number/conversion.rs.
internal enum Conversion { Checked, Saturating, Truncating, Rounding }

internal static partial class Number
{
    public static TTo Cast<TFrom, TTo>(TFrom value, Conversion mode = Conversion.Checked) where TFrom : INativeNumber where TTo : INativeNumber
    {
        TTo result = default;
        ConvertValue(TFrom.Kind, BytesOf(ref value), TTo.Kind, BytesOf(ref result), mode);
        return result;
    }

    // False unless the natives know both types.
    public static bool TryConvert<TFrom, TTo>(TFrom value, Conversion mode, out TTo result)
    {
        result = default;
        if (KindOf<TFrom>() == NumberType.None || KindOf<TTo>() == NumberType.None) return false;
        ConvertValue(KindOf<TFrom>(), BytesOf(ref value), KindOf<TTo>(), BytesOf(ref result), mode);
        return true;
    }

    public static NumberType KindOf<T>() => typeof(T) == typeof(char) ? NumberType.Char
        : Runtime.CompilerServices.Runtime.Is<T, INativeNumber>() ? DeclaredKind_Unchecked<T>()
        : NumberType.None;

    private static NumberType DeclaredKind<T>() where T : INativeNumber => T.Kind;

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern NumberType DeclaredKind_Unchecked<T>();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ConvertValue(NumberType from, Span<byte> value, NumberType to, Span<byte> result, Conversion mode);

    public static int CompareToObject<T>(T value, object other) where T : IComparable<T> => other switch
    {
        null => 1,
        T same => value.CompareTo(same),
        _ => throw new ArgumentException("Object must be of type " + typeof(T).Name + "."),
    };

    public static T Clamp<T>(T value, T min, T max) where T : INumber<T> => min > max ? MinAboveMax(min, max) : T.Min(T.Max(value, min), max);

    // These throw. They are out of line, so that their callers stay small.
    public static T MinAboveMax<T>(T min, T max) =>
        throw new ArgumentException("'" + min.ToString() + "' cannot be greater than " + max.ToString() + ".");

    public static T NegatedMinimum<T>() => throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");

    public static Exception UndefinedRounding(MidpointRounding mode) =>
        new ArgumentException("The value '" + mode.ToString() + "' is not valid for this usage of the type MidpointRounding.", nameof(mode));

    public static T NextUp<T>(T x) where T : struct, IPrimitiveFloat<T> =>
        !(x < T.PositiveInfinity) ? x : T.IsZero(x) ? T.Epsilon : T.FromBits(T.ToBits(x) + (T.IsNegative(x) ? -1 : 1));

    public static T CopySign<T>(T value, T sign) where T : INumber<T> =>
        T.IsNegative(value) == T.IsNegative(sign) ? value : T.IsNegative(value) ? T.Abs(value) : checked(-value);

    // As IEEE 754 has them: NaN wins, except in the Number variants, and -0 is less than +0.
    public static T Max<T>(T x, T y) where T : INumber<T> => x > y || T.IsNaN(x) || (x == y && T.IsNegative(y)) ? x : y;
    public static T Min<T>(T x, T y) where T : INumber<T> => x < y || T.IsNaN(x) || (x == y && T.IsNegative(x)) ? x : y;
    public static T MaxNumber<T>(T x, T y) where T : INumber<T> => T.IsNaN(y) ? x : T.IsNaN(x) ? y : Max(x, y);
    public static T MinNumber<T>(T x, T y) where T : INumber<T> => T.IsNaN(y) ? x : T.IsNaN(x) ? y : Min(x, y);

    public static T MaxMagnitude<T>(T x, T y) where T : INumber<T> =>
        NegativeMagnitude(x) < NegativeMagnitude(y) || T.IsNaN(x) || (NegativeMagnitude(x) == NegativeMagnitude(y) && !T.IsNegative(x)) ? x : y;

    public static T MinMagnitude<T>(T x, T y) where T : INumber<T> =>
        NegativeMagnitude(x) > NegativeMagnitude(y) || T.IsNaN(x) || (NegativeMagnitude(x) == NegativeMagnitude(y) && T.IsNegative(x)) ? x : y;

    // Unlike Abs, this cannot overflow.
    private static T NegativeMagnitude<T>(T value) where T : INumber<T> => T.IsNegative(value) ? value : -value;

    public static T RotateLeft<T>(T value, long amount, int width) where T : IBinaryInteger<T>
    {
        int shift = (int)((amount % width + width) % width);
        return shift == 0 ? value : value << shift | value >>> (width - shift);
    }

    public static T NonNegative<T>(T value) where T : INumber<T>
    {
        if (T.IsNegative(value)) Throw.NeedNonNegative(nameof(value));
        return value;
    }

    public static int ShortestBitLength<T>(T value) where T : IBinaryInteger<T>
    {
        T magnitude = T.IsNegative(value) ? ~value : value;
        return (T.IsZero(magnitude) ? 0 : int.CreateChecked(T.Log2(magnitude)) + 1) + (T.IsNegative(value) ? 1 : 0);
    }

    // Writes the low bytes of a two's complement.
    public static bool TryWrite(BigInteger value, int count, bool bigEndian, Span<byte> destination, out int written)
    {
        written = 0;
        if (destination.Length < count) return false;
        byte[] bytes = value.ToByteArray();
        for (; written < count; written++)
            destination[bigEndian ? count - 1 - written : written] = written < bytes.Length ? bytes[written] : (byte)(value.Sign >> 1);
        return true;
    }

    public static int Written(bool fitted, int count)
    {
        if (!fitted) Throw.DestinationTooShort();
        return count;
    }
}
