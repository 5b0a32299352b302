// Starting a parallel query, its settings, and the operators that run on several threads. Results are always in order.
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    private const int MostWorkers = 512;
    // A query with a degree of parallelism works this far ahead of whoever reads it.
    private const int BatchLength = 4096;

    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source);
        return new(default, settings => settings.Token == null ? source : Cancelable(source, settings))
        {
            IsStart = true,
        };
    }

    public static ParallelQuery AsParallel(this IEnumerable source) => Throw.IfNull(source).Cast<object>().AsParallel();

    public static ParallelQuery<TSource> AsParallel<TSource>(this Partitioner<TSource> source) =>
        OnePartition(Throw.IfNull(source)).AsParallel();

    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();

    public static ParallelQuery<TResult> Repeat<TResult>(TResult element, int count) =>
        Enumerable.Repeat(element, count).AsParallel();

    public static ParallelQuery<TResult> Empty<TResult>() => Enumerable.Empty<TResult>().AsParallel();

    public static ParallelQuery AsOrdered(this ParallelQuery source) => Throw.IfNull(source).IsStart
        ? source
        : throw new InvalidOperationException(
            "Non-generic AsOrdered may only be called on the result of the non-generic AsParallel.");

    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source).IsStart
            ? source
            : throw new InvalidOperationException("AsOrdered may only be called on the result of AsParallel, "
                + "ParallelEnumerable.Range, or ParallelEnumerable.Repeat.");

    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source);

    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source);

    public static IEnumerable<TSource> AsEnumerable<TSource>(this ParallelQuery<TSource> source) =>
        Throw.IfNull(source);

    public static ParallelQuery<TSource> WithCancellation<TSource>(
        this ParallelQuery<TSource> source, CancellationToken cancellationToken) =>
        With(source, new() { Token = cancellationToken });

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(
        this ParallelQuery<TSource> source, int degreeOfParallelism)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(degreeOfParallelism);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(degreeOfParallelism, MostWorkers);
        return With(source, new() { Degree = degreeOfParallelism });
    }

    public static ParallelQuery<TSource> WithExecutionMode<TSource>(
        this ParallelQuery<TSource> source, ParallelExecutionMode executionMode)
    {
        if (executionMode is < 0 or > ParallelExecutionMode.ForceParallelism)
            Throw.Argument("The executionMode argument contains an invalid value.");
        return With(source, new() { Mode = executionMode });
    }

    public static ParallelQuery<TSource> WithMergeOptions<TSource>(
        this ParallelQuery<TSource> source, ParallelMergeOptions mergeOptions)
    {
        if (mergeOptions is < 0 or > ParallelMergeOptions.FullyBuffered)
            Throw.Argument("The mergeOptions argument contains an invalid value.");
        return With(source, new() { Merging = mergeOptions });
    }

    public static ParallelQuery<TResult> Cast<TResult>(this ParallelQuery source) =>
        new(Throw.IfNull(source).Settings, settings => source.Untyped(settings, isGuarded: false).Cast<TResult>());

    public static ParallelQuery<TResult> OfType<TResult>(this ParallelQuery source) =>
        new(Throw.IfNull(source).Settings, settings => source.Untyped(settings, isGuarded: false).OfType<TResult>());

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TResult> selector)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(selector);
        return new(source.Settings, settings => Map(source.Build(settings), selector, settings));
    }

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(predicate);
        return new(source.Settings, settings => Filter(source.Build(settings), predicate, settings));
    }

    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action)
    {
        ArgumentNullException.ThrowIfNull(action);
        source.Select(item =>
        {
            action(item);
            return true;
        }).Run(Enumerable.LongCount);
    }

    private static ParallelQuery<TSource> With<TSource>(ParallelQuery<TSource> source, QuerySettings given) =>
        new(Throw.IfNull(source).Settings.With(given), source.Build);

    private static IEnumerable<TSource> OnePartition<TSource>(Partitioner<TSource> source)
    {
        using IEnumerator<TSource> items = source.GetPartitions(1)[0];
        while (items.MoveNext())
            yield return items.Current;
    }

    private static IEnumerable<TSource> Cancelable<TSource>(IEnumerable<TSource> source, QuerySettings settings)
    {
        foreach (TSource item in source)
        {
            settings.ThrowIfCanceled();
            yield return item;
        }
    }

    private static IEnumerable<TResult> Map<TSource, TResult>(
        IEnumerable<TSource> items, Func<TSource, TResult> selector, QuerySettings settings) =>
        settings.Degree > 1
            ? items.Chunk(BatchLength).SelectMany(batch => MapAtOnce(batch, selector, settings))
            : items.Select(selector);

    private static IEnumerable<TSource> Filter<TSource>(
        IEnumerable<TSource> items, Func<TSource, bool> predicate, QuerySettings settings)
    {
        if (settings.Degree is not > 1)
            return items.Where(predicate);
        var judged = Map(items, item => (Item: item, IsWanted: predicate(item)), settings);
        return judged.Where(pair => pair.IsWanted).Select(pair => pair.Item);
    }

    private static TResult[] MapAtOnce<TSource, TResult>(
        TSource[] batch, Func<TSource, TResult> selector, QuerySettings settings)
    {
        var results = new TResult[batch.Length];
        try
        {
            Parallel.For(0, batch.Length, settings.Options, index => results[index] = selector(batch[index]));
            return results;
        }
        catch (AggregateException several)
        {
            throw new WorkerFailures(several.InnerExceptions);
        }
    }
}
