// The workers of one parallel loop, and what they share.
//
// The caller is the first worker, and each worker that starts queues one more. That one runs only if the others block
// or are pre-empted, so a short loop is little more than a plain one.
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

namespace System.Threading.Tasks;

public class ParallelOptions
{
    public CancellationToken CancellationToken { get; set; }
    public TaskScheduler TaskScheduler { get; set; } = TaskScheduler.Default;

    public int MaxDegreeOfParallelism
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfZero(value, nameof(MaxDegreeOfParallelism));
            ArgumentOutOfRangeException.ThrowIfLessThan(value, -1, nameof(MaxDegreeOfParallelism));
            field = value;
        }
    } = -1;

    internal TaskScheduler ChosenScheduler => TaskScheduler ?? TaskScheduler.Current;

    internal int Width(int byDefault)
    {
        int width = MaxDegreeOfParallelism > 0 ? MaxDegreeOfParallelism : byDefault;
        return ChosenScheduler.MaximumConcurrencyLevel is > 0 and int level ? Math.Min(width, level) : width;
    }
}

public struct ParallelLoopResult
{
    public bool IsCompleted { get; internal init; }
    public long? LowestBreakIteration { get; internal init; }
}

/// <summary>One worker's view of its loop.</summary>
public class ParallelLoopState
{
    private readonly ParallelLoop loop;

    internal ParallelLoopState(ParallelLoop loop) => this.loop = loop;

    public bool IsExceptional => loop.Failures != null;
    public bool IsStopped => loop.IsStopped;
    public long? LowestBreakIteration => loop.LowestBreak;
    public bool ShouldExitCurrentIteration => !loop.Admits(Iteration);

    internal long Iteration { get; set; }

    /// <summary>What the worker does last, however it ends.</summary>
    internal Action Finally { get; set; }

    public void Break()
    {
        using var section = Atomic.Enter();
        if (IsStopped)
            Throw.InvalidOperation("Break was called after Stop was called.");
        loop.LowestBreak = Math.Min(Iteration, loop.LowestBreak ?? long.MaxValue);
        loop.IsDisturbed = true;
    }

    public void Stop()
    {
        using var section = Atomic.Enter();
        if (loop.LowestBreak != null)
            Throw.InvalidOperation("Stop was called after Break was called.");
        loop.IsStopped = true;
        loop.IsDisturbed = true;
    }
}

/// <summary>Makes one worker's body.</summary>
internal delegate Action<T> BodyMaker<T>(ParallelLoopState state);

[StackTraceHidden]
internal sealed class ParallelLoop
{
    private readonly CancellationToken token;
    private readonly TaskScheduler scheduler;
    private readonly int width;
    private readonly ConcurrentQueue<Task> workers = new();
    private Action<ParallelLoopState> work;
    // A worker has found nothing more to take, so no other need start.
    private bool isExhausted;

    public ParallelLoop(ParallelOptions parallelOptions)
    {
        token = Throw.IfNull(parallelOptions).CancellationToken;
        scheduler = parallelOptions.ChosenScheduler;
        width = parallelOptions.Width(int.MaxValue);
    }

    public List<Exception> Failures { get; private set; }
    public long? LowestBreak { get; set; }
    public bool IsStopped { get; set; }

    /// <summary>Whether it has failed, stopped, broken or been canceled: one test for each iteration.</summary>
    public bool IsDisturbed { get; set; }

    public bool Admits(long iteration) =>
        !IsDisturbed || !(IsStopped || Failures != null || token.IsCancellationRequested || iteration > LowestBreak);

    /// <param name="itemAt">Null if the index itself is wanted, as an <c>int</c> or a <c>long</c>.</param>
    public ParallelLoopResult Count<T>(long from, long to, Func<long, T> itemAt, BodyMaker<T> makeBody)
    {
        token.ThrowIfCancellationRequested();
        long next = from;
        return Run(state =>
        {
            Action<T> body = null;
            while (true)
            {
                long index = Interlocked.Increment(ref next) - 1;
                if (index >= to || !Admits(index))
                    return;
                state.Iteration = index;
                body ??= makeBody(state);
                body(itemAt == null ? Index<T>(index) : itemAt(index));
            }
        });
    }

    public ParallelLoopResult Visit<T>(IEnumerable<T> source, BodyMaker<T> makeBody) =>
        Throw.IfNull(source) is IList<T> list
            ? Count(0, list.Count, index => list[(int)index], makeBody)
            : Visit(Partitioner.Create(source), makeBody);

    public ParallelLoopResult Visit<T>(Partitioner<T> source, BodyMaker<T> makeBody)
    {
        if (!Throw.IfNull(source).SupportsDynamicPartitions)
            Throw.InvalidOperation("The Partitioner must support dynamic partitioning.");
        token.ThrowIfCancellationRequested();
        IEnumerable<T> unkeyed = source is OrderablePartitioner<T> ? null : source.GetDynamicPartitions();
        IEnumerable<KeyValuePair<long, T>> partitions =
            (source as OrderablePartitioner<T>)?.GetOrderableDynamicPartitions()
            ?? unkeyed?.Select(item => new KeyValuePair<long, T>(0, item))
            ?? throw new InvalidOperationException("The Partitioner returned a null partitioner source.");
        using var disposal = ((object)unkeyed ?? partitions) as IDisposable;
        return Run(state =>
        {
            Action<T> body = null;
            foreach ((long index, T item) in partitions)
            {
                if (!Admits(index))
                    return;
                state.Iteration = index;
                body ??= makeBody(state);
                body(item);
            }
        });
    }

    private static T Index<T>(long index) => typeof(T) == typeof(int) ? (T)(object)(int)index : (T)(object)index;

    private ParallelLoopResult Run(Action<ParallelLoopState> workOfEach)
    {
        work = workOfEach;
        using (token.UnsafeRegister(_ => IsDisturbed = true, null))
        {
            new Task(() => Work(1)).RunSynchronously(scheduler);
            while (workers.TryDequeue(out Task worker))
                worker.Observe(ConfigureAwaitOptions.SuppressThrowing);
        }
        bool isOnlyCanceled = Failures == null
            || Failures.TrueForAll(
                failure => failure is OperationCanceledException canceled && canceled.CancellationToken == token);
        if (isOnlyCanceled)
            token.ThrowIfCancellationRequested();
        if (Failures != null)
            throw new AggregateException(Failures);
        return new() { IsCompleted = !IsDisturbed, LowestBreakIteration = LowestBreak };
    }

    private void Work(int number)
    {
        if (isExhausted || (IsDisturbed && number > 1))
            return;
        // The next worker is taken back if it has not started by the time that this one ends.
        using var unneeded = new CancellationTokenSource();
        if (number < width)
            workers.Enqueue(new Task(() => Work(number + 1), unneeded.Token).LaunchedOn(scheduler));
        var state = new ParallelLoopState(this);
        Try(() => work(state));
        isExhausted = true;
        unneeded.Cancel();
        if (state.Finally != null)
            Try(state.Finally);
    }

    private void Try(Action action)
    {
        try
        {
            action();
        }
        catch (Exception thrown)
        {
            using var section = Atomic.Enter();
            (Failures ??= []).Add(thrown);
            IsDisturbed = true;
        }
    }
}
