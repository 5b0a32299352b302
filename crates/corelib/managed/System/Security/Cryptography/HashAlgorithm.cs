// Message digests, of data that is given at once.
using System.IO;
using System.Runtime.CompilerServices;

namespace System.Security.Cryptography;

public abstract class HashAlgorithm : IDisposable
{
    private protected HashAlgorithm(int bits) => HashSize = bits;

    public int HashSize { get; }
    public byte[] Hash { get; private set; }

    public byte[] ComputeHash(byte[] buffer) => Hash = Digest(HashSize, Whole(buffer));
    public byte[] ComputeHash(byte[] buffer, int offset, int count) => Hash = Digest(HashSize, Whole(buffer).Slice(offset, count));

    public byte[] ComputeHash(Stream inputStream)
    {
        var copy = new MemoryStream();
        inputStream.CopyTo(copy);
        return ComputeHash(copy.ToArray());
    }

    public void Initialize() { }
    public void Clear() => Hash = null;
    public void Dispose() => Clear();

    private protected static ReadOnlySpan<byte> Whole(byte[] buffer) => buffer ?? throw new ArgumentNullException(nameof(buffer));

    private protected static int Digest(int bits, ReadOnlySpan<byte> source, Span<byte> destination)
    {
        Digest(bits, source).CopyTo(destination);
        return bits / 8;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private protected static extern byte[] Digest(int bits, ReadOnlySpan<byte> data);
}

public class MD5() : HashAlgorithm(HashSizeInBits)
{
    public const int HashSizeInBits = 128, HashSizeInBytes = HashSizeInBits / 8;

    public static MD5 Create() => new();
    public static byte[] HashData(byte[] source) => HashData(Whole(source));
    public static byte[] HashData(ReadOnlySpan<byte> source) => Digest(HashSizeInBits, source);
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) => Digest(HashSizeInBits, source, destination);
}

public class SHA1() : HashAlgorithm(HashSizeInBits)
{
    public const int HashSizeInBits = 160, HashSizeInBytes = HashSizeInBits / 8;

    public static SHA1 Create() => new();
    public static byte[] HashData(byte[] source) => HashData(Whole(source));
    public static byte[] HashData(ReadOnlySpan<byte> source) => Digest(HashSizeInBits, source);
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) => Digest(HashSizeInBits, source, destination);
}

public class SHA256() : HashAlgorithm(HashSizeInBits)
{
    public const int HashSizeInBits = 256, HashSizeInBytes = HashSizeInBits / 8;

    public static SHA256 Create() => new();
    public static byte[] HashData(byte[] source) => HashData(Whole(source));
    public static byte[] HashData(ReadOnlySpan<byte> source) => Digest(HashSizeInBits, source);
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) => Digest(HashSizeInBits, source, destination);
}

public class SHA384() : HashAlgorithm(HashSizeInBits)
{
    public const int HashSizeInBits = 384, HashSizeInBytes = HashSizeInBits / 8;

    public static SHA384 Create() => new();
    public static byte[] HashData(byte[] source) => HashData(Whole(source));
    public static byte[] HashData(ReadOnlySpan<byte> source) => Digest(HashSizeInBits, source);
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) => Digest(HashSizeInBits, source, destination);
}

public class SHA512() : HashAlgorithm(HashSizeInBits)
{
    public const int HashSizeInBits = 512, HashSizeInBytes = HashSizeInBits / 8;

    public static SHA512 Create() => new();
    public static byte[] HashData(byte[] source) => HashData(Whole(source));
    public static byte[] HashData(ReadOnlySpan<byte> source) => Digest(HashSizeInBits, source);
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) => Digest(HashSizeInBits, source, destination);
}
