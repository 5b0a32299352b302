// The natives behind strings and spans of characters, and ways around them for short text. Searches take linear time.
using System.Numerics;
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System.Text;

internal static unsafe class Utf16
{
    private const int ShortCaseless = 16;
    private const ulong HashMultiplier = 0x9E37_79B9_7F4A_7C15;
    // The bit by which the cases of an ASCII letter differ, in each of four characters.
    private const ulong CaseBits = 0x0020_0020_0020_0020;

    // The difference of the first units that differ, or else of the lengths.
    [MethodImpl(InternalCall)]
    internal static extern int Compare(ReadOnlySpan<char> a, ReadOnlySpan<char> b, bool ignoreCase);

    // That of the first of `count` units that differ, or 0.
    internal static int Difference(ref char a, ref char b, int count)
    {
        if (a != b) return a - b;
        var left = (char*)Unsafe.AsPointer(ref a);
        var right = (char*)Unsafe.AsPointer(ref b);
        int same = Words.Common((byte*)left, (byte*)right, 2 * count) >> 1;
        return same < count ? left[same] - right[same] : 0;
    }

    internal static bool AreEqualIgnoringCase(ReadOnlySpan<char> a, ReadOnlySpan<char> b)
    {
        if (a.Length != b.Length) return false;
        if (a.Length > ShortCaseless) return Compare(a, b, ignoreCase: true) == 0;
        for (int i = 0; i < a.Length; i++)
        {
            char one = a[i];
            int difference = one ^ b[i];
            if (difference == 0) continue;
            if (one >= 0x80) return Compare(a, b, ignoreCase: true) == 0;
            if (difference != 0x20 || !char.IsAsciiLetter(one)) return false;
        }
        return true;
    }

    // Text that is equal has one length, and nothing else equals ASCII whatever its case. So short text is free to be
    // hashed in another way than the native's.
    internal static int HashOf(ReadOnlySpan<char> text) =>
        text.Length <= string.ShortLength ? HashShort(ref text.reference, text.Length, 0) : Hash(text, false);

    internal static int HashIgnoringCase(ReadOnlySpan<char> text) =>
        text.Length <= string.ShortLength && AsciiWords.IsAscii(text)
            ? HashShort(ref text.reference, text.Length, CaseBits)
            : Hash(text, true);

    internal static int HashShort(ref char first, int length, ulong ignoredBits)
    {
        var units = (char*)Unsafe.AsPointer(ref first);
        ulong hash = (ulong)length * HashMultiplier;
        ulong word = 0;
        if (length >= 4)
        {
            char* last = units + length - 4;
            for (; units < last; units += 4) hash = Mix(hash, *(ulong*)units | ignoredBits);
            word = *(ulong*)last;
        }
        else if (length >= 2) word = *(uint*)units | (ulong)units[length - 1] << 32;
        else if (length == 1) word = first;
        return (int)(Mix(hash, word | ignoredBits) * HashMultiplier >> 32);
    }

    [MethodImpl(AggressiveInlining)]
    private static ulong Mix(ulong hash, ulong word) => BitOperations.RotateLeft((hash ^ word) * HashMultiplier, 29);

    // For a `wanted` that is not empty.
    internal static int FindShort(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted)
    {
        for (int start = 0, end = text.Length - wanted.Length + 1; start < end; start++)
        {
            int skipped = SpanSearch.IndexOf(text[start..end], wanted[0]);
            if (skipped < 0) break;
            start += skipped;
            if (text[start + wanted.Length - 1] != wanted[^1]) continue;
            ref char first = ref Unsafe.Add(ref text.reference, start);
            if (Difference(ref first, ref wanted.reference, wanted.Length) == 0) return start;
        }
        return -1;
    }

    // True only if there is surely no white space at either end.
    internal static bool IsTrimmed(ReadOnlySpan<char> text) =>
        text is [> ' ' and <= '~', ..] && text[^1] is > ' ' and <= '~';

    [MethodImpl(InternalCall)] private static extern int Hash(ReadOnlySpan<char> text, bool ignoreCase);
    [MethodImpl(InternalCall)] internal static extern int IndexOfAny(ReadOnlySpan<char> text, ReadOnlySpan<char> set);

    [MethodImpl(InternalCall)]
    internal static extern int LastIndexOfAny(ReadOnlySpan<char> text, ReadOnlySpan<char> set);

    [MethodImpl(InternalCall)]
    internal static extern int Find(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, bool ignoreCase);

    [MethodImpl(InternalCall)]
    internal static extern int FindLast(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, bool ignoreCase);

    // The index of the first CR or LF from `start` on, or -1.
    [MethodImpl(InternalCall)] internal static extern int EndOfLine(string text, int start);

    // The part of `text` left after trimming the characters of `set`, or white space if `set` is empty.
    [MethodImpl(InternalCall)]
    internal static extern int Trim(
        ReadOnlySpan<char> text, ReadOnlySpan<char> set, bool start, bool end, out int length);

    // Splits at `separators`, or at any of `set` if there are none. Gives a start and an end for each part.
    [MethodImpl(InternalCall)]
    internal static extern int[] Split(
        ReadOnlySpan<char> text, ReadOnlySpan<char> set, ReadOnlySpan<string> separators, int count,
        StringSplitOptions options);

    internal static bool StartsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> prefix, bool ignoreCase) =>
        prefix.Length <= text.Length && Compare(text.Slice(0, prefix.Length), prefix, ignoreCase) == 0;

    internal static bool EndsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> suffix, bool ignoreCase) =>
        suffix.Length <= text.Length && Compare(text.Slice(text.Length - suffix.Length), suffix, ignoreCase) == 0;

    internal static bool IgnoresCase(StringComparison comparisonType)
    {
        if ((uint)comparisonType > (uint)StringComparison.OrdinalIgnoreCase) ThrowUnsupported();
        return ((int)comparisonType & 1) != 0;
    }

    private static void ThrowUnsupported() => throw new ArgumentException(
        "The string comparison type passed in is currently not supported.", "comparisonType");
}
