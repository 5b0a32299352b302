//! Splitting, into ranges of the text.

use std::ops::Range;

use cilvm_runtime::Raise;

use super::search::{UnitSet, occurrences};
use super::unicode::is_white_space;
use crate::installments::Installments;

const REMOVE_EMPTY_ENTRIES: i32 = 1;
const TRIM_ENTRIES: i32 = 2;

fn without_white_space(text: &[u16], mut part: Range<usize>) -> Range<usize> {
    part.start += text[part.clone()].iter().take_while(|&&unit| is_white_space(unit)).count();
    part.end -= text[part.clone()].iter().rev().take_while(|&&unit| is_white_space(unit)).count();
    part
}

pub enum Separators<'a> {
    Units(UnitSet<'a>),
    /// Where several match at one place, the first listed wins.
    Strings(Vec<&'a [u16]>),
}

impl Separators<'_> {
    /// The first separator in `text` from `from` on.
    fn next(&self, text: &[u16], from: usize, work: &mut Installments) -> Result<Option<Range<usize>>, Raise> {
        let rest = &text[from..];
        let found = match self {
            Self::Units(set) => rest.iter().position(|&unit| set.has(unit)).map(|offset| (offset, 1)),
            Self::Strings(strings) => match strings[..] {
                [only] => occurrences(rest, only, false).next().map(|offset| (offset, only.len())),
                _ => first_of_any(rest, strings, work)?,
            },
        };
        Ok(found.map(|(offset, length)| from + offset..from + offset + length))
    }
}

/// The offset and the length of the first of `strings` to occur.
fn first_of_any(text: &[u16], strings: &[&[u16]], work: &mut Installments) -> Result<Option<(usize, usize)>, Raise> {
    for (offset, unit) in text.iter().enumerate() {
        work.add(strings.len() as u64)?;
        for string in strings.iter().filter(|string| string.first() == Some(unit)) {
            work.add(string.len() as u64)?;
            if text[offset..].starts_with(string) {
                return Ok(Some((offset, string.len())));
            }
        }
    }
    Ok(None)
}

/// At most `most` parts of `text`, the last of which holds all the rest. `options` is a `StringSplitOptions`.
pub fn split(
    text: &[u16],
    separators: &Separators,
    most: usize,
    options: i32,
    mut work: Installments,
) -> impl Iterator<Item = Result<Range<usize>, Raise>> {
    let entry = move |part| {
        Some(if options & TRIM_ENTRIES == 0 { part } else { without_white_space(text, part) })
            .filter(|part| !part.is_empty() || options & REMOVE_EMPTY_ENTRIES == 0)
    };
    let mut from = 0;
    let mut left = most;
    std::iter::from_fn(move || {
        while left > 0 {
            let separator = match separators.next(text, from, &mut work) {
                Ok(Some(separator)) if most > 1 => separator,
                Ok(_) => break,
                Err(stop) => return Some(Err(stop)),
            };
            match entry(from..separator.start) {
                None => from = separator.end,
                Some(_) if left == 1 => break,
                part => {
                    from = separator.end;
                    left -= 1;
                    return part.map(Ok);
                }
            }
        }
        if std::mem::take(&mut left) > 0 { entry(from..text.len()).map(Ok) } else { None }
    })
}
