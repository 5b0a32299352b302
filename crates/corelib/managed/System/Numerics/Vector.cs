// A vector of 256 bits, as on most processors, worked lane by lane.
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Numerics;

public readonly struct Vector<T> : IEquatable<Vector<T>> where T : unmanaged, INumber<T>
{
    private readonly ulong first, second, third, fourth;

    public Vector(T value) => Items.Fill(value);
    public Vector(T[] values) : this(values, 0) { }
    public Vector(T[] values, int index) : this(values.AsSpan(index)) { }
    public Vector(Span<T> values) : this((ReadOnlySpan<T>)values) { }
    public Vector(ReadOnlySpan<T> values) => values[..Count].CopyTo(Items);

    public static int Count => Unsafe.SizeOf<Vector<T>>() / Unsafe.SizeOf<T>();
    public static Vector<T> Zero => default;
    public static Vector<T> One => new(T.One);
    public T this[int index] => Items[index];

    internal Span<T> Items => MemoryMarshal.CreateSpan(ref Unsafe.As<ulong, T>(ref Unsafe.AsRef(in first)), Count);

    public static Vector<T> operator +(Vector<T> left, Vector<T> right) => left.Zip(right, (a, b) => a + b);
    public static Vector<T> operator -(Vector<T> left, Vector<T> right) => left.Zip(right, (a, b) => a - b);
    public static Vector<T> operator *(Vector<T> left, Vector<T> right) => left.Zip(right, (a, b) => a * b);
    public static Vector<T> operator /(Vector<T> left, Vector<T> right) => left.Zip(right, (a, b) => a / b);
    public static Vector<T> operator *(Vector<T> left, T right) => left * new Vector<T>(right);
    public static Vector<T> operator /(Vector<T> left, T right) => left / new Vector<T>(right);
    public static Vector<T> operator *(T left, Vector<T> right) => right * left;
    public static Vector<T> operator -(Vector<T> value) => value.Zip(value, (a, _) => -a);
    public static Vector<T> operator &(Vector<T> left, Vector<T> right) => Lanes.Bits(left, right, (a, b) => a & b);
    public static Vector<T> operator |(Vector<T> left, Vector<T> right) => Lanes.Bits(left, right, (a, b) => a | b);
    public static Vector<T> operator ^(Vector<T> left, Vector<T> right) => Lanes.Bits(left, right, (a, b) => a ^ b);
    public static Vector<T> operator ~(Vector<T> value) => Lanes.Bits(value, value, (a, _) => ~a);
    public static bool operator ==(Vector<T> left, Vector<T> right) => (~Vector.Equals(left, right)).Equals(Zero);
    public static bool operator !=(Vector<T> left, Vector<T> right) => !(left == right);

    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int startIndex) => CopyTo(destination.AsSpan(startIndex));
    public void CopyTo(Span<T> destination) => Items.CopyTo(destination);
    public bool Equals(Vector<T> other) => Items.SequenceEqual(other.Items);
    public override bool Equals(object obj) => obj is Vector<T> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(first, second, third, fourth);
    public override string ToString() => "<" + string.Join(", ", Items.ToArray()) + ">";

    internal Vector<T> Zip(Vector<T> other, Func<T, T, T> function)
    {
        Span<T> lanes = Items, results = other.Items;
        for (int i = 0; i < lanes.Length; i++) results[i] = function(lanes[i], results[i]);
        return other;
    }

    internal Vector<T> Compare(Vector<T> other, Func<T, T, bool> holds)
    {
        T set = (~Zero)[0];
        return Zip(other, (a, b) => holds(a, b) ? set : T.Zero);
    }
}

public static partial class Vector
{
    // So that programs take the scalar path that they keep for this case, which is the faster one here.
    public static bool IsHardwareAccelerated => false;

    public static Vector<T> Add<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => left + right;
    public static Vector<T> Subtract<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => left - right;
    public static Vector<T> Multiply<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => left * right;
    public static Vector<T> Min<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => left.Zip(right, T.Min);
    public static Vector<T> Max<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => left.Zip(right, T.Max);
    public static Vector<T> Equals<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => left.Compare(right, (a, b) => a == b);
    public static Vector<T> LessThan<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => left.Compare(right, (a, b) => a < b);
    public static Vector<T> GreaterThan<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => LessThan(right, left);
    public static Vector<T> Abs<T>(Vector<T> value) where T : unmanaged, INumber<T> => value.Zip(value, (a, _) => T.Abs(a));
    public static T Dot<T>(Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> => Sum(left * right);
    public static Vector<T> ConditionalSelect<T>(Vector<T> condition, Vector<T> left, Vector<T> right) where T : unmanaged, INumber<T> =>
        (left & condition) | (right & ~condition);
    public static T Sum<T>(Vector<T> value) where T : unmanaged, INumber<T> => SumByHalves(value.Items);

    private static T SumByHalves<T>(Span<T> lanes) where T : INumber<T> =>
        lanes.Length == 1 ? lanes[0] : SumByHalves(lanes[..(lanes.Length / 2)]) + SumByHalves(lanes[(lanes.Length / 2)..]);
}
