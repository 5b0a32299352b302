//! The sizes in which objects are allocated.

/// Every multiple of 8 up to 128, then steps that waste at most a quarter or so of a cell and little of a block.
const SIZES: [u16; 36] = [
    16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96, 104, 112, 120, 128, 144, 160, 192, 224, 256, 320, 384, 448, 512, 648,
    776, 904, 1024, 1360, 1632, 2048, 2728, 3272, 4096, 5456, 8192,
];
pub(super) const SMALLEST: u64 = SIZES[0] as u64;
const LARGEST: u64 = SIZES[SIZES.len() - 1] as u64;
/// An object that is larger than any cell takes whole blocks, through a run made for it alone.
const LARGE: u8 = SIZES.len() as u8;
/// A power of two, so that a mask replaces the bounds check on the path of every allocation.
pub(super) const SLOTS: usize = (SIZES.len() + 1).next_power_of_two();

/// A class and its size, by an object's size in words.
static CLASSES: [(u8, u16); LARGEST as usize / 8 + 1] = {
    let mut classes = [(0, 0); _];
    let mut words = 0;
    let mut class = 0;
    while words < classes.len() {
        class += (words * 8 > SIZES[class] as usize) as usize;
        classes[words] = (class as u8, SIZES[class]);
        words += 1;
    }
    classes
};

/// Multiplying by one of these and dropping 32 bits divides an offset within a block by the size of its cells.
pub(super) const RECIPROCALS: [u32; SLOTS] = {
    let mut reciprocals = [0; _];
    let mut class = 0;
    while class < SIZES.len() {
        reciprocals[class] = u32::MAX / SIZES[class] as u32 + 1;
        class += 1;
    }
    reciprocals
};

/// A size of cell, with the index of its run.
#[derive(Clone, Copy, Debug)]
pub struct SizeClass {
    pub index: u8,
    pub bytes: u64,
}

impl SizeClass {
    /// The smallest that holds this many bytes.
    #[inline(always)]
    pub const fn of(size: u64) -> SizeClass {
        if size > LARGEST {
            return SizeClass { index: LARGE, bytes: size.next_multiple_of(8) };
        }
        let (index, bytes) = CLASSES[(size as usize).div_ceil(8)];
        SizeClass { index, bytes: bytes as u64 }
    }

    /// Whether it takes whole blocks.
    pub fn is_large(self) -> bool {
        self.index == LARGE
    }
}
