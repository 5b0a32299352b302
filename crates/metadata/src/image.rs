//! An image's headers, heaps and rows. Parsing only locates the tables; each row is decoded when it is asked for.

use crate::pe::Container;
use crate::tables::{MAX_COLUMNS, Sizes, TABLE_COUNT};
use crate::{Error, MethodBody, Reader, Result, Row, Table, Token};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

#[derive(Clone, Copy, Default)]
struct TableLayout {
    start: usize,
    rows: u32,
    /// Where each column starts in a row; the entry after the last column is the row's size.
    offsets: [u8; MAX_COLUMNS + 1],
    row_size: u8,
}

#[derive(Default)]
struct Streams {
    tables: Range<usize>,
    strings: Range<usize>,
    user_strings: Range<usize>,
    blobs: Range<usize>,
    guids: Range<usize>,
}

/// An ECMA-335 image: a `.dll` or `.exe`.
pub struct Image {
    bytes: Cow<'static, [u8]>,
    container: Container,
    streams: Streams,
    tables: [TableLayout; TABLE_COUNT],
    cli_flags: u32,
    entry_point: u32,
    resources_rva: u32,
    /// Whether the property map and the event map are sorted, once that has been checked.
    pub(crate) sorted_maps: [OnceLock<bool>; 2],
}

impl Image {
    pub fn parse(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Image> {
        let bytes = bytes.into();
        let container = Container::parse(&bytes)?;
        let mut cli = Reader::at(&bytes[container.locate(container.cli_header_rva)?], 8)?;
        let (metadata_rva, _size) = (cli.u32()?, cli.u32()?);
        let (cli_flags, entry_point, resources_rva) = (cli.u32()?, cli.u32()?, cli.u32()?);
        let streams = find_streams(&bytes, container.locate(metadata_rva)?)?;
        let tables = find_tables(&bytes, &streams.tables)?;
        Ok(Image {
            bytes,
            container,
            streams,
            tables,
            cli_flags,
            entry_point,
            resources_rva,
            sorted_maps: Default::default(),
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn entry_point(&self) -> Option<Token> {
        const NATIVE_ENTRY_POINT: u32 = 0x10;
        Token::from_raw(self.entry_point).filter(|_| self.cli_flags & NATIVE_ENTRY_POINT == 0)?.non_null()
    }

    pub fn is_library(&self) -> bool {
        self.container.is_library
    }

    pub fn cli_flags(&self) -> u32 {
        self.cli_flags
    }

    pub fn subsystem(&self) -> u16 {
        self.container.subsystem
    }

    #[inline]
    pub fn row_count(&self, table: Table) -> u32 {
        self.tables[table as usize].rows
    }

    /// The row numbers of a table.
    pub fn row_numbers(&self, table: Table) -> Range<u32> {
        1..self.row_count(table) + 1
    }

    /// Decodes a row: `image.row::<TypeDefRow>(2)`.
    #[inline]
    pub fn row<'a, R: Row<'a>>(&'a self, row: u32) -> Result<R> {
        R::read(self.cells(R::TABLE, row)?)
    }

    /// Decodes the row that a token names, which must be in `R`'s table.
    pub fn get<'a, R: Row<'a>>(&'a self, token: Token) -> Result<R> {
        if token.table == R::TABLE { self.row(token.row) } else { Err(Error::BadToken(token)) }
    }

    /// Decodes a range of rows.
    pub fn rows<'a, R: Row<'a>>(&'a self, rows: Range<u32>) -> impl Iterator<Item = Result<R>> + use<'a, R> {
        rows.map(|row| self.row(row))
    }

    /// Reads the flag in a method's signature, which is quicker than looking for its type parameters.
    pub fn is_generic_method(&self, row: u32) -> bool {
        const SIGNATURE: usize = 4;
        let signature = self.cells(Table::MethodDef, row).and_then(|cells| Cells { column: SIGNATURE, ..cells }.blob());
        signature.is_ok_and(|blob| blob.first().is_some_and(|flags| flags & crate::convention::GENERIC != 0))
    }

    /// The bytes of a row's name, without decoding the rest or checking that they are UTF-8.
    pub fn raw_name(&self, table: Table, row: u32) -> Option<&[u8]> {
        self.raw_names(table, row..row.checked_add(1)?).next()?
    }

    /// The same for a run of rows. Every start-up reads the names of all the library's types, so this is kept tight.
    #[inline]
    pub fn raw_names(&self, table: Table, rows: Range<u32>) -> impl DoubleEndedIterator<Item = Option<&[u8]>> {
        let column = table.columns().iter().position(|column| matches!(column, crate::Column::Str));
        let strings = &self.bytes[self.streams.strings.clone()];
        rows.map(move |row| until_nul(strings.get(self.cell(table, row, column?).ok()? as usize..)?))
    }

    /// The UTF-16 code units of an `ldstr` operand.
    pub fn user_string(&self, offset: u32) -> Result<impl ExactSizeIterator<Item = u16> + Clone + use<'_>> {
        let bytes = self.heap(&self.streams.user_strings, offset)?.blob()?;
        Ok(bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit)))
    }

    /// The bytes from an address to the end of its section.
    pub fn data_at(&self, rva: u32) -> Result<&[u8]> {
        Ok(&self.bytes[self.container.locate(rva)?])
    }

    /// The embedded resource at a `ManifestResource` row's offset.
    pub fn resource(&self, offset: u32) -> Result<&[u8]> {
        let mut reader = Reader::at(self.data_at(self.resources_rva)?, offset as usize)?;
        let length = reader.u32()?;
        reader.bytes(length as usize)
    }

    /// The body at a `MethodDef` row's address, which is 0 for a method without one.
    pub fn method_body(&self, rva: u32) -> Result<Option<MethodBody<'_>>> {
        if rva == 0 { Ok(None) } else { MethodBody::parse(self.data_at(rva)?, rva).map(Some) }
    }

    #[inline]
    fn heap(&self, heap: &Range<usize>, offset: u32) -> Result<Reader<'_>> {
        Reader::at(&self.bytes[heap.clone()], offset as usize)
    }

