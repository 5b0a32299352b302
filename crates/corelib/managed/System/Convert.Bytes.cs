// Bytes to and from Base64 and hexadecimal text.
using System.Buffers;
using System.Runtime.CompilerServices;
using System.Text;

namespace System;

[Flags]
public enum Base64FormattingOptions { None, InsertLineBreaks }

public static partial class Convert
{
    public static string ToBase64String(byte[] inArray) => ToBase64String(inArray, Base64FormattingOptions.None);
    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) => ToBase64String(Throw.IfNull(inArray).AsSpan(), options);
    public static string ToBase64String(byte[] inArray, int offset, int length) => ToBase64String(Slice(inArray, offset, length));
    public static string ToBase64String(byte[] inArray, int offset, int length, Base64FormattingOptions options) => ToBase64String(Slice(inArray, offset, length), options);

    public static string ToBase64String(ReadOnlySpan<byte> bytes, Base64FormattingOptions options = Base64FormattingOptions.None)
    {
        if ((uint)options > 1) Throw.Argument($"Illegal enum value: {(int)options}.", nameof(options));
        return EncodeBase64(bytes, options == Base64FormattingOptions.InsertLineBreaks);
    }

    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut) =>
        ToBase64CharArray(inArray, offsetIn, length, outArray, offsetOut, Base64FormattingOptions.None);

    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut, Base64FormattingOptions options) =>
        TryToBase64Chars(Slice(inArray, offsetIn, length), Throw.IfNull(outArray).AsSpan(offsetOut), out int written, options)
            ? written
            : throw new ArgumentOutOfRangeException(nameof(offsetOut));

    public static bool TryToBase64Chars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten, Base64FormattingOptions options = Base64FormattingOptions.None) =>
        Number.TryCopy(ToBase64String(bytes, options), chars, out charsWritten);

    public static byte[] FromBase64String(string s) => FromBase64(Throw.IfNull(s));
    public static byte[] FromBase64CharArray(char[] inArray, int offset, int length) => FromBase64(Slice(inArray, offset, length));
    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten) => TryFromBase64Chars(Throw.IfNull(s), bytes, out bytesWritten);

    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        byte[] decoded = DecodeBase64(chars);
        bool done = decoded is not null && decoded.AsSpan().TryCopyTo(bytes);
        bytesWritten = done ? decoded.Length : 0;
        return done;
    }

    private static byte[] FromBase64(ReadOnlySpan<char> chars) => DecodeBase64(chars) ?? throw BadBase64();

    internal static FormatException BadBase64() => new(
        "The input is not a valid Base-64 string as it contains a non-base 64 character, more than two padding characters, " +
        "or an illegal character among the padding characters.");

    public static string ToHexString(byte[] inArray) => ToHexString(Throw.IfNull(inArray).AsSpan());
    public static string ToHexString(byte[] inArray, int offset, int length) => ToHexString(Slice(inArray, offset, length));
    public static string ToHexString(ReadOnlySpan<byte> bytes) => EncodeHex(bytes, lowercase: false, dashes: false);
    public static string ToHexStringLower(byte[] inArray) => ToHexStringLower(Throw.IfNull(inArray).AsSpan());
    public static string ToHexStringLower(byte[] inArray, int offset, int length) => ToHexStringLower(Slice(inArray, offset, length));
    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => EncodeHex(bytes, lowercase: true, dashes: false);

    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Number.TryCopy(ToHexString(source), destination, out charsWritten);

    public static bool TryToHexStringLower(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Number.TryCopy(ToHexStringLower(source), destination, out charsWritten);

    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<byte> utf8Destination, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(ToHexString(source), utf8Destination, out bytesWritten);

    public static bool TryToHexStringLower(ReadOnlySpan<byte> source, Span<byte> utf8Destination, out int bytesWritten) =>
        Encoding.UTF8.TryGetBytes(ToHexStringLower(source), utf8Destination, out bytesWritten);

    public static byte[] FromHexString(string s) => FromHexString(Throw.IfNull(s).AsSpan());
    public static byte[] FromHexString(ReadOnlySpan<byte> utf8Source) => FromHexString(Number.Decode(utf8Source));

    public static byte[] FromHexString(ReadOnlySpan<char> chars)
    {
        if (chars.Length % 2 != 0) Throw.Format("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[chars.Length / 2];
        if (DecodeHex(chars, bytes) < bytes.Length) Throw.Format("The input is not a valid hex string as it contains a non-hex character.");
        return bytes;
    }

    public static OperationStatus FromHexString(string source, Span<byte> destination, out int charsConsumed, out int bytesWritten) =>
        FromHexString(Throw.IfNull(source).AsSpan(), destination, out charsConsumed, out bytesWritten);

    public static OperationStatus FromHexString(ReadOnlySpan<byte> utf8Source, Span<byte> destination, out int bytesConsumed, out int bytesWritten) =>
        FromHexString(Number.Decode(utf8Source), destination, out bytesConsumed, out bytesWritten);

    public static OperationStatus FromHexString(ReadOnlySpan<char> source, Span<byte> destination, out int charsConsumed, out int bytesWritten)
    {
        bytesWritten = DecodeHex(source, destination);
        charsConsumed = bytesWritten * 2;
        if (bytesWritten < source.Length / 2)
            return bytesWritten == destination.Length ? OperationStatus.DestinationTooSmall : OperationStatus.InvalidData;
        return charsConsumed == source.Length ? OperationStatus.Done : OperationStatus.NeedMoreData;
    }

    private static ReadOnlySpan<T> Slice<T>(T[] inArray, int offset, int length)
    {
        ArgumentNullException.ThrowIfNull(inArray);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        ArgumentOutOfRangeException.ThrowIfNegative(offset);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(offset, inArray.Length - length);
        return inArray.AsSpan(offset, length);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string EncodeBase64(ReadOnlySpan<byte> bytes, bool lineBreaks);

    // Null if the text is invalid.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern byte[] DecodeBase64(ReadOnlySpan<char> text);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string EncodeHex(ReadOnlySpan<byte> bytes, bool lowercase, bool dashes);

    // Stops at the end of either span or at an invalid pair, and gives the number of bytes written.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int DecodeHex(ReadOnlySpan<char> text, Span<byte> bytes);
}
