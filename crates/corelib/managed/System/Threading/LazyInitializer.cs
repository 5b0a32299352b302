// Lazy initialization of fields and of per-thread values.
using System.Collections.Generic;

namespace System.Threading;

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }

public static class LazyInitializer
{
    public static T EnsureInitialized<T>(ref T target) where T : class => target ??= Activator.CreateInstance<T>();

    public static T EnsureInitialized<T>(ref T target, Func<T> valueFactory) where T : class =>
        target ??= valueFactory() ?? throw new InvalidOperationException("ValueFactory returned null.");
}

public class ThreadLocal<T>(Func<T> valueFactory) : IDisposable
{
    private readonly Dictionary<Thread, T> values = new();

    public ThreadLocal() : this(() => default) { }
    public ThreadLocal(bool trackAllValues) : this() { }
    public ThreadLocal(Func<T> valueFactory, bool trackAllValues) : this(valueFactory) { }

    public bool IsValueCreated => values.ContainsKey(Thread.CurrentThread);
    public IList<T> Values => [.. values.Values];

    public T Value
    {
        get => values.TryGetValue(Thread.CurrentThread, out T value) ? value : Value = valueFactory();
        set => values[Thread.CurrentThread] = value;
    }

    public void Dispose() => values.Clear();
    public override string ToString() => Value.ToString();
}
