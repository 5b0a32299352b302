// Reads through a ReadOnlySequence without regard to where its segments end.
using System.Buffers.Binary;
using System.Runtime.InteropServices;

namespace System.Buffers;

public ref struct SequenceReader<T> where T : unmanaged, IEquatable<T>
{
    private SequencePosition spanStart;
    private SequencePosition nextSpanStart;

    public SequenceReader(ReadOnlySequence<T> sequence)
    {
        Sequence = sequence;
        Length = sequence.Length;
        spanStart = sequence.Start;
        nextSpanStart = sequence.Start;
        NextSpan();
    }

    public ReadOnlySequence<T> Sequence { get; }
    public long Length { get; }
    public long Consumed { get; private set; }
    public ReadOnlySpan<T> CurrentSpan { get; private set; }
    public int CurrentSpanIndex { get; private set; }
    public readonly bool End => Consumed == Length;
    public readonly long Remaining => Length - Consumed;
    public readonly SequencePosition Position => Sequence.GetPosition(CurrentSpanIndex, spanStart);
    public readonly ReadOnlySequence<T> UnreadSequence => Sequence.Slice(Position);
    public readonly ReadOnlySpan<T> UnreadSpan => CurrentSpan[CurrentSpanIndex..];

    public void Advance(long count)
    {
        if (count < 0 || count > Remaining) Throw.ArgumentOutOfRange(nameof(count));
        Consumed += count;
        while (count > 0)
        {
            int step = (int)Math.Min(count, CurrentSpan.Length - CurrentSpanIndex);
            CurrentSpanIndex += step;
            count -= step;
            if (CurrentSpanIndex == CurrentSpan.Length && !Sequence.IsSingleSegment) NextSpan();
        }
    }

    public void AdvanceToEnd() => Advance(Remaining);

    public void Rewind(long count)
    {
        if (count < 0 || count > Consumed) Throw.ArgumentOutOfRange(nameof(count));
        if (count <= CurrentSpanIndex)
        {
            CurrentSpanIndex -= (int)count;
            Consumed -= count;
            return;
        }
        long consumed = Consumed - count;
        this = new SequenceReader<T>(Sequence);
        Advance(consumed);
    }

    public readonly bool TryPeek(out T value)
    {
        value = End ? default : CurrentSpan[CurrentSpanIndex];
        return !End;
    }

    public readonly bool TryPeek(long offset, out T value)
    {
        if (offset < 0) Throw.ArgumentOutOfRange(nameof(offset));
        SequenceReader<T> ahead = this;
        ahead.Advance(Math.Min(offset, Remaining));
        return ahead.TryPeek(out value);
    }

    public bool TryRead(out T value)
    {
        if (!TryPeek(out value)) return false;
        Advance(1);
        return true;
    }

    public readonly bool TryCopyTo(Span<T> destination)
    {
        if (destination.Length > Remaining) return false;
        if (destination.Length <= UnreadSpan.Length) UnreadSpan[..destination.Length].CopyTo(destination);
        else Sequence.Slice(Position, destination.Length).CopyTo(destination);
        return true;
    }

    public bool TryReadExact(int count, out ReadOnlySequence<T> sequence)
    {
        if (count < 0) Throw.ArgumentOutOfRange(nameof(count));
        sequence = count <= Remaining ? Sequence.Slice(Position, count) : default;
        if (count > Remaining) return false;
        Advance(count);
        return true;
    }

    public bool IsNext(T next, bool advancePast = false) => IsNext([next], advancePast);

    public bool IsNext(scoped ReadOnlySpan<T> next, bool advancePast = false)
    {
        if (next.Length > Remaining) return false;
        SequenceReader<T> ahead = this;
        while (!next.IsEmpty)
        {
            int length = Math.Min(next.Length, ahead.UnreadSpan.Length);
            if (!ahead.UnreadSpan.StartsWith(next[..length])) return false;
            ahead.Advance(length);
            next = next[length..];
        }
        if (advancePast) this = ahead;
        return true;
    }

    public long AdvancePast(T value) => AdvancePastAny([value]);
    public long AdvancePastAny(T value0, T value1) => AdvancePastAny([value0, value1]);
    public long AdvancePastAny(T value0, T value1, T value2) => AdvancePastAny([value0, value1, value2]);

    public long AdvancePastAny(T value0, T value1, T value2, T value3) =>
        AdvancePastAny([value0, value1, value2, value3]);

    public long AdvancePastAny(scoped ReadOnlySpan<T> values)
    {
        long before = Consumed;
        Seek(values, among: false);
        return Consumed - before;
    }

    public bool TryAdvanceTo(T delimiter, bool advancePastDelimiter = true) =>
        TryAdvanceToAny([delimiter], advancePastDelimiter);

    public bool TryAdvanceToAny(scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true) =>
        TryReadToAny(out ReadOnlySequence<T> _, delimiters, advancePastDelimiter);

    public bool TryReadTo(out ReadOnlySequence<T> sequence, T delimiter, bool advancePastDelimiter = true) =>
        TryReadToAny(out sequence, [delimiter], advancePastDelimiter);

    public bool TryReadToAny(
        out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true)
    {
        SequenceReader<T> ahead = this;
        ahead.Seek(delimiters, among: true);
        return ReadUpTo(ahead, advancePastDelimiter ? 1 : 0, out sequence);
    }

    public bool TryReadTo(
        out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiter, bool advancePastDelimiter = true)
    {
        sequence = default;
        if (delimiter.IsEmpty) return true;
        SequenceReader<T> ahead = this;
        while (ahead.Seek(delimiter[..1], among: true) && !ahead.IsNext(delimiter)) ahead.Advance(1);
        return ReadUpTo(ahead, advancePastDelimiter ? delimiter.Length : 0, out sequence);
    }

    public bool TryReadTo(
        out ReadOnlySequence<T> sequence, T delimiter, T delimiterEscape, bool advancePastDelimiter = true)
    {
        SequenceReader<T> ahead = this;
        while (ahead.Seek([delimiter, delimiterEscape], among: true) && !ahead.IsNext(delimiter))
            ahead.Advance(Math.Min(2, ahead.Remaining));
        return ReadUpTo(ahead, advancePastDelimiter ? 1 : 0, out sequence);
    }

    public bool TryReadTo(out ReadOnlySpan<T> span, T delimiter, bool advancePastDelimiter = true) =>
        Flatten(TryReadTo(out ReadOnlySequence<T> read, delimiter, advancePastDelimiter), read, out span);

    public bool TryReadTo(out ReadOnlySpan<T> span, T delimiter, T delimiterEscape, bool advancePastDelimiter = true) =>
        Flatten(TryReadTo(out ReadOnlySequence<T> read, delimiter, delimiterEscape, advancePastDelimiter),
            read, out span);

    public bool TryReadTo(
        out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiter, bool advancePastDelimiter = true) =>
        Flatten(TryReadTo(out ReadOnlySequence<T> read, delimiter, advancePastDelimiter), read, out span);

    public bool TryReadToAny(
        out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true) =>
        Flatten(TryReadToAny(out ReadOnlySequence<T> read, delimiters, advancePastDelimiter), read, out span);

    private static bool Flatten(bool isFound, ReadOnlySequence<T> sequence, out ReadOnlySpan<T> span)
    {
        span = sequence.IsSingleSegment ? sequence.FirstSpan : sequence.ToArray();
        return isFound;
    }

    // Catches up with a reader that looked for a delimiter, unless it found none.
    private bool ReadUpTo(SequenceReader<T> ahead, int skipped, out ReadOnlySequence<T> sequence)
    {
        sequence = ahead.End ? default : Sequence.Slice(Position, ahead.Position);
        if (ahead.End) return false;
        this = ahead;
        Advance(skipped);
        return true;
    }

    // Advances to the next item that is, or is not, among the values; or else to the end.
    private bool Seek(scoped ReadOnlySpan<T> values, bool among)
    {
        while (!End)
        {
            int index = SpanSearch.FindAny(UnreadSpan, values, null, among, fromEnd: false);
            Advance(index < 0 ? UnreadSpan.Length : index);
            if (index >= 0) return true;
        }
        return false;
    }

    // Moves to the next span that is not empty, or else to the last.
    private void NextSpan()
    {
        SequencePosition start = nextSpanStart;
        while (Sequence.TryGet(ref nextSpanStart, out ReadOnlyMemory<T> part))
        {
            spanStart = start;
            CurrentSpan = part.Span;
            CurrentSpanIndex = 0;
            if (!part.IsEmpty) return;
            start = nextSpanStart;
        }
    }
}

