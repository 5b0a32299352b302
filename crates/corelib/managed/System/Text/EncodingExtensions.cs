// Encoding and decoding from sequences, and into buffer writers.
using System.Buffers;

namespace System.Text;

public static class EncodingExtensions
{
    // How much is converted at a time, so that a writer is never asked for much more room than this.
    private const int Batch = 1 << 20;

    public static byte[] GetBytes(this Encoding encoding, in ReadOnlySequence<char> chars) =>
        Throw.IfNull(encoding).GetBytes(chars.ToArray());

    public static int GetBytes(this Encoding encoding, in ReadOnlySequence<char> chars, Span<byte> bytes) =>
        Throw.IfNull(encoding).GetBytes(Joined(chars), bytes);

    public static long GetBytes(this Encoding encoding, ReadOnlySpan<char> chars, IBufferWriter<byte> writer)
    {
        Throw.IfNull(encoding).GetEncoder().Convert(chars, writer, flush: true, out long written, out _);
        return written;
    }

    public static long GetBytes(this Encoding encoding, in ReadOnlySequence<char> chars, IBufferWriter<byte> writer) =>
        encoding.GetBytes(Joined(chars), writer);

    public static string GetString(this Encoding encoding, in ReadOnlySequence<byte> bytes) =>
        Throw.IfNull(encoding).GetString(Joined(bytes));

    public static int GetChars(this Encoding encoding, in ReadOnlySequence<byte> bytes, Span<char> chars) =>
        Throw.IfNull(encoding).GetChars(Joined(bytes), chars);

    public static long GetChars(this Encoding encoding, ReadOnlySpan<byte> bytes, IBufferWriter<char> writer)
    {
        Throw.IfNull(encoding).GetDecoder().Convert(bytes, writer, flush: true, out long written, out _);
        return written;
    }

    public static long GetChars(this Encoding encoding, in ReadOnlySequence<byte> bytes, IBufferWriter<char> writer) =>
        encoding.GetChars(Joined(bytes), writer);

    public static void Convert(
        this Encoder encoder, in ReadOnlySequence<char> chars, IBufferWriter<byte> writer, bool flush,
        out long bytesUsed, out bool completed) =>
        encoder.Convert(Joined(chars), writer, flush, out bytesUsed, out completed);

    public static void Convert(
        this Encoder encoder, ReadOnlySpan<char> chars, IBufferWriter<byte> writer, bool flush,
        out long bytesUsed, out bool completed)
    {
        ArgumentNullException.ThrowIfNull(encoder);
        ArgumentNullException.ThrowIfNull(writer);
        bytesUsed = 0;
        do
        {
            ReadOnlySpan<char> batch = chars[..Math.Min(chars.Length, Batch)];
            bool isLast = flush && batch.Length == chars.Length;
            Span<byte> room = writer.GetSpan(encoder.GetByteCount(batch, isLast));
            encoder.Convert(batch, room, isLast, out int read, out int written, out completed);
            writer.Advance(written);
            bytesUsed += written;
            chars = chars[read..];
        }
        while (!chars.IsEmpty);
    }

    public static void Convert(
        this Decoder decoder, in ReadOnlySequence<byte> bytes, IBufferWriter<char> writer, bool flush,
        out long charsUsed, out bool completed) =>
        decoder.Convert(Joined(bytes), writer, flush, out charsUsed, out completed);

    public static void Convert(
        this Decoder decoder, ReadOnlySpan<byte> bytes, IBufferWriter<char> writer, bool flush,
        out long charsUsed, out bool completed)
    {
        ArgumentNullException.ThrowIfNull(decoder);
        ArgumentNullException.ThrowIfNull(writer);
        charsUsed = 0;
        do
        {
            ReadOnlySpan<byte> batch = bytes[..Math.Min(bytes.Length, Batch)];
            bool isLast = flush && batch.Length == bytes.Length;
            Span<char> room = writer.GetSpan(decoder.GetCharCount(batch, isLast));
            decoder.Convert(batch, room, isLast, out int read, out int written, out completed);
            writer.Advance(written);
            charsUsed += written;
            bytes = bytes[read..];
        }
        while (!bytes.IsEmpty);
    }

    private static ReadOnlySpan<T> Joined<T>(in ReadOnlySequence<T> sequence) =>
        sequence.IsSingleSegment ? sequence.FirstSpan : sequence.ToArray();
}
