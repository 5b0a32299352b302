// Integers of any size up to the limit in src/number/big_integer.rs. Those that fit a long need no allocation.
// Algorithms that take many multiplications or divisions are loops here, so that the guest can be stopped between them.
using System.Runtime.CompilerServices;

namespace System.Numerics;

public readonly partial struct BigInteger : IBuiltInInteger<BigInteger>, ISignedNumber<BigInteger>
{
    // As Operation in src/number/big_integer.rs.
    private enum Operation { Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, ShiftLeft }

    // The value if it fits a long, and then there is no magnitude. Else its sign, 1 or -1.
    private readonly long _small;
    private readonly uint[] _magnitude;

    private BigInteger(uint[] magnitude, long small)
    {
        _small = small;
        _magnitude = magnitude;
    }

    public static BigInteger Zero => default;
    public static BigInteger One => 1;
    public static BigInteger MinusOne => -1;
    static BigInteger ISignedNumber<BigInteger>.NegativeOne => -1;

    public int Sign => Math.Sign(_small);
    public bool IsZero => _small == 0;
    public bool IsOne => _small == 1 && _magnitude is null;
    public bool IsEven => ((_magnitude is null ? _small : _magnitude[0]) & 1) == 0;
    public bool IsPowerOfTwo => _small > 0 && (this & (this - 1)).IsZero;

    // Sums and differences of such values, and their quotients, cannot overflow a long.
    private bool Fits63Bits => _magnitude is null && _small + (1L << 62) >= 0;
    private bool Fits32Bits => _magnitude is null && _small == (int)_small;

    private static BigInteger Apply(Operation operation, BigInteger left, BigInteger right) =>
        new(Calculate(operation, left._small, left._magnitude, right._small, right._magnitude, out long small), small);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern uint[] Calculate(Operation operation, long left, uint[] leftMagnitude, long right, uint[] rightMagnitude, out long small);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CompareMagnitudes(uint[] left, uint[] right);

    public static BigInteger operator +(BigInteger left, BigInteger right) =>
        left.Fits63Bits && right.Fits63Bits ? left._small + right._small : Apply(Operation.Add, left, right);

    public static BigInteger operator -(BigInteger left, BigInteger right) =>
        left.Fits63Bits && right.Fits63Bits ? left._small - right._small : Apply(Operation.Subtract, left, right);

    public static BigInteger operator *(BigInteger left, BigInteger right) =>
        left.Fits32Bits && right.Fits32Bits ? left._small * right._small : Apply(Operation.Multiply, left, right);

    public static BigInteger operator /(BigInteger left, BigInteger right) =>
        left.Fits63Bits && right.Fits63Bits ? left._small / right._small : Apply(Operation.Divide, left, right);

    public static BigInteger operator %(BigInteger left, BigInteger right) =>
        left.Fits63Bits && right.Fits63Bits ? left._small % right._small : Apply(Operation.Remainder, left, right);

    public static BigInteger operator &(BigInteger left, BigInteger right) =>
        left.Fits63Bits && right.Fits63Bits ? left._small & right._small : Apply(Operation.And, left, right);

    public static BigInteger operator |(BigInteger left, BigInteger right) =>
        left.Fits63Bits && right.Fits63Bits ? left._small | right._small : Apply(Operation.Or, left, right);

    public static BigInteger operator ^(BigInteger left, BigInteger right) =>
        left.Fits63Bits && right.Fits63Bits ? left._small ^ right._small : Apply(Operation.Xor, left, right);

    public static BigInteger operator <<(BigInteger value, int shift) => Apply(Operation.ShiftLeft, value, shift);
    public static BigInteger operator >>(BigInteger value, int shift) => Apply(Operation.ShiftLeft, value, -(long)shift);
    public static BigInteger operator +(BigInteger value) => value;
    public static BigInteger operator -(BigInteger value) => Zero - value;
    public static BigInteger operator ~(BigInteger value) => MinusOne - value;
    public static BigInteger operator ++(BigInteger value) => value + One;
    public static BigInteger operator --(BigInteger value) => value - One;

    public static bool operator ==(BigInteger left, BigInteger right) => Compare(left, right) == 0;
    public static bool operator !=(BigInteger left, BigInteger right) => Compare(left, right) != 0;
    public static bool operator <(BigInteger left, BigInteger right) => Compare(left, right) < 0;
    public static bool operator <=(BigInteger left, BigInteger right) => Compare(left, right) <= 0;
    public static bool operator >(BigInteger left, BigInteger right) => Compare(left, right) > 0;
    public static bool operator >=(BigInteger left, BigInteger right) => Compare(left, right) >= 0;
    public static bool operator ==(BigInteger left, long right) => Compare(left, right) == 0;
    public static bool operator !=(BigInteger left, long right) => Compare(left, right) != 0;
    public static bool operator <(BigInteger left, long right) => Compare(left, right) < 0;
    public static bool operator <=(BigInteger left, long right) => Compare(left, right) <= 0;
    public static bool operator >(BigInteger left, long right) => Compare(left, right) > 0;
    public static bool operator >=(BigInteger left, long right) => Compare(left, right) >= 0;
    public static bool operator ==(long left, BigInteger right) => Compare(left, right) == 0;
    public static bool operator !=(long left, BigInteger right) => Compare(left, right) != 0;
    public static bool operator <(long left, BigInteger right) => Compare(left, right) < 0;
    public static bool operator <=(long left, BigInteger right) => Compare(left, right) <= 0;
    public static bool operator >(long left, BigInteger right) => Compare(left, right) > 0;
    public static bool operator >=(long left, BigInteger right) => Compare(left, right) >= 0;
    public static bool operator ==(BigInteger left, ulong right) => Compare(left, right) == 0;
    public static bool operator !=(BigInteger left, ulong right) => Compare(left, right) != 0;
    public static bool operator <(BigInteger left, ulong right) => Compare(left, right) < 0;
    public static bool operator <=(BigInteger left, ulong right) => Compare(left, right) <= 0;
    public static bool operator >(BigInteger left, ulong right) => Compare(left, right) > 0;
    public static bool operator >=(BigInteger left, ulong right) => Compare(left, right) >= 0;
    public static bool operator ==(ulong left, BigInteger right) => Compare(left, right) == 0;
    public static bool operator !=(ulong left, BigInteger right) => Compare(left, right) != 0;
    public static bool operator <(ulong left, BigInteger right) => Compare(left, right) < 0;
    public static bool operator <=(ulong left, BigInteger right) => Compare(left, right) <= 0;
    public static bool operator >(ulong left, BigInteger right) => Compare(left, right) > 0;
    public static bool operator >=(ulong left, BigInteger right) => Compare(left, right) >= 0;

    public static int Compare(BigInteger left, BigInteger right)
    {
        if (left._magnitude is null) return right._magnitude is null ? left._small.CompareTo(right._small) : -right.Sign;
        if (right._magnitude is null || left._small != right._small) return left.Sign;
        return left.Sign * CompareMagnitudes(left._magnitude, right._magnitude);
    }

    public int CompareTo(BigInteger other) => Compare(this, other);
    public bool Equals(BigInteger other) => Compare(this, other) == 0;
    public int CompareTo(long other) => Compare(this, other);
    public bool Equals(long other) => Compare(this, other) == 0;
    public int CompareTo(ulong other) => Compare(this, other);
    public bool Equals(ulong other) => Compare(this, other) == 0;
    public override bool Equals(object obj) => obj is BigInteger other && Equals(other);
    public override int GetHashCode() => Fits32Bits ? (int)_small : (int)(this % int.MaxValue);

    public int CompareTo(object obj) =>
        obj is null ? 1 : obj is BigInteger other ? Compare(this, other) : throw new ArgumentException("The parameter must be a BigInteger.", nameof(obj));

    public static BigInteger Add(BigInteger left, BigInteger right) => left + right;
    public static BigInteger Subtract(BigInteger left, BigInteger right) => left - right;
    public static BigInteger Multiply(BigInteger left, BigInteger right) => left * right;
    public static BigInteger Divide(BigInteger left, BigInteger right) => left / right;
    public static BigInteger Remainder(BigInteger left, BigInteger right) => left % right;
    public static BigInteger Negate(BigInteger value) => -value;
    public static BigInteger Abs(BigInteger value) => value._small < 0 ? -value : value;
    public static BigInteger Max(BigInteger left, BigInteger right) => left < right ? right : left;
    public static BigInteger Min(BigInteger left, BigInteger right) => left < right ? left : right;
    public static BigInteger MaxMagnitude(BigInteger x, BigInteger y) => Number.MaxMagnitude(x, y);
    public static BigInteger MinMagnitude(BigInteger x, BigInteger y) => Number.MinMagnitude(x, y);
    public static BigInteger Clamp(BigInteger value, BigInteger min, BigInteger max) => Number.Clamp(value, min, max);
    public static BigInteger CopySign(BigInteger value, BigInteger sign) => Number.CopySign(value, sign);
    public static bool IsEvenInteger(BigInteger value) => value.IsEven;
    public static bool IsOddInteger(BigInteger value) => !value.IsEven;
    public static bool IsNegative(BigInteger value) => value._small < 0;
    public static bool IsPositive(BigInteger value) => value._small >= 0;

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right) =>
        (DivRem(left, right, out BigInteger remainder), remainder);

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        BigInteger quotient = dividend / divisor;
        remainder = dividend - quotient * divisor;
        return quotient;
    }

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right)
    {
        while (!right.IsZero) (left, right) = (right, left % right);
        return Abs(left);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent);
        BigInteger power = One;
        for (int bit = int.Log2(exponent); bit >= 0; bit--)
        {
            power *= power;
            if ((exponent >> bit & 1) != 0) power *= value;
        }
        return power;
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent.Sign, nameof(exponent));
        BigInteger power = One % modulus;
        value %= modulus;
        byte[] bits = exponent.ToByteArray();
        for (int bit = (int)exponent.GetBitLength() - 1; bit >= 0; bit--)
        {
            power = power * power % modulus;
            if ((bits[bit >> 3] >> (bit & 7) & 1) != 0) power = power * value % modulus;
        }
        return power;
    }

    public static double Log(BigInteger value) => Log(value, Math.E);
    public static double Log10(BigInteger value) => Log(value, 10);

    public static double Log(BigInteger value, double baseValue)
    {
        if (value._small < 0) return double.NaN;
        if (value.Fits32Bits) return Math.Log(value._small, baseValue);
        int dropped = (int)value.GetBitLength() - 64;
        return Math.Log((ulong)(value >> dropped), baseValue) + dropped / Math.Log(baseValue, 2);
    }
}
