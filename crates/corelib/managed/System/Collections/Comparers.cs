// Comparers of untyped objects.
using System.Globalization;

namespace System.Collections;

public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new();
    public static readonly Comparer DefaultInvariant = new();

    private Comparer() { }
    public Comparer(CultureInfo culture) => ArgumentNullException.ThrowIfNull(culture);

    public int Compare(object a, object b) => CompareObjects(a, b);

    internal static Generic.IComparer<object> Typed(IComparer comparer) => comparer == null ? null : Generic.Comparer<object>.Create(comparer.Compare);

    internal static int CompareObjects(object a, object b)
    {
        if (a == b) return 0;
        if (a == null) return -1;
        if (b == null) return 1;
        if (a is IComparable left) return left.CompareTo(b);
        if (b is IComparable right) return -right.CompareTo(a);
        throw new ArgumentException("At least one object must implement IComparable.");
    }
}

public class CaseInsensitiveComparer : IComparer
{
    public CaseInsensitiveComparer() { }
    public CaseInsensitiveComparer(CultureInfo culture) => ArgumentNullException.ThrowIfNull(culture);

    public static CaseInsensitiveComparer Default => new();
    public static CaseInsensitiveComparer DefaultInvariant => field ??= new();

    public int Compare(object a, object b) => a is string left && b is string right
        ? string.Compare(left, right, StringComparison.InvariantCultureIgnoreCase)
        : Comparer.CompareObjects(a, b);
}

public static class StructuralComparisons
{
    public static IComparer StructuralComparer => field ??= new Structural();
    public static IEqualityComparer StructuralEqualityComparer => field ??= new Structural();

    private sealed class Structural : IComparer, IEqualityComparer
    {
        public int Compare(object x, object y) =>
            x is IStructuralComparable parts && y != null ? parts.CompareTo(y, this) : Comparer.CompareObjects(x, y);

        public new bool Equals(object x, object y) => x is IStructuralEquatable parts ? parts.Equals(y, this) : object.Equals(x, y);
        public int GetHashCode(object obj) => obj is IStructuralEquatable parts ? parts.GetHashCode(this) : obj?.GetHashCode() ?? 0;
    }
}
