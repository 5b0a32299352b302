// A culture: its names, and the objects that format, compare and count time by its conventions.
using System.Collections.Generic;
using System.Threading;

namespace System.Globalization;

[Flags]
public enum CultureTypes
{
    NeutralCultures = 1,
    SpecificCultures = 2,
    InstalledWin32Cultures = 4,
    AllCultures = NeutralCultures | SpecificCultures | InstalledWin32Cultures,
    UserCustomCulture = 8,
    ReplacementCultures = 16,
    WindowsOnlyCultures = 32,
    FrameworkCultures = 64,
}

public class CultureInfo : IFormatProvider, ICloneable
{
    private static Dictionary<string, CultureInfo> shared;

    private NumberFormatInfo numberFormat;
    private DateTimeFormatInfo dateTimeFormat;
    private TextInfo textInfo;
    private Calendar calendar;

    public CultureInfo(string name) : this(name, useUserOverride: true) { }
    public CultureInfo(int culture) : this(culture, useUserOverride: true) { }

    public CultureInfo(string name, bool useUserOverride)
    {
        Data = CultureData.Find(Throw.IfNull(name)) ?? throw NotFound(name);
        UseUserOverride = useUserOverride;
    }

    public CultureInfo(int culture, bool useUserOverride) : this(NameOf(culture), useUserOverride) { }

    private CultureInfo(CultureData data)
    {
        Data = data;
        IsReadOnly = true;
    }

    private static string NotSupported => HostLocale.IsInvariantMode
        ? "Only the invariant culture is supported in globalization-invariant mode. See " +
            "https://aka.ms/GlobalizationInvariantMode for more information."
        : "Culture is not supported.";

    private static CultureNotFoundException NotFound(string name) => new(nameof(name), name, NotSupported);

