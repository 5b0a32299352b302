// Finds the type that a name stands for.
using System.Diagnostics;
using System.IO;
using System.Runtime.Loader;

namespace System.Reflection;

internal sealed class TypeNameResolver(bool throwOnError, bool ignoreCase)
{
    // Where the outermost type must be.
    public Assembly Home { get; init; }

    // Where a name without an assembly is looked for first.
    public Assembly Requester
    {
        get => field ??= Home ?? StackTrace.CallingProgram();
        init;
    }

    public Func<AssemblyName, Assembly> FindAssembly { get; init; }
    public Func<Assembly, string, bool, Type> FindType { get; init; }

    public static Type ResolveIn(Assembly assembly, string name, bool throwOnError, bool ignoreCase)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        return new TypeNameResolver(throwOnError, ignoreCase) { Home = assembly }.Resolve(name);
    }

    public Type Resolve(string text)
    {
        if (text.Length == 0)
            return Fail(new TypeLoadException("A null or zero length string does not represent a valid Type."));
        if (TypeName.Parse(text) is not { } name)
            return Fail(new ArgumentException("The name of the type is invalid.", "typeName"));
        if (Home is not null && name.Assembly is not null)
            return Fail(new ArgumentException("Type names passed to Assembly.GetType() must not specify an assembly."));
        return Resolve(name, Home);
    }

    private Type Resolve(TypeName name, Assembly home)
    {
        if (name.Assembly is not null && (home = ResolveAssembly(new AssemblyName(name.Assembly))) is null)
            return null;
        Type type = TopLevel(name.Path[0], home);
        for (int i = 1; i < name.Path.Count; i++)
            type = type is null ? null : Nested(type, name.Path[i]);
        if (type is null)
            return throwOnError ? throw NotFound(string.Join('+', name.Path), home ?? Requester) : null;
        Type[] arguments = name.Arguments.ConvertAll(argument => Resolve(argument, null)).ToArray();
        if (Array.IndexOf(arguments, null) >= 0)
            return null;
        if (arguments.Length > 0)
            type = type.MakeGenericType(arguments);
        foreach (string suffix in name.Suffixes)
            type = WithSuffix(type, suffix);
        return type;
    }

    private static Type WithSuffix(Type type, string suffix) => suffix switch
    {
        "*" => type.MakePointerType(),
        "&" => type.MakeByRefType(),
        "[]" => type.MakeArrayType(),
        "[*]" => type.MakeArrayType(1),
        _ => type.MakeArrayType(suffix.Length - 1),
    };

    private static TypeLoadException NotFound(string name, Assembly assembly) =>
        new($"Could not resolve type '{name}' in assembly '{assembly.FullName}'.", name);

    private Assembly ResolveAssembly(AssemblyName name)
    {
        Assembly found = FindAssembly is not null ? FindAssembly(name)
            : AssemblyName.ReferenceMatchesDefinition(name, Requester.GetName()) ? Requester
            : AssemblyLoadContext.For(Requester).Resolve(name, Requester);
        return found is null && throwOnError ? throw AssemblyLoadContext.NotFound(name) : found;
    }

    private Type TopLevel(string name, Assembly home)
    {
        if (FindType is not null)
            return FindType(home, Spelling.Escape(name), ignoreCase);
        if (home is not null)
            return home.FindType(name, ignoreCase);
        return Requester.FindType(name, ignoreCase)
            ?? Images.Library.FindType(name, ignoreCase)
            ?? AppDomain.CurrentDomain.ResolveType(name, Requester)?.FindType(name, ignoreCase);
    }

    private Type Nested(Type outer, string name)
    {
        if (outer is RuntimeType loaded && Images.NestedType(loaded, name) is { } nested)
            return nested;
        BindingFlags flags = BindingFlags.Public | BindingFlags.NonPublic | (ignoreCase ? BindingFlags.IgnoreCase : 0);
        return outer.GetNestedType(Spelling.Escape(name), flags);
    }

    private Type Fail(Exception failure) => throwOnError ? throw failure : null;
}
