// What the Visual Basic compiler calls for the statements of early-bound code. The rest of that language's runtime, such
// as `Mid` and late binding, comes from giving Microsoft.VisualBasic.Core.dll as a reference.
using System;
using System.Globalization;

namespace Microsoft.VisualBasic.CompilerServices;

public sealed class StandardModuleAttribute : Attribute;

public sealed class IncompleteInitialization : Exception;

public sealed class StaticLocalInitFlag
{
    public short State;
}

// Every `Catch` reports here. Only `Err`, which is not in this subset, could read what it reports.
public sealed class ProjectData
{
    public static void SetProjectError(Exception ex) { }
    public static void SetProjectError(Exception ex, int lErl) { }
    public static void ClearProjectError() { }
    public static void EndApp() => Environment.Exit(0);
}

public sealed class Operators
{
    public static int CompareString(string Left, string Right, bool TextCompare) =>
        Math.Sign(string.Compare(Left ?? "", Right ?? "", TextCompare ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal));
}

public sealed class Utils
{
    // `ReDim Preserve`, which may change only the last dimension.
    public static Array CopyArray(Array arySrc, Array aryDest)
    {
        if (arySrc == null || arySrc.Length == 0) return aryDest;
        int last = arySrc.Rank - 1;
        if (aryDest.Rank != arySrc.Rank) throw new InvalidCastException("'ReDim' cannot change the number of dimensions.");
        for (int dimension = 0; dimension < last; dimension++)
        {
            if (arySrc.GetLength(dimension) != aryDest.GetLength(dimension))
                throw new ArrayTypeMismatchException("'ReDim' can only change the rightmost dimension.");
        }
        int from = arySrc.GetLength(last), to = aryDest.GetLength(last);
        for (int row = 0; row < arySrc.Length / from; row++) Array.Copy(arySrc, row * from, aryDest, row * to, Math.Min(from, to));
        return aryDest;
    }
}

// `Nothing` converts to zero, `True` to -1, and fractions round to even.
public sealed class Conversions
{
    public static string ToString(bool Value) => Value.ToString();
    public static string ToString(char Value) => Value.ToString();
    public static string ToString(byte Value) => Value.ToString();
    public static string ToString(short Value) => Value.ToString();
    public static string ToString(int Value) => Value.ToString();
    public static string ToString(uint Value) => Value.ToString();
    public static string ToString(long Value) => Value.ToString();
    public static string ToString(ulong Value) => Value.ToString();
    public static string ToString(float Value) => Value.ToString();
    public static string ToString(double Value) => Value.ToString();
    public static string ToString(decimal Value) => Value.ToString();
    public static string ToString(object Value) => Value switch
    {
        null or string => (string)Value,
        char[] characters => new string(characters),
        Enum => Convert.ToDecimal(Value).ToString(),
        IConvertible => Value.ToString(),
        _ => throw Invalid(Value, "String"),
    };

    public static bool ToBoolean(string Value) => ToBoolean((object)Value);
    public static char ToChar(string Value) => ToChar((object)Value);
    public static byte ToByte(string Value) => ToByte((object)Value);
    public static short ToShort(string Value) => ToShort((object)Value);
    public static int ToInteger(string Value) => ToInteger((object)Value);
    public static uint ToUInteger(string Value) => ToUInteger((object)Value);
    public static long ToLong(string Value) => ToLong((object)Value);
    public static ulong ToULong(string Value) => ToULong((object)Value);
    public static float ToSingle(string Value) => ToSingle((object)Value);
    public static double ToDouble(string Value) => ToDouble((object)Value);
    public static decimal ToDecimal(string Value) => ToDecimal((object)Value);

    public static bool ToBoolean(object Value) =>
        Value is string text && bool.TryParse(text, out bool truth) ? truth : Convert.ToBoolean(Number(Value, "Boolean"));

    public static char ToChar(object Value) => Value switch
    {
        null or "" => '\0',
        char character => character,
        string text => text[0],
        _ => throw Invalid(Value, "Char"),
    };

    public static byte ToByte(object Value) => Value is true ? byte.MaxValue : Convert.ToByte(Number(Value, "Byte"));
    public static short ToShort(object Value) => Convert.ToInt16(Number(Value, "Short"));
    public static int ToInteger(object Value) => Convert.ToInt32(Number(Value, "Integer"));
    public static uint ToUInteger(object Value) => Value is true ? uint.MaxValue : Convert.ToUInt32(Number(Value, "UInteger"));
    public static long ToLong(object Value) => Convert.ToInt64(Number(Value, "Long"));
    public static ulong ToULong(object Value) => Value is true ? ulong.MaxValue : Convert.ToUInt64(Number(Value, "ULong"));
    public static float ToSingle(object Value) => Convert.ToSingle(Number(Value, "Single"));
    public static double ToDouble(object Value) => Convert.ToDouble(Number(Value, "Double"));
    public static decimal ToDecimal(object Value) => Convert.ToDecimal(Number(Value, "Decimal"));
    public static T ToGenericParameter<T>(object Value) => Value switch
    {
        null => default,
        T same => same,
        _ => (T)Convert.ChangeType(Value, typeof(T)),
    };

    // A boxed number for `Convert`. Text stays exact unless it is bound for a float or is too large.
    private static object Number(object value, string target) => value switch
    {
        null => 0,
        bool truth => truth ? -1 : 0,
        string text when target is not ("Single" or "Double") && decimal.TryParse(text, NumberStyles.Any, null, out decimal exact) => exact,
        string text when double.TryParse(text, NumberStyles.Any, null, out double near) => near,
        IConvertible and not (string or char or DateTime) => value,
        _ => throw Invalid(value, target),
    };

    private static InvalidCastException Invalid(object value, string target) =>
        new("Conversion from " + (value is string ? "string \"" + value + "\"" : "type '" + value.GetType().Name + "'") + " to type '" + target + "' is not valid.");
}
