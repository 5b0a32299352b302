// Text encodings. Two natives do the work for every scheme; all the overloads are built on them.
using System.Runtime.CompilerServices;

namespace System.Text;

// The values are code pages.
internal enum Scheme
{
    Utf16 = 1200,
    Utf16BigEndian = 1201,
    Utf32 = 12000,
    Utf32BigEndian = 12001,
    Ascii = 20127,
    Latin1 = 28591,
    Utf8 = 65001,
}

public abstract unsafe class Encoding : ICloneable
{
    private readonly Scheme scheme;
    private readonly bool hasPreamble, throwOnInvalid;

    private protected Encoding(Scheme scheme, bool hasPreamble, bool throwOnInvalid) =>
        (this.scheme, this.hasPreamble, this.throwOnInvalid) = (scheme, hasPreamble, throwOnInvalid);

    public static Encoding Default => field ??= new UTF8Encoding(false);
    public static Encoding UTF8 => field ??= new UTF8Encoding(true);
    public static Encoding Unicode => field ??= new UnicodeEncoding();
    public static Encoding BigEndianUnicode => field ??= new UnicodeEncoding(true, true);
    public static Encoding UTF32 => field ??= new UTF32Encoding();
    public static Encoding ASCII => field ??= new ASCIIEncoding();
    public static Encoding Latin1 => field ??= new Latin1Encoding();

    public static Encoding GetEncoding(int codepage) => (Scheme)codepage switch
    {
        0 => Default,
        Scheme.Utf8 => UTF8,
        Scheme.Utf16 => Unicode,
        Scheme.Utf16BigEndian => BigEndianUnicode,
        Scheme.Utf32 => UTF32,
        Scheme.Utf32BigEndian => new UTF32Encoding(true, true),
        Scheme.Ascii => ASCII,
        Scheme.Latin1 => Latin1,
        _ => throw new NotSupportedException($"No data is available for encoding {codepage}. {CustomEncodingHint}"),
    };

    public static Encoding GetEncoding(string name) => Throw.IfNull(name).ToLower() switch
    {
        "utf-8" => UTF8,
        "utf-16" or "utf-16le" or "unicode" or "ucs-2" => Unicode,
        "utf-16be" or "unicodefffe" => BigEndianUnicode,
        "utf-32" or "utf-32le" => UTF32,
        "utf-32be" => GetEncoding((int)Scheme.Utf32BigEndian),
        "us-ascii" or "ascii" => ASCII,
        "iso-8859-1" or "latin1" => Latin1,
        _ =>
            throw new ArgumentException(
                $"'{name}' is not a supported encoding name. {CustomEncodingHint}", nameof(name)),
    };

    private const string CustomEncodingHint =
        "For information on defining a custom encoding, see the documentation for the " +
        "Encoding.RegisterProvider method.";

    private (string Web, string English) Names => scheme switch
    {
        Scheme.Utf8 => ("utf-8", "Unicode (UTF-8)"),
        Scheme.Utf16 => ("utf-16", "Unicode"),
        Scheme.Utf16BigEndian => ("utf-16BE", "Unicode (Big-Endian)"),
        Scheme.Utf32 => ("utf-32", "Unicode (UTF-32)"),
        Scheme.Utf32BigEndian => ("utf-32BE", "Unicode (UTF-32 Big-Endian)"),
        Scheme.Ascii => ("us-ascii", "US-ASCII"),
        _ => ("iso-8859-1", "Western European (ISO)"),
    };

    public virtual int CodePage => (int)scheme;
    public virtual string WebName => Names.Web;
    public virtual string BodyName => Names.Web;
    public virtual string HeaderName => Names.Web;
    public virtual string EncodingName => Names.English;
    public virtual bool IsSingleByte => scheme is Scheme.Ascii or Scheme.Latin1;
    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();
    public virtual byte[] GetPreamble() => hasPreamble ? Encode("\uFEFF") : [];

    // What cannot be encoded or decoded is replaced, and `invalidAt` tells where that first happened, or is negative.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] Encode(Scheme scheme, ReadOnlySpan<char> chars, out int invalidAt);

    // Unless `flush` is set, an unfinished sequence at the end is left unconsumed.
    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Decode(
        Scheme scheme, ReadOnlySpan<byte> bytes, bool flush, out int consumed, out int invalidAt);

    internal byte[] Encode(ReadOnlySpan<char> chars)
    {
        byte[] bytes = Encode(scheme, chars, out int invalidAt);
        if (throwOnInvalid && invalidAt >= 0) throw new EncoderFallbackException(chars[invalidAt], invalidAt);
        return bytes;
    }

    internal string Decode(ReadOnlySpan<byte> bytes, bool flush, out int consumed)
    {
        string text = Decode(scheme, bytes, flush, out consumed, out int invalidAt);
        if (throwOnInvalid && invalidAt >= 0) throw new DecoderFallbackException(bytes[invalidAt], invalidAt);
        return text;
    }

