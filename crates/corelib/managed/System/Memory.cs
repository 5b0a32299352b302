// Windows on an array, a string or a `MemoryManager`, which unlike spans may live on the heap.
using System.Buffers;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public readonly struct ReadOnlyMemory<T> : IEquatable<ReadOnlyMemory<T>>
{
    internal readonly object owner;
    internal readonly int start;
    private readonly int length;

    public ReadOnlyMemory(T[] array) : this((object)array, 0, array?.Length ?? 0) { }
    public ReadOnlyMemory(T[] array, int start, int length) => this = new ReadOnlyMemory<T>(array).Slice(start, length);

    internal ReadOnlyMemory(object owner, int start, int length)
    {
        this.owner = owner;
        this.start = start;
        this.length = length;
    }

    public static ReadOnlyMemory<T> Empty => default;
    public int Length => length;
    public bool IsEmpty => length == 0;

    public ReadOnlySpan<T> Span
    {
        get
        {
            if (owner == null) return default;
            if (owner is MemoryManager<T> manager) return manager.GetSpan().Slice(start, length);
            // A string keeps its characters where an array keeps its elements.
            return new ReadOnlySpan<T>(ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(Unsafe.As<T[]>(owner)), start), length);
        }
    }

    public ReadOnlyMemory<T> Slice(int start)
    {
        if ((uint)start > (uint)length) Throw.ArgumentOutOfRange(nameof(start));
        return new ReadOnlyMemory<T>(owner, this.start + start, length - start);
    }

    public ReadOnlyMemory<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)this.length) Throw.ArgumentOutOfRange(nameof(start));
        return new ReadOnlyMemory<T>(owner, this.start + start, length);
    }

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);
    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);
    public T[] ToArray() => Span.ToArray();

    public unsafe MemoryHandle Pin() => owner is MemoryManager<T> manager
        ? manager.Pin(start)
        : new MemoryHandle(Unsafe.AsPointer(ref Span.reference), GCHandle.Alloc(owner));

    public bool Equals(ReadOnlyMemory<T> other) => owner == other.owner && start == other.start && length == other.length;
    public override bool Equals(object obj) => obj is ReadOnlyMemory<T> other ? Equals(other) : obj is Memory<T> memory && Equals(memory);
    public override int GetHashCode() => (RuntimeHelpers.GetHashCode(owner) * 31 + start) * 31 + length;
    public override string ToString() => Span.Describe("System.ReadOnlyMemory<");

    public static implicit operator ReadOnlyMemory<T>(T[] array) => new(array);
    public static implicit operator ReadOnlyMemory<T>(ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);
}

public readonly struct Memory<T> : IEquatable<Memory<T>>
{
    private readonly ReadOnlyMemory<T> view;

    public Memory(T[] array)
    {
        if (array != null) Array.RequireExactType(array);
        view = array;
    }

    public Memory(T[] array, int start, int length) => this = new Memory<T>(array).Slice(start, length);
    internal Memory(ReadOnlyMemory<T> view) => this.view = view;

    public static Memory<T> Empty => default;
    public int Length => view.Length;
    public bool IsEmpty => view.IsEmpty;
    public Span<T> Span => new(ref view.Span.reference, view.Length);

    public Memory<T> Slice(int start) => new(view.Slice(start));
    public Memory<T> Slice(int start, int length) => new(view.Slice(start, length));
    public void CopyTo(Memory<T> destination) => view.CopyTo(destination);
    public bool TryCopyTo(Memory<T> destination) => view.TryCopyTo(destination);
    public T[] ToArray() => view.ToArray();
    public MemoryHandle Pin() => view.Pin();

    public bool Equals(Memory<T> other) => view.Equals(other.view);
    public override bool Equals(object obj) => view.Equals(obj);
    public override int GetHashCode() => view.GetHashCode();
    public override string ToString() => view.Span.Describe("System.Memory<");

    public static implicit operator Memory<T>(T[] array) => new(array);
    public static implicit operator Memory<T>(ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);
    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) => memory.view;
}
