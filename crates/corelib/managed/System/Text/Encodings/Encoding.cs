// What every encoding offers. A program's own writes the six abstract methods, and all the overloads are built on them.
using System.IO;

namespace System.Text;

public abstract unsafe partial class Encoding : ICloneable
{
    private readonly int codePage;

    // Null until they are chosen or asked for.
    private protected EncoderFallback encoderFallback;
    private protected DecoderFallback decoderFallback;

    protected Encoding() { }
    protected Encoding(int codePage) : this(codePage, null, null) { }

    protected Encoding(int codePage, EncoderFallback encoderFallback, DecoderFallback decoderFallback)
    {
        if (codePage < 0)
        {
            Throw.NeedNonNegative(nameof(codePage));
        }
        this.codePage = codePage;
        this.encoderFallback = encoderFallback;
        this.decoderFallback = decoderFallback;
    }

    // What stands for the invalid when no fallback was chosen.
    private protected virtual string Replacement => "?";

    public bool IsReadOnly { get; private set; } = true;

    public EncoderFallback EncoderFallback
    {
        get => encoderFallback ?? new EncoderReplacementFallback(Replacement);
        set => encoderFallback = Globalization.CultureInfo.Assignable(value, IsReadOnly);
    }

    public DecoderFallback DecoderFallback
    {
        get => decoderFallback ?? new DecoderReplacementFallback(Replacement);
        set => decoderFallback = Globalization.CultureInfo.Assignable(value, IsReadOnly);
    }

    public virtual int CodePage => codePage;
    public virtual bool IsSingleByte => false;
    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();
    public virtual byte[] GetPreamble() => [];
    public bool IsAlwaysNormalized() => IsAlwaysNormalized(NormalizationForm.FormC);
    public virtual bool IsAlwaysNormalized(NormalizationForm form) => false;

