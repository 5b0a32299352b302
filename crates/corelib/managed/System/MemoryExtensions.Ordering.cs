// MemoryExtensions: comparing, sorting, reversing and replacing, for any element type.
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System;

public static partial class MemoryExtensions
{
    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) => SpanSearch.CommonPrefix(span, other);
    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) => SpanSearch.CommonPrefix(span, other, comparer);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) => span.SequenceEqual(other, null);
    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) =>
        span.Length == other.Length && SpanSearch.CommonPrefix(span, other, comparer) == span.Length;

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) => span.StartsWith(value, null);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => !span.IsEmpty && Natural.Equal(span[0], value, comparer);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) => span.StartsWith(value, null);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        value.Length <= span.Length && span.Slice(0, value.Length).SequenceEqual(value, comparer);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) => span.EndsWith(value, null);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) => !span.IsEmpty && Natural.Equal(span[^1], value, comparer);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) => span.EndsWith(value, null);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        value.Length <= span.Length && span.Slice(span.Length - value.Length).SequenceEqual(value, comparer);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) => span.SequenceCompareTo(other, null);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IComparer<T> comparer)
    {
        int start = Natural.IsBitwise<T>() && comparer == null ? SpanSearch.CommonPrefix(span, other) : 0;
        for (int i = start; i < span.Length && i < other.Length; i++)
            if (Natural.Compare(span[i], other[i], comparer) is not 0 and var order) return order;
        return typeof(T) == typeof(byte) || typeof(T) == typeof(char) ? span.Length - other.Length : span.Length.CompareTo(other.Length);
    }

    public static int BinarySearch<T>(this ReadOnlySpan<T> span, IComparable<T> comparable) => span.BinarySearch<T, IComparable<T>>(comparable);

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable) where TComparable : IComparable<T>, allows ref struct
    {
        if (comparable is null) Throw.ArgumentNull("comparable");
        return Sorting.Bisect(0, span.Length, new SpanProbe<T, TComparable>(span, comparable));
    }

    public static int BinarySearch<T, TComparer>(this ReadOnlySpan<T> span, T value, TComparer comparer) where TComparer : IComparer<T>, allows ref struct
    {
        if (comparer is null) Throw.ArgumentNull("comparer");
        return span.BinarySearch(new ComparedValue<T, TComparer>(value, comparer));
    }

    private readonly ref struct SpanProbe<T, TComparable>(ReadOnlySpan<T> span, TComparable wanted) : Sorting.IProbe where TComparable : IComparable<T>, allows ref struct
    {
        private readonly ReadOnlySpan<T> _span = span;
        private readonly TComparable _wanted = wanted;

        public int OrderAt(int index) => -Math.Sign(_wanted.CompareTo(_span[index]));
    }

    private readonly ref struct ComparedValue<T, TComparer>(T value, TComparer comparer) : IComparable<T> where TComparer : IComparer<T>, allows ref struct
    {
        private readonly TComparer _comparer = comparer;

        public int CompareTo(T other) => _comparer.Compare(value, other);
    }

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, null);
    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T> => Sorting.Sort(span, comparer);
    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) => keys.Sort(items, (IComparer<TKey>)null);

    public static void Sort<T>(this Span<T> span, Comparison<T> comparison)
    {
        if (comparison == null) Throw.ArgumentNull("comparison");
        IntroSort<T, NoValue, ByComparison>.Run(span, default, comparison);
    }

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) =>
        keys.Sort(items, Comparer<TKey>.Create(comparison));

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer) where TComparer : IComparer<TKey>
    {
        if (keys.Length != items.Length) Throw.Argument("Length of items must be same as length of keys.");
        Sorting.Sort(keys, items, comparer);
    }

    public static void Reverse<T>(this Span<T> span)
    {
        if (span.Length > 8 && Unsafe.SizeOf<T>() is 1 or 2 or 4 or 8)
            ReverseElements(SpanSearch.BytesOf<T>(span), Unsafe.SizeOf<T>());
        else
            for (int i = 0, j = span.Length - 1; i < j; i++, j--) (span[i], span[j]) = (span[j], span[i]);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ReverseElements(ReadOnlySpan<byte> span, int size);

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) => span.Replace(oldValue, newValue, null);
    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue) => source.Replace(destination, oldValue, newValue, null);

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue, IEqualityComparer<T> comparer) =>
        SpanSearch.Replace(span, oldValue, newValue, comparer);

    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue, IEqualityComparer<T> comparer) =>
        CopiedTo(source, destination).Replace(oldValue, newValue, comparer);

    public static void ReplaceAny<T>(this Span<T> span, SearchValues<T> values, T newValue) => ReplaceMembers(span, values, true, newValue);
    public static void ReplaceAnyExcept<T>(this Span<T> span, SearchValues<T> values, T newValue) => ReplaceMembers(span, values, false, newValue);
    public static void ReplaceAny<T>(this ReadOnlySpan<T> source, Span<T> destination, SearchValues<T> values, T newValue) => CopiedTo(source, destination).ReplaceAny(values, newValue);
    public static void ReplaceAnyExcept<T>(this ReadOnlySpan<T> source, Span<T> destination, SearchValues<T> values, T newValue) => CopiedTo(source, destination).ReplaceAnyExcept(values, newValue);

    private static void ReplaceMembers<T>(Span<T> span, SearchValues<T> values, bool among, T newValue)
    {
        foreach (ref T item in span)
            if (values.Contains(item) == among) item = newValue;
    }

    private static Span<T> CopiedTo<T>(ReadOnlySpan<T> source, Span<T> destination)
    {
        source.CopyTo(destination);
        return destination.Slice(0, source.Length);
    }
}
