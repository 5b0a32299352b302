// Parallel loops whose bodies are asynchronous.
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace System.Threading.Tasks;

public static partial class Parallel
{
    public static Task ForAsync<T>(T fromInclusive, T toExclusive, Func<T, CancellationToken, ValueTask> body)
        where T : IBinaryInteger<T> =>
        ForAsync(fromInclusive, toExclusive, Defaults, body);

    public static Task ForAsync<T>(
        T fromInclusive, T toExclusive, CancellationToken cancellationToken, Func<T, CancellationToken, ValueTask> body)
        where T : IBinaryInteger<T> =>
        ForAsync(fromInclusive, toExclusive, With(cancellationToken), body);

    public static Task ForAsync<T>(
        T fromInclusive, T toExclusive, ParallelOptions parallelOptions, Func<T, CancellationToken, ValueTask> body)
        where T : IBinaryInteger<T> =>
        ForEachAsync(Between(fromInclusive, toExclusive), parallelOptions, body);

    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, Defaults, body);

    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, CancellationToken cancellationToken,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, With(cancellationToken), body);

    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(Throw.IfNull(source).ToAsyncEnumerable(), parallelOptions, body);

    public static Task ForEachAsync<TSource>(
        IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, Defaults, body);

    public static Task ForEachAsync<TSource>(
        IAsyncEnumerable<TSource> source, CancellationToken cancellationToken,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, With(cancellationToken), body);

    public static Task ForEachAsync<TSource>(
        IAsyncEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TSource, CancellationToken, ValueTask> body) =>
        new AsyncLoop<TSource>(Throw.IfNull(parallelOptions), Throw.IfNull(body)).Start(Throw.IfNull(source));

    private static ParallelOptions With(CancellationToken cancellationToken) =>
        new() { CancellationToken = cancellationToken };

    private static IEnumerable<T> Between<T>(T from, T to) where T : IBinaryInteger<T>
    {
        for (T index = from; index < to; index++)
            yield return index;
    }

    /// <summary>Each worker starts one more once it has found an item. The first failure cancels the others.</summary>
    private sealed class AsyncLoop<T>(ParallelOptions options, Func<T, CancellationToken, ValueTask> body)
    {
        private readonly CancellationToken token = options.CancellationToken;
        private readonly TaskScheduler scheduler = options.ChosenScheduler;
        private readonly int width = options.Width(Environment.ProcessorCount);
        private readonly SemaphoreSlim gate = new(1);
        private readonly List<Exception> failures = [];
        private readonly Task whole = new();
        private CancellationTokenSource stop;
        private IAsyncEnumerator<T> items;
        private int started;
        private int running;

        public Task Start(IAsyncEnumerable<T> source)
        {
            if (token.IsCancellationRequested)
                return Task.FromCanceled(token);
            stop = CancellationTokenSource.CreateLinkedTokenSource(token);
            items = source.GetAsyncEnumerator(stop.Token);
            AddWorker();
            return whole;
        }

        private void AddWorker()
        {
            if (started++ >= width)
                return;
            Interlocked.Increment(ref running);
            Task.Factory.StartNew(WorkAsync, default, TaskCreationOptions.DenyChildAttach, scheduler);
        }

        private async Task WorkAsync()
        {
            try
            {
                for (bool isFirst = true; await TakeAsync() is (true, var item); isFirst = false)
                {
                    if (isFirst)
                        AddWorker();
                    await body(item, stop.Token);
                }
            }
            catch (Exception thrown)
            {
                Fail(thrown);
                stop.Cancel();
            }
            if (Interlocked.Decrement(ref running) == 0)
                await FinishAsync();
        }

        private async ValueTask<(bool, T)> TakeAsync()
        {
            await gate.WaitAsync();
            try
            {
                return !stop.IsCancellationRequested && await items.MoveNextAsync() ? (true, items.Current) : default;
            }
            finally
            {
                gate.Release();
            }
        }

        private void Fail(Exception thrown)
        {
            using var section = Atomic.Enter();
            failures.Add(thrown);
        }

        private async Task FinishAsync()
        {
            try
            {
                stop.Dispose();
                await items.DisposeAsync();
            }
            catch (Exception thrown)
            {
                Fail(thrown);
            }
            if (token.IsCancellationRequested)
                whole.TryCancel(token);
            else if (failures.Count > 0)
                whole.TryFail(TaskFailure.Capture(failures));
            else
                whole.TrySucceed();
        }
    }
}
