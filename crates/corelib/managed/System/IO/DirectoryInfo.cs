// A directory, by its path.
using System.Collections.Generic;
using System.IO.Enumeration;

namespace System.IO;

public sealed class DirectoryInfo : FileSystemInfo
{
    public DirectoryInfo(string path) => Rename(path);

    public override string Name =>
        FullPath == "/" ? FullPath : Path.GetFileName(Path.TrimEndingDirectorySeparator(FullPath));

    public override bool Exists => Facts.IsDirectory;
    public DirectoryInfo Parent => FileSystem.ParentOf(FullPath) is { } parent ? new DirectoryInfo(parent) : null;
    public DirectoryInfo Root => new(Path.GetPathRoot(FullPath));

    public void Create()
    {
        FileSystem.CreateDirectory(FullPath);
        Invalidate();
    }

    public DirectoryInfo CreateSubdirectory(string path)
    {
        if (Throw.IfNull(path) is "")
            Throw.Argument("The path is empty.", nameof(path));
        if (Path.IsPathRooted(path))
            Throw.Argument("Second path fragment must not be a drive or UNC name.", nameof(path));
        string fullPath = Path.GetFullPath(Path.Combine(FullPath, path));
        if (!(fullPath + "/").StartsWith(FullPath.TrimEnd('/') + "/", StringComparison.Ordinal))
            Throw.Argument($"The directory specified, '{path}', is not a subdirectory of '{FullPath}'.", nameof(path));
        return Directory.CreateDirectory(fullPath);
    }

    public void MoveTo(string destDirName)
    {
        FileSystem.MoveDirectory(FullPath, Path.FullPathOf(destDirName));
        Rename(destDirName);
        FullPath = FullPath.TrimEnd('/') + "/";
    }

    public override void Delete() => Delete(recursive: false);

    public void Delete(bool recursive)
    {
        FileSystem.DeleteDirectory(FullPath, recursive);
        Invalidate();
    }

    public IEnumerable<FileInfo> EnumerateFiles() => EnumerateFiles("*");

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern) =>
        EnumerateFiles(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, SearchOption searchOption) =>
        EnumerateFiles(searchPattern, EnumerationOptions.From(searchOption));

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        Search.Infos<FileInfo>(FullPath, searchPattern, Sought.Files, enumerationOptions);

    public FileInfo[] GetFiles() => GetFiles("*");
    public FileInfo[] GetFiles(string searchPattern) => GetFiles(searchPattern, SearchOption.TopDirectoryOnly);

    public FileInfo[] GetFiles(string searchPattern, SearchOption searchOption) =>
        GetFiles(searchPattern, EnumerationOptions.From(searchOption));

    public FileInfo[] GetFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFiles(searchPattern, enumerationOptions)];

    public IEnumerable<DirectoryInfo> EnumerateDirectories() => EnumerateDirectories("*");

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern) =>
        EnumerateDirectories(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern, SearchOption searchOption) =>
        EnumerateDirectories(searchPattern, EnumerationOptions.From(searchOption));

    public IEnumerable<DirectoryInfo> EnumerateDirectories(
        string searchPattern, EnumerationOptions enumerationOptions) =>
        Search.Infos<DirectoryInfo>(FullPath, searchPattern, Sought.Directories, enumerationOptions);

    public DirectoryInfo[] GetDirectories() => GetDirectories("*");

    public DirectoryInfo[] GetDirectories(string searchPattern) =>
        GetDirectories(searchPattern, SearchOption.TopDirectoryOnly);

    public DirectoryInfo[] GetDirectories(string searchPattern, SearchOption searchOption) =>
        GetDirectories(searchPattern, EnumerationOptions.From(searchOption));

    public DirectoryInfo[] GetDirectories(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateDirectories(searchPattern, enumerationOptions)];

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos() => EnumerateFileSystemInfos("*");

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern) =>
        EnumerateFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        EnumerateFileSystemInfos(searchPattern, EnumerationOptions.From(searchOption));

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(
        string searchPattern, EnumerationOptions enumerationOptions) =>
        Search.Infos<FileSystemInfo>(FullPath, searchPattern, Sought.Both, enumerationOptions);

    public FileSystemInfo[] GetFileSystemInfos() => GetFileSystemInfos("*");

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern) =>
        GetFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        GetFileSystemInfos(searchPattern, EnumerationOptions.From(searchOption));

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFileSystemInfos(searchPattern, enumerationOptions)];
}
