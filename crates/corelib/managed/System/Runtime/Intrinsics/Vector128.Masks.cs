// Comparisons of portable vectors. In a mask, a true lane has all its bits set.
// Also built as: Vector64 Vector256 Vector512 Vector
using System.Numerics;

namespace System.Runtime.Intrinsics;

public static partial class Vector128
{
    public static Vector128<T> ConditionalSelect<T>(Vector128<T> condition, Vector128<T> left, Vector128<T> right) =>
        (left & condition) | (right & ~condition);

    public static Vector128<T> Equals<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Equal>(right);
    public static bool EqualsAll<T>(Vector128<T> left, Vector128<T> right) => AllWhereAllBitsSet(Equals(left, right));
    public static bool EqualsAny<T>(Vector128<T> left, Vector128<T> right) => AnyWhereAllBitsSet(Equals(left, right));

    public static Vector128<T> LessThan<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Less>(right);

    public static bool LessThanAll<T>(Vector128<T> left, Vector128<T> right) =>
        AllWhereAllBitsSet(LessThan(left, right));

    public static bool LessThanAny<T>(Vector128<T> left, Vector128<T> right) =>
        AnyWhereAllBitsSet(LessThan(left, right));

    public static Vector128<T> LessThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        left.Apply<Lane.LessOrEqual>(right);

    public static bool LessThanOrEqualAll<T>(Vector128<T> left, Vector128<T> right) =>
        AllWhereAllBitsSet(LessThanOrEqual(left, right));

    public static bool LessThanOrEqualAny<T>(Vector128<T> left, Vector128<T> right) =>
        AnyWhereAllBitsSet(LessThanOrEqual(left, right));

    public static Vector128<T> GreaterThan<T>(Vector128<T> left, Vector128<T> right) => LessThan<T>(right, left);

    public static bool GreaterThanAll<T>(Vector128<T> left, Vector128<T> right) =>
        AllWhereAllBitsSet(GreaterThan(left, right));

    public static bool GreaterThanAny<T>(Vector128<T> left, Vector128<T> right) =>
        AnyWhereAllBitsSet(GreaterThan(left, right));

    public static Vector128<T> GreaterThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        LessThanOrEqual<T>(right, left);

    public static bool GreaterThanOrEqualAll<T>(Vector128<T> left, Vector128<T> right) =>
        AllWhereAllBitsSet(GreaterThanOrEqual(left, right));

    public static bool GreaterThanOrEqualAny<T>(Vector128<T> left, Vector128<T> right) =>
        AnyWhereAllBitsSet(GreaterThanOrEqual(left, right));

    public static Vector128<T> IsEvenInteger<T>(Vector128<T> vector) => vector.Apply<Lane.IsEvenInteger>();
    public static Vector128<T> IsFinite<T>(Vector128<T> vector) => vector.Apply<Lane.IsFinite>();
    public static Vector128<T> IsInfinity<T>(Vector128<T> vector) => vector.Apply<Lane.IsInfinity>();
    public static Vector128<T> IsInteger<T>(Vector128<T> vector) => vector.Apply<Lane.IsInteger>();
    public static Vector128<T> IsNaN<T>(Vector128<T> vector) => vector.Apply<Lane.IsNaN>();
    public static Vector128<T> IsNegative<T>(Vector128<T> vector) => vector.Apply<Lane.IsNegative>();
    public static Vector128<T> IsNegativeInfinity<T>(Vector128<T> vector) => vector.Apply<Lane.IsNegativeInfinity>();
    public static Vector128<T> IsNormal<T>(Vector128<T> vector) => vector.Apply<Lane.IsNormal>();
    public static Vector128<T> IsOddInteger<T>(Vector128<T> vector) => vector.Apply<Lane.IsOddInteger>();
    public static Vector128<T> IsPositive<T>(Vector128<T> vector) => vector.Apply<Lane.IsPositive>();
    public static Vector128<T> IsPositiveInfinity<T>(Vector128<T> vector) => vector.Apply<Lane.IsPositiveInfinity>();
    public static Vector128<T> IsSubnormal<T>(Vector128<T> vector) => vector.Apply<Lane.IsSubnormal>();
    public static Vector128<T> IsZero<T>(Vector128<T> vector) => vector.Apply<Lane.IsZero>();

    public static bool All<T>(Vector128<T> vector, T value) => AllWhereAllBitsSet(Equals(vector, Create(value)));
    public static bool Any<T>(Vector128<T> vector, T value) => AnyWhereAllBitsSet(Equals(vector, Create(value)));
    public static bool None<T>(Vector128<T> vector, T value) => NoneWhereAllBitsSet(Equals(vector, Create(value)));
    public static int Count<T>(Vector128<T> vector, T value) => CountWhereAllBitsSet(Equals(vector, Create(value)));
    public static int IndexOf<T>(Vector128<T> vector, T value) => IndexOfWhereAllBitsSet(Equals(vector, Create(value)));

    public static int LastIndexOf<T>(Vector128<T> vector, T value) =>
        LastIndexOfWhereAllBitsSet(Equals(vector, Create(value)));

    public static bool AllWhereAllBitsSet<T>(Vector128<T> vector) => CountWhereAllBitsSet(vector) == Vector128<T>.Count;
    public static bool AnyWhereAllBitsSet<T>(Vector128<T> vector) => LaneLoops.FullLanes(vector.Lanes) != 0;
    public static bool NoneWhereAllBitsSet<T>(Vector128<T> vector) => !AnyWhereAllBitsSet(vector);

    public static int CountWhereAllBitsSet<T>(Vector128<T> vector) =>
        BitOperations.PopCount(LaneLoops.FullLanes(vector.Lanes));

    public static int IndexOfWhereAllBitsSet<T>(Vector128<T> vector) =>
        AnyWhereAllBitsSet(vector) ? BitOperations.TrailingZeroCount(LaneLoops.FullLanes(vector.Lanes)) : -1;

    public static int LastIndexOfWhereAllBitsSet<T>(Vector128<T> vector) =>
        63 - BitOperations.LeadingZeroCount(LaneLoops.FullLanes(vector.Lanes));
}
