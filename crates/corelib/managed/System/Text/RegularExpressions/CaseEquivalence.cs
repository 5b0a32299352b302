// Which characters RegexOptions.IgnoreCase takes to be one: those with the same lower case. Only the partners of the
// letter I depend on the culture.
using System.Globalization;

namespace System.Text.RegularExpressions;

internal readonly struct CaseEquivalence(string cultureName)
{
    public const char DottedCapitalI = '\u0130';
    private const char DotlessSmallI = '\u0131';

    // Letters that are not the upper case of their own lower case, such as the Kelvin sign, each after that lower case.
    private const string ThirdForms =
        "k\u212A\u00E5\u212B\u03C9\u2126\u00DF\u1E9E\u03B8\u03F4\u01C6\u01C5\u01C9\u01C8\u01CC\u01CB\u01F3\u01F2";

    public static CaseEquivalence For(RegexOptions options) =>
        new((options & RegexOptions.CultureInvariant) != 0 ? "" : CultureInfo.CurrentCulture.Name);

    private bool IsTurkic => cultureName is "tr" or "az" or ['t', 'r', '-', ..] or ['a', 'z', '-', ..];

    public void AddPartners(char c, CharSet set)
    {
        if (c is 'i' or 'I' or DottedCapitalI or DotlessSmallI)
        {
            string partners = FormsOfI(c);
            if (partners.Contains(c)) set.AddEach(partners);
            return;
        }
        char lower = char.ToLowerInvariant(c);
        char upper = char.ToUpperInvariant(lower);
        set.Add(lower);
        if (char.ToLowerInvariant(upper) == lower) set.Add(upper);
        int third = ThirdForms.IndexOf(lower);
        if (third >= 0) set.Add(ThirdForms[third + 1]);
    }

    private string FormsOfI(char c)
    {
        if (IsTurkic) return c is 'i' or DottedCapitalI ? "i\u0130" : "I\u0131";
        return cultureName == "" ? "iI" : "iI\u0130";
    }
}
