// Pools of arrays, and the owners of memory.
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Threading;

namespace System.Buffers;

public delegate void SpanAction<T, in TArg>(Span<T> span, TArg arg) where TArg : allows ref struct;
public delegate void ReadOnlySpanAction<T, in TArg>(ReadOnlySpan<T> span, TArg arg) where TArg : allows ref struct;

public abstract class ArrayPool<T>
{
    public static ArrayPool<T> Shared => field ??= new Buckets(1 << 30, 8);

    public static ArrayPool<T> Create() => Create(1 << 20, 50);
    public static ArrayPool<T> Create(int maxArrayLength, int maxArraysPerBucket)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArrayLength);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArraysPerBucket);
        return new Buckets((int)BitOperations.RoundUpToPowerOf2((uint)Math.Clamp(maxArrayLength, 16, 1 << 30)), maxArraysPerBucket);
    }

    public abstract T[] Rent(int minimumLength);
    public abstract void Return(T[] array, bool clearArray = false);

    // Keeps arrays whose lengths are powers of two.
    private sealed class Buckets(int maxLength, int maxKept) : ArrayPool<T>
    {
        private const int MinLength = 16;
        private readonly Stack<T[]>[] free = new Stack<T[]>[32];

        public override T[] Rent(int minimumLength)
        {
            ArgumentOutOfRangeException.ThrowIfNegative(minimumLength);
            if (minimumLength == 0) return [];
            if (minimumLength > maxLength) return new T[minimumLength];
            int bucket = BucketOf(minimumLength);
            using (Atomic.Enter())
            {
                if (free[bucket]?.Count > 0) return free[bucket].Pop();
            }
            return new T[1 << bucket];
        }

        public override void Return(T[] array, bool clearArray = false)
        {
            ArgumentNullException.ThrowIfNull(array);
            if (array.Length == 0 || array.Length > maxLength) return;
            int bucket = BucketOf(array.Length);
            if (array.Length != 1 << bucket) Throw.Argument("The buffer is not associated with this pool and may not be returned to it.", nameof(array));
            if (clearArray) Array.Clear(array);
            using (Atomic.Enter())
            {
                if ((free[bucket] ??= new()).Count < maxKept) free[bucket].Push(array);
            }
        }

        private static int BucketOf(int length) => BitOperations.Log2((uint)(length - 1) | MinLength - 1) + 1;
    }
}

public interface IMemoryOwner<T> : IDisposable
{
    Memory<T> Memory { get; }
}

public abstract class MemoryPool<T> : IDisposable
{
    public static MemoryPool<T> Shared => field ??= new OverArrays();
    public abstract int MaxBufferSize { get; }

    public abstract IMemoryOwner<T> Rent(int minBufferSize = -1);
    public void Dispose() => Dispose(true);
    protected abstract void Dispose(bool disposing);

    private sealed class OverArrays : MemoryPool<T>
    {
        public override int MaxBufferSize => Array.MaxLength;

        public override IMemoryOwner<T> Rent(int minBufferSize = -1) =>
            new Rented(ArrayPool<T>.Shared.Rent(minBufferSize == -1 ? 1 + 4095 / Runtime.CompilerServices.Unsafe.SizeOf<T>() : minBufferSize));

        protected override void Dispose(bool disposing) { }
    }

    private sealed class Rented(T[] array) : IMemoryOwner<T>
    {
        public Memory<T> Memory => array ?? throw new ObjectDisposedException(nameof(IMemoryOwner<T>));

        public void Dispose()
        {
            if (array != null) ArrayPool<T>.Shared.Return(array);
            array = null;
        }
    }
}

public interface IPinnable
{
    MemoryHandle Pin(int elementIndex);
    void Unpin();
}

public unsafe struct MemoryHandle(void* pointer, GCHandle handle = default, IPinnable pinnable = null) : IDisposable
{
    public void* Pointer => pointer;

    public void Dispose()
    {
        if (handle.IsAllocated) handle.Free();
        pinnable?.Unpin();
        this = default;
    }
}

public abstract class MemoryManager<T> : IMemoryOwner<T>, IPinnable
{
    public virtual Memory<T> Memory => CreateMemory(GetSpan().Length);

    public abstract Span<T> GetSpan();
    public abstract MemoryHandle Pin(int elementIndex = 0);
    public abstract void Unpin();
    void IDisposable.Dispose() => Dispose(true);

    protected abstract void Dispose(bool disposing);

    protected internal virtual bool TryGetArray(out ArraySegment<T> segment)
    {
        segment = default;
        return false;
    }

    protected Memory<T> CreateMemory(int length) => CreateMemory(0, length);
    protected Memory<T> CreateMemory(int start, int length) => new(new ReadOnlyMemory<T>(this, start, length));
}
