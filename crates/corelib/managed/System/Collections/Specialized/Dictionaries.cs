// A dictionary of strings, whose keys it puts in lower case.
namespace System.Collections.Specialized;

public class StringDictionary : IEnumerable
{
    private readonly Hashtable _pairs = new();

    public virtual int Count => _pairs.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => _pairs.SyncRoot;
    public virtual ICollection Keys => _pairs.Keys;
    public virtual ICollection Values => _pairs.Values;
    public virtual string this[string key] { get => (string)_pairs[Fold(key)]; set => _pairs[Fold(key)] = value; }

    public virtual void Add(string key, string value) => _pairs.Add(Fold(key), value);
    public virtual void Remove(string key) => _pairs.Remove(Fold(key));
    public virtual void Clear() => _pairs.Clear();
    public virtual bool ContainsKey(string key) => _pairs.ContainsKey(Fold(key));
    public virtual bool ContainsValue(string value) => _pairs.ContainsValue(value);
    public virtual void CopyTo(Array array, int index) => _pairs.CopyTo(array, index);
    public virtual IEnumerator GetEnumerator() => _pairs.GetEnumerator();

    private static string Fold(string key) => Throw.IfNull(key).ToLowerInvariant();
}

