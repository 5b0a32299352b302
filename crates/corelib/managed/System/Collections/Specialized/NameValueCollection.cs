// Names with any number of strings each, as in a query string or a set of headers.
using System.Runtime.Serialization;

namespace System.Collections.Specialized;

public class NameValueCollection : NameObjectCollectionBase
{
    private string[] _allKeys;

    public NameValueCollection() { }
    public NameValueCollection(int capacity) : base(capacity) { }
    public NameValueCollection(IEqualityComparer equalityComparer) : base(equalityComparer) { }
    public NameValueCollection(int capacity, IEqualityComparer equalityComparer) : base(capacity, equalityComparer) { }
    public NameValueCollection(IHashCodeProvider hashProvider, IComparer comparer) : base(hashProvider, comparer) { }
    public NameValueCollection(NameValueCollection col) : base(col?.Comparer) => Add(col);
    protected NameValueCollection(SerializationInfo info, StreamingContext context) : base(info, context) { }

    public NameValueCollection(int capacity, IHashCodeProvider hashProvider, IComparer comparer)
        : base(capacity, hashProvider, comparer) { }

    public NameValueCollection(int capacity, NameValueCollection col)
        : base(capacity, Throw.IfNull(col).Comparer) => Add(col);

    public virtual string[] AllKeys => _allKeys ??= BaseGetAllKeys();
    public string this[int index] => Get(index);

    public string this[string name]
    {
        get => Get(name);
        set => Set(name, value);
    }

    public bool HasKeys() => BaseHasKeys();
    public virtual string GetKey(int index) => BaseGetKey(index);
    public virtual string Get(int index) => Joined(BaseGet(index));
    public virtual string Get(string name) => Joined(BaseGet(name));
    public virtual string[] GetValues(int index) => Strings(BaseGet(index));
    public virtual string[] GetValues(string name) => Strings(BaseGet(name));

    public virtual void Add(string name, string value)
    {
        RequireWritable();
        InvalidateCachedArrays();
        if (BaseGet(name) is not ArrayList values)
        {
            values = new ArrayList(1);
            BaseAdd(name, values);
        }
        if (value != null) values.Add(value);
    }

    public void Add(NameValueCollection c)
    {
        ArgumentNullException.ThrowIfNull(c);
        for (int i = 0, count = c.Count; i < count; i++)
        {
            string name = c.GetKey(i);
            foreach (string value in c.GetValues(i) ?? [null]) Add(name, value);
        }
    }

    public virtual void Set(string name, string value)
    {
        InvalidateCachedArrays();
        BaseSet(name, new ArrayList(1) { value });
    }

    public virtual void Remove(string name)
    {
        InvalidateCachedArrays();
        BaseRemove(name);
    }

    public virtual void Clear()
    {
        InvalidateCachedArrays();
        BaseClear();
    }

    public void CopyTo(Array dest, int index)
    {
        ArgumentNullException.ThrowIfNull(dest);
        var values = new string[Count];
        for (int i = 0; i < values.Length; i++) values[i] = Get(i);
        Generic.Untyped.CopyBoxed(values, dest, index);
    }

    protected void InvalidateCachedArrays() => _allKeys = null;

    private static string[] Strings(object values) =>
        values is ArrayList { Count: > 0 } list ? Array.ConvertAll(list.ToArray(), value => (string)value) : null;

    private static string Joined(object values) => Strings(values) switch
    {
        null => null,
        [var only] => only,
        var several => string.Join(',', several),
    };
}
