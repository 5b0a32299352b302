//! Splitting, into ranges of the text.

use std::ops::Range;

use super::search::{UnitSet, occurrences};
use super::unicode::is_white_space;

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
    fn next(&self, text: &[u16], from: usize) -> Option<Range<usize>> {
        let rest = &text[from..];
        let (offset, length) = match self {
            Self::Units(set) => (rest.iter().position(|&unit| set.has(unit))?, 1),
            Self::Strings(strings) => match strings[..] {
                [only] => (occurrences(rest, only, false).next()?, only.len()),
                _ => (0..rest.len()).find_map(|at| {
                    let found = strings.iter().find(|string| !string.is_empty() && rest[at..].starts_with(string))?;
                    Some((at, found.len()))
                })?,
            },
        };
        Some(from + offset..from + offset + length)
    }

    /// How many comparisons each unit of the text may cost.
    pub fn cost_per_unit(&self) -> usize {
        match self {
            Self::Strings(strings) if strings.len() > 1 => strings.iter().map(|string| string.len() + 1).sum(),
            _ => 1,
        }
    }
}

/// At most `most` parts of `text`, the last of which holds all the rest. `options` is a `StringSplitOptions`.
pub fn split(text: &[u16], separators: &Separators, most: usize, options: i32) -> impl Iterator<Item = Range<usize>> {
    let entry = move |part| {
        Some(if options & TRIM_ENTRIES == 0 { part } else { without_white_space(text, part) })
            .filter(|part| !part.is_empty() || options & REMOVE_EMPTY_ENTRIES == 0)
    };
    let (mut from, mut left) = (0, most);
    std::iter::from_fn(move || {
        while left > 0 {
            let Some(separator) = separators.next(text, from).filter(|_| most > 1) else { break };
            match entry(from..separator.start) {
                None => from = separator.end,
                Some(_) if left == 1 => break,
                part => {
                    (from, left) = (separator.end, left - 1);
                    return part;
                }
            }
        }
        if std::mem::take(&mut left) > 0 { entry(from..text.len()) } else { None }
    })
}
