// Spans of characters as text: views of strings, comparison, trimming, casing and splitting.
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

namespace System;

public static partial class MemoryExtensions
{
    public static ReadOnlySpan<char> AsSpan(this string text) => text is null ? default : text.Units;
    public static ReadOnlySpan<char> AsSpan(this string text, Index startIndex) => text.AsSpan()[startIndex..];
    public static ReadOnlySpan<char> AsSpan(this string text, Range range) => text.AsSpan()[range];

    public static ReadOnlySpan<char> AsSpan(this string text, int start) =>
        text.AsSpan(start, (text is null ? 0 : text.Length) - start);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length)
    {
        ReadOnlySpan<char> whole = text;
        if ((start | length) < 0 || length > whole.Length - start) Throw.ArgumentOutOfRange(nameof(start));
        return whole.Slice(start, length);
    }

    public static ReadOnlyMemory<char> AsMemory(this string text) => text is null ? default : new(text, 0, text.Length);
    public static ReadOnlyMemory<char> AsMemory(this string text, int start) => text.AsMemory().Slice(start);
    public static ReadOnlyMemory<char> AsMemory(this string text, Index startIndex) => text.AsMemory()[startIndex..];
    public static ReadOnlyMemory<char> AsMemory(this string text, Range range) => text.AsMemory()[range];

    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length) =>
        text.AsMemory().Slice(start, length);

    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;

    public static bool Equals(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal ? span.SequenceEqual(other)
        : comparisonType == StringComparison.OrdinalIgnoreCase ? Utf16.AreEqualIgnoringCase(span, other)
        : span.CompareTo(other, comparisonType) == 0;

    public static int CompareTo(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        Collation.Of(comparisonType).Compare(span, other);

    public static bool Contains(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        span.IndexOf(value, comparisonType) >= 0;

    public static int IndexOf(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).Find(span, value, Place.First);

    public static int LastIndexOf(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).Find(span, value, Place.Last);

    public static bool StartsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).Find(span, value, Place.Start) >= 0;

    public static bool EndsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Of(comparisonType).Find(span, value, Place.End) >= 0;

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        source.ToUpper(destination, CultureInfo.InvariantCulture);

    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        source.ToLower(destination, CultureInfo.InvariantCulture);

    public static int ToUpper(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        new string(source).ToUpper(culture).TryCopyTo(destination) ? source.Length : -1;

    public static int ToLower(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        new string(source).ToLower(culture).TryCopyTo(destination) ? source.Length : -1;

    private static Range Kept(ReadOnlySpan<char> span, ReadOnlySpan<char> set, bool start, bool end)
    {
        int first = Utf16.Trim(span, set, start, end, out int length);
        return first..(first + length);
    }

    private static ReadOnlySpan<char> Trimmed(
        ReadOnlySpan<char> span, scoped ReadOnlySpan<char> set, bool start, bool end) =>
        set.IsEmpty && Utf16.IsTrimmed(span)
            ? span
            : span.Slice(Utf16.Trim(span, set, start, end, out int length), length);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) => Trimmed(span, default, true, true);
    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span) => Trimmed(span, default, true, false);
    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span) => Trimmed(span, default, false, true);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) =>
        Trimmed(span, new(in trimChar), true, true);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) =>
        Trimmed(span, new(in trimChar), true, false);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
        Trimmed(span, new(in trimChar), false, true);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimmed(span, trimChars, true, true);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimmed(span, trimChars, true, false);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimmed(span, trimChars, false, true);

    public static Span<char> Trim(this Span<char> span) => span[Kept(span, default, true, true)];
    public static Span<char> TrimStart(this Span<char> span) => span[Kept(span, default, true, false)];
    public static Span<char> TrimEnd(this Span<char> span) => span[Kept(span, default, false, true)];
    public static Memory<char> Trim(this Memory<char> memory) => memory[Kept(memory.Span, default, true, true)];
    public static Memory<char> TrimStart(this Memory<char> memory) => memory[Kept(memory.Span, default, true, false)];
    public static Memory<char> TrimEnd(this Memory<char> memory) => memory[Kept(memory.Span, default, false, true)];

    public static ReadOnlyMemory<char> Trim(this ReadOnlyMemory<char> memory) =>
        memory[Kept(memory.Span, default, true, true)];

    public static ReadOnlyMemory<char> TrimStart(this ReadOnlyMemory<char> memory) =>
        memory[Kept(memory.Span, default, true, false)];

    public static ReadOnlyMemory<char> TrimEnd(this ReadOnlyMemory<char> memory) =>
        memory[Kept(memory.Span, default, false, true)];

    public static int Split(
        this ReadOnlySpan<char> source, Span<Range> destination, char separator, StringSplitOptions options = 0) =>
        SplitInto(source, destination, new(in separator), default, options);

    public static int Split(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separator,
        StringSplitOptions options = 0) =>
        SplitInto(source, destination, default, new[] { new string(separator) }, options);

    public static int SplitAny(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separators,
        StringSplitOptions options = 0) =>
        SplitInto(source, destination, separators, default, options);

    public static int SplitAny(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<string> separators,
        StringSplitOptions options = 0) =>
        SplitInto(source, destination, default, separators, options);

    private static int SplitInto(
        ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> set, ReadOnlySpan<string> separators,
        StringSplitOptions options)
    {
        int[] bounds = Utf16.Split(source, set, separators, destination.Length, string.Checked(0, options));
        for (int i = 0; i < bounds.Length; i += 2) destination[i / 2] = bounds[i]..bounds[i + 1];
        return bounds.Length / 2;
    }

    public static SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new(span);
    public static SpanLineEnumerator EnumerateLines(this Span<char> span) => new(span);
    public static SpanRuneEnumerator EnumerateRunes(this ReadOnlySpan<char> span) => new(span);
    public static SpanRuneEnumerator EnumerateRunes(this Span<char> span) => new(span);

    public static bool TryWrite(
        this Span<char> destination,
        [InterpolatedStringHandlerArgument(nameof(destination))] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) =>
        handler.inner.ToStringAndClear().TryCopyTo(destination, out charsWritten);

    public static bool TryWrite(
        this Span<char> destination, IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(destination), nameof(provider))]
        ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) =>
        handler.inner.ToStringAndClear().TryCopyTo(destination, out charsWritten);

    public static bool TryWrite<TArg0>(
        this Span<char> destination, IFormatProvider provider, CompositeFormat format, out int charsWritten,
        TArg0 arg0) =>
        string.Format(provider, format, arg0).TryCopyTo(destination, out charsWritten);

    public static bool TryWrite<TArg0, TArg1>(
        this Span<char> destination, IFormatProvider provider, CompositeFormat format, out int charsWritten,
        TArg0 arg0, TArg1 arg1) =>
        string.Format(provider, format, arg0, arg1).TryCopyTo(destination, out charsWritten);

    public static bool TryWrite<TArg0, TArg1, TArg2>(
        this Span<char> destination, IFormatProvider provider, CompositeFormat format, out int charsWritten,
        TArg0 arg0, TArg1 arg1, TArg2 arg2) =>
        string.Format(provider, format, arg0, arg1, arg2).TryCopyTo(destination, out charsWritten);

    public static bool TryWrite(
        this Span<char> destination, IFormatProvider provider, CompositeFormat format, out int charsWritten,
        params object[] args) =>
        string.Format(provider, format, args).TryCopyTo(destination, out charsWritten);

    public static bool TryWrite(
        this Span<char> destination, IFormatProvider provider, CompositeFormat format, out int charsWritten,
        params ReadOnlySpan<object> args) =>
        string.Format(provider, format, args).TryCopyTo(destination, out charsWritten);

    // Each method tells whether the text still fits, so that the compiler can skip the remaining holes.
    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        internal DefaultInterpolatedStringHandler inner;
        private readonly int room;

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<char> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<char> destination, IFormatProvider provider,
            out bool shouldAppend)
        {
            inner = new(literalLength, formattedCount, provider);
            room = destination.Length;
            shouldAppend = true;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());
        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public bool AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);
        public bool AppendFormatted(string value) => AppendFormatted<object>(value);
        public bool AppendFormatted(scoped ReadOnlySpan<char> value) => AppendFormatted(value, 0, null);

        public bool AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public bool AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            inner.AppendFormatted(value, alignment, format);
            return inner.Text.Length <= room;
        }

        public bool AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null)
        {
            inner.AppendFormatted(value, alignment, format);
            return inner.Text.Length <= room;
        }
    }
}
