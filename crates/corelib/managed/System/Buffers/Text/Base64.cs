// Base64 as UTF-8, written to buffers that the caller supplies.
namespace System.Buffers.Text;

public static class Base64
{
    public static bool IsValid(ReadOnlySpan<char> base64Text) => IsValid(base64Text, out _);

    public static bool IsValid(ReadOnlySpan<char> base64Text, out int decodedLength) =>
        Base64Codec.IsValid(base64Text, isUrl: false, out decodedLength);

    public static bool IsValid(ReadOnlySpan<byte> base64TextUtf8) => IsValid(base64TextUtf8, out _);

    public static bool IsValid(ReadOnlySpan<byte> base64TextUtf8, out int decodedLength) =>
        Base64Codec.IsValid(base64TextUtf8, isUrl: false, out decodedLength);

    public static int GetMaxEncodedToUtf8Length(int length)
    {
        if ((uint)length > Base64Codec.MaxEncodable) Throw.ArgumentOutOfRange(nameof(length));
        return Base64Codec.EncodedLength(length, isUrl: false);
    }

    public static int GetMaxDecodedFromUtf8Length(int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        return length / 4 * 3;
    }

    public static OperationStatus EncodeToUtf8(
        ReadOnlySpan<byte> bytes, Span<byte> utf8, out int bytesConsumed, out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Codec.Encode(bytes, utf8, isUrl: false, isFinalBlock, out bytesConsumed, out bytesWritten);

    public static OperationStatus DecodeFromUtf8(
        ReadOnlySpan<byte> utf8, Span<byte> bytes, out int bytesConsumed, out int bytesWritten,
        bool isFinalBlock = true) =>
        Base64Codec.Decode(utf8, bytes, isUrl: false, isFinalBlock, out bytesConsumed, out bytesWritten);

    public static OperationStatus EncodeToUtf8InPlace(Span<byte> buffer, int dataLength, out int bytesWritten)
    {
        bytesWritten = 0;
        if (buffer.IsEmpty) return OperationStatus.Done;
        if (GetMaxEncodedToUtf8Length(dataLength) > buffer.Length) return OperationStatus.DestinationTooSmall;
        return EncodeToUtf8(buffer[..dataLength], buffer, out _, out bytesWritten);
    }

    public static OperationStatus DecodeFromUtf8InPlace(Span<byte> buffer, out int bytesWritten) =>
        DecodeFromUtf8(buffer, buffer, out _, out bytesWritten);
}
