// Atomic and volatile operations. Threads switch only at calls and in loops, so code that has neither is both.
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System.Threading;

public static class Interlocked
{
    public static int Increment(ref int location) => ++location;
    public static int Decrement(ref int location) => --location;
    public static int Add(ref int location1, int value) => location1 += value;

    public static uint Increment(ref uint location) => ++location;
    public static uint Decrement(ref uint location) => --location;
    public static uint Add(ref uint location1, uint value) => location1 += value;

    public static long Increment(ref long location) => ++location;
    public static long Decrement(ref long location) => --location;
    public static long Add(ref long location1, long value) => location1 += value;

    public static ulong Increment(ref ulong location) => ++location;
    public static ulong Decrement(ref ulong location) => --location;
    public static ulong Add(ref ulong location1, ulong value) => location1 += value;

    public static int And(ref int location1, int value) => And<int>(ref location1, value);
    public static int Or(ref int location1, int value) => Or<int>(ref location1, value);
    public static uint And(ref uint location1, uint value) => And<uint>(ref location1, value);
    public static uint Or(ref uint location1, uint value) => Or<uint>(ref location1, value);
    public static long And(ref long location1, long value) => And<long>(ref location1, value);
    public static long Or(ref long location1, long value) => Or<long>(ref location1, value);
    public static ulong And(ref ulong location1, ulong value) => And<ulong>(ref location1, value);
    public static ulong Or(ref ulong location1, ulong value) => Or<ulong>(ref location1, value);

    public static long Read(ref readonly long location) => location;
    public static ulong Read(ref readonly ulong location) => location;
    public static void MemoryBarrier() { }
    public static void MemoryBarrierProcessWide() { }

    public static sbyte Exchange(ref sbyte location1, sbyte value) => Exchange<sbyte>(ref location1, value);
    public static byte Exchange(ref byte location1, byte value) => Exchange<byte>(ref location1, value);
    public static short Exchange(ref short location1, short value) => Exchange<short>(ref location1, value);
    public static ushort Exchange(ref ushort location1, ushort value) => Exchange<ushort>(ref location1, value);
    public static int Exchange(ref int location1, int value) => Exchange<int>(ref location1, value);
    public static uint Exchange(ref uint location1, uint value) => Exchange<uint>(ref location1, value);
    public static long Exchange(ref long location1, long value) => Exchange<long>(ref location1, value);
    public static ulong Exchange(ref ulong location1, ulong value) => Exchange<ulong>(ref location1, value);
    public static nint Exchange(ref nint location1, nint value) => Exchange<nint>(ref location1, value);
    public static nuint Exchange(ref nuint location1, nuint value) => Exchange<nuint>(ref location1, value);
    public static float Exchange(ref float location1, float value) => Exchange<float>(ref location1, value);
    public static double Exchange(ref double location1, double value) => Exchange<double>(ref location1, value);
    public static object Exchange(ref object location1, object value) => Exchange<object>(ref location1, value);

    public static T Exchange<T>(ref T location1, T value)
    {
        RequireOneWord<T>();
        T old = location1;
        location1 = value;
        return old;
    }

