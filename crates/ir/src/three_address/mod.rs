//! Three-address code in blocks: what the optimiser works on.
//!
//! A [`Procedure`] computes with any number of typed virtual registers, which may be written more than once. A struct
//! that no pointer reaches is a [`Record`], with a register for each field if it is small. Whatever a pointer may reach
//! is an [`Area`] of the frame, and is read and written like any other memory.
//!
//! Once optimised, a procedure is *canonical*: with its [`Analysis`] it fixes what each block costs, where the polls are
//! and what is live at each of them. A back end chooses where registers live and which statements share an instruction,
//! but must carry that out exactly.
//!
//! [`Procedure::print`] and [`parse`] convert it to and from text, and [`Procedure::validate`] checks it.

mod analysis;
mod parse;
mod print;
mod statement;
mod validate;

pub use analysis::{Analysis, RegisterFlow};
pub use parse::{ParseError, parse};
pub use statement::*;

use crate::{Extent, NumType, Site};
use std::ops::{Index, IndexMut, Range};

macro_rules! ids {
    ($($(#[$note:meta])* $id:ident in $table:ident: $entry:ty;)*) => {$(
        $(#[$note])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id(pub u32);

        impl $id {
            /// Its place in its table.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Index<$id> for Procedure {
            type Output = $entry;

            #[inline]
            fn index(&self, id: $id) -> &$entry {
                &self.$table[id.index()]
            }
        }

        impl IndexMut<$id> for Procedure {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut $entry {
                &mut self.$table[id.index()]
            }
        }
    )*};
}

ids! {
    /// Names a [`Register`].
    Reg in registers: Register;
    /// Names a [`Record`].
    RecordId in records: Record;
    /// Names an [`Area`].
    AreaId in areas: Area;
    /// Names a [`BasicBlock`]. Blocks are numbered in the order in which they are laid out.
    BlockId in blocks: BasicBlock;
}

impl BlockId {
    /// Where a call starts. Nothing jumps to it.
    pub const ENTRY: BlockId = BlockId(0);

    /// The block that is laid out after it.
    pub fn next(self) -> BlockId {
        BlockId(self.0 + 1)
    }
}

/// A virtual register.
#[derive(Clone, Copy, Debug)]
pub struct Register {
    /// `None` for the one register of a record that is never looked into.
    pub ty: Option<NumType>,
    /// The record that it is a part of, if any.
    pub record: Option<RecordId>,
    /// Within that record.
    pub offset: u32,
    /// Whether it must be current at every point, because the collector or a debugger is to see it there.
    pub is_pinned: bool,
    /// Whether it belongs to a variable of the lowered code, rather than to a value on its stack.
    pub is_variable: bool,
}

/// A struct in consecutive registers. In a frame they lie as its fields do, so the whole can be copied at once.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub first: Reg,
    pub count: u32,
    pub extent: Extent,
    /// See [`crate::root_words`].
    pub root_words: u32,
}

/// A stretch of the frame that pointers may reach.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub size: u32,
    /// See [`crate::root_words`].
    pub root_words: u32,
    /// The [`Site::inlined`] of the method that it belongs to.
    pub scope: u32,
    /// Whether it must stay in the frame, because the runtime, the collector or a debugger is to see it there.
    pub is_pinned: bool,
}

/// What holds a whole value out of the reach of pointers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Reg(Reg),
    Record(RecordId),
}

/// Where a variable lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Held(Holder),
    Area(AreaId),
}

/// Statements that run one after the other.
#[derive(Clone, Debug)]
pub struct BasicBlock {
    pub statements: Vec<Statement>,
    pub terminator: Terminator,
    /// Of the terminator.
    pub site: Site,
}

impl BasicBlock {
    /// One without statements.
    pub fn ending_with(terminator: Terminator, site: Site) -> BasicBlock {
        BasicBlock { statements: Vec::new(), terminator, site }
    }
}