    #[inline]
    pub(crate) fn cells(&self, table: Table, row: u32) -> Result<Cells<'_>> {
        let layout = &self.tables[table as usize];
        if row.wrapping_sub(1) >= layout.rows {
            return Err(Error::BadToken(Token::new(table, row)));
        }
        let bytes = &self.bytes[layout.start + (row as usize - 1) * usize::from(layout.row_size)..];
        Ok(Cells { image: self, bytes, offsets: &layout.offsets, column: 0 })
    }

    /// The stored number in one column of a row.
    #[inline]
    pub(crate) fn cell(&self, table: Table, row: u32, column: usize) -> Result<u32> {
        Cells { column, ..self.cells(table, row)? }.number()
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image({} bytes)", self.bytes.len())
    }
}

/// Reads a row's columns in order.
pub struct Cells<'a> {
    image: &'a Image,
    bytes: &'a [u8],
    offsets: &'a [u8; MAX_COLUMNS + 1],
    column: usize,
}

impl<'a> Cells<'a> {
    pub(crate) fn starting_at(self, column: usize) -> Self {
        Cells { column, ..self }
    }

    #[inline]
    pub(crate) fn number(&mut self) -> Result<u32> {
        let (start, end) = (self.offsets[self.column], self.offsets[self.column + 1]);
        self.column += 1;
        let mut reader = Reader::at(self.bytes, start.into())?;
        if end - start == 2 { reader.u16().map(u32::from) } else { reader.u32() }
    }

    #[inline]
    pub(crate) fn string(&mut self) -> Result<&'a str> {
        match self.number()? {
            0 => Ok(""),
            offset => self.image.heap(&self.image.streams.strings, offset)?.c_string(),
        }
    }

    #[inline]
    pub(crate) fn blob(&mut self) -> Result<&'a [u8]> {
        match self.number()? {
            0 => Ok(&[]),
            offset => self.image.heap(&self.image.streams.blobs, offset)?.blob(),
        }
    }

    pub(crate) fn guid(&mut self) -> Result<[u8; 16]> {
        match self.number()? {
            0 => Ok([0; 16]),
            index => self.image.heap(&self.image.streams.guids, (index - 1).saturating_mul(16))?.array(),
        }
    }
}

