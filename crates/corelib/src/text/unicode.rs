//! Properties of code points, and the one-to-one case mappings of invariant globalization.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_segmentation::UnicodeSegmentation;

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

/// The value of a decimal digit of any script, or of a superscript, subscript, vulgar fraction, Roman numeral or
/// circled number.
pub fn numeric_value(code_point: u32) -> Option<f64> {
    const FRACTIONS: &str = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
    const NUMERATORS: [u8; 18] = [1, 1, 3, 1, 1, 1, 1, 2, 1, 2, 3, 4, 1, 5, 1, 3, 5, 7];
    const DENOMINATORS: [u8; 18] = [4, 2, 4, 7, 9, 10, 3, 3, 5, 5, 5, 5, 6, 6, 8, 8, 8, 8];
    const ROMAN: [u32; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 50, 100, 500, 1000];

    if let Some(at) = FRACTIONS.chars().position(|fraction| u32::from(fraction) == code_point) {
        return Some(f64::from(NUMERATORS[at]) / f64::from(DENOMINATORS[at]));
    }
    let is_digit = |&code: &u32| char::from_u32(code).map(get_general_category) == Some(GeneralCategory::DecimalNumber);
    let whole = match code_point {
        // Unicode lays digits out in unbroken runs from zero to nine.
        _ if is_digit(&code_point) => (0..code_point).rev().take_while(is_digit).count() as u32 % 10,
        0xB9 => 1,
        0xB2 | 0xB3 | 0x2070 | 0x2074..=0x2079 | 0x2080..=0x2089 => code_point & 0xF,
        0x2160..=0x217F => ROMAN[code_point as usize & 0xF],
        0x2460..=0x249B => (code_point - 0x2460) % 20 + 1,
        _ => return None,
    };
    Some(whole.into())
}

/// The simple upper- or lower-case form of a code point.
pub fn with_case(code_point: u32, upper: bool) -> u32 {
    fn only(mut mapping: impl ExactSizeIterator<Item = char>) -> Option<char> {
        if mapping.len() == 1 { mapping.next() } else { None }
    }
    match (code_point, upper) {
        // .NET keeps dotless i and long s from mapping into ASCII.
        (0x131 | 0x17F, true) => code_point,
        // Greek with iota subscript: the full mapping is two letters, the simple one a title-case letter.
        (0x1F80..=0x1FAF, true) => code_point | 8,
        (0x1FB3 | 0x1FC3 | 0x1FF3, true) => code_point + 9,
        _ => char::from_u32(code_point)
            .and_then(|letter| if upper { only(letter.to_uppercase()) } else { only(letter.to_lowercase()) })
            .map_or(code_point, u32::from),
    }
}

/// The unit at `at` of `text` with its case changed. No mapping changes the high surrogate of a pair.
#[inline]
pub fn unit_with_case(text: &[u16], at: usize, upper: bool) -> u16 {
    let unit = text[at];
    match unit {
        0..0x80 if upper => (unit as u8).to_ascii_uppercase().into(),
        0..0x80 => (unit as u8).to_ascii_lowercase().into(),
        0xDC00..0xE000 => match char::decode_utf16(text[at.saturating_sub(1)..=at].iter().copied()).next() {
            Some(Ok(letter)) if letter.len_utf16() == 2 => 0xDC00 | (with_case(letter.into(), upper) & 0x3FF) as u16,
            _ => unit,
        },
        _ => with_case(unit.into(), upper) as u16,
    }
}

pub fn units_with_case(text: &[u16], upper: bool) -> impl Iterator<Item = u16> {
    (0..text.len()).map(move |at| unit_with_case(text, at, upper))
}

/// Where the grapheme cluster that starts `text` ends, if another follows it.
pub fn end_of_first_cluster(text: &[u16]) -> Option<usize> {
    // Half a pair at the end of the text might belong to the cluster.
    let whole = if let [whole @ .., 0xD800..0xDC00] = text { whole } else { text };
    let end = String::from_utf16_lossy(whole).graphemes(true).next()?.encode_utf16().count();
    (end < whole.len()).then_some(end)
}
