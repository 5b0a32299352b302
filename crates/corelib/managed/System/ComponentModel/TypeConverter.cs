// Conversion between text and the library's own types. A program that has converters of its own, or asks more of
// TypeDescriptor, names what is not here, and is served by .NET's assembly.
using System.Collections;
using System.Globalization;
using System.Numerics;

namespace System.ComponentModel;

public static class TypeDescriptor
{
    public static TypeConverter GetConverter(Type type) => new(Throw.IfNull(type));
    public static TypeConverter GetConverter(object component) => new(Throw.IfNull(component).GetType());
}

public class TypeConverter
{
    private readonly Type target;
    private readonly bool isNullable;

    // Null if the type cannot be read from text.
    private readonly Func<string, CultureInfo, object> parse;

    internal TypeConverter(Type type)
    {
        target = Nullable.GetUnderlyingType(type) ?? type;
        isNullable = target != type;
        bool hasOwnConverter = target.IsDefined(typeof(TypeConverterAttribute), inherit: true)
            || target.IsDefined(typeof(TypeDescriptionProviderAttribute), inherit: true)
            || target.Namespace == "System.Drawing";
        if (hasOwnConverter)
        {
            Throw.NotSupported(
                $"The converter of {target} needs .NET's System.ComponentModel.TypeConverter.dll beside the program.");
        }
        parse = ParserOf(target);
    }

    public bool CanConvertFrom(Type sourceType) =>
        sourceType == typeof(string) ? parse != null : isNullable && sourceType == target;

    public bool CanConvertTo(Type destinationType) =>
        destinationType == typeof(string) || (IsNumber && destinationType?.IsPrimitive == true);

    public object ConvertFromString(string text) => ConvertFrom(text);
    public object ConvertFromInvariantString(string text) => Read(text, CultureInfo.InvariantCulture);
    public object ConvertFrom(object value) => Read(value, CultureInfo.CurrentCulture);
    public string ConvertToString(object value) => Write(value, CultureInfo.CurrentCulture);
    public string ConvertToInvariantString(object value) => Write(value, CultureInfo.InvariantCulture);

    private bool IsNumber => !target.IsEnum && Type.GetTypeCode(target) is >= TypeCode.SByte and <= TypeCode.Decimal
        || target == typeof(Half) || target == typeof(Int128) || target == typeof(UInt128);

    private object Read(object value, CultureInfo culture)
    {
        if (isNullable && (value is null or "" || value.GetType() == target)) return value is "" ? null : value;
        if (target == typeof(string) && value is (null or string)) return value ?? "";
        if (value is not string text || parse == null)
        {
            throw new NotSupportedException($"TypeConverter cannot convert from {value?.GetType().FullName ?? "(null)"}.");
        }
        try
        {
            return parse(target == typeof(char) && text.Length == 1 ? text : text.Trim(), culture);
        }
        catch (SystemException cause) when (target != typeof(Guid) && target != typeof(Uri)
            && target != typeof(CultureInfo))
        {
            string message = $"{text.Trim()} is not a valid value for {target.Name}.";
            throw IsNumber ? new ArgumentException(message, nameof(value), cause) : new FormatException(message, cause);
        }
    }

    private static Func<string, CultureInfo, object> ParserOf(Type type) => type.FullName switch
    {
        _ when type.IsEnum => (text, _) => Enum.Parse(type, text, true),
        "System.String" => (text, _) => text,
        "System.Boolean" => (text, _) => bool.Parse(text),
        "System.Char" => (text, _) => text == "" ? '\0' : char.Parse(text),
        "System.SByte" => ParseInteger<sbyte>,
        "System.Byte" => ParseInteger<byte>,
        "System.Int16" => ParseInteger<short>,
        "System.UInt16" => ParseInteger<ushort>,
        "System.Int32" => ParseInteger<int>,
        "System.UInt32" => ParseInteger<uint>,
        "System.Int64" => ParseInteger<long>,
        "System.UInt64" => ParseInteger<ulong>,
        "System.Int128" => ParseInteger<Int128>,
        "System.UInt128" => ParseInteger<UInt128>,
        "System.Half" => ParseReal<Half>,
        "System.Single" => ParseReal<float>,
        "System.Double" => ParseReal<double>,
        "System.Decimal" => ParseReal<decimal>,
        "System.DateTime" => ParseMoment<DateTime>,
        "System.DateTimeOffset" => ParseMoment<DateTimeOffset>,
        "System.DateOnly" => ParseMoment<DateOnly>,
        "System.TimeOnly" => ParseMoment<TimeOnly>,
        "System.TimeSpan" => (text, culture) => TimeSpan.Parse(text, culture),
        "System.Guid" => (text, _) => Guid.Parse(text),
        "System.Version" => (text, _) => Version.Parse(text),
        "System.Uri" => (text, _) => text == "" ? null : new Uri(text, UriKind.RelativeOrAbsolute),
        "System.Globalization.CultureInfo" => (text, _) => new CultureInfo(text == "(Default)" ? "" : text),
        _ => null,
    };

    private static object ParseInteger<T>(string text, CultureInfo culture) where T : INumberBase<T> => text switch
    {
        ['#', .. var digits] => T.Parse(digits, NumberStyles.HexNumber, culture),
        ['0', 'x' or 'X', ..] or ['&', 'h' or 'H', ..] => T.Parse(text[2..], NumberStyles.HexNumber, culture),
        _ => T.Parse(text, NumberStyles.Integer, culture),
    };

    private static object ParseReal<T>(string text, CultureInfo culture) where T : INumberBase<T> =>
        T.Parse(text, NumberStyles.Float, culture);

    private static object ParseMoment<T>(string text, CultureInfo culture) where T : IParsable<T> =>
        text == "" ? default(T) : T.Parse(text, culture);

    private string Write(object value, CultureInfo culture) => value switch
    {
        null or '\0' => "",
        Enum when target.IsEnum && !target.IsDefined(typeof(FlagsAttribute), false) && !Enum.IsDefined(target, value) =>
            throw new ArgumentException($"The value '{value}' is not a valid value for the enum '{target.Name}'."),
        DateTime time when target == typeof(DateTime) =>
            time == default ? "" : time.ToString(MomentFormat(time, "", culture), culture),
        DateTimeOffset time when target == typeof(DateTimeOffset) =>
            time == default ? "" : time.ToString(MomentFormat(time.DateTime, " zzz", culture), culture),
        DateOnly date when target == typeof(DateOnly) =>
            date == default ? "" : date.ToString(MomentFormat(default, "", culture), culture),
        TimeOnly time when target == typeof(TimeOnly) && time == default => "",
        Uri uri when target == typeof(Uri) => uri.OriginalString,
        CultureInfo { Name: "" } when target == typeof(CultureInfo) => "(Default)",
        Array when target.IsAssignableTo(typeof(Array)) => value.GetType().Name + " Array",
        ICollection when target.IsAssignableTo(typeof(ICollection)) => "(Collection)",
        _ => Convert.ToString(value, culture),
    };

    // Null for the culture's general format.
    private static string MomentFormat(DateTime time, string zone, CultureInfo culture)
    {
        bool isMidnight = time.TimeOfDay == TimeSpan.Zero;
        if (culture == CultureInfo.InvariantCulture) return isMidnight ? "yyyy-MM-dd" + zone : null;
        DateTimeFormatInfo formats = culture.DateTimeFormat;
        return formats.ShortDatePattern + (isMidnight ? "" : " " + formats.ShortTimePattern) + zone;
    }
}
