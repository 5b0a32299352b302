// A part of an array, usable as a list.
using System.Collections;
using System.Collections.Generic;

namespace System;

public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
{
    public ArraySegment(T[] array) : this(array, 0, array?.Length ?? 0) { }

    public ArraySegment(T[] array, int offset, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        if (offset < 0) Throw.NeedNonNegative(nameof(offset));
        if (count < 0) Throw.NeedNonNegative(nameof(count));
        if (array.Length - offset < count) Throw.InvalidOffsetOrLength();
        Array = array;
        Offset = offset;
        Count = count;
    }

    public static ArraySegment<T> Empty => new(System.Array.Empty<T>());
    public T[] Array { get; }
    public int Offset { get; }
    public int Count { get; }
    bool ICollection<T>.IsReadOnly => true;

    private T[] Items => Array ?? throw new InvalidOperationException("The underlying array is null.");

    public T this[int index]
    {
        get => Array[Position(index)];
        set => Array[Position(index)] = value;
    }

    public ArraySegment<T> Slice(int index) => Slice(index, Count - index);

    public ArraySegment<T> Slice(int index, int count)
    {
        if ((ulong)(uint)index + (uint)count > (uint)Count) Throw.IndexMustBeLessOrEqual(nameof(index));
        return new ArraySegment<T>(Items, Offset + index, count);
    }

    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) => System.Array.Copy(Items, Offset, destination, destinationIndex, Count);

    public void CopyTo(ArraySegment<T> destination)
    {
        T[] target = destination.Items;
        if (Count > destination.Count) Throw.DestinationTooShort();
        CopyTo(target, destination.Offset);
    }

    public T[] ToArray() => new ReadOnlySpan<T>(Items, Offset, Count).ToArray();

    public Enumerator GetEnumerator() => new(Items, Offset, Count);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    int IList<T>.IndexOf(T item) => Math.Max(System.Array.IndexOf(Items, item, Offset, Count) - Offset, -1);
    bool ICollection<T>.Contains(T item) => System.Array.IndexOf(Items, item, Offset, Count) >= 0;
    void IList<T>.Insert(int index, T item) => Throw.NotSupported();
    void IList<T>.RemoveAt(int index) => Throw.NotSupported();
    void ICollection<T>.Add(T item) => Throw.NotSupported();
    void ICollection<T>.Clear() => Throw.NotSupported();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();

    public bool Equals(ArraySegment<T> obj) => Array == obj.Array && Offset == obj.Offset && Count == obj.Count;
    public override bool Equals(object obj) => obj is ArraySegment<T> other && Equals(other);
    public override int GetHashCode() => Array == null ? 0 : (Array.GetHashCode() * 31 + Offset) * 31 + Count;

    public static bool operator ==(ArraySegment<T> a, ArraySegment<T> b) => a.Equals(b);
    public static bool operator !=(ArraySegment<T> a, ArraySegment<T> b) => !a.Equals(b);
    public static implicit operator ArraySegment<T>(T[] array) => array == null ? default : new ArraySegment<T>(array);

    private int Position(int index)
    {
        if ((uint)index >= (uint)Count) Throw.IndexMustBeLess(nameof(index));
        return Offset + index;
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly T[] array;
        private readonly int start, end;
        private int position;

        internal Enumerator(T[] array, int start, int count)
        {
            this.array = array;
            this.start = start;
            end = start + count;
            position = start - 1;
        }

        public T Current
        {
            get
            {
                if (position < start) Throw.EnumerationNotStarted();
                if (position >= end) Throw.EnumerationEnded();
                return array[position];
            }
        }

        object IEnumerator.Current => Current;

        public bool MoveNext() => position < end && ++position < end;
        void IEnumerator.Reset() => position = start - 1;
        public void Dispose() { }
    }
}
