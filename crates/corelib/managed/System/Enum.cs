// The base of all enums. `EnumInfo` knows each one's names and values.
using System.Runtime.CompilerServices;
using Vm = System.Runtime.CompilerServices.Runtime;

namespace System;

public abstract class Enum : ValueType, IComparable, ISpanFormattable, IConvertible
{
    private EnumInfo Info => RuntimeType.Of(this).EnumInfo;
    private long Bits => Info.Read(ref Vm.Data(this));
    private IConvertible Number => (IConvertible)Info.Underlying.Load(ref Vm.Data(this));

    public static Type GetUnderlyingType(Type enumType) => InfoOf(enumType).Underlying;
    public static string GetName<TEnum>(TEnum value) where TEnum : struct, Enum => InfoOf<TEnum>().NameOf(BitsOf(value));
    public static string[] GetNames<TEnum>() where TEnum : struct, Enum => GetNames(typeof(TEnum));
    public static string[] GetNames(Type enumType) => (string[])InfoOf(enumType).Names.Clone();
    public static TEnum[] GetValues<TEnum>() where TEnum : struct, Enum => Array.ConvertAll(InfoOf<TEnum>().Values, FromBits<TEnum>);
    public static Array GetValues(Type enumType) => InfoOf(enumType).ValuesAs((RuntimeType)enumType);
    public static Array GetValuesAsUnderlyingType<TEnum>() where TEnum : struct, Enum => GetValuesAsUnderlyingType(typeof(TEnum));
    public static Array GetValuesAsUnderlyingType(Type enumType) => InfoOf(enumType).ValuesAs(InfoOf(enumType).Underlying);
    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct, Enum => GetName(value) != null;

    public static string GetName(Type enumType, object value)
    {
        EnumInfo info = InfoOf(enumType);
        return info.NameOf(info.Truncate(IntegerIn(value)));
    }

    public static bool IsDefined(Type enumType, object value)
    {
        EnumInfo info = InfoOf(enumType);
        ArgumentNullException.ThrowIfNull(value);
        if (value is string name) return Array.IndexOf(info.Names, name) >= 0;
        if (!RuntimeType.Of(value).IsInteger) Throw.InvalidOperation("Unknown enum type.");
        RequireValueOf(enumType, value);
        return GetName(enumType, value) != null;
    }

    public static string Format(Type enumType, object value, string format)
    {
        EnumInfo info = InfoOf(enumType);
        ArgumentNullException.ThrowIfNull(value);
        ArgumentNullException.ThrowIfNull(format);
        RequireValueOf(enumType, value);
        return info.Format(info.Read(ref Vm.Data(value)), format);
    }

    public static bool TryFormat<TEnum>(TEnum value, Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default)
        where TEnum : struct => TryCopy(InfoOf<TEnum>().Format(BitsOf(value), format), destination, out charsWritten);

