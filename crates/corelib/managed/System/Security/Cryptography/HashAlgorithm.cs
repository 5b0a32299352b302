// Message digests, of data that is given at once.
using System.IO;
using System.Runtime.CompilerServices;

namespace System.Security.Cryptography;

public abstract class HashAlgorithm : IDisposable
{
    private protected HashAlgorithm(int bits) => HashSize = bits;

    public int HashSize { get; }
    public byte[] Hash { get; private set; }

    public byte[] ComputeHash(byte[] buffer) => Hash = Compute(Whole(buffer));
    public byte[] ComputeHash(byte[] buffer, int offset, int count) => Hash = Compute(Whole(buffer).Slice(offset, count));

    public byte[] ComputeHash(Stream inputStream)
    {
        var copy = new MemoryStream();
        inputStream.CopyTo(copy);
        return ComputeHash(copy.ToArray());
    }

    public void Initialize() { }
    public void Clear() => Hash = null;
    public void Dispose() => Clear();

    private protected virtual byte[] Compute(ReadOnlySpan<byte> data) => Digest(HashSize, data);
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

// RFC 2104.
public abstract class HMAC : HashAlgorithm
{
    private protected HMAC(int bits, byte[] key) : base(bits) => Key = Whole(key).ToArray();

    public byte[] Key { get; set; }

    private protected override byte[] Compute(ReadOnlySpan<byte> data) => Digest(HashSize, [.. Padded(0x5C), .. Digest(HashSize, [.. Padded(0x36), .. data])]);

    private byte[] Padded(byte pad)
    {
        var block = new byte[HashSize > 256 ? 128 : 64];
        (Key.Length > block.Length ? Digest(HashSize, Key) : Key).CopyTo(block, 0);
        return Array.ConvertAll(block, unit => (byte)(unit ^ pad));
    }
}

public class HMACSHA1(byte[] key) : HMAC(SHA1.HashSizeInBits, key)
{
    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA1(key).ComputeHash(source);
}

public class HMACSHA256(byte[] key) : HMAC(SHA256.HashSizeInBits, key)
{
    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA256(key).ComputeHash(source);
}

public class HMACSHA512(byte[] key) : HMAC(SHA512.HashSizeInBits, key)
{
    public static byte[] HashData(byte[] key, byte[] source) => new HMACSHA512(key).ComputeHash(source);
}
