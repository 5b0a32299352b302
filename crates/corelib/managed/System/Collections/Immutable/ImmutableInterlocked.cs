// Replacing an immutable collection in a variable that threads share. Each edit is made again until it wins the race.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Collections.Immutable;

public static class ImmutableInterlocked
{
    public static bool Update<T>(ref T location, Func<T, T> transformer) where T : class
    {
        ArgumentNullException.ThrowIfNull(transformer);
        while (true)
        {
            T old = Volatile.Read(ref location);
            T edited = transformer(old);
            if (edited == old) return false;
            if (Interlocked.CompareExchange(ref location, edited, old) == old) return true;
        }
    }

    public static bool Update<T, TArg>(ref T location, Func<T, TArg, T> transformer, TArg transformerArgument)
        where T : class
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(ref location, old => transformer(old, transformerArgument));
    }

    public static bool Update<T>(ref ImmutableArray<T> location, Func<ImmutableArray<T>, ImmutableArray<T>> transformer)
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(ref ArrayIn(ref location), old => transformer(new(old))._items);
    }

    public static bool Update<T, TArg>(
        ref ImmutableArray<T> location, Func<ImmutableArray<T>, TArg, ImmutableArray<T>> transformer,
        TArg transformerArgument)
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(ref location, (ImmutableArray<T> old) => transformer(old, transformerArgument));
    }

    public static ImmutableArray<T> InterlockedExchange<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        new(Interlocked.Exchange(ref ArrayIn(ref location), value._items));

    public static ImmutableArray<T> InterlockedCompareExchange<T>(
        ref ImmutableArray<T> location, ImmutableArray<T> value, ImmutableArray<T> comparand) =>
        new(Interlocked.CompareExchange(ref ArrayIn(ref location), value._items, comparand._items));

    public static bool InterlockedInitialize<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        InterlockedCompareExchange(ref location, value, default).IsDefault;

    public static TValue GetOrAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value)
    {
        TValue result = default;
        Edit(ref location, map =>
        {
            if (map.TryGetValue(key, out result)) return map;
            result = value;
            return map.Add(key, value);
        });
        return result;
    }

    public static TValue GetOrAdd<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, Func<TKey, TValue> valueFactory) =>
        GetOrAdd(ref location, key, static (key, make) => make(key), Throw.IfNull(valueFactory));

    public static TValue GetOrAdd<TKey, TValue, TArg>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, Func<TKey, TArg, TValue> valueFactory,
        TArg factoryArgument)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        if (Throw.IfNull(location).TryGetValue(key, out TValue value)) return value;
        return GetOrAdd(ref location, key, valueFactory(key, factoryArgument));
    }

    public static TValue AddOrUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue addValue,
        Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(ref location, key, addValueFactory: _ => addValue, updateValueFactory);

    public static TValue AddOrUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location,
        TKey key,
        Func<TKey, TValue> addValueFactory,
        Func<TKey, TValue, TValue> updateValueFactory)
    {
        ArgumentNullException.ThrowIfNull(addValueFactory);
        ArgumentNullException.ThrowIfNull(updateValueFactory);
        TValue result = default;
        Edit(ref location, map =>
        {
            result = map.TryGetValue(key, out TValue old) ? updateValueFactory(key, old) : addValueFactory(key);
            return map.SetItem(key, result);
        });
        return result;
    }

    public static bool TryAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value) =>
        Edit(ref location, map => map.ContainsKey(key) ? map : map.Add(key, value));

    public static bool TryUpdate<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue newValue, TValue comparisonValue)
    {
        bool matches = false;
        Edit(ref location, map =>
        {
            matches = map.TryGetValue(key, out TValue old) && Natural.Equal(old, comparisonValue);
            return matches ? map.SetItem(key, newValue) : map;
        });
        return matches;
    }

    public static bool TryRemove<TKey, TValue>(
        ref ImmutableDictionary<TKey, TValue> location, TKey key, out TValue value)
    {
        TValue taken = default;
        bool isTaken = Edit(ref location, map => map.TryGetValue(key, out taken) ? map.Remove(key) : map);
        value = taken;
        return isTaken;
    }

    public static void Enqueue<T>(ref ImmutableQueue<T> location, T value) =>
        Edit(ref location, queue => queue.Enqueue(value));

    public static void Push<T>(ref ImmutableStack<T> location, T value) =>
        Edit(ref location, stack => stack.Push(value));

    public static bool TryDequeue<T>(ref ImmutableQueue<T> location, out T value)
    {
        T taken = default;
        bool isTaken = Edit(ref location, queue => queue.IsEmpty ? queue : queue.Dequeue(out taken));
        value = isTaken ? taken : default;
        return isTaken;
    }

    public static bool TryPop<T>(ref ImmutableStack<T> location, out T value)
    {
        T taken = default;
        bool isTaken = Edit(ref location, stack => stack.IsEmpty ? stack : stack.Pop(out taken));
        value = isTaken ? taken : default;
        return isTaken;
    }

    private static bool Edit<T>(ref T location, Func<T, T> edit) where T : class
    {
        ArgumentNullException.ThrowIfNull(location);
        return Update(ref location, edit);
    }

    private static ref T[] ArrayIn<T>(ref ImmutableArray<T> location) =>
        ref Unsafe.As<ImmutableArray<T>, T[]>(ref location);
}
