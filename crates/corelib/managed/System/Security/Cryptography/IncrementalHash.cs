// A digest or an HMAC of data that comes in pieces.
namespace System.Security.Cryptography;

public sealed class IncrementalHash : IDisposable
{
    private Hasher hasher;

    private IncrementalHash(HashAlgorithmName name, Hasher hasher)
    {
        AlgorithmName = name;
        HashLengthInBytes = hasher.Size;
        this.hasher = hasher;
    }

    public HashAlgorithmName AlgorithmName { get; }
    public int HashLengthInBytes { get; }

    private Hasher Open => hasher ?? throw new ObjectDisposedException(typeof(IncrementalHash).FullName);

    public static IncrementalHash CreateHash(HashAlgorithmName hashAlgorithm) =>
        new(hashAlgorithm, new Hasher(CryptographicOperations.Plain(hashAlgorithm)));

    public static IncrementalHash CreateHMAC(HashAlgorithmName hashAlgorithm, byte[] key) =>
        CreateHMAC(hashAlgorithm, Throw.IfNull(key).AsSpan());

    public static IncrementalHash CreateHMAC(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key) => new(
        new HashAlgorithmName("HMAC" + hashAlgorithm.Name),
        new Hasher(CryptographicOperations.Keyed(hashAlgorithm, key)));

    public void AppendData(byte[] data) => Open.Append(Throw.IfNull(data));
    public void AppendData(byte[] data, int offset, int count) => Open.Append(Throw.UnlessInside(data, offset, count));
    public void AppendData(ReadOnlySpan<byte> data) => Open.Append(data);
    public byte[] GetHashAndReset() => Open.GetAndReset();
    public IncrementalHash Clone() => new(AlgorithmName, Open.Clone());

    public int GetHashAndReset(Span<byte> destination)
    {
        int size = GetCurrentHash(destination);
        hasher.Reset();
        return size;
    }

    public bool TryGetHashAndReset(Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = destination.Length < Open.Size ? 0 : GetHashAndReset(destination);
        return bytesWritten > 0;
    }

    public byte[] GetCurrentHash()
    {
        var digest = new byte[HashLengthInBytes];
        GetCurrentHash(digest);
        return digest;
    }

    public int GetCurrentHash(Span<byte> destination)
    {
        if (destination.Length < Open.Size)
            Throw.DestinationTooShort();
        return hasher.GetCurrent(destination);
    }

    public bool TryGetCurrentHash(Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = destination.Length < Open.Size ? 0 : GetCurrentHash(destination);
        return bytesWritten > 0;
    }

    public void Dispose()
    {
        hasher?.Dispose();
        hasher = null;
    }
}
