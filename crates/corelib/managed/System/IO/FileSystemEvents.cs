// What a FileSystemWatcher watches for, and tells.
namespace System.IO;

[Flags]
public enum NotifyFilters
{
    FileName = 0x1,
    DirectoryName = 0x2,
    Attributes = 0x4,
    Size = 0x8,
    LastWrite = 0x10,
    LastAccess = 0x20,
    CreationTime = 0x40,
    Security = 0x100,
}

[Flags]
public enum WatcherChangeTypes { Created = 1, Deleted = 2, Changed = 4, Renamed = 8, All = 15 }

public delegate void FileSystemEventHandler(object sender, FileSystemEventArgs e);

public delegate void RenamedEventHandler(object sender, RenamedEventArgs e);

public delegate void ErrorEventHandler(object sender, ErrorEventArgs e);

public class FileSystemEventArgs(WatcherChangeTypes changeType, string directory, string name) : EventArgs
{
    public WatcherChangeTypes ChangeType => changeType;
    public string Name { get; } = name;
    public string FullPath { get; } = Path.Join(Throw.IfNull(directory), name);
}

public class RenamedEventArgs(WatcherChangeTypes changeType, string directory, string name, string oldName)
    : FileSystemEventArgs(changeType, directory, name)
{
    public string OldName { get; } = oldName;
    public string OldFullPath { get; } = Path.Join(directory, oldName);
}

public class ErrorEventArgs(Exception exception) : EventArgs
{
    public virtual Exception GetException() => exception;
}

public struct WaitForChangedResult
{
    public WatcherChangeTypes ChangeType { get; set; }
    public string Name { get; set; }
    public string OldName { get; set; }
    public bool TimedOut { get; set; }
}
