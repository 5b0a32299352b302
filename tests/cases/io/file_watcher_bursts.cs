// A watcher tells of each of the program's own steps, however soon the next one follows.
using System;
using System.IO;
using System.Threading;

Directory.CreateDirectory("box");
using var finished = new ManualResetEventSlim();
using var watcher = new FileSystemWatcher("box");
watcher.Created += Note;
watcher.Deleted += Note;
watcher.Renamed += Note;
watcher.EnableRaisingEvents = true;

File.WriteAllText("box/a.txt", "one");
File.WriteAllText("box/b.txt", "two");
File.Move("box/a.txt", "box/b.txt", overwrite: true);
File.Copy("box/b.txt", "box/c.txt");
File.Delete("box/b.txt");
Directory.CreateDirectory("box/inner/deeper");
Directory.Move("box/inner", "box/moved");
Directory.Delete("box/moved", recursive: true);
File.WriteAllText("elsewhere.txt", "unseen");
File.Move("elsewhere.txt", "box/last");
finished.Wait();

void Note(object sender, FileSystemEventArgs change)
{
    Console.WriteLine($"{change.ChangeType} {change.FullPath} {(change as RenamedEventArgs)?.OldName}");
    if (change.Name == "last")
        finished.Set();
}
