// A Unicode scalar value.
using System.Buffers;
using System.Globalization;

namespace System.Text;

public readonly struct Rune
    : IComparable, IComparable<Rune>, IEquatable<Rune>, ISpanFormattable, IUtf8SpanFormattable, IUtf8SpanParsable<Rune>
{
    public Rune(int value) => Value = IsValid(value) ? value : throw new ArgumentOutOfRangeException(nameof(value));
    public Rune(uint value) : this((int)value) { }
    public Rune(char ch) => Value = IsValid(ch) ? ch : throw new ArgumentOutOfRangeException(nameof(ch));
    public Rune(char highSurrogate, char lowSurrogate) => Value = char.ConvertToUtf32(highSurrogate, lowSurrogate);

    public static Rune ReplacementChar => new(0xFFFD);

    public int Value { get; }
    public bool IsAscii => Value < 0x80;
    public bool IsBmp => Value < 0x10000;
    public int Plane => Value >> 16;
    public int Utf16SequenceLength => IsBmp ? 1 : 2;
    public int Utf8SequenceLength => IsAscii ? 1 : Value < 0x800 ? 2 : IsBmp ? 3 : 4;

    public static bool IsValid(int value) => IsValid((uint)value);
    public static bool IsValid(uint value) => value <= 0x10FFFF && value - 0xD800 >= 0x800;

    public static bool TryCreate(char ch, out Rune result) => TryCreate((int)ch, out result);
    public static bool TryCreate(uint value, out Rune result) => TryCreate((int)value, out result);

    public static bool TryCreate(int value, out Rune result)
    {
        result = IsValid(value) ? new Rune(value) : default;
        return IsValid(value);
    }

    public static bool TryCreate(char highSurrogate, char lowSurrogate, out Rune result) => TryCreate(
        char.IsSurrogatePair(highSurrogate, lowSurrogate) ? char.ConvertToUtf32(highSurrogate, lowSurrogate) : -1,
        out result);

    public static bool TryGetRuneAt(string input, int index, out Rune value) =>
        TryCreate(char.CodePointAt(input, index), out value);

    public static Rune GetRuneAt(string input, int index) =>
        TryGetRuneAt(input, index, out Rune value)
            ? value
            : throw new ArgumentException(
                "Cannot extract a Unicode scalar value from the specified index in the input.", nameof(index));

    public static OperationStatus DecodeFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        charsConsumed = source.IsEmpty ? 0 : 1;
        if (source.Length > 0 && TryCreate(source[0], out result)) return OperationStatus.Done;
        if (source.Length > 1 && TryCreate(source[0], source[1], out result))
        {
            charsConsumed = 2;
            return OperationStatus.Done;
        }
        result = ReplacementChar;
        return source.IsEmpty || (source.Length == 1 && char.IsHighSurrogate(source[0]))
            ? OperationStatus.NeedMoreData
            : OperationStatus.InvalidData;
    }

    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        result = ReplacementChar;
        bytesConsumed = 0;
        if (source.IsEmpty) return OperationStatus.NeedMoreData;
        int value = source[bytesConsumed++];
        if (value is >= 0x80 and < 0xC2 or > 0xF4) return OperationStatus.InvalidData;
        int length = value < 0x80 ? 1 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;
        // The second byte rules out forms that are too long, surrogates, and what lies beyond Unicode.
        int least = value == 0xE0 ? 0xA0 : value == 0xF0 ? 0x90 : 0x80;
        int most = value == 0xED ? 0x9F : value == 0xF4 ? 0x8F : 0xBF;
        for (value &= 0xFF >> length; bytesConsumed < length; (least, most) = (0x80, 0xBF))
        {
            if (bytesConsumed == source.Length) return OperationStatus.NeedMoreData;
            if (source[bytesConsumed] < least || source[bytesConsumed] > most) return OperationStatus.InvalidData;
            value = value << 6 | source[bytesConsumed++] & 0x3F;
        }
        result = new Rune(value);
        return OperationStatus.Done;
    }

    public static OperationStatus DecodeLastFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        bool endsWithPair = source.Length > 1 && char.IsSurrogatePair(source[^2], source[^1]);
        return DecodeFromUtf16(source[^Math.Min(source.Length, endsWithPair ? 2 : 1)..], out result, out charsConsumed);
    }

    public static OperationStatus DecodeLastFromUtf8(ReadOnlySpan<byte> source, out Rune value, out int bytesConsumed)
    {
        int length = Math.Min(source.Length, 1);
        while (length < Math.Min(source.Length, 4) && (source[^length] & 0xC0) == 0x80) length++;
        OperationStatus status = DecodeFromUtf8(source[^length..], out value, out bytesConsumed);
        // If that sequence stops short of the end, the last byte belongs to none.
        return bytesConsumed == length ? status : DecodeFromUtf8(source[^1..], out value, out bytesConsumed);
    }

    static bool IUtf8SpanParsable<Rune>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Rune result) =>
        IsOneRune(utf8Text, out result);

    static Rune IUtf8SpanParsable<Rune>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        IsOneRune(utf8Text, out Rune result) ? result : throw Digits.BadFormat();

    private static bool IsOneRune(ReadOnlySpan<byte> utf8Text, out Rune result) =>
        DecodeFromUtf8(utf8Text, out result, out int length) == OperationStatus.Done && length == utf8Text.Length;

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryEncodeToUtf8(utf8Destination, out bytesWritten);

    public bool TryEncodeToUtf16(Span<char> destination, out int charsWritten) =>
        ToString().TryCopyTo(destination, out charsWritten);

    public bool TryEncodeToUtf8(Span<byte> destination, out int bytesWritten) =>
        ToString().TryCopyTo(destination, out bytesWritten);

    public int EncodeToUtf16(Span<char> destination) => Encoded(TryEncodeToUtf16(destination, out int count), count);
    public int EncodeToUtf8(Span<byte> destination) => Encoded(TryEncodeToUtf8(destination, out int count), count);

    private static int Encoded(bool fitted, int count)
    {
        if (!fitted) Throw.DestinationTooShort();
        return count;
    }

    public static UnicodeCategory GetUnicodeCategory(Rune value) => CharUnicodeInfo.CategoryOf(value.Value);
    public static double GetNumericValue(Rune value) => CharUnicodeInfo.NumericValueOf(value.Value);
    public static bool IsControl(Rune value) => value.IsBmp && char.IsControl((char)value.Value);
    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value.Value);
    public static bool IsDigit(Rune value) => Categories.Digit.Has(value.Value);
    public static bool IsLetter(Rune value) => Categories.Letter.Has(value.Value);
    public static bool IsLetterOrDigit(Rune value) => (Categories.Letter | Categories.Digit).Has(value.Value);
    public static bool IsLower(Rune value) => Categories.Lower.Has(value.Value);
    public static bool IsUpper(Rune value) => Categories.Upper.Has(value.Value);
    public static bool IsNumber(Rune value) => Categories.Number.Has(value.Value);
    public static bool IsPunctuation(Rune value) => Categories.Punctuation.Has(value.Value);
    public static bool IsSeparator(Rune value) => Categories.Separator.Has(value.Value);
    public static bool IsSymbol(Rune value) => Categories.Symbol.Has(value.Value);
    public static Rune ToUpperInvariant(Rune value) => new(CharUnicodeInfo.WithCase(value.Value, upper: true));
    public static Rune ToLowerInvariant(Rune value) => new(CharUnicodeInfo.WithCase(value.Value, upper: false));
    public static Rune ToUpper(Rune value, CultureInfo culture) =>
        new(CharUnicodeInfo.WithCase(value.Value, upper: true, Throw.IfNull(culture).TextInfo.Casing));

    public static Rune ToLower(Rune value, CultureInfo culture) =>
        new(CharUnicodeInfo.WithCase(value.Value, upper: false, Throw.IfNull(culture).TextInfo.Casing));

    public int CompareTo(Rune other) => Value - other.Value;
    int IComparable.CompareTo(object obj) => obj is null ? 1 : CompareTo(Throw.UnlessOfType<Rune>(obj, nameof(obj)));
    public bool Equals(Rune other) => Value == other.Value;
    public override bool Equals(object obj) => obj is Rune other && Equals(other);
    public override int GetHashCode() => Value;
    public override string ToString() => char.ConvertFromUtf32(Value);
    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryEncodeToUtf16(destination, out charsWritten);

    public static bool operator ==(Rune left, Rune right) => left.Value == right.Value;
    public static bool operator !=(Rune left, Rune right) => left.Value != right.Value;
    public static bool operator <(Rune left, Rune right) => left.Value < right.Value;
    public static bool operator <=(Rune left, Rune right) => left.Value <= right.Value;
    public static bool operator >(Rune left, Rune right) => left.Value > right.Value;
    public static bool operator >=(Rune left, Rune right) => left.Value >= right.Value;
    public static explicit operator Rune(char ch) => new(ch);
    public static explicit operator Rune(int value) => new(value);
    public static explicit operator Rune(uint value) => new(value);
}
