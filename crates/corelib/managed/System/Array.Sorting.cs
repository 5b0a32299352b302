// Array: sorting and binary search.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace System;

public abstract partial class Array
{
    public static void Sort<T>(T[] array) => Sort(array, (IComparer<T>)null);
    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, array?.Length ?? 0, comparer);
    public static void Sort<T>(T[] array, int index, int length) => Sort(array, index, length, (IComparer<T>)null);
    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer) => Sorting.Sort(SortRange(array, index, length, "array"), comparer);
    public static void Sort<T>(T[] array, Comparison<T> comparison) => SortRange(array, 0, array?.Length ?? 0, "array").Sort(comparison);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) => Sort<TKey, TValue>(keys, items, null);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer) => Sort(keys, items, 0, keys?.Length ?? 0, comparer);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) => Sort<TKey, TValue>(keys, items, index, length, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer)
    {
        Span<TKey> range = SortRange(keys, index, length, "keys");
        if (items == null) Sorting.Sort(range, comparer);
        else Sorting.Sort(range, SortRange(items, index, length, "items"), comparer);
    }

    public static void Sort(Array array) => Sort(array, (IComparer)null);
    public static void Sort(Array array, IComparer comparer) => Sort(array ?? throw new ArgumentNullException("array"), null, comparer);
    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);
    public static void Sort(Array array, int index, int length, IComparer comparer) => Sort(array, null, index, length, comparer);
    public static void Sort(Array keys, Array items) => Sort(keys, items, null);
    public static void Sort(Array keys, Array items, IComparer comparer) => Sort(keys, items, keys?.GetLowerBound(0) ?? 0, keys?.Length ?? 0, comparer);
    public static void Sort(Array keys, Array items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        object[] boxedKeys = BoxSortRange(keys, index, length, "keys"), boxedItems = items == null ? null : BoxSortRange(items, index, length, "items");
        Sort(boxedKeys, boxedItems, Comparer.Typed(comparer));
        for (int i = 0; i < length; i++)
        {
            keys.SetValue(boxedKeys[i], index + i);
            items?.SetValue(boxedItems[i], index + i);
        }
    }

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch<T>(array, value, null);
    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) => BinarySearch(array, 0, array?.Length ?? 0, value, comparer);
    public static int BinarySearch<T>(T[] array, int index, int length, T value) => BinarySearch<T>(array, index, length, value, null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        if (array == null) Throw.ArgumentNull("array");
        Throw.IfNotRange(index, length, array.Length, "length");
        return Sorting.Search(array, index, length, value, comparer);
    }

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);
    public static int BinarySearch(Array array, object value, IComparer comparer) => BinarySearch(array, array?.GetLowerBound(0) ?? 0, array?.Length ?? 0, value, comparer);
    public static int BinarySearch(Array array, int index, int length, object value) => BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer)
    {
        CheckSortRange(array, index, length, "array");
        comparer ??= Comparer.Default;
        return Sorting.Search(index, length, at => comparer.Compare(array.GetValue(at), value));
    }

    /// Sorting only permutes elements, so a covariant array is safe to write through this span.
    private static Span<T> SortRange<T>(T[] array, int index, int length, string name)
    {
        if (array == null) Throw.ArgumentNull(name);
        Throw.IfNotRange(index, length, array.Length, "length");
        return MemoryMarshal.CreateSpan(ref MemoryMarshal.GetArrayDataReference(array), array.Length).Slice(index, length);
    }

    private static object[] BoxSortRange(Array array, int index, int length, string name)
    {
        CheckSortRange(array, index, length, name);
        var boxed = new object[length];
        for (int i = 0; i < length; i++) boxed[i] = array.GetValue(index + i);
        return boxed;
    }

    private static void CheckSortRange(Array array, int index, int length, string name)
    {
        if (array == null) Throw.ArgumentNull(name);
        if (array.Rank != 1) throw new RankException("Only single dimension arrays are supported here.");
        Throw.IfNotRange(index - array.GetLowerBound(0), length, array.Length, "length");
    }
}
