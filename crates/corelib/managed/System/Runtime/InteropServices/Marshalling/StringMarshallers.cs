// How the code that [LibraryImport] generates passes strings.
namespace System.Runtime.InteropServices.Marshalling;

public static unsafe class Utf16StringMarshaller
{
    public static ushort* ConvertToUnmanaged(string managed) => (ushort*)Marshal.StringToHGlobalUni(managed);
    public static string ConvertToManaged(ushort* unmanaged) => Marshal.PtrToStringUni((nint)unmanaged);
    public static void Free(ushort* unmanaged) => Marshal.FreeHGlobal((nint)unmanaged);

    public static ref readonly char GetPinnableReference(string str) =>
        ref str is null ? ref CompilerServices.Unsafe.NullRef<char>() : ref str.GetPinnableReference();
}

public static unsafe class Utf8StringMarshaller
{
    public static byte* ConvertToUnmanaged(string managed) => (byte*)Marshal.StringToHGlobalAnsi(managed);
    public static string ConvertToManaged(byte* unmanaged) => Marshal.PtrToStringUTF8((nint)unmanaged);
    public static void Free(byte* unmanaged) => Marshal.FreeHGlobal((nint)unmanaged);

    public ref struct ManagedToUnmanagedIn
    {
        private byte* text;

        public static int BufferSize => 0;

        public void FromManaged(string managed, Span<byte> buffer) => text = ConvertToUnmanaged(managed);
        public readonly byte* ToUnmanaged() => text;
        public readonly void Free() => Marshal.FreeHGlobal((nint)text);
    }
}

// On Unix, "ANSI" is UTF-8.
public static unsafe class AnsiStringMarshaller
{
    public static byte* ConvertToUnmanaged(string managed) => (byte*)Marshal.StringToHGlobalAnsi(managed);
    public static string ConvertToManaged(byte* unmanaged) => Marshal.PtrToStringUTF8((nint)unmanaged);
    public static void Free(byte* unmanaged) => Marshal.FreeHGlobal((nint)unmanaged);

    public ref struct ManagedToUnmanagedIn
    {
        private byte* text;

        public static int BufferSize => 0;

        public void FromManaged(string managed, Span<byte> buffer) => text = ConvertToUnmanaged(managed);
        public readonly byte* ToUnmanaged() => text;
        public readonly void Free() => Marshal.FreeHGlobal((nint)text);
    }
}
