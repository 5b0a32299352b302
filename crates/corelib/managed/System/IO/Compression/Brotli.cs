// Brotli, as a stream and as structs that work on spans.
using System.Buffers;
using System.Runtime;

namespace System.IO.Compression;

public sealed class BrotliCompressionOptions
{
    public int Quality
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(value, 0);
            ArgumentOutOfRangeException.ThrowIfGreaterThan(value, BrotliEncoder.BestQuality);
            field = value;
        }
    } = BrotliEncoder.DefaultQuality;
}

public sealed class BrotliStream : CodecStream
{
    public BrotliStream(Stream stream, CompressionMode mode) : this(stream, mode, false) { }
    public BrotliStream(Stream stream, CompressionLevel compressionLevel) : this(stream, compressionLevel, false) { }

    public BrotliStream(Stream stream, CompressionMode mode, bool leaveOpen) : base(stream, mode, leaveOpen) =>
        State = mode == CompressionMode.Compress ? NewEncoder(BrotliEncoder.DefaultQuality) : Codec.NewBrotliDecoder();

    public BrotliStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen)
        : this(stream, new BrotliCompressionOptions { Quality = QualityOf(compressionLevel) }, leaveOpen) { }

    public BrotliStream(Stream stream, BrotliCompressionOptions compressionOptions, bool leaveOpen = false)
        : base(stream, CompressionMode.Compress, leaveOpen) =>
        State = NewEncoder(Throw.IfNull(compressionOptions).Quality);

    private protected override bool EndsEvenIfEmpty => true;

    private protected override Exception InvalidData() =>
        new InvalidOperationException($"{(CanRead ? "Decoder" : "Encoder")} ran into invalid data.");

    private protected override Exception WrongDirection() => new InvalidOperationException(CanRead
        ? "Can not perform Write operations on a BrotliStream constructed with CompressionMode.Decompress."
        : "Can not perform Read operations on a BrotliStream constructed with CompressionMode.Compress.");

    private static object NewEncoder(int quality) => Codec.NewBrotliEncoder(quality, BrotliEncoder.DefaultWindow);

    private static int QualityOf(CompressionLevel compressionLevel) => compressionLevel switch
    {
        CompressionLevel.NoCompression => 0,
        CompressionLevel.Fastest => 1,
        CompressionLevel.Optimal => BrotliEncoder.DefaultQuality,
        CompressionLevel.SmallestSize => BrotliEncoder.BestQuality,
        _ => throw new ArgumentException("Enum value was out of legal range.", nameof(compressionLevel)),
    };
}

public struct BrotliEncoder : IDisposable
{
    internal const int DefaultQuality = 4, BestQuality = 11, DefaultWindow = 22;

    private object state;
    private bool isDisposed;

    public BrotliEncoder(int quality, int window)
    {
        CheckSetting(quality, 0, BestQuality, "Quality", nameof(quality));
        CheckSetting(window, 10, 24, "Window", nameof(window));
        state = Codec.NewBrotliEncoder(quality, window);
    }

    // Incompressible data gains four bytes for each 16 KiB, and six for the stream.
    public static int GetMaxCompressedLength(int inputSize)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(inputSize);
        long length = inputSize == 0 ? 2 : inputSize + 4L * (inputSize >> 14) + 6;
        return length <= int.MaxValue ? (int)length : throw new ArgumentOutOfRangeException(nameof(inputSize));
    }

    public static bool TryCompress(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        TryCompress(source, destination, out bytesWritten, DefaultQuality, DefaultWindow);

    public static bool TryCompress(
        ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten, int quality, int window)
    {
        using var encoder = new BrotliEncoder(quality, window);
        if (encoder.Compress(source, destination, out _, out bytesWritten, isFinalBlock: true) == OperationStatus.Done)
            return true;
        bytesWritten = 0;
        return false;
    }

    public OperationStatus Compress(
        ReadOnlySpan<byte> source, Span<byte> destination, out int bytesConsumed, out int bytesWritten,
        bool isFinalBlock)
    {
        CodecFlush flush = isFinalBlock ? CodecFlush.Finish : CodecFlush.None;
        return Run(source, destination, flush, out bytesConsumed, out bytesWritten);
    }

    public OperationStatus Flush(Span<byte> destination, out int bytesWritten) =>
        Run(default, destination, CodecFlush.Sync, out _, out bytesWritten);

    public void Dispose()
    {
        isDisposed = true;
        NativeState.Free(state);
    }

    private OperationStatus Run(
        ReadOnlySpan<byte> source, Span<byte> destination, CodecFlush flush, out int consumed, out int written)
    {
        if (isDisposed)
            throw new ObjectDisposedException(nameof(BrotliEncoder), "Can not access a closed Encoder.");
        state ??= Codec.NewBrotliEncoder(BestQuality, DefaultWindow);
        bool isValid = Codec.TryRun(state, source, destination, flush, out CodecStep step);
        consumed = step.Consumed;
        written = step.Produced;
        if (!isValid)
            return OperationStatus.InvalidData;
        bool isDone = flush == CodecFlush.Finish ? step.IsFinished : consumed == source.Length && !step.HasMoreOutput;
        return isDone ? OperationStatus.Done : OperationStatus.DestinationTooSmall;
    }

    private static void CheckSetting(int value, int least, int most, string setting, string name)
    {
        if (value < least || value > most)
        {
            Throw.ArgumentOutOfRange(
                name,
                $"Provided BrotliEncoder {setting} of {value} is not between the minimum value of {least} and the " +
                $"maximum value of {most}");
        }
    }
}

public struct BrotliDecoder : IDisposable
{
    private object state;
    private bool isDisposed;

    public static bool TryDecompress(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten)
    {
        using var decoder = new BrotliDecoder();
        return decoder.Decompress(source, destination, out _, out bytesWritten) == OperationStatus.Done;
    }

    public OperationStatus Decompress(
        ReadOnlySpan<byte> source, Span<byte> destination, out int bytesConsumed, out int bytesWritten)
    {
        if (isDisposed)
            throw new ObjectDisposedException(nameof(BrotliDecoder), "Can not access a closed Decoder.");
        state ??= Codec.NewBrotliDecoder();
        bool isValid = Codec.TryRun(state, source, destination, CodecFlush.None, out CodecStep step);
        bytesConsumed = step.Consumed;
        bytesWritten = step.Produced;
        return step switch
        {
            _ when !isValid => OperationStatus.InvalidData,
            { IsFinished: true } => OperationStatus.Done,
            _ when step.HasMoreOutput || bytesConsumed < source.Length => OperationStatus.DestinationTooSmall,
            _ => OperationStatus.NeedMoreData,
        };
    }

    public void Dispose()
    {
        isDisposed = true;
        NativeState.Free(state);
    }
}
