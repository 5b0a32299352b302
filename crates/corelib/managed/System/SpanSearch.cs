// Searching and comparing spans of any element type. Long spans of bitwise elements go to natives.
// A null comparer stands for the default one.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

internal static unsafe class SpanSearch
{
    /// Below this length, a loop is done before a native has been entered.
    private const int NativeLength = 6;
    private const int NearBytes = 32;
    /// `MAX_AMONG` in search.rs.
    private const int MaxAmong = 128;

    public static int IndexOf<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        if (Natural.IsBitwise<T>() && Unsafe.SizeOf<T>() <= 2
            && comparer == null && span.Length >= 8 / Unsafe.SizeOf<T>())
        {
            // What is sought in text is mostly near, however much follows.
            int near = Math.Min(span.Length, NearBytes / Unsafe.SizeOf<T>());
            var start = (byte*)Unsafe.AsPointer(ref span.reference);
            long bits = Natural.Bits(value);
            int found = Unsafe.SizeOf<T>() == 1
                ? Words.Find(start, near, (byte)bits, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080)
                : Words.Find(start, 2 * near, (ushort)bits, 0x0001_0001_0001_0001, 0x8000_8000_8000_8000) >> 1;
            if (found >= 0 || near == span.Length) return found;
        }
        if (SuitsNative(span, comparer)) return FindValue(BytesOf(span), Unsafe.SizeOf<T>(), Natural.Bits(value), false);
        for (int i = 0; i < span.Length; i++)
            if (Natural.Equal(span[i], value, comparer)) return i;
        return -1;
    }

    public static int LastIndexOf<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        if (SuitsNative(span, comparer)) return FindValue(BytesOf(span), Unsafe.SizeOf<T>(), Natural.Bits(value), true);
        int i = span.Length - 1;
        while (i >= 0 && !Natural.Equal(span[i], value, comparer)) i--;
        return i;
    }

    public static int FindRun<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> run, IEqualityComparer<T> comparer, bool fromEnd)
    {
        if (run.IsEmpty) return fromEnd ? span.Length : 0;
        if (run.Length == 1) return fromEnd ? LastIndexOf(span, run[0], comparer) : IndexOf(span, run[0], comparer);
        if (typeof(T) == typeof(byte) && comparer == null) return FindBytes(BytesOf(span), BytesOf(run), fromEnd);
        if (typeof(T) == typeof(char) && comparer == null)
        {
            ReadOnlySpan<char> text = Unsafe.BitCast<ReadOnlySpan<T>, ReadOnlySpan<char>>(span);
            ReadOnlySpan<char> wanted = Unsafe.BitCast<ReadOnlySpan<T>, ReadOnlySpan<char>>(run);
            return fromEnd ? Text.Utf16.FindLast(text, wanted, false) : Text.Utf16.Find(text, wanted, false);
        }
        for (int low = 0, high = span.Length - run.Length + 1; low < high;)
        {
            ReadOnlySpan<T> starts = span.Slice(low, high - low);
            int start = low + (fromEnd ? LastIndexOf(starts, run[0], comparer) : IndexOf(starts, run[0], comparer));
            if (start < low) break;
            if (CommonPrefix(span.Slice(start, run.Length), run, comparer) == run.Length) return start;
            if (fromEnd) high = start;
            else low = start + 1;
        }
        return -1;
    }

    /// The first or last element that is, or is not, among `values`.
    public static int FindAny<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, bool among, bool fromEnd)
    {
        if (SuitsNative(span, comparer) && values.Length <= MaxAmong) return FindAmong(BytesOf(span), Unsafe.SizeOf<T>(), BytesOf(values), among, fromEnd);
        for (int step = 0; step < span.Length; step++)
        {
            int i = fromEnd ? span.Length - 1 - step : step;
            if (IndexOf(values, span[i], comparer) >= 0 == among) return i;
        }
        return -1;
    }

    public static int FindInRange<T>(ReadOnlySpan<T> span, T lowInclusive, T highInclusive, bool within, bool fromEnd) where T : IComparable<T>
    {
        if (lowInclusive is null) Throw.ArgumentNull("lowInclusive");
        if (highInclusive is null) Throw.ArgumentNull("highInclusive");
        if (SuitsNative(span, null) && lowInclusive.CompareTo(highInclusive) <= 0)
            return FindBetween(BytesOf(span), Unsafe.SizeOf<T>(), Natural.Bits(lowInclusive), Natural.Bits(highInclusive), within, fromEnd);
        for (int step = 0; step < span.Length; step++)
        {
            int i = fromEnd ? span.Length - 1 - step : step;
            if ((lowInclusive.CompareTo(span[i]) <= 0 && highInclusive.CompareTo(span[i]) >= 0) == within) return i;
        }
        return -1;
    }

    public static int Count<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer)
    {
        if (SuitsNative(span, comparer)) return CountValue(BytesOf(span), Unsafe.SizeOf<T>(), Natural.Bits(value));
        int count = 0;
        foreach (T item in span)
            if (Natural.Equal(item, value, comparer)) count++;
        return count;
    }

    public static void Replace<T>(Span<T> span, T oldValue, T newValue, IEqualityComparer<T> comparer)
    {
        if (SuitsNative<T>(span, comparer))
        {
            ReplaceValue(BytesOf<T>(span), Unsafe.SizeOf<T>(), Natural.Bits(oldValue), Natural.Bits(newValue));
            return;
        }
        foreach (ref T item in span)
            if (Natural.Equal(item, oldValue, comparer)) item = newValue;
    }

    public static int CommonPrefix<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right, IEqualityComparer<T> comparer = null)
    {
        int length = Math.Min(left.Length, right.Length), i = 0;
        if (Natural.IsBitwise<T>() && comparer == null)
        {
            var one = (byte*)Unsafe.AsPointer(ref left.reference);
            var other = (byte*)Unsafe.AsPointer(ref right.reference);
            int same = Words.Common(one, other, checked(length * Unsafe.SizeOf<T>()));
            return (int)((uint)same / (uint)Unsafe.SizeOf<T>());
        }
        while (i < length && Natural.Equal(left[i], right[i], comparer)) i++;
        return i;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<byte> BytesOf<T>(ReadOnlySpan<T> span) =>
        MemoryMarshal.CreateReadOnlySpan(ref Unsafe.As<T, byte>(ref MemoryMarshal.GetReference(span)), checked(span.Length * Unsafe.SizeOf<T>()));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool SuitsNative<T>(ReadOnlySpan<T> span, IEqualityComparer<T> comparer) =>
        Natural.IsBitwise<T>() && span.Length >= NativeLength && comparer == null;

    // These take the size of an element in bytes, and return the index of an element or -1.
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int FindValue(ReadOnlySpan<byte> span, int size, long value, bool fromEnd);
    [MethodImpl(MethodImplOptions.InternalCall)] private static extern int FindAmong(ReadOnlySpan<byte> span, int size, ReadOnlySpan<byte> values, bool among, bool fromEnd);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int FindBetween(ReadOnlySpan<byte> span, int size, long low, long high, bool within, bool fromEnd);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int FindBytes(ReadOnlySpan<byte> span, ReadOnlySpan<byte> run, bool fromEnd);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int CountValue(ReadOnlySpan<byte> span, int size, long value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void ReplaceValue(ReadOnlySpan<byte> span, int size, long oldValue, long newValue);

    // The set has a bit for each value of a byte or character, up to the greatest that is in it.
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindInSet(ReadOnlySpan<byte> span, int size, byte[] set, bool among, bool fromEnd);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int CommonBytes(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right);
}
