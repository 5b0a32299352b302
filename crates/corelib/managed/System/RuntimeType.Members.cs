// Searches among the members and attributes of a loaded type.
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;

namespace System;

internal sealed partial class RuntimeType
{
    private const int AnyArity = -1;

    public override Guid GUID => this.GetCustomAttribute<GuidAttribute>(false) is { } given
        ? new Guid(given.Value)
        : HasElementType ? Guid.Empty : Images.GuidFromName(AssemblyQualifiedName ?? Name);

    public override StructLayoutAttribute StructLayoutAttribute => PseudoAttributes.LayoutOf(this);

    AttributeSet IAttributeOwner.OwnAttributes => Details.Attributes;
    IAttributeOwner IAttributeOwner.Ancestor => Details.BaseType;

    internal MemberCache Members => Details.Members;

    public override object[] GetCustomAttributes(bool inherit) => this.CreateAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        this.CreateAttributes(attributeType, inherit);

    public override bool IsDefined(Type attributeType, bool inherit) => this.HasAttribute(attributeType, inherit);
    public override IList<CustomAttributeData> GetCustomAttributesData() => Details.Attributes.Data();
    public override bool HasSameMetadataDefinitionAs(MemberInfo other) => this.HasSameRowAs(other);

    public override MethodInfo[] GetMethods(BindingFlags bindingAttr) => Members.Methods.All<MethodInfo>(bindingAttr);
    public override FieldInfo[] GetFields(BindingFlags bindingAttr) => Members.Fields.All<FieldInfo>(bindingAttr);
    public override EventInfo[] GetEvents(BindingFlags bindingAttr) => Members.Events.All<EventInfo>(bindingAttr);
    public override Type[] GetNestedTypes(BindingFlags bindingAttr) => Members.NestedTypes.All<Type>(bindingAttr);
    public override Type[] GetInterfaces() => (Type[])Details.Interfaces.Clone();

    public override MemberInfo[] GetMembers(BindingFlags bindingAttr) =>
        FindAll(null, MemberTypes.All, bindingAttr).ToArray();

    public override PropertyInfo[] GetProperties(BindingFlags bindingAttr) =>
        Members.Properties.All<PropertyInfo>(bindingAttr);

    public override ConstructorInfo[] GetConstructors(BindingFlags bindingAttr) =>
        Members.Constructors.All<ConstructorInfo>(bindingAttr);

    public override EventInfo GetEvent(string name, BindingFlags bindingAttr) =>
        (EventInfo)Only(Members.Events.Find(Throw.IfNull(name), bindingAttr));

    public override Type GetNestedType(string name, BindingFlags bindingAttr) =>
        (Type)Only(Members.NestedTypes.Find(Throw.IfNull(name), bindingAttr));

    public override FieldInfo GetField(string name, BindingFlags bindingAttr)
    {
        List<MemberInfo> fields = Members.Fields.Find(Throw.IfNull(name), bindingAttr);
        return (FieldInfo)Only(fields.Count > 1 ? Nearest(fields) : fields);
    }

    public override Type GetInterface(string name, bool ignoreCase)
    {
        string space = Spelling.SplitOffNamespace(Throw.IfNull(name), out string simpleName);
        StringComparison comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        Type[] found = Array.FindAll(Details.Interfaces, contract =>
            contract.Name.Equals(simpleName, comparison) && (space.Length == 0 || contract.Namespace == space));
        return (Type)Only([.. found]);
    }

    public override MemberInfo[] GetMember(string name, MemberTypes type, BindingFlags bindingAttr)
    {
        List<MemberInfo> found = FindAll(Throw.IfNull(name), type, bindingAttr);
        // Callers cast the result to an array of the kind that they asked for.
        return type switch
        {
            MemberTypes.Method => MemberList.ToArray<MethodInfo>(found),
            MemberTypes.Constructor => MemberList.ToArray<ConstructorInfo>(found),
            MemberTypes.Method | MemberTypes.Constructor => MemberList.ToArray<MethodBase>(found),
            MemberTypes.Property => MemberList.ToArray<PropertyInfo>(found),
            MemberTypes.Event => MemberList.ToArray<EventInfo>(found),
            MemberTypes.Field => MemberList.ToArray<FieldInfo>(found),
            MemberTypes.NestedType or MemberTypes.TypeInfo => MemberList.ToArray<Type>(found),
            _ => found.ToArray(),
        };
    }

    public override MemberInfo GetMemberWithSameMetadataDefinitionAs(MemberInfo member)
    {
        ArgumentNullException.ThrowIfNull(member);
        for (RuntimeType owner = this; owner is not null; owner = owner.Details.BaseType)
        {
            List<MemberInfo> namesakes =
                owner.FindAll(member.Name, member.MemberType, Everything | BindingFlags.FlattenHierarchy);
            if (namesakes.Find(namesake => namesake.HasSameMetadataDefinitionAs(member)) is { } found)
                return found;
        }
        return base.GetMemberWithSameMetadataDefinitionAs(member);
    }

    public override MemberInfo[] GetDefaultMembers() =>
        this.GetCustomAttribute<DefaultMemberAttribute>() is { } named ? GetMember(named.MemberName) : [];

