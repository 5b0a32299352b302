//! Cuts a long text into segments that ICU4X can take one at a time, since none of its functions can be stopped.

use cilvm_runtime::{ExceptionKind, Raise, Store};

use crate::text::unicode::is_cluster_boundary;

/// About the length of a segment.
pub const SEGMENT: usize = 1 << 13;
/// How much longer one may be in order to end before white space, across which nothing is read together.
pub const REACH: usize = 1 << 10;
/// In fuel, what it takes to tell whether a cluster starts somewhere.
const BOUNDARY_COST: u64 = 64;
/// The longest text that is given to ICU4X whole, where it cannot be cut.
const LONGEST_WHOLE: usize = 1 << 21;
/// The bytes of the host's that ICU4X takes for each unit of a text that has been taken apart.
const BYTES_PER_UNIT: usize = 24;

/// Where the first segment of `text` ends.
pub fn first_end(vm: &Store, text: &[u16]) -> Result<usize, Raise> {
    if text.len() <= SEGMENT + REACH { Ok(text.len()) } else { cut_near(vm, text, SEGMENT) }
}

/// A place to cut `text`, less than [`REACH`] after `from`.
pub fn cut_near(vm: &Store, text: &[u16], from: usize) -> Result<usize, Raise> {
    let places = from..text.len().min(from + REACH);
    if let Some(at) = places.clone().find(|&at| matches!(text[at], 0x0A | 0x20)) {
        return Ok(at);
    }
    for at in places {
        vm.afford(BOUNDARY_COST)?;
        // A vowel of Hangul in a compatibility form joins the consonant before it when it is normalised.
        if is_cluster_boundary(text, at) && !matches!(text[at], 0x314F..0x3164 | 0xFFC2..0xFFDD) {
            return Ok(at);
        }
    }
    Err(too_long())
}

/// Fails unless ICU4X can be given all of `text` at once.
#[inline]
pub fn check_whole(vm: &Store, text: &[u16]) -> Result<(), Raise> {
    if text.len() <= 2 * SEGMENT {
        return Ok(());
    }
    let units = text.iter().take(LONGEST_WHOLE + 1).map(|&unit| most_growth(unit)).sum::<usize>();
    if units > 2 * LONGEST_WHOLE || text.len() > LONGEST_WHOLE {
        return Err(too_long());
    }
    vm.check_size(units * BYTES_PER_UNIT)
}

/// About the most units that this one is taken apart into. The longest are phrases that are written as one sign.
fn most_growth(unit: u16) -> usize {
    match unit {
        ..0xC0 | 0x4E00..0xA000 => 1,
        0x3200..0x3400 | 0xFDFA | 0xFDFB => 18,
        _ => 2,
    }
}

#[cold]
pub fn too_long() -> Raise {
    let message =
        "The text, or a run of combining marks in it, is longer than cilvm allows for the rules of a culture.";
    Raise::new(ExceptionKind::OutOfMemory, message)
}
