//! What .NET says of its own versions of the library's types, from `data/published.tsv`.
//!
//! Programs take the first overload that fits, and serializers write members as they come, so the order matters.

use super::read_token;
use super::rows::read_table;
use cilvm_loader::{Definition, ModuleId};
use cilvm_metadata::Table;
use cilvm_runtime::{Call, Raise, Ref};
use rustc_hash::FxHashMap;

const PUBLISHED: &str = include_str!("../../data/published.tsv");
/// In fuel, about what it takes to find a type's line, and to take one member's fingerprint.
const SEARCH_COST: u64 = 4000;
const MEMBER_COST: u64 = 100;

/// The row of one of the library's types.
fn type_row(vm: &Call, token: u32) -> Result<u32, Raise> {
    let row = read_token(token)?.row;
    let rows = vm.loader().image(ModuleId::LIBRARY).row_numbers(Table::TypeDef);
    if rows.contains(&row) { Ok(row) } else { Err(super::invalid_handle()) }
}

/// What follows a type's name in its line. It is empty for one that .NET does not have.
fn words_of(vm: &Call, row: u32) -> impl Iterator<Item = &'static str> + use<> {
    vm.charge(SEARCH_COST);
    let name = vm.loader().definition_name(Definition { module: ModuleId::LIBRARY, row }, '+');
    let line = PUBLISHED.lines().find_map(|line| line.strip_prefix(&name)?.strip_prefix('\t'));
    line.unwrap_or_default().split(' ')
}

cilvm_runtime::natives! {
    "System.Reflection.Published" {
        fn IsSerializable(vm, token: u32) -> bool {
            Ok(words_of(vm, type_row(vm, token)?).next() == Some("serializable"))
        }

        fn Ranks(vm, token: u32, table: u32) -> Ref {
            let row = type_row(vm, token)?;
            let fingerprints = words_of(vm, row).filter_map(|word| u32::from_str_radix(word, 16).ok());
            let known: FxHashMap<u32, i32> = fingerprints.zip(0..).collect();
            let members = vm.loader().image(ModuleId::LIBRARY).fingerprints(row, read_table(table)?)?;
            vm.charge(members.len() as u64 * MEMBER_COST);
            // Those that .NET does not show come last, in their own order.
            let rank = |&(row, fingerprint): &(u32, u32)| {
                known.get(&fingerprint).copied().unwrap_or(known.len() as i32 + row as i32)
            };
            vm.new_array(&members.iter().map(rank).collect::<Vec<_>>())
        }
    }
}
