// A growing buffer that is written through spans.
namespace System.Buffers;

public interface IBufferWriter<T>
{
    void Advance(int count);
    Memory<T> GetMemory(int sizeHint = 0);
    Span<T> GetSpan(int sizeHint = 0);
}

public sealed class ArrayBufferWriter<T> : IBufferWriter<T>
{
    private const int FirstCapacity = 256;
    private T[] buffer;

    public ArrayBufferWriter() => buffer = [];
    public ArrayBufferWriter(int initialCapacity) => buffer = initialCapacity > 0 ? new T[initialCapacity] : throw new ArgumentException(null, nameof(initialCapacity));

    public int Capacity => buffer.Length;
    public int FreeCapacity => buffer.Length - WrittenCount;
    public int WrittenCount { get; private set; }
    public ReadOnlyMemory<T> WrittenMemory => new(buffer, 0, WrittenCount);
    public ReadOnlySpan<T> WrittenSpan => new(buffer, 0, WrittenCount);

    public void Advance(int count)
    {
        if (count < 0) Throw.Argument(null, nameof(count));
        if (count > FreeCapacity) Throw.InvalidOperation("Cannot advance past the end of the buffer, which has a size of " + Capacity + ".");
        WrittenCount += count;
    }

    public void Clear()
    {
        Array.Clear(buffer, 0, WrittenCount);
        WrittenCount = 0;
    }

    public void ResetWrittenCount() => WrittenCount = 0;
    public Span<T> GetSpan(int sizeHint = 0) => GetMemory(sizeHint).Span;

    public Memory<T> GetMemory(int sizeHint = 0)
    {
        if (sizeHint < 0) Throw.Argument(nameof(sizeHint));
        if (Math.Max(sizeHint, 1) > FreeCapacity) Array.Resize(ref buffer, Capacity + Math.Max(sizeHint, Capacity == 0 ? FirstCapacity : Capacity));
        return new Memory<T>(buffer, WrittenCount, FreeCapacity);
    }
}
