// Throw helpers and messages shared by strings, text and streams.
using System.Runtime.CompilerServices;

namespace System;

internal static partial class Throw
{
    internal const string NegativeStart = "StartIndex cannot be less than zero.";
    internal const string StartPastLength = "startIndex cannot be larger than length of string.";
    internal const string OutsideString = "Index and length must refer to a location within the string.";

    internal static T IfNull<T>(T value, [CallerArgumentExpression(nameof(value))] string name = null) where T : class
    {
        if (value is null) ArgumentNullException.ThrowIfNull(value, name);
        return value;
    }

    internal static void TextRange(string name, string message) => throw new ArgumentOutOfRangeException(name, message);

    internal static void IndexPastLength(string name) => TextRange(
        name, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    internal static void IndexAtOrPastLength(string name) => TextRange(
        name, "Index was out of range. Must be non-negative and less than the size of the collection.");

    internal static void CountOutsideText() => TextRange(
        "count", "Count must be positive and count must refer to a location within the string/array/collection.");

    internal static void InvalidFlags(string name) => throw new ArgumentException("Value of flags is invalid.", name);

    // The checks of a (buffer, offset, count) triple as readers, writers and encodings make them.
    internal static Span<T> UnlessInside<T>(
        T[] buffer, int index, int count, [CallerArgumentExpression(nameof(buffer))] string bufferName = null)
    {
        if (buffer is null || (index | count) < 0 || count > buffer.Length - index)
            OutsideBuffer(buffer, index, count, bufferName);
        return new Span<T>(buffer, index, count);
    }

    private static void OutsideBuffer(Array buffer, int index, int count, string bufferName)
    {
        ArgumentNullException.ThrowIfNull(buffer, bufferName);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        throw new ArgumentException(
            "Offset and length were out of bounds for the array or count is greater than the number of elements from " +
            "index to the end of the source collection.");
    }
}
