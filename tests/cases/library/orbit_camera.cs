// A game script: a scene graph, a camera and a frustum test.
using System;
using System.Collections.Generic;
using System.Numerics;

class Transform
{
    public string Name;
    public Transform Parent;
    public Vector3 Position, Scale = Vector3.One;
    public Quaternion Rotation = Quaternion.Identity;

    public Matrix4x4 World
    {
        get
        {
            var local = Matrix4x4.CreateScale(Scale) * Matrix4x4.CreateFromQuaternion(Rotation) * Matrix4x4.CreateTranslation(Position);
            return Parent == null ? local : local * Parent.World;
        }
    }
}

static class Easing
{
    public static float Smooth(float t) => t * t * (3 - 2 * t);
    public static float Elastic(float t) => 1 + MathF.Pow(2, -10 * t) * MathF.Sin((t * 10 - 0.75f) * MathF.PI * 2 / 3);
}

class Scene
{
    static string Show(Vector3 v) => $"({v.X:0.00}, {v.Y:0.00}, {v.Z:0.00})";

    static bool Hits(Vector3 origin, Vector3 direction, Plane plane, out Vector3 point)
    {
        float t = -Plane.DotCoordinate(plane, origin) / Plane.DotNormal(plane, direction);
        point = origin + t * direction;
        return t >= 0 && float.IsFinite(t);
    }

    static void Main()
    {
        var sun = new Transform { Name = "sun", Scale = new Vector3(2), Position = new(0.3f, 0.2f, 0.1f) };
        var earth = new Transform { Name = "earth", Parent = sun, Position = new(5, 0.5f, 0) };
        var moon = new Transform { Name = "moon", Parent = earth, Position = new(1, 0, 0.25f) };
        var eye = new Vector3(0, 10, 25);
        var view = Matrix4x4.CreateLookAt(eye, Vector3.Zero, Vector3.UnitY);
        var projection = Matrix4x4.CreatePerspectiveFieldOfView(MathF.PI / 4, 16f / 9, 0.1f, 100);
        var target = Quaternion.CreateFromYawPitchRoll(2, 0.3f, 0);
        for (int frame = 0; frame <= 4; frame++)
        {
            float t = frame / 4f;
            sun.Rotation = Quaternion.Slerp(Quaternion.Identity, target, Easing.Smooth(t));
            earth.Rotation *= Quaternion.CreateFromAxisAngle(Vector3.UnitY, 0.7f);
            foreach (var body in new List<Transform> { earth, moon })
            {
                Vector3 at = body.World.Translation;
                Vector4 clip = Vector4.Transform(new Vector4(at, 1), view * projection);
                clip /= clip.W;
                bool visible = Math.Abs(clip.X) <= 1 && Math.Abs(clip.Y) <= 1;
                Console.WriteLine($"{frame} {body.Name,-5} {Show(at)} pixel {(int)((clip.X + 1) * 640)},{(int)((1 - clip.Y) * 360)} {visible}");
            }
            Console.WriteLine("  ease " + Easing.Elastic(t) + " fade " + float.Lerp(1, 0.2f, t));
        }
        if (Matrix4x4.Decompose(moon.World, out var scale, out var rotation, out var translation))
            Console.WriteLine($"{Show(scale)} {rotation.W:F3} {Show(translation)}");
        Matrix4x4.Invert(view, out var camera);
        Console.WriteLine(camera.Translation.Z.ToString("F2") + " " + view.GetDeterminant().ToString("F3"));
        var ground = Plane.CreateFromVertices(new(0, -1, 0), new(0, -1, 1), new(1, -1, 0));
        if (Hits(eye, Vector3.Normalize(new Vector3(0.1f, -1, -2)), ground, out var point))
            Console.WriteLine("picked " + Show(point));
        Console.WriteLine(Vector3.Cross(Vector3.UnitX, Vector3.UnitY));
        Console.WriteLine(Vector3.Max(eye, new Vector3(12)) + " " + Quaternion.Identity);
        Console.WriteLine(Matrix3x2.CreateTranslation(3, 4));
    }
}
