// The VARIANT of COM, which is not available: only the empty one can be made.
namespace System.Runtime.InteropServices.Marshalling;

public struct ComVariant : IDisposable
{
    public static ComVariant Null => throw Marshal.NoCom();
    public readonly VarEnum VarType => VarEnum.VT_EMPTY;

    public static ComVariant Create<T>(T value) => throw Marshal.NoCom();
    public static ComVariant CreateRaw<T>(VarEnum vt, T rawValue) where T : unmanaged => throw Marshal.NoCom();
    public readonly T As<T>() => throw Marshal.NoCom();
    public ref T GetRawDataRef<T>() where T : unmanaged => throw Marshal.NoCom();
    public readonly void Dispose() { }
}
