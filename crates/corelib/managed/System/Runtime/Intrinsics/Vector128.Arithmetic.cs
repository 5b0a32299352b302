// Arithmetic and bit operations on portable vectors.
// Also built as: Vector64 Vector256 Vector512 Vector
namespace System.Runtime.Intrinsics;

public static partial class Vector128
{
    // So that programs take the scalar path that they keep for this case, which is the faster one here.
    public static bool IsHardwareAccelerated => false;

    public static Vector128<T> Add<T>(Vector128<T> left, Vector128<T> right) => left + right;
    public static Vector128<T> Subtract<T>(Vector128<T> left, Vector128<T> right) => left - right;
    public static Vector128<T> Multiply<T>(Vector128<T> left, Vector128<T> right) => left * right;
    public static Vector128<T> Divide<T>(Vector128<T> left, Vector128<T> right) => left / right;
    public static Vector128<T> BitwiseAnd<T>(Vector128<T> left, Vector128<T> right) => left & right;
    public static Vector128<T> BitwiseOr<T>(Vector128<T> left, Vector128<T> right) => left | right;
    public static Vector128<T> Xor<T>(Vector128<T> left, Vector128<T> right) => left ^ right;
    public static Vector128<T> AndNot<T>(Vector128<T> left, Vector128<T> right) => left & ~right;
    public static Vector128<T> Multiply<T>(Vector128<T> left, T right) => left * right;
    public static Vector128<T> Multiply<T>(T left, Vector128<T> right) => left * right;
    public static Vector128<T> Divide<T>(Vector128<T> left, T right) => left / right;
    public static Vector128<T> Negate<T>(Vector128<T> vector) => -vector;
    public static Vector128<T> OnesComplement<T>(Vector128<T> vector) => ~vector;
    public static Vector128<T> Abs<T>(Vector128<T> vector) => vector.Apply<Lane.Abs>();
    public static T Sum<T>(Vector128<T> vector) => LaneLoops.Sum(vector.Lanes);
    public static T Dot<T>(Vector128<T> left, Vector128<T> right) => Sum(left * right);

    public static Vector128<T> AddSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        left.Apply<Lane.AddSaturate>(right);

    public static Vector128<T> SubtractSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        left.Apply<Lane.SubtractSaturate>(right);

    public static Vector128<T> Max<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Max>(right);

    public static Vector128<T> MaxMagnitude<T>(Vector128<T> left, Vector128<T> right) =>
        left.Apply<Lane.MaxMagnitude>(right);

    public static Vector128<T> MaxMagnitudeNumber<T>(Vector128<T> left, Vector128<T> right) =>
        left.Apply<Lane.MaxMagnitudeNumber>(right);

    public static Vector128<T> MaxNative<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.MaxNative>(right);
    public static Vector128<T> MaxNumber<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.MaxNumber>(right);
    public static Vector128<T> Min<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Min>(right);

    public static Vector128<T> MinMagnitude<T>(Vector128<T> left, Vector128<T> right) =>
        left.Apply<Lane.MinMagnitude>(right);

    public static Vector128<T> MinMagnitudeNumber<T>(Vector128<T> left, Vector128<T> right) =>
        left.Apply<Lane.MinMagnitudeNumber>(right);

    public static Vector128<T> MinNative<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.MinNative>(right);
    public static Vector128<T> MinNumber<T>(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.MinNumber>(right);
    public static Vector128<T> CopySign<T>(Vector128<T> value, Vector128<T> sign) => value.Apply<Lane.CopySign>(sign);

    public static Vector128<T> Clamp<T>(Vector128<T> value, Vector128<T> min, Vector128<T> max) =>
        Min(Max(value, min), max);

    public static Vector128<T> ClampNative<T>(Vector128<T> value, Vector128<T> min, Vector128<T> max) =>
        MinNative(MaxNative(value, min), max);

    public static Vector128<byte> ShiftLeft(Vector128<byte> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<sbyte> ShiftLeft(Vector128<sbyte> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<short> ShiftLeft(Vector128<short> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<ushort> ShiftLeft(Vector128<ushort> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<int> ShiftLeft(Vector128<int> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<uint> ShiftLeft(Vector128<uint> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<long> ShiftLeft(Vector128<long> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<ulong> ShiftLeft(Vector128<ulong> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<nint> ShiftLeft(Vector128<nint> vector, int shiftCount) => vector << shiftCount;
    public static Vector128<nuint> ShiftLeft(Vector128<nuint> vector, int shiftCount) => vector << shiftCount;

    public static Vector128<byte> ShiftRightLogical(Vector128<byte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<sbyte> ShiftRightLogical(Vector128<sbyte> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<short> ShiftRightLogical(Vector128<short> vector, int shiftCount) => vector >>> shiftCount;

    public static Vector128<ushort> ShiftRightLogical(Vector128<ushort> vector, int shiftCount) =>
        vector >>> shiftCount;

    public static Vector128<int> ShiftRightLogical(Vector128<int> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<uint> ShiftRightLogical(Vector128<uint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<long> ShiftRightLogical(Vector128<long> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<ulong> ShiftRightLogical(Vector128<ulong> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<nint> ShiftRightLogical(Vector128<nint> vector, int shiftCount) => vector >>> shiftCount;
    public static Vector128<nuint> ShiftRightLogical(Vector128<nuint> vector, int shiftCount) => vector >>> shiftCount;

    public static Vector128<sbyte> ShiftRightArithmetic(Vector128<sbyte> vector, int shiftCount) =>
        vector >> shiftCount;

    public static Vector128<short> ShiftRightArithmetic(Vector128<short> vector, int shiftCount) =>
        vector >> shiftCount;

    public static Vector128<int> ShiftRightArithmetic(Vector128<int> vector, int shiftCount) => vector >> shiftCount;
    public static Vector128<long> ShiftRightArithmetic(Vector128<long> vector, int shiftCount) => vector >> shiftCount;
    public static Vector128<nint> ShiftRightArithmetic(Vector128<nint> vector, int shiftCount) => vector >> shiftCount;
}
