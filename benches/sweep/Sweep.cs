// Runs each workload at a small and a ten times larger size, and prints a line for it to standard error:
// its name, both times in seconds, and a checksum. A workload is a public static `long Name(int n)` with a [Size].
// Arguments choose workloads by the start of their names. tools/performance.py builds and runs this.
using System;
using System.Diagnostics;
using System.Linq;
using System.Reflection;

/// The larger of the two values of `n`.
[AttributeUsage(AttributeTargets.Method)]
sealed class SizeAttribute : Attribute
{
    public readonly int Large;
    public SizeAttribute(int large) { Large = large; }
}

static class Sweep
{
    static readonly Type[] Groups =
    {
        typeof(Instructions), typeof(Calls), typeof(Types), typeof(Storage), typeof(Exceptions), typeof(Heap),
        typeof(Collections), typeof(Queries), typeof(Text), typeof(Numbers), typeof(Terminal),
    };

    // The best of up to three runs. Only short runs are repeated, since a stray pause distorts those most.
    static double Seconds(Func<int, long> work, int n, out long checksum)
    {
        double best = double.MaxValue, spent = 0;
        int runs = 0;
        do
        {
            var watch = Stopwatch.StartNew();
            checksum = work(n);
            double seconds = watch.Elapsed.TotalSeconds;
            best = Math.Min(best, seconds);
            spent += seconds;
        } while (++runs < 3 && spent < 0.08);
        return best;
    }

    static void Main(string[] prefixes)
    {
        foreach (MethodInfo method in Groups.SelectMany(group => group.GetMethods()))
        {
            var size = method.GetCustomAttribute<SizeAttribute>();
            string name = method.DeclaringType.Name + "." + method.Name;
            if (size == null || prefixes.Length > 0 && !prefixes.Any(name.StartsWith)) continue;
            var work = (Func<int, long>)Delegate.CreateDelegate(typeof(Func<int, long>), method);
            // No workload pays for the garbage of the one before.
            GC.Collect();
            GC.WaitForPendingFinalizers();
            GC.Collect();
            // Translation is not what is timed.
            work(100);
            double small = Seconds(work, size.Large / 10, out _), large = Seconds(work, size.Large, out long checksum);
            Console.Error.WriteLine("{0} {1:F7} {2:F7} {3}", name, small, large, checksum);
        }
    }
}
