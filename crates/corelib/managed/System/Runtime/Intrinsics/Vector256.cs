// A portable vector of 256 bits. Here is only what differs between widths: the rest is in the Vector128.*.cs files.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics;

public readonly partial struct Vector256<T>
{
    private readonly ulong word0, word1, word2, word3;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector256(ulong word0, ulong word1, ulong word2, ulong word3)
    {
        this.word0 = word0;
        this.word1 = word1;
        this.word2 = word2;
        this.word3 = word3;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static Vector256<T> Repeat(ulong word) => new(word, word, word, word);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector256<T> Combine<TOperation>(Vector256<T> other) where TOperation : Word.IOperation => new(
        TOperation.Of(word0, other.word0),
        TOperation.Of(word1, other.word1),
        TOperation.Of(word2, other.word2),
        TOperation.Of(word3, other.word3));

    public override string ToString() => LaneLoops.Format(Lanes, "G", CultureInfo.InvariantCulture);
}

public static partial class Vector256
{
    public static uint ExtractMostSignificantBits<T>(this Vector256<T> vector) => (uint)LaneLoops.TopBits(vector.Lanes);
    public static Vector256<T> Create<T>(Vector64<T> value) => Create(Vector128.Create(value));

    public static Vector256<byte> Create(
        byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7, byte e8, byte e9, byte e10, byte e11,
        byte e12, byte e13, byte e14, byte e15, byte e16, byte e17, byte e18, byte e19, byte e20, byte e21, byte e22,
        byte e23, byte e24, byte e25, byte e26, byte e27, byte e28, byte e29, byte e30, byte e31) =>
        Create((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16, e17, e18,
            e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);

    public static Vector256<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7, sbyte e8, sbyte e9, sbyte e10,
        sbyte e11, sbyte e12, sbyte e13, sbyte e14, sbyte e15, sbyte e16, sbyte e17, sbyte e18, sbyte e19, sbyte e20,
        sbyte e21, sbyte e22, sbyte e23, sbyte e24, sbyte e25, sbyte e26, sbyte e27, sbyte e28, sbyte e29, sbyte e30,
        sbyte e31) =>
        Create((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16, e17,
            e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);

    public static Vector256<short> Create(
        short e0, short e1, short e2, short e3, short e4, short e5, short e6, short e7, short e8, short e9, short e10,
        short e11, short e12, short e13, short e14, short e15) =>
        Create((ReadOnlySpan<short>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);

    public static Vector256<ushort> Create(
        ushort e0, ushort e1, ushort e2, ushort e3, ushort e4, ushort e5, ushort e6, ushort e7, ushort e8, ushort e9,
        ushort e10, ushort e11, ushort e12, ushort e13, ushort e14, ushort e15) =>
        Create((ReadOnlySpan<ushort>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);

    public static Vector256<int> Create(int e0, int e1, int e2, int e3, int e4, int e5, int e6, int e7) =>
        Create((ReadOnlySpan<int>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector256<uint> Create(uint e0, uint e1, uint e2, uint e3, uint e4, uint e5, uint e6, uint e7) =>
        Create((ReadOnlySpan<uint>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector256<float> Create(
        float e0, float e1, float e2, float e3, float e4, float e5, float e6, float e7) =>
        Create((ReadOnlySpan<float>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector256<long> Create(long e0, long e1, long e2, long e3) =>
        Create((ReadOnlySpan<long>)[e0, e1, e2, e3]);

    public static Vector256<ulong> Create(ulong e0, ulong e1, ulong e2, ulong e3) =>
        Create((ReadOnlySpan<ulong>)[e0, e1, e2, e3]);

    public static Vector256<double> Create(double e0, double e1, double e2, double e3) =>
        Create((ReadOnlySpan<double>)[e0, e1, e2, e3]);
}
