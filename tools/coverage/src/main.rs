//! Compares the class library with .NET's reference assemblies, by exact signature.

mod surface;

use cilvm_metadata::Image;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, process};
use surface::{Member, Surface};

const USAGE: &str = "usage, from the repository's root and with DOTNET_ROOT set:
  coverage lacks NAME...   the members that these types or namespaces lack
  coverage api NAME...     all their members in .NET
  coverage types NAME...   their coverage, a type a line
  coverage document        rewrite the tables in docs/class-library.md";
const LIBRARY: &str = "crates/corelib/corelib.dll";
const DOCUMENT: &str = "docs/class-library.md";
const TABLES_MARKER: &str = "<!-- tools/coverage writes everything below this line. -->\n";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Coverage<'a> {
    namespace: &'a str,
    name: &'a str,
    is_present: bool,
    total: usize,
    lacking: Vec<&'a Member>,
}

impl Coverage<'_> {
    /// A query is a namespace or a type's name, qualified or not; it takes in every arity and nested type.
    fn matches(&self, query: &str) -> bool {
        let stem = self.name.split(['`', '+']).next().unwrap_or_default();
        let unqualified = query.strip_prefix(self.namespace).and_then(|rest| rest.strip_prefix('.')).unwrap_or(query);
        query == self.namespace || unqualified == stem || unqualified == self.name
    }

    fn covered(&self) -> usize {
        self.total - self.lacking.len()
    }

    fn percent(&self) -> usize {
        (100 * self.covered()).checked_div(self.total).unwrap_or(if self.is_present { 100 } else { 0 })
    }
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        process::exit(2);
    }
}

fn run() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (command, queries) = arguments.split_first().ok_or(USAGE)?;
    let reference = read_surface(&reference_assemblies()?)?;
    let library = if command == "api" { Surface::default() } else { read_surface(&[LIBRARY.into()])? };
    let types = compare(&reference, &library);
    if command == "document" {
        return write_document(&types);
    }
    if let Some(unknown) = queries.iter().find(|query| !types.iter().any(|found| found.matches(query))) {
        return Err(format!(".NET has no type or namespace named {unknown}").into());
    }
    for found in types.iter().filter(|found| queries.iter().any(|query| found.matches(query))) {
        let Coverage { namespace, name, total, .. } = found;
        let heading = format!("{namespace}.{name}: {} of {total}, {}%", found.covered(), found.percent());
        match command.as_str() {
            "types" => println!("{heading}"),
            "lacks" if !found.is_present => println!("{namespace}.{name}: absent"),
            "lacks" if found.lacking.is_empty() => {}
            "lacks" | "api" => {
                println!("{heading}");
                found.lacking.iter().for_each(|member| println!("  {}", without_namespaces(&member.display)));
            }
            _ => return Err(USAGE.into()),
        }
    }
    Ok(())
}

fn reference_assemblies() -> Result<Vec<PathBuf>> {
    let list = |folder: &Path| -> Result<Vec<PathBuf>> {
        let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        entries.map(|entry| Ok(entry?.path())).collect()
    };
    let packs = Path::new(&env::var_os("DOTNET_ROOT").ok_or(USAGE)?).join("packs/Microsoft.NETCore.App.Ref");
    let folder = list(&packs)?.iter().map(|pack| pack.join("ref/net10.0")).filter(|folder| folder.is_dir()).max();
    let files = list(&folder.ok_or("DOTNET_ROOT holds no reference assemblies for .NET 10")?)?;
    Ok(files.into_iter().filter(|file| file.extension().is_some_and(|extension| extension == "dll")).collect())
}

fn read_surface(files: &[PathBuf]) -> Result<Surface> {
    let mut surface = Surface::default();
    for file in files {
        surface.add(&Image::parse(fs::read(file).map_err(|error| format!("{}: {error}", file.display()))?)?)?;
    }
    Ok(surface)
}

fn compare<'a>(reference: &'a Surface, library: &Surface) -> Vec<Coverage<'a>> {
    let coverages = reference.0.iter().map(|(full_name, wanted)| {
        let (namespace, name) = full_name.rsplit_once('.').unwrap_or(("", full_name));
        let lacking = wanted.members.iter().filter(|member| !library.has(full_name, member)).collect();
        Coverage {
            namespace,
            name,
            is_present: library.0.contains_key(full_name),
            total: wanted.members.len(),
            lacking,
        }
    });
    coverages.collect()
}

fn without_namespaces(signature: &str) -> String {
    let words = signature.split_inclusive([' ', '<', '(']);
    words.map(|word| word.rsplit_once('.').filter(|_| word.starts_with("System.")).map_or(word, |cut| cut.1)).collect()
}

/// Complete types are listed by name, and the others get a row each.
fn write_document(types: &[Coverage]) -> Result<()> {
    let old = fs::read_to_string(DOCUMENT)?;
    let (introduction, _) = old.split_once(TABLES_MARKER).ok_or("the document has lost its marker line")?;
    let mut text = format!("{introduction}{TABLES_MARKER}");
    let mut namespaces = BTreeMap::<&str, Vec<&Coverage>>::new();
    for found in types.iter().filter(|found| found.is_present) {
        namespaces.entry(found.namespace).or_default().push(found);
    }
    let code = |found: &Coverage| match found.name.replace('+', ".") {
        name if name.contains('`') => format!("``{name}``"),
        name => format!("`{name}`"),
    };
    for (namespace, types) in namespaces {
        let (complete, partial): (Vec<_>, Vec<_>) = types.into_iter().partition(|found| found.lacking.is_empty());
        writeln!(text, "\n### {namespace}")?;
        if complete.iter().any(|found| !found.name.contains('+')) {
            // One name stands for all its arities and nested types, save those that are partial.
            let families: BTreeSet<_> = complete
                .iter()
                .filter(|found| !found.name.contains('+'))
                .filter_map(|found| found.name.split('`').next())
                .collect();
            writeln!(text, "\nComplete: `{}`.", Vec::from_iter(families).join("`, `"))?;
        }
        if !partial.is_empty() {
            let shares: Vec<_> = partial.iter().map(|found| format!("{} {}%", code(found), found.percent())).collect();
            writeln!(text, "\nPartial: {}.", shares.join(", "))?;
        }
    }
    Ok(fs::write(DOCUMENT, text)?)
}
