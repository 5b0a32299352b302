// LINQ: operators that make sequences, or join them side by side.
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

    private abstract class CountedIterator<T>(int count)
        : Iterator<T>, IList<T>, IReadOnlyList<T>, IReadOnlyMixin<T>
    {
        protected int _remaining;

        public sealed override int Length => count;
        public sealed override bool IsPlainList => true;
        public int Count => count;

        public T this[int index]
        {
            get => (uint)index < (uint)count ? At(index) : throw new ArgumentOutOfRangeException(nameof(index));
            set => Throw.NotSupported();
        }

        public int IndexOf(T item) => Collections.Generic.Sequence.IndexOf(this, item);
        public void Insert(int index, T item) => Throw.NotSupported();
        public void RemoveAt(int index) => Throw.NotSupported();

        public void CopyTo(T[] array, int arrayIndex)
        {
            Span<T> destination = array.AsSpan(arrayIndex, count);
            for (int index = 0; index < destination.Length; index++) destination[index] = At(index);
        }

        protected override void Start() => _remaining = count;
        public sealed override void Dispose() => _remaining = 0;
    }

    private sealed class RangeIterator(int start, int count) : CountedIterator<int>(count)
    {
        public override int At(int index) => start + index;
        public override bool Contains(int value) => (uint)(value - start) < (uint)Length;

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
}
