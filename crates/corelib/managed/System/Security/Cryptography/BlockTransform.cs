// One direction of a block cipher over a message that comes in pieces: chaining, and padding at the end.
namespace System.Security.Cryptography;

public interface ICryptoTransform : IDisposable
{
    int InputBlockSize { get; }
    int OutputBlockSize { get; }
    bool CanTransformMultipleBlocks { get; }
    bool CanReuseTransform { get; }

    int TransformBlock(byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer, int outputOffset);
    byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount);
}

// A message is padded to a whole number of units: blocks, or with cipher feedback what is fed back.
internal readonly struct Chaining(CipherMode mode, byte[] iv, PaddingMode padding, int unitBits)
{
    public readonly CipherMode Mode = mode;
    public readonly byte[] IV = iv;
    public readonly PaddingMode Padding = padding;
    public readonly int UnitBits = unitBits;
}

internal sealed class BlockTransform : ICryptoTransform
{
    private readonly BlockCipherKind kind;
    private readonly BlockMode mode;
    private readonly Chaining chaining;
    private readonly bool encrypts;
    private byte[] key;
    private byte[] iv;
    // While decrypting, the last block so far, which may be the one with the padding.
    private byte[] heldBack = [];

    public BlockTransform(BlockCipherKind kind, int blockSize, byte[] key, Chaining chaining, bool encrypts)
    {
        mode = chaining.Mode switch
        {
            CipherMode.ECB => BlockMode.Ecb,
            CipherMode.CBC => BlockMode.Cbc,
            _ when chaining.UnitBits == 8 => BlockMode.Cfb8,
            _ when chaining.UnitBits == 8 * blockSize => BlockMode.Cfb,
            _ => throw new CryptographicException(
                $"The specified feedback size '{chaining.UnitBits}' for CipherMode 'CFB' is not supported."),
        };
        this.kind = kind;
        this.key = key;
        this.chaining = chaining;
        this.encrypts = encrypts;
        InputBlockSize = blockSize;
        iv = chaining.IV;
    }

    public int InputBlockSize { get; }
    public int OutputBlockSize => InputBlockSize;
    public bool CanTransformMultipleBlocks => true;
    public bool CanReuseTransform => true;

    public int TransformBlock(
        byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer, int outputOffset)
    {
        Span<byte> input = Throw.UnlessInside(inputBuffer, inputOffset, inputCount);
        ArgumentOutOfRangeException.ThrowIfZero(inputCount);
        if (inputCount % InputBlockSize != 0)
            Throw.ArgumentOutOfRange(
                nameof(inputCount), "TransformBlock may only process bytes in block sized increments.");
        Span<byte> output = Throw.UnlessInside(outputBuffer, outputOffset, inputCount);
        if (encrypts || !Paddings.IsRemovable(chaining.Padding))
        {
            input.CopyTo(output);
            Transform(output);
            return inputCount;
        }
        byte[] last = input[^InputBlockSize..].ToArray();
        int count = heldBack.Length + inputCount - last.Length;
        input[..^last.Length].CopyTo(output[heldBack.Length..]);
        heldBack.CopyTo(output);
        heldBack = last;
        Transform(output[..count]);
        return count;
    }

    public byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount) =>
        Finish(Throw.UnlessInside(inputBuffer, inputOffset, inputCount));

    // Ends the message, and is then ready for another.
    public byte[] Finish(ReadOnlySpan<byte> input)
    {
        int unit = chaining.UnitBits / 8;
        byte[] data = encrypts ? Paddings.Pad(input, chaining.Padding, unit) : [.. heldBack, .. input];
        SymmetricAlgorithm.Require(data.Length % unit == 0, "The input data is not a complete block.");
        Transform(data);
        heldBack = [];
        iv = chaining.IV;
        return encrypts ? data : Paddings.Unpad(data, chaining.Padding, InputBlockSize);
    }

    public void Dispose()
    {
        CryptographicOperations.ZeroMemory(key);
        key = null;
    }

    // In every mode, the next IV is the last block's worth of ciphertext.
    private void Transform(Span<byte> data)
    {
        ObjectDisposedException.ThrowIf(key is null, this);
        while (!data.IsEmpty)
        {
            Span<byte> piece = data[..Math.Min(data.Length, Ciphers.LongestPiece)];
            Span<byte> tail = piece[^Math.Min(piece.Length, InputBlockSize)..];
            byte[] tailBefore = tail.ToArray();
            Ciphers.TransformPiece(kind, mode, encrypts, key, iv, piece);
            iv = encrypts ? tail.ToArray() : tailBefore;
            data = data[piece.Length..];
        }
    }
}
