// Enumerators of the untyped collections. Unlike the generic ones, they refuse to give an item where there is none.
using System.Collections.Generic;

namespace System.Collections;

internal class StrictEnumerator(IEnumerator items) : IEnumerator
{
    private bool _hasStarted;
    private bool _hasCurrent;

    public object Current
    {
        get
        {
            if (!_hasStarted) Throw.EnumerationNotStarted();
            if (!_hasCurrent) Throw.EnumerationEnded();
            return items.Current;
        }
    }

    public bool MoveNext()
    {
        _hasCurrent = items.MoveNext();
        _hasStarted = true;
        return _hasCurrent;
    }

    public void Reset()
    {
        items.Reset();
        _hasStarted = false;
    }
}

/// The entries of a dictionary, from an enumerator of boxed ones.
internal sealed class StrictDictionaryEnumerator(IEnumerator entries) : StrictEnumerator(entries), IDictionaryEnumerator
{
    public DictionaryEntry Entry => (DictionaryEntry)Current;
    public object Key => Entry.Key;
    public object Value => Entry.Value;
}

/// Enumerates a collection by position, for as long as its version stays the same.
internal sealed class IndexEnumerator<T>(int count, Func<int, T> itemAt, Func<int> version) : IEnumerator<T>
{
    private readonly int _version = version();
    private int _next;
    private bool _isOnItem;

    public T Current { get; private set; }
    object IEnumerator.Current => Throw.UnlessOnItem(_isOnItem, Current);

    public bool MoveNext()
    {
        CheckVersion();
        _isOnItem = _next < count;
        Current = _isOnItem ? itemAt(_next++) : default;
        return _isOnItem;
    }

    public void Reset()
    {
        CheckVersion();
        _next = 0;
        _isOnItem = false;
    }

    public void Dispose() { }

    private void CheckVersion()
    {
        if (_version != version()) Throw.ModifiedSinceEnumerator();
    }
}

/// The keys or the values of an untyped dictionary, as a live collection.
internal sealed class DictionaryColumn(IDictionary dictionary, bool isKeys) : ICollection
{
    public int Count => dictionary.Count;
    public bool IsSynchronized => dictionary.IsSynchronized;
    public object SyncRoot => dictionary.SyncRoot;

    public void CopyTo(Array array, int index) => Untyped.CopyBoxed(this, array, index);
    public IEnumerator GetEnumerator() => new Enumerator(dictionary.GetEnumerator(), isKeys);

    private sealed class Enumerator(IDictionaryEnumerator entries, bool isKeys) : IEnumerator
    {
        public object Current => isKeys ? entries.Key : entries.Value;

        public bool MoveNext() => entries.MoveNext();
        public void Reset() => entries.Reset();
    }
}
