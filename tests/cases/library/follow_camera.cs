// A game script: quaternions and a projection.
using System;
using System.Numerics;

class Program
{
    static void Main()
    {
        var rot = Quaternion.Identity;
        var goal = Quaternion.CreateFromAxisAngle(Vector3.UnitY, MathF.PI / 3);
        var pos = new Vector3(1, 2, 3);
        var view = Matrix4x4.CreateLookAt(new Vector3(0, 5, 20), Vector3.Zero, Vector3.UnitY) * Matrix4x4.CreatePerspectiveFieldOfView(1f, 1.5f, .1f, 100f);
        for (int f = 0; f < 5; f++)
        {
            rot = Quaternion.Slerp(rot, goal, .3f);
            pos += Vector3.Transform(Vector3.UnitZ, rot);
            var c = Vector4.Transform(pos, view);
            Console.WriteLine($"{pos:F2} {c.X / c.W:F2} {c.Y / c.W:F2}");
        }
    }
}
