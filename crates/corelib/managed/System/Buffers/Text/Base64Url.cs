// The Base64 of URLs and tokens: other symbols, and no padding.
namespace System.Buffers.Text;

public static class Base64Url
{
    public static string EncodeToString(ReadOnlySpan<byte> source) => Convert.ToBase64String(source).TrimEnd('=').Replace('+', '-').Replace('/', '_');

    public static byte[] DecodeFromChars(ReadOnlySpan<char> source) =>
        Convert.FromBase64String(source.ToString().Replace('-', '+').Replace('_', '/').PadRight((source.Length + 3) / 4 * 4, '='));
}
