// A version number of two to four parts. A part that was not given is -1.
using System.Globalization;
using System.Text;

namespace System;

public sealed class Version : ICloneable, IComparable, IComparable<Version>, IEquatable<Version>, ISpanFormattable,
    IUtf8SpanFormattable, IUtf8SpanParsable<Version>
{
    private readonly int[] parts;

    private Version(int[] parts)
    {
        string[] names = ["major", "minor", "build", "revision"];
        for (int i = 0; i < parts.Length; i++) ArgumentOutOfRangeException.ThrowIfNegative(parts[i], names[i]);
        this.parts = parts;
    }

    public Version() : this(0, 0) { }
    public Version(int major, int minor) : this(new[] { major, minor }) { }
    public Version(int major, int minor, int build) : this(new[] { major, minor, build }) { }
    public Version(int major, int minor, int build, int revision) : this(new[] { major, minor, build, revision }) { }
    public Version(string version) => parts = Parse(version).parts;

    private int Part(int index) => index < parts.Length ? parts[index] : -1;

    public int Major => Part(0);
    public int Minor => Part(1);
    public int Build => Part(2);
    public int Revision => Part(3);
    public short MajorRevision => (short)(Revision >> 16);
    public short MinorRevision => (short)Revision;

    public static Version Parse(ReadOnlySpan<char> input) => Parse(new string(input));

    public static Version Parse(string input)
    {
        string[] fields = Throw.IfNull(input).Split('.');
        if (fields.Length is < 2 or > 4)
            Throw.Argument("Version string portion was too short or too long.", nameof(input));
        int[] parts = Array.ConvertAll(fields, field => int.Parse(field, CultureInfo.InvariantCulture));
        for (int i = 0; i < 2; i++) ArgumentOutOfRangeException.ThrowIfNegative(parts[i], nameof(input));
        return new Version(parts);
    }

    public static bool TryParse(ReadOnlySpan<char> input, out Version result) =>
        TryParse(new string(input), out result);

    public static bool TryParse(string input, out Version result)
    {
        int[] numbers =
            Array.ConvertAll((input ?? "").Split('.'), field => int.TryParse(field, out int number) ? number : -1);
        result = numbers.Length is >= 2 and <= 4 && Array.TrueForAll(numbers, number => number >= 0)
            ? new Version(numbers)
            : null;
        return result is not null;
    }

    public static Version Parse(ReadOnlySpan<byte> utf8Text) => Parse(Encoding.UTF8.GetString(utf8Text));
    static Version IUtf8SpanParsable<Version>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) => Parse(utf8Text);

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Version result) =>
        TryParse(Encoding.UTF8.GetString(utf8Text), out result);

    static bool IUtf8SpanParsable<Version>.TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Version result) =>
        TryParse(utf8Text, out result);

    public int CompareTo(Version value)
    {
        if (value is null) return 1;
        int index = 0;
        while (index < 3 && Part(index) == value.Part(index)) index++;
        return Part(index).CompareTo(value.Part(index));
    }

    public int CompareTo(object version) =>
        version is null ? 1 : CompareTo(Throw.UnlessOfType<Version>(version, nameof(version)));

    public bool Equals(Version obj) => CompareTo(obj) == 0;
    public override bool Equals(object obj) => Equals(obj as Version);

    public override int GetHashCode() =>
        (Major & 0xF) << 28 | (Minor & 0xFF) << 20 | (Build & 0xFF) << 12 | Revision & 0xFFF;

    public object Clone() => new Version(parts);

    public static bool operator ==(Version v1, Version v2) => v1 is null ? v2 is null : v1.Equals(v2);
    public static bool operator !=(Version v1, Version v2) => !(v1 == v2);
    public static bool operator <(Version v1, Version v2) => v1 is null ? v2 is not null : v1.CompareTo(v2) < 0;
    public static bool operator >(Version v1, Version v2) => v2 < v1;
    public static bool operator <=(Version v1, Version v2) => !(v2 < v1);
    public static bool operator >=(Version v1, Version v2) => !(v1 < v2);

    public override string ToString() => ToString(parts.Length);
    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        ToString().TryCopyTo(destination, out charsWritten);

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);

    public bool TryFormat(Span<char> destination, int fieldCount, out int charsWritten) =>
        ToString(fieldCount).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten) =>
        TryFormat(utf8Destination, parts.Length, out bytesWritten);

    public bool TryFormat(Span<byte> utf8Destination, int fieldCount, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(ToString(fieldCount), utf8Destination, out bytesWritten);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(utf8Destination, out bytesWritten);

    public string ToString(int fieldCount)
    {
        if ((uint)fieldCount > parts.Length)
            Throw.Argument(
                $"Argument must be between 0 and {(fieldCount is 3 or 4 ? parts.Length : 4)}.", nameof(fieldCount));
        return string.Join(".", parts.AsSpan(0, fieldCount).ToArray());
    }
}
