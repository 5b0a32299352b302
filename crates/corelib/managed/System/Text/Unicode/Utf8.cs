// Checking and converting UTF-8, and writing an interpolated string as UTF-8.
using System.Buffers;
using System.Runtime.CompilerServices;

namespace System.Text.Unicode;

public static class Utf8
{
    public static bool IsValid(ReadOnlySpan<byte> value) =>
        AsciiWords.IsAscii(value) || TextCodec.FaultsOfBytes(Scheme.Utf8, value, flush: true) is [];

    public static OperationStatus FromUtf16(
        ReadOnlySpan<char> source, Span<byte> destination, out int charsRead, out int bytesWritten,
        bool replaceInvalidSequences = true, bool isFinalBlock = true)
    {
        if (AsciiWords.TryNarrow(source, destination))
        {
            charsRead = source.Length;
            bytesWritten = source.Length;
            return OperationStatus.Done;
        }
        // No character takes less than a byte, so the rest could not fit.
        ReadOnlySpan<char> part = source[..Math.Min(source.Length, destination.Length)];
        bool isLast = isFinalBlock && part.Length == source.Length;
        if (!isLast && !part.IsEmpty && char.IsHighSurrogate(part[^1])) part = part[..^1];
        if (!replaceInvalidSequences && TextCodec.FaultsOfText(Scheme.Utf8, part) is [int fault, ..])
            part = part[..fault];
        byte[] bytes = TextCodec.EncodeReplacing(Scheme.Utf8, part);
        bytesWritten = Math.Min(bytes.Length, destination.Length);
        while (bytesWritten < bytes.Length && (bytes[bytesWritten] & 0xC0) == 0x80) bytesWritten--;
        bytes.AsSpan(0, bytesWritten).CopyTo(destination);
        charsRead = bytesWritten == bytes.Length ? part.Length : Encoding.UTF8.GetCharCount(bytes, 0, bytesWritten);
        return charsRead == source.Length
            ? OperationStatus.Done
            : WhyStopped(
                Rune.DecodeFromUtf16(source[charsRead..], out _, out _), replaceInvalidSequences, isFinalBlock);
    }

    public static OperationStatus ToUtf16(
        ReadOnlySpan<byte> source, Span<char> destination, out int bytesRead, out int charsWritten,
        bool replaceInvalidSequences = true, bool isFinalBlock = true)
    {
        bytesRead = AsciiWords.TryWiden(source, destination) ? source.Length : 0;
        charsWritten = bytesRead;
        while (bytesRead < source.Length)
        {
            // No byte gives more than a character, so this much fits. What it leaves is taken a rune at a time.
            ReadOnlySpan<byte> part = source.Slice(
                bytesRead, Math.Min(source.Length - bytesRead, destination.Length - charsWritten));
            if (!replaceInvalidSequences && TextCodec.FaultsOfBytes(Scheme.Utf8, part, flush: false) is [int fault, ..])
                part = part[..fault];
            string text = TextCodec.DecodeReplacing(Scheme.Utf8, part, flush: false, out int used);
            if (used == 0)
            {
                OperationStatus next = Rune.DecodeFromUtf8(source[bytesRead..], out Rune rune, out used);
                next = WhyStopped(next, replaceInvalidSequences, isFinalBlock);
                text = rune.ToString();
                if (next != OperationStatus.DestinationTooSmall || text.Length > destination.Length - charsWritten)
                    return next;
            }
            text.CopyTo(destination[charsWritten..]);
            bytesRead += used;
            charsWritten += text.Length;
        }
        return OperationStatus.Done;
    }

    // If the next rune is one that would be written, only a lack of room can stop the conversion.
    private static OperationStatus WhyStopped(OperationStatus next, bool replaces, bool isFinalBlock) =>
        next == OperationStatus.NeedMoreData && !isFinalBlock ? next
        : next == OperationStatus.Done || replaces ? OperationStatus.DestinationTooSmall
        : OperationStatus.InvalidData;

    public static bool TryWrite(Span<byte> destination, ref TryWriteInterpolatedStringHandler handler, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(handler.inner.ToStringAndClear(), destination, out bytesWritten);

    public static bool TryWrite(Span<byte> destination, IFormatProvider provider, ref TryWriteInterpolatedStringHandler handler, out int bytesWritten) =>
        TryWrite(destination, ref handler, out bytesWritten);

    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        internal DefaultInterpolatedStringHandler inner;

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<byte> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

        public TryWriteInterpolatedStringHandler(int literalLength, int formattedCount, Span<byte> destination, IFormatProvider provider, out bool shouldAppend)
        {
            inner = new(literalLength, formattedCount, provider);
            shouldAppend = true;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());
        public bool AppendFormatted(string value) => AppendFormatted<string>(value);
        public bool AppendFormatted(scoped ReadOnlySpan<char> value) => AppendFormatted(value.ToString());
        public bool AppendFormatted(scoped ReadOnlySpan<byte> utf8Value) => AppendFormatted(Encoding.UTF8.GetString(utf8Value));

        public bool AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public bool AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<string>(value, alignment, format);

        public bool AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null) =>
            AppendFormatted(value.ToString(), alignment, format);

        public bool AppendFormatted(scoped ReadOnlySpan<byte> utf8Value, int alignment = 0, string format = null) =>
            AppendFormatted(Encoding.UTF8.GetString(utf8Value), alignment, format);

        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public bool AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            inner.AppendFormatted(value, alignment, format);
            return true;
        }
    }
}
