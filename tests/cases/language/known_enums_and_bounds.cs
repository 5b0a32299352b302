// Calls that lowering turns into arithmetic and loads: the methods of enums, and the bounds of rectangular arrays.
using System;

[Flags] enum Tiny : sbyte { None, One, Two, Sign = -128 }
[Flags] enum Short : ushort { None, One, Top = 0x8000 }
[Flags] enum Plain { None, One, Two, Sign = int.MinValue }
[Flags] enum Wide : ulong { None, One, Top = 1UL << 63 }

static class Program
{
    static Plain field = Plain.Two;

    static void Try(Func<object> read)
    {
        try { Console.WriteLine(read()); }
        catch (Exception error) { Console.WriteLine(error.GetType().Name); }
    }

    static string Generic<T>(T a, T b) where T : Enum => $"{a.HasFlag(b)} {a.Equals(b)} {a.CompareTo(b)} {a.GetHashCode()}";

    static void Main()
    {
        foreach (int bits in new[] { 0, 1, 3, -1, 0x8080 })
        {
            var (tiny, half, plain, wide) = ((Tiny)bits, (Short)bits, (Plain)bits, (Wide)bits);
            Console.WriteLine($"{tiny.HasFlag(Tiny.Sign)} {tiny.Equals(Tiny.One)} {tiny.CompareTo(Tiny.Two)} {tiny.GetHashCode()}");
            Console.WriteLine($"{half.HasFlag(Short.Top)} {half.Equals(Short.One)} {half.CompareTo(Short.One)} {half.GetHashCode()}");
            Console.WriteLine($"{plain.HasFlag(field | Plain.One)} {plain.HasFlag(bits > 1 ? field : Plain.Sign)} {plain.CompareTo(field)}");
            Console.WriteLine($"{(bits > 1 ? field : plain).HasFlag(Plain.One)} {plain.Equals(Tiny.One)} {plain.Equals(1)}");
            Console.WriteLine($"{wide.HasFlag(Wide.Top)} {wide.Equals(Wide.One)} {wide.CompareTo(Wide.One)} {wide.GetHashCode()}");
            Console.WriteLine(Generic(tiny, Tiny.One) + " " + Generic(wide, Wide.Top));
        }
        Try(() => field.HasFlag(Tiny.One));
        Try(() => field.CompareTo(Tiny.One));
        Try(() => ((Enum)null).HasFlag(Plain.One));

        var cube = (long[,,])Array.CreateInstance(typeof(long), new[] { 2, 3, 4 }, new[] { -1, 5, 0 });
        for (int i = cube.GetLowerBound(0); i <= cube.GetUpperBound(0); i++)
            for (int j = cube.GetLowerBound(1); j <= cube.GetUpperBound(1); j++)
                for (int k = 0; k < cube.GetLength(2); k++) cube[i, j, k] += i * 100 + j * 10 + k;
        foreach (long cell in cube) Console.Write(cell + " ");
        Try(() => cube[1, 5, 0]);
        Try(() => cube[0, 4, 0]);
        Try(() => cube[0, 5, -1]);
        Try(() => cube.GetLength(3));
        Try(() => cube.GetLength(-1));
        Try(() => new int[7].GetLength(0));
        Try(() => new int[7].GetLength(1));
        Try(() => (new byte[100000, 10000, 0])[99999, 9999, 0]);
        var deep = new string[2, 3, 4, 5];
        deep[1, 2, 3, 4] = "last";
        Try(() => deep.GetValue(1, 2, 3, 4));
        Try(() => deep[0, 0, 4, 0]);
        cube = null;
        Try(() => cube[0, 5, 0]);
        Try(() => cube.GetLength(2));

        object[,] objects = new object[1, 1], strings = new string[1, 1];
        Try(() => objects[0, 0] = 1);
        Try(() => strings[0, 0] = "text");
        Try(() => strings[0, 0] = 1);
    }
}
