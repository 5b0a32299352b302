// A vector of two floats.
namespace System.Numerics;

public unsafe partial struct Vector2 : IEquatable<Vector2>, IFormattable
{
    public float X, Y;

    public Vector2(float x, float y) => (X, Y) = (x, y);
    public Vector2(float value) : this(value, value) { }
    public Vector2(ReadOnlySpan<float> values) => this = Lanes.Read<Vector2>(values);
    public static Vector2 Create(float value) => new(value);
    public static Vector2 Create(float x, float y) => new(x, y);
    public static Vector2 Create(ReadOnlySpan<float> values) => new(values);
    public static Vector2 CreateScalar(float x) => new() { X = x };

    public static Vector2 Zero => default;
    public static Vector2 One => new(1);
    public static Vector2 UnitX => new(1, 0);
    public static Vector2 UnitY => new(0, 1);
    public static Vector2 E => new(float.E);
    public static Vector2 Pi => new(float.Pi);
    public static Vector2 Tau => new(float.Tau);
    public static Vector2 Epsilon => new(float.Epsilon);
    public static Vector2 NaN => new(float.NaN);
    public static Vector2 NegativeZero => new(float.NegativeZero);
    public static Vector2 NegativeInfinity => new(float.NegativeInfinity);
    public static Vector2 PositiveInfinity => new(float.PositiveInfinity);

    public float this[int index] { get => Lanes.At(in this, index); set => Lanes.At(in this, index) = value; }

    public static Vector2 operator +(Vector2 left, Vector2 right) => new(left.X + right.X, left.Y + right.Y);
    public static Vector2 operator -(Vector2 left, Vector2 right) => new(left.X - right.X, left.Y - right.Y);
    public static Vector2 operator *(Vector2 left, Vector2 right) => new(left.X * right.X, left.Y * right.Y);
    public static Vector2 operator /(Vector2 left, Vector2 right) => new(left.X / right.X, left.Y / right.Y);
    public static Vector2 operator *(Vector2 left, float right) => new(left.X * right, left.Y * right);
    public static Vector2 operator /(Vector2 left, float right) => new(left.X / right, left.Y / right);
    public static Vector2 operator *(float left, Vector2 right) => right * left;
    public static Vector2 operator +(Vector2 value) => value;
    public static Vector2 operator -(Vector2 value) => new(-value.X, -value.Y);
    public static bool operator ==(Vector2 left, Vector2 right) => left.X == right.X && left.Y == right.Y;
    public static bool operator !=(Vector2 left, Vector2 right) => !(left == right);
    public static Vector2 Add(Vector2 left, Vector2 right) => left + right;
    public static Vector2 Subtract(Vector2 left, Vector2 right) => left - right;
    public static Vector2 Multiply(Vector2 left, Vector2 right) => left * right;
    public static Vector2 Multiply(Vector2 left, float right) => left * right;
    public static Vector2 Multiply(float left, Vector2 right) => left * right;
    public static Vector2 Divide(Vector2 left, Vector2 right) => left / right;
    public static Vector2 Divide(Vector2 left, float right) => left / right;
    public static Vector2 Negate(Vector2 value) => -value;

    public readonly float Length() => MathF.Sqrt(LengthSquared());
    public readonly float LengthSquared() => Dot(this, this);
    public static float Sum(Vector2 value) => value.X + value.Y;
    public static float Dot(Vector2 left, Vector2 right) => left.X * right.X + left.Y * right.Y;
    public static float Distance(Vector2 value1, Vector2 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector2 value1, Vector2 value2) => (value1 - value2).LengthSquared();
    public static Vector2 Normalize(Vector2 value) => value / value.Length();
    public static Vector2 Lerp(Vector2 value1, Vector2 value2, float amount) => Lerp(value1, value2, new Vector2(amount));
    public static Vector2 Lerp(Vector2 value1, Vector2 value2, Vector2 amount) => FusedMultiplyAdd(value1, One - amount, value2 * amount);
    public static Vector2 Reflect(Vector2 vector, Vector2 normal) => FusedMultiplyAdd(new(-2 * Dot(vector, normal)), normal, vector);
    public static float Cross(Vector2 value1, Vector2 value2) => value1.X * value2.Y - value1.Y * value2.X;
    public static Vector2 Transform(Vector2 position, Matrix3x2 matrix) => TransformNormal(position, matrix) + matrix.Translation;
    public static Vector2 TransformNormal(Vector2 normal, Matrix3x2 matrix) => FusedMultiplyAdd(matrix.Y, new(normal.Y), matrix.X * normal.X);
    public static Vector2 TransformNormal(Vector2 normal, Matrix4x4 matrix) => Vector4.Transform(new Vector4(normal, 0, 0), matrix).AsVector2();
    public static Vector2 Transform(Vector2 value, Matrix4x4 matrix) => Vector4.Transform(value, matrix).AsVector2();
    public static Vector2 Transform(Vector2 value, Quaternion rotation) => Vector4.Transform(value, rotation).AsVector2();

