// Comparisons and bit operations lane by lane. In a mask, a true lane has all its bits set.
namespace System.Numerics;

public unsafe partial struct Vector2
{
    public static Vector2 AllBitsSet => new(Lanes.Mask(true));
    public static Vector2 CreateScalarUnsafe(float x) => CreateScalar(x);

    public static Vector2 operator &(Vector2 left, Vector2 right) => Lanes.Bits(left, right, (a, b) => a & b);
    public static Vector2 operator |(Vector2 left, Vector2 right) => Lanes.Bits(left, right, (a, b) => a | b);
    public static Vector2 operator ^(Vector2 left, Vector2 right) => Lanes.Bits(left, right, (a, b) => a ^ b);
    public static Vector2 operator <<(Vector2 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a << shiftAmount);
    public static Vector2 operator >>(Vector2 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a >> shiftAmount);
    public static Vector2 operator >>>(Vector2 value, int shiftAmount) => Lanes.Bits(value, value, (a, _) => a >>> shiftAmount);
    public static Vector2 operator ~(Vector2 value) => value ^ AllBitsSet;
    public static Vector2 BitwiseAnd(Vector2 left, Vector2 right) => left & right;
    public static Vector2 BitwiseOr(Vector2 left, Vector2 right) => left | right;
    public static Vector2 Xor(Vector2 left, Vector2 right) => left ^ right;
    public static Vector2 AndNot(Vector2 left, Vector2 right) => left & ~right;
    public static Vector2 OnesComplement(Vector2 value) => ~value;
    public static Vector2 ConditionalSelect(Vector2 condition, Vector2 left, Vector2 right) => (left & condition) | (right & ~condition);

    public static Vector2 Equals(Vector2 left, Vector2 right) => Lanes.Compare(left, right, (a, b) => a == b);
    public static bool EqualsAll(Vector2 left, Vector2 right) => AllWhereAllBitsSet(Equals(left, right));
    public static bool EqualsAny(Vector2 left, Vector2 right) => AnyWhereAllBitsSet(Equals(left, right));
    public static Vector2 LessThan(Vector2 left, Vector2 right) => Lanes.Compare(left, right, (a, b) => a < b);
    public static bool LessThanAll(Vector2 left, Vector2 right) => AllWhereAllBitsSet(LessThan(left, right));
    public static bool LessThanAny(Vector2 left, Vector2 right) => AnyWhereAllBitsSet(LessThan(left, right));
    public static Vector2 LessThanOrEqual(Vector2 left, Vector2 right) => Lanes.Compare(left, right, (a, b) => a <= b);
    public static bool LessThanOrEqualAll(Vector2 left, Vector2 right) => AllWhereAllBitsSet(LessThanOrEqual(left, right));
    public static bool LessThanOrEqualAny(Vector2 left, Vector2 right) => AnyWhereAllBitsSet(LessThanOrEqual(left, right));
    public static Vector2 GreaterThan(Vector2 left, Vector2 right) => Lanes.Compare(left, right, (a, b) => a > b);
    public static bool GreaterThanAll(Vector2 left, Vector2 right) => AllWhereAllBitsSet(GreaterThan(left, right));
    public static bool GreaterThanAny(Vector2 left, Vector2 right) => AnyWhereAllBitsSet(GreaterThan(left, right));
    public static Vector2 GreaterThanOrEqual(Vector2 left, Vector2 right) => Lanes.Compare(left, right, (a, b) => a >= b);
    public static bool GreaterThanOrEqualAll(Vector2 left, Vector2 right) => AllWhereAllBitsSet(GreaterThanOrEqual(left, right));
    public static bool GreaterThanOrEqualAny(Vector2 left, Vector2 right) => AnyWhereAllBitsSet(GreaterThanOrEqual(left, right));

    public static Vector2 IsZero(Vector2 vector) => Equals(vector, Zero);
    public static Vector2 IsEvenInteger(Vector2 vector) => Lanes.Test(vector, float.IsEvenInteger);
    public static Vector2 IsFinite(Vector2 vector) => Lanes.Test(vector, float.IsFinite);
    public static Vector2 IsInfinity(Vector2 vector) => Lanes.Test(vector, float.IsInfinity);
    public static Vector2 IsInteger(Vector2 vector) => Lanes.Test(vector, float.IsInteger);
    public static Vector2 IsNaN(Vector2 vector) => Lanes.Test(vector, float.IsNaN);
    public static Vector2 IsNegative(Vector2 vector) => Lanes.Test(vector, float.IsNegative);
    public static Vector2 IsNegativeInfinity(Vector2 vector) => Lanes.Test(vector, float.IsNegativeInfinity);
    public static Vector2 IsNormal(Vector2 vector) => Lanes.Test(vector, float.IsNormal);
    public static Vector2 IsOddInteger(Vector2 vector) => Lanes.Test(vector, float.IsOddInteger);
    public static Vector2 IsPositive(Vector2 vector) => Lanes.Test(vector, float.IsPositive);
    public static Vector2 IsPositiveInfinity(Vector2 vector) => Lanes.Test(vector, float.IsPositiveInfinity);
    public static Vector2 IsSubnormal(Vector2 vector) => Lanes.Test(vector, float.IsSubnormal);

    public static int CountWhereAllBitsSet(Vector2 vector) => Lanes.BitsOf(in vector).Count(-1);
    public static int Count(Vector2 vector, float value) => CountWhereAllBitsSet(Equals(vector, new(value)));
    public static int IndexOfWhereAllBitsSet(Vector2 vector) => Lanes.BitsOf(in vector).IndexOf(-1);
    public static int IndexOf(Vector2 vector, float value) => IndexOfWhereAllBitsSet(Equals(vector, new(value)));
    public static int LastIndexOfWhereAllBitsSet(Vector2 vector) => Lanes.BitsOf(in vector).LastIndexOf(-1);
    public static int LastIndexOf(Vector2 vector, float value) => LastIndexOfWhereAllBitsSet(Equals(vector, new(value)));
    public static bool AllWhereAllBitsSet(Vector2 vector) => CountWhereAllBitsSet(vector) == 2;
    public static bool All(Vector2 vector, float value) => AllWhereAllBitsSet(Equals(vector, new(value)));
    public static bool AnyWhereAllBitsSet(Vector2 vector) => CountWhereAllBitsSet(vector) != 0;
    public static bool Any(Vector2 vector, float value) => AnyWhereAllBitsSet(Equals(vector, new(value)));
    public static bool NoneWhereAllBitsSet(Vector2 vector) => CountWhereAllBitsSet(vector) == 0;
    public static bool None(Vector2 vector, float value) => NoneWhereAllBitsSet(Equals(vector, new(value)));

    public static Vector2 Load(float* source) => *(Vector2*)source;
    public static Vector2 LoadAligned(float* source) => Load(source);
    public static Vector2 LoadAlignedNonTemporal(float* source) => Load(source);
    public static Vector2 LoadUnsafe(ref readonly float source) => LoadUnsafe(in source, 0);
    public static Vector2 LoadUnsafe(ref readonly float source, nuint elementOffset) => Lanes.Load<Vector2>(in source, elementOffset);
    public static Vector2 Shuffle(Vector2 vector, byte xIndex, byte yIndex) => new(Lanes.AtOrZero(vector, xIndex), Lanes.AtOrZero(vector, yIndex));
}
