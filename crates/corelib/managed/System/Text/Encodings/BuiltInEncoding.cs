// The encodings that the natives know.
namespace System.Text;

public abstract class BuiltInEncoding : Encoding
{
    private readonly Scheme scheme;
    private readonly bool hasPreamble;

    private protected BuiltInEncoding(Scheme scheme, bool hasPreamble, bool throwOnInvalid) : base((int)scheme)
    {
        this.scheme = scheme;
        this.hasPreamble = hasPreamble;
        keepsAscii = scheme >= Scheme.Ascii;
        if (throwOnInvalid)
        {
            encoderFallback = EncoderFallback.ExceptionFallback;
            decoderFallback = DecoderFallback.ExceptionFallback;
        }
    }

    private protected override string Replacement => IsSingleByte ? "?" : "\uFFFD";

    public override bool IsSingleByte => scheme is Scheme.Ascii or Scheme.Latin1;
    public override byte[] GetPreamble() => hasPreamble ? TextCodec.EncodeReplacing(scheme, "\uFEFF") : [];

    internal override byte[] Encode(ReadOnlySpan<char> chars) => Encode(chars, null);
    internal override string Decode(ReadOnlySpan<byte> bytes) => Decode(bytes, flush: true, null, out _);

    // With the fallback of an encoder or a decoder, if it has its own.
    internal byte[] Encode(ReadOnlySpan<char> chars, EncoderFallback fallback) =>
        keepsAscii && AsciiWords.IsAscii(chars)
            ? AsciiWords.ToBytes(chars)
            : TextCodec.Encode(scheme, chars, fallback ?? encoderFallback ?? UsualFallback);

    internal string Decode(ReadOnlySpan<byte> bytes, bool flush, DecoderFallback fallback, out int consumed)
    {
        consumed = bytes.Length;
        return keepsAscii && AsciiWords.IsAscii(bytes)
            ? AsciiWords.ToText(bytes)
            : TextCodec.Decode(scheme, bytes, flush, fallback ?? decoderFallback, out consumed);
    }

    private protected virtual EncoderFallback UsualFallback => null;

    public override int GetByteCount(char[] chars, int index, int count) =>
        EncodedLength(Throw.UnlessInside(chars, index, count));

    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        EncodeInto(Throw.UnlessInside(chars, charIndex, charCount), Throw.IfNull(bytes).AsSpan(byteIndex));

    public override int GetCharCount(byte[] bytes, int index, int count) =>
        DecodedLength(Throw.UnlessInside(bytes, index, count));

    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        DecodeInto(Throw.UnlessInside(bytes, byteIndex, byteCount), Throw.IfNull(chars).AsSpan(charIndex));

    // Both leave room for what an encoder or a decoder has kept from before.
    public override int GetMaxByteCount(int charCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(charCount);
        int widest = IsSingleByte ? 1 : scheme == Scheme.Utf8 ? 3 : scheme < Scheme.Utf32 ? 2 : 4;
        return Bounded((charCount + 1L) * widest, encoderFallback?.MaxCharCount ?? 1, nameof(charCount));
    }

    public override int GetMaxCharCount(int byteCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(byteCount);
        long count = IsSingleByte ? byteCount
            : scheme == Scheme.Utf8 ? byteCount + 1L
            : scheme < Scheme.Utf32 ? (byteCount + 3L) / 2
            : byteCount / 2 + 2;
        return Bounded(count, decoderFallback?.MaxCharCount ?? 1, nameof(byteCount));
    }

    private static int Bounded(long count, int growth, string name)
    {
        long most = count * Math.Max(growth, 1);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(most, int.MaxValue, name);
        return (int)most;
    }
}

public class UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
    : BuiltInEncoding(Scheme.Utf8, encoderShouldEmitUTF8Identifier, throwOnInvalidBytes)
{
    public UTF8Encoding() : this(false, false) { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : this(encoderShouldEmitUTF8Identifier, false) { }
}

public class UnicodeEncoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidBytes)
    : BuiltInEncoding(bigEndian ? Scheme.Utf16BigEndian : Scheme.Utf16, byteOrderMark, throwOnInvalidBytes)
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true, false) { }
    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public sealed class UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
    : BuiltInEncoding(bigEndian ? Scheme.Utf32BigEndian : Scheme.Utf32, byteOrderMark, throwOnInvalidCharacters)
{
    public UTF32Encoding() : this(false, true, false) { }
    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public class ASCIIEncoding() : BuiltInEncoding(Scheme.Ascii, false, false);

internal sealed class Latin1Encoding() : BuiltInEncoding(Scheme.Latin1, false, false)
{
    private protected override EncoderFallback UsualFallback => field ??= new BestFitFallback();

    public override bool IsAlwaysNormalized(NormalizationForm form) => form == NormalizationForm.FormC;
}
