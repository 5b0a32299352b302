// Left-handed cameras and projections, viewports, billboards, mirrors and shadows.
namespace System.Numerics;

public partial struct Matrix4x4
{
    // The square of the distance within which a billboard cannot tell where the camera is.
    private const float BillboardEpsilon = 1e-4f;

    // The cosine of about a tenth of a degree, within which two directions count as parallel.
    private const float BillboardMinAngle = 1 - 0.1f * (MathF.PI / 180);

    public static Matrix4x4 CreateLookAtLeftHanded(
        Vector3 cameraPosition, Vector3 cameraTarget, Vector3 cameraUpVector) =>
        CreateLookToLeftHanded(cameraPosition, cameraTarget - cameraPosition, cameraUpVector);

    public static Matrix4x4 CreateLookToLeftHanded(
        Vector3 cameraPosition, Vector3 cameraDirection, Vector3 cameraUpVector) =>
        CreateLookTo(cameraPosition, -cameraDirection, cameraUpVector);

    public static Matrix4x4 CreateOrthographicLeftHanded(
        float width, float height, float zNearPlane, float zFarPlane) =>
        CreateOrthographic(width, height, zNearPlane, zFarPlane).WithDepthReversed();

    public static Matrix4x4 CreateOrthographicOffCenterLeftHanded(
        float left, float right, float bottom, float top, float zNearPlane, float zFarPlane) =>
        CreateOrthographicOffCenter(left, right, bottom, top, zNearPlane, zFarPlane).WithDepthReversed();

    public static Matrix4x4 CreatePerspectiveLeftHanded(
        float width, float height, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspective(width, height, nearPlaneDistance, farPlaneDistance).WithDepthReversed();

    public static Matrix4x4 CreatePerspectiveFieldOfViewLeftHanded(
        float fieldOfView, float aspectRatio, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspectiveFieldOfView(fieldOfView, aspectRatio, nearPlaneDistance, farPlaneDistance).WithDepthReversed();

    public static Matrix4x4 CreatePerspectiveOffCenterLeftHanded(
        float left, float right, float bottom, float top, float nearPlaneDistance, float farPlaneDistance) =>
        CreatePerspectiveOffCenter(left, right, bottom, top, nearPlaneDistance, farPlaneDistance).WithDepthReversed();

    public static Matrix4x4 CreateViewportLeftHanded(
        float x, float y, float width, float height, float minDepth, float maxDepth) =>
        CreateViewport(x, y, width, height, minDepth, maxDepth).WithDepthReversed();

    public static Matrix4x4 CreateViewport(float x, float y, float width, float height, float minDepth, float maxDepth)
    {
        Matrix4x4 scaling = CreateScale(width / 2, -height / 2, minDepth - maxDepth);
        return scaling with { Translation = new(x + width / 2, y + height / 2, minDepth) };
    }

    public static Matrix4x4 CreateBillboard(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUpVector, Vector3 cameraForwardVector) =>
        Billboard(objectPosition, Facing(objectPosition - cameraPosition, -cameraForwardVector), cameraUpVector);

    public static Matrix4x4 CreateBillboardLeftHanded(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 cameraUpVector, Vector3 cameraForwardVector) =>
        Billboard(objectPosition, Facing(cameraPosition - objectPosition, cameraForwardVector), cameraUpVector);

    public static Matrix4x4 CreateConstrainedBillboard(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 rotateAxis, Vector3 cameraForwardVector,
        Vector3 objectForwardVector)
    {
        Vector3 facing = Facing(objectPosition - cameraPosition, -cameraForwardVector);
        return Billboard(objectPosition, facing, rotateAxis, objectForwardVector, new(0, 0, -1));
    }

    public static Matrix4x4 CreateConstrainedBillboardLeftHanded(
        Vector3 objectPosition, Vector3 cameraPosition, Vector3 rotateAxis, Vector3 cameraForwardVector,
        Vector3 objectForwardVector)
    {
        Vector3 facing = Facing(cameraPosition - objectPosition, cameraForwardVector);
        return Billboard(objectPosition, facing, rotateAxis, -objectForwardVector, Vector3.UnitZ);
    }

    public static Matrix4x4 CreateReflection(Plane value)
    {
        Plane mirror = Plane.Normalize(value);
        return Identity + Outer(mirror.AsVector4(), new Vector4(-2 * mirror.Normal, 0));
    }

    public static Matrix4x4 CreateShadow(Vector3 lightDirection, Plane plane)
    {
        Plane ground = Plane.Normalize(plane);
        float alignment = Vector3.Dot(ground.Normal, lightDirection);
        return Identity * alignment + Outer(-ground.AsVector4(), new Vector4(lightDirection, 0));
    }

    private static Matrix4x4 Outer(Vector4 column, Vector4 row) =>
        Create(column.X * row, column.Y * row, column.Z * row, column.W * row);

    private static Vector3 Facing(Vector3 offset, Vector3 fallback) =>
        offset.LengthSquared() < BillboardEpsilon ? fallback : Vector3.Normalize(offset);

    private static Matrix4x4 Billboard(Vector3 position, Vector3 facing, Vector3 up)
    {
        Vector3 right = Vector3.Normalize(Vector3.Cross(up, facing));
        return Affine(right, Vector3.Cross(facing, right), facing, position);
    }

    // One that turns only about an axis, and so cannot face along it.
    private static Matrix4x4 Billboard(Vector3 position, Vector3 facing, Vector3 axis, Vector3 forward, Vector3 ahead)
    {
        if (Math.Abs(Vector3.Dot(axis, facing)) > BillboardMinAngle) facing = forward;
        if (Math.Abs(Vector3.Dot(axis, facing)) > BillboardMinAngle)
            facing = Math.Abs(axis.Z) > BillboardMinAngle ? new Vector3(-ahead.Z, 0, 0) : ahead;
        Vector3 right = Vector3.Normalize(Vector3.Cross(axis, facing));
        return Affine(right, axis, Vector3.Normalize(Vector3.Cross(right, axis)), position);
    }

    // Subtracting from zero, unlike negating, leaves no negative zeros.
    private readonly Matrix4x4 WithDepthReversed() => this with { Z = Vector4.Zero - Z };
}
