//! Formatting by a standard format string: a letter, and perhaps a precision.

use std::iter::repeat_n;

use cilvm_runtime::Meter;
use num_bigint::{BigInt, Sign};

use super::custom_format;
use super::digits::{Digits, MAX_FLOAT_DIGITS, Precision};
use super::error::{NumberError, Result};
use super::formatted::{Formatted, Padding};
use super::symbols::{Notation, Symbols};
use super::value::{Kind, Value};

const MAX_PRECISION: usize = 999_999_999;
/// More padding than this is only noted, and never written out in the host's memory.
const LONGEST_WRITTEN_PADDING: usize = 256;

// The patterns by their index in `NumberFormatInfo`: `#` is the number, `-` the sign and `$` the symbol.
const NEGATIVE_NUMBER: &[&str] = &["(#)", "-#", "- #", "#-", "# -"];
const POSITIVE_CURRENCY: &[&str] = &["$#", "#$", "$ #", "# $"];
const NEGATIVE_CURRENCY: &[&str] = &[
    "($#)", "-$#", "$-#", "$#-", "(#$)", "-#$", "#-$", "#$-", "-# $", "-$ #", "# $-", "$ #-", "$ -#", "#- $", "($ #)",
    "(# $)", "$- #",
];
const POSITIVE_PERCENT: &[&str] = &["# $", "#$", "$#", "$ #"];
const NEGATIVE_PERCENT: &[&str] =
    &["-# $", "-#$", "-$#", "$-#", "$#-", "#-$", "#$-", "-$ #", "# $-", "$ #-", "$ -#", "#- $"];

#[derive(Clone, Copy)]
pub enum Format<'a> {
    Standard { letter: u8, precision: Option<usize> },
    Custom(&'a str),
}

impl<'a> Format<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let text = text.split('\0').next().unwrap_or_default();
        match *text.as_bytes() {
            [] => Ok(Self::Standard { letter: b'G', precision: None }),
            [letter] if letter.is_ascii_alphabetic() => Ok(Self::Standard { letter, precision: None }),
            [letter, ref digits @ ..] if letter.is_ascii_alphabetic() && digits.iter().all(u8::is_ascii_digit) => {
                let precision = text[1..].parse().ok().filter(|&precision| precision <= MAX_PRECISION);
                Ok(Self::Standard { letter, precision: Some(precision.ok_or(NumberError::BadSpecifier)?) })
            }
            _ => Ok(Self::Custom(text)),
        }
    }

    /// A bound on the bytes of [`Formatted::text`], and on the steps that writing them takes.
    pub fn most_bytes(self, value: &Value, symbols: &Symbols) -> usize {
        /// More than any standard format has of signs, symbols and the digits of an exponent.
        const AFFIXES: usize = 16;
        let tokens = if let Self::Custom(text) = self { text.len() } else { 0 };
        let digits = match (value, self) {
            (Value::Big(big), Self::Standard { letter: b'B' | b'b', .. }) => big.bits() as usize,
            (Value::Big(big), _) => big.bits() as usize / 3,
            _ => MAX_FLOAT_DIGITS,
        };
        // A per mille sign adds three places.
        let places = digits + 3 * tokens + LONGEST_WRITTEN_PADDING;
        let grouping = places.saturating_mul(symbols.longest_grouping());
        grouping.saturating_add((tokens + AFFIXES).saturating_mul(symbols.longest()))
    }
}

pub fn format(meter: &Meter, value: &Value, kind: Kind, format: Format, symbols: &Symbols) -> Result<Formatted> {
    let mut writer = Writer { text: String::with_capacity(32), padding: Padding::default(), symbols, meter };
    match (value, format) {
        (Value::Float(float), _) if float.is_nan() => writer.text += symbols.nan,
        (Value::Float(f64::INFINITY), _) => writer.text += symbols.infinity,
        (Value::Float(f64::NEG_INFINITY), _) => writer.text += symbols.negative_infinity,
        (_, Format::Custom(pattern)) => custom_format::write(&mut writer, value, kind, pattern)?,
        (_, Format::Standard { letter, precision }) => writer.standard(value, kind, letter, precision)?,
    }
    Ok(Formatted { text: writer.text, padding: writer.padding })
}

pub struct Writer<'a> {
    pub text: String,
    padding: Padding,
    pub symbols: &'a Symbols<'a>,
    pub meter: &'a Meter,
}

