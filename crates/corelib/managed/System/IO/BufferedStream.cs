// A buffer in front of another stream. It holds either bytes read ahead or bytes not yet written, never both.
namespace System.IO;

public sealed class BufferedStream : Stream
{
    private readonly Stream inner;
    private readonly byte[] bytes;
    private int readNext, readEnd, unwritten;

    public BufferedStream(Stream stream) : this(stream, 4096) { }

    public BufferedStream(Stream stream, int bufferSize)
    {
        inner = Throw.IfNull(stream);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        bytes = new byte[bufferSize];
    }

    public Stream UnderlyingStream => inner;
    public int BufferSize => bytes.Length;
    public override bool CanRead => inner.CanRead;
    public override bool CanSeek => inner.CanSeek;
    public override bool CanWrite => inner.CanWrite;
    public override long Length => Settled().Length;
    public override long Position { get => Settled().Position; set => Settled().Position = value; }
    public override long Seek(long offset, SeekOrigin origin) => Settled().Seek(offset, origin);
    public override void SetLength(long value) => Settled().SetLength(value);
    public override void Flush() => Settled().Flush();

    // Brings the inner stream to where this one stands.
    private Stream Settled()
    {
        if (unwritten > 0) inner.Write(bytes, 0, unwritten);
        unwritten = 0;
        if (readNext < readEnd && inner.CanSeek)
        {
            inner.Seek(readNext - readEnd, SeekOrigin.Current);
            readNext = readEnd;
        }
        return inner;
    }

    private bool Refill()
    {
        readEnd = Settled().Read(bytes, 0, bytes.Length);
        readNext = 0;
        return readEnd > 0;
    }

    public override int ReadByte() => readNext < readEnd || Refill() ? bytes[readNext++] : -1;
    public override int Read(byte[] buffer, int offset, int count) => Read(Checked(buffer, offset, count));

    public override int Read(Span<byte> buffer)
    {
        int count = Math.Min(buffer.Length, readEnd - readNext);
        bytes.AsSpan(readNext, count).CopyTo(buffer);
        readNext += count;
        return count == buffer.Length ? count : count + Settled().Read(buffer.Slice(count));
    }

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(in value));
    public override void Write(byte[] buffer, int offset, int count) => Write(Checked(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (unwritten == 0 && !Settled().CanWrite) throw CannotWrite();
        if (readNext == readEnd && buffer.TryCopyTo(bytes.AsSpan(unwritten))) unwritten += buffer.Length;
        else Settled().Write(buffer);
    }

    protected override void Dispose(bool disposing)
    {
        if (unwritten > 0) Flush();
        inner.Dispose();
    }
}
