// The static ways to come by a type: from a handle, an object or a name.
using System.Reflection;
using System.Runtime.CompilerServices;

namespace System;

public abstract partial class Type
{
    public static Binder DefaultBinder => Reflection.DefaultBinder.Instance;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern Type GetTypeFromHandle(RuntimeTypeHandle handle);

    public static RuntimeTypeHandle GetTypeHandle(object o) => Throw.IfNull(o).GetType().TypeHandle;
    public static TypeCode GetTypeCode(Type type) => type is null ? TypeCode.Empty : type.GetTypeCodeImpl();

    public static Type[] GetTypeArray(object[] args) => Array.ConvertAll(
        Throw.IfNull(args),
        value => value?.GetType() ?? throw new ArgumentException("Found a null value within an array.", nameof(args)));

    public static Type GetType(string typeName) => GetType(typeName, false, false);
    public static Type GetType(string typeName, bool throwOnError) => GetType(typeName, throwOnError, false);

    public static Type GetType(string typeName, bool throwOnError, bool ignoreCase) =>
        GetType(typeName, null, null, throwOnError, ignoreCase);

    public static Type GetType(
        string typeName, Func<AssemblyName, Assembly> assemblyResolver,
        Func<Assembly, string, bool, Type> typeResolver) =>
        GetType(typeName, assemblyResolver, typeResolver, false, false);

    public static Type GetType(
        string typeName,
        Func<AssemblyName, Assembly> assemblyResolver,
        Func<Assembly, string, bool, Type> typeResolver,
        bool throwOnError) => GetType(typeName, assemblyResolver, typeResolver, throwOnError, false);

    public static Type GetType(
        string typeName,
        Func<AssemblyName, Assembly> assemblyResolver,
        Func<Assembly, string, bool, Type> typeResolver,
        bool throwOnError,
        bool ignoreCase)
    {
        var resolver = new TypeNameResolver(throwOnError, ignoreCase)
        {
            FindAssembly = assemblyResolver,
            FindType = typeResolver,
        };
        return resolver.Resolve(Throw.IfNull(typeName));
    }

    public static Type MakeGenericMethodParameter(int position)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(position);
        return new SignatureParameter(position);
    }

    public static Type MakeGenericSignatureType(Type genericTypeDefinition, params Type[] typeArguments)
    {
        ArgumentNullException.ThrowIfNull(genericTypeDefinition);
        return new InstantiatedType(genericTypeDefinition, CopyOfArguments(typeArguments));
    }

    public static Type ReflectionOnlyGetType(string typeName, bool throwIfNotFound, bool ignoreCase) =>
        throw Assembly.NoReflectionOnlyLoading();

    // There is no COM, so no class is registered with it.
    public static Type GetTypeFromCLSID(Guid clsid) => GetTypeFromCLSID(clsid, null, false);
    public static Type GetTypeFromCLSID(Guid clsid, bool throwOnError) => GetTypeFromCLSID(clsid, null, throwOnError);
    public static Type GetTypeFromCLSID(Guid clsid, string server) => GetTypeFromCLSID(clsid, server, false);
    public static Type GetTypeFromCLSID(Guid clsid, string server, bool throwOnError) => NoComType(throwOnError);
    public static Type GetTypeFromProgID(string progID) => GetTypeFromProgID(progID, null, false);
    public static Type GetTypeFromProgID(string progID, string server) => GetTypeFromProgID(progID, server, false);

    public static Type GetTypeFromProgID(string progID, bool throwOnError) =>
        GetTypeFromProgID(progID, null, throwOnError);

    public static Type GetTypeFromProgID(string progID, string server, bool throwOnError)
    {
        ArgumentNullException.ThrowIfNull(progID);
        return NoComType(throwOnError);
    }

    internal static Type[] CopyOfArguments(Type[] typeArguments) =>
        Array.ConvertAll(Throw.IfNull(typeArguments), argument => Throw.IfNull(argument, nameof(typeArguments)));

    private static Type NoComType(bool throwOnError) =>
        throwOnError ? throw new PlatformNotSupportedException("COM Interop is not supported on this platform.") : null;
}
