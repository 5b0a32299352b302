// A portable vector of 64 bits. Here is only what differs between widths: the rest is in the Vector128.*.cs files.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics;

public readonly partial struct Vector64<T>
{
    private readonly ulong word0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector64(ulong word0)
    {
        this.word0 = word0;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static Vector64<T> Repeat(ulong word) => new(word);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector64<T> Combine<TOperation>(Vector64<T> other) where TOperation : Word.IOperation => new(
        TOperation.Of(word0, other.word0));

    public override string ToString() => LaneLoops.Format(Lanes, "G", CultureInfo.InvariantCulture);
}

public static partial class Vector64
{
    public static uint ExtractMostSignificantBits<T>(this Vector64<T> vector) => (uint)LaneLoops.TopBits(vector.Lanes);

    public static Vector64<byte> Create(byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7) =>
        Create((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector64<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7) =>
        Create((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector64<short> Create(short e0, short e1, short e2, short e3) =>
        Create((ReadOnlySpan<short>)[e0, e1, e2, e3]);

    public static Vector64<ushort> Create(ushort e0, ushort e1, ushort e2, ushort e3) =>
        Create((ReadOnlySpan<ushort>)[e0, e1, e2, e3]);

    public static Vector64<int> Create(int e0, int e1) => Create((ReadOnlySpan<int>)[e0, e1]);
    public static Vector64<uint> Create(uint e0, uint e1) => Create((ReadOnlySpan<uint>)[e0, e1]);
    public static Vector64<float> Create(float e0, float e1) => Create((ReadOnlySpan<float>)[e0, e1]);
}
