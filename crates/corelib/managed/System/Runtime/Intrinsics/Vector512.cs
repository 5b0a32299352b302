// A portable vector of 512 bits. Here is only what differs between widths: the rest is in the Vector128.*.cs files.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics;

public readonly partial struct Vector512<T>
{
    private readonly ulong word0, word1, word2, word3, word4, word5, word6, word7;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector512(
        ulong word0, ulong word1, ulong word2, ulong word3, ulong word4, ulong word5, ulong word6, ulong word7)
    {
        this.word0 = word0;
        this.word1 = word1;
        this.word2 = word2;
        this.word3 = word3;
        this.word4 = word4;
        this.word5 = word5;
        this.word6 = word6;
        this.word7 = word7;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static Vector512<T> Repeat(ulong word) => new(word, word, word, word, word, word, word, word);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector512<T> Combine<TOperation>(Vector512<T> other) where TOperation : Word.IOperation => new(
        TOperation.Of(word0, other.word0),
        TOperation.Of(word1, other.word1),
        TOperation.Of(word2, other.word2),
        TOperation.Of(word3, other.word3),
        TOperation.Of(word4, other.word4),
        TOperation.Of(word5, other.word5),
        TOperation.Of(word6, other.word6),
        TOperation.Of(word7, other.word7));

    public override string ToString() => LaneLoops.Format(Lanes, "G", CultureInfo.InvariantCulture);
}

public static partial class Vector512
{
    public static ulong ExtractMostSignificantBits<T>(this Vector512<T> vector) => LaneLoops.TopBits(vector.Lanes);
    public static Vector512<T> Create<T>(Vector64<T> value) => Create(Vector256.Create(value));
    public static Vector512<T> Create<T>(Vector128<T> value) => Create(Vector256.Create(value));

    public static Vector512<byte> Create(
        byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7, byte e8, byte e9, byte e10, byte e11,
        byte e12, byte e13, byte e14, byte e15, byte e16, byte e17, byte e18, byte e19, byte e20, byte e21, byte e22,
        byte e23, byte e24, byte e25, byte e26, byte e27, byte e28, byte e29, byte e30, byte e31, byte e32, byte e33,
        byte e34, byte e35, byte e36, byte e37, byte e38, byte e39, byte e40, byte e41, byte e42, byte e43, byte e44,
        byte e45, byte e46, byte e47, byte e48, byte e49, byte e50, byte e51, byte e52, byte e53, byte e54, byte e55,
        byte e56, byte e57, byte e58, byte e59, byte e60, byte e61, byte e62, byte e63) =>
        Create((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16, e17, e18,
            e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31, e32, e33, e34, e35, e36, e37, e38, e39,
            e40, e41, e42, e43, e44, e45, e46, e47, e48, e49, e50, e51, e52, e53, e54, e55, e56, e57, e58, e59, e60,
            e61, e62, e63]);

    public static Vector512<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7, sbyte e8, sbyte e9, sbyte e10,
        sbyte e11, sbyte e12, sbyte e13, sbyte e14, sbyte e15, sbyte e16, sbyte e17, sbyte e18, sbyte e19, sbyte e20,
        sbyte e21, sbyte e22, sbyte e23, sbyte e24, sbyte e25, sbyte e26, sbyte e27, sbyte e28, sbyte e29, sbyte e30,
        sbyte e31, sbyte e32, sbyte e33, sbyte e34, sbyte e35, sbyte e36, sbyte e37, sbyte e38, sbyte e39, sbyte e40,
        sbyte e41, sbyte e42, sbyte e43, sbyte e44, sbyte e45, sbyte e46, sbyte e47, sbyte e48, sbyte e49, sbyte e50,
        sbyte e51, sbyte e52, sbyte e53, sbyte e54, sbyte e55, sbyte e56, sbyte e57, sbyte e58, sbyte e59, sbyte e60,
        sbyte e61, sbyte e62, sbyte e63) =>
        Create((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16, e17,
            e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31, e32, e33, e34, e35, e36, e37, e38,
            e39, e40, e41, e42, e43, e44, e45, e46, e47, e48, e49, e50, e51, e52, e53, e54, e55, e56, e57, e58, e59,
            e60, e61, e62, e63]);

    public static Vector512<short> Create(
        short e0, short e1, short e2, short e3, short e4, short e5, short e6, short e7, short e8, short e9, short e10,
        short e11, short e12, short e13, short e14, short e15, short e16, short e17, short e18, short e19, short e20,
        short e21, short e22, short e23, short e24, short e25, short e26, short e27, short e28, short e29, short e30,
        short e31) =>
        Create((ReadOnlySpan<short>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16, e17,
            e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);

    public static Vector512<ushort> Create(
        ushort e0, ushort e1, ushort e2, ushort e3, ushort e4, ushort e5, ushort e6, ushort e7, ushort e8, ushort e9,
        ushort e10, ushort e11, ushort e12, ushort e13, ushort e14, ushort e15, ushort e16, ushort e17, ushort e18,
        ushort e19, ushort e20, ushort e21, ushort e22, ushort e23, ushort e24, ushort e25, ushort e26, ushort e27,
        ushort e28, ushort e29, ushort e30, ushort e31) =>
        Create((ReadOnlySpan<ushort>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16, e17,
            e18, e19, e20, e21, e22, e23, e24, e25, e26, e27, e28, e29, e30, e31]);

    public static Vector512<int> Create(
        int e0, int e1, int e2, int e3, int e4, int e5, int e6, int e7, int e8, int e9, int e10, int e11, int e12,
        int e13, int e14, int e15) =>
        Create((ReadOnlySpan<int>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);

    public static Vector512<uint> Create(
        uint e0, uint e1, uint e2, uint e3, uint e4, uint e5, uint e6, uint e7, uint e8, uint e9, uint e10, uint e11,
        uint e12, uint e13, uint e14, uint e15) =>
        Create((ReadOnlySpan<uint>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);

    public static Vector512<float> Create(
        float e0, float e1, float e2, float e3, float e4, float e5, float e6, float e7, float e8, float e9, float e10,
        float e11, float e12, float e13, float e14, float e15) =>
        Create((ReadOnlySpan<float>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);

    public static Vector512<long> Create(long e0, long e1, long e2, long e3, long e4, long e5, long e6, long e7) =>
        Create((ReadOnlySpan<long>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector512<ulong> Create(
        ulong e0, ulong e1, ulong e2, ulong e3, ulong e4, ulong e5, ulong e6, ulong e7) =>
        Create((ReadOnlySpan<ulong>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector512<double> Create(
        double e0, double e1, double e2, double e3, double e4, double e5, double e6, double e7) =>
        Create((ReadOnlySpan<double>)[e0, e1, e2, e3, e4, e5, e6, e7]);
}
