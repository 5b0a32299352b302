// The members of SymmetricAlgorithm that encrypt or decrypt a whole message in one call.
namespace System.Security.Cryptography;

public abstract partial class SymmetricAlgorithm
{
    public byte[] EncryptEcb(byte[] plaintext, PaddingMode paddingMode) =>
        Run(Ecb(paddingMode), encrypts: true, Throw.IfNull(plaintext));

    public byte[] EncryptEcb(ReadOnlySpan<byte> plaintext, PaddingMode paddingMode) =>
        Run(Ecb(paddingMode), encrypts: true, plaintext);

    public int EncryptEcb(ReadOnlySpan<byte> plaintext, Span<byte> destination, PaddingMode paddingMode) =>
        Run(Ecb(paddingMode), encrypts: true, plaintext, destination);

    public bool TryEncryptEcb(
        ReadOnlySpan<byte> plaintext, Span<byte> destination, PaddingMode paddingMode, out int bytesWritten) =>
        TryRun(Ecb(paddingMode), encrypts: true, plaintext, destination, out bytesWritten);

    public byte[] DecryptEcb(byte[] ciphertext, PaddingMode paddingMode) =>
        Run(Ecb(paddingMode), encrypts: false, Throw.IfNull(ciphertext));

    public byte[] DecryptEcb(ReadOnlySpan<byte> ciphertext, PaddingMode paddingMode) =>
        Run(Ecb(paddingMode), encrypts: false, ciphertext);

    public int DecryptEcb(ReadOnlySpan<byte> ciphertext, Span<byte> destination, PaddingMode paddingMode) =>
        Run(Ecb(paddingMode), encrypts: false, ciphertext, destination);

    public bool TryDecryptEcb(
        ReadOnlySpan<byte> ciphertext, Span<byte> destination, PaddingMode paddingMode, out int bytesWritten) =>
        TryRun(Ecb(paddingMode), encrypts: false, ciphertext, destination, out bytesWritten);

    public byte[] EncryptCbc(byte[] plaintext, byte[] iv, PaddingMode paddingMode = PaddingMode.PKCS7) =>
        Run(Cbc(Throw.IfNull(iv), paddingMode), encrypts: true, Throw.IfNull(plaintext));

    public byte[] EncryptCbc(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, PaddingMode paddingMode = PaddingMode.PKCS7) =>
        Run(Cbc(iv, paddingMode), encrypts: true, plaintext);

    public int EncryptCbc(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, Span<byte> destination,
        PaddingMode paddingMode = PaddingMode.PKCS7) =>
        Run(Cbc(iv, paddingMode), encrypts: true, plaintext, destination);

    public bool TryEncryptCbc(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, Span<byte> destination, out int bytesWritten,
        PaddingMode paddingMode = PaddingMode.PKCS7) =>
        TryRun(Cbc(iv, paddingMode), encrypts: true, plaintext, destination, out bytesWritten);

    public byte[] DecryptCbc(byte[] ciphertext, byte[] iv, PaddingMode paddingMode = PaddingMode.PKCS7) =>
        Run(Cbc(Throw.IfNull(iv), paddingMode), encrypts: false, Throw.IfNull(ciphertext));

    public byte[] DecryptCbc(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, PaddingMode paddingMode = PaddingMode.PKCS7) =>
        Run(Cbc(iv, paddingMode), encrypts: false, ciphertext);

    public int DecryptCbc(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, Span<byte> destination,
        PaddingMode paddingMode = PaddingMode.PKCS7) =>
        Run(Cbc(iv, paddingMode), encrypts: false, ciphertext, destination);

    public bool TryDecryptCbc(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, Span<byte> destination, out int bytesWritten,
        PaddingMode paddingMode = PaddingMode.PKCS7) =>
        TryRun(Cbc(iv, paddingMode), encrypts: false, ciphertext, destination, out bytesWritten);

    public byte[] EncryptCfb(
        byte[] plaintext, byte[] iv, PaddingMode paddingMode = PaddingMode.None, int feedbackSizeInBits = 8) =>
        Run(Cfb(Throw.IfNull(iv), paddingMode, feedbackSizeInBits), encrypts: true, Throw.IfNull(plaintext));

