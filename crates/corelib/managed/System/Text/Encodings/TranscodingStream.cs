// A stream whose bytes are in one encoding, over another stream whose bytes are in another.
using System.IO;

namespace System.Text;

internal sealed class TranscodingStream(Stream inner, Encoding innerEncoding, Encoding outerEncoding, bool leaveOpen)
    : Stream
{
    private const int ChunkSize = 4096;

    private readonly Decoder innerDecoder = innerEncoding.GetDecoder();
    private readonly Encoder innerEncoder = innerEncoding.GetEncoder();
    private readonly Decoder outerDecoder = outerEncoding.GetDecoder();
    private readonly Encoder outerEncoder = outerEncoding.GetEncoder();
    private ReadOnlyMemory<byte> ready;
    private bool hasWritten;
    private bool isDisposed;

    public override bool CanRead => !isDisposed && inner.CanRead;
    public override bool CanWrite => !isDisposed && inner.CanWrite;
    public override bool CanSeek => false;
    public override long Length => throw NoSeeking();
    public override long Position { get => throw NoSeeking(); set => throw NoSeeking(); }

    private static NotSupportedException NoSeeking() => new("Stream does not support seeking.");

    public override long Seek(long offset, SeekOrigin origin) => throw NoSeeking();
    public override void SetLength(long value) => throw NoSeeking();
    public override void Flush() => inner.Flush();

    public override int Read(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        ObjectDisposedException.ThrowIf(isDisposed, this);
        for (bool isAtEnd = false; ready.IsEmpty && !isAtEnd;)
        {
            var chunk = new byte[ChunkSize];
            int length = inner.Read(chunk, 0, chunk.Length);
            isAtEnd = length == 0;
            ready = outerEncoder.Encode(innerDecoder.Decode(chunk.AsSpan(0, length), isAtEnd), isAtEnd);
        }
        count = Math.Min(count, ready.Length);
        ready.Span[..count].CopyTo(buffer.AsSpan(offset));
        ready = ready[count..];
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        ObjectDisposedException.ThrowIf(isDisposed, this);
        hasWritten = true;
        Pass(buffer.AsSpan(offset, count), flush: false);
    }

    private void Pass(ReadOnlySpan<byte> bytes, bool flush) =>
        inner.Write(innerEncoder.Encode(outerDecoder.Decode(bytes, flush), flush));

    protected override void Dispose(bool disposing)
    {
        if (isDisposed)
        {
            return;
        }
        isDisposed = true;
        if (hasWritten)
        {
            Pass([], flush: true);
        }
        if (!leaveOpen)
        {
            inner.Dispose();
        }
    }
}
