//! The natives of `System.Globalization` and of time zones.

use cilvm_runtime::{ArrayElement, Call, ExceptionKind, Ptr, Raise, Ref, Store};

use super::collation::{COST_PER_UNIT, Collation, Place};
use super::icu::{self, Zone};
use super::segments;
use super::tables::{self, Table};
use crate::pieces;
use crate::text::guest::{Text, index_or_none, units};

/// The fuel for a search of the tables, and for reading a zone or a whole table.
const LOOKUP_COST: u64 = 1_000;
const READING_COST: u64 = 50_000;

/// Longer than any name in the tables, and than any domain name.
const LONGEST_NAME: usize = 1024;

fn name(vm: &Call, string: Ref) -> Result<String, Raise> {
    vm.afford(LOOKUP_COST)?;
    let text = units(vm, string)?;
    Ok(String::from_utf16_lossy(&text[..text.len().min(LONGEST_NAME)]))
}

fn string_or_null(vm: &mut Call, text: Option<&str>) -> Result<Ref, Raise> {
    text.map_or(Ok(Ref::NULL), |text| vm.new_string_from(text))
}

fn strings(vm: &mut Call, texts: &[&str]) -> Result<Ref, Raise> {
    let strings = texts.iter().map(|text| vm.new_string_from(text)).collect::<Result<Vec<_>, _>>()?;
    vm.new_string_array(&strings)
}

fn zone(vm: &Call, id: Ref) -> Result<Option<Zone>, Raise> {
    vm.afford(READING_COST)?;
    Zone::find(&name(vm, id)?)
}

fn from_zone<T: ArrayElement>(vm: &mut Call, id: Ref, read: fn(&Zone) -> Vec<T>) -> Result<Ref, Raise> {
    zone(vm, id)?.map_or(Ok(Ref::NULL), |zone| vm.new_array(&read(&zone)))
}

cilvm_runtime::natives! {
    "System.Globalization.HostLocale" {
        fn get_IsInvariantMode(vm) -> bool { Ok(vm.platform_ref().locale().is_invariant_mode) }

        fn get_CultureName(vm) -> Ref {
            let locale = vm.platform_ref().locale();
            let name = if locale.is_invariant_mode { String::new() } else { locale.culture.clone() };
            vm.new_string_from(&name)
        }

        fn get_ZoneId(vm) -> Ref {
            let id = vm.platform_ref().locale().time_zone.clone();
            vm.new_string_from(&id)
        }
    }

    "System.Globalization.Tables" {
        fn Field(vm, table: i32, key: Ref, field: Ref) -> Ref {
            let value = Table::from_code(table)?.field(&name(vm, key)?.to_ascii_lowercase(), &name(vm, field)?)?;
            string_or_null(vm, value)
        }

        fn Column(vm, table: i32, field: Ref) -> Ref {
            vm.afford(READING_COST)?;
            let values = Table::from_code(table)?.column(&name(vm, field)?)?;
            strings(vm, &values)
        }

        fn CultureField(vm, culture: Ref, field: Ref) -> Ref {
            let value = tables::culture_field(&name(vm, culture)?, &name(vm, field)?)?;
            string_or_null(vm, value)
        }

        fn NumberSymbols(vm, culture: Ref) -> Ref {
            let symbols = tables::number_symbols(&name(vm, culture)?)?;
            vm.new_array(symbols.as_bytes())
        }
    }

    "System.Globalization.Collation" {
        fn Order(vm, name: Ref, options: i32, left: Ref, right: Ref) -> i32 {
            if left.is_null() || right.is_null() {
                return Ok(i32::from(right.is_null()) - i32::from(left.is_null()));
            }
            Collation::read(vm, name, options)?.compare(vm, units(vm, left)?, units(vm, right)?)
        }

        fn Order(vm, name: Ref, options: i32, left: Text, right: Text) -> i32 {
            Collation::read(vm, name, options)?.compare(vm, vm.unpaid_slice(left)?, vm.unpaid_slice(right)?)
        }

        fn Hash(vm, name: Ref, options: i32, text: Text) -> i32 {
            Collation::read(vm, name, options)?.hash(vm, vm.unpaid_slice(text)?)
        }

        fn SortKey(vm, name: Ref, options: i32, text: Text) -> Ref {
            let key = Collation::read(vm, name, options)?.sort_key(vm, vm.unpaid_slice(text)?)?;
            pieces::new_array(vm, &key)
        }

        fn Find(vm, name: Ref, options: i32, text: Ref, value: Ref, place: i32) -> i32 {
            if value.is_null() {
                return Err(Raise::about(ExceptionKind::ArgumentNull, "value", None));
            }
            let collation = Collation::read(vm, name, options)?;
            let found = collation.find(vm, vm.elements(text)?, units(vm, value)?, Place::from_code(place)?)?;
            Ok(index_or_none(found.map(|found| found.start)))
        }

        fn Find(vm, name: Ref, options: i32, text: Text, wanted: Text, place: i32, length: Ptr<i32>) -> i32 {
            let place = Place::from_code(place)?;
            let found = Collation::read(vm, name, options)?.find(vm, text, vm.unpaid_slice(wanted)?, place)?;
            vm.write(length, found.as_ref().map_or(0, |found| found.len() as i32))?;
            Ok(index_or_none(found.map(|found| found.start)))
        }
    }

    "System.Text.Normalization" {
        fn Convert(vm, text: Text, form: i32) -> Ref {
            pieces::build(vm, Store::allocate_string, |vm, start: &mut usize, normalized| {
                let rest = &vm.unpaid_slice(text)?[*start..];
                let length = segments::first_end(vm, rest)?;
                vm.afford(length as u64 * COST_PER_UNIT)?;
                normalized.extend(icu::normalize(&rest[..length], form)?);
                *start += length;
                Ok(length < rest.len())
            })
        }
    }

    "System.Globalization.IdnMapping" {
        fn Convert(vm, domain: Ref, to_ascii: bool, is_strict: bool) -> Ref {
            let converted = icu::convert_domain(&name(vm, domain)?, to_ascii, is_strict)?;
            let is_whole = vm.length(domain)? as usize <= LONGEST_NAME;
            string_or_null(vm, converted.as_deref().filter(|_| is_whole))
        }
    }

    "System.Globalization.YearLayout" {
        fn YearOfDay(vm, scheme: i32, day: i32) -> i32 {
            vm.afford(LOOKUP_COST)?;
            icu::year_of_day(scheme, day)
        }

        fn MonthsOfYear(vm, scheme: i32, year: i32) -> Ref {
            vm.afford(LOOKUP_COST)?;
            vm.new_array(&icu::months_of_year(scheme, year)?)
        }
    }

    "System.SystemZones" {
        fn Ids(vm) -> Ref { strings(vm, &Zone::names()?) }
        fn Periods(vm, id: Ref) -> Ref { from_zone(vm, id, Zone::periods) }
        fn YearlyRule(vm, id: Ref) -> Ref { from_zone(vm, id, Zone::yearly_rule) }

        fn Abbreviation(vm, id: Ref, is_daylight: bool) -> Ref {
            let zone = zone(vm, id)?;
            string_or_null(vm, zone.as_ref().map(|zone| zone.abbreviation(is_daylight)))
        }
    }
}