    public static object ToObject(Type enumType, long value) => InfoOf(enumType).Box(value);
    public static object ToObject(Type enumType, ulong value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, uint value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, short value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, ushort value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, sbyte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, object value) => ToObject(enumType, IntegerIn(value));

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);
    public static object Parse(Type enumType, string value, bool ignoreCase) => Parse(enumType, Required(value), ignoreCase);
    public static object Parse(Type enumType, ReadOnlySpan<char> value) => Parse(enumType, value, false);
    public static object Parse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase) => ToObject(enumType, InfoOf(enumType).Parse(value, ignoreCase));
    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct => Parse<TEnum>(Required(value), ignoreCase);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value) where TEnum : struct => Parse<TEnum>(value, false);
    public static TEnum Parse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase) where TEnum : struct => FromBits<TEnum>(InfoOf<TEnum>().Parse(value, ignoreCase));

    public static bool TryParse(Type enumType, string value, out object result) => TryParse(enumType, value.AsSpan(), false, out result);
    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) => TryParse(enumType, value.AsSpan(), ignoreCase, out result);
    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, out object result) => TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, ReadOnlySpan<char> value, bool ignoreCase, out object result)
    {
        result = InfoOf(enumType).TryParse(value, ignoreCase, out long bits) ? ToObject(enumType, bits) : null;
        return result != null;
    }

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct => TryParse(value.AsSpan(), false, out result);
    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct => TryParse(value.AsSpan(), ignoreCase, out result);
    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, out TEnum result) where TEnum : struct => TryParse(value, false, out result);

    public static bool TryParse<TEnum>(ReadOnlySpan<char> value, bool ignoreCase, out TEnum result) where TEnum : struct
    {
        bool parsed = InfoOf<TEnum>().TryParse(value, ignoreCase, out long bits);
        result = parsed ? FromBits<TEnum>(bits) : default;
        return parsed;
    }

    public bool HasFlag(Enum flag)
    {
        ArgumentNullException.ThrowIfNull(flag);
        if (Vm.TypeIdOf(flag) != Vm.TypeIdOf(this))
            Throw.Argument("The argument type, '" + flag.GetType() + "', is not the same as the enum type '" + GetType() + "'.");
        EnumInfo info = Info;
        return (info.Read(ref Vm.Data(flag)) & ~info.Read(ref Vm.Data(this))) == 0;
    }

    public int CompareTo(object target)
    {
        if (target == null) return 1;
        if (Vm.TypeIdOf(target) != Vm.TypeIdOf(this)) ThrowOtherType(GetType(), target);
        return ((IComparable)Number).CompareTo(((Enum)target).Number);
    }

    public override bool Equals(object obj) => obj != null && Vm.TypeIdOf(obj) == Vm.TypeIdOf(this) && Bits == Unsafe.As<Enum>(obj).Bits;
    public override int GetHashCode() => Info.HashOf(ref Vm.Data(this));
    public TypeCode GetTypeCode() => Type.GetTypeCode(GetType());

    public override string ToString() => Info.Describe(Bits);
    public string ToString(string format) => Info.Format(Bits, format);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryCopy(Info.Format(Bits, format), destination, out charsWritten);

    bool IConvertible.ToBoolean(IFormatProvider provider) => Number.ToBoolean(provider);
    char IConvertible.ToChar(IFormatProvider provider) => Number.ToChar(provider);
    sbyte IConvertible.ToSByte(IFormatProvider provider) => Number.ToSByte(provider);
    byte IConvertible.ToByte(IFormatProvider provider) => Number.ToByte(provider);
    short IConvertible.ToInt16(IFormatProvider provider) => Number.ToInt16(provider);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => Number.ToUInt16(provider);
    int IConvertible.ToInt32(IFormatProvider provider) => Number.ToInt32(provider);
    uint IConvertible.ToUInt32(IFormatProvider provider) => Number.ToUInt32(provider);
    long IConvertible.ToInt64(IFormatProvider provider) => Number.ToInt64(provider);
    ulong IConvertible.ToUInt64(IFormatProvider provider) => Number.ToUInt64(provider);
    float IConvertible.ToSingle(IFormatProvider provider) => Number.ToSingle(provider);
    double IConvertible.ToDouble(IFormatProvider provider) => Number.ToDouble(provider);
    decimal IConvertible.ToDecimal(IFormatProvider provider) => Number.ToDecimal(provider);
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => throw new InvalidCastException("Invalid cast from 'Enum' to 'DateTime'.");

    object IConvertible.ToType(Type type, IFormatProvider provider) =>
        type == typeof(string) ? ToString() : type.IsInstanceOfType(this) ? this : Number.ToType(type, provider);

    private static EnumInfo InfoOf<TEnum>() => Unsafe.As<RuntimeType>(typeof(TEnum)).EnumInfo;
    private static EnumInfo InfoOf(Type enumType) => RuntimeType.Require(enumType, nameof(enumType)).EnumInfo;
    private static long BitsOf<TEnum>(TEnum value) => InfoOf<TEnum>().Read(ref Unsafe.As<TEnum, byte>(ref value));
    private static TEnum FromBits<TEnum>(long bits) => Unsafe.As<long, TEnum>(ref bits);
    private static ReadOnlySpan<char> Required(string value) => value ?? throw new ArgumentNullException(nameof(value));

    internal static long IntegerIn(object value)
    {
        ArgumentNullException.ThrowIfNull(value);
        RuntimeType type = RuntimeType.Of(value);
        if (!type.IsInteger) Throw.Argument("The value passed in must be an enum base or an underlying type for an enum, such as an Int32.", nameof(value));
        return EnumInfo.Read(type.Primitive, ref Vm.Data(value));
    }

    private static void RequireValueOf(Type enumType, object value)
    {
        Type actual = value.GetType(), underlying = GetUnderlyingType(enumType);
        if (actual == enumType || actual == underlying) return;
        if (actual.IsEnum) ThrowOtherType(enumType, value);
        Throw.Argument("Enum underlying type and the object must be same type or object must be a String. Type passed in was '"
            + actual + "'; the enum underlying type was '" + underlying + "'.");
    }

    private static void ThrowOtherType(Type enumType, object value) => Throw.Argument(
        "Object must be the same type as the enum. The type passed in was '" + value.GetType() + "'; the enum type was '" + enumType + "'.");

    private static bool TryCopy(string text, Span<char> destination, out int charsWritten)
    {
        bool fits = text.TryCopyTo(destination);
        charsWritten = fits ? text.Length : 0;
        return fits;
    }
}
