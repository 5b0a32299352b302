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

    internal static T UnlessOfType<T>(object value, string name) =>
        value is T typed ? typed : throw new ArgumentException($"Object must be of type {typeof(T).Name}.", name);

    internal static int UnlessBetween(int value, int least, int most, string name) =>
        value >= least && value <= most ? value : throw NotBetween(value, least, most, name);

    private static ArgumentOutOfRangeException NotBetween(int value, int least, int most, string name) =>
        new(name, value, $"Valid values are between {least} and {most}, inclusive.");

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
        InvalidOffsetOrLength();
    }
}
