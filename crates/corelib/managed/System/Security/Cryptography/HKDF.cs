// Deriving keys from other keys (RFC 5869).
using static System.Security.Cryptography.CryptographicOperations;

namespace System.Security.Cryptography;

public static class HKDF
{
    private const int MostBlocks = 255;

    public static byte[] Extract(HashAlgorithmName hashAlgorithmName, byte[] ikm, byte[] salt = null) =>
        Keyed(hashAlgorithmName, salt).Of(Throw.IfNull(ikm));

    public static int Extract(
        HashAlgorithmName hashAlgorithmName, ReadOnlySpan<byte> ikm, ReadOnlySpan<byte> salt, Span<byte> prk)
    {
        HashRecipe hmac = Keyed(hashAlgorithmName, salt);
        return hmac.TryOf(ikm, prk, out int size) ? size : throw KeyTooShort(hmac.Size, nameof(prk));
    }

    public static byte[] Expand(HashAlgorithmName hashAlgorithmName, byte[] prk, int outputLength, byte[] info = null)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(outputLength);
        int most = MostBlocks * Plain(hashAlgorithmName).Size;
        if (outputLength > most)
            Throw.ArgumentOutOfRange(nameof(outputLength), TooLong(most));
        var output = new byte[outputLength];
        Expand(hashAlgorithmName, Throw.IfNull(prk), output, info);
        return output;
    }

    public static void Expand(
        HashAlgorithmName hashAlgorithmName, ReadOnlySpan<byte> prk, Span<byte> output, ReadOnlySpan<byte> info)
    {
        HashRecipe hmac = Keyed(hashAlgorithmName, prk);
        if (output.IsEmpty)
            Throw.Argument("Destination is too short.", nameof(output));
        if (output.Length > MostBlocks * hmac.Size)
            Throw.Argument(TooLong(MostBlocks * hmac.Size), nameof(output));
        if (prk.Length < hmac.Size)
            throw KeyTooShort(hmac.Size, nameof(prk));
        // Apart from `output`, which may overlap the arguments.
        var blocks = new byte[output.Length + hmac.Size];
        byte[] block = [];
        for (int i = 0; i * hmac.Size < output.Length; i++)
        {
            block = hmac.Of([.. block, .. info, (byte)(i + 1)]);
            block.CopyTo(blocks, i * hmac.Size);
        }
        blocks.AsSpan(0, output.Length).CopyTo(output);
    }

    public static byte[] DeriveKey(
        HashAlgorithmName hashAlgorithmName, byte[] ikm, int outputLength, byte[] salt = null, byte[] info = null) =>
        Expand(hashAlgorithmName, Extract(hashAlgorithmName, ikm, salt), outputLength, info);

    public static void DeriveKey(
        HashAlgorithmName hashAlgorithmName, ReadOnlySpan<byte> ikm, Span<byte> output, ReadOnlySpan<byte> salt,
        ReadOnlySpan<byte> info) =>
        Expand(hashAlgorithmName, Keyed(hashAlgorithmName, salt).Of(ikm), output, info);

    private static string TooLong(int most) =>
        $"Output keying material length can be at most {most} bytes (255 * hash length).";

    private static ArgumentException KeyTooShort(int size, string name) =>
        new($"The pseudo-random key length must be at least {size} bytes.", name);
}
