// Positions and ranges that may count from the end of a sequence.
namespace System;

public readonly struct Index : IEquatable<Index>
{
    // The complement of the distance, when it counts from the end.
    private readonly int position;

    public Index(int value, bool fromEnd = false)
    {
        if (value < 0) Throw.NeedNonNegative(nameof(value));
        position = fromEnd ? ~value : value;
    }

    public static Index Start => default;
    public static Index End => new(0, true);
    public int Value => position < 0 ? ~position : position;
    public bool IsFromEnd => position < 0;

    public static Index FromStart(int value) => new(value);
    public static Index FromEnd(int value) => new(value, true);
    public int GetOffset(int length) => position < 0 ? position + length + 1 : position;

    public bool Equals(Index other) => position == other.position;
    public override bool Equals(object value) => value is Index other && Equals(other);
    public override int GetHashCode() => position;
    public override string ToString() => IsFromEnd ? "^" + Value.ToString() : Value.ToString();

    public static implicit operator Index(int value) => new(value);
}

public readonly struct Range(Index start, Index end) : IEquatable<Range>
{
    public static Range All => new(Index.Start, Index.End);
    public Index Start { get; } = start;
    public Index End { get; } = end;

    public static Range StartAt(Index start) => new(start, Index.End);
    public static Range EndAt(Index end) => new(Index.Start, end);

    public (int Offset, int Length) GetOffsetAndLength(int length)
    {
        int from = Start.GetOffset(length), to = End.GetOffset(length);
        if ((uint)to > (uint)length || (uint)from > (uint)to) Throw.ArgumentOutOfRange(nameof(length));
        return (from, to - from);
    }

    public bool Equals(Range other) => Start.Equals(other.Start) && End.Equals(other.End);
    public override bool Equals(object value) => value is Range other && Equals(other);
    public override int GetHashCode() => Start.GetHashCode() * -1521134295 + End.GetHashCode();
    public override string ToString() => Start.ToString() + ".." + End.ToString();
}
