// The exceptions that collections throw, and the argument checks that they share.
using System.Collections.Generic;

namespace System;

internal static partial class Throw
{
    public const string LargerThanCollection = "Larger than collection size.";

    public static void CollectionModified() => throw new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
    public static void ModifiedSinceEnumerator() => throw new InvalidOperationException("Collection was modified after the enumerator was instantiated.");
    public static void CollectionReadOnly() => throw new NotSupportedException("Collection is read-only.");
    public static void CollectionFixedSize() => throw new NotSupportedException("Collection was of a fixed size.");

    public static void NotOneDimension(string parameter) =>
        throw new ArgumentException(
            "Only single dimensional arrays are supported for the requested action.", parameter);

    public static void KeyAbsent<TKey>(TKey key) => throw new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");
    public static void KeyRepeated<TKey>(TKey key, string parameter = null) =>
        throw new ArgumentException("An item with the same key has already been added. Key: " + key, parameter);
    public static void CapacityTooSmall(string parameter) => throw new ArgumentOutOfRangeException(parameter, "capacity was less than the current size.");
    public static void InsertionOutOfRange() => throw new ArgumentOutOfRangeException("index", "Index must be within the bounds of the List.");

    public static Exception NoAlternateComparer() => new InvalidOperationException("The collection's comparer does not support the requested operation.");

    public static void WrongElementType(object value, Type wanted, string parameter) => throw new ArgumentException(
        $"The value \"{value}\" is not of type \"{wanted}\" and cannot be used in this generic collection.", parameter);

    /// Like `IndexMustBeLess`, but tells the index.
    public static void IndexOutside(int index) => throw new ArgumentOutOfRangeException("index", index,
        "Index was out of range. Must be non-negative and less than the size of the collection.");

    public static TKey IfNullKey<TKey>(TKey key)
    {
        if (key is null) ArgumentNull("key");
        return key;
    }

    /// An enumerator's `Current`, as the untyped interfaces give it.
    public static object UnlessOnItem(bool isOnItem, object current) =>
        isOnItem
            ? current
            : throw new InvalidOperationException("Enumeration has either not started or has already finished.");

    public static void IfNotRange(int index, int count, int size, string countName = "count")
    {
        if (index < 0) NeedNonNegative("index");
        if (count < 0) NeedNonNegative(countName);
        if (size - index < count) InvalidOffsetOrLength();
    }

    public static void IfNoRoom(Array array, int index, int count, string indexName = "index")
    {
        if (array == null) ArgumentNull("array");
        if ((uint)index > (uint)array.Length) NeedNonNegative(indexName);
        if (array.Length - index < count)
            Argument("Destination array is not long enough to copy all the items in the collection. Check array index and length.");
    }
}
