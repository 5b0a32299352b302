// Protected regions, entered quietly and left by exceptions.
using System;

static class Exceptions
{
    sealed class Resource : IDisposable { public int Closed; public void Dispose() { Closed++; } }

    static int Fail(int depth) => depth == 0 ? throw new InvalidOperationException() : Fail(depth - 1) + 1;
    static void Unwind(int depth, Resource resource) { using (resource) { if (depth == 0) Fail(0); Unwind(depth - 1, resource); } }

    [Size(1_000_000)]
    public static long TryFinally(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) try { s += i; } finally { s ^= 1; }
        return s;
    }

    [Size(500_000)]
    public static long Using(int n)
    {
        long s = 0;
        var resource = new Resource();
        for (int i = 0; i < n; i++) using (resource) s += resource.Closed;
        return s;
    }

    [Size(200_000)]
    public static long Lock(int n)
    {
        long s = 0;
        var gate = new object();
        for (int i = 0; i < n; i++) lock (gate) s++;
        return s;
    }

    [Size(4_000)]
    public static long Throw(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) try { Fail(0); } catch (InvalidOperationException) { s++; }
        return s;
    }

    [Size(500)]
    public static long ThrowDeep(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) try { Fail(50); } catch (InvalidOperationException) { s++; }
        return s;
    }

    [Size(1_000)]
    public static long ThroughFinally(int n)
    {
        var resource = new Resource();
        for (int i = 0; i < n; i++) try { Unwind(10, resource); } catch (InvalidOperationException) { }
        return resource.Closed;
    }

    [Size(2_000)]
    public static long Filter(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            try { Fail(1); } catch (Exception) when ((i & 1) == 0) { s++; } catch (Exception) { s += 2; }
        }
        return s;
    }

    [Size(2_000)]
    public static long Rethrow(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            try { try { Fail(1); } catch { throw; } } catch (InvalidOperationException) { s++; }
        }
        return s;
    }

    [Size(4_000)]
    public static long FromInstruction(int n)
    {
        long s = 0;
        var none = new int[0];
        for (int i = 0; i < n; i++) try { s += none[i]; } catch (IndexOutOfRangeException) { s++; }
        return s;
    }
}
