// The operations that change names in a folder. Watchers hear of them at once, as they do of writes.
namespace System.IO;

internal static class FileChanges
{
    // Gets the full path of an entry that has changed, and its former one if it was renamed.
    public static event Action<string, string> Happened;

    public static void Report(string path, string oldPath = null) => Happened?.Invoke(path, oldPath);

    public static FileError Remove(string path) => Reported(HostFiles.Remove(path), path);
    public static FileError Rename(string path, string to) => Reported(HostFiles.Rename(path, to), to, path);
    public static FileError CreateLink(string path, string to) => Reported(HostFiles.CreateLink(path, to), path);

    public static FileError CreateDirectory(string path, UnixFileMode mode) =>
        Reported(HostFiles.CreateDirectory(path, mode), path);

    public static FileError Reported(FileError outcome, string path, string oldPath = null)
    {
        if (outcome == FileError.None)
            Report(path, oldPath);
        return outcome;
    }
}
