// Making portable vectors, reaching their lanes, and moving them to and from memory.
// Also built as: Vector64 Vector256 Vector512 Vector
using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics;

public static unsafe partial class Vector128
{
    public static Vector128<T> Create<T>(T value) => Vector128<T>.Repeat(Word.Repeat(value));

    public static Vector128<T> Create<T>(ReadOnlySpan<T> values)
    {
        if (values.Length < Vector128<T>.Count) Throw.ArgumentOutOfRange(nameof(values));
        return LoadUnsafe(in values[0]);
    }

    public static Vector128<T> CreateScalar<T>(T value) => WithElement(Vector128<T>.Zero, 0, value);
    public static Vector128<T> CreateScalarUnsafe<T>(T value) => CreateScalar(value);
    public static Vector128<T> CreateSequence<T>(T start, T step) => Vector128<T>.Indices * step + Create(start);
    public static T ToScalar<T>(this Vector128<T> vector) => vector.Lanes[0];
    public static T GetElement<T>(this Vector128<T> vector, int index) => vector.Lanes[CheckIndex<T>(index)];

    public static Vector128<T> WithElement<T>(this Vector128<T> vector, int index, T value)
    {
        vector.Lanes[CheckIndex<T>(index)] = value;
        return vector;
    }

    public static Vector128<TTo> As<TFrom, TTo>(this Vector128<TFrom> vector)
    {
        Lane.Require<TFrom>();
        Lane.Require<TTo>();
        return Unsafe.BitCast<Vector128<TFrom>, Vector128<TTo>>(vector);
    }

    public static Vector128<T> LoadUnsafe<T>(ref readonly T source) => LoadUnsafe(in source, 0);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Vector128<T> LoadUnsafe<T>(ref readonly T source, nuint elementOffset) =>
        Unsafe.As<T, Vector128<T>>(ref Unsafe.Add(ref Unsafe.AsRef(in source), elementOffset));

    public static Vector128<T> Load<T>(T* source) => *(Vector128<T>*)source;
    public static Vector128<T> LoadAligned<T>(T* source) => Load(Aligned(source));
    public static Vector128<T> LoadAlignedNonTemporal<T>(T* source) => LoadAligned(source);

    public static void StoreUnsafe<T>(this Vector128<T> source, ref T destination) =>
        StoreUnsafe(source, ref destination, 0);

    public static void StoreUnsafe<T>(this Vector128<T> source, ref T destination, nuint elementOffset) =>
        Unsafe.As<T, Vector128<T>>(ref Unsafe.Add(ref destination, elementOffset)) = source;

    public static void Store<T>(this Vector128<T> source, T* destination) => *(Vector128<T>*)destination = source;
    public static void StoreAligned<T>(this Vector128<T> source, T* destination) => Store(source, Aligned(destination));

    public static void StoreAlignedNonTemporal<T>(this Vector128<T> source, T* destination) =>
        StoreAligned(source, destination);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static Vector128<T> FromArray<T>(T[] values, int index)
    {
        if (index < 0 || values.Length - index < Vector128<T>.Count) Throw.IndexMustBeLessOrEqual(nameof(index));
        return LoadUnsafe(in values[index]);
    }

    internal static void CopyToArray<T>(Vector128<T> vector, T[] destination, int startIndex)
    {
        if ((uint)startIndex >= destination.Length) Throw.IndexMustBeLess(nameof(startIndex));
        vector.Lanes.CopyTo(destination.AsSpan(startIndex));
    }

    private static int CheckIndex<T>(int index)
    {
        if ((uint)index >= Vector128<T>.Count) Throw.ArgumentOutOfRange(nameof(index));
        return index;
    }

    private static T* Aligned<T>(T* address) =>
        (nuint)address % (nuint)sizeof(Vector128<T>) == 0 ? address : throw new AccessViolationException();
}
