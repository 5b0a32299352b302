// A writable window on contiguous memory.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public readonly ref struct Span<T>
{
    private const int ShortFill = 12;

    internal readonly ref T reference;
    private readonly int length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[] array)
    {
        if (array == null) return;
        Array.RequireExactType(array);
        reference = ref MemoryMarshal.GetArrayDataReference(array);
        length = array.Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[] array, int start, int length) => this = new Span<T>(array).Slice(start, length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public unsafe Span(void* pointer, int length)
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Throw.ContainsReferences(typeof(T));
        if (length < 0) Throw.ArgumentOutOfRange();
        reference = ref Unsafe.AsRef<T>(pointer);
        this.length = length;
    }

    public Span(ref T reference)
    {
        this.reference = ref reference;
        length = 1;
    }

    internal Span(ref T reference, int length)
    {
        this.reference = ref reference;
        this.length = length;
    }

    public static Span<T> Empty => default;
    public bool IsEmpty => length == 0;
    public extern int Length { [MethodImpl(MethodImplOptions.InternalCall)] get; }
    public extern ref T this[int index] { [MethodImpl(MethodImplOptions.InternalCall)] get; }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<T> Slice(int start)
    {
        if ((uint)start > (uint)length) Throw.ArgumentOutOfRange();
        return new Span<T>(ref Unsafe.Add(ref reference, start), length - start);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)this.length) Throw.ArgumentOutOfRange();
        return new Span<T>(ref Unsafe.Add(ref reference, start), length);
    }

    public unsafe void Clear() =>
        Words.Clear((byte*)Unsafe.AsPointer(ref reference), (long)length * Unsafe.SizeOf<T>());

    public void Fill(T value)
    {
        if (length <= ShortFill)
        {
            for (int i = 0; i < length; i++) this[i] = value;
            return;
        }
        reference = value;
        Buffer.Repeat(ref Unsafe.As<T, byte>(ref reference), Unsafe.SizeOf<T>(), length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void CopyTo(Span<T> destination)
    {
        if (length > destination.Length) Throw.DestinationTooShort();
        Buffer.Memmove(ref destination.reference, ref reference, length);
    }

    public bool TryCopyTo(Span<T> destination) => ((ReadOnlySpan<T>)this).TryCopyTo(destination);
    public T[] ToArray() => ((ReadOnlySpan<T>)this).ToArray();
    public ref T GetPinnableReference() => ref length == 0 ? ref Unsafe.NullRef<T>() : ref reference;
    public Enumerator GetEnumerator() => new(this);

    public override string ToString() => ((ReadOnlySpan<T>)this).Describe("System.Span<");
    public override bool Equals(object obj) => throw new NotSupportedException("Equals() on Span and ReadOnlySpan is not supported. Use operator== instead.");
    public override int GetHashCode() => throw new NotSupportedException("GetHashCode() on Span and ReadOnlySpan is not supported.");

    public static bool operator ==(Span<T> left, Span<T> right) => left.length == right.length && Unsafe.AreSame(ref left.reference, ref right.reference);
    public static bool operator !=(Span<T> left, Span<T> right) => !(left == right);
    public static implicit operator Span<T>(T[] array) => new(array);
    public static implicit operator Span<T>(ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);
    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new(ref span.reference, span.length);

    public ref struct Enumerator : IEnumerator<T>
    {
        private readonly Span<T> span;
        private int index;

        internal Enumerator(Span<T> span)
        {
            this.span = span;
            index = -1;
        }

        public ref T Current => ref span[index];
        T IEnumerator<T>.Current => Current;
        object IEnumerator.Current => Current;

        public bool MoveNext() => ++index < span.Length;
        void IEnumerator.Reset() => index = -1;
        void IDisposable.Dispose() { }
    }
}
