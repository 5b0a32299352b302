//! The culture and the time zone of the user, read from where .NET reads them on Linux.

use cilvm::Locale;
use serde_json::Value;
use std::path::Path;

/// The locale in which to run the program at this path.
pub fn of_program(program: &Path) -> Locale {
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
fn configured_invariance(program: &Path) -> Option<bool> {
    let config = std::fs::read(program.canonicalize().ok()?.with_extension("runtimeconfig.json")).ok()?;
    let config: Value = serde_json::from_slice(&config).ok()?;
    let setting = &config["runtimeOptions"]["configProperties"]["System.Globalization.Invariant"];
    setting.as_bool().or_else(|| switch(setting.as_str()?))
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
