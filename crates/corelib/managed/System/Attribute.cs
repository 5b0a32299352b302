// The base of all attributes, and the ways to ask for them.
using System.Reflection;

namespace System;

[AttributeUsage(AttributeTargets.All)]
public abstract class Attribute
{
    protected Attribute() { }

    public virtual object TypeId => GetType();

    public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType) => Single(Find(element, attributeType, true));
    public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType, bool inherit) => Single(Find(element, attributeType, inherit));
    public static Attribute[] GetCustomAttributes(MemberInfo element) => Find(element, typeof(Attribute), true);
    public static Attribute[] GetCustomAttributes(MemberInfo element, bool inherit) => Find(element, typeof(Attribute), inherit);
    public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType) => Find(element, attributeType, true);
    public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType, bool inherit) => Find(element, attributeType, inherit);
    public static bool IsDefined(MemberInfo element, Type attributeType) => element.IsDefined(attributeType, true);
    public static bool IsDefined(MemberInfo element, Type attributeType, bool inherit) => element.IsDefined(attributeType, inherit);

    public static Attribute GetCustomAttribute(ParameterInfo element, Type attributeType) => Single(Find(element, attributeType, true));
    public static Attribute GetCustomAttribute(ParameterInfo element, Type attributeType, bool inherit) => Single(Find(element, attributeType, inherit));
    public static Attribute[] GetCustomAttributes(ParameterInfo element) => Find(element, typeof(Attribute), true);
    public static Attribute[] GetCustomAttributes(ParameterInfo element, bool inherit) => Find(element, typeof(Attribute), inherit);
    public static Attribute[] GetCustomAttributes(ParameterInfo element, Type attributeType) => Find(element, attributeType, true);
    public static Attribute[] GetCustomAttributes(ParameterInfo element, Type attributeType, bool inherit) => Find(element, attributeType, inherit);
    public static bool IsDefined(ParameterInfo element, Type attributeType) => element.IsDefined(attributeType, true);
    public static bool IsDefined(ParameterInfo element, Type attributeType, bool inherit) => element.IsDefined(attributeType, inherit);

    public static Attribute GetCustomAttribute(Assembly element, Type attributeType) => Single(Find(element, attributeType, true));
    public static Attribute GetCustomAttribute(Assembly element, Type attributeType, bool inherit) => Single(Find(element, attributeType, inherit));
    public static Attribute[] GetCustomAttributes(Assembly element) => Find(element, typeof(Attribute), true);
    public static Attribute[] GetCustomAttributes(Assembly element, bool inherit) => Find(element, typeof(Attribute), inherit);
    public static Attribute[] GetCustomAttributes(Assembly element, Type attributeType) => Find(element, attributeType, true);
    public static Attribute[] GetCustomAttributes(Assembly element, Type attributeType, bool inherit) => Find(element, attributeType, inherit);
    public static bool IsDefined(Assembly element, Type attributeType) => element.IsDefined(attributeType, true);
    public static bool IsDefined(Assembly element, Type attributeType, bool inherit) => element.IsDefined(attributeType, inherit);

    public virtual bool IsDefaultAttribute() => false;
    public virtual bool Match(object obj) => Equals(obj);
    public override int GetHashCode() => GetType().GetHashCode();

    public override bool Equals(object obj) => obj?.GetType() == GetType() && Array.TrueForAll(
        GetType().GetFields(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance),
        field => Collections.StructuralComparisons.StructuralEqualityComparer.Equals(field.GetValue(this), field.GetValue(obj)));

    private static Attribute[] Find(ICustomAttributeProvider element, Type attributeType, bool inherit)
    {
        ArgumentNullException.ThrowIfNull(element);
        ArgumentNullException.ThrowIfNull(attributeType);
        if (!typeof(Attribute).IsAssignableFrom(attributeType)) Throw.Argument("Type passed in must be derived from System.Attribute or System.Attribute itself.");
        return (Attribute[])element.GetCustomAttributes(attributeType, inherit);
    }

    private static Attribute Single(Attribute[] found) => found switch
    {
        [] => null,
        [var only] => only,
        _ => throw new AmbiguousMatchException("Multiple custom attributes of the same type '" + found[0] + "' found."),
    };
}
