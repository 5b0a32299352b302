// The base class that does the work of every block cipher, and the older ciphers: DES, TripleDES and RC2.
namespace System.Security.Cryptography;

public abstract class BuiltInCipher : SymmetricAlgorithm
{
    private readonly BlockCipherKind kind;

    private protected BuiltInCipher(
        BlockCipherKind kind, int blockSize, KeySizes keySizes, int keySize, int feedbackSize)
    {
        this.kind = kind;
        BlockSizeValue = blockSize;
        LegalBlockSizesValue = [new KeySizes(blockSize, blockSize, 0)];
        LegalKeySizesValue = [keySizes];
        KeySizeValue = keySize;
        FeedbackSizeValue = feedbackSize;
    }

    public override void GenerateIV() => IV = RandomNumberGenerator.GetBytes(BlockSize / 8);
    public override void GenerateKey() => Key = RandomNumberGenerator.GetBytes(KeySize / 8);

    public override ICryptoTransform CreateEncryptor(byte[] rgbKey, byte[] rgbIV) =>
        Create(rgbKey, rgbIV, encrypts: true);

    public override ICryptoTransform CreateDecryptor(byte[] rgbKey, byte[] rgbIV) =>
        Create(rgbKey, rgbIV, encrypts: false);

    private protected override bool TryOneShot(
        Chaining chaining, bool encrypts, ReadOnlySpan<byte> input, Span<byte> destination, out int bytesWritten)
    {
        byte[] output = new BlockTransform(kind, BlockSize / 8, Key, chaining, encrypts).Finish(input);
        bool fits = output.AsSpan().TryCopyTo(destination);
        bytesWritten = fits ? output.Length : 0;
        return fits;
    }

    private BlockTransform Create(byte[] rgbKey, byte[] rgbIV, bool encrypts)
    {
        if (!ValidKeySize(KeyBits(Throw.IfNull(rgbKey))))
            Throw.Argument(InvalidKey, nameof(rgbKey));
        if (rgbIV is not null && rgbIV.Length != BlockSize / 8)
            Throw.Argument(InvalidIV, nameof(rgbIV));
        Require(
            rgbIV is not null || Mode == CipherMode.ECB,
            "The cipher mode specified requires that an initialization vector (IV) be used.");
        var chaining = new Chaining(Mode, [.. rgbIV ?? []], Padding, Mode == CipherMode.CFB ? FeedbackSize : BlockSize);
        return new BlockTransform(kind, BlockSize / 8, [.. rgbKey], chaining, encrypts);
    }
}

public abstract class Rijndael : BuiltInCipher
{
    protected Rijndael()
        : base(BlockCipherKind.Aes, 128, new KeySizes(128, 256, 64), keySize: 256, feedbackSize: 128) { }

    public static new Rijndael Create() => new RijndaelManaged();
    public static new Rijndael Create(string algName) => (Rijndael)CryptoConfig.CreateFromName(algName);
}

public abstract class DES : BuiltInCipher
{
    protected DES() : base(BlockCipherKind.Des, 64, new KeySizes(64, 64, 0), keySize: 64, feedbackSize: 8) { }

    public override byte[] Key
    {
        set
        {
            Require(!IsWeakKey(Throw.IfNull(value)), "Specified key is a known weak key for 'DES' and cannot be used.");
            Require(!IsSemiWeakKey(value), "Specified key is a known semi-weak key for 'DES' and cannot be used.");
            base.Key = value;
        }
    }

    public static new DES Create() => new DESCryptoServiceProvider();
    public static new DES Create(string algName) => (DES)CryptoConfig.CreateFromName(algName);

    public static bool IsWeakKey(byte[] rgbKey) => IsAmong(
        rgbKey, [0x0101_0101_0101_0101, 0xFEFE_FEFE_FEFE_FEFE, 0x1F1F_1F1F_0E0E_0E0E, 0xE0E0_E0E0_F1F1_F1F1]);

    public static bool IsSemiWeakKey(byte[] rgbKey) => IsAmong(
        rgbKey,
        [
            0x01FE_01FE_01FE_01FE, 0xFE01_FE01_FE01_FE01, 0x1FE0_1FE0_0EF1_0EF1, 0xE01F_E01F_F10E_F10E,
            0x01E0_01E0_01F1_01F1, 0xE001_E001_F101_F101, 0x1FFE_1FFE_0EFE_0EFE, 0xFE1F_FE1F_FE0E_FE0E,
            0x011F_011F_010E_010E, 0x1F01_1F01_0E01_0E01, 0xE0FE_E0FE_F1FE_F1FE, 0xFEE0_FEE0_FEF1_FEF1,
        ]);

    // The lowest bit of each byte is only for parity.
    internal static bool AreSame(ulong left, ulong right) => ((left ^ right) & 0xFEFE_FEFE_FEFE_FEFE) == 0;

    internal static ulong KeyAt(byte[] bytes, int offset) =>
        Buffers.Binary.BinaryPrimitives.ReadUInt64BigEndian(bytes.AsSpan(offset));

    private static bool IsAmong(byte[] key, ulong[] keys)
    {
        Require(key is { Length: 8 }, InvalidKey);
        return Array.Exists(keys, known => AreSame(known, KeyAt(key, 0)));
    }
}

public abstract class TripleDES : BuiltInCipher
{
    protected TripleDES()
        : base(BlockCipherKind.TripleDes, 64, new KeySizes(128, 192, 64), keySize: 192, feedbackSize: 8) { }

    public override byte[] Key
    {
        set
        {
            Require(
                !IsWeakKey(Throw.IfNull(value)),
                "Specified key is a known weak key for 'TripleDES' and cannot be used.");
            base.Key = value;
        }
    }

    public static new TripleDES Create() => new Implementation();
    public static new TripleDES Create(string str) => (TripleDES)CryptoConfig.CreateFromName(str);

    // Two neighbouring keys that are the same cancel out.
    public static bool IsWeakKey(byte[] rgbKey)
    {
        Require(rgbKey is { Length: 16 or 24 }, InvalidKey);
        ulong middle = DES.KeyAt(rgbKey, 8);
        return DES.AreSame(DES.KeyAt(rgbKey, 0), middle) ||
            (rgbKey.Length == 24 && DES.AreSame(middle, DES.KeyAt(rgbKey, 16)));
    }

    private sealed class Implementation : TripleDES;
}

public abstract class RC2 : BuiltInCipher
{
    protected int EffectiveKeySizeValue;

    protected RC2() : base(BlockCipherKind.Rc2, 64, new KeySizes(40, 1024, 8), keySize: 128, feedbackSize: 64) { }

    public virtual int EffectiveKeySize
    {
        get => KeySizeValue;
        set
        {
            if (value != KeySizeValue)
            {
                throw new CryptographicUnexpectedOperationException(
                    "EffectiveKeySize must be the same as KeySize in this implementation.");
            }
        }
    }

    public static new RC2 Create() => new RC2CryptoServiceProvider();
    public static new RC2 Create(string AlgName) => (RC2)CryptoConfig.CreateFromName(AlgName);
}

public sealed class AesManaged : Aes;

public sealed class AesCryptoServiceProvider : Aes;

public sealed class RijndaelManaged : Rijndael;

public sealed class DESCryptoServiceProvider : DES;

public sealed class TripleDESCryptoServiceProvider : TripleDES;

public sealed class RC2CryptoServiceProvider : RC2;