public static class SequenceReaderExtensions
{
    public static bool TryReadLittleEndian(ref this SequenceReader<byte> reader, out short value) =>
        SequenceMarshal.TryRead(ref reader, out value);

    public static bool TryReadBigEndian(ref this SequenceReader<byte> reader, out short value)
    {
        bool isRead = SequenceMarshal.TryRead(ref reader, out short stored);
        value = BinaryPrimitives.ReverseEndianness(stored);
        return isRead;
    }

    public static bool TryReadLittleEndian(ref this SequenceReader<byte> reader, out int value) =>
        SequenceMarshal.TryRead(ref reader, out value);

    public static bool TryReadBigEndian(ref this SequenceReader<byte> reader, out int value)
    {
        bool isRead = SequenceMarshal.TryRead(ref reader, out int stored);
        value = BinaryPrimitives.ReverseEndianness(stored);
        return isRead;
    }

    public static bool TryReadLittleEndian(ref this SequenceReader<byte> reader, out long value) =>
        SequenceMarshal.TryRead(ref reader, out value);

    public static bool TryReadBigEndian(ref this SequenceReader<byte> reader, out long value)
    {
        bool isRead = SequenceMarshal.TryRead(ref reader, out long stored);
        value = BinaryPrimitives.ReverseEndianness(stored);
        return isRead;
    }
}
