// The exceptions that .NET on Linux throws for failed file operations, and those for what the sandbox refuses.
using System.ComponentModel;
using System.Diagnostics;

namespace System.IO;

[StackTraceHidden]
internal static class FileErrors
{
    private const string HowToGrant = "Grant its folder with --dir or --read-dir, or as a host with set_files.";

    public static void Check(this FileError error, string path)
    {
        if (error != FileError.None)
            throw error.ToException(path);
    }

    // A missing entry is a missing file only if its directory is there.
    public static Exception ToException(this FileError error, string path) => error switch
    {
        FileError.NotFound when FileSystem.HasParent(path) => MissingFile(path),
        FileError.NotFound or FileError.NotADirectory => MissingDirectory(path),
        FileError.Denied or FileError.IsADirectory => new UnauthorizedAccessException(
            $"Access to the path '{path}' is denied.", new IOException("Permission denied", Errno(FileError.Denied))),
        FileError.NotGranted => Refusal(path, HowToGrant),
        FileError.ReadOnly => Refusal(path, "Its folder is granted only to read; --dir grants one to write."),
        FileError.Escapes => Refusal(
            path, "A link must lead to a place inside its granted folder, by a relative path."),
        FileError.Special => Refusal(path, "Pipes, sockets and devices are not available in the sandbox."),
        FileError.NameTooLong => new PathTooLongException(
            $"The path '{path}' is too long, or a component of the specified path is too long."),
        FileError.NoLinks => new IOException($"A folder in memory cannot hold the link '{path}'.", Errno(error)),
        FileError.Exists => new IOException($"The file '{path}' already exists.", Errno(error)),
        FileError.Locked => new IOException(
            $"The process cannot access the file '{path}' because it is being used by another process.", Errno(error)),
        _ => new IOException($"{Win32Exception.Describe(error.Errno())} : '{path}'", Errno(error)),
    };

    // For an operation whose subject is a directory.
    public static Exception ToDirectoryException(this FileError error, string path) =>
        error == FileError.NotFound ? MissingDirectory(path) : error.ToException(path);

    public static Exception MissingFile(string path) =>
        new FileNotFoundException($"Could not find file '{path}'.", path);

    public static Exception MissingDirectory(string path) =>
        new DirectoryNotFoundException($"Could not find a part of the path '{path}'.");

    // Linux's number, which .NET gives as the HResult.
    public static int Errno(this FileError error) => error switch
    {
        FileError.NotFound => 2,
        FileError.Locked => 11,
        FileError.Exists => 17,
        FileError.CrossesVolumes => 18,
        FileError.NotADirectory => 20,
        FileError.IsADirectory => 21,
        FileError.Invalid => 22,
        FileError.TooManyOpenFiles => 24,
        FileError.NameTooLong => 36,
        FileError.NotEmpty => 39,
        FileError.NoLinks => 95,
        FileError.QuotaExceeded => 122,
        _ => 13,
    };

    private static UnauthorizedAccessException Refusal(string path, string reason) =>
        new($"Access to the path '{path}' is denied. {reason}");
}
