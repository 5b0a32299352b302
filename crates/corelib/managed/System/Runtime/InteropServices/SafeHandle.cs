// Owners of a handle, which release it once: when disposed of and no longer in use, or else when finalized.
using System.Runtime.ConstrainedExecution;
using System.Threading;

namespace System.Runtime.InteropServices;

public abstract class SafeHandle : CriticalFinalizerObject, IDisposable
{
    protected nint handle;

    private readonly bool ownsHandle;
    private int users = 1;
    private int disposals;

    protected SafeHandle(nint invalidHandleValue, bool ownsHandle)
    {
        handle = invalidHandleValue;
        this.ownsHandle = ownsHandle;
        if (!ownsHandle)
            GC.SuppressFinalize(this);
    }

    ~SafeHandle() => Dispose(false);

    public abstract bool IsInvalid { get; }
    public bool IsClosed { get; private set; }

    public nint DangerousGetHandle() => handle;
    public void Close() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public void SetHandleAsInvalid()
    {
        IsClosed = true;
        GC.SuppressFinalize(this);
    }

    public void DangerousAddRef(ref bool success)
    {
        ObjectDisposedException.ThrowIf(IsClosed, this);
        Interlocked.Increment(ref users);
        success = true;
    }

    public void DangerousRelease()
    {
        ObjectDisposedException.ThrowIf(users == 0, this);
        if (Interlocked.Decrement(ref users) != 0 || IsClosed)
            return;
        bool releases = ownsHandle && !IsInvalid;
        IsClosed = true;
        if (releases)
            ReleaseHandle();
    }

    protected internal void SetHandle(nint handle) => this.handle = handle;
    protected abstract bool ReleaseHandle();

    protected virtual void Dispose(bool disposing)
    {
        if (Interlocked.Exchange(ref disposals, 1) == 0)
            DangerousRelease();
    }
}

public abstract class CriticalHandle : CriticalFinalizerObject, IDisposable
{
    protected nint handle;

    protected CriticalHandle(nint invalidHandleValue) => handle = invalidHandleValue;

    ~CriticalHandle() => Dispose(false);

    public abstract bool IsInvalid { get; }
    public bool IsClosed { get; private set; }

    public void Close() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public void SetHandleAsInvalid()
    {
        IsClosed = true;
        GC.SuppressFinalize(this);
    }

    protected void SetHandle(nint handle) => this.handle = handle;
    protected abstract bool ReleaseHandle();

    protected virtual void Dispose(bool disposing)
    {
        if (IsClosed)
            return;
        IsClosed = true;
        if (!IsInvalid)
            ReleaseHandle();
    }
}
