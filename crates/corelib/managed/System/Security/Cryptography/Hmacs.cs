// The HMACs. Their members are written once, in a base class that is generic over the digest.
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

public abstract class BuiltInHmac<TDigest> : HMAC
{
    private Hasher hasher;

    private protected BuiltInHmac(byte[] key, HashAlgorithmName name, int blockSize)
    {
        HashName = name.Name;
        HashSizeValue = 8 * Recipe([]).Size;
        BlockSizeValue = blockSize;
        Key = Throw.IfNull(key);
    }

    // A key longer than a block stands for its digest.
    public override byte[] Key
    {
        set
        {
            bool isLong = Throw.IfNull(value).Length > BlockSizeValue;
            base.Key = isLong ? new HashRecipe(Hasher.KindOf<TDigest>()).Of(value) : value;
            Forget();
        }
    }

    private Hasher Running => hasher ??= new Hasher(Recipe(KeyValue));

    private static HashRecipe Recipe(ReadOnlySpan<byte> key) => new(Hasher.KindOf<TDigest>(), key);

    public static byte[] HashData(byte[] key, byte[] source) => Recipe(Throw.IfNull(key)).Of(Throw.IfNull(source));
    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) => Recipe(key).Of(source);
    public static byte[] HashData(byte[] key, Stream source) => Recipe(Throw.IfNull(key)).Of(source);
    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) => Recipe(key).Of(source);

    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        Recipe(key).Of(source, destination);

    public static int HashData(ReadOnlySpan<byte> key, Stream source, Span<byte> destination) =>
        Recipe(key).Of(source, destination);

    public static bool TryHashData(
        ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Recipe(key).TryOf(source, destination, out bytesWritten);

    public static ValueTask<byte[]> HashDataAsync(
        byte[] key, Stream source, CancellationToken cancellationToken = default) =>
        Recipe(Throw.IfNull(key)).OfAsync(source, cancellationToken);

    public static ValueTask<byte[]> HashDataAsync(
        ReadOnlyMemory<byte> key, Stream source, CancellationToken cancellationToken = default) =>
        Recipe(key.Span).OfAsync(source, cancellationToken);

    public static ValueTask<int> HashDataAsync(
        ReadOnlyMemory<byte> key, Stream source, Memory<byte> destination,
        CancellationToken cancellationToken = default) =>
        Recipe(key.Span).OfAsync(source, destination, cancellationToken);

    public override void Initialize() => hasher?.Reset();
    protected override void HashCore(byte[] rgb, int ib, int cb) => Running.Append(rgb, ib, cb);
    protected override byte[] HashFinal() => Running.GetAndReset();

    protected override void Dispose(bool disposing)
    {
        Forget();
        base.Dispose(disposing);
    }

    private protected static void RefuseLegacyValues(bool areWanted)
    {
        if (areWanted)
            throw new PlatformNotSupportedException();
    }

    private void Forget()
    {
        hasher?.Dispose();
        hasher = null;
    }
}

public class HMACMD5(byte[] key) : BuiltInHmac<MD5>(key, HashAlgorithmName.MD5, BlockSize)
{
    public const int HashSizeInBits = MD5.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 64;

    public HMACMD5() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }
}

public class HMACSHA1(byte[] key) : BuiltInHmac<SHA1>(key, HashAlgorithmName.SHA1, BlockSize)
{
    public const int HashSizeInBits = SHA1.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 64;

    public HMACSHA1() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }
    public HMACSHA1(byte[] key, bool useManagedSha1) : this(key) { }
}

public class HMACSHA256(byte[] key) : BuiltInHmac<SHA256>(key, HashAlgorithmName.SHA256, BlockSize)
{
    public const int HashSizeInBits = SHA256.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 64;

    public HMACSHA256() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }
}

public class HMACSHA384(byte[] key) : BuiltInHmac<SHA384>(key, HashAlgorithmName.SHA384, BlockSize)
{
    public const int HashSizeInBits = SHA384.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 128;

    public HMACSHA384() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }

    public bool ProduceLegacyHmacValues { get => false; set => RefuseLegacyValues(value); }
}

public class HMACSHA512(byte[] key) : BuiltInHmac<SHA512>(key, HashAlgorithmName.SHA512, BlockSize)
{
    public const int HashSizeInBits = SHA512.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 128;

    public HMACSHA512() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }

    public bool ProduceLegacyHmacValues { get => false; set => RefuseLegacyValues(value); }
}

public class HMACSHA3_256(byte[] key) : BuiltInHmac<SHA3_256>(key, HashAlgorithmName.SHA3_256, BlockSize)
{
    public const int HashSizeInBits = SHA3_256.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 136;

    public HMACSHA3_256() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }

    public static bool IsSupported => true;
}

public class HMACSHA3_384(byte[] key) : BuiltInHmac<SHA3_384>(key, HashAlgorithmName.SHA3_384, BlockSize)
{
    public const int HashSizeInBits = SHA3_384.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 104;

    public HMACSHA3_384() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }

    public static bool IsSupported => true;
}

public class HMACSHA3_512(byte[] key) : BuiltInHmac<SHA3_512>(key, HashAlgorithmName.SHA3_512, BlockSize)
{
    public const int HashSizeInBits = SHA3_512.HashSizeInBits, HashSizeInBytes = HashSizeInBits / 8;
    private const int BlockSize = 72;

    public HMACSHA3_512() : this(RandomNumberGenerator.GetBytes(BlockSize)) { }

    public static bool IsSupported => true;
}
