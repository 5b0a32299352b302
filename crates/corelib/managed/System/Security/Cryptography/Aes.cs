// AES, and its way to wrap a key of any length (RFC 5649).
using System.Buffers.Binary;

namespace System.Security.Cryptography;

public abstract class Aes : BuiltInCipher
{
    private const int Half = 8, Passes = 6;
    private const ulong Mark = 0xA659_59A6;

    protected Aes() : base(BlockCipherKind.Aes, 128, new KeySizes(128, 256, 64), keySize: 256, feedbackSize: 8) { }

    public static new Aes Create() => new AesManaged();
    public static new Aes Create(string algorithmName) => (Aes)CryptoConfig.CreateFromName(algorithmName);

    public static int GetKeyWrapPaddedLength(int plaintextLengthInBytes)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(plaintextLengthInBytes);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(plaintextLengthInBytes, int.MaxValue - 2 * Half + 1);
        return (int)Paddings.PaddedLength(plaintextLengthInBytes, PaddingMode.Zeros, Half) + Half;
    }

    public byte[] EncryptKeyWrapPadded(byte[] plaintext) => EncryptKeyWrapPadded(Throw.IfNull(plaintext).AsSpan());
    public byte[] DecryptKeyWrapPadded(byte[] ciphertext) => DecryptKeyWrapPadded(Throw.IfNull(ciphertext).AsSpan());

    public byte[] EncryptKeyWrapPadded(ReadOnlySpan<byte> plaintext)
    {
        var wrapped = new byte[GetKeyWrapPaddedLength(plaintext.Length)];
        EncryptKeyWrapPaddedCore(plaintext, wrapped);
        return wrapped;
    }

    public void EncryptKeyWrapPadded(ReadOnlySpan<byte> plaintext, Span<byte> destination)
    {
        byte[] wrapped = EncryptKeyWrapPadded(plaintext);
        if (wrapped.Length != destination.Length)
            Throw.Argument($"Destination must be exactly {wrapped.Length} bytes.", nameof(destination));
        wrapped.CopyTo(destination);
    }

    public byte[] DecryptKeyWrapPadded(ReadOnlySpan<byte> ciphertext)
    {
        if (ciphertext.Length < 2 * Half || ciphertext.Length % Half != 0)
            Throw.Argument("A wrapped key has a multiple of 8 bytes, and at least 16.", nameof(ciphertext));
        var key = new byte[ciphertext.Length - Half];
        return key[..DecryptKeyWrapPaddedCore(ciphertext, key)];
    }

    public int DecryptKeyWrapPadded(ReadOnlySpan<byte> ciphertext, Span<byte> destination)
    {
        if (!TryDecryptKeyWrapPadded(ciphertext, destination, out int bytesWritten))
            Throw.DestinationTooShort();
        return bytesWritten;
    }

    public bool TryDecryptKeyWrapPadded(ReadOnlySpan<byte> ciphertext, Span<byte> destination, out int bytesWritten)
    {
        byte[] key = DecryptKeyWrapPadded(ciphertext);
        bytesWritten = key.AsSpan().TryCopyTo(destination) ? key.Length : 0;
        return bytesWritten > 0;
    }

    protected virtual void EncryptKeyWrapPaddedCore(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        BinaryPrimitives.WriteUInt64BigEndian(destination, Mark << 32 | (uint)source.Length);
        Paddings.Pad(source, PaddingMode.Zeros, Half).CopyTo(destination[Half..]);
        for (long step = 0; step < StepsFor(destination); step++)
        {
            Mix(destination, step, encrypts: true);
            Count(destination, step);
        }
    }

    protected virtual int DecryptKeyWrapPaddedCore(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        Span<byte> state = source.ToArray();
        for (long step = StepsFor(state) - 1; step >= 0; step--)
        {
            Count(state, step);
            Mix(state, step, encrypts: false);
        }
        ulong header = BinaryPrimitives.ReadUInt64BigEndian(state);
        Span<byte> padded = state[Half..];
        int length = (int)header;
        bool fits = length > padded.Length - Half && length <= padded.Length;
        Require(
            header >> 32 == Mark && fits && !padded[length..].ContainsAnyExcept((byte)0),
            "The key cannot be unwrapped: the data or the wrapping key is wrong.");
        padded[..length].CopyTo(destination);
        return length;
    }

    // The state is a header and some half blocks. With only one of those, it is simply encrypted.
    private static long StepsFor(Span<byte> state) =>
        state.Length == 2 * Half ? 1 : Passes * (state.Length / Half - 1L);

    // Transforms the header together with the half block whose turn it is.
    private void Mix(Span<byte> state, long step, bool encrypts)
    {
        Span<byte> half = state.Slice(Half * (int)(1 + step % (state.Length / Half - 1)), Half);
        byte[] block = [.. state[..Half], .. half];
        block = encrypts ? EncryptEcb(block, PaddingMode.None) : DecryptEcb(block, PaddingMode.None);
        block.AsSpan(0, Half).CopyTo(state);
        block.AsSpan(Half).CopyTo(half);
    }

    private static void Count(Span<byte> state, long step)
    {
        if (StepsFor(state) > 1)
            BinaryPrimitives.WriteInt64BigEndian(state, BinaryPrimitives.ReadInt64BigEndian(state) ^ (step + 1));
    }
}
