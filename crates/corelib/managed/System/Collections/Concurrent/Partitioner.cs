// Divides work for `Parallel.ForEach`.
using System.Collections.Generic;

namespace System.Collections.Concurrent;

public abstract class Partitioner<TSource>
{
    internal IEnumerable<TSource> Items;

    private protected Partitioner() { }
}

public class OrderablePartitioner<TSource> : Partitioner<TSource>
{
    internal OrderablePartitioner(IEnumerable<TSource> items) => Items = items;
}

public static class Partitioner
{
    public static OrderablePartitioner<TSource> Create<TSource>(IEnumerable<TSource> source) => new(source);
    public static OrderablePartitioner<Tuple<int, int>> Create(int from, int to) => Create(from, to, int.MaxValue);
    public static OrderablePartitioner<Tuple<long, long>> Create(long from, long to) => Create(from, to, long.MaxValue);
    public static OrderablePartitioner<Tuple<int, int>> Create(int from, int to, int rangeSize) => new(Ranges(from, to, rangeSize));
    public static OrderablePartitioner<Tuple<long, long>> Create(long from, long to, long rangeSize) => new(Ranges(from, to, rangeSize));

    private static IEnumerable<Tuple<T, T>> Ranges<T>(T from, T to, T rangeSize) where T : Numerics.INumber<T>
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(rangeSize);
        while (from < to) yield return new(from, from += T.Min(rangeSize, to - from));
    }
}
