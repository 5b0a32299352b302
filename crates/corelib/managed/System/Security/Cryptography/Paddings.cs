// Filling up the last block of a message, and taking that away again.
namespace System.Security.Cryptography;

internal static class Paddings
{
    public static bool IsRemovable(PaddingMode padding) => padding is not (PaddingMode.None or PaddingMode.Zeros);

    public static long PaddedLength(int length, PaddingMode padding, int unit) =>
        padding == PaddingMode.None || (padding == PaddingMode.Zeros && length % unit == 0)
            ? length
            : (length / unit + 1L) * unit;

    public static byte[] Pad(ReadOnlySpan<byte> data, PaddingMode padding, int unit)
    {
        var padded = new byte[PaddedLength(data.Length, padding, unit)];
        data.CopyTo(padded);
        Span<byte> filler = padded.AsSpan(data.Length);
        if (padding == PaddingMode.PKCS7)
            filler.Fill((byte)filler.Length);
        if (padding == PaddingMode.ISO10126)
            RandomNumberGenerator.Fill(filler);
        if (IsRemovable(padding))
            filler[^1] = (byte)filler.Length;
        return padded;
    }

    public static byte[] Unpad(byte[] data, PaddingMode padding, int blockSize)
    {
        if (!IsRemovable(padding) || data.Length == 0)
            return data;
        byte count = data[^1];
        byte filler = padding == PaddingMode.PKCS7 ? count : (byte)0;
        bool isValid = count > 0 && count <= Math.Min(blockSize, data.Length) &&
            (padding == PaddingMode.ISO10126 || !data.AsSpan(^count..^1).ContainsAnyExcept(filler));
        SymmetricAlgorithm.Require(isValid, "Padding is invalid and cannot be removed.");
        return data[..^count];
    }
}
