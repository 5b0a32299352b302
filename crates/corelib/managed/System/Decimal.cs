// A 96-bit integer over a power of ten. The arithmetic is in src/number/decimal.rs.
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System;

public readonly partial struct Decimal : IBuiltInFraction<decimal>
{
    private const int SignBit = int.MinValue, ScaleShift = 16, ScaleMask = 0xFF << ScaleShift, MaxScale = 28;

    private readonly int _flags;
    private readonly uint _high;
    private readonly ulong _low;

    public const decimal Zero = 0m;
    public const decimal One = 1m;
    public const decimal MinusOne = -1m;
    public const decimal MaxValue = 79_228_162_514_264_337_593_543_950_335m;
    public const decimal MinValue = -79_228_162_514_264_337_593_543_950_335m;

    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) => _low = value;
    public Decimal(long value) : this(value < 0 ? SignBit : 0, 0, (ulong)(value < 0 ? -value : value)) { }
    public Decimal(ulong value) => _low = value;
    public Decimal(float value) => this = Number.Cast<float, decimal>(value);
    public Decimal(double value) => this = Number.Cast<double, decimal>(value);
    public Decimal(int[] bits) : this(Throw.IfNull(bits).AsSpan()) { }

    public Decimal(ReadOnlySpan<int> bits)
    {
        if (bits.Length != 4 || (bits[3] & ~(SignBit | ScaleMask)) != 0 || (bits[3] & ScaleMask) > MaxScale << ScaleShift)
            Throw.Argument("Decimal constructor requires an array or span of four valid decimal bytes.");
        this = new decimal(bits[0], bits[1], bits[2], bits[3] < 0, (byte)(bits[3] >> ScaleShift));
    }

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
    {
        if (scale > MaxScale) ArgumentOutOfRangeException.ThrowIfGreaterThan(scale, MaxScale);
        _flags = scale << ScaleShift | (isNegative ? SignBit : 0);
        _high = (uint)hi;
        _low = (ulong)(uint)mid << 32 | (uint)lo;
    }

    private Decimal(int flags, uint high, ulong low)
    {
        _flags = flags;
        _high = high;
        _low = low;
    }

    public byte Scale => (byte)(_flags >> ScaleShift);

    public static int[] GetBits(decimal d) => [(int)d._low, (int)(d._low >> 32), (int)d._high, d._flags];
    public static int GetBits(decimal d, Span<int> destination) => Number.Written(TryGetBits(d, destination, out int count), count);

    public static bool TryGetBits(decimal d, Span<int> destination, out int valuesWritten)
    {
        valuesWritten = GetBits(d).AsSpan().TryCopyTo(destination) ? 4 : 0;
        return valuesWritten != 0;
    }

    static NumberType INativeNumber.Kind => NumberType.Decimal;
    static int INumberBase<decimal>.Radix => 10;
    static decimal INumberBase<decimal>.One => One;
    static decimal IMinMaxValue<decimal>.MinValue => MinValue;
    static decimal IMinMaxValue<decimal>.MaxValue => MaxValue;
    static decimal IFloatingPointConstants<decimal>.E => 2.7182818284590452353602874714m;
    static decimal IFloatingPointConstants<decimal>.Pi => 3.1415926535897932384626433833m;
    static decimal IFloatingPointConstants<decimal>.Tau => 6.2831853071795864769252867666m;
    (int Value, int Bytes) IBuiltInFraction<decimal>.Exponent => (95 - Scale, 1);
    (BigInteger Value, int Bits) IBuiltInFraction<decimal>.Significand => (new UInt128(_high, _low), 96);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern decimal Add(decimal d1, decimal d2);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern decimal Multiply(decimal d1, decimal d2);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern decimal Divide(decimal d1, decimal d2);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern decimal Remainder(decimal d1, decimal d2);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Compare(decimal d1, decimal d2);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern decimal RoundToScale(decimal d, int scale, MidpointRounding mode);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern decimal WithoutTrailingZeros(decimal d);

    public static decimal Subtract(decimal d1, decimal d2) => Add(d1, Negate(d2));
    public static decimal Negate(decimal d) => new(d._flags ^ SignBit, d._high, d._low);

    // Amounts of money mostly have one sign, few digits and nearly one scale. The operators need no native for those.
    // This gives their digits at the greater scale, which the greater flags have.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool TryAlign(decimal d1, decimal d2, out ulong left, out ulong right)
    {
        const int MostGap = PlainNumbers.GreatestExponent;
        left = d1._low;
        right = d2._low;
        if ((d1._high | d2._high | (left | right) >> 48) != 0) return false;
        if (d1._flags == d2._flags) return true;
        // Unlike signs make this huge.
        int gap = (d1._flags - d2._flags) >> ScaleShift;
        if (gap is < -MostGap or > MostGap) return false;
        if (gap > 0) right *= PlainNumbers.PowerOfTen(gap);
        else left *= PlainNumbers.PowerOfTen(-gap);
        return true;
    }

    private static int Order(decimal d1, decimal d2) =>
        d1._flags >= 0 && TryAlign(d1, d2, out ulong left, out ulong right) ? left.CompareTo(right) : Compare(d1, d2);

    public static decimal operator +(decimal d1, decimal d2) =>
        TryAlign(d1, d2, out ulong left, out ulong right)
            ? new(Math.Max(d1._flags, d2._flags), 0, left + right)
            : Add(d1, d2);

    public static decimal operator -(decimal d1, decimal d2) =>
        TryAlign(d1, d2, out ulong left, out ulong right) && left > right
            ? new(Math.Max(d1._flags, d2._flags), 0, left - right)
            : Subtract(d1, d2);

    public static decimal operator *(decimal d1, decimal d2)
    {
        // The sum has the sign of the product, and its scale.
        int flags = d1._flags + d2._flags;
        bool isExact = (d1._high | d2._high | (d1._low | d2._low) >> 32) == 0
            && (flags & ScaleMask) <= MaxScale << ScaleShift;
        return isExact ? new(flags, 0, d1._low * d2._low) : Multiply(d1, d2);
    }

    public static decimal operator /(decimal d1, decimal d2) => Divide(d1, d2);
    public static decimal operator %(decimal d1, decimal d2) => Remainder(d1, d2);
    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => Negate(d);
    public static decimal operator ++(decimal d) => Add(d, One);
    public static decimal operator --(decimal d) => Add(d, MinusOne);
    public static bool operator ==(decimal left, decimal right) => Order(left, right) == 0;
    public static bool operator !=(decimal left, decimal right) => Order(left, right) != 0;
    public static bool operator <(decimal left, decimal right) => Order(left, right) < 0;
    public static bool operator <=(decimal left, decimal right) => Order(left, right) <= 0;
    public static bool operator >(decimal left, decimal right) => Order(left, right) > 0;
    public static bool operator >=(decimal left, decimal right) => Order(left, right) >= 0;

    public int CompareTo(decimal value) => Compare(this, value);
    public int CompareTo(object value) => Number.CompareToObject(this, value);
    public static bool Equals(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public bool Equals(decimal value) => Compare(this, value) == 0;
    public override bool Equals(object value) => value is decimal other && Equals(other);

    public override int GetHashCode()
    {
        decimal shortest = WithoutTrailingZeros(this);
        return Sign(this) == 0 ? 0 : shortest._flags ^ (int)shortest._high ^ shortest._low.GetHashCode();
    }

    public static decimal Ceiling(decimal d) => RoundToScale(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Floor(decimal d) => RoundToScale(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Truncate(decimal d) => RoundToScale(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => RoundToScale(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > MaxScale) Throw.ArgumentOutOfRange(nameof(decimals), "Decimal can only round to between 0 and 28 digits of precision.");
        if ((uint)mode > (uint)MidpointRounding.ToPositiveInfinity) throw Number.UndefinedRounding(mode);
        return RoundToScale(d, decimals, mode);
    }

    public static decimal Abs(decimal value) => new(value._flags & ~SignBit, value._high, value._low);
    public static int Sign(decimal d) => (d._low | d._high) == 0 ? 0 : d._flags >> 31 | 1;
    public static decimal CopySign(decimal value, decimal sign) => Number.CopySign(value, sign);
    public static decimal Clamp(decimal value, decimal min, decimal max) => Math.Clamp(value, min, max);
    public static decimal Max(decimal x, decimal y) => Math.Max(x, y);
    public static decimal Min(decimal x, decimal y) => Math.Min(x, y);
    public static decimal MaxMagnitude(decimal x, decimal y) => Number.MaxMagnitude(x, y);
    public static decimal MinMagnitude(decimal x, decimal y) => Number.MinMagnitude(x, y);
    public static bool IsCanonical(decimal value) => WithoutTrailingZeros(value).Scale == value.Scale;
    public static bool IsInteger(decimal value) => value == Truncate(value);
    public static bool IsEvenInteger(decimal value) => value % 2 == 0;
    public static bool IsOddInteger(decimal value) => Abs(value % 2) == 1;
    public static bool IsNegative(decimal value) => value._flags < 0;
    public static bool IsPositive(decimal value) => value._flags >= 0;
}
