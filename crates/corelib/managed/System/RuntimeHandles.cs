// What `ldtoken` pushes: the loader's id of a type, a method or a field.
using System.Reflection;

namespace System;

public struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>
{
    public nint Value { get; private init; }

    public static RuntimeTypeHandle FromIntPtr(nint value) => new() { Value = value };
    public static nint ToIntPtr(RuntimeTypeHandle value) => value.Value;
    public bool Equals(RuntimeTypeHandle handle) => Value == handle.Value;
    public override bool Equals(object obj) => obj is RuntimeTypeHandle other && Equals(other);
    public override int GetHashCode() => (int)Value;

    public static bool operator ==(RuntimeTypeHandle left, object right) => left.Equals(right);
    public static bool operator !=(RuntimeTypeHandle left, object right) => !left.Equals(right);
    public static bool operator ==(object left, RuntimeTypeHandle right) => right.Equals(left);
    public static bool operator !=(object left, RuntimeTypeHandle right) => !right.Equals(left);
}

public struct RuntimeMethodHandle : IEquatable<RuntimeMethodHandle>
{
    public nint Value { get; private init; }

    public static RuntimeMethodHandle FromIntPtr(nint value) => new() { Value = value };
    public static nint ToIntPtr(RuntimeMethodHandle value) => value.Value;
    public nint GetFunctionPointer() => Metadata.FunctionPointer(Value);
    public bool Equals(RuntimeMethodHandle handle) => Value == handle.Value;
    public override bool Equals(object obj) => obj is RuntimeMethodHandle other && Equals(other);
    public override int GetHashCode() => (int)Value;

    public static bool operator ==(RuntimeMethodHandle left, RuntimeMethodHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeMethodHandle left, RuntimeMethodHandle right) => !left.Equals(right);
}

public struct RuntimeFieldHandle : IEquatable<RuntimeFieldHandle>
{
    public nint Value { get; private init; }

    public static RuntimeFieldHandle FromIntPtr(nint value) => new() { Value = value };
    public static nint ToIntPtr(RuntimeFieldHandle value) => value.Value;
    public bool Equals(RuntimeFieldHandle handle) => Value == handle.Value;
    public override bool Equals(object obj) => obj is RuntimeFieldHandle other && Equals(other);
    public override int GetHashCode() => (int)Value;

    public static bool operator ==(RuntimeFieldHandle left, RuntimeFieldHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeFieldHandle left, RuntimeFieldHandle right) => !left.Equals(right);
}
