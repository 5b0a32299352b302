// The natives that reach the granted folders, and the values that they exchange with src/files/codes.rs.
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System.IO;

internal enum FileError
{
    None, NotFound, NotADirectory, IsADirectory, Exists, NotEmpty, Denied, NotGranted, ReadOnly, Escapes, Special,
    Locked, QuotaExceeded, TooManyOpenFiles, NameTooLong, CrossesVolumes, Invalid, NoLinks,
}

internal enum FileKind { Missing, File, Directory, Link, Special }

internal enum FileProperty { Mode, Modified, Accessed }

[Flags]
internal enum OpenFlags { Read = 1, Write = 2, CreateIfMissing = 4, CreateNew = 8, Exclusive = 16 }

// Times are ticks since the Unix epoch.
internal struct FileStatus
{
    public long Length;
    public long Modified;
    public long Accessed;
    public UnixFileMode Mode;
    public FileKind Kind;
}

// Paths are full ones. A file is the object that `Open` gave.
internal static class HostFiles
{
    [MethodImpl(InternalCall)]
    public static extern string FirstDirectory();

    [MethodImpl(InternalCall)]
    public static extern FileError Status(string path, bool followsLink, out FileStatus status);

    [MethodImpl(InternalCall)]
    public static extern FileError Change(string path, FileProperty property, long value);

    [MethodImpl(InternalCall)]
    public static extern FileError List(string path, out string[] names, out byte[] kinds);

    [MethodImpl(InternalCall)]
    public static extern FileError CreateDirectory(string path, UnixFileMode mode);

    [MethodImpl(InternalCall)]
    public static extern FileError CreateLink(string path, string target);

    [MethodImpl(InternalCall)]
    public static extern FileError ReadLink(string path, out string target);

    [MethodImpl(InternalCall)]
    public static extern FileError Remove(string path);

    [MethodImpl(InternalCall)]
    public static extern FileError Rename(string path, string to);

    [MethodImpl(InternalCall)]
    public static extern FileError Open(string path, OpenFlags flags, UnixFileMode mode, out object file);

    [MethodImpl(InternalCall)]
    public static extern FileError FileStatus(object file, out FileStatus status);

    [MethodImpl(InternalCall)]
    public static extern FileError ChangeFile(object file, FileProperty property, long value);

    // This and `Write` may move fewer bytes than they were given.
    [MethodImpl(InternalCall)]
    public static extern FileError Read(object file, Span<byte> buffer, long offset, out int count);

    [MethodImpl(InternalCall)]
    public static extern FileError Write(object file, ReadOnlySpan<byte> bytes, long offset, out int count);

    [MethodImpl(InternalCall)]
    public static extern FileError SetLength(object file, long length);

    [MethodImpl(InternalCall)]
    public static extern FileError Sync(object file);
}
