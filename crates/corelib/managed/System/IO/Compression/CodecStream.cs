// What the compression streams share: a codec between the program and another stream, in one direction.
using System.Runtime;
using System.Threading;
using System.Threading.Tasks;

namespace System.IO.Compression;

public abstract class CodecStream : Stream
{
    private const int BufferSize = 8192;

    private readonly bool decodes;
    private readonly bool leaveOpen;
    private Stream inner;
    // Compressed bytes: read and not yet decoded from `next` to `end`, or on their way out.
    private readonly byte[] bytes = new byte[BufferSize];
    private int next, end;
    private bool hasInput, isFinished;

    private protected CodecStream(Stream stream, CompressionMode mode, bool leaveOpen)
    {
        inner = Throw.IfNull(stream);
        if (mode is not (CompressionMode.Decompress or CompressionMode.Compress))
            Throw.Argument("Enum value was out of legal range.", nameof(mode));
        decodes = mode == CompressionMode.Decompress;
        if (!(decodes ? stream.CanRead : stream.CanWrite))
            Throw.Argument($"Stream does not support {(decodes ? "reading" : "writing")}.", nameof(stream));
        this.leaveOpen = leaveOpen;
    }

    public Stream BaseStream => inner;
    public override bool CanRead => decodes && inner is { CanRead: true };
    public override bool CanWrite => !decodes && inner is { CanWrite: true };
    public override bool CanSeek => false;
    public override long Length => throw NotSupported();
    public override long Position { get => throw NotSupported(); set => throw NotSupported(); }

    // The codec, which the constructor of each stream sets.
    private protected object State { get; set; }

    // Whether a stream to which nothing was written still gets its end.
    private protected virtual bool EndsEvenIfEmpty => false;

    // How much more the decoder may give.
    private protected long Allowance { get; set; } = long.MaxValue;

    // Whether the end of a compressed stream may be followed by another.
    private protected virtual bool HasMembers => false;

    private protected virtual bool TryStartMember(ReadOnlySpan<byte> input) => false;

    private protected virtual Exception InvalidData() =>
        new InvalidDataException("The archive entry was compressed using an unsupported compression method.");

    private protected virtual Exception WrongDirection() => new InvalidOperationException(
        (decodes ? "Writing to" : "Reading from") + " the compression stream is not supported.");

    public override long Seek(long offset, SeekOrigin origin) => throw NotSupported();
    public override void SetLength(long value) => throw NotSupported();

    private static NotSupportedException NotSupported() => new("This operation is not supported.");

    private void Check(bool wantsToDecode)
    {
        if (wantsToDecode != decodes)
            throw WrongDirection();
        ObjectDisposedException.ThrowIf(inner is null, this);
    }

    public override int Read(byte[] buffer, int offset, int count) => Read(Checked(buffer, offset, count));

    public override int ReadByte()
    {
        byte one = 0;
        return Read(new Span<byte>(ref one)) == 0 ? -1 : one;
    }

    public override int Read(Span<byte> buffer)
    {
        Check(wantsToDecode: true);
        int count;
        while (!TryDecode(buffer, out count) && Refilled(inner.Read(bytes, 0, bytes.Length))) { }
        return count;
    }

    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        ReadAsync(CheckedMemory(buffer, offset, count), cancellationToken).AsTask();

