// Copying, clearing, filling and reversing arrays.
using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public abstract partial class Array
{
    public static T[] Empty<T>() => EmptyArray<T>.Value ??= new T[0];
    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new(array ?? throw new ArgumentNullException(nameof(array)));

    public static void Resize<T>(ref T[] array, int newSize)
    {
        if (newSize < 0) Throw.NeedNonNegative(nameof(newSize));
        T[] old = array;
        if (old != null && old.Length == newSize) return;
        var resized = new T[newSize];
        if (old != null)
            Buffer.Memmove(ref MemoryMarshal.GetArrayDataReference(resized), ref MemoryMarshal.GetArrayDataReference(old), Math.Min(old.Length, newSize));
        array = resized;
    }

    public static void Copy(Array sourceArray, Array destinationArray, int length)
    {
        if (!TryCopyQuickly(sourceArray, 0, destinationArray, 0, length))
            Copy(sourceArray, sourceArray?.GetLowerBound(0) ?? 0, destinationArray, destinationArray?.GetLowerBound(0) ?? 0, length);
    }

    public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        if (!TryCopyQuickly(sourceArray, sourceIndex, destinationArray, destinationIndex, length))
            CopyAny(sourceArray, sourceIndex, destinationArray, destinationIndex, length, mayConvert: true);
    }

    // The size of an element for the commonest vectors of numbers, or 0. Natives must ask the loader for it.
    internal int PlainElementSize
    {
        get
        {
            nint type = Vm.TypeIdOf(this);
            return type == Vm.TypeId<int[]>() ? 4
                : type == Vm.TypeId<byte[]>() || type == Vm.TypeId<bool[]>() ? 1
                : type == Vm.TypeId<char[]>() ? 2
                : type == Vm.TypeId<long[]>() || type == Vm.TypeId<double[]>() ? 8
                : 0;
        }
    }

    private unsafe byte* FirstByte => (byte*)Unsafe.AsPointer(ref Vm.Data(this));

    internal static unsafe bool TryCopyQuickly(Array source, int from, Array destination, int to, int length)
    {
        if (source is null || destination is null) return false;
        long size = source.PlainElementSize;
        if (size == 0) return TryCopyAlike(source, from, destination, to, length);
        bool fits = (from | to | length) >= 0 && length <= source.Length - from && length <= destination.Length - to;
        if (!fits || Vm.TypeIdOf(destination) != Vm.TypeIdOf(source)) return false;
        Words.Copy(destination.FirstByte + to * size, source.FirstByte + from * size, length * size);
        return true;
    }

    public static void Copy(Array sourceArray, Array destinationArray, long length) => Copy(sourceArray, destinationArray, Narrow(length));

    public static void Copy(Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(sourceArray, Narrow(sourceIndex), destinationArray, Narrow(destinationIndex), Narrow(length));

    public static void ConstrainedCopy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length) =>
        CopyAny(sourceArray, sourceIndex, destinationArray, destinationIndex, length, mayConvert: false);

    public void CopyTo(Array array, long index) => CopyTo(array, Narrow(index));

    public void CopyTo(Array array, int index)
    {
        if (TryCopyQuickly(this, 0, array, index, Length)) return;
        if (array != null && array.Rank != 1) Throw.Argument("Only single dimensional arrays are supported for the requested action.");
        Copy(this, GetLowerBound(0), array, index, Length);
    }

    public static void Clear(Array array)
    {
        if (array is null) Throw.ArgumentNull(nameof(array));
        Clear(array, array.PlainElementSize != 0 ? 0 : array.GetLowerBound(0), array.Length);
    }

    public static unsafe void Clear(Array array, int index, int length)
    {
        if (array is null) Throw.ArgumentNull(nameof(array));
        long size = array.PlainElementSize;
        if (size == 0 || (index | length) < 0 || length > array.Length - index) array.Clear(index, length);
        else Words.Clear(array.FirstByte + index * size, length * size);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private extern void Clear(int index, int length);

    // These two are for a collection's own array, whose element type it knows.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void MovePart<T>(T[] array, int from, int to, int count)
    {
        if ((from | to | count) < 0 || count > array.Length - Math.Max(from, to)) Throw.ArgumentOutOfRange();
        ref T first = ref Unsafe.As<byte, T>(ref Vm.Data(array));
        Buffer.Memmove(ref Unsafe.Add(ref first, to), ref Unsafe.Add(ref first, from), count);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static unsafe void ClearPart<T>(T[] array, int start, int count)
    {
        if ((start | count) < 0 || count > array.Length - start) Throw.ArgumentOutOfRange();
        long size = Unsafe.SizeOf<T>();
        Words.Clear(((Array)array).FirstByte + start * size, count * size);
    }

    public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, array?.Length ?? 0);

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        CheckForward(array, startIndex, count);
        if (count == 0) return;
        array[startIndex] = value;
        new Span<T>(ref Vm.ElementRef(array, startIndex), count).Fill(value);
    }

    public static void Reverse<T>(T[] array) => Reverse(array, 0, array?.Length ?? 0);

    public static void Reverse<T>(T[] array, int index, int length)
    {
        CheckReversal(array, index, length);
        new Span<T>(ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(array), index), length).Reverse();
    }

    public static void Reverse(Array array) => Reverse(array, array?.GetLowerBound(0) ?? 0, array?.Length ?? 0);

    public static void Reverse(Array array, int index, int length)
    {
        index -= array?.GetLowerBound(0) ?? 0;
        CheckReversal(array, index, length);
        array.RequireOneDimension();
        for (int low = index, high = index + length - 1; low < high; low++, high--)
        {
            object first = array.ValueAt(low);
            array.SetValueAt(low, array.ValueAt(high));
            array.SetValueAt(high, first);
        }
    }

    // Copies between two vectors of one type. It gives false, having done nothing, for any other or invalid request.
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern bool TryCopyAlike(Array source, int sourceIndex, Array destination, int destinationIndex, int length);

    private static void CopyAny(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length, bool mayConvert)
    {
        ArgumentNullException.ThrowIfNull(sourceArray);
        ArgumentNullException.ThrowIfNull(destinationArray);
        if (sourceArray.Rank != destinationArray.Rank) throw new RankException("The specified arrays must have the same number of dimensions.");
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        ArgumentOutOfRangeException.ThrowIfLessThan(sourceIndex, sourceArray.GetLowerBound(0));
        ArgumentOutOfRangeException.ThrowIfLessThan(destinationIndex, destinationArray.GetLowerBound(0));
        long start = (long)sourceIndex - sourceArray.GetLowerBound(0), target = (long)destinationIndex - destinationArray.GetLowerBound(0);
        if (start + length > sourceArray.Length)
            Throw.Argument("Source array was not long enough. Check the source index, length, and the array's lower bounds.", nameof(sourceArray));
        if (target + length > destinationArray.Length)
            Throw.Argument("Destination array was not long enough. Check the destination index, length, and the array's lower bounds.", nameof(destinationArray));

        RuntimeType from = sourceArray.ElementType, to = destinationArray.ElementType;
        if (to.MakeArrayType().IsAssignableFrom(from.MakeArrayType()))
        {
            Buffer.Move(ref destinationArray.AddressAt((int)target), ref sourceArray.AddressAt((int)start), (long)length * to.Size);
            return;
        }
        bool widens = to.CanWidenFrom(from);
        bool related = to.IsAssignableFrom(from) || from.IsAssignableFrom(to) || (!from.IsValueType && !to.IsValueType && (from.IsInterface || to.IsInterface));
        if (!widens && !related) throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        if (!mayConvert)
        {
            throw new ArrayTypeMismatchException("Array.ConstrainedCopy will only work on array types that are provably compatible, " +
                "without any form of boxing, unboxing, widening, or casting of each array element.  Change the array types " +
                "(i.e., copy a Derived[] to a Base[]), or use a mitigation strategy in the CER for Array.Copy's less powerful " +
                "reliability contract, such as cloning the array or throwing away the potentially corrupt destination array.");
        }
        for (int i = 0; i < length; i++)
        {
            object value = sourceArray.ValueAt((int)start + i);
            if (!widens && !to.CanHold(value))
                throw new InvalidCastException("At least one element in the source array could not be cast down to the destination array type.");
            destinationArray.SetValueAt((int)target + i, value);
        }
    }

    private static void CheckReversal(Array array, int index, int length)
    {
        ArgumentNullException.ThrowIfNull(array);
        if (index < 0) Throw.NeedNonNegative(nameof(index));
        if (length < 0) Throw.NeedNonNegative(nameof(length));
        if (array.Length - index < length) Throw.InvalidOffsetOrLength();
    }

    private void RequireOneDimension()
    {
        if (Rank != 1) throw new RankException("Only single dimension arrays are supported here.");
    }

    private static class EmptyArray<T>
    {
        public static T[] Value;
    }
}
