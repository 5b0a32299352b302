// A watcher tells of a file that is made, written, renamed and deleted, and keeps to its filter.
using System;
using System.IO;
using System.Threading.Tasks;

Directory.CreateDirectory("box/inner");
using var watcher = new FileSystemWatcher("box", "*.txt") { IncludeSubdirectories = true };
var awaited = WatcherChangeTypes.Created;
var seen = new TaskCompletionSource<string>();
watcher.Created += Note;
watcher.Changed += Note;
watcher.Deleted += Note;
watcher.Renamed += Note;
watcher.EnableRaisingEvents = true;

File.WriteAllText("box/other.md", "ignored");
await Expect(WatcherChangeTypes.Created, () => File.Create("box/inner/a.txt").Dispose());
await Expect(WatcherChangeTypes.Changed, () => File.AppendAllText("box/inner/a.txt", "more"));
await Expect(WatcherChangeTypes.Renamed, () => File.Move("box/inner/a.txt", "box/inner/b.txt"));
await Expect(WatcherChangeTypes.Deleted, () => File.Delete("box/inner/b.txt"));

void Note(object sender, FileSystemEventArgs change)
{
    if (change.ChangeType == awaited)
        seen.TrySetResult($"{change.ChangeType} {change.Name} {(change as RenamedEventArgs)?.OldName}");
}

async Task Expect(WatcherChangeTypes type, Action action)
{
    seen = new TaskCompletionSource<string>(TaskCreationOptions.RunContinuationsAsynchronously);
    awaited = type;
    action();
    Console.WriteLine(await seen.Task);
}
