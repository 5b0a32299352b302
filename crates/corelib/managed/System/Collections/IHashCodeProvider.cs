// Hashing as it was before IEqualityComparer: one object gave the hash codes, and another compared.
using System.Globalization;

namespace System.Collections;

public interface IHashCodeProvider
{
    int GetHashCode(object obj);
}

public class CaseInsensitiveHashCodeProvider : IHashCodeProvider
{
    private readonly StringComparer _strings;

    public CaseInsensitiveHashCodeProvider() : this(CultureInfo.CurrentCulture) { }
    public CaseInsensitiveHashCodeProvider(CultureInfo culture) => _strings = StringComparer.Create(culture, true);

    public static CaseInsensitiveHashCodeProvider Default => new();
    public static CaseInsensitiveHashCodeProvider DefaultInvariant => field ??= new(CultureInfo.InvariantCulture);

    public int GetHashCode(object obj) => _strings.GetHashCode(obj);
}

/// The two objects as one. Either may be null, which stands for the key's own method.
internal sealed class SplitComparer(IHashCodeProvider hashes, IComparer order) : IEqualityComparer
{
    public IHashCodeProvider Hashes => hashes;
    public IComparer Order => order;

    public static IEqualityComparer Of(IHashCodeProvider hashes, IComparer order) =>
        hashes == null && order == null ? null : new SplitComparer(hashes, order);

    public new bool Equals(object x, object y)
    {
        if (x == y) return true;
        if (x == null || y == null) return false;
        return order == null ? x.Equals(y) : order.Compare(x, y) == 0;
    }

    public int GetHashCode(object obj) => hashes?.GetHashCode(obj) ?? obj.GetHashCode();
}
