// An assembly that runs while it is built.
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.Loader;

namespace System.Reflection.Emit;

internal sealed class RuntimeAssemblyBuilder : AssemblyBuilder, IAttributeOwner
{
    private readonly AssemblyName name;
    private readonly AssemblyBuilderAccess access;
    private bool isModuleTaken;

    public RuntimeAssemblyBuilder(AssemblyName name, AssemblyBuilderAccess access)
    {
        if (access is not (AssemblyBuilderAccess.Run or AssemblyBuilderAccess.RunAndCollect))
            Throw.Argument($"Illegal enum value: {(int)access}.", nameof(access));
        ArgumentException.ThrowIfNullOrEmpty(name.Name, "AssemblyName.Name");
        this.access = access;
        this.name = (AssemblyName)name.Clone();
        this.name.CultureName ??= "";
        this.name.Version = name.Version is { } given
            ? new Version(given.Major, given.Minor, Math.Max(given.Build, 0), Math.Max(given.Revision, 0))
            : new Version(0, 0, 0, 0);
        this.name.SetPublicKey(name.GetPublicKey() ?? []);
        Context = AssemblyLoadContext.For(StackTrace.CallingProgram());
        Module = new RuntimeModuleBuilder(this);
    }

    public AssemblyLoadContext Context { get => field.Original; set; }
    public RuntimeModuleBuilder Module { get; }
    public Annotations Annotations { get; } = new();
    public string SimpleName => name.Name;
    public AttributeSet OwnAttributes => Annotations.ToAttributeSet();
    public IAttributeOwner Ancestor => null;
    public override string FullName => name.FullName;
    public override Module ManifestModule => Module;
    public override bool IsCollectible => access == AssemblyBuilderAccess.RunAndCollect || Context.IsCollectible;
    public override bool ReflectionOnly => false;
    public override long HostContext => 0;

    public override AssemblyName GetName(bool copiedName) => (AssemblyName)name.Clone();
    public override AssemblyName[] GetReferencedAssemblies() => [Images.Library.GetName()];
    public override Module[] GetModules(bool getResourceModules) => [Module];
    public override Module[] GetLoadedModules(bool getResourceModules) => [Module];
    public override Module GetModule(string name) => GetDynamicModule(name);
    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override Type GetType(string name, bool throwOnError, bool ignoreCase) =>
        TypeNameResolver.ResolveIn(this, name, throwOnError, ignoreCase);

    internal override Type FindType(string fullName, bool ignoreCase) =>
        Module.FindBuilder(Spelling.Escape(fullName), ignoreCase) is { } builder && builder.IsCreated()
            ? builder.Created
            : null;

    protected override ModuleBuilder DefineDynamicModuleCore(string name)
    {
        if (isModuleTaken)
            Throw.InvalidOperation(
                "You cannot have more than one dynamic module in each dynamic assembly in this version of the "
                + "runtime.");
        isModuleTaken = true;
        return Module;
    }

    protected override ModuleBuilder GetDynamicModuleCore(string name) => name == Module.ScopeName ? Module : null;

    protected override void SetCustomAttributeCore(ConstructorInfo con, ReadOnlySpan<byte> binaryAttribute) =>
        Annotations.Add(con, binaryAttribute);
}
