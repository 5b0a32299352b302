// The last error of a native call, which here is only what the program stores, and the exceptions for HRESULTs.
using System.ComponentModel;
using System.IO;

namespace System.Runtime.InteropServices;

public static partial class Marshal
{
    [ThreadStatic]
    private static int lastSystemError;

    [ThreadStatic]
    private static int lastPInvokeError;

    public static int GetLastSystemError() => lastSystemError;
    public static void SetLastSystemError(int error) => lastSystemError = error;
    public static int GetLastPInvokeError() => lastPInvokeError;
    public static void SetLastPInvokeError(int error) => lastPInvokeError = error;
    public static int GetLastWin32Error() => lastPInvokeError;

    public static string GetLastPInvokeErrorMessage() => GetPInvokeErrorMessage(lastPInvokeError);
    public static string GetPInvokeErrorMessage(int error) => new Win32Exception(error).Message;
    public static int GetHRForException(Exception e) => e?.HResult ?? 0;

    public static int GetHRForLastWin32Error() =>
        lastPInvokeError < 0 ? lastPInvokeError : (lastPInvokeError & 0xFFFF) | unchecked((int)0x80070000);

    public static Exception GetExceptionForHR(int errorCode, nint errorInfo) => GetExceptionForHR(errorCode);
    public static Exception GetExceptionForHR(int errorCode, in Guid iid, nint pUnk) => GetExceptionForHR(errorCode);
    public static void ThrowExceptionForHR(int errorCode, nint errorInfo) => ThrowExceptionForHR(errorCode);
    public static void ThrowExceptionForHR(int errorCode, in Guid iid, nint pUnk) => ThrowExceptionForHR(errorCode);

    public static void ThrowExceptionForHR(int errorCode)
    {
        if (GetExceptionForHR(errorCode) is { } failure) throw failure;
    }

    public static Exception GetExceptionForHR(int errorCode) => (uint)errorCode switch
    {
        <= int.MaxValue => null,
        0x80004001 => new NotImplementedException(),
        0x80004002 => new InvalidCastException(),
        0x80004003 => new NullReferenceException(),
        0x80020012 => new DivideByZeroException(),
        0x80070002 => new FileNotFoundException(),
        0x80070003 => new DirectoryNotFoundException(),
        0x80070005 => new UnauthorizedAccessException(),
        0x8007000B => new BadImageFormatException(),
        0x8007000E => new OutOfMemoryException(),
        0x80070026 => new EndOfStreamException(),
        0x80070057 => new ArgumentException(),
        0x800700CE => new PathTooLongException(),
        0x80070216 => new ArithmeticException(),
        0x80131500 => new Exception(),
        0x80131501 => new SystemException(),
        0x80131502 => new ArgumentOutOfRangeException(),
        0x80131508 => new IndexOutOfRangeException(),
        0x80131509 => new InvalidOperationException(),
        0x80131515 => new NotSupportedException(),
        0x80131516 => new OverflowException(),
        0x80131537 => new FormatException(),
        0x80131539 => new PlatformNotSupportedException(),
        0x8013153B => new OperationCanceledException(),
        0x80131620 => new IOException(),
        _ => new COMException($"0x{errorCode:X8}", errorCode),
    };
}
