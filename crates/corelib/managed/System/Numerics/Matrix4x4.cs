// Transformations of space. Vectors are rows, multiplied from the left.
using System.Diagnostics.CodeAnalysis;

namespace System.Numerics;

public partial struct Matrix4x4(
    float m11, float m12, float m13, float m14,
    float m21, float m22, float m23, float m24,
    float m31, float m32, float m33, float m34,
    float m41, float m42, float m43, float m44) : IEquatable<Matrix4x4>
{
    public float M11 = m11, M12 = m12, M13 = m13, M14 = m14;
    public float M21 = m21, M22 = m22, M23 = m23, M24 = m24;
    public float M31 = m31, M32 = m32, M33 = m33, M34 = m34;
    public float M41 = m41, M42 = m42, M43 = m43, M44 = m44;

    public static Matrix4x4 Create(Vector4 x, Vector4 y, Vector4 z, Vector4 w) => new() { X = x, Y = y, Z = z, W = w };
    public static Matrix4x4 Create(float value) => Create(new Vector4(value));
    public static Matrix4x4 Create(Vector4 value) => Create(value, value, value, value);
    public static Matrix4x4 Create(Matrix3x2 value) => new(value);

    public static Matrix4x4 Create(
        float m11, float m12, float m13, float m14,
        float m21, float m22, float m23, float m24,
        float m31, float m32, float m33, float m34,
        float m41, float m42, float m43, float m44) =>
        new(m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44);

    public readonly float GetElement(int row, int column) => this[row, column];
    public readonly Vector4 GetRow(int index) => this[index];

    public readonly Matrix4x4 WithElement(int row, int column, float value) => WithRow(row, this[row].WithElement(column, value));

    public readonly Matrix4x4 WithRow(int index, Vector4 value)
    {
        Matrix4x4 result = this;
        result[index] = value;
        return result;
    }

    public Vector4 X
    {
        readonly get => new(M11, M12, M13, M14);
        set => (M11, M12, M13, M14) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector4 Y
    {
        readonly get => new(M21, M22, M23, M24);
        set => (M21, M22, M23, M24) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector4 Z
    {
        readonly get => new(M31, M32, M33, M34);
        set => (M31, M32, M33, M34) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector4 W
    {
        readonly get => new(M41, M42, M43, M44);
        set => (M41, M42, M43, M44) = (value.X, value.Y, value.Z, value.W);
    }

    public Vector4 this[int row] { readonly get => Row(row); set => Row(row) = value; }
    public float this[int row, int column] { readonly get => Row(row)[column]; set => Row(row)[column] = value; }
    public readonly bool IsIdentity => this == Identity;

    [UnscopedRef]
    private readonly ref Vector4 Row(int row) => ref Lanes.Element<Matrix4x4, Vector4>(in this, row);

    public static Matrix4x4 operator +(Matrix4x4 a, Matrix4x4 b) => Create(a.X + b.X, a.Y + b.Y, a.Z + b.Z, a.W + b.W);
    public static Matrix4x4 operator -(Matrix4x4 a, Matrix4x4 b) => Create(a.X - b.X, a.Y - b.Y, a.Z - b.Z, a.W - b.W);
    public static Matrix4x4 operator -(Matrix4x4 a) => Create(-a.X, -a.Y, -a.Z, -a.W);
    public static Matrix4x4 operator *(Matrix4x4 a, float b) => Create(a.X * b, a.Y * b, a.Z * b, a.W * b);
    public static bool operator ==(Matrix4x4 a, Matrix4x4 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z && a.W == b.W;
    public static bool operator !=(Matrix4x4 a, Matrix4x4 b) => !(a == b);
    public static Matrix4x4 Add(Matrix4x4 value1, Matrix4x4 value2) => value1 + value2;
    public static Matrix4x4 Subtract(Matrix4x4 value1, Matrix4x4 value2) => value1 - value2;
    public static Matrix4x4 Multiply(Matrix4x4 value1, Matrix4x4 value2) => value1 * value2;
    public static Matrix4x4 Multiply(Matrix4x4 value1, float value2) => value1 * value2;
    public static Matrix4x4 Negate(Matrix4x4 value) => -value;
    public static Matrix4x4 Lerp(Matrix4x4 a, Matrix4x4 b, float amount) =>
        Create(Vector4.Lerp(a.X, b.X, amount), Vector4.Lerp(a.Y, b.Y, amount), Vector4.Lerp(a.Z, b.Z, amount), Vector4.Lerp(a.W, b.W, amount));

    public readonly bool Equals(Matrix4x4 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z) && W.Equals(other.W);
    public override readonly bool Equals(object obj) => obj is Matrix4x4 other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z, W);

    public override readonly string ToString() => "{ " +
        $"{{M11:{M11} M12:{M12} M13:{M13} M14:{M14}}} " +
        $"{{M21:{M21} M22:{M22} M23:{M23} M24:{M24}}} " +
        $"{{M31:{M31} M32:{M32} M33:{M33} M34:{M34}}} " +
        $"{{M41:{M41} M42:{M42} M43:{M43} M44:{M44}}} " +
        "}";

    public static Matrix4x4 Identity => CreateScale(1);
    public Vector3 Translation { readonly get => new(M41, M42, M43); set => W = new(value, M44); }

    public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) =>
        Create(Vector4.Transform(a.X, b), Vector4.Transform(a.Y, b), Vector4.Transform(a.Z, b), Vector4.Transform(a.W, b));

    public static Matrix4x4 Transform(Matrix4x4 value, Quaternion rotation) => value * CreateFromQuaternion(rotation);

    public static Matrix4x4 Transpose(Matrix4x4 m) =>
        new(m.M11, m.M21, m.M31, m.M41, m.M12, m.M22, m.M32, m.M42, m.M13, m.M23, m.M33, m.M43, m.M14, m.M24, m.M34, m.M44);

    public readonly float GetDeterminant() => M11 * Minor(1, 2, 3) - M12 * Minor(0, 2, 3) + M13 * Minor(0, 1, 3) - M14 * Minor(0, 1, 2);

    public static bool Decompose(Matrix4x4 matrix, out Vector3 scale, out Quaternion rotation, out Vector3 translation)
    {
        const float Tolerance = 1e-4f;
        translation = matrix.Translation;
        scale = new(matrix.X.AsVector3().Length(), matrix.Y.AsVector3().Length(), matrix.Z.AsVector3().Length());
        // A mirroring goes to the longest axis.
        if (matrix.GetDeterminant() < 0) scale[Vector3.IndexOf(scale, Math.Max(scale.X, Math.Max(scale.Y, scale.Z)))] *= -1;
        Matrix4x4 axes = Create(matrix.X / scale.X, matrix.Y / scale.Y, matrix.Z / scale.Z, Vector4.UnitW);
        if (Vector3.LessThanAny(Vector3.Abs(scale), new(Tolerance))) axes = CompleteAxes(axes, Vector3.Abs(scale), Tolerance);
        float error = axes.GetDeterminant() - 1;
        bool isRotation = error * error <= Tolerance;
        rotation = isRotation ? Quaternion.CreateFromRotationMatrix(axes) : Quaternion.Identity;
        return isRotation;
    }

    // An axis that was scaled to nothing has lost its direction, and gets one at right angles to the longer axes.
    private static Matrix4x4 CompleteAxes(Matrix4x4 axes, Vector3 lengths, float tolerance)
    {
        int first = Vector3.IndexOf(lengths, Math.Max(lengths.X, Math.Max(lengths.Y, lengths.Z)));
        int second = first == 0 ? 1 : 0, third = 3 - first - second;
        if (lengths[second] < lengths[third]) (second, third) = (third, second);

        if (lengths[first] < tolerance) axes[first] = Identity[first];
        Vector3 longest = axes[first].AsVector3();
        if (lengths[second] < tolerance)
        {
            Vector3 sizes = Vector3.Abs(longest);
            int flattest = Vector3.LastIndexOf(sizes, Math.Min(sizes.X, Math.Min(sizes.Y, sizes.Z)));
            axes[second] = new(Vector3.Normalize(Vector3.Cross(longest, Identity[flattest].AsVector3())), 0);
        }
        axes[third] = new(Vector3.Normalize(Vector3.Cross(longest, axes[second].AsVector3())), 0);
        if (axes.GetDeterminant() < 0) axes[third] = -axes[third];
        return axes;
    }

    // With the first three elements of each row as a vector, the cofactors come from a few cross products.
    public static bool Invert(Matrix4x4 matrix, out Matrix4x4 result)
    {
        Vector3 a = matrix.X.AsVector3(), b = matrix.Y.AsVector3(), c = matrix.Z.AsVector3(), d = matrix.W.AsVector3();
        Vector3 s = Vector3.Cross(a, b), t = Vector3.Cross(c, d);
        Vector3 u = a * matrix.M24 - b * matrix.M14, v = c * matrix.M44 - d * matrix.M34;
        float determinant = Vector3.Dot(s, v) + Vector3.Dot(t, u);
        Matrix4x4 cofactors = Create(
            new(Vector3.Cross(b, v) + t * matrix.M24, 0 - Vector3.Dot(b, t)),
            new(Vector3.Cross(v, a) - t * matrix.M14, Vector3.Dot(a, t)),
            new(Vector3.Cross(d, u) + s * matrix.M44, 0 - Vector3.Dot(d, s)),
            new(Vector3.Cross(u, c) - s * matrix.M34, Vector3.Dot(c, s)));
        result = Transpose(cofactors) * (determinant == 0 ? float.NaN : 1 / determinant);
        return determinant != 0;
    }

    // The determinant of the last three rows in three of the columns.
    private readonly float Minor(int i, int j, int k) =>
        Vector3.Dot(new(Y[i], Y[j], Y[k]), Vector3.Cross(new(Z[i], Z[j], Z[k]), new(W[i], W[j], W[k])));
}
