// A vector of four floats.
namespace System.Numerics;

public unsafe partial struct Vector4 : IEquatable<Vector4>, IFormattable
{
    public float X, Y, Z, W;

    public Vector4(float x, float y, float z, float w) => (X, Y, Z, W) = (x, y, z, w);
    public Vector4(float value) : this(value, value, value, value) { }
    public Vector4(Vector2 value, float z, float w) : this(value.X, value.Y, z, w) { }
    public Vector4(Vector3 value, float w) : this(value.X, value.Y, value.Z, w) { }
    public Vector4(ReadOnlySpan<float> values) => this = Lanes.Read<Vector4>(values);
    public static Vector4 Create(float value) => new(value);
    public static Vector4 Create(float x, float y, float z, float w) => new(x, y, z, w);
    public static Vector4 Create(ReadOnlySpan<float> values) => new(values);
    public static Vector4 Create(Vector2 value, float z, float w) => new(value, z, w);
    public static Vector4 Create(Vector3 value, float w) => new(value, w);
    public static Vector4 CreateScalar(float x) => new() { X = x };

    public static Vector4 Zero => default;
    public static Vector4 One => new(1);
    public static Vector4 UnitX => new(1, 0, 0, 0);
    public static Vector4 UnitY => new(0, 1, 0, 0);
    public static Vector4 UnitZ => new(0, 0, 1, 0);
    public static Vector4 UnitW => new(0, 0, 0, 1);
    public static Vector4 E => new(float.E);
    public static Vector4 Pi => new(float.Pi);
    public static Vector4 Tau => new(float.Tau);
    public static Vector4 Epsilon => new(float.Epsilon);
    public static Vector4 NaN => new(float.NaN);
    public static Vector4 NegativeZero => new(float.NegativeZero);
    public static Vector4 NegativeInfinity => new(float.NegativeInfinity);
    public static Vector4 PositiveInfinity => new(float.PositiveInfinity);

    public float this[int index] { get => Lanes.At(in this, index); set => Lanes.At(in this, index) = value; }

    public static Vector4 operator +(Vector4 left, Vector4 right) => new(left.X + right.X, left.Y + right.Y, left.Z + right.Z, left.W + right.W);
    public static Vector4 operator -(Vector4 left, Vector4 right) => new(left.X - right.X, left.Y - right.Y, left.Z - right.Z, left.W - right.W);
    public static Vector4 operator *(Vector4 left, Vector4 right) => new(left.X * right.X, left.Y * right.Y, left.Z * right.Z, left.W * right.W);
    public static Vector4 operator /(Vector4 left, Vector4 right) => new(left.X / right.X, left.Y / right.Y, left.Z / right.Z, left.W / right.W);
    public static Vector4 operator *(Vector4 left, float right) => new(left.X * right, left.Y * right, left.Z * right, left.W * right);
    public static Vector4 operator /(Vector4 left, float right) => new(left.X / right, left.Y / right, left.Z / right, left.W / right);
    public static Vector4 operator *(float left, Vector4 right) => right * left;
    public static Vector4 operator +(Vector4 value) => value;
    public static Vector4 operator -(Vector4 value) => new(-value.X, -value.Y, -value.Z, -value.W);
    public static bool operator ==(Vector4 left, Vector4 right) => left.X == right.X && left.Y == right.Y && left.Z == right.Z && left.W == right.W;
    public static bool operator !=(Vector4 left, Vector4 right) => !(left == right);
    public static Vector4 Add(Vector4 left, Vector4 right) => left + right;
    public static Vector4 Subtract(Vector4 left, Vector4 right) => left - right;
    public static Vector4 Multiply(Vector4 left, Vector4 right) => left * right;
    public static Vector4 Multiply(Vector4 left, float right) => left * right;
    public static Vector4 Multiply(float left, Vector4 right) => left * right;
    public static Vector4 Divide(Vector4 left, Vector4 right) => left / right;
    public static Vector4 Divide(Vector4 left, float right) => left / right;
    public static Vector4 Negate(Vector4 value) => -value;

    public readonly float Length() => MathF.Sqrt(LengthSquared());
    public readonly float LengthSquared() => Dot(this, this);
    public static float Sum(Vector4 value) => value.X + value.Y + (value.Z + value.W);
    public static float Dot(Vector4 left, Vector4 right) => left.X * right.X + left.Y * right.Y + (left.Z * right.Z + left.W * right.W);
    public static float Distance(Vector4 value1, Vector4 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector4 value1, Vector4 value2) => (value1 - value2).LengthSquared();
    public static Vector4 Normalize(Vector4 value) => value / value.Length();
    public static Vector4 Lerp(Vector4 value1, Vector4 value2, float amount) => Lerp(value1, value2, new Vector4(amount));
    public static Vector4 Lerp(Vector4 value1, Vector4 value2, Vector4 amount) => FusedMultiplyAdd(value1, One - amount, value2 * amount);
    public static Vector4 Cross(Vector4 vector1, Vector4 vector2) => new(Vector3.Cross(vector1.AsVector3(), vector2.AsVector3()), vector1.W * vector2.W);
    public static Vector4 Transform(Vector2 value, Matrix4x4 matrix) => Transform(new Vector4(value, 0, 1), matrix);
    public static Vector4 Transform(Vector3 value, Matrix4x4 matrix) => Transform(new Vector4(value, 1), matrix);
    public static Vector4 Transform(Vector2 value, Quaternion rotation) => Transform(new Vector4(value, 0, 1), rotation);
    public static Vector4 Transform(Vector3 value, Quaternion rotation) => Transform(new Vector4(value, 1), rotation);
    public static Vector4 Transform(Vector4 value, Quaternion rotation) => (rotation * (value.AsQuaternion() * Quaternion.Conjugate(rotation))).AsVector4();

