// Extension methods of dictionaries and lists.
using System.Collections.ObjectModel;

namespace System.Collections.Generic;

public static class CollectionExtensions
{
    public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) => dictionary.GetValueOrDefault(key, default);

    public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue)
    {
        if (dictionary == null) Throw.ArgumentNull("dictionary");
        return dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
    }

    public static bool TryAdd<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
    {
        if (dictionary == null) Throw.ArgumentNull("dictionary");
        if (dictionary.ContainsKey(key)) return false;
        dictionary.Add(key, value);
        return true;
    }

    public static bool Remove<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, out TValue value)
    {
        if (dictionary == null) Throw.ArgumentNull("dictionary");
        return dictionary.TryGetValue(key, out value) && dictionary.Remove(key);
    }

    public static ReadOnlyCollection<T> AsReadOnly<T>(this IList<T> list) => new(list);
    public static ReadOnlySet<T> AsReadOnly<T>(this ISet<T> set) => new(set);
    public static ReadOnlyDictionary<TKey, TValue> AsReadOnly<TKey, TValue>(this IDictionary<TKey, TValue> dictionary) => new(dictionary);

    public static void AddRange<T>(this List<T> list, params ReadOnlySpan<T> source) => list.InsertRange(list?.Count ?? 0, source);

    public static void InsertRange<T>(this List<T> list, int index, params ReadOnlySpan<T> source)
    {
        if (list == null) Throw.ArgumentNull("list");
        list.InsertSpan(index, source);
    }

    public static void CopyTo<T>(this List<T> list, Span<T> destination)
    {
        if (list == null) Throw.ArgumentNull("list");
        list.Span.CopyTo(destination);
    }
}
