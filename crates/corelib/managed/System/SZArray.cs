// The generic interfaces of `T[]`. No instance is made: the VM dispatches to these methods with the array as `this`.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System;

internal sealed class SZArray<T> : Array, IList<T>, IReadOnlyList<T>
{
    private T[] Items => Unsafe.As<T[]>(this);

    public int Count => Items.Length;
    public new bool IsReadOnly => true;

    public T this[int index]
    {
        get
        {
            if ((uint)index >= (uint)Items.Length) Throw.IndexMustBeLess(nameof(index));
            return Items[index];
        }
        set
        {
            if ((uint)index >= (uint)Items.Length) Throw.IndexMustBeLess(nameof(index));
            Items[index] = value;
        }
    }

    public new IEnumerator<T> GetEnumerator() => new Enumerator(Items);
    public bool Contains(T item) => IndexOf<T>(Items, item) >= 0;
    public int IndexOf(T item) => IndexOf<T>(Items, item);
    public void CopyTo(T[] array, int arrayIndex) => Copy(this, 0, array, arrayIndex, Length);

    public void Add(T item) => throw FixedSize();
    public void Insert(int index, T item) => throw FixedSize();
    public bool Remove(T item) => throw FixedSize();
    public void RemoveAt(int index) => throw FixedSize();
    public void Clear() => Throw.NotSupported("Collection is read-only.");

    private sealed class Enumerator(T[] items) : IEnumerator<T>
    {
        private int position = -1;

        public T Current
        {
            get
            {
                if ((uint)position >= (uint)items.Length) ThrowOutside();
                return items[position];
            }
        }

        object IEnumerator.Current => Current;

        public bool MoveNext() => position < items.Length && ++position < items.Length;
        public void Reset() => position = -1;
        public void Dispose() { }

        private void ThrowOutside()
        {
            if (position < 0) Throw.EnumerationNotStarted();
            Throw.EnumerationEnded();
        }
    }
}
