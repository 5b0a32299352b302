// What the portable vectors do to 64 bits of lanes at once. A vector is a few such words, and with no loop and no
// address taken they can stay in registers.
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics;

internal static class Word
{
    public interface IOperation
    {
        static abstract ulong Of(ulong x, ulong y);
    }

    public struct And : IOperation
    {
        static ulong IOperation.Of(ulong x, ulong y) => x & y;
    }

    public struct Or : IOperation
    {
        static ulong IOperation.Of(ulong x, ulong y) => x | y;
    }

    public struct Xor : IOperation
    {
        static ulong IOperation.Of(ulong x, ulong y) => x ^ y;
    }

    public struct EachLane<TOperation, T> : IOperation
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static ulong IOperation.Of(ulong x, ulong y) => Apply_Unchecked<TOperation, T>(x, y);
    }

    // A word with this value in every lane.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Repeat<T>(T value)
    {
        Lane.Require<T>();
        return Lane.Bits(value) * (ulong.MaxValue / (ulong.MaxValue >> (64 - 8 * Unsafe.SizeOf<T>())));
    }

    // A vector's type parameter has no constraints, so that a program can ask whether any type is supported.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern ulong Apply_Unchecked<TOperation, T>(ulong x, ulong y);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Apply<TOperation, T>(ulong x, ulong y) where TOperation : Lane.IOperation where T : INumber<T>
    {
        if (Unsafe.SizeOf<T>() == 8)
        {
            return Lowest<TOperation, T>(x, y);
        }
        if (Unsafe.SizeOf<T>() == 4)
        {
            return Lowest<TOperation, T>(x, y) | Lowest<TOperation, T>(x >> 32, y >> 32) << 32;
        }
        return ApplyToNarrow<TOperation, T>(x, y);
    }

    private static ulong ApplyToNarrow<TOperation, T>(ulong x, ulong y)
        where TOperation : Lane.IOperation where T : INumber<T>
    {
        ulong result = 0;
        for (int shift = 0; shift < 64; shift += 8 * Unsafe.SizeOf<T>())
        {
            result |= Lowest<TOperation, T>(x >> shift, y >> shift) << shift;
        }
        return result;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Lowest<TOperation, T>(ulong x, ulong y)
        where TOperation : Lane.IOperation where T : INumber<T> =>
        Lane.Bits(TOperation.Of(Lane.FromBits<T>(x), Lane.FromBits<T>(y)));
}
