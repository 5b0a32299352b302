// Pseudo-random numbers from Knuth's subtractive generator. For a given seed the sequence is .NET's.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public class Random
{
    private const int Lag = 55;

    private static Random shared;

    // Indexed from 1.
    private readonly int[] _state = new int[Lag + 1];
    private int _next, _partner = 21;

    public Random() : this(HostSeed()) { }
    public Random(int Seed) => Fill(_state, Seed);

    public static Random Shared => shared ??= new Random();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int HostSeed();

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void Fill(Span<int> state, int seed);

    private int Step()
    {
        int next = _next = _next == Lag ? 1 : _next + 1;
        int partner = _partner = _partner == Lag ? 1 : _partner + 1;
        int value = _state[next] - _state[partner];
        if (value == int.MaxValue) value--;
        if (value < 0) value += int.MaxValue;
        return _state[next] = value;
    }

    protected virtual double Sample() => Step() * (1.0 / int.MaxValue);

    // One step has too few bits for a range above int.MaxValue, so a second one gives the sign.
    private double WideSample()
    {
        int magnitude = Step();
        return ((Step() % 2 == 0 ? -magnitude : magnitude) + (int.MaxValue - 1.0)) / (2.0 * int.MaxValue - 1);
    }

    public virtual int Next() => Step();
    public virtual double NextDouble() => Sample();
    public virtual long NextInt64() => NextBelow(long.MaxValue);

    public virtual int Next(int maxValue)
    {
        if (maxValue < 0) ArgumentOutOfRangeException.ThrowIfNegative(maxValue);
        return (int)(Sample() * maxValue);
    }

    public virtual int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue) ThrowMinAboveMax();
        long range = (long)maxValue - minValue;
        return (int)((long)((range <= int.MaxValue ? Sample() : WideSample()) * range) + minValue);
    }

    public virtual long NextInt64(long maxValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(maxValue);
        return NextBelow((ulong)maxValue);
    }

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue) ThrowMinAboveMax();
        return NextBelow((ulong)(maxValue - minValue)) + minValue;
    }

    private long NextBelow(ulong bound)
    {
        if (bound <= 1) return 0;
        int surplusBits = (int)ulong.LeadingZeroCount(bound - 1);
        ulong value;
        do value = ((ulong)Next(1 << 22) | (ulong)Next(1 << 22) << 22 | (ulong)Next(1 << 20) << 44) >> surplusBits;
        while (value >= bound);
        return (long)value;
    }

    public virtual float NextSingle()
    {
        float value;
        do value = (float)Sample();
        while (value >= 1);
        return value;
    }

    public virtual void NextBytes(byte[] buffer)
    {
        foreach (ref byte value in Throw.IfNull(buffer).AsSpan()) value = (byte)Step();
    }

    // Unlike the array overload, this follows an override of Next.
    public virtual void NextBytes(Span<byte> buffer)
    {
        foreach (ref byte value in buffer) value = (byte)Next();
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty) Throw.Argument("Span may not be empty.", nameof(choices));
        foreach (ref T item in destination) item = choices[Next(choices.Length)];
    }

    public T[] GetItems<T>(T[] choices, int length) => GetItems(new ReadOnlySpan<T>(Throw.IfNull(choices)), length);

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        var items = new T[length];
        GetItems(choices, items.AsSpan());
        return items;
    }

    public string GetString(ReadOnlySpan<char> choices, int length) => new(GetItems(choices, length));
    public string GetHexString(int stringLength, bool lowercase = false) => GetString(HexDigits(lowercase), stringLength);
    public void GetHexString(Span<char> destination, bool lowercase = false) => GetItems(HexDigits(lowercase), destination);

    public void Shuffle<T>(T[] values) => Shuffle(MemoryMarshal.CreateSpan(
        ref MemoryMarshal.GetArrayDataReference(Throw.IfNull(values)), values.Length));

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            (values[i], values[other]) = (values[other], values[i]);
        }
    }

    private static ReadOnlySpan<char> HexDigits(bool lowercase) => lowercase ? "0123456789abcdef" : "0123456789ABCDEF";
    private static void ThrowMinAboveMax() => throw new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");
}
