// What any implementation of an assembly can be asked.
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Runtime.Serialization;
using System.Security;

namespace System.Reflection;

public abstract partial class Assembly : ICustomAttributeProvider, ISerializable
{
    protected Assembly() { }

    public virtual event ModuleResolveEventHandler ModuleResolve
    {
        add => throw Subclass.MustImplement();
        remove => throw Subclass.MustImplement();
    }

    public virtual string FullName => throw Subclass.MustImplement();
    public virtual string Location => throw Subclass.MustImplement();
    public virtual string CodeBase => throw Subclass.MustImplement();
    public virtual string EscapedCodeBase => AssemblyName.EscapeCodeBase(CodeBase);
    public virtual string ImageRuntimeVersion => throw Subclass.MustImplement();
    public virtual MethodInfo EntryPoint => throw Subclass.MustImplement();
    public virtual Module ManifestModule => throw Subclass.MustImplement();
    public virtual bool IsDynamic => false;
    public virtual bool IsCollectible => true;
    public virtual bool ReflectionOnly => throw Subclass.MustImplement();
    public virtual bool GlobalAssemblyCache => throw Subclass.MustImplement();
    public virtual long HostContext => throw Subclass.MustImplement();
    public virtual SecurityRuleSet SecurityRuleSet => throw Subclass.MustImplement();
    public bool IsFullyTrusted => true;
    public virtual IEnumerable<Module> Modules => GetLoadedModules(true);
    public virtual IEnumerable<Type> ExportedTypes => GetExportedTypes();

    public virtual IEnumerable<TypeInfo> DefinedTypes =>
        Array.ConvertAll(GetTypes(), IntrospectionExtensions.GetTypeInfo);

    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    public virtual AssemblyName GetName() => GetName(false);
    public virtual AssemblyName GetName(bool copiedName) => throw Subclass.MustImplement();
    public virtual AssemblyName[] GetReferencedAssemblies() => throw Subclass.MustImplement();
    public virtual Assembly GetSatelliteAssembly(CultureInfo culture) => throw Subclass.MustImplement();

    public virtual Assembly GetSatelliteAssembly(CultureInfo culture, Version version) =>
        throw Subclass.MustImplement();

    public virtual Type[] GetTypes() => [.. Linq.Enumerable.SelectMany(GetModules(false), module => module.GetTypes())];
    public virtual Type[] GetExportedTypes() => throw Subclass.MustImplement();
    public virtual Type[] GetForwardedTypes() => throw Subclass.MustImplement();
    public virtual Type GetType(string name) => GetType(name, false, false);
    public virtual Type GetType(string name, bool throwOnError) => GetType(name, throwOnError, false);
    public virtual Type GetType(string name, bool throwOnError, bool ignoreCase) => throw Subclass.MustImplement();

    public Module[] GetModules() => GetModules(false);
    public Module[] GetLoadedModules() => GetLoadedModules(false);
    public virtual Module[] GetModules(bool getResourceModules) => throw Subclass.MustImplement();
    public virtual Module[] GetLoadedModules(bool getResourceModules) => throw Subclass.MustImplement();
    public virtual Module GetModule(string name) => throw Subclass.MustImplement();
    public Module LoadModule(string moduleName, byte[] rawModule) => LoadModule(moduleName, rawModule, null);

    public virtual Module LoadModule(string moduleName, byte[] rawModule, byte[] rawSymbolStore) =>
        throw Subclass.MustImplement();

    public virtual string[] GetManifestResourceNames() => throw Subclass.MustImplement();
    public virtual ManifestResourceInfo GetManifestResourceInfo(string resourceName) => throw Subclass.MustImplement();
    public virtual Stream GetManifestResourceStream(string name) => throw Subclass.MustImplement();
    public virtual Stream GetManifestResourceStream(Type type, string name) => throw Subclass.MustImplement();

    public virtual object[] GetCustomAttributes(bool inherit) => throw Subclass.MustImplement();
    public virtual object[] GetCustomAttributes(Type attributeType, bool inherit) => throw Subclass.MustImplement();
    public virtual bool IsDefined(Type attributeType, bool inherit) => throw Subclass.MustImplement();
    public virtual IList<CustomAttributeData> GetCustomAttributesData() => throw Subclass.MustImplement();

    public object CreateInstance(string typeName) => CreateInstance(typeName, false);

    public object CreateInstance(string typeName, bool ignoreCase) =>
        CreateInstance(typeName, ignoreCase, Type.PublicInstance, null, null, null, null);

    public virtual object CreateInstance(
        string typeName,
        bool ignoreCase,
        BindingFlags bindingAttr,
        Binder binder,
        object[] args,
        CultureInfo culture,
        object[] activationAttributes) => GetType(typeName, false, ignoreCase) is { } type
            ? Activator.CreateInstance(type, bindingAttr, binder, args, culture, activationAttributes)
            : null;

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw Subclass.MustImplement();

    public override string ToString() => FullName ?? base.ToString();
    public override bool Equals(object o) => base.Equals(o);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(Assembly left, Assembly right) => Equals(left, right);
    public static bool operator !=(Assembly left, Assembly right) => !Equals(left, right);

    // The top-level type with a name that is not escaped, or null.
    internal virtual Type FindType(string fullName, bool ignoreCase) =>
        GetType(Spelling.Escape(fullName), false, ignoreCase);
}

public delegate Module ModuleResolveEventHandler(object sender, ResolveEventArgs e);

public class ManifestResourceInfo(
    Assembly containingAssembly, string containingFileName, ResourceLocation resourceLocation)
{
    public virtual Assembly ReferencedAssembly => containingAssembly;
    public virtual string FileName => containingFileName;
    public virtual ResourceLocation ResourceLocation => resourceLocation;
}
