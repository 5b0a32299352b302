// What any implementation of a module can be asked.
using System.Collections.Generic;
using System.Runtime.Serialization;

namespace System.Reflection;

public abstract class Module : ICustomAttributeProvider, ISerializable
{
    public static readonly TypeFilter FilterTypeName = MemberFilters.HasName;
    public static readonly TypeFilter FilterTypeNameIgnoreCase = MemberFilters.HasNameInAnyCase;

    protected Module() { }

    public virtual Assembly Assembly => throw Subclass.MustImplement();
    public virtual string Name => throw Subclass.MustImplement();
    public virtual string ScopeName => throw Subclass.MustImplement();
    public virtual string FullyQualifiedName => throw Subclass.MustImplement();
    public virtual Guid ModuleVersionId => throw Subclass.MustImplement();
    public virtual int MDStreamVersion => throw Subclass.MustImplement();
    public virtual int MetadataToken => throw Subclass.MustImplement();
    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();
    public ModuleHandle ModuleHandle => new(this);

    public virtual bool IsResource() => throw Subclass.MustImplement();

    public virtual void GetPEKind(out PortableExecutableKinds peKind, out ImageFileMachine machine) =>
        throw Subclass.MustImplement();

    public virtual object[] GetCustomAttributes(bool inherit) => throw Subclass.MustImplement();
    public virtual object[] GetCustomAttributes(Type attributeType, bool inherit) => throw Subclass.MustImplement();
    public virtual bool IsDefined(Type attributeType, bool inherit) => throw Subclass.MustImplement();
    public virtual IList<CustomAttributeData> GetCustomAttributesData() => throw Subclass.MustImplement();

    public virtual Type[] GetTypes() => throw Subclass.MustImplement();
    public virtual Type GetType(string className) => GetType(className, false, false);
    public virtual Type GetType(string className, bool ignoreCase) => GetType(className, false, ignoreCase);
    public virtual Type GetType(string className, bool throwOnError, bool ignoreCase) => throw Subclass.MustImplement();

    public virtual Type[] FindTypes(TypeFilter filter, object filterCriteria) =>
        Array.FindAll(GetTypes(), type => filter is null || filter(type, filterCriteria));

    public FieldInfo GetField(string name) => GetField(name, Type.AllPublic);
    public FieldInfo[] GetFields() => GetFields(Type.AllPublic);
    public MethodInfo[] GetMethods() => GetMethods(Type.AllPublic);
    public virtual FieldInfo GetField(string name, BindingFlags bindingAttr) => throw Subclass.MustImplement();
    public virtual FieldInfo[] GetFields(BindingFlags bindingFlags) => throw Subclass.MustImplement();
    public virtual MethodInfo[] GetMethods(BindingFlags bindingFlags) => throw Subclass.MustImplement();

    public MethodInfo GetMethod(string name) =>
        GetMethodImpl(Throw.IfNull(name), Type.AllPublic, null, CallingConventions.Any, null, null);

    public MethodInfo GetMethod(string name, Type[] types) =>
        GetMethod(name, Type.AllPublic, null, CallingConventions.Any, types, null);

    public MethodInfo GetMethod(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) =>
        GetMethodImpl(Throw.IfNull(name), bindingAttr, binder, callConvention, Type.RequireAll(types), modifiers);

    public FieldInfo ResolveField(int metadataToken) => ResolveField(metadataToken, null, null);
    public MemberInfo ResolveMember(int metadataToken) => ResolveMember(metadataToken, null, null);
    public MethodBase ResolveMethod(int metadataToken) => ResolveMethod(metadataToken, null, null);
    public Type ResolveType(int metadataToken) => ResolveType(metadataToken, null, null);
    public virtual byte[] ResolveSignature(int metadataToken) => throw Subclass.MustImplement();
    public virtual string ResolveString(int metadataToken) => throw Subclass.MustImplement();

    public virtual FieldInfo ResolveField(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        throw Subclass.MustImplement();

    public virtual MemberInfo ResolveMember(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        throw Subclass.MustImplement();

    public virtual MethodBase ResolveMethod(
        int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        throw Subclass.MustImplement();

    public virtual Type ResolveType(int metadataToken, Type[] genericTypeArguments, Type[] genericMethodArguments) =>
        throw Subclass.MustImplement();

    public virtual void GetObjectData(SerializationInfo info, StreamingContext context) =>
        throw Subclass.MustImplement();

    public override string ToString() => ScopeName;
    public override bool Equals(object o) => base.Equals(o);
    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(Module left, Module right) => Equals(left, right);
    public static bool operator !=(Module left, Module right) => !Equals(left, right);

    protected virtual MethodInfo GetMethodImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) => throw Subclass.MustImplement();

    // A module that is being built has an image for each type, so these cannot be read from any one image.
    internal virtual int TokenOf(MetadataRow row) => row.Token;

    internal virtual Type[] NestedTypesOf(RuntimeType type) =>
        Array.ConvertAll(type.Row.Children(MetadataTable.TypeDef), row => (Type)row.Resolve());

    internal virtual Type Unshadow(RuntimeType enclosing) => enclosing;
}
