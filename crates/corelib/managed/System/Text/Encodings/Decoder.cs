// Decoding of bytes that arrive in pieces. A program's own decoder writes two methods, and the rest are built on them.
namespace System.Text;

public abstract unsafe class Decoder
{
    // The fallback if one was chosen for this decoder.
    private protected DecoderFallback chosenFallback;
    private DecoderFallbackBuffer buffer;

    public DecoderFallback Fallback
    {
        get => chosenFallback ?? UsualFallback;
        set
        {
            chosenFallback = Throw.IfNull(value);
            buffer = null;
        }
    }

    private protected virtual DecoderFallback UsualFallback => null;

    public DecoderFallbackBuffer FallbackBuffer =>
        buffer ??= (Fallback ?? DecoderFallback.ReplacementFallback).CreateFallbackBuffer();

    public abstract int GetCharCount(byte[] bytes, int index, int count);
    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);

    public virtual int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(bytes, index, count);

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        GetCharCount(bytes.ToArray(), 0, bytes.Length, flush);

    public virtual int GetCharCount(byte* bytes, int count, bool flush) =>
        GetCharCount(Encoding.SpanAt(bytes, count, nameof(bytes)), flush);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex);

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        string text = Decode(bytes, flush);
        text.CopyTo(chars);
        return text.Length;
    }

    public virtual int GetChars(byte* bytes, int byteCount, char* chars, int charCount, bool flush) => GetChars(
        Encoding.SpanAt(bytes, byteCount, nameof(bytes)), Encoding.SpanAt(chars, charCount, nameof(chars)), flush);

    internal virtual string Decode(ReadOnlySpan<byte> bytes, bool flush)
    {
        byte[] copy = bytes.ToArray();
        var chars = new char[GetCharCount(copy, 0, copy.Length, flush)];
        return new string(chars, 0, GetChars(copy, 0, copy.Length, chars, 0, flush));
    }

    public virtual void Reset()
    {
        Decode([], flush: true);
        buffer?.Reset();
    }

    public virtual void Convert(
        ReadOnlySpan<byte> bytes, Span<char> chars, bool flush, out int bytesUsed, out int charsUsed,
        out bool completed)
    {
        bytesUsed = Conversion.LongestFitting(bytes, chars.Length, flush, GetCharCount);
        completed = bytesUsed == bytes.Length;
        charsUsed = GetChars(bytes[..bytesUsed], chars, flush && completed);
    }

    public virtual void Convert(
        byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, int charCount, bool flush,
        out int bytesUsed, out int charsUsed, out bool completed) =>
        Convert(
            Throw.UnlessInside(bytes, byteIndex, byteCount), Throw.UnlessInside(chars, charIndex, charCount), flush,
            out bytesUsed, out charsUsed, out completed);

    public virtual void Convert(
        byte* bytes, int byteCount, char* chars, int charCount, bool flush, out int bytesUsed, out int charsUsed,
        out bool completed) =>
        Convert(
            Encoding.SpanAt(bytes, byteCount, nameof(bytes)), Encoding.SpanAt(chars, charCount, nameof(chars)), flush,
            out bytesUsed, out charsUsed, out completed);
}

// Keeps the start of a sequence that a piece ends in, if the encoding is one that can tell.
internal sealed class ChunkDecoder(Encoding encoding) : Decoder
{
    private byte[] unfinished = [];

    private protected override DecoderFallback UsualFallback => encoding.DecoderFallback;

    private string Peek(ReadOnlySpan<byte> bytes, bool flush, out byte[] left)
    {
        if (unfinished.Length > 0)
        {
            bytes = (byte[])[.. unfinished, .. bytes];
        }
        int consumed = bytes.Length;
        string text = encoding is BuiltInEncoding builtIn
            ? builtIn.Decode(bytes, flush, chosenFallback, out consumed)
            : encoding.Decode(bytes);
        left = bytes[consumed..].ToArray();
        return text;
    }

    internal override string Decode(ReadOnlySpan<byte> bytes, bool flush) => Peek(bytes, flush, out unfinished);

    public override void Reset() => unfinished = [];
    public override int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) => Peek(bytes, flush, out _).Length;
    public override int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(bytes, index, count, false);

    public override int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(Throw.UnlessInside(bytes, index, count), flush);

    public override int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        int count = encoding.Deliver(Peek(bytes, flush, out byte[] left).Units, chars);
        unfinished = left;
        return count;
    }

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(Throw.UnlessInside(bytes, byteIndex, byteCount), Throw.IfNull(chars).AsSpan(charIndex), flush);
}

// What the Convert methods of encoders and decoders share.
internal static class Conversion
{
    // More units of input than any encoding takes for one of output.
    private const int MostPerUnit = 8;

    // How much of `input` can be converted into `room`. If not all, it ends where some output does.
    internal static int LongestFitting<T>(
        ReadOnlySpan<T> input, int room, bool flush, Func<ReadOnlySpan<T>, bool, int> measure)
    {
        int tooLong = (int)Math.Min(input.Length, (room + 1L) * MostPerUnit);
        if (tooLong == input.Length && measure(input, flush) <= room)
        {
            return input.Length;
        }
        int fitting = 0;
        while (fitting + 1 < tooLong)
        {
            int middle = fitting + (tooLong - fitting) / 2;
            if (measure(input[..middle], false) <= room)
            {
                fitting = middle;
            }
            else
            {
                tooLong = middle;
            }
        }
        int size = measure(input[..fitting], false);
        while (size > 0 && fitting > 0 && measure(input[..(fitting - 1)], false) == size)
        {
            fitting--;
        }
        return size > 0 ? fitting : throw new ArgumentException("Conversion buffer overflow.");
    }
}
