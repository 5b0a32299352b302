// Each kind of call.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

static class Calls
{
    interface IStep { int Step(int x); }
    class Base : IStep
    {
        public virtual int Step(int x) => x + 1;
        public virtual T Pick<T>(T a, T b) => a;
        public int Value { get; set; }
    }
    class Twice : Base { public override int Step(int x) => x * 2; public override T Pick<T>(T a, T b) => b; }
    class Thrice : Base { public override int Step(int x) => base.Step(x) * 3; }
    struct Stepper : IStep { public int Step(int x) => x + 2; }

    static Base[] Mixed() => new[] { new Base(), new Twice(), new Thrice(), new Twice() };
    [MethodImpl(MethodImplOptions.NoInlining)] static int Add(int a, int b) => a + b;
    [MethodImpl(MethodImplOptions.NoInlining)] static long Add(int a, long b, int c, long d, int e, long f) => a + b + c + d + e + f;
    [MethodImpl(MethodImplOptions.NoInlining)] static void Move(ref long a, out int b) { b = (int)a++ & 1; }
    static int Depth(int n) => n == 0 ? 0 : 1 + Depth(n - 1);
    static int StepOf<T>(T stepper, int x) where T : IStep => stepper.Step(x);
    static int Count(params int[] values) => values.Length;
    static T Make<T>() where T : new() => new T();
    static IEnumerable<int> Upto(int n) { for (int i = 0; i < n; i++) yield return i; }
    static async Task<int> Later(int x) => await Task.FromResult(x) + 1;

    [Size(1_000_000)]
    public static long Static(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Add(i, 1);
        return s;
    }

    [Size(500_000)]
    public static long ManyArguments(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Add(i, 1, i, 2, i, 3);
        return s;
    }

    [Size(500_000)]
    public static long ByReference(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            int odd;
            Move(ref s, out odd);
            s += odd;
        }
        return s;
    }

    [Size(1_000)]
    public static long Recursive(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Depth(500);
        return s;
    }

    [Size(1_000_000)]
    public static long Property(int n)
    {
        var box = new Base();
        for (int i = 0; i < n; i++) box.Value += i & 3;
        return box.Value;
    }

    [Size(500_000)]
    public static long Virtual(int n)
    {
        long s = 0;
        Base[] all = Mixed();
        for (int i = 0; i < n; i++) s += all[i & 3].Step(i);
        return s;
    }

    [Size(500_000)]
    public static long Interface(int n)
    {
        long s = 0;
        IStep[] all = { new Base(), new Twice(), new Thrice(), new Stepper() };
        for (int i = 0; i < n; i++) s += all[i & 3].Step(i);
        return s;
    }

    [Size(100_000)]
    public static long GenericVirtual(int n)
    {
        long s = 0;
        Base[] all = Mixed();
        for (int i = 0; i < n; i++) s += all[i & 3].Pick(i, 1);
        return s;
    }

    [Size(500_000)]
    public static long Constrained(int n)
    {
        long s = 0;
        var twice = new Twice();
        for (int i = 0; i < n; i++) s += StepOf(new Stepper(), i) + StepOf(twice, i);
        return s;
    }

    [Size(500_000)]
    public static long Delegate(int n)
    {
        long s = 0;
        Func<int, int, int> add = Add;
        for (int i = 0; i < n; i++) s += add(i, 1);
        return s;
    }

    [Size(100_000)]
    public static long Closure(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            int captured = i;
            Func<int> read = () => captured;
            s += read();
        }
        return s;
    }

    [Size(100_000)]
    public static long Multicast(int n)
    {
        long s = 0;
        Action<int> all = x => s += x;
        all += x => s ^= x;
        for (int i = 0; i < n; i++) all(i);
        return s;
    }

    [Size(30_000)]
    public static long Subscribe(int n)
    {
        long s = 0;
        Action all = () => s++, one = () => s += 2;
        for (int i = 0; i < n; i++)
        {
            all += one;
            all();
            all -= one;
        }
        return s;
    }

    [Size(300_000)]
    public static long Params(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Count(i, 1, 2);
        return s;
    }

    [Size(30_000)]
    public static long GenericNew(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Make<Twice>().Step(i);
        return s;
    }

    [Size(500_000)]
    public static long Iterator(int n)
    {
        long s = 0;
        foreach (int x in Upto(n)) s += x;
        return s;
    }

    [Size(20_000)]
    public static long Async(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Later(i).Result;
        return s;
    }
}
