// LINQ: operators that filter or transform one element at a time.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;

    public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Iterator.ListOf(source) is { } list
            ? new ListWhereIterator<TSource>(list, Given(predicate))
            : source is ListWhereIterator<TSource> filtered ? filtered.And(Given(predicate))
            : new WhereIterator<TSource>(Iterator.Of(source), Given(predicate));

    public static IEnumerable<TResult> Select<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Iterator.ListOf(source) is { } list
            ? new ListSelectIterator<TSource, TResult>(list, Given(selector))
            : new SelectIterator<TSource, TResult>(Iterator.Of(source), Given(selector));

    public static IEnumerable<TSource> Where<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        return Run(Iterator.Of(source), Given(predicate));

        static IEnumerable<TSource> Run(Iterator<TSource> source, Func<TSource, int, bool> predicate)
        {
            int index = -1;
            foreach (TSource item in source)
                if (predicate(item, checked(++index))) yield return item;
        }
    }

    public static IEnumerable<TResult> Select<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, int, TResult> selector)
    {
        return Run(Iterator.Of(source), Given(selector));

        static IEnumerable<TResult> Run(Iterator<TSource> source, Func<TSource, int, TResult> selector)
        {
            int index = -1;
            foreach (TSource item in source) yield return selector(item, checked(++index));
        }
    }

    public static IEnumerable<(int Index, TSource Item)> Index<TSource>(this IEnumerable<TSource> source) => source.Select((item, index) => (index, item));

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        new FlattenIterator<TResult>(source.Select(selector));

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        Flatten(source.Select(selector));

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(this IEnumerable<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector)
    {
        Given(source);
        Given(collectionSelector);
        return source.SelectMany((item, _) => collectionSelector(item), resultSelector);
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(this IEnumerable<TSource> source,
        Func<TSource, int, IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector)
    {
        return Run(Iterator.Of(source), Given(collectionSelector), Given(resultSelector));

        static IEnumerable<TResult> Run(Iterator<TSource> source, Func<TSource, int, IEnumerable<TCollection>> partsOf, Func<TSource, TCollection, TResult> combine)
        {
            int index = -1;
            foreach (TSource item in source)
                foreach (TCollection part in partsOf(item, checked(++index))) yield return combine(item, part);
        }
    }

    private static IEnumerable<T> Flatten<T>(IEnumerable<IEnumerable<T>> sequences)
    {
        foreach (IEnumerable<T> sequence in Iterator.Of(sequences))
            foreach (T item in sequence) yield return item;
    }

    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source)
    {
        return source as IEnumerable<TResult>
            ?? (source is ICollection sized ? new CastIterator<TResult>(sized) : Run(Given(source)));

        static IEnumerable<TResult> Run(IEnumerable source)
        {
            foreach (object item in source) yield return (TResult)item;
        }
    }

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source)
    {
        if (default(TResult) is not null && source is IEnumerable<TResult> same) return same;
        return new GeneratedIterator<TResult>(Run(Given(source)));

        static IEnumerable<TResult> Run(IEnumerable source)
        {
            foreach (object item in source)
                if (item is TResult typed) yield return typed;
        }
    }

    /// Operators check their arguments when they are called, not when they are enumerated.
    private static T Given<T>(T argument, [CallerArgumentExpression(nameof(argument))] string name = null) where T : class
    {
        if (argument == null) Throw.ArgumentNull(name);
        return argument;
    }

    /// Over a collection, whose count is known. Only the elements that are asked for are cast.
    private sealed class CastIterator<T>(ICollection items) : Iterator<T>
    {
        private IEnumerator _input;

        public override int KnownCount => items.Count;

        public override bool TryGetEnd(bool last, out T found) => TryGetAt(last ? items.Count - 1 : 0, out found);

        public override bool TryGetAt(int index, out T found)
        {
            found = default;
            foreach (object item in items)
            {
                if (index-- != 0) continue;
                found = (T)item;
                return true;
            }
            return false;
        }

        // Each element is cast, since that may throw.
        public override int CountAll() => checked((int)CountOneByOne());

        protected override void Start() => _input = items.GetEnumerator();
        public override void Dispose() => (_input as IDisposable)?.Dispose();

        public override bool MoveNext()
        {
            if (!_input.MoveNext()) return false;
            _current = (T)_input.Current;
            return true;
        }
    }

    private sealed class WhereIterator<T>(Iterator<T> source, Func<T, bool> predicate) : Stage<T, T>(source)
    {
        public override bool SkipsBeforeSelecting => false;

        public override bool MoveNext()
        {
            Iterator<T> input = _input;
            while (input.MoveNext())
                if (predicate(_current = input.Current)) return true;
            return false;
        }
    }

    private sealed class ListWhereIterator<T>(List<T> list, Func<T, bool> predicate) : ListStage<T, T>(list)
    {
        public override bool SkipsBeforeSelecting => false;

        public ListWhereIterator<T> And(Func<T, bool> further) => new(_list, item => predicate(item) && further(item));

        public override bool TryGetEnd(bool last, out T found) =>
            last ? TryFindLast(_list, predicate, out found) : TryFind(_list, predicate, true, out found);

        public override bool MoveNext()
        {
            List<T> list = _list;
            for (int next = _next; ;)
            {
                if (_version != list._version) Throw.CollectionModified();
                if (next >= list._size) return false;
                T item = list._items[next];
                _next = ++next;
                if (!predicate(item)) continue;
                _current = item;
                return true;
            }
        }
    }

    private sealed class SelectIterator<TSource, TResult>(Iterator<TSource> source, Func<TSource, TResult> selector) : Stage<TSource, TResult>(source)
    {
        public override int Length => _source.Length;
        public override bool SkipsBeforeSelecting => _source.SkipsBeforeSelecting;
        public override bool IsProjection => true;
        public override int KnownCount => SkipsBeforeSelecting ? _source.KnownCount : -1;
        public override TResult At(int index) => selector(_source.At(index));

        // The selector is run even when the length is known, for its side effects.
        public override int CountAll() => checked((int)CountOneByOne());

        public override Iterator<TResult> Slice(long skipped, long count) => SkipsBeforeSelecting
            ? new SelectIterator<TSource, TResult>(_source.Slice(skipped, count), selector)
            : base.Slice(skipped, count);

        public override bool TryGetEnd(bool last, out TResult found) => last || SkipsBeforeSelecting
            ? SelectIf(_source.TryGetEnd(last, out TSource item), item, out found)
            : TryGetAt(0, out found);

        public override bool TryGetAt(int index, out TResult found)
        {
            if (SkipsBeforeSelecting || (index > 0 && _source.IsProjection))
                return SelectIf(_source.TryGetAt(index, out TSource wanted), wanted, out found);
            // The selector runs before the source is disposed, since the element may be of no use after that.
            foreach (TSource item in _source)
                if (index-- == 0) return SelectIf(true, item, out found);
            return SelectIf(false, default, out found);
        }

        private bool SelectIf(bool exists, TSource item, out TResult found)
        {
            found = exists ? selector(item) : default;
            return exists;
        }

        public override bool MoveNext()
        {
            Iterator<TSource> input = _input;
            if (!input.MoveNext()) return false;
            _current = selector(input.Current);
            return true;
        }
    }

    private sealed class ListSelectIterator<TSource, TResult>(List<TSource> list, Func<TSource, TResult> selector) : ListStage<TSource, TResult>(list)
    {
        public override int Length => _list._size;
        public override TResult At(int index) => selector(_list._items[index]);
        public override int CountAll() => (int)CountOneByOne();

        public override Iterator<TResult> Slice(long skipped, long count) =>
            new SelectIterator<TSource, TResult>(new ListIterator<TSource>(_list).Slice(skipped, count), selector);

        public override bool MoveNext()
        {
            List<TSource> list = _list;
            int next = _next;
            if (_version != list._version) Throw.CollectionModified();
            if (next >= list._size) return false;
            _next = next + 1;
            _current = selector(list._items[next]);
            return true;
        }
    }
}
