// LINQ: operators that keep a part of a sequence, chosen by position.
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    // More elements than any sequence has, and still no overflow when counts are added.
    private const long Unlimited = long.MaxValue / 2;

    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) =>
        Slice(source, count, Unlimited);

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) =>
        Slice(source, 0, count);

    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count) =>
        count <= 0 ? source.Skip(0) : source.Take(..^count);

    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) => source.Take(^Math.Max(count, 0)..);

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, Range range)
    {
        Iterator<TSource> items = Iterator.Of(source);
        (Index start, Index end) = (range.Start, range.End);
        if (!start.IsFromEnd && !end.IsFromEnd) return Slice(source, start.Value, end.Value - start.Value);
        bool isEmpty = start.IsFromEnd && (start.Value == 0 || end.IsFromEnd && end.Value >= start.Value);
        return isEmpty ? [] : Run(items, start, end);

        // Whether the length is known is decided when the query runs.
        static IEnumerable<TSource> Run(Iterator<TSource> source, Index start, Index end)
        {
            int count = source.KnownCount, first = Math.Max(start.GetOffset(count), 0);
            IEnumerable<TSource> part = count >= 0 ? Slice(source, first, Math.Min(end.GetOffset(count), count) - first)
                : start.IsFromEnd ? FromTail(source, start.Value, end)
                : AllButLast(source, start.Value, end.Value);
            foreach (TSource item in part) yield return item;
        }

        static IEnumerable<TSource> AllButLast(Iterator<TSource> source, int skipped, int count)
        {
            var held = new Queue<TSource>();
            foreach (TSource item in source)
            {
                if (skipped > 0) skipped--;
                else held.Enqueue(item);
                if (held.Count > count) yield return held.Dequeue();
            }
        }

        static IEnumerable<TSource> FromTail(Iterator<TSource> source, int count, Index end)
        {
            var tail = new Queue<TSource>();
            int seen = 0;
            foreach (TSource item in source)
            {
                tail.Enqueue(item);
                if (tail.Count > count) tail.Dequeue();
                seen++;
            }
            for (int index = seen - tail.Count; index < end.GetOffset(seen) && tail.Count > 0; index++) yield return tail.Dequeue();
        }
    }

    private static IEnumerable<T> Slice<T>(IEnumerable<T> source, int skipped, long count)
    {
        Iterator<T> items = Iterator.Of(source);
        return count <= 0 ? [] : items.Slice(Math.Max(skipped, 0), count);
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
}
