// What `ldtoken` pushes: the loader's id of a type, a method or a field.
// An id depends on what was loaded first, so it is no use as a hash code.
using System.Reflection;
using System.Runtime.Serialization;

namespace System;

public struct RuntimeTypeHandle : IEquatable<RuntimeTypeHandle>, ISerializable
{
    public nint Value { get; private init; }

    public static RuntimeTypeHandle FromIntPtr(nint value) => new() { Value = value };
    public static nint ToIntPtr(RuntimeTypeHandle value) => value.Value;
    public bool Equals(RuntimeTypeHandle handle) => Value == handle.Value;
    public override bool Equals(object obj) => obj is RuntimeTypeHandle other && Equals(other);
    public override int GetHashCode() => Value == 0 ? 0 : RuntimeType.FromId(Value).GetHashCode();
    public void GetObjectData(SerializationInfo info, StreamingContext context) => throw new PlatformNotSupportedException();
    public ModuleHandle GetModuleHandle() => RuntimeType.FromId(RuntimeHandle.Require(Value)).Module.ModuleHandle;

    public static bool operator ==(RuntimeTypeHandle left, object right) => left.Equals(right);
    public static bool operator !=(RuntimeTypeHandle left, object right) => !left.Equals(right);
    public static bool operator ==(object left, RuntimeTypeHandle right) => right.Equals(left);
    public static bool operator !=(object left, RuntimeTypeHandle right) => !right.Equals(left);
}

public struct RuntimeMethodHandle : IEquatable<RuntimeMethodHandle>, ISerializable
{
    public nint Value { get; private init; }

    public static RuntimeMethodHandle FromIntPtr(nint value) => new() { Value = value };
    public static nint ToIntPtr(RuntimeMethodHandle value) => value.Value;
    public nint GetFunctionPointer() => TypeSystem.FunctionPointer(RuntimeHandle.Require(Value));
    public bool Equals(RuntimeMethodHandle handle) => Value == handle.Value;
    public override bool Equals(object obj) => obj is RuntimeMethodHandle other && Equals(other);
    public override int GetHashCode() => Value == 0 ? 0 : MethodBase.GetMethodFromHandle(this).GetHashCode();
    public void GetObjectData(SerializationInfo info, StreamingContext context) => throw new PlatformNotSupportedException();

    public static bool operator ==(RuntimeMethodHandle left, RuntimeMethodHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeMethodHandle left, RuntimeMethodHandle right) => !left.Equals(right);
}

public struct RuntimeFieldHandle : IEquatable<RuntimeFieldHandle>, ISerializable
{
    public nint Value { get; private init; }

    public static RuntimeFieldHandle FromIntPtr(nint value) => new() { Value = value };
    public static nint ToIntPtr(RuntimeFieldHandle value) => value.Value;
    public bool Equals(RuntimeFieldHandle handle) => Value == handle.Value;
    public override bool Equals(object obj) => obj is RuntimeFieldHandle other && Equals(other);
    public override int GetHashCode() => Value == 0 ? 0 : FieldInfo.GetFieldFromHandle(this).GetHashCode();
    public void GetObjectData(SerializationInfo info, StreamingContext context) => throw new PlatformNotSupportedException();

    public static bool operator ==(RuntimeFieldHandle left, RuntimeFieldHandle right) => left.Equals(right);
    public static bool operator !=(RuntimeFieldHandle left, RuntimeFieldHandle right) => !left.Equals(right);
}

internal static class RuntimeHandle
{
    public static nint Require(nint id) => id != 0 ? id : throw new ArgumentException("The handle is invalid.");
}
