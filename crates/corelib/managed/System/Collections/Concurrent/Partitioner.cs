// Divides a sequence among the workers of a parallel loop.
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Threading;

namespace System.Collections.Concurrent;

[Flags]
public enum EnumerablePartitionerOptions { None = 0, NoBuffering = 1 }

public abstract class Partitioner<TSource>
{
    public virtual bool SupportsDynamicPartitions => false;

    public abstract IList<IEnumerator<TSource>> GetPartitions(int partitionCount);
    public virtual IEnumerable<TSource> GetDynamicPartitions() => throw Partitioner.NotDynamic();
}

public abstract class OrderablePartitioner<TSource> : Partitioner<TSource>
{
    protected OrderablePartitioner(
        bool keysOrderedInEachPartition, bool keysOrderedAcrossPartitions, bool keysNormalized)
    {
        KeysOrderedInEachPartition = keysOrderedInEachPartition;
        KeysOrderedAcrossPartitions = keysOrderedAcrossPartitions;
        KeysNormalized = keysNormalized;
    }

    public bool KeysOrderedInEachPartition { get; }
    public bool KeysOrderedAcrossPartitions { get; }
    public bool KeysNormalized { get; }

    public abstract IList<IEnumerator<KeyValuePair<long, TSource>>> GetOrderablePartitions(int partitionCount);

    public virtual IEnumerable<KeyValuePair<long, TSource>> GetOrderableDynamicPartitions() =>
        throw Partitioner.NotDynamic();

    public override IList<IEnumerator<TSource>> GetPartitions(int partitionCount) =>
        GetOrderablePartitions(partitionCount).Select(ValuesOf).ToArray();

    public override IEnumerable<TSource> GetDynamicPartitions() =>
        GetOrderableDynamicPartitions().Select(pair => pair.Value);

    private static IEnumerator<TSource> ValuesOf(IEnumerator<KeyValuePair<long, TSource>> pairs)
    {
        using (pairs)
        {
            while (pairs.MoveNext())
                yield return pairs.Current.Value;
        }
    }
}

public static class Partitioner
{
    private const int RangesForEachProcessor = 3;

    public static OrderablePartitioner<TSource> Create<TSource>(TSource[] array, bool loadBalance) =>
        Create((IList<TSource>)Throw.IfNull(array), loadBalance);

    public static OrderablePartitioner<TSource> Create<TSource>(IList<TSource> list, bool loadBalance) =>
        loadBalance ? new Shared<TSource>(Throw.IfNull(list)) : new Sliced<TSource>(Throw.IfNull(list));

    public static OrderablePartitioner<TSource> Create<TSource>(IEnumerable<TSource> source) =>
        new Shared<TSource>(Throw.IfNull(source));

    public static OrderablePartitioner<TSource> Create<TSource>(
        IEnumerable<TSource> source, EnumerablePartitionerOptions partitionerOptions) =>
        (partitionerOptions & ~EnumerablePartitionerOptions.NoBuffering) == 0
            ? Create(source)
            : throw new ArgumentOutOfRangeException(nameof(partitionerOptions));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive) =>
        Create(fromInclusive, toExclusive, (int)RangeSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive) =>
        Create(fromInclusive, toExclusive, RangeSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive, int rangeSize) =>
        OfRanges(fromInclusive, toExclusive, rangeSize);

    public static OrderablePartitioner<Tuple<long, long>> Create(
        long fromInclusive, long toExclusive, long rangeSize) =>
        OfRanges(fromInclusive, toExclusive, rangeSize);

    internal static NotSupportedException NotDynamic() =>
        new("Dynamic partitions are not supported by this partitioner.");

    private static long RangeSize(long from, long to) =>
        (long)Math.Max(1, (ulong)(to - from) / (ulong)(RangesForEachProcessor * Environment.ProcessorCount));

    private static OrderablePartitioner<Tuple<T, T>> OfRanges<T>(T fromInclusive, T toExclusive, T rangeSize)
        where T : INumber<T>
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(toExclusive, fromInclusive);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(rangeSize);
        return Create(Ranges());

        IEnumerable<Tuple<T, T>> Ranges()
        {
            for (T from = fromInclusive; from < toExclusive;)
            {
                T next = from + rangeSize;
                T to = next > from && next < toExclusive ? next : toExclusive;
                yield return new(from, to);
                from = to;
            }
        }
    }

    /// <summary>Each partition takes the next item of one enumerator, whenever it wants one.</summary>
    private sealed class Shared<T>(IEnumerable<T> source) : OrderablePartitioner<T>(true, false, true)
    {
        public override bool SupportsDynamicPartitions => true;

        public override IEnumerable<KeyValuePair<long, T>> GetOrderableDynamicPartitions() =>
            new SharedEnumerator<T>(source.GetEnumerator());

        public override IList<IEnumerator<KeyValuePair<long, T>>> GetOrderablePartitions(int partitionCount)
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(partitionCount);
            IEnumerable<KeyValuePair<long, T>> shared = GetOrderableDynamicPartitions();
            return Enumerable.Range(0, partitionCount).Select(_ => shared.GetEnumerator()).ToArray();
        }
    }

    /// <summary>Each partition has its own stretch of a list.</summary>
    private sealed class Sliced<T>(IList<T> list) : OrderablePartitioner<T>(true, true, true)
    {
        public override IList<IEnumerator<KeyValuePair<long, T>>> GetOrderablePartitions(int partitionCount)
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(partitionCount);
            int shortLength = Math.DivRem(list.Count, partitionCount, out int longOnes);
            return Enumerable.Range(0, partitionCount).Select(part => Slice(Start(part), Start(part + 1))).ToArray();

            int Start(int part) => (part * shortLength) + Math.Min(part, longOnes);
        }

        private IEnumerator<KeyValuePair<long, T>> Slice(int start, int end)
        {
            for (int index = start; index < end; index++)
                yield return new(index, list[index]);
        }
    }

    private sealed class SharedEnumerator<T>(IEnumerator<T> items) : IEnumerable<KeyValuePair<long, T>>, IDisposable
    {
        private readonly Lock gate = new();
        private long taken;
        private bool hasEnded;

        public IEnumerator<KeyValuePair<long, T>> GetEnumerator()
        {
            while (TryTake(out KeyValuePair<long, T> pair))
                yield return pair;
        }

        public void Dispose() => Interlocked.Exchange(ref items, null)?.Dispose();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private bool TryTake(out KeyValuePair<long, T> pair)
        {
            lock (gate)
            {
                pair = default;
                if (hasEnded)
                    return false;
                // It has also ended if it throws.
                hasEnded = true;
                if (!items.MoveNext())
                {
                    Dispose();
                    return false;
                }
                pair = new(taken++, items.Current);
                hasEnded = false;
                return true;
            }
        }
    }
}
