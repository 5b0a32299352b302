// The times, attributes and modes of files. As with .NET on Linux, the time of creation is that of the last write.
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public static partial class File
{
    public static DateTime GetCreationTime(string path) => GetCreationTimeUtc(path).ToLocalTime();
    public static DateTime GetCreationTimeUtc(string path) => FileFacts.At(path).ModifiedUtc;
    public static DateTime GetLastWriteTime(string path) => GetLastWriteTimeUtc(path).ToLocalTime();
    public static DateTime GetLastWriteTimeUtc(string path) => FileFacts.At(path).ModifiedUtc;
    public static DateTime GetLastAccessTime(string path) => GetLastAccessTimeUtc(path).ToLocalTime();
    public static DateTime GetLastAccessTimeUtc(string path) => FileFacts.At(path).AccessedUtc;
    public static FileAttributes GetAttributes(string path) => FileFacts.At(path).Existing().Attributes;
    public static UnixFileMode GetUnixFileMode(string path) => FileFacts.At(path).Existing().Mode;
    public static void SetUnixFileMode(string path, UnixFileMode mode) => FileFacts.At(path).SetMode(mode);

    public static void SetAttributes(string path, FileAttributes fileAttributes) =>
        FileFacts.At(path).SetAttributes(fileAttributes);

    public static void SetCreationTime(string path, DateTime creationTime) =>
        FileFacts.At(path).SetTime(FileProperty.Modified, creationTime, isUtc: false);

    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        FileFacts.At(path).SetTime(FileProperty.Modified, creationTimeUtc, isUtc: true);

    public static void SetLastWriteTime(string path, DateTime lastWriteTime) =>
        FileFacts.At(path).SetTime(FileProperty.Modified, lastWriteTime, isUtc: false);

    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        FileFacts.At(path).SetTime(FileProperty.Modified, lastWriteTimeUtc, isUtc: true);

    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        FileFacts.At(path).SetTime(FileProperty.Accessed, lastAccessTime, isUtc: false);

    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        FileFacts.At(path).SetTime(FileProperty.Accessed, lastAccessTimeUtc, isUtc: true);

    public static DateTime GetCreationTime(SafeFileHandle fileHandle) => GetCreationTimeUtc(fileHandle).ToLocalTime();
    public static DateTime GetCreationTimeUtc(SafeFileHandle fileHandle) => new FileFacts(fileHandle).ModifiedUtc;
    public static DateTime GetLastWriteTime(SafeFileHandle fileHandle) => GetLastWriteTimeUtc(fileHandle).ToLocalTime();
    public static DateTime GetLastWriteTimeUtc(SafeFileHandle fileHandle) => new FileFacts(fileHandle).ModifiedUtc;

    public static DateTime GetLastAccessTime(SafeFileHandle fileHandle) =>
        GetLastAccessTimeUtc(fileHandle).ToLocalTime();

    public static DateTime GetLastAccessTimeUtc(SafeFileHandle fileHandle) => new FileFacts(fileHandle).AccessedUtc;

    public static FileAttributes GetAttributes(SafeFileHandle fileHandle) =>
        new FileFacts(fileHandle).Existing().Attributes;

    public static UnixFileMode GetUnixFileMode(SafeFileHandle fileHandle) => new FileFacts(fileHandle).Existing().Mode;

    public static void SetUnixFileMode(SafeFileHandle fileHandle, UnixFileMode mode) =>
        new FileFacts(fileHandle).SetMode(mode);

    public static void SetAttributes(SafeFileHandle fileHandle, FileAttributes fileAttributes) =>
        new FileFacts(fileHandle).SetAttributes(fileAttributes);

    public static void SetCreationTime(SafeFileHandle fileHandle, DateTime creationTime) =>
        new FileFacts(fileHandle).SetTime(FileProperty.Modified, creationTime, isUtc: false);

    public static void SetCreationTimeUtc(SafeFileHandle fileHandle, DateTime creationTimeUtc) =>
        new FileFacts(fileHandle).SetTime(FileProperty.Modified, creationTimeUtc, isUtc: true);

    public static void SetLastWriteTime(SafeFileHandle fileHandle, DateTime lastWriteTime) =>
        new FileFacts(fileHandle).SetTime(FileProperty.Modified, lastWriteTime, isUtc: false);

    public static void SetLastWriteTimeUtc(SafeFileHandle fileHandle, DateTime lastWriteTimeUtc) =>
        new FileFacts(fileHandle).SetTime(FileProperty.Modified, lastWriteTimeUtc, isUtc: true);

    public static void SetLastAccessTime(SafeFileHandle fileHandle, DateTime lastAccessTime) =>
        new FileFacts(fileHandle).SetTime(FileProperty.Accessed, lastAccessTime, isUtc: false);

    public static void SetLastAccessTimeUtc(SafeFileHandle fileHandle, DateTime lastAccessTimeUtc) =>
        new FileFacts(fileHandle).SetTime(FileProperty.Accessed, lastAccessTimeUtc, isUtc: true);
}
