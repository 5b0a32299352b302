// A vector of three floats.
namespace System.Numerics;

public unsafe partial struct Vector3 : IEquatable<Vector3>, IFormattable
{
    public float X, Y, Z;

    public Vector3(float x, float y, float z) => (X, Y, Z) = (x, y, z);
    public Vector3(float value) : this(value, value, value) { }
    public Vector3(Vector2 value, float z) : this(value.X, value.Y, z) { }
    public Vector3(ReadOnlySpan<float> values) => this = Lanes.Read<Vector3>(values);
    public static Vector3 Create(float value) => new(value);
    public static Vector3 Create(float x, float y, float z) => new(x, y, z);
    public static Vector3 Create(ReadOnlySpan<float> values) => new(values);
    public static Vector3 Create(Vector2 value, float z) => new(value, z);
    public static Vector3 CreateScalar(float x) => new() { X = x };

    public static Vector3 Zero => default;
    public static Vector3 One => new(1);
    public static Vector3 UnitX => new(1, 0, 0);
    public static Vector3 UnitY => new(0, 1, 0);
    public static Vector3 UnitZ => new(0, 0, 1);
    public static Vector3 E => new(float.E);
    public static Vector3 Pi => new(float.Pi);
    public static Vector3 Tau => new(float.Tau);
    public static Vector3 Epsilon => new(float.Epsilon);
    public static Vector3 NaN => new(float.NaN);
    public static Vector3 NegativeZero => new(float.NegativeZero);
    public static Vector3 NegativeInfinity => new(float.NegativeInfinity);
    public static Vector3 PositiveInfinity => new(float.PositiveInfinity);

    public float this[int index] { get => Lanes.At(in this, index); set => Lanes.At(in this, index) = value; }

    public static Vector3 operator +(Vector3 left, Vector3 right) => new(left.X + right.X, left.Y + right.Y, left.Z + right.Z);
    public static Vector3 operator -(Vector3 left, Vector3 right) => new(left.X - right.X, left.Y - right.Y, left.Z - right.Z);
    public static Vector3 operator *(Vector3 left, Vector3 right) => new(left.X * right.X, left.Y * right.Y, left.Z * right.Z);
    public static Vector3 operator /(Vector3 left, Vector3 right) => new(left.X / right.X, left.Y / right.Y, left.Z / right.Z);
    public static Vector3 operator *(Vector3 left, float right) => new(left.X * right, left.Y * right, left.Z * right);
    public static Vector3 operator /(Vector3 left, float right) => new(left.X / right, left.Y / right, left.Z / right);
    public static Vector3 operator *(float left, Vector3 right) => right * left;
    public static Vector3 operator +(Vector3 value) => value;
    public static Vector3 operator -(Vector3 value) => new(-value.X, -value.Y, -value.Z);
    public static bool operator ==(Vector3 left, Vector3 right) => left.X == right.X && left.Y == right.Y && left.Z == right.Z;
    public static bool operator !=(Vector3 left, Vector3 right) => !(left == right);
    public static Vector3 Add(Vector3 left, Vector3 right) => left + right;
    public static Vector3 Subtract(Vector3 left, Vector3 right) => left - right;
    public static Vector3 Multiply(Vector3 left, Vector3 right) => left * right;
    public static Vector3 Multiply(Vector3 left, float right) => left * right;
    public static Vector3 Multiply(float left, Vector3 right) => left * right;
    public static Vector3 Divide(Vector3 left, Vector3 right) => left / right;
    public static Vector3 Divide(Vector3 left, float right) => left / right;
    public static Vector3 Negate(Vector3 value) => -value;

