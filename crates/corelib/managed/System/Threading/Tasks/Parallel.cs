// Parallel loops, which one thread runs in order.
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace System.Threading.Tasks;

public class ParallelOptions
{
    public CancellationToken CancellationToken { get; set; }
    public int MaxDegreeOfParallelism { get; set; } = -1;
    public TaskScheduler TaskScheduler { get; set; } = TaskScheduler.Default;
}

public class ParallelLoopState
{
    internal long iteration;

    internal ParallelLoopState() { }

    public bool IsExceptional => false;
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

    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions)
    {
        parallelOptions.CancellationToken.ThrowIfCancellationRequested();
        Invoke(actions);
    }

    public static ParallelLoopResult For(int from, int to, Action<int> body) => For(from, to, (ParallelOptions)null, body);
    public static ParallelLoopResult For(int from, int to, ParallelOptions parallelOptions, Action<int> body) =>
        Loop(Count(from, to), from, parallelOptions, (i, _) => body(i));
    public static ParallelLoopResult For(int from, int to, Action<int, ParallelLoopState> body) => For(from, to, (ParallelOptions)null, body);
    public static ParallelLoopResult For(int from, int to, ParallelOptions parallelOptions, Action<int, ParallelLoopState> body) =>
        Loop(Count(from, to), from, parallelOptions, body);
    public static ParallelLoopResult For<TLocal>(int from, int to, Func<TLocal> localInit,
        Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(from, to, (ParallelOptions)null, localInit, body, localFinally);
    public static ParallelLoopResult For<TLocal>(int from, int to, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(Count(from, to), from, parallelOptions, localInit, body, localFinally);

    public static ParallelLoopResult For(long from, long to, Action<long> body) => For(from, to, (ParallelOptions)null, body);
    public static ParallelLoopResult For(long from, long to, ParallelOptions parallelOptions, Action<long> body) =>
        Loop(Count(from, to), from, parallelOptions, (i, _) => body(i));
    public static ParallelLoopResult For(long from, long to, Action<long, ParallelLoopState> body) => For(from, to, (ParallelOptions)null, body);
    public static ParallelLoopResult For(long from, long to, ParallelOptions parallelOptions, Action<long, ParallelLoopState> body) =>
        Loop(Count(from, to), from, parallelOptions, body);
    public static ParallelLoopResult For<TLocal>(long from, long to, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(from, to, (ParallelOptions)null, localInit, body, localFinally);
    public static ParallelLoopResult For<TLocal>(long from, long to, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(Count(from, to), from, parallelOptions, localInit, body, localFinally);

    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, Action<T> body) => ForEach(source, (ParallelOptions)null, body);
    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, ParallelOptions parallelOptions, Action<T> body) =>
        Loop(source, 0, parallelOptions, (item, _) => body(item));
    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, Action<T, ParallelLoopState> body) =>
        ForEach(source, (ParallelOptions)null, body);
    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, ParallelOptions parallelOptions, Action<T, ParallelLoopState> body) =>
        Loop(source, 0, parallelOptions, body);
    public static ParallelLoopResult ForEach<T, TLocal>(IEnumerable<T> source, Func<TLocal> localInit,
        Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, (ParallelOptions)null, localInit, body, localFinally);
    public static ParallelLoopResult ForEach<T, TLocal>(IEnumerable<T> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(source, 0, parallelOptions, localInit, body, localFinally);
    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, Action<T, ParallelLoopState, long> body) =>
        ForEach(source, (ParallelOptions)null, body);
    public static ParallelLoopResult ForEach<T>(IEnumerable<T> source, ParallelOptions parallelOptions, Action<T, ParallelLoopState, long> body) =>
        Loop(source, 0, parallelOptions, (item, state) => body(item, state, state.iteration));
    public static ParallelLoopResult ForEach<T, TLocal>(IEnumerable<T> source, Func<TLocal> localInit,
        Func<T, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, (ParallelOptions)null, localInit, body, localFinally);
    public static ParallelLoopResult ForEach<T, TLocal>(IEnumerable<T> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<T, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(source, 0, parallelOptions, localInit, (item, state, local) => body(item, state, state.iteration, local), localFinally);

    public static ParallelLoopResult ForEach<T>(Partitioner<T> source, Action<T> body) => ForEach(source, (ParallelOptions)null, body);
    public static ParallelLoopResult ForEach<T>(Partitioner<T> source, ParallelOptions parallelOptions, Action<T> body) =>
        Loop(source.Items, 0, parallelOptions, (item, _) => body(item));
    public static ParallelLoopResult ForEach<T>(Partitioner<T> source, Action<T, ParallelLoopState> body) =>
        ForEach(source, (ParallelOptions)null, body);
    public static ParallelLoopResult ForEach<T>(Partitioner<T> source, ParallelOptions parallelOptions, Action<T, ParallelLoopState> body) =>
        Loop(source.Items, 0, parallelOptions, body);
    public static ParallelLoopResult ForEach<T, TLocal>(Partitioner<T> source, Func<TLocal> localInit,
        Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, (ParallelOptions)null, localInit, body, localFinally);
    public static ParallelLoopResult ForEach<T, TLocal>(Partitioner<T> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        Loop(source.Items, 0, parallelOptions, localInit, body, localFinally);

    public static Task ForAsync<T>(T from, T to, Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForAsync(from, to, CancellationToken.None, body);
    public static Task ForAsync<T>(T from, T to, ParallelOptions parallelOptions, Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForAsync(from, to, parallelOptions.CancellationToken, body);
    public static Task ForAsync<T>(T from, T to, CancellationToken cancellationToken, Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForEachAsync(Count(from, to), cancellationToken, body);

    public static Task ForEachAsync<T>(IEnumerable<T> source, Func<T, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, CancellationToken.None, body);
    public static Task ForEachAsync<T>(IEnumerable<T> source, ParallelOptions parallelOptions, Func<T, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, parallelOptions.CancellationToken, body);
    public static Task ForEachAsync<T>(IEnumerable<T> source, CancellationToken cancellationToken, Func<T, CancellationToken, ValueTask> body) =>
        ForEachAsync(source.ToAsyncEnumerable(), cancellationToken, body);

    public static Task ForEachAsync<T>(IAsyncEnumerable<T> source, Func<T, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, CancellationToken.None, body);
    public static Task ForEachAsync<T>(IAsyncEnumerable<T> source, ParallelOptions parallelOptions, Func<T, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, parallelOptions.CancellationToken, body);

    public static async Task ForEachAsync<T>(IAsyncEnumerable<T> source, CancellationToken cancellationToken, Func<T, CancellationToken, ValueTask> body)
    {
        await foreach (T item in source.WithCancellation(cancellationToken))
        {
            cancellationToken.ThrowIfCancellationRequested();
            await body(item, cancellationToken);
        }
    }

    private static ParallelLoopResult Loop<T, TLocal>(IEnumerable<T> source, long first, ParallelOptions options, Func<TLocal> localInit,
        Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        TLocal local = localInit();
        try
        {
            return Loop(source, first, options, (item, state) => local = body(item, state, local));
        }
        finally
        {
            localFinally(local);
        }
    }

    private static IEnumerable<T> Count<T>(T from, T to) where T : IBinaryInteger<T>
    {
        for (T i = from; i < to; i++) yield return i;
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
