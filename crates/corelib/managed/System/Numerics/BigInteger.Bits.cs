// The bits of a BigInteger. Where a width matters, it is that of the two's complement in whole 32-bit words.
namespace System.Numerics;

public readonly partial struct BigInteger
{
    public long GetBitLength()
    {
        if (_small < 0) return (~this).GetBitLength();
        return _magnitude is null ? 64 - long.LeadingZeroCount(_small) : _magnitude.Length * 32L - uint.LeadingZeroCount(_magnitude[^1]);
    }

    private int Width => Math.Max(32, (int)(GetBitLength() + (_small < 0 ? 32 : 31)) & ~31);
    private BigInteger Unsigned => _small < 0 ? this + (One << Width) : this;

    public static bool IsPow2(BigInteger value) => value.IsPowerOfTwo;
    public static BigInteger Log2(BigInteger value) => Math.Max(Number.NonNegative(value).GetBitLength() - 1, 0);
    public static BigInteger LeadingZeroCount(BigInteger value) => value._small < 0 ? 0 : value.Width - value.GetBitLength();
    public static BigInteger TrailingZeroCount(BigInteger value) => value.IsZero ? 32 : Log2(value & -value);
    public static BigInteger RotateLeft(BigInteger value, int rotateAmount) => value.Rotate(rotateAmount);
    public static BigInteger RotateRight(BigInteger value, int rotateAmount) => value.Rotate(-(long)rotateAmount);

    public static BigInteger PopCount(BigInteger value)
    {
        int count = 0;
        foreach (byte bits in value.Unsigned.ToByteArray()) count += byte.PopCount(bits);
        return count;
    }

    public static BigInteger operator >>>(BigInteger value, int shiftAmount) =>
        shiftAmount <= 0 ? value >> shiftAmount : value.Unsigned >> shiftAmount;

    private BigInteger Rotate(long amount)
    {
        BigInteger modulus = One << Width;
        BigInteger rotated = Number.RotateLeft(Unsigned, amount, Width) & (modulus - 1);
        return _small < 0 && rotated.GetBitLength() == Width ? rotated - modulus : rotated;
    }

    int IBinaryInteger<BigInteger>.GetByteCount() => (int)(GetBitLength() / 32 + 1) * 4;
}
