// Deriving keys: PBKDF2 (RFC 8018) from a password, and HKDF (RFC 5869) from other keys.
using System.Text;
using static System.Security.Cryptography.CryptographicOperations;

namespace System.Security.Cryptography;

public abstract class DeriveBytes : IDisposable
{
    protected DeriveBytes() { }

    public abstract byte[] GetBytes(int cb);
    public abstract void Reset();

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) { }
}

public class Rfc2898DeriveBytes : DeriveBytes
{
    private const int DefaultIterations = 1000;

    private readonly Hasher hmac;
    private byte[] salt;
    private int iterations;
    private uint blocksMade;
    // What is left of the last block.
    private Memory<byte> unused;

    public Rfc2898DeriveBytes(string password, byte[] salt) : this(password, salt, DefaultIterations) { }
    public Rfc2898DeriveBytes(string password, int saltSize) : this(password, saltSize, DefaultIterations) { }

    public Rfc2898DeriveBytes(string password, byte[] salt, int iterations)
        : this(password, salt, iterations, HashAlgorithmName.SHA1) { }

    public Rfc2898DeriveBytes(string password, int saltSize, int iterations)
        : this(password, saltSize, iterations, HashAlgorithmName.SHA1) { }

    public Rfc2898DeriveBytes(byte[] password, byte[] salt, int iterations)
        : this(password, salt, iterations, HashAlgorithmName.SHA1) { }

    public Rfc2898DeriveBytes(string password, int saltSize, int iterations, HashAlgorithmName hashAlgorithm)
        : this(password, RandomNumberGenerator.GetBytes(saltSize), iterations, hashAlgorithm) { }

    public Rfc2898DeriveBytes(string password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm)
        : this(Encoding.UTF8.GetBytes(Throw.IfNull(password)), salt, iterations, hashAlgorithm) { }

    public Rfc2898DeriveBytes(byte[] password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm)
    {
        this.salt = [.. Throw.IfNull(salt)];
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(iterations);
        if (hashAlgorithm == HashAlgorithmName.MD5)
            throw new CryptographicException("'MD5' is not a known hash algorithm.");
        hmac = new Hasher(Keyed(hashAlgorithm, Throw.IfNull(password)));
        this.iterations = iterations;
        HashAlgorithm = hashAlgorithm;
    }

    public HashAlgorithmName HashAlgorithm { get; }

    public int IterationCount
    {
        get => iterations;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(value);
            iterations = value;
            Reset();
        }
    }

    public byte[] Salt
    {
        get => [.. salt];
        set
        {
            salt = [.. Throw.IfNull(value)];
            Reset();
        }
    }

    public static byte[] Pbkdf2(
        byte[] password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm, int outputLength) =>
        Pbkdf2(Throw.IfNull(password).AsSpan(), Throw.IfNull(salt), iterations, hashAlgorithm, outputLength);

    public static byte[] Pbkdf2(
        string password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm, int outputLength) =>
        Pbkdf2(Throw.IfNull(password).AsSpan(), Throw.IfNull(salt), iterations, hashAlgorithm, outputLength);

    public static byte[] Pbkdf2(
        ReadOnlySpan<char> password, ReadOnlySpan<byte> salt, int iterations, HashAlgorithmName hashAlgorithm,
        int outputLength) =>
        Pbkdf2(StrictUtf8(password), salt, iterations, hashAlgorithm, outputLength);

    public static byte[] Pbkdf2(
        ReadOnlySpan<byte> password, ReadOnlySpan<byte> salt, int iterations, HashAlgorithmName hashAlgorithm,
        int outputLength)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(outputLength);
        var key = new byte[outputLength];
        Pbkdf2(password, salt, key, iterations, hashAlgorithm);
        return key;
    }

    public static void Pbkdf2(
        ReadOnlySpan<char> password, ReadOnlySpan<byte> salt, Span<byte> destination, int iterations,
        HashAlgorithmName hashAlgorithm) =>
        Pbkdf2(StrictUtf8(password), salt, destination, iterations, hashAlgorithm);

    public static void Pbkdf2(
        ReadOnlySpan<byte> password, ReadOnlySpan<byte> salt, Span<byte> destination, int iterations,
        HashAlgorithmName hashAlgorithm)
    {
        using var derivation = new Rfc2898DeriveBytes(password.ToArray(), salt.ToArray(), iterations, hashAlgorithm);
        derivation.Fill(destination);
    }

    public override byte[] GetBytes(int cb)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(cb);
        var bytes = new byte[cb];
        Fill(bytes);
        return bytes;
    }

    public override void Reset()
    {
        blocksMade = 0;
        unused = default;
    }

    public byte[] CryptDeriveKey(string algname, string alghashname, int keySize, byte[] rgbIV) =>
        throw new PlatformNotSupportedException();

    protected override void Dispose(bool disposing) => hmac?.Dispose();

    private static ReadOnlySpan<byte> StrictUtf8(ReadOnlySpan<char> text) =>
        new UTF8Encoding(false, throwOnInvalidBytes: true).Encode(text);

    private void Fill(Span<byte> destination)
    {
        while (!destination.IsEmpty)
        {
            if (unused.IsEmpty)
                unused = hmac.DeriveBlock(salt, ++blocksMade, iterations);
            int count = Math.Min(unused.Length, destination.Length);
            unused.Span[..count].CopyTo(destination);
            unused = unused[count..];
            destination = destination[count..];
        }
    }
}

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
