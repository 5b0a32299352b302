// Rotations in three dimensions.
namespace System.Numerics;

public struct Quaternion(float x, float y, float z, float w) : IEquatable<Quaternion>
{
    public float X = x, Y = y, Z = z, W = w;

    public Quaternion(Vector3 vectorPart, float scalarPart) : this(vectorPart.X, vectorPart.Y, vectorPart.Z, scalarPart) { }
    public static Quaternion Create(float x, float y, float z, float w) => new(x, y, z, w);
    public static Quaternion Create(Vector3 vectorPart, float scalarPart) => new(vectorPart, scalarPart);
    public static Quaternion CreateFromAxisAngle(Vector3 axis, float angle) => new(axis * MathF.Sin(angle / 2), MathF.Cos(angle / 2));

    public static Quaternion CreateFromYawPitchRoll(float yaw, float pitch, float roll)
    {
        var (sin, cos) = Vector3.SinCos(new Vector3(pitch, yaw, roll) / 2);
        return new(
            cos.Y * sin.X * cos.Z + sin.Y * cos.X * sin.Z,
            sin.Y * cos.X * cos.Z - cos.Y * sin.X * sin.Z,
            cos.Y * cos.X * sin.Z - sin.Y * sin.X * cos.Z,
            cos.Y * cos.X * cos.Z + sin.Y * sin.X * sin.Z);
    }

    // Finds a large component first, so as not to divide by a small one.
    public static Quaternion CreateFromRotationMatrix(Matrix4x4 m)
    {
        float trace = m.M11 + m.M22 + m.M33;
        var (pivot, scaled) =
            trace > 0 ? (3, new Quaternion(m.M23 - m.M32, m.M31 - m.M13, m.M12 - m.M21, trace + 1))
            : m.M11 >= m.M22 && m.M11 >= m.M33 ? (0, new Quaternion(1 + m.M11 - m.M22 - m.M33, m.M12 + m.M21, m.M13 + m.M31, m.M23 - m.M32))
            : m.M22 > m.M33 ? (1, new Quaternion(m.M21 + m.M12, 1 + m.M22 - m.M11 - m.M33, m.M32 + m.M23, m.M31 - m.M13))
            : (2, new Quaternion(m.M31 + m.M13, m.M32 + m.M23, 1 + m.M33 - m.M11 - m.M22, m.M12 - m.M21));
        float root = MathF.Sqrt(scaled[pivot]);
        Quaternion result = scaled * (0.5f / root);
        result[pivot] = root / 2;
        return result;
    }

    public static Quaternion Zero => default;
    public static Quaternion Identity => new(0, 0, 0, 1);
    public readonly bool IsIdentity => this == Identity;
    public float this[int index] { get => Lanes.At(in this, index); set => Lanes.At(in this, index) = value; }

    public static Quaternion operator +(Quaternion left, Quaternion right) => (left.AsVector4() + right.AsVector4()).AsQuaternion();
    public static Quaternion operator -(Quaternion left, Quaternion right) => (left.AsVector4() - right.AsVector4()).AsQuaternion();
    public static Quaternion operator -(Quaternion value) => (-value.AsVector4()).AsQuaternion();
    public static Quaternion operator *(Quaternion left, float right) => (left.AsVector4() * right).AsQuaternion();
    public static Quaternion operator /(Quaternion left, Quaternion right) => left * Inverse(right);
    public static bool operator ==(Quaternion left, Quaternion right) => left.AsVector4() == right.AsVector4();
    public static bool operator !=(Quaternion left, Quaternion right) => !(left == right);

    public static Quaternion operator *(Quaternion a, Quaternion b) => new(
        a.W * b.X + a.X * b.W + a.Y * b.Z - a.Z * b.Y,
        a.W * b.Y - a.X * b.Z + a.Y * b.W + a.Z * b.X,
        a.W * b.Z + a.X * b.Y - a.Y * b.X + a.Z * b.W,
        a.W * b.W - a.X * b.X - a.Y * b.Y - a.Z * b.Z);

    public static Quaternion Add(Quaternion value1, Quaternion value2) => value1 + value2;
    public static Quaternion Subtract(Quaternion value1, Quaternion value2) => value1 - value2;
    public static Quaternion Multiply(Quaternion value1, Quaternion value2) => value1 * value2;
    public static Quaternion Multiply(Quaternion value1, float value2) => value1 * value2;
    public static Quaternion Negate(Quaternion value) => -value;
    public static Quaternion Divide(Quaternion value1, Quaternion value2) => value1 / value2;
    public static Quaternion Concatenate(Quaternion value1, Quaternion value2) => value2 * value1;
    public static Quaternion Conjugate(Quaternion value) => new(-value.X, -value.Y, -value.Z, value.W);
    public static Quaternion Normalize(Quaternion value) => Vector4.Normalize(value.AsVector4()).AsQuaternion();
    public static float Dot(Quaternion a, Quaternion b) => Vector4.Dot(a.AsVector4(), b.AsVector4());
    public readonly float Length() => this.AsVector4().Length();
    public readonly float LengthSquared() => Dot(this, this);

    public static Quaternion Inverse(Quaternion value) =>
        value.LengthSquared() <= 1.1920929E-07f ? Zero : (Conjugate(value).AsVector4() / value.LengthSquared()).AsQuaternion();

    public static Quaternion Lerp(Quaternion a, Quaternion b, float amount) =>
        Normalize(Vector4.Lerp(a.AsVector4(), (Dot(a, b) >= 0 ? b : -b).AsVector4(), amount).AsQuaternion());

    public static Quaternion Slerp(Quaternion a, Quaternion b, float amount)
    {
        float cos = Dot(a, b);
        if (cos < 0) (cos, b) = (-cos, -b);
        if (cos > 1 - 1e-6f) return a * (1 - amount) + b * amount;
        float angle = MathF.Acos(cos), scale = 1 / MathF.Sin(angle);
        return a * (MathF.Sin((1 - amount) * angle) * scale) + b * (MathF.Sin(amount * angle) * scale);
    }

    public readonly bool Equals(Quaternion other) => this.AsVector4().Equals(other.AsVector4());
    public override readonly bool Equals(object obj) => obj is Quaternion other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z, W);
    public override readonly string ToString() => $"{{X:{X} Y:{Y} Z:{Z} W:{W}}}";
}
