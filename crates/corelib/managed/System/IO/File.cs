// Opening, copying, moving and deleting files by path.
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public static partial class File
{
    public static bool Exists(string path) =>
        FileSystem.FullPathOrNull(path) is { } full && FileSystem.FileExists(full);

    public static FileStream Open(string path, FileStreamOptions options) => new(path, options);
    public static FileStream Open(string path, FileMode mode) =>
        Open(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite);

    public static FileStream Open(string path, FileMode mode, FileAccess access) =>
        Open(path, mode, access, FileShare.None);

    public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) =>
        new(path, mode, access, share);

    public static FileStream OpenRead(string path) => Open(path, FileMode.Open, FileAccess.Read, FileShare.Read);
    public static FileStream OpenWrite(string path) => Open(path, FileMode.OpenOrCreate, FileAccess.Write);
    public static FileStream Create(string path) => Create(path, FileStream.DefaultBufferSize);
    public static FileStream Create(string path, int bufferSize) => Create(path, bufferSize, FileOptions.None);

    public static FileStream Create(string path, int bufferSize, FileOptions options) =>
        new(path, FileMode.Create, FileAccess.ReadWrite, FileShare.None, bufferSize, options);

    public static SafeFileHandle OpenHandle(
        string path, FileMode mode = FileMode.Open, FileAccess access = FileAccess.Read,
        FileShare share = FileShare.Read, FileOptions options = FileOptions.None, long preallocationSize = 0) =>
        FileStreamOptions.Of(mode, access, share, 0, options, preallocationSize).Open(path);

    public static StreamReader OpenText(string path) => new(path);
    public static StreamWriter CreateText(string path) => new(path, append: false);
    public static StreamWriter AppendText(string path) => new(path, append: true);

    public static void Delete(string path) => FileSystem.DeleteFile(Path.GetFullPath(path));
    public static void Copy(string sourceFileName, string destFileName) => Copy(sourceFileName, destFileName, false);
    public static void Move(string sourceFileName, string destFileName) => Move(sourceFileName, destFileName, false);

    public static void Copy(string sourceFileName, string destFileName, bool overwrite) =>
        FileSystem.CopyFile(Path.FullPathOf(sourceFileName), Path.FullPathOf(destFileName), overwrite);

    public static void Move(string sourceFileName, string destFileName, bool overwrite) =>
        FileSystem.MoveFile(Path.FullPathOf(sourceFileName), Path.FullPathOf(destFileName), overwrite);

    public static void Replace(string sourceFileName, string destinationFileName, string destinationBackupFileName) =>
        Replace(sourceFileName, destinationFileName, destinationBackupFileName, false);

    public static void Replace(
        string sourceFileName, string destinationFileName, string destinationBackupFileName,
        bool ignoreMetadataErrors) =>
        FileSystem.ReplaceFile(
            Path.FullPathOf(sourceFileName),
            Path.FullPathOf(destinationFileName),
            destinationBackupFileName is null ? null : Path.FullPathOf(destinationBackupFileName));

    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget)
    {
        FileSystem.CreateLink(Path.GetFullPath(path), pathToTarget);
        return new FileInfo(path);
    }

    public static FileSystemInfo ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        FileSystem.ResolveLink(Path.FullPathOf(linkPath), returnFinalTarget, isDirectory: false);

    public static void Encrypt(string path) => RefuseEncryption(path);
    public static void Decrypt(string path) => RefuseEncryption(path);

    private static void RefuseEncryption(string path)
    {
        ArgumentNullException.ThrowIfNull(path);
        throw new PlatformNotSupportedException("File encryption is not supported on this platform.");
    }
}
