//! Lists the assembly, the module, what they refer to, export and embed, and the initial data of fields.

use super::classes::class_words;
use super::listing::Listing;
use super::literals::{flags, name, qualified, quoted};
use crate::words;
use cilvm_metadata::*;
use std::collections::BTreeMap;

/// How much data to keep for the last field, when its type does not state a size.
const UNKNOWN_DATA_SIZE: usize = 1024;

pub fn data_label(rva: u32) -> String {
    format!("D_{rva:08X}")
}

impl Listing<'_> {
    pub(super) fn manifest(&mut self) -> Result<()> {
        let image = self.image;
        for row in image.rows::<ModuleRefRow>(image.row_numbers(Table::ModuleRef)) {
            self.line(&format!(".module extern {}", name(row?.name)))?;
        }
        image.row_numbers(Table::AssemblyRef).try_for_each(|row| self.assembly_reference(row))?;
        if let Ok(row) = image.row::<AssemblyRow>(1) {
            self.open(&format!(".assembly {}{}", flags(words::ASSEMBLY, row.flags), name(row.name)))?;
            self.annotations(Token::new(Table::Assembly, 1))?;
            self.line(&format!(".hash algorithm {:#x}", row.hash_algorithm))?;
            self.identity(
                [row.major, row.minor, row.build, row.revision],
                row.culture,
                ".publickey =",
                row.public_key,
            )?;
        }
        for row in image.rows::<FileRow>(image.row_numbers(Table::File)) {
            let row = row?;
            self.bytes(&format!(".file {}{} .hash =", flags(words::FILE, row.flags), name(row.name)), row.hash)?;
        }
        image.row_numbers(Table::ExportedType).try_for_each(|row| self.export(row))?;
        image.row_numbers(Table::ManifestResource).try_for_each(|row| self.resource(row))?;
        self.line(&format!(".module {}", name(image.row::<ModuleRow>(1)?.name)))?;
        self.attributes(Token::new(Table::Module, 1), None)?;
        self.line(&format!(".subsystem {}", image.subsystem()))?;
        self.line(&format!(".corflags {:#x}", image.cli_flags()))
    }

    fn assembly_reference(&mut self, number: u32) -> Result<()> {
        let row = self.image.row::<AssemblyRefRow>(number)?;
        let (assembly, alias) = (name(row.name), self.speller.assembly_alias(number)?);
        let alias = if alias == assembly { String::new() } else { format!(" as {alias}") };
        self.open(&format!(".assembly extern {}{assembly}{alias}", flags(words::ASSEMBLY, row.flags)))?;
        self.attributes(Token::new(Table::AssemblyRef, number), None)?;
        if !row.hash.is_empty() {
            self.bytes(".hash =", row.hash)?;
        }
        let key = if row.flags & words::HAS_PUBLIC_KEY != 0 { ".publickey =" } else { ".publickeytoken =" };
        self.identity([row.major, row.minor, row.build, row.revision], row.culture, key, row.public_key_or_token)
    }

    /// The last lines of an `.assembly` block.
    fn identity(&mut self, version: [u16; 4], culture: &str, key_directive: &str, key: &[u8]) -> Result<()> {
        if !key.is_empty() {
            self.bytes(key_directive, key)?;
        }
        if !culture.is_empty() {
            self.line(&format!(".locale {}", quoted(culture, '"')))?;
        }
        self.line(&format!(".ver {}", version.map(|part| part.to_string()).join(":")))?;
        self.close()
    }

    fn export_path(&self, token: Token) -> Result<String> {
        let row = self.image.get::<ExportedTypeRow>(token)?;
        let own = qualified(row.namespace, row.name);
        let is_nested = row.implementation.table == Table::ExportedType;
        self.speller.nested(|| if is_nested { Ok(self.export_path(row.implementation)? + "/" + &own) } else { Ok(own) })
    }

    /// The directive that says where an export or a resource is.
    fn place(&self, token: Token) -> Result<String> {
        Ok(match token.table {
            Table::AssemblyRef => format!(".assembly extern {}", self.speller.assembly_alias(token.row)?),
            Table::File => format!(".file {}", name(self.image.get::<FileRow>(token)?.name)),
            _ => format!(".class extern {}", self.export_path(token)?),
        })
    }

    fn export(&mut self, number: u32) -> Result<()> {
        let row = self.image.row::<ExportedTypeRow>(number)?;
        let has_visibility = row.flags.intersects(TypeAttributes::VISIBILITY_MASK);
        let is_printed = |word: &&str| !matches!(*word, "auto" | "ansi") && (has_visibility || *word != "private");
        let attributes: String = class_words(row.flags).filter(is_printed).flat_map(|word| [word, " "]).collect();
        self.open(&format!(".class extern {attributes}{}", qualified(row.namespace, row.name)))?;
        self.attributes(Token::new(Table::ExportedType, number), None)?;
        self.line(&self.place(row.implementation)?)?;
        if row.type_def_id != 0 {
            self.line(&format!(".class {:#010x}", row.type_def_id))?;
        }
        self.close()
    }

    fn resource(&mut self, number: u32) -> Result<()> {
        let row = self.image.row::<ManifestResourceRow>(number)?;
        self.open(&format!(".mresource {}{}", flags(words::RESOURCE, row.flags), name(row.name)))?;
        self.attributes(Token::new(Table::ManifestResource, number), None)?;
        match row.implementation.non_null() {
            None => self.bytes(".data bytearray", self.image.resource(row.offset)?),
            Some(file) if file.table == Table::File => self.line(&format!("{} at {}", self.place(file)?, row.offset)),
            Some(assembly) => self.line(&self.place(assembly)?),
        }?;
        self.close()
    }

    fn data_size(&self, field: u32) -> Result<Option<usize>> {
        Ok(match *TypeSig::parse_field(self.image.row::<FieldRow>(field)?.signature)?.unmodified() {
            TypeSig::Primitive(primitive) => primitive.size(),
            // Fields can make a struct larger than its stated size.
            TypeSig::ValueType(Token { table: Table::TypeDef, row }) if self.image.fields(row).is_empty() => {
                self.image.class_layout(row).map(|layout| layout.class_size as usize)
            }
            _ => None,
        })
    }

    pub(super) fn data(&mut self) -> Result<()> {
        // The largest size of a field at each address. The image does not store where a field's data ends.
        let mut sizes = BTreeMap::<u32, Vec<Option<usize>>>::new();
        for row in self.image.rows::<FieldRvaRow>(self.image.row_numbers(Table::FieldRva)) {
            let row = row?;
            sizes.entry(row.rva).or_default().push(self.data_size(row.field)?);
        }
        let mut covered_to = 0;
        for (&rva, sizes_here) in &sizes {
            let (start, available) = (rva as usize, self.image.data_at(rva)?);
            let next = sizes.range(rva..).nth(1).map(|(&next, _)| next as usize - start);
            let sized = sizes_here.iter().map(|size| size.or(next).unwrap_or_else(|| self.last_size(available)));
            let continues_previous = start < covered_to;
            covered_to = covered_to.max(start.saturating_add(sized.max().unwrap_or(0)));
            let bytes = &available[..(covered_to - start).min(next.unwrap_or(usize::MAX)).min(available.len())];
            self.gap();
            if continues_previous {
                // A list of several items is placed straight after what came before, without padding.
                self.open(&format!(".data {} =", data_label(rva)))?;
                self.line("bytearray (),")?;
                self.bytes("bytearray", bytes)?;
                self.close()?;
            } else {
                self.bytes(&format!(".data {} = bytearray", data_label(rva)), bytes)?;
            }
        }
        Ok(())
    }

    /// Enough for any struct of the image: none is larger than the largest stated size and some fields.
    fn last_size(&self, available: &[u8]) -> usize {
        let layouts = self.image.rows::<ClassLayoutRow>(self.image.row_numbers(Table::ClassLayout)).flatten();
        layouts.map(|layout| layout.class_size as usize).fold(UNKNOWN_DATA_SIZE, usize::max).min(available.len())
    }
}
