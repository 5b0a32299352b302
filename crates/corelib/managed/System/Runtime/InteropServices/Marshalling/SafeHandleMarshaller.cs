// How the code that [LibraryImport] generates passes a SafeHandle, which it keeps open during the call.
namespace System.Runtime.InteropServices.Marshalling;

public static class SafeHandleMarshaller<T> where T : SafeHandle
{
    public struct ManagedToUnmanagedIn
    {
        private T held;

        public void FromManaged(T handle)
        {
            bool isHeld = false;
            handle.DangerousAddRef(ref isHeld);
            held = handle;
        }

        public readonly nint ToUnmanaged() => held.DangerousGetHandle();
        public readonly void Free() => held?.DangerousRelease();
    }

    // The handle is made before the call, so that nothing can fail between the call and its being owned.
    public struct ManagedToUnmanagedOut()
    {
        private readonly T made = Activator.CreateInstance<T>();
        private bool isSet;

        public void FromUnmanaged(nint value)
        {
            made.SetHandle(value);
            isSet = true;
        }

        public readonly T ToManaged() => made;

        public readonly void Free()
        {
            if (!isSet)
                made.Dispose();
        }
    }

    public struct ManagedToUnmanagedRef()
    {
        private ManagedToUnmanagedIn given;
        private ManagedToUnmanagedOut replacement = new();
        private T result;

        public void FromManaged(T handle)
        {
            given.FromManaged(handle);
            result = handle;
        }

        public void FromUnmanaged(nint value)
        {
            if (value == ToUnmanaged())
                return;
            replacement.FromUnmanaged(value);
            result = replacement.ToManaged();
        }

        public readonly nint ToUnmanaged() => given.ToUnmanaged();
        public readonly void OnInvoked() { }
        public readonly T ToManagedFinally() => result;

        public readonly void Free()
        {
            given.Free();
            replacement.Free();
        }
    }
}
