// MemoryExtensions: the Span<T> twins of methods that only read. Compilers before C# 14 call these.
using System.Buffers;
using System.Collections.Generic;

namespace System;

public static partial class MemoryExtensions
{
    private static ReadOnlySpan<T> View<T>(Span<T> span) => span;

    public static int BinarySearch<T>(this Span<T> span, IComparable<T> comparable) => View(span).BinarySearch(comparable);
    public static int BinarySearch<T, TComparer>(this Span<T> span, T value, TComparer comparer) where TComparer : IComparer<T>, allows ref struct =>
        View(span).BinarySearch(value, comparer);
    public static int BinarySearch<T, TComparable>(this Span<T> span, TComparable comparable) where TComparable : IComparable<T>, allows ref struct =>
        View(span).BinarySearch(comparable);

    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other) => View(span).CommonPrefixLength(other);
    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) => View(span).CommonPrefixLength(other, comparer);

    public static bool Contains<T>(this Span<T> span, T value) => View(span).Contains(value);
    public static bool ContainsAny<T>(this Span<T> span, SearchValues<T> values) => View(span).ContainsAny(values);
    public static bool ContainsAny<T>(this Span<T> span, ReadOnlySpan<T> values) => View(span).ContainsAny(values);
    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1) => View(span).ContainsAny(value0, value1);
    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1, T value2) => View(span).ContainsAny(value0, value1, value2);
    public static bool ContainsAnyExcept<T>(this Span<T> span, SearchValues<T> values) => View(span).ContainsAnyExcept(values);
    public static bool ContainsAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) => View(span).ContainsAnyExcept(values);
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value) => View(span).ContainsAnyExcept(value);
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1) => View(span).ContainsAnyExcept(value0, value1);
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) => View(span).ContainsAnyExcept(value0, value1, value2);
    public static bool ContainsAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        View(span).ContainsAnyExceptInRange(lowInclusive, highInclusive);
    public static bool ContainsAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        View(span).ContainsAnyInRange(lowInclusive, highInclusive);

    public static int Count<T>(this Span<T> span, T value) => View(span).Count(value);
    public static int Count<T>(this Span<T> span, ReadOnlySpan<T> value) => View(span).Count(value);

    public static bool EndsWith<T>(this Span<T> span, ReadOnlySpan<T> value) => View(span).EndsWith(value);

    public static int IndexOfAny<T>(this Span<T> span, SearchValues<T> values) => View(span).IndexOfAny(values);
    public static int IndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) => View(span).IndexOfAny(values);
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1) => View(span).IndexOfAny(value0, value1);
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) => View(span).IndexOfAny(value0, value1, value2);
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value) => View(span).IndexOfAnyExcept(value);
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) => View(span).IndexOfAnyExcept(value0, value1);
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) => View(span).IndexOfAnyExcept(value0, value1, value2);
    public static int IndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) => View(span).IndexOfAnyExcept(values);
    public static int IndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) => View(span).IndexOfAnyExcept(values);
    public static int IndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        View(span).IndexOfAnyExceptInRange(lowInclusive, highInclusive);
    public static int IndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) => View(span).IndexOf(value);
    public static int IndexOf<T>(this Span<T> span, T value) => View(span).IndexOf(value);
    public static int IndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        View(span).IndexOfAnyInRange(lowInclusive, highInclusive);

    public static int LastIndexOfAny<T>(this Span<T> span, SearchValues<T> values) => View(span).LastIndexOfAny(values);
    public static int LastIndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) => View(span).LastIndexOfAny(values);
    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1) => View(span).LastIndexOfAny(value0, value1);
    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) => View(span).LastIndexOfAny(value0, value1, value2);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value) => View(span).LastIndexOfAnyExcept(value);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) => View(span).LastIndexOfAnyExcept(value0, value1);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) => View(span).LastIndexOfAnyExcept(value0, value1, value2);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) => View(span).LastIndexOfAnyExcept(values);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) => View(span).LastIndexOfAnyExcept(values);
    public static int LastIndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        View(span).LastIndexOfAnyExceptInRange(lowInclusive, highInclusive);
    public static int LastIndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) => View(span).LastIndexOf(value);
    public static int LastIndexOf<T>(this Span<T> span, T value) => View(span).LastIndexOf(value);
    public static int LastIndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive) where T : IComparable<T> =>
        View(span).LastIndexOfAnyInRange(lowInclusive, highInclusive);

    public static int SequenceCompareTo<T>(this Span<T> span, ReadOnlySpan<T> other) => View(span).SequenceCompareTo(other);
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) => View(span).SequenceEqual(other);
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) => View(span).SequenceEqual(other, comparer);

    public static bool StartsWith<T>(this Span<T> span, ReadOnlySpan<T> value) => View(span).StartsWith(value);
}
