// Reading and writing primitives in little-endian binary form.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading.Tasks;

namespace System.IO;

public class BinaryWriter : IDisposable, IAsyncDisposable
{
    private readonly Encoding encoding;
    private readonly bool leaveOpen;

    protected Stream OutStream;

    public static readonly BinaryWriter Null = new();

    protected BinaryWriter() : this(Stream.Null) { }
    public BinaryWriter(Stream output) : this(output, Encoding.Default, false) { }
    public BinaryWriter(Stream output, Encoding encoding) : this(output, encoding, false) { }

    public BinaryWriter(Stream output, Encoding encoding, bool leaveOpen)
    {
        OutStream = Throw.IfNull(output);
        this.encoding = Throw.IfNull(encoding);
        this.leaveOpen = leaveOpen;
        if (!output.CanWrite) Throw.Argument("Stream was not writable.");
    }

    public virtual Stream BaseStream
    {
        get
        {
            Flush();
            return OutStream;
        }
    }

    public virtual ValueTask DisposeAsync() => new(AtOnce.Run(Dispose));
    public virtual void Flush() => OutStream.Flush();
    public virtual long Seek(int offset, SeekOrigin origin) => OutStream.Seek(offset, origin);
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (leaveOpen) OutStream.Flush();
        else OutStream.Close();
    }

    private void WriteRaw<T>(T value) where T : unmanaged =>
        OutStream.Write(MemoryMarshal.CreateReadOnlySpan(ref Unsafe.As<T, byte>(ref value), Unsafe.SizeOf<T>()));

    public virtual void Write(bool value) => OutStream.WriteByte(value ? (byte)1 : (byte)0);
    public virtual void Write(byte value) => OutStream.WriteByte(value);
    public virtual void Write(sbyte value) => OutStream.WriteByte((byte)value);
    public virtual void Write(short value) => WriteRaw(value);
    public virtual void Write(ushort value) => WriteRaw(value);
    public virtual void Write(int value) => WriteRaw(value);
    public virtual void Write(uint value) => WriteRaw(value);
    public virtual void Write(long value) => WriteRaw(value);
    public virtual void Write(ulong value) => WriteRaw(value);
    public virtual void Write(Half value) => WriteRaw(value);
    public virtual void Write(float value) => WriteRaw(value);
    public virtual void Write(double value) => WriteRaw(value);
    public virtual void Write(byte[] buffer) => Write(buffer, 0, Throw.IfNull(buffer).Length);
    public virtual void Write(byte[] buffer, int index, int count) => OutStream.Write(buffer, index, count);
    public virtual void Write(ReadOnlySpan<byte> buffer) => OutStream.Write(buffer);
    public virtual void Write(char[] chars) => OutStream.Write(encoding.GetBytes(chars));

    public virtual void Write(char[] chars, int index, int count) =>
        OutStream.Write(encoding.GetBytes(chars, index, count));

    public virtual void Write(ReadOnlySpan<char> chars) => OutStream.Write(encoding.Encode(chars));

    public virtual void Write(decimal value)
    {
        foreach (int part in decimal.GetBits(value)) WriteRaw(part);
    }

    public virtual void Write(char ch)
    {
        if (char.IsSurrogate(ch))
            Throw.Argument(
                "Unicode surrogate characters must be written out as pairs together in the same call, not " +
                "individually. Consider passing in a character array instead.");
        Write(new ReadOnlySpan<char>(in ch));
    }

    public virtual void Write(string value)
    {
        byte[] bytes = encoding.Encode(Throw.IfNull(value));
        Write7BitEncodedInt(bytes.Length);
        OutStream.Write(bytes, 0, bytes.Length);
    }

    public void Write7BitEncodedInt(int value) => Write7BitEncodedInt64((uint)value);

    public void Write7BitEncodedInt64(long value)
    {
        for (; (ulong)value > 0x7F; value >>>= 7) Write((byte)(value | 0x80));
        Write((byte)value);
    }
}

public class BinaryReader : IDisposable
{
    private const int ChunkSize = 256;
    private const int LongestUncheckedString = 1 << 16;

    private readonly Stream stream;
    private readonly Encoding encoding;
    private readonly bool leaveOpen;
    private bool closed;
    private Decoder decoder;

    public BinaryReader(Stream input) : this(input, Encoding.Default, false) { }
    public BinaryReader(Stream input, Encoding encoding) : this(input, encoding, false) { }

    public BinaryReader(Stream input, Encoding encoding, bool leaveOpen)
    {
        stream = Throw.IfNull(input);
        this.encoding = Throw.IfNull(encoding);
        this.leaveOpen = leaveOpen;
        if (!input.CanRead) Throw.Argument("Stream was not readable.");
    }

    private Stream Open => closed ? throw new ObjectDisposedException(null, "Cannot access a closed file.") : stream;

