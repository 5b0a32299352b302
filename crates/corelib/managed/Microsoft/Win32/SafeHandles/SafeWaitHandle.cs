// The handle of an event, semaphore or mutex. One that is made from a number leads to nothing.
using System.Runtime.CompilerServices;
using System.Threading;

namespace Microsoft.Win32.SafeHandles;

public sealed class SafeWaitHandle : SafeHandleZeroOrMinusOneIsInvalid
{
    public SafeWaitHandle() : base(true) { }
    public SafeWaitHandle(nint existingHandle, bool ownsHandle) : base(ownsHandle) => SetHandle(existingHandle);

    internal SafeWaitHandle(Waitable state) : this(Runtime.AddressOf(state), ownsHandle: false) => State = state;

    internal Waitable State { get; }

    protected override bool ReleaseHandle() => true;
}
