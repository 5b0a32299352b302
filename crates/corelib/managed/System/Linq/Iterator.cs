// The sequences that queries are made of. A consumer pays one virtual call an element and reads it from a field,
// where IEnumerator<T> would cost two interface calls.
// An iterator can also answer a question, such as "what is your last element", with less than a full enumeration.
// Programs see which selectors and predicates run, so each takes the short cuts that .NET's takes.
using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

internal static class Iterator
{
    /// Wraps an operator's argument; nothing is enumerated yet.
    public static Iterator<T> Of<T>(IEnumerable<T> source, string name = "source") =>
        source as Iterator<T> ?? (ListOf(source) is { } list
            ? new ListIterator<T>(list)
            : (Iterator<T>)new ForeignIterator<T>(source ?? throw new ArgumentNullException(name)));

    /// An array is read through a list that shares it, so that one fast path serves both.
    public static List<T> ListOf<T>(IEnumerable<T> source) => source as List<T> ?? (source is T[] array ? new List<T>(array, array.Length) : null);
}

/// Both a sequence and, once started, its enumerator. The first enumeration runs in the object itself, later ones in copies.
internal abstract class Iterator<T> : IEnumerable<T>, IEnumerator<T>
{
    protected T _current;
    private bool _isTaken;

    public T Current => _current;
    T IEnumerator<T>.Current => _current;
    object IEnumerator.Current => _current;

    /// The number of elements if `At` can fetch any one of them alone, or else -1.
    public virtual int Length => -1;

    /// The number of elements if it is known without running any of the program's code, or else -1.
    public virtual int KnownCount => Length;

    /// Whether this is a list or a part of one, so that `At` runs no selector.
    public virtual bool IsPlainList => false;

    /// Whether `Select(f).Skip(n)` over this spares `f` the elements that it skips.
    public virtual bool SkipsBeforeSelecting => true;

    /// Whether this is a `Select`, which runs its selector only on an element that is asked for.
    public virtual bool IsProjection => false;

    public virtual T At(int index) => throw new NotSupportedException();

    public Iterator<T> GetEnumerator()
    {
        // No jump or call lies between the test and the mark, so no other thread can.
        bool wasTaken = _isTaken;
        _isTaken = true;
        Iterator<T> run = wasTaken ? (Iterator<T>)MemberwiseClone() : this;
        run.Start();
        return run;
    }

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    void IEnumerator.Reset() => Throw.NotSupported();

    /// Sets all the state of an enumeration, since a copy inherits that of the first.
    protected abstract void Start();
    public abstract bool MoveNext();
    public abstract void Dispose();

    public virtual bool TryGetEnd(bool last, out T found)
    {
        if (Length is >= 0 and var length)
        {
            found = length == 0 ? default : At(last ? length - 1 : 0);
            return length > 0;
        }
        return TryEnumerateToEnd(last, out found);
    }

    protected bool TryEnumerateToEnd(bool last, out T found)
    {
        found = default;
        bool any = false;
        foreach (T item in this)
        {
            found = item;
            any = true;
            if (!last) break;
        }
        return any;
    }

    public virtual bool TryGetAt(int index, out T found)
    {
        if (index == 0) return TryGetEnd(last: false, out found);
        found = default;
        if (Length is >= 0 and var length)
        {
            if (index < length) found = At(index);
            return index < length;
        }
        return TryEnumerateTo(index, out found);
    }

    protected bool TryEnumerateTo(int index, out T found)
    {
        found = default;
        foreach (T item in this)
        {
            if (index-- > 0) continue;
            found = item;
            return true;
        }
        return false;
    }

    public virtual int CountAll() => KnownCount is >= 0 and var count ? count : checked((int)CountOneByOne());
    public virtual bool Contains(T value) => Sequence.IndexOf(this, value) >= 0;
    public virtual Iterator<T> Slice(long skipped, long count) => new SliceIterator<T>(this, skipped, skipped + count);

    public long CountOneByOne()
    {
        long count = 0;
        using Iterator<T> items = GetEnumerator();
        while (items.MoveNext()) count++;
        return count;
    }

    public virtual List<T> ToList()
    {
        var list = new List<T>(Math.Max(Length, 0));
        foreach (T item in this) list.Add(item);
        return list;
    }
}

/// Any sequence that is not a list, an array or an iterator.
internal class ForeignIterator<T>(IEnumerable<T> source) : Iterator<T>
{
    private IEnumerator<T> _input;
    private bool _isFinished;

    public override int Length => source is IList<T> list ? list.Count : -1;
    public override bool IsPlainList => source is IList<T>;
    public override T At(int index) => ((IList<T>)source)[index];

    public override int KnownCount => (source as ICollection<T>)?.Count ?? (source as ICollection)?.Count ?? -1;
    public override bool SkipsBeforeSelecting => source is IList<T>;
    public override bool Contains(T value) => (source as ICollection<T>)?.Contains(value) ?? base.Contains(value);

    public override List<T> ToList() => new(source);

    protected override void Start() => (_input, _isFinished) = (null, false);

    public override bool MoveNext()
    {
        IEnumerator<T> input = _input;
        if (input == null)
        {
            if (_isFinished) return false;
            _input = input = source.GetEnumerator();
        }
        if (input.MoveNext())
        {
            _current = input.Current;
            return true;
        }
        Dispose();
        return false;
    }

    public override void Dispose()
    {
        IEnumerator<T> input = _input;
        (_input, _isFinished) = (null, true);
        input?.Dispose();
    }
}

/// An operator that reads another iterator.
internal abstract class Stage<TSource, TResult>(Iterator<TSource> source) : Iterator<TResult>
{
    protected readonly Iterator<TSource> _source = source;
    protected Iterator<TSource> _input;

    protected override void Start() => _input = _source.GetEnumerator();
    public override void Dispose() => _input?.Dispose();
}

/// An operator that reads a list in place.
internal abstract class ListStage<TSource, TResult>(List<TSource> list) : Iterator<TResult>
{
    protected readonly List<TSource> _list = list;
    protected int _next;
    protected int _version;

    protected override void Start() => (_next, _version) = (0, _list._version);
    public override void Dispose() => _next = int.MaxValue;
}

internal sealed class ListIterator<T>(List<T> list) : ListStage<T, T>(list)
{
    public override int Length => _list._size;
    public override bool IsPlainList => true;
    public override T At(int index) => _list._items[index];
    public override List<T> ToList() => new(_list.ToArray(), _list._size);
    public override bool Contains(T value) => _list.Contains(value);

    public override bool MoveNext()
    {
        List<T> list = _list;
        int next = _next;
        if (_version != list._version) Throw.CollectionModified();
        if (next >= list._size) return false;
        _current = list._items[next];
        _next = next + 1;
        return true;
    }
}

/// An operator that is written as an iterator method, and counts as one of LINQ's own to `Select`.
internal sealed class GeneratedIterator<T>(IEnumerable<T> generator) : ForeignIterator<T>(generator)
{
    public override bool SkipsBeforeSelecting => true;
}
