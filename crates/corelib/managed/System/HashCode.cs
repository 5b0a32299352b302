// Combines hash codes. .NET seeds its own at random, so programs can rely only on equal inputs giving equal results.
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System;

public struct HashCode
{
    private int _state;

    public static int Combine<T1>(T1 value1) => Mix(0, value1);
    public static int Combine<T1, T2>(T1 value1, T2 value2) => Mix(Mix(0, value1), value2);
    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) => Mix(Mix(Mix(0, value1), value2), value3);

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
        Mix(Combine(value1, value2, value3), value4);

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
        Mix(Combine(value1, value2, value3, value4), value5);

    public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
        Mix(Combine(value1, value2, value3, value4, value5), value6);

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
        Mix(Combine(value1, value2, value3, value4, value5, value6), value7);

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8) =>
        Mix(Combine(value1, value2, value3, value4, value5, value6, value7), value8);

    public void Add<T>(T value) => _state = Mix(_state, value);
    public void Add<T>(T value, IEqualityComparer<T> comparer) => Add(Natural.Hash(value, comparer));

    public void AddBytes(ReadOnlySpan<byte> value)
    {
        foreach (byte part in value) Add((int)part);
    }

    public int ToHashCode() => _state;

    public override int GetHashCode() => throw new NotSupportedException(
        "HashCode is a mutable struct and should not be compared with other HashCodes. Use ToHashCode to retrieve the computed hash code.");

    public override bool Equals(object obj) => throw new NotSupportedException("HashCode is a mutable struct and should not be compared with other HashCodes.");

    /// Multiplying by 2^32 over the golden ratio spreads low bits upward, and the rotation brings them back down.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Mix<T>(int state, T value) => (int)BitOperations.RotateLeft((uint)(state + Natural.Hash(value) + 1) * 0x9E3779B1, 15);
}
