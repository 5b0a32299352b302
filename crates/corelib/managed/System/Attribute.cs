// The base of all attributes, and the ways to ask for them.
using System.Collections;
using System.Reflection;

namespace System;

[AttributeUsage(AttributeTargets.All)]
public abstract class Attribute
{
    protected Attribute() { }

    public virtual object TypeId => GetType();

    public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType) =>
        Single(Find(element, attributeType, true));

    public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType, bool inherit) =>
        Single(Find(element, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(MemberInfo element) => Find(element, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(MemberInfo element, bool inherit) =>
        Find(element, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType) =>
        Find(element, attributeType, true);

    public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType, bool inherit) =>
        Find(element, attributeType, inherit);

    public static bool IsDefined(MemberInfo element, Type attributeType) => Has(element, attributeType, true);

    public static bool IsDefined(MemberInfo element, Type attributeType, bool inherit) =>
        Has(element, attributeType, inherit);

    public static Attribute GetCustomAttribute(ParameterInfo element, Type attributeType) =>
        Single(Find(element, attributeType, true));

    public static Attribute GetCustomAttribute(ParameterInfo element, Type attributeType, bool inherit) =>
        Single(Find(element, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(ParameterInfo element) => Find(element, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(ParameterInfo element, bool inherit) =>
        Find(element, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(ParameterInfo element, Type attributeType) =>
        Find(element, attributeType, true);

    public static Attribute[] GetCustomAttributes(ParameterInfo element, Type attributeType, bool inherit) =>
        Find(element, attributeType, inherit);

    public static bool IsDefined(ParameterInfo element, Type attributeType) => Has(element, attributeType, true);

    public static bool IsDefined(ParameterInfo element, Type attributeType, bool inherit) =>
        Has(element, attributeType, inherit);

    public static Attribute GetCustomAttribute(Module element, Type attributeType) =>
        Single(Find(element, attributeType, true));

    public static Attribute GetCustomAttribute(Module element, Type attributeType, bool inherit) =>
        Single(Find(element, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(Module element) => Find(element, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(Module element, bool inherit) =>
        Find(element, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(Module element, Type attributeType) =>
        Find(element, attributeType, true);

    public static Attribute[] GetCustomAttributes(Module element, Type attributeType, bool inherit) =>
        Find(element, attributeType, inherit);

    public static bool IsDefined(Module element, Type attributeType) => Has(element, attributeType, true);

    public static bool IsDefined(Module element, Type attributeType, bool inherit) =>
        Has(element, attributeType, inherit);

    public static Attribute GetCustomAttribute(Assembly element, Type attributeType) =>
        Single(Find(element, attributeType, true));

    public static Attribute GetCustomAttribute(Assembly element, Type attributeType, bool inherit) =>
        Single(Find(element, attributeType, inherit));

    public static Attribute[] GetCustomAttributes(Assembly element) => Find(element, typeof(Attribute), true);

    public static Attribute[] GetCustomAttributes(Assembly element, bool inherit) =>
        Find(element, typeof(Attribute), inherit);

    public static Attribute[] GetCustomAttributes(Assembly element, Type attributeType) =>
        Find(element, attributeType, true);

    public static Attribute[] GetCustomAttributes(Assembly element, Type attributeType, bool inherit) =>
        Find(element, attributeType, inherit);

    public static bool IsDefined(Assembly element, Type attributeType) => Has(element, attributeType, true);

    public static bool IsDefined(Assembly element, Type attributeType, bool inherit) =>
        Has(element, attributeType, inherit);

    public virtual bool IsDefaultAttribute() => false;
    public virtual bool Match(object obj) => Equals(obj);

    public override bool Equals(object obj)
    {
        if (obj?.GetType() != GetType())
            return false;
        IEqualityComparer comparer = StructuralComparisons.StructuralEqualityComparer;
        for (Type type = GetType(); type != typeof(Attribute); type = type.BaseType)
        {
            if (!Array.TrueForAll(OwnFields(type), field => comparer.Equals(field.GetValue(this), field.GetValue(obj))))
                return false;
        }
        return true;
    }

    // That of the first field which is neither null nor an array.
    public override int GetHashCode()
    {
        for (Type type = GetType(); type != typeof(Attribute); type = type.BaseType)
        {
            foreach (FieldInfo field in OwnFields(type))
            {
                if (field.GetValue(this) is { } value and not Array)
                    return value.GetHashCode();
            }
        }
        return typeof(Attribute).GetHashCode();
    }

    private static FieldInfo[] OwnFields(Type type) => type.GetFields(Type.AllDeclared & ~BindingFlags.Static);

    // Properties, events and parameters inherit attributes only when they are asked this way.
    private static Attribute[] Find(ICustomAttributeProvider element, Type attributeType, bool inherit)
    {
        CheckArguments(element, attributeType);
        object[] found = element is IAttributeOwner owner
            ? owner.CreateAttributes(attributeType, inherit)
            : element.GetCustomAttributes(attributeType, inherit);
        return found as Attribute[] ?? Array.ConvertAll(found, attribute => (Attribute)attribute);
    }

    private static bool Has(ICustomAttributeProvider element, Type attributeType, bool inherit)
    {
        CheckArguments(element, attributeType);
        return element is IAttributeOwner owner
            ? owner.HasAttribute(attributeType, inherit)
            : element.IsDefined(attributeType, inherit);
    }

    private static void CheckArguments(ICustomAttributeProvider element, Type attributeType)
    {
        ArgumentNullException.ThrowIfNull(element);
        ArgumentNullException.ThrowIfNull(attributeType);
        if (!typeof(Attribute).IsAssignableFrom(attributeType))
            Throw.Argument("Type passed in must be derived from System.Attribute or System.Attribute itself.");
    }

    private static Attribute Single(Attribute[] found) => found switch
    {
        [] => null,
        [var only] => only,
        _ => throw new AmbiguousMatchException($"Multiple custom attributes of the same type '{found[0]}' found."),
    };
}
