// What the vectors of a fixed width have and Vector<T> lacks.
// Also built as: Vector64 Vector256 Vector512
namespace System.Runtime.Intrinsics;

public static partial class Vector128
{
    public static Vector128<T> Create<T>(T[] values) => FromArray(values, 0);
    public static Vector128<T> Create<T>(T[] values, int index) => FromArray(values, index);
    public static Vector128<T> Sqrt<T>(Vector128<T> vector) => vector.Apply<Lane.Sqrt>();
    public static void CopyTo<T>(this Vector128<T> vector, Span<T> destination) => vector.Lanes.CopyTo(destination);

    public static void CopyTo<T>(this Vector128<T> vector, T[] destination) =>
        vector.Lanes.CopyTo(destination.AsSpan(0, destination.Length));

    public static void CopyTo<T>(this Vector128<T> vector, T[] destination, int startIndex) =>
        CopyToArray(vector, destination, startIndex);

    public static bool TryCopyTo<T>(this Vector128<T> vector, Span<T> destination) =>
        vector.Lanes.TryCopyTo(destination);

    public static Vector128<byte> Create(byte value) => Create<byte>(value);
    public static Vector128<sbyte> Create(sbyte value) => Create<sbyte>(value);
    public static Vector128<short> Create(short value) => Create<short>(value);
    public static Vector128<ushort> Create(ushort value) => Create<ushort>(value);
    public static Vector128<int> Create(int value) => Create<int>(value);
    public static Vector128<uint> Create(uint value) => Create<uint>(value);
    public static Vector128<long> Create(long value) => Create<long>(value);
    public static Vector128<ulong> Create(ulong value) => Create<ulong>(value);
    public static Vector128<nint> Create(nint value) => Create<nint>(value);
    public static Vector128<nuint> Create(nuint value) => Create<nuint>(value);
    public static Vector128<float> Create(float value) => Create<float>(value);
    public static Vector128<double> Create(double value) => Create<double>(value);

