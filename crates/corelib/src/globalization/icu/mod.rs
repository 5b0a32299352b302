//! All that needs the `globalization` feature: ICU4X, the IANA database, and the larger tables.

mod calendars;
mod collator;
mod long_comparison;
mod matching;
mod zones;

use cilvm_runtime::{ExceptionKind, Raise};
use icu_normalizer::{ComposingNormalizerBorrowed as Composing, DecomposingNormalizerBorrowed as Decomposing};
use idna::uts46::{AsciiDenyList, DnsLength, Hyphens, Uts46};

use super::tables::Table;
pub use calendars::{months_of_year, year_of_day};
pub use collator::Collator;
pub use zones::Zone;

/// The text of a table.
pub fn table(table: Table) -> Result<&'static str, Raise> {
    Ok(match table {
        Table::Cultures => include_str!("../../../data/cultures.tsv"),
        Table::Regions => include_str!("../../../data/regions.tsv"),
        Table::Identifiers => include_str!("../../../data/identifiers.tsv"),
        Table::Zones => include_str!("../../../data/zones.tsv"),
        Table::BestFit => include_str!("../../../data/best-fit.tsv"),
        Table::Years => include_str!("../../../data/years.tsv"),
        Table::Translations => include_str!("../../../data/translations.tsv"),
    })
}

/// `text` in a form that .NET's `NormalizationForm` numbers.
pub fn normalize(text: &[u16], form: i32) -> Result<Vec<u16>, Raise> {
    let normalized = match form {
        1 => Composing::new_nfc().normalize_utf16(text),
        2 => Decomposing::new_nfd().normalize_utf16(text),
        5 => Composing::new_nfkc().normalize_utf16(text),
        6 => Decomposing::new_nfkd().normalize_utf16(text),
        _ => return Err(ExceptionKind::ArgumentOutOfRange.into()),
    };
    Ok(normalized.into_owned())
}

/// A domain name to or from Punycode, by UTS 46. None if it is not a valid name.
pub fn convert_domain(name: &str, to_ascii: bool, is_strict: bool) -> Result<Option<String>, Raise> {
    let denied = if is_strict { AsciiDenyList::STD3 } else { AsciiDenyList::EMPTY };
    if to_ascii {
        let ascii =
            Uts46::new().to_ascii(name.as_bytes(), denied, Hyphens::CheckFirstLast, DnsLength::VerifyAllowRootDot);
        return Ok(ascii.ok().map(String::from));
    }
    let (unicode, validity) = Uts46::new().to_unicode(name.as_bytes(), denied, Hyphens::Check);
    let has_empty_label = unicode.split_terminator('.').any(str::is_empty);
    Ok((validity.is_ok() && !has_empty_label).then(|| unicode.into()))
}
