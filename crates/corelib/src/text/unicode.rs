//! Properties of code points, and their one-to-one case mappings, all as of Unicode 16, which .NET 10 has.
//!
//! The general categories are that version's. Rust's case mappings and the rules for clusters follow later ones, so
//! they are applied only to the characters that Unicode 16 has.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_segmentation::GraphemeCursor;

const _: () = assert!(unicode_general_category::UNICODE_VERSION.0 == 16);

const NUMERALS: &str = include_str!("../../data/numerals.tsv");

const DOTTED_CAPITAL_I: u32 = 0x130;
const DOTLESS_SMALL_I: u32 = 0x131;
const LONG_S: u32 = 0x17F;

/// How a culture changes case, as `Casing` in `TextInfo.cs`.
#[derive(Clone, Copy, PartialEq)]
pub enum Casing {
    /// Nothing but the Kelvin sign maps into ASCII.
    Invariant,
    Linguistic,
    /// The letter i keeps its dot, or its lack of one.
    Turkic,
}

impl Casing {
    pub fn from_code(code: i32) -> Self {
        match code {
            1 => Self::Linguistic,
            2 => Self::Turkic,
            _ => Self::Invariant,
        }
    }

    /// The mapping of a character in which a language differs from the invariant culture.
    #[inline]
    pub fn special(self, code_point: u32, upper: bool) -> Option<u32> {
        match (self, code_point, upper) {
            (Self::Invariant, ..) => None,
            (Self::Turkic, 0x69, true) => Some(DOTTED_CAPITAL_I),
            (Self::Turkic, 0x49, false) => Some(DOTLESS_SMALL_I),
            (_, DOTLESS_SMALL_I, true) => Some('I'.into()),
            (_, DOTTED_CAPITAL_I, false) => Some('i'.into()),
            (_, LONG_S, true) => Some('S'.into()),
            _ => None,
        }
    }
}

fn is_assigned(letter: char) -> bool {
    get_general_category(letter) != GeneralCategory::Unassigned
}

/// The value of .NET's `UnicodeCategory` for a code point, which may be a surrogate.
pub fn category(code_point: u32) -> i32 {
    use GeneralCategory::*;
    match char::from_u32(code_point).map_or(Surrogate, get_general_category) {
        UppercaseLetter => 0,
        LowercaseLetter => 1,
        TitlecaseLetter => 2,
        ModifierLetter => 3,
        OtherLetter => 4,
        NonspacingMark => 5,
        SpacingMark => 6,
        EnclosingMark => 7,
        DecimalNumber => 8,
        LetterNumber => 9,
        OtherNumber => 10,
        SpaceSeparator => 11,
        LineSeparator => 12,
        ParagraphSeparator => 13,
        Control => 14,
        Format => 15,
        Surrogate => 16,
        PrivateUse => 17,
        ConnectorPunctuation => 18,
        DashPunctuation => 19,
        OpenPunctuation => 20,
        ClosePunctuation => 21,
        InitialPunctuation => 22,
        FinalPunctuation => 23,
        OtherPunctuation => 24,
        MathSymbol => 25,
        CurrencySymbol => 26,
        ModifierSymbol => 27,
        OtherSymbol => 28,
        _ => 29,
    }
}

pub fn is_white_space(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(char::is_whitespace)
}

/// The value of a numeral, and whether it is a digit, as superscripts and circled digits are.
pub fn numeric_value(code_point: u32) -> Option<(f64, bool)> {
    let is_decimal =
        |&code: &u32| char::from_u32(code).map(get_general_category) == Some(GeneralCategory::DecimalNumber);
    if is_decimal(&code_point) {
        // Unicode lays digits out in unbroken runs from zero to nine.
        return Some((((0..code_point).rev().take_while(is_decimal).count() % 10) as f64, true));
    }
    let hexadecimal = |digits| u32::from_str_radix(digits, 16).ok();
    for run in NUMERALS.lines() {
        let mut cells = run.split('\t');
        let offset = code_point.checked_sub(hexadecimal(cells.next()?)?)?;
        if code_point <= hexadecimal(cells.next()?)? {
            return Some((cells.next()?.parse::<f64>().ok()? + f64::from(offset), cells.next()? == "1"));
        }
    }
    None
}

