// The entries of a directory at one moment, and the events that lead from there to the present.
using System.Collections.Generic;

namespace System.IO;

internal sealed class DirectoryPicture
{
    private readonly string directory;
    private readonly string root;
    private readonly bool isDeep;
    // By the path from the root.
    private Dictionary<string, FileStatus> entries;

    public DirectoryPicture(string directory, bool isDeep)
    {
        this.directory = directory;
        this.isDeep = isDeep;
        root = Path.GetFullPath(directory).TrimEnd('/') + '/';
        entries = Scan();
    }

    public List<FileSystemEventArgs> Update(NotifyFilters filters)
    {
        Dictionary<string, FileStatus> before = entries;
        entries = Scan();
        return Compare(before, entries, filters);
    }

    // Looks only at one entry, which the program has just changed, or renamed from `oldPath`.
    public List<FileSystemEventArgs> Update(NotifyFilters filters, string path, string oldPath)
    {
        Dictionary<string, FileStatus> before = [];
        Dictionary<string, FileStatus> after = [];
        bool exists = HostFiles.Status(path, followsLink: false, out FileStatus status) == FileError.None;
        if (NameOf(oldPath) is { } oldName && entries.Remove(oldName))
            before[oldName] = status;
        if (NameOf(path) is { } name)
        {
            // What a renaming replaces goes without a word.
            if (entries.Remove(name, out FileStatus old) && oldPath is null)
                before[name] = old;
            if (exists)
            {
                after[name] = status;
                entries[name] = status;
            }
        }
        // So does all that moves with a directory.
        if (isDeep && oldPath is not null && status.Kind == FileKind.Directory)
            entries = Scan();
        return Compare(before, after, filters);
    }

    // Null for a path that is not in the picture.
    private string NameOf(string path)
    {
        if (path is null || path.Length <= root.Length || !path.StartsWith(root, StringComparison.Ordinal))
            return null;
        string name = Path.TrimEndingDirectorySeparator(path[root.Length..]);
        return isDeep || !name.Contains('/') ? name : null;
    }

    // An entry that has gone and one that has come were renamed if they have the same size and time.
    private List<FileSystemEventArgs> Compare(
        Dictionary<string, FileStatus> before, Dictionary<string, FileStatus> after, NotifyFilters filters)
    {
        var gone = new Dictionary<(long, long), string>();
        foreach (var (name, status) in before)
        {
            if (!after.ContainsKey(name))
                gone.TryAdd((status.Length, status.Modified), name);
        }
        bool wantsChanges = (filters & ~(NotifyFilters.FileName | NotifyFilters.DirectoryName)) != 0;
        var changes = new List<FileSystemEventArgs>();
        foreach (var (name, status) in after)
        {
            if (before.Remove(name, out FileStatus old))
            {
                if (wantsChanges && HasChanged(old, status))
                    changes.Add(new(WatcherChangeTypes.Changed, directory, name));
            }
            else if (gone.Remove((status.Length, status.Modified), out string oldName))
            {
                before.Remove(oldName);
                AddNaming(status, new RenamedEventArgs(WatcherChangeTypes.Renamed, directory, name, oldName));
            }
            else
            {
                AddNaming(status, new(WatcherChangeTypes.Created, directory, name));
                if (wantsChanges && status is { Kind: FileKind.File, Length: > 0 })
                    changes.Add(new(WatcherChangeTypes.Changed, directory, name));
            }
        }
        foreach (var (name, status) in before)
            AddNaming(status, new(WatcherChangeTypes.Deleted, directory, name));
        return changes;

        void AddNaming(FileStatus status, FileSystemEventArgs change)
        {
            var kind = status.Kind == FileKind.Directory ? NotifyFilters.DirectoryName : NotifyFilters.FileName;
            if ((filters & kind) != 0)
                changes.Add(change);
        }
    }

    // What happens inside a directory is no change of the directory's own.
    private static bool HasChanged(FileStatus old, FileStatus now) => old.Mode != now.Mode ||
        (now.Kind != FileKind.Directory && (old.Length != now.Length || old.Modified != now.Modified));

    private Dictionary<string, FileStatus> Scan()
    {
        var found = new Dictionary<string, FileStatus>();
        var waiting = new Queue<string>([""]);
        while (waiting.TryDequeue(out string parent))
        {
            FileError error = HostFiles.List(Path.Join(root, parent), out string[] names, out _);
            if (error is FileError.NotFound or FileError.NotADirectory or FileError.Denied)
                continue;
            error.Check(root);
            foreach (string name in Array.ConvertAll(names, own => Path.Join(parent, own)))
            {
                if (HostFiles.Status(Path.Join(root, name), followsLink: false, out var status) != FileError.None)
                    continue;
                found[name] = status;
                if (isDeep && status.Kind == FileKind.Directory)
                    waiting.Enqueue(name);
            }
        }
        return found;
    }
}
