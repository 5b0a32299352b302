// A stream over an array. `position`, `end` and `limit` index the array, in which the stream starts at `origin`.
using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public class MemoryStream : Stream
{
    private const int FirstCapacity = 256;

    private readonly int origin;
    private readonly bool expandable, exposable;
    private byte[] bytes;
    private int position, end, limit;
    private bool writable, closed;

    public MemoryStream() : this(0) { }

    public MemoryStream(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        bytes = new byte[limit = capacity];
        expandable = exposable = writable = true;
    }

    public MemoryStream(byte[] buffer) : this(buffer, true) { }

    public MemoryStream(
        byte[] buffer, bool writable) : this(buffer, 0, Throw.IfNull(buffer).Length, writable, false) { }
    public MemoryStream(byte[] buffer, int index, int count) : this(buffer, index, count, true, false) { }

    public MemoryStream(
        byte[] buffer, int index, int count, bool writable) : this(buffer, index, count, writable, false) { }

    public MemoryStream(byte[] buffer, int index, int count, bool writable, bool publiclyVisible)
    {
        Throw.UnlessInside(buffer, index, count);
        bytes = buffer;
        origin = position = index;
        end = limit = index + count;
        this.writable = writable;
        exposable = publiclyVisible;
    }

    public override bool CanRead => !closed;
    public override bool CanSeek => !closed;
    public override bool CanWrite => writable;
    public override long Length => FromOrigin(end);
    public override void Flush() { }
    protected override void Dispose(bool disposing) => (closed, writable) = (true, false);

    private protected override bool NeverWaits => true;

    // A subclass that overrides the members which take arrays sees every read and write.
    private bool IsDerived => !Exactly.Is<MemoryStream>(this);

    private int FromOrigin(int index) => closed ? throw Closed(null) : index - origin;

    public override long Position
    {
        get => FromOrigin(position);
        set
        {
            if (value < 0) ArgumentOutOfRangeException.ThrowIfNegative(value);
            MoveTo(origin, value, nameof(value));
        }
    }

    public override long Seek(long offset, SeekOrigin loc) => MoveTo(
        loc switch
        {
            SeekOrigin.Begin => origin,
            SeekOrigin.Current => position,
            SeekOrigin.End => end,
            _ => throw new ArgumentException("Invalid seek origin."),
        },
        offset,
        nameof(offset));

    private int MoveTo(int from, long offset, string name)
    {
        if (offset > int.MaxValue - from) ThrowTooLong(name);
        if (FromOrigin(from) + offset < 0)
            throw new IOException("An attempt was made to move the position before the beginning of the stream.");
        position = (int)(from + offset);
        return position - origin;
    }

    private static void ThrowTooLong(string name) =>
        Throw.ArgumentOutOfRange(name, "Stream length must be non-negative and less than 2^31 - 1 - origin.");

    public virtual int Capacity
    {
        get => FromOrigin(limit);
        set
        {
            if (value < Length) Throw.ArgumentOutOfRange(nameof(value), "capacity was less than the current size.");
            if (value == limit - origin) return;
            if (!expandable) Throw.NotSupported("Memory stream is not expandable.");
            var larger = new byte[value];
            Content.CopyTo(larger);
            (bytes, limit) = (larger, value);
        }
    }

    private Span<byte> Content => new(bytes, origin, end - origin);

    // Makes the stream reach to `newEnd`; what it gains is zero.
    private void Extend(long newEnd)
    {
        if (!writable) throw closed ? Closed(null) : CannotWrite();
        if (newEnd <= end) return;
        if (newEnd > int.MaxValue) throw new IOException("Stream was too long.");
        if (newEnd > limit) Capacity = (int)Math.Max(newEnd, Math.Clamp(2L * limit, FirstCapacity, Array.MaxLength));
        if (position != end) bytes.AsSpan(end, (int)newEnd - end).Clear();
        end = (int)newEnd;
    }

    public override void SetLength(long value)
    {
        if (value < 0 || value > int.MaxValue - origin) ThrowTooLong(nameof(value));
        int oldEnd = end;
        Extend(origin + value);
        end = origin + (int)value;
        if (end > oldEnd) bytes.AsSpan(oldEnd, end - oldEnd).Clear();
        position = Math.Min(position, end);
    }

    public override int ReadByte() => closed ? throw Closed(null) : position < end ? bytes[position++] : -1;
    public override int Read(byte[] buffer, int offset, int count) => ReadInto(Checked(buffer, offset, count));
    public override int Read(Span<byte> buffer) => IsDerived ? base.Read(buffer) : ReadInto(buffer);

    private int ReadInto(Span<byte> buffer)
    {
        if (closed) throw Closed(null);
        int count = Math.Min(buffer.Length, end - position);
        if (count <= 0) return 0;
        new ReadOnlySpan<byte>(bytes, position, count).CopyTo(buffer);
        position += count;
        return count;
    }

    public override void WriteByte(byte value)
    {
        Extend(position + 1L);
        bytes[position++] = value;
    }

    public override void Write(byte[] buffer, int offset, int count) => WriteFrom(Checked(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (IsDerived) base.Write(buffer);
        else WriteFrom(buffer);
    }

    private void WriteFrom(ReadOnlySpan<byte> buffer)
    {
        Extend((long)position + buffer.Length);
        buffer.CopyTo(new Span<byte>(bytes, position, buffer.Length));
        position += buffer.Length;
    }

    public override void CopyTo(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        if (IsDerived) base.CopyTo(destination, bufferSize);
        else if (TakeRest() is { Count: > 0 } rest) destination.Write(bytes, rest.Offset, rest.Count);
    }

    public override Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken)
    {
        ValidateCopyToArguments(destination, bufferSize);
        if (IsDerived || cancellationToken.IsCancellationRequested)
            return base.CopyToAsync(destination, bufferSize, cancellationToken);
        ArraySegment<byte> rest = TakeRest();
        return rest.Count > 0
            ? destination.WriteAsync(bytes, rest.Offset, rest.Count, cancellationToken)
            : Task.CompletedTask;
    }

    private ArraySegment<byte> TakeRest()
    {
        if (closed) throw Closed(null);
        if (position >= end) return default;
        var rest = new ArraySegment<byte>(bytes, position, end - position);
        position = end;
        return rest;
    }

    public virtual byte[] ToArray() => Content.ToArray();
    public virtual void WriteTo(Stream stream) => Throw.IfNull(stream).Write(bytes, origin, (int)Length);

    public virtual byte[] GetBuffer() =>
        exposable ? bytes : throw new UnauthorizedAccessException("MemoryStream's internal buffer cannot be accessed.");

    public virtual bool TryGetBuffer(out ArraySegment<byte> buffer)
    {
        buffer = exposable ? new ArraySegment<byte>(bytes, origin, end - origin) : default;
        return exposable;
    }
}
