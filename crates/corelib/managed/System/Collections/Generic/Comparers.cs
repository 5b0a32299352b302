// The base classes of comparers, and their default and delegate-based instances.
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public abstract class Comparer<T> : IComparer, IComparer<T>
{
    // Lowering knows the class that each Default gives, and calls its methods directly.
    public static Comparer<T> Default => field ??= new GenericComparer<T>();

    public static Comparer<T> Create(Comparison<T> comparison)
    {
        ArgumentNullException.ThrowIfNull(comparison);
        return new ComparisonComparer<T>(comparison);
    }

    public abstract int Compare(T x, T y);

    int IComparer.Compare(object x, object y) =>
        x == null ? (y == null ? 0 : -1) : y == null ? 1 : Compare(Untyped.Operand<T>(x), Untyped.Operand<T>(y));
}

internal sealed class GenericComparer<T> : Comparer<T>
{
    public override int Compare(T x, T y) => Natural.Compare(x, y);
}

internal sealed class ComparisonComparer<T>(Comparison<T> comparison) : Comparer<T>
{
    public override int Compare(T x, T y) => comparison(x, y);
}

public abstract class EqualityComparer<T> : IEqualityComparer, IEqualityComparer<T>
{
    private static EqualityComparer<T> s_default;

    public static EqualityComparer<T> Default => s_default ?? CreateDefault();

    private static EqualityComparer<T> CreateDefault() => s_default =
        typeof(T) == typeof(string) ? (EqualityComparer<T>)(object)new StringEqualityComparer() : new GenericEqualityComparer<T>();

    public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode = null)
    {
        ArgumentNullException.ThrowIfNull(equals);
        return new DelegateEqualityComparer<T>(equals, getHashCode ?? (_ => throw new NotSupportedException()));
    }

    public abstract bool Equals(T x, T y);
    public abstract int GetHashCode(T obj);

    bool IEqualityComparer.Equals(object x, object y) => x == y || x != null && y != null && Equals(Untyped.Operand<T>(x), Untyped.Operand<T>(y));
    int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode(Untyped.Operand<T>(obj));
}

internal class GenericEqualityComparer<T> : EqualityComparer<T>
{
    public sealed override bool Equals(T x, T y) => Natural.Equal(x, y);
    public sealed override int GetHashCode(T obj) => Natural.Hash(obj);
}

internal sealed class StringEqualityComparer : GenericEqualityComparer<string>, IAlternateEqualityComparer<ReadOnlySpan<char>, string>
{
    public bool Equals(ReadOnlySpan<char> alternate, string other) => other != null && alternate.SequenceEqual(other);
    public int GetHashCode(ReadOnlySpan<char> alternate) => string.GetHashCode(alternate);
    public string Create(ReadOnlySpan<char> alternate) => alternate.ToString();
}

internal sealed class DelegateEqualityComparer<T>(Func<T, T, bool> equals, Func<T, int> hash) : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => equals(x, y);
    public override int GetHashCode(T obj) => hash(obj);
}

public sealed class ReferenceEqualityComparer : IEqualityComparer<object>, IEqualityComparer
{
    private ReferenceEqualityComparer() { }

    public static ReferenceEqualityComparer Instance => field ??= new();

    public new bool Equals(object x, object y) => x == y;
    public int GetHashCode(object obj) => RuntimeHelpers.GetHashCode(obj);
}
