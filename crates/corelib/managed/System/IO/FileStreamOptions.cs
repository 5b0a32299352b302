// How to open a file, and the checks that every way of opening one makes.
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public sealed class FileStreamOptions
{
    private const FileOptions NoBuffering = (FileOptions)0x2000_0000;
    private const FileOptions KnownOptions = FileOptions.WriteThrough | FileOptions.Asynchronous | NoBuffering |
        FileOptions.RandomAccess | FileOptions.DeleteOnClose | FileOptions.SequentialScan | FileOptions.Encrypted;

    public FileMode Mode { get; set => field = Valid(value, nameof(value)); } = FileMode.Open;
    public FileAccess Access { get; set => field = Valid(value, nameof(value)); } = FileAccess.Read;
    public FileShare Share { get; set => field = Valid(value, nameof(value)); } = FileShare.Read;
    public FileOptions Options { get; set => field = Valid(value, nameof(value)); }
    public long PreallocationSize { get; set => field = ValidSize(value, nameof(value)); }
    public int BufferSize { get; set => field = (int)ValidSize(value, nameof(value)); } = FileStream.DefaultBufferSize;

    public UnixFileMode? UnixCreateMode
    {
        get;
        set => field = value is { } mode ? FileSystem.Valid(mode, nameof(UnixCreateMode)) : null;
    }

    internal static FileStreamOptions Of(
        FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options,
        long preallocationSize = 0) => new()
        {
            Mode = Valid(mode, nameof(mode)),
            Access = Valid(access, nameof(access)),
            Share = Valid(share, nameof(share)),
            Options = Valid(options, nameof(options)),
            BufferSize = (int)ValidSize(bufferSize, nameof(bufferSize)),
            PreallocationSize = ValidSize(preallocationSize, nameof(preallocationSize)),
        };

    // The size to preallocate is a hint, and is only checked.
    internal SafeFileHandle Open(string path)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        if (Access == FileAccess.Read && Mode is not (FileMode.Open or FileMode.OpenOrCreate))
            Throw.Argument($"Combining FileMode: {Mode} with FileAccess: {Access} is invalid.", "access");
        if (Mode == FileMode.Append && Access != FileAccess.Write)
            Throw.Argument("Append access can be requested only in write-only mode.", "access");
        if (PreallocationSize > 0 && Access == FileAccess.Read)
            Throw.Argument("Preallocation size can be requested only in write mode.", "access");
        if (PreallocationSize > 0 && Mode is not (FileMode.Create or FileMode.CreateNew))
            Throw.Argument("Preallocation size can be requested only for new files.", "mode");
        if (UnixCreateMode is not null && Mode is FileMode.Open or FileMode.Truncate)
            Throw.Argument("UnixCreateMode can be requested only for modes that can create new files.", "options");
        return SafeFileHandle.Open(
            Path.GetFullPath(path), Mode, Access, Share, Options, UnixCreateMode ?? FileSystem.NewFileMode);
    }

    internal static FileAccess Valid(FileAccess access, string name) =>
        access is >= FileAccess.Read and <= FileAccess.ReadWrite ? access : throw OutOfRange(name);

    private static FileMode Valid(FileMode mode, string name) =>
        mode is >= FileMode.CreateNew and <= FileMode.Append ? mode : throw OutOfRange(name);

    private static FileShare Valid(FileShare share, string name) =>
        (share & ~(FileShare.ReadWrite | FileShare.Delete | FileShare.Inheritable)) == 0
            ? share
            : throw OutOfRange(name);

    private static FileOptions Valid(FileOptions options, string name) =>
        (options & ~KnownOptions) == 0 ? options : throw OutOfRange(name);

    internal static long ValidSize(long size, string name)
    {
        if (size < 0)
            Throw.NeedNonNegative(name);
        return size;
    }

    internal static Exception OutOfRange(string name) =>
        new ArgumentOutOfRangeException(name, "Enum value was out of legal range.");
}