/// One function.
#[derive(Clone, Debug, Default)]
pub struct Procedure {
    pub blocks: Vec<BasicBlock>,
    pub registers: Vec<Register>,
    pub records: Vec<Record>,
    pub areas: Vec<Area>,
    /// In the order in which they lie at the start of the frame.
    pub parameters: Vec<Home>,
    /// For each variable of the lowered code, if it is used.
    pub variables: Vec<Option<Home>>,
    /// Where exceptions lead, in the order of [`crate::lowered::Body::handler_entries`].
    pub handlers: Vec<BlockId>,
}

impl Procedure {
    /// Adds a temporary.
    pub fn new_register(&mut self, ty: NumType) -> Reg {
        self.registers.push(Register { ty: Some(ty), record: None, offset: 0, is_pinned: false, is_variable: false });
        Reg(self.registers.len() as u32 - 1)
    }

    /// Adds a temporary record, given the offset and type of each register.
    pub fn new_record(
        &mut self,
        extent: Extent,
        root_words: u32,
        parts: impl ExactSizeIterator<Item = (u32, Option<NumType>)>,
    ) -> RecordId {
        let id = RecordId(self.records.len() as u32);
        self.records.push(Record {
            first: Reg(self.registers.len() as u32),
            count: parts.len() as u32,
            extent,
            root_words,
        });
        let register = |(offset, ty)| Register { ty, record: Some(id), offset, is_pinned: false, is_variable: false };
        self.registers.extend(parts.map(register));
        id
    }

    /// The numbers of the registers of a holder.
    #[inline]
    pub fn span(&self, holder: Holder) -> Range<u32> {
        match holder {
            Holder::Reg(reg) => reg.0..reg.0 + 1,
            Holder::Record(record) => self[record].first.0..self[record].first.0 + self[record].count,
        }
    }

    /// The registers of a holder.
    #[inline]
    pub fn parts(&self, holder: Holder) -> impl Iterator<Item = Reg> + use<> {
        self.span(holder).map(Reg)
    }

    /// The record that a register is a part of, or else the register.
    #[inline]
    pub fn whole(&self, reg: Reg) -> Holder {
        self[reg].record.map_or(Holder::Reg(reg), Holder::Record)
    }

    /// The bytes of what lives there.
    pub fn size_of(&self, home: Home) -> u32 {
        match home {
            Home::Held(Holder::Reg(reg)) => self[reg].ty.map_or(0, |ty| ty.scalar().size()),
            Home::Held(Holder::Record(record)) => self[record].extent.size,
            Home::Area(area) => self[area].size,
        }
    }

    /// How many words at the start of a holder may be addresses.
    pub fn root_words(&self, holder: Holder) -> u32 {
        match holder {
            Holder::Record(record) => self[record].root_words,
            Holder::Reg(reg) => match self[reg].ty {
                Some(ty) => (ty == NumType::I64).into(),
                None => self[reg].record.map_or(0, |record| self[record].root_words),
            },
        }
    }

    /// `None` only for a register that stands for a whole record.
    #[inline]
    pub fn type_of(&self, operand: Operand) -> Option<NumType> {
        match operand {
            Operand::Reg(reg) => self[reg].ty,
            Operand::Const(ty, _) => Some(ty),
        }
    }

    /// In the order of their layout.
    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    /// For each block, how many edges lead to it. A handler's exceptions and the entry's calls count as one.
    pub fn predecessor_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.blocks.len()];
        let targets = self.blocks.iter().flat_map(|block| block.terminator.targets());
        targets.chain(&self.handlers).chain([&BlockId::ENTRY]).for_each(|target| counts[target.index()] += 1);
        counts
    }

    /// Lays the blocks out in a new order, and renumbers them. Nothing may lead to those that are left out.
    pub fn reorder(&mut self, order: &[BlockId]) {
        let mut new_ids = vec![BlockId(u32::MAX); self.blocks.len()];
        (0..).zip(order).for_each(|(new, old)| new_ids[old.index()] = BlockId(new));
        let emptied = || BasicBlock::ending_with(Terminator::Unreachable, Site::default());
        self.blocks = order.iter().map(|&old| std::mem::replace(&mut self[old], emptied())).collect();
        let targets = self.blocks.iter_mut().flat_map(|block| block.terminator.targets_mut());
        targets.chain(&mut self.handlers).for_each(|target| *target = new_ids[target.index()]);
    }
}
