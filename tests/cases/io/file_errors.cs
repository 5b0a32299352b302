// File operations fail with .NET's exceptions and messages.
using System;
using System.IO;

Directory.CreateDirectory("box/inner");
File.WriteAllText("a.txt", "abc");
File.WriteAllText("b.txt", "b");
foreach (string path in new[] { "none", "none/x", "a.txt/x", "box", "", new string('n', 300) })
{
    Console.WriteLine($"-- {path.Length} {File.Exists(path)} {Directory.Exists(path)} {Path.Exists(path)}");
    Show("read", () => File.ReadAllText(path));
    Show("attributes", () => File.GetAttributes(path));
    Show("length", () => new FileInfo(path).Length);
    Show("list", () => Directory.GetFileSystemEntries(path).Length);
    Do("delete", () => File.Delete(path));
    Do("delete folder", () => Directory.Delete(path));
    Do("copy from", () => File.Copy(path, "copy"));
    Do("move from", () => File.Move(path, "moved"));
}
Console.WriteLine("--");
Show("null character", () => File.ReadAllText("a\0b"));
Show("time of nothing", () => File.GetLastWriteTimeUtc("none").ToString("o"));
Show("attributes of nothing", () => (int)new FileInfo("none").Attributes);
Do("set time of nothing", () => File.SetLastWriteTimeUtc("none", DateTime.UnixEpoch));
Do("write in nothing", () => File.WriteAllText("none/x", ""));
Do("write a folder", () => File.WriteAllText("box", ""));
Do("create again", () => File.Open("a.txt", FileMode.CreateNew).Dispose());
Do("truncate nothing", () => File.Open("none", FileMode.Truncate).Dispose());
Do("copy over", () => File.Copy("a.txt", "b.txt"));
Do("copy to folder", () => File.Copy("a.txt", "box"));
Do("copy over folder", () => File.Copy("a.txt", "box", true));
Do("copy over itself", () => File.Copy("a.txt", "a.txt", true));
Do("copy into nothing", () => File.Copy("a.txt", "none/x"));
Do("move over", () => File.Move("a.txt", "b.txt"));
Do("move over itself", () => File.Move("a.txt", "a.txt"));
Do("move over folder", () => File.Move("a.txt", "box", true));
Do("move into nothing", () => File.Move("a.txt", "none/x"));
Do("move folder over file", () => Directory.Move("box", "a.txt"));
Do("move folder into itself", () => Directory.Move("box", "box/inner/deep"));
Do("move folder to itself", () => Directory.Move("box", "box/"));
Do("move missing folder", () => Directory.Move("none", "other"));
Do("delete file as folder", () => Directory.Delete("a.txt"));
Do("folder over file", () => Directory.CreateDirectory("a.txt"));
Do("folder under file", () => Directory.CreateDirectory("a.txt/x/y"));
Do("enter nothing", () => Directory.SetCurrentDirectory("none"));
Do("enter a file", () => Directory.SetCurrentDirectory("a.txt"));
Do("subdirectory outside", () => new DirectoryInfo("box").CreateSubdirectory("../out"));
Do("replace nothing", () => File.Replace("a.txt", "none", null));
Do("delete with a slash", () => File.Delete("a.txt/"));
Do("write with a slash", () => File.WriteAllText("new/", ""));
Do("move to a slash", () => File.Move("a.txt", "new/"));
Show("exists with a slash", () => $"{File.Exists("a.txt/")} {Path.Exists("a.txt/")} {Path.Exists("box/")}");
Do("rooted pattern", () => Directory.GetFiles(".", "/*"));
Do("append and read", () => new FileStream("a.txt", FileMode.Append, FileAccess.ReadWrite).Dispose());
Do("create to read", () => new FileStream("a.txt", FileMode.Create, FileAccess.Read).Dispose());
Do("bad mode", () => new FileStream("a.txt", 0).Dispose());
Do("half a pair", () => File.WriteAllText("c.txt", "\uD800"));
using (var open = File.OpenWrite("a.txt"))
{
    Show("in use", () => File.ReadAllText("a.txt"));
    Do("truncate in use", () => File.WriteAllText("a.txt", ""));
    Show("read a writer", () => open.ReadByte());
    Show("seek before start", () => open.Seek(-1, SeekOrigin.Begin));
    Do("negative length", () => open.SetLength(-1));
    open.Dispose();
    Show("closed", () => open.Length);
}
using (var appending = new FileStream("a.txt", FileMode.Append))
{
    Do("cut what was there", () => appending.SetLength(1));
    Do("go back", () => appending.Position = 0);
}
Show("unharmed", () => File.ReadAllText("a.txt"));

static void Show(string name, Func<object> work)
{
    try
    {
        Console.WriteLine($"{name}: {work()}");
    }
    catch (Exception error)
    {
        Console.WriteLine($"{name}: {error.GetType().Name}: {error.Message.Replace(Path.GetFullPath("."), "~")}");
    }
}

static void Do(string name, Action work) => Show(name, () =>
{
    work();
    return "ok";
});
