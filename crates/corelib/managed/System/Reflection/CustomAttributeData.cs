// A custom attribute as metadata holds it: a constructor and arguments.
using System.Collections.Generic;

namespace System.Reflection;

public class CustomAttributeData
{
    protected CustomAttributeData() { }

    public virtual Type AttributeType => Constructor.DeclaringType;
    public virtual ConstructorInfo Constructor => null;
    public virtual IList<CustomAttributeTypedArgument> ConstructorArguments => throw Subclass.MustImplement();
    public virtual IList<CustomAttributeNamedArgument> NamedArguments => null;

    public static IList<CustomAttributeData> GetCustomAttributes(Assembly target) =>
        Throw.IfNull(target).GetCustomAttributesData();

    public static IList<CustomAttributeData> GetCustomAttributes(MemberInfo target) =>
        Throw.IfNull(target).GetCustomAttributesData();

    public static IList<CustomAttributeData> GetCustomAttributes(Module target) =>
        Throw.IfNull(target).GetCustomAttributesData();

    public static IList<CustomAttributeData> GetCustomAttributes(ParameterInfo target) =>
        Throw.IfNull(target).GetCustomAttributesData();

    public override string ToString()
    {
        object[] arguments = [.. ConstructorArguments, .. NamedArguments];
        return $"[{AttributeType.FullName}({string.Join(", ", arguments)})]";
    }
}

public readonly struct CustomAttributeTypedArgument : IEquatable<CustomAttributeTypedArgument>
{
    public CustomAttributeTypedArgument(object value) : this(Throw.IfNull(value).GetType(), value) { }

    public CustomAttributeTypedArgument(Type argumentType, object value)
    {
        ArgumentType = Throw.IfNull(argumentType);
        Value = value is Enum member ? Convert.ChangeType(member, member.GetTypeCode()) : value;
    }

    public Type ArgumentType { get; }
    public object Value { get; }

    public bool Equals(CustomAttributeTypedArgument other) =>
        Value == other.Value && ArgumentType == other.ArgumentType;

    public override bool Equals(object obj) => obj is CustomAttributeTypedArgument other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(ArgumentType, Value);
    public override string ToString() => Spell(isTypeKnown: false);

    public static bool operator ==(CustomAttributeTypedArgument left, CustomAttributeTypedArgument right) =>
        left.Equals(right);

    public static bool operator !=(CustomAttributeTypedArgument left, CustomAttributeTypedArgument right) =>
        !left.Equals(right);

    internal string Spell(bool isTypeKnown) => Value switch
    {
        _ when ArgumentType is null => typeof(CustomAttributeTypedArgument).ToString(),
        null => isTypeKnown ? "null" : $"({ArgumentType.Name})null",
        string text => $"\"{text}\"",
        char letter => $"'{letter}'",
        Type type => $"typeof({type.FullName})",
        IList<CustomAttributeTypedArgument> items => SpellArray(ArgumentType.GetElementType(), items),
        _ => isTypeKnown ? Value.ToString() : $"({NameOf(ArgumentType)}){Value}",
    };

    private static string NameOf(Type type) => type.IsEnum ? type.FullName : type.Name;

    private static string SpellArray(Type element, IList<CustomAttributeTypedArgument> items)
    {
        IEnumerable<string> texts = Linq.Enumerable.Select(items, item => item.Spell(element != typeof(object)));
        return $"new {NameOf(element)}[{items.Count}] {{ {string.Join(", ", texts)} }}";
    }
}

public readonly struct CustomAttributeNamedArgument : IEquatable<CustomAttributeNamedArgument>
{
    public CustomAttributeNamedArgument(MemberInfo memberInfo, object value)
        : this(memberInfo, new CustomAttributeTypedArgument(TypeOf(Throw.IfNull(memberInfo)), value)) { }

    public CustomAttributeNamedArgument(MemberInfo memberInfo, CustomAttributeTypedArgument typedArgument)
    {
        MemberInfo = Throw.IfNull(memberInfo);
        TypedValue = typedArgument;
    }

    public MemberInfo MemberInfo { get; }
    public CustomAttributeTypedArgument TypedValue { get; }
    public string MemberName => MemberInfo.Name;
    public bool IsField => MemberInfo is FieldInfo;

    public bool Equals(CustomAttributeNamedArgument other) =>
        MemberInfo == other.MemberInfo && TypedValue == other.TypedValue;

    public override bool Equals(object obj) => obj is CustomAttributeNamedArgument other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(MemberInfo, TypedValue);

    public override string ToString() => MemberInfo is null
        ? typeof(CustomAttributeNamedArgument).ToString()
        : MemberName + " = " + TypedValue.Spell(TypeOf(MemberInfo) != typeof(object));

    public static bool operator ==(CustomAttributeNamedArgument left, CustomAttributeNamedArgument right) =>
        left.Equals(right);

    public static bool operator !=(CustomAttributeNamedArgument left, CustomAttributeNamedArgument right) =>
        !left.Equals(right);

    internal static Type TypeOf(MemberInfo member) => member switch
    {
        FieldInfo field => field.FieldType,
        PropertyInfo property => property.PropertyType,
        _ => throw new ArgumentException("The member must be either a field or a property."),
    };
}
