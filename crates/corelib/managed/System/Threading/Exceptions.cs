// The exceptions of threads, locks and handles.
using System.Runtime.Serialization;

namespace System.Threading;

[Serializable]
public class AbandonedMutexException : SystemException
{
    public AbandonedMutexException() : this((string)null, null) { }
    public AbandonedMutexException(string message) : this(message, null) { }

    public AbandonedMutexException(string message, Exception inner)
        : base(message ?? "The wait completed due to an abandoned mutex.", inner) =>
            HResult = unchecked((int)0x8013152D);

    public AbandonedMutexException(int location, WaitHandle handle) : this(null, null, location, handle) { }

    public AbandonedMutexException(string message, int location, WaitHandle handle)
        : this(message, null, location, handle) { }

    public AbandonedMutexException(string message, Exception inner, int location, WaitHandle handle)
        : this(message, inner)
    {
        MutexIndex = location;
        Mutex = handle as Mutex;
    }

    protected AbandonedMutexException(SerializationInfo info, StreamingContext context) : base(info, context) { }

    public Mutex Mutex { get; }
    public int MutexIndex { get; } = -1;
}

[Serializable]
public class BarrierPostPhaseException : Exception
{
    public BarrierPostPhaseException() : this((string)null, null) { }
    public BarrierPostPhaseException(string message) : this(message, null) { }

    public BarrierPostPhaseException(string message, Exception innerException)
        : base(message ?? "The postPhaseAction failed with an exception.", innerException) { }

    public BarrierPostPhaseException(Exception innerException) : this(null, innerException) { }

    protected BarrierPostPhaseException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class LockRecursionException : Exception
{
    public LockRecursionException() : this((string)null, null) { }
    public LockRecursionException(string message) : this(message, null) { }

    public LockRecursionException(string message, Exception innerException)
        : base(message ?? "Exception of type 'System.Threading.LockRecursionException' was thrown.", innerException) { }

    protected LockRecursionException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class SemaphoreFullException : SystemException
{
    public SemaphoreFullException() : this((string)null, null) { }
    public SemaphoreFullException(string message) : this(message, null) { }

    public SemaphoreFullException(string message, Exception innerException)
        : base(
            message ?? "Adding the specified count to the semaphore would cause it to exceed its maximum count.",
            innerException) { }

    protected SemaphoreFullException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class SynchronizationLockException : SystemException
{
    public SynchronizationLockException() : this((string)null, null) { }
    public SynchronizationLockException(string message) : this(message, null) { }

    public SynchronizationLockException(string message, Exception innerException)
        : base(
            message ?? "Object synchronization method was called from an unsynchronized block of code.",
            innerException) =>
            HResult = unchecked((int)0x80131518);

    protected SynchronizationLockException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class ThreadInterruptedException : SystemException
{
    public ThreadInterruptedException() : this((string)null, null) { }
    public ThreadInterruptedException(string message) : this(message, null) { }

    public ThreadInterruptedException(string message, Exception innerException)
        : base(message ?? "Thread was interrupted from a waiting state.", innerException) =>
            HResult = unchecked((int)0x80131519);

    protected ThreadInterruptedException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class ThreadStateException : SystemException
{
    public ThreadStateException() : this((string)null, null) { }
    public ThreadStateException(string message) : this(message, null) { }

    public ThreadStateException(string message, Exception innerException)
        : base(message ?? "Thread was in an invalid state for the operation being executed.", innerException) =>
            HResult = unchecked((int)0x80131520);

    protected ThreadStateException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}

[Serializable]
public class WaitHandleCannotBeOpenedException : ApplicationException
{
    public WaitHandleCannotBeOpenedException() : this((string)null, null) { }
    public WaitHandleCannotBeOpenedException(string message) : this(message, null) { }

    public WaitHandleCannotBeOpenedException(string message, Exception innerException)
        : base(message ?? "No handle of the given name exists.", innerException) =>
            HResult = unchecked((int)0x8013152C);

    protected WaitHandleCannotBeOpenedException(SerializationInfo info, StreamingContext context)
        : base(info, context) { }
}

// Programs catch these two, though nothing throws them.
[Serializable]
public sealed class ThreadAbortException : SystemException
{
    private ThreadAbortException() { }

    public object ExceptionState => null;
}

[Serializable]
public sealed class ThreadStartException : SystemException
{
    private ThreadStartException() { }
}

public delegate void ThreadExceptionEventHandler(object sender, ThreadExceptionEventArgs e);

public class ThreadExceptionEventArgs(Exception t) : EventArgs
{
    public Exception Exception => t;
}
