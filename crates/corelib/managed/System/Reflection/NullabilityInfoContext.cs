// Reads what C# records of nullable reference types, in attributes that it puts on members and on what encloses them.
using System.Collections.Generic;

namespace System.Reflection;

public enum NullabilityState { Unknown, NotNull, Nullable }

public sealed class NullabilityInfo
{
    internal NullabilityInfo(Type type, NullabilityState state, NullabilityInfo element, NullabilityInfo[] arguments)
    {
        Type = type;
        ReadState = state;
        WriteState = state;
        ElementType = element;
        GenericTypeArguments = arguments;
    }

    public Type Type { get; }
    public NullabilityState ReadState { get; internal set; }
    public NullabilityState WriteState { get; internal set; }
    public NullabilityInfo ElementType { get; }
    public NullabilityInfo[] GenericTypeArguments { get; }
}

public sealed class NullabilityInfoContext
{
    private const string CompilerServices = "System.Runtime.CompilerServices";
    private const string CodeAnalysis = "System.Diagnostics.CodeAnalysis";

    public NullabilityInfo Create(EventInfo eventInfo) => Describe(
        Throw.IfNull(eventInfo).EventHandlerType,
        ((EventInfo)Declaration(eventInfo)).EventHandlerType,
        new Annotations(eventInfo, eventInfo.GetCustomAttributesData()));

    public NullabilityInfo Create(FieldInfo fieldInfo)
    {
        IList<CustomAttributeData> attributes = Throw.IfNull(fieldInfo).GetCustomAttributesData();
        Type declared = ((FieldInfo)Declaration(fieldInfo)).FieldType;
        NullabilityInfo info = Describe(fieldInfo.FieldType, declared, new Annotations(fieldInfo, attributes));
        ApplyPromises(info, attributes);
        return info;
    }

    public NullabilityInfo Create(ParameterInfo parameterInfo)
    {
        IList<CustomAttributeData> attributes = Throw.IfNull(parameterInfo).GetCustomAttributesData();
        MemberInfo member = parameterInfo.Member;
        Type declared = Declaration(member) switch
        {
            MethodInfo method when parameterInfo.Position < 0 => method.ReturnType,
            MethodBase method => method.ParameterTypes[parameterInfo.Position],
            PropertyInfo property => property.IndexTypes[parameterInfo.Position],
            _ => parameterInfo.ParameterType,
        };
        NullabilityInfo info = Describe(parameterInfo.ParameterType, declared, new Annotations(member, attributes));
        ApplyPromises(info, attributes);
        return info;
    }

    public NullabilityInfo Create(PropertyInfo propertyInfo)
    {
        IList<CustomAttributeData> attributes = Throw.IfNull(propertyInfo).GetCustomAttributesData();
        Type declared = ((PropertyInfo)Declaration(propertyInfo)).PropertyType;
        NullabilityInfo info = Describe(propertyInfo.PropertyType, declared, new Annotations(propertyInfo, attributes));
        if (propertyInfo.GetGetMethod(true) is { } getter)
            ApplyPromises(info, getter.ReturnParameter.GetCustomAttributesData());
        else
            info.ReadState = NullabilityState.Unknown;
        if (propertyInfo.GetSetMethod(true) is { } setter)
            ApplyPromises(info, setter.GetParameters()[^1].GetCustomAttributesData());
        else
            info.WriteState = NullabilityState.Unknown;
        return info;
    }

    // The member as it was written, before anything stood for its type parameters.
    private static MemberInfo Declaration(MemberInfo member)
    {
        if (member is MethodInfo { IsConstructedGenericMethod: true } method)
            member = method.GetGenericMethodDefinition();
        return member.DeclaringType is { IsConstructedGenericType: true } owner
            ? owner.GetGenericTypeDefinition().GetMemberWithSameMetadataDefinitionAs(member)
            : member;
    }

    // Walks a type in the order in which its parts were annotated.
    private static NullabilityInfo Describe(Type type, Type declared, Annotations annotations)
    {
        Type value = Unwrap(type);
        declared = Unwrap(declared);
        if (declared.IsGenericParameter)
            return DescribeArgument(type, declared, annotations);
        bool isLifted = Nullable.GetUnderlyingType(value) is not null;
        if (isLifted)
        {
            value = Nullable.GetUnderlyingType(value);
            declared = Nullable.GetUnderlyingType(declared);
        }
        NullabilityState state = !value.IsValueType || declared.IsGenericType || declared.IsGenericParameter
            ? annotations.Next()
            : default;
        if (value.IsValueType)
            state = isLifted ? NullabilityState.Nullable : NullabilityState.NotNull;
        NullabilityInfo element = value.IsArray
            ? Describe(value.GetElementType(), declared.GetElementType(), annotations)
            : null;
        Type[] given = value.IsGenericType ? value.GetGenericArguments() : [];
        Type[] written = declared.IsGenericType ? declared.GetGenericArguments() : given;
        Annotations inner = declared.IsGenericType ? annotations : Annotations.None;
        var arguments = new NullabilityInfo[given.Length];
        for (int i = 0; i < given.Length; i++)
            arguments[i] = Describe(given[i], written[i], inner);
        return new NullabilityInfo(type, state, element, arguments);
    }

