// A handle together with the object that owns it, and so must stay alive while the handle is in use.
namespace System.Runtime.InteropServices;

public readonly struct HandleRef(object wrapper, nint handle)
{
    public object Wrapper => wrapper;
    public nint Handle => handle;

    public static explicit operator nint(HandleRef value) => value.Handle;
    public static nint ToIntPtr(HandleRef value) => value.Handle;
}
