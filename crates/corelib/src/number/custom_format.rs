//! Formatting by a picture such as `#,##0.00;(#,##0.00);nil`.

use super::digits::{Digits, Precision};
use super::error::Result;
use super::standard_format::Writer;
use super::value::{Kind, Value};

const MAX_EXPONENT_DIGITS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// `0` is required, `#` is not.
    Digit {
        required: bool,
    },
    Point,
    Comma,
    Percent,
    PerMille,
    /// Such as `E+00`.
    Exponent(&'a str),
    Literal(&'a str),
    SectionEnd,
}

fn tokenize(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let after = &rest[first.len_utf8()..];
        let unsigned = after.strip_prefix(['+', '-']).unwrap_or(after);
        let token;
        (token, rest) = match first {
            '0' | '#' => (Token::Digit { required: first == '0' }, after),
            '.' => (Token::Point, after),
            ',' => (Token::Comma, after),
            '%' => (Token::Percent, after),
            '‰' => (Token::PerMille, after),
            ';' => (Token::SectionEnd, after),
            '\'' | '"' => {
                let (quoted, after) = after.split_once(first).unwrap_or((after, ""));
                (Token::Literal(quoted), after)
            }
            '\\' => {
                let (escaped, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
                (Token::Literal(escaped), after)
            }
            'E' | 'e' if unsigned.starts_with('0') => {
                let after = unsigned.trim_start_matches('0');
                (Token::Exponent(&rest[..rest.len() - after.len()]), after)
            }
            _ => (Token::Literal(&rest[..first.len_utf8()]), after),
        };
        Some(token)
    })
}

/// What a section asks of the number, known before any of it is written.
#[derive(Default)]
struct Shape {
    whole_places: i64,
    decimal_places: i64,
    required_whole_places: i64,
    required_decimal_places: i64,
    grouped: bool,
    scientific: bool,
    /// The power of ten to multiply by.
    shift: i64,
}

impl Shape {
    fn of(section: &[Token]) -> Self {
        let mut shape = Self::default();
        let mut in_fraction = false;
        // Commas between digits ask for groups; those just before the point each divide by a thousand.
        let mut commas = 0;
        for token in section {
            match *token {
                Token::Digit { required } if in_fraction => {
                    shape.decimal_places += 1;
                    if required {
                        shape.required_decimal_places = shape.decimal_places;
                    }
                }
                Token::Digit { required } => {
                    shape.whole_places += 1;
                    shape.required_whole_places += i64::from(required || shape.required_whole_places > 0);
                    shape.grouped |= std::mem::take(&mut commas) > 0;
                }
                Token::Point => in_fraction = true,
                Token::Comma if shape.whole_places > 0 && !in_fraction => commas += 1,
                Token::Percent => shape.shift += 2,
                Token::PerMille => shape.shift += 3,
                Token::Exponent(_) => shape.scientific = true,
                _ => {}
            }
        }
        shape.shift -= 3 * commas;
        shape
    }
}

pub fn write(writer: &mut Writer, value: &Value, kind: Kind, picture: &str) -> Result<()> {
    let precision = match kind {
        Kind::Half => Precision::Significant(5),
        Kind::Single => Precision::Significant(7),
        Kind::Double => Precision::Significant(15),
        _ => Precision::Shortest,
    };
    let mut number = Digits::of(writer.meter, value, kind, precision)?;

    // The sections are for positive numbers, negative numbers and zero. The first stands in for an empty one.
    let tokens: Vec<_> = tokenize(picture).collect();
    let section = |index| tokens.split(|token| *token == Token::SectionEnd).nth(index).unwrap_or_default();
    let choose = |index| if section(index).is_empty() { 0 } else { index };
    let mut chosen = choose(number.negative.into());
    let mut shape = Shape::of(section(chosen));
    number.point += shape.shift;
    number.round(shape.decimal_places + if shape.scientific { shape.whole_places } else { number.point });
    if number.is_zero() {
        chosen = choose(2);
        shape = Shape::of(section(chosen));
    }

    let may_be_blank = number.point == 0;
    let negative = number.negative;
    lay_out(writer, number, section(chosen), &shape);
    if negative && chosen == 0 && !(may_be_blank && writer.text.is_empty()) {
        writer.text.insert_str(0, writer.symbols.minus);
    }
    Ok(())
}

fn lay_out(writer: &mut Writer, mut number: Digits, section: &[Token], shape: &Shape) {
    let symbols = writer.symbols;
    let mut exponent = None;
    if shape.scientific {
        exponent = Some(if number.is_zero() { 0 } else { number.point - shape.whole_places });
        number.point = shape.whole_places;
    }
    // Place 1 holds the units and place 0 the tenths.
    let shown_whole = number.point.max(shape.required_whole_places);
    let shown_decimals = (number.count() - number.point).max(shape.required_decimal_places);
    let write_place = |text: &mut String, place: i64| {
        if place <= shown_whole && place > -shown_decimals {
            text.push(number.at(number.point - place));
            if shape.grouped && symbols.number.separates_before(place - 1) {
                *text += symbols.number.group_separator;
            }
        }
    };

    let mut place = number.point.max(shape.whole_places);
    let mut point_written = false;
    for token in section {
        // Digits that have no place of their own go before the first one.
        while place > shape.whole_places && matches!(token, Token::Digit { .. } | Token::Point) {
            write_place(&mut writer.text, place);
            place -= 1;
        }
        match *token {
            Token::Digit { .. } => {
                write_place(&mut writer.text, place);
                place -= 1;
            }
            Token::Point if !point_written && shown_decimals > 0 && shape.decimal_places > 0 => {
                writer.text += symbols.number.decimal_separator;
                point_written = true;
            }
            Token::Percent => writer.text += symbols.percent_symbol,
            Token::PerMille => writer.text += symbols.per_mille_symbol,
            Token::Literal(text) => writer.text += text,
            Token::Exponent(text) => match exponent.take() {
                Some(exponent) => {
                    let digits = text.matches('0').count().min(MAX_EXPONENT_DIGITS);
                    writer.exponent(text.as_bytes()[0].into(), exponent, text.contains('+'), digits);
                }
                None => writer.text += text,
            },
            Token::Point | Token::Comma | Token::SectionEnd => {}
        }
    }
}
