// Long texts are compared, searched and normalised a segment at a time, with the results that the whole would give.
using System;
using System.Globalization;
using System.Text;

static class Program
{
    static readonly CompareInfo German = CultureInfo.GetCultureInfo("de-DE").CompareInfo;

    static string Repeat(string part, int count) => new StringBuilder().Insert(0, part, count).ToString();

    static void Compare(string what, string left, string right)
    {
        Console.Write(what + ":");
        foreach (var options in new[] { CompareOptions.None, CompareOptions.IgnoreCase, CompareOptions.IgnoreNonSpace })
        {
            int order = German.Compare(left, right, options);
            bool hashAlike = German.GetHashCode(left, options) == German.GetHashCode(right, options);
            Console.Write($" {order} {German.Compare(right, left, options)} {order != 0 || hashAlike}");
        }
        Console.WriteLine();
    }

    static void Main()
    {
        string plain = Repeat("Grune Apfel ", 4_000);
        string composed = Repeat("Grüne Äpfel ", 4_000);
        string decomposed = composed.Normalize(NormalizationForm.FormD);
        Console.WriteLine((decomposed.Length, decomposed.Normalize() == composed));
        string hangul = Repeat("각", 20_000);
        Console.WriteLine(hangul.Normalize(NormalizationForm.FormD).Normalize() == hangul);

        Compare("forms", composed, decomposed);
        Compare("case", plain, plain.ToUpperInvariant());
        Compare("case, then a letter", "a" + plain + "z", "A" + plain + "y");
        Compare("case, then an accent", "a" + composed + "é", "A" + decomposed + "e");
        Compare("accents, then a letter", composed + "a", plain + "b");
        Compare("longer", composed, decomposed + "a");
        Compare("ignored", new string('\0', 40_000) + "äb", "äb");
        Compare("no spaces", Repeat("é", 30_000), Repeat("e\u0301", 30_000));

        foreach (int words in new[] { 0, 683, 860, 1_500, 4_000 })
        {
            string text = decomposed.Insert(14 * words, "Straße");
            Console.WriteLine((
                German.IndexOf(text, "straße", CompareOptions.IgnoreCase),
                German.LastIndexOf(text, "Straße"),
                German.IndexOf(text, "Gru"),
                German.LastIndexOf(text, "Gru")));
        }
        Console.WriteLine((German.IsPrefix(decomposed + "x", composed), German.IsSuffix("x" + composed, decomposed)));
    }
}
