// Casts between the vectors of geometry, and the members that they share with the portable vectors.
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

namespace System.Numerics;

public static unsafe partial class Vector
{
    public static Vector2 AsVector2(this Vector3 value) => new(value.X, value.Y);
    public static Vector2 AsVector2(this Vector4 value) => new(value.X, value.Y);
    public static Vector3 AsVector3(this Vector2 value) => new(value, 0);
    public static Vector3 AsVector3(this Vector4 value) => new(value.X, value.Y, value.Z);
    public static Vector4 AsVector4(this Vector2 value) => new(value, 0, 0);
    public static Vector4 AsVector4(this Vector3 value) => new(value, 0);
    public static Vector4 AsVector4(this Quaternion value) => new(value.X, value.Y, value.Z, value.W);
    public static Quaternion AsQuaternion(this Vector4 value) => new(value.X, value.Y, value.Z, value.W);
    public static Vector4 AsVector4(this Plane value) => new(value.Normal, value.D);
    public static Plane AsPlane(this Vector4 value) => new(value);
    public static Vector3 AsVector3Unsafe(this Vector2 value) => AsVector3(value);
    public static Vector4 AsVector4Unsafe(this Vector2 value) => AsVector4(value);
    public static Vector4 AsVector4Unsafe(this Vector3 value) => AsVector4(value);

    public static float ToScalar(this Vector2 vector) => vector.X;
    public static float GetElement(this Vector2 vector, int index) => vector[index];
    public static Vector2 WithElement(this Vector2 vector, int index, float value) => Lanes.With(vector, index, value);
    public static uint ExtractMostSignificantBits(this Vector2 vector) => (uint)LaneLoops.TopBits(Lanes.Of(in vector));
    public static void Store(this Vector2 source, float* destination) => *(Vector2*)destination = source;
    public static void StoreAligned(this Vector2 source, float* destination) => Store(source, destination);
    public static void StoreAlignedNonTemporal(this Vector2 source, float* destination) => Store(source, destination);

    public static void StoreUnsafe(this Vector2 source, ref float destination) =>
        StoreUnsafe(source, ref destination, 0);

    public static void StoreUnsafe(this Vector2 source, ref float destination, nuint elementOffset) =>
        Unsafe.As<float, Vector2>(ref Unsafe.Add(ref destination, elementOffset)) = source;

    public static float ToScalar(this Vector3 vector) => vector.X;
    public static float GetElement(this Vector3 vector, int index) => vector[index];
    public static Vector3 WithElement(this Vector3 vector, int index, float value) => Lanes.With(vector, index, value);
    public static uint ExtractMostSignificantBits(this Vector3 vector) => (uint)LaneLoops.TopBits(Lanes.Of(in vector));
    public static void Store(this Vector3 source, float* destination) => *(Vector3*)destination = source;
    public static void StoreAligned(this Vector3 source, float* destination) => Store(source, destination);
    public static void StoreAlignedNonTemporal(this Vector3 source, float* destination) => Store(source, destination);

    public static void StoreUnsafe(this Vector3 source, ref float destination) =>
        StoreUnsafe(source, ref destination, 0);

    public static void StoreUnsafe(this Vector3 source, ref float destination, nuint elementOffset) =>
        Unsafe.As<float, Vector3>(ref Unsafe.Add(ref destination, elementOffset)) = source;

    public static float ToScalar(this Vector4 vector) => vector.X;
    public static float GetElement(this Vector4 vector, int index) => vector[index];
    public static Vector4 WithElement(this Vector4 vector, int index, float value) => Lanes.With(vector, index, value);
    public static uint ExtractMostSignificantBits(this Vector4 vector) => (uint)LaneLoops.TopBits(Lanes.Of(in vector));
    public static void Store(this Vector4 source, float* destination) => *(Vector4*)destination = source;
    public static void StoreAligned(this Vector4 source, float* destination) => Store(source, destination);
    public static void StoreAlignedNonTemporal(this Vector4 source, float* destination) => Store(source, destination);

    public static void StoreUnsafe(this Vector4 source, ref float destination) =>
        StoreUnsafe(source, ref destination, 0);

    public static void StoreUnsafe(this Vector4 source, ref float destination, nuint elementOffset) =>
        Unsafe.As<float, Vector4>(ref Unsafe.Add(ref destination, elementOffset)) = source;
}
