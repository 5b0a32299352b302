// Paths, patterns, attributes, times, links, handles and a seeded mix of reads, writes and seeks.
using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Enumeration;
using System.Linq;
using System.Text;

string[] paths = ["/", "//", "a", "a/", "/a", "/a/b.c", "a//b/", "a/./b/..", "/../x/.", ".x", "a.b/c", "a.", "/a/../"];
foreach (string path in paths)
{
    Console.WriteLine(string.Join(
        " | ", path, Path.GetFullPath(path, "/base/dir"), Path.GetDirectoryName(path),
        Path.GetDirectoryName(path.AsSpan()).ToString(), Path.GetExtension(path), Path.ChangeExtension(path, "z"),
        Path.GetFileNameWithoutExtension(path), new DirectoryInfo("/q/" + path).Name,
        new DirectoryInfo("/q/" + path).Parent, new FileInfo("/q/" + path).Extension,
        Path.GetRelativePath("/a/b", Path.GetFullPath(path, "/a")), Path.GetRelativePath("/" + path, "/a/b/")));
}

string[] names = ["a", "a.txt", "ab.txt", "a.b.txt", "A.TXT", ".hidden", "b.", "a.tx", "a b", "x<y"];
Directory.CreateDirectory("tree/sub/deep");
foreach (string name in names.Append("sub/c.txt").Append("sub/deep/d.txt"))
    File.WriteAllText("tree/" + name, name);
foreach (string pattern in new[] { "*", "*.*", "*.", "a?", "a?.txt", "*.t*", "a.*", "?", "*.???", "", "x<y", "sub/*" })
{
    string win32 = FileSystemName.TranslateWin32Expression(pattern);
    Show(pattern, () => Sorted(Directory.GetFiles("tree", pattern)));
    Show("  simple", () => Sorted(Directory.GetFileSystemEntries("tree/", pattern, new EnumerationOptions())));
    Show("  " + win32, () => Sorted(names.Where(name => FileSystemName.MatchesWin32Expression(win32, name))));
}
var shallow = new EnumerationOptions { RecurseSubdirectories = true, MaxRecursionDepth = 1 };
Show("shallow", () => Sorted(Directory.GetFiles("./tree/sub/..", "?.txt", shallow)));
var special = new EnumerationOptions { ReturnSpecialDirectories = true, AttributesToSkip = 0 };
Show("special", () => Sorted(Directory.GetDirectories("tree", "*", special)));
Show("custom", () => Sorted(
    new FileSystemEnumerable<string>("tree/sub", (ref entry) => $"{entry.FileName}:{entry.Attributes}", shallow)));
Show("infos", () => Sorted(new DirectoryInfo("tree/sub").GetFileSystemInfos().Select(info => info.Name)));

var info = new FileInfo("tree/a.txt");
var moment = new DateTime(2001, 2, 3, 4, 5, 6, DateTimeKind.Utc).AddTicks(1234567);
info.LastWriteTimeUtc = moment;
info.LastAccessTimeUtc = moment.AddYears(-40);
info.UnixFileMode = UnixFileMode.UserRead | UnixFileMode.UserWrite | UnixFileMode.GroupRead;
Show("times", () => $"{info.LastWriteTimeUtc:o} {info.LastAccessTimeUtc:o} {info.CreationTimeUtc:o}");
Show("copy", () => $"{info.CopyTo("copy.txt").LastWriteTimeUtc:o} {File.GetUnixFileMode("copy.txt")}");
info.IsReadOnly = true;
Show("read-only", () => $"{info.Attributes} {info.UnixFileMode} {File.GetAttributes("tree/.hidden")}");
info.MoveTo("moved.txt");
Show("moved", () => $"{info} {info.Name} {info.Length} {info.Exists}");
Directory.SetLastWriteTimeUtc("tree", moment);
Show("folder time", () => Directory.GetLastWriteTimeUtc("tree").ToString("o"));
File.Replace("tree/a", "copy.txt", "backup.txt");
Show("replaced", () => $"{File.ReadAllText("copy.txt")} {File.ReadAllText("backup.txt")} {File.Exists("tree/a")}");

File.CreateSymbolicLink("link", "tree/ab.txt");
File.CreateSymbolicLink("chain", "link");
File.CreateSymbolicLink("broken", "nothing");
Directory.CreateSymbolicLink("door", "tree/sub");
Show("link", () => $"{File.ReadAllText("chain")} {new FileInfo("chain").LinkTarget} {File.GetAttributes("door")}");
var chain = new FileInfo("chain");
Show("resolved", () => $"{chain.ResolveLinkTarget(false).Name} {chain.ResolveLinkTarget(true).Name}");
Show("broken", () => $"{File.Exists("broken")} {Directory.Exists("broken")} {File.Exists("door")}");
Do("unlink", () => Directory.Delete("door", recursive: true));
Show("kept", () => File.Exists("tree/sub/c.txt"));

using (var handle = File.OpenHandle("raw", FileMode.Create, FileAccess.ReadWrite, options: FileOptions.DeleteOnClose))
{
    RandomAccess.Write(handle, ["ab"u8.ToArray(), "cd"u8.ToArray()], 3);
    var bytes = new byte[10];
    Show("raw", () => $"{RandomAccess.Read(handle, bytes, 2)} {Convert.ToHexString(bytes)}");
}
Show("deleted on close", () => File.Exists("raw"));

File.AppendAllText("marked", "", Encoding.Unicode);
File.AppendAllText("marked", "é", Encoding.Unicode);
await File.AppendAllLinesAsync("marked", ["x"], Encoding.Unicode);
Show("marked", () => Convert.ToHexString(File.ReadAllBytes("marked")));
IEnumerable<string> lines = File.ReadLines("marked");
Show("twice", () => lines.Single() + lines.Single());

foreach (int bufferSize in new[] { 0, 7, 4096 })
{
    var random = new Random(bufferSize);
    var model = new MemoryStream();
    using var file = new FileStream("mix", FileMode.Create, FileAccess.ReadWrite, FileShare.None, bufferSize);
    int differences = 0;
    for (int i = 0; i < 1500; i++)
    {
        int seed = random.Next();
        differences += Step(file, new Random(seed)) == Step(model, new Random(seed)) ? 0 : 1;
    }
    Console.WriteLine($"buffer {bufferSize}: {differences} differences, {file.Length} bytes");
}

static string Step(Stream stream, Random random)
{
    var bytes = new byte[random.Next(1, 20)];
    random.NextBytes(bytes);
    switch (random.Next(8))
    {
        case 0:
            stream.Write(bytes);
            break;
        case 1:
            stream.WriteByte(bytes[0]);
            break;
        case 2:
            return $"{stream.ReadAtLeast(bytes, bytes.Length, false)} {Convert.ToHexString(bytes)}";
        case 3:
            return $"{stream.ReadByte()}";
        case 4:
            stream.Position = random.Next(200);
            break;
        case 5:
            stream.Seek(-Math.Min(stream.Position, bytes.Length), SeekOrigin.Current);
            break;
        case 6:
            stream.SetLength(random.Next(100, 200));
            break;
        default:
            return $"{stream.Length}";
    }
    return $"{stream.Position}";
}

static string Sorted(IEnumerable<string> items) => string.Join(", ", items.Order(StringComparer.Ordinal));

static void Show(string name, Func<object> work)
{
    try
    {
        Console.WriteLine($"{name}: {work()}");
    }
    catch (Exception error)
    {
        Console.WriteLine($"{name}: {error.GetType().Name}: {error.Message}");
    }
}

static void Do(string name, Action work) => Show(name, () =>
{
    work();
    return "ok";
});
