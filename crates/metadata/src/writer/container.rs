//! Wraps code, data and metadata in a PE32 file that runs on any processor (II.25).
//!
//! The sections are `.text` (CLI header, method bodies), `.sdata` (field data, if any), `.rdata` (resources, metadata,
//! and the import and stub that the format requires) and `.reloc`. In that order, a body's address is known as soon as
//! it is added, and field addresses before the metadata is laid out.

use super::Put;
use crate::{Error, Result, Token};

const IMAGE_BASE: u32 = 0x40_0000;
const FILE_ALIGNMENT: usize = 0x200;
const SECTION_ALIGNMENT: u32 = 0x2000;
const HEADERS_SIZE: usize = 0x400;
const TEXT_RVA: u32 = SECTION_ALIGNMENT;
const CLI_HEADER_SIZE: u32 = 72;
pub(super) const BODIES_RVA: u32 = TEXT_RVA + CLI_HEADER_SIZE;

const CODE: u32 = 0x6000_0020;
const WRITABLE_DATA: u32 = 0xC000_0040;
const DISCARDABLE_DATA: u32 = 0x4200_0040;

/// What the headers say about the image.
#[derive(Clone, Copy, Debug)]
pub struct ImageKind {
    pub is_library: bool,
    pub entry_point: Option<Token>,
    pub subsystem: u16,
    pub cli_flags: u32,
}

impl Default for ImageKind {
    /// A console program of pure IL.
    fn default() -> Self {
        ImageKind { is_library: false, entry_point: None, subsystem: 3, cli_flags: 1 }
    }
}

#[derive(Default, Hash)]
pub(super) struct Contents {
    pub bodies: Vec<u8>,
    pub data: Vec<u8>,
    pub resources: Vec<u8>,
}

struct Section<'a> {
    name: &'static [u8; 8],
    rva: u32,
    parts: &'a [&'a [u8]],
    characteristics: u32,
}

impl Section<'_> {
    fn size(&self) -> usize {
        self.parts.iter().map(|part| part.len()).sum()
    }
}

/// An address and a size.
type Directory = [u32; 2];

/// The file offset of an address in `.text`.
pub(super) fn code_offset(rva: u32) -> Option<usize> {
    Some(rva.checked_sub(TEXT_RVA)? as usize + HEADERS_SIZE)
}

fn section_after(rva: u32, size: usize) -> u32 {
    (rva + size as u32).next_multiple_of(SECTION_ALIGNMENT)
}

pub(super) fn data_rva(contents: &Contents) -> u32 {
    section_after(BODIES_RVA, contents.bodies.len())
}

fn put_words(out: &mut Vec<u8>, words: &[u32]) {
    words.iter().for_each(|&word| out.put_u32(word));
}

/// The import of `mscoree.dll`, and a stub that jumps to it.
struct Startup {
    bytes: Vec<u8>,
    address_table: Directory,
    import_table: Directory,
    stub: u32,
}

fn startup(rva: u32, is_library: bool) -> Startup {
    let (import_table, lookup_table, function, library, stub) = (rva + 8, rva + 48, rva + 56, rva + 70, rva + 82);
    let mut bytes = Vec::new();
    put_words(&mut bytes, &[function, 0, lookup_table, 0, 0, library, rva, 0, 0, 0, 0, 0, function, 0]);
    bytes.extend(if is_library { b"\0\0_CorDllMain\0" } else { b"\0\0_CorExeMain\0" });
    bytes.extend(b"mscoree.dll\0\xFF\x25");
    bytes.put_u32(IMAGE_BASE + rva);
    Startup { bytes, address_table: [rva, 8], import_table: [import_table, stub - import_table], stub }
}

