// Linear searches of arrays, by value and by predicate.
using System.Collections.Generic;

namespace System;

public abstract partial class Array
{
    public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0, array?.Length ?? 0);
    public static int IndexOf<T>(T[] array, T value, int startIndex) => IndexOf(array, value, startIndex, (array?.Length ?? 0) - startIndex);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        CheckForward(array, startIndex, count);
        return Shifted(new ReadOnlySpan<T>(array, startIndex, count).IndexOf(value, null), startIndex);
    }

    public static int LastIndexOf<T>(T[] array, T value) => LastIndexOf(array, value, (array?.Length ?? 0) - 1);
    public static int LastIndexOf<T>(T[] array, T value, int startIndex) => LastIndexOf(array, value, startIndex, array?.Length > 0 ? startIndex + 1 : 0);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        CheckBackward(array, startIndex, count);
        int first = startIndex - count + 1;
        return count == 0 ? -1 : Shifted(new ReadOnlySpan<T>(array, first, count).LastIndexOf(value, null), first);
    }

    public static int IndexOf(Array array, object value) => IndexOf(array, value, array?.GetLowerBound(0) ?? 0);
    public static int IndexOf(Array array, object value, int startIndex) => IndexOf(array, value, startIndex, (array?.GetUpperBound(0) ?? 0) + 1 - startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count)
    {
        int lower = array?.GetLowerBound(0) ?? 0;
        CheckForward(array, startIndex - lower, count);
        return array.Scan(value, startIndex - lower, count, 1) + lower;
    }

    public static int LastIndexOf(Array array, object value) => LastIndexOf(array, value, array?.GetUpperBound(0) ?? 0);

    public static int LastIndexOf(Array array, object value, int startIndex) =>
        LastIndexOf(array, value, startIndex, array?.Length > 0 ? startIndex + 1 - array.GetLowerBound(0) : 0);

    public static int LastIndexOf(Array array, object value, int startIndex, int count)
    {
        int lower = array?.GetLowerBound(0) ?? 0;
        CheckBackward(array, startIndex - lower, count);
        return array.Scan(value, startIndex - lower, count, -1) + lower;
    }

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
    public static T Find<T>(T[] array, Predicate<T> match) => FindIndex(array, match) is >= 0 and int index ? array[index] : default;
    public static T FindLast<T>(T[] array, Predicate<T> match) => FindLastIndex(array, match) is >= 0 and int index ? array[index] : default;
    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);
    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) => FindIndex(array, startIndex, (array?.Length ?? 0) - startIndex, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        CheckForward(array, startIndex, count);
        ArgumentNullException.ThrowIfNull(match);
        for (int i = startIndex, end = startIndex + count; i < end; i++)
        {
            if (match(array[i])) return i;
        }
        return -1;
    }

    public static int FindLastIndex<T>(T[] array, Predicate<T> match) => FindLastIndex(array, (array?.Length ?? 0) - 1, match);
    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) => FindLastIndex(array, startIndex, startIndex + 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        CheckBackward(array, startIndex, count);
        ArgumentNullException.ThrowIfNull(match);
        for (int i = startIndex, end = startIndex - count; i > end; i--)
        {
            if (match(array[i])) return i;
        }
        return -1;
    }

    public static T[] FindAll<T>(T[] array, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentNullException.ThrowIfNull(match);
        var found = new List<T>();
        foreach (T item in array)
        {
            if (match(item)) found.Add(item);
        }
        return found.ToArray();
    }

    public static bool TrueForAll<T>(T[] array, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentNullException.ThrowIfNull(match);
        foreach (T item in array)
        {
            if (!match(item)) return false;
        }
        return true;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentNullException.ThrowIfNull(action);
        foreach (T item in array) action(item);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentNullException.ThrowIfNull(converter);
        var converted = new TOutput[array.Length];
        for (int i = 0; i < array.Length; i++) converted[i] = converter(array[i]);
        return converted;
    }

    private static int Shifted(int found, int start) => found < 0 ? -1 : found + start;

    private int Scan(object value, int position, int count, int step)
    {
        RequireOneDimension();
        for (; count > 0; count--, position += step)
        {
            if (Equals(ValueAt(position), value)) return position;
        }
        return -1;
    }

    private static void CheckForward(Array array, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        if ((uint)startIndex > (uint)array.Length) Throw.IndexMustBeLessOrEqual(nameof(startIndex));
        if ((uint)count > (uint)(array.Length - startIndex)) Throw.CountOutOfRange(nameof(count));
    }

    private static void CheckBackward(Array array, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        bool empty = array.Length == 0;
        if (empty ? startIndex is not (-1 or 0) : (uint)startIndex >= (uint)array.Length) Throw.IndexMustBeLess(nameof(startIndex));
        if ((uint)count > (empty ? 0 : startIndex + 1)) Throw.CountOutOfRange(nameof(count));
    }
}
