// The many overloads that find members, each of which leads to one method that an implementation supplies.
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;

namespace System;

public abstract partial class Type
{
    internal const BindingFlags PublicInstance = BindingFlags.Public | BindingFlags.Instance;
    internal const BindingFlags AllPublic = PublicInstance | BindingFlags.Static;
    internal const BindingFlags Everything = AllPublic | BindingFlags.NonPublic;
    internal const BindingFlags AllDeclared = Everything | BindingFlags.DeclaredOnly;

    public ConstructorInfo TypeInitializer => GetConstructor(Everything & ~BindingFlags.Instance, []);

    public abstract ConstructorInfo[] GetConstructors(BindingFlags bindingAttr);
    public ConstructorInfo[] GetConstructors() => GetConstructors(PublicInstance);
    public ConstructorInfo GetConstructor(Type[] types) => GetConstructor(PublicInstance, types);

    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Type[] types) =>
        GetConstructor(bindingAttr, null, types, null);

    public ConstructorInfo GetConstructor(
        BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetConstructor(bindingAttr, binder, CallingConventions.Any, types, modifiers);

    public ConstructorInfo GetConstructor(
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) =>
        GetConstructorImpl(bindingAttr, binder, callConvention, RequireAll(types), modifiers);

    public abstract MethodInfo[] GetMethods(BindingFlags bindingAttr);
    public MethodInfo[] GetMethods() => GetMethods(AllPublic);
    public MethodInfo GetMethod(string name) => GetMethod(name, AllPublic);
    public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, types, null);

    public MethodInfo GetMethod(string name, BindingFlags bindingAttr) =>
        GetMethodImpl(Throw.IfNull(name), bindingAttr, null, CallingConventions.Any, null, null);

    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types) =>
        GetMethod(name, bindingAttr, null, types, null);

    public MethodInfo GetMethod(string name, Type[] types, ParameterModifier[] modifiers) =>
        GetMethod(name, AllPublic, null, types, modifiers);

    public MethodInfo GetMethod(
        string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetMethod(name, bindingAttr, binder, CallingConventions.Any, types, modifiers);

    public MethodInfo GetMethod(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) =>
        GetMethodImpl(Throw.IfNull(name), bindingAttr, binder, callConvention, RequireAll(types), modifiers);

    public MethodInfo GetMethod(string name, int genericParameterCount, Type[] types) =>
        GetMethod(name, genericParameterCount, types, null);

    public MethodInfo GetMethod(string name, int genericParameterCount, Type[] types, ParameterModifier[] modifiers) =>
        GetMethod(name, genericParameterCount, AllPublic, null, types, modifiers);

    public MethodInfo GetMethod(string name, int genericParameterCount, BindingFlags bindingAttr, Type[] types) =>
        GetMethod(name, genericParameterCount, bindingAttr, null, types, null);

    public MethodInfo GetMethod(
        string name,
        int genericParameterCount,
        BindingFlags bindingAttr,
        Binder binder,
        Type[] types,
        ParameterModifier[] modifiers) =>
        GetMethod(name, genericParameterCount, bindingAttr, binder, CallingConventions.Any, types, modifiers);

    public MethodInfo GetMethod(
        string name,
        int genericParameterCount,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers)
    {
        ArgumentNullException.ThrowIfNull(name);
        ArgumentOutOfRangeException.ThrowIfNegative(genericParameterCount);
        RequireAll(types);
        return GetMethodImpl(name, genericParameterCount, bindingAttr, binder, callConvention, types, modifiers);
    }

    public abstract PropertyInfo[] GetProperties(BindingFlags bindingAttr);
    public PropertyInfo[] GetProperties() => GetProperties(AllPublic);
    public PropertyInfo GetProperty(string name) => GetProperty(name, AllPublic);
    public PropertyInfo GetProperty(string name, Type[] types) => GetProperty(name, null, types);

    public PropertyInfo GetProperty(string name, BindingFlags bindingAttr) =>
        GetPropertyImpl(Throw.IfNull(name), bindingAttr, null, null, null, null);

    public PropertyInfo GetProperty(string name, Type returnType) =>
        GetPropertyImpl(Throw.IfNull(name), AllPublic, null, returnType, null, null);

    public PropertyInfo GetProperty(string name, Type returnType, Type[] types) =>
        GetProperty(name, returnType, types, null);

    public PropertyInfo GetProperty(string name, Type returnType, Type[] types, ParameterModifier[] modifiers) =>
        GetProperty(name, AllPublic, null, returnType, types, modifiers);

    public PropertyInfo GetProperty(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        Type returnType,
        Type[] types,
        ParameterModifier[] modifiers) =>
        GetPropertyImpl(Throw.IfNull(name), bindingAttr, binder, returnType, Throw.IfNull(types), modifiers);

    public abstract FieldInfo[] GetFields(BindingFlags bindingAttr);
    public abstract FieldInfo GetField(string name, BindingFlags bindingAttr);
    public FieldInfo[] GetFields() => GetFields(AllPublic);
    public FieldInfo GetField(string name) => GetField(name, AllPublic);

    public abstract EventInfo[] GetEvents(BindingFlags bindingAttr);
    public abstract EventInfo GetEvent(string name, BindingFlags bindingAttr);
    public virtual EventInfo[] GetEvents() => GetEvents(AllPublic);
    public EventInfo GetEvent(string name) => GetEvent(name, AllPublic);

    public abstract Type[] GetNestedTypes(BindingFlags bindingAttr);
    public abstract Type GetNestedType(string name, BindingFlags bindingAttr);
    public Type[] GetNestedTypes() => GetNestedTypes(AllPublic);
    public Type GetNestedType(string name) => GetNestedType(name, AllPublic);

    public abstract Type[] GetInterfaces();
    public abstract Type GetInterface(string name, bool ignoreCase);
    public Type GetInterface(string name) => GetInterface(name, false);
    public virtual InterfaceMapping GetInterfaceMap(Type interfaceType) => throw Subclass.MustOverride();

    public abstract MemberInfo[] GetMembers(BindingFlags bindingAttr);
    public MemberInfo[] GetMembers() => GetMembers(AllPublic);
    public MemberInfo[] GetMember(string name) => GetMember(name, AllPublic);
    public virtual MemberInfo[] GetDefaultMembers() => throw Subclass.MustImplement();

    public virtual MemberInfo[] GetMember(string name, BindingFlags bindingAttr) =>
        GetMember(name, MemberTypes.All, bindingAttr);

    public virtual MemberInfo[] GetMember(string name, MemberTypes type, BindingFlags bindingAttr) =>
        throw Subclass.MustOverride();

    public virtual MemberInfo GetMemberWithSameMetadataDefinitionAs(MemberInfo member)
    {
        ArgumentNullException.ThrowIfNull(member);
        return Array.Find(GetMember(member.Name, Everything), member.HasSameMetadataDefinitionAs)
            ?? throw new ArgumentException(
                $"A MemberInfo that matches '{member.Name}' could not be found.", nameof(member));
    }

    public virtual Type[] FindInterfaces(TypeFilter filter, object filterCriteria)
    {
        ArgumentNullException.ThrowIfNull(filter);
        return Array.FindAll(GetInterfaces(), contract => filter(contract, filterCriteria));
    }

    public virtual MemberInfo[] FindMembers(
        MemberTypes memberType, BindingFlags bindingAttr, MemberFilter filter, object filterCriteria)
    {
        var found = new List<MemberInfo>();
        Add(MemberTypes.Method, GetMethods);
        Add(MemberTypes.Constructor, GetConstructors);
        Add(MemberTypes.Field, GetFields);
        Add(MemberTypes.Property, GetProperties);
        Add(MemberTypes.Event, GetEvents);
        Add(MemberTypes.NestedType, GetNestedTypes);
        return found.FindAll(member => filter is null || filter(member, filterCriteria)).ToArray();

        void Add(MemberTypes kind, Func<BindingFlags, MemberInfo[]> list)
        {
            if ((memberType & kind) != 0)
                found.AddRange(list(bindingAttr));
        }
    }

    public object InvokeMember(string name, BindingFlags invokeAttr, Binder binder, object target, object[] args) =>
        InvokeMember(name, invokeAttr, binder, target, args, null, null, null);

    public object InvokeMember(
        string name, BindingFlags invokeAttr, Binder binder, object target, object[] args, CultureInfo culture) =>
        InvokeMember(name, invokeAttr, binder, target, args, null, culture, null);

    public abstract object InvokeMember(
        string name,
        BindingFlags invokeAttr,
        Binder binder,
        object target,
        object[] args,
        ParameterModifier[] modifiers,
        CultureInfo culture,
        string[] namedParameters);

    protected abstract ConstructorInfo GetConstructorImpl(
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers);

    protected abstract MethodInfo GetMethodImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers);

    protected virtual MethodInfo GetMethodImpl(
        string name,
        int genericParameterCount,
        BindingFlags bindingAttr,
        Binder binder,
        CallingConventions callConvention,
        Type[] types,
        ParameterModifier[] modifiers) => throw new NotSupportedException();

    protected abstract PropertyInfo GetPropertyImpl(
        string name,
        BindingFlags bindingAttr,
        Binder binder,
        Type returnType,
        Type[] types,
        ParameterModifier[] modifiers);

    internal static Type[] RequireAll(Type[] types)
    {
        foreach (Type type in Throw.IfNull(types))
            ArgumentNullException.ThrowIfNull(type, nameof(types));
        return types;
    }
}
