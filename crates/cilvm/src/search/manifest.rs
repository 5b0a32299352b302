//! Reads `NAME.deps.json`, which says where a program's assemblies are. It is trusted no more than the program is.

use super::is_assembly_name;
use super::json::{Json, read_json};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

/// The runtime identifiers that suit a guest, the closest first. It sees x64 Linux on every host.
const RUNTIME_IDENTIFIERS: [&str; 5] = ["linux-x64", "linux", "unix-x64", "unix", "any"];

/// The assemblies that a `deps.json` lists for a guest.
pub struct Manifest {
    /// By name in lower case.
    assets: BTreeMap<String, Asset>,
}

pub struct Asset {
    name: String,
    /// Inside the program's folder.
    pub path: PathBuf,
    /// As `NAME VERSION`, unless it comes from a project.
    pub package: Option<String>,
}

impl Manifest {
    /// It is empty if there is no such file. The error is a sentence for the user.
    pub fn read(file: &Path) -> Result<Manifest, String> {
        Ok(Manifest::of(Json(&read_json(file)?)))
    }

    fn of(document: Json) -> Manifest {
        let target = document.member("runtimeTarget").member("name").as_str().unwrap_or_default();
        let mut assets = BTreeMap::new();
        for (library, contents) in document.member("targets").member(target).members() {
            let is_package = document.member("libraries").member(library).member("type").as_str() == Some("package");
            for path in assembly_paths(contents) {
                let name = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default().to_owned();
                let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
                if stays_inside && is_assembly_name(&name) {
                    let package = is_package.then(|| library.replace('/', " "));
                    assets.entry(name.to_ascii_lowercase()).or_insert(Asset { name, path, package });
                }
            }
        }
        Manifest { assets }
    }

    pub fn asset(&self, name: &str) -> Option<&Asset> {
        self.assets.get(&name.to_ascii_lowercase())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.assets.values().map(|asset| asset.name.as_str())
    }
}

/// Where one library's assemblies are. Those for the closest runtime identifier take the place of the portable ones.
fn assembly_paths(library: Json) -> Vec<PathBuf> {
    let specific = |identifier: &str| {
        let assets = library.member("runtimeTargets").members();
        let suiting = assets.filter(|(_, asset)| {
            asset.member("assetType").as_str() == Some("runtime") && asset.member("rid").as_str() == Some(identifier)
        });
        suiting.map(|(path, asset)| asset.member("localPath").as_str().unwrap_or(path).into()).collect::<Vec<PathBuf>>()
    };
    // A portable asset is named by its place in its package, and is copied to the top of the program's folder.
    let portable = |(path, asset): (&str, Json)| match asset.member("localPath").as_str() {
        Some(local) => Some(local.into()),
        None => Path::new(path).file_name().map(PathBuf::from),
    };
    let closest = RUNTIME_IDENTIFIERS.into_iter().map(specific).find(|paths| !paths.is_empty());
    closest.unwrap_or_else(|| library.member("runtime").members().filter_map(portable).collect())
}
