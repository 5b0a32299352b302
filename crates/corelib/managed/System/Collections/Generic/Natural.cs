// A type's own equality, hash and order: what the default comparers compute, without a comparer object.
// Every test of T is folded when a method is translated, so each is as short as its one live branch.
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

using Runtime = System.Runtime.CompilerServices.Runtime;

/// Lets code that knows a type only as nullable compare its underlying values without boxing them.
internal interface INullable<TSelf>
{
    static abstract bool Equal(TSelf x, TSelf y);
    static abstract int Compare(TSelf x, TSelf y);
}

internal static class Natural
{
    /// Whether values of T are equal exactly when their bytes are.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsBitwise<T>() =>
        typeof(T) == typeof(int) || typeof(T) == typeof(char) || typeof(T) == typeof(byte) || typeof(T) == typeof(long)
        || typeof(T) == typeof(uint) || typeof(T) == typeof(ulong) || typeof(T) == typeof(short) || typeof(T) == typeof(ushort)
        || typeof(T) == typeof(sbyte) || typeof(T) == typeof(bool) || Runtime.IsEnum<T>();

    /// The bytes of a bitwise value, sign-extended.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Bits<T>(T value) =>
        Unsafe.SizeOf<T>() == 4 ? Unsafe.As<T, int>(ref value)
        : Unsafe.SizeOf<T>() == 8 ? Unsafe.As<T, long>(ref value)
        : Unsafe.SizeOf<T>() == 2 ? Unsafe.As<T, short>(ref value)
        : Unsafe.As<T, sbyte>(ref value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equal<T>(T x, T y)
    {
        if (typeof(T) == typeof(int)) return (int)(object)x == (int)(object)y;
        if (typeof(T) == typeof(string)) return (string)(object)x == (string)(object)y;
        if (Runtime.IsEnum<T>()) return Bits(x) == Bits(y);
        if (Runtime.IsNullable<T>()) return EquateNullables_Unchecked(x, y);
        if (x is null) return y is null;
        if (y is null) return false;
        return Runtime.Is<T, IEquatable<T>>() ? Equate_Unchecked(x, y) : x.Equals(y);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Hash<T>(T value)
    {
        if (typeof(T) == typeof(int)) return (int)(object)value;
        if (Runtime.IsEnum<T>()) return Unsafe.SizeOf<T>() == 4 ? (int)Bits(value) : HashEnum(value);
        return value is null ? 0 : value.GetHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare<T>(T x, T y)
    {
        if (typeof(T) == typeof(int)) return (int)(object)x < (int)(object)y ? -1 : (int)(object)x > (int)(object)y ? 1 : 0;
        if (Runtime.IsEnum<T>()) return CompareEnums(x, y);
        if (Runtime.IsNullable<T>()) return OrderNullables_Unchecked(x, y);
        if (x is null) return y is null ? 0 : -1;
        if (y is null) return 1;
        return Runtime.Is<T, IComparable<T>>() ? Order_Unchecked(x, y) : Comparer.CompareObjects(x, y);
    }

    // In these, a null comparer stands for the default one.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equal<T>(T x, T y, IEqualityComparer<T> comparer) => comparer == null ? Equal(x, y) : comparer.Equals(x, y);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Hash<T>(T value, IEqualityComparer<T> comparer) => comparer == null ? Hash(value) : value is null ? 0 : comparer.GetHashCode(value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare<T>(T x, T y, IComparer<T> comparer) => comparer == null ? Compare(x, y) : comparer.Compare(x, y);

    /// `Compare(x, y, comparer) < 0`, in one instruction for the commonest keys.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Precedes<T>(T x, T y, IComparer<T> comparer)
    {
        if (typeof(T) == typeof(int) && comparer == null) return (int)(object)x < (int)(object)y;
        if (typeof(T) == typeof(long) && comparer == null) return (long)(object)x < (long)(object)y;
        // NaN precedes every number.
        if (typeof(T) == typeof(double) && comparer == null)
            return !((double)(object)x >= (double)(object)y) && !double.IsNaN((double)(object)y);
        return Compare(x, y, comparer) < 0;
    }

    public static IEqualityComparer<T> NullIfDefault<T>(IEqualityComparer<T> comparer) => comparer is GenericEqualityComparer<T> ? null : comparer;
    public static IComparer<T> NullIfDefault<T>(IComparer<T> comparer) => comparer is GenericComparer<T> ? null : comparer;

    // Only an enum with its top bit set needs its underlying type, and so a box.
    private static int HashEnum<T>(T value) => Bits(value) is >= 0 and var bits ? bits.GetHashCode() : value.GetHashCode();

    private static int CompareEnums<T>(T x, T y)
    {
        long left = Bits(x), right = Bits(y);
        if ((left | right) < 0) return Comparer.CompareObjects(x, y);
        return Unsafe.SizeOf<T>() < 4 ? (int)(left - right) : left.CompareTo(right);
    }

    private static bool Equate<T>(T x, T y) where T : IEquatable<T> => x.Equals(y);
    private static int Order<T>(T x, T y) where T : IComparable<T> => x.CompareTo(y);
    private static bool EquateNullables<T>(T x, T y) where T : INullable<T> => T.Equal(x, y);
    private static int OrderNullables<T>(T x, T y) where T : INullable<T> => T.Compare(x, y);

    [MethodImpl(MethodImplOptions.InternalCall)] private static extern bool Equate_Unchecked<T>(T x, T y);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int Order_Unchecked<T>(T x, T y);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern bool EquateNullables_Unchecked<T>(T x, T y);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int OrderNullables_Unchecked<T>(T x, T y);
}
