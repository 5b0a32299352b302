// Modern I/O code over memory: a counting stream, frames, sequences and compression.
using System;
using System.Buffers;
using System.Buffers.Binary;
using System.Buffers.Text;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Threading.Tasks;

class CountingStream(Stream inner) : Stream
{
    public long Written { get; private set; }
    public override bool CanRead => inner.CanRead;
    public override bool CanSeek => false;
    public override bool CanWrite => true;
    public override long Length => throw new NotSupportedException();
    public override long Position { get => Written; set => throw new NotSupportedException(); }
    public override void Flush() => inner.Flush();
    public override int Read(byte[] buffer, int offset, int count) => inner.Read(buffer, offset, Math.Min(count, 3));
    public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
    public override void SetLength(long value) => throw new NotSupportedException();

    public override void Write(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        Written += count;
        inner.Write(buffer, offset, count);
    }
}

static class Frames
{
    static ReadOnlyMemory<byte> Encode(string text)
    {
        var writer = new ArrayBufferWriter<byte>();
        BinaryPrimitives.WriteUInt16BigEndian(writer.GetSpan(2), (ushort)Encoding.UTF8.GetByteCount(text));
        writer.Advance(2);
        writer.Advance(Encoding.UTF8.GetBytes(text, writer.GetSpan(Encoding.UTF8.GetMaxByteCount(text.Length))));
        return writer.WrittenMemory;
    }

    static async Task<string> Decode(Stream stream)
    {
        var header = new byte[2];
        await stream.ReadExactlyAsync(header);
        using var owner = MemoryPool<byte>.Shared.Rent(256);
        Memory<byte> body = owner.Memory[..BinaryPrimitives.ReadUInt16BigEndian(header)];
        await stream.ReadAtLeastAsync(body, body.Length);
        return Encoding.UTF8.GetString(body.Span);
    }

    static async Task Main()
    {
        await using var memory = new MemoryStream();
        var counted = new CountingStream(memory);
        foreach (string text in new[] { "hello", "größer", "" }) await counted.WriteAsync(Encode(text));
        await counted.FlushAsync();
        Console.WriteLine($"{counted.Written} {memory.Capacity} {Base64Url.EncodeToString(memory.ToArray())}");
        memory.Seek(0, SeekOrigin.Begin);
        try
        {
            while (true) Console.WriteLine($"'{await Decode(counted)}'");
        }
        catch (EndOfStreamException e)
        {
            Console.WriteLine(e.Message);
        }
        memory.Position = 0;
        using var sha = SHA1.Create();
        Console.WriteLine(string.Concat(sha.ComputeHash(memory).Select(b => b.ToString("x2"))));
        Decoder decoder = Encoding.UTF8.GetDecoder();
        var chars = new char[2];
        foreach (byte b in "é€"u8.ToArray()) Console.Write(decoder.GetChars([b], 0, 1, chars, 0));
        Console.WriteLine();
        foreach (var (row, bytes) in memory.ToArray().Chunk(8).Index())
            Console.WriteLine($"{row * 8:x4}  {string.Join(' ', bytes.Select(b => $"{b:x2}")),-23}  {string.Concat(bytes.Select(b => char.IsControl((char)b) || b > 126 ? '.' : (char)b))}");
    }
}
