// A lock with a handle. Its name, if it has one, is known only inside the sandbox.
using System.Collections.Generic;

namespace System.Threading;

public sealed class Mutex : WaitHandle
{
    // A name lasts until the last of its handles is closed.
    private static Dictionary<string, List<Mutex>> named;

    private string name;

    public Mutex() : this(false) { }
    public Mutex(bool initiallyOwned) : this(initiallyOwned, null, out _) { }
    public Mutex(bool initiallyOwned, string name) : this(initiallyOwned, name, out _) { }
    public Mutex(string name, NamedWaitHandleOptions options) : this(false, name, out _) { }

    public Mutex(bool initiallyOwned, string name, NamedWaitHandleOptions options)
        : this(initiallyOwned, name, out _) { }

    public Mutex(bool initiallyOwned, string name, NamedWaitHandleOptions options, out bool createdNew)
        : this(initiallyOwned, name, out createdNew) { }

    public Mutex(bool initiallyOwned, string name, out bool createdNew)
    {
        using var section = Atomic.Enter();
        List<Mutex> handles = string.IsNullOrEmpty(name) ? [] : HandlesOf(name);
        createdNew = handles.Count == 0;
        State = createdNew ? new MutexState() : handles[0].State;
        this.name = name;
        handles.Add(this);
        if (createdNew && initiallyOwned)
            State.Take(Thread.CurrentThread);
    }

    public static Mutex OpenExisting(string name) =>
        TryOpenExisting(name, out Mutex mutex) ? mutex : throw new WaitHandleCannotBeOpenedException();

    public static Mutex OpenExisting(string name, NamedWaitHandleOptions options) => OpenExisting(name);

    public static bool TryOpenExisting(string name, NamedWaitHandleOptions options, out Mutex result) =>
        TryOpenExisting(name, out result);

    public static bool TryOpenExisting(string name, out Mutex result)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        using var section = Atomic.Enter();
        result = named != null && named.ContainsKey(name) ? new Mutex(false, name) : null;
        return result != null;
    }

    public void ReleaseMutex() => Signal();

    protected override void Dispose(bool explicitDisposing)
    {
        using var section = Atomic.Enter();
        if (!string.IsNullOrEmpty(name) && named[name].Remove(this) && named[name].Count == 0)
            named.Remove(name);
        name = null;
        base.Dispose(explicitDisposing);
    }

    private static List<Mutex> HandlesOf(string name)
    {
        (named ??= []).TryAdd(name, []);
        return named[name];
    }
}
