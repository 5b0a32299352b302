// The generic interfaces of T[]. The VM sends an interface call on an array to the method of the same name here.
using System.Collections;
using System.Collections.Generic;

namespace System;

internal static class ArrayInterfaces<T>
{
    public static int get_Count(T[] array) => array.Length;
    public static bool get_IsReadOnly(T[] array) => true;

    public static T get_Item(T[] array, int index)
    {
        if ((uint)index >= (uint)array.Length) Throw.IndexMustBeLess("index");
        return array[index];
    }

    public static void set_Item(T[] array, int index, T value)
    {
        if ((uint)index >= (uint)array.Length) Throw.IndexMustBeLess("index");
        array[index] = value;
    }

    public static bool Contains(T[] array, T item) => IndexOf(array, item) >= 0;
    public static int IndexOf(T[] array, T item) => SpanSearch.IndexOf(new ReadOnlySpan<T>(array), item);
    public static void CopyTo(T[] array, T[] destination, int index) => Array.Copy(array, 0, destination, index, array.Length);
    public static IEnumerator<T> GetEnumerator(T[] array) => new Enumerator(array);

    public static void Add(T[] array, T item) => Throw.CollectionFixedSize();
    public static void Clear(T[] array) => Throw.CollectionReadOnly();
    public static void Insert(T[] array, int index, T item) => Throw.CollectionFixedSize();
    public static void RemoveAt(T[] array, int index) => Throw.CollectionFixedSize();

    public static bool Remove(T[] array, T item)
    {
        Throw.CollectionFixedSize();
        return false;
    }

    private sealed class Enumerator(T[] array) : IEnumerator<T>
    {
        private int _index = -1;

        public T Current
        {
            get
            {
                if ((uint)_index >= (uint)array.Length)
                    Throw.InvalidOperation(_index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");
                return array[_index];
            }
        }

        object IEnumerator.Current => Current;

        public bool MoveNext() => (_index = Math.Min(_index + 1, array.Length)) < array.Length;
        public void Reset() => _index = -1;
        public void Dispose() { }
    }
}
