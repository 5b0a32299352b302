// Deflate and Brotli in their corners: flushes, empty and damaged data, several members, and the span forms.
using System;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Text;

byte[] data = Encoding.ASCII.GetBytes(string.Concat(Enumerable.Range(0, 9000).Select(i => $"{i * i % 1013} words, ")));
(string, Func<Stream, CompressionLevel, Stream>, Func<Stream, Stream>)[] formats =
[
    ("deflate", (s, level) => new DeflateStream(s, level), s => new DeflateStream(s, CompressionMode.Decompress)),
    ("gzip", (s, level) => new GZipStream(s, level), s => new GZipStream(s, CompressionMode.Decompress)),
    ("zlib", (s, level) => new ZLibStream(s, level), s => new ZLibStream(s, CompressionMode.Decompress)),
    ("brotli", (s, level) => new BrotliStream(s, level), s => new BrotliStream(s, CompressionMode.Decompress)),
];
foreach (var (name, packer, unpacker) in formats)
{
    byte[] Pack(byte[] plain, CompressionLevel level = CompressionLevel.Optimal)
    {
        var packed = new MemoryStream();
        using (Stream stream = packer(packed, level))
            stream.Write(plain);
        return packed.ToArray();
    }

    byte[] Unpack(byte[] packed)
    {
        var plain = new MemoryStream();
        unpacker(new MemoryStream(packed)).CopyTo(plain, 1000);
        return plain.ToArray();
    }

    Console.WriteLine($"-- {name}");
    foreach (CompressionLevel level in Enum.GetValues<CompressionLevel>())
    {
        // Brotli's encoders agree only on the format.
        byte[] packed = Pack(data, level);
        Show($"{level}", () => $"{Unpack(packed).SequenceEqual(data)} {(name == "brotli" ? 0 : packed.Length)}");
    }
    Show("short", () => Convert.ToHexString(Pack("hello hello hello"u8.ToArray())));
    Show("empty", () => $"{Convert.ToHexString(Pack([]))} {Unpack([]).Length}");
    Show("cut short", () => Unpack(Pack(data)[..^400]).Length < data.Length);
    Show("twice", () => Unpack([.. Pack(data), .. Pack(data)]).Length / data.Length);
    Show("with more", () => Unpack([.. Pack(data), 1, 2, 3]).Length / data.Length);
    Show("damaged", () => Unpack([.. Enumerable.Repeat((byte)0xFF, 50)]).Length);
    Show("read a packer", () => packer(Stream.Null, CompressionLevel.Fastest).ReadByte());
    Do("write an unpacker", () => unpacker(Stream.Null).WriteByte(1));

    var sent = new MemoryStream();
    Stream sender = packer(sent, CompressionLevel.Optimal);
    await sender.WriteAsync(data);
    await sender.FlushAsync();
    sender.Flush();
    Show("flushed", () => Unpack(sent.ToArray()).SequenceEqual(data));
    await sender.DisposeAsync();
    Show("closed", () => $"{sent.CanWrite} {sender.CanWrite}");
}

var options = new ZLibCompressionOptions { CompressionLevel = 3, CompressionStrategy = ZLibCompressionStrategy.Fixed };
var custom = new MemoryStream();
using (var stream = new ZLibStream(custom, options))
    stream.Write(data.AsSpan(0, 30));
Console.WriteLine(Convert.ToHexString(custom.ToArray()));

var room = new byte[BrotliEncoder.GetMaxCompressedLength(data.Length)];
var back = new byte[data.Length];
Console.WriteLine($"{room.Length} {BrotliEncoder.TryCompress(data, room.AsSpan(0, 9), out _)}");
BrotliEncoder.TryCompress(data, room, out int length, quality: 5, window: 16);
Console.WriteLine($"{BrotliDecoder.TryDecompress(room.AsSpan(0, length), back, out int count)} {count}");
using var decoder = new BrotliDecoder();
Console.WriteLine(decoder.Decompress(room.AsSpan(0, length), back.AsSpan(0, 10), out _, out count) + $" {count}");
Console.WriteLine(new BrotliDecoder().Decompress(room.AsSpan(0, 20), back, out _, out _));
Do("bad window", () => new BrotliEncoder(1, 9).Dispose());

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
