// A custom attribute as metadata holds it: a constructor and arguments.
using System.Collections.Generic;

namespace System.Reflection;

public class CustomAttributeData
{
    private readonly CustomAttributeTypedArgument[] positional;

    internal CustomAttributeData(ConstructorInfo constructor, CustomAttributeTypedArgument[] positional, List<CustomAttributeNamedArgument> named) =>
        (Constructor, this.positional, NamedArguments) = (constructor, positional, named);

    public Type AttributeType => Constructor.DeclaringType;
    public ConstructorInfo Constructor { get; }
    public IList<CustomAttributeTypedArgument> ConstructorArguments => positional;
    public IList<CustomAttributeNamedArgument> NamedArguments { get; }

    public static IList<CustomAttributeData> GetCustomAttributes(MemberInfo target) => target.GetCustomAttributesData();

    public override string ToString() => "[" + AttributeType.FullName + "(" + string.Join(", ", (object[])[.. positional, .. NamedArguments]) + ")]";

    internal object Create()
    {
        object attribute = Constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, Array.ConvertAll(positional, argument => argument.Actual), null);
        foreach (CustomAttributeNamedArgument named in NamedArguments)
        {
            if (named.MemberInfo is FieldInfo field) field.SetValue(attribute, named.TypedValue.Actual);
            else ((PropertyInfo)named.MemberInfo).SetValue(attribute, named.TypedValue.Actual);
        }
        return attribute;
    }
}

public readonly struct CustomAttributeTypedArgument(Type argumentType, object value)
{
    internal readonly object Actual = value;

    public Type ArgumentType => argumentType == typeof(object) ? Actual?.GetType() ?? argumentType : argumentType;

    public object Value => Actual switch
    {
        Enum member => Convert.ChangeType(member, member.GetTypeCode()),
        Array items => Elements(items).AsReadOnly(),
        _ => Actual,
    };

    public override string ToString() => Actual switch
    {
        string text => '"' + text + '"',
        char letter => "'" + letter + "'",
        Type type => "typeof(" + type.FullName + ")",
        Array items => $"new {ArgumentType.GetElementType().Name}[{items.Length}] {{ {string.Join(", ", Elements(items))} }}",
        _ => "(" + (Actual is Enum ? ArgumentType.FullName : ArgumentType.Name) + ")" + (Value ?? "null"),
    };

    private static List<CustomAttributeTypedArgument> Elements(Array items)
    {
        var elements = new List<CustomAttributeTypedArgument>();
        foreach (object item in items) elements.Add(new(items.GetType().GetElementType(), item));
        return elements;
    }
}

public readonly struct CustomAttributeNamedArgument(MemberInfo memberInfo, CustomAttributeTypedArgument typedArgument)
{
    public MemberInfo MemberInfo => memberInfo;
    public string MemberName => memberInfo.Name;
    public bool IsField => memberInfo is FieldInfo;
    public CustomAttributeTypedArgument TypedValue => typedArgument;

    public override string ToString() => MemberName + " = " + TypedValue;
}
