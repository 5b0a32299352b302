// Parallel loops, which one thread runs in order.
using System.Collections.Generic;

namespace System.Threading.Tasks;

public class ParallelOptions
{
    public CancellationToken CancellationToken { get; set; }
    public int MaxDegreeOfParallelism { get; set; } = -1;
}

public class ParallelLoopState
{
    internal long iteration;

    internal ParallelLoopState() { }

    public bool IsStopped { get; private set; }
    public long? LowestBreakIteration { get; private set; }
    public bool ShouldExitCurrentIteration => IsStopped;

    public void Break() => LowestBreakIteration = iteration;
    public void Stop() => IsStopped = true;
}

public struct ParallelLoopResult
{
    public bool IsCompleted { get; internal init; }
    public long? LowestBreakIteration { get; internal init; }
}

public static class Parallel
{
    public static void Invoke(params Action[] actions) => Task.WaitAll(Array.ConvertAll(actions, Task.Run));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) => For(fromInclusive, toExclusive, new ParallelOptions(), body);
    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) => ForEach(Count(fromInclusive, toExclusive), body);

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
        Loop(Count(fromInclusive, toExclusive), 0, parallelOptions, (i, _) => body((int)i));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        Loop(Count(fromInclusive, toExclusive), fromInclusive, null, (i, state) => body((int)i, state));

    public static ParallelLoopResult For<TLocal>(int fromInclusive, int toExclusive, Func<TLocal> localInit,
        Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(Count(fromInclusive, toExclusive), localInit, (i, state, local) => body((int)i, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) => ForEach(source, null, body);
    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) => Loop(source, 0, null, body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        Loop(source, 0, null, (item, state) => body(item, state, state.iteration));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        Loop(source, 0, parallelOptions, (item, _) => body(item));

    public static ParallelLoopResult ForEach<TSource, TLocal>(IEnumerable<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        TLocal local = localInit();
        ParallelLoopResult result = Loop(source, 0, null, (item, state) => local = body(item, state, local));
        localFinally(local);
        return result;
    }

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, CancellationToken.None, body);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, parallelOptions.CancellationToken, body);

    public static async Task ForEachAsync<TSource>(IEnumerable<TSource> source, CancellationToken cancellationToken, Func<TSource, CancellationToken, ValueTask> body)
    {
        foreach (TSource item in source)
        {
            cancellationToken.ThrowIfCancellationRequested();
            await body(item, cancellationToken);
        }
    }

    private static IEnumerable<long> Count(long from, long to)
    {
        for (long i = from; i < to; i++) yield return i;
    }

    private static ParallelLoopResult Loop<T>(IEnumerable<T> source, long first, ParallelOptions options, Action<T, ParallelLoopState> body)
    {
        var state = new ParallelLoopState { iteration = first };
        foreach (T item in source)
        {
            options?.CancellationToken.ThrowIfCancellationRequested();
            try
            {
                body(item, state);
            }
            catch (Exception thrown) when (thrown is not OperationCanceledException || options?.CancellationToken.IsCancellationRequested != true)
            {
                throw new AggregateException(thrown);
            }
            if (state.IsStopped || state.LowestBreakIteration != null) return new() { LowestBreakIteration = state.LowestBreakIteration };
            state.iteration++;
        }
        return new() { IsCompleted = true };
    }
}
