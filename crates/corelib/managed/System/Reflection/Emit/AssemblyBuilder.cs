// What any implementation of an assembly under construction can be told.
using System.Collections.Generic;
using System.IO;

namespace System.Reflection.Emit;

public abstract class AssemblyBuilder : Assembly
{
    protected AssemblyBuilder() { }

    public override bool IsDynamic => true;
    public override string Location => "";
    public override string CodeBase => throw NotOnDisk();
    public override MethodInfo EntryPoint => null;

    public static AssemblyBuilder DefineDynamicAssembly(AssemblyName name, AssemblyBuilderAccess access) =>
        DefineDynamicAssembly(name, access, null);

    public static AssemblyBuilder DefineDynamicAssembly(
        AssemblyName name, AssemblyBuilderAccess access, IEnumerable<CustomAttributeBuilder> assemblyAttributes)
    {
        var builder = new RuntimeAssemblyBuilder(Throw.IfNull(name), access);
        foreach (CustomAttributeBuilder attribute in assemblyAttributes ?? [])
            builder.SetCustomAttribute(attribute);
        builder.Context.Add(builder);
        return builder;
    }

    public ModuleBuilder DefineDynamicModule(string name) => DefineDynamicModuleCore(Names.Require(name));
    public ModuleBuilder GetDynamicModule(string name) => GetDynamicModuleCore(Names.Require(name));
    public override Type[] GetExportedTypes() => throw NotOnDisk();
    public override FileStream GetFile(string name) => throw NotOnDisk();
    public override FileStream[] GetFiles(bool getResourceModules) => throw NotOnDisk();
    public override string[] GetManifestResourceNames() => throw NotOnDisk();
    public override ManifestResourceInfo GetManifestResourceInfo(string resourceName) => throw NotOnDisk();
    public override Stream GetManifestResourceStream(string name) => throw NotOnDisk();
    public override Stream GetManifestResourceStream(Type type, string name) => throw NotOnDisk();

    public void SetCustomAttribute(ConstructorInfo con, byte[] binaryAttribute) =>
        SetCustomAttributeCore(Throw.IfNull(con), Throw.IfNull(binaryAttribute));

    public void SetCustomAttribute(CustomAttributeBuilder customBuilder) =>
        SetCustomAttributeCore(Throw.IfNull(customBuilder).Constructor, customBuilder.Blob);

    protected abstract void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute);
    protected abstract ModuleBuilder DefineDynamicModuleCore(string name);
    protected abstract ModuleBuilder GetDynamicModuleCore(string name);

    private static NotSupportedException NotOnDisk() =>
        new("The invoked member is not supported in a dynamic assembly.");
}

internal static class Names
{
    public static string Require(
        string name, [Runtime.CompilerServices.CallerArgumentExpression(nameof(name))] string parameter = null)
    {
        ArgumentException.ThrowIfNullOrEmpty(name, parameter);
        return name[0] == '\0' ? throw new ArgumentException("Illegal name.", parameter) : name;
    }
}
