// A set of values to search spans for.
using System.Collections.Generic;

namespace System.Buffers;

public static class SearchValues
{
    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new(values.ToArray());
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new(values.ToArray());

    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType) =>
        comparisonType is StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase
            ? new(values.ToArray()) { Comparison = comparisonType }
            : throw new ArgumentException("Only Ordinal and OrdinalIgnoreCase comparisons are supported.", "comparisonType");
}

public class SearchValues<T>
{
    private readonly T[] _values;

    internal SearchValues(T[] values) => _values = values;

    internal ReadOnlySpan<T> Values => _values;
    internal StringComparison Comparison { get; init; }

    public bool Contains(T value) =>
        SpanSearch.IndexOf(Values, value, Comparison == StringComparison.OrdinalIgnoreCase ? (IEqualityComparer<T>)(object)StringComparer.OrdinalIgnoreCase : null) >= 0;
}
