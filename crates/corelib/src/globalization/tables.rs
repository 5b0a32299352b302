//! Reads the tables in `data/`, whose README gives their format. They are searched in place, with no index to build.

use std::cmp::Ordering;

use cilvm_runtime::{ExceptionKind, Raise};

use super::icu;

/// The row of the invariant culture, which every build has.
const INVARIANT: &str = include_str!("../../data/invariant.tsv");

/// As `Table` in `Tables.cs`.
#[derive(Clone, Copy)]
pub enum Table {
    Cultures,
    Regions,
    Identifiers,
    Zones,
    BestFit,
    Years,
    Translations,
}

impl Table {
    const ALL: [Self; 7] =
        [Self::Cultures, Self::Regions, Self::Identifiers, Self::Zones, Self::BestFit, Self::Years, Self::Translations];

    pub fn from_code(code: i32) -> Result<Self, Raise> {
        Ok(*Self::ALL.get(code as usize).ok_or(ExceptionKind::ArgumentOutOfRange)?)
    }

    /// The value of a field in every row that has it.
    pub fn column(self, field: &str) -> Result<Vec<&'static str>, Raise> {
        Ok(icu::table(self)?.lines().filter_map(|row| field_of(row, field)).collect())
    }

    /// A field of the row with this key, which is in lower case.
    pub fn field(self, key: &str, field: &str) -> Result<Option<&'static str>, Raise> {
        Ok(self.row(key)?.and_then(|row| field_of(row, field)))
    }

    fn row(self, key: &str) -> Result<Option<&'static str>, Raise> {
        Ok(find_row(icu::table(self)?, key))
    }
}

/// Binary search over lines of any length.
fn find_row<'a>(mut rows: &'a str, key: &str) -> Option<&'a str> {
    while !rows.is_empty() {
        let start = rows[..rows.floor_char_boundary(rows.len() / 2)].rfind('\n').map_or(0, |before| before + 1);
        let (row, after) = rows[start..].split_once('\n')?;
        match row.split('\t').next()?.cmp(key) {
            Ordering::Equal => return Some(row),
            Ordering::Less => rows = after,
            Ordering::Greater => rows = &rows[..start],
        }
    }
    None
}

fn field_of<'a>(row: &'a str, field: &str) -> Option<&'a str> {
    row.split('\t').skip(1).find_map(|cell| cell.strip_prefix(field)?.strip_prefix('='))
}

/// A field of a culture, which inherits from its shorter names: `zh-hant-tw`, `zh-hant`, `zh`, then the invariant one.
/// A name with no row of its own, such as `de-us`, first takes what its region has.
pub fn culture_field(name: &str, field: &str) -> Result<Option<&'static str>, Raise> {
    let name = name.to_ascii_lowercase();
    let mut key = name.as_str();
    while !key.is_empty() {
        let (shorter, last) = key.rsplit_once('-').unwrap_or_default();
        let value = match Table::Cultures.row(key)? {
            Some(row) => field_of(row, field),
            None => region_field(last, shorter, field)?,
        };
        if value.is_some() {
            return Ok(value);
        }
        key = shorter;
    }
    Ok(field_of(INVARIANT.trim_end_matches('\n'), field))
}

/// What a language takes from a region where it is not at home. Names and symbols are those of the language.
fn region_field(region: &str, language: &str, field: &str) -> Result<Option<&'static str>, Raise> {
    let Some(row) = Table::Regions.row(region)? else { return Ok(None) };
    let currency = field_of(row, "Currency").unwrap_or_default().to_ascii_lowercase();
    let key = match field {
        "RegionNative" => format!("part:{region}"),
        "CurrencySymbol" => format!("symbol:{currency}"),
        _ => return Ok(field_of(row, field)),
    };
    let names = culture_field(language, "Names")?.unwrap_or_default();
    Ok(Table::Translations.field(&key, names)?.or(field_of(row, field)))
}

/// The symbols of a culture's numbers, as `Symbols::unpack` reads them.
pub fn number_symbols(name: &str) -> Result<String, Raise> {
    /// The field that starts with the number of decimals of money.
    const CURRENCY_LAYOUT: usize = 13;

    let currency = culture_field(name, "CurrencySymbol")?.unwrap_or_default();
    let others = culture_field(name, "Numbers")?.unwrap_or_default();
    let mut fields: Vec<String> = [currency].into_iter().chain(others.split('|')).map(String::from).collect();
    if let Some(decimals) = culture_field(name, "CurrencyDecimals")? {
        fields[CURRENCY_LAYOUT].replace_range(..1, decimals);
    }
    Ok(fields.join("\0"))
}

#[cfg(all(test, feature = "globalization"))]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_by_its_key() {
        for table in Table::ALL {
            for row in icu::table(table).unwrap().lines() {
                let key = row.split('\t').next().unwrap();
                assert_eq!(table.row(key).unwrap(), Some(row));
                assert_eq!(table.row(&format!("{key}!")).unwrap(), None);
            }
        }
    }
}
