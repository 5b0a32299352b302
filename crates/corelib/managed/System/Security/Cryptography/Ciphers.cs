// The natives of the ciphers. They work in place and keep no state. The enumerations match src/crypto/ciphers.rs.
using System.Runtime.CompilerServices;

namespace System.Security.Cryptography;

internal enum BlockCipherKind { Aes, Des, TripleDes, Rc2 }

internal enum BlockMode { Ecb, Cbc, Cfb, Cfb8 }

internal enum AeadKind { AesGcm, ChaCha20Poly1305 }

internal static class Ciphers
{
    public const int LongestPiece = 1 << 16;

    // Encrypts the data, and gives its tag.
    public static byte[] Seal(
        AeadKind kind, ReadOnlySpan<byte> key, ReadOnlySpan<byte> nonce, ReadOnlySpan<byte> associated, Span<byte> data)
    {
        var tag = new byte[16];
        Seal(kind, key, nonce, associated, data, ref tag[0]);
        return tag;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void TransformPiece(
        BlockCipherKind kind, BlockMode mode, bool encrypts, ReadOnlySpan<byte> key, ReadOnlySpan<byte> iv,
        Span<byte> data);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Seal(
        AeadKind kind, ReadOnlySpan<byte> key, ReadOnlySpan<byte> nonce, ReadOnlySpan<byte> associated, Span<byte> data,
        ref byte tag);
}
