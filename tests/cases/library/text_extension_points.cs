// What programs plug into the text classes: formatters, writers, and a Regex shaped like a generated one.
using System;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;

Console.WriteLine($"{new Money(5):X,} {new Money(6),8}|{new Direct():abc}|{new Direct()}");
Console.WriteLine(string.Format(new Brackets(), "{0} {1,6:q}", "a", 2) + string.Create(new Brackets(), $"{"b"} {3}"));

var dotted = new DottedWriter();
dotted.WriteLine("a{0}", 1);
dotted.Write(2.5);
Console.WriteLine(dotted.Text);

Console.WriteLine(AppContext.GetData("REGEX_DEFAULT_MATCH_TIMEOUT") is null);
Console.WriteLine(new Digits().Replace("a12b3", "<$0>"));
foreach (ValueMatch match in new Digits().EnumerateMatches("a12b3")) Console.WriteLine((match.Index, match.Length));
foreach (Rune rune in "é😀".AsSpan().EnumerateRunes()) Console.WriteLine(rune.Value);

// Searches that would be quadratic if each position were tried in turn.
string haystack = new('a', 400_000), needle = new string('a', 200_000) + "b";
Console.WriteLine((haystack.Contains(needle), (haystack + "b").LastIndexOf(needle), haystack.Split(needle).Length));

struct Money(int amount) : IFormattable
{
    public string ToString(string format, IFormatProvider provider) => $"${amount}{format}";
}

struct Direct : ISpanFormattable
{
    public string ToString(string format, IFormatProvider provider) => "slow";

    public bool TryFormat(Span<char> room, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        room.TryWrite($"fast{format}", out written);
}

class Brackets : IFormatProvider, ICustomFormatter
{
    public object GetFormat(Type type) => type == typeof(ICustomFormatter) ? this : null;
    public string Format(string format, object value, IFormatProvider provider) => $"<{value}{format}>";
}

class DottedWriter : TextWriter
{
    public StringBuilder Text { get; } = new();
    public override Encoding Encoding => Encoding.UTF8;
    public override void Write(char value) => Text.Append(value).Append('.');
}

class Digits : Regex
{
    public Digits()
    {
        (pattern, roptions, internalMatchTimeout) = ("[0-9]+", RegexOptions.None, InfiniteMatchTimeout);
        (factory, capsize) = (new Factory(), 1);
    }

    class Factory : RegexRunnerFactory
    {
        protected override RegexRunner CreateInstance() => new Runner();
    }

    class Runner : RegexRunner
    {
        protected override void Scan(ReadOnlySpan<char> text)
        {
            while (runtextpos < text.Length && !char.IsAsciiDigit(text[runtextpos])) runtextpos++;
            int start = runtextpos;
            while (runtextpos < text.Length && char.IsAsciiDigit(text[runtextpos])) runtextpos++;
            if (runtextpos > start) Capture(0, start, runtextpos);
        }
    }
}
