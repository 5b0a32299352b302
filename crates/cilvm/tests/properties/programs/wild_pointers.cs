// Scribbles over the VM's own data in guest memory, and then uses it. The argument is the seed.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

interface IShape { int Area(); }
struct Square : IShape { public int Side; public string Name; public int Area() => Side * Side; }
[StructLayout(LayoutKind.Sequential)] struct Wide { public long A, B, C, D, E, F, G, H, I; public object Held; }
enum Colour { Red, Green }

class Animal : IShape
{
    public object Friend;
    public virtual int Area() => 1;
    public virtual Wide Describe<T>(T value) => new Wide { Held = value };
}

class Phoenix : Animal
{
    ~Phoenix() => Program.Objects[0] = this;
    public override int Area() => Friend.GetHashCode();
}

static class Late<T> { public static object Value = new List<T>(); }

static unsafe class Program
{
    public static object[] Objects;
    static delegate*<int, int> pointer = &Twice;
    static long anchor = 1;
    static ulong state;

    static int Twice(int value) => 2 * value;

    static ulong Next()
    {
        state = state * 6364136223846793005 + 1442695040888963407;
        return state ^ (state >> 29);
    }

    static int Below(int limit) => (int)((Next() >> 20) % (uint)limit);
    static object Any() => Objects[Below(Objects.Length)];
    static T AnyAs<T>() where T : class => Unsafe.As<T>(Objects.FirstOrDefault(each => each is T && Below(2) == 0) ?? Any());
    static byte* AddressOf(object value) => (byte*)Unsafe.As<object, nuint>(ref value);

    static object Make() => Below(20) switch
    {
        0 => new int[Below(40)],
        1 => new object[] { "one", 2, new Animal() },
        2 => new string('x', Below(20)),
        3 => new Func<int, int>(Twice),
        4 => (Func<int, int>)Twice + (value => value + 1),
        5 => new Func<int>(new Square { Side = 3 }.Area),
        6 => new Square { Side = 2, Name = "square" },
        7 => new Animal { Friend = Any() },
        8 => new Phoenix { Friend = Any() },
        9 => new List<int> { 3, 1, 2 },
        10 => new Dictionary<string, object> { ["key"] = Any() },
        11 => new StringBuilder("text"),
        12 => new Wide[2, 3],
        13 => new Wide[3],
        14 => new WeakReference(Any()),
        15 => new InvalidOperationException("outer", new Exception("inner")),
        16 => Below(2) == 0 ? typeof(List<Square>) : typeof(Animal).GetMethod("Area"),
        17 => Colour.Green,
        18 => new int[2, 2, 2],
        _ => new byte[20000],
    };

    // Mostly values that pass a first check: other objects, type ids, function pointers and lengths.
    static long Garbage() => Below(10) switch
    {
        0 => 0,
        1 => (long)AddressOf(Any()) + (Below(4) == 0 ? Below(64) - 32 : 0),
        2 => *(long*)AddressOf(Any()),
        3 => Below(600),
        4 => Below(3000) << 4 | Below(4) << 2,
        5 => (long)pointer + 16 * (Below(40) - 20),
        6 => (long)Below(600) | (long)Next() << 32,
        7 => Below(2) == 0 ? int.MaxValue : -1,
        8 => Below(4),
        _ => (long)Next(),
    };

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Scribble()
    {
        long local = 0;
        byte* target = Below(8) switch
        {
            0 => (byte*)&local + 8 * (Below(60) - 50),
            1 => (byte*)Unsafe.AsPointer(ref anchor) + 8 * (Below(60) - 10),
            2 or 3 => AddressOf(Any()) + 4 * Below(2),
            _ => AddressOf(Any()) + 4 * Below(12),
        };
        switch (Below(12))
        {
            case 0: Unsafe.CopyBlock(target, AddressOf(Any()), (uint)Below(64)); break;
            case 1: *target ^= (byte)(1 << Below(8)); break;
            case < 7: *(int*)target = (int)Garbage(); break;
            default: *(long*)target = Garbage(); break;
        }
    }

    static bool Filter()
    {
        Use();
        return Below(2) == 0;
    }

    static int Descend(int levels)
    {
        try { return levels > 0 ? Descend(levels - 1) + 1 : throw AnyAs<Exception>(); }
        finally { if (Below(8) == 0) Scribble(); }
    }

    static object Use() => Below(26) switch
    {
        0 => Objects[Below(Objects.Length)] = Make(),
        1 => ((IShape)Any()).Area(),
        2 => AnyAs<IShape>().Area(),
        3 => AnyAs<Animal>().Describe(Below(9)),
        4 => AnyAs<Func<int, int>>()(1),
        5 => AnyAs<Func<int>>()(),
        6 => ((delegate*<int, int>)Garbage())(1),
        7 => ((delegate*<object, object, Wide>)Garbage())(Any(), Any()),
        8 => Any().ToString(),
        9 => Any().GetHashCode() + (Any().Equals(Any()) ? 1 : 0),
        10 => Any().GetType().FullName,
        11 => (Square)Any(),
        12 => AnyAs<object[]>()[Below(4)] = Any(),
        13 => AnyAs<int[]>()[(int)Garbage()]++,
        14 => AnyAs<Wide[,]>()[Below(3), (int)Garbage()] = AnyAs<Wide[]>()[Below(4)],
        15 => AnyAs<int[,,]>()[Below(2), Below(2), (int)Garbage()],
        16 => AnyAs<Array>().Clone(),
        17 => AnyAs<string>() + AnyAs<string>().ToUpperInvariant(),
        18 => AnyAs<StringBuilder>().Append(Any()).Insert(1, "x").ToString(),
        19 => AnyAs<List<int>>().OrderBy(value => value).Sum(),
        20 => AnyAs<Dictionary<string, object>>().TryAdd(AnyAs<string>(), Any()),
        21 => AnyAs<Delegate>().DynamicInvoke(Any()),
        22 => AnyAs<WeakReference>().Target ?? Late<Square>.Value,
        23 => Descend(Below(20)),
        24 => Activator.CreateInstance(AnyAs<Type>()),
        _ => Collect(),
    };

    static object Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        return null;
    }

    static void Main(string[] arguments)
    {
        if (arguments.Length == 0) return;
        state = ulong.Parse(arguments[0]);
        Objects = new object[24];
        for (int index = 0; index < Objects.Length; index++) Objects[index] = Make();
        for (int step = 0; step < 60; step++)
        {
            try
            {
                if (step % 6 == 0) Scribble();
                Use();
            }
            catch (Exception) when (Below(4) > 0 || Filter()) { }
            catch (Exception failure) { _ = failure.StackTrace; }
        }
    }
}
