// The three streams of the Deflate algorithm: bare, and in the frames of gzip and zlib.
using System.Runtime;

namespace System.IO.Compression;

public enum CompressionMode { Decompress, Compress }

public enum CompressionLevel { Optimal, Fastest, NoCompression, SmallestSize }

public enum ZLibCompressionStrategy { Default, Filtered, HuffmanOnly, RunLengthEncoding, Fixed }

public sealed class ZLibCompressionOptions
{
    public int CompressionLevel
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(value, -1);
            ArgumentOutOfRangeException.ThrowIfGreaterThan(value, 9);
            field = value;
        }
    } = -1;

    public ZLibCompressionStrategy CompressionStrategy
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative((int)value, nameof(value));
            ArgumentOutOfRangeException.ThrowIfGreaterThan(
                (int)value, (int)ZLibCompressionStrategy.Fixed, nameof(value));
            field = value;
        }
    }

    internal static ZLibCompressionOptions For(CompressionLevel compressionLevel) => new()
    {
        CompressionLevel = compressionLevel switch
        {
            Compression.CompressionLevel.Optimal => -1,
            Compression.CompressionLevel.Fastest => 1,
            Compression.CompressionLevel.NoCompression => 0,
            Compression.CompressionLevel.SmallestSize => 9,
            _ => throw new ArgumentOutOfRangeException(nameof(compressionLevel)),
        },
    };

    internal static object NewCodec(CompressionMode mode, int windowBits) =>
        mode == CompressionMode.Compress
            ? new ZLibCompressionOptions().NewDeflater(windowBits)
            : Codec.NewInflater(windowBits);

    internal object NewDeflater(int windowBits) =>
        Codec.NewDeflater(
            CompressionLevel, windowBits, memLevel: CompressionLevel == 0 ? 7 : 8, (int)CompressionStrategy);
}

public class DeflateStream : CodecStream
{
    public DeflateStream(Stream stream, CompressionMode mode) : this(stream, mode, false) { }
    public DeflateStream(Stream stream, CompressionLevel compressionLevel) : this(stream, compressionLevel, false) { }

    public DeflateStream(Stream stream, CompressionMode mode, bool leaveOpen) : base(stream, mode, leaveOpen) =>
        State = ZLibCompressionOptions.NewCodec(mode, Codec.BareWindow);

    public DeflateStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen)
        : this(stream, ZLibCompressionOptions.For(compressionLevel), leaveOpen) { }

    public DeflateStream(Stream stream, ZLibCompressionOptions compressionOptions, bool leaveOpen = false)
        : base(stream, CompressionMode.Compress, leaveOpen) =>
        State = Throw.IfNull(compressionOptions).NewDeflater(Codec.BareWindow);

    // Internal on .NET. The framework's ZipArchive uses it to hold an entry to the size that it declares.
    public DeflateStream(Stream stream, CompressionMode mode, long uncompressedSize) : this(stream, mode) =>
        Allowance = uncompressedSize < 0 ? long.MaxValue : uncompressedSize;
}

public class GZipStream : CodecStream
{
    public GZipStream(Stream stream, CompressionMode mode) : this(stream, mode, false) { }
    public GZipStream(Stream stream, CompressionLevel compressionLevel) : this(stream, compressionLevel, false) { }

    public GZipStream(Stream stream, CompressionMode mode, bool leaveOpen) : base(stream, mode, leaveOpen) =>
        State = ZLibCompressionOptions.NewCodec(mode, Codec.GZipWindow);

    public GZipStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen)
        : this(stream, ZLibCompressionOptions.For(compressionLevel), leaveOpen) { }

    public GZipStream(Stream stream, ZLibCompressionOptions compressionOptions, bool leaveOpen = false)
        : base(stream, CompressionMode.Compress, leaveOpen) =>
        State = Throw.IfNull(compressionOptions).NewDeflater(Codec.GZipWindow);

    private protected override bool HasMembers => true;

    // Anything else after the end is ignored.
    private protected override bool TryStartMember(ReadOnlySpan<byte> input)
    {
        if (input is not ([0x1F] or [0x1F, 0x8B, ..]))
            return false;
        NativeState.Free(State);
        State = Codec.NewInflater(Codec.GZipWindow);
        return true;
    }
}

public sealed class ZLibStream : CodecStream
{
    public ZLibStream(Stream stream, CompressionMode mode) : this(stream, mode, false) { }
    public ZLibStream(Stream stream, CompressionLevel compressionLevel) : this(stream, compressionLevel, false) { }

    public ZLibStream(Stream stream, CompressionMode mode, bool leaveOpen) : base(stream, mode, leaveOpen) =>
        State = ZLibCompressionOptions.NewCodec(mode, Codec.ZLibWindow);

    public ZLibStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen)
        : this(stream, ZLibCompressionOptions.For(compressionLevel), leaveOpen) { }

    public ZLibStream(Stream stream, ZLibCompressionOptions compressionOptions, bool leaveOpen = false)
        : base(stream, CompressionMode.Compress, leaveOpen) =>
        State = Throw.IfNull(compressionOptions).NewDeflater(Codec.ZLibWindow);
}
