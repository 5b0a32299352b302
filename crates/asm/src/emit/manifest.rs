//! The module, the assembly, and what they refer to, export and embed.

use super::outline::{Declaration, GLOBAL_CLASS};
use super::types::split_name;
use super::{Emitter, MODULE, misplaced};
use crate::syntax::ast::Atom::{Bytes, Integer, Text, Word};
use crate::syntax::ast::{Atom, DataItem, Item, ItemKind};
use crate::{Code, Span, words};
use cilvm_metadata::*;
use rustc_hash::FxHashMap;
use std::path::Path;

/// The names that the core library goes by, the preferred first.
const CORE_LIBRARIES: [&str; 4] = ["System.Private.CoreLib", "System.Runtime", "mscorlib", "netstandard"];
const SHA1: u32 = 0x8004;

#[derive(Default)]
pub struct Manifest<'a> {
    assembly_name: &'a str,
    module_name: &'a str,
    assembly_span: Option<Span>,
    /// Each one's token and name, by its alias or else its name.
    references: FxHashMap<&'a str, (Token, &'a str)>,
    files: FxHashMap<&'a str, Token>,
    /// By path, with `/` before each nested name.
    exports: FxHashMap<String, Token>,
    /// Attributes that wait until methods have tokens.
    annotations: Vec<(Token, &'a Item<'a>)>,
}

/// The body of `.assembly` or `.assembly extern`.
#[derive(Default)]
struct Identity<'a> {
    version: [u16; 4],
    flags: u32,
    key: &'a [u8],
    culture: &'a str,
    hash: &'a [u8],
    hash_algorithm: u32,
}

