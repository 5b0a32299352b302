//! Records what reflection tells of .NET's versions of the library's types.
//!
//! `crates/corelib/data/README.md` has the format.

use crate::spelling::full_name;
use crate::surface::{Surface, access, is_public};
use cilvm_metadata::{
    FieldAttributes, FieldRow, Image, MethodDefRow, Result, Table, Token, TypeAttributes, TypeDefRow,
};
use std::collections::BTreeMap;

/// The lines of the table, by the names of their types.
#[derive(Default)]
pub struct Published(BTreeMap<String, String>);

impl Published {
    /// Adds those of an image's types that the library has too. The first image to have a type decides.
    pub fn add(&mut self, image: &Image, library: &Surface) -> Result<()> {
        for row in image.row_numbers(Table::TypeDef) {
            let name = full_name(image, Token::new(Table::TypeDef, row))?;
            if let Some(ours) = library.0.get(&name)
                && is_public(image, row)?
            {
                let line = format!("{name}\t{}\n", describe(image, row, ours.members.len() > 1)?);
                self.0.entry(name).or_insert(line);
            }
        }
        Ok(())
    }

    pub fn into_text(self) -> String {
        self.0.into_values().collect()
    }
}

fn describe(image: &Image, type_row: u32, needs_order: bool) -> Result<String> {
    let is_serializable = image.row::<TypeDefRow>(type_row)?.flags.contains(TypeAttributes::SERIALIZABLE);
    let mut words = vec![if is_serializable { "serializable" } else { "plain" }.to_owned()];
    for table in [Table::InterfaceImpl, Table::Field, Table::MethodDef].into_iter().filter(|_| needs_order) {
        for (row, fingerprint) in image.fingerprints(type_row, table)? {
            if is_visible(image, Token::new(table, row))? {
                words.push(format!("{fingerprint:x}"));
            }
        }
    }
    Ok(words.join(" "))
}

fn is_visible(image: &Image, member: Token) -> Result<bool> {
    let flags = match member.table {
        Table::Field => image.get::<FieldRow>(member)?.flags.bits(),
        Table::MethodDef => image.get::<MethodDefRow>(member)?.flags.bits(),
        _ => FieldAttributes::PUBLIC.bits(),
    };
    Ok(access(flags).is_some())
}
