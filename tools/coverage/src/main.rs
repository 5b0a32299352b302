//! Compares the class library with .NET, by exact signature.
//!
//! A *core* type is one that .NET has in `System.Private.CoreLib`. No framework assembly can supply those, so the
//! library must have whatever other assemblies name of them.

mod dotnet;
mod gaps;
mod published;
mod spelling;
mod surface;
mod usage;

use cilvm_metadata::Image;
use clap::{Args, Parser};
use gaps::{ABSENT, Gaps};
use published::Published;
use spelling::without_namespaces;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use surface::Surface;
use usage::{TypeUsage, Usage, Users};

const LIBRARY: &str = "crates/corelib/corelib.dll";
const DOCUMENT: &str = "docs/class-library.md";
const PUBLISHED: &str = "crates/corelib/data/published.tsv";
const TABLES_MARKER: &str = "<!-- tools/coverage writes everything below this line. -->\n";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Compares the class library with the .NET under DOTNET_ROOT. Run it from the repository's root.
#[derive(Parser)]
enum Command {
    /// What the framework and the SDK's libraries name and the library lacks, with how many name it. Fails if any
    Needs {
        #[command(flatten)]
        selection: Selection,
        /// Count only these users: the names of assemblies of the installation, or the paths of any others
        #[arg(long)]
        by: Vec<PathBuf>,
    },
    /// What the library lacks of the public surface, or has in the wrong shape. Fails if any
    Lacks(Selection),
    /// All the members that .NET has
    Api(Selection),
    /// Rewrite the last section of docs/class-library.md, and the library's table of the order of .NET's members
    Document,
}