    private static string NameOf(int culture)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(culture);
        return CultureData.NameOf(culture) ??
            throw new CultureNotFoundException(nameof(culture), culture, NotSupported);
    }

    public static CultureInfo InvariantCulture => field ??= new CultureInfo(CultureData.Invariant);

    public static CultureInfo InstalledUICulture => field ??=
        CultureData.Find(HostLocale.CultureName) is { Name.Length: > 0 } data
            ? new CultureInfo(data) { UseUserOverride = true }
            : InvariantCulture;

    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public static CultureInfo DefaultThreadCurrentCulture
    {
        get => HostLocale.ChosenDefault;
        set => HostLocale.ChosenDefault = value;
    }

    public static CultureInfo CurrentCulture
    {
        get => ExecutionContext.Culture ?? DefaultThreadCurrentCulture ?? InstalledUICulture;
        set => ExecutionContext.Culture = Throw.IfNull(value);
    }

    public static CultureInfo CurrentUICulture
    {
        get => ExecutionContext.UICulture ?? DefaultThreadCurrentUICulture ?? InstalledUICulture;
        set => ExecutionContext.UICulture = Throw.IfNull(value);
    }

    public static CultureInfo GetCultureInfo(int culture)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(culture);
        return GetCultureInfo(NameOf(culture));
    }

    public static CultureInfo GetCultureInfo(string name)
    {
        name = Throw.IfNull(name).ToLowerInvariant();
        using (Atomic.Enter())
        {
            shared ??= [];
            if (!shared.TryGetValue(name, out CultureInfo culture))
            {
                culture = new CultureInfo(CultureData.Find(name) ?? throw NotFound(name));
                shared.Add(name, culture);
            }
            return culture;
        }
    }

    public static CultureInfo GetCultureInfo(string name, bool predefinedOnly)
    {
        CultureInfo culture = GetCultureInfo(name);
        return culture.Data.IsPredefined || !predefinedOnly
            ? culture
            : throw new CultureNotFoundException(
                nameof(name), name, $"Culture name '{name}' is not a predefined culture.");
    }

    // The formats of one culture, with the comparison and casing of another.
    public static CultureInfo GetCultureInfo(string name, string altName)
    {
        CultureInfo sorting = GetCultureInfo(Throw.IfNull(altName));
        CultureData formats = GetCultureInfo(name).Data;
        return new CultureInfo(formats) { Comparison = sorting.CompareInfo, textInfo = sorting.TextInfo };
    }

    public static CultureInfo GetCultureInfoByIetfLanguageTag(string name) => GetCultureInfo(name);

    public static CultureInfo CreateSpecificCulture(string name)
    {
        var culture = new CultureInfo(name);
        return !culture.IsNeutralCulture ? culture
            : new CultureInfo(culture.Name == culture.Data.Name ? culture.Data["Specific"] : "");
    }

    public static CultureInfo[] GetCultures(CultureTypes types)
    {
        if (types <= 0 || types >= (CultureTypes)128)
        {
            throw new ArgumentOutOfRangeException(
                nameof(types), types, "Valid values are between 1 and 64, inclusive.");
        }
        if (HostLocale.IsInvariantMode)
        {
            return [new CultureInfo("")];
        }
        List<CultureInfo> cultures = (types & CultureTypes.NeutralCultures) == 0 ? [] : [new CultureInfo("")];
        foreach (string name in Tables.Column(Table.Cultures, "Name"))
        {
            var culture = new CultureInfo(name);
            if (culture.Data.Flag("Listed") && (culture.CultureTypes & types) != 0)
            {
                cultures.Add(culture);
            }
        }
        return cultures.ToArray();
    }

    public static CultureInfo ReadOnly(CultureInfo ci)
    {
        if (Throw.IfNull(ci).IsReadOnly)
        {
            return ci;
        }
        var copy = (CultureInfo)ci.MemberwiseClone();
        copy.IsReadOnly = true;
        copy.numberFormat = NumberFormatInfo.ReadOnly(ci.NumberFormat);
        copy.dateTimeFormat = DateTimeFormatInfo.ReadOnly(ci.DateTimeFormat);
        copy.textInfo = TextInfo.ReadOnly(ci.TextInfo);
        copy.calendar = Calendar.ReadOnly(ci.Calendar);
        return copy;
    }

    internal CultureData Data { get; }
    private CompareInfo Comparison { get; set; }

    public bool IsReadOnly { get; private set; }
    public bool UseUserOverride { get; private init; }
    public virtual string Name => Data.ShownName;
    public string IetfLanguageTag => Name;
    public virtual int LCID => Data.Id;
    public virtual int KeyboardLayoutId => Data.Id;
    public virtual string EnglishName => Data.EnglishName;
    public virtual string NativeName => Data.NativeName;
    public virtual string DisplayName => Data.DisplayName;
    public virtual string TwoLetterISOLanguageName => Data.Language;
    public virtual string ThreeLetterISOLanguageName => Data["Language"] == Data.Language ? Data["Language3"] : "";
    public virtual string ThreeLetterWindowsLanguageName => Data.IsPredefined ? Data["LanguageWindows"] : "ZZZ";
    public virtual bool IsNeutralCulture => Data.IsNeutral;
    public virtual CompareInfo CompareInfo => Comparison ??= new CompareInfo(Data);
    public virtual TextInfo TextInfo => textInfo ??= new TextInfo(Data, IsReadOnly);
    public virtual Calendar[] OptionalCalendars => Array.ConvertAll(Data.List("Calendars"), Calendar.Named);

    public virtual CultureInfo Parent =>
        field ??= Data.ParentName is { Length: > 0 } parent ? new CultureInfo(parent) : InvariantCulture;

    public CultureTypes CultureTypes =>
        (IsNeutralCulture ? CultureTypes.NeutralCultures : CultureTypes.SpecificCultures) |
        (Data.Id == CultureData.CustomId ? CultureTypes.UserCustomCulture : 0);

    public virtual Calendar Calendar => calendar ??=
        IsReadOnly ? Calendar.ReadOnly(Calendar.Named(Data["Calendar"])) : Calendar.Named(Data["Calendar"]);

    public virtual NumberFormatInfo NumberFormat
    {
        get => numberFormat ??= NumberFormatInfo.Of(Data, IsReadOnly);
        set => numberFormat = Assignable(value, IsReadOnly);
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => dateTimeFormat ??= new DateTimeFormatInfo(Data, Calendar, IsReadOnly);
        set => dateTimeFormat = Assignable(value, IsReadOnly);
    }

    internal static T Assignable<T>(T value, bool isReadOnly) =>
        isReadOnly ? throw new InvalidOperationException("Instance is read-only.")
        : value is null ? throw new ArgumentNullException(nameof(value))
        : value;

    public virtual object GetFormat(Type formatType) =>
        formatType == typeof(NumberFormatInfo) ? NumberFormat
        : formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat
        : null;

    public CultureInfo GetConsoleFallbackUICulture() =>
        ReadOnly(CreateSpecificCulture(Data["Console"] is var name && name == "=" ? Name : name));

    public void ClearCachedData() => TimeZoneInfo.ClearCachedData();

    public virtual object Clone()
    {
        var copy = (CultureInfo)MemberwiseClone();
        copy.IsReadOnly = false;
        copy.numberFormat = (NumberFormatInfo)NumberFormat.Clone();
        copy.dateTimeFormat = (DateTimeFormatInfo)DateTimeFormat.Clone();
        copy.textInfo = (TextInfo)textInfo?.Clone();
        copy.calendar = DateTimeFormat.Calendar == calendar
            ? copy.dateTimeFormat.Calendar
            : (Calendar)calendar?.Clone();
        return copy;
    }

    public override bool Equals(object value) =>
        value is CultureInfo other && Name == other.Name && CompareInfo.Equals(other.CompareInfo);

    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => Data.Name.Contains('-') ? Data.SortName : Data.ShownName;
}