    public override async ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        Check(wantsToDecode: true);
        cancellationToken.ThrowIfCancellationRequested();
        int count;
        while (!TryDecode(buffer.Span, out count) &&
            Refilled(await inner.ReadAsync(bytes, cancellationToken).ConfigureAwait(false))) { }
        return count;
    }

    // False if it needs more input.
    private bool TryDecode(Span<byte> buffer, out int count)
    {
        count = 0;
        buffer = buffer[..(int)Math.Min(buffer.Length, Allowance)];
        while (count == 0 && !buffer.IsEmpty)
        {
            ReadOnlySpan<byte> input = bytes.AsSpan(next..end);
            if (isFinished && (input.IsEmpty || !TryStartMember(input)))
                return !(HasMembers && input.IsEmpty);
            if (!Codec.TryRun(State, input, buffer, CodecFlush.None, out CodecStep step))
                throw InvalidData();
            next += step.Consumed;
            count = step.Produced;
            Allowance -= count;
            isFinished = step.IsFinished;
            if (count == 0 && !isFinished)
                return false;
        }
        return true;
    }

    // As on .NET, a stream that is cut short just ends, unless the program has asked for more rigour.
    private bool Refilled(int count)
    {
        if ((uint)count > bytes.Length)
            throw new InvalidDataException("Found invalid data while decoding.");
        bool isCutShort = count == 0 && hasInput && !isFinished;
        if (isCutShort && AppContext.TryGetSwitch("System.IO.Compression.UseStrictValidation", out bool isOn) && isOn)
            throw new InvalidDataException("Found truncated data while decoding.");
        next = 0;
        end = count;
        hasInput |= count > 0;
        return count > 0;
    }

    public override void Write(byte[] buffer, int offset, int count) => Write(Checked(buffer, offset, count));
    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(in value));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        Check(wantsToDecode: false);
        Encode(buffer, CodecFlush.None);
    }

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        WriteAsync(CheckedMemory(buffer, offset, count), cancellationToken).AsTask();

    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default)
    {
        Check(wantsToDecode: false);
        return EncodeAsync(buffer, CodecFlush.None, cancellationToken);
    }

    public override void Flush()
    {
        Check(decodes);
        if (decodes)
            return;
        Encode(default, CodecFlush.Sync);
        inner.Flush();
    }

    public override async Task FlushAsync(CancellationToken cancellationToken)
    {
        Check(decodes);
        if (decodes)
            return;
        await EncodeAsync(default, CodecFlush.Sync, cancellationToken).ConfigureAwait(false);
        await inner.FlushAsync(cancellationToken).ConfigureAwait(false);
    }

    private void Encode(ReadOnlySpan<byte> input, CodecFlush flush)
    {
        for (bool isDue = IsDue(input, flush); isDue;)
        {
            CodecStep step = EncodeSome(input, flush);
            if (step.Produced > 0)
                inner.Write(bytes, 0, step.Produced);
            input = input[step.Consumed..];
            isDue = !input.IsEmpty || step.HasMoreOutput;
        }
    }

    private async ValueTask EncodeAsync(
        ReadOnlyMemory<byte> input, CodecFlush flush, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        for (bool isDue = IsDue(input.Span, flush); isDue;)
        {
            CodecStep step = EncodeSome(input.Span, flush);
            if (step.Produced > 0)
                await inner.WriteAsync(bytes.AsMemory(0, step.Produced), cancellationToken).ConfigureAwait(false);
            input = input[step.Consumed..];
            isDue = !input.IsEmpty || step.HasMoreOutput;
        }
    }

    private bool IsDue(ReadOnlySpan<byte> input, CodecFlush flush)
    {
        hasInput |= !input.IsEmpty;
        return flush == CodecFlush.None ? !input.IsEmpty : !decodes && (hasInput || EndsEvenIfEmpty);
    }

    private CodecStep EncodeSome(ReadOnlySpan<byte> input, CodecFlush flush) =>
        Codec.TryRun(State, input, bytes, flush, out CodecStep step) ? step : throw InvalidData();

    protected override void Dispose(bool disposing)
    {
        if (!disposing || inner is null)
            return;
        try
        {
            Encode(default, CodecFlush.Finish);
        }
        finally
        {
            Detach()?.Dispose();
        }
    }

    public override async ValueTask DisposeAsync()
    {
        try
        {
            if (inner is not null)
                await EncodeAsync(default, CodecFlush.Finish, default).ConfigureAwait(false);
        }
        finally
        {
            if (Detach() is { } stream)
                await stream.DisposeAsync().ConfigureAwait(false);
            // For a subclass that has more to release.
            Dispose();
        }
    }

    // Gives the other stream, if that is to be closed too.
    private Stream Detach()
    {
        Stream stream = inner;
        inner = null;
        NativeState.Free(State);
        return leaveOpen ? null : stream;
    }
}
