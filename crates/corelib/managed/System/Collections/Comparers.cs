// Comparers of untyped objects.
using System.Globalization;
using System.Runtime.Serialization;

namespace System.Collections;

public sealed class Comparer : IComparer, ISerializable
{
    public static readonly Comparer Default = new(CultureInfo.CurrentCulture);
    public static readonly Comparer DefaultInvariant = new(CultureInfo.InvariantCulture);

    private readonly CultureInfo _culture;

    public Comparer(CultureInfo culture) => _culture = Throw.IfNull(culture);

    public int Compare(object a, object b) => Compare(a, b, _culture, CompareOptions.None);

    public void GetObjectData(SerializationInfo info, StreamingContext context) =>
        Throw.IfNull(info).AddValue("CompareInfo", _culture.CompareInfo);

    internal static int Compare(object a, object b, CultureInfo culture, CompareOptions options) =>
        a is string left && b is string right
            ? culture.CompareInfo.Compare(left, right, options)
            : CompareObjects(a, b);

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

public class CaseInsensitiveComparer(CultureInfo culture) : IComparer
{
    private readonly CultureInfo _culture = Throw.IfNull(culture);

    public CaseInsensitiveComparer() : this(CultureInfo.CurrentCulture) { }

    public static CaseInsensitiveComparer Default => new();
    public static CaseInsensitiveComparer DefaultInvariant => field ??= new(CultureInfo.InvariantCulture);

    public int Compare(object a, object b) => Comparer.Compare(a, b, _culture, CompareOptions.IgnoreCase);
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
