// A set of values to search spans for, prepared once so that each search is quick.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Buffers;

public class SearchValues<T>
{
    private readonly T[] values;

    private protected SearchValues(T[] values) => this.values = values;

    internal ReadOnlySpan<T> Values => values;

    public bool Contains(T value) => Has(value);

    internal virtual int Find(ReadOnlySpan<T> span, bool among, bool fromEnd)
    {
        for (int step = 0; step < span.Length; step++)
        {
            int i = fromEnd ? span.Length - 1 - step : step;
            if (Has(span[i]) == among) return i;
        }
        return -1;
    }

    private protected virtual bool Has(T value) => SpanSearch.IndexOf(Values, value) >= 0;
}

public static class SearchValues
{
    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new Bits<byte>(values.ToArray());
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new Bits<char>(values.ToArray());

    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType)
    {
        if (comparisonType is not (StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase))
            Throw.Argument("Only Ordinal and OrdinalIgnoreCase comparisons are supported.", nameof(comparisonType));
        foreach (string value in values) ArgumentNullException.ThrowIfNull(value, nameof(values));
        return new Strings(values.ToArray(), comparisonType);
    }

    // Bytes or characters, as a bit for each.
    private sealed class Bits<T> : SearchValues<T>
    {
        // This many are looked at before the native is asked.
        private const int NearLength = 10;

        private readonly byte[] set;

        public Bits(T[] values) : base(values)
        {
            int greatest = 0;
            foreach (T value in values) greatest = Math.Max(greatest, Code(value));
            set = new byte[greatest / 8 + 1];
            foreach (T value in values) set[Code(value) / 8] |= (byte)(1 << Code(value) % 8);
        }

        internal override int Find(ReadOnlySpan<T> span, bool among, bool fromEnd)
        {
            if (!fromEnd)
            {
                byte[] bits = set;
                ReadOnlySpan<T> near = span.Slice(0, Math.Min(span.Length, NearLength));
                for (int i = 0; i < near.Length; i++)
                    if (IsSet(bits, Code(near[i])) == among) return i;
                if (near.Length == span.Length) return -1;
            }
            return SpanSearch.FindInSet(SpanSearch.BytesOf(span), Unsafe.SizeOf<T>(), set, among, fromEnd);
        }

        private protected override bool Has(T value) => IsSet(set, Code(value));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static bool IsSet(byte[] bits, int code) =>
            code >> 3 < bits.Length && (bits[code >> 3] >> (code & 7) & 1) != 0;

        private static int Code(T value) => typeof(T) == typeof(byte) ? (byte)(object)value : (char)(object)value;
    }

    internal sealed class Strings(string[] values, StringComparison comparison) : SearchValues<string>(values)
    {
        private readonly HashSet<string> set = new(values, StringComparer.FromComparison(comparison));

        // Looks in a window that doubles, so that the time depends on where the first match is, not on what follows.
        public int FindIn(ReadOnlySpan<char> text)
        {
            for (long window = 256; ; window *= 2)
            {
                int first = -1;
                foreach (string value in Values)
                {
                    int length = (int)Math.Min(text.Length, (first < 0 ? window : first) + value.Length);
                    int found = text[..length].IndexOf(value, comparison);
                    if (found >= 0) first = found;
                }
                if (first >= 0 || window >= text.Length) return first;
            }
        }

        private protected override bool Has(string value) => set.Contains(value);
    }
}
