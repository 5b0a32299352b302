// The static ways to make a task: from a value, a delay, a delegate or other tasks.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace System.Threading.Tasks;

public partial class Task
{
    private const TaskCreationOptions RunOptions = TaskCreationOptions.DenyChildAttach;

    private static Task<VoidTaskResult> completed;

    public static Task CompletedTask => SharedCompleted;
    public static TaskFactory Factory => field ??= new TaskFactory();

    internal static Task<VoidTaskResult> SharedCompleted => completed ?? CreateCompleted();

    public static Task<TResult> FromResult<TResult>(TResult result) => Task<TResult>.Of(result);
    public static Task FromException(Exception exception) => Failed(new Task(), exception);
    public static Task<TResult> FromException<TResult>(Exception exception) => Failed(new Task<TResult>(), exception);
    public static Task FromCanceled(CancellationToken cancellationToken) => Canceled(new Task(), cancellationToken);

    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        Canceled(new Task<TResult>(), cancellationToken);

    public static YieldAwaitable Yield() => default;
    public static Task Delay(int millisecondsDelay) => Delay(millisecondsDelay, default);

    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken)
    {
        if (millisecondsDelay < Timeout.Infinite)
        {
            Throw.ArgumentOutOfRange(nameof(millisecondsDelay),
                "The value needs to be either -1 (signifying an infinite timeout), 0 or a positive integer.");
        }
        return After(millisecondsDelay, TimeProvider.System, cancellationToken);
    }

    public static Task Delay(TimeSpan delay) => Delay(delay, CancellationToken.None);

    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken) =>
        Delay(delay, TimeProvider.System, cancellationToken);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider) => Delay(delay, timeProvider, default);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider, CancellationToken cancellationToken) =>
        After(Milliseconds.ToTime(delay, Wording.Timer), Throw.IfNull(timeProvider), cancellationToken);

    public static Task Run(Action action) => Run(action, default);

    public static Task Run(Action action, CancellationToken cancellationToken) =>
        new Task(action, cancellationToken, RunOptions).LaunchedOn(TaskScheduler.Default);

    public static Task Run(Func<Task> function) => Run(function, default);

    public static Task Run(Func<Task> function, CancellationToken cancellationToken) =>
        Follow(Run<Task>(function, cancellationToken), new Task(), endsAsAsync: true);

    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        new Task<TResult>(function, cancellationToken, RunOptions).LaunchedOn(TaskScheduler.Default);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken) =>
        Follow(Run<Task<TResult>>(function, cancellationToken), new Task<TResult>(), endsAsAsync: true);

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);
    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());

    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) =>
        WhenAll((IEnumerable<Task<TResult>>)tasks);

    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenAll(tasks.ToArray());

    // As on .NET, this form lists faults in the order in which they happened, and the other in that of the tasks.
    public static Task WhenAll(IEnumerable<Task> tasks)
    {
        Task[] all = Listed(tasks);
        if (all.Length <= 1)
            return all.Length == 0 ? CompletedTask : all[0];
        var whole = new Task();
        AfterAll(all, unsuccessful =>
        {
            if (!whole.TryEndAsAny(unsuccessful))
                whole.TrySucceed();
        });
        return whole;
    }

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks)
    {
        Task<TResult>[] all = Listed(tasks);
        var whole = new Task<TResult[]>();
        AfterAll(all, unsuccessful =>
        {
            if (unsuccessful.Count > 0)
                whole.TryEndAsAny([.. all]);
            else
                whole.TrySetResult(Array.ConvertAll(all, task => task.Result));
        });
        return whole;
    }

    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => Any(Listed(tasks));
    public static Task<Task> WhenAny(params Task[] tasks) => Any(Listed(tasks));
    public static Task<Task> WhenAny(params ReadOnlySpan<Task> tasks) => WhenAny(tasks.ToArray());
    public static Task<Task> WhenAny(Task task1, Task task2) => Any([Throw.IfNull(task1), Throw.IfNull(task2)]);
    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) => Any(Listed(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => Any(Listed(tasks));

    public static Task<Task<TResult>> WhenAny<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenAny(tasks.ToArray());

    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) =>
        Any([Throw.IfNull(task1), Throw.IfNull(task2)]);

    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) => Each(Listed(tasks));
    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => Each(Listed(tasks));
    public static IAsyncEnumerable<Task> WhenEach(params ReadOnlySpan<Task> tasks) => WhenEach(tasks.ToArray());

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) =>
        Each(Listed(tasks));

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) =>
        Each(Listed(tasks));

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenEach(tasks.ToArray());

    /// <summary>Makes a proxy end as the task that another task gives.</summary>
    /// <param name="endsAsAsync">Whether an <c>OperationCanceledException</c> of the outer task cancels the
    /// proxy.</param>
    internal static TTask Follow<TTask>(Task<TTask> outer, TTask proxy, bool endsAsAsync) where TTask : Task
    {
        outer.Then(_ =>
        {
            if (endsAsAsync && outer.Exception?.InnerException is OperationCanceledException canceled)
                proxy.TryEndWith(canceled);
            else if (!outer.IsCompletedSuccessfully)
                proxy.TryMirror(outer);
            else if (outer.Result is { } inner)
                inner.Then(ended => proxy.TryMirror(ended));
            else
                proxy.TryCancel(default);
        });
        return proxy;
    }

    /// <summary>
    /// Calls back when all have ended, with those that did not succeed, in the order in which they ended.
    /// </summary>
    internal static void AfterAll(Task[] tasks, Action<List<Task>> finish)
    {
        List<Task> unsuccessful = [];
        int pending = tasks.Length + 1;
        Action<Task> countDown = task =>
        {
            using (Atomic.Enter())
            {
                if (task is { IsCompletedSuccessfully: false })
                    unsuccessful.Add(task);
                if (--pending > 0)
                    return;
            }
            finish(unsuccessful);
        };
        foreach (Task task in tasks)
            task.Then(countDown);
        countDown(null);
    }

    internal static TTask[] Listed<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        TTask[] all = new List<TTask>(Throw.IfNull(tasks)).ToArray();
        foreach (TTask task in all)
        {
            if (task == null)
                Throw.Argument("The tasks argument included a null value.", nameof(tasks));
        }
        return all;
    }

    internal static void RequireSome(Task[] tasks)
    {
        if (tasks.Length == 0)
            Throw.Argument("The tasks argument contains no tasks.", nameof(tasks));
    }

    private static Task<VoidTaskResult> CreateCompleted()
    {
        using var section = Atomic.Enter();
        return completed ??= Task<VoidTaskResult>.Succeeded(default);
    }

    private static TTask Failed<TTask>(TTask task, Exception exception) where TTask : Task
    {
        task.TryFail(Throw.IfNull(exception));
        return task;
    }

    private static TTask Canceled<TTask>(TTask task, CancellationToken cancellationToken) where TTask : Task
    {
        if (!cancellationToken.IsCancellationRequested)
            Throw.ArgumentOutOfRange(nameof(cancellationToken));
        task.TryCancel(cancellationToken);
        return task;
    }

    private static Task After(long milliseconds, TimeProvider timeProvider, CancellationToken cancellationToken)
    {
        if (cancellationToken.IsCancellationRequested)
            return FromCanceled(cancellationToken);
        if (milliseconds == 0)
            return CompletedTask;
        var delay = new Limited(new Task(), null);
        delay.Start(milliseconds, timeProvider, cancellationToken);
        return delay.Proxy;
    }

    private static Task<TTask> Any<TTask>(TTask[] tasks) where TTask : Task
    {
        RequireSome(tasks);
        using var section = Atomic.Enter();
        if (Array.Find(tasks, task => task.IsCompleted) is { } done)
            return Task<TTask>.Succeeded(done);
        var first = new Task<TTask>();
        Action<Task> finish = winner => first.TrySetResult((TTask)winner);
        foreach (TTask task in tasks)
            task.Then(finish);
        // The losers forget this wait, or a loop of `WhenAny`s would pile them up.
        first.Then(_ => Array.ForEach(tasks, task => task.Remove(finish)));
        return first;
    }

    // Tasks are watched from now on, not from when the enumeration starts.
    private static IAsyncEnumerable<TTask> Each<TTask>(TTask[] tasks) where TTask : Task
    {
        Task<TTask>[] inOrder = Array.ConvertAll(
            tasks, _ => new Task<TTask>(TaskCreationOptions.RunContinuationsAsynchronously));
        int ended = -1;
        Action<Task> record = task => inOrder[Interlocked.Increment(ref ended)].TrySetResult((TTask)task);
        foreach (TTask task in tasks)
            task.Then(record);
        return Enumerate();

        async IAsyncEnumerable<TTask> Enumerate([EnumeratorCancellation] CancellationToken token = default)
        {
            foreach (Task<TTask> next in inOrder)
            {
                token.ThrowIfCancellationRequested();
                yield return await next.WaitAsync(token).ConfigureAwait(false);
            }
        }
    }

    /// <summary>Fails with the faults of all, or is canceled as the first was. False if all succeeded.</summary>
    private bool TryEndAsAny(List<Task> tasks)
    {
        List<ExceptionDispatchInfo> faults = [];
        foreach (Task task in tasks)
        {
            if (task.IsFaulted)
                faults.AddRange(task.failure.Observe());
        }
        if (faults.Count > 0)
            return TryFail(faults);
        return tasks.Find(task => task.IsCanceled) is { } canceled && TryMirror(canceled);
    }
}

/// <summary>The result of an <c>async</c> method that has none.</summary>
internal struct VoidTaskResult;

public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) => Task.Follow(Throw.IfNull(task), new Task(), endsAsAsync: false);

    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) =>
        Task.Follow(Throw.IfNull(task), new Task<TResult>(), endsAsAsync: false);

    internal static TTask LaunchedOn<TTask>(this TTask task, TaskScheduler scheduler) where TTask : Task
    {
        task.Launch(Throw.IfNull(scheduler));
        return task;
    }
}
