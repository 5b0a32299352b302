// A set of UTF-16 units, as the parser builds it up. ASCII has a bit for each character, and is always exact. The rest
// is a union of categories and ranges, which may be negated, and may then have another set taken out of it.
using System.Collections.Generic;
using System.Globalization;

namespace System.Text.RegularExpressions;

internal sealed class CharSet
{
    private const int AsciiCount = 128;
    private const uint AllCategories = (1u << (int)UnicodeCategory.OtherNotAssigned + 1) - 1;
    private const uint DigitCategory = 1u << (int)UnicodeCategory.DecimalDigitNumber;
    private const uint LetterCategories = (1u << (int)UnicodeCategory.OtherLetter + 1) - 1;

    private const uint WordCategories = LetterCategories | DigitCategory
        | 1u << (int)UnicodeCategory.NonSpacingMark
        | 1u << (int)UnicodeCategory.ConnectorPunctuation;

    private ulong _low;
    private ulong _high;
    private uint _categories;
    private bool _isNegated;
    private CharSet _subtracted;

    // Each is `first << 16 | last`. They may overlap.
    private List<uint> _ranges;

    /// Whether `AddAll` can take this set in, or add to it.
    public bool IsUnion => !_isNegated && _subtracted == null;

    public Reach Reach => new(_low, _high, _isNegated || _categories != 0 || _ranges != null);

    public static CharSet Any() => new CharSet().Negate();

    public static CharSet Digits(bool isAscii) =>
        new CharSet { _categories = isAscii ? 0 : DigitCategory }.Add('0', '9');

    public static CharSet Word(bool isAscii)
    {
        CharSet set = Digits(isAscii).Add('A', 'Z').Add('a', 'z').Add('_');
        if (isAscii) return set.Add(CaseEquivalence.DottedCapitalI);
        set._categories = WordCategories;
        return set;
    }

    /// The characters that `\b` takes to be in a word: the two joiners are, though `\w` leaves them out.
    public static CharSet WordForBoundaries(bool isAscii) => isAscii ? Word(true) : Word(false).Add('\u200C', '\u200D');

    public static bool IsInWord(char c) => char.IsAscii(c)
        ? char.IsAsciiLetterOrDigit(c) || c == '_'
        : (WordCategories >> (int)char.GetUnicodeCategory(c) & 1) != 0 || c is '\u200C' or '\u200D';

    public static CharSet WhiteSpace(bool isAscii)
    {
        CharSet set = new CharSet().Add('\t', '\r').Add(' ');
        return isAscii ? set : set.Add('\u2000', '\u200A').AddEach("\x85\xA0\u1680\u2028\u2029\u202F\u205F\u3000");
    }

    public static CharSet OfCategories(uint categories)
    {
        var set = new CharSet { _categories = categories };
        for (char c = '\0'; c < AsciiCount; c++)
        {
            if ((categories >> (int)char.GetUnicodeCategory(c) & 1) != 0) set.Add(c);
        }
        return set;
    }

    public static CharSet Of(Reach reach) =>
        new() { _low = reach.Low, _high = reach.High, _isNegated = reach.IsBeyondAscii };

    public CharSet Add(char c) => Add(c, c);

    public CharSet Add(char first, char last)
    {
        _low |= BitsBetween(first, last);
        _high |= BitsBetween(first - 64, last - 64);
        if (last >= AsciiCount) (_ranges ??= []).Add((uint)Math.Max((int)first, AsciiCount) << 16 | last);
        return this;
    }

    public CharSet AddEach(string characters)
    {
        foreach (char c in characters) Add(c);
        return this;
    }

    public CharSet AddAll(CharSet other)
    {
        _low |= other._low;
        _high |= other._high;
        _categories |= other._categories;
        if (other._ranges != null) (_ranges ??= []).AddRange(other._ranges);
        return this;
    }

