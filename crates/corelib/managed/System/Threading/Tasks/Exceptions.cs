// The exceptions of tasks.
using System.Runtime.Serialization;

namespace System.Threading.Tasks;

[Serializable]
public class TaskCanceledException : OperationCanceledException
{
    public TaskCanceledException() : this(null, null, default) { }
    public TaskCanceledException(string message) : this(message, null, default) { }
    public TaskCanceledException(string message, Exception innerException) : this(message, innerException, default) { }

    public TaskCanceledException(string message, Exception innerException, CancellationToken token)
        : base(message ?? "A task was canceled.", innerException, token) { }

    public TaskCanceledException(Task task) : this(null, null, task?.Token ?? default) => Task = task;

    protected TaskCanceledException(SerializationInfo info, StreamingContext context) : base(info, context) { }

    public Task Task { get; }
}

[Serializable]
public class TaskSchedulerException : Exception
{
    public TaskSchedulerException() : this((string)null, null) { }
    public TaskSchedulerException(string message) : this(message, null) { }

    public TaskSchedulerException(string message, Exception innerException)
        : base(message ?? "An exception was thrown by a TaskScheduler.", innerException) { }

    public TaskSchedulerException(Exception innerException) : this(null, innerException) { }

    protected TaskSchedulerException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
