// The members that every portable vector has. No processor's instructions stand behind them: they work lane by lane.
// Also built as: Vector64 Vector256 Vector512 Vector
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Runtime.Intrinsics;

public readonly partial struct Vector128<T> : IEquatable<Vector128<T>>
{
    public static int Count
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            Lane.Require<T>();
            return Unsafe.SizeOf<Vector128<T>>() / Unsafe.SizeOf<T>();
        }
    }

    public static bool IsSupported => Lane.IsSupported<T>();
    public static Vector128<T> One => Zero.Apply<Lane.One>();
    public static Vector128<T> AllBitsSet => Vector128.Create(Lane.Mask<T>(true));

    public static Vector128<T> Zero
    {
        get
        {
            Lane.Require<T>();
            return default;
        }
    }

    public static Vector128<T> Indices
    {
        get
        {
            Vector128<T> indices = default;
            LaneLoops.Count(indices.Lanes);
            return indices;
        }
    }

    public T this[int index] => Vector128.GetElement(this, index);

    // These can write to the vector, so only use them on a copy.
    internal Span<T> Lanes => MemoryMarshal.CreateSpan(ref Unsafe.As<ulong, T>(ref Unsafe.AsRef(in word0)), Count);

    public static Vector128<T> operator +(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Add>(right);
    public static Vector128<T> operator -(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Subtract>(right);
    public static Vector128<T> operator *(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Multiply>(right);
    public static Vector128<T> operator /(Vector128<T> left, Vector128<T> right) => left.Apply<Lane.Divide>(right);
    public static Vector128<T> operator *(Vector128<T> left, T right) => left * Vector128.Create(right);
    public static Vector128<T> operator *(T left, Vector128<T> right) => right * left;
    public static Vector128<T> operator /(Vector128<T> left, T right) => left / Vector128.Create(right);
    public static Vector128<T> operator +(Vector128<T> value) => value;
    public static Vector128<T> operator -(Vector128<T> vector) => vector.Apply<Lane.Negate>();
    public static Vector128<T> operator ~(Vector128<T> vector) => vector ^ AllBitsSet;
    public static bool operator ==(Vector128<T> left, Vector128<T> right) => Vector128.EqualsAll(left, right);
    public static bool operator !=(Vector128<T> left, Vector128<T> right) => !(left == right);
    public static Vector128<T> operator &(Vector128<T> left, Vector128<T> right) => left.Combine<Word.And>(right);
    public static Vector128<T> operator |(Vector128<T> left, Vector128<T> right) => left.Combine<Word.Or>(right);
    public static Vector128<T> operator ^(Vector128<T> left, Vector128<T> right) => left.Combine<Word.Xor>(right);

    public static Vector128<T> operator <<(Vector128<T> value, int shiftCount)
    {
        LaneLoops.ShiftLeft(value.Lanes, shiftCount);
        return value;
    }

    public static Vector128<T> operator >>(Vector128<T> value, int shiftCount)
    {
        LaneLoops.ShiftRight(value.Lanes, shiftCount, keepsSign: !Lane.IsUnsigned<T>());
        return value;
    }

    public static Vector128<T> operator >>>(Vector128<T> value, int shiftCount)
    {
        LaneLoops.ShiftRight(value.Lanes, shiftCount, keepsSign: false);
        return value;
    }

    // Unlike ==, this finds NaN equal to itself.
    public bool Equals(Vector128<T> other) => Lanes.SequenceEqual(other.Lanes, EqualityComparer<T>.Default);
    public override bool Equals(object obj) => obj is Vector128<T> other && Equals(other);
    public override int GetHashCode() => LaneLoops.Hash(Lanes);

    internal Vector128<T> Apply<TOperation>() => Apply<TOperation>(this);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal Vector128<T> Apply<TOperation>(Vector128<T> other)
    {
        Lane.Require<T>();
        return Combine<Word.EachLane<TOperation, T>>(other);
    }
}
