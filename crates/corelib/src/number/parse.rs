//! Parsing by `NumberStyles`.

use cilvm_runtime::Store;
use num_bigint::BigInt;

use super::big_integer;
use super::decimal::{Decimal, MAX_SCALE};
use super::digits::Digits;
use super::error::{NumberError, Result};
use super::symbols::{Notation, Symbols};
use super::value::{Integer, Kind, float_bits};

/// In characters: enough for the longest `BigInteger` in binary.
pub const LONGEST_TEXT: usize = big_integer::MAX_BITS as usize + 1024;

/// Far beyond the range of every type.
const MAX_EXPONENT: i64 = 1 << 40;

/// A `u128` holds any number of this many digits.
const U128_DIGITS: i64 = 38;

/// .NET's NaN has the sign bit set.
const NAN: f64 = -f64::NAN;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub struct Styles: i32 {
        const LEADING_WHITE = 0x1;
        const TRAILING_WHITE = 0x2;
        const LEADING_SIGN = 0x4;
        const TRAILING_SIGN = 0x8;
        const PARENTHESES = 0x10;
        const DECIMAL_POINT = 0x20;
        const THOUSANDS = 0x40;
        const EXPONENT = 0x80;
        const CURRENCY = 0x100;
        const HEX = 0x200;
        const BINARY = 0x400;
    }
}

impl Styles {
    pub fn validate(bits: i32, kind: Kind) -> Result<Self> {
        let styles =
            Self::from_bits(bits).ok_or(NumberError::Style("An undefined NumberStyles value is being used."))?;
        if styles.radix().is_none() {
            Ok(styles)
        } else if kind.is_float() || kind == Kind::Decimal {
            Err(NumberError::Style(
                "The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating point data \
                 types.",
            ))
        } else if (styles - Self::LEADING_WHITE - Self::TRAILING_WHITE).bits().count_ones() > 1 {
            Err(NumberError::Style(
                "With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the only other valid \
                 bits that can be combined into the enum value must be AllowLeadingWhite and AllowTrailingWhite.",
            ))
        } else {
            Ok(styles)
        }
    }

    fn radix(self) -> Option<u32> {
        if self.contains(Self::HEX) { Some(16) } else { self.contains(Self::BINARY).then_some(2) }
    }
}

/// The common case of invariant text, without its being copied: an integer in range, with at most a minus sign.
pub fn plain_integer(text: &[u16], kind: Kind, styles: Styles) -> Option<u128> {
    let negative = text.first() == Some(&b'-'.into()) && styles.contains(Styles::LEADING_SIGN);
    let digits = &text[negative.into()..];
    if !(1..=19).contains(&digits.len()) || styles.radix().is_some() || kind.is_float() || kind == Kind::Decimal {
        return None;
    }
    let magnitude = digits.iter().try_fold(0u64, |sum, &unit| {
        let digit = unit.wrapping_sub(b'0'.into());
        (digit < 10).then(|| sum * 10 + u64::from(digit))
    })?;
    let integer = Integer { negative, magnitude: magnitude.into() };
    integer.fits(kind).then(|| integer.bits())
}

/// The bits of the `kind` that `text` stands for.
pub fn parse(text: &str, kind: Kind, styles: Styles, symbols: &Symbols) -> Result<u128> {
    let scanner = Scanner { rest: text, styles, symbols };
    let bad_text = || NumberError::BadText(text.to_owned());
    let bits = if let Some(radix) = styles.radix() {
        u128::from_str_radix(scanner.digits_in(radix).ok_or_else(bad_text)?, radix)
            .ok()
            .filter(|&bits| bits <= kind.mask())
    } else if kind.is_float() {
        let float = scanner.number().map(|number| to_float(&number, kind)).or_else(|| named_float(text, symbols));
        Some(float_bits(kind, float.ok_or_else(bad_text)?))
    } else if kind == Kind::Decimal {
        to_decimal(&scanner.number().ok_or_else(bad_text)?).map(Decimal::to_bits)
    } else {
        // For the simplest styles .NET has a parser of its own, which allows no space after the sign.
        let simple = (Styles::LEADING_WHITE | Styles::TRAILING_WHITE | Styles::LEADING_SIGN).contains(styles);
        let notation =
            Notation { negative_pattern: if simple { 1 } else { symbols.number.negative_pattern }, ..symbols.number };
        let number =
            Scanner { symbols: &Symbols { number: notation, ..*symbols }, ..scanner }.number().ok_or_else(bad_text)?;
        // To .NET "-0" is zero, but "-0.0" is below the range of an unsigned type.
        let below_zero = number.negative && number.signed_zero && !kind.is_signed_integer();
        to_integer(&number).filter(|integer| integer.fits(kind) && !below_zero).map(Integer::bits)
    };
    bits.ok_or(NumberError::OutOfRange(kind))
}

