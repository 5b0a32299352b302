// The truth values.
namespace System;

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, ISpanParsable<bool>, IConvertibleByType
{
    private readonly bool _value;

    public static readonly string TrueString = "True";
    public static readonly string FalseString = "False";

    public int CompareTo(bool value) => _value == value ? 0 : _value ? 1 : -1;
    public int CompareTo(object obj) => Number.CompareToObject(_value, obj);
    public bool Equals(bool obj) => _value == obj;
    public override bool Equals(object obj) => obj is bool other && _value == other;
    public override int GetHashCode() => _value ? 1 : 0;
    public TypeCode GetTypeCode() => TypeCode.Boolean;
    T IConvertibleByType.To<T>() => Convert.FromBoolean<T>(_value);

    public override string ToString() => _value ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();
    public bool TryFormat(Span<char> destination, out int charsWritten) => Number.TryCopy(ToString(), destination, out charsWritten);

    public static bool Parse(string value) => Parse((value ?? throw new ArgumentNullException(nameof(value))).AsSpan());

    public static bool Parse(ReadOnlySpan<char> value) => TryParse(value, out bool result)
        ? result
        : throw new FormatException("String '" + value.ToString() + "' was not recognized as a valid Boolean.");

    public static bool TryParse(string value, out bool result) => TryParse(value.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        while (!value.IsEmpty && IsPadding(value[0])) value = value[1..];
        while (!value.IsEmpty && IsPadding(value[^1])) value = value[..^1];
        result = value.Equals("True", StringComparison.OrdinalIgnoreCase);
        return result || value.Equals("False", StringComparison.OrdinalIgnoreCase);

        static bool IsPadding(char c) => c == '\0' || char.IsWhiteSpace(c);
    }

    static bool IParsable<bool>.Parse(string s, IFormatProvider provider) => Parse(s);
    static bool IParsable<bool>.TryParse(string s, IFormatProvider provider, out bool result) => TryParse(s, out result);
    static bool ISpanParsable<bool>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);
    static bool ISpanParsable<bool>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out bool result) => TryParse(s, out result);
}
