// Copying from sequences and to buffer writers.
namespace System.Buffers;

public static class BuffersExtensions
{
    public static SequencePosition? PositionOf<T>(this in ReadOnlySequence<T> source, T value) where T : IEquatable<T>
    {
        SequencePosition next = source.Start;
        for (SequencePosition start = next; source.TryGet(ref next, out ReadOnlyMemory<T> part); start = next)
        {
            int index = part.Span.IndexOf(value);
            if (index >= 0) return source.GetPosition(index, start);
        }
        return null;
    }

    public static void CopyTo<T>(this in ReadOnlySequence<T> source, Span<T> destination)
    {
        if (source.Length > destination.Length) Throw.ArgumentOutOfRange(nameof(destination));
        foreach (ReadOnlyMemory<T> part in source)
        {
            part.Span.CopyTo(destination);
            destination = destination[part.Length..];
        }
    }

    public static T[] ToArray<T>(this in ReadOnlySequence<T> sequence)
    {
        var array = new T[sequence.Length];
        sequence.CopyTo(array);
        return array;
    }

    // A writer need not offer all the room at once.
    public static void Write<T>(this IBufferWriter<T> writer, ReadOnlySpan<T> value)
    {
        do
        {
            Span<T> room = writer.GetSpan();
            if (room.IsEmpty && !value.IsEmpty) Throw.ArgumentOutOfRange(nameof(writer));
            int count = Math.Min(room.Length, value.Length);
            value[..count].CopyTo(room);
            writer.Advance(count);
            value = value[count..];
        }
        while (!value.IsEmpty);
    }
}
