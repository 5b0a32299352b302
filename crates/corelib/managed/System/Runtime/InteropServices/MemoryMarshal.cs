// Views of the same memory as other types.
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static class MemoryMarshal
{
    public static ref T GetArrayDataReference<T>(T[] array) => ref Unsafe.As<byte, T>(ref CompilerServices.Runtime.Data(array));
    public static ref byte GetArrayDataReference(Array array) => ref array.Data;
    public static ref T GetReference<T>(Span<T> span) => ref span.reference;
    public static ref T GetReference<T>(ReadOnlySpan<T> span) => ref span.reference;
    public static Span<T> CreateSpan<T>(scoped ref T reference, int length) => new(ref Unsafe.AsRef(in reference), length);
    public static ReadOnlySpan<T> CreateReadOnlySpan<T>(scoped ref readonly T reference, int length) => new(ref Unsafe.AsRef(in reference), length);
    public static unsafe ReadOnlySpan<byte> CreateReadOnlySpanFromNullTerminated(byte* value) => UpToZero(value);
    public static unsafe ReadOnlySpan<char> CreateReadOnlySpanFromNullTerminated(char* value) => UpToZero(value);

    public static Span<byte> AsBytes<T>(Span<T> span) where T : struct => Cast<T, byte>(span);
    public static ReadOnlySpan<byte> AsBytes<T>(ReadOnlySpan<T> span) where T : struct => Cast<T, byte>(span);

    public static Span<TTo> Cast<TFrom, TTo>(Span<TFrom> span) where TFrom : struct where TTo : struct =>
        new(ref Unsafe.As<TFrom, TTo>(ref span.reference), CastLength<TFrom, TTo>(span.Length));

    public static ReadOnlySpan<TTo> Cast<TFrom, TTo>(ReadOnlySpan<TFrom> span) where TFrom : struct where TTo : struct =>
        new(ref Unsafe.As<TFrom, TTo>(ref span.reference), CastLength<TFrom, TTo>(span.Length));

    public static ref T AsRef<T>(Span<byte> span) where T : struct => ref Unsafe.AsRef(in AsRef<T>((ReadOnlySpan<byte>)span));

    public static ref readonly T AsRef<T>(ReadOnlySpan<byte> span) where T : struct
    {
        RequireNoReferences<T>();
        if (Unsafe.SizeOf<T>() > span.Length) Throw.ArgumentOutOfRange("length");
        return ref Unsafe.As<byte, T>(ref span.reference);
    }

    public static T Read<T>(ReadOnlySpan<byte> source) where T : struct => AsRef<T>(source);
    public static void Write<T>(Span<byte> destination, in T value) where T : struct => AsRef<T>(destination) = value;

    public static bool TryRead<T>(ReadOnlySpan<byte> source, out T value) where T : struct
    {
        bool fits = Unsafe.SizeOf<T>() <= source.Length;
        value = fits ? Read<T>(source) : default;
        return fits;
    }

    public static bool TryWrite<T>(Span<byte> destination, in T value) where T : struct
    {
        if (Unsafe.SizeOf<T>() > destination.Length) return false;
        Write(destination, in value);
        return true;
    }

    public static Memory<T> AsMemory<T>(ReadOnlyMemory<T> memory) => new(memory);
    public static Memory<T> CreateFromPinnedArray<T>(T[] array, int start, int length) => new(array, start, length);

    public static IEnumerable<T> ToEnumerable<T>(ReadOnlyMemory<T> memory)
    {
        for (int i = 0; i < memory.Length; i++) yield return memory.Span[i];
    }

    public static bool TryGetArray<T>(ReadOnlyMemory<T> memory, out ArraySegment<T> segment)
    {
        if (memory.owner is MemoryManager<T> manager && manager.TryGetArray(out segment))
        {
            segment = segment.Slice(memory.start, memory.Length);
            return true;
        }
        segment = memory.owner is T[] array ? new ArraySegment<T>(array, memory.start, memory.Length)
            : memory.IsEmpty ? ArraySegment<T>.Empty : default;
        return segment.Array != null;
    }

    public static bool TryGetMemoryManager<T, TManager>(ReadOnlyMemory<T> memory, out TManager manager)
        where TManager : MemoryManager<T> =>
        TryGetMemoryManager(memory, out manager, out _, out _);

    public static bool TryGetMemoryManager<T, TManager>(
        ReadOnlyMemory<T> memory, out TManager manager, out int start, out int length)
        where TManager : MemoryManager<T>
    {
        manager = memory.owner as TManager;
        start = manager == null ? 0 : memory.start;
        length = manager == null ? 0 : memory.Length;
        return manager != null;
    }

    public static bool TryGetString(ReadOnlyMemory<char> memory, out string text, out int start, out int length)
    {
        text = memory.owner as string;
        start = text == null ? 0 : memory.start;
        length = text == null ? 0 : memory.Length;
        return text != null;
    }

    private static int CastLength<TFrom, TTo>(int length)
    {
        RequireNoReferences<TFrom>();
        RequireNoReferences<TTo>();
        return checked((int)((long)length * Unsafe.SizeOf<TFrom>() / Unsafe.SizeOf<TTo>()));
    }

    private static void RequireNoReferences<T>()
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>()) Throw.ContainsReferences(typeof(T));
    }

    private static unsafe ReadOnlySpan<T> UpToZero<T>(T* start) where T : unmanaged, IEquatable<T>
    {
        int length = 0;
        while (start != null && !start[length].Equals(default)) length++;
        return new ReadOnlySpan<T>(start, length);
    }
}
