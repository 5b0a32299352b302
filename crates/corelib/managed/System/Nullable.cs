// Optional values. The VM gives their boxes the underlying type.
using System.Collections.Generic;

namespace System;

public struct Nullable<T> : INullable<T?> where T : struct
{
    private readonly bool hasValue;
    internal T value;

    public Nullable(T value)
    {
        this.value = value;
        hasValue = true;
    }

    public readonly bool HasValue => hasValue;

    public readonly T Value
    {
        get
        {
            if (!hasValue) Nullable.ThrowNoValue();
            return value;
        }
    }

    public readonly T GetValueOrDefault() => value;
    public readonly T GetValueOrDefault(T defaultValue) => hasValue ? value : defaultValue;
    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;
    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
    public override string ToString() => hasValue ? value.ToString() : "";

    static bool INullable<T?>.Equal(T? x, T? y) => Nullable.Equals(x, y);
    static int INullable<T?>.Compare(T? x, T? y) => Nullable.Compare(x, y);

    public static implicit operator T?(T value) => new T?(value);
    public static explicit operator T(T? value) => value.Value;
}

public static class Nullable
{
    public static int Compare<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue ? n2.HasValue ? Natural.Compare(n1.value, n2.value) : 1 : n2.HasValue ? -1 : 0;

    public static bool Equals<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue ? n2.HasValue && Natural.Equal(n1.value, n2.value) : !n2.HasValue;

    public static ref readonly T GetValueRefOrDefaultRef<T>(ref readonly T? nullable) where T : struct => ref nullable.value;

    public static Type GetUnderlyingType(Type nullableType)
    {
        ArgumentNullException.ThrowIfNull(nullableType);
        return (nullableType as RuntimeType)?.NullableValueType;
    }

    [Diagnostics.StackTraceHidden]
    internal static void ThrowNoValue() => throw new InvalidOperationException("Nullable object must have a value.");
}
