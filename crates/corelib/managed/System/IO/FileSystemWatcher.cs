// Raises the events of a DirectoryWatch that pass its filters, on a thread of its own.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.ComponentModel;
using System.Diagnostics;
using System.IO.Enumeration;
using System.Threading;

namespace System.IO;

public class FileSystemWatcher : Component, ISupportInitialize
{
    private string directory = "";
    private DirectoryWatch watch;
    private bool isDisposed, isInitializing;

    public FileSystemWatcher() { }
    public FileSystemWatcher(string path) => Path = Throw.IfNull(path);
    public FileSystemWatcher(string path, string filter) : this(path) => Filter = Throw.IfNull(filter);

    public event FileSystemEventHandler Changed;
    public event FileSystemEventHandler Created;
    public event FileSystemEventHandler Deleted;
    public event RenamedEventHandler Renamed;
    public event ErrorEventHandler Error;

    public Collection<string> Filters { get; } = [];
    public int InternalBufferSize { get; set => field = Math.Max(value, 4096); } = 8192;

    public NotifyFilters NotifyFilter { get; set; } =
        NotifyFilters.LastWrite | NotifyFilters.FileName | NotifyFilters.DirectoryName;

    public string Filter
    {
        get => Filters.Count == 0 ? "*" : Filters[0];
        set
        {
            Filters.Clear();
            Filters.Add(value is null or "" or "*.*" ? "*" : value);
        }
    }

    public string Path
    {
        get => directory;
        set
        {
            if (!Directory.Exists(value))
                Throw.Argument($"The directory name '{value}' does not exist.", "path");
            directory = value;
            Restart();
        }
    }

    public bool IncludeSubdirectories
    {
        get;
        set
        {
            field = value;
            Restart();
        }
    }

    public bool EnableRaisingEvents
    {
        get;
        set
        {
            ObjectDisposedException.ThrowIf(value && isDisposed, this);
            if (field == value)
                return;
            field = value;
            Restart();
        }
    }

    public void BeginInit() => isInitializing = true;

    public void EndInit()
    {
        isInitializing = false;
        Restart();
    }

    public WaitForChangedResult WaitForChanged(WatcherChangeTypes changeType) =>
        WaitForChanged(changeType, Timeout.Infinite);

    public WaitForChangedResult WaitForChanged(WatcherChangeTypes changeType, int timeout) =>
        WaitForChanged(changeType, TimeSpan.FromMilliseconds(timeout));

    public WaitForChangedResult WaitForChanged(WatcherChangeTypes changeType, TimeSpan timeout)
    {
        long start = Stopwatch.GetTimestamp();
        using var own = new DirectoryWatch(this);
        while (timeout == Timeout.InfiniteTimeSpan || Stopwatch.GetElapsedTime(start) < timeout)
        {
            if (NextChanges(own).Find(change => (change.ChangeType & changeType) != 0) is { } found)
                return new() { ChangeType = found.ChangeType, Name = found.Name, OldName = OldNameOf(found) };
        }
        return new() { TimedOut = true };
    }

    protected void OnChanged(FileSystemEventArgs e) => Changed?.Invoke(this, e);
    protected void OnCreated(FileSystemEventArgs e) => Created?.Invoke(this, e);
    protected void OnDeleted(FileSystemEventArgs e) => Deleted?.Invoke(this, e);
    protected void OnRenamed(RenamedEventArgs e) => Renamed?.Invoke(this, e);
    protected void OnError(ErrorEventArgs e) => Error?.Invoke(this, e);

    protected override void Dispose(bool disposing)
    {
        EnableRaisingEvents = false;
        isDisposed = true;
        base.Dispose(disposing);
    }

    private void Restart()
    {
        watch?.Dispose();
        watch = null;
        if (!EnableRaisingEvents || isInitializing)
            return;
        var started = new DirectoryWatch(this);
        watch = started;
        new Thread(() => RaiseAll(started)) { IsBackground = true }.Start();
    }

    private void RaiseAll(DirectoryWatch own)
    {
        while (!own.HasEnded)
        {
            List<FileSystemEventArgs> changes = [];
            try
            {
                changes = NextChanges(own);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                OnError(new ErrorEventArgs(error));
            }
            foreach (FileSystemEventArgs change in changes)
            {
                if (!own.HasEnded)
                    Raise(change);
            }
        }
    }

    private void Raise(FileSystemEventArgs change)
    {
        if (change is RenamedEventArgs renaming)
            OnRenamed(renaming);
        else if (change.ChangeType == WatcherChangeTypes.Created)
            OnCreated(change);
        else if (change.ChangeType == WatcherChangeTypes.Deleted)
            OnDeleted(change);
        else
            OnChanged(change);
    }

    private List<FileSystemEventArgs> NextChanges(DirectoryWatch own) =>
        own.NextChanges().FindAll(change => IsWanted(change.Name) || IsWanted(OldNameOf(change)));

    private static string OldNameOf(FileSystemEventArgs change) => (change as RenamedEventArgs)?.OldName;

    private bool IsWanted(string name)
    {
        if (name is null)
            return false;
        foreach (string filter in Filters)
        {
            if (filter is null or "" or "*.*" ||
                FileSystemName.MatchesSimpleExpression(filter, IO.Path.GetFileName(name), ignoreCase: false))
                return true;
        }
        return Filters.Count == 0;
    }
}
