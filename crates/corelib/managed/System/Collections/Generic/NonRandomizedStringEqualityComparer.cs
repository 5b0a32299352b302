// The comparer that .NET's own collections put in place of an ordinal one, until an attack makes them change it back.
// Only the framework's assemblies name it. Here strings have one hash function, so there is never a substitute.
namespace System.Collections.Generic;

public class NonRandomizedStringEqualityComparer : IEqualityComparer<string>
{
    private NonRandomizedStringEqualityComparer() { }

    public static IEqualityComparer<string> GetStringComparer(object comparer) => null;

    public virtual IEqualityComparer<string> GetUnderlyingEqualityComparer() => EqualityComparer<string>.Default;
    public virtual bool Equals(string x, string y) => x == y;
    public virtual int GetHashCode(string obj) => Natural.Hash(obj);
}
