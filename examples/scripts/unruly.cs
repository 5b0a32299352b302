// The guest of limits.rs.
using System;
using System.Collections.Generic;

public static class Unruly
{
    public static void Spin()
    {
        while (true)
        {
            try { while (true) { } }
            catch { }
        }
    }

    public static int Recurse(int depth) => Recurse(depth + 1) + 1;

    public static void Hoard()
    {
        var hoard = new List<byte[]>();
        while (true) hoard.Add(new byte[100_000]);
    }

    public static void Babble()
    {
        while (true) Console.WriteLine("and another thing");
    }

    public static int Behave() => 42;
}
