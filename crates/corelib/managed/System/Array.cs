// The shape of arrays, and access to their elements as objects.
using System.Collections;
using System.Reflection;
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public abstract partial class Array : ICloneable, IList, IStructuralComparable, IStructuralEquatable
{
    private protected Array() { }

    public static int MaxLength => 0x7FFFFFC7;
    public extern int Length { [MethodImpl(MethodImplOptions.InternalCall)] get; }
    public long LongLength => Length;
    public int Rank => RuntimeType.Of(this).Rank;
    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    int ICollection.Count => Length;

    internal RuntimeType ElementType => RuntimeType.Of(this).Element;
    internal ref byte Data => ref Unsafe.Add(ref Vm.Data(this), GetType().IsSZArray ? 0 : Rank * 2 * sizeof(int));

    object IList.this[int index]
    {
        get => GetValue(index);
        set => SetValue(value, index);
    }

    public static Array CreateInstance(Type elementType, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        return CreateInstance(elementType, [length]);
    }

    public static Array CreateInstance(Type elementType, int length1, int length2) =>
        CreateInstance(elementType, [Size(length1), Size(length2)]);

    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) =>
        CreateInstance(elementType, [Size(length1), Size(length2), Size(length3)]);

    public static Array CreateInstance(Type elementType, params long[] lengths) => CreateInstance(elementType, Narrow(lengths, nameof(lengths)));
    public static Array CreateInstance(Type elementType, params int[] lengths) => CreateInstance(elementType, lengths, new int[lengths?.Length ?? 0]);

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds)
    {
        RuntimeType element = RuntimeType.Require(elementType, nameof(elementType));
        CheckShape(lengths, lowerBounds);
        if (element == typeof(void)) Throw.NotSupported("Arrays of System.Void are not supported.");
        if (element.IsByRef || element.IsByRefLike || element.ContainsGenericParameters) Throw.NotSupported("Type is not supported.");
        Type arrayType = lowerBounds is [0] ? element.MakeArrayType() : element.MakeArrayType(lengths.Length);
        return TypeSystem.AllocateArray(((RuntimeType)arrayType).Id, lengths, lowerBounds);
    }

    [MethodImpl(MethodImplOptions.NoInlining)] public static Array CreateInstanceFromArrayType(
        Type arrayType, int length) =>
        CreateInstanceFromArrayType(arrayType, [Size(length)]);

    public static Array CreateInstanceFromArrayType(Type arrayType, params int[] lengths) =>
        CreateInstanceFromArrayType(arrayType, lengths, new int[lengths?.Length ?? 0]);

    public static Array CreateInstanceFromArrayType(Type arrayType, int[] lengths, int[] lowerBounds)
    {
        RuntimeType type = RuntimeType.Require(arrayType, nameof(arrayType));
        CheckShape(lengths, lowerBounds);
        if (!type.IsArray) Throw.Argument("Must be an array type.", nameof(arrayType));
        if (type.Rank != lengths.Length) Throw.Argument("The length of the array must be the same as the rank of the array type.");
        return CreateInstance(type.Element, lengths, lowerBounds);
    }

    [MethodImpl(MethodImplOptions.InternalCall)] public extern int GetLength(int dimension);
    [MethodImpl(MethodImplOptions.InternalCall)] public extern int GetLowerBound(int dimension);
    public long GetLongLength(int dimension) => GetLength(dimension);
    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    public object GetValue(int index) => ValueAt(Flatten([index], "Array was not a one-dimensional array."));
    public object GetValue(int index1, int index2) => ValueAt(Flatten([index1, index2], "Array was not a two-dimensional array."));
    public object GetValue(int index1, int index2, int index3) => ValueAt(Flatten([index1, index2, index3], "Array was not a three-dimensional array."));
    public object GetValue(params int[] indices) => ValueAt(Flatten(indices));
    public object GetValue(long index) => GetValue(Narrow(index));
    public object GetValue(long index1, long index2) => GetValue(Narrow(index1), Narrow(index2));
    public object GetValue(long index1, long index2, long index3) => GetValue(Narrow(index1), Narrow(index2), Narrow(index3));
    public object GetValue(params long[] indices) => GetValue(Narrow(indices, nameof(indices)));

    public void SetValue(object value, int index) => SetValueAt(Flatten([index], "Array was not a one-dimensional array."), value);
    public void SetValue(object value, int index1, int index2) => SetValueAt(Flatten([index1, index2], "Array was not a two-dimensional array."), value);

    public void SetValue(object value, int index1, int index2, int index3) =>
        SetValueAt(Flatten([index1, index2, index3], "Array was not a three-dimensional array."), value);

    public void SetValue(object value, params int[] indices) => SetValueAt(Flatten(indices), value);
    public void SetValue(object value, long index) => SetValue(value, Narrow(index));
    public void SetValue(object value, long index1, long index2) => SetValue(value, Narrow(index1), Narrow(index2));
    public void SetValue(object value, long index1, long index2, long index3) => SetValue(value, Narrow(index1), Narrow(index2), Narrow(index3));
    public void SetValue(object value, params long[] indices) => SetValue(value, Narrow(indices, nameof(indices)));

    public object Clone() => MemberwiseClone();
    public IEnumerator GetEnumerator() => new ObjectEnumerator(this);

    public void Initialize()
    {
        if (!ElementType.IsValueType || ElementType.GetConstructor(Type.EmptyTypes) is not { } constructor) return;
        for (int i = 0; i < Length; i++) SetValueAt(i, constructor.Invoke(null));
    }

    int IList.Add(object value) => throw FixedSize();
    void IList.Insert(int index, object value) => throw FixedSize();
    void IList.Remove(object value) => throw FixedSize();
    void IList.RemoveAt(int index) => throw FixedSize();
    void IList.Clear() => Clear(this);
    bool IList.Contains(object value) => IndexOf(this, value) >= GetLowerBound(0);
    int IList.IndexOf(object value) => IndexOf(this, value);

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other == null) return 1;
        if (other is not Array array || array.Length != Length)
            throw new ArgumentException("The object is not an array with the same number of elements as the array to compare it to.", nameof(other));
        int order = 0;
        for (int i = 0; i < Length && order == 0; i++) order = comparer.Compare(GetValue(i), array.GetValue(i));
        return order;
    }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (other == this) return true;
        if (other is not Array array || array.Length != Length) return false;
        for (int i = 0; i < Length; i++)
        {
            if (!comparer.Equals(GetValue(i), array.GetValue(i))) return false;
        }
        return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        ArgumentNullException.ThrowIfNull(comparer);
        var hash = new HashCode();
        for (int i = Math.Max(Length - 8, 0); i < Length; i++) hash.Add(comparer.GetHashCode(GetValue(i)));
        return hash.ToHashCode();
    }

    // A writable view of a `Base[]` that is really a `Derived[]` would skip the check on each store.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void RequireExactType<T>(T[] array)
    {
        if (!Vm.IsValueType<T>() && Vm.TypeIdOf(array) != Vm.TypeId<T[]>()) Throw.ArrayTypeMismatch();
    }

    private protected static NotSupportedException FixedSize() => new("Collection was of a fixed size.");

    private ref byte AddressAt(int position) => ref Unsafe.Add(ref Data, (nint)position * ElementType.Size);
    private object ValueAt(int position) => ElementType.Load(ref AddressAt(position));

    private void SetValueAt(int position, object value)
    {
        RuntimeType element = ElementType;
        // An enum may be stored as its number, but not a number as an enum.
        if (element.IsEnum && value != null && value.GetType() != element || !element.TryCoerce(ref value))
        {
            if (element.IsPrimitive && value.GetType().IsPrimitive)
                Throw.Argument("Cannot widen from source type to target type either because the source type is a not a primitive type or the conversion cannot be accomplished.");
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
        }
        element.Store(ref AddressAt(position), value);
    }

    private int Flatten(int[] indices) =>
        Flatten(indices ?? throw new ArgumentNullException(nameof(indices)), "Indices length does not match the array rank.");

    private int Flatten(ReadOnlySpan<int> indices, string wrongRank)
    {
        if (indices.Length != Rank) Throw.Argument(wrongRank);
        int position = 0;
        for (int dimension = 0; dimension < indices.Length; dimension++)
        {
            int length = GetLength(dimension), offset = indices[dimension] - GetLowerBound(dimension);
            if ((uint)offset >= (uint)length) Throw.IndexOutOfRange();
            position = position * length + offset;
        }
        return position;
    }

    private static void CheckShape(int[] lengths, int[] lowerBounds)
    {
        ArgumentNullException.ThrowIfNull(lengths);
        ArgumentNullException.ThrowIfNull(lowerBounds);
        if (lengths.Length != lowerBounds.Length) Throw.Argument("Number of lengths and lowerBounds must match.");
        if (lengths.Length == 0) Throw.Argument("Must provide at least one rank.");
        for (int i = 0; i < lengths.Length; i++)
        {
            if (lengths[i] < 0) Throw.NeedNonNegative("lengths[" + i + "]");
        }
    }

    private static int Size(int length, [CallerArgumentExpression(nameof(length))] string name = null)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, name);
        return length;
    }

    private static int Narrow(long value, [CallerArgumentExpression(nameof(value))] string name = null) =>
        value == (int)value ? (int)value : throw new ArgumentOutOfRangeException(name, "Arrays larger than 2GB are not supported.");

    private static int[] Narrow(long[] values, string name) =>
        ConvertAll(values ?? throw new ArgumentNullException(name), index => Narrow(index));

    private sealed class ObjectEnumerator(Array array) : IEnumerator
    {
        private int position = -1;

        public object Current
        {
            get
            {
                if (position < 0) Throw.EnumerationNotStarted();
                if (position >= array.Length) Throw.EnumerationEnded();
                return array.ValueAt(position);
            }
        }

        public bool MoveNext() => position < array.Length && ++position < array.Length;
        public void Reset() => position = -1;
    }
}
