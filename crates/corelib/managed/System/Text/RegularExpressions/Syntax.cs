// The tree of a regular expression, and the sets of characters at its leaves.
using System.Collections.Generic;
using System.Globalization;

namespace System.Text.RegularExpressions;

internal enum Anchor { Start, End, EndOrFinalNewline, LineStart, LineEnd, SearchStart, Boundary, NotBoundary }

internal abstract class Node;

internal sealed class CharSet(Func<char, bool> test) : Node
{
    private const byte Unknown = 0, In = 1, Out = 2;

    private readonly byte[] known = new byte[128];

    internal bool Has(char c)
    {
        if (c >= 128) return test(c);
        byte answer = known[c];
        if (answer == Unknown) known[c] = answer = test(c) ? In : Out;
        return answer == In;
    }

    internal static bool IsWord(char c) =>
        c < 128
            ? char.IsAsciiLetterOrDigit(c) || c == '_'
            : (Categories.Letter | Categories.Digit | Only(UnicodeCategory.NonSpacingMark) |
                Only(UnicodeCategory.SpacingCombiningMark) | Only(UnicodeCategory.ConnectorPunctuation)).Has(c);

    private static Categories Only(UnicodeCategory category) => (Categories)(1 << (int)category);

    // The test for \p{name}, or null.
    internal static Func<char, bool> Property(string name)
    {
        // In the order of UnicodeCategory.
        string[] abbreviations =
            "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Zs Zl Zp Cc Cf Cs Co Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Cn".Split(' ');
        Categories set = 0;
        for (int i = 0; i < abbreviations.Length; i++)
            if (name.Length > 0 && abbreviations[i].StartsWith(name)) set |= Only((UnicodeCategory)i);
        if (set != 0) return c => set.Has(c);
        string block = name switch
        {
            "IsBasicLatin" => "\u0000\u007F",
            "IsLatin-1Supplement" => "\u0080\u00FF",
            "IsGreek" or "IsGreekandCoptic" => "\u0370\u03FF",
            "IsCyrillic" => "\u0400\u04FF",
            "IsHebrew" => "\u0590\u05FF",
            "IsArabic" => "\u0600\u06FF",
            "IsHiragana" => "\u3040\u309F",
            "IsKatakana" => "\u30A0\u30FF",
            "IsCJKUnifiedIdeographs" => "\u4E00\u9FFF",
            _ => null,
        };
        return block is null ? null : c => char.IsBetween(c, block[0], block[1]);
    }
}

internal sealed class Sequence : Node
{
    internal readonly List<Node> Items = new();
}

internal sealed class Alternation : Node
{
    internal readonly List<Node> Branches = new();
}

internal sealed class Assertion(Anchor anchor) : Node
{
    internal Anchor Anchor => anchor;
}

internal sealed class Repetition : Node
{
    internal Node Body;
    internal int Least, Most;
    internal bool IsLazy;
}

// Captures into the group `Name`, after taking the last capture off the group `Balanced`. Either may be null.
internal sealed class Capturing : Node
{
    internal Node Body;
    internal string Name, Balanced;
}

internal sealed class Backreference : Node
{
    internal string Name;
    internal bool IgnoresCase;
}

// A lookaround, or an atomic group if it consumes what it matches.
internal sealed class Isolated : Node
{
    internal Node Body;
    internal bool Consumes, LooksBehind, IsNegated;
}

// Tests whether the group `Name` has captured, or else whether `Test` matches.
internal sealed class Conditional : Node
{
    internal string Name;
    internal Node Test, Yes, No;
}