/// Looks at eight bytes at a time, and unlike `CStr` needs no call and no alignment to start.
#[inline]
fn until_nul(bytes: &[u8]) -> Option<&[u8]> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (words, tail) = bytes.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        // The lowest byte whose top bit is set here is the first that is zero.
        let zeros = word.wrapping_sub(ONES) & !word & ONES << 7;
        if zeros != 0 {
            return bytes.get(..8 * index + zeros.trailing_zeros() as usize / 8);
        }
    }
    bytes.get(..8 * words.len() + tail.iter().position(|&byte| byte == 0)?)
}

/// Reads the metadata root (II.24.2.1).
fn find_streams(bytes: &[u8], metadata: Range<usize>) -> Result<Streams> {
    let mut root = Reader::new(&bytes[metadata.clone()]);
    if root.array()? != *b"BSJB" {
        return Err(Error::Malformed("the metadata has no signature"));
    }
    let (_format_version, version_length) = (root.u64()?, root.u32()?);
    let (_runtime_version, _flags) = (root.bytes(version_length as usize)?, root.u16()?);
    let mut streams = Streams::default();
    for _ in 0..root.u16()? {
        let (offset, size, name) = (root.u32()? as usize, root.u32()? as usize, root.c_string()?);
        root.bytes(3 - name.len() % 4)?;
        Reader::at(&bytes[metadata.clone()], offset)?.bytes(size)?;
        let range = metadata.start + offset..metadata.start + offset + size;
        match name {
            "#~" | "#-" => streams.tables = range,
            "#Strings" => streams.strings = range,
            "#US" => streams.user_strings = range,
            "#Blob" => streams.blobs = range,
            "#GUID" => streams.guids = range,
            _ => {}
        }
    }
    Ok(streams)
}

/// Reads the header of the table stream (II.24.2.6), and checks that every table lies inside it.
fn find_tables(bytes: &[u8], stream: &Range<usize>) -> Result<[TableLayout; TABLE_COUNT]> {
    const EXTRA_DATA: u8 = 0x40;
    let mut reader = Reader::at(&bytes[stream.clone()], 6)?;
    let (wide_heaps, _reserved, present, _sorted) = (reader.u8()?, reader.u8()?, reader.u64()?, reader.u64()?);
    let mut sizes = Sizes { rows: [0; TABLE_COUNT], wide_heaps };
    for number in (0..64).filter(|number| present >> number & 1 != 0) {
        let count = reader.u32()?;
        if count > 0xFF_FFFF {
            return Err(Error::Malformed("a table has too many rows"));
        }
        if let Some(rows) = sizes.rows.get_mut(number) {
            *rows = count;
        }
    }
    if wide_heaps & EXTRA_DATA != 0 {
        reader.u32()?;
    }
    let indirections = [Table::FieldPtr, Table::MethodPtr, Table::ParamPtr, Table::EventPtr, Table::PropertyPtr];
    if indirections.iter().any(|&table| sizes.rows[table as usize] != 0) {
        return Err(Error::Unsupported("edit-and-continue metadata"));
    }
    let mut layouts = [TableLayout::default(); TABLE_COUNT];
    for ((layout, table), rows) in layouts.iter_mut().zip(Table::ALL).zip(sizes.rows) {
        for (index, &column) in table.columns().iter().enumerate() {
            layout.row_size += if sizes.is_wide(column) { 4 } else { 2 };
            layout.offsets[index + 1] = layout.row_size;
        }
        layout.rows = rows;
        layout.start = stream.end - reader.rest().len();
        reader.bytes(rows as usize * usize::from(layout.row_size))?;
    }
    Ok(layouts)
}
