// The module of a loaded assembly: its types, its global members, and what its tokens stand for.
using System.Collections.Generic;
using System.IO;

namespace System.Reflection;

internal sealed class RuntimeModule(nint image, Assembly assembly) : Module, IAttributeOwner
{
    public AttributeSet OwnAttributes => field ??= new AttributeSet(Row);
    public IAttributeOwner Ancestor => null;
    public override Assembly Assembly => assembly;

    public override string ScopeName =>
        image == Images.LibraryId ? "System.Private.CoreLib.dll" : Row.Text(Column.ModuleName);

    public override string FullyQualifiedName => assembly.Location is { Length: > 0 } path ? path : "<Unknown>";
    public override string Name => Path.GetFileName(FullyQualifiedName);
    public override Guid ModuleVersionId => new(Row.Bytes(Column.ModuleId));
    public override int MDStreamVersion => 0x20000;
    public override int MetadataToken => Row.Token;

    private MetadataRow Row => new(image, MetadataTable.Module, 1);
    public RuntimeType Globals => (RuntimeType)new MetadataRow(image, MetadataTable.TypeDef, 1).Resolve();

    public override bool IsResource() => false;

    public override void GetPEKind(out PortableExecutableKinds peKind, out ImageFileMachine machine)
    {
        peKind = PortableExecutableKinds.ILOnly;
        machine = ImageFileMachine.I386;
    }

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);
    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, false);
    public override IList<CustomAttributeData> GetCustomAttributesData() => OwnAttributes.Data();

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, false);

    public override Type[] GetTypes() => LoadTypes(_ => true);

    public Type[] LoadTypes(Predicate<Type> isWanted)
    {
        var types = new List<Type>();
        var failures = new List<Exception>();
        foreach (MetadataRow row in MetadataRow.AllOf(image, MetadataTable.TypeDef)[1..])
        {
            try
            {
                var type = (RuntimeType)row.Resolve();
                if (!isWanted(type))
                    continue;
                TypeSystem.Validate(type.Id);
                types.Add(type);
            }
            catch (Exception failure) when (failure is TypeLoadException or IOException or BadImageFormatException)
            {
                types.Add(null);
                failures.Add(failure);
            }
        }
        const string Message = "Unable to load one or more of the requested types.";
        return failures.Count == 0
            ? types.ToArray()
            : throw new ReflectionTypeLoadException([.. types], [.. failures], Message);
    }

    public override Type GetType(string className, bool throwOnError, bool ignoreCase) =>
        assembly.GetType(className, throwOnError, ignoreCase);

    public override FieldInfo GetField(string name, BindingFlags bindingAttr) => Globals.GetField(name, bindingAttr);
    public override FieldInfo[] GetFields(BindingFlags bindingFlags) => Globals.GetFields(bindingFlags);
    public override MethodInfo[] GetMethods(BindingFlags bindingFlags) => Globals.GetMethods(bindingFlags);

    public override FieldInfo ResolveField(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        ResolveMember(metadataToken, genericTypeArguments, genericMethodArguments) as FieldInfo
        ?? throw WrongToken(metadataToken, "FieldInfo");

    public override MethodBase ResolveMethod(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        ResolveMember(metadataToken, genericTypeArguments, genericMethodArguments) as MethodBase
        ?? throw WrongToken(metadataToken, "MethodBase");

    public override Type ResolveType(int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        ResolveMember(metadataToken, genericTypeArguments, genericMethodArguments) as Type
        ?? throw WrongToken(metadataToken, "Type");

    public override MemberInfo ResolveMember(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments)
    {
        MetadataRow row = ExistingRow(metadataToken);
        return row.Table is MetadataTable.TypeDef or MetadataTable.TypeRef or MetadataTable.TypeSpec
            or MetadataTable.Field or MetadataTable.MethodDef or MetadataTable.MethodSpec or MetadataTable.MemberRef
            ? row.Resolve(genericTypeArguments, genericMethodArguments)
            : throw WrongToken(metadataToken, "MemberInfo");
    }

    public override byte[] ResolveSignature(int metadataToken) =>
        ExistingRow(metadataToken).Bytes(MetadataRow.TableOf(metadataToken) switch
        {
            MetadataTable.Field => Column.FieldSignature,
            MetadataTable.MethodDef => Column.MethodSignature,
            MetadataTable.MemberRef => Column.MemberRefSignature,
            MetadataTable.StandAloneSig or MetadataTable.TypeSpec => Column.StandAloneSignature,
            _ => throw WrongToken(metadataToken, "signature"),
        });

    public override string ResolveString(int metadataToken) =>
        MetadataRow.TableOf(metadataToken) == MetadataTable.UserString
            ? Images.UserString(image, MetadataRow.NumberOf(metadataToken))
            : throw WrongToken(metadataToken, "string");

    protected override MethodInfo GetMethodImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) => types is null
            ? Globals.GetMethod(name, bindingAttr)
            : Globals.GetMethod(name, bindingAttr, binder, callConvention, types, modifiers);

    private MetadataRow ExistingRow(int metadataToken) => new MetadataRow(image, metadataToken) is { Exists: true } row
        ? row
        : throw new ArgumentOutOfRangeException(
            nameof(metadataToken), $"Token 0x{metadataToken:x8} is not valid in the scope of module {this}.");

    private ArgumentException WrongToken(int metadataToken, string kind) =>
        new(
            $"Token 0x{metadataToken:x8} is not a valid {kind} token in the scope of module {this}.",
            nameof(metadataToken));
}
