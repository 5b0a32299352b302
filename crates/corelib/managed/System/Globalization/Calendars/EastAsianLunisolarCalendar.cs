// The traditional calendars of East Asia, whose years also run in cycles of sixty.
namespace System.Globalization;

public abstract class EastAsianLunisolarCalendar : BuiltInCalendar
{
    private protected EastAsianLunisolarCalendar(
        MonthScheme scheme, int firstDay, int lastDay, int twoDigitYearMax, Era[] eras = null)
        : base(scheme, firstDay, lastDay, twoDigitYearMax, eras) { }

    public virtual int GetSexagenaryYear(DateTime time) => (LayoutAt(time).Year - 4) % 60 + 1;
    public int GetCelestialStem(int sexagenaryYear) => PlaceInCycle(sexagenaryYear, 10);
    public int GetTerrestrialBranch(int sexagenaryYear) => PlaceInCycle(sexagenaryYear, 12);

    private static int PlaceInCycle(int sexagenaryYear, int length) =>
        (Throw.UnlessBetween(sexagenaryYear, 1, 60, nameof(sexagenaryYear)) - 1) % length + 1;
}

public class ChineseLunisolarCalendar()
    : EastAsianLunisolarCalendar(MonthScheme.Chinese, Day(1901, 2, 19), Day(2101, 1, 28), 2048)
{
    public const int ChineseEra = 1;

    protected override int DaysInYearBeforeMinSupportedYear => 384;
}

public class TaiwanLunisolarCalendar()
    : EastAsianLunisolarCalendar(MonthScheme.Chinese, Day(1912, 2, 18), Day(2051, 2, 10), 137, [new Era(1, 0, 1911)])
{
    protected override int DaysInYearBeforeMinSupportedYear => 384;
}

public class KoreanLunisolarCalendar()
    : EastAsianLunisolarCalendar(MonthScheme.Korean, Day(918, 2, 19), Day(2051, 2, 10), 2048)
{
    public const int GregorianEra = 1;

    protected override int DaysInYearBeforeMinSupportedYear => 384;
}

public class JapaneseLunisolarCalendar()
    : EastAsianLunisolarCalendar(
        MonthScheme.Japanese, Day(1960, 1, 28), Day(2050, 1, 22), 30, JapaneseCalendar.Reigns[..3])
{
    public const int JapaneseEra = 1;

    protected override int DaysInYearBeforeMinSupportedYear => 354;
}
