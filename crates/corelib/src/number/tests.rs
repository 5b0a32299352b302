//! Properties over seeded bytes, including those that no C# would pass. Agreement with .NET is in `tests/cases`.

use super::conversion::{Conversion, convert};
use super::formatted::Formatted;
use super::parse::{Styles, parse};
use super::standard_format::{Format, format};
use super::symbols::Symbols;
use super::value::{Kind, Value};
use cilvm_runtime::Meter;

const FLOAT_STYLES: i32 = 0xA7;

struct Seeded(u64);

impl Seeded {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn text(&mut self, max_length: usize) -> String {
        let alphabet: Vec<_> = "0019##.,;%‰Ee+-'\\(¤ NCPXG\0\0".chars().collect();
        (0..self.below(max_length)).map(|_| alphabet[self.below(alphabet.len())]).collect()
    }

    /// Of any kind but `BigInteger`.
    fn number(&mut self) -> (Kind, Value) {
        let kind = Kind::from_code(1 + self.below(15) as i32).unwrap();
        (kind, Value::read(kind, &[(); 16].map(|()| self.below(256) as u8)).unwrap())
    }
}

#[test]
fn the_default_format_parses_back() {
    let mut seeded = Seeded(1);
    let show = |value: &Value, kind| {
        format(&Meter::default(), value, kind, Format::parse("").unwrap(), &Symbols::INVARIANT).unwrap().text
    };
    for _ in 0..20_000 {
        let (kind, value) = seeded.number();
        let text = show(&value, kind);
        let bits = parse(&text, kind, Styles::validate(FLOAT_STYLES, kind).unwrap(), &Symbols::INVARIANT).unwrap();
        if text != "NaN" {
            assert_eq!(Ok(bits << (128 - 8 * kind.size())), same_bits(&value, kind), "{kind:?} {text}");
        }
    }
}

fn same_bits(value: &Value, kind: Kind) -> super::error::Result<u128> {
    convert(value, kind, kind, Conversion::Checked).map(|bits| bits << (128 - 8 * kind.size()))
}

#[test]
fn any_format_and_symbols_stay_within_the_size_that_was_checked() {
    let mut seeded = Seeded(2);
    for _ in 0..20_000 {
        let ((kind, value), pattern, packed) = (seeded.number(), seeded.text(7), seeded.text(250));
        let symbols = Symbols::unpack(&packed);
        let Ok(pattern) = Format::parse(&pattern) else { continue };
        if let Ok(Formatted { text, .. }) = format(&Meter::default(), &value, kind, pattern, &symbols) {
            assert!(text.len() <= pattern.most_bytes(&value, &symbols), "{text}");
            // Whether it parses depends on the symbols; that it returns does not.
            let _ = parse(&text, kind, Styles::from_bits_truncate(seeded.below(0x200) as i32), &symbols);
        }
    }
}

#[test]
fn a_checked_conversion_that_succeeds_agrees_with_a_saturating_one() {
    let mut seeded = Seeded(3);
    for _ in 0..20_000 {
        let ((from, value), (to, _)) = (seeded.number(), seeded.number());
        let saturated = convert(&value, from, to, Conversion::Saturating).unwrap();
        assert_eq!(convert(&value, from, to, Conversion::Checked).unwrap_or(saturated), saturated, "{value:?} {to:?}");
    }
}
