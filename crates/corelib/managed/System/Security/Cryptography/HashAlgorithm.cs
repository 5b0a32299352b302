// The base classes of digests and of keyed digests.
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Security.Cryptography;

public abstract class HashAlgorithm : IDisposable, ICryptoTransform
{
    protected int HashSizeValue;
    protected internal byte[] HashValue;
    protected int State;

    private bool isDisposed;

    protected HashAlgorithm() { }

    public virtual int HashSize => HashSizeValue;
    public virtual int InputBlockSize => 1;
    public virtual int OutputBlockSize => 1;
    public virtual bool CanTransformMultipleBlocks => true;
    public virtual bool CanReuseTransform => true;

    public virtual byte[] Hash
    {
        get
        {
            CheckOpen();
            if (State != 0)
            {
                throw new CryptographicUnexpectedOperationException(
                    "Hash must be finalized before the hash value is retrieved.");
            }
            return (byte[])HashValue?.Clone();
        }
    }

    public static HashAlgorithm Create() => throw CryptoConfig.NoDefault();
    public static HashAlgorithm Create(string hashName) => (HashAlgorithm)CryptoConfig.CreateFromName(hashName);

    public abstract void Initialize();
    protected abstract void HashCore(byte[] array, int ibStart, int cbSize);
    protected abstract byte[] HashFinal();

    protected virtual void HashCore(ReadOnlySpan<byte> source) => HashCore(source.ToArray(), 0, source.Length);

    protected virtual bool TryHashFinal(Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = 0;
        if (destination.Length < HashSizeValue / 8) return false;
        byte[] digest = HashFinal();
        digest.CopyTo(destination);
        bytesWritten = digest.Length;
        return true;
    }

    public byte[] ComputeHash(byte[] buffer) => ComputeHash(buffer, 0, Throw.IfNull(buffer).Length);

    public byte[] ComputeHash(byte[] buffer, int offset, int count)
    {
        Throw.UnlessInside(buffer, offset, count);
        CheckOpen();
        HashCore(buffer, offset, count);
        return Finish();
    }

    public byte[] ComputeHash(Stream inputStream)
    {
        CheckOpen();
        Hasher.Drain(inputStream, HashCore);
        return Finish();
    }

    public async Task<byte[]> ComputeHashAsync(Stream inputStream, CancellationToken cancellationToken = default)
    {
        CheckOpen();
        await Hasher.DrainAsync(Throw.IfNull(inputStream), HashCore, cancellationToken).ConfigureAwait(false);
        return Finish();
    }

    public bool TryComputeHash(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten)
    {
        CheckOpen();
        bytesWritten = 0;
        if (destination.Length < HashSizeValue / 8) return false;
        HashCore(source);
        if (!TryHashFinal(destination, out bytesWritten))
            Throw.InvalidOperation("The algorithm's implementation is incorrect.");
        HashValue = null;
        Initialize();
        return true;
    }

    public int TransformBlock(
        byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer, int outputOffset)
    {
        Span<byte> input = Throw.UnlessInside(inputBuffer, inputOffset, inputCount);
        CheckOpen();
        State = 1;
        HashCore(inputBuffer, inputOffset, inputCount);
        if (outputBuffer is not null) input.CopyTo(outputBuffer.AsSpan(outputOffset));
        return inputCount;
    }

    public byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount)
    {
        var copy = new byte[Throw.UnlessInside(inputBuffer, inputOffset, inputCount).Length];
        TransformBlock(inputBuffer, inputOffset, inputCount, copy, 0);
        Finish();
        State = 0;
        return copy;
    }

    public void Clear() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => isDisposed |= disposing;

    private void CheckOpen() => ObjectDisposedException.ThrowIf(isDisposed, this);

    private byte[] Finish()
    {
        HashValue = HashFinal();
        var digest = (byte[])HashValue.Clone();
        Initialize();
        return digest;
    }
}

public abstract class KeyedHashAlgorithm : HashAlgorithm
{
    protected byte[] KeyValue;

    protected KeyedHashAlgorithm() { }

    public virtual byte[] Key { get => (byte[])KeyValue?.Clone(); set => KeyValue = (byte[])value?.Clone(); }

    public static new KeyedHashAlgorithm Create() => throw CryptoConfig.NoDefault();

    public static new KeyedHashAlgorithm Create(string algName) =>
        (KeyedHashAlgorithm)CryptoConfig.CreateFromName(algName);

    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            CryptographicOperations.ZeroMemory(KeyValue);
            KeyValue = null;
        }
        base.Dispose(disposing);
    }
}

public abstract class HMAC : KeyedHashAlgorithm
{
    protected HMAC() { }

    protected int BlockSizeValue { get; set; } = 64;

    public string HashName
    {
        get;
        set => field = field is null || field == Throw.IfNull(value)
            ? value
            : throw new PlatformNotSupportedException(
                "Setting the hashname after it's already been set is not supported on this platform.");
    }

    public static new HMAC Create() => throw CryptoConfig.NoDefault();
    public static new HMAC Create(string algorithmName) => (HMAC)CryptoConfig.CreateFromName(algorithmName);

    public override void Initialize() { }
    protected override void HashCore(byte[] rgb, int ib, int cb) => throw new PlatformNotSupportedException();
    protected override byte[] HashFinal() => throw new PlatformNotSupportedException();
}
