// The exceptions of locks and semaphores.
namespace System.Threading;

public class LockRecursionException : Exception
{
    public LockRecursionException() : this(null, null) { }
    public LockRecursionException(string message) : this(message, null) { }
    public LockRecursionException(string message, Exception innerException)
        : base(message ?? "Exception of type 'System.Threading.LockRecursionException' was thrown.", innerException) { }
}

public class SemaphoreFullException : SystemException
{
    public SemaphoreFullException() : this(null, null) { }
    public SemaphoreFullException(string message) : this(message, null) { }
    public SemaphoreFullException(string message, Exception innerException)
        : base(message ?? "Adding the specified count to the semaphore would cause it to exceed its maximum count.", innerException) { }
}

public class SynchronizationLockException : SystemException
{
    public SynchronizationLockException() : this(null, null) { }
    public SynchronizationLockException(string message) : this(message, null) { }
    public SynchronizationLockException(string message, Exception innerException)
        : base(message ?? "Object synchronization method was called from an unsynchronized block of code.", innerException) => HResult = unchecked((int)0x80131518);
}

public class ThreadStateException : SystemException
{
    public ThreadStateException() : this(null, null) { }
    public ThreadStateException(string message) : this(message, null) { }
    public ThreadStateException(string message, Exception innerException)
        : base(message ?? "Thread was in an invalid state for the operation being executed.", innerException) => HResult = unchecked((int)0x80131520);
}