    public static Vector4 Transform(Vector4 vector, Matrix4x4 matrix) =>
        (matrix.X * vector.X).Plus(matrix.Y, vector.Y).Plus(matrix.Z, vector.Z).Plus(matrix.W, vector.W);

    // Fused, as on the processors that .NET runs on.
    private readonly Vector4 Plus(Vector4 vector, float factor) => FusedMultiplyAdd(vector, new(factor), this);

    public static Vector4 Abs(Vector4 vector) =>
        new(MathF.Abs(vector.X), MathF.Abs(vector.Y), MathF.Abs(vector.Z), MathF.Abs(vector.W));
    public static Vector4 SquareRoot(Vector4 vector) =>
        new(MathF.Sqrt(vector.X), MathF.Sqrt(vector.Y), MathF.Sqrt(vector.Z), MathF.Sqrt(vector.W));
    public static Vector4 Round(Vector4 vector) => Lanes.Map(vector, &float.Round);
    public static Vector4 Truncate(Vector4 vector) => Lanes.Map(vector, &float.Truncate);
    public static Vector4 Sin(Vector4 vector) => Lanes.Map(vector, &float.Sin);
    public static Vector4 Cos(Vector4 vector) => Lanes.Map(vector, &float.Cos);
    public static Vector4 Exp(Vector4 vector) => Lanes.Map(vector, &float.Exp);
    public static Vector4 Log(Vector4 vector) => Lanes.Map(vector, &float.Log);
    public static Vector4 Log2(Vector4 vector) => Lanes.Map(vector, &float.Log2);
    public static Vector4 DegreesToRadians(Vector4 vector) => Lanes.Map(vector, &float.DegreesToRadians);
    public static Vector4 RadiansToDegrees(Vector4 vector) => Lanes.Map(vector, &float.RadiansToDegrees);
    public static Vector4 CopySign(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.CopySign);
    public static Vector4 Hypot(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.Hypot);
    public static Vector4 Max(Vector4 left, Vector4 right) =>
        new(MathF.Max(left.X, right.X), MathF.Max(left.Y, right.Y),
            MathF.Max(left.Z, right.Z), MathF.Max(left.W, right.W));
    public static Vector4 MaxNative(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MaxNative);
    public static Vector4 MaxNumber(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MaxNumber);
    public static Vector4 MaxMagnitude(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MaxMagnitude);
    public static Vector4 MaxMagnitudeNumber(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MaxMagnitudeNumber);
    public static Vector4 Min(Vector4 left, Vector4 right) =>
        new(MathF.Min(left.X, right.X), MathF.Min(left.Y, right.Y),
            MathF.Min(left.Z, right.Z), MathF.Min(left.W, right.W));
    public static Vector4 MinNative(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MinNative);
    public static Vector4 MinNumber(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MinNumber);
    public static Vector4 MinMagnitude(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MinMagnitude);
    public static Vector4 MinMagnitudeNumber(Vector4 left, Vector4 right) => Lanes.Zip(left, right, &float.MinMagnitudeNumber);
    public static Vector4 Round(Vector4 vector, MidpointRounding mode) => new(MathF.Round(vector.X, mode), MathF.Round(vector.Y, mode), MathF.Round(vector.Z, mode), MathF.Round(vector.W, mode));
    public static (Vector4 Sin, Vector4 Cos) SinCos(Vector4 vector) => (Sin(vector), Cos(vector));
    public static Vector4 Clamp(Vector4 value, Vector4 min, Vector4 max) => Min(Max(value, min), max);
    public static Vector4 ClampNative(Vector4 value, Vector4 min, Vector4 max) => MinNative(MaxNative(value, min), max);
    public static Vector4 MultiplyAddEstimate(Vector4 left, Vector4 right, Vector4 addend) => FusedMultiplyAdd(left, right, addend);

    public static Vector4 FusedMultiplyAdd(Vector4 a, Vector4 b, Vector4 c) =>
        new(Lanes.Fused(a.X, b.X, c.X), Lanes.Fused(a.Y, b.Y, c.Y),
            Lanes.Fused(a.Z, b.Z, c.Z), Lanes.Fused(a.W, b.W, c.W));

    public readonly void CopyTo(float[] array) => CopyTo(array, 0);
    public readonly void CopyTo(float[] array, int index) => CopyTo(array.AsSpan(index));
    public readonly void CopyTo(Span<float> destination) => Lanes.Of(in this).CopyTo(destination);
    public readonly bool TryCopyTo(Span<float> destination) => Lanes.Of(in this).TryCopyTo(destination);
    public readonly bool Equals(Vector4 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z) && W.Equals(other.W);
    public override readonly bool Equals(object obj) => obj is Vector4 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z, W);
    public override readonly string ToString() => ToString(null, null);
    public readonly string ToString(string format) => ToString(format, null);
    public readonly string ToString(string format, IFormatProvider formatProvider) => Lanes.Format(Lanes.Of(in this), format, formatProvider);
}
