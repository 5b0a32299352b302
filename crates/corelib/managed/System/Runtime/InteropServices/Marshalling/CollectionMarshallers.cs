// How the code that [LibraryImport] generates passes arrays and spans: it pins them, or converts each element.
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices.Marshalling;

// The unmanaged elements of one call. A null array or a default span has none.
internal readonly unsafe ref struct Elements<T, TUnmanaged>(ReadOnlySpan<T> managed) where TUnmanaged : unmanaged
{
    public readonly ReadOnlySpan<T> Managed = managed;

    public readonly TUnmanaged* Start =
        Unsafe.IsNullRef(ref MemoryMarshal.GetReference(managed)) ? null : Allocate(managed.Length);

    public Span<TUnmanaged> Unmanaged => new(Start, Managed.Length);

    private static TUnmanaged* Allocate(int count) =>
        (TUnmanaged*)Marshal.AllocCoTaskMem(checked(count * sizeof(TUnmanaged)));

    public void Free() => Marshal.FreeCoTaskMem((nint)Start);
}

public static unsafe class ArrayMarshaller<T, TUnmanagedElement> where TUnmanagedElement : unmanaged
{
    public static TUnmanagedElement* AllocateContainerForUnmanagedElements(T[] managed, out int numElements)
    {
        numElements = GetManagedValuesSource(managed).Length;
        return new Elements<T, TUnmanagedElement>(managed).Start;
    }

    public static T[] AllocateContainerForManagedElements(TUnmanagedElement* unmanaged, int numElements) =>
        unmanaged is null ? null : new T[numElements];

    public static ReadOnlySpan<T> GetManagedValuesSource(T[] managed) => managed;
    public static Span<T> GetManagedValuesDestination(T[] managed) => managed;
    public static void Free(TUnmanagedElement* unmanaged) => Marshal.FreeCoTaskMem((nint)unmanaged);

    public static Span<TUnmanagedElement> GetUnmanagedValuesDestination(
        TUnmanagedElement* unmanaged, int numElements) => new(unmanaged, numElements);

    public static ReadOnlySpan<TUnmanagedElement> GetUnmanagedValuesSource(
        TUnmanagedElement* unmanaged, int numElements) => new(unmanaged, numElements);

    public ref struct ManagedToUnmanagedIn
    {
        private Elements<T, TUnmanagedElement> elements;

        public static int BufferSize => 0;

        public static ref T GetPinnableReference(T[] array) =>
            ref array is null ? ref Unsafe.NullRef<T>() : ref MemoryMarshal.GetArrayDataReference(array);

        public void FromManaged(T[] array, Span<TUnmanagedElement> buffer) => elements = new(array);
        public readonly ReadOnlySpan<T> GetManagedValuesSource() => elements.Managed;
        public readonly Span<TUnmanagedElement> GetUnmanagedValuesDestination() => elements.Unmanaged;
        public readonly ref TUnmanagedElement GetPinnableReference() => ref *elements.Start;
        public readonly TUnmanagedElement* ToUnmanaged() => elements.Start;
        public readonly void Free() => elements.Free();
    }
}

public static unsafe class SpanMarshaller<T, TUnmanagedElement> where TUnmanagedElement : unmanaged
{
    public static TUnmanagedElement* AllocateContainerForUnmanagedElements(Span<T> managed, out int numElements)
    {
        numElements = GetManagedValuesSource(managed).Length;
        return new Elements<T, TUnmanagedElement>(managed).Start;
    }

    public static Span<T> AllocateContainerForManagedElements(TUnmanagedElement* unmanaged, int numElements) =>
        unmanaged is null ? null : new T[numElements];

    public static ReadOnlySpan<T> GetManagedValuesSource(Span<T> managed) => managed;
    public static Span<T> GetManagedValuesDestination(Span<T> managed) => managed;
    public static void Free(TUnmanagedElement* unmanaged) => Marshal.FreeCoTaskMem((nint)unmanaged);

    public static Span<TUnmanagedElement> GetUnmanagedValuesDestination(
        TUnmanagedElement* unmanaged, int numElements) => new(unmanaged, numElements);

    public static ReadOnlySpan<TUnmanagedElement> GetUnmanagedValuesSource(
        TUnmanagedElement* unmanaged, int numElements) => new(unmanaged, numElements);

    public ref struct ManagedToUnmanagedIn
    {
        private Elements<T, TUnmanagedElement> elements;

        public static int BufferSize => 0;

        public static ref T GetPinnableReference(Span<T> managed) => ref MemoryMarshal.GetReference(managed);

        public void FromManaged(Span<T> managed, Span<TUnmanagedElement> buffer) =>
            elements = new(managed);

        public readonly ReadOnlySpan<T> GetManagedValuesSource() => elements.Managed;
        public readonly Span<TUnmanagedElement> GetUnmanagedValuesDestination() => elements.Unmanaged;
        public readonly ref TUnmanagedElement GetPinnableReference() => ref *elements.Start;
        public readonly TUnmanagedElement* ToUnmanaged() => elements.Start;
        public readonly void Free() => elements.Free();
    }
}

public static unsafe class ReadOnlySpanMarshaller<T, TUnmanagedElement> where TUnmanagedElement : unmanaged
{
    public ref struct ManagedToUnmanagedIn
    {
        private Elements<T, TUnmanagedElement> elements;

        public static int BufferSize => 0;

        public static ref T GetPinnableReference(ReadOnlySpan<T> managed) => ref MemoryMarshal.GetReference(managed);

        public void FromManaged(ReadOnlySpan<T> managed, Span<TUnmanagedElement> buffer) =>
            elements = new(managed);

        public readonly ReadOnlySpan<T> GetManagedValuesSource() => elements.Managed;
        public readonly Span<TUnmanagedElement> GetUnmanagedValuesDestination() => elements.Unmanaged;
        public readonly ref TUnmanagedElement GetPinnableReference() => ref *elements.Start;
        public readonly TUnmanagedElement* ToUnmanaged() => elements.Start;
        public readonly void Free() => elements.Free();
    }
}
