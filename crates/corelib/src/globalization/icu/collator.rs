//! ICU4X's collator, set up as .NET sets up ICU's.
//!
//! .NET lets a program ignore case, kana type and width each by itself, where Unicode has one level for all three. It
//! adds rules to ICU's collator for that. ICU4X takes no rules, so the text is rewritten to the same effect.

use std::borrow::Cow;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

use cilvm_runtime::{ExceptionKind, Raise};
use icu_collator::options::{AlternateHandling, CaseLevel, CollatorOptions, MaxVariable, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use icu_locale_core::Locale;
use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::globalization::collation::Options;

/// How many collators a thread keeps. Finding a language's data takes far longer than a comparison.
const KEPT: usize = 8;

/// More than any culture's name has.
const LONGEST_NAME: usize = 128;

/// From a hiragana to its katakana.
const KANA_DISTANCE: u16 = 0x60;

/// The character that every collation sorts last.
pub(super) const GREATEST: u16 = 0xFFFF;

thread_local! {
    static RECENT: RefCell<Vec<Rc<Collator>>> = const { RefCell::new(Vec::new()) };
}

/// Which differences count, if the options do not ignore them.
#[derive(Clone, Copy)]
pub(super) enum Level {
    Letters,
    Accents,
    All,
}

pub struct Collator {
    pub(super) name: Vec<u16>,
    pub(super) options: Options,
    exact: CollatorBorrowed<'static>,
    /// Sees the base letters and their accents.
    secondary: CollatorBorrowed<'static>,
    /// Sees only the base letters.
    pub(super) primary: CollatorBorrowed<'static>,
}

impl Collator {
    /// The collator for a language tag. One that ICU4X does not know gives the root collation.
    pub fn of(name: &[u16], options: Options) -> Result<Rc<Self>, Raise> {
        let name = &name[..name.len().min(LONGEST_NAME)];
        RECENT.with_borrow_mut(|recent| {
            if let Some(known) = recent.iter().find(|known| known.options == options && known.name == name) {
                return Ok(Rc::clone(known));
            }
            let made = Rc::new(Self::new(name, options)?);
            recent.truncate(KEPT - 1);
            recent.insert(0, Rc::clone(&made));
            Ok(made)
        })
    }

    fn new(name: &[u16], options: Options) -> Result<Self, Raise> {
        let locale = Locale::try_from_str(&String::from_utf16_lossy(name)).unwrap_or(Locale::UNKNOWN);
        let mut preferences = CollatorPreferences::from(&locale);
        if options.contains(Options::NUMERIC) {
            preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        }
        let make = |strength, case_level| {
            let mut settings = CollatorOptions::default();
            settings.strength = Some(strength);
            settings.case_level = Some(case_level);
            if options.contains(Options::IGNORE_SYMBOLS) {
                settings.alternate_handling = Some(AlternateHandling::Shifted);
                settings.max_variable = Some(MaxVariable::Currency);
            }
            CollatorBorrowed::try_new(preferences, settings)
                .map_err(|error| Raise::new(ExceptionKind::PlatformNotSupported, error.to_string()))
        };
        let exact = match (options.contains(Options::IGNORE_ACCENTS), options.contains(Options::IGNORE_CASE)) {
            (false, false) => make(Strength::Tertiary, CaseLevel::Off),
            (false, true) => make(Strength::Secondary, CaseLevel::Off),
            (true, false) => make(Strength::Primary, CaseLevel::On),
            (true, true) => make(Strength::Primary, CaseLevel::Off),
        }?;
        let primary = make(Strength::Primary, CaseLevel::Off)?;
        Ok(Self { name: name.to_vec(), options, exact, secondary: make(Strength::Secondary, CaseLevel::Off)?, primary })
    }

    pub fn compare(&self, left: &[u16], right: &[u16]) -> Ordering {
        self.compare_at(Level::All, left, right)
    }

    #[inline]
    pub(super) fn compare_at(&self, level: Level, left: &[u16], right: &[u16]) -> Ordering {
        let collator = match level {
            Level::All => &self.exact,
            Level::Accents if !self.options.contains(Options::IGNORE_ACCENTS) => &self.secondary,
            _ => &self.primary,
        };
        collator.compare_utf16(&self.rewrite(left), &self.rewrite(right))
    }

    pub fn sort_key(&self, text: &[u16]) -> Vec<u8> {
        let mut key = Vec::with_capacity(2 * text.len() + 8);
        let Ok(()) = self.exact.write_sort_key_utf16_to(&self.rewrite(text), &mut key);
        key.push(0);
        key
    }

    /// `text` without the differences of kana type and width that are to be ignored. Where they count but the collator
    /// is too weak to see them, such a form sorts as a letter of its own, just after its plain one. So it becomes the
    /// plain letter, then [`GREATEST`], then the plain letter again for whatever follows to combine with.
    fn rewrite<'a>(&self, text: &'a [u16]) -> Cow<'a, [u16]> {
        let is_weak = self.options.intersects(Options::IGNORE_CASE | Options::IGNORE_ACCENTS);
        let drops_width = self.options.contains(Options::IGNORE_WIDTH);
        let drops_type = self.options.contains(Options::IGNORE_KANA_TYPE);
        let has_forms = || text.iter().any(|&unit| is_katakana(unit) || has_other_width(unit));
        if !((is_weak || drops_width || drops_type) && has_forms()) {
            return Cow::Borrowed(text);
        }
        let mut rewritten = Vec::with_capacity(text.len());
        for mut unit in text.iter().copied() {
            let mut steps = 0;
            if has_other_width(unit) && (is_weak || drops_width) {
                unit = DecomposingNormalizerBorrowed::new_nfkd().normalize_utf16(&[unit])[0];
                steps += usize::from(!drops_width && self.primary.compare_utf16(&[unit], &[]).is_ne());
            }
            if is_katakana(unit) && (is_weak || drops_type) {
                unit -= KANA_DISTANCE;
                steps += usize::from(!drops_type);
            }
            if steps > 0 {
                rewritten.push(unit);
                rewritten.extend(std::iter::repeat_n(GREATEST, steps));
            }
            rewritten.push(unit);
        }
        Cow::Owned(rewritten)
    }
}

fn is_katakana(unit: u16) -> bool {
    matches!(unit, 0x30A1..=0x30F6 | 0x30FD | 0x30FE)
}

/// Whether this is the full-width form of a narrow character, or the half-width form of a wide one.
fn has_other_width(unit: u16) -> bool {
    matches!(unit, 0xFF01..=0xFFE6)
}
