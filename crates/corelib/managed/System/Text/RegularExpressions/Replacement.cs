// A replacement pattern, such as "$1-${name}", parsed into its literal texts and the substitutions between them.
using System.Collections.Generic;

namespace System.Text.RegularExpressions;

internal sealed class Replacement
{
    public delegate ReadOnlySpan<char> GroupText(int slot);

    // A substitution is the slot of a group, or one of these.
    private const int NoSubstitution = -1;
    private const int TextBefore = -2;
    private const int TextAfter = -3;
    private const int WholeText = -4;

    private readonly GroupTable _groups;
    private readonly bool _isEcmaScript;

    // There is one literal more than there are substitutions.
    private readonly List<string> _literals = [];
    private readonly List<int> _substitutions = [];

    public Replacement(string pattern, GroupTable groups, RegexOptions options)
    {
        Pattern = pattern;
        _groups = groups;
        _isEcmaScript = (options & RegexOptions.ECMAScript) != 0;
        var literal = new StringBuilder();
        for (int at = 0; at < pattern.Length;)
        {
            char next = pattern[at++];
            int substitution = next == '$' && at < pattern.Length ? ParseSubstitution(ref at) : NoSubstitution;
            if (substitution == NoSubstitution)
            {
                literal.Append(next);
                continue;
            }
            _literals.Add(literal.ToString());
            _substitutions.Add(substitution);
            literal.Clear();
        }
        _literals.Add(literal.ToString());
    }

    public string Pattern { get; }

    /// For the match at `text[index..end]`.
    public void AppendTo(StringBuilder result, string text, int index, int end, GroupText groupText)
    {
        result.Append(_literals[0]);
        for (int i = 0; i < _substitutions.Count; i++)
        {
            result.Append(_substitutions[i] switch
            {
                TextBefore => text.AsSpan(0, index),
                TextAfter => text.AsSpan(end),
                WholeText => text,
                int slot => groupText(slot),
            });
            result.Append(_literals[i + 1]);
        }
    }

    /// After a dollar sign. Where there is no substitution, the sign stands for itself.
    private int ParseSubstitution(ref int at)
    {
        if (char.IsAsciiDigit(Pattern[at])) return ParseNumber(ref at);
        if (Pattern[at] == '{') return ParseBraced(ref at);
        int substitution = Pattern[at] switch
        {
            '&' => 0,
            '`' => TextBefore,
            '\'' => TextAfter,
            '+' => _groups.Count - 1,
            '_' => WholeText,
            _ => NoSubstitution,
        };
        if (substitution != NoSubstitution || Pattern[at] == '$') at++;
        return substitution;
    }

    // ECMAScript takes the longest run of the digits that names a group, and otherwise it is all of them or none.
    private int ParseNumber(ref int at)
    {
        int slot = NoSubstitution;
        int slotEnd = at;
        long number = 0;
        for (int end = at; end < Pattern.Length && char.IsAsciiDigit(Pattern[end]);)
        {
            number = number * 10 + (Pattern[end++] - '0');
            if (number > int.MaxValue)
            {
                throw RegexParseException.For(Pattern, end, RegexParseError.QuantifierOrCaptureGroupOutOfRange, null);
            }
            int found = _groups.SlotOf((int)number);
            if (found < 0 && _isEcmaScript) continue;
            slot = found;
            slotEnd = found < 0 ? at : end;
        }
        at = slotEnd;
        return slot;
    }

    private int ParseBraced(ref int at)
    {
        int end = at + 1;
        while (end < Pattern.Length && CharSet.IsInWord(Pattern[end])) end++;
        int slot = end < Pattern.Length && Pattern[end] == '}'
            ? _groups.SlotOf(Pattern[(at + 1)..end])
            : NoSubstitution;
        if (slot != NoSubstitution) at = end + 1;
        return slot;
    }
}