    public override InterfaceMapping GetInterfaceMap(Type interfaceType)
    {
        RuntimeType contract = Require(interfaceType, nameof(interfaceType));
        if (!contract.IsInterface)
            Throw.Argument("Type passed must be an interface.", nameof(interfaceType));
        if (!contract.IsAssignableFrom(this))
            Throw.Argument("Interface not found.");
        if (IsInterface)
            Throw.Argument("'this' type cannot be an interface itself.");
        if (IsSZArray && contract.IsGenericType)
            Throw.Argument("Interface maps for generic interfaces on arrays cannot be retrieved.");
        MethodInfo[] declared = Array.FindAll(contract.GetMethods(Everything), method => method.IsVirtual);
        return new InterfaceMapping
        {
            InterfaceType = contract,
            InterfaceMethods = declared,
            TargetType = this,
            TargetMethods = Array.ConvertAll(declared, method =>
                (MethodInfo)((RuntimeMethodInfo)method).Method.ImplementationIn(this)?.Definition.SeenFrom(this)),
        };
    }

    public override object InvokeMember(
        string name,
        BindingFlags invokeAttr,
        Binder binder,
        object target,
        object[] args,
        ParameterModifier[] modifiers,
        CultureInfo culture,
        string[] namedParameters)
    {
        var call = new LateCall(this, invokeAttr, binder, culture) { Modifiers = modifiers, Names = namedParameters };
        return call.InvokeMember(name, target, args ?? []);
    }

    protected override ConstructorInfo GetConstructorImpl(
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) =>
        (ConstructorInfo)Select(Members.Constructors.Find(null, bindingAttr), bindingAttr, binder, types, modifiers);

    protected override MethodInfo GetMethodImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) =>
        GetMethodImpl(name, AnyArity, bindingAttr, binder, callConvention, types, modifiers);

    protected override MethodInfo GetMethodImpl(
        string name,
        int genericParameterCount,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers)
    {
        List<MemberInfo> methods = Members.Methods.Find(name, bindingAttr);
        if (genericParameterCount != AnyArity)
            methods = WithArity(methods, genericParameterCount);
        if (types is not null)
            return (MethodInfo)Select(methods, bindingAttr, binder, types, modifiers);
        return (MethodInfo)Only(methods.Count > 1 && HaveSameParameters(methods) ? Nearest(methods) : methods);
    }

    protected override PropertyInfo GetPropertyImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        Type returnType,
        Type[] types,
        ParameterModifier[] modifiers)
    {
        List<MemberInfo> properties = Members.Properties.Find(name, bindingAttr);
        return returnType is null && types is null
            ? (PropertyInfo)Only(properties)
            : SelectProperty(properties, bindingAttr, binder, returnType, types, modifiers);
    }

    private static PropertyInfo SelectProperty(
        List<MemberInfo> found, BindingFlags flags, Binder binder, Type result, Type[] types,
        ParameterModifier[] modifiers)
    {
        PropertyInfo[] properties = Array.FindAll(
            MemberList.ToArray<PropertyInfo>(found),
            property => types is null || Fits(property.IndexTypes, types, flags));
        if (properties.Length == 0)
            return null;
        if (properties is [var only] && types is null or [])
            return result is null || result == only.PropertyType ? only : null;
        return (binder ?? DefaultBinder).SelectProperty(flags, properties, result, types, modifiers);
    }

    private static MethodBase Select(
        List<MemberInfo> found, BindingFlags flags, Binder binder, Type[] types, ParameterModifier[] modifiers)
    {
        MethodBase[] methods = Array.FindAll(MemberList.ToArray<MethodBase>(found), method =>
            ((IMethodView)method).Method.HasParameterCount(types.Length) && Fits(method.ParameterTypes, types, flags));
        if (methods.Length == 0)
            return null;
        if (methods is [var only] && binder is null && SymbolicType.AreSame(types, only.ParameterTypes))
            return only;
        return (binder ?? DefaultBinder).SelectMethod(flags, methods, types, modifiers);
    }

    private static bool Fits(Type[] parameters, Type[] given, BindingFlags flags) =>
        (flags & BindingFlags.ExactBinding) == 0
            ? parameters.Length == given.Length
            : SymbolicType.AreSame(given, parameters);

    private static List<MemberInfo> WithArity(List<MemberInfo> methods, int arity) =>
        methods.FindAll(method => ((RuntimeMethodInfo)method).Method.Arguments.Length == arity);

    private static bool HaveSameParameters(List<MemberInfo> methods) => methods.TrueForAll(method =>
        SymbolicType.AreSame(((MethodBase)method).ParameterTypes, ((MethodBase)methods[0]).ParameterTypes));

    // Those of the most derived class, which come first.
    private static List<MemberInfo> Nearest(List<MemberInfo> members) =>
        members.FindAll(member => member.DeclaringType == members[0].DeclaringType);

    private static MemberInfo Only(List<MemberInfo> found) => found.Count switch
    {
        0 => null,
        1 => found[0],
        _ => throw Overload.Ambiguity(found[0]),
    };

    private List<MemberInfo> FindAll(string name, MemberTypes kinds, BindingFlags flags)
    {
        var found = new List<MemberInfo>();
        if ((kinds & MemberTypes.Method) != 0)
            Add(Members.Methods);
        if ((kinds & MemberTypes.Constructor) != 0)
            Add(Members.Constructors);
        if ((kinds & MemberTypes.Property) != 0)
            Add(Members.Properties);
        if ((kinds & MemberTypes.Event) != 0)
            Add(Members.Events);
        if ((kinds & MemberTypes.Field) != 0)
            Add(Members.Fields);
        if ((kinds & (MemberTypes.NestedType | MemberTypes.TypeInfo)) != 0)
            Add(Members.NestedTypes);
        return found;

        void Add(MemberList list) => found.AddRange(list.Find(name, flags, allowsStar: true));
    }
}
