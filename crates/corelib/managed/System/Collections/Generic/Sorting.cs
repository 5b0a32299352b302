// Sorting and binary search, for arrays, lists and spans.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

internal static class Sorting
{
    public static void Sort<T>(Span<T> keys, IComparer<T> comparer) => Sort(keys, default(Span<NoValue>), comparer);

    public static void Sort<TKey, TValue>(Span<TKey> keys, Span<TValue> values, IComparer<TKey> comparer)
    {
        if (keys.Length < 2) return;
        if (typeof(TKey) == typeof(string) && typeof(TValue) == typeof(NoValue) && TrySortStrings(keys, comparer))
            return;
        if (comparer != null && Natural.NullIfDefault(comparer) != null)
            IntroSort<TKey, TValue, ByComparison>.Run(keys, values, comparer.Compare);
        else if (typeof(TValue) != typeof(NoValue) || !TrySortNatively(keys)) IntroSort<TKey, TValue, ByNature>.Run(keys, values, null);
    }

    public static int Search<T>(T[] items, int index, int length, T value, IComparer<T> comparer) =>
        Search(index, length, new ArrayProbe<T>(items, value, comparer));

    public static int Search(int index, int length, Func<int, int> order) => Search(index, length, new DelegateProbe(order));

    /// The index of a match in the sorted range, or the complement of where one would go.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Bisect<TProbe>(int index, int length, TProbe probe) where TProbe : IProbe, allows ref struct
    {
        int low = index, high = index + length - 1;
        while (low <= high)
        {
            int middle = low + ((high - low) >> 1);
            int order = probe.OrderAt(middle);
            if (order == 0) return middle;
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    private static int Search<TProbe>(int index, int length, TProbe probe) where TProbe : IProbe
    {
        try
        {
            return Bisect(index, length, probe);
        }
        catch (Exception failure)
        {
            throw ComparisonFailed(failure);
        }
    }

    public interface IProbe
    {
        /// How the item at `index` compares with the one wanted.
        int OrderAt(int index);
    }

    private readonly struct ArrayProbe<T>(T[] items, T wanted, IComparer<T> comparer) : IProbe
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int OrderAt(int index) => Natural.Compare(items[index], wanted, comparer);
    }

    private readonly struct DelegateProbe(Func<int, int> order) : IProbe
    {
        public int OrderAt(int index) => order(index);
    }

    public static Exception ComparisonFailed(Exception cause) => new InvalidOperationException("Failed to compare two elements in the array.", cause);

    /// Equal numbers cannot be told apart, so any algorithm gives .NET's result.
    private static bool TrySortNatively<T>(Span<T> keys) =>
        KindOf<T>() != NumberKind.None && SortNumbers(SpanSearch.BytesOf<T>(keys), KindOf<T>());

    private static bool TrySortStrings<T>(Span<T> keys, IComparer<T> comparer) =>
        Collation.TryOf((IComparer<string>)comparer, out Collation collation) &&
        SortStrings(Unsafe.BitCast<Span<T>, Span<string>>(keys), collation.Name, collation.Options);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static NumberKind KindOf<T>() =>
        typeof(T) == typeof(int) ? NumberKind.I32 : typeof(T) == typeof(uint) ? NumberKind.U32
        : typeof(T) == typeof(long) ? NumberKind.I64 : typeof(T) == typeof(ulong) ? NumberKind.U64
        : typeof(T) == typeof(short) ? NumberKind.I16 : typeof(T) == typeof(ushort) || typeof(T) == typeof(char) ? NumberKind.U16
        : typeof(T) == typeof(sbyte) ? NumberKind.I8 : typeof(T) == typeof(byte) || typeof(T) == typeof(bool) ? NumberKind.U8
        : typeof(T) == typeof(double) ? NumberKind.F64 : typeof(T) == typeof(float) ? NumberKind.F32 : NumberKind.None;

    /// Declines floats among which is a negative zero: where that lands depends on the algorithm.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool SortNumbers(ReadOnlySpan<byte> numbers, NumberKind kind);

    /// The index of the first least or greatest number.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindExtreme(ReadOnlySpan<byte> numbers, NumberKind kind, bool greatest);

    /// Stably sorts `order` by `keys`, which has one key for each of its elements. Declines if memory is short.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool TrySortByNumbers(
        Span<int> order, ReadOnlySpan<byte> keys, NumberKind kind, bool descending);

    /// Declines if two strings are equal by the collation yet differ: where those land depends on the algorithm.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool SortStrings(Span<string> strings, string collation, CompareOptions options);

    public static bool TrySortByStrings(
        Span<int> order, ReadOnlySpan<string> keys, Collation collation, bool descending) =>
        RankStrings(keys, collation.Name, collation.Options) is int[] ranks &&
        TrySortByNumbers(order, SpanSearch.BytesOf<int>(ranks), NumberKind.I32, descending);

    /// Numbers that are ordered as the strings are. Null if those are very long, or memory is short.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int[] RankStrings(ReadOnlySpan<string> strings, string collation, CompareOptions options);
}

/// A size in bytes, plus 0x10 if signed or 0x20 if floating.
internal enum NumberKind { None, U8 = 1, U16 = 2, U32 = 4, U64 = 8, I8 = 0x11, I16 = 0x12, I32 = 0x14, I64 = 0x18, F32 = 0x24, F64 = 0x28 }

