// What a ReadOnlySequence is made of.
using System.Buffers;

namespace System.Runtime.InteropServices;

public static class SequenceMarshal
{
    public static bool TryGetArray<T>(ReadOnlySequence<T> sequence, out ArraySegment<T> segment)
    {
        segment = default;
        return sequence.Start.GetObject() is T[] && MemoryMarshal.TryGetArray(sequence.First, out segment);
    }

    public static bool TryGetReadOnlyMemory<T>(ReadOnlySequence<T> sequence, out ReadOnlyMemory<T> memory)
    {
        memory = sequence.IsSingleSegment ? sequence.First : default;
        return sequence.IsSingleSegment;
    }

    public static bool TryGetReadOnlySequenceSegment<T>(
        ReadOnlySequence<T> sequence, out ReadOnlySequenceSegment<T> startSegment, out int startIndex,
        out ReadOnlySequenceSegment<T> endSegment, out int endIndex)
    {
        startSegment = sequence.Start.GetObject() as ReadOnlySequenceSegment<T>;
        endSegment = sequence.End.GetObject() as ReadOnlySequenceSegment<T>;
        startIndex = startSegment == null ? 0 : sequence.Start.GetInteger();
        endIndex = startSegment == null ? 0 : sequence.End.GetInteger();
        return startSegment != null;
    }

    public static bool TryRead<T>(ref SequenceReader<byte> reader, out T value) where T : unmanaged
    {
        value = default;
        Span<byte> bytes = MemoryMarshal.AsBytes(new Span<T>(ref value));
        if (!reader.TryCopyTo(bytes)) return false;
        reader.Advance(bytes.Length);
        return true;
    }
}