    // `type` stands for a type parameter. A plain `T` may be null if its constraints, and any derived class, let it.
    private static NullabilityInfo DescribeArgument(Type type, Type parameter, Annotations annotations)
    {
        NullabilityState state = annotations.Next();
        if (state == NullabilityState.NotNull
            && StateOfArgument(parameter, annotations.Member) == NullabilityState.Nullable)
            state = NullabilityState.Nullable;
        Type value = Unwrap(type);
        if (value.IsGenericParameter)
            return new NullabilityInfo(type, value.IsValueType ? NullabilityState.NotNull : state, null, []);
        NullabilityInfo parts = Describe(type, type, new Annotations(annotations.Member, []));
        return value.IsValueType
            ? parts
            : new NullabilityInfo(type, state, parts.ElementType, parts.GenericTypeArguments);
    }

    private static NullabilityState StateOfArgument(Type parameter, MemberInfo member)
    {
        Type heir = member?.ReflectedType;
        while (heir is not null && heir.BaseType != member.DeclaringType)
            heir = heir.BaseType;
        if (heir is not null && parameter.IsGenericTypeParameter)
        {
            // The attribute on a class annotates its base.
            Type written = heir.IsGenericType ? heir.GetGenericTypeDefinition().BaseType : heir.BaseType;
            NullabilityInfo inherited =
                Describe(heir.BaseType, written, new Annotations(heir, heir.GetCustomAttributesData()));
            return inherited.GenericTypeArguments[parameter.GenericParameterPosition].ReadState;
        }
        MemberInfo owner = (MemberInfo)parameter.DeclaringMethod ?? parameter.DeclaringType;
        return new Annotations(owner, parameter.GetCustomAttributesData()).Next();
    }

    private static Type Unwrap(Type type) => type.IsByRef || type.IsPointer ? type.GetElementType() : type;

    private static void ApplyPromises(NullabilityInfo info, IList<CustomAttributeData> attributes)
    {
        Type value = Unwrap(info.Type);
        bool canBeNull = !value.IsValueType || Nullable.GetUnderlyingType(value) is not null;
        if (Has("NotNullAttribute"))
            info.ReadState = NullabilityState.NotNull;
        else if (canBeNull && (Has("MaybeNullAttribute") || Has("MaybeNullWhenAttribute")))
            info.ReadState = NullabilityState.Nullable;
        if (Has("DisallowNullAttribute"))
            info.WriteState = NullabilityState.NotNull;
        else if (canBeNull && Has("AllowNullAttribute"))
            info.WriteState = NullabilityState.Nullable;

        bool Has(string name) => Find(attributes, CodeAnalysis, name) is not null;
    }

    // By name, since an assembly may have its own copy of the class.
    private static CustomAttributeData Find(IList<CustomAttributeData> attributes, string space, string name)
    {
        foreach (CustomAttributeData attribute in attributes)
        {
            if (attribute.AttributeType.Name == name && attribute.AttributeType.Namespace == space)
                return attribute;
        }
        return null;
    }

    // One state for all the parts of a type, or one for each; without either, that of the nearest context.
    private sealed class Annotations(MemberInfo member, IList<CustomAttributeData> attributes)
    {
        private readonly object states = ValueOf(attributes, "NullableAttribute") ?? ContextOf(member);
        private int next;

        public static Annotations None => new(null, []);
        public MemberInfo Member => member;

        public NullabilityState Next() => states switch
        {
            byte all => (NullabilityState)all,
            IList<CustomAttributeTypedArgument> each when next < each.Count =>
                (NullabilityState)(byte)each[next++].Value,
            _ => NullabilityState.Unknown,
        };

        private static object ContextOf(MemberInfo member) => member is null
            ? null
            : ValueOf(member.GetCustomAttributesData(), "NullableContextAttribute") ?? ContextOf(member.DeclaringType);

        private static object ValueOf(IList<CustomAttributeData> attributes, string name) =>
            Find(attributes, CompilerServices, name)?.ConstructorArguments is [var only] ? only.Value : null;
    }
}