    public static sbyte CompareExchange(ref sbyte location1, sbyte value, sbyte comparand) => CompareExchange<sbyte>(ref location1, value, comparand);
    public static byte CompareExchange(ref byte location1, byte value, byte comparand) => CompareExchange<byte>(ref location1, value, comparand);
    public static short CompareExchange(ref short location1, short value, short comparand) => CompareExchange<short>(ref location1, value, comparand);
    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand) => CompareExchange<ushort>(ref location1, value, comparand);
    public static int CompareExchange(ref int location1, int value, int comparand) => CompareExchange<int>(ref location1, value, comparand);
    public static uint CompareExchange(ref uint location1, uint value, uint comparand) => CompareExchange<uint>(ref location1, value, comparand);
    public static long CompareExchange(ref long location1, long value, long comparand) => CompareExchange<long>(ref location1, value, comparand);
    public static ulong CompareExchange(ref ulong location1, ulong value, ulong comparand) => CompareExchange<ulong>(ref location1, value, comparand);
    public static nint CompareExchange(ref nint location1, nint value, nint comparand) => CompareExchange<nint>(ref location1, value, comparand);
    public static nuint CompareExchange(ref nuint location1, nuint value, nuint comparand) => CompareExchange<nuint>(ref location1, value, comparand);
    public static float CompareExchange(ref float location1, float value, float comparand) => CompareExchange<float>(ref location1, value, comparand);
    public static double CompareExchange(ref double location1, double value, double comparand) => CompareExchange<double>(ref location1, value, comparand);
    public static object CompareExchange(ref object location1, object value, object comparand) => CompareExchange<object>(ref location1, value, comparand);

    public static T CompareExchange<T>(ref T location1, T value, T comparand)
    {
        RequireOneWord<T>();
        T old = location1;
        // `Unsafe`'s methods are instructions, not calls.
        bool isSame = Unsafe.SizeOf<T>() switch
        {
            1 => Unsafe.As<T, byte>(ref location1) == Unsafe.As<T, byte>(ref comparand),
            2 => Unsafe.As<T, short>(ref location1) == Unsafe.As<T, short>(ref comparand),
            4 => Unsafe.As<T, int>(ref location1) == Unsafe.As<T, int>(ref comparand),
            _ => Unsafe.As<T, long>(ref location1) == Unsafe.As<T, long>(ref comparand),
        };
        if (isSame) location1 = value;
        return old;
    }

    // All of it is folded when it is translated.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void RequireOneWord<T>()
    {
        if (!Runtime.CompilerServices.Runtime.IsValueType<T>()
            || typeof(T) == typeof(nint) || typeof(T) == typeof(nuint))
            return;
        if (!Runtime.CompilerServices.Runtime.Is<T, IConvertible>() || typeof(T) == typeof(decimal))
            Throw.NotSupported("The specified type must be a reference type, a primitive type, or an enum type.");
    }

    private static T And<T>(ref T location1, T value) where T : IBitwiseOperators<T, T, T>
    {
        using var section = Atomic.Enter();
        return Exchange(ref location1, location1 & value);
    }

    private static T Or<T>(ref T location1, T value) where T : IBitwiseOperators<T, T, T>
    {
        using var section = Atomic.Enter();
        return Exchange(ref location1, location1 | value);
    }
}

public static class Volatile
{
    public static void ReadBarrier() { }
    public static void WriteBarrier() { }

    public static bool Read(ref readonly bool location) => location;
    public static sbyte Read(ref readonly sbyte location) => location;
    public static byte Read(ref readonly byte location) => location;
    public static short Read(ref readonly short location) => location;
    public static ushort Read(ref readonly ushort location) => location;
    public static int Read(ref readonly int location) => location;
    public static uint Read(ref readonly uint location) => location;
    public static long Read(ref readonly long location) => location;
    public static ulong Read(ref readonly ulong location) => location;
    public static nint Read(ref readonly nint location) => location;
    public static nuint Read(ref readonly nuint location) => location;
    public static float Read(ref readonly float location) => location;
    public static double Read(ref readonly double location) => location;
    public static T Read<T>(ref readonly T location) where T : class => location;

    public static void Write(ref bool location, bool value) => location = value;
    public static void Write(ref sbyte location, sbyte value) => location = value;
    public static void Write(ref byte location, byte value) => location = value;
    public static void Write(ref short location, short value) => location = value;
    public static void Write(ref ushort location, ushort value) => location = value;
    public static void Write(ref int location, int value) => location = value;
    public static void Write(ref uint location, uint value) => location = value;
    public static void Write(ref long location, long value) => location = value;
    public static void Write(ref ulong location, ulong value) => location = value;
    public static void Write(ref nint location, nint value) => location = value;
    public static void Write(ref nuint location, nuint value) => location = value;
    public static void Write(ref float location, float value) => location = value;
    public static void Write(ref double location, double value) => location = value;
    public static void Write<T>(ref T location, T value) where T : class => location = value;
}
