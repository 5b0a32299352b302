// The exceptions of regular expressions.
using System.Runtime.Serialization;
using static System.Text.RegularExpressions.RegexParseError;

namespace System.Text.RegularExpressions;

public enum RegexParseError
{
    Unknown, AlternationHasTooManyConditions, AlternationHasMalformedCondition, InvalidUnicodePropertyEscape,
    MalformedUnicodePropertyEscape, UnrecognizedEscape, UnrecognizedControlCharacter, MissingControlCharacter,
    InsufficientOrInvalidHexDigits, QuantifierOrCaptureGroupOutOfRange, UndefinedNamedReference,
    UndefinedNumberedReference, MalformedNamedReference, UnescapedEndingBackslash, UnterminatedComment,
    InvalidGroupingConstruct, AlternationHasNamedCapture, AlternationHasComment, AlternationHasMalformedReference,
    AlternationHasUndefinedReference, CaptureGroupNameInvalid, CaptureGroupOfZero, UnterminatedBracket,
    ExclusionGroupNotLast, ReversedCharacterRange, ShorthandClassInCharacterRange, InsufficientClosingParentheses,
    ReversedQuantifierRange, NestedQuantifiersNotParenthesized, QuantifierAfterNothing, InsufficientOpeningParentheses,
    UnrecognizedUnicodeProperty,
}

[Serializable]
public sealed class RegexParseException : ArgumentException
{
    private RegexParseException(string message) : base(message) { }

    public RegexParseError Error { get; private init; }
    public int Offset { get; private init; }

    internal static RegexParseException For(string pattern, int offset, RegexParseError error, object detail) =>
        new($"Invalid pattern '{pattern}' at offset {offset}. {Describe(error, detail)}")
        {
            Error = error,
            Offset = offset,
        };

    private static string Describe(RegexParseError error, object detail) => error switch
    {
        AlternationHasTooManyConditions => "Too many | in (?()|).",
        InvalidUnicodePropertyEscape => @"Incomplete \p{X} character escape.",
        MalformedUnicodePropertyEscape => @"Malformed \p{X} character escape.",
        UnrecognizedEscape => $@"Unrecognized escape sequence \{detail}.",
        UnrecognizedControlCharacter => "Unrecognized control character.",
        MissingControlCharacter => "Missing control character.",
        InsufficientOrInvalidHexDigits => "Insufficient or invalid hexadecimal digits.",
        QuantifierOrCaptureGroupOutOfRange =>
            "Quantifier and capture group numbers must be less than or equal to Int32.MaxValue.",
        UndefinedNamedReference => $"Reference to undefined group name '{detail}'.",
        UndefinedNumberedReference => $"Reference to undefined group number {detail}.",
        MalformedNamedReference => @"Malformed \k<...> named back reference.",
        UnescapedEndingBackslash => @"Illegal \ at end of pattern.",
        UnterminatedComment => "Unterminated (?#...) comment.",
        AlternationHasNamedCapture => "Alternation conditions do not capture and cannot be named.",
        AlternationHasComment => "Alternation conditions cannot be comments.",
        AlternationHasMalformedReference =>
            $"Conditional alternation is missing a closing parenthesis after the group number {detail}.",
        AlternationHasUndefinedReference => $"Conditional alternation refers to an undefined group number {detail}.",
        CaptureGroupNameInvalid => "Invalid group name: Group names must begin with a word character.",
        CaptureGroupOfZero => "Capture number cannot be zero.",
        UnterminatedBracket => "Unterminated [] set.",
        ExclusionGroupNotLast => "A subtraction must be the last element in a character class.",
        ReversedCharacterRange => "[x-y] range in reverse order.",
        ShorthandClassInCharacterRange => $@"Cannot include class \{detail} in character range.",
        InsufficientClosingParentheses => "Not enough )'s.",
        ReversedQuantifierRange => "Illegal {x,y} with x > y.",
        NestedQuantifiersNotParenthesized => $"Nested quantifier '{detail}'.",
        QuantifierAfterNothing => $"Quantifier '{detail}' following nothing.",
        InsufficientOpeningParentheses => "Too many )'s.",
        UnrecognizedUnicodeProperty => $"Unknown property '{detail}'.",
        _ => "Unrecognized grouping construct.",
    };
}

[Serializable]
public class RegexMatchTimeoutException : TimeoutException
{
    public RegexMatchTimeoutException() { }
    public RegexMatchTimeoutException(string message) : base(message) { }
    public RegexMatchTimeoutException(string message, Exception inner) : base(message, inner) { }

    public RegexMatchTimeoutException(string regexInput, string regexPattern, TimeSpan matchTimeout)
        : base("The Regex engine has timed out while trying to match a pattern to an input string. This can occur for "
            + "many reasons, including very large inputs or excessive backtracking caused by nested quantifiers, "
            + "back-references and other factors.")
    {
        Input = regexInput;
        Pattern = regexPattern;
        MatchTimeout = matchTimeout;
    }

    protected RegexMatchTimeoutException(SerializationInfo info, StreamingContext context) : base(info, context)
    {
        Input = info.GetString("regexInput");
        Pattern = info.GetString("regexPattern");
        MatchTimeout = new TimeSpan(info.GetInt64("timeoutTicks"));
    }

    public string Input { get; } = "";
    public string Pattern { get; } = "";
    public TimeSpan MatchTimeout { get; } = new(-1);

    public override void GetObjectData(SerializationInfo info, StreamingContext context)
    {
        base.GetObjectData(info, context);
        info.AddValue("regexInput", Input);
        info.AddValue("regexPattern", Pattern);
        info.AddValue("timeoutTicks", MatchTimeout.Ticks);
    }
}
