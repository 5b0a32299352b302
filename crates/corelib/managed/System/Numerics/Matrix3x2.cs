// Affine transformations of the plane. Vectors are rows, multiplied from the left.
using System.Diagnostics.CodeAnalysis;

namespace System.Numerics;

public struct Matrix3x2(
    float m11, float m12,
    float m21, float m22,
    float m31, float m32) : IEquatable<Matrix3x2>
{
    public float M11 = m11, M12 = m12;
    public float M21 = m21, M22 = m22;
    public float M31 = m31, M32 = m32;

    public static Matrix3x2 Create(Vector2 x, Vector2 y, Vector2 z) => new() { X = x, Y = y, Z = z };
    public static Matrix3x2 Create(float value) => Create(new Vector2(value));
    public static Matrix3x2 Create(Vector2 value) => Create(value, value, value);

    public static Matrix3x2 Create(
        float m11, float m12,
        float m21, float m22,
        float m31, float m32) =>
        new(m11, m12, m21, m22, m31, m32);

    public readonly float GetElement(int row, int column) => this[row, column];
    public readonly Vector2 GetRow(int index) => this[index];

    public readonly Matrix3x2 WithElement(int row, int column, float value) => WithRow(row, this[row].WithElement(column, value));

    public readonly Matrix3x2 WithRow(int index, Vector2 value)
    {
        Matrix3x2 result = this;
        result[index] = value;
        return result;
    }

    public Vector2 X { readonly get => new(M11, M12); set => this[0] = value; }
    public Vector2 Y { readonly get => new(M21, M22); set => this[1] = value; }
    public Vector2 Z { readonly get => new(M31, M32); set => this[2] = value; }
    public Vector2 this[int row] { readonly get => Row(row); set => Row(row) = value; }
    public float this[int row, int column] { readonly get => Row(row)[column]; set => Row(row)[column] = value; }
    public readonly bool IsIdentity => this == Identity;

    [UnscopedRef]
    private readonly ref Vector2 Row(int row) => ref Lanes.Element<Matrix3x2, Vector2>(in this, row);

    public static Matrix3x2 operator +(Matrix3x2 a, Matrix3x2 b) => Create(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
    public static Matrix3x2 operator -(Matrix3x2 a, Matrix3x2 b) => Create(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
    public static Matrix3x2 operator -(Matrix3x2 a) => Create(-a.X, -a.Y, -a.Z);
    public static Matrix3x2 operator *(Matrix3x2 a, float b) => Create(a.X * b, a.Y * b, a.Z * b);
    public static bool operator ==(Matrix3x2 a, Matrix3x2 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;
    public static bool operator !=(Matrix3x2 a, Matrix3x2 b) => !(a == b);
    public static Matrix3x2 Add(Matrix3x2 value1, Matrix3x2 value2) => value1 + value2;
    public static Matrix3x2 Subtract(Matrix3x2 value1, Matrix3x2 value2) => value1 - value2;
    public static Matrix3x2 Multiply(Matrix3x2 value1, Matrix3x2 value2) => value1 * value2;
    public static Matrix3x2 Multiply(Matrix3x2 value1, float value2) => value1 * value2;
    public static Matrix3x2 Negate(Matrix3x2 value) => -value;
    public static Matrix3x2 Lerp(Matrix3x2 a, Matrix3x2 b, float amount) =>
        Create(Vector2.Lerp(a.X, b.X, amount), Vector2.Lerp(a.Y, b.Y, amount), Vector2.Lerp(a.Z, b.Z, amount));

    public readonly bool Equals(Matrix3x2 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
    public override readonly bool Equals(object obj) => obj is Matrix3x2 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);

    public override readonly string ToString() => "{ " +
        $"{{M11:{M11} M12:{M12}}} " +
        $"{{M21:{M21} M22:{M22}}} " +
        $"{{M31:{M31} M32:{M32}}} " +
        "}";

    public static Matrix3x2 Identity => CreateScale(1);
    public Vector2 Translation { readonly get => Z; set => Z = value; }

    public static Matrix3x2 operator *(Matrix3x2 a, Matrix3x2 b) =>
        Create(a.M11 * b.X + a.M12 * b.Y, a.M21 * b.X + a.M22 * b.Y, a.M31 * b.X + a.M32 * b.Y + b.Z);

    public static Matrix3x2 CreateTranslation(float xPosition, float yPosition) => new(1, 0, 0, 1, xPosition, yPosition);
    public static Matrix3x2 CreateTranslation(Vector2 position) => CreateTranslation(position.X, position.Y);
    public static Matrix3x2 CreateScale(float scale) => CreateScale(scale, scale);
    public static Matrix3x2 CreateScale(Vector2 scales) => CreateScale(scales.X, scales.Y);
    public static Matrix3x2 CreateScale(float xScale, float yScale) => new(xScale, 0, 0, yScale, 0, 0);
    public static Matrix3x2 CreateScale(float scale, Vector2 centerPoint) => CreateScale(scale).About(centerPoint);
    public static Matrix3x2 CreateScale(Vector2 scales, Vector2 centerPoint) => CreateScale(scales).About(centerPoint);
    public static Matrix3x2 CreateScale(float xScale, float yScale, Vector2 centerPoint) => CreateScale(xScale, yScale).About(centerPoint);
    public static Matrix3x2 CreateSkew(float radiansX, float radiansY) => new(1, MathF.Tan(radiansY), MathF.Tan(radiansX), 1, 0, 0);
    public static Matrix3x2 CreateSkew(float radiansX, float radiansY, Vector2 centerPoint) => CreateSkew(radiansX, radiansY).About(centerPoint);
    public static Matrix3x2 CreateRotation(float radians, Vector2 centerPoint) => CreateRotation(radians).About(centerPoint);

    // Within a thousandth of a degree of a right angle, the rotation is made exact.
    public static Matrix3x2 CreateRotation(float radians)
    {
        var (sin, cos) = MathF.SinCos(MathF.IEEERemainder(radians, MathF.Tau));
        if (MathF.Min(MathF.Abs(sin), MathF.Abs(cos)) < float.DegreesToRadians(0.001f)) (sin, cos) = ((int)MathF.Round(sin), (int)MathF.Round(cos));
        return new(cos, sin, -sin, cos, 0, 0);
    }

    private readonly Matrix3x2 About(Vector2 center) => Create(X, Y, (Vector2.UnitX - X) * center.X + (Vector2.UnitY - Y) * center.Y);

    public readonly float GetDeterminant() => M11 * M22 - M21 * M12;

    public static bool Invert(Matrix3x2 m, out Matrix3x2 result)
    {
        bool invertible = m.GetDeterminant() != 0;
        result = new Matrix3x2(m.M22, -m.M12, -m.M21, m.M11, m.M21 * m.M32 - m.M31 * m.M22, m.M31 * m.M12 - m.M11 * m.M32)
            * (invertible ? 1 / m.GetDeterminant() : float.NaN);
        return invertible;
    }
}
