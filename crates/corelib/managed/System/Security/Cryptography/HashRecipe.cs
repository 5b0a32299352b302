// The ways to compute a digest or an HMAC in a single call.
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

// What to compute: a digest, or with a key an HMAC.
internal readonly ref struct HashRecipe
{
    // More is passed in pieces, between which the program can be stopped.
    public const int LongestPiece = 1 << 20;

    public readonly HashKind Kind;
    public readonly bool IsKeyed;
    public readonly ReadOnlySpan<byte> Key;

    public HashRecipe(HashKind kind) => Kind = kind;

    public HashRecipe(HashKind kind, ReadOnlySpan<byte> key)
    {
        Kind = kind;
        IsKeyed = true;
        Key = key;
    }

    public int Size => Hasher.SizeOf(Kind);

    public byte[] Of(ReadOnlySpan<byte> source)
    {
        var digest = new byte[Size];
        Of(source, digest);
        return digest;
    }

    public int Of(ReadOnlySpan<byte> source, Span<byte> destination)
    {
        if (!TryOf(source, destination, out int size))
            Throw.DestinationTooShort();
        return size;
    }

    public bool TryOf(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = destination.Length < Size ? 0 : Size;
        if (bytesWritten == 0)
            return false;
        if (source.Length <= LongestPiece)
        {
            Hasher.DigestAtOnce(Kind, IsKeyed, Key, source, destination);
            return true;
        }
        using var hasher = new Hasher(this);
        hasher.Append(source);
        hasher.GetCurrent(destination);
        return true;
    }

    public byte[] Of(Stream source)
    {
        var digest = new byte[Size];
        Of(source, digest);
        return digest;
    }

    public int Of(Stream source, Span<byte> destination)
    {
        Check(source, destination.Length);
        using var hasher = new Hasher(this);
        Hasher.Drain(source, hasher.Append);
        return hasher.GetCurrent(destination);
    }

    public ValueTask<byte[]> OfAsync(Stream source, CancellationToken cancellationToken)
    {
        var digest = new byte[Size];
        return WhenDone(OfAsync(source, digest, cancellationToken), digest);

        static async ValueTask<byte[]> WhenDone(ValueTask<int> hashing, byte[] digest)
        {
            await hashing.ConfigureAwait(false);
            return digest;
        }
    }

    public ValueTask<int> OfAsync(Stream source, Memory<byte> destination, CancellationToken cancellationToken)
    {
        Check(source, destination.Length);
        return Run(new Hasher(this));

        async ValueTask<int> Run(Hasher hasher)
        {
            using (hasher)
            {
                await Hasher.DrainAsync(source, hasher.Append, cancellationToken).ConfigureAwait(false);
                return hasher.GetCurrent(destination.Span);
            }
        }
    }

    private void Check(Stream source, int room)
    {
        ArgumentNullException.ThrowIfNull(source);
        if (room < Size)
            Throw.DestinationTooShort();
        if (!source.CanRead)
            Throw.Argument("Stream was not readable.", nameof(source));
    }
}
