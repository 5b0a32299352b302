//! Finds the CLI header and the sections in a PE32 or PE32+ container (II.25).

use crate::{Error, Reader, Result};
use std::ops::Range;

const CLI_DIRECTORY: usize = 14;

#[derive(Debug)]
struct Section {
    rva: u32,
    virtual_size: u32,
    file: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct Container {
    sections: Vec<Section>,
    pub cli_header_rva: u32,
    pub is_library: bool,
    pub subsystem: u16,
}

impl Container {
    pub fn parse(bytes: &[u8]) -> Result<Container> {
        match bytes {
            [b'M', b'Z', ..] => {}
            [0x7F, b'E', b'L', b'F', ..] => return Err(Error::NativeExecutable("ELF")),
            [0xCE | 0xCF, 0xFA, 0xED, 0xFE, ..] => return Err(Error::NativeExecutable("Mach-O")),
            _ => return Err(Error::NotAnImage),
        }
        let mut header = Reader::at(bytes, Reader::at(bytes, 0x3C)?.u32()? as usize)?;
        if header.array()? != *b"PE\0\0" {
            return Err(Error::NotAnImage);
        }
        let (_machine, section_count, _stamp_and_symbols) = (header.u16()?, header.u16()?, header.bytes(12)?);
        let (optional_size, characteristics) = (header.u16()?, header.u16()?);
        let optional = header.bytes(optional_size.into())?;
        let directories = match Reader::new(optional).u16()? {
            0x10B => 96,
            0x20B => 112,
            _ => return Err(Error::Malformed("the PE header has an unknown format")),
        };
        let cli_header_rva = Reader::at(optional, directories + 8 * CLI_DIRECTORY).and_then(|mut at| at.u32());
        let Ok(cli_header_rva @ 1..) = cli_header_rva else {
            return Err(Error::NativeExecutable("Windows"));
        };
        let mut sections = Vec::new();
        for _ in 0..section_count {
            let mut entry = Reader::at(header.bytes(40)?, 8)?;
            let (virtual_size, rva, size, start) = (entry.u32()?, entry.u32()?, entry.u32()?, entry.u32()?);
            let end = (start.saturating_add(size) as usize).min(bytes.len());
            sections.push(Section { rva, virtual_size, file: (start as usize).min(end)..end });
        }
        sections.sort_by_key(|section| section.rva);
        let subsystem = Reader::at(optional, 68)?.u16()?;
        Ok(Container { sections, cli_header_rva, is_library: characteristics & 0x2000 != 0, subsystem })
    }

    /// The file range from an address to the end of its section's stored data.
    pub fn locate(&self, rva: u32) -> Result<Range<usize>> {
        let below = &self.sections[..self.sections.partition_point(|section| section.rva <= rva)];
        below
            .last()
            .map(|section| (section, (rva - section.rva) as usize))
            .filter(|(section, offset)| *offset <= section.file.len().max(section.virtual_size as usize))
            .map(|(section, offset)| section.file.start + offset.min(section.file.len())..section.file.end)
            .ok_or(Error::Malformed("an address lies outside every section"))
    }
}
