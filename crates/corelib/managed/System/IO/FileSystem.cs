// The operations behind File, Directory and their Info classes, on full paths, as .NET does them on Linux.
using System.Collections.Generic;
using Microsoft.Win32.SafeHandles;

namespace System.IO;

internal static class FileSystem
{
    public const UnixFileMode NewFileMode = (UnixFileMode)0b110_110_110;
    public const UnixFileMode NewDirectoryMode = (UnixFileMode)0b111_111_111;

    private const int CopyBufferSize = 1 << 16;
    private const int MostLinksFollowed = 40;

    private static string currentDirectory;

    public static string CurrentDirectory
    {
        get => currentDirectory ??= HostFiles.FirstDirectory();
        set
        {
            FileError error = HostFiles.Status(value, followsLink: true, out FileStatus status);
            if (error != FileError.None)
                throw error.ToDirectoryException(value);
            if (status.Kind != FileKind.Directory)
                throw FileErrors.MissingDirectory(value);
            currentDirectory = Path.TrimEndingDirectorySeparator(value);
        }
    }

    // `Missing` also for what cannot be reached.
    public static FileKind KindOf(string path, bool followsLink) =>
        HostFiles.Status(path, followsLink, out FileStatus status) == FileError.None ? status.Kind : FileKind.Missing;

    public static bool EntryExists(string path) => KindOf(path, followsLink: false) != FileKind.Missing;
    public static bool DirectoryExists(string path) => KindOf(path, followsLink: true) == FileKind.Directory;

    // A link that leads nowhere counts as a file.
    public static bool FileExists(string path) => EntryExists(path) && !DirectoryExists(path);

    public static string ParentOf(string path) => Path.GetDirectoryName(Path.TrimEndingDirectorySeparator(path));
    public static bool HasParent(string path) => ParentOf(path) is not { } parent || DirectoryExists(parent);

    // The full path for a question that is answered with "no" rather than with an exception.
    public static string FullPathOrNull(string path) =>
        string.IsNullOrEmpty(path) || path.Contains('\0') ? null : Path.GetFullPath(path);

    public static UnixFileMode Valid(UnixFileMode mode, string name) =>
        (uint)mode <= 0xFFF ? mode : throw new ArgumentException("Invalid UnixFileMode value.", name);

    // Only the last directory gets `mode`.
    public static void CreateDirectory(string path, UnixFileMode mode = NewDirectoryMode)
    {
        var waiting = new Stack<string>();
        string next = Path.TrimEndingDirectorySeparator(path);
        bool isDescending = false;
        while (next is not null)
        {
            FileError error = FileChanges.CreateDirectory(next, waiting.Count == 0 ? mode : NewDirectoryMode);
            if (error == FileError.NotFound && !isDescending)
            {
                waiting.Push(next);
                next = ParentOf(next);
                continue;
            }
            if (error != FileError.None && !(error == FileError.Exists && DirectoryExists(next)))
                throw error.ToDirectoryException(next);
            isDescending = true;
            waiting.TryPop(out next);
        }
    }

    public static void DeleteFile(string path)
    {
        FileError error = HostFiles.Status(path, followsLink: false, out FileStatus status);
        if (error == FileError.None)
            error = status.Kind == FileKind.Directory ? FileError.IsADirectory : FileChanges.Remove(path);
        if (error != FileError.NotFound || !HasParent(path))
            error.Check(path);
    }

    // A link to a directory is removed, and never entered.
    public static void DeleteDirectory(string path, bool recursive)
    {
        FileError error = HostFiles.Status(path, followsLink: true, out FileStatus status);
        if (error == FileError.None)
            error = status.Kind == FileKind.Directory ? FileChanges.Remove(path) : FileError.NotADirectory;
        if (error == FileError.NotEmpty && recursive)
        {
            DeleteEntries(path);
            error = FileChanges.Remove(path);
        }
        if (error != FileError.None)
            throw error.ToDirectoryException(path);
    }

    private static void DeleteEntries(string directory)
    {
        HostFiles.List(directory, out string[] names, out byte[] kinds).Check(directory);
        for (int i = 0; i < names.Length; i++)
        {
            string path = Path.Join(directory, names[i]);
            if ((FileKind)kinds[i] == FileKind.Directory)
                DeleteDirectory(path, recursive: true);
            else
                DeleteFile(path);
        }
    }