    public byte[] EncryptCfb(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, PaddingMode paddingMode = PaddingMode.None,
        int feedbackSizeInBits = 8) =>
        Run(Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: true, plaintext);

    public int EncryptCfb(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, Span<byte> destination,
        PaddingMode paddingMode = PaddingMode.None, int feedbackSizeInBits = 8) =>
        Run(Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: true, plaintext, destination);

    public bool TryEncryptCfb(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, Span<byte> destination, out int bytesWritten,
        PaddingMode paddingMode = PaddingMode.None, int feedbackSizeInBits = 8) =>
        TryRun(Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: true, plaintext, destination, out bytesWritten);

    public byte[] DecryptCfb(
        byte[] ciphertext, byte[] iv, PaddingMode paddingMode = PaddingMode.None, int feedbackSizeInBits = 8) =>
        Run(Cfb(Throw.IfNull(iv), paddingMode, feedbackSizeInBits), encrypts: false, Throw.IfNull(ciphertext));

    public byte[] DecryptCfb(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, PaddingMode paddingMode = PaddingMode.None,
        int feedbackSizeInBits = 8) =>
        Run(Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: false, ciphertext);

    public int DecryptCfb(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, Span<byte> destination,
        PaddingMode paddingMode = PaddingMode.None, int feedbackSizeInBits = 8) =>
        Run(Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: false, ciphertext, destination);

    public bool TryDecryptCfb(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, Span<byte> destination, out int bytesWritten,
        PaddingMode paddingMode = PaddingMode.None, int feedbackSizeInBits = 8) =>
        TryRun(Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: false, ciphertext, destination, out bytesWritten);

    public int GetCiphertextLengthEcb(int plaintextLength, PaddingMode paddingMode) =>
        CiphertextLength(plaintextLength, paddingMode, BlockSize, "block");

    public int GetCiphertextLengthCbc(int plaintextLength, PaddingMode paddingMode = PaddingMode.PKCS7) =>
        CiphertextLength(plaintextLength, paddingMode, BlockSize, "block");

    public int GetCiphertextLengthCfb(
        int plaintextLength, PaddingMode paddingMode = PaddingMode.None, int feedbackSizeInBits = 8) =>
        CiphertextLength(plaintextLength, paddingMode, ValidFeedback(feedbackSizeInBits), "feedback");

    protected virtual bool TryEncryptEcbCore(
        ReadOnlySpan<byte> plaintext, Span<byte> destination, PaddingMode paddingMode, out int bytesWritten) =>
        TryOneShot(Ecb(paddingMode), encrypts: true, plaintext, destination, out bytesWritten);

    protected virtual bool TryDecryptEcbCore(
        ReadOnlySpan<byte> ciphertext, Span<byte> destination, PaddingMode paddingMode, out int bytesWritten) =>
        TryOneShot(Ecb(paddingMode), encrypts: false, ciphertext, destination, out bytesWritten);

    protected virtual bool TryEncryptCbcCore(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, Span<byte> destination, PaddingMode paddingMode,
        out int bytesWritten) =>
        TryOneShot(Cbc(iv, paddingMode), encrypts: true, plaintext, destination, out bytesWritten);

    protected virtual bool TryDecryptCbcCore(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, Span<byte> destination, PaddingMode paddingMode,
        out int bytesWritten) =>
        TryOneShot(Cbc(iv, paddingMode), encrypts: false, ciphertext, destination, out bytesWritten);

    protected virtual bool TryEncryptCfbCore(
        ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv, Span<byte> destination, PaddingMode paddingMode,
        int feedbackSizeInBits, out int bytesWritten) =>
        TryOneShot(Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: true, plaintext, destination, out bytesWritten);

    protected virtual bool TryDecryptCfbCore(
        ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv, Span<byte> destination, PaddingMode paddingMode,
        int feedbackSizeInBits, out int bytesWritten) =>
        TryOneShot(
            Cfb(iv, paddingMode, feedbackSizeInBits), encrypts: false, ciphertext, destination, out bytesWritten);

