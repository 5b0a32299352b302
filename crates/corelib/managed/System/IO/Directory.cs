// Making, moving, deleting and listing directories by path.
using System.Collections.Generic;
using System.IO.Enumeration;

namespace System.IO;

public static class Directory
{
    public static bool Exists(string path) =>
        FileSystem.FullPathOrNull(path) is { } fullPath && FileSystem.DirectoryExists(fullPath);

    public static string GetCurrentDirectory() => FileSystem.CurrentDirectory;
    public static void SetCurrentDirectory(string path) => FileSystem.CurrentDirectory = Path.GetFullPath(path);
    public static string GetDirectoryRoot(string path) => Path.GetPathRoot(Path.GetFullPath(path));
    public static string[] GetLogicalDrives() => ["/"];

    public static DirectoryInfo GetParent(string path) =>
        Path.GetDirectoryName(Path.GetFullPath(path)) is { } parent ? new DirectoryInfo(parent) : null;

    public static DirectoryInfo CreateDirectory(string path) => CreateDirectory(path, FileSystem.NewDirectoryMode);

    public static DirectoryInfo CreateDirectory(string path, UnixFileMode unixCreateMode)
    {
        FileSystem.CreateDirectory(Path.GetFullPath(path), FileSystem.Valid(unixCreateMode, nameof(unixCreateMode)));
        return new DirectoryInfo(path);
    }

    public static DirectoryInfo CreateTempSubdirectory(string prefix = null)
    {
        if (prefix is not null && prefix.Contains('/'))
            Throw.Argument("The value may not contain directory separator characters.", nameof(prefix));
        string path = Path.UnusedTempPath(prefix, "");
        const UnixFileMode Private = UnixFileMode.UserRead | UnixFileMode.UserWrite | UnixFileMode.UserExecute;
        FileChanges.CreateDirectory(path, Private).Check(path);
        return new DirectoryInfo(path);
    }

    public static void Delete(string path) => Delete(path, recursive: false);

    public static void Delete(string path, bool recursive) =>
        FileSystem.DeleteDirectory(Path.GetFullPath(path), recursive);

    public static void Move(string sourceDirName, string destDirName) =>
        FileSystem.MoveDirectory(Path.FullPathOf(sourceDirName), Path.FullPathOf(destDirName));

    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget)
    {
        FileSystem.CreateLink(Path.GetFullPath(path), pathToTarget);
        return new DirectoryInfo(path);
    }

    public static FileSystemInfo ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        FileSystem.ResolveLink(Path.FullPathOf(linkPath), returnFinalTarget, isDirectory: true);

    public static DateTime GetCreationTime(string path) => File.GetCreationTime(path);
    public static DateTime GetCreationTimeUtc(string path) => File.GetCreationTimeUtc(path);
    public static DateTime GetLastWriteTime(string path) => File.GetLastWriteTime(path);
    public static DateTime GetLastWriteTimeUtc(string path) => File.GetLastWriteTimeUtc(path);
    public static DateTime GetLastAccessTime(string path) => File.GetLastAccessTime(path);
    public static DateTime GetLastAccessTimeUtc(string path) => File.GetLastAccessTimeUtc(path);
    public static void SetCreationTime(string path, DateTime creationTime) => File.SetCreationTime(path, creationTime);

    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        File.SetCreationTimeUtc(path, creationTimeUtc);

    public static void SetLastWriteTime(string path, DateTime lastWriteTime) =>
        File.SetLastWriteTime(path, lastWriteTime);

    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        File.SetLastWriteTimeUtc(path, lastWriteTimeUtc);

    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        File.SetLastAccessTime(path, lastAccessTime);

    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        File.SetLastAccessTimeUtc(path, lastAccessTimeUtc);

    public static IEnumerable<string> EnumerateFiles(string path) => EnumerateFiles(path, "*");

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern) =>
        EnumerateFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern, SearchOption searchOption) =>
        EnumerateFiles(path, searchPattern, EnumerationOptions.From(searchOption));

    public static IEnumerable<string> EnumerateFiles(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search.Paths(path, searchPattern, Sought.Files, enumerationOptions);

    public static string[] GetFiles(string path) => GetFiles(path, "*");

    public static string[] GetFiles(string path, string searchPattern) =>
        GetFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFiles(string path, string searchPattern, SearchOption searchOption) =>
        GetFiles(path, searchPattern, EnumerationOptions.From(searchOption));

    public static string[] GetFiles(string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFiles(path, searchPattern, enumerationOptions)];

    public static IEnumerable<string> EnumerateDirectories(string path) => EnumerateDirectories(path, "*");

    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern) =>
        EnumerateDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateDirectories(
        string path, string searchPattern, SearchOption searchOption) =>
        EnumerateDirectories(path, searchPattern, EnumerationOptions.From(searchOption));

    public static IEnumerable<string> EnumerateDirectories(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search.Paths(path, searchPattern, Sought.Directories, enumerationOptions);

    public static string[] GetDirectories(string path) => GetDirectories(path, "*");

    public static string[] GetDirectories(string path, string searchPattern) =>
        GetDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetDirectories(string path, string searchPattern, SearchOption searchOption) =>
        GetDirectories(path, searchPattern, EnumerationOptions.From(searchOption));

    public static string[] GetDirectories(string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateDirectories(path, searchPattern, enumerationOptions)];

    public static IEnumerable<string> EnumerateFileSystemEntries(string path) => EnumerateFileSystemEntries(path, "*");

    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern) =>
        EnumerateFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static IEnumerable<string> EnumerateFileSystemEntries(
        string path, string searchPattern, SearchOption searchOption) =>
        EnumerateFileSystemEntries(path, searchPattern, EnumerationOptions.From(searchOption));

    public static IEnumerable<string> EnumerateFileSystemEntries(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        Search.Paths(path, searchPattern, Sought.Both, enumerationOptions);

    public static string[] GetFileSystemEntries(string path) => GetFileSystemEntries(path, "*");

    public static string[] GetFileSystemEntries(string path, string searchPattern) =>
        GetFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFileSystemEntries(string path, string searchPattern, SearchOption searchOption) =>
        GetFileSystemEntries(path, searchPattern, EnumerationOptions.From(searchOption));

    public static string[] GetFileSystemEntries(
        string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFileSystemEntries(path, searchPattern, enumerationOptions)];
}
