// The usual transformations, cameras and projections, right-handed.
namespace System.Numerics;

public partial struct Matrix4x4
{
    public Matrix4x4(Matrix3x2 value) : this(value.M11, value.M12, 0, 0, value.M21, value.M22, 0, 0, 0, 0, 1, 0, value.M31, value.M32, 0, 1) { }

    private static Matrix4x4 Affine(Vector3 x, Vector3 y, Vector3 z, Vector3 translation = default) => Create(new(x, 0), new(y, 0), new(z, 0), new(translation, 1));
    private readonly Matrix4x4 About(Vector3 center) => this with { Translation = (Identity - this).Turn(center) };

    // Unlike Vector3.TransformNormal, this rounds each product, as .NET does in these factories.
    private readonly Vector3 Turn(Vector3 vector) => (vector.X * X + vector.Y * Y + vector.Z * Z).AsVector3();

    public static Matrix4x4 CreateTranslation(Vector3 position) => Identity with { Translation = position };
    public static Matrix4x4 CreateTranslation(float xPosition, float yPosition, float zPosition) => CreateTranslation(new(xPosition, yPosition, zPosition));
    public static Matrix4x4 CreateScale(float scale) => CreateScale(scale, scale, scale);
    public static Matrix4x4 CreateScale(Vector3 scales) => CreateScale(scales.X, scales.Y, scales.Z);
    public static Matrix4x4 CreateScale(float xScale, float yScale, float zScale) => new() { M11 = xScale, M22 = yScale, M33 = zScale, M44 = 1 };
    public static Matrix4x4 CreateScale(float scale, Vector3 centerPoint) => CreateScale(scale).About(centerPoint);
    public static Matrix4x4 CreateScale(Vector3 scales, Vector3 centerPoint) => CreateScale(scales).About(centerPoint);
    public static Matrix4x4 CreateScale(float xScale, float yScale, float zScale, Vector3 centerPoint) => CreateScale(xScale, yScale, zScale).About(centerPoint);

    public static Matrix4x4 CreateRotationX(float radians) => Rotation(1, 2, radians);
    public static Matrix4x4 CreateRotationY(float radians) => Rotation(2, 0, radians);
    public static Matrix4x4 CreateRotationZ(float radians) => Rotation(0, 1, radians);
    public static Matrix4x4 CreateRotationX(float radians, Vector3 centerPoint) => CreateRotationX(radians).About(centerPoint);
    public static Matrix4x4 CreateRotationY(float radians, Vector3 centerPoint) => CreateRotationY(radians).About(centerPoint);
    public static Matrix4x4 CreateRotationZ(float radians, Vector3 centerPoint) => CreateRotationZ(radians).About(centerPoint);
    public static Matrix4x4 CreateFromAxisAngle(Vector3 axis, float angle) => CreateFromQuaternion(Quaternion.CreateFromAxisAngle(axis, angle));
    public static Matrix4x4 CreateFromYawPitchRoll(float yaw, float pitch, float roll) => CreateFromQuaternion(Quaternion.CreateFromYawPitchRoll(yaw, pitch, roll));

    // Turns one axis towards another.
    private static Matrix4x4 Rotation(int from, int towards, float radians)
    {
        Matrix4x4 matrix = Identity;
        matrix[from, from] = matrix[towards, towards] = MathF.Cos(radians);
        matrix[from, towards] = MathF.Sin(radians);
        matrix[towards, from] = -MathF.Sin(radians);
        return matrix;
    }

    public static Matrix4x4 CreateFromQuaternion(Quaternion q) => Affine(
        new(1 - 2 * (q.Y * q.Y + q.Z * q.Z), 2 * (q.X * q.Y + q.Z * q.W), 2 * (q.Z * q.X - q.Y * q.W)),
        new(2 * (q.X * q.Y - q.Z * q.W), 1 - 2 * (q.Z * q.Z + q.X * q.X), 2 * (q.Y * q.Z + q.X * q.W)),
        new(2 * (q.Z * q.X + q.Y * q.W), 2 * (q.Y * q.Z - q.X * q.W), 1 - 2 * (q.Y * q.Y + q.X * q.X)));

    public static Matrix4x4 CreateWorld(Vector3 position, Vector3 forward, Vector3 up)
    {
        Vector3 z = Vector3.Normalize(-forward), x = Vector3.Normalize(Vector3.Cross(up, z));
        return Affine(x, Vector3.Cross(z, x), z, position);
    }

    public static Matrix4x4 CreateLookAt(Vector3 cameraPosition, Vector3 cameraTarget, Vector3 cameraUpVector) =>
        CreateLookTo(cameraPosition, cameraTarget - cameraPosition, cameraUpVector);

    public static Matrix4x4 CreateLookTo(Vector3 cameraPosition, Vector3 cameraDirection, Vector3 cameraUpVector)
    {
        Matrix4x4 rotation = Transpose(CreateWorld(default, cameraDirection, cameraUpVector));
        return rotation with { Translation = rotation.Turn(-cameraPosition) };
    }

    public static Matrix4x4 CreateOrthographic(float width, float height, float zNearPlane, float zFarPlane)
    {
        float depth = 1 / (zNearPlane - zFarPlane);
        return CreateScale(2 / width, 2 / height, depth) with { M43 = depth * zNearPlane };
    }

    public static Matrix4x4 CreateOrthographicOffCenter(float left, float right, float bottom, float top, float zNearPlane, float zFarPlane) =>
        CreateOrthographic(right - left, top - bottom, zNearPlane, zFarPlane) with { M41 = -(left + right) * (1 / (right - left)), M42 = -(top + bottom) * (1 / (top - bottom)) };

    public static Matrix4x4 CreatePerspective(float width, float height, float nearPlaneDistance, float farPlaneDistance) =>
        Perspective(2 * nearPlaneDistance / width, 2 * nearPlaneDistance / height, nearPlaneDistance, farPlaneDistance);

    public static Matrix4x4 CreatePerspectiveOffCenter(float left, float right, float bottom, float top, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspective(right - left, top - bottom, nearPlaneDistance, farPlaneDistance) with { M31 = (left + right) / (right - left), M32 = (top + bottom) / (top - bottom) };

    public static Matrix4x4 CreatePerspectiveFieldOfView(float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(fieldOfView, 0);
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(fieldOfView, MathF.PI);
        float yScale = 1 / MathF.Tan(fieldOfView / 2);
        return Perspective(yScale / aspectRatio, yScale, nearPlaneDistance, farPlaneDistance);
    }

    private static Matrix4x4 Perspective(float xScale, float yScale, float nearPlaneDistance, float farPlaneDistance)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(nearPlaneDistance, 0);
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(farPlaneDistance, 0);
        ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(nearPlaneDistance, farPlaneDistance);
        float depth = float.IsPositiveInfinity(farPlaneDistance) ? -1 : farPlaneDistance / (nearPlaneDistance - farPlaneDistance);
        return new() { M11 = xScale, M22 = yScale, M33 = depth, M34 = -1, M43 = depth * nearPlaneDistance };
    }
}
