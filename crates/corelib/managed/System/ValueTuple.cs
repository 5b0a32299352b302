// Value tuples. Equality, hashing and order are spelled out for each arity, since tuples are common as keys.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public struct ValueTuple : IEquatable<ValueTuple>, IComparable<ValueTuple>, ITupleMixin
{
    object[] ITupleMixin.Fields => [];

    public bool Equals(ValueTuple other) => true;
    public int CompareTo(ValueTuple other) => 0;
    public override bool Equals(object obj) => obj is ValueTuple;
    public override int GetHashCode() => 0;
    public override string ToString() => "()";

    public static ValueTuple Create() => default;
    public static ValueTuple<T1> Create<T1>(T1 item1) => new(item1);
    public static ValueTuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new(item1, item2);
    public static ValueTuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new(item1, item2, item3);
    public static ValueTuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new(item1, item2, item3, item4);
    public static ValueTuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new(item1, item2, item3, item4, item5);
    public static ValueTuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new(item1, item2, item3, item4, item5, item6);
    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new(item1, item2, item3, item4, item5, item6, item7);
    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7, ValueTuple<T8>> Create<T1, T2, T3, T4, T5, T6, T7, T8>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8) =>
        new(item1, item2, item3, item4, item5, item6, item7, Create(item8));
}

