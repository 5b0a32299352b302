// Casts, boxing, nullable values and enums.
using System;
using System.Collections.Generic;

static class Types
{
    interface IPet { }
    class Animal { }
    class Dog : Animal, IPet { }
    sealed class Puppy : Dog { }
    struct Pair { public int A, B; }
    [Flags] enum Access { None = 0, Read = 1, Write = 2, Run = 4 }

    static object[] Mixed() => new object[] { new Animal(), new Dog(), new Puppy(), "text" };

    [Size(1_000_000)]
    public static long IsClass(int n)
    {
        long s = 0;
        object[] all = Mixed();
        for (int i = 0; i < n; i++) if (all[i & 3] is Dog) s++;
        return s;
    }

    [Size(1_000_000)]
    public static long IsInterface(int n)
    {
        long s = 0;
        object[] all = Mixed();
        for (int i = 0; i < n; i++) if (all[i & 3] is IPet) s++;
        return s;
    }

    [Size(300_000)]
    public static long IsVariant(int n)
    {
        long s = 0;
        object[] all = { new List<Dog>(), new Dog[0], "text", new List<int>() };
        for (int i = 0; i < n; i++) if (all[i & 3] is IEnumerable<Animal>) s++;
        return s;
    }

    [Size(1_000_000)]
    public static long Cast(int n)
    {
        long s = 0;
        object[] all = Mixed();
        for (int i = 0; i < n; i++) if ((Animal)all[i & 1] != null) s++;
        return s;
    }

    [Size(500_000)]
    public static long CovariantStore(int n)
    {
        Animal[] all = new Dog[4];
        var puppy = new Puppy();
        for (int i = 0; i < n; i++) all[i & 3] = puppy;
        return all.Length;
    }

    [Size(300_000)]
    public static long TypeOf(int n)
    {
        long s = 0;
        object[] all = Mixed();
        for (int i = 0; i < n; i++) if (all[i & 3].GetType() == typeof(Dog)) s++;
        return s;
    }

    [Size(500_000)]
    public static long BoxInteger(int n)
    {
        long s = 0;
        var slots = new object[1];
        for (int i = 0; i < n; i++)
        {
            slots[0] = i;
            s += (int)slots[0];
        }
        return s;
    }

    [Size(300_000)]
    public static long BoxStruct(int n)
    {
        long s = 0;
        var slots = new object[1];
        for (int i = 0; i < n; i++)
        {
            slots[0] = new Pair { A = i, B = 1 };
            s += ((Pair)slots[0]).A;
        }
        return s;
    }

    [Size(50_000)]
    public static long StructEquals(int n)
    {
        long s = 0;
        var one = new Pair { A = 1, B = 2 };
        for (int i = 0; i < n; i++) if (one.Equals(new Pair { A = i & 1, B = 2 })) s++;
        return s;
    }

    [Size(200_000)]
    public static long Nullable(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            int? maybe = (i & 1) == 0 ? i : (int?)null;
            s += (maybe + 1) ?? 2;
        }
        return s;
    }

    [Size(500_000)]
    public static long EnumHasFlag(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) if (((Access)(i & 7)).HasFlag(Access.Write)) s++;
        return s;
    }

    [Size(200_000)]
    public static long EnumEquals(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            var access = (Access)(i & 7);
            if (access.Equals(Access.Run)) s += access.GetHashCode();
        }
        return s;
    }

    [Size(100_000)]
    public static long EnumCompare(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Math.Sign(((Access)(i & 7)).CompareTo(Access.Run));
        return s;
    }

    [Size(10_000)]
    public static long EnumText(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += (int)Enum.Parse(typeof(Access), ((Access)(i & 7)).ToString());
        return s;
    }

    [Size(100_000)]
    public static long EnumKeys(int n)
    {
        var counts = new Dictionary<Access, int>();
        for (int i = 0; i < n; i++) counts[(Access)(i & 7)] = i;
        return counts.Count;
    }
}