// Which order an IntroSort follows: the keys' own, or its delegate's.
internal struct ByNature;
internal struct ByComparison;

/// Quicksort that turns to heapsort when it recurses too deep, and to insertion for short runs. It is unstable, and
/// programs see where equal keys land, so each comparison and swap is the one that .NET makes.
internal static class IntroSort<TKey, TValue, TOrder>
{
    private const int ShortRun = 16;

    public static void Run(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison)
    {
        int low = 0;
        if (typeof(TOrder) == typeof(ByNature) && (typeof(TKey) == typeof(double) || typeof(TKey) == typeof(float)))
        {
            for (int i = 0; i < keys.Length; i++)
                if (keys[i] is double.NaN or float.NaN) Swap(keys, values, low++, i);
        }
        try
        {
            int depth = 2 * (32 - Numerics.BitOperations.LeadingZeroCount((uint)(keys.Length - low)));
            Sort(keys, values, comparison, low, keys.Length - 1, depth);
        }
        catch (IndexOutOfRangeException)
        {
            throw new ArgumentException("Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value "
                + "does not compare equal to itself, or one value repeatedly compared to another value yields different results. "
                + "IComparer: '" + comparison + "'.");
        }
        catch (Exception failure)
        {
            throw Sorting.ComparisonFailed(failure);
        }
    }

    private static void Sort(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison, int low, int high, int depth)
    {
        for (; high - low >= ShortRun; depth--)
        {
            if (depth == 0)
            {
                HeapSort(keys, values, comparison, low, high - low + 1);
                return;
            }
            int pivot = Partition(keys, values, comparison, low, high);
            Sort(keys, values, comparison, pivot + 1, high, depth - 1);
            high = pivot - 1;
        }
        if (high - low == 1) OrderPair(keys, values, comparison, low, high);
        else if (high - low == 2) OrderTriple(keys, values, comparison, low, low + 1, high);
        else InsertionSort(keys, values, comparison, low, high);
    }

    private static int Partition(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison, int low, int high)
    {
        int middle = (low + high) >>> 1;
        OrderTriple(keys, values, comparison, low, middle, high);
        TKey pivot = keys[middle];
        Swap(keys, values, middle, high - 1);

        // An inconsistent comparison runs off the end of this slice, which is how it is detected.
        Span<TKey> run = keys.Slice(low, high - low + 1);
        int left = 0, right = high - low - 1;
        while (true)
        {
            while (Compare(comparison, run[++left], pivot) < 0) { }
            while (Compare(comparison, pivot, run[--right]) < 0) { }
            if (left >= right) break;
            Swap(keys, values, low + left, low + right);
        }
        Swap(keys, values, low + left, high - 1);
        return low + left;
    }

    private static void InsertionSort(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison, int low, int high)
    {
        for (int next = low + 1; next <= high; next++)
        {
            TKey key = keys[next];
            TValue value = typeof(TValue) != typeof(NoValue) ? values[next] : default;
            int hole = next;
            for (; hole > low; hole--)
            {
                TKey before = keys[hole - 1];
                if (Compare(comparison, key, before) >= 0) break;
                keys[hole] = before;
                if (typeof(TValue) != typeof(NoValue)) values[hole] = values[hole - 1];
            }
            keys[hole] = key;
            if (typeof(TValue) != typeof(NoValue)) values[hole] = value;
        }
    }

    private static void HeapSort(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison, int low, int count)
    {
        for (int node = count / 2; node >= 1; node--) SiftDown(keys, values, comparison, low - 1, node, count);
        for (; count > 1; count--)
        {
            Swap(keys, values, low, low + count - 1);
            SiftDown(keys, values, comparison, low - 1, 1, count - 1);
        }
    }

    /// Nodes are counted from 1, starting after `origin`.
    private static void SiftDown(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison, int origin, int node, int count)
    {
        while (node <= count / 2)
        {
            int child = 2 * node;
            if (child < count && Compare(comparison, keys[origin + child], keys[origin + child + 1]) < 0) child++;
            if (Compare(comparison, keys[origin + node], keys[origin + child]) >= 0) return;
            Swap(keys, values, origin + node, origin + child);
            node = child;
        }
    }

    private static void OrderTriple(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison, int first, int second, int third)
    {
        OrderPair(keys, values, comparison, first, second);
        OrderPair(keys, values, comparison, first, third);
        OrderPair(keys, values, comparison, second, third);
    }

    private static void OrderPair(Span<TKey> keys, Span<TValue> values, Comparison<TKey> comparison, int first, int second)
    {
        if (Compare(comparison, keys[first], keys[second]) > 0) Swap(keys, values, first, second);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Compare(Comparison<TKey> comparison, TKey x, TKey y) => typeof(TOrder) == typeof(ByNature) ? Natural.Compare(x, y) : comparison(x, y);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Swap(Span<TKey> keys, Span<TValue> values, int i, int j)
    {
        (keys[i], keys[j]) = (keys[j], keys[i]);
        if (typeof(TValue) != typeof(NoValue)) (values[i], values[j]) = (values[j], values[i]);
    }
}
