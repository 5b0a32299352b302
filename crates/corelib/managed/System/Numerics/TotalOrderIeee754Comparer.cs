// Orders floats as IEEE 754's totalOrder does: -0 before +0, and NaNs at either end by their signs and payloads.
using System.Collections.Generic;

namespace System.Numerics;

public readonly struct TotalOrderIeee754Comparer<T>
    : IComparer<T>, IEqualityComparer<T>, IEquatable<TotalOrderIeee754Comparer<T>>
    where T : IFloatingPointIeee754<T>
{
    public int Compare(T x, T y)
    {
        if (x < y) return -1;
        if (x > y) return 1;
        int sign = T.IsNegative(x) ? -1 : 1;
        if (T.IsNegative(x) != T.IsNegative(y)) return sign;
        if (T.IsNaN(x) != T.IsNaN(y)) return T.IsNaN(x) ? sign : -sign;
        return T.IsNaN(x) ? sign * Math.Sign(Significand(x).SequenceCompareTo(Significand(y))) : 0;
    }

    public bool Equals(T x, T y) => Compare(x, y) == 0;
    public int GetHashCode(T obj) => Throw.IfNull((object)obj, nameof(obj)).GetHashCode();
    public bool Equals(TotalOrderIeee754Comparer<T> other) => true;
    public override bool Equals(object obj) => obj is TotalOrderIeee754Comparer<T>;
    public override int GetHashCode() => typeof(T).GetHashCode();

    private static ReadOnlySpan<byte> Significand(T value)
    {
        var bytes = new byte[value.GetSignificandByteCount()];
        value.WriteSignificandBigEndian(bytes);
        return bytes;
    }
}
