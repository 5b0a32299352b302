// Cultures. Only the invariant one exists, but a copy of it can be given other number and date formats.
namespace System.Globalization;

public class CultureInfo : IFormatProvider, ICloneable
{
    private const int InvariantId = 0x7F;

    private static CultureInfo invariant, current, currentUI;

    private NumberFormatInfo numberFormat;
    private DateTimeFormatInfo dateTimeFormat;

    public CultureInfo(string name)
    {
        if (Throw.IfNull(name).Length != 0) throw NotFound(nameof(name), name);
    }

    public CultureInfo(int culture)
    {
        if (culture != InvariantId) throw NotFound(nameof(culture), $"{culture} (0x{culture:x4})");
    }

    public CultureInfo(string name, bool useUserOverride) : this(name) { }
    public CultureInfo(int culture, bool useUserOverride) : this(culture) { }

    private static CultureNotFoundException NotFound(string paramName, string culture) => new(
        paramName, culture,
        "Only the invariant culture is supported in globalization-invariant mode. See " +
        "https://aka.ms/GlobalizationInvariantMode for more information.");

    public static CultureInfo InvariantCulture => invariant ??= new CultureInfo("") { IsReadOnly = true };
    public static CultureInfo InstalledUICulture => InvariantCulture;
    public static CultureInfo DefaultThreadCurrentCulture { get; set; }
    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public static CultureInfo CurrentCulture
    {
        get => current ?? DefaultThreadCurrentCulture ?? InvariantCulture;
        set => current = Throw.IfNull(value);
    }

    public static CultureInfo CurrentUICulture
    {
        get => currentUI ?? DefaultThreadCurrentUICulture ?? InvariantCulture;
        set => currentUI = Throw.IfNull(value);
    }

    public static CultureInfo GetCultureInfo(string name) => ReadOnly(new CultureInfo(name?.ToLowerInvariant()));
    public static CultureInfo GetCultureInfo(int culture) => ReadOnly(new CultureInfo(culture));
    public static CultureInfo CreateSpecificCulture(string name) => new(name);

    public static CultureInfo ReadOnly(CultureInfo ci)
    {
        if (Throw.IfNull(ci).IsReadOnly) return ci;
        var copy = (CultureInfo)ci.Clone();
        copy.IsReadOnly = true;
        return copy;
    }

    public bool IsReadOnly { get; private set; }
    public virtual string Name => "";
    public virtual int LCID => InvariantId;
    public virtual string EnglishName => "Invariant Language (Invariant Country)";
    public virtual string DisplayName => EnglishName;
    public virtual string NativeName => EnglishName;
    public virtual string TwoLetterISOLanguageName => "iv";
    public virtual string ThreeLetterISOLanguageName => "ivl";
    public virtual bool IsNeutralCulture => false;
    public virtual CultureInfo Parent => InvariantCulture;
    public virtual CompareInfo CompareInfo => CompareInfo.Invariant;
    public virtual TextInfo TextInfo => TextInfo.Invariant;
    public virtual Calendar Calendar => new GregorianCalendar();

    public virtual NumberFormatInfo NumberFormat
    {
        get => numberFormat ??= IsReadOnly ? NumberFormatInfo.InvariantInfo : new NumberFormatInfo();
        set => numberFormat = Assignable(value, IsReadOnly);
    }

    public virtual DateTimeFormatInfo DateTimeFormat
    {
        get => dateTimeFormat ??= IsReadOnly ? DateTimeFormatInfo.InvariantInfo : new DateTimeFormatInfo();
        set => dateTimeFormat = Assignable(value, IsReadOnly);
    }

    internal static T Assignable<T>(T value, bool isReadOnly) where T : class =>
        isReadOnly ? throw new InvalidOperationException("Instance is read-only.") : Throw.IfNull(value);

    public virtual object GetFormat(Type formatType) =>
        formatType == typeof(NumberFormatInfo) ? NumberFormat
        : formatType == typeof(DateTimeFormatInfo) ? DateTimeFormat
        : null;

    public virtual object Clone()
    {
        var copy = (CultureInfo)MemberwiseClone();
        copy.IsReadOnly = false;
        copy.numberFormat = (NumberFormatInfo)numberFormat?.Clone();
        copy.dateTimeFormat = (DateTimeFormatInfo)dateTimeFormat?.Clone();
        return copy;
    }

    public override bool Equals(object value) => value is CultureInfo other && Name == other.Name;
    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => Name;
}

public class CultureNotFoundException : ArgumentException
{
    public CultureNotFoundException() : base("Culture is not supported.") { }
    public CultureNotFoundException(string message) : base(message) { }

    public CultureNotFoundException(string paramName, string invalidCultureName, string message)
        : base(message, paramName) => InvalidCultureName = invalidCultureName;

    public virtual string InvalidCultureName { get; }

    public override string Message =>
        InvalidCultureName is null
            ? base.Message
            : $"{base.Message}\n{InvalidCultureName} is an invalid culture identifier.";
}
