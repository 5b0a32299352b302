// Encoding and decoding of text that arrives in pieces, and the exceptions of strict encodings.
namespace System.Text;

public class Decoder
{
    private readonly Encoding encoding;
    private byte[] unfinished = [];

    internal Decoder(Encoding encoding) => this.encoding = encoding;

    internal string Decode(ReadOnlySpan<byte> bytes, bool flush, bool advance = true)
    {
        if (unfinished.Length > 0)
        {
            var joined = new byte[unfinished.Length + bytes.Length];
            new ReadOnlySpan<byte>(unfinished).CopyTo(joined);
            bytes.CopyTo(joined.AsSpan(unfinished.Length));
            bytes = joined;
        }
        string text = encoding.Decode(bytes, flush, out int consumed);
        if (advance) unfinished = bytes.Slice(consumed).ToArray();
        return text;
    }

    public virtual void Reset() => unfinished = [];

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        Decode(bytes, flush, advance: false).Length;

    public virtual int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(bytes, index, count, false);

    public virtual int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(Throw.UnlessInside(bytes, index, count), flush);

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush) =>
        encoding.Deliver(Decode(bytes, flush).Units, chars);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(Throw.UnlessInside(bytes, byteIndex, byteCount), Throw.IfNull(chars).AsSpan(charIndex), flush);
}

public class Encoder
{
    private readonly Encoding encoding;
    private char highSurrogate;

    internal Encoder(Encoding encoding) => this.encoding = encoding;

    internal byte[] Encode(ReadOnlySpan<char> chars, bool flush, bool advance = true)
    {
        if (highSurrogate != 0) chars = string.Concat(highSurrogate.ToString(), chars);
        bool unfinished = !flush && !chars.IsEmpty && char.IsHighSurrogate(chars[^1]);
        if (advance) highSurrogate = unfinished ? chars[^1] : '\0';
        return encoding.Encode(unfinished ? chars[..^1] : chars);
    }

    public virtual void Reset() => highSurrogate = '\0';

    public virtual int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        Encode(chars, flush, advance: false).Length;

    public virtual int GetByteCount(char[] chars, int index, int count, bool flush) =>
        GetByteCount(Throw.UnlessInside(chars, index, count), flush);

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush) =>
        encoding.Deliver(Encode(chars, flush), bytes);

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush) =>
        GetBytes(Throw.UnlessInside(chars, charIndex, charCount), Throw.IfNull(bytes).AsSpan(byteIndex), flush);
}

public sealed class DecoderFallbackException : ArgumentException
{
    public DecoderFallbackException() { }
    public DecoderFallbackException(string message) : base(message) { }

    internal DecoderFallbackException(byte unknown, int index)
        : base($"Unable to translate bytes [{unknown:X2}] at index {index} from specified code page to Unicode.") =>
        (BytesUnknown, Index) = ([unknown], index);

    public byte[] BytesUnknown { get; }
    public int Index { get; }
}

public sealed class EncoderFallbackException : ArgumentException
{
    public EncoderFallbackException() { }
    public EncoderFallbackException(string message) : base(message) { }

    internal EncoderFallbackException(char unknown, int index)
        : base(
            $"Unable to translate Unicode character \\\\u{(int)unknown:X4} at index {index} to specified code page.") =>
        (CharUnknown, Index) = (unknown, index);

    public char CharUnknown { get; }
    public int Index { get; }
}
