// A portable vector of 128 bits. Here is only what differs between widths: the rest is in the Vector128.*.cs files.
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics;

public readonly partial struct Vector128<T>
{
    private readonly ulong word0, word1;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector128(ulong word0, ulong word1)
    {
        this.word0 = word0;
        this.word1 = word1;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static Vector128<T> Repeat(ulong word) => new(word, word);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Vector128<T> Combine<TOperation>(Vector128<T> other) where TOperation : Word.IOperation => new(
        TOperation.Of(word0, other.word0),
        TOperation.Of(word1, other.word1));

    public override string ToString() => LaneLoops.Format(Lanes, "G", CultureInfo.InvariantCulture);
}

public static partial class Vector128
{
    public static uint ExtractMostSignificantBits<T>(this Vector128<T> vector) => (uint)LaneLoops.TopBits(vector.Lanes);

    public static Vector4 AsVector4(this Vector128<float> value) => Resize<Vector128<float>, Vector4>(value);
    public static Vector2 AsVector2(this Vector128<float> value) => Resize<Vector128<float>, Vector2>(value);
    public static Vector3 AsVector3(this Vector128<float> value) => Resize<Vector128<float>, Vector3>(value);
    public static Plane AsPlane(this Vector128<float> value) => Resize<Vector128<float>, Plane>(value);
    public static Quaternion AsQuaternion(this Vector128<float> value) => Resize<Vector128<float>, Quaternion>(value);
    public static Vector128<float> AsVector128(this Vector2 value) => Resize<Vector2, Vector128<float>>(value);
    public static Vector128<float> AsVector128(this Vector3 value) => Resize<Vector3, Vector128<float>>(value);
    public static Vector128<float> AsVector128(this Vector4 value) => Resize<Vector4, Vector128<float>>(value);
    public static Vector128<float> AsVector128(this Plane value) => Resize<Plane, Vector128<float>>(value);
    public static Vector128<float> AsVector128(this Quaternion value) => Resize<Quaternion, Vector128<float>>(value);
    public static Vector128<float> AsVector128Unsafe(this Vector2 value) => AsVector128(value);
    public static Vector128<float> AsVector128Unsafe(this Vector3 value) => AsVector128(value);

    public static Vector128<byte> Create(
        byte e0, byte e1, byte e2, byte e3, byte e4, byte e5, byte e6, byte e7, byte e8, byte e9, byte e10, byte e11,
        byte e12, byte e13, byte e14, byte e15) =>
        Create((ReadOnlySpan<byte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);

    public static Vector128<sbyte> Create(
        sbyte e0, sbyte e1, sbyte e2, sbyte e3, sbyte e4, sbyte e5, sbyte e6, sbyte e7, sbyte e8, sbyte e9, sbyte e10,
        sbyte e11, sbyte e12, sbyte e13, sbyte e14, sbyte e15) =>
        Create((ReadOnlySpan<sbyte>)[e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15]);

    public static Vector128<short> Create(
        short e0, short e1, short e2, short e3, short e4, short e5, short e6, short e7) =>
        Create((ReadOnlySpan<short>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector128<ushort> Create(
        ushort e0, ushort e1, ushort e2, ushort e3, ushort e4, ushort e5, ushort e6, ushort e7) =>
        Create((ReadOnlySpan<ushort>)[e0, e1, e2, e3, e4, e5, e6, e7]);

    public static Vector128<int> Create(int e0, int e1, int e2, int e3) => Create((ReadOnlySpan<int>)[e0, e1, e2, e3]);

    public static Vector128<uint> Create(uint e0, uint e1, uint e2, uint e3) =>
        Create((ReadOnlySpan<uint>)[e0, e1, e2, e3]);

    public static Vector128<float> Create(float e0, float e1, float e2, float e3) =>
        Create((ReadOnlySpan<float>)[e0, e1, e2, e3]);

    public static Vector128<long> Create(long e0, long e1) => Create((ReadOnlySpan<long>)[e0, e1]);
    public static Vector128<ulong> Create(ulong e0, ulong e1) => Create((ReadOnlySpan<ulong>)[e0, e1]);
    public static Vector128<double> Create(double e0, double e1) => Create((ReadOnlySpan<double>)[e0, e1]);
}
