// Complex numbers, vectors, quaternions and matrices. What depends on the host's C library is shown rounded.
using System;
using System.Linq;
using System.Numerics;

Complex[] points = [new(3, 4), new(-0.5, 0.25), new(0.3, -7), new(-2, -1), new(2, 0), new(-2, 0)];
Func<Complex, Complex>[] functions =
[
    Complex.Sqrt, Complex.Exp, Complex.Log, Complex.Log10, Complex.Sin, Complex.Cos, Complex.Tan, Complex.Sinh, Complex.Cosh, Complex.Tanh,
    Complex.Asin, Complex.Acos, Complex.Atan, z => Complex.Pow(z, 2.5), z => Complex.Pow(z, z),
];
foreach (Complex z in points)
{
    Console.WriteLine($"{z} {z * points[1]} {z / points[2]} {z / points[1]} {2 - z} {z / 3} {Complex.Reciprocal(z)} {z.Magnitude:G14} {z.Phase:G14} {Complex.Parse(z.ToString(), null) == z}");
    Console.WriteLine(string.Join(' ', functions.Select(function => (function(z) + Complex.Zero).ToString("G10"))));
}

var random = new Random(5);
for (int row = 0; row < 6; row++)
{
    Vector2 a = new(Next(), Next()), b = new(Next(), Next());
    Vector3 u = new(a, Next()), v = new(b, Next());
    Vector4 p = new(u, Next()), r = new(v, Next());
    Console.WriteLine($"{a + b} {a * 2} {a / b} {a.Length()} {Vector2.Normalize(a)} {Vector2.Lerp(a, b, 0.3f)} {Vector2.Reflect(a, b)} {Vector2.Clamp(a, -Vector2.One, Vector2.One)} {a:F1}");
    Console.WriteLine($"{Vector3.Cross(u, v)} {Vector3.Dot(u, v)} {Vector3.Distance(u, v)} {Vector3.Abs(u)} {Vector3.Min(u, v)} {Vector3.Reflect(u, v)} {u[2]} {Vector4.Dot(p, r)} {Vector4.Normalize(p)}");

    Quaternion q = Quaternion.Normalize(new(u, p.W)), s = Quaternion.Normalize(new(v, r.W));
    Matrix4x4 m = Matrix4x4.CreateFromQuaternion(q) * Matrix4x4.CreateScale(u) * Matrix4x4.CreateTranslation(v);
    Matrix3x2 flat = Matrix3x2.CreateScale(a) * new Matrix3x2(b.X, b.Y, u.Z, v.Z, p.W, r.W);
    Console.WriteLine($"{q * s} {Quaternion.Inverse(q)} {Vector3.Transform(u, q)} {Vector3.Transform(u, m)} {Vector4.Transform(p, m)} {Vector2.Transform(a, flat)}");
    Console.WriteLine($"{m} {flat} {Matrix3x2.Invert(flat, out Matrix3x2 undone)} {undone}");

    Matrix4x4.Invert(m, out Matrix4x4 inverse);
    Matrix4x4 camera = Matrix4x4.CreateLookAt(u, v, Vector3.UnitY) * Matrix4x4.CreatePerspectiveFieldOfView(1, 1.5f, 0.1f, 100);
    Matrix4x4 turn = Matrix4x4.CreateRotationX(a.X, v) * Matrix4x4.CreateRotationY(a.Y) * Matrix4x4.CreateRotationZ(b.X) * Matrix4x4.CreateFromAxisAngle(Vector3.UnitX, b.Y);
    Console.WriteLine($"{Vector4.Transform(p, inverse):F2} {m.GetDeterminant():F2} {Vector4.Transform(p, camera):F2} {Vector3.Transform(u, turn):F2} " +
        $"{Quaternion.Slerp(q, s, 0.4f).AsVector4():F3} {Quaternion.CreateFromRotationMatrix(turn).AsVector4():F3} " +
        $"{Quaternion.CreateFromYawPitchRoll(u.X, u.Y, u.Z).AsVector4():F3} {Vector2.Transform(a, Matrix3x2.CreateRotation(u.Z, b)):F2}");
}

float Next() => random.NextSingle() * 6 - 3;