pub fn parse_big(vm: &Store, text: &str, styles: Styles, symbols: &Symbols) -> Result<BigInt> {
    const BAD_TEXT: NumberError = NumberError::Format("The value could not be parsed.");
    let scanner = Scanner { rest: text, styles, symbols };
    if let Some(radix) = styles.radix() {
        let digits = scanner.digits_in(radix).ok_or(BAD_TEXT)?;
        let unsigned = BigInt::parse_bytes(digits.as_bytes(), radix).ok_or(BAD_TEXT)?;
        // The top bit of the first digit is the sign.
        let width = digits.len() as u64 * u64::from(radix.ilog2());
        let value = if unsigned.bits() == width { unsigned - (BigInt::from(1) << width) } else { unsigned };
        return big_integer::within_limit(value);
    }
    let number = scanner.number().ok_or(BAD_TEXT)?;
    let (digits, zeros) = whole_digits(&number).ok_or(BAD_TEXT)?;
    big_integer::from_digits(vm, digits, zeros).map(|magnitude| if number.negative { -magnitude } else { magnitude })
}

/// The digits of a number with no fraction, and how many zeros follow them.
fn whole_digits(number: &Digits) -> Option<(&[u8], u64)> {
    let (whole, fraction) = number.digits.split_at(number.point.clamp(0, number.count()) as usize);
    let zeros = if number.is_zero() { 0 } else { (number.point - number.count()).max(0) as u64 };
    all_zero(fraction).then_some((whole, zeros))
}

fn all_zero(digits: &[u8]) -> bool {
    digits.iter().all(|&digit| digit == b'0')
}

