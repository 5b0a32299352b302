// Tests and conversions of text that is meant to be ASCII, as characters or as bytes.
using System.Buffers;
using System.Numerics;

namespace System.Text;

public static class Ascii
{
    public static bool IsValid(char value) => value < 0x80;
    public static bool IsValid(byte value) => value < 0x80;
    public static bool IsValid(ReadOnlySpan<char> value) => AsciiWords.IsAscii(value);
    public static bool IsValid(ReadOnlySpan<byte> value) => AsciiWords.IsAscii(value);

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

    private enum Change { None, ToLower, ToUpper }

    // Copies up to the first unit that is not ASCII.
    private static OperationStatus Copy<TFrom, TTo>(
        ReadOnlySpan<TFrom> source, Span<TTo> destination, Change change, out int written)
        where TFrom : IBinaryInteger<TFrom> where TTo : IBinaryInteger<TTo>
    {
        for (written = 0; written < source.Length; written++)
        {
            char unit = (char)int.CreateTruncating(source[written]);
            if (written == destination.Length) return OperationStatus.DestinationTooSmall;
            if (!IsValid(unit)) return OperationStatus.InvalidData;
            if (change != Change.None)
                unit = change == Change.ToUpper ? char.ToUpperInvariant(unit) : char.ToLowerInvariant(unit);
            destination[written] = TTo.CreateTruncating((int)unit);
        }
        return OperationStatus.Done;
    }

    public static OperationStatus FromUtf16(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = source.Length;
        return AsciiWords.TryNarrow(source, destination)
            ? OperationStatus.Done
            : Copy(source, destination, Change.None, out bytesWritten);
    }

    public static OperationStatus ToUtf16(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten)
    {
        charsWritten = source.Length;
        return AsciiWords.TryWiden(source, destination)
            ? OperationStatus.Done
            : Copy(source, destination, Change.None, out charsWritten);
    }

    public static OperationStatus ToLower(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Change.ToLower, out bytesWritten);

    public static OperationStatus ToLower(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Change.ToLower, out charsWritten);

    public static OperationStatus ToLowerInPlace(Span<byte> value, out int bytesWritten) =>
        ToLower(value, value, out bytesWritten);

    public static OperationStatus ToLower(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Change.ToLower, out bytesWritten);

    public static OperationStatus ToLower(ReadOnlySpan<char> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Change.ToLower, out charsWritten);

    public static OperationStatus ToLowerInPlace(Span<char> value, out int charsWritten) =>
        ToLower(value, value, out charsWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Change.ToUpper, out bytesWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Change.ToUpper, out charsWritten);

    public static OperationStatus ToUpperInPlace(Span<byte> value, out int bytesWritten) =>
        ToUpper(value, value, out bytesWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Change.ToUpper, out bytesWritten);

    public static OperationStatus ToUpper(ReadOnlySpan<char> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Change.ToUpper, out charsWritten);

    public static OperationStatus ToUpperInPlace(Span<char> value, out int charsWritten) =>
        ToUpper(value, value, out charsWritten);

    private static Range Trimmed<T>(ReadOnlySpan<T> value, bool atStart, bool atEnd) where T : IBinaryInteger<T>
    {
        static bool IsSpace(T unit) => int.CreateTruncating(unit) is ' ' or >= '\t' and <= '\r';
        int start = 0, end = value.Length;
        while (atStart && start < end && IsSpace(value[start])) start++;
        while (atEnd && start < end && IsSpace(value[end - 1])) end--;
        return start..end;
    }

    public static Range Trim(ReadOnlySpan<byte> value) => Trimmed(value, atStart: true, atEnd: true);
    public static Range Trim(ReadOnlySpan<char> value) => Trimmed(value, atStart: true, atEnd: true);
    public static Range TrimStart(ReadOnlySpan<byte> value) => Trimmed(value, atStart: true, atEnd: false);
    public static Range TrimStart(ReadOnlySpan<char> value) => Trimmed(value, atStart: true, atEnd: false);
    public static Range TrimEnd(ReadOnlySpan<byte> value) => Trimmed(value, atStart: false, atEnd: true);
    public static Range TrimEnd(ReadOnlySpan<char> value) => Trimmed(value, atStart: false, atEnd: true);
}
