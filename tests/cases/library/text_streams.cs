// Encodings, streams, readers and writers, and the console's input and redirection.
using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;

static class Program
{
    static void Main()
    {
        string text = "aé€😀";
        Encoding[] encodings = [Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode, Encoding.UTF32, Encoding.ASCII, Encoding.Latin1];
        Show(() => encodings.Select(e => $"{e.WebName} {e.CodePage} {Convert.ToHexString(e.GetPreamble())} {Convert.ToHexString(e.GetBytes(text + '\ud800'))} {e.GetString(e.GetBytes(text))} {e.GetMaxByteCount(5)} {e.GetMaxCharCount(5)}"));
        Show(() => encodings.Select(e => string.Concat(e.GetString([0x41, 0xE2, 0x82, 0x41, 0xFF, 0xD8, 0xF0, 0x9F, 0x98]).Select(c => $"{(int)c:X} "))));
        Show(() => new UTF8Encoding(false, true).GetString([0x41, 0xFF]));
        Show(() => Encoding.UTF8.GetBytes(text, new byte[2].AsSpan()) < 0);
        Show(() => Encoding.GetEncoding("nope"));
        Show(() => { var decoder = Encoding.UTF8.GetDecoder(); var room = new char[2]; return Encoding.UTF8.GetBytes(text).Select(b => decoder.GetChars([b], 0, 1, room, 0)).ToArray(); });
        var memory = new MemoryStream();
        using (var writer = new BinaryWriter(memory, Encoding.UTF8, leaveOpen: true))
        {
            writer.Write(true); writer.Write((short)-2); writer.Write(300); writer.Write(1L << 40); writer.Write(1.5f); writer.Write(Math.PI);
            writer.Write(-12.345m); writer.Write('€'); writer.Write(text); writer.Write7BitEncodedInt(-1); writer.Write(new byte[] { 1, 2 });
        }
        Show(() => (Convert.ToHexString(memory.ToArray()), memory.Capacity, memory.Position, memory.Seek(0, SeekOrigin.Begin)));
        var r = new BinaryReader(memory);
        Show(() => (r.ReadBoolean(), r.ReadInt16(), r.ReadInt32(), r.ReadInt64(), r.ReadSingle(), r.ReadDouble(), r.ReadDecimal(), r.PeekChar(), r.ReadChar(), r.ReadString(), r.Read7BitEncodedInt(), r.ReadBytes(9).Length));
        Show(() => r.ReadInt32());
        Show(() => memory.Seek(-1, SeekOrigin.Begin));
        Show(() => { memory.SetLength(1); memory.Position = 3; memory.WriteByte(9); memory.SetLength(6); return memory.ToArray(); });
        Show(() => { memory.Dispose(); return memory.Length; });
        Show(() => { new MemoryStream(new byte[2]).Write([1, 2, 3]); return 0; });
        Show(() => { new MemoryStream(new byte[2], writable: false).WriteByte(1); return 0; });
        Show(() => new MemoryStream(new byte[2]).GetBuffer());
        Show(() => new MemoryStream().Read(new byte[2], 1, 2));
        Show(() => { var part = new MemoryStream([1, 2, 3, 4, 5], 1, 3); var copy = new MemoryStream(); part.ReadByte(); part.CopyTo(copy); return copy.ToArray(); });
        Show(() => { var inner = new MemoryStream(); var b = new BufferedStream(inner, 4); b.Write([1, 2, 3]); long early = inner.Length; b.Position = 1; b.ReadByte(); b.WriteByte(7); b.Flush(); return (early, Convert.ToHexString(inner.ToArray())); });
        foreach (Encoding encoding in encodings[..4])
        {
            var stream = new MemoryStream();
            using (var writer = new StreamWriter(stream, encoding))
                for (int i = 0; i < 700; i++) writer.Write("{0} {1}{2}", i, text, i % 3 == 0 ? "\r\n" : i % 3 == 1 ? "\r" : "\n");
            using var reader = new StreamReader(new MemoryStream(stream.ToArray()));
            int lines = 0, length = 0;
            for (string line; (line = reader.ReadLine()) != null; lines++) length += line.Length;
            Console.WriteLine($"{stream.ToArray().Length} {lines} {length} {reader.CurrentEncoding.WebName} {reader.EndOfStream}");
        }
        Show(() => { var reader = new StringReader("ab\n\ncd"); return (reader.Peek(), reader.Read(), reader.ReadLine(), reader.ReadLine(), reader.ReadToEnd(), reader.ReadLine() is null, reader.Read()); });
        Show(() => { var reader = new StringReader("a"); reader.Dispose(); return reader.ReadLine(); });
        Show(() => { var w = new StringWriter { NewLine = "|" }; w.WriteLine(1); w.Write(2.5); w.WriteLine("{0}", 'x'); w.Write(['a', 'b'], 1, 1); w.WriteLine((object)null); w.WriteLineAsync("z").Wait(); return w.ToString(); });
        Show(() => { var (old, w) = (Console.Out, new StringWriter()); Console.SetOut(w); Console.WriteLine("{0}!", 1); Console.Write('c'); Console.SetOut(old); return w.ToString(); });
        Show(() => (Path.Combine("a", "b/", "c.txt"), Path.Combine("a", "/b"), Path.GetFileNameWithoutExtension("/x/y.tar.gz"), Path.GetExtension("a.b/c"), Path.GetDirectoryName("/x//y/z"), Path.ChangeExtension("a.txt", "md")));
        Show(() => (Console.ReadLine(), Console.Read(), Console.In.Peek(), Console.ReadLine(), Console.ReadLine(), Console.In.ReadToEnd(), Console.ReadLine() is null));
        foreach (char c in text) Console.Write(c);
        Console.WriteLine('\ud800');
        Console.ForegroundColor = ConsoleColor.Red;
        Console.WriteLine(['a', 'b'], 0, 1);
        Console.ResetColor();
        using var direct = new StreamWriter(Console.OpenStandardOutput());
        direct.WriteLine(text);
    }

    static void Show(Func<object> compute, [CallerArgumentExpression(nameof(compute))] string source = "")
    {
        string result;
        try { result = Describe(compute()); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        Console.WriteLine(source[6..] + " -> " + result);
    }

    static string Describe(object value) => value switch
    {
        null => "null",
        string text => "<" + text + ">",
        IEnumerable items => "[" + string.Join(", ", items.Cast<object>().Select(Describe)) + "]",
        _ => value.ToString(),
    };
}
