// What the vectors have that are made of two narrower ones.
// Also built as: Vector256 Vector512
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Runtime.Intrinsics;

public static partial class Vector128
{
    public static Vector64<T> GetLower<T>(this Vector128<T> vector) => Halves(ref vector)[0];
    public static Vector64<T> GetUpper<T>(this Vector128<T> vector) => Halves(ref vector)[1];
    public static Vector128<T> Create<T>(Vector64<T> value) => Create<T>(value, value);

    public static Vector128<T> Create<T>(Vector64<T> lower, Vector64<T> upper) =>
        Vector128<T>.Zero.WithLower(lower).WithUpper(upper);

    public static Vector128<T> WithLower<T>(this Vector128<T> vector, Vector64<T> value)
    {
        Halves(ref vector)[0] = value;
        return vector;
    }

    public static Vector128<T> WithUpper<T>(this Vector128<T> vector, Vector64<T> value)
    {
        Halves(ref vector)[1] = value;
        return vector;
    }

    public static Vector128<byte> Create(Vector64<byte> lower, Vector64<byte> upper) => Create<byte>(lower, upper);
    public static Vector128<sbyte> Create(Vector64<sbyte> lower, Vector64<sbyte> upper) => Create<sbyte>(lower, upper);
    public static Vector128<short> Create(Vector64<short> lower, Vector64<short> upper) => Create<short>(lower, upper);

    public static Vector128<ushort> Create(Vector64<ushort> lower, Vector64<ushort> upper) =>
        Create<ushort>(lower, upper);

    public static Vector128<int> Create(Vector64<int> lower, Vector64<int> upper) => Create<int>(lower, upper);
    public static Vector128<uint> Create(Vector64<uint> lower, Vector64<uint> upper) => Create<uint>(lower, upper);
    public static Vector128<long> Create(Vector64<long> lower, Vector64<long> upper) => Create<long>(lower, upper);
    public static Vector128<ulong> Create(Vector64<ulong> lower, Vector64<ulong> upper) => Create<ulong>(lower, upper);
    public static Vector128<nint> Create(Vector64<nint> lower, Vector64<nint> upper) => Create<nint>(lower, upper);
    public static Vector128<nuint> Create(Vector64<nuint> lower, Vector64<nuint> upper) => Create<nuint>(lower, upper);
    public static Vector128<float> Create(Vector64<float> lower, Vector64<float> upper) => Create<float>(lower, upper);

    public static Vector128<double> Create(Vector64<double> lower, Vector64<double> upper) =>
        Create<double>(lower, upper);

    public static Vector128<long> Shuffle(Vector128<long> vector, Vector128<long> indices) => Pick(vector, indices);
    public static Vector128<ulong> Shuffle(Vector128<ulong> vector, Vector128<ulong> indices) => Pick(vector, indices);
    public static Vector128<double> Shuffle(Vector128<double> vector, Vector128<long> indices) => Pick(vector, indices);

    public static Vector128<long> ShuffleNative(Vector128<long> vector, Vector128<long> indices) =>
        Pick(vector, indices);

    public static Vector128<ulong> ShuffleNative(Vector128<ulong> vector, Vector128<ulong> indices) =>
        Pick(vector, indices);

    public static Vector128<double> ShuffleNative(Vector128<double> vector, Vector128<long> indices) =>
        Pick(vector, indices);

    public static Vector128<T> AsVector128<T>(this Vector<T> value) => Resize<Vector<T>, Vector128<T>>(value);
    public static Vector<T> AsVector<T>(this Vector128<T> value) => Resize<Vector128<T>, Vector<T>>(value);

    private static Span<Vector64<T>> Halves<T>(ref Vector128<T> vector)
    {
        Lane.Require<T>();
        return MemoryMarshal.CreateSpan(ref Unsafe.As<Vector128<T>, Vector64<T>>(ref vector), 2);
    }

    // Cuts a vector short, or extends it with zeros.
    private static TTo Resize<TFrom, TTo>(TFrom vector) where TFrom : struct where TTo : struct
    {
        if (Unsafe.SizeOf<TTo>() <= Unsafe.SizeOf<TFrom>()) return Unsafe.As<TFrom, TTo>(ref vector);
        TTo result = default;
        Unsafe.As<TTo, TFrom>(ref result) = vector;
        return result;
    }
}

public static partial class Vector64
{
    public static Vector128<T> ToVector128<T>(this Vector64<T> vector) => Vector128<T>.Zero.WithLower(vector);
    public static Vector128<T> ToVector128Unsafe<T>(this Vector64<T> vector) => ToVector128(vector);
}
