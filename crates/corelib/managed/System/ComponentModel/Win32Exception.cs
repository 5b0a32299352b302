// An error of the operating system, by its number. A guest's numbers are Linux's.
using System.Runtime.InteropServices;
using System.Runtime.Serialization;

namespace System.ComponentModel;

[Serializable]
public class Win32Exception : ExternalException
{
    public Win32Exception() : this(Marshal.GetLastPInvokeError()) { }
    public Win32Exception(int error) : this(error, Describe(error)) { }
    public Win32Exception(int error, string message) : base(message) => NativeErrorCode = error;
    public Win32Exception(string message) : this(Marshal.GetLastPInvokeError(), message) { }
    protected Win32Exception(SerializationInfo info, StreamingContext context) : this(info.GetString("Message")) { }

    public Win32Exception(string message, Exception innerException) : base(message, innerException) =>
        NativeErrorCode = Marshal.GetLastPInvokeError();

    public int NativeErrorCode { get; }

    public override string ToString() =>
        $"{GetType()} ({NativeErrorCode}): {Message}" +
        (InnerException is { } inner ? "\n ---> " + inner : "") +
        (StackTrace is { } trace ? "\n" + trace : "");

    internal static string Describe(int error) => error switch
    {
        0 => "Success",
        1 => "Operation not permitted",
        2 => "No such file or directory",
        3 => "No such process",
        4 => "Interrupted system call",
        5 => "Input/output error",
        9 => "Bad file descriptor",
        11 => "Resource temporarily unavailable",
        12 => "Cannot allocate memory",
        13 => "Permission denied",
        14 => "Bad address",
        16 => "Device or resource busy",
        17 => "File exists",
        18 => "Invalid cross-device link",
        19 => "No such device",
        20 => "Not a directory",
        21 => "Is a directory",
        22 => "Invalid argument",
        24 => "Too many open files",
        27 => "File too large",
        28 => "No space left on device",
        30 => "Read-only file system",
        32 => "Broken pipe",
        36 => "File name too long",
        38 => "Function not implemented",
        39 => "Directory not empty",
        40 => "Too many levels of symbolic links",
        95 => "Operation not supported",
        98 => "Address already in use",
        104 => "Connection reset by peer",
        110 => "Connection timed out",
        111 => "Connection refused",
        122 => "Disk quota exceeded",
        _ => $"Unknown error {error}",
    };
}
