// Masks and bit operations on the small vectors.
using System;
using System.Numerics;

Vector3 a = new(1, -2, float.NaN), b = new(1, 5, 0);
Console.WriteLine(Vector3.ConditionalSelect(Vector3.LessThan(a, b), a, b));
Console.WriteLine($"{Vector3.EqualsAny(a, b)} {Vector3.EqualsAll(a, b)} {Vector3.GreaterThanOrEqualAll(b, Vector3.Zero)}");
Console.WriteLine($"{Vector3.IndexOfWhereAllBitsSet(Vector3.IsNaN(a))} {Vector3.Count(b, 5)} {Vector3.LastIndexOf(b, 7)} {Vector3.None(b, 0)}");
Console.WriteLine(Vector3.Shuffle(b, 1, 1, 0));
Vector4 c = new(1, -2, 3, -4);
Console.WriteLine($"{Vector4.AndNot(c, new(-0f))} {c ^ new Vector4(-0f)} {c << 1 >>> 1} {c & Vector4.IsEvenInteger(c)}");
Console.WriteLine($"{Vector4.Shuffle(c, 3, 2, 1, 0)} {Vector4.CountWhereAllBitsSet(Vector4.IsNegative(c))}");
float[] values = [1, 2, 3];
Console.WriteLine($"{Vector2.LoadUnsafe(ref values[0], 1)} {~Vector2.AllBitsSet} {Vector2.All(Vector2.One, 1)}");