    // What the members above do for the library's own ciphers.
    private protected virtual bool TryOneShot(
        Chaining chaining, bool encrypts, ReadOnlySpan<byte> input, Span<byte> destination, out int bytesWritten) =>
        throw new NotSupportedException("Method not supported. Derived class must override.");

    private Chaining Ecb(PaddingMode paddingMode) => new(CipherMode.ECB, [], ValidPadding(paddingMode), BlockSize);

    private Chaining Cbc(ReadOnlySpan<byte> iv, PaddingMode paddingMode) =>
        new(CipherMode.CBC, ValidIV(iv), ValidPadding(paddingMode), BlockSize);

    private Chaining Cfb(ReadOnlySpan<byte> iv, PaddingMode paddingMode, int feedbackSizeInBits) =>
        new(CipherMode.CFB, ValidIV(iv), ValidPadding(paddingMode), ValidFeedback(feedbackSizeInBits));

    private byte[] Run(Chaining chaining, bool encrypts, ReadOnlySpan<byte> input)
    {
        string unit = chaining.Mode == CipherMode.CFB ? "feedback" : "block";
        int most = encrypts ? CiphertextLength(input.Length, chaining.Padding, chaining.UnitBits, unit) : input.Length;
        var output = new byte[most];
        return output[..Run(chaining, encrypts, input, output)];
    }

    private int Run(Chaining chaining, bool encrypts, ReadOnlySpan<byte> input, Span<byte> destination)
    {
        if (!TryRun(chaining, encrypts, input, destination, out int written))
            Throw.DestinationTooShort();
        return written;
    }

    private bool TryRun(Chaining chaining, bool encrypts, ReadOnlySpan<byte> input, Span<byte> output, out int written)
    {
        byte[] iv = chaining.IV;
        PaddingMode padding = chaining.Padding;
        return (chaining.Mode, encrypts) switch
        {
            (CipherMode.ECB, true) => TryEncryptEcbCore(input, output, padding, out written),
            (CipherMode.ECB, false) => TryDecryptEcbCore(input, output, padding, out written),
            (CipherMode.CBC, true) => TryEncryptCbcCore(input, iv, output, padding, out written),
            (CipherMode.CBC, false) => TryDecryptCbcCore(input, iv, output, padding, out written),
            (_, true) => TryEncryptCfbCore(input, iv, output, padding, chaining.UnitBits, out written),
            (_, false) => TryDecryptCfbCore(input, iv, output, padding, chaining.UnitBits, out written),
        };
    }

    private static int CiphertextLength(int plaintextLength, PaddingMode paddingMode, int unitBits, string unit)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(plaintextLength);
        if (ValidPadding(paddingMode) == PaddingMode.None && plaintextLength % (unitBits / 8) != 0)
        {
            Throw.Argument(
                $"The specified plaintext size is not valid for the padding and {unit} size.", nameof(plaintextLength));
        }
        long length = Paddings.PaddedLength(plaintextLength, paddingMode, unitBits / 8);
        if (length > int.MaxValue)
            Throw.ArgumentOutOfRange(nameof(plaintextLength), "The specified plaintext size is too large.");
        return (int)length;
    }

    private byte[] ValidIV(ReadOnlySpan<byte> iv) =>
        iv.Length == BlockSize / 8 ? iv.ToArray() : throw new ArgumentException(InvalidIV, nameof(iv));

    private int ValidFeedback(int feedbackSizeInBits) =>
        feedbackSizeInBits > 0 && feedbackSizeInBits % 8 == 0 && feedbackSizeInBits <= BlockSize
            ? feedbackSizeInBits
            : throw new ArgumentException(InvalidFeedback, nameof(feedbackSizeInBits));

    private static PaddingMode ValidPadding(PaddingMode paddingMode) =>
        Enum.IsDefined(paddingMode)
            ? paddingMode
            : throw new ArgumentOutOfRangeException(nameof(paddingMode), InvalidPadding);
}
