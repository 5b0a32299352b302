// LINQ: operators that make sequences, or join them end to end or side by side.
using System.Collections;
using System.Collections.Generic;
using System.Numerics;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();

    public static IEnumerable<int> Range(int start, int count)
    {
        if (count < 0 || (long)start + count - 1 > int.MaxValue) Throw.ArgumentOutOfRange("count");
        return new RangeIterator(start, count);
    }

    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count)
    {
        if (count < 0) Throw.ArgumentOutOfRange("count");
        return new RepeatIterator<TResult>(element, count);
    }

    public static IEnumerable<T> InfiniteSequence<T>(T start, T step) where T : IAdditionOperators<T, T, T>
    {
        for (T value = start; ; value += step) yield return value;
    }

    public static IEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : INumber<T>
    {
        if (T.IsNaN(start)) Throw.ArgumentOutOfRange("start");
        if (T.IsNaN(endInclusive)) Throw.ArgumentOutOfRange("endInclusive");
        if (T.IsNaN(step) || T.IsZero(step) && start != endInclusive) Throw.ArgumentOutOfRange("step");
        bool rises = T.IsPositive(step);
        if (rises ? endInclusive < start : endInclusive > start) Throw.ArgumentOutOfRange("endInclusive");
        return Run();

        IEnumerable<T> Run()
        {
            // A step that fails to advance has wrapped around, or is lost in rounding.
            for (T value = start, next; ; value = next)
            {
                yield return value;
                if (value == endInclusive) break;
                next = value + step;
                if (rises ? next <= value || next > endInclusive : next >= value || next < endInclusive) break;
            }
        }
    }

    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) => new Concatenation<TSource>(Given(first), Given(second));
    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) => Given(source).Concat(Repeat(element, 1));
    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) => Repeat(element, 1).Concat(Given(source));
    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) => source.DefaultIfEmpty(default);

    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source, TSource defaultValue)
    {
        return Run(Iterator.Of(source), defaultValue);

        static IEnumerable<TSource> Run(Iterator<TSource> source, TSource defaultValue)
        {
            using Iterator<TSource> items = source.GetEnumerator();
            if (!items.MoveNext()) yield return defaultValue;
            else
                do yield return items.Current;
                while (items.MoveNext());
        }
    }

    public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(this IEnumerable<TFirst> first, IEnumerable<TSecond> second) =>
        first.Zip(second, (left, right) => (left, right));

    public static IEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(this IEnumerable<TFirst> first,
        IEnumerable<TSecond> second, IEnumerable<TThird> third) => first.Zip(second).Zip(Given(third), (pair, last) => (pair.First, pair.Second, last));

    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector)
    {
        return Run(Iterator.Of(first, "first"), Iterator.Of(second, "second"), Given(resultSelector));

        static IEnumerable<TResult> Run(Iterator<TFirst> first, Iterator<TSecond> second, Func<TFirst, TSecond, TResult> combine)
        {
            using Iterator<TFirst> left = first.GetEnumerator();
            using Iterator<TSecond> right = second.GetEnumerator();
            while (left.MoveNext() && right.MoveNext()) yield return combine(left.Current, right.Current);
        }
    }

    private abstract class CountedIterator<T>(int count) : Iterator<T>
    {
        protected int _remaining;

        public sealed override int Length => count;

        protected override void Start() => _remaining = count;
        public sealed override void Dispose() => _remaining = 0;
    }

    private sealed class RangeIterator(int start, int count) : CountedIterator<int>(count)
    {
        public override int At(int index) => start + index;

        protected override void Start() => (_remaining, _current) = (Length, start - 1);

        public override bool MoveNext()
        {
            if (_remaining == 0) return false;
            _remaining--;
            _current++;
            return true;
        }
    }

    private sealed class RepeatIterator<T>(T element, int count) : CountedIterator<T>(count)
    {
        public override T At(int index) => element;

        public override List<T> ToList()
        {
            var items = new T[Length];
            items.AsSpan().Fill(element);
            return new List<T>(items, items.Length);
        }

        public override bool MoveNext()
        {
            if (_remaining == 0) return false;
            _remaining--;
            _current = element;
            return true;
        }
    }

    /// Nested concatenations are walked in one loop, so that a sequence built by many appends is read in linear time.
    private sealed class Concatenation<T>(IEnumerable<T> first, IEnumerable<T> second) : IEnumerable<T>
    {
        private readonly IEnumerable<T> _first = first, _second = second;

        public IEnumerator<T> GetEnumerator()
        {
            var pending = new Stack<IEnumerable<T>>();
            for (IEnumerable<T> part = this; part != null; pending.TryPop(out part))
            {
                for (; part is Concatenation<T> nested; part = nested._first) pending.Push(nested._second);
                foreach (T item in Iterator.Of(part)) yield return item;
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
