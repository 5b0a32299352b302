// Comparisons and bit operations lane by lane. In a mask, a true lane has all its bits set.
namespace System.Numerics;

public unsafe partial struct Vector4
{
    public static Vector4 AllBitsSet => new(Lanes.Mask(true));
    public static Vector4 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static Vector4 operator &(Vector4 left, Vector4 right) => Lanes.Bits(left, right, (a, b) => a & b);
    public static Vector4 operator |(Vector4 left, Vector4 right) => Lanes.Bits(left, right, (a, b) => a | b);
    public static Vector4 operator ^(Vector4 left, Vector4 right) => Lanes.Bits(left, right, (a, b) => a ^ b);
    public static Vector4 operator <<(Vector4 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a << shiftAmount);
    public static Vector4 operator >>(Vector4 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a >> shiftAmount);
    public static Vector4 operator >>>(Vector4 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a >>> shiftAmount);
    public static Vector4 operator ~(Vector4 value) => value ^ AllBitsSet;
    public static Vector4 BitwiseAnd(Vector4 left, Vector4 right) => left & right;
    public static Vector4 BitwiseOr(Vector4 left, Vector4 right) => left | right;
    public static Vector4 Xor(Vector4 left, Vector4 right) => left ^ right;
    public static Vector4 AndNot(Vector4 left, Vector4 right) => left & ~right;
    public static Vector4 OnesComplement(Vector4 value) => ~value;
    public static Vector4 ConditionalSelect(Vector4 condition, Vector4 left, Vector4 right) => (left & condition) | (right & ~condition);

    public static Vector4 Equals(Vector4 left, Vector4 right) => Lanes.Compare(left, right, (a, b) => a == b);
    public static bool EqualsAll(Vector4 left, Vector4 right) => AllWhereAllBitsSet(Equals(left, right));
    public static bool EqualsAny(Vector4 left, Vector4 right) => AnyWhereAllBitsSet(Equals(left, right));
    public static Vector4 LessThan(Vector4 left, Vector4 right) => Lanes.Compare(left, right, (a, b) => a < b);
    public static bool LessThanAll(Vector4 left, Vector4 right) => AllWhereAllBitsSet(LessThan(left, right));
    public static bool LessThanAny(Vector4 left, Vector4 right) => AnyWhereAllBitsSet(LessThan(left, right));
    public static Vector4 LessThanOrEqual(Vector4 left, Vector4 right) => Lanes.Compare(left, right, (a, b) => a <= b);
    public static bool LessThanOrEqualAll(Vector4 left, Vector4 right) => AllWhereAllBitsSet(LessThanOrEqual(left, right));
    public static bool LessThanOrEqualAny(Vector4 left, Vector4 right) => AnyWhereAllBitsSet(LessThanOrEqual(left, right));
    public static Vector4 GreaterThan(Vector4 left, Vector4 right) => Lanes.Compare(left, right, (a, b) => a > b);
    public static bool GreaterThanAll(Vector4 left, Vector4 right) => AllWhereAllBitsSet(GreaterThan(left, right));
    public static bool GreaterThanAny(Vector4 left, Vector4 right) => AnyWhereAllBitsSet(GreaterThan(left, right));
    public static Vector4 GreaterThanOrEqual(Vector4 left, Vector4 right) => Lanes.Compare(left, right, (a, b) => a >= b);
    public static bool GreaterThanOrEqualAll(Vector4 left, Vector4 right) => AllWhereAllBitsSet(GreaterThanOrEqual(left, right));
    public static bool GreaterThanOrEqualAny(Vector4 left, Vector4 right) => AnyWhereAllBitsSet(GreaterThanOrEqual(left, right));

    public static Vector4 IsZero(Vector4 vector) => Equals(vector, Zero);
    public static Vector4 IsEvenInteger(Vector4 vector) => Lanes.Test(vector, float.IsEvenInteger);
    public static Vector4 IsFinite(Vector4 vector) => Lanes.Test(vector, float.IsFinite);
    public static Vector4 IsInfinity(Vector4 vector) => Lanes.Test(vector, float.IsInfinity);
    public static Vector4 IsInteger(Vector4 vector) => Lanes.Test(vector, float.IsInteger);
    public static Vector4 IsNaN(Vector4 vector) => Lanes.Test(vector, float.IsNaN);
    public static Vector4 IsNegative(Vector4 vector) => Lanes.Test(vector, float.IsNegative);
    public static Vector4 IsNegativeInfinity(Vector4 vector) => Lanes.Test(vector, float.IsNegativeInfinity);
    public static Vector4 IsNormal(Vector4 vector) => Lanes.Test(vector, float.IsNormal);
    public static Vector4 IsOddInteger(Vector4 vector) => Lanes.Test(vector, float.IsOddInteger);
    public static Vector4 IsPositive(Vector4 vector) => Lanes.Test(vector, float.IsPositive);
    public static Vector4 IsPositiveInfinity(Vector4 vector) => Lanes.Test(vector, float.IsPositiveInfinity);
    public static Vector4 IsSubnormal(Vector4 vector) => Lanes.Test(vector, float.IsSubnormal);

    public static int CountWhereAllBitsSet(Vector4 vector) => Lanes.BitsOf(in vector).Count(-1);
    public static int Count(Vector4 vector, float value) => CountWhereAllBitsSet(Equals(vector, new(value)));
    public static int IndexOfWhereAllBitsSet(Vector4 vector) => Lanes.BitsOf(in vector).IndexOf(-1);
    public static int IndexOf(Vector4 vector, float value) => IndexOfWhereAllBitsSet(Equals(vector, new(value)));
    public static int LastIndexOfWhereAllBitsSet(Vector4 vector) => Lanes.BitsOf(in vector).LastIndexOf(-1);
    public static int LastIndexOf(Vector4 vector, float value) => LastIndexOfWhereAllBitsSet(Equals(vector, new(value)));
    public static bool AllWhereAllBitsSet(Vector4 vector) => CountWhereAllBitsSet(vector) == 4;
    public static bool All(Vector4 vector, float value) => AllWhereAllBitsSet(Equals(vector, new(value)));
    public static bool AnyWhereAllBitsSet(Vector4 vector) => CountWhereAllBitsSet(vector) != 0;
    public static bool Any(Vector4 vector, float value) => AnyWhereAllBitsSet(Equals(vector, new(value)));
    public static bool NoneWhereAllBitsSet(Vector4 vector) => CountWhereAllBitsSet(vector) == 0;
    public static bool None(Vector4 vector, float value) => NoneWhereAllBitsSet(Equals(vector, new(value)));

    public static Vector4 Load(float* source) => *(Vector4*)source;
    public static Vector4 LoadAligned(float* source) => Load(source);
    public static Vector4 LoadAlignedNonTemporal(float* source) => Load(source);
    public static Vector4 LoadUnsafe(ref readonly float source) => LoadUnsafe(in source, 0);
    public static Vector4 LoadUnsafe(ref readonly float source, nuint elementOffset) => Lanes.Load<Vector4>(in source, elementOffset);
    public static Vector4 Shuffle(Vector4 vector, byte xIndex, byte yIndex, byte zIndex, byte wIndex) =>
        new(Lanes.AtOrZero(vector, xIndex), Lanes.AtOrZero(vector, yIndex), Lanes.AtOrZero(vector, zIndex), Lanes.AtOrZero(vector, wIndex));
}