fn as_directive<'a>(item: &Item<'a>) -> (&'a str, &'a [Atom<'a>]) {
    if let ItemKind::Directive(directive) = item.value { (directive.name, directive.atoms) } else { ("", &[]) }
}

/// Splits `attributes name as alias`; the alias defaults to the name.
fn named<'a>(atoms: &'a [Atom<'a>]) -> Option<(&'a [Atom<'a>], &'a str, &'a str)> {
    match atoms {
        [attributes @ .., Word(name), Word("as"), Word(alias)] => Some((attributes, name, alias)),
        [attributes @ .., Word(name)] => Some((attributes, name, name)),
        _ => None,
    }
}

impl<'a> Emitter<'a, '_> {
    /// The scope of `[name]`. An assembly that was not declared is referred to by its name alone.
    pub(super) fn assembly_scope(&mut self, name: &'a str) -> Token {
        match self.manifest.references.get(name) {
            Some(&(token, _)) => token,
            None if name == self.manifest.assembly_name && self.manifest.assembly_span.is_some() => MODULE,
            None => self.add_reference(name, name, &Identity::default()),
        }
    }

    pub(super) fn assembly_name<'n>(&'n self, alias: &'n str) -> &'n str {
        self.manifest.references.get(alias).map_or(alias, |reference| reference.1)
    }

    pub(super) fn module_scope(&mut self, name: &str) -> Token {
        if name == self.manifest.module_name { MODULE } else { self.builder.intern(ModuleRefRow { name }) }
    }

    pub(super) fn core_library(&mut self) -> Token {
        let declared =
            CORE_LIBRARIES.iter().find_map(|name| self.manifest.references.get(name).map(|reference| reference.0));
        declared.unwrap_or_else(|| self.assembly_scope("mscorlib"))
    }

    pub(super) fn declare_manifest(&mut self) {
        for &declaration in &self.outline.declarations {
            if self.declare(declaration).is_none() {
                misplaced(declaration.item, "at the top level", self.reporter);
            }
        }
        let file = self.options.output_name.or(self.files.files().first().map(|file| &*file.name)).unwrap_or_default();
        let stem = Path::new(file).file_stem().and_then(|stem| stem.to_str());
        let stem = stem.filter(|stem| stem.starts_with(char::is_alphanumeric)).unwrap_or("program");
        if self.manifest.assembly_span.is_none() {
            self.add_assembly(self.arena.alloc_str(stem), &Identity::default());
        }
        if self.manifest.module_name.is_empty() {
            let name = self.options.output_name.and_then(|name| Path::new(name).file_name()?.to_str());
            self.manifest.module_name = self.arena.alloc_str(&name.map_or(format!("{stem}.dll"), str::to_owned));
        }
        // The builder replaces the module's id with a hash of the image.
        let (name, none) = (self.manifest.module_name, [0; 16]);
        self.builder.add(ModuleRow { generation: 0, name, mvid: [1; 16], enc_id: none, enc_base_id: none });
    }

    /// `None` if the directive makes no sense.
    fn declare(&mut self, Declaration { item, directive, body }: Declaration<'a>) -> Option<()> {
        match (directive.name, directive.atoms) {
            (".assembly", [Word("extern"), atoms @ ..]) => {
                let (attributes, name, alias) = named(atoms)?;
                if !self.manifest.references.contains_key(alias) {
                    let token = Token::new(Table::AssemblyRef, self.builder.next_row(Table::AssemblyRef));
                    let identity = self.identity(token, attributes, item.span, body);
                    self.add_reference(name, alias, &identity);
                }
            }
            (".assembly", [attributes @ .., Word(name)]) => match self.manifest.assembly_span {
                Some(first) if *name != self.manifest.assembly_name => {
                    let error = Code::DuplicateDefinition.at(item.span, "a second `.assembly` is declared");
                    self.reporter
                        .error(error.also(first, "the first").help("to refer to one, write `.assembly extern`"));
                }
                Some(_) => {}
                None => {
                    self.manifest.assembly_span = Some(item.span);
                    let identity = self.identity(Token::new(Table::Assembly, 1), attributes, item.span, body);
                    self.add_assembly(name, &identity);
                }
            },
            (".module", [Word("extern"), Word(name)]) => _ = self.builder.intern(ModuleRefRow { name }),
            (".module", [Word(name)]) => self.manifest.module_name = name,
            (".subsystem", &[Integer(subsystem)]) => self.kind.subsystem = subsystem as u16,
            // The image is always pure IL, and never signed or precompiled.
            (".corflags", &[Integer(flags)]) => self.kind.cli_flags = flags as u32 & 0x3_0002 | 1,
            (".file", [Word("alignment"), Integer(_)])
            | (".imagebase" | ".stackreserve" | ".mscorlib", _)
            | (".module", []) => {}
            (".file", [attributes @ .., Word(name)]) => {
                let (flags, hash) = (self.word_flags(attributes, words::FILE, item.span), self.file_hash(item));
                self.manifest.files.insert(name, self.builder.add(FileRow { flags, name, hash }));
            }
            (".hash" | ".entrypoint", _) if !self.manifest.files.is_empty() => {}
            (".vtfixup" | ".vtable", _) => self.native_only(item),
            (".class" | ".export" | ".mresource" | ".manifestres", _) => {}
            _ => return None,
        }
        Some(())
    }

    /// The `.hash` that follows a `.file`.
    fn file_hash(&self, file: &Item) -> &'a [u8] {
        let declarations = &self.outline.declarations;
        let start = declarations.partition_point(|declaration| declaration.item.span.start <= file.span.start);
        match declarations[start..].iter().map(|next| as_directive(next.item)).find(|(name, _)| *name != ".entrypoint")
        {
            Some((".hash", [Word("="), Bytes(hash)])) => hash,
            _ => &[],
        }
    }

    pub(super) fn native_only(&self, item: &Item) {
        self.reporter.warn(Code::NativeOnly.at(item.span, "this exposes methods to native code, and is left out"));
    }

    fn identity(&mut self, owner: Token, attributes: &[Atom], span: Span, body: &'a [Item<'a>]) -> Identity<'a> {
        let mut identity =
            Identity { flags: self.word_flags(attributes, words::ASSEMBLY, span), ..Identity::default() };
        for item in body {
            match as_directive(item) {
                (".ver", atoms) => {
                    for (part, atom) in identity.version.iter_mut().zip(atoms.iter().filter(|&&atom| atom != Word(":")))
                    {
                        *part = if let Integer(number) = *atom { number as u16 } else { u16::MAX };
                    }
                }
                (".publickey", [Word("="), Bytes(key)]) => {
                    (identity.key, identity.flags) = (key, identity.flags | words::HAS_PUBLIC_KEY)
                }
                (".publickeytoken", [Word("="), Bytes(key)]) => identity.key = key,
                (".locale" | ".culture", [Text(culture)]) => identity.culture = culture,
                (".locale" | ".culture", [Word("="), Bytes(culture)]) => {
                    let culture = encoding_rs::UTF_16LE.decode(culture).0;
                    identity.culture = self.arena.alloc_str(culture.trim_end_matches('\0'));
                }
                (".hash", [Word("="), Bytes(hash)]) => identity.hash = hash,
                (".hash", &[Word("algorithm"), Integer(algorithm)]) => identity.hash_algorithm = algorithm as u32,
                _ => self.manifest.annotations.push((owner, item)),
            }
        }
        identity
    }

    fn add_assembly(&mut self, name: &'a str, identity: &Identity) {
        let &Identity { version: [major, minor, build, revision], flags, key: public_key, culture, .. } = identity;
        let hash_algorithm = if identity.hash_algorithm == 0 { SHA1 } else { identity.hash_algorithm };
        self.manifest.assembly_name = name;
        self.builder.add(AssemblyRow {
            hash_algorithm,
            major,
            minor,
            build,
            revision,
            flags,
            public_key,
            name,
            culture,
        });
    }

    fn add_reference(&mut self, name: &'a str, alias: &'a str, identity: &Identity) -> Token {
        let &Identity {
            version: [major, minor, build, revision], flags, key: public_key_or_token, culture, hash, ..
        } = identity;
        let row = AssemblyRefRow { major, minor, build, revision, flags, public_key_or_token, name, culture, hash };
        let token = self.builder.add(row);
        self.manifest.references.insert(alias, (token, name));
        token
    }

    pub(super) fn write_manifest(&mut self) {
        self.class = GLOBAL_CLASS;
        for &Declaration { item, directive, body } in &self.outline.declarations {
            match (directive.name, named(directive.atoms)) {
                (".class", Some(([Word("extern"), attributes @ ..], name, _)))
                | (".export", Some((attributes, name, _))) => {
                    self.export(self.word_flags(attributes, words::CLASS, item.span), name, item.span, body);
                }
                (".mresource" | ".manifestres", Some((attributes, file, name))) => {
                    self.resource(self.word_flags(attributes, words::RESOURCE, item.span), file, name, item.span, body);
                }
                (".class" | ".export" | ".mresource" | ".manifestres", _) => misplaced(item, "here", self.reporter),
                _ => {}
            }
        }
        for (owner, item) in std::mem::take(&mut self.manifest.annotations) {
            match item.value {
                ItemKind::Custom(custom) => self.custom_attribute(owner, custom, item.span),
                ItemKind::Security(security) if owner.table == Table::Assembly => self.security(owner, security),
                _ => misplaced(item, "in this block", self.reporter),
            }
        }
    }

    fn known(&self, token: Option<&Token>, kind: &str, name: &str, span: Span) -> Token {
        token.copied().unwrap_or_else(|| {
            self.reporter.error(Code::UndefinedName.at(span, format!("no {kind} `{name}` is declared above")));
            Token::NULL
        })
    }

    fn export(&mut self, flags: u32, full_name: &str, span: Span, body: &'a [Item<'a>]) {
        let token = Token::new(Table::ExportedType, self.builder.next_row(Table::ExportedType));
        let (mut implementation, mut type_def_id, mut path) = (Token::NULL, 0, String::new());
        for item in body {
            match as_directive(item) {
                (".file", [Word(file)]) => {
                    implementation = self.known(self.manifest.files.get(file), "file", file, item.span)
                }
                (".assembly", [Word("extern"), Word(assembly)]) => implementation = self.assembly_scope(assembly),
                (".class", [Word("extern"), outer @ ..]) => {
                    path = outer.iter().map(|atom| if let Word(word) = atom { word } else { "" }).collect();
                    implementation = self.known(self.manifest.exports.get(&path), "exported type", &path, item.span);
                    path.push('/');
                }
                (".class", &[Integer(id)]) => type_def_id = id as u32,
                _ => self.manifest.annotations.push((token, item)),
            }
        }
        if implementation.is_null() || implementation == MODULE {
            return self
                .reporter
                .warn(Code::Adjusted.at(span, "the export names no other file or assembly, and is left out"));
        }
        let is_nested = !path.is_empty();
        let (namespace, name) = split_name(full_name, is_nested);
        // An export nested in a forwarded type has no visibility of its own.
        let flags = super::classes::with_visibility(flags, is_nested && flags & 7 != 0);
        self.builder.add(ExportedTypeRow { flags, type_def_id, name, namespace, implementation });
        self.manifest.exports.insert(path + full_name, token);
    }

    fn resource(&mut self, flags: u32, file: &str, name: &str, span: Span, body: &'a [Item<'a>]) {
        let token = Token::new(Table::ManifestResource, self.builder.next_row(Table::ManifestResource));
        let mut place = None;
        for item in body {
            place = match (as_directive(item), item.value) {
                ((".file", &[Word(file), Word("at"), Integer(offset)]), _) => {
                    Some((self.known(self.manifest.files.get(file), "file", file, item.span), offset as u32))
                }
                ((".assembly", [Word("extern"), Word(assembly)]), _) => Some((self.assembly_scope(assembly), 0)),
                (_, ItemKind::Data(data))
                    if let [item] = data.items
                        && let DataItem::Bytes(bytes) = item.value =>
                {
                    Some((Token::NULL, self.builder.add_resource(bytes)))
                }
                _ => {
                    self.manifest.annotations.push((token, item));
                    continue;
                }
            };
        }
        let (implementation, offset) = place.unwrap_or_else(|| {
            let source =
                crate::resolve(self.options, self.files, file, span).map_err(|error| self.reporter.error(*error));
            (Token::NULL, source.map_or(0, |source| self.builder.add_resource(&source.bytes)))
        });
        self.builder.add(ManifestResourceRow { offset, flags, name, implementation });
    }
}
