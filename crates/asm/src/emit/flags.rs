//! Turns attribute words into flags.

use super::Emitter;
use crate::syntax::ast::{Atom, Attribute};
use crate::words::{self, Word};
use crate::{Code, Span};

impl Emitter<'_, '_> {
    /// Applies each word to the flags of the first list that has it. `flags(N)` sets those of the first list and
    /// `callconv(N)` those of the last. Attributes named in `skip` are the caller's to read.
    pub(super) fn flags<const N: usize>(
        &self,
        attributes: &[Attribute],
        lists: [&[Word]; N],
        skip: &[&str],
    ) -> [u32; N] {
        let mut flags = [0; N];
        for &Attribute { word, arguments } in attributes {
            match (word.value, arguments) {
                ("flags", Some(&[Atom::Integer(bits)])) => flags[0] = bits as u32,
                ("callconv", Some(&[Atom::Integer(bits)])) => flags[N - 1] = bits as u32,
                (text, Some(_)) if skip.contains(&text) => {}
                (text, None) if lists.iter().zip(&mut flags).any(|(list, flags)| words::apply(list, text, flags)) => {}
                (text, _) => self.unknown_attribute(text, &lists, word.span),
            }
        }
        flags
    }

    /// The flags of a directive's words.
    pub(super) fn word_flags(&self, atoms: &[Atom], list: &[Word], span: Span) -> u32 {
        let (mut flags, mut rest) = (0, atoms);
        while !rest.is_empty() {
            let (text, after) = match *rest {
                [Atom::Word("flags"), Atom::Integer(bits), ref after @ ..] => {
                    (flags, rest) = (bits as u32, after);
                    continue;
                }
                [Atom::Word(name), Atom::Word(":"), Atom::Word(state), ref after @ ..] => {
                    (format!("{name}:{state}"), after)
                }
                [Atom::Word(word), ref after @ ..] => (word.to_owned(), after),
                _ => {
                    self.reporter.error(Code::Syntax.at(span, "expected attribute words here"));
                    break;
                }
            };
            if !words::apply(list, &text, &mut flags) {
                self.unknown_attribute(&text, &[list], span);
            }
            rest = after;
        }
        flags
    }

    pub(super) fn unknown_attribute(&self, text: &str, lists: &[&[Word]], span: Span) {
        self.reporter.error_with(|| {
            let known: Vec<_> = lists.iter().flat_map(|list| list.iter().map(|word| word.text)).collect();
            let error = Code::UnknownAttribute.at(span, format!("`{text}` is not an attribute that applies here"));
            error.help(format!("the attributes here are: {}", known.join(", "))).suggest(text, known)
        });
    }
}

/// The arguments of the attribute with a name, and where it stands.
pub fn arguments_of<'a>(attributes: &[Attribute<'a>], name: &str) -> Option<(&'a [Atom<'a>], Span)> {
    let attribute = attributes.iter().find(|attribute| attribute.word.value == name)?;
    Some((attribute.arguments?, attribute.word.span))
}
