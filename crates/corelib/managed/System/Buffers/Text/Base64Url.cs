// The Base64 of URLs and tokens: other symbols, and no padding.
using System.Text;

namespace System.Buffers.Text;

public static class Base64Url
{
    public static string EncodeToString(ReadOnlySpan<byte> source) => Base64Codec.Encode(source, isUrl: true);
    public static char[] EncodeToChars(ReadOnlySpan<byte> source) => EncodeToString(source).ToCharArray();
    public static byte[] EncodeToUtf8(ReadOnlySpan<byte> source) => Encoding.ASCII.GetBytes(EncodeToString(source));
    public static int DecodeFromUtf8InPlace(Span<byte> buffer) => DecodeFromUtf8(buffer, buffer);
    public static bool IsValid(ReadOnlySpan<char> base64UrlText) => IsValid(base64UrlText, out _);

    public static bool IsValid(ReadOnlySpan<char> base64UrlText, out int decodedLength) =>
        Base64Codec.IsValid(base64UrlText, isUrl: true, out decodedLength);

    public static bool IsValid(ReadOnlySpan<byte> utf8Base64UrlText) => IsValid(utf8Base64UrlText, out _);

    public static bool IsValid(ReadOnlySpan<byte> utf8Base64UrlText, out int decodedLength) =>
        Base64Codec.IsValid(utf8Base64UrlText, isUrl: true, out decodedLength);

    public static int GetEncodedLength(int bytesLength)
    {
        if ((uint)bytesLength > Base64Codec.MaxEncodable) Throw.ArgumentOutOfRange(nameof(bytesLength));
        return Base64Codec.EncodedLength(bytesLength, isUrl: true);
    }

    public static int GetMaxDecodedLength(int base64Length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(base64Length);
        return (int)(base64Length * 3L / 4);
    }

    public static bool TryEncodeToUtf8InPlace(Span<byte> buffer, int dataLength, out int bytesWritten)
    {
        bytesWritten = 0;
        return GetEncodedLength(dataLength) <= buffer.Length
            && TryEncodeToUtf8(buffer[..dataLength], buffer, out bytesWritten);
    }

    public static OperationStatus EncodeToChars(
        ReadOnlySpan<byte> source, Span<char> destination, out int bytesConsumed, out int charsWritten,
        bool isFinalBlock = true) =>
        Base64Codec.Encode(source, destination, isUrl: true, isFinalBlock, out bytesConsumed, out charsWritten);

    public static bool TryEncodeToChars(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Fits(EncodeToChars(source, destination, out _, out charsWritten));

    public static int EncodeToChars(ReadOnlySpan<byte> source, Span<char> destination) =>
        TryEncodeToChars(source, destination, out int written) ? written : throw TooShort();

    public static OperationStatus DecodeFromChars(
        ReadOnlySpan<char> source, Span<byte> destination, out int charsConsumed, out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Codec.Decode(source, destination, isUrl: true, isFinalBlock, out charsConsumed, out bytesWritten);

    public static bool TryDecodeFromChars(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Fits(DecodeFromChars(source, destination, out _, out bytesWritten));

    public static int DecodeFromChars(ReadOnlySpan<char> source, Span<byte> destination) =>
        TryDecodeFromChars(source, destination, out int written) ? written : throw TooShort();

    public static byte[] DecodeFromChars(ReadOnlySpan<char> source)
    {
        var bytes = new byte[GetMaxDecodedLength(source.Length)];
        return bytes[..DecodeFromChars(source, bytes)];
    }

    public static OperationStatus EncodeToUtf8(
        ReadOnlySpan<byte> source, Span<byte> destination, out int bytesConsumed, out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Codec.Encode(source, destination, isUrl: true, isFinalBlock, out bytesConsumed, out bytesWritten);

    public static bool TryEncodeToUtf8(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Fits(EncodeToUtf8(source, destination, out _, out bytesWritten));

    public static int EncodeToUtf8(ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryEncodeToUtf8(source, destination, out int written) ? written : throw TooShort();

    public static OperationStatus DecodeFromUtf8(
        ReadOnlySpan<byte> source, Span<byte> destination, out int bytesConsumed, out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Codec.Decode(source, destination, isUrl: true, isFinalBlock, out bytesConsumed, out bytesWritten);

    public static bool TryDecodeFromUtf8(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Fits(DecodeFromUtf8(source, destination, out _, out bytesWritten));

    public static int DecodeFromUtf8(ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryDecodeFromUtf8(source, destination, out int written) ? written : throw TooShort();

    public static byte[] DecodeFromUtf8(ReadOnlySpan<byte> source)
    {
        var bytes = new byte[GetMaxDecodedLength(source.Length)];
        return bytes[..DecodeFromUtf8(source, bytes)];
    }

    private static bool Fits(OperationStatus status) =>
        status == OperationStatus.InvalidData ? throw Convert.BadBase64() : status == OperationStatus.Done;

    private static ArgumentException TooShort() => new("Destination is too short.", "destination");
}
