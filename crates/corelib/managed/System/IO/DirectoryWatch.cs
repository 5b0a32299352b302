// The changes in a directory, in order. The program's own are known at once. No notification of the host's reaches a
// guest, so those of others are found by comparing pictures of the directory.
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;

namespace System.IO;

internal sealed class DirectoryWatch : IDisposable
{
    private const int ShortestPause = 50;
    // So a large directory takes only a small share of the program's time.
    private const int PausePerScan = 20;

    private readonly FileSystemWatcher watcher;
    // It is also the lock of what follows.
    private readonly DirectoryPicture picture;
    private List<FileSystemEventArgs> waiting = [];
    private long nextScan = Environment.TickCount64 + ShortestPause;

    public DirectoryWatch(FileSystemWatcher watcher)
    {
        this.watcher = watcher;
        picture = new DirectoryPicture(watcher.Path, watcher.IncludeSubdirectories);
        FileChanges.Happened += Note;
    }

    public bool HasEnded { get; private set; }

    // Waits no longer than until the next picture, so there may be none.
    public List<FileSystemEventArgs> NextChanges()
    {
        lock (picture)
        {
            if (waiting.Count == 0)
                Monitor.Wait(picture, (int)Math.Clamp(nextScan - Environment.TickCount64, 0, int.MaxValue));
            if (!HasEnded && Environment.TickCount64 >= nextScan)
                Scan();
            List<FileSystemEventArgs> changes = waiting;
            waiting = [];
            return changes;
        }
    }

    public void Dispose()
    {
        FileChanges.Happened -= Note;
        HasEnded = true;
    }

    private void Scan()
    {
        long start = Stopwatch.GetTimestamp();
        // In case it fails.
        nextScan = Environment.TickCount64 + ShortestPause;
        waiting.AddRange(picture.Update(watcher.NotifyFilter));
        nextScan += PausePerScan * (long)Stopwatch.GetElapsedTime(start).TotalMilliseconds;
    }

    private void Note(string path, string oldPath)
    {
        lock (picture)
        {
            foreach (FileSystemEventArgs change in picture.Update(watcher.NotifyFilter, path, oldPath))
            {
                // As on Linux, an event that repeats the last one that waits is merged with it.
                if (waiting is not [.., var last] || last.ChangeType != change.ChangeType || last.Name != change.Name)
                    waiting.Add(change);
                Monitor.Pulse(picture);
            }
        }
    }
}