pub(super) fn write(contents: &Contents, metadata: &[u8], kind: &ImageKind) -> Result<Vec<u8>> {
    let Contents { bodies, data, resources } = contents;
    if bodies.len() + data.len() + resources.len() + metadata.len() > i32::MAX as usize {
        return Err(Error::TooLarge("bytes"));
    }
    let metadata_rva = section_after(data_rva(contents), data.len());
    let startup_rva = metadata_rva + metadata.len() as u32;
    let mut startup = startup(startup_rva, kind.is_library);
    startup.bytes.resize((metadata.len() + startup.bytes.len()).next_multiple_of(8) - metadata.len(), 0);
    let resources_rva = startup_rva + startup.bytes.len() as u32;
    let relocations_rva = section_after(resources_rva, resources.len());

    let mut cli = Vec::new();
    put_words(&mut cli, &[CLI_HEADER_SIZE, 0x0005_0002, metadata_rva, metadata.len() as u32, kind.cli_flags]);
    cli.put_u32(kind.entry_point.map_or(0, Token::raw));
    if !resources.is_empty() {
        put_words(&mut cli, &[resources_rva, resources.len() as u32]);
    }
    cli.resize(CLI_HEADER_SIZE as usize, 0);

    let (mut relocations, stub_operand) = (Vec::new(), startup.stub + 2);
    put_words(&mut relocations, &[stub_operand & !0xFFF, 12, 0x3000 | stub_operand & 0xFFF]);

    let sections = [
        Section { name: b".text\0\0\0", rva: TEXT_RVA, parts: &[&cli, bodies], characteristics: CODE },
        Section { name: b".sdata\0\0", rva: data_rva(contents), parts: &[data], characteristics: WRITABLE_DATA },
        Section {
            name: b".rdata\0\0",
            rva: metadata_rva,
            parts: &[metadata, &startup.bytes, resources],
            characteristics: CODE,
        },
        Section {
            name: b".reloc\0\0",
            rva: relocations_rva,
            parts: &[&relocations],
            characteristics: DISCARDABLE_DATA,
        },
    ];
    let sections: Vec<_> = sections.iter().filter(|section| section.size() != 0).collect();

    let mut directories = [[0; 2]; 16];
    directories[1] = startup.import_table;
    directories[5] = [relocations_rva, relocations.len() as u32];
    directories[12] = startup.address_table;
    directories[14] = [TEXT_RVA, CLI_HEADER_SIZE];
    let mut out = headers(kind, &sections, &directories, startup.stub, relocations_rva + SECTION_ALIGNMENT);
    for section in sections {
        section.parts.iter().for_each(|part| out.extend_from_slice(part));
        out.align(FILE_ALIGNMENT);
    }
    Ok(out)
}

fn headers(kind: &ImageKind, sections: &[&Section], directories: &[Directory; 16], stub: u32, size: u32) -> Vec<u8> {
    let stored = |section: &Section| section.size().next_multiple_of(FILE_ALIGNMENT) as u32;
    let [code_size, data_size] = [true, false].map(|is_code| {
        sections.iter().filter(|section| (section.characteristics == CODE) == is_code).map(|s| stored(s)).sum::<u32>()
    });
    let mut out = Vec::with_capacity(HEADERS_SIZE + (code_size + data_size) as usize);
    out.extend(b"MZ\x90\0\x03\0\0\0\x04\0\0\0\xFF\xFF\0\0\xB8\0\0\0\0\0\0\0\x40");
    out.resize(0x3C, 0);
    out.put_u32(0x80);
    out.extend(b"\x0E\x1F\xBA\x0E\0\xB4\x09\xCD\x21\xB8\x01\x4C\xCD\x21This program cannot be run in DOS mode.\r\r\n$");
    out.resize(0x80, 0);

    // The file header: machine, section count, no time stamp or symbols, optional header size, characteristics.
    out.extend(b"PE\0\0\x4C\x01");
    out.put_u16(sections.len() as u16);
    put_words(&mut out, &[0, 0, 0]);
    out.put_u16(0xE0);
    out.put_u16(if kind.is_library { 0x2022 } else { 0x0022 });

    // The optional header, with the values of II.25.2.3 for versions, flags, and stack and heap sizes.
    put_words(&mut out, &[0x0006_010B, code_size, data_size, 0, stub, TEXT_RVA, sections[1].rva, IMAGE_BASE]);
    put_words(&mut out, &[SECTION_ALIGNMENT, FILE_ALIGNMENT as u32, 4, 0, 4, 0, size, HEADERS_SIZE as u32, 0]);
    out.put_u16(kind.subsystem);
    out.put_u16(0x8540);
    put_words(&mut out, &[0x10_0000, 0x1000, 0x10_0000, 0x1000, 0, directories.len() as u32]);
    put_words(&mut out, directories.as_flattened());

    let mut offset = HEADERS_SIZE as u32;
    for section in sections {
        out.extend(section.name);
        put_words(&mut out, &[section.size() as u32, section.rva, stored(section), offset, 0, 0, 0]);
        out.put_u32(section.characteristics);
        offset += stored(section);
    }
    out.resize(HEADERS_SIZE, 0);
    out
}
