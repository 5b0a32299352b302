// Readers close their files and keep their places, and a whole file is decoded by its byte order mark.
using System;
using System.IO;
using System.Linq;
using System.Text;

File.WriteAllLines("lines", ["one", "two"]);
var lines = File.ReadLines("lines");
lines.GetEnumerator().Dispose();
File.OpenWrite("lines").Dispose();
Console.WriteLine(string.Join(",", lines.Concat(lines)));

foreach (Encoding encoding in new[] { Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode, Encoding.UTF32 })
{
    File.WriteAllText("text", "é😀", encoding);
    Console.WriteLine(File.ReadAllText("text") == "é😀");
}

var stream = new MemoryStream(Encoding.UTF8.GetBytes("aé😀" + new string('z', 600) + "€!"));
var reader = new BinaryReader(stream);
Console.WriteLine($"{(int)reader.ReadChars(2)[1]} {stream.Position}");
try
{
    reader.ReadChar();
}
catch (ArgumentException)
{
    Console.WriteLine($"half a pair at {stream.Position}");
}
reader = new BinaryReader(stream);
Console.WriteLine($"{(int)reader.ReadChars(603)[^1]} {stream.Position} {reader.ReadChar()} {reader.Read()}");
