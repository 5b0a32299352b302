//! The text being written: its indentation, and the lines that any declaration can have.

use super::literals::hex;
use super::references::Speller;
use crate::words;
use cilvm_metadata::*;
use rustc_hash::FxHashSet;

const BYTES_PER_LINE: usize = 16;

pub struct Listing<'a> {
    pub image: &'a Image,
    pub speller: Speller<'a>,
    text: String,
    depth: usize,
}

impl<'a> Listing<'a> {
    pub fn new(image: &'a Image) -> Self {
        let mut speller = Speller::new(image);
        let mut seen = FxHashSet::default();
        for table in [Table::AssemblyRef, Table::Field, Table::MethodDef] {
            speller.ambiguous.extend(image.row_numbers(table).map(|row| Token::new(table, row)).filter(|&token| {
                let identity = match table {
                    Table::Field => {
                        image.get(token).map(|row: FieldRow| (image.field_owner(token.row), row.name, row.signature))
                    }
                    Table::MethodDef => image
                        .get(token)
                        .map(|row: MethodDefRow| (image.method_owner(token.row), row.name, row.signature)),
                    _ => image.get(token).map(|row: AssemblyRefRow| (0, row.name, &[][..])),
                };
                identity.is_ok_and(|identity| !seen.insert(identity))
            }));
        }
        Listing { image, speller, text: String::new(), depth: 0 }
    }

    pub fn finish(self) -> String {
        self.text
    }

    pub fn line(&mut self, line: &str) -> Result<()> {
        self.text.extend(std::iter::repeat_n("    ", self.depth).chain([line.trim_end(), "\n"]));
        self.speller.charge(line.len() + 4 * self.depth)
    }

    /// An empty line, unless a block has only just opened.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("{\n") {
            self.text.push('\n');
        }
    }

    pub fn open(&mut self, head: &str) -> Result<()> {
        head.lines().chain(["{"]).try_for_each(|line| self.line(line))?;
        self.depth += 1;
        Ok(())
    }

    pub fn close(&mut self) -> Result<()> {
        self.depth -= 1;
        self.line("}")
    }

    /// `head (bytes)`. A long list takes several lines, with what is readable in it shown beside each.
    pub fn bytes(&mut self, head: &str, bytes: &[u8]) -> Result<()> {
        if bytes.len() <= 8 {
            return self.line(&format!("{head} ({})", hex(bytes)));
        }
        self.line(&format!("{head} ("))?;
        for chunk in bytes.chunks(BYTES_PER_LINE) {
            let readable: String =
                chunk.iter().map(|&byte| if byte.is_ascii_graphic() { char::from(byte) } else { '.' }).collect();
            self.line(&format!("    {:width$}// {readable}", hex(chunk), width = 3 * BYTES_PER_LINE + 1))?;
        }
        self.line(")")
    }

    /// The custom attributes of `owner`, each after the `selector` line if there is one.
    pub fn attributes(&mut self, owner: Token, selector: Option<&str>) -> Result<()> {
        for row in self.image.rows::<CustomAttributeRow>(self.image.custom_attributes(owner)) {
            let row = row?;
            selector.iter().try_for_each(|selector| self.line(selector))?;
            let head = format!(".custom {}", self.speller.entity(row.constructor)?.1);
            if row.value.is_empty() { self.line(&head) } else { self.bytes(&(head + " ="), row.value) }?;
        }
        Ok(())
    }

    /// The custom attributes and security declarations of `owner`.
    pub fn annotations(&mut self, owner: Token) -> Result<()> {
        self.attributes(owner, None)?;
        for row in self.image.rows::<DeclSecurityRow>(self.image.security_declarations(owner)) {
            let row = row?;
            let action = words::SECURITY_ACTIONS.get(usize::from(row.action)).filter(|action| !action.is_empty());
            let action = action.ok_or(Error::Malformed("a security action is unknown"))?;
            self.bytes(&format!(".permissionset {action} ="), row.permission_set)?;
        }
        Ok(())
    }
}
