// MemoryExtensions: making spans and memories, and trimming and splitting them, for any element type.
using System.Buffers;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new(array);
    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);
    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new(array, start, length);
    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) => new Span<T>(array)[startIndex..];
    public static Span<T> AsSpan<T>(this T[] array, Range range) => new Span<T>(array)[range];
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start) => segment.AsSpan().Slice(start);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length) => segment.AsSpan().Slice(start, length);
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Index startIndex) => segment.AsSpan()[startIndex..];
    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Range range) => segment.AsSpan()[range];

    public static Memory<T> AsMemory<T>(this T[] array) => new(array);
    public static Memory<T> AsMemory<T>(this T[] array, int start) => new Memory<T>(array).Slice(start);
    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new(array, start, length);
    public static Memory<T> AsMemory<T>(this T[] array, Index startIndex) => new Memory<T>(array)[startIndex..];
    public static Memory<T> AsMemory<T>(this T[] array, Range range) => new Memory<T>(array)[range];
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start) => segment.AsMemory().Slice(start);
    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start, int length) => segment.AsMemory().Slice(start, length);

    public static void CopyTo<T>(this T[] source, Span<T> destination) => new ReadOnlySpan<T>(source).CopyTo(destination);
    public static void CopyTo<T>(this T[] source, Memory<T> destination) => new ReadOnlySpan<T>(source).CopyTo(destination.Span);

    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other) => Overlaps((ReadOnlySpan<T>)span, other, out _);
    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other, out int elementOffset) => Overlaps((ReadOnlySpan<T>)span, other, out elementOffset);
    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) => Overlaps(span, other, out _);

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, out int elementOffset)
    {
        long offset = Unsafe.ByteOffset(ref MemoryMarshal.GetReference(span), ref MemoryMarshal.GetReference(other)) / Unsafe.SizeOf<T>();
        bool overlaps = !span.IsEmpty && !other.IsEmpty && offset < span.Length && -offset < other.Length;
        elementOffset = overlaps ? (int)offset : 0;
        return overlaps;
    }

    public static Span<T> Trim<T>(this Span<T> span, T trimElement) => span.TrimStart(trimElement).TrimEnd(trimElement);
    public static Span<T> Trim<T>(this Span<T> span, ReadOnlySpan<T> trimElements) => span.TrimStart(trimElements).TrimEnd(trimElements);
    public static Span<T> TrimStart<T>(this Span<T> span, T trimElement) => span.Slice(KeptStart<T>(span, new(in trimElement)));
    public static Span<T> TrimStart<T>(this Span<T> span, ReadOnlySpan<T> trimElements) => span.Slice(KeptStart(span, trimElements));
    public static Span<T> TrimEnd<T>(this Span<T> span, T trimElement) => span.Slice(0, KeptEnd<T>(span, new(in trimElement)));
    public static Span<T> TrimEnd<T>(this Span<T> span, ReadOnlySpan<T> trimElements) => span.Slice(0, KeptEnd(span, trimElements));

    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, T trimElement) => span.TrimStart(trimElement).TrimEnd(trimElement);
    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) => span.TrimStart(trimElements).TrimEnd(trimElements);
    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, T trimElement) => span.Slice(KeptStart(span, new(in trimElement)));
    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) => span.Slice(KeptStart(span, trimElements));
    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, T trimElement) => span.Slice(0, KeptEnd(span, new(in trimElement)));
    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) => span.Slice(0, KeptEnd(span, trimElements));

    public static Memory<T> Trim<T>(this Memory<T> memory, T trimElement) => memory.TrimStart(trimElement).TrimEnd(trimElement);
    public static Memory<T> Trim<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) => memory.TrimStart(trimElements).TrimEnd(trimElements);
    public static Memory<T> TrimStart<T>(this Memory<T> memory, T trimElement) => memory.Slice(KeptStart<T>(memory.Span, new(in trimElement)));
    public static Memory<T> TrimStart<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) => memory.Slice(KeptStart(memory.Span, trimElements));
    public static Memory<T> TrimEnd<T>(this Memory<T> memory, T trimElement) => memory.Slice(0, KeptEnd<T>(memory.Span, new(in trimElement)));
    public static Memory<T> TrimEnd<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) => memory.Slice(0, KeptEnd(memory.Span, trimElements));

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, T trimElement) => memory.TrimStart(trimElement).TrimEnd(trimElement);
    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements) => memory.TrimStart(trimElements).TrimEnd(trimElements);
    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, T trimElement) => memory.Slice(KeptStart(memory.Span, new(in trimElement)));
    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements) => memory.Slice(KeptStart(memory.Span, trimElements));
    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, T trimElement) => memory.Slice(0, KeptEnd(memory.Span, new(in trimElement)));
    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements) => memory.Slice(0, KeptEnd(memory.Span, trimElements));

    private static int KeptStart<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> trimmed) => span.IndexOfAnyExcept(trimmed) is >= 0 and var first ? first : span.Length;
    private static int KeptEnd<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> trimmed) => span.LastIndexOfAnyExcept(trimmed) + 1;

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) => new(source, new[] { separator }, isRun: true);
    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator) => new(source, separator, isRun: true);
    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, SearchValues<T> separators) => new(source, separators.Values, isRun: false);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separators)
    {
        const string WhiteSpace = "\t\n\v\f\r \u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000";
        if (typeof(T) == typeof(char) && separators.IsEmpty) separators = (T[])(object)WhiteSpace.ToCharArray();
        return new(source, separators, isRun: false);
    }

    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range>
    {
        private readonly ReadOnlySpan<T> _separator;
        private readonly bool _isRun;
        private int _next;

        internal SpanSplitEnumerator(ReadOnlySpan<T> source, ReadOnlySpan<T> separator, bool isRun)
        {
            Source = source;
            _separator = separator;
            _isRun = isRun;
        }

        public ReadOnlySpan<T> Source { get; }
        public Range Current { get; private set; }
        object IEnumerator.Current => Current;

        public SpanSplitEnumerator<T> GetEnumerator() => this;

        public bool MoveNext()
        {
            if (_next > Source.Length) return false;
            ReadOnlySpan<T> rest = Source.Slice(_next);
            int length = _separator.IsEmpty ? -1 : _isRun ? rest.IndexOf(_separator) : rest.IndexOfAny(_separator);
            Current = _next..(length < 0 ? Source.Length : _next + length);
            _next = Current.End.Value + (_isRun && length >= 0 ? _separator.Length : 1);
            return true;
        }

        void IEnumerator.Reset() => Throw.NotSupported();
        void IDisposable.Dispose() { }
    }
}
