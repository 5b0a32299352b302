//! `localloc`. Frames have fixed sizes, so only a small, constant block that is made once can be a part of one.

use crate::Lowered;
use crate::builder::Builder;
use cilvm_ir::lowered::{Op, Var};
use cilvm_ir::{Kind, NumType, SLOT, Service};
use cilvm_loader::ModuleId;
use cilvm_metadata::Primitive;
use cilvm_verify::TypedMethod;

/// The bytes of one frame that blocks may take.
const FRAME_ROOM: u64 = 1024;

pub(super) struct StackBlocks {
    /// The latest block on the heap, through which the frame's total is counted.
    chain: Var,
    /// The instructions before this one run at most once in a call.
    first_repeated: usize,
    room: u64,
}

impl StackBlocks {
    pub fn new(chain: Var, typed: &TypedMethod) -> Self {
        let loop_heads = (0..).zip(&typed.instructions).flat_map(|(index, instruction)| {
            instruction.targets().iter().copied().filter(move |&target| target <= index)
        });
        let handlers = typed.clauses.iter().map(|clause| clause.handler.start);
        let first_repeated = loop_heads.chain(handlers).min().unwrap_or(u32::MAX) as usize;
        StackBlocks { chain, first_repeated, room: FRAME_ROOM }
    }

    /// Replaces a size with the address of a zeroed block, for the instruction at `index`.
    pub fn allocate(&mut self, builder: &mut Builder, index: usize) -> Lowered {
        let loader = builder.loader;
        match builder.last(0) {
            Some(&Op::Const(NumType::I64, size))
                if builder.optimises
                    && builder.is_reachable
                    && index < self.first_repeated
                    && (1..=self.room).contains(&size) =>
            {
                let size = size.next_multiple_of(SLOT.into());
                self.room -= size;
                let block =
                    builder.frame_variable(Kind::Struct { ty: loader.primitive(Primitive::Void)?, size: size as u32 });
                builder.replace(1, [Op::ZeroVar(block), Op::VarAddress(block)]);
            }
            _ => {
                let class = loader.find_type(ModuleId::LIBRARY, "System.Runtime.CompilerServices.Runtime/StackBlock");
                builder.emit(Op::VarAddress(self.chain));
                let class = class.map_or(0, |class| class.number());
                builder.service(Service::AllocateLocal, class, &[Kind::I64; 2], Some(Kind::I64));
            }
        }
        Ok(())
    }
}
