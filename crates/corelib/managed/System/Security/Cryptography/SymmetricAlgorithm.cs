// The base class of block ciphers: their settings, and the checks on those.
namespace System.Security.Cryptography;

public enum CipherMode { CBC = 1, ECB, OFB, CFB, CTS }

public enum PaddingMode { None = 1, PKCS7, Zeros, ANSIX923, ISO10126 }

public sealed class KeySizes(int minSize, int maxSize, int skipSize)
{
    public int MinSize => minSize;
    public int MaxSize => maxSize;
    public int SkipSize => skipSize;

    internal bool Allows(long size) =>
        skipSize == 0 ? size == minSize : size >= minSize && size <= maxSize && (size - minSize) % skipSize == 0;
}

public abstract partial class SymmetricAlgorithm : IDisposable
{
    internal const string InvalidKey = "Specified key is not a valid size for this algorithm.";
    internal const string InvalidIV =
        "Specified initialization vector (IV) does not match the block size for this algorithm.";
    private const string InvalidFeedback = "Specified feedback size is not valid for this algorithm.";
    private const string InvalidPadding = "Specified padding mode is not valid for this algorithm.";

    protected CipherMode ModeValue = CipherMode.CBC;
    protected PaddingMode PaddingValue = PaddingMode.PKCS7;
    protected byte[] KeyValue;
    protected byte[] IVValue;
    protected int BlockSizeValue;
    protected int FeedbackSizeValue;
    protected int KeySizeValue;
    protected KeySizes[] LegalBlockSizesValue;
    protected KeySizes[] LegalKeySizesValue;

    protected SymmetricAlgorithm() { }

    public virtual KeySizes[] LegalBlockSizes => (KeySizes[])LegalBlockSizesValue.Clone();
    public virtual KeySizes[] LegalKeySizes => (KeySizes[])LegalKeySizesValue.Clone();

    public virtual int BlockSize
    {
        get => BlockSizeValue;
        set
        {
            Require(
                Array.Exists(LegalBlockSizes, sizes => sizes.Allows(value)),
                "Specified block size is not valid for this algorithm.");
            if (value != BlockSizeValue)
                IVValue = null;
            BlockSizeValue = value;
        }
    }

    public virtual int FeedbackSize
    {
        get => FeedbackSizeValue;
        set
        {
            Require(value > 0 && value <= BlockSizeValue && value % 8 == 0, InvalidFeedback);
            FeedbackSizeValue = value;
        }
    }

    public virtual int KeySize
    {
        get => KeySizeValue;
        set
        {
            Require(ValidKeySize(value), InvalidKey);
            KeySizeValue = value;
            KeyValue = null;
        }
    }

    public virtual byte[] Key
    {
        get
        {
            if (KeyValue is null)
                GenerateKey();
            return (byte[])KeyValue?.Clone();
        }
        set
        {
            KeySize = KeyBits(Throw.IfNull(value));
            KeyValue = [.. value];
        }
    }

    public virtual byte[] IV
    {
        get
        {
            if (IVValue is null)
                GenerateIV();
            return (byte[])IVValue?.Clone();
        }
        set
        {
            Require(Throw.IfNull(value).Length == BlockSize / 8, InvalidIV);
            IVValue = [.. value];
        }
    }

    public virtual CipherMode Mode
    {
        get => ModeValue;
        set
        {
            Require(
                value is CipherMode.CBC or CipherMode.ECB or CipherMode.CFB,
                "Specified cipher mode is not valid for this algorithm.");
            ModeValue = value;
        }
    }

    public virtual PaddingMode Padding
    {
        get => PaddingValue;
        set
        {
            Require(Enum.IsDefined(value), InvalidPadding);
            PaddingValue = value;
        }
    }

    public static SymmetricAlgorithm Create() => throw CryptoConfig.NoDefault();
    public static SymmetricAlgorithm Create(string algName) => (SymmetricAlgorithm)CryptoConfig.CreateFromName(algName);

    public abstract void GenerateIV();
    public abstract void GenerateKey();
    public abstract ICryptoTransform CreateEncryptor(byte[] rgbKey, byte[] rgbIV);
    public abstract ICryptoTransform CreateDecryptor(byte[] rgbKey, byte[] rgbIV);

    public virtual ICryptoTransform CreateEncryptor() => CreateEncryptor(Key, IV);
    public virtual ICryptoTransform CreateDecryptor() => CreateDecryptor(Key, IV);
    public bool ValidKeySize(int bitLength) => Array.Exists(LegalKeySizes, sizes => sizes.Allows(bitLength));

    public void SetKey(ReadOnlySpan<byte> key)
    {
        Require(ValidKeySize(KeyBits(key)), InvalidKey);
        SetKeyCore(key);
    }

    protected virtual void SetKeyCore(ReadOnlySpan<byte> key) => Key = key.ToArray();

    public void Clear() => Dispose();

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing)
    {
        CryptographicOperations.ZeroMemory(KeyValue);
        KeyValue = null;
        IVValue = null;
    }

    internal static void Require(bool condition, string message)
    {
        if (!condition)
            throw new CryptographicException(message);
    }

    private protected static int KeyBits(ReadOnlySpan<byte> key) => (int)Math.Min(8L * key.Length, int.MaxValue);
}