public struct ValueTuple<T1>(T1 item1)
    : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, ITupleMixin
{
    public T1 Item1 = item1;

    object[] ITupleMixin.Fields => [Item1];

    public bool Equals(ValueTuple<T1> other) => Natural.Equal(Item1, other.Item1);

    public int CompareTo(ValueTuple<T1> other) => Natural.Compare(Item1, other.Item1);

    public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);
    public override int GetHashCode() => Natural.Hash(Item1);
    public override string ToString() => ITupleMixin.Format(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2>(T1 item1, T2 item2)
    : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>, ITupleMixin
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;

    object[] ITupleMixin.Fields => [Item1, Item2];

    public bool Equals(ValueTuple<T1, T2> other) =>
        Natural.Equal(Item1, other.Item1) && Natural.Equal(Item2, other.Item2);

    public int CompareTo(ValueTuple<T1, T2> other) =>
        Natural.Compare(Item1, other.Item1) is not 0 and var order1 ? order1
        : Natural.Compare(Item2, other.Item2);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override string ToString() => ITupleMixin.Format(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3>(T1 item1, T2 item2, T3 item3)
    : IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>, ITupleMixin
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3];

    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        Natural.Equal(Item1, other.Item1) && Natural.Equal(Item2, other.Item2) && Natural.Equal(Item3, other.Item3);

    public int CompareTo(ValueTuple<T1, T2, T3> other) =>
        Natural.Compare(Item1, other.Item1) is not 0 and var order1 ? order1
        : Natural.Compare(Item2, other.Item2) is not 0 and var order2 ? order2
        : Natural.Compare(Item3, other.Item3);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override string ToString() => ITupleMixin.Format(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4)
    : IEquatable<ValueTuple<T1, T2, T3, T4>>, IComparable<ValueTuple<T1, T2, T3, T4>>, ITupleMixin
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4];

    public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
        Natural.Equal(Item1, other.Item1) && Natural.Equal(Item2, other.Item2) && Natural.Equal(Item3, other.Item3)
        && Natural.Equal(Item4, other.Item4);

    public int CompareTo(ValueTuple<T1, T2, T3, T4> other) =>
        Natural.Compare(Item1, other.Item1) is not 0 and var order1 ? order1
        : Natural.Compare(Item2, other.Item2) is not 0 and var order2 ? order2
        : Natural.Compare(Item3, other.Item3) is not 0 and var order3 ? order3
        : Natural.Compare(Item4, other.Item4);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override string ToString() => ITupleMixin.Format(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>, ITupleMixin
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Natural.Equal(Item1, other.Item1) && Natural.Equal(Item2, other.Item2) && Natural.Equal(Item3, other.Item3)
        && Natural.Equal(Item4, other.Item4) && Natural.Equal(Item5, other.Item5);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Natural.Compare(Item1, other.Item1) is not 0 and var order1 ? order1
        : Natural.Compare(Item2, other.Item2) is not 0 and var order2 ? order2
        : Natural.Compare(Item3, other.Item3) is not 0 and var order3 ? order3
        : Natural.Compare(Item4, other.Item4) is not 0 and var order4 ? order4
        : Natural.Compare(Item5, other.Item5);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override string ToString() => ITupleMixin.Format(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, ITupleMixin
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;
    public T6 Item6 = item6;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5, Item6];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Natural.Equal(Item1, other.Item1) && Natural.Equal(Item2, other.Item2) && Natural.Equal(Item3, other.Item3)
        && Natural.Equal(Item4, other.Item4) && Natural.Equal(Item5, other.Item5) && Natural.Equal(Item6, other.Item6);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Natural.Compare(Item1, other.Item1) is not 0 and var order1 ? order1
        : Natural.Compare(Item2, other.Item2) is not 0 and var order2 ? order2
        : Natural.Compare(Item3, other.Item3) is not 0 and var order3 ? order3
        : Natural.Compare(Item4, other.Item4) is not 0 and var order4 ? order4
        : Natural.Compare(Item5, other.Item5) is not 0 and var order5 ? order5
        : Natural.Compare(Item6, other.Item6);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override string ToString() => ITupleMixin.Format(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, ITupleMixin
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;
    public T6 Item6 = item6;
    public T7 Item7 = item7;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5, Item6, Item7];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Natural.Equal(Item1, other.Item1) && Natural.Equal(Item2, other.Item2) && Natural.Equal(Item3, other.Item3)
        && Natural.Equal(Item4, other.Item4) && Natural.Equal(Item5, other.Item5) && Natural.Equal(Item6, other.Item6)
        && Natural.Equal(Item7, other.Item7);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Natural.Compare(Item1, other.Item1) is not 0 and var order1 ? order1
        : Natural.Compare(Item2, other.Item2) is not 0 and var order2 ? order2
        : Natural.Compare(Item3, other.Item3) is not 0 and var order3 ? order3
        : Natural.Compare(Item4, other.Item4) is not 0 and var order4 ? order4
        : Natural.Compare(Item5, other.Item5) is not 0 and var order5 ? order5
        : Natural.Compare(Item6, other.Item6) is not 0 and var order6 ? order6
        : Natural.Compare(Item7, other.Item7);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override string ToString() => ITupleMixin.Format(this);
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, ITupleMixin
    where TRest : struct
{
    public T1 Item1 = item1;
    public T2 Item2 = item2;
    public T3 Item3 = item3;
    public T4 Item4 = item4;
    public T5 Item5 = item5;
    public T6 Item6 = item6;
    public T7 Item7 = item7;
    public TRest Rest = rest;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest];

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Natural.Equal(Item1, other.Item1) && Natural.Equal(Item2, other.Item2) && Natural.Equal(Item3, other.Item3)
        && Natural.Equal(Item4, other.Item4) && Natural.Equal(Item5, other.Item5) && Natural.Equal(Item6, other.Item6)
        && Natural.Equal(Item7, other.Item7) && Natural.Equal(Rest, other.Rest);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Natural.Compare(Item1, other.Item1) is not 0 and var order1 ? order1
        : Natural.Compare(Item2, other.Item2) is not 0 and var order2 ? order2
        : Natural.Compare(Item3, other.Item3) is not 0 and var order3 ? order3
        : Natural.Compare(Item4, other.Item4) is not 0 and var order4 ? order4
        : Natural.Compare(Item5, other.Item5) is not 0 and var order5 ? order5
        : Natural.Compare(Item6, other.Item6) is not 0 and var order6 ? order6
        : Natural.Compare(Item7, other.Item7) is not 0 and var order7 ? order7
        : Natural.Compare(Rest, other.Rest);

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);
    public override string ToString() => ITupleMixin.Format(this);
}
