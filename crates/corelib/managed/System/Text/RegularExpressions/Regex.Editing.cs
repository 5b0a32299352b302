// Replacing and splitting with a regular expression.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    private Replacement _lastReplacement;

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);
    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public string Replace(string input, string replacement, int count) =>
        Replace(input, replacement, count, StartOf(Throw.IfNull(input)));

    public string Replace(string input, MatchEvaluator evaluator, int count) =>
        Replace(input, evaluator, count, StartOf(Throw.IfNull(input)));

    public string Replace(string input, string replacement, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input);
        Replacement parsed = ReplacementOf(Throw.IfNull(replacement));
        Replacement.GroupText groupText = null;
        return Rewrite(input, count, startat, (matcher, result) =>
        {
            groupText ??= slot => TextOf(input, matcher.LastCapture(slot));
            parsed.AppendTo(result, input, matcher.Index, matcher.End, groupText);
        });
    }

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input);
        ArgumentNullException.ThrowIfNull(evaluator);
        return Rewrite(
            input,
            count,
            startat,
            (matcher, result) => result.Append(evaluator(matcher.ToMatch(input, 0, input.Length))));
    }

    public string[] Split(string input) => Split(input, 0);
    public string[] Split(string input, int count) => Split(input, count, StartOf(Throw.IfNull(input)));

    public string[] Split(string input, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input);
        CheckCount(count, least: 0);
        var parts = new List<string>();
        Cut(input, count - 1, startat, (index, length) => parts.Add(input.Substring(index, length)), matcher =>
        {
            for (int slot = 1; slot < Groups.Count; slot++)
            {
                Captured capture = matcher.LastCapture(slot);
                if (capture.Start >= 0) parts.Add(input[capture.Start..capture.End]);
            }
        });
        if (RightToLeft) parts.Reverse();
        return parts.ToArray();
    }

    internal Replacement ReplacementOf(string replacement)
    {
        Replacement parsed = _lastReplacement;
        if (parsed?.Pattern != replacement) parsed = new Replacement(replacement, Groups, roptions);
        _lastReplacement = parsed;
        return parsed;
    }

    private static ReadOnlySpan<char> TextOf(string input, Captured capture) =>
        capture.Start < 0 ? default : input.AsSpan(capture.Start, capture.End - capture.Start);

    private static int CheckCount(int count, int least) =>
        count >= least ? count : throw new ArgumentOutOfRangeException(nameof(count), "Count cannot be less than -1.");

    private string Rewrite(string input, int count, int startat, Action<Matcher, StringBuilder> appendReplacement)
    {
        CheckCount(count, least: -1);
        if (RightToLeft) return RewriteBackwards(input, count, startat, appendReplacement);
        StringBuilder result = StringBuilder.Borrow();
        Cut(
            input,
            count,
            startat,
            (index, length) => result.Append(input.AsSpan(index, length)),
            matcher => appendReplacement(matcher, result));
        return result.ToStringAndReturn();
    }

    private string RewriteBackwards(
        string input, int count, int startat, Action<Matcher, StringBuilder> appendReplacement)
    {
        var parts = new List<string>();
        var replacement = new StringBuilder();
        Cut(input, count, startat, (index, length) => parts.Add(input.Substring(index, length)), matcher =>
        {
            appendReplacement(matcher, replacement.Clear());
            parts.Add(replacement.ToString());
        });
        parts.Reverse();
        return string.Concat(parts);
    }

    /// Visits the first `count` matches, or all if it is negative, and the text around them, in the order of the
    /// search.
    private void Cut(string input, int count, int startat, Action<int, int> visitText, Action<Matcher> visitMatch)
    {
        CheckStart(input, startat);
        Matcher matcher = RentMatcher();
        int restStart = 0;
        int restEnd = input.Length;
        bool found = count != 0 && matcher.Find(input, startat, isAfterEmpty: false);
        for (; found; found = --count != 0 && matcher.FindNext(input))
        {
            if (RightToLeft)
            {
                visitText(matcher.End, restEnd - matcher.End);
                restEnd = matcher.Index;
            }
            else
            {
                visitText(restStart, matcher.Index - restStart);
                restStart = matcher.End;
            }
            visitMatch(matcher);
        }
        visitText(restStart, restEnd - restStart);
        ReturnMatcher(matcher);
    }
}
