//! Reads composite format strings such as `"{0,5:F2}"`.

use bytemuck::{Pod, Zeroable};
use cilvm_runtime::{ExceptionKind, Meter, Raise};

use crate::pieces;

/// Indices and alignments stop taking digits here.
const NUMBER_LIMIT: i32 = 1_000_000;

/// Literal text and the item after it, as `CompositeFormat.Segment` holds them. No item has index -1.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Segment {
    literal_start: i32,
    literal_length: i32,
    index: i32,
    alignment: i32,
    format_start: i32,
    format_length: i32,
}

const UNESCAPED_BRACE: &str = "Unexpected closing brace without a corresponding opening brace.";
const UNCLOSED_ITEM: &str = "Format item ends prematurely.";
const EXPECTED_DIGIT: &str = "Expected an ASCII digit.";

fn is_space(unit: u16) -> bool {
    unit == b' '.into()
}

/// Reads `format` from `at` on.
pub struct Reader<'a> {
    pub meter: &'a Meter,
    pub format: &'a [u16],
    pub at: usize,
}

impl Reader<'_> {
    pub fn segment(&mut self) -> Result<Segment, Raise> {
        let (literal_start, literal_length) = self.until_brace()?;
        let mut segment = Segment { literal_start, literal_length, index: -1, ..Segment::zeroed() };
        let Some(brace) = self.peek() else { return Ok(segment) };
        self.at += 1;
        if self.take(brace) {
            segment.literal_length += 1;
            return Ok(segment);
        }
        self.require_more()?;
        if brace == b'}' {
            return Err(self.fail(UNESCAPED_BRACE));
        }
        segment.index = self.number()?;
        if self.take(b',') {
            self.skip_while(is_space)?;
            segment.alignment = if self.take(b'-') { -self.number()? } else { self.number()? };
        }
        if self.take(b':') {
            (segment.format_start, segment.format_length) = self.until_brace()?;
        }
        if self.take(b'}') { Ok(segment) } else { Err(self.fail(UNCLOSED_ITEM)) }
    }

    /// The next unit, with all beyond Latin-1 as 0xFF.
    fn peek(&self) -> Option<u8> {
        self.format.get(self.at).map(|&unit| unit.min(0xFF) as u8)
    }

    fn take(&mut self, wanted: u8) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn require_more(&self) -> Result<(), Raise> {
        self.peek().map(drop).ok_or_else(|| self.fail(UNCLOSED_ITEM))
    }

    #[inline]
    fn skip_while(&mut self, is_skipped: impl Fn(u16) -> bool) -> Result<(), Raise> {
        let rest = self.format.get(self.at..).unwrap_or_default();
        self.at += pieces::position(self.meter, rest, false, |&unit| !is_skipped(unit))?.unwrap_or(rest.len());
        Ok(())
    }

    /// Skips to the next brace, and gives the start and length of what it skipped.
    fn until_brace(&mut self) -> Result<(i32, i32), Raise> {
        let start = self.at;
        self.skip_while(|unit| unit != b'{'.into() && unit != b'}'.into())?;
        Ok((start as i32, (self.at - start) as i32))
    }

    /// A number and the spaces after it.
    fn number(&mut self) -> Result<i32, Raise> {
        self.require_more()?;
        let (start, mut value) = (self.at, 0);
        self.skip_while(|unit| unit == b'0'.into())?;
        while let Some(digit @ b'0'..=b'9') = self.peek().filter(|_| value < NUMBER_LIMIT) {
            value = value * 10 + i32::from(digit - b'0');
            self.at += 1;
        }
        if self.at == start {
            return Err(self.fail(EXPECTED_DIGIT));
        }
        self.skip_while(is_space)?;
        Ok(value)
    }

    fn fail(&self, problem: &str) -> Raise {
        let at = self.at;
        let message = format!("Input string was not in a correct format. Failure to parse near offset {at}. {problem}");
        Raise::new(ExceptionKind::Format, message)
    }
}
