// String, Char and Rune: results, and the exceptions for bad arguments.
using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;

static class Program
{
    static void Main()
    {
        string s = "Hello, World", none = null;
        Show(() => (new string('x', 3), new string(['a', 'b', 'c'], 1, 2), new string((char[])null), new string("abc".AsSpan(1))));
        Show(() => new string('x', -1));
        Show(() => new string(new char[2], 1, 2));
        Show(() => (s.Substring(7), s.Substring(3, 0), s[^5..], s.Substring(12), s.Insert(5, "!"), s.Remove(5), s.Remove(1, 3)));
        Show(() => s.Substring(13));
        Show(() => s.Substring(-1));
        Show(() => s.Substring(3, -1));
        Show(() => s.Substring(3, 10));
        Show(() => s.Insert(13, ""));
        Show(() => s.Insert(0, null));
        Show(() => s.Remove(13));
        Show(() => s.Remove(-1));
        Show(() => s.Remove(10, 3));
        Show(() => s[12]);
        Show(() => s.ToCharArray(2, 3));
        Show(() => s.ToCharArray(13, 0));
        Show(() => s.ToCharArray(10, 3));
        Show(() => (s.IndexOf('o'), s.IndexOf('o', 5), s.IndexOf('o', 5, 2), s.IndexOf('w', StringComparison.OrdinalIgnoreCase), s.IndexOf('z')));
        Show(() => (s.IndexOf("lo"), s.IndexOf(""), s.IndexOf("", 12), s.IndexOf("WORLD", StringComparison.CurrentCultureIgnoreCase), s.IndexOf("l", 4, 3)));
        Show(() => (s.LastIndexOf('l'), s.LastIndexOf('l', 9), s.LastIndexOf('l', 9, 3), s.LastIndexOf(""), s.LastIndexOf("l", 12), s.LastIndexOf("lo", 3), "".LastIndexOf("a", -1)));
        Show(() => (s.IndexOfAny([',', 'W']), s.LastIndexOfAny(['H', 'e']), s.IndexOfAny("abcdefghijk".ToCharArray(), 2), s.IndexOfAny([])));
        Show(() => s.IndexOf('a', 13));
        Show(() => s.IndexOf("a", 2, 11));
        Show(() => s.IndexOf(none));
        Show(() => s.LastIndexOf('a', 12));
        Show(() => s.LastIndexOf("a", 13));
        Show(() => s.IndexOf("a", (StringComparison)9));
        Show(() => (new string('a', 50) + "b").IndexOf(new string('a', 20) + "B", StringComparison.OrdinalIgnoreCase));
        Show(() => (s.StartsWith("Hell"), s.StartsWith("hell", StringComparison.OrdinalIgnoreCase), s.EndsWith('d'), s.EndsWith(""), s.Contains("o, "), "".StartsWith('\0')));
        Show(() => (string.Compare("a", "B"), string.Compare("a", "B", true), "a".CompareTo("abc"), "d".CompareTo("a"), string.Compare(null, ""), "a".CompareTo(null), string.Compare("", "x")));
        Show(() => (string.CompareOrdinal("a", "abc"), string.CompareOrdinal("", "x"), string.CompareOrdinal("abcd", "abce"), string.CompareOrdinal("ab", "abcde"), string.Compare("xab", 1, "abz", 0, 2)));
        Show(() => (string.Compare("a", "abc", StringComparison.OrdinalIgnoreCase), string.Compare("_", "a", StringComparison.OrdinalIgnoreCase), string.Compare("é", "É", true)));
        Show(() => (StringComparer.Ordinal.Compare("a", "d"), StringComparer.OrdinalIgnoreCase.Equals("straße", "STRAßE"), StringComparer.InvariantCulture.Compare("b", "A")));
        Show(() => StringComparer.OrdinalIgnoreCase.GetHashCode("Key") == StringComparer.OrdinalIgnoreCase.GetHashCode("kEY"));
        Show(() => s.CompareTo(1));
        Show(() => (s.Replace('l', 'L'), s.Replace("l", null), s.Replace("WORLD", "x", StringComparison.OrdinalIgnoreCase), "aaa".Replace("aa", "b")));
        Show(() => s.Replace("", "x"));
        Show(() => "a\r\nb\rc\u2028d\n".ReplaceLineEndings("|"));
        Show(() => (s.PadLeft(14), s.PadRight(14, '.'), s.PadLeft(2), " \t a b\u00a0".Trim(), "xxaxx".TrimStart('x'), "abcba".TrimEnd('a', 'b'), " a ".Trim([])));
        Show(() => s.PadLeft(-1));
        Show(() => ("éßıſǆᾀµÿ𐐨".ToUpper(), "ÉİΣǅK𐐀".ToLower(), CultureInfo.InvariantCulture.TextInfo.ToTitleCase("it's a NASA mIssion-plan 2nd")));
        Show(() => "a,b,,c,".Split(','));
        Show(() => "a,b,,c,".Split(',', StringSplitOptions.RemoveEmptyEntries));
        Show(() => " a , b ,, c".Split(',', 2, StringSplitOptions.TrimEntries));
        Show(() => "a,, ,b,c".Split(',', 2, StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries));
        Show(() => ",a,b".Split(',', 1, StringSplitOptions.RemoveEmptyEntries));
        Show(() => "a b\tc\n".Split());
        Show(() => "a::b:c".Split(["::", ":", null, ""], StringSplitOptions.None));
        Show(() => "a--b---c".Split("--"));
        Show(() => "a b".Split(""));
        Show(() => "a b".Split(none));
        Show(() => "a b".Split((string[])null, StringSplitOptions.None));
        Show(() => "".Split(','));
        Show(() => "".Split(',', StringSplitOptions.RemoveEmptyEntries));
        Show(() => "a,b".Split(',', 0));
        Show(() => "a,b".Split(',', -1));
        Show(() => "a,b".Split(',', (StringSplitOptions)4));
        Show(() => (string.Join(", ", 1, null, 2.5), string.Join('-', new[] { 1, 2 }), string.Join(null, "a", "b"), string.Join("+", ["a", null, "c"], 1, 2), string.Concat("ab".Reverse())));
        Show(() => (none + none, s + 1 + 'c' + null + true, string.Concat(new[] { "a", "b", "c", "d", "e" }), string.IsNullOrWhiteSpace(" \n")));
        Show(() => string.Join(",", (string[])null));
        Show(() => (ReferenceEquals(string.Intern(new string(s.ToCharArray())), s), string.IsInterned(new string('q', 7)), ReferenceEquals(s.Substring(0), s), ReferenceEquals(s.Trim(), s)));
        Show(() => string.Create(3, 'a', (span, first) => { for (int i = 0; i < span.Length; i++) span[i] = (char)(first + i); }));
        Show(() => string.Format("{{{0}}} {1,5}|{1,-5}|{2:F2}|{0 , 3 :D2}|{3}", 7, "ab", 1.005, null));
        Show(() => string.Format("{1}", 0));
        Show(() => string.Format("{0", 0));
        Show(() => string.Format("a}b", 0));
        Show(() => string.Format("a}", 0));
        Show(() => string.Format("{a}", 0));
        Show(() => string.Format("{0,}", 0));
        Show(() => string.Format("{0:a{b}", 0));
        Show(() => string.Format("{0 x}", 0));
        Show(() => string.Format("{", 0));
        Show(() => string.Format(null, CompositeFormat.Parse("{1}{0}"), 'a', 2));
        Show(() => $"{1,4}|{-2L,-4}|{'c',2}|{2.5:E1}|{none}|{none,2}|{DayOfWeek.Friday,8}|{DayOfWeek.Friday:D}|{s.AsSpan(0, 2),3}|{(int?)3:D2}|{$"{1}{2}"}|{true}");
        Show(() => FormattableString.Invariant($"{1.5:F2} {s}"));
        string sample = "aZ5 _\u00e9\u00df\u0663\u00bd\u2167$+\u2028\u0085\u0301\u4e2d";
        foreach (char c in sample)
            Console.WriteLine($"{(int)c:X4} {char.GetUnicodeCategory(c)} {char.IsLetter(c)} {char.IsDigit(c)} {char.IsNumber(c)} {char.IsWhiteSpace(c)} {char.IsPunctuation(c)} {char.IsSymbol(c)} {char.IsControl(c)} {char.IsUpper(c)} {char.GetNumericValue(c)}");
        long digest = 0;
        for (int c = 0; c < 0xA7C0; c++) digest = digest * 31 + char.ToUpper((char)c) * 7 + char.ToLower((char)c) * 3 + (int)char.GetUnicodeCategory((char)c) + (char.IsWhiteSpace((char)c) ? 64 : 0);
        Show(() => digest);
        Show(() => (char.ConvertToUtf32("😀", 0), char.ConvertFromUtf32(0x1F600), char.IsLetter("𐐀", 0), 'a'.CompareTo('d'), 'a'.GetHashCode(), char.Parse("x")));
        Show(() => char.ConvertToUtf32("😀", 1));
        Show(() => char.ConvertFromUtf32(0xD800));
        Show(() => char.Parse("ab"));
        Show(() => "a😀\ud800b".EnumerateRunes().Select(rune => (rune.Value, rune.Utf8SequenceLength, Rune.IsLetter(rune))));
        Show(() => (Rune.DecodeFromUtf8([0xE2, 0x82, 0xAC, 1], out Rune rune, out int used), rune, used, Rune.DecodeFromUtf8([0xE2, 0x82, 0x41], out _, out used), used));
        Show(() => (" ab ".AsSpan().Trim().ToString(), "xaby".AsSpan().Trim("xy").ToString(), "Ab".AsSpan().Equals("aB", StringComparison.OrdinalIgnoreCase), s.AsMemory(7, 3).ToString()));
        Show(() => s.AsSpan(13).Length);
        Show(() => { var ranges = new Range[3]; return ranges.Take("a, b,c,d".AsSpan().Split(ranges, ',', StringSplitOptions.TrimEntries)); });
        Show(() => { string lines = ""; foreach (var line in "a\r\nb\n".AsSpan().EnumerateLines()) lines += $"[{line}]"; return lines; });
        Show(() => { var room = new char[5]; return (room.AsSpan().TryWrite($"{12}-{3}", out int n), n, room.AsSpan().TryWrite($"{123}-{456}", out n), n); });
        Show(() => (StringInfo.ParseCombiningCharacters("e\u0301\r\n👨‍👩‍👧‍👦🇫🇷x").Length, new StringInfo("ae\u0301z").SubstringByTextElements(1, 1).Length, Ascii.IsValid("é")));
        Show(() => (Convert.ChangeType('a', typeof(int)), int.CreateChecked('a'), string.CompareOrdinal("abc", "abcde")));
        Show(() => Convert.ChangeType('a', typeof(double)));
        Show(() => new CultureInfo("en-US"));
        Show(() => { var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone(); culture.NumberFormat.NumberDecimalSeparator = ","; return string.Format(culture, "{0}", 1.5) + string.Create(culture, $" {2.5}"); });

        static StringBuilder Make() => new("Hello");
        Show(() => Make().Append(' ').Append(42).Append(-7L).Append(1.5).Append(true).Append((object)null).Append('!', 2).Append("abc", 1, 1).AppendLine().Append(long.MinValue));
        Show(() => Make().Insert(0, 12).Insert(7, "ab", 2).Insert(2, ' ').Remove(3, 1).Replace("l", "LL").Replace('a', 'A', 0, 10));
        Show(() => Make().AppendFormat("{0,3}{1:X}", 1, 255).AppendJoin(", ", [1, 2, 3]).AppendJoin('/', "a", "b").Append($"{1,3}{"x"}").AppendLine($"{2.5:F2}"));
        Show(() => { var b = Make(); b.Append(b).Length = 7; b[0] = 'J'; b.Length++; return (b.ToString().Replace('\0', '0'), b.ToString(1, 2), b.Equals("x".AsSpan())); });
        Show(() => { var b = new StringBuilder(); int first = b.Capacity; b.Append('x', 17); return (first, b.Capacity, b.EnsureCapacity(100), new StringBuilder("abc", 50).Capacity, b.MaxCapacity); });
        Show(() => { var b = new StringBuilder(); for (int i = -500; i < 500; i++) b.Append(i); return (b.Length, b.ToString(1880, 20)); });
        Show(() => Make()[5]);
        Show(() => Make()[-1] = 'a');
        Show(() => Make().Insert(6, "a"));
        Show(() => Make().Remove(3, 3));
        Show(() => Make().Replace("", "a"));
        Show(() => Make().Append('a', -1));
        Show(() => Make().Append("abc", 2, 2));
        Show(() => Make().ToString(3, 3));
        Show(() => Make().Length = -1);
        Show(() => Make().Capacity = 2);
        Show(() => new StringBuilder(-1));
    }

    static void Show(Func<object> compute, [CallerArgumentExpression(nameof(compute))] string source = "")
    {
        string result;
        try { result = Describe(compute()); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        Console.WriteLine(source[6..] + " -> " + result);
    }

    static string Describe(object value) => value switch
    {
        null => "null",
        string text => "<" + text + ">",
        IEnumerable items => "[" + string.Join(", ", items.Cast<object>().Select(Describe)) + "]",
        _ => value.ToString(),
    };
}
