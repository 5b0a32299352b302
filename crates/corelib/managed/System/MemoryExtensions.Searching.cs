// MemoryExtensions: the searches, for any element type. SpanSearch does the work.
using System.Buffers;
using System.Collections.Generic;

namespace System;

public static partial class MemoryExtensions
{
    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.IndexOf(span, value) >= 0;
    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => SpanSearch.IndexOf(span, value, comparer) >= 0;

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.IndexOf(span, value);
    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => SpanSearch.IndexOf(span, value, comparer);
    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) => span.IndexOf(value, null);
    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) => SpanSearch.FindRun(span, value, comparer, fromEnd: false);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.LastIndexOf(span, value);
    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => SpanSearch.LastIndexOf(span, value, comparer);
    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) => span.LastIndexOf(value, null);
    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) => SpanSearch.FindRun(span, value, comparer, fromEnd: true);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) => span.IndexOfAny<T>([value0, value1], null);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) => span.IndexOfAny<T>([value0, value1], comparer);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) => span.IndexOfAny<T>([value0, value1, value2], null);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) => span.IndexOfAny<T>([value0, value1, value2], comparer);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) => Throw.IfNull(values).Find(span, among: true, fromEnd: false);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) => span.IndexOfAny(values, null);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, among: true, fromEnd: false);
    public static int IndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, within: true, fromEnd: false);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) => span.IndexOfAnyExcept<T>([value], null);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => span.IndexOfAnyExcept<T>([value], comparer);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) => span.IndexOfAnyExcept<T>([value0, value1], null);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) => span.IndexOfAnyExcept<T>([value0, value1], comparer);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) => span.IndexOfAnyExcept<T>([value0, value1, value2], null);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) => span.IndexOfAnyExcept<T>([value0, value1, value2], comparer);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) => Throw.IfNull(values).Find(span, among: false, fromEnd: false);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) => span.IndexOfAnyExcept(values, null);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, among: false, fromEnd: false);
    public static int IndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, within: false, fromEnd: false);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1) => span.LastIndexOfAny<T>([value0, value1], null);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) => span.LastIndexOfAny<T>([value0, value1], comparer);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) => span.LastIndexOfAny<T>([value0, value1, value2], null);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) => span.LastIndexOfAny<T>([value0, value1, value2], comparer);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) => Throw.IfNull(values).Find(span, among: true, fromEnd: true);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) => span.LastIndexOfAny(values, null);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, among: true, fromEnd: true);
    public static int LastIndexOfAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, within: true, fromEnd: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value) => span.LastIndexOfAnyExcept<T>([value], null);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => span.LastIndexOfAnyExcept<T>([value], comparer);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) => span.LastIndexOfAnyExcept<T>([value0, value1], null);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) => span.LastIndexOfAnyExcept<T>([value0, value1], comparer);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) => span.LastIndexOfAnyExcept<T>([value0, value1, value2], null);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) => span.LastIndexOfAnyExcept<T>([value0, value1, value2], comparer);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) => Throw.IfNull(values).Find(span, among: false, fromEnd: true);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) => span.LastIndexOfAnyExcept(values, null);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.FindAny(span, values, comparer, among: false, fromEnd: true);
    public static int LastIndexOfAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        SpanSearch.FindInRange(span, lowInclusive, highInclusive, within: false, fromEnd: true);

    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1) => span.ContainsAny<T>([value0, value1], null);
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) => span.ContainsAny<T>([value0, value1], comparer);
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) => span.ContainsAny<T>([value0, value1, value2], null);
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) => span.ContainsAny<T>([value0, value1, value2], comparer);
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) => span.IndexOfAny<T>(values) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) => span.ContainsAny(values, null);
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        span.IndexOfAny(values, comparer) >= 0;
    public static bool ContainsAnyInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        span.IndexOfAnyInRange(lowInclusive, highInclusive) >= 0;

    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value) => span.ContainsAnyExcept<T>([value], null);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => span.ContainsAnyExcept<T>([value], comparer);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1) => span.ContainsAnyExcept<T>([value0, value1], null);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, IEqualityComparer<T> comparer) => span.ContainsAnyExcept<T>([value0, value1], comparer);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2) => span.ContainsAnyExcept<T>([value0, value1, value2], null);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2, IEqualityComparer<T> comparer) => span.ContainsAnyExcept<T>([value0, value1, value2], comparer);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) => span.IndexOfAnyExcept(values) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) => span.ContainsAnyExcept(values, null);
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        span.IndexOfAnyExcept(values, comparer) >= 0;
    public static bool ContainsAnyExceptInRange<T>(this ReadOnlySpan<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        span.IndexOfAnyExceptInRange(lowInclusive, highInclusive) >= 0;

    public static bool ContainsAny(this ReadOnlySpan<char> span, SearchValues<string> values) => span.IndexOfAny(values) >= 0;

    public static int IndexOfAny(this ReadOnlySpan<char> span, SearchValues<string> values) =>
        ((SearchValues.Strings)Throw.IfNull(values)).FindIn(span);

    public static int IndexOfAny(this Span<char> span, SearchValues<string> values) => View(span).IndexOfAny(values);
    public static bool ContainsAny(this Span<char> span, SearchValues<string> values) => span.IndexOfAny(values) >= 0;

    public static int Count<T>(this ReadOnlySpan<T> span, T value) => span.Count(value, null);
    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) => span.Count(value, null);
    public static int CountAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) => span.CountAny(values.Values, null);
    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) => span.CountAny(values, null);

    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => SpanSearch.Count(span, value, comparer);

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer)
    {
        int count = 0;
        for (; !value.IsEmpty && span.IndexOf(value, comparer) is >= 0 and var at; count++) span = span.Slice(at + value.Length);
        return count;
    }

    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer)
    {
        int count = 0;
        foreach (T item in span)
            if (values.Contains(item, comparer)) count++;
        return count;
    }
}
