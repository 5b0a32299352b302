// Conversion between text and the library's types that can be parsed.
using System.Globalization;
using System.Reflection;

namespace System.ComponentModel;

public static class TypeDescriptor
{
    public static TypeConverter GetConverter(Type type) => new(type);
    public static TypeConverter GetConverter(object component) => new(component.GetType());
}

public class TypeConverter
{
    private readonly Type target;
    private readonly bool isNullable;

    internal TypeConverter(Type type)
    {
        target = Nullable.GetUnderlyingType(type) ?? type;
        isNullable = target != type;
    }

    private MethodInfo Parser => target.Assembly == typeof(object).Assembly ? target.GetMethod("Parse", [typeof(string)]) : null;

    public bool CanConvertFrom(Type sourceType) => sourceType == typeof(string) && (target == sourceType || target.IsEnum || Parser != null);
    public bool CanConvertTo(Type destinationType) => destinationType == typeof(string);
    public object ConvertFromString(string text) => ConvertFrom(text);
    public object ConvertFromInvariantString(string text) => ConvertFrom(text);
    public string ConvertToString(object value) => Convert.ToString(value);
    public string ConvertToInvariantString(object value) => Convert.ToString(value, CultureInfo.InvariantCulture);

    public object ConvertFrom(object value)
    {
        if (value is not string text || !CanConvertFrom(typeof(string)))
            throw new NotSupportedException($"TypeConverter cannot convert from {value?.GetType().FullName ?? "(null)"}.");
        if (target == typeof(string)) return text;
        if (isNullable && text == "") return null;
        try
        {
            return target.IsEnum ? Enum.Parse(target, text, true) : Parser.Invoke(null, BindingFlags.DoNotWrapExceptions, null, [text.Trim()], null);
        }
        catch (SystemException cause)
        {
            string message = $"{text} is not a valid value for {target.Name}.";
            bool isNumber = !target.IsEnum && Type.GetTypeCode(target) is >= TypeCode.SByte and <= TypeCode.Decimal;
            throw isNumber ? new ArgumentException(message, nameof(value), cause) : new FormatException(message, cause);
        }
    }
}
