//! The matcher's registers, and the one stack that holds its choices, its captures and the values to restore.

use bytemuck::{Pod, Zeroable};

/// The values of [`Entry::kind`].
mod kind {
    /// Go on at step `subject`, at position `start`.
    pub const CHOICE: u32 = 0;
    /// The run at step `subject` has reached `start`, and may give back or take more as far as `end`.
    pub const RUN: u32 = 1;
    /// Register `subject` held `previous`.
    pub const SAVED: u32 = 2;
    /// The same for the register of a group, which now points here: the group has captured `start..end`.
    pub const CAPTURE: u32 = 3;
    /// The choices from here down to height `previous` are not to be tried.
    pub const CUT: u32 = 4;
    pub const BITS: u32 = 3;
}

/// The C# reads the captures of a match from these.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    tag: u32,
    pub start: i32,
    pub end: i32,
    pub previous: i32,
}

impl Entry {
    fn new(kind: u32, subject: i32, start: i32, end: i32, previous: i32) -> Entry {
        Entry { tag: (subject as u32) << kind::BITS | kind, start, end, previous }
    }

    fn kind(self) -> u32 {
        self.tag % (1 << kind::BITS)
    }

    fn subject(self) -> i32 {
        (self.tag >> kind::BITS) as i32
    }
}

/// A way on that has not been tried.
pub enum Choice {
    At { step: i32, position: i32 },
    Run { step: i32, position: i32, limit: i32 },
    NoneLeft,
}

/// A method gives `None` if an index is out of bounds, which only a damaged program can bring about.
pub struct Stack<'a> {
    registers: &'a mut [i32],
    entries: &'a mut [Entry],
    height: usize,
}

impl<'a> Stack<'a> {
    pub fn new(registers: &'a mut [i32], entries: &'a mut [Entry], height: i32) -> Option<Self> {
        let height = usize::try_from(height).ok().filter(|&height| height <= entries.len())?;
        Some(Stack { registers, entries, height })
    }

    pub fn height(&self) -> i32 {
        self.height as i32
    }

    /// Whether any one step can run: none pushes more than two entries.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.height + 2 <= self.entries.len()
    }

    pub fn registers(&self) -> &[i32] {
        self.registers
    }

    pub fn clear(&mut self, value: i32) {
        self.registers.fill(value);
        self.height = 0;
    }

    #[inline(always)]
    pub fn get(&self, register: i32) -> Option<i32> {
        self.registers.get(register as usize).copied()
    }

    /// Sets a register, until the matcher backtracks to before now.
    #[inline(always)]
    pub fn set(&mut self, register: i32, value: i32) -> Option<()> {
        let previous = std::mem::replace(self.registers.get_mut(register as usize)?, value);
        self.push(Entry::new(kind::SAVED, register, 0, 0, previous))
    }

    /// The last capture of the group in a slot, if it has one.
    #[inline(always)]
    pub fn last_capture(&self, slot: i32) -> Option<Entry> {
        self.entries.get(self.get(slot)? as usize).copied()
    }

    #[inline(always)]
    pub fn capture(&mut self, slot: i32, start: i32, end: i32) -> Option<()> {
        let previous = std::mem::replace(self.registers.get_mut(slot as usize)?, self.height as i32);
        self.push(Entry::new(kind::CAPTURE, slot, start, end, previous))
    }

    #[inline(always)]
    pub fn offer(&mut self, step: i32, position: i32) -> Option<()> {
        self.push(Entry::new(kind::CHOICE, step, position, 0, 0))
    }

    #[inline(always)]
    pub fn offer_run(&mut self, step: i32, position: i32, limit: i32) -> Option<()> {
        self.push(Entry::new(kind::RUN, step, position, limit, 0))
    }

    /// Gives up the choices above a height. What was captured since then stays.
    pub fn cut(&mut self, height: i32) -> Option<()> {
        self.push(Entry::new(kind::CUT, 0, 0, 0, height))
    }

    /// Undoes everything since the latest choice, and takes that off the stack.
    #[inline(always)]
    pub fn backtrack(&mut self, work: &mut u64) -> Option<Choice> {
        let mut live_height = self.height;
        while self.height > 0 {
            self.height -= 1;
            *work += 1;
            let entry = self.entries[self.height];
            let step = entry.subject();
            match entry.kind() {
                kind::SAVED | kind::CAPTURE => *self.registers.get_mut(entry.subject() as usize)? = entry.previous,
                kind::CUT => live_height = live_height.min(entry.previous as usize),
                _ if self.height >= live_height => {}
                kind::CHOICE => return Some(Choice::At { step, position: entry.start }),
                _ => return Some(Choice::Run { step, position: entry.start, limit: entry.end }),
            }
        }
        Some(Choice::NoneLeft)
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) -> Option<()> {
        *self.entries.get_mut(self.height)? = entry;
        self.height += 1;
        Some(())
    }
}