fn magnitude(digits: &[u8], zeros: u64) -> Option<u128> {
    let leading =
        digits.iter().try_fold(0u128, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    leading.checked_mul(10u128.checked_pow(zeros.try_into().ok()?)?)
}

fn to_integer(number: &Digits) -> Option<Integer> {
    let (digits, zeros) = whole_digits(number)?;
    Some(Integer { negative: number.negative, magnitude: magnitude(digits, zeros)? })
}

fn to_decimal(number: &Digits) -> Option<Decimal> {
    let negative = number.negative;
    if number.is_zero() || number.point < -i64::from(MAX_SCALE) {
        return Some(Decimal { negative, mantissa: 0, scale: (-number.point).clamp(0, MAX_SCALE.into()) as u32 });
    }
    let (kept, dropped) = number.digits.split_at(number.count().min(U128_DIGITS) as usize);
    let scale = kept.len() as i64 - number.point;
    Decimal::fit(negative, magnitude(kept, (-scale).max(0) as u64)?, scale.max(0) as u32, !all_zero(dropped)).ok()
}

fn to_float(number: &Digits, kind: Kind) -> f64 {
    let magnitude = if kind == Kind::Single { number.magnitude::<f32>().into() } else { number.magnitude::<f64>() };
    if number.negative { -magnitude } else { magnitude }
}

fn named_float(text: &str, symbols: &Symbols) -> Option<f64> {
    let names = [
        ("", symbols.infinity, f64::INFINITY),
        ("", symbols.negative_infinity, f64::NEG_INFINITY),
        ("", symbols.nan, NAN),
        (symbols.plus, symbols.infinity, f64::INFINITY),
        (symbols.plus, symbols.nan, NAN),
        (symbols.minus, symbols.nan, NAN),
        (symbols.typed_minus(), symbols.nan, NAN),
    ];
    let is_named = |sign, name| text.trim().strip_prefix(sign).is_some_and(|rest| rest.eq_ignore_ascii_case(name));
    names.into_iter().find(|&(sign, name, _)| is_named(sign, name)).map(|(.., value)| value)
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    rest: &'a str,
    styles: Styles,
    symbols: &'a Symbols<'a>,
}

/// What has been read around the digits.
#[derive(Default)]
struct Affixes {
    /// Whether the sign is negative, once there is one.
    sign: Option<bool>,
    open_parenthesis: bool,
    currency: bool,
}

impl<'a> Scanner<'a> {
    /// Skips `symbol` if it comes next and `style` is allowed. People type a space for the kinds that do not break.
    fn take(&mut self, style: Styles, symbol: &str) -> bool {
        let mut after = self.rest.chars();
        let is_next =
            |wanted| after.next().is_some_and(|c| c == wanted || c == ' ' && matches!(wanted, '\u{A0}' | '\u{202F}'));
        let is_taken = self.styles.contains(style) && !symbol.is_empty() && symbol.chars().all(is_next);
        if is_taken {
            self.rest = after.as_str();
        }
        is_taken
    }

    fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|c| !accepts(c)).unwrap_or(self.rest.len()));
        taken
    }

    fn skip_white(&mut self, style: Styles) {
        if self.styles.contains(style) {
            self.take_while(|c| matches!(c, ' ' | '\t'..='\r'));
        }
    }

    fn sign(&mut self, style: Styles) -> Option<bool> {
        if self.take(style, self.symbols.plus) {
            Some(false)
        } else {
            (self.take(style, self.symbols.minus) || self.take(style, self.symbols.typed_minus())).then_some(true)
        }
    }

    fn at_end(&self) -> bool {
        self.rest.bytes().all(|byte| byte == 0)
    }

    fn digits_in(mut self, radix: u32) -> Option<&'a str> {
        self.skip_white(Styles::LEADING_WHITE);
        let digits = self.take_while(|c| c.is_digit(radix));
        self.skip_white(Styles::TRAILING_WHITE);
        (self.at_end() && !digits.is_empty()).then_some(digits)
    }

    fn number(mut self) -> Option<Digits> {
        let mut affixes = self.prefix();
        let mut number = self.mantissa(affixes.currency)?;
        number.point += self.exponent();
        self.suffix(&mut affixes);
        number.negative = affixes.sign == Some(true);
        (self.at_end() && !affixes.open_parenthesis).then_some(number)
    }

    fn prefix(&mut self) -> Affixes {
        let mut affixes = Affixes::default();
        loop {
            // A space may follow the sign only where a pattern would write one.
            if affixes.sign.is_none() || affixes.currency || self.symbols.number.negative_pattern == 2 {
                self.skip_white(Styles::LEADING_WHITE);
            }
            if affixes.sign.is_none() && self.take(Styles::PARENTHESES, "(") {
                (affixes.sign, affixes.open_parenthesis) = (Some(true), true);
            } else if !self.sign_or_currency(Styles::LEADING_SIGN, &mut affixes) {
                return affixes;
            }
        }
    }

    fn suffix(&mut self, affixes: &mut Affixes) {
        loop {
            self.skip_white(Styles::TRAILING_WHITE);
            if affixes.open_parenthesis && self.take(Styles::PARENTHESES, ")") {
                affixes.open_parenthesis = false;
            } else if !self.sign_or_currency(Styles::TRAILING_SIGN, affixes) {
                return;
            }
        }
    }

    fn sign_or_currency(&mut self, sign_style: Styles, affixes: &mut Affixes) -> bool {
        if affixes.sign.is_none()
            && let Some(negative) = self.sign(sign_style)
        {
            affixes.sign = Some(negative);
            return true;
        }
        let currency = !affixes.currency && self.take(Styles::CURRENCY, self.symbols.currency_symbol);
        affixes.currency |= currency;
        currency
    }

    fn mantissa(&mut self, after_currency_symbol: bool) -> Option<Digits> {
        let Symbols { number: plain, currency, .. } = self.symbols;
        let notations: &[_] = match (self.styles.contains(Styles::CURRENCY), after_currency_symbol) {
            (false, _) => &[plain],
            (true, false) => &[currency, plain],
            (true, true) => &[currency],
        };
        let mut number = Digits::default();
        let (mut any_digit, mut in_fraction) = (false, false);
        loop {
            let run = self.take_while(|c| c.is_ascii_digit());
            run.bytes().for_each(|digit| number.push(digit, in_fraction));
            any_digit |= !run.is_empty();
            if in_fraction {
                break;
            }
            in_fraction = notations.iter().any(|notation| self.take(Styles::DECIMAL_POINT, notation.decimal_separator));
            if !(in_fraction
                || any_digit && notations.iter().any(|notation| self.take(Styles::THOUSANDS, notation.group_separator)))
            {
                break;
            }
        }
        number.signed_zero = in_fraction;
        any_digit.then_some(number)
    }

    /// Reads nothing unless a whole exponent comes next.
    fn exponent(&mut self) -> i64 {
        let mut ahead = *self;
        if !ahead.take(Styles::EXPONENT, "e") && !ahead.take(Styles::EXPONENT, "E") {
            return 0;
        }
        let negative = ahead.sign(Styles::EXPONENT) == Some(true);
        let digits = ahead.take_while(|c| c.is_ascii_digit());
        if digits.is_empty() {
            return 0;
        }
        *self = ahead;
        let magnitude = digits.parse().unwrap_or(MAX_EXPONENT).min(MAX_EXPONENT);
        if negative { -magnitude } else { magnitude }
    }
}
