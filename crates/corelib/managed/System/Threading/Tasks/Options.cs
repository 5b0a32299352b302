// The states and options of tasks.
namespace System.Threading.Tasks;

public enum TaskStatus { Created, WaitingForActivation, WaitingToRun, Running, WaitingForChildrenToComplete, RanToCompletion, Canceled, Faulted }

[Flags]
public enum ConfigureAwaitOptions { None = 0, ContinueOnCapturedContext = 1, SuppressThrowing = 2, ForceYielding = 4 }

[Flags]
public enum TaskCreationOptions
{
    None = 0, PreferFairness = 1, LongRunning = 2, AttachedToParent = 4, DenyChildAttach = 8, HideScheduler = 16, RunContinuationsAsynchronously = 64,
}

[Flags]
public enum TaskContinuationOptions
{
    None = 0, PreferFairness = 1, LongRunning = 2, AttachedToParent = 4, DenyChildAttach = 8, HideScheduler = 16, LazyCancellation = 32,
    RunContinuationsAsynchronously = 64, NotOnRanToCompletion = 0x10000, NotOnFaulted = 0x20000, NotOnCanceled = 0x40000,
    OnlyOnCanceled = 0x30000, OnlyOnFaulted = 0x50000, OnlyOnRanToCompletion = 0x60000, ExecuteSynchronously = 0x80000,
}

// There is one scheduler; this lets the overloads that name one be called.
public class TaskScheduler
{
    private TaskScheduler() { }

    public static TaskScheduler Default => field ??= new();
    public static TaskScheduler Current => Default;
}

public class TaskCanceledException : OperationCanceledException
{
    public TaskCanceledException() : this(null, null, default) { }
    public TaskCanceledException(string message) : this(message, null, default) { }
    public TaskCanceledException(string message, Exception innerException) : this(message, innerException, default) { }
    public TaskCanceledException(string message, Exception innerException, CancellationToken token) : base(message ?? "A task was canceled.", innerException, token) { }
    public TaskCanceledException(Task task) : this(null, null, task?.token ?? default) => Task = task;

    public Task Task { get; }
}
