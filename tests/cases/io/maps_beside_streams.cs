// A map and a stream of the same file see each other's changes, and neither undoes the other's.
using System;
using System.IO;
using System.IO.MemoryMappedFiles;

File.WriteAllText("data", "abcdefgh");
using (var stream = new FileStream("data", FileMode.Open, FileAccess.ReadWrite, FileShare.ReadWrite, bufferSize: 0))
using (var map = MemoryMappedFile.CreateFromFile(
    stream, null, 0, MemoryMappedFileAccess.ReadWrite, HandleInheritability.None, leaveOpen: true))
using (var view = map.CreateViewAccessor())
{
    view.Write(0, (byte)'X');
    Console.WriteLine((char)stream.ReadByte());
    stream.WriteByte((byte)'Y');
    Console.WriteLine((char)view.ReadByte(1));
    stream.Position = 7;
    stream.Write("ZZZ"u8);
    view.Write(2, (byte)'W');
}
Console.WriteLine(File.ReadAllText("data"));

using (var map = MemoryMappedFile.CreateFromFile("data"))
using (var view = map.CreateViewAccessor())
{
    view.Write(3, (byte)'V');
    Console.WriteLine(File.ReadAllText("data"));
}