    internal int Deliver<T>(ReadOnlySpan<T> result, Span<T> destination)
    {
        if (result.TryCopyTo(destination)) return result.Length;
        var (unit, content, coder) =
            typeof(T) == typeof(byte) ? ("byte", "encoded data", "Encoder") : ("char", "decoded characters", "Decoder");
        throw new ArgumentException(
            $"The output {unit} buffer is too small to contain the {content}, encoding codepage '{CodePage}' and " +
            $"fallback 'System.Text.{coder}{(throwOnInvalid ? "Exception" : "Replacement")}Fallback'.",
            unit + "s");
    }

    public virtual byte[] GetBytes(string s) => Encode(Throw.IfNull(s));
    public byte[] GetBytes(string s, int index, int count) => Encode(Throw.IfNull(s).AsSpan(index, count));
    public virtual byte[] GetBytes(char[] chars) => Encode(Throw.IfNull(chars));

    public virtual byte[] GetBytes(char[] chars, int index, int count) =>
        Encode(Throw.UnlessInside(chars, index, count));

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) => Deliver(Encode(chars), bytes);

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        Deliver(GetBytes(s, charIndex, charCount), Throw.IfNull(bytes).AsSpan(byteIndex));

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        Deliver(GetBytes(chars, charIndex, charCount), Throw.IfNull(bytes).AsSpan(byteIndex));

    public virtual int GetBytes(char* chars, int charCount, byte* bytes, int byteCount) =>
        GetBytes(new ReadOnlySpan<char>(chars, charCount), new Span<byte>(bytes, byteCount));

    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        byte[] encoded = Encode(chars);
        bool fits = new ReadOnlySpan<byte>(encoded).TryCopyTo(bytes);
        bytesWritten = fits ? encoded.Length : 0;
        return fits;
    }

    public virtual int GetByteCount(string s) => GetBytes(s).Length;
    public int GetByteCount(string s, int index, int count) => GetBytes(s, index, count).Length;
    public virtual int GetByteCount(char[] chars) => GetBytes(chars).Length;
    public virtual int GetByteCount(char[] chars, int index, int count) => GetBytes(chars, index, count).Length;
    public virtual int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars).Length;

    public string GetString(ReadOnlySpan<byte> bytes) => Decode(bytes, flush: true, out _);
    public string GetString(byte* bytes, int byteCount) => GetString(new ReadOnlySpan<byte>(bytes, byteCount));
    public virtual string GetString(byte[] bytes) => GetString(new ReadOnlySpan<byte>(Throw.IfNull(bytes)));

    public virtual string GetString(byte[] bytes, int index, int count) =>
        GetString(Throw.UnlessInside(bytes, index, count));

    public virtual char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public virtual char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();
    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) => Deliver(GetString(bytes).Units, chars);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        Deliver(GetString(bytes, byteIndex, byteCount).Units, Throw.IfNull(chars).AsSpan(charIndex));

    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) =>
        GetString(bytes).TryCopyTo(chars, out charsWritten);

    public virtual int GetCharCount(byte[] bytes) => GetString(bytes).Length;
    public virtual int GetCharCount(byte[] bytes, int index, int count) => GetString(bytes, index, count).Length;
    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => GetString(bytes).Length;

    public virtual int GetMaxByteCount(int charCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(charCount);
        int widest = IsSingleByte ? 1 : scheme == Scheme.Utf8 ? 3 : scheme < Scheme.Utf32 ? 2 : 4;
        return checked((charCount + 1) * widest);
    }

    public virtual int GetMaxCharCount(int byteCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(byteCount);
        return IsSingleByte ? byteCount
            : scheme == Scheme.Utf8 ? byteCount + 1
            : scheme < Scheme.Utf32 ? (byteCount + 3) / 2
            : byteCount / 2 + 2;
    }

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        Throw.IfNull(dstEncoding).GetBytes(Throw.IfNull(srcEncoding).GetString(bytes));

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes, int index, int count) =>
        Throw.IfNull(dstEncoding).GetBytes(Throw.IfNull(srcEncoding).GetString(bytes, index, count));

    public virtual Decoder GetDecoder() => new(this);
    public virtual Encoder GetEncoder() => new(this);
    public virtual object Clone() => MemberwiseClone();
    public override int GetHashCode() => CodePage;

    public override bool Equals(object value) =>
        value is Encoding other && scheme == other.scheme && hasPreamble == other.hasPreamble &&
        throwOnInvalid == other.throwOnInvalid;
}

public class UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
    : Encoding(Scheme.Utf8, encoderShouldEmitUTF8Identifier, throwOnInvalidBytes)
{
    public UTF8Encoding() : this(false, false) { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : this(encoderShouldEmitUTF8Identifier, false) { }
}

public class UnicodeEncoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidBytes)
    : Encoding(bigEndian ? Scheme.Utf16BigEndian : Scheme.Utf16, byteOrderMark, throwOnInvalidBytes)
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true, false) { }
    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public sealed class UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
    : Encoding(bigEndian ? Scheme.Utf32BigEndian : Scheme.Utf32, byteOrderMark, throwOnInvalidCharacters)
{
    public UTF32Encoding() : this(false, true, false) { }
    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public class ASCIIEncoding() : Encoding(Scheme.Ascii, false, false);

internal sealed class Latin1Encoding() : Encoding(Scheme.Latin1, false, false);