#[derive(Args, Default)]
struct Selection {
    /// Types, namespaces, or prefixes such as 'System.IO*'. The default is all
    names: Vec<String>,
    /// Take in the types of every framework assembly, not just the core ones
    #[arg(long)]
    all: bool,
    /// List types only, with counts
    #[arg(long)]
    brief: bool,
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    let core = read_surface(&[dotnet::core_library()?])?;
    let mut dotnet = read_surface(&dotnet::reference_assemblies()?)?;
    let library = read_surface(&[LIBRARY.into()])?;
    let is_complete = match command {
        Command::Needs { selection, by } => {
            // The framework also uses what the core library makes public and no reference assembly declares.
            dotnet.add(&read_image(&dotnet::core_library()?)?)?;
            let usage = read_usage(&by, &dotnet)?;
            let mut types = select(&selection, &dotnet, &core, &library)?;
            types.retain_mut(|gaps| keep_named(gaps, &usage));
            print(&types, &usage, selection.brief)?
        }
        Command::Lacks(selection) => {
            print(&select(&selection, &dotnet, &core, &library)?, &Usage::default(), selection.brief)?
        }
        Command::Api(selection) => {
            let selection = Selection { all: true, ..selection };
            print(&select(&selection, &dotnet, &core, &Surface::default())?, &Usage::default(), selection.brief)?;
            true
        }
        Command::Document => {
            write_document(&select(&Selection::default(), &dotnet, &core, &library)?)?;
            write_published(&library)?;
            true
        }
    };
    Ok(if is_complete { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_image(file: &Path) -> Result<Image> {
    let describe = |error: &dyn Error| format!("{}: {error}", file.display());
    let bytes = fs::read(file).map_err(|error| describe(&error))?;
    Ok(Image::parse(bytes).map_err(|error| describe(&error))?)
}

fn read_surface(files: &[PathBuf]) -> Result<Surface> {
    let mut surface = Surface::default();
    for file in files {
        surface.add(&read_image(file)?)?;
    }
    Ok(surface)
}

fn read_usage(users: &[PathBuf], dotnet: &Surface) -> Result<Usage> {
    let mut files = dotnet::libraries()?;
    if !users.is_empty() {
        let installed = |user: &PathBuf| files.iter().find(|file| file.file_stem() == Some(user.as_os_str()));
        files = users.iter().map(|user| installed(user).unwrap_or(user).clone()).collect();
    }
    let mut usage = Usage::default();
    for file in files {
        usage.add(&file.file_stem().unwrap_or_default().to_string_lossy(), &read_image(&file)?, dotnet)?;
    }
    Ok(usage)
}

/// The selected types that differ from .NET's.
fn select<'a>(selection: &Selection, dotnet: &'a Surface, core: &Surface, ours: &'a Surface) -> Result<Vec<Gaps<'a>>> {
    let Selection { names, all, .. } = selection;
    let mut types = Vec::from_iter(dotnet.0.iter().map(|(name, wanted)| Gaps::new(name, wanted, ours)));
    if let Some(unknown) = names.iter().find(|name| !types.iter().any(|gaps| gaps.matches(name))) {
        return Err(format!(".NET has no type or namespace named {unknown}").into());
    }
    types.retain(|gaps| names.is_empty() || names.iter().any(|name| gaps.matches(name)));
    types.retain(|gaps| !gaps.is_empty() && (*all || core.0.contains_key(gaps.full_name)));
    Ok(types)
}

/// Drops the members that nothing names, and tells whether any gap is left.
fn keep_named(gaps: &mut Gaps, usage: &Usage) -> bool {
    let Some(named) = usage.0.get(gaps.full_name) else { return false };
    gaps.members.retain(|(member, _)| named.members.contains_key(&member.key));
    !gaps.is_empty()
}

/// Lists the gaps, and tells whether there were none.
fn print(types: &[Gaps], usage: &Usage, is_brief: bool) -> Result<bool> {
    let remark = |flaw: &str| if flaw.is_empty() { String::new() } else { format!("  // {flaw}") };
    let unused = TypeUsage::default();
    let mut text = String::new();
    for gaps in types {
        let usage = usage.0.get(gaps.full_name).unwrap_or(&unused);
        let flaw = remark(gaps.flaw.unwrap_or_default());
        if is_brief {
            writeln!(text, "{}: {} members{}{flaw}", gaps.full_name, gaps.members.len(), count(Some(&usage.users)))?;
            continue;
        }
        let declaration = without_namespaces(&gaps.wanted.declaration);
        writeln!(text, "{}: {declaration}{}{flaw}", gaps.full_name, count(Some(&usage.users)))?;
        for (member, flaw) in &gaps.members {
            let users = count(usage.members.get(&member.key));
            writeln!(text, "  {}{users}{}", without_namespaces(&member.declaration), remark(flaw))?;
        }
    }
    let members: usize = types.iter().map(|gaps| gaps.members.len()).sum();
    writeln!(text, "{members} members of {} types", types.len())?;
    io::stdout().write_all(text.as_bytes())?;
    Ok(types.is_empty())
}

/// How many assemblies name something; a lone one goes by its name.
fn count(users: Option<&Users>) -> String {
    match Vec::from_iter(users.into_iter().flatten()).as_slice() {
        [] => String::new(),
        [user] => format!("  [{user}]"),
        users => format!("  [{}]", users.len()),
    }
}

fn write_published(library: &Surface) -> Result<()> {
    let mut published = Published::default();
    for file in dotnet::framework()? {
        published.add(&read_image(&file)?, library)?;
    }
    Ok(fs::write(PUBLISHED, published.into_text())?)
}

/// A row for each namespace with gaps: its absent types, and those that lack members.
fn write_document(types: &[Gaps]) -> Result<()> {
    let old = fs::read_to_string(DOCUMENT)?;
    let (introduction, _) = old.split_once(TABLES_MARKER).ok_or("the document has lost its marker line")?;
    let mut text = format!("{introduction}{TABLES_MARKER}\n| Namespace | Absent | Incomplete |\n|---|---|---|\n");
    let mut namespaces = BTreeMap::<&str, Vec<&Gaps>>::new();
    for gaps in types.iter().filter(|gaps| !gaps.full_name.contains('+')) {
        namespaces.entry(gaps.split_name().0).or_default().push(gaps);
    }
    for (namespace, types) in namespaces {
        let (absent, incomplete): (Vec<_>, Vec<_>) = types.into_iter().partition(|gaps| gaps.flaw == Some(ABSENT));
        writeln!(text, "| `{namespace}` | {} | {} |", summary(&absent), summary(&incomplete))?;
    }
    Ok(fs::write(DOCUMENT, text)?)
}

/// The names of a few types, or the number of many.
fn summary(types: &[&Gaps]) -> String {
    const MOST_NAMED: usize = 8;
    let stems = types.iter().filter_map(|gaps| gaps.split_name().1.split('`').next());
    let mut names = Vec::from_iter(stems.map(|stem| format!("`{stem}`")));
    names.dedup();
    if names.len() > MOST_NAMED { format!("{} types", names.len()) } else { names.join(", ") }
}
