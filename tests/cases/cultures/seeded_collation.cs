// Seeded texts are compared and searched in several languages and with several options.
using System;
using System.Globalization;
using System.Linq;

var random = new Random(1);
string[] pieces =
    ["a", "b", "A", "e", "é", "e\u0301", "ß", "ss", "1", "10", "9", "ä", "z", "ı", "I", "あ", "ア", "ж"];
string[] names = ["", "en-US", "de-DE", "sv-SE", "tr-TR", "ja-JP"];
int[] choices = [0, 0, 1, 3, 8, 16, 25];
for (int i = 0; i < 400; i++)
{
    CompareInfo rules = CompareInfo.GetCompareInfo(names[random.Next(names.Length)]);
    var options = (CompareOptions)choices[random.Next(choices.Length)];
    string wanted = Word(1);
    string text = Word(0) + (i % 2 == 0 ? wanted : wanted.ToUpperInvariant()) + Word(0);
    int byKey = SortKey.Compare(rules.GetSortKey(text, options), rules.GetSortKey(wanted, options));
    Console.WriteLine(string.Join(
        " ", rules.Name, (int)options, text, wanted, rules.Compare(text, wanted, options), Math.Sign(byKey),
        rules.IndexOf(text, wanted, options, out int length), length, rules.LastIndexOf(text, wanted, options),
        rules.IsPrefix(text, wanted, options), rules.IsSuffix(text, wanted, options)));
}

// A match far into a long text, and one whose last letter has an accent just past the part searched first.
Console.WriteLine((new string('é', 5000) + "needle").IndexOf("NEEDLE", StringComparison.CurrentCultureIgnoreCase));
Console.WriteLine(string.Concat(Enumerable.Range(55, 20).Select(at => (new string('x', at) + "e\u0301").IndexOf("e"))));
Console.WriteLine("Cafe\u0301, café".Replace("CAFÉ", "tea", StringComparison.CurrentCultureIgnoreCase));
Console.WriteLine("a\r\nb".IndexOf("\n") + " " + "कि".StartsWith("क"));

string Word(int least) =>
    string.Concat(Enumerable.Range(0, random.Next(least, 3)).Select(_ => pieces[random.Next(pieces.Length)]));
