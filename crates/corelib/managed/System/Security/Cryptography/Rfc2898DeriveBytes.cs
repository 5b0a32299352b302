// Deriving keys from a password, by PBKDF2 (RFC 8018).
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
