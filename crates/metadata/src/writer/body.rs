//! Encodes method bodies (II.25.4).

use super::{Put, container};
use crate::body::{FAT_FORMAT, INIT_LOCALS, MORE_SECTIONS, SECTION_CLAUSES, SECTION_FAT, TINY_FORMAT};
use crate::{ClauseKind, MethodBody, Token};

const FAT_HEADER_WORDS: u8 = 3;

/// Returns where the body starts in `out`.
pub(super) fn write(out: &mut Vec<u8>, body: &MethodBody, patchable: bool) -> usize {
    let MethodBody { max_stack, init_locals, locals, code, ref clauses } = *body;
    let is_tiny =
        !patchable && max_stack == 8 && !init_locals && locals.is_none() && clauses.is_empty() && code.len() < 64;
    out.align(if is_tiny { 1 } else { 4 });
    let start = out.len();
    if is_tiny {
        out.push((code.len() as u8) << 2 | TINY_FORMAT);
    } else {
        let flags =
            FAT_FORMAT | (u8::from(init_locals) * INIT_LOCALS) | (u8::from(!clauses.is_empty()) * MORE_SECTIONS);
        out.extend([flags, FAT_HEADER_WORDS << 4]);
        out.put_u16(max_stack);
        out.put_u32(code.len() as u32);
        out.put_u32(locals.map_or(0, Token::raw));
    }
    out.extend_from_slice(code);
    if !clauses.is_empty() {
        out.align(4);
        out.put_u32((clauses.len() as u32 * 24 + 4) << 8 | u32::from(SECTION_CLAUSES | SECTION_FAT));
    }
    for clause in clauses {
        let (flags, extra) = match clause.kind {
            ClauseKind::Catch(class) => (0, class.raw()),
            ClauseKind::Filter(start) => (1, start),
            ClauseKind::Finally => (2, 0),
            ClauseKind::Fault => (4, 0),
        };
        let try_length = clause.try_end.wrapping_sub(clause.try_start);
        let handler_length = clause.handler_end.wrapping_sub(clause.handler_start);
        for word in [flags, clause.try_start, try_length, clause.handler_start, handler_length, extra] {
            out.put_u32(word);
        }
    }
    start
}

/// Changes the stack limit of a patchable body in an image that [`ImageBuilder`](super::ImageBuilder) made.
pub fn set_max_stack(image: &mut [u8], body_rva: u32, max_stack: u16) {
    if let Some([flags, _, low, high, ..]) = container::code_offset(body_rva).and_then(|start| image.get_mut(start..))
        && *flags & 3 == FAT_FORMAT
    {
        [*low, *high] = max_stack.to_le_bytes();
    }
}