impl Writer<'_> {
    fn standard(&mut self, value: &Value, kind: Kind, letter: u8, precision: Option<usize>) -> Result<()> {
        let symbols = self.symbols;
        let meter = self.meter;
        let digits = |precision| Digits::of(meter, value, kind, precision);
        let exponent_letter = if letter.is_ascii_lowercase() { 'e' } else { 'E' };
        match (letter.to_ascii_uppercase(), value) {
            (b'D', Value::Integer(_)) | (b'D' | b'G' | b'R', Value::Big(_)) => {
                let number = digits(Precision::Shortest)?;
                self.sign(&number);
                self.pad('0', precision.unwrap_or(0).max(1).saturating_sub(number.point as usize));
                self.text.extend((0..number.point).map(|index| number.at(index)));
            }
            (b'X' | b'B', Value::Integer(integer)) => {
                self.padded(&in_radix(integer.bits() & kind.mask(), letter), '0', precision);
            }
            (b'X' | b'B', Value::Big(big)) => self.twos_complement(big, letter, precision),
            (b'G' | b'R', _) => {
                let precision = precision.filter(|_| !(kind.is_float() && letter.eq_ignore_ascii_case(&b'R')));
                self.general(value, kind, precision, exponent_letter)?;
            }
            (b'E', _) => {
                let decimals = precision.unwrap_or(6);
                let number = digits(Precision::Significant(decimals + 1))?;
                self.scientific(number, decimals, exponent_letter, 3);
            }
            (b'F', _) => {
                let decimals = precision.unwrap_or(symbols.number.decimals);
                self.plain(&digits(Precision::Decimals(decimals))?, decimals);
            }
            (letter @ (b'N' | b'C' | b'P'), _) => {
                let (notation, symbol, positive, negative, shift) = match letter {
                    b'N' => (&symbols.number, "", &["#"][..], NEGATIVE_NUMBER, 0),
                    b'C' => (&symbols.currency, symbols.currency_symbol, POSITIVE_CURRENCY, NEGATIVE_CURRENCY, 0),
                    _ => (&symbols.percent, symbols.percent_symbol, POSITIVE_PERCENT, NEGATIVE_PERCENT, 2),
                };
                let decimals = precision.unwrap_or(notation.decimals);
                let mut number = digits(Precision::Decimals(decimals + shift))?;
                number.point += if number.is_zero() { 0 } else { shift as i64 };
                let pattern = if number.negative {
                    negative.get(notation.negative_pattern)
                } else {
                    positive.get(notation.positive_pattern)
                };
                for part in pattern.ok_or(NumberError::Malformed)?.chars() {
                    match part {
                        '#' => self.fixed(&number, decimals, notation, true),
                        '-' => self.text += symbols.minus,
                        '$' => self.text += symbol,
                        literal => self.text.push(literal),
                    }
                }
            }
            _ => return Err(NumberError::BadSpecifier),
        }
        Ok(())
    }

    fn general(&mut self, value: &Value, kind: Kind, precision: Option<usize>, exponent_letter: char) -> Result<()> {
        if let (Value::Decimal(decimal), None) = (value, precision) {
            self.plain(&Digits::of(self.meter, value, kind, Precision::Shortest)?, decimal.scale as usize);
            return Ok(());
        }
        let precision = precision.filter(|&precision| precision > 0);
        let number =
            Digits::of(self.meter, value, kind, precision.map_or(Precision::Shortest, Precision::Significant))?;
        let max_whole_digits = precision.unwrap_or(match kind {
            Kind::Half => 5,
            Kind::Single => 9,
            Kind::Double => 17,
            _ => MAX_PRECISION,
        });
        if number.point > max_whole_digits as i64 || number.point < -3 {
            let decimals = number.digits.len().saturating_sub(1);
            self.scientific(number, decimals, exponent_letter, 2);
        } else {
            self.plain(&number, (number.count() - number.point).max(0) as usize);
        }
        Ok(())
    }

    fn sign(&mut self, number: &Digits) {
        if number.negative {
            self.text += self.symbols.minus;
        }
    }

    fn plain(&mut self, number: &Digits, decimals: usize) {
        self.sign(number);
        self.fixed(number, decimals, &self.symbols.number, false);
    }

    fn fixed(&mut self, number: &Digits, decimals: usize, notation: &Notation, grouped: bool) {
        for remaining in (0..number.point.max(1)).rev() {
            self.text.push(number.at(number.point - 1 - remaining));
            if grouped && notation.separates_before(remaining) {
                self.text += notation.group_separator;
            }
        }
        if decimals > 0 {
            self.text += notation.decimal_separator;
            let known = (number.count() - number.point).clamp(0, decimals as i64);
            self.text.extend((0..known).map(|index| number.at(number.point + index)));
            self.pad('0', decimals - known as usize);
        }
    }

    fn scientific(&mut self, mut number: Digits, decimals: usize, letter: char, exponent_digits: usize) {
        let exponent = if number.is_zero() { 0 } else { number.point - 1 };
        number.point = 1;
        self.plain(&number, decimals);
        self.exponent(letter, exponent, true, exponent_digits);
    }

    pub fn exponent(&mut self, letter: char, exponent: i64, shows_plus: bool, min_digits: usize) {
        self.text.push(letter);
        if exponent < 0 {
            self.text += self.symbols.minus;
        } else if shows_plus {
            self.text += self.symbols.plus;
        }
        self.padded(&exponent.unsigned_abs().to_string(), '0', Some(min_digits));
    }

    fn padded(&mut self, digits: &str, fill: char, width: Option<usize>) {
        self.pad(fill, width.unwrap_or(0).saturating_sub(digits.len()));
        self.text += digits;
    }

    /// Only a precision can ask for much, and a format has one of those.
    fn pad(&mut self, fill: char, count: usize) {
        if count <= LONGEST_WRITTEN_PADDING {
            self.text.extend(repeat_n(fill, count));
        } else {
            self.padding = Padding { at: self.text.len(), fill, count };
        }
    }

    /// The fewest digits whose top bit is the sign, then copies of the sign up to `width`.
    fn twos_complement(&mut self, value: &BigInt, letter: u8, width: Option<usize>) {
        let negative = value.sign() == Sign::Minus;
        let digit_bits = if letter.eq_ignore_ascii_case(&b'X') { 4 } else { 1 };
        let count = (if negative { (!value).bits() } else { value.bits() } + 1).div_ceil(digit_bits);
        let unsigned = if negative { value + (BigInt::from(1) << (count * digit_bits)) } else { value.clone() };
        let fill = match letter {
            _ if !negative => '0',
            b'X' => 'F',
            b'x' => 'f',
            _ => '1',
        };
        self.padded(&in_radix(unsigned, letter), fill, width.max(Some(count as usize)));
    }
}

fn in_radix(value: impl std::fmt::UpperHex + std::fmt::LowerHex + std::fmt::Binary, letter: u8) -> String {
    match letter {
        b'X' => format!("{value:X}"),
        b'x' => format!("{value:x}"),
        _ => format!("{value:b}"),
    }
}