    public virtual Stream BaseStream => stream;
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (!closed && !leaveOpen) stream.Close();
        closed = true;
    }

    // What it reads is lost, since no member looks at that buffer.
    protected virtual void FillBuffer(int numBytes)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(numBytes);
        Open.ReadExactly(new byte[numBytes]);
    }

    private T ReadRaw<T>() where T : unmanaged
    {
        T value = default;
        Span<byte> bytes = MemoryMarshal.CreateSpan(ref Unsafe.As<T, byte>(ref value), Unsafe.SizeOf<T>());
        int count = Open.Read(bytes);
        if (count < bytes.Length) stream.ReadExactly(count > 0 ? bytes.Slice(count) : throw Stream.PastEnd());
        return value;
    }

    private static int Required(int next) => next < 0 ? throw Stream.PastEnd() : next;

    public virtual byte ReadByte() => (byte)Required(Open.ReadByte());
    public virtual sbyte ReadSByte() => (sbyte)Required(Open.ReadByte());
    public virtual bool ReadBoolean() => Required(Open.ReadByte()) != 0;
    public virtual char ReadChar() => (char)Required(Read());
    public virtual short ReadInt16() => ReadRaw<short>();
    public virtual ushort ReadUInt16() => ReadRaw<ushort>();
    public virtual int ReadInt32() => ReadRaw<int>();
    public virtual uint ReadUInt32() => ReadRaw<uint>();
    public virtual long ReadInt64() => ReadRaw<long>();
    public virtual ulong ReadUInt64() => ReadRaw<ulong>();
    public virtual Half ReadHalf() => ReadRaw<Half>();
    public virtual float ReadSingle() => ReadRaw<float>();
    public virtual double ReadDouble() => ReadRaw<double>();

    public virtual decimal ReadDecimal()
    {
        int[] parts = [ReadRaw<int>(), ReadRaw<int>(), ReadRaw<int>(), ReadRaw<int>()];
        try
        {
            return new decimal(parts);
        }
        catch (ArgumentException invalid)
        {
            throw new IOException(invalid.Message, invalid);
        }
    }

    public virtual int Read(byte[] buffer, int index, int count) => Open.Read(Throw.UnlessInside(buffer, index, count));
    public virtual int Read(char[] buffer, int index, int count) => Read(Throw.UnlessInside(buffer, index, count));
    public virtual int Read(Span<byte> buffer) => Open.Read(buffer);
    public virtual void ReadExactly(Span<byte> buffer) => Open.ReadExactly(buffer);

    public virtual byte[] ReadBytes(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var bytes = new byte[count];
        int read = Open.ReadAtLeast(bytes, count, throwOnEndOfStream: false);
        return read == count ? bytes : bytes.AsSpan(0, read).ToArray();
    }

    public virtual char[] ReadChars(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var chars = new char[count];
        return chars.AsSpan(0, Read(chars.AsSpan())).ToArray();
    }

    // Asks for no more bytes than it lacks characters, so as to take no more from the stream than was asked for.
    public virtual int Read(Span<char> buffer)
    {
        decoder ??= encoding.GetDecoder();
        var chunk = new byte[Math.Min(buffer.Length, ChunkSize)];
        int total = 0;
        while (total < buffer.Length)
        {
            // One less, since a byte may complete a surrogate pair.
            int wanted = Math.Clamp(buffer.Length - total - 1, 1, chunk.Length);
            int count = Open.Read(chunk, 0, wanted);
            if (count == 0) break;
            total += decoder.GetChars(chunk.AsSpan(0, count), buffer.Slice(total), flush: false);
        }
        return total;
    }

    public virtual int Read()
    {
        char next = default;
        long start = Open.CanSeek ? stream.Position : -1;
        try
        {
            return Read(new Span<char>(ref next)) == 0 ? -1 : next;
        }
        catch (ArgumentException) when (start >= 0)
        {
            // A surrogate pair is left for ReadChars.
            stream.Position = start;
            decoder.Reset();
            throw;
        }
    }

    public virtual int PeekChar()
    {
        if (!Open.CanSeek) return -1;
        long position = stream.Position;
        int next = Read();
        stream.Position = position;
        return next;
    }

    public virtual string ReadString()
    {
        int length = Read7BitEncodedInt();
        if (length < 0)
            throw new IOException($"BinaryReader encountered an invalid string length of {length} characters.");
        // A damaged length must not take gigabytes, but asking a file for its own is slow.
        if (length > LongestUncheckedString && stream.CanSeek && length > stream.Length) throw Stream.PastEnd();
        var bytes = new byte[length];
        int count = stream.Read(bytes, 0, length);
        if (count < length) stream.ReadExactly(bytes, count, length - count);
        return encoding.GetString(bytes);
    }

    public int Read7BitEncodedInt() => (int)Read7BitEncoded(32);
    public long Read7BitEncodedInt64() => Read7BitEncoded(64);

    private long Read7BitEncoded(int bits)
    {
        long value = 0;
        for (int shift = 0; ; shift += 7)
        {
            byte next = ReadByte();
            if (bits - shift < 7 && next >> (bits - shift) != 0)
                Throw.Format("Too many bytes in what should have been a 7-bit encoded integer.");
            value |= (long)(next & 0x7F) << shift;
            if (next < 0x80) return value;
        }
    }
}
