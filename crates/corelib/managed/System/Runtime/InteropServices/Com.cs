// What libraries name for the sake of COM. It needs native code, so whatever would use it throws.
using System.Collections;

namespace System.Runtime.InteropServices;

public static partial class Marshal
{
    public static bool IsComObject(object o) => Throw.IfNull(o).GetType().IsCOMObject;
    public static bool AreComObjectsAvailableForCleanup() => false;
    public static void CleanupUnusedObjectsInCurrentContext() { }
    public static Type GetTypeFromCLSID(Guid clsid) => null;
    public static Guid GenerateGuidForType(Type type) => Throw.IfNull(type).GUID;

    public static int AddRef(nint pUnk) => throw NoCom();
    public static int Release(nint pUnk) => throw NoCom();
    public static int QueryInterface(nint pUnk, in Guid iid, out nint ppv) => throw NoCom();
    public static int ReleaseComObject(object o) => throw NoCom();
    public static int FinalReleaseComObject(object o) => throw NoCom();
    public static object BindToMoniker(string monikerName) => throw NoCom();
    public static nint GetComInterfaceForObject(object o, Type T) => throw NoCom();
    public static nint GetIDispatchForObject(object o) => throw NoCom();
    public static nint GetIUnknownForObject(object o) => throw NoCom();
    public static object GetObjectForIUnknown(nint pUnk) => throw NoCom();
    public static object GetTypedObjectForIUnknown(nint pUnk, Type t) => throw NoCom();
    public static object GetUniqueObjectForIUnknown(nint unknown) => throw NoCom();
    public static void GetNativeVariantForObject(object obj, nint pDstNativeVariant) => throw NoCom();
    public static object GetObjectForNativeVariant(nint pSrcNativeVariant) => throw NoCom();

    internal static PlatformNotSupportedException NoCom() => new("COM is not available in the sandbox.");
}

public abstract unsafe class ComWrappers
{
    public static void GetIUnknownImpl(out nint fpQueryInterface, out nint fpAddRef, out nint fpRelease) =>
        throw Marshal.NoCom();

    public static bool TryGetComInstance(object obj, out nint unknown)
    {
        unknown = 0;
        return false;
    }

    public nint GetOrCreateComInterfaceForObject(object instance, CreateComInterfaceFlags flags) =>
        throw Marshal.NoCom();

    public object GetOrCreateObjectForComInstance(nint externalComObject, CreateObjectFlags flags) =>
        throw Marshal.NoCom();

    protected virtual object CreateObject(
        nint externalComObject, CreateObjectFlags flags, object userState, out CreatedWrapperFlags wrapperFlags) =>
        throw Marshal.NoCom();

    protected abstract object CreateObject(nint externalComObject, CreateObjectFlags flags);
    protected abstract ComInterfaceEntry* ComputeVtables(object obj, CreateComInterfaceFlags flags, out int count);
    protected abstract void ReleaseObjects(IEnumerable objects);

    public struct ComInterfaceDispatch
    {
        public nint Vtable;

        public static T GetInstance<T>(ComInterfaceDispatch* dispatchPtr) where T : class => throw Marshal.NoCom();
    }

    public struct ComInterfaceEntry
    {
        public Guid IID;
        public nint Vtable;
    }
}

public static class ComEventsHelper
{
    public static void Combine(object rcw, Guid iid, int dispid, Delegate d) => throw Marshal.NoCom();
    public static Delegate Remove(object rcw, Guid iid, int dispid, Delegate d) => throw Marshal.NoCom();
}

public sealed class BStrWrapper(string value)
{
    public string WrappedObject => value;
}

public sealed class CurrencyWrapper(decimal obj)
{
    public decimal WrappedObject => obj;
}

public sealed class UnknownWrapper(object obj)
{
    public object WrappedObject => obj;
}

public sealed class VariantWrapper(object obj)
{
    public object WrappedObject => obj;
}

public sealed class DispatchWrapper(object obj)
{
    public object WrappedObject { get; } = obj == null ? null : throw Marshal.NoCom();
}

public sealed class ErrorWrapper(int errorCode)
{
    public int ErrorCode => errorCode;
}

public interface ICustomMarshaler
{
    nint MarshalManagedToNative(object ManagedObj);
    object MarshalNativeToManaged(nint pNativeData);
    void CleanUpManagedData(object ManagedObj);
    void CleanUpNativeData(nint pNativeData);
    int GetNativeDataSize();
}

// Casts do not ask it, so one that relies on it fails with InvalidCastException.
public interface IDynamicInterfaceCastable
{
    bool IsInterfaceImplemented(RuntimeTypeHandle interfaceType, bool throwIfNotImplemented);
    RuntimeTypeHandle GetInterfaceImplementation(RuntimeTypeHandle interfaceType);
}

[AttributeUsage(AttributeTargets.Interface, Inherited = false)]
public sealed class DynamicInterfaceCastableImplementationAttribute : Attribute;
