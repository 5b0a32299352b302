// The symbols and patterns with which numbers are written and read.
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Globalization;

[Flags]
public enum NumberStyles
{
    None = 0,
    AllowLeadingWhite = 0x1,
    AllowTrailingWhite = 0x2,
    AllowLeadingSign = 0x4,
    AllowTrailingSign = 0x8,
    AllowParentheses = 0x10,
    AllowDecimalPoint = 0x20,
    AllowThousands = 0x40,
    AllowExponent = 0x80,
    AllowCurrencySymbol = 0x100,
    AllowHexSpecifier = 0x200,
    AllowBinarySpecifier = 0x400,
    Integer = AllowLeadingWhite | AllowTrailingWhite | AllowLeadingSign,
    HexNumber = AllowLeadingWhite | AllowTrailingWhite | AllowHexSpecifier,
    BinaryNumber = AllowLeadingWhite | AllowTrailingWhite | AllowBinarySpecifier,
    Number = Integer | AllowTrailingSign | AllowDecimalPoint | AllowThousands,
    Float = Integer | AllowDecimalPoint | AllowExponent,
    Currency = Number | AllowParentheses | AllowCurrencySymbol,
    Any = Currency | AllowExponent,
}

public enum DigitShapes { Context, None, NativeNational }

public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    private static NumberFormatInfo invariant;

    private bool _changed;
    private byte[] _symbols;

    public static NumberFormatInfo InvariantInfo => invariant ??= new NumberFormatInfo { IsReadOnly = true };
    public static NumberFormatInfo CurrentInfo => CultureInfo.CurrentCulture.NumberFormat;

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        formatProvider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo ?? CurrentInfo;

    public bool IsReadOnly { get; private set; }
    public DigitShapes DigitSubstitution { get; set => field = (DigitShapes)Change((int)value, 2); } = DigitShapes.None;
    public string[] NativeDigits { get => (string[])field.Clone(); set => field = Change(value); } = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

    public string NegativeSign { get; set => field = Change(value); } = "-";
    public string PositiveSign { get; set => field = Change(value); } = "+";
    public string NaNSymbol { get; set => field = Change(value); } = "NaN";
    public string PositiveInfinitySymbol { get; set => field = Change(value); } = "Infinity";
    public string NegativeInfinitySymbol { get; set => field = Change(value); } = "-Infinity";
    public string CurrencySymbol { get; set => field = Change(value); } = "¤";
    public string PercentSymbol { get; set => field = Change(value); } = "%";
    public string PerMilleSymbol { get; set => field = Change(value); } = "‰";

    public string NumberDecimalSeparator { get; set => field = ChangeNonEmpty(value); } = ".";
    public string NumberGroupSeparator { get; set => field = Change(value); } = ",";
    public int[] NumberGroupSizes { get => (int[])field.Clone(); set => field = ChangeSizes(value); } = [3];
    public int NumberDecimalDigits { get; set => field = Change(value, 99); } = 2;
    public int NumberNegativePattern { get; set => field = Change(value, 4); } = 1;

    public string CurrencyDecimalSeparator { get; set => field = ChangeNonEmpty(value); } = ".";
    public string CurrencyGroupSeparator { get; set => field = Change(value); } = ",";
    public int[] CurrencyGroupSizes { get => (int[])field.Clone(); set => field = ChangeSizes(value); } = [3];
    public int CurrencyDecimalDigits { get; set => field = Change(value, 99); } = 2;
    public int CurrencyNegativePattern { get; set => field = Change(value, 16); }
    public int CurrencyPositivePattern { get; set => field = Change(value, 3); }

    public string PercentDecimalSeparator { get; set => field = ChangeNonEmpty(value); } = ".";
    public string PercentGroupSeparator { get; set => field = Change(value); } = ",";
    public int[] PercentGroupSizes { get => (int[])field.Clone(); set => field = ChangeSizes(value); } = [3];
    public int PercentDecimalDigits { get; set => field = Change(value, 99); } = 2;
    public int PercentNegativePattern { get; set => field = Change(value, 11); }
    public int PercentPositivePattern { get; set => field = Change(value, 3); }

    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;
    public object Clone() => Copy(readOnly: false);
    public static NumberFormatInfo ReadOnly(NumberFormatInfo nfi) => Throw.IfNull(nfi).IsReadOnly ? nfi : nfi.Copy(readOnly: true);

    private NumberFormatInfo Copy(bool readOnly)
    {
        var copy = (NumberFormatInfo)MemberwiseClone();
        copy.IsReadOnly = readOnly;
        return copy;
    }

    // What the natives are given: null for the invariant symbols, else the fields that src/number/symbols.rs reads.
    internal static byte[] SymbolsOf(IFormatProvider provider) =>
        provider is null ? HostLocale.CurrentSymbols : Lookup(provider);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static byte[] Lookup(IFormatProvider provider) => GetInstance(provider).Symbols;

    internal byte[] Symbols => _changed ? _symbols ??= Pack() : null;

    internal static NumberFormatInfo Of(CultureData culture, bool isReadOnly)
    {
        if (culture.Name.Length == 0) return isReadOnly ? InvariantInfo : new NumberFormatInfo();
        string[] symbols = culture.List("Numbers");
        int[] number = Unpack(symbols[9]), currency = Unpack(symbols[12]), percent = Unpack(symbols[15]);
        return new NumberFormatInfo
        {
            CurrencySymbol = culture["CurrencySymbol"],
            NativeDigits = culture.List("Digits"),
            DigitSubstitution = (DigitShapes)culture.Number("DigitShapes"),
            NegativeSign = symbols[0],
            PositiveSign = symbols[1],
            NaNSymbol = symbols[2],
            PositiveInfinitySymbol = symbols[3],
            NegativeInfinitySymbol = symbols[4],
            PercentSymbol = symbols[5],
            PerMilleSymbol = symbols[6],
            NumberDecimalSeparator = symbols[7],
            NumberGroupSeparator = symbols[8],
            NumberDecimalDigits = number[0],
            NumberNegativePattern = number[1],
            NumberGroupSizes = number[3..],
            CurrencyDecimalSeparator = symbols[10],
            CurrencyGroupSeparator = symbols[11],
            CurrencyDecimalDigits = culture["CurrencyDecimals"] is [char decimals] ? decimals - '0' : currency[0],
            CurrencyNegativePattern = currency[1],
            CurrencyPositivePattern = currency[2],
            CurrencyGroupSizes = currency[3..],
            PercentDecimalSeparator = symbols[13],
            PercentGroupSeparator = symbols[14],
            PercentDecimalDigits = percent[0],
            PercentNegativePattern = percent[1],
            PercentPositivePattern = percent[2],
            PercentGroupSizes = percent[3..],
            IsReadOnly = isReadOnly,
            _symbols = Tables.NumberSymbols(culture.Name),
        };
    }

    private static int[] Unpack(string numbers) => Array.ConvertAll(numbers.ToCharArray(), number => number - '0');

    [MethodImpl(MethodImplOptions.NoInlining)]
    private byte[] Pack() => Encoding.UTF8.GetBytes(string.Join('\0',
        CurrencySymbol, NegativeSign, PositiveSign, NaNSymbol, PositiveInfinitySymbol, NegativeInfinitySymbol,
        PercentSymbol, PerMilleSymbol,
        NumberDecimalSeparator, NumberGroupSeparator, Pack(NumberDecimalDigits, NumberNegativePattern, 0, NumberGroupSizes),
        CurrencyDecimalSeparator, CurrencyGroupSeparator, Pack(CurrencyDecimalDigits, CurrencyNegativePattern, CurrencyPositivePattern, CurrencyGroupSizes),
        PercentDecimalSeparator, PercentGroupSeparator, Pack(PercentDecimalDigits, PercentNegativePattern, PercentPositivePattern, PercentGroupSizes)));

    // One character a number, counted from '0'.
    private static string Pack(int digits, int negativePattern, int positivePattern, int[] groupSizes) =>
        new(Array.ConvertAll<int, char>([digits, negativePattern, positivePattern, .. groupSizes], number => (char)('0' + number)));

    private T Change<T>(T value)
    {
        if (value is null) Throw.ArgumentNull(nameof(value));
        if (IsReadOnly) Throw.InvalidOperation("Instance is read-only.");
        _changed = true;
        _symbols = null;
        return value;
    }

    private int Change(int value, int max) => value >= 0 && value <= max
        ? Change(value)
        : throw new ArgumentOutOfRangeException(nameof(value), value, $"Valid values are between 0 and {max}, inclusive.");

    private string ChangeNonEmpty(string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(value);
        return Change(value);
    }

    private int[] ChangeSizes(int[] value)
    {
        var sizes = (int[])Change(value).Clone();
        for (int i = 0; i < sizes.Length; i++)
        {
            if (sizes[i] > 9 || sizes[i] < (i == sizes.Length - 1 ? 0 : 1))
                Throw.Argument("Every element in the value array should be between one and nine, except for the last element, which can be zero.", nameof(value));
        }
        return sizes;
    }
}
