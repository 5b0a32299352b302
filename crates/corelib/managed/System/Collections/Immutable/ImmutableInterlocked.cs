// Replacing an immutable collection in a variable. With one thread, the first attempt always succeeds.
namespace System.Collections.Immutable;

public static class ImmutableInterlocked
{
    public static bool Update<T>(ref T location, Func<T, T> transformer) where T : class => location != (location = transformer(location));

    public static bool TryAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value) =>
        !location.ContainsKey(key) && Update(ref location, old => old.Add(key, value));

    public static void Enqueue<T>(ref ImmutableQueue<T> location, T value) => location = location.Enqueue(value);
    public static void Push<T>(ref ImmutableStack<T> location, T value) => location = location.Push(value);
}
