// A stream that passes what is read or written through a transform, a whole number of blocks at a time.
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

public enum CryptoStreamMode { Read, Write }

public class CryptoStream : Stream, IDisposable
{
    private const int BufferSize = 8192;

    private readonly Stream inner;
    private readonly ICryptoTransform transform;
    private readonly bool leaveOpen;
    private readonly byte[] input;
    private readonly byte[] output;
    private bool canRead, canWrite;
    // How much at the start of `input` is less than a block.
    private int partial;
    // While reading, what has been transformed and not yet given.
    private Memory<byte> ready;

    public CryptoStream(Stream stream, ICryptoTransform transform, CryptoStreamMode mode)
        : this(stream, transform, mode, false) { }

    public CryptoStream(Stream stream, ICryptoTransform transform, CryptoStreamMode mode, bool leaveOpen)
    {
        this.transform = Throw.IfNull(transform);
        if (!Enum.IsDefined(mode))
            Throw.Argument("Value was invalid.", nameof(mode));
        canRead = mode == CryptoStreamMode.Read;
        canWrite = !canRead;
        if (!(canRead ? stream.CanRead : stream.CanWrite))
            Throw.Argument($"Stream was not {(canRead ? "readable" : "writable")}.", nameof(stream));
        inner = stream;
        this.leaveOpen = leaveOpen;
        int blocks = Math.Max(1, BufferSize / transform.InputBlockSize);
        input = new byte[blocks * transform.InputBlockSize];
        output = new byte[blocks * transform.OutputBlockSize];
    }

    public override bool CanRead => canRead;
    public override bool CanWrite => canWrite;
    public override bool CanSeek => false;
    public override long Length => throw CannotSeek();
    public override long Position { get => throw CannotSeek(); set => throw CannotSeek(); }
    public bool HasFlushedFinalBlock { get; private set; }

    public override long Seek(long offset, SeekOrigin origin) => throw CannotSeek();
    public override void SetLength(long value) => throw CannotSeek();

    public override void Flush()
    {
        if (canWrite)
            inner.Flush();
    }

    public override Task FlushAsync(CancellationToken cancellationToken) =>
        canWrite ? inner.FlushAsync(cancellationToken) : Task.CompletedTask;

    public override int Read(byte[] buffer, int offset, int count)
    {
        Span<byte> room = Checked(buffer, offset, count);
        while (NeedsInput(count))
            Received(inner.Read(input, partial, WantedFor(count)));
        return Give(room);
    }

    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        ReadAsync(CheckedMemory(buffer, offset, count), cancellationToken).AsTask();

    public override async ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        while (NeedsInput(buffer.Length))
        {
            Memory<byte> room = input.AsMemory(partial, WantedFor(buffer.Length));
            Received(await inner.ReadAsync(room, cancellationToken).ConfigureAwait(false));
        }
        return Give(buffer.Span);
    }

    private bool NeedsInput(int wanted) =>
        canRead ? wanted > 0 && ready.IsEmpty && !HasFlushedFinalBlock : throw CannotRead();

    // No more blocks are read than the caller has room for, so a hash covers only what the caller has had.
    private int WantedFor(int room) =>
        Math.Clamp(room / transform.OutputBlockSize, 1, input.Length / transform.InputBlockSize) *
        transform.InputBlockSize - partial;

    private void Received(int count) => ready = count == 0 ? TransformRest() : TransformBlocks(count);

    private int Give(Span<byte> room)
    {
        int count = Math.Min(room.Length, ready.Length);
        ready.Span[..count].CopyTo(room);
        ready = ready[count..];
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        ReadOnlyMemory<byte> rest = CheckedMemory(buffer, offset, count);
        while (TakeSome(ref rest, out int produced))
        {
            if (produced > 0)
                inner.Write(output, 0, produced);
        }
    }

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        WriteAsync(CheckedMemory(buffer, offset, count), cancellationToken).AsTask();

    public override async ValueTask WriteAsync(
        ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default)
    {
        while (TakeSome(ref buffer, out int produced))
        {
            if (produced > 0)
                await inner.WriteAsync(output.AsMemory(0, produced), cancellationToken).ConfigureAwait(false);
        }
    }

    // Transforms the start of `rest` into `output`. False if nothing was left.
    private bool TakeSome(ref ReadOnlyMemory<byte> rest, out int produced)
    {
        if (!canWrite)
            throw CannotWrite();
        int count = Math.Min(rest.Length, input.Length - partial);
        rest.Span[..count].CopyTo(input.AsSpan(partial));
        rest = rest[count..];
        produced = TransformBlocks(count).Length;
        return count > 0;
    }

    // Transforms the whole blocks in `input`, which has just gained this many bytes.
    private Memory<byte> TransformBlocks(int gained)
    {
        int held = partial + gained;
        partial = held % transform.InputBlockSize;
        int whole = held - partial;
        int step = transform.CanTransformMultipleBlocks ? whole : transform.InputBlockSize;
        int produced = 0;
        for (int at = 0; at < whole; at += step)
            produced += transform.TransformBlock(input, at, step, output, produced);
        input.AsSpan(whole, partial).CopyTo(input);
        return output.AsMemory(0, produced);
    }

    private byte[] TransformRest()
    {
        HasFlushedFinalBlock = true;
        return transform.TransformFinalBlock(input, 0, partial);
    }

    // What is still to be written.
    private byte[] StartFinalBlock()
    {
        if (HasFlushedFinalBlock)
            Throw.NotSupported(
                "FlushFinalBlock() method was called twice on a CryptoStream. It can only be called once.");
        HasFlushedFinalBlock = true;
        return canWrite ? TransformRest() : [];
    }

    public void FlushFinalBlock()
    {
        if (StartFinalBlock() is [_, ..] last)
            inner.Write(last, 0, last.Length);
        if (inner is CryptoStream { HasFlushedFinalBlock: false } next)
            next.FlushFinalBlock();
        else if (canWrite)
            inner.Flush();
    }

    public async ValueTask FlushFinalBlockAsync(CancellationToken cancellationToken = default)
    {
        cancellationToken.ThrowIfCancellationRequested();
        if (StartFinalBlock() is [_, ..] last)
            await inner.WriteAsync(last, cancellationToken).ConfigureAwait(false);
        if (inner is CryptoStream { HasFlushedFinalBlock: false } next)
            await next.FlushFinalBlockAsync(cancellationToken).ConfigureAwait(false);
        else if (canWrite)
            await inner.FlushAsync(cancellationToken).ConfigureAwait(false);
    }

    public void Clear() => Close();

    protected override void Dispose(bool disposing)
    {
        try
        {
            if (disposing && !HasFlushedFinalBlock)
                FlushFinalBlock();
            if (disposing && !leaveOpen)
                inner.Dispose();
        }
        finally
        {
            canRead = false;
            canWrite = false;
        }
    }

    public override async ValueTask DisposeAsync()
    {
        if (!HasFlushedFinalBlock)
            await FlushFinalBlockAsync().ConfigureAwait(false);
        if (!leaveOpen)
            await inner.DisposeAsync().ConfigureAwait(false);
        Dispose(disposing: false);
        GC.SuppressFinalize(this);
    }
}
