// Searches that meet contractions, syllables and ignored characters, and orders in which kana type and width count.
using System;
using System.Globalization;
using System.Linq;

(string Culture, CompareOptions Options, string Text, string Wanted)[] searches =
[
    ("cs-CZ", CompareOptions.None, "chata hrad", "h"),
    ("cs-CZ", CompareOptions.None, "chata", "c"),
    ("da-DK", CompareOptions.None, "AAß", "Aß"),
    ("ko-KR", CompareOptions.None, "한국어", "하"),
    ("hi-IN", CompareOptions.None, "हिन्दी", "ी"),
    ("en-US", CompareOptions.None, "café", "\u0301"),
    ("en-US", CompareOptions.None, "\0café\u00AD", "café"),
    ("en-US", CompareOptions.IgnoreNonSpace, "CAFE cafe", "cafe"),
    ("de-DE", CompareOptions.IgnoreNonSpace, "CAFE cafe", "cafe"),
    ("en-US", CompareOptions.IgnoreNonSpace, "CAFÉ cafe", "cafe"),
    ("en-US", CompareOptions.IgnoreSymbols, "(net)", "net"),
    ("en-US", CompareOptions.IgnoreSymbols, "net", "-"),
    ("ja-JP", CompareOptions.IgnoreCase, "ヤマダ やまだ", "やまだ"),
    ("ja-JP", CompareOptions.IgnoreKanaType | CompareOptions.IgnoreWidth, "ﾔﾏ と やま", "ヤマ"),
];
foreach ((string culture, CompareOptions options, string text, string wanted) in searches)
{
    CompareInfo info = CompareInfo.GetCompareInfo(culture);
    Console.Write($"{info.IndexOf(text, wanted, options)} {info.LastIndexOf(text, wanted, options)} ");
    Console.WriteLine($"{info.IsPrefix(text, wanted, options)} {info.IsSuffix(text, wanted, options)}");
}

string[] words = ["ヤマダ", "やまだ", "ｻﾄｳ", "サトウ", "さとう", "さん", "Ｚｏｅ", "Zoë", "zz", "Müller", "Muller", "a10", "a2"];
foreach (string culture in new[] { "en-US", "ja-JP", "de-DE_phoneb" })
{
    Console.WriteLine(string.Join(' ', words.Order(StringComparer.Create(new CultureInfo(culture), true))));
}
Console.WriteLine(new CultureInfo("en-US-u-kn-true").CompareInfo.Compare("a10", "a2"));
Console.WriteLine($"{StringComparer.Ordinal.Compare("a", "abc")} {StringComparer.OrdinalIgnoreCase.Compare("a", "Z")}");
