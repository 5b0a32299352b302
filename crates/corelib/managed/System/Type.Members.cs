// Finding the members of a type.
using System.Collections.Generic;
using System.Reflection;

namespace System;

public abstract partial class Type
{
    internal const BindingFlags AllPublic = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;
    internal const BindingFlags Everything = AllPublic | BindingFlags.NonPublic;
    private const BindingFlags PublicInstance = BindingFlags.Public | BindingFlags.Instance;

    public ConstructorInfo TypeInitializer => GetConstructor(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static, []);

    public ConstructorInfo[] GetConstructors() => GetConstructors(PublicInstance);
    public ConstructorInfo[] GetConstructors(BindingFlags bindingAttr) => Members<ConstructorInfo>(null, bindingAttr).ToArray();
    public ConstructorInfo GetConstructor(Type[] types) => GetConstructor(PublicInstance, types);
    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Type[] types) => Overloads.Choose(Members<ConstructorInfo>(null, bindingAttr), types);
    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) => GetConstructor(bindingAttr, types);

    public MethodInfo[] GetMethods() => GetMethods(AllPublic);
    public MethodInfo[] GetMethods(BindingFlags bindingAttr) => Members<MethodInfo>(null, bindingAttr).ToArray();
    public MethodInfo GetMethod(string name) => GetMethod(name, AllPublic);
    public MethodInfo GetMethod(string name, BindingFlags bindingAttr) => Overloads.Single(Named<MethodInfo>(name, bindingAttr));
    public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, AllPublic, types);
    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types) => Overloads.Choose(Named<MethodInfo>(name, bindingAttr), types);
    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) => GetMethod(name, bindingAttr, types);
    public MethodInfo GetMethod(string name, Type[] types, ParameterModifier[] modifiers) => GetMethod(name, types);
    public MethodInfo GetMethod(string name, int genericParameterCount, Type[] types) => GetMethod(name, genericParameterCount, AllPublic, types);

    public MethodInfo GetMethod(string name, int genericParameterCount, BindingFlags bindingAttr, Type[] types) =>
        Overloads.Choose(Named<MethodInfo>(name, bindingAttr).FindAll(method => method.GetGenericArguments().Length == genericParameterCount), types);

    public FieldInfo[] GetFields() => GetFields(AllPublic);
    public FieldInfo[] GetFields(BindingFlags bindingAttr) => Members<FieldInfo>(null, bindingAttr).ToArray();
    public FieldInfo GetField(string name) => GetField(name, AllPublic);
    public FieldInfo GetField(string name, BindingFlags bindingAttr) => Overloads.Single(Named<FieldInfo>(name, bindingAttr));

    public PropertyInfo[] GetProperties() => GetProperties(AllPublic);
    public PropertyInfo[] GetProperties(BindingFlags bindingAttr) => Members<PropertyInfo>(null, bindingAttr).ToArray();
    public PropertyInfo GetProperty(string name) => GetProperty(name, AllPublic);
    public PropertyInfo GetProperty(string name, BindingFlags bindingAttr) => Overloads.Single(Named<PropertyInfo>(name, bindingAttr));
    public PropertyInfo GetProperty(string name, Type returnType) => Named<PropertyInfo>(name, AllPublic).Find(property => property.PropertyType == returnType);
    public PropertyInfo GetProperty(string name, Type[] types) => GetProperty(name, null, types);
    public PropertyInfo GetProperty(string name, Type returnType, Type[] types) => GetProperty(name, AllPublic, null, returnType, types, null);

    public PropertyInfo GetProperty(string name, BindingFlags bindingAttr, Binder binder, Type returnType, Type[] types, ParameterModifier[] modifiers) =>
        Overloads.Choose(Named<PropertyInfo>(name, bindingAttr).FindAll(property => returnType is null || property.PropertyType == returnType), types, property => property.IndexTypes);

    public EventInfo[] GetEvents() => GetEvents(AllPublic);
    public EventInfo[] GetEvents(BindingFlags bindingAttr) => Members<EventInfo>(null, bindingAttr).ToArray();
    public EventInfo GetEvent(string name) => GetEvent(name, AllPublic);
    public EventInfo GetEvent(string name, BindingFlags bindingAttr) => Overloads.Single(Named<EventInfo>(name, bindingAttr));

    public Type[] GetNestedTypes() => GetNestedTypes(AllPublic);
    public Type[] GetNestedTypes(BindingFlags bindingAttr) => Members<Type>(null, bindingAttr).ToArray();
    public Type GetNestedType(string name) => GetNestedType(name, AllPublic);
    public Type GetNestedType(string name, BindingFlags bindingAttr) => Overloads.Single(Named<Type>(name, bindingAttr));

    public MemberInfo[] GetMembers() => GetMembers(AllPublic);
    public MemberInfo[] GetMembers(BindingFlags bindingAttr) => AllMembers(null, bindingAttr);
    public MemberInfo[] GetMember(string name) => GetMember(name, AllPublic);
    public MemberInfo[] GetMember(string name, BindingFlags bindingAttr) => AllMembers(name ?? throw new ArgumentNullException(nameof(name)), bindingAttr);
    public MemberInfo[] GetMember(string name, MemberTypes type, BindingFlags bindingAttr) => Array.FindAll(GetMember(name, bindingAttr), member => (member.MemberType & type) != 0);
    public MemberInfo[] GetDefaultMembers() => this.GetCustomAttribute<DefaultMemberAttribute>() is { } named ? GetMember(named.MemberName) : [];

    public InterfaceMapping GetInterfaceMap(Type interfaceType)
    {
        if (!RuntimeType.Require(interfaceType, nameof(interfaceType)).IsInterface) Throw.Argument("Type passed must be an interface.", nameof(interfaceType));
        if (!interfaceType.IsAssignableFrom(this)) Throw.Argument("Interface not found.");
        MethodInfo[] declared = Array.FindAll(interfaceType.GetMethods(Everything), method => method.IsVirtual);
        MethodInfo[] targets = Array.ConvertAll(declared, method => (MethodInfo)MethodBase.FromId(Metadata.Override(method.Id, Id)));
        return new() { InterfaceType = interfaceType, InterfaceMethods = declared, TargetType = this, TargetMethods = targets };
    }

    public object InvokeMember(string name, BindingFlags invokeAttr, Binder binder, object target, object[] args, Globalization.CultureInfo culture) =>
        InvokeMember(name, invokeAttr, binder, target, args);

    public object InvokeMember(string name, BindingFlags invokeAttr, Binder binder, object target, object[] args)
    {
        BindingFlags flags = (invokeAttr & Everything) == 0 ? invokeAttr | AllPublic : invokeAttr;
        if ((flags & BindingFlags.CreateInstance) != 0) return Activator.CreateInstance(this, flags, binder, args, null);
        if ((flags & (BindingFlags.GetField | BindingFlags.SetField)) != 0 && GetField(name, flags) is { } field)
        {
            if ((flags & BindingFlags.GetField) != 0) return field.GetValue(target);
            field.SetValue(target, args[0]);
            return null;
        }
        string prefix = (flags & BindingFlags.GetProperty) != 0 ? "get_" : (flags & BindingFlags.SetProperty) != 0 ? "set_" : "";
        MethodInfo method = GetMethod(prefix + name, flags, Overloads.TypesOf(args))
            ?? throw new MissingMethodException("Method '" + FullName + "." + name + "' not found.");
        return method.Invoke(target, flags, binder, args, null);
    }

    // This type's members first, then each base class's that are inherited and not hidden. A null name matches all.
    internal List<T> Members<T>(string name, BindingFlags flags) where T : MemberInfo
    {
        bool inherits = (flags & BindingFlags.DeclaredOnly) == 0 && typeof(T) != typeof(ConstructorInfo) && typeof(T) != typeof(Type);
        StringComparison comparison = (flags & BindingFlags.IgnoreCase) != 0 ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        var found = new List<T>();
        for (Type type = this; type is not null; type = inherits ? type.BaseType : null)
        {
            bool inherited = type != this;
            foreach (MemberInfo declared in type.Self.Declared)
            {
                if (declared is not T member || (name != null && !string.Equals(name, member.Name, comparison))) continue;
                if (!Selects(flags, member, inherited)) continue;
                if (!inherited || !found.Exists(nearer => nearer.Scope != member.Scope && nearer.Name == member.Name && nearer.Hides(member))) found.Add(member);
            }
        }
        return found;
    }

    private List<T> Named<T>(string name, BindingFlags flags) where T : MemberInfo => Members<T>(name ?? throw new ArgumentNullException(nameof(name)), flags);

    private MemberInfo[] AllMembers(string name, BindingFlags flags) =>
    [
        .. Members<MethodInfo>(name, flags), .. Members<ConstructorInfo>(name, flags), .. Members<PropertyInfo>(name, flags),
        .. Members<EventInfo>(name, flags), .. Members<FieldInfo>(name, flags), .. Members<Type>(name, flags),
    ];

    private static bool Selects(BindingFlags flags, MemberInfo member, bool inherited)
    {
        if (member is Type nested) return (flags & (nested.IsNestedPublic ? BindingFlags.Public : BindingFlags.NonPublic)) != 0;
        MethodAttributes access = member.Access, visibility = access & MethodAttributes.MemberAccessMask;
        bool isStatic = (access & MethodAttributes.Static) != 0;
        if (inherited && (visibility == MethodAttributes.Private || (isStatic && (flags & BindingFlags.FlattenHierarchy) == 0))) return false;
        return (flags & (visibility == MethodAttributes.Public ? BindingFlags.Public : BindingFlags.NonPublic)) != 0
            && (flags & (isStatic ? BindingFlags.Static : BindingFlags.Instance)) != 0;
    }
}
