// A set of values to search spans for.
namespace System.Buffers;

public static class SearchValues
{
    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new(values.ToArray());
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new(values.ToArray());
}

public class SearchValues<T>
{
    private readonly T[] _values;

    internal SearchValues(T[] values) => _values = values;

    internal ReadOnlySpan<T> Values => _values;

    public bool Contains(T value) => SpanSearch.IndexOf(Values, value) >= 0;
}
