// The resources of one culture, by name.
using System.Collections;
using System.Collections.Generic;
using System.IO;

namespace System.Resources;

public class ResourceSet : IDisposable, IEnumerable
{
    protected IResourceReader Reader;

    private Dictionary<string, object> values = [];
    private Dictionary<string, object> valuesInAnyCase;

    protected ResourceSet() { }

    public ResourceSet(string fileName) : this(new ResourceReader(fileName)) { }
    public ResourceSet(Stream stream) : this(new ResourceReader(stream)) { }

    public ResourceSet(IResourceReader reader)
    {
        Reader = Throw.IfNull(reader);
        ReadResources();
    }

    private Dictionary<string, object> Values =>
        values ?? throw new ObjectDisposedException(null, "Cannot access a closed resource set.");

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    public virtual Type GetDefaultReader() => typeof(ResourceReader);

    public virtual Type GetDefaultWriter() =>
        Type.GetType("System.Resources.ResourceWriter, System.Resources.Writer", true);

    public virtual string GetString(string name) => GetString(name, false);
    public virtual object GetObject(string name) => GetObject(name, false);

    public virtual string GetString(string name, bool ignoreCase) => Find(name, ignoreCase) switch
    {
        null => null,
        string text => text,
        var other => throw new InvalidOperationException(
            $"Resource was of type '{other.GetType()}' instead of String - call GetObject instead."),
    };

    public virtual object GetObject(string name, bool ignoreCase) => Find(name, ignoreCase);

    public virtual IDictionaryEnumerator GetEnumerator() => Reader is ResourceReader && Values.Count > 0
        ? Reader.GetEnumerator()
        : ((IDictionary)Values).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    protected virtual void Dispose(bool disposing)
    {
        if (disposing)
            Reader?.Close();
        Reader = null;
        values = null;
        valuesInAnyCase = null;
    }

    // From our own reader it takes only the names, so that a value is decoded when it is asked for.
    protected virtual void ReadResources()
    {
        IDictionaryEnumerator entries = Reader.GetEnumerator();
        while (entries.MoveNext())
            values.Add((string)entries.Key, entries is ResourceReader.Enumerator own ? own.Pending : entries.Value);
    }

    private object Find(string name, bool ignoreCase)
    {
        if (!Values.TryGetValue(Throw.IfNull(name), out object value) && ignoreCase)
            (valuesInAnyCase ??= new(Values, StringComparer.OrdinalIgnoreCase)).TryGetValue(name, out value);
        return value is ResourceReader.PendingValue pending ? pending.Value : value;
    }
}

public interface IResourceReader : IEnumerable, IDisposable
{
    void Close();
    new IDictionaryEnumerator GetEnumerator();
}
