// The digests. Their members are written once, in a base class that is generic over the algorithm.
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

public abstract class BuiltInHash<TAlgorithm> : HashAlgorithm
{
    private Hasher hasher;

    private protected BuiltInHash() => HashSizeValue = 8 * Recipe.Size;

    private static HashRecipe Recipe => new(Hasher.KindOf<TAlgorithm>());
    private Hasher Running => hasher ??= new Hasher(Recipe);

    public static byte[] HashData(byte[] source) => Recipe.Of(Throw.IfNull(source));
    public static byte[] HashData(ReadOnlySpan<byte> source) => Recipe.Of(source);
    public static byte[] HashData(Stream source) => Recipe.Of(source);
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) => Recipe.Of(source, destination);
    public static int HashData(Stream source, Span<byte> destination) => Recipe.Of(source, destination);

    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        Recipe.TryOf(source, destination, out bytesWritten);

    public static ValueTask<byte[]> HashDataAsync(Stream source, CancellationToken cancellationToken = default) =>
        Recipe.OfAsync(source, cancellationToken);

    public static ValueTask<int> HashDataAsync(
        Stream source, Memory<byte> destination, CancellationToken cancellationToken = default) =>
        Recipe.OfAsync(source, destination, cancellationToken);

    public override void Initialize() => hasher?.Reset();
    protected override void HashCore(byte[] array, int ibStart, int cbSize) => Running.Append(array, ibStart, cbSize);
    protected override byte[] HashFinal() => Running.GetAndReset();

    protected override void Dispose(bool disposing)
    {
        hasher?.Dispose();
        hasher = null;
        base.Dispose(disposing);
    }
}

public abstract class MD5 : BuiltInHash<MD5>
{
    public const int HashSizeInBits = 128, HashSizeInBytes = HashSizeInBits / 8;

    public static new MD5 Create() => new Implementation();
    public static new MD5 Create(string algName) => (MD5)CryptoConfig.CreateFromName(algName);

    private sealed class Implementation : MD5;
}

public abstract class SHA1 : BuiltInHash<SHA1>
{
    public const int HashSizeInBits = 160, HashSizeInBytes = HashSizeInBits / 8;

    public static new SHA1 Create() => new Implementation();
    public static new SHA1 Create(string hashName) => (SHA1)CryptoConfig.CreateFromName(hashName);

    private sealed class Implementation : SHA1;
}

public abstract class SHA256 : BuiltInHash<SHA256>
{
    public const int HashSizeInBits = 256, HashSizeInBytes = HashSizeInBits / 8;

    public static new SHA256 Create() => new Implementation();
    public static new SHA256 Create(string hashName) => (SHA256)CryptoConfig.CreateFromName(hashName);

    private sealed class Implementation : SHA256;
}

public abstract class SHA384 : BuiltInHash<SHA384>
{
    public const int HashSizeInBits = 384, HashSizeInBytes = HashSizeInBits / 8;

    public static new SHA384 Create() => new Implementation();
    public static new SHA384 Create(string hashName) => (SHA384)CryptoConfig.CreateFromName(hashName);

    private sealed class Implementation : SHA384;
}

public abstract class SHA512 : BuiltInHash<SHA512>
{
    public const int HashSizeInBits = 512, HashSizeInBytes = HashSizeInBits / 8;

    public static new SHA512 Create() => new Implementation();
    public static new SHA512 Create(string hashName) => (SHA512)CryptoConfig.CreateFromName(hashName);

    private sealed class Implementation : SHA512;
}

public abstract class SHA3_256 : BuiltInHash<SHA3_256>
{
    public const int HashSizeInBits = 256, HashSizeInBytes = HashSizeInBits / 8;

    public static bool IsSupported => true;

    public static new SHA3_256 Create() => new Implementation();

    private sealed class Implementation : SHA3_256;
}

public abstract class SHA3_384 : BuiltInHash<SHA3_384>
{
    public const int HashSizeInBits = 384, HashSizeInBytes = HashSizeInBits / 8;

    public static bool IsSupported => true;

    public static new SHA3_384 Create() => new Implementation();

    private sealed class Implementation : SHA3_384;
}

public abstract class SHA3_512 : BuiltInHash<SHA3_512>
{
    public const int HashSizeInBits = 512, HashSizeInBytes = HashSizeInBits / 8;

    public static bool IsSupported => true;

    public static new SHA3_512 Create() => new Implementation();

    private sealed class Implementation : SHA3_512;
}

public sealed class MD5CryptoServiceProvider : MD5;

public sealed class SHA1CryptoServiceProvider : SHA1;

public sealed class SHA1Managed : SHA1;

public sealed class SHA256CryptoServiceProvider : SHA256;

public sealed class SHA256Managed : SHA256;

public sealed class SHA384CryptoServiceProvider : SHA384;

public sealed class SHA384Managed : SHA384;

public sealed class SHA512CryptoServiceProvider : SHA512;

public sealed class SHA512Managed : SHA512;