/// The simple upper- or lower-case form of a code point.
pub fn with_case(code_point: u32, upper: bool) -> u32 {
    fn only(mut mapping: impl ExactSizeIterator<Item = char>) -> Option<char> {
        if mapping.len() == 1 { mapping.next() } else { None }
    }
    match (code_point, upper) {
        // .NET keeps dotless i and long s from mapping into ASCII.
        (DOTLESS_SMALL_I | LONG_S, true) => code_point,
        // Greek with iota subscript: the full mapping is two letters, the simple one a title-case letter.
        (0x1F80..=0x1FAF, true) => code_point | 8,
        (0x1FB3 | 0x1FC3 | 0x1FF3, true) => code_point + 9,
        _ => char::from_u32(code_point)
            .filter(|&letter| is_assigned(letter))
            .and_then(|letter| if upper { only(letter.to_uppercase()) } else { only(letter.to_lowercase()) })
            .filter(|&letter| is_assigned(letter))
            .map_or(code_point, u32::from),
    }
}

/// The unit at `at` of `text` with its case changed. No mapping changes the high surrogate of a pair.
#[inline]
pub fn unit_with_case(text: &[u16], at: usize, upper: bool) -> u16 {
    let unit = text[at];
    match unit {
        0..0x80 => ascii_with_case(unit, upper),
        0xDC00..0xE000 => match char::decode_utf16(text[at.saturating_sub(1)..=at].iter().copied()).next() {
            Some(Ok(letter)) if letter.len_utf16() == 2 => 0xDC00 | (with_case(letter.into(), upper) & 0x3FF) as u16,
            _ => unit,
        },
        _ => with_case(unit.into(), upper) as u16,
    }
}

#[inline]
pub fn is_ascii(text: &[u16]) -> bool {
    text.iter().fold(0, |bits, unit| bits | unit) < 0x80
}

/// A unit of ASCII with its case changed, without a branch.
#[inline]
pub fn ascii_with_case(unit: u16, upper: bool) -> u16 {
    let first_letter = u16::from(if upper { b'a' } else { b'A' });
    unit ^ if unit.wrapping_sub(first_letter) < 26 { 0x20 } else { 0 }
}

/// `text` as the rules for clusters should see it. What they know and .NET does not becomes a plain letter, and every
/// mark becomes a plain accent, since .NET lacks the rule by which a virama joins Indic consonants.
fn for_clusters(text: &[u16]) -> String {
    /// Each in one unit and in two, so that lengths stay the same.
    const LETTER: [char; 2] = ['a', '\u{10000}'];
    const ACCENT: [char; 2] = ['\u{300}', '\u{101FD}'];

    let stand_in = |letter: char| match (get_general_category(letter), letter) {
        (GeneralCategory::NonspacingMark, _) | (_, '\u{1B44}' | '\u{A9C0}' | '\u{113D0}') => {
            ACCENT[letter.len_utf16() - 1]
        }
        // Room is kept there for emoji, and counts as such.
        (_, '\u{1F000}'..'\u{1FFFE}') => letter,
        (GeneralCategory::Unassigned, _) => LETTER[letter.len_utf16() - 1],
        _ => letter,
    };
    char::decode_utf16(text.iter().copied()).map(|letter| letter.map_or(LETTER[0], stand_in)).collect()
}

/// Where the grapheme cluster that starts `text` ends, if another follows it.
pub fn end_of_first_cluster(text: &[u16]) -> Option<usize> {
    // Half a pair at the end of the text might belong to the cluster.
    let whole = if let [whole @ .., 0xD800..0xDC00] = text { whole } else { text };
    let letters = for_clusters(whole);
    let end = GraphemeCursor::new(0, letters.len(), true).next_boundary(&letters, 0).ok()??;
    Some(letters[..end].encode_utf16().count()).filter(|&end| end < whole.len())
}

/// Whether a grapheme cluster starts or ends at this index of `text`. A line break counts as two, as in .NET's
/// searches.
pub fn is_cluster_boundary(text: &[u16], at: usize) -> bool {
    /// More units than a sequence of emoji has.
    const CONTEXT: usize = 32;

    // Latin, Greek, Cyrillic, kana, ideographs and whole syllables of Hangul never join each other.
    let stands_alone = |unit| matches!(unit, ..0x300 | 0x370..0x483 | 0x3041..0x3099 | 0x309B..0xA000 | 0xAC00..0xD7A4);
    let (before, after) = text.split_at(at);
    match (before.last(), after.first()) {
        (None, _) | (_, None) => true,
        (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => false,
        (Some(&before), Some(&after)) if stands_alone(before) && stands_alone(after) => true,
        _ => {
            let before = String::from_utf16_lossy(&before[at.saturating_sub(CONTEXT)..]);
            let both = before.clone() + &String::from_utf16_lossy(&after[..after.len().min(2)]);
            GraphemeCursor::new(before.len(), both.len(), true).is_boundary(&both, 0).unwrap_or(true)
        }
    }
}