    public static Vector2 Abs(Vector2 vector) => new(MathF.Abs(vector.X), MathF.Abs(vector.Y));
    public static Vector2 SquareRoot(Vector2 vector) => new(MathF.Sqrt(vector.X), MathF.Sqrt(vector.Y));
    public static Vector2 Round(Vector2 vector) => Lanes.Map(vector, &float.Round);
    public static Vector2 Truncate(Vector2 vector) => Lanes.Map(vector, &float.Truncate);
    public static Vector2 Sin(Vector2 vector) => Lanes.Map(vector, &float.Sin);
    public static Vector2 Cos(Vector2 vector) => Lanes.Map(vector, &float.Cos);
    public static Vector2 Exp(Vector2 vector) => Lanes.Map(vector, &float.Exp);
    public static Vector2 Log(Vector2 vector) => Lanes.Map(vector, &float.Log);
    public static Vector2 Log2(Vector2 vector) => Lanes.Map(vector, &float.Log2);
    public static Vector2 DegreesToRadians(Vector2 vector) => Lanes.Map(vector, &float.DegreesToRadians);
    public static Vector2 RadiansToDegrees(Vector2 vector) => Lanes.Map(vector, &float.RadiansToDegrees);
    public static Vector2 CopySign(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.CopySign);
    public static Vector2 Hypot(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.Hypot);
    public static Vector2 Max(Vector2 left, Vector2 right) =>
        new(MathF.Max(left.X, right.X), MathF.Max(left.Y, right.Y));
    public static Vector2 MaxNative(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MaxNative);
    public static Vector2 MaxNumber(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MaxNumber);
    public static Vector2 MaxMagnitude(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MaxMagnitude);
    public static Vector2 MaxMagnitudeNumber(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MaxMagnitudeNumber);
    public static Vector2 Min(Vector2 left, Vector2 right) =>
        new(MathF.Min(left.X, right.X), MathF.Min(left.Y, right.Y));
    public static Vector2 MinNative(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MinNative);
    public static Vector2 MinNumber(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MinNumber);
    public static Vector2 MinMagnitude(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MinMagnitude);
    public static Vector2 MinMagnitudeNumber(Vector2 left, Vector2 right) => Lanes.Zip(left, right, &float.MinMagnitudeNumber);
    public static Vector2 Round(Vector2 vector, MidpointRounding mode) => new(MathF.Round(vector.X, mode), MathF.Round(vector.Y, mode));
    public static (Vector2 Sin, Vector2 Cos) SinCos(Vector2 vector) => (Sin(vector), Cos(vector));
    public static Vector2 Clamp(Vector2 value, Vector2 min, Vector2 max) => Min(Max(value, min), max);
    public static Vector2 ClampNative(Vector2 value, Vector2 min, Vector2 max) => MinNative(MaxNative(value, min), max);
    public static Vector2 MultiplyAddEstimate(Vector2 left, Vector2 right, Vector2 addend) => FusedMultiplyAdd(left, right, addend);

    public static Vector2 FusedMultiplyAdd(Vector2 a, Vector2 b, Vector2 c) =>
        new(Lanes.Fused(a.X, b.X, c.X), Lanes.Fused(a.Y, b.Y, c.Y));

    public readonly void CopyTo(float[] array) => CopyTo(array, 0);
    public readonly void CopyTo(float[] array, int index) => CopyTo(array.AsSpan(index));
    public readonly void CopyTo(Span<float> destination) => Lanes.Of(in this).CopyTo(destination);
    public readonly bool TryCopyTo(Span<float> destination) => Lanes.Of(in this).TryCopyTo(destination);
    public readonly bool Equals(Vector2 other) => X.Equals(other.X) && Y.Equals(other.Y);
    public override readonly bool Equals(object obj) => obj is Vector2 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y);
    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Lanes.Format(Lanes.Of(in this), format, formatProvider);
}