    public readonly float Length() => MathF.Sqrt(LengthSquared());
    public readonly float LengthSquared() => Dot(this, this);
    public static float Sum(Vector3 value) => value.X + value.Y + value.Z;
    public static float Dot(Vector3 left, Vector3 right) => left.X * right.X + left.Y * right.Y + left.Z * right.Z;
    public static float Distance(Vector3 value1, Vector3 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector3 value1, Vector3 value2) => (value1 - value2).LengthSquared();
    public static Vector3 Normalize(Vector3 value) => value / value.Length();
    public static Vector3 Lerp(Vector3 value1, Vector3 value2, float amount) => Lerp(value1, value2, new Vector3(amount));
    public static Vector3 Lerp(Vector3 value1, Vector3 value2, Vector3 amount) => FusedMultiplyAdd(value1, One - amount, value2 * amount);
    public static Vector3 Reflect(Vector3 vector, Vector3 normal) => FusedMultiplyAdd(new(-2 * Dot(vector, normal)), normal, vector);
    public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.Y, a.Z, a.X) * new Vector3(b.Z, b.X, b.Y) - new Vector3(a.Z, a.X, a.Y) * new Vector3(b.Y, b.Z, b.X);
    public static Vector3 TransformNormal(Vector3 normal, Matrix4x4 matrix) => Vector4.Transform(new Vector4(normal, 0), matrix).AsVector3();
    public static Vector3 Transform(Vector3 value, Matrix4x4 matrix) => Vector4.Transform(value, matrix).AsVector3();
    public static Vector3 Transform(Vector3 value, Quaternion rotation) => Vector4.Transform(value, rotation).AsVector3();

    public static Vector3 Abs(Vector3 vector) =>
        new(MathF.Abs(vector.X), MathF.Abs(vector.Y), MathF.Abs(vector.Z));
    public static Vector3 SquareRoot(Vector3 vector) =>
        new(MathF.Sqrt(vector.X), MathF.Sqrt(vector.Y), MathF.Sqrt(vector.Z));
    public static Vector3 Round(Vector3 vector) => Lanes.Map(vector, &float.Round);
    public static Vector3 Truncate(Vector3 vector) => Lanes.Map(vector, &float.Truncate);
    public static Vector3 Sin(Vector3 vector) => Lanes.Map(vector, &float.Sin);
    public static Vector3 Cos(Vector3 vector) => Lanes.Map(vector, &float.Cos);
    public static Vector3 Exp(Vector3 vector) => Lanes.Map(vector, &float.Exp);
    public static Vector3 Log(Vector3 vector) => Lanes.Map(vector, &float.Log);
    public static Vector3 Log2(Vector3 vector) => Lanes.Map(vector, &float.Log2);
    public static Vector3 DegreesToRadians(Vector3 vector) => Lanes.Map(vector, &float.DegreesToRadians);
    public static Vector3 RadiansToDegrees(Vector3 vector) => Lanes.Map(vector, &float.RadiansToDegrees);
    public static Vector3 CopySign(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.CopySign);
    public static Vector3 Hypot(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.Hypot);
    public static Vector3 Max(Vector3 left, Vector3 right) =>
        new(MathF.Max(left.X, right.X), MathF.Max(left.Y, right.Y), MathF.Max(left.Z, right.Z));
    public static Vector3 MaxNative(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MaxNative);
    public static Vector3 MaxNumber(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MaxNumber);
    public static Vector3 MaxMagnitude(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MaxMagnitude);
    public static Vector3 MaxMagnitudeNumber(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MaxMagnitudeNumber);
    public static Vector3 Min(Vector3 left, Vector3 right) =>
        new(MathF.Min(left.X, right.X), MathF.Min(left.Y, right.Y), MathF.Min(left.Z, right.Z));
    public static Vector3 MinNative(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MinNative);
    public static Vector3 MinNumber(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MinNumber);
    public static Vector3 MinMagnitude(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MinMagnitude);
    public static Vector3 MinMagnitudeNumber(Vector3 left, Vector3 right) => Lanes.Zip(left, right, &float.MinMagnitudeNumber);
    public static Vector3 Round(Vector3 vector, MidpointRounding mode) => new(MathF.Round(vector.X, mode), MathF.Round(vector.Y, mode), MathF.Round(vector.Z, mode));
    public static (Vector3 Sin, Vector3 Cos) SinCos(Vector3 vector) => (Sin(vector), Cos(vector));
    public static Vector3 Clamp(Vector3 value, Vector3 min, Vector3 max) => Min(Max(value, min), max);
    public static Vector3 ClampNative(Vector3 value, Vector3 min, Vector3 max) => MinNative(MaxNative(value, min), max);
    public static Vector3 MultiplyAddEstimate(Vector3 left, Vector3 right, Vector3 addend) => FusedMultiplyAdd(left, right, addend);

    public static Vector3 FusedMultiplyAdd(Vector3 a, Vector3 b, Vector3 c) =>
        new(Lanes.Fused(a.X, b.X, c.X), Lanes.Fused(a.Y, b.Y, c.Y), Lanes.Fused(a.Z, b.Z, c.Z));

    public readonly void CopyTo(float[] array) => CopyTo(array, 0);
    public readonly void CopyTo(float[] array, int index) => CopyTo(array.AsSpan(index));
    public readonly void CopyTo(Span<float> destination) => Lanes.Of(in this).CopyTo(destination);
    public readonly bool TryCopyTo(Span<float> destination) => Lanes.Of(in this).TryCopyTo(destination);
    public readonly bool Equals(Vector3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
    public override readonly bool Equals(object obj) => obj is Vector3 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);
    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Lanes.Format(Lanes.Of(in this), format, formatProvider);
}
