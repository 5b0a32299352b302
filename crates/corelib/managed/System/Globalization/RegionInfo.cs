// A country or region, and its currency.
namespace System.Globalization;

public class RegionInfo
{
    private const string NoRegion = "There is no region associated with the Invariant Culture (Culture ID: 0x7F).";

    // The culture in whose language the native names are. It is null for a region that was named by its code.
    private readonly CultureData culture;

    public RegionInfo(string name)
    {
        if (Throw.IfNull(name).Length == 0)
        {
            throw new ArgumentException(NoRegion, nameof(name));
        }
        Name = HostLocale.IsInvariantMode ? null : Tables.Field(Table.Regions, name, "Region");
        if (Name is not null)
        {
            return;
        }
        culture = CultureData.Find(name) ??
            throw new ArgumentException($"Culture name '{name}' is not supported.", nameof(name));
        Name = culture.Region ?? throw new ArgumentException(
            $"The region name {name} should not correspond to neutral culture; a specific culture name is required.",
            nameof(name));
    }

    public RegionInfo(int culture)
    {
        if (culture == CultureData.InvariantId)
        {
            throw new ArgumentException(NoRegion);
        }
        this.culture = new CultureInfo(culture).Data;
        Name = this.culture.Region ?? throw new ArgumentException(
            $"Culture ID {culture} (0x{culture:X4}) is a neutral culture; a region cannot be created from it.",
            nameof(culture));
    }

    private RegionInfo(CultureData culture)
    {
        this.culture = culture;
        Name = culture.Region ?? "IV";
    }

    public static RegionInfo CurrentRegion => field ??= new RegionInfo(CultureInfo.CurrentCulture.Data);

    private string this[string field, string otherwise] =>
        (culture is null ? Tables.Field(Table.Regions, Name, field) : culture[field]) ?? otherwise;

    // Where a region is unknown, the values are those of .NET's invariant one.
    public virtual string Name { get; }
    public virtual string TwoLetterISORegionName => Name;
    public virtual string ThreeLetterISORegionName => this["Region3", "ivc"];
    public virtual string ThreeLetterWindowsRegionName => ThreeLetterISORegionName;
    public virtual string EnglishName => this["RegionEnglish", "Invariant Country"];
    public virtual string NativeName => this["RegionNative", "Invariant Country"];
    public virtual string DisplayName => NativeName;
    public virtual int GeoId => Tables.Number(this["GeoId", "244"]);
    public virtual bool IsMetric => this["Metric", "1"] == "1";
    public virtual string CurrencySymbol => this["CurrencySymbol", "¤"];
    public virtual string ISOCurrencySymbol => this["Currency", "XDR"];
    public virtual string CurrencyEnglishName => this["CurrencyEnglish", "International Monetary Fund"];
    public virtual string CurrencyNativeName => this["CurrencyNative", "International Monetary Fund"];

    public override bool Equals(object value) => value is RegionInfo other && Name == other.Name;
    public override int GetHashCode() => Name.GetHashCode();
    public override string ToString() => Name;
}
