// Matching names against wildcards. `*` and `?` are the usual ones, and a backslash makes the next character ordinary.
// Win32 adds three: `<` is any run that stops at the extension, `>` is one character but nothing at a dot or at the
// end, and `"` is a dot, or nothing at the end.
using System.Text;

namespace System.IO.Enumeration;

public static class FileSystemName
{
    public static string TranslateWin32Expression(string expression)
    {
        if (expression is null or "" or "*" or "*.*")
            return "*";
        var translated = new StringBuilder();
        for (int i = 0; i < expression.Length; i++)
        {
            ReadOnlySpan<char> rest = expression.AsSpan(i);
            if (rest is "*.")
                return translated.Append('<').ToString();
            translated.Append(rest switch
            {
                ['.', '?' or '*', ..] => '"',
                ['?', ..] => '>',
                _ => rest[0],
            });
        }
        return translated.ToString();
    }

    public static bool MatchesSimpleExpression(
        ReadOnlySpan<char> expression, ReadOnlySpan<char> name, bool ignoreCase = true) =>
        Matches(expression, name, ignoreCase, isWin32: false);

    public static bool MatchesWin32Expression(
        ReadOnlySpan<char> expression, ReadOnlySpan<char> name, bool ignoreCase = true) =>
        Matches(expression, name, ignoreCase, isWin32: true);

    internal static bool Matches(ReadOnlySpan<char> expression, ReadOnlySpan<char> name, bool ignoreCase, bool isWin32)
    {
        if (expression.IsEmpty || name.IsEmpty)
            return false;
        if (expression is "*")
            return true;
        // Whether the expression so far matches the start of the name that has each length.
        var matched = new bool[name.Length + 1];
        matched[0] = true;
        for (int i = 0; i < expression.Length; i++)
        {
            char symbol = expression[i];
            bool isWild = symbol is '*' or '?' || (isWin32 && symbol is '<' or '>' or '"');
            if (symbol == '\\' && i + 1 < expression.Length)
                symbol = expression[++i];
            if (isWild && symbol is '*' or '<')
                MatchRun(matched, name, barrier: symbol == '<' && name[^1] != '.' ? name.LastIndexOf('.') : -1);
            else
                MatchOne(matched, name, symbol, isWild, ignoreCase);
        }
        return matched[name.Length];
    }

    // A run takes any characters but the one at `barrier`.
    private static void MatchRun(bool[] matched, ReadOnlySpan<char> name, int barrier)
    {
        for (int at = 0; at < name.Length; at++)
            matched[at + 1] |= matched[at] && at != barrier;
    }

    private static void MatchOne(bool[] matched, ReadOnlySpan<char> name, char symbol, bool isWild, bool ignoreCase)
    {
        for (int length = name.Length; length >= 0; length--)
        {
            bool isAtEnd = length == name.Length;
            bool takesNothing = isWild && symbol != '?' && (isAtEnd || (symbol == '>' && name[length] == '.'));
            bool takesLast = length > 0 && matched[length - 1] && Takes(name[length - 1]);
            matched[length] = (matched[length] && takesNothing) || takesLast;
        }

        bool Takes(char letter) => isWild
            ? symbol == '?' || (symbol == '"') == (letter == '.')
            : letter == symbol || (ignoreCase && char.ToUpperInvariant(letter) == char.ToUpperInvariant(symbol));
    }
}