    public static void CopyFile(string source, string destination, bool overwrite)
    {
        using SafeFileHandle from = SafeFileHandle.Open(source, FileMode.Open, FileAccess.Read, FileShare.Read);
        if (!overwrite && DirectoryExists(destination))
            throw new IOException($"The target file '{destination}' is a directory, not a file.");
        FileStatus status = from.Status;
        UnixFileMode mode = status.Mode & NewDirectoryMode;
        FileMode creation = overwrite ? FileMode.Create : FileMode.CreateNew;
        using var to = SafeFileHandle.Open(destination, creation, FileAccess.Write, FileShare.None, mode: mode);
        var buffer = new byte[Math.Clamp(status.Length, 1024, CopyBufferSize)];
        for (long offset = 0; from.Read(buffer, offset) is > 0 and int count; offset += count)
            to.Write(buffer.AsSpan(0, count), offset);
        to.TryChange(FileProperty.Modified, status.Modified);
        to.TryChange(FileProperty.Accessed, status.Accessed);
        to.TryChange(FileProperty.Mode, (long)mode);
    }

    public static void MoveFile(string source, string destination, bool overwrite)
    {
        FileError error = HostFiles.Status(source, followsLink: false, out _);
        if (error == FileError.NotGranted)
            throw error.ToException(source);
        if (!FileExists(source))
            throw FileErrors.MissingFile(source);
        if (!overwrite && source != destination && EntryExists(destination))
            throw FileError.Exists.ToException(destination);
        error = FileChanges.Rename(source, destination);
        if (error == FileError.CrossesVolumes)
        {
            CopyFile(source, destination, overwrite);
            DeleteFile(source);
        }
        else if (error == FileError.IsADirectory)
            throw new IOException($"Is a directory : '{destination}'", error.Errno());
        else
            error.Check(destination);
    }

    // As on .NET, this moves a file too.
    public static void MoveDirectory(string source, string destination)
    {
        if (Path.TrimEndingDirectorySeparator(source) == Path.TrimEndingDirectorySeparator(destination))
            throw new IOException("Source and destination path must be different.");
        FileError error = HostFiles.Status(source, followsLink: false, out _);
        if (error == FileError.None && EntryExists(destination))
        {
            throw new IOException(
                $"Cannot create '{destination}' because a file or directory with the same name already exists.");
        }
        if (error == FileError.None)
            error = FileChanges.Rename(source, Path.TrimEndingDirectorySeparator(destination));
        if (error == FileError.Invalid)
            throw new IOException("Invalid argument", error.Errno());
        if (error == FileError.NotGranted && EntryExists(source))
            throw error.ToException(destination);
        if (error != FileError.None)
            throw error.ToDirectoryException(source);
    }

    public static void ReplaceFile(string source, string destination, string backup)
    {
        foreach (string path in (ReadOnlySpan<string>)[source, destination])
        {
            FileError error = HostFiles.Status(path, followsLink: false, out FileStatus status);
            if (error == FileError.NotFound && path == destination)
                throw new FileNotFoundException();
            error.Check(path);
            if (status.Kind == FileKind.Directory)
                throw new UnauthorizedAccessException($"The specified path '{path}' is not a file.");
        }
        if (source == destination)
            throw new IOException($"The source '{source}' and destination '{destination}' are the same file.");
        // A copy leaves the destination in place until it is replaced.
        if (backup is not null)
        {
            DeleteFile(backup);
            CopyFile(destination, backup, overwrite: false);
        }
        FileChanges.Rename(source, destination).Check(destination);
    }

    public static void CreateLink(string path, string pathToTarget)
    {
        Path.CheckCharacters(pathToTarget, nameof(pathToTarget));
        FileChanges.CreateLink(path, pathToTarget).Check(path);
    }

    // Null for what is not a link.
    public static string LinkTarget(string path) =>
        KindOf(path, followsLink: false) == FileKind.Link ? ReadLink(path) : null;

    private static string ReadLink(string path)
    {
        HostFiles.ReadLink(path, out string target).Check(path);
        return target;
    }

    public static FileSystemInfo ResolveLink(string path, bool returnFinalTarget, bool isDirectory)
    {
        FileError error = HostFiles.Status(path, followsLink: false, out FileStatus status);
        if (error != FileError.None)
            throw isDirectory ? error.ToDirectoryException(path) : error.ToException(path);
        if (status.Kind != FileKind.Link)
            return null;
        string target = path;
        int followed = 0;
        do
        {
            if (++followed > MostLinksFollowed)
                throw new IOException($"Too many levels of symbolic links in '{path}'.");
            target = Path.GetFullPath(ReadLink(target), ParentOf(target));
        }
        while (returnFinalTarget && KindOf(target, followsLink: false) == FileKind.Link);
        return isDirectory ? new DirectoryInfo(target) : new FileInfo(target);
    }
}
