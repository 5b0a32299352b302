//! The culture and the time zone of the user, read from where .NET reads them on Linux.

use cilvm::{Locale, Module};

/// The locale in which to run a program.
pub fn of_program(program: &Module) -> Locale {
    let language = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let time_zone = std::env::var("TZ").ok().or_else(|| iana_time_zone::get_timezone().ok()).unwrap_or_default();
    let is_invariant_mode = variable("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT").and_then(|value| switch(&value));
    Locale {
        culture: culture_name(&language),
        time_zone: zone_id(&time_zone).to_owned(),
        is_invariant_mode: is_invariant_mode.or_else(|| configured_invariance(program)).unwrap_or(false),
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn switch(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// What `<InvariantGlobalization>` in the program's project has put in its `runtimeconfig.json`.
fn configured_invariance(program: &Module) -> Option<bool> {
    let (_, value) = program.settings().ok()?.iter().find(|(name, _)| name == "System.Globalization.Invariant")?;
    switch(value)
}

/// `de-CH` for `de_CH.UTF-8`.
fn culture_name(language: &str) -> String {
    match language.split(['.', '@']).next() {
        None | Some("C" | "POSIX") => String::new(),
        Some(name) => name.replace('_', "-"),
    }
}

/// `Asia/Tokyo` also for `:Asia/Tokyo` and for the path of that zone's file.
fn zone_id(zone: &str) -> &str {
    zone.rsplit_once("zoneinfo/").map_or(zone.trim_start_matches(':'), |(_, id)| id)
}
