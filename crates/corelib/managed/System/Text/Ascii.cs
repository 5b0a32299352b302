// Tests of text that is meant to be ASCII, as characters or as bytes.
namespace System.Text;

public static class Ascii
{
    public static bool IsValid(char value) => value < 0x80;
    public static bool IsValid(byte value) => value < 0x80;
    public static bool IsValid(ReadOnlySpan<char> value) => !value.ContainsAnyExceptInRange('\0', '\x7F');
    public static bool IsValid(ReadOnlySpan<byte> value) => !value.ContainsAnyExceptInRange((byte)0, (byte)0x7F);

    private static string Widen(ReadOnlySpan<byte> bytes) => Encoding.Latin1.GetString(bytes);

    private static bool Same(ReadOnlySpan<char> left, ReadOnlySpan<char> right, bool ignoreCase) =>
        Utf16.Compare(left, right, ignoreCase) == 0 && IsValid(left) && IsValid(right);

    public static bool Equals(ReadOnlySpan<char> left, ReadOnlySpan<char> right) => Same(left, right, false);
    public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) => Same(Widen(left), right, false);
    public static bool Equals(ReadOnlySpan<char> left, ReadOnlySpan<byte> right) => Equals(right, left);
    public static bool Equals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) => Equals(left, Widen(right));
    public static bool EqualsIgnoreCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right) => Same(left, right, true);

    public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<char> right) =>
        Same(Widen(left), right, true);

    public static bool EqualsIgnoreCase(ReadOnlySpan<char> left, ReadOnlySpan<byte> right) =>
        EqualsIgnoreCase(right, left);

    public static bool EqualsIgnoreCase(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right) =>
        EqualsIgnoreCase(left, Widen(right));
}
