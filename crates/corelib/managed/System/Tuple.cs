// Tuples as classes.
using System.Runtime.CompilerServices;

namespace System;

public static class Tuple
{
    public static Tuple<T1> Create<T1>(T1 item1) => new(item1);
    public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new(item1, item2);
    public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new(item1, item2, item3);
    public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new(item1, item2, item3, item4);
    public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new(item1, item2, item3, item4, item5);
    public static Tuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new(item1, item2, item3, item4, item5, item6);
    public static Tuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new(item1, item2, item3, item4, item5, item6, item7);
    public static Tuple<T1, T2, T3, T4, T5, T6, T7, Tuple<T8>> Create<T1, T2, T3, T4, T5, T6, T7, T8>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8) =>
        new(item1, item2, item3, item4, item5, item6, item7, Create(item8));
}

public class Tuple<T1>(T1 item1) : ITupleMixin
{
    public T1 Item1 { get; } = item1;

    object[] ITupleMixin.Fields => [Item1];

    public override bool Equals(object obj) => obj is Tuple<T1> other && this.ToValueTuple().Equals(other.ToValueTuple());
    public override int GetHashCode() => this.ToValueTuple().GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public class Tuple<T1, T2>(T1 item1, T2 item2) : ITupleMixin
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;

    object[] ITupleMixin.Fields => [Item1, Item2];

    public override bool Equals(object obj) => obj is Tuple<T1, T2> other && this.ToValueTuple().Equals(other.ToValueTuple());
    public override int GetHashCode() => this.ToValueTuple().GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public class Tuple<T1, T2, T3>(T1 item1, T2 item2, T3 item3) : ITupleMixin
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3];

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3> other && this.ToValueTuple().Equals(other.ToValueTuple());
    public override int GetHashCode() => this.ToValueTuple().GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public class Tuple<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) : ITupleMixin
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4];

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4> other && this.ToValueTuple().Equals(other.ToValueTuple());
    public override int GetHashCode() => this.ToValueTuple().GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public class Tuple<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) : ITupleMixin
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5];

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5> other && this.ToValueTuple().Equals(other.ToValueTuple());
    public override int GetHashCode() => this.ToValueTuple().GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public class Tuple<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) : ITupleMixin
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;
    public T6 Item6 { get; } = item6;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5, Item6];

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5, T6> other && this.ToValueTuple().Equals(other.ToValueTuple());
    public override int GetHashCode() => this.ToValueTuple().GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) : ITupleMixin
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;
    public T6 Item6 { get; } = item6;
    public T7 Item7 { get; } = item7;

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5, Item6, Item7];

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5, T6, T7> other && this.ToValueTuple().Equals(other.ToValueTuple());
    public override int GetHashCode() => this.ToValueTuple().GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest) : ITupleMixin
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;
    public T6 Item6 { get; } = item6;
    public T7 Item7 { get; } = item7;
    public TRest Rest { get; } = rest is ITupleMixin ? rest : throw new ArgumentException("The last element of an eight element tuple must be a Tuple.");

    object[] ITupleMixin.Fields => [Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest];
    private (T1, T2, T3, T4, T5, T6, T7, TRest) Values => (Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);

    public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Values.Equals(other.Values);
    public override int GetHashCode() => Values.GetHashCode();
    public override string ToString() => ITupleMixin.Format(this);
}

public static partial class TupleExtensions
{
    public static ValueTuple<T1> ToValueTuple<T1>(this Tuple<T1> value) =>
        new(value.Item1);
    public static ValueTuple<T1, T2> ToValueTuple<T1, T2>(this Tuple<T1, T2> value) =>
        new(value.Item1, value.Item2);
    public static ValueTuple<T1, T2, T3> ToValueTuple<T1, T2, T3>(this Tuple<T1, T2, T3> value) =>
        new(value.Item1, value.Item2, value.Item3);
    public static ValueTuple<T1, T2, T3, T4> ToValueTuple<T1, T2, T3, T4>(this Tuple<T1, T2, T3, T4> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4);
    public static ValueTuple<T1, T2, T3, T4, T5> ToValueTuple<T1, T2, T3, T4, T5>(this Tuple<T1, T2, T3, T4, T5> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5);
    public static ValueTuple<T1, T2, T3, T4, T5, T6> ToValueTuple<T1, T2, T3, T4, T5, T6>(this Tuple<T1, T2, T3, T4, T5, T6> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6);
    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> ToValueTuple<T1, T2, T3, T4, T5, T6, T7>(this Tuple<T1, T2, T3, T4, T5, T6, T7> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6, value.Item7);

    public static Tuple<T1> ToTuple<T1>(this ValueTuple<T1> value) =>
        new(value.Item1);
    public static Tuple<T1, T2> ToTuple<T1, T2>(this ValueTuple<T1, T2> value) =>
        new(value.Item1, value.Item2);
    public static Tuple<T1, T2, T3> ToTuple<T1, T2, T3>(this ValueTuple<T1, T2, T3> value) =>
        new(value.Item1, value.Item2, value.Item3);
    public static Tuple<T1, T2, T3, T4> ToTuple<T1, T2, T3, T4>(this ValueTuple<T1, T2, T3, T4> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4);
    public static Tuple<T1, T2, T3, T4, T5> ToTuple<T1, T2, T3, T4, T5>(this ValueTuple<T1, T2, T3, T4, T5> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5);
    public static Tuple<T1, T2, T3, T4, T5, T6> ToTuple<T1, T2, T3, T4, T5, T6>(this ValueTuple<T1, T2, T3, T4, T5, T6> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6);
    public static Tuple<T1, T2, T3, T4, T5, T6, T7> ToTuple<T1, T2, T3, T4, T5, T6, T7>(this ValueTuple<T1, T2, T3, T4, T5, T6, T7> value) =>
        new(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6, value.Item7);

    public static void Deconstruct<T1>(this Tuple<T1> value, out T1 item1) =>
        item1 = value.Item1;
    public static void Deconstruct<T1, T2>(this Tuple<T1, T2> value, out T1 item1, out T2 item2) =>
        (item1, item2) = value.ToValueTuple();
    public static void Deconstruct<T1, T2, T3>(this Tuple<T1, T2, T3> value, out T1 item1, out T2 item2, out T3 item3) =>
        (item1, item2, item3) = value.ToValueTuple();
    public static void Deconstruct<T1, T2, T3, T4>(this Tuple<T1, T2, T3, T4> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4) =>
        (item1, item2, item3, item4) = value.ToValueTuple();
    public static void Deconstruct<T1, T2, T3, T4, T5>(this Tuple<T1, T2, T3, T4, T5> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5) =>
        (item1, item2, item3, item4, item5) = value.ToValueTuple();
    public static void Deconstruct<T1, T2, T3, T4, T5, T6>(this Tuple<T1, T2, T3, T4, T5, T6> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6) =>
        (item1, item2, item3, item4, item5, item6) = value.ToValueTuple();
    public static void Deconstruct<T1, T2, T3, T4, T5, T6, T7>(this Tuple<T1, T2, T3, T4, T5, T6, T7> value, out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7) =>
        (item1, item2, item3, item4, item5, item6, item7) = value.ToValueTuple();
}
