// Strings in unmanaged memory. As on Linux, the "ANSI" and "auto" encodings are UTF-8.
using System.Security;
using System.Text;

namespace System.Runtime.InteropServices;

public static unsafe partial class Marshal
{
    public static readonly int SystemDefaultCharSize = sizeof(char);
    public static readonly int SystemMaxDBCSCharSize = 3;

    // A BSTR points past this many bytes, whose last four hold its length in bytes.
    private const int BStrPrefix = 8;

    public static string PtrToStringUTF8(nint ptr) =>
        ptr == 0 ? null : Encoding.UTF8.GetString(MemoryMarshal.CreateReadOnlySpanFromNullTerminated((byte*)ptr));

    public static string PtrToStringUTF8(nint ptr, int byteLen) => Encoding.UTF8.GetString(At<byte>(ptr, byteLen));
    public static string PtrToStringUni(nint ptr) => ptr == 0 ? null : new string((char*)ptr);
    public static string PtrToStringUni(nint ptr, int len) => new(At<char>(ptr, len));
    public static string PtrToStringAnsi(nint ptr) => PtrToStringUTF8(ptr);
    public static string PtrToStringAnsi(nint ptr, int len) => PtrToStringUTF8(ptr, len);
    public static string PtrToStringAuto(nint ptr) => PtrToStringUTF8(ptr);
    public static string PtrToStringAuto(nint ptr, int len) => PtrToStringUTF8(ptr, len);

    public static nint StringToHGlobalAnsi(string s) => s == null ? 0 : Terminated(Encoding.UTF8.GetBytes(s), 0);
    public static nint StringToHGlobalUni(string s) => s == null ? 0 : Terminated(SpanSearch.BytesOf<char>(s), 0);
    public static nint StringToHGlobalAuto(string s) => StringToHGlobalAnsi(s);
    public static nint StringToCoTaskMemAnsi(string s) => StringToHGlobalAnsi(s);
    public static nint StringToCoTaskMemAuto(string s) => StringToHGlobalAnsi(s);
    public static nint StringToCoTaskMemUTF8(string s) => StringToHGlobalAnsi(s);
    public static nint StringToCoTaskMemUni(string s) => StringToHGlobalUni(s);

    public static nint SecureStringToCoTaskMemAnsi(SecureString s) =>
        SecureStringMarshal.SecureStringToCoTaskMemAnsi(s);

    public static nint SecureStringToCoTaskMemUnicode(SecureString s) =>
        SecureStringMarshal.SecureStringToCoTaskMemUnicode(s);

    public static nint SecureStringToGlobalAllocAnsi(SecureString s) =>
        SecureStringMarshal.SecureStringToGlobalAllocAnsi(s);

    public static nint SecureStringToGlobalAllocUnicode(SecureString s) =>
        SecureStringMarshal.SecureStringToGlobalAllocUnicode(s);

    public static nint SecureStringToBSTR(SecureString s) => StringToBSTR(new string(Throw.IfNull(s).Chars));

    public static void ZeroFreeCoTaskMemAnsi(nint s) => NativeMemory.ZeroFree(s);
    public static void ZeroFreeCoTaskMemUnicode(nint s) => NativeMemory.ZeroFree(s);
    public static void ZeroFreeCoTaskMemUTF8(nint s) => NativeMemory.ZeroFree(s);
    public static void ZeroFreeGlobalAllocAnsi(nint s) => NativeMemory.ZeroFree(s);
    public static void ZeroFreeGlobalAllocUnicode(nint s) => NativeMemory.ZeroFree(s);
    public static void ZeroFreeBSTR(nint s) => NativeMemory.ZeroFree(s - BStrPrefix);
    public static void FreeBSTR(nint ptr) => FreeHGlobal(ptr - BStrPrefix);

    public static nint StringToBSTR(string s)
    {
        if (s == null) return 0;
        nint text = Terminated(SpanSearch.BytesOf<char>(s), BStrPrefix);
        ((int*)text)[-1] = s.Length * sizeof(char);
        return text;
    }

    public static string PtrToStringBSTR(nint ptr) =>
        PtrToStringUni(ptr, ptr == 0 ? 0 : ((int*)ptr)[-1] / sizeof(char));

    private static ReadOnlySpan<T> At<T>(nint ptr, int len)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentOutOfRangeException.ThrowIfNegative(len);
        return new ReadOnlySpan<T>((void*)ptr, len);
    }

    private static nint Terminated(ReadOnlySpan<byte> text, int prefix)
    {
        byte* copy = (byte*)NativeMemory.AllocZeroed((nuint)prefix + (nuint)text.Length + sizeof(char)) + prefix;
        text.CopyTo(new Span<byte>(copy, text.Length));
        return (nint)copy;
    }
}
