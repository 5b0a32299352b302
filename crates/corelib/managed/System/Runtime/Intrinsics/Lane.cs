// What the portable vectors do to one lane. Each operation is a type, so that the loop over the lanes inlines it.
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics;

internal static class Lane
{
    // One with a single operand ignores y.
    public interface IOperation
    {
        static abstract T Of<T>(T x, T y) where T : INumber<T>;
    }

    public struct Add : IOperation { static T IOperation.Of<T>(T x, T y) => x + y; }
    public struct Subtract : IOperation { static T IOperation.Of<T>(T x, T y) => x - y; }
    public struct Multiply : IOperation { static T IOperation.Of<T>(T x, T y) => x * y; }
    public struct Divide : IOperation { static T IOperation.Of<T>(T x, T y) => x / y; }
    public struct Negate : IOperation { static T IOperation.Of<T>(T x, T y) => -x; }
    public struct Abs : IOperation { static T IOperation.Of<T>(T x, T y) => T.IsNegative(x) ? -x : x; }

    public struct CopySign : IOperation
    {
        static T IOperation.Of<T>(T x, T y) => T.IsNegative(x) == T.IsNegative(y) ? x : -x;
    }

    public struct Sqrt : IOperation
    {
        static T IOperation.Of<T>(T x, T y) => T.CreateTruncating(Math.Sqrt(double.CreateTruncating(x)));
    }

    public struct Max : IOperation { static T IOperation.Of<T>(T x, T y) => T.Max(x, y); }
    public struct MaxMagnitude : IOperation { static T IOperation.Of<T>(T x, T y) => T.MaxMagnitude(x, y); }
    public struct MaxMagnitudeNumber : IOperation { static T IOperation.Of<T>(T x, T y) => T.MaxMagnitudeNumber(x, y); }
    public struct MaxNumber : IOperation { static T IOperation.Of<T>(T x, T y) => T.MaxNumber(x, y); }
    public struct Min : IOperation { static T IOperation.Of<T>(T x, T y) => T.Min(x, y); }
    public struct MinMagnitude : IOperation { static T IOperation.Of<T>(T x, T y) => T.MinMagnitude(x, y); }
    public struct MinMagnitudeNumber : IOperation { static T IOperation.Of<T>(T x, T y) => T.MinMagnitudeNumber(x, y); }
    public struct MinNumber : IOperation { static T IOperation.Of<T>(T x, T y) => T.MinNumber(x, y); }
    public struct MaxNative : IOperation { static T IOperation.Of<T>(T x, T y) => x > y ? x : y; }
    public struct MinNative : IOperation { static T IOperation.Of<T>(T x, T y) => x < y ? x : y; }
    public struct Equal : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(x == y); }
    public struct Less : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(x < y); }
    public struct LessOrEqual : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(x <= y); }
    public struct IsEvenInteger : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsEvenInteger(x)); }
    public struct IsFinite : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsFinite(x)); }
    public struct IsInfinity : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsInfinity(x)); }
    public struct IsInteger : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsInteger(x)); }
    public struct IsNaN : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsNaN(x)); }
    public struct IsNegative : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsNegative(x)); }

    public struct IsNegativeInfinity : IOperation
    {
        static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsNegativeInfinity(x));
    }

    public struct IsNormal : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsNormal(x)); }
    public struct IsOddInteger : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsOddInteger(x)); }
    public struct IsPositive : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsPositive(x)); }

    public struct IsPositiveInfinity : IOperation
    {
        static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsPositiveInfinity(x));
    }

    public struct IsSubnormal : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsSubnormal(x)); }
    public struct IsZero : IOperation { static T IOperation.Of<T>(T x, T y) => Mask<T>(T.IsZero(x)); }

    public struct AddSaturate : IOperation
    {
        static T IOperation.Of<T>(T x, T y)
        {
            T sum = x + y;
            if (T.IsNegative(y)) return sum > x ? Least<T>() : sum;
            return sum < x ? Greatest<T>() : sum;
        }
    }

    public struct SubtractSaturate : IOperation
    {
        static T IOperation.Of<T>(T x, T y)
        {
            T difference = x - y;
            if (T.IsNegative(y)) return difference < x ? Greatest<T>() : difference;
            return difference > x ? Least<T>() : difference;
        }
    }

    public struct One : IOperation { static T IOperation.Of<T>(T x, T y) => T.One; }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsSupported<T>() =>
        IsUnsigned<T>() || typeof(T) == typeof(sbyte) || typeof(T) == typeof(short) || typeof(T) == typeof(int)
        || typeof(T) == typeof(long) || typeof(T) == typeof(nint) || typeof(T) == typeof(float)
        || typeof(T) == typeof(double);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsUnsigned<T>() =>
        typeof(T) == typeof(byte) || typeof(T) == typeof(ushort) || typeof(T) == typeof(uint)
        || typeof(T) == typeof(ulong) || typeof(T) == typeof(nuint);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Require<T>()
    {
        if (!IsSupported<T>()) Throw.NotSupported("Specified type is not supported");
    }

    public static T Mask<T>(bool isSet) => FromBits<T>(isSet ? ulong.MaxValue : 0);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T FromBits<T>(ulong bits)
    {
        if (typeof(T) == typeof(float)) return (T)(object)BitConverter.Int32BitsToSingle((int)bits);
        if (typeof(T) == typeof(double)) return (T)(object)BitConverter.Int64BitsToDouble((long)bits);
        if (Unsafe.SizeOf<T>() == 4) return Unsafe.BitCast<int, T>((int)bits);
        if (Unsafe.SizeOf<T>() == 2) return Unsafe.BitCast<ushort, T>((ushort)bits);
        if (Unsafe.SizeOf<T>() == 1) return Unsafe.BitCast<byte, T>((byte)bits);
        return Unsafe.BitCast<ulong, T>(bits);
    }

    // Extended with zeros.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Bits<T>(T lane)
    {
        if (typeof(T) == typeof(float)) return (uint)BitConverter.SingleToInt32Bits((float)(object)lane);
        if (typeof(T) == typeof(double)) return (ulong)BitConverter.DoubleToInt64Bits((double)(object)lane);
        if (Unsafe.SizeOf<T>() == 4) return (uint)Unsafe.BitCast<T, int>(lane);
        if (Unsafe.SizeOf<T>() == 2) return Unsafe.BitCast<T, ushort>(lane);
        if (Unsafe.SizeOf<T>() == 1) return Unsafe.BitCast<T, byte>(lane);
        return Unsafe.BitCast<T, ulong>(lane);
    }

    private static T Least<T>() where T : INumber<T> => T.CreateSaturating(long.MinValue);
    private static T Greatest<T>() where T : INumber<T> => T.CreateSaturating(ulong.MaxValue);
}