    public abstract int GetByteCount(char[] chars, int index, int count);
    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex);
    public abstract int GetCharCount(byte[] bytes, int index, int count);
    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);
    public abstract int GetMaxByteCount(int charCount);
    public abstract int GetMaxCharCount(int byteCount);

    // Every overload goes through these two, which the built-in encodings replace.
    internal virtual byte[] Encode(ReadOnlySpan<char> chars)
    {
        char[] copy = chars.ToArray();
        var bytes = new byte[GetByteCount(copy, 0, copy.Length)];
        return bytes[..GetBytes(copy, 0, copy.Length, bytes, 0)];
    }

    internal virtual string Decode(ReadOnlySpan<byte> bytes)
    {
        byte[] copy = bytes.ToArray();
        var chars = new char[GetCharCount(copy, 0, copy.Length)];
        return new string(chars, 0, GetChars(copy, 0, copy.Length, chars, 0));
    }

    // Whether it is built in, and has ASCII as it is. Such text then takes no detour through an array.
    private protected bool keepsAscii;

    private protected int EncodeInto(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        keepsAscii && AsciiWords.TryNarrow(chars, bytes) ? chars.Length : Deliver(Encode(chars), bytes);

    private protected int DecodeInto(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        keepsAscii && AsciiWords.TryWiden(bytes, chars) ? bytes.Length : Deliver(Decode(bytes).Units, chars);

    private protected int EncodedLength(ReadOnlySpan<char> chars) =>
        keepsAscii && AsciiWords.IsAscii(chars) ? chars.Length : Encode(chars).Length;

    private protected int DecodedLength(ReadOnlySpan<byte> bytes) =>
        keepsAscii && AsciiWords.IsAscii(bytes) ? bytes.Length : Decode(bytes).Length;

    internal int Deliver<T>(ReadOnlySpan<T> result, Span<T> destination) =>
        result.TryCopyTo(destination) ? result.Length : throw TooSmall(forBytes: typeof(T) == typeof(byte));

    private ArgumentException TooSmall(bool forBytes) => forBytes
        ? new("The output byte buffer is too small to contain the encoded data, encoding codepage " +
            $"'{CodePage}' and fallback '{EncoderFallback.GetType()}'.", "bytes")
        : new("The output char buffer is too small to contain the decoded characters, encoding codepage " +
            $"'{CodePage}' and fallback '{DecoderFallback.GetType()}'.", "chars");

    // The checks of a pointer and a count.
    internal static Span<T> SpanAt<T>(T* start, int count, string name) where T : unmanaged
    {
        ArgumentNullException.ThrowIfNull(start, name);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        return new Span<T>(start, count);
    }

    public virtual byte[] GetBytes(string s) => Encode(Throw.IfNull(s));
    public byte[] GetBytes(string s, int index, int count) => Encode(Throw.IfNull(s).AsSpan(index, count));
    public virtual byte[] GetBytes(char[] chars) => Encode(Throw.IfNull(chars));

    public virtual byte[] GetBytes(char[] chars, int index, int count) =>
        Encode(Throw.UnlessInside(chars, index, count));

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) => EncodeInto(chars, bytes);

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        EncodeInto(Throw.IfNull(s).AsSpan(charIndex, charCount), Throw.IfNull(bytes).AsSpan(byteIndex));

    public virtual int GetBytes(char* chars, int charCount, byte* bytes, int byteCount) =>
        EncodeInto(SpanAt(chars, charCount, nameof(chars)), SpanAt(bytes, byteCount, nameof(bytes)));

    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        bytesWritten = chars.Length;
        if (keepsAscii && AsciiWords.TryNarrow(chars, bytes)) return true;
        byte[] encoded = Encode(chars);
        bool fits = new ReadOnlySpan<byte>(encoded).TryCopyTo(bytes);
        bytesWritten = fits ? encoded.Length : 0;
        return fits;
    }

    public virtual int GetByteCount(string s) => EncodedLength(Throw.IfNull(s));
    public int GetByteCount(string s, int index, int count) => EncodedLength(Throw.IfNull(s).AsSpan(index, count));
    public virtual int GetByteCount(char[] chars) => EncodedLength(Throw.IfNull(chars));
    public virtual int GetByteCount(ReadOnlySpan<char> chars) => EncodedLength(chars);
    public virtual int GetByteCount(char* chars, int count) => EncodedLength(SpanAt(chars, count, nameof(chars)));

    public string GetString(ReadOnlySpan<byte> bytes) => Decode(bytes);
    public string GetString(byte* bytes, int byteCount) => Decode(SpanAt(bytes, byteCount, nameof(bytes)));
    public virtual string GetString(byte[] bytes) => Decode(Throw.IfNull(bytes));

    public virtual string GetString(byte[] bytes, int index, int count) =>
        Decode(Throw.UnlessInside(bytes, index, count));

    public virtual char[] GetChars(byte[] bytes) => Decode(Throw.IfNull(bytes)).ToCharArray();
    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) => DecodeInto(bytes, chars);

    public virtual char[] GetChars(byte[] bytes, int index, int count) =>
        Decode(Throw.UnlessInside(bytes, index, count)).ToCharArray();

    public virtual int GetChars(byte* bytes, int byteCount, char* chars, int charCount) =>
        DecodeInto(SpanAt(bytes, byteCount, nameof(bytes)), SpanAt(chars, charCount, nameof(chars)));

    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) =>
        Decode(bytes).TryCopyTo(chars, out charsWritten);

    public virtual int GetCharCount(byte[] bytes) => DecodedLength(Throw.IfNull(bytes));
    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => DecodedLength(bytes);
    public virtual int GetCharCount(byte* bytes, int count) => DecodedLength(SpanAt(bytes, count, nameof(bytes)));

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        Throw.IfNull(dstEncoding).GetBytes(Throw.IfNull(srcEncoding).GetString(bytes));

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes, int index, int count) =>
        Throw.IfNull(dstEncoding).GetBytes(Throw.IfNull(srcEncoding).GetString(bytes, index, count));

    public static Stream CreateTranscodingStream(
        Stream innerStream, Encoding innerStreamEncoding, Encoding outerStreamEncoding, bool leaveOpen = false) =>
        new TranscodingStream(
            Throw.IfNull(innerStream), Throw.IfNull(innerStreamEncoding), Throw.IfNull(outerStreamEncoding), leaveOpen);

    public virtual Decoder GetDecoder() => new ChunkDecoder(this);
    public virtual Encoder GetEncoder() => new ChunkEncoder(this);

    public virtual object Clone()
    {
        var copy = (Encoding)MemberwiseClone();
        copy.IsReadOnly = false;
        return copy;
    }

    public override int GetHashCode() => codePage;

    public override bool Equals(object value) =>
        value is Encoding other && codePage == other.codePage && Preamble.Length == other.Preamble.Length &&
        EncoderFallback.Equals(other.EncoderFallback) && DecoderFallback.Equals(other.DecoderFallback);
}
