//! Gathers a program with all that it needs, to run where there is no .NET.

use crate::front::{Options, bad_image};
use crate::search::{Search, is_assembly_name};
use crate::{Diagnostic, Engine, Error, Input, Inputs, Result};
use cilvm_loader::{LoadError, Loader, ModuleId};
use cilvm_metadata::{Table, Token};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The files of one folder in which a program finds everything beside it: see [`Inputs::bundle`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bundle {
    /// The file to run, which is one of `files`.
    pub main: PathBuf,
    /// The content of each file, by its path inside the folder.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// A sentence for each assembly that is referred to and was found nowhere. Code that uses it will fail.
    pub missing: Vec<String>,
    /// What the assembler and the verifier warned of.
    pub warnings: Vec<Diagnostic>,
}

impl Inputs {
    /// Gathers the program, its references, the assemblies that its code names or its `deps.json` lists, their
    /// satellites, and those of the framework that serve it.
    ///
    /// An assembly that is only ever loaded by a name in a string has to be given as a reference. It is an error if the
    /// program needs the framework and there is none.
    pub fn bundle(self, engine: &Engine) -> Result<Bundle> {
        let search = self.search(engine);
        let main_name = self.main[0].name.clone();
        let is_text = !self.main[0].is_image();
        let loaded = self.load(engine, Options::default())?;
        let loader = &loaded.loader;
        let needs = Needs::of(loader, &search);
        if needs.lacks_framework_types
            && let Err(advice) = search.framework_folder()
        {
            return Err(Error::NotFound(format!("the program names types that the core library lacks. {advice}")));
        }

        let mut files = BTreeMap::new();
        for &module in needs.modules.iter().filter(|&&module| module != ModuleId::MAIN) {
            let info = loader.module(module);
            let name = info.found_as.as_ref().unwrap_or(&info.name);
            if !is_assembly_name(name) {
                let cause = cilvm_metadata::Error::Malformed("an assembly's name is no name for a file");
                return Err(bad_image(&cause, name).into());
            }
            files.insert(PathBuf::from(format!("{name}.dll")), loaded.image(module).to_vec());
        }
        let file_name = Path::new(Path::new(&main_name).file_name().unwrap_or("program".as_ref()));
        let main = if is_text { file_name.with_extension("dll") } else { file_name.to_owned() };
        files.insert(main.clone(), loaded.image(ModuleId::MAIN).to_vec());
        if let Some(config) =
            search.application.map(|application| application.config_file()).filter(|file| file.is_file())
        {
            files.insert(main.with_extension("runtimeconfig.json"), Input::read(config)?.bytes.into_owned());
        }
        Ok(Bundle { main, files, missing: needs.missing.into_iter().collect(), warnings: loaded.warnings })
    }
}

/// What a program could come to load.
#[derive(Default)]
struct Needs {
    modules: BTreeSet<ModuleId>,
    missing: BTreeSet<String>,
    lacks_framework_types: bool,
}

impl Needs {
    fn of(loader: &Loader, search: &Search) -> Needs {
        let mut needs = Needs::default();
        let listed = search
            .application
            .iter()
            .flat_map(|application| application.manifest())
            .flat_map(|manifest| manifest.names());
        let main_name = &loader.module(ModuleId::MAIN).name;
        let listed = listed.filter(|name| name != main_name).filter_map(|name| loader.find_assembly(name).ok());
        let mut pending: Vec<_> = loader.modules().chain(loader.framework_modules()).chain(listed).collect();
        while let Some(module) = pending.pop() {
            if module != ModuleId::LIBRARY && needs.modules.insert(module) {
                pending.extend(needs.named_by(loader, module));
            }
        }
        let cultures = search.cultures();
        let satellites_of =
            |&module| cultures.iter().filter_map(move |culture| loader.find_satellite(module, culture).ok());
        let satellites: Vec<_> = needs.modules.iter().flat_map(satellites_of).collect();
        // The forwarders that were followed here will be followed again.
        let forwarding =
            loader.opened_modules().filter(|&module| loader.image(module).row_count(Table::ExportedType) > 0);
        needs.modules.extend(forwarding.chain(satellites));
        needs
    }

    /// The modules that define the types which one refers to.
    fn named_by(&mut self, loader: &Loader, module: ModuleId) -> BTreeSet<ModuleId> {
        let mut named = BTreeSet::new();
        for row in loader.image(module).row_numbers(Table::TypeRef) {
            match loader.type_definition(module, Token::new(Table::TypeRef, row)) {
                Ok(definition) => _ = named.insert(definition.module),
                Err(error @ LoadError::MissingAssembly { .. }) => _ = self.missing.insert(error.to_string()),
                Err(error) => self.lacks_framework_types |= error.is_library_gap(),
            }
        }
        named
    }
}
