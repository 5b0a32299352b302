// The names and values of an enum, read from its fields. `RuntimeType` has quicker ways.
using System.Reflection;

namespace System;

public abstract partial class Type
{
    public virtual string[] GetEnumNames() => Array.ConvertAll(EnumConstants(), constant => constant.Name);
    public virtual Array GetEnumValues() => throw (IsEnum ? Subclass.MustImplement() : NotAnEnum());
    public virtual Array GetEnumValuesAsUnderlyingType() => throw Subclass.MustOverride();

    public virtual Type GetEnumUnderlyingType()
    {
        if (!IsEnum)
            throw NotAnEnum();
        FieldInfo[] fields = GetFields(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance);
        if (fields is not [FieldInfo value])
            throw new ArgumentException("The Enum type should contain one and only one instance field.");
        return value.FieldType;
    }

    public virtual string GetEnumName(object value)
    {
        long bits = Enum.IntegerIn(value);
        return Array.Find(EnumConstants(), constant => BitsOf(constant) == bits)?.Name;
    }

    public virtual bool IsEnumDefined(object value) =>
        value is string name ? Array.IndexOf(GetEnumNames(), name) >= 0 : GetEnumName(value) is not null;

    private static long BitsOf(FieldInfo constant) => Enum.IntegerIn(constant.GetRawConstantValue());

    private static Exception NotAnEnum(string parameter = "enumType") =>
        new ArgumentException("Type provided must be an Enum.", parameter);

    private FieldInfo[] EnumConstants()
    {
        if (!IsEnum)
            throw NotAnEnum();
        FieldInfo[] constants = GetFields(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static);
        return [.. Linq.Enumerable.OrderBy(constants, constant => (ulong)BitsOf(constant))];
    }
}