    /// Adds all that a set of only categories, or of only ranges, lacks. Unlike `Negate`, this leaves a union.
    public CharSet AddComplement(CharSet other)
    {
        _low |= ~other._low;
        _high |= ~other._high;
        if (other._categories != 0)
        {
            _categories |= AllCategories & ~other._categories;
            return this;
        }
        int next = AsciiCount;
        foreach (uint range in other.SortedRanges())
        {
            if (next < range >> 16) Add((char)next, (char)((range >> 16) - 1));
            next = (char)range + 1;
        }
        return next > char.MaxValue ? this : Add((char)next, char.MaxValue);
    }

    /// Adds the other cases of the characters in the set.
    public CharSet AddCases(CaseEquivalence cases)
    {
        // I, whose partners depend on the culture, and K, which has a third form, are left to `cases`.
        const ulong PlainCapitals = 0x07FF_FFFE & ~(1ul << 'I' % 64) & ~(1ul << 'K' % 64);
        ulong written = _high;
        List<uint> ranges = SortedRanges();
        ulong letters = (written | written >> 32) & PlainCapitals;
        _high |= letters | letters << 32;
        foreach (char c in "IKik")
        {
            if ((written >> c % 64 & 1) != 0) cases.AddPartners(c, this);
        }
        foreach (uint range in ranges)
        {
            for (uint c = range >> 16; c <= (char)range; c++) cases.AddPartners((char)c, this);
        }
        return this;
    }

    public CharSet Negate()
    {
        _low = ~_low;
        _high = ~_high;
        _isNegated = true;
        return this;
    }

    public CharSet Subtract(CharSet other)
    {
        _low &= ~other._low;
        _high &= ~other._high;
        _subtracted = other;
        return this;
    }

    /// In the layout that `regex/program.rs` reads.
    public void WriteTo(List<uint> words)
    {
        List<uint> ranges = SortedRanges();
        words.AddRange([(uint)_low, (uint)(_low >> 32), (uint)_high, (uint)(_high >> 32)]);
        words.AddRange([_isNegated ? 1u : 0, _categories, _subtracted == null ? 0u : 1, (uint)ranges.Count]);
        words.AddRange(ranges.View);
        _subtracted?.WriteTo(words);
    }

    private static ulong BitsBetween(int first, int last) =>
        last < 0 || first > 63 ? 0 : ulong.MaxValue << Math.Max(first, 0) & ulong.MaxValue >> 63 - Math.Min(last, 63);

    /// In order, with those that touch joined.
    private List<uint> SortedRanges()
    {
        var joined = new List<uint>();
        if (_ranges == null) return joined;
        if (_ranges.Count > 1) _ranges.Sort();
        foreach (uint range in _ranges)
        {
            if (joined.Count == 0 || range >> 16 > (char)joined[^1] + 1) joined.Add(range);
            else if ((char)range > (char)joined[^1]) joined[^1] = joined[^1] & 0xFFFF_0000 | (char)range;
        }
        return joined;
    }
}

/// The characters that some text can begin with: exact for ASCII, and all or none of the rest.
internal readonly struct Reach(ulong low, ulong high, bool isBeyondAscii, bool isUnknown = false)
{
    public ulong Low => low;
    public ulong High => high;
    public bool IsBeyondAscii => isBeyondAscii;

    /// Whether the text may be empty, or begin with anything.
    public bool IsUnknown => isUnknown;

    public static Reach Unknown => new(0, 0, false, isUnknown: true);

    public static Reach Of(char c) => new(c < 64 ? 1ul << c : 0, c is >= '\x40' and < '\x80' ? 1ul << c : 0, c >= 128);

    public static Reach operator |(Reach x, Reach y) =>
        new(x.Low | y.Low, x.High | y.High, x.IsBeyondAscii | y.IsBeyondAscii, x.IsUnknown | y.IsUnknown);

    public bool Overlaps(Reach other) =>
        isUnknown || other.IsUnknown || (low & other.Low | high & other.High) != 0
            || (isBeyondAscii && other.IsBeyondAscii);
}
