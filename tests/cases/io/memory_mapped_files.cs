// The views of a map share its memory, and what they write reaches the file.
using System;
using System.IO;
using System.IO.MemoryMappedFiles;

using (var map = MemoryMappedFile.CreateFromFile("data", FileMode.CreateNew, null, 200_000))
using (MemoryMappedViewAccessor writer = map.CreateViewAccessor(100_000, 64))
using (MemoryMappedViewStream reader = map.CreateViewStream(100_000, 64, MemoryMappedFileAccess.Read))
using (MemoryMappedViewAccessor scratch = map.CreateViewAccessor(0, 8, MemoryMappedFileAccess.CopyOnWrite))
{
    writer.Write(0, 1.25m);
    writer.WriteArray(16, [1, 2, 3], 0, 3);
    scratch.Write(0, long.MaxValue);
    var numbers = new int[20];
    Show("array", () => $"{writer.ReadArray(16, numbers, 0, 20)} {numbers[2]} {writer.ReadDecimal(0)}");
    Show("other view", () => Convert.ToHexString(new BinaryReader(reader).ReadBytes(24)));
    Show("past the end", () => writer.ReadInt64(60));
    Do("write a reader", () => reader.WriteByte(1));
    Do("view past the end", () => map.CreateViewAccessor(199_999, 2));
}
byte[] stored = File.ReadAllBytes("data");
Show("stored", () => $"{stored.Length} {stored[0]} {stored[100_020]}");
Do("too small", () => MemoryMappedFile.CreateFromFile("data", FileMode.Open, null, 5));
Do("named", () => MemoryMappedFile.CreateNew("name", 5));

MemoryMappedViewAccessor survivor;
using (var map = MemoryMappedFile.CreateNew(null, 16))
    survivor = map.CreateViewAccessor(0, 16);
survivor.Write(8, 'x');
Show("outlives its map", () => survivor.ReadChar(8));

static void Show(string name, Func<object> work)
{
    try
    {
        Console.WriteLine($"{name}: {work()}");
    }
    catch (Exception error)
    {
        Console.WriteLine($"{name}: {error.GetType().Name}: {error is ArgumentException}");
    }
}

static void Do(string name, Action work) => Show(name, () =>
{
    work();
    return "ok";
});