    public static Vector128<byte> CreateScalar(byte value) => CreateScalar<byte>(value);
    public static Vector128<sbyte> CreateScalar(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector128<short> CreateScalar(short value) => CreateScalar<short>(value);
    public static Vector128<ushort> CreateScalar(ushort value) => CreateScalar<ushort>(value);
    public static Vector128<int> CreateScalar(int value) => CreateScalar<int>(value);
    public static Vector128<uint> CreateScalar(uint value) => CreateScalar<uint>(value);
    public static Vector128<long> CreateScalar(long value) => CreateScalar<long>(value);
    public static Vector128<ulong> CreateScalar(ulong value) => CreateScalar<ulong>(value);
    public static Vector128<nint> CreateScalar(nint value) => CreateScalar<nint>(value);
    public static Vector128<nuint> CreateScalar(nuint value) => CreateScalar<nuint>(value);
    public static Vector128<float> CreateScalar(float value) => CreateScalar<float>(value);
    public static Vector128<double> CreateScalar(double value) => CreateScalar<double>(value);

    public static Vector128<byte> CreateScalarUnsafe(byte value) => CreateScalar<byte>(value);
    public static Vector128<sbyte> CreateScalarUnsafe(sbyte value) => CreateScalar<sbyte>(value);
    public static Vector128<short> CreateScalarUnsafe(short value) => CreateScalar<short>(value);
    public static Vector128<ushort> CreateScalarUnsafe(ushort value) => CreateScalar<ushort>(value);
    public static Vector128<int> CreateScalarUnsafe(int value) => CreateScalar<int>(value);
    public static Vector128<uint> CreateScalarUnsafe(uint value) => CreateScalar<uint>(value);
    public static Vector128<long> CreateScalarUnsafe(long value) => CreateScalar<long>(value);
    public static Vector128<ulong> CreateScalarUnsafe(ulong value) => CreateScalar<ulong>(value);
    public static Vector128<nint> CreateScalarUnsafe(nint value) => CreateScalar<nint>(value);
    public static Vector128<nuint> CreateScalarUnsafe(nuint value) => CreateScalar<nuint>(value);
    public static Vector128<float> CreateScalarUnsafe(float value) => CreateScalar<float>(value);
    public static Vector128<double> CreateScalarUnsafe(double value) => CreateScalar<double>(value);

    public static Vector128<byte> AsByte<T>(this Vector128<T> vector) => As<T, byte>(vector);
    public static Vector128<sbyte> AsSByte<T>(this Vector128<T> vector) => As<T, sbyte>(vector);
    public static Vector128<short> AsInt16<T>(this Vector128<T> vector) => As<T, short>(vector);
    public static Vector128<ushort> AsUInt16<T>(this Vector128<T> vector) => As<T, ushort>(vector);
    public static Vector128<int> AsInt32<T>(this Vector128<T> vector) => As<T, int>(vector);
    public static Vector128<uint> AsUInt32<T>(this Vector128<T> vector) => As<T, uint>(vector);
    public static Vector128<long> AsInt64<T>(this Vector128<T> vector) => As<T, long>(vector);
    public static Vector128<ulong> AsUInt64<T>(this Vector128<T> vector) => As<T, ulong>(vector);
    public static Vector128<nint> AsNInt<T>(this Vector128<T> vector) => As<T, nint>(vector);
    public static Vector128<nuint> AsNUInt<T>(this Vector128<T> vector) => As<T, nuint>(vector);
    public static Vector128<float> AsSingle<T>(this Vector128<T> vector) => As<T, float>(vector);
    public static Vector128<double> AsDouble<T>(this Vector128<T> vector) => As<T, double>(vector);

    public static (Vector128<ushort> Lower, Vector128<ushort> Upper) Widen(Vector128<byte> source) =>
        (WidenLower(source), WidenUpper(source));

    public static (Vector128<short> Lower, Vector128<short> Upper) Widen(Vector128<sbyte> source) =>
        (WidenLower(source), WidenUpper(source));

    public static (Vector128<int> Lower, Vector128<int> Upper) Widen(Vector128<short> source) =>
        (WidenLower(source), WidenUpper(source));

    public static (Vector128<uint> Lower, Vector128<uint> Upper) Widen(Vector128<ushort> source) =>
        (WidenLower(source), WidenUpper(source));

    public static (Vector128<long> Lower, Vector128<long> Upper) Widen(Vector128<int> source) =>
        (WidenLower(source), WidenUpper(source));

    public static (Vector128<ulong> Lower, Vector128<ulong> Upper) Widen(Vector128<uint> source) =>
        (WidenLower(source), WidenUpper(source));

    public static (Vector128<double> Lower, Vector128<double> Upper) Widen(Vector128<float> source) =>
        (WidenLower(source), WidenUpper(source));

    public static Vector128<byte> Shuffle(Vector128<byte> vector, Vector128<byte> indices) => Pick(vector, indices);
    public static Vector128<sbyte> Shuffle(Vector128<sbyte> vector, Vector128<sbyte> indices) => Pick(vector, indices);
    public static Vector128<short> Shuffle(Vector128<short> vector, Vector128<short> indices) => Pick(vector, indices);

    public static Vector128<ushort> Shuffle(Vector128<ushort> vector, Vector128<ushort> indices) =>
        Pick(vector, indices);

    public static Vector128<int> Shuffle(Vector128<int> vector, Vector128<int> indices) => Pick(vector, indices);
    public static Vector128<uint> Shuffle(Vector128<uint> vector, Vector128<uint> indices) => Pick(vector, indices);
    public static Vector128<float> Shuffle(Vector128<float> vector, Vector128<int> indices) => Pick(vector, indices);

    public static Vector128<byte> ShuffleNative(Vector128<byte> vector, Vector128<byte> indices) =>
        Pick(vector, indices);

    public static Vector128<sbyte> ShuffleNative(Vector128<sbyte> vector, Vector128<sbyte> indices) =>
        Pick(vector, indices);

    public static Vector128<short> ShuffleNative(Vector128<short> vector, Vector128<short> indices) =>
        Pick(vector, indices);

    public static Vector128<ushort> ShuffleNative(Vector128<ushort> vector, Vector128<ushort> indices) =>
        Pick(vector, indices);

    public static Vector128<int> ShuffleNative(Vector128<int> vector, Vector128<int> indices) => Pick(vector, indices);

    public static Vector128<uint> ShuffleNative(Vector128<uint> vector, Vector128<uint> indices) =>
        Pick(vector, indices);

    public static Vector128<float> ShuffleNative(Vector128<float> vector, Vector128<int> indices) =>
        Pick(vector, indices);

    private static Vector128<T> Pick<T, TIndex>(Vector128<T> vector, Vector128<TIndex> indices)
    {
        Vector128<T> result = default;
        LaneLoops.Shuffle(vector.Lanes, indices.Lanes, result.Lanes);
        return result;
    }
}
