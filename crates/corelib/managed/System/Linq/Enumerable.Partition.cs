// LINQ: operators that keep a part of a sequence, chosen by position.
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) => SliceIterator<TSource>.Of(source, count, long.MaxValue);
    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) => SliceIterator<TSource>.Of(source, 0, count);
    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count) => source.Take(..^Math.Max(count, 0));
    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) => source.Take(^Math.Max(count, 0)..);

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, Range range)
    {
        (Index start, Index end) = (range.Start, range.End);
        return start.IsFromEnd ? FromTail(Iterator.Of(source), start.Value, end)
            : end.IsFromEnd ? AllButLast(source.Skip(start.Value), end.Value)
            : SliceIterator<TSource>.Of(source, start.Value, end.Value - start.Value);

        static IEnumerable<TSource> AllButLast(IEnumerable<TSource> source, int count)
        {
            var held = new Queue<TSource>();
            foreach (TSource item in source)
            {
                held.Enqueue(item);
                if (held.Count > count) yield return held.Dequeue();
            }
        }

        static IEnumerable<TSource> FromTail(Iterator<TSource> source, int count, Index end)
        {
            var tail = new Queue<TSource>();
            int seen = Math.Max(source.Length - count, 0);
            foreach (TSource item in source.Skip(seen))
            {
                tail.Enqueue(item);
                if (tail.Count > count) tail.Dequeue();
                seen++;
            }
            for (int index = seen - tail.Count; index < end.GetOffset(seen) && tail.Count > 0; index++) yield return tail.Dequeue();
        }
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => source.SkipWhile(IgnoringIndex(predicate));
    public static IEnumerable<TSource> TakeWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) => source.TakeWhile(IgnoringIndex(predicate));

    public static IEnumerable<TSource> SkipWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        return Run(Iterator.Of(source), Given(predicate));

        static IEnumerable<TSource> Run(Iterator<TSource> source, Func<TSource, int, bool> predicate)
        {
            int index = -1;
            bool skipping = true;
            foreach (TSource item in source)
            {
                skipping = skipping && predicate(item, checked(++index));
                if (!skipping) yield return item;
            }
        }
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        return Run(Iterator.Of(source), Given(predicate));

        static IEnumerable<TSource> Run(Iterator<TSource> source, Func<TSource, int, bool> predicate)
        {
            int index = -1;
            foreach (TSource item in source)
            {
                if (!predicate(item, checked(++index))) break;
                yield return item;
            }
        }
    }

    private static Func<T, int, bool> IgnoringIndex<T>(Func<T, bool> predicate) => predicate == null ? null : (item, _) => predicate(item);

    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
    {
        Iterator<TSource> items = Iterator.Of(source);
        if (size < 1) Throw.ArgumentOutOfRange("size");
        return Run(items, size);

        static IEnumerable<TSource[]> Run(Iterator<TSource> source, int size)
        {
            var chunk = new List<TSource>();
            foreach (TSource item in source)
            {
                chunk.Add(item);
                if (chunk.Count < size) continue;
                yield return chunk.ToArray();
                chunk.Clear();
            }
            if (chunk.Count > 0) yield return chunk.ToArray();
        }
    }

    /// The elements at positions from `_start` up to `_end`. Where it can, it fetches only those.
    private sealed class SliceIterator<T>(Iterator<T> source, long start, long end) : Stage<T, T>(source)
    {
        private readonly long _start = start, _end = end;
        private long _position;

        public static SliceIterator<T> Of(IEnumerable<T> source, long skipped, long count)
        {
            (Iterator<T> items, long start, long end) = source is SliceIterator<T> inner ? (inner._source, inner._start, inner._end) : (Iterator.Of(source), 0, long.MaxValue);
            start += Math.Max(skipped, 0);
            return new(items, start, start + Math.Max(Math.Min(count, end - start), 0));
        }

        public override int Length => _source.Length is >= 0 and var length ? (int)Math.Max(Math.Min(length, _end) - _start, 0) : -1;
        public override bool HasSelector => _source.HasSelector;
        public override T At(int index) => _source.At((int)(_start + index));

        protected override void Start()
        {
            _input = _start == _end || _source.Length >= 0 ? null : _source.GetEnumerator();
            _position = _input == null ? _start : 0;
        }

        public override bool MoveNext()
        {
            if (_input == null)
            {
                if (_position >= _end || _position >= _source.Length) return false;
                _current = _source.At((int)_position++);
                return true;
            }
            while (_position < _end && _input.MoveNext())
            {
                if (_position++ < _start) continue;
                _current = _input.Current;
                return true;
            }
            Dispose();
            return false;
        }

        public override void Dispose()
        {
            _position = _end;
            base.Dispose();
        }
    }
}
