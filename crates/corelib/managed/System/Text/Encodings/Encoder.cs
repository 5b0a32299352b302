// Encoding of text that arrives in pieces. A program's own encoder writes two methods, and the rest are built on them.
namespace System.Text;

public abstract unsafe class Encoder
{
    // The fallback if one was chosen for this encoder.
    private protected EncoderFallback chosenFallback;
    private EncoderFallbackBuffer buffer;

    public EncoderFallback Fallback
    {
        get => chosenFallback ?? UsualFallback;
        set
        {
            chosenFallback = Throw.IfNull(value);
            buffer = null;
        }
    }

    private protected virtual EncoderFallback UsualFallback => null;

    public EncoderFallbackBuffer FallbackBuffer =>
        buffer ??= (Fallback ?? EncoderFallback.ReplacementFallback).CreateFallbackBuffer();

    public abstract int GetByteCount(char[] chars, int index, int count, bool flush);
    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush);

    public virtual int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        GetByteCount(chars.ToArray(), 0, chars.Length, flush);

    public virtual int GetByteCount(char* chars, int count, bool flush) =>
        GetByteCount(Encoding.SpanAt(chars, count, nameof(chars)), flush);

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        byte[] encoded = Encode(chars, flush);
        encoded.AsSpan().CopyTo(bytes);
        return encoded.Length;
    }

    public virtual int GetBytes(char* chars, int charCount, byte* bytes, int byteCount, bool flush) => GetBytes(
        Encoding.SpanAt(chars, charCount, nameof(chars)), Encoding.SpanAt(bytes, byteCount, nameof(bytes)), flush);

    internal virtual byte[] Encode(ReadOnlySpan<char> chars, bool flush)
    {
        char[] copy = chars.ToArray();
        var bytes = new byte[GetByteCount(copy, 0, copy.Length, flush)];
        return bytes[..GetBytes(copy, 0, copy.Length, bytes, 0, flush)];
    }

    public virtual void Reset()
    {
        Encode([], flush: true);
        buffer?.Reset();
    }

    public virtual void Convert(
        ReadOnlySpan<char> chars, Span<byte> bytes, bool flush, out int charsUsed, out int bytesUsed,
        out bool completed)
    {
        charsUsed = Conversion.LongestFitting(chars, bytes.Length, flush, GetByteCount);
        completed = charsUsed == chars.Length;
        bytesUsed = GetBytes(chars[..charsUsed], bytes, flush && completed);
    }

    public virtual void Convert(
        char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, int byteCount, bool flush,
        out int charsUsed, out int bytesUsed, out bool completed) =>
        Convert(
            Throw.UnlessInside(chars, charIndex, charCount), Throw.UnlessInside(bytes, byteIndex, byteCount), flush,
            out charsUsed, out bytesUsed, out completed);

    public virtual void Convert(
        char* chars, int charCount, byte* bytes, int byteCount, bool flush, out int charsUsed, out int bytesUsed,
        out bool completed) =>
        Convert(
            Encoding.SpanAt(chars, charCount, nameof(chars)), Encoding.SpanAt(bytes, byteCount, nameof(bytes)), flush,
            out charsUsed, out bytesUsed, out completed);
}

// Keeps the first half of a surrogate pair that a piece ends in.
internal sealed class ChunkEncoder(Encoding encoding) : Encoder
{
    private char highSurrogate;

    private protected override EncoderFallback UsualFallback => encoding.EncoderFallback;

    private byte[] Peek(ReadOnlySpan<char> chars, bool flush, out char left)
    {
        if (highSurrogate != '\0')
        {
            chars = string.Concat(highSurrogate.ToString(), chars);
        }
        bool isUnfinished = !flush && !chars.IsEmpty && char.IsHighSurrogate(chars[^1]);
        ReadOnlySpan<char> whole = isUnfinished ? chars[..^1] : chars;
        byte[] bytes = encoding is BuiltInEncoding builtIn
            ? builtIn.Encode(whole, chosenFallback)
            : encoding.Encode(whole);
        left = isUnfinished ? chars[^1] : '\0';
        return bytes;
    }

    internal override byte[] Encode(ReadOnlySpan<char> chars, bool flush) => Peek(chars, flush, out highSurrogate);

    public override void Reset() => highSurrogate = '\0';
    public override int GetByteCount(ReadOnlySpan<char> chars, bool flush) => Peek(chars, flush, out _).Length;

    public override int GetByteCount(char[] chars, int index, int count, bool flush) =>
        GetByteCount(Throw.UnlessInside(chars, index, count), flush);

    public override int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        int count = encoding.Deliver(Peek(chars, flush, out char left), bytes);
        highSurrogate = left;
        return count;
    }

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush) =>
        GetBytes(Throw.UnlessInside(chars, charIndex, charCount), Throw.IfNull(bytes).AsSpan(byteIndex), flush);
}
