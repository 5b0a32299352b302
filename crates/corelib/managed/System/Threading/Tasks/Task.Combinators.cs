// The static ways to make a task: from a value, a delay, a delegate or other tasks.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

public partial class Task
{
    public static Task CompletedTask => field ??= new Task { Status = TaskStatus.RanToCompletion };
    public static TaskFactory Factory => field ??= new TaskFactory();

    public static Task<TResult> FromResult<TResult>(TResult result) => new() { result = result, Status = TaskStatus.RanToCompletion };
    public static Task FromException(Exception exception) => FromException<object>(exception);
    public static Task FromCanceled(CancellationToken cancellationToken) => FromCanceled<object>(cancellationToken);

    public static Task<TResult> FromException<TResult>(Exception exception)
    {
        ArgumentNullException.ThrowIfNull(exception);
        var task = new Task<TResult>();
        task.TryFail(exception);
        return task;
    }

    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken)
    {
        if (!cancellationToken.IsCancellationRequested) Throw.ArgumentOutOfRange(nameof(cancellationToken));
        return new() { token = cancellationToken, Status = TaskStatus.Canceled };
    }

    public static YieldAwaitable Yield() => default;
    public static Task Delay(int millisecondsDelay) => Delay(millisecondsDelay, default);
    public static Task Delay(TimeSpan delay) => Delay(delay, CancellationToken.None);
    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken) => After(Timeout.Check(millisecondsDelay, nameof(millisecondsDelay)), cancellationToken);
    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken) => After(Timeout.Check(Timeout.Of(delay), nameof(delay)), cancellationToken);
    public static Task Delay(TimeSpan delay, TimeProvider timeProvider) => Delay(delay, timeProvider, default);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider, CancellationToken cancellationToken)
    {
        var task = new Task();
        task.CancelWith(cancellationToken);
        task.Then(timeProvider.CreateTimer(_ => task.TrySucceed(), null, delay, Timeout.InfiniteTimeSpan).Dispose);
        return task;
    }

    public static Task Run(Action action) => Run(action, default);
    public static Task Run(Action action, CancellationToken cancellationToken) => new Task(action, cancellationToken, TaskCreationOptions.DenyChildAttach).Started();
    public static Task Run(Func<Task> function) => Run(function, default);
    public static Task Run(Func<Task> function, CancellationToken cancellationToken) => Run<Task>(function, cancellationToken).Unwrap();
    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run(function, default);
    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        new Task<TResult>(function, cancellationToken, TaskCreationOptions.DenyChildAttach).Started();
    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken) =>
        Run<Task<TResult>>(function, cancellationToken).Unwrap();

    public static Task WhenAll(IEnumerable<Task> tasks) => All<object>(Listed(tasks), () => null);
    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);
    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());
    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) => WhenAll((IEnumerable<Task<TResult>>)tasks);
    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenAll(tasks.ToArray());

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks)
    {
        Task<TResult>[] all = Listed(tasks);
        return All(all, () => Array.ConvertAll(all, task => task.result));
    }

    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => Any(Listed(tasks));
    public static Task<Task> WhenAny(params Task[] tasks) => Any(Listed(tasks));
    public static Task<Task> WhenAny(params ReadOnlySpan<Task> tasks) => WhenAny(tasks.ToArray());
    public static Task<Task> WhenAny(Task task1, Task task2) => WhenAny([task1, task2]);
    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) => Any(Listed(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => Any(Listed(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenAny(tasks.ToArray());
    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) => WhenAny([task1, task2]);

    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) => Each(Listed(tasks));
    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => Each(Listed(tasks));
    public static IAsyncEnumerable<Task> WhenEach(params ReadOnlySpan<Task> tasks) => WhenEach(tasks.ToArray());
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) => Each(Listed(tasks));
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) => Each(Listed(tasks));
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenEach(tasks.ToArray());

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite, default);
    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());
    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) => WaitAll(Listed(tasks), cancellationToken);
    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) => WaitAll(tasks, Timeout.Infinite, cancellationToken);
    public static bool WaitAll(Task[] tasks, TimeSpan timeout) => WaitAll(tasks, (int)Timeout.Of(timeout));
    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Task all = WhenAll(tasks);
        if (!Scheduler.Block(() => all.IsCompleted, millisecondsTimeout, cancellationToken)) return false;
        if (all.IsCompletedSuccessfully) return true;
        var causes = new List<Exception>();
        foreach (Task task in tasks) causes.AddRange(task.Causes());
        throw new AggregateException(causes);
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite, default);
    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) => WaitAny(tasks, Timeout.Infinite, cancellationToken);
    public static int WaitAny(Task[] tasks, TimeSpan timeout) => WaitAny(tasks, (int)Timeout.Of(timeout));
    public static int WaitAny(Task[] tasks, int millisecondsTimeout) => WaitAny(tasks, millisecondsTimeout, default);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (tasks is []) return -1;
        Task<Task> first = WhenAny(tasks);
        return Scheduler.Block(() => first.IsCompleted, millisecondsTimeout, cancellationToken) ? Array.IndexOf(tasks, first.result) : -1;
    }

    private static Task After(long milliseconds, CancellationToken cancellationToken)
    {
        if (cancellationToken.IsCancellationRequested) return FromCanceled(cancellationToken);
        if (milliseconds == 0) return CompletedTask;
        var delay = new Task();
        delay.Limit(milliseconds, () => delay.TrySucceed());
        // As on .NET, a canceled delay resumes its awaiters after `Cancel` has returned.
        CancellationTokenRegistration registration = cancellationToken.Register(() =>
        {
            delay.CreationOptions = TaskCreationOptions.RunContinuationsAsynchronously;
            delay.TryCancel(cancellationToken);
        });
        delay.Then(registration.Dispose);
        return delay;
    }

    private static TTask[] Listed<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(tasks);
        TTask[] all = new List<TTask>(tasks).ToArray();
        if (Array.IndexOf(all, null) >= 0) Throw.Argument("The tasks argument included a null value.", nameof(tasks));
        return all;
    }

    private static Task<TResult> All<TResult>(Task[] tasks, Func<TResult> collect)
    {
        var whole = new Task<TResult>();
        int pending = tasks.Length + 1;
        Action countDown = () =>
        {
            if (--pending > 0) return;
            var faults = new List<ExceptionDispatchInfo>();
            foreach (Task task in tasks)
            {
                if (task.IsFaulted) faults.AddRange(task.errors);
            }
            if (faults.Count > 0) whole.TryFail(faults);
            else if (Array.Find(tasks, task => task.IsCanceled) is { } canceled) whole.TryMirror(canceled);
            else whole.TrySetResult(collect());
        };
        foreach (Task task in tasks) task.Then(countDown);
        countDown();
        return whole;
    }

    private static Task<TTask> Any<TTask>(TTask[] tasks) where TTask : Task
    {
        if (tasks.Length == 0) Throw.Argument("The tasks argument contains no tasks.", nameof(tasks));
        if (Array.Find(tasks, task => task.IsCompleted) is { } done) return FromResult(done);
        var first = new Task<TTask>();
        Action finish = null;
        finish = () =>
        {
            if (first.IsCompleted) return;
            // The losers forget this wait, or a loop of `WhenAny`s would pile them up.
            foreach (TTask task in tasks) task.moreContinuations?.Remove(finish);
            first.TrySetResult(Array.Find(tasks, task => task.IsCompleted));
        };
        foreach (TTask task in tasks) task.Then(finish);
        return first;
    }

    private static async IAsyncEnumerable<TTask> Each<TTask>(TTask[] tasks, [EnumeratorCancellation] CancellationToken token = default) where TTask : Task
    {
        var finished = new Queue<TTask>();
        var available = new SemaphoreSlim(0);
        Array.ForEach(tasks, task => task.Then(() =>
        {
            finished.Enqueue(task);
            available.Release();
        }));
        for (int i = 0; i < tasks.Length; i++)
        {
            await available.WaitAsync(token);
            yield return finished.Dequeue();
        }
    }
}
