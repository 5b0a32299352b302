// Conversion between the base types, when they are known only at run time.
using System.Numerics;
using System.Runtime.CompilerServices;

namespace System;

public static partial class Convert
{
    public static readonly object DBNull = System.DBNull.Value;

    public static bool IsDBNull(object value) => GetTypeCode(value) == TypeCode.DBNull;
    public static TypeCode GetTypeCode(object value) => value is null ? TypeCode.Empty : (value as IConvertible)?.GetTypeCode() ?? TypeCode.Object;

    public static string ToString(object value, IFormatProvider provider) => value switch
    {
        null => "",
        IConvertible convertible => convertible.ToString(provider),
        IFormattable formattable => formattable.ToString(null, provider),
        _ => value.ToString(),
    };

    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);
    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
    {
        if (value is null && typeCode is TypeCode.Empty or TypeCode.String or TypeCode.Object) return null;
        IConvertible convertible = AsConvertible(value);
        return typeCode switch
        {
            TypeCode.Boolean => convertible.ToBoolean(provider),
            TypeCode.Char => convertible.ToChar(provider),
            TypeCode.SByte => convertible.ToSByte(provider),
            TypeCode.Byte => convertible.ToByte(provider),
            TypeCode.Int16 => convertible.ToInt16(provider),
            TypeCode.UInt16 => convertible.ToUInt16(provider),
            TypeCode.Int32 => convertible.ToInt32(provider),
            TypeCode.UInt32 => convertible.ToUInt32(provider),
            TypeCode.Int64 => convertible.ToInt64(provider),
            TypeCode.UInt64 => convertible.ToUInt64(provider),
            TypeCode.Single => convertible.ToSingle(provider),
            TypeCode.Double => convertible.ToDouble(provider),
            TypeCode.Decimal => convertible.ToDecimal(provider),
            TypeCode.DateTime => convertible.ToDateTime(provider),
            TypeCode.String => convertible.ToString(provider),
            TypeCode.Object => value,
            TypeCode.Empty or TypeCode.DBNull => throw new InvalidCastException($"Object cannot be cast to {typeCode}."),
            _ => throw new ArgumentException("Unknown TypeCode value."),
        };
    }

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
    {
        ArgumentNullException.ThrowIfNull(conversionType);
        if (value is null)
            return conversionType.IsValueType ? throw new InvalidCastException("Null object cannot be converted to a value type.") : null;
        if (value is not IConvertible && value.GetType() == conversionType) return value;
        return ToBaseType(AsConvertible(value), conversionType, provider) ?? AsConvertible(value).ToType(conversionType, provider);
    }

    // IConvertible.ToType of the base types.
    internal static object DefaultToType(IConvertible value, Type targetType, IFormatProvider provider) =>
        value.GetType() == Throw.IfNull(targetType) || (targetType == typeof(Enum) && value is Enum) ? value
        : ToBaseType(value, targetType, provider) ?? throw InvalidCast(value.GetType().FullName, targetType.FullName);

    private static object ToBaseType(IConvertible value, Type type, IFormatProvider provider)
    {
        if (type == typeof(object)) return value;
        TypeCode code = Type.GetTypeCode(type);
        return code == TypeCode.Object || type.IsEnum ? null : ChangeType(value, code, provider);
    }

    private static IConvertible AsConvertible(object value) =>
        value as IConvertible ?? throw new InvalidCastException("Object must implement IConvertible.");

    internal static TTo FromBoolean<TTo>(bool value) =>
        typeof(TTo) == typeof(char) || typeof(TTo) == typeof(DateTime) ? InvalidCast<bool, TTo>() : FromNumber<int, TTo>(value ? 1 : 0);

    internal static TTo FromNumber<TFrom, TTo>(TFrom value) where TFrom : INumberBase<TFrom>, INativeNumber
    {
        if (typeof(TTo) == typeof(bool)) return (TTo)(object)!TFrom.IsZero(value);
        if (typeof(TTo) == typeof(char) && TFrom.Kind >= NumberType.Half) return InvalidCast<TFrom, TTo>();
        if (Number.TryConvertPrimitive(value, Conversion.Rounding, out TTo result)) return result;
        return Number.TryConvert(value, Conversion.Rounding, out result) ? result : InvalidCast<TFrom, TTo>();
    }

    private static TTo InvalidCast<TFrom, TTo>() => throw InvalidCast(typeof(TFrom).Name, typeof(TTo).Name);
    internal static InvalidCastException InvalidCast(string from, string to) => new($"Invalid cast from '{from}' to '{to}'.");

    private static char OnlyCharacter(string value) =>
        Throw.IfNull(value).Length == 1 ? value[0] : throw new FormatException("String must be exactly one character long.");

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern long ParseInBase(string value, int radix, NumberType kind);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string FormatInBase(long value, int radix);
}
