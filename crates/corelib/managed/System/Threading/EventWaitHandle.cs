// Events and semaphores with handles. As on .NET outside Windows, they cannot have names.
namespace System.Threading;

public enum EventResetMode { AutoReset, ManualReset }

public struct NamedWaitHandleOptions
{
    // Negated, since both are true by default.
    private bool isForAllUsers;
    private bool isForAllSessions;

    public bool CurrentUserOnly { readonly get => !isForAllUsers; set => isForAllUsers = !value; }
    public bool CurrentSessionOnly { readonly get => !isForAllSessions; set => isForAllSessions = !value; }

    internal static PlatformNotSupportedException NoNames() =>
        new("The named version of this synchronization primitive is not supported on this platform.");

    internal static bool RequireUnnamed(string name) => string.IsNullOrEmpty(name) ? true : throw NoNames();
}

public class EventWaitHandle : WaitHandle
{
    public EventWaitHandle(bool initialState, EventResetMode mode) : base(new EventState(initialState, mode))
    {
        if (mode is not (EventResetMode.AutoReset or EventResetMode.ManualReset))
            Throw.InvalidFlags(nameof(mode));
    }

    public EventWaitHandle(bool initialState, EventResetMode mode, string name)
        : this(initialState, mode, name, out _) { }

    public EventWaitHandle(bool initialState, EventResetMode mode, string name, NamedWaitHandleOptions options)
        : this(initialState, mode, name, out _) { }

    public EventWaitHandle(
        bool initialState, EventResetMode mode, string name, NamedWaitHandleOptions options, out bool createdNew)
        : this(initialState, mode, name, out createdNew) { }

    public EventWaitHandle(bool initialState, EventResetMode mode, string name, out bool createdNew)
        : this(initialState, mode) => createdNew = NamedWaitHandleOptions.RequireUnnamed(name);

    public static EventWaitHandle OpenExisting(string name) => throw NamedWaitHandleOptions.NoNames();
    public static EventWaitHandle OpenExisting(string name, NamedWaitHandleOptions options) => OpenExisting(name);

    public static bool TryOpenExisting(string name, out EventWaitHandle result) =>
        throw NamedWaitHandleOptions.NoNames();

    public static bool TryOpenExisting(string name, NamedWaitHandleOptions options, out EventWaitHandle result) =>
        TryOpenExisting(name, out result);

    public bool Set()
    {
        ((EventState)State).Set();
        return true;
    }

    public bool Reset()
    {
        ((EventState)State).Reset();
        return true;
    }
}

public sealed class AutoResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.AutoReset);

public sealed class ManualResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.ManualReset);

public sealed class Semaphore : WaitHandle
{
    public Semaphore(int initialCount, int maximumCount) : base(new SemaphoreState(initialCount, maximumCount))
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCount);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maximumCount);
        if (initialCount > maximumCount)
        {
            Throw.Argument("The initial count for the semaphore must be greater than or equal to zero and less than "
                + "the maximum count.");
        }
    }

    public Semaphore(int initialCount, int maximumCount, string name)
        : this(initialCount, maximumCount, name, out _) { }

    public Semaphore(int initialCount, int maximumCount, string name, NamedWaitHandleOptions options)
        : this(initialCount, maximumCount, name, out _) { }

    public Semaphore(
        int initialCount, int maximumCount, string name, NamedWaitHandleOptions options, out bool createdNew)
        : this(initialCount, maximumCount, name, out createdNew) { }

    public Semaphore(int initialCount, int maximumCount, string name, out bool createdNew)
        : this(initialCount, maximumCount) => createdNew = NamedWaitHandleOptions.RequireUnnamed(name);

    public static Semaphore OpenExisting(string name) => throw NamedWaitHandleOptions.NoNames();
    public static Semaphore OpenExisting(string name, NamedWaitHandleOptions options) => OpenExisting(name);
    public static bool TryOpenExisting(string name, out Semaphore result) => throw NamedWaitHandleOptions.NoNames();

    public static bool TryOpenExisting(string name, NamedWaitHandleOptions options, out Semaphore result) =>
        TryOpenExisting(name, out result);

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount);
        return ((SemaphoreState)State).Release(releaseCount);
    }
}
