// Windows's asynchronous I/O and hosted contexts. Libraries name these types; the sandbox has no use for them.
using System.Runtime.InteropServices;

namespace System.Threading;

public unsafe delegate void IOCompletionCallback(uint errorCode, uint numBytes, NativeOverlapped* pOVERLAP);

public struct NativeOverlapped
{
    public nint InternalLow;
    public nint InternalHigh;
    public int OffsetLow;
    public int OffsetHigh;
    public nint EventHandle;
}

public unsafe class Overlapped(int offsetLo, int offsetHi, nint hEvent, IAsyncResult ar)
{
    public Overlapped() : this(0, 0, (nint)0, null) { }

    public Overlapped(int offsetLo, int offsetHi, int hEvent, IAsyncResult ar)
        : this(offsetLo, offsetHi, (nint)hEvent, ar) { }

    public IAsyncResult AsyncResult { get; set; } = ar;
    public int OffsetLow { get; set; } = offsetLo;
    public int OffsetHigh { get; set; } = offsetHi;
    public nint EventHandleIntPtr { get; set; } = hEvent;
    public int EventHandle { get => (int)EventHandleIntPtr; set => EventHandleIntPtr = value; }

    public static void Free(NativeOverlapped* nativeOverlappedPtr) => throw Unsupported();
    public static Overlapped Unpack(NativeOverlapped* nativeOverlappedPtr) => throw Unsupported();
    public NativeOverlapped* Pack(IOCompletionCallback iocb) => throw Unsupported();
    public NativeOverlapped* Pack(IOCompletionCallback iocb, object userData) => throw Unsupported();
    public NativeOverlapped* UnsafePack(IOCompletionCallback iocb) => throw Unsupported();
    public NativeOverlapped* UnsafePack(IOCompletionCallback iocb, object userData) => throw Unsupported();

    internal static PlatformNotSupportedException Unsupported() =>
        new("Overlapped I/O is not available in the sandbox.");
}

public sealed class PreAllocatedOverlapped : IDisposable
{
    public PreAllocatedOverlapped(IOCompletionCallback callback, object state, object pinData) =>
        throw Overlapped.Unsupported();

    public static PreAllocatedOverlapped UnsafeCreate(IOCompletionCallback callback, object state, object pinData) =>
        new(callback, state, pinData);

    public void Dispose() => throw Overlapped.Unsupported();
}

public sealed unsafe class ThreadPoolBoundHandle : IDisposable
{
    private ThreadPoolBoundHandle() { }

    public SafeHandle Handle => throw Overlapped.Unsupported();

    public static ThreadPoolBoundHandle BindHandle(SafeHandle handle) => throw Overlapped.Unsupported();
    public static object GetNativeOverlappedState(NativeOverlapped* overlapped) => throw Overlapped.Unsupported();

    public NativeOverlapped* AllocateNativeOverlapped(PreAllocatedOverlapped preAllocated) =>
        throw Overlapped.Unsupported();

    public NativeOverlapped* AllocateNativeOverlapped(IOCompletionCallback callback, object state, object pinData) =>
        throw Overlapped.Unsupported();

    public NativeOverlapped* UnsafeAllocateNativeOverlapped(
        IOCompletionCallback callback, object state, object pinData) =>
        throw Overlapped.Unsupported();

    public void FreeNativeOverlapped(NativeOverlapped* overlapped) => throw Overlapped.Unsupported();
    public void Dispose() => throw Overlapped.Unsupported();
}

public class HostExecutionContext(object state) : IDisposable
{
    public HostExecutionContext() : this(null) { }

    protected internal object State { get; set; } = state;

    public virtual HostExecutionContext CreateCopy() => new(State);
    public void Dispose() => Dispose(true);
    public virtual void Dispose(bool disposing) { }
}

public class HostExecutionContextManager
{
    // As on .NET, no host ever has a context to capture.
    public virtual HostExecutionContext Capture() => null;
    public virtual object SetHostExecutionContext(HostExecutionContext hostExecutionContext) => throw Unsupported();
    public virtual void Revert(object previousState) => throw Unsupported();

    private static PlatformNotSupportedException Unsupported() =>
        new("Hosted execution contexts are not available in the sandbox.");
}
