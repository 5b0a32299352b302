// Hashing by the name of an algorithm, and handling secrets.
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

public static class CryptographicOperations
{
    public static void ZeroMemory(Span<byte> buffer) => buffer.Clear();

    public static bool FixedTimeEquals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right)
    {
        if (left.Length != right.Length)
            return false;
        int difference = 0;
        for (int i = 0; i < left.Length; i++)
            difference |= left[i] ^ right[i];
        return difference == 0;
    }

    public static byte[] HashData(HashAlgorithmName hashAlgorithm, byte[] source) =>
        Plain(hashAlgorithm).Of(Throw.IfNull(source));

    public static byte[] HashData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> source) =>
        Plain(hashAlgorithm).Of(source);

    public static byte[] HashData(HashAlgorithmName hashAlgorithm, Stream source) => Plain(hashAlgorithm).Of(source);

    public static int HashData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> source, Span<byte> destination) =>
        Plain(hashAlgorithm).Of(source, destination);

    public static int HashData(HashAlgorithmName hashAlgorithm, Stream source, Span<byte> destination) =>
        Plain(hashAlgorithm).Of(source, destination);

    public static bool TryHashData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Plain(hashAlgorithm).TryOf(source, destination, out bytesWritten);

    public static ValueTask<byte[]> HashDataAsync(
        HashAlgorithmName hashAlgorithm, Stream source, CancellationToken cancellationToken = default) =>
        Plain(hashAlgorithm).OfAsync(source, cancellationToken);

    public static ValueTask<int> HashDataAsync(
        HashAlgorithmName hashAlgorithm, Stream source, Memory<byte> destination,
        CancellationToken cancellationToken = default) =>
        Plain(hashAlgorithm).OfAsync(source, destination, cancellationToken);

    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, byte[] key, byte[] source) =>
        Keyed(hashAlgorithm, Throw.IfNull(key)).Of(Throw.IfNull(source));

    public static byte[] HmacData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        Keyed(hashAlgorithm, key).Of(source);

    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, byte[] key, Stream source) =>
        Keyed(hashAlgorithm, Throw.IfNull(key)).Of(source);

    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, Stream source) =>
        Keyed(hashAlgorithm, key).Of(source);

    public static int HmacData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        Keyed(hashAlgorithm, key).Of(source, destination);

    public static int HmacData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, Stream source, Span<byte> destination) =>
        Keyed(hashAlgorithm, key).Of(source, destination);

    public static bool TryHmacData(
        HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination,
        out int bytesWritten) =>
        Keyed(hashAlgorithm, key).TryOf(source, destination, out bytesWritten);

    public static ValueTask<byte[]> HmacDataAsync(
        HashAlgorithmName hashAlgorithm, byte[] key, Stream source, CancellationToken cancellationToken = default) =>
        Keyed(hashAlgorithm, Throw.IfNull(key)).OfAsync(source, cancellationToken);

    public static ValueTask<byte[]> HmacDataAsync(
        HashAlgorithmName hashAlgorithm, ReadOnlyMemory<byte> key, Stream source,
        CancellationToken cancellationToken = default) =>
        Keyed(hashAlgorithm, key.Span).OfAsync(source, cancellationToken);

    public static ValueTask<int> HmacDataAsync(
        HashAlgorithmName hashAlgorithm, ReadOnlyMemory<byte> key, Stream source, Memory<byte> destination,
        CancellationToken cancellationToken = default) =>
        Keyed(hashAlgorithm, key.Span).OfAsync(source, destination, cancellationToken);

    internal static HashRecipe Plain(HashAlgorithmName name) => new(Hasher.KindOf(name));
    internal static HashRecipe Keyed(HashAlgorithmName name, ReadOnlySpan<byte> key) => new(Hasher.KindOf(name), key);
}
