// The natives behind strings and spans of characters. Searches take time linear in their input.
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace System.Text;

internal static class Utf16
{
    // The difference of the first units that differ, or else of the lengths.
    [MethodImpl(InternalCall)]
    internal static extern int Compare(ReadOnlySpan<char> a, ReadOnlySpan<char> b, bool ignoreCase);

    [MethodImpl(InternalCall)] internal static extern int Hash(ReadOnlySpan<char> text, bool ignoreCase);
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
