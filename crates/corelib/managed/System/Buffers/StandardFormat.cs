// A format such as "X4", held as its letter and its precision.
namespace System.Buffers;

public readonly struct StandardFormat : IEquatable<StandardFormat>
{
    public const byte NoPrecision = byte.MaxValue;
    public const byte MaxPrecision = 99;

    private readonly byte symbol;

    public StandardFormat(char symbol, byte precision = NoPrecision)
    {
        if (precision is > MaxPrecision and not NoPrecision) throw new ArgumentOutOfRangeException(nameof(precision), "Precision cannot be larger than 99.");
        if (symbol > byte.MaxValue) throw new ArgumentOutOfRangeException(nameof(symbol), "Format specifier was invalid.");
        this.symbol = (byte)symbol;
        Precision = precision;
    }

    public char Symbol => (char)symbol;
    public byte Precision { get; }
    public bool HasPrecision => Precision != NoPrecision;
    public bool IsDefault => symbol == 0 && Precision == 0;

    public static implicit operator StandardFormat(char symbol) => new(symbol);

    public static StandardFormat Parse(string format) => Parse(format.AsSpan());
    public static StandardFormat Parse(ReadOnlySpan<char> format) => TryParse(format, out var result)
        ? result
        : throw new FormatException(format[1..].ContainsAnyExceptInRange('0', '9')
            ? "Characters following the format symbol must be a number of 99 or less."
            : "Precision cannot be larger than 99.");

    public static bool TryParse(ReadOnlySpan<char> format, out StandardFormat result)
    {
        result = default;
        if (format.IsEmpty) return true;
        int precision = 0;
        foreach (char digit in format[1..])
        {
            precision = precision * 10 + digit - '0';
            if (!char.IsAsciiDigit(digit) || precision > MaxPrecision) return false;
        }
        result = new(format[0], format.Length == 1 ? NoPrecision : (byte)precision);
        return true;
    }

    public bool Equals(StandardFormat other) => symbol == other.symbol && Precision == other.Precision;
    public override bool Equals(object obj) => obj is StandardFormat other && Equals(other);
    public override int GetHashCode() => symbol ^ Precision;
    public static bool operator ==(StandardFormat left, StandardFormat right) => left.Equals(right);
    public static bool operator !=(StandardFormat left, StandardFormat right) => !left.Equals(right);

    public override string ToString() => symbol == 0 ? "" : HasPrecision ? Symbol.ToString() + Precision.ToString() : Symbol.ToString();

    internal static FormatException Invalid() => new("Format specifier was invalid.");
}
