// Comparisons and bit operations lane by lane. In a mask, a true lane has all its bits set.
namespace System.Numerics;

public unsafe partial struct Vector3
{
    public static Vector3 AllBitsSet => new(Lanes.Mask(true));
    public static Vector3 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static Vector3 operator &(Vector3 left, Vector3 right) => Lanes.Bits(left, right, (a, b) => a & b);
    public static Vector3 operator |(Vector3 left, Vector3 right) => Lanes.Bits(left, right, (a, b) => a | b);
    public static Vector3 operator ^(Vector3 left, Vector3 right) => Lanes.Bits(left, right, (a, b) => a ^ b);
    public static Vector3 operator <<(Vector3 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a << shiftAmount);
    public static Vector3 operator >>(Vector3 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a >> shiftAmount);
    public static Vector3 operator >>>(Vector3 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a >>> shiftAmount);
    public static Vector3 operator ~(Vector3 value) => value ^ AllBitsSet;
    public static Vector3 BitwiseAnd(Vector3 left, Vector3 right) => left & right;
    public static Vector3 BitwiseOr(Vector3 left, Vector3 right) => left | right;
    public static Vector3 Xor(Vector3 left, Vector3 right) => left ^ right;
    public static Vector3 AndNot(Vector3 left, Vector3 right) => left & ~right;
    public static Vector3 OnesComplement(Vector3 value) => ~value;
    public static Vector3 ConditionalSelect(Vector3 condition, Vector3 left, Vector3 right) => (left & condition) | (right & ~condition);

    public static Vector3 Equals(Vector3 left, Vector3 right) => Lanes.Compare(left, right, (a, b) => a == b);
    public static bool EqualsAll(Vector3 left, Vector3 right) => AllWhereAllBitsSet(Equals(left, right));
    public static bool EqualsAny(Vector3 left, Vector3 right) => AnyWhereAllBitsSet(Equals(left, right));
    public static Vector3 LessThan(Vector3 left, Vector3 right) => Lanes.Compare(left, right, (a, b) => a < b);
    public static bool LessThanAll(Vector3 left, Vector3 right) => AllWhereAllBitsSet(LessThan(left, right));
    public static bool LessThanAny(Vector3 left, Vector3 right) => AnyWhereAllBitsSet(LessThan(left, right));
    public static Vector3 LessThanOrEqual(Vector3 left, Vector3 right) => Lanes.Compare(left, right, (a, b) => a <= b);
    public static bool LessThanOrEqualAll(Vector3 left, Vector3 right) => AllWhereAllBitsSet(LessThanOrEqual(left, right));
    public static bool LessThanOrEqualAny(Vector3 left, Vector3 right) => AnyWhereAllBitsSet(LessThanOrEqual(left, right));
    public static Vector3 GreaterThan(Vector3 left, Vector3 right) => Lanes.Compare(left, right, (a, b) => a > b);
    public static bool GreaterThanAll(Vector3 left, Vector3 right) => AllWhereAllBitsSet(GreaterThan(left, right));
    public static bool GreaterThanAny(Vector3 left, Vector3 right) => AnyWhereAllBitsSet(GreaterThan(left, right));
    public static Vector3 GreaterThanOrEqual(Vector3 left, Vector3 right) => Lanes.Compare(left, right, (a, b) => a >= b);
    public static bool GreaterThanOrEqualAll(Vector3 left, Vector3 right) => AllWhereAllBitsSet(GreaterThanOrEqual(left, right));
    public static bool GreaterThanOrEqualAny(Vector3 left, Vector3 right) => AnyWhereAllBitsSet(GreaterThanOrEqual(left, right));

    public static Vector3 IsZero(Vector3 vector) => Equals(vector, Zero);
    public static Vector3 IsEvenInteger(Vector3 vector) => Lanes.Test(vector, float.IsEvenInteger);
    public static Vector3 IsFinite(Vector3 vector) => Lanes.Test(vector, float.IsFinite);
    public static Vector3 IsInfinity(Vector3 vector) => Lanes.Test(vector, float.IsInfinity);
    public static Vector3 IsInteger(Vector3 vector) => Lanes.Test(vector, float.IsInteger);
    public static Vector3 IsNaN(Vector3 vector) => Lanes.Test(vector, float.IsNaN);
    public static Vector3 IsNegative(Vector3 vector) => Lanes.Test(vector, float.IsNegative);
    public static Vector3 IsNegativeInfinity(Vector3 vector) => Lanes.Test(vector, float.IsNegativeInfinity);
    public static Vector3 IsNormal(Vector3 vector) => Lanes.Test(vector, float.IsNormal);
    public static Vector3 IsOddInteger(Vector3 vector) => Lanes.Test(vector, float.IsOddInteger);
    public static Vector3 IsPositive(Vector3 vector) => Lanes.Test(vector, float.IsPositive);
    public static Vector3 IsPositiveInfinity(Vector3 vector) => Lanes.Test(vector, float.IsPositiveInfinity);
    public static Vector3 IsSubnormal(Vector3 vector) => Lanes.Test(vector, float.IsSubnormal);

    public static int CountWhereAllBitsSet(Vector3 vector) => Lanes.BitsOf(in vector).Count(-1);
    public static int Count(Vector3 vector, float value) => CountWhereAllBitsSet(Equals(vector, new(value)));
    public static int IndexOfWhereAllBitsSet(Vector3 vector) => Lanes.BitsOf(in vector).IndexOf(-1);
    public static int IndexOf(Vector3 vector, float value) => IndexOfWhereAllBitsSet(Equals(vector, new(value)));
    public static int LastIndexOfWhereAllBitsSet(Vector3 vector) => Lanes.BitsOf(in vector).LastIndexOf(-1);
    public static int LastIndexOf(Vector3 vector, float value) => LastIndexOfWhereAllBitsSet(Equals(vector, new(value)));
    public static bool AllWhereAllBitsSet(Vector3 vector) => CountWhereAllBitsSet(vector) == 3;
    public static bool All(Vector3 vector, float value) => AllWhereAllBitsSet(Equals(vector, new(value)));
    public static bool AnyWhereAllBitsSet(Vector3 vector) => CountWhereAllBitsSet(vector) != 0;
    public static bool Any(Vector3 vector, float value) => AnyWhereAllBitsSet(Equals(vector, new(value)));
    public static bool NoneWhereAllBitsSet(Vector3 vector) => CountWhereAllBitsSet(vector) == 0;
    public static bool None(Vector3 vector, float value) => NoneWhereAllBitsSet(Equals(vector, new(value)));

    public static Vector3 Load(float* source) => *(Vector3*)source;
    public static Vector3 LoadAligned(float* source) => Load(source);
    public static Vector3 LoadAlignedNonTemporal(float* source) => Load(source);
    public static Vector3 LoadUnsafe(ref readonly float source) => LoadUnsafe(in source, 0);
    public static Vector3 LoadUnsafe(ref readonly float source, nuint elementOffset) => Lanes.Load<Vector3>(in source, elementOffset);
    public static Vector3 Shuffle(Vector3 vector, byte xIndex, byte yIndex, byte zIndex) =>
        new(Lanes.AtOrZero(vector, xIndex), Lanes.AtOrZero(vector, yIndex), Lanes.AtOrZero(vector, zIndex));
}
