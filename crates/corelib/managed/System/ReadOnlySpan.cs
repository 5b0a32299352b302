// A read-only window on contiguous memory.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public readonly ref struct ReadOnlySpan<T>
{
    internal readonly ref T reference;
    private readonly int length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan(T[] array)
    {
        if (array == null) return;
        reference = ref MemoryMarshal.GetArrayDataReference(array);
        length = array.Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan(T[] array, int start, int length) => this = new ReadOnlySpan<T>(array).Slice(start, length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public unsafe ReadOnlySpan(void* pointer, int length) => this = new Span<T>(pointer, length);

    public ReadOnlySpan(ref readonly T reference)
    {
        this.reference = ref Unsafe.AsRef(in reference);
        length = 1;
    }

    internal ReadOnlySpan(ref T reference, int length)
    {
        this.reference = ref reference;
        this.length = length;
    }

    public static ReadOnlySpan<T> Empty => default;
    public bool IsEmpty => length == 0;
    public extern int Length { [MethodImpl(MethodImplOptions.InternalCall)] get; }
    public extern ref readonly T this[int index] { [MethodImpl(MethodImplOptions.InternalCall)] get; }

    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) where TDerived : class, T =>
        new(ref Unsafe.As<TDerived, T>(ref items.reference), items.Length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan<T> Slice(int start)
    {
        if ((uint)start > (uint)length) Throw.ArgumentOutOfRange();
        return new ReadOnlySpan<T>(ref Unsafe.Add(ref reference, start), length - start);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)this.length) Throw.ArgumentOutOfRange();
        return new ReadOnlySpan<T>(ref Unsafe.Add(ref reference, start), length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void CopyTo(Span<T> destination)
    {
        if (length > destination.Length) Throw.DestinationTooShort();
        Buffer.Memmove(ref destination.reference, ref reference, length);
    }

    public bool TryCopyTo(Span<T> destination)
    {
        if (length > destination.Length) return false;
        Buffer.Memmove(ref destination.reference, ref reference, length);
        return true;
    }

    public T[] ToArray()
    {
        if (length == 0) return Array.Empty<T>();
        var copy = new T[length];
        Buffer.Memmove(ref MemoryMarshal.GetArrayDataReference(copy), ref reference, length);
        return copy;
    }

    public ref readonly T GetPinnableReference() => ref length == 0 ? ref Unsafe.NullRef<T>() : ref reference;
    public Enumerator GetEnumerator() => new(this);

    public override string ToString() => Describe("System.ReadOnlySpan<");
    public override bool Equals(object obj) => Span<T>.Empty.Equals(obj);
    public override int GetHashCode() => Span<T>.Empty.GetHashCode();

    // What `ToString` gives for every kind of span and memory.
    internal string Describe(string kind) => typeof(T) == typeof(char)
        ? string.Of(ref Unsafe.As<T, char>(ref reference), length)
        : kind + typeof(T).Name + ">[" + length.ToString() + "]";

    public static bool operator ==(ReadOnlySpan<T> left, ReadOnlySpan<T> right) =>
        left.length == right.length && Unsafe.AreSame(ref left.reference, ref right.reference);

    public static bool operator !=(ReadOnlySpan<T> left, ReadOnlySpan<T> right) => !(left == right);
    public static implicit operator ReadOnlySpan<T>(T[] array) => new(array);
    public static implicit operator ReadOnlySpan<T>(ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);

    public ref struct Enumerator : IEnumerator<T>
    {
        private readonly ReadOnlySpan<T> span;
        private int index;

        internal Enumerator(ReadOnlySpan<T> span)
        {
            this.span = span;
            index = -1;
        }

        public ref readonly T Current => ref span[index];
        T IEnumerator<T>.Current => Current;
        object IEnumerator.Current => Current;

        public bool MoveNext() => ++index < span.Length;
        void IEnumerator.Reset() => index = -1;
        void IDisposable.Dispose() { }
    }
}
