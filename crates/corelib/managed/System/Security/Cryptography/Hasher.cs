// A digest or an HMAC in progress on the host's side.
using System.IO;
using System.Runtime;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System.Security.Cryptography;

// In the order of src/crypto/hashes.rs.
internal enum HashKind { MD5, SHA1, SHA256, SHA384, SHA512, SHA3_256, SHA3_384, SHA3_512 }

internal sealed class Hasher : IDisposable
{
    private const int StreamBufferSize = 16384;
    private const ushort MostRounds = 2048;

    private readonly object state;

    public Hasher(HashRecipe recipe) : this(Start(recipe.Kind, recipe.IsKeyed, recipe.Key), recipe.Size) { }

    private Hasher(object state, int size)
    {
        this.state = state;
        Size = size;
    }

    public int Size { get; }

    public static HashKind KindOf(HashAlgorithmName hashAlgorithm)
    {
        ArgumentException.ThrowIfNullOrEmpty(hashAlgorithm.Name, nameof(hashAlgorithm));
        return hashAlgorithm.Name switch
        {
            "MD5" => HashKind.MD5,
            "SHA1" => HashKind.SHA1,
            "SHA256" => HashKind.SHA256,
            "SHA384" => HashKind.SHA384,
            "SHA512" => HashKind.SHA512,
            "SHA3-256" => HashKind.SHA3_256,
            "SHA3-384" => HashKind.SHA3_384,
            "SHA3-512" => HashKind.SHA3_512,
            _ => throw new CryptographicException($"'{hashAlgorithm.Name}' is not a known hash algorithm."),
        };
    }

    // That of a class such as SHA256. The tests are folded when this is translated.
    public static HashKind KindOf<T>() =>
        typeof(T) == typeof(MD5) ? HashKind.MD5 :
        typeof(T) == typeof(SHA1) ? HashKind.SHA1 :
        typeof(T) == typeof(SHA256) ? HashKind.SHA256 :
        typeof(T) == typeof(SHA384) ? HashKind.SHA384 :
        typeof(T) == typeof(SHA512) ? HashKind.SHA512 :
        typeof(T) == typeof(SHA3_256) ? HashKind.SHA3_256 :
        typeof(T) == typeof(SHA3_384) ? HashKind.SHA3_384 :
        HashKind.SHA3_512;

    public static int SizeOf(HashKind kind) => kind switch
    {
        HashKind.MD5 => 16,
        HashKind.SHA1 => 20,
        HashKind.SHA256 or HashKind.SHA3_256 => 32,
        HashKind.SHA384 or HashKind.SHA3_384 => 48,
        _ => 64,
    };

    public static void Drain(Stream source, Action<byte[], int, int> take)
    {
        var bytes = new byte[StreamBufferSize];
        while (source.Read(bytes, 0, bytes.Length) is > 0 and int count)
            take(bytes, 0, count);
    }

    public static async Task DrainAsync(
        Stream source, Action<byte[], int, int> take, CancellationToken cancellationToken)
    {
        var bytes = new byte[StreamBufferSize];
        while (await source.ReadAsync(bytes, cancellationToken).ConfigureAwait(false) is > 0 and int count)
            take(bytes, 0, count);
    }

    public void Append(byte[] data, int offset, int count) => Append(data.AsSpan(offset, count));

    public void Append(ReadOnlySpan<byte> data)
    {
        for (; data.Length > HashRecipe.LongestPiece; data = data[HashRecipe.LongestPiece..])
            Update(state, data[..HashRecipe.LongestPiece]);
        Update(state, data);
    }

    public int GetCurrent(Span<byte> destination)
    {
        Digest(state, destination);
        return Size;
    }

    public byte[] GetAndReset()
    {
        var digest = new byte[Size];
        GetCurrent(digest);
        Reset();
        return digest;
    }

    // One block of PBKDF2 (RFC 8018), for an HMAC that has the password as its key.
    public byte[] DeriveBlock(ReadOnlySpan<byte> salt, uint number, int iterations)
    {
        Append(salt);
        Append([(byte)(number >> 24), (byte)(number >> 16), (byte)(number >> 8), (byte)number]);
        byte[] first = GetAndReset();
        byte[] linkAndSum = [.. first, .. first];
        for (int left = iterations - 1; left > 0; left -= MostRounds)
            Pbkdf2Rounds(state, linkAndSum, (ushort)Math.Min(left, MostRounds));
        return linkAndSum[Size..];
    }

    public void Reset() => Restart(state);
    public Hasher Clone() => new(Copy(state), Size);
    public void Dispose() => NativeState.Free(state);

    [MethodImpl(InternalCall)]
    public static extern void DigestAtOnce(
        HashKind kind, bool isKeyed, ReadOnlySpan<byte> key, ReadOnlySpan<byte> data, Span<byte> destination);

    [MethodImpl(InternalCall)]
    private static extern object Start(HashKind kind, bool isKeyed, ReadOnlySpan<byte> key);

    [MethodImpl(InternalCall)]
    private static extern void Update(object state, ReadOnlySpan<byte> data);

    [MethodImpl(InternalCall)]
    private static extern void Digest(object state, Span<byte> destination);

    [MethodImpl(InternalCall)]
    private static extern void Restart(object state);

    [MethodImpl(InternalCall)]
    private static extern object Copy(object state);

    [MethodImpl(InternalCall)]
    private static extern void Pbkdf2Rounds(object state, Span<byte> linkAndSum, ushort rounds);
}
