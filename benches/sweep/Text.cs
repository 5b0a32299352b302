// The common operations on strings and characters.
using System;
using System.Text;
using System.Text.RegularExpressions;

static class Text
{
    const string Line = "The quick brown fox jumps over the lazy dog";

    [Size(10_000)]
    public static long Characters(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) foreach (char c in Line) if (char.IsLetter(c) && !char.IsUpper(c)) s += c;
        return s;
    }

    [Size(100_000)]
    public static long Concat(int n)
    {
        long s = 0;
        string word = "fox";
        for (int i = 0; i < n; i++) s += (word + ", " + word).Length;
        return s;
    }

    [Size(200_000)]
    public static long Equality(int n)
    {
        long s = 0;
        string copy = new string(Line.ToCharArray());
        for (int i = 0; i < n; i++) if (copy == Line) s++;
        return s;
    }

    [Size(30_000)]
    public static long Compare(int n)
    {
        long s = 0;
        string other = Line + "s";
        for (int i = 0; i < n; i++) s += Math.Sign(string.CompareOrdinal(Line, other)) + Line.CompareTo(other);
        return s;
    }

    [Size(100_000)]
    public static long Substring(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Line.Substring(i & 15, 10).Length;
        return s;
    }

    [Size(30_000)]
    public static long Search(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++)
        {
            s += Line.IndexOf('z') + (Line.Contains("lazy") ? 1 : 0) + (Line.StartsWith("The") ? 1 : 0);
        }
        return s;
    }

    [Size(10_000)]
    public static long SplitJoin(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += string.Join("-", Line.Split(' ')).Length;
        return s;
    }

    [Size(20_000)]
    public static long Replace(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Line.Replace("fox", "cat").Replace(' ', '_').Length;
        return s;
    }

    [Size(20_000)]
    public static long CaseAndTrim(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Line.ToUpperInvariant().PadLeft(50).Trim().Length;
        return s;
    }

    [Size(20_000)]
    public static long Format(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += $"{i} of {n,8}: {Line}".Length;
        return s;
    }

    [Size(200_000)]
    public static long Builder(int n)
    {
        var text = new StringBuilder();
        for (int i = 0; i < n; i++) text.Append('x').Append("yz");
        return text.ToString().Length;
    }

    [Size(100_000)]
    public static long BuilderEditing(int n)
    {
        var text = new StringBuilder(Line);
        for (int i = 0; i < n; i++)
        {
            text[i & 31] = text[i + 1 & 31];
            text.Append(i).Length = 40;
        }
        return text[3];
    }

    [Size(30_000)]
    public static long Utf8(int n)
    {
        long s = 0;
        for (int i = 0; i < n; i++) s += Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(Line)).Length;
        return s;
    }

    [Size(2_000)]
    public static long Regex(int n)
    {
        long s = 0;
        var pattern = new Regex(@"(\w+) (l[a-z]+)");
        for (int i = 0; i < n; i++) s += pattern.Match(Line).Groups[2].Index;
        return s;
    }
}
