//! Reads `NAME.runtimeconfig.json`, which comes with the program and is trusted no more than it is.

use super::framework::BASIC_FRAMEWORK;
use super::is_assembly_name;
use super::manifest::{entries, read_json};
use serde_json::Value;
use std::path::Path;

/// What a `runtimeconfig.json` asks for.
#[derive(Default)]
pub struct RuntimeConfig {
    /// The names of the shared frameworks, but for the basic one.
    pub further_frameworks: Vec<String>,
    /// Its `configProperties`, each as the text that `AppContext` gives.
    pub settings: Vec<(String, String)>,
}

impl RuntimeConfig {
    /// It is empty if there is no such file. The error is a sentence for the user.
    pub fn read(file: &Path) -> Result<RuntimeConfig, String> {
        let document = read_json(file)?;
        let options = &document["runtimeOptions"];
        let frameworks = options["frameworks"].as_array().into_iter().flatten().chain([&options["framework"]]);
        let names = frameworks.filter_map(|framework| framework["name"].as_str());
        let is_further =
            |name: &&str| *name != BASIC_FRAMEWORK && name.starts_with("Microsoft.") && is_assembly_name(name);
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Ok(RuntimeConfig {
            further_frameworks: names.filter(is_further).map(str::to_owned).collect(),
            settings: entries(&options["configProperties"]).map(|(name, value)| (name.clone(), text(value))).collect(),
        })
    }
}
