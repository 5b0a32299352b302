// Assemblies and their names. Each has one module.
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;

namespace System.Reflection;

public class Assembly : ICustomAttributeProvider
{
    private const int Token = 0x20000001;
    private static Dictionary<nint, Assembly> known;

    // Its `<Module>` type.
    internal readonly RuntimeType global;

    private Assembly(RuntimeType global) => this.global = global;

    public string FullName => Metadata.AssemblyName(global.Id);
    public string Location => "";
    public bool IsDynamic => false;
    public bool ReflectionOnly => false;
    public Module ManifestModule => field ??= new Module(this);
    public MethodInfo EntryPoint => this == GetEntryAssembly() ? (MethodInfo)MethodBase.FromId(Metadata.EntryMethod()) : null;
    public IEnumerable<TypeInfo> DefinedTypes => Array.ConvertAll(GetTypes(), type => (TypeInfo)type);
    public IEnumerable<Type> ExportedTypes => GetExportedTypes();

    public static Assembly GetAssembly(Type type) => RuntimeType.Require(type, nameof(type)).Assembly;
    public static Assembly GetEntryAssembly() => MethodBase.FromId(Metadata.EntryMethod())?.Scope.Assembly;
    public static Assembly GetExecutingAssembly() => new StackFrame(1).GetMethod().Scope.Assembly;
    public static Assembly GetCallingAssembly() => new StackFrame(2).GetMethod()?.Scope.Assembly ?? GetEntryAssembly();

    public AssemblyName GetName() => new(FullName);
    public Type[] GetTypes() => Array.ConvertAll(Metadata.Children(global.Id, Token, MetadataTable.TypeDef), Type (int row) => RuntimeType.FromId(Metadata.Resolve(global.Id, row)));
    public Type[] GetExportedTypes() => Array.FindAll(GetTypes(), type => type.IsVisible);
    public Type GetType(string name) => GetType(name, false);
    public Type GetType(string name, bool throwOnError) => GetType(name, throwOnError, false);
    public Type GetType(string name, bool throwOnError, bool ignoreCase) => TypeNameParser.Find(name, this, throwOnError, ignoreCase);
    public Stream GetManifestResourceStream(string name) => Metadata.Resource(global.Id, name) is { } bytes ? new MemoryStream(bytes, false) : null;
    public object CreateInstance(string typeName) => GetType(typeName) is { } type ? Activator.CreateInstance(type) : null;

    public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public object[] GetCustomAttributes(Type attributeType, bool inherit) => AttributeRow.Create(AttributeRow.Of(global, Token, attributeType), attributeType);
    public bool IsDefined(Type attributeType, bool inherit) => AttributeRow.Of(global, Token, attributeType).Count > 0;

    public override string ToString() => FullName;

    public static bool operator ==(Assembly left, Assembly right) => (object)left == right;
    public static bool operator !=(Assembly left, Assembly right) => (object)left != right;

    internal static Assembly Of(nint type)
    {
        nint global = Metadata.GlobalType(type);
        if (!(known ??= new()).TryGetValue(global, out Assembly assembly)) known[global] = assembly = new Assembly(RuntimeType.FromId(global));
        return assembly;
    }
}

public class Module
{
    internal Module(Assembly assembly) => Assembly = assembly;

    public Assembly Assembly { get; }
    public string Name => Assembly.GetName().Name + ".dll";

    public Type[] GetTypes() => Assembly.GetTypes();
    public override string ToString() => Name;
}

public sealed class AssemblyName
{
    public AssemblyName(string assemblyName)
    {
        ArgumentException.ThrowIfNullOrEmpty(assemblyName);
        FullName = assemblyName;
        string[] parts = assemblyName.Split(',', StringSplitOptions.TrimEntries);
        Name = parts[0];
        if (Array.Find(parts, part => part.StartsWith("Version=")) is { } version) Version = new Version(version["Version=".Length..]);
    }

    public string FullName { get; }
    public string Name { get; }
    public Version Version { get; }

    public override string ToString() => FullName;
}
