// Data in a chain of segments, or in one piece of memory, seen as a whole.
namespace System.Buffers;

public abstract class ReadOnlySequenceSegment<T>
{
    public ReadOnlyMemory<T> Memory { get; protected set; }
    public ReadOnlySequenceSegment<T> Next { get; protected set; }
    public long RunningIndex { get; protected set; }
}

// The object of a position is a segment, or else the owner of the one piece: an array, a string or a MemoryManager.
public readonly struct ReadOnlySequence<T>
{
    public static readonly ReadOnlySequence<T> Empty = new(Array.Empty<T>());

    public ReadOnlySequence(T[] array) : this(new ReadOnlyMemory<T>(Throw.IfNull(array))) { }

    public ReadOnlySequence(T[] array, int start, int length)
        : this(new ReadOnlyMemory<T>(Throw.IfNull(array), start, length)) { }

    public ReadOnlySequence(ReadOnlyMemory<T> memory)
    {
        object owner = memory.owner ?? Array.Empty<T>();
        Start = new(owner, memory.start);
        End = new(owner, memory.start + memory.Length);
    }

    public ReadOnlySequence(
        ReadOnlySequenceSegment<T> startSegment, int startIndex, ReadOnlySequenceSegment<T> endSegment, int endIndex)
    {
        ArgumentNullException.ThrowIfNull(startSegment);
        ArgumentNullException.ThrowIfNull(endSegment);
        if (startSegment.RunningIndex > endSegment.RunningIndex) Throw.ArgumentOutOfRange(nameof(endSegment));
        if ((uint)startIndex > startSegment.Memory.Length) Throw.ArgumentOutOfRange(nameof(startIndex));
        if ((uint)endIndex > endSegment.Memory.Length || (startSegment == endSegment && endIndex < startIndex))
            Throw.ArgumentOutOfRange(nameof(endIndex));
        Start = new(startSegment, startIndex);
        End = new(endSegment, endIndex);
    }

    private ReadOnlySequence(SequencePosition start, SequencePosition end)
    {
        Start = start;
        End = end;
    }

    public SequencePosition Start { get; }
    public SequencePosition End { get; }
    public long Length => Offset(End) - Offset(Start);
    public bool IsEmpty => Length == 0;
    public bool IsSingleSegment => Start.GetObject() == End.GetObject();
    public ReadOnlyMemory<T> First => Start.GetObject() == null ? default : PartAt(Start);
    public ReadOnlySpan<T> FirstSpan => First.Span;

    public ReadOnlySequence<T> Slice(long start) => start == 0 ? this : From(start);
    public ReadOnlySequence<T> Slice(int start, int length) => Slice((long)start, length);
    public ReadOnlySequence<T> Slice(long start, long length) => Slice(Seek(Start, start, nameof(start)), length);
    public ReadOnlySequence<T> Slice(int start, SequencePosition end) => Slice((long)start, end);
    public ReadOnlySequence<T> Slice(SequencePosition start) => new(Within(start), End);
    public ReadOnlySequence<T> Slice(SequencePosition start, int length) => Slice(start, (long)length);
    public ReadOnlySequence<T> Slice(SequencePosition start, SequencePosition end) => Slice(start).UpTo(end);
    public ReadOnlySequence<T> Slice(long start, SequencePosition end) => UpTo(end).From(start);

    public ReadOnlySequence<T> Slice(SequencePosition start, long length)
    {
        start = Within(start);
        return new(start, Seek(start, length, nameof(length)));
    }

    public SequencePosition GetPosition(long offset) => offset == 0 ? Start : Seek(Start, offset, nameof(offset));
    public SequencePosition GetPosition(long offset, SequencePosition origin) => Seek(origin, offset, nameof(offset));

    // As on .NET, it counts from the start of the chain or of the array, not from that of a slice.
    public long GetOffset(SequencePosition position)
    {
        if (position.GetObject() == null) position = Start;
        long offset = Offset(position);
        long firstPart = Offset(Start) - Start.GetInteger();
        bool isInside = IsSingleSegment ? position.GetObject() == Start.GetObject() : offset >= firstPart;
        if (!isInside || (!IsSingleSegment && offset > Offset(End))) Throw.ArgumentOutOfRange(nameof(position));
        return offset;
    }

    public bool TryGet(ref SequencePosition position, out ReadOnlyMemory<T> memory, bool advance = true)
    {
        object part = position.GetObject();
        memory = part == null ? default : PartAt(position);
        if (advance) position = part == null || part == End.GetObject() ? default : new(After(part), 0);
        return part != null;
    }

    public Enumerator GetEnumerator() => new(this);

    public override string ToString() => typeof(T) == typeof(char)
        ? new string((char[])(object)this.ToArray())
        : $"System.Buffers.ReadOnlySequence<{typeof(T).Name}>[{Length}]";

    private static long Offset(SequencePosition position) =>
        ((position.GetObject() as ReadOnlySequenceSegment<T>)?.RunningIndex ?? 0) + position.GetInteger();

    private static object After(object part) => (part as ReadOnlySequenceSegment<T>)?.Next
        ?? throw new InvalidOperationException("End position was not reached during enumeration.");

    // From a position to the end of its part, or to the end of the sequence if that comes first.
    private ReadOnlyMemory<T> PartAt(SequencePosition position)
    {
        int start = position.GetInteger();
        bool isLast = position.GetObject() == End.GetObject();
        if (position.GetObject() is ReadOnlySequenceSegment<T> segment)
            return isLast ? segment.Memory[start..End.GetInteger()] : segment.Memory[start..];
        if (!isLast || start < 0 || start > End.GetInteger()) Throw.ArgumentOutOfRange(nameof(position));
        return new ReadOnlyMemory<T>(position.GetObject(), start, End.GetInteger() - start);
    }

    // A position at the end of a part moves on to the start of the next.
    private SequencePosition Seek(SequencePosition origin, long offset, string parameter)
    {
        if (offset < 0 || offset > Offset(End) - Offset(origin)) Throw.ArgumentOutOfRange(parameter);
        while (origin.GetObject() != End.GetObject())
        {
            int length = PartAt(origin).Length;
            if (offset < length) break;
            offset -= length;
            origin = new(After(origin.GetObject()), 0);
        }
        return new(origin.GetObject(), origin.GetInteger() + (int)offset);
    }

    private ReadOnlySequence<T> From(long start) => new(Seek(Start, start, nameof(start)), End);
    private ReadOnlySequence<T> UpTo(SequencePosition end) => new(Start, Within(end));

    private SequencePosition Within(SequencePosition position)
    {
        if (position.GetObject() == null) return Start;
        long offset = Offset(position);
        if (offset < Offset(Start) || offset > Offset(End)) Throw.ArgumentOutOfRange(nameof(position));
        return position;
    }

    public struct Enumerator(in ReadOnlySequence<T> sequence)
    {
        private readonly ReadOnlySequence<T> sequence = sequence;
        private SequencePosition next = sequence.Start;
        private ReadOnlyMemory<T> current;

        public readonly ReadOnlyMemory<T> Current => current;

        public bool MoveNext() => sequence.TryGet(ref next, out current);
    }
}
