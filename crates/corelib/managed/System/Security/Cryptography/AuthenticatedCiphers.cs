// Authenticated encryption: AES-GCM and ChaCha20-Poly1305.
namespace System.Security.Cryptography;

public abstract class AuthenticatedCipher : IDisposable
{
    private protected const int NonceSize = 12, FullTagSize = 16;

    private readonly AeadKind kind;
    private byte[] key;

    private protected AuthenticatedCipher(AeadKind kind, ReadOnlySpan<byte> key, bool isKeyValid)
    {
        if (!isKeyValid)
            throw new CryptographicException(SymmetricAlgorithm.InvalidKey);
        this.kind = kind;
        this.key = key.ToArray();
    }

    public static bool IsSupported => true;

    public void Encrypt(byte[] nonce, byte[] plaintext, byte[] ciphertext, byte[] tag, byte[] associatedData = null) =>
        Encrypt(
            Throw.IfNull(nonce).AsSpan(), Throw.IfNull(plaintext), Throw.IfNull(ciphertext), Throw.IfNull(tag),
            associatedData);

    public void Decrypt(byte[] nonce, byte[] ciphertext, byte[] tag, byte[] plaintext, byte[] associatedData = null) =>
        Decrypt(
            Throw.IfNull(nonce).AsSpan(), Throw.IfNull(ciphertext), Throw.IfNull(tag), Throw.IfNull(plaintext),
            associatedData);

    public void Encrypt(
        ReadOnlySpan<byte> nonce, ReadOnlySpan<byte> plaintext, Span<byte> ciphertext, Span<byte> tag,
        ReadOnlySpan<byte> associatedData = default)
    {
        Check(nonce, plaintext.Length == ciphertext.Length, tag.Length);
        byte[] text = plaintext.ToArray();
        byte[] fullTag = Ciphers.Seal(kind, key, nonce, associatedData, text);
        text.CopyTo(ciphertext);
        fullTag.AsSpan(0, tag.Length).CopyTo(tag);
    }

    // Sealing twice gives the plaintext and then the true tag, of which the caller may have only a part.
    public void Decrypt(
        ReadOnlySpan<byte> nonce, ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> tag, Span<byte> plaintext,
        ReadOnlySpan<byte> associatedData = default)
    {
        Check(nonce, plaintext.Length == ciphertext.Length, tag.Length);
        byte[] text = ciphertext.ToArray();
        Ciphers.Seal(kind, key, nonce, [], text);
        byte[] fullTag = Ciphers.Seal(kind, key, nonce, associatedData, (byte[])text.Clone());
        if (!CryptographicOperations.FixedTimeEquals(tag, fullTag.AsSpan(0, tag.Length)))
        {
            plaintext.Clear();
            throw new AuthenticationTagMismatchException();
        }
        text.CopyTo(plaintext);
    }

    public void Dispose()
    {
        CryptographicOperations.ZeroMemory(key);
        key = null;
        GC.SuppressFinalize(this);
    }

    private protected virtual void CheckTag(int length, string name)
    {
        if (length != FullTagSize)
            throw InvalidTag(name);
    }

    private protected static ArgumentException InvalidTag(string name) =>
        new("The specified tag is not a valid size for this algorithm.", name);

    private void Check(ReadOnlySpan<byte> nonce, bool lengthsMatch, int tagLength)
    {
        if (!lengthsMatch)
            Throw.Argument("Plaintext and ciphertext must have the same length.");
        if (nonce.Length != NonceSize)
            Throw.Argument("The specified nonce is not a valid size for this algorithm.", nameof(nonce));
        CheckTag(tagLength, "tag");
        ObjectDisposedException.ThrowIf(key is null, this);
    }
}

public sealed class AesGcm : AuthenticatedCipher
{
    public AesGcm(byte[] key) : this(Throw.IfNull(key).AsSpan()) { }
    public AesGcm(byte[] key, int tagSizeInBytes) : this(Throw.IfNull(key).AsSpan(), tagSizeInBytes) { }
    public AesGcm(ReadOnlySpan<byte> key) : base(AeadKind.AesGcm, key, key.Length is 16 or 24 or 32) { }

    public AesGcm(ReadOnlySpan<byte> key, int tagSizeInBytes) : this(key)
    {
        CheckTag(tagSizeInBytes, nameof(tagSizeInBytes));
        TagSizeInBytes = tagSizeInBytes;
    }

    public static KeySizes NonceByteSizes => new(NonceSize, NonceSize, 1);
    public static KeySizes TagByteSizes => new(12, FullTagSize, 1);
    public int? TagSizeInBytes { get; }

    private protected override void CheckTag(int length, string name)
    {
        if (TagSizeInBytes is { } required && length != required)
            Throw.Argument($"The size of the specified tag does not match the expected size of {required}.", name);
        if (!TagByteSizes.Allows(length))
            throw InvalidTag(name);
    }
}

public sealed class ChaCha20Poly1305 : AuthenticatedCipher
{
    public ChaCha20Poly1305(byte[] key) : this(Throw.IfNull(key).AsSpan()) { }
    public ChaCha20Poly1305(ReadOnlySpan<byte> key) : base(AeadKind.ChaCha20Poly1305, key, key.Length == 32) { }
}
