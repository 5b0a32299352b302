// LINQ: operators that put sequences end to end. They answer a question about the whole from its parts.
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        new ConcatIterator<TSource>(Given(first), Given(second));

    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) =>
        new AffixIterator<TSource>(Given(source), [element], isAppended: true);

    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) =>
        new AffixIterator<TSource>(Given(source), [element], isAppended: false);

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
        source.DefaultIfEmpty(default);

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(
        this IEnumerable<TSource> source, TSource defaultValue) =>
        source is TSource[] { Length: > 0 }
            ? source
            : new DefaultIfEmptyIterator<TSource>(Iterator.Of(source), defaultValue);

    /// The elements of each of some parts in turn.
    private class FlattenIterator<T>(IEnumerable<IEnumerable<T>> parts) : Iterator<T>
    {
        private Iterator<IEnumerable<T>> _rest;
        private Iterator<T> _part;

        protected virtual IEnumerable<IEnumerable<T>> Parts => parts;

        public override int CountAll()
        {
            int count = 0;
            foreach (IEnumerable<T> part in Parts) count = checked(count + CountOf(part));
            return count;
        }

        protected virtual int CountOf(IEnumerable<T> part) => part.Count();

        public override bool Contains(T value)
        {
            foreach (IEnumerable<T> part in Parts)
            {
                if (part.Contains(value)) return true;
            }
            return false;
        }

        public sealed override List<T> ToList()
        {
            var list = new List<T>(Math.Max(KnownCount, 0));
            foreach (IEnumerable<T> part in Parts) list.AddRange(part);
            return list;
        }

        protected sealed override void Start()
        {
            _rest = Iterator.Of(Parts).GetEnumerator();
            _part = null;
        }

        public sealed override bool MoveNext()
        {
            while (_part == null || !_part.MoveNext())
            {
                _part?.Dispose();
                if (!_rest.MoveNext()) return false;
                _part = Iterator.Of(_rest.Current ?? throw new NullReferenceException()).GetEnumerator();
            }
            _current = _part.Current;
            return true;
        }

        public sealed override void Dispose()
        {
            _part?.Dispose();
            _rest?.Dispose();
        }
    }

    /// Nested concatenations are walked in one loop, so that a sequence built by many appends is read in linear time.
    private class ConcatIterator<T>(IEnumerable<T> first, IEnumerable<T> second) : FlattenIterator<T>(null)
    {
        private readonly IEnumerable<T> _first = first;
        private readonly IEnumerable<T> _second = second;

        protected override IEnumerable<IEnumerable<T>> Parts => Leaves(fromEnd: false);

        public override int KnownCount
        {
            get
            {
                int total = 0;
                foreach (IEnumerable<T> part in Parts)
                {
                    if (!part.TryGetNonEnumeratedCount(out int count)) return -1;
                    total = checked(total + count);
                }
                return total;
            }
        }

        public override bool TryGetEnd(bool last, out T found)
        {
            found = default;
            foreach (IEnumerable<T> part in Leaves(fromEnd: last))
            {
                if (Iterator.Of(part).TryGetEnd(last, out found)) return true;
            }
            return false;
        }

        public override bool TryGetAt(int index, out T found)
        {
            foreach (IEnumerable<T> part in Parts)
            {
                if (part.TryGetNonEnumeratedCount(out int count))
                {
                    if (index < count) return Iterator.Of(part).TryGetAt(index, out found);
                    index -= count;
                    continue;
                }
                foreach (T item in part)
                {
                    found = item;
                    if (index-- == 0) return true;
                }
            }
            found = default;
            return false;
        }

        protected override int CountOf(IEnumerable<T> part) =>
            part.TryGetNonEnumeratedCount(out int count) ? count : part.Count();

        private IEnumerable<IEnumerable<T>> Leaves(bool fromEnd)
        {
            var pending = new Stack<IEnumerable<T>>();
            for (IEnumerable<T> part = this; part != null; pending.TryPop(out part))
            {
                while (part is ConcatIterator<T> nested)
                {
                    pending.Push(fromEnd ? nested._first : nested._second);
                    part = fromEnd ? nested._second : nested._first;
                }
                yield return part;
            }
        }
    }

    /// One more element at either end. It takes other short cuts than a concatenation does.
    private sealed class AffixIterator<T>(IEnumerable<T> source, T[] affix, bool isAppended)
        : ConcatIterator<T>(isAppended ? source : affix, isAppended ? affix : source)
    {
        private readonly IEnumerable<T> _source = source;
        private readonly T[] _affix = affix;
        private readonly bool _isAppended = isAppended;

        private bool IsAlone => _source is not AffixIterator<T>;

        public override bool Contains(T value)
        {
            IEnumerable<T> rest = this;
            for (; rest is AffixIterator<T> affixed; rest = affixed._source)
            {
                if (Natural.Equal(affixed._affix[0], value, null)) return true;
            }
            return rest.Contains(value);
        }

        public override bool TryGetEnd(bool last, out T found) =>
            IsAlone ? base.TryGetEnd(last, out found) : TryEnumerateToEnd(last, out found);

        public override bool TryGetAt(int index, out T found)
        {
            if (index == 0) return TryGetEnd(last: false, out found);
            return IsAlone && !_isAppended
                ? Iterator.Of(_source).TryGetAt(index - 1, out found)
                : TryEnumerateTo(index, out found);
        }

        protected override int CountOf(IEnumerable<T> part) => part.Count();
    }

    private sealed class DefaultIfEmptyIterator<T>(Iterator<T> source, T fallback) : Stage<T, T>(source)
    {
        private bool _hasGiven;

        public override int KnownCount => _source.KnownCount is 0 ? 1 : _source.KnownCount;

        public override int CountAll() => Math.Max(_source.CountAll(), 1);

        public override bool Contains(T value) =>
            _source.KnownCount > 0 ? _source.Contains(value) : base.Contains(value);

        public override bool TryGetEnd(bool last, out T found) =>
            _source.TryGetEnd(last, out found) || GiveFallback(out found);

        public override bool TryGetAt(int index, out T found) =>
            _source.TryGetAt(index, out found) || (index == 0 && GiveFallback(out found));

        protected override void Start()
        {
            base.Start();
            _hasGiven = false;
        }

        public override bool MoveNext()
        {
            bool isFirst = !_hasGiven;
            _hasGiven = true;
            if (!_input.MoveNext()) return isFirst && GiveFallback(out _current);
            _current = _input.Current;
            return true;
        }

        private bool GiveFallback(out T found)
        {
            found = fallback;
            return true;
        }
    }
}
