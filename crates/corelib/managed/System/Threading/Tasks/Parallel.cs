// The overloads of parallel loops. Each makes a body for `ParallelLoop`.
using System.Collections.Concurrent;
using System.Collections.Generic;

namespace System.Threading.Tasks;

public static partial class Parallel
{
    private static ParallelOptions Defaults => field ??= new();

    public static void Invoke(params Action[] actions) => Invoke(Defaults, actions);

    // Unlike a loop, it runs every action though some fail.
    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions)
    {
        ArgumentNullException.ThrowIfNull(parallelOptions);
        ArgumentNullException.ThrowIfNull(actions);
        parallelOptions.CancellationToken.ThrowIfCancellationRequested();
        if (Array.Exists(actions, action => action == null))
            Throw.Argument("One of the actions was null.");
        ConcurrentQueue<Exception> failures = new();
        ForEach([.. actions], parallelOptions, action =>
        {
            try
            {
                action();
            }
            catch (Exception thrown)
            {
                failures.Enqueue(thrown);
            }
        });
        if (!failures.IsEmpty)
            throw new AggregateException(failures);
    }

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        For(fromInclusive, toExclusive, Defaults, body);

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
        new ParallelLoop(parallelOptions).Count(fromInclusive, toExclusive, null, Body(body));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, Defaults, body);

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int, ParallelLoopState> body) =>
        new ParallelLoop(parallelOptions).Count(fromInclusive, toExclusive, null, Body(body));

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, Defaults, localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        new ParallelLoop(parallelOptions).Count(fromInclusive, toExclusive, null, Body(localInit, body, localFinally));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        For(fromInclusive, toExclusive, Defaults, body);

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long> body) =>
        new ParallelLoop(parallelOptions).Count(fromInclusive, toExclusive, null, Body(body));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, Defaults, body);

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long, ParallelLoopState> body) =>
        new ParallelLoop(parallelOptions).Count(fromInclusive, toExclusive, null, Body(body));

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, Defaults, localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        new ParallelLoop(parallelOptions).Count(fromInclusive, toExclusive, null, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        ForEach(source, Defaults, body);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(body));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source, Defaults, body);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(body));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        ForEach(source, Defaults, localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, Defaults, body);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState, long> body) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(body));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, Defaults, localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, Action<TSource> body) =>
        ForEach(source, Defaults, body);

    public static ParallelLoopResult ForEach<TSource>(
        Partitioner<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(body));

    public static ParallelLoopResult ForEach<TSource>(
        Partitioner<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source, Defaults, body);

    public static ParallelLoopResult ForEach<TSource>(
        Partitioner<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(body));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        Partitioner<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        ForEach(source, Defaults, localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        Partitioner<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        new ParallelLoop(parallelOptions).Visit(source, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource>(
        OrderablePartitioner<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, Defaults, body);

    public static ParallelLoopResult ForEach<TSource>(
        OrderablePartitioner<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState, long> body) =>
        new ParallelLoop(parallelOptions).Visit(Normalized(source), Body(body));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        OrderablePartitioner<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, Defaults, localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        OrderablePartitioner<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        new ParallelLoop(parallelOptions).Visit(Normalized(source), Body(localInit, body, localFinally));

    private static Partitioner<T> Normalized<T>(OrderablePartitioner<T> source) =>
        Throw.IfNull(source).KeysNormalized
            ? source
            : throw new InvalidOperationException(
                "This method requires the use of an OrderedPartitioner with the KeysNormalized property set to true.");

    private static BodyMaker<T> Body<T>(Action<T> body)
    {
        ArgumentNullException.ThrowIfNull(body);
        return _ => body;
    }

    private static BodyMaker<T> Body<T>(Action<T, ParallelLoopState> body)
    {
        ArgumentNullException.ThrowIfNull(body);
        return state => item => body(item, state);
    }

    private static BodyMaker<T> Body<T>(Action<T, ParallelLoopState, long> body)
    {
        ArgumentNullException.ThrowIfNull(body);
        return state => item => body(item, state, state.Iteration);
    }

    private static BodyMaker<T> Body<T, TLocal>(
        Func<TLocal> localInit, Func<T, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        ArgumentNullException.ThrowIfNull(body);
        return Body<T, TLocal>(
            localInit, (item, state, local) => body(item, state, state.Iteration, local), localFinally);
    }

    private static BodyMaker<T> Body<T, TLocal>(
        Func<TLocal> localInit, Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        ArgumentNullException.ThrowIfNull(body);
        ArgumentNullException.ThrowIfNull(localInit);
        ArgumentNullException.ThrowIfNull(localFinally);
        return state =>
        {
            TLocal local = localInit();
            state.Finally = () => localFinally(local);
            return item => local = body(item, state, local);
        };
    }
}
