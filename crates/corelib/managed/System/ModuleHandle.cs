// A module, as a way to turn its tokens into handles.
using System.Reflection;

namespace System;

public struct ModuleHandle : IEquatable<ModuleHandle>
{
    public static readonly ModuleHandle EmptyHandle;

    private readonly Module module;

    internal ModuleHandle(Module module) => this.module = module;

    public readonly int MDStreamVersion => Module.MDStreamVersion;

    internal readonly Module Module =>
        module
            ?? throw new InvalidOperationException(
                "The requested operation is invalid when called on a null ModuleHandle.");

    public readonly RuntimeTypeHandle GetRuntimeTypeHandleFromMetadataToken(int typeToken) =>
        ResolveTypeHandle(typeToken);

    public readonly RuntimeMethodHandle GetRuntimeMethodHandleFromMetadataToken(int methodToken) =>
        ResolveMethodHandle(methodToken);

    public readonly RuntimeFieldHandle GetRuntimeFieldHandleFromMetadataToken(int fieldToken) =>
        ResolveFieldHandle(fieldToken);

    public readonly RuntimeTypeHandle ResolveTypeHandle(int typeToken) => ResolveTypeHandle(typeToken, null, null);

    public readonly RuntimeMethodHandle ResolveMethodHandle(int methodToken) =>
        ResolveMethodHandle(methodToken, null, null);

    public readonly RuntimeFieldHandle ResolveFieldHandle(int fieldToken) => ResolveFieldHandle(fieldToken, null, null);

    public readonly RuntimeTypeHandle ResolveTypeHandle(
        int typeToken, RuntimeTypeHandle[] typeInstantiationContext, RuntimeTypeHandle[] methodInstantiationContext) =>
        Module.ResolveType(typeToken, Types(typeInstantiationContext), Types(methodInstantiationContext)).TypeHandle;

    public readonly RuntimeMethodHandle ResolveMethodHandle(
        int methodToken, RuntimeTypeHandle[] typeInstantiationContext,
        RuntimeTypeHandle[] methodInstantiationContext) =>
        Module.ResolveMethod(
            methodToken, Types(typeInstantiationContext), Types(methodInstantiationContext)).MethodHandle;

    public readonly RuntimeFieldHandle ResolveFieldHandle(
        int fieldToken, RuntimeTypeHandle[] typeInstantiationContext, RuntimeTypeHandle[] methodInstantiationContext) =>
        Module.ResolveField(fieldToken, Types(typeInstantiationContext), Types(methodInstantiationContext)).FieldHandle;

    public readonly bool Equals(ModuleHandle handle) => module == handle.module;
    public override readonly bool Equals(object obj) => obj is ModuleHandle other && Equals(other);
    public override readonly int GetHashCode() => module?.GetHashCode() ?? 0;

    public static bool operator ==(ModuleHandle left, ModuleHandle right) => left.Equals(right);
    public static bool operator !=(ModuleHandle left, ModuleHandle right) => !left.Equals(right);

    private static Type[] Types(RuntimeTypeHandle[] handles) => Array.ConvertAll(handles ?? [], Type.GetTypeFromHandle);
}
