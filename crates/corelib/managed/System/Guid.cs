// A 128-bit identifier, laid out as .NET lays it out: three little-endian fields and eight bytes.
using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Text16 = System.ReadOnlySpan<char>;

namespace System;

public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, ISpanFormattable, IUtf8SpanFormattable, ISpanParsable<Guid>,
    IUtf8SpanParsable<Guid>
{
    private const int Size = 16;
    private const string Formats = "DNBPX";

    public static readonly Guid Empty;

    private readonly uint a;
    private readonly ushort b, c;
    private readonly uint d, e;

    // From the two halves of the identifier as it is written.
    private Guid(ulong high, ulong low)
    {
        (a, b, c) = ((uint)(high >> 32), (ushort)(high >> 16), (ushort)high);
        (d, e) = (BinaryPrimitives.ReverseEndianness((uint)(low >> 32)), BinaryPrimitives.ReverseEndianness((uint)low));
    }

    private ulong High => (ulong)a << 32 | (ulong)b << 16 | c;
    private ulong Low => BinaryPrimitives.ReverseEndianness((ulong)e << 32 | d);

    private Guid OtherEndian => new(
        (ulong)BinaryPrimitives.ReverseEndianness(a) << 32 | (ulong)BinaryPrimitives.ReverseEndianness(b) << 16 |
        BinaryPrimitives.ReverseEndianness(c),
        Low);

    public Guid(string g) => this = Parse(Throw.IfNull(g));
    public Guid(byte[] b) : this(Throw.IfNull(b), bigEndian: false) { }
    public Guid(ReadOnlySpan<byte> b) : this(b, bigEndian: false) { }

    public Guid(ReadOnlySpan<byte> b, bool bigEndian)
    {
        if (b.Length != Size) Throw.Argument("Byte array for Guid must be exactly 16 bytes long.", nameof(b));
        this = MemoryMarshal.Read<Guid>(b);
        if (bigEndian) this = OtherEndian;
    }

    public Guid(int a, short b, short c, byte[] d)
    {
        if (Throw.IfNull(d).Length != 8) Throw.Argument("Byte array for Guid must be exactly 8 bytes long.", nameof(d));
        (this.a, this.b, this.c) = ((uint)a, (ushort)b, (ushort)c);
        (this.d, e) = (BitConverter.ToUInt32(d, 0), BitConverter.ToUInt32(d, 4));
    }

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this(a, b, c, [d, e, f, g, h, i, j, k]) { }

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((int)a, (short)b, (short)c, [d, e, f, g, h, i, j, k]) { }

    public static Guid AllBitsSet => new(ulong.MaxValue, ulong.MaxValue);
    public int Version => c >> 12;
    public int Variant => (byte)d >> 4;

    [MethodImpl(MethodImplOptions.InternalCall)] private static extern ulong RandomBits();

    private static Guid OfVersion(ulong version, ulong high) =>
        new(high & ~0xF000UL | version << 12, RandomBits() >> 2 | 1UL << 63);

    public static Guid NewGuid() => OfVersion(4, RandomBits());
    public static Guid CreateVersion7() => CreateVersion7(DateTimeOffset.UtcNow);

    public static Guid CreateVersion7(DateTimeOffset timestamp)
    {
        long milliseconds = timestamp.ToUnixTimeMilliseconds();
        ArgumentOutOfRangeException.ThrowIfNegative(milliseconds, nameof(timestamp));
        return OfVersion(7, (ulong)milliseconds << 16 | (ushort)RandomBits());
    }

    public byte[] ToByteArray() => MemoryMarshal.AsBytes(new ReadOnlySpan<Guid>(in this)).ToArray();
    public byte[] ToByteArray(bool bigEndian) => (bigEndian ? OtherEndian : this).ToByteArray();
    public bool TryWriteBytes(Span<byte> destination) => TryWriteBytes(destination, false, out _);

    public bool TryWriteBytes(Span<byte> destination, bool bigEndian, out int bytesWritten) =>
        (bytesWritten = ToByteArray(bigEndian).AsSpan().TryCopyTo(destination) ? Size : 0) > 0;

    public static bool operator ==(Guid a, Guid b) =>
        a.a == b.a && a.b == b.b && a.c == b.c && a.d == b.d && a.e == b.e;

    public static bool operator !=(Guid a, Guid b) => !(a == b);
    public static bool operator <(Guid left, Guid right) => left.CompareTo(right) < 0;
    public static bool operator <=(Guid left, Guid right) => left.CompareTo(right) <= 0;
    public static bool operator >(Guid left, Guid right) => left.CompareTo(right) > 0;
    public static bool operator >=(Guid left, Guid right) => left.CompareTo(right) >= 0;

    public int CompareTo(Guid value) => High != value.High ? High.CompareTo(value.High) : Low.CompareTo(value.Low);
    public int CompareTo(object value) => value is null ? 1 : CompareTo(Throw.UnlessOfType<Guid>(value, nameof(value)));
    public bool Equals(Guid g) => this == g;
    public override bool Equals(object o) => o is Guid other && this == other;
    public override int GetHashCode() => (int)(a ^ (b | (uint)c << 16) ^ d ^ e);

    // The shape of a format, with # for each hexadecimal digit.
    private static string Template(Text16 format) => (format is [char letter] ? char.ToUpperInvariant(letter) : '\0') switch
    {
        'D' => "########-####-####-####-############",
        'N' => "################################",
        'B' => "{" + Template("D") + "}",
        'P' => "(" + Template("D") + ")",
        'X' => "{0x########,0x####,0x####,{0x##,0x##,0x##,0x##,0x##,0x##,0x##,0x##}}",
        _ => throw new FormatException(
            """Format string can be only "D", "d", "N", "n", "P", "p", "B", "b", "X" or "x"."""),
    };

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) => FillTemplate(Template(string.IsNullOrEmpty(format) ? "D" : format), High, Low);

    public bool TryFormat(Span<char> destination, out int charsWritten, Text16 format = default) =>
        ToString(new string(format)).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, Text16 format = default) =>
        ToString(new string(format)).TryCopyTo(utf8Destination, out bytesWritten);

    bool IUtf8SpanFormattable.TryFormat(Span<byte> utf8Destination, out int bytesWritten, Text16 format, IFormatProvider provider) =>
        TryFormat(utf8Destination, out bytesWritten, format);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, Text16 format, IFormatProvider provider) =>
        TryFormat(destination, out charsWritten, format);

    private static bool Match(Text16 input, string template, out Guid result)
    {
        if (template is ['{', '0', ..]) input = PadGroups(input);
        bool matches = MatchTemplate(template, input.Trim(), out ulong high, out ulong low);
        result = matches ? new Guid(high, low) : default;
        return matches;
    }

    // In the format X, white space may stand anywhere and a number may have fewer digits.
    private static string PadGroups(Text16 input)
    {
        if (input.TrimStart() is not ['{', ..]) return "";
        string[] groups = string.Concat(input.ToString().ToLowerInvariant().Split()).Split("0x");
        for (int i = 1; i < groups.Length; i++)
        {
            int digits = groups[i].AsSpan().IndexOfAny(',', '}'), wanted = i == 1 ? 8 : i <= 3 ? 4 : 2;
            if (digits > 0 && digits < wanted) groups[i] = new string('0', wanted - digits) + groups[i];
        }
        return string.Join("0x", groups);
    }

    [MethodImpl(MethodImplOptions.InternalCall)] private static extern string FillTemplate(string template, ulong high, ulong low);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern bool MatchTemplate(string template, Text16 text, out ulong high, out ulong low);

    private static FormatException Unrecognized(Text16 input) => new(
        input.Trim().Length < 2 * Size ? "Unrecognized Guid format."
        : (input.Trim().Length == 32 && !input.Contains('-')) || input.Trim() is [_, _, _, _, _, _, _, _, '-', ..] and { Length: 36 }
            ? "Guid string should only contain hexadecimal characters."
        : "Guid should contain 32 digits with 4 dashes (xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx).");

    public static bool TryParse(Text16 input, out Guid result)
    {
        foreach (char format in Formats)
            if (Match(input, Template(new(in format)), out result)) return true;
        result = default;
        return false;
    }

    public static Guid Parse(string input) => Parse(Throw.IfNull(input).Units);
    public static Guid Parse(Text16 input) => TryParse(input, out Guid result) ? result : throw Unrecognized(input);
    public static Guid Parse(string s, IFormatProvider provider) => Parse(s);
    public static Guid Parse(Text16 s, IFormatProvider provider) => Parse(s);

    public static Guid Parse(ReadOnlySpan<byte> utf8Text) => Parse(Encoding.UTF8.GetString(utf8Text));
    public static Guid Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(utf8Text);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Guid result) =>
        TryParse(Encoding.UTF8.GetString(utf8Text), out result);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Guid result) =>
        TryParse(utf8Text, out result);

    public static Guid ParseExact(string input, string format) =>
        ParseExact(Throw.IfNull(input).Units, Throw.IfNull(format).Units);

    public static Guid ParseExact(Text16 input, Text16 format) =>
        Match(input, Template(format), out Guid result) ? result : throw Unrecognized(input);

    public static bool TryParse(string input, out Guid result) => TryParse(input.AsSpan(), out result);
    public static bool TryParse(string s, IFormatProvider provider, out Guid result) => TryParse(s, out result);
    public static bool TryParse(Text16 s, IFormatProvider provider, out Guid result) => TryParse(s, out result);

    public static bool TryParseExact(string input, string format, out Guid result) =>
        TryParseExact(input.AsSpan(), format.AsSpan(), out result);

    public static bool TryParseExact(Text16 input, Text16 format, out Guid result)
    {
        result = default;
        return format is [char letter] && Formats.Contains(char.ToUpperInvariant(letter)) &&
            Match(input, Template(format), out result);
    }
}
