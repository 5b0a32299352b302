// Random numbers that are fit for keys. They come from the operating system, whatever seed the host has set.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Security.Cryptography;

public abstract class RandomNumberGenerator : IDisposable
{
    private const int LongestPiece = 1 << 20;

    protected RandomNumberGenerator() { }

    public static RandomNumberGenerator Create() => new RNGCryptoServiceProvider();

    public static RandomNumberGenerator Create(string rngName) =>
        (RandomNumberGenerator)CryptoConfig.CreateFromName(rngName);

    public abstract void GetBytes(byte[] data);

    public virtual void GetBytes(byte[] data, int offset, int count) =>
        FillThroughArray(Throw.UnlessInside(data, offset, count));

    public virtual void GetBytes(Span<byte> data) => FillThroughArray(data);
    public virtual void GetNonZeroBytes(byte[] data) => throw new NotImplementedException();

    public virtual void GetNonZeroBytes(Span<byte> data)
    {
        var bytes = new byte[data.Length];
        GetNonZeroBytes(bytes);
        bytes.CopyTo(data);
    }

    private void FillThroughArray(Span<byte> data)
    {
        var bytes = new byte[data.Length];
        GetBytes(bytes);
        bytes.CopyTo(data);
    }

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) { }

    public static void Fill(Span<byte> data)
    {
        for (; data.Length > LongestPiece; data = data[LongestPiece..])
            FillFromSystem(data[..LongestPiece]);
        FillFromSystem(data);
    }

    public static byte[] GetBytes(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var bytes = new byte[count];
        Fill(bytes);
        return bytes;
    }

    public static int GetInt32(int toExclusive)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(toExclusive);
        return GetInt32(0, toExclusive);
    }

    // A draw beyond the range is thrown away, so that no number is likelier than another.
    public static int GetInt32(int fromInclusive, int toExclusive)
    {
        if (fromInclusive >= toExclusive)
            Throw.Argument("Range of random number does not contain at least one possibility.");
        uint largest = (uint)(toExclusive - 1 - fromInclusive);
        uint mask = uint.MaxValue >> Numerics.BitOperations.LeadingZeroCount(largest | 1);
        uint draw = 0;
        do
            FillFromSystem(MemoryMarshal.AsBytes(new Span<uint>(ref draw)));
        while ((draw & mask) > largest);
        return fromInclusive + (int)(draw & mask);
    }

    public static void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty)
            Throw.Argument("Span may not be empty.", nameof(choices));
        foreach (ref T item in destination)
            item = choices[GetInt32(choices.Length)];
    }

    public static T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        var items = new T[length];
        GetItems(choices, items);
        return items;
    }

    public static string GetString(ReadOnlySpan<char> choices, int length) => new(GetItems(choices, length));

    public static void GetHexString(Span<char> destination, bool lowercase = false) =>
        GetItems(HexDigits(lowercase), destination);

    public static string GetHexString(int stringLength, bool lowercase = false)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(stringLength);
        return GetString(HexDigits(lowercase), stringLength);
    }

    public static void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = GetInt32(i, values.Length);
            (values[i], values[other]) = (values[other], values[i]);
        }
    }

    private static ReadOnlySpan<char> HexDigits(bool lowercase) => lowercase ? "0123456789abcdef" : "0123456789ABCDEF";

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void FillFromSystem(Span<byte> data);
}

public sealed class RNGCryptoServiceProvider : RandomNumberGenerator
{
    public RNGCryptoServiceProvider() { }
    public RNGCryptoServiceProvider(string str) { }
    public RNGCryptoServiceProvider(byte[] rgb) { }

    public override void GetBytes(byte[] data) => Fill(Throw.IfNull(data));

    public override void GetNonZeroBytes(byte[] data)
    {
        foreach (ref byte unit in Throw.IfNull(data).AsSpan())
            unit = (byte)GetInt32(1, 256);
    }
}
