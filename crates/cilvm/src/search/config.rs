//! Reads `NAME.runtimeconfig.json`, which comes with the program and is trusted no more than it is.

use super::framework::BASIC_FRAMEWORK;
use super::is_assembly_name;
use super::json::{Json, read_json};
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
        let options = Json(&document).member("runtimeOptions");
        let frameworks = options.member("frameworks").items().chain([options.member("framework")]);
        let names = frameworks.filter_map(|framework| framework.member("name").as_str());
        let is_further =
            |name: &&str| *name != BASIC_FRAMEWORK && name.starts_with("Microsoft.") && is_assembly_name(name);
        let properties = options.member("configProperties").members();
        Ok(RuntimeConfig {
            further_frameworks: names.filter(is_further).map(str::to_owned).collect(),
            settings: properties.map(|(name, value)| (name.to_owned(), value.to_text())).collect(),
        })
    }
}
