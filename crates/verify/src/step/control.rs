//! The instructions that end a method, a handler or a filter.

use crate::advice::Role;
use crate::interpreter::Interpreter;
use crate::kinds::Fit;
use crate::regions::RegionKind;
use crate::stacks::Traits;
use crate::{Code, Finding, Stack};
use cilvm_loader::Result;
use cilvm_metadata::{Opcode, Primitive};

impl Interpreter<'_> {
    pub(super) fn ret(&mut self) {
        self.require_outside_regions();
        let is_void = self.loader.ty(self.returns).is_void();
        if !is_void {
            self.pop_into(self.returns, Role::Result);
        }
        self.require_empty(
            "when the method returns",
            match is_void {
                true => "the method returns `void`; discard what is not needed with `pop`",
                false => "only the result may be on the stack; discard the rest with `pop`",
            },
        );
    }

    pub(super) fn require_outside_regions(&mut self) {
        let Some(kind) = self.innermost_region() else { return };
        self.report(|this| {
            let message = format!("`{}` cannot be used inside {}", this.opcode(), kind.name());
            Finding::new(Code::LeavesRegion, message).help(match kind {
                RegionKind::Try | RegionKind::Catch => "keep any result in a local, and `leave` to a `ret` outside",
                RegionKind::Filter => "a filter ends with `endfilter`",
                _ => "the handler ends with `endfinally`",
            })
        });
    }

    pub(super) fn require_empty(&mut self, at: &str, help: &str) {
        if let Some((top, _)) = self.typed.stacks.pop(self.stack) {
            self.is_faulty |= top.traits.contains(Traits::FAULTY);
            self.report(|this| this.leftover(at, help));
        }
    }

    pub fn innermost_region(&self) -> Option<RegionKind> {
        self.regions.around(self.at).next().map(|region| region.kind)
    }

    pub(super) fn throw(&mut self) -> Result<()> {
        self.pop_primitive(Primitive::Object)
    }

    pub(super) fn end_of_block(&mut self, opcode: Opcode) -> Result<()> {
        let innermost = self.innermost_region();
        let (fit, home) = match opcode {
            Opcode::Endfinally if !matches!(innermost, Some(RegionKind::Finally | RegionKind::Fault)) => {
                (Fit::Invalid, "a finally or fault handler")
            }
            Opcode::Endfilter if innermost != Some(RegionKind::Filter) => (Fit::Invalid, "a filter"),
            Opcode::Rethrow => {
                let mut handlers = self.regions.around(self.at).filter(|region| region.kind != RegionKind::Try);
                match handlers.position(|region| region.kind == RegionKind::Catch) {
                    Some(0) => (Fit::Verifiable, ""),
                    Some(_) => (Fit::Tolerated, "a catch handler"),
                    None => (Fit::Invalid, "a catch handler"),
                }
            }
            _ => (Fit::Verifiable, ""),
        };
        self.judge(fit, |_| {
            let place = innermost.map_or("outside any handler".into(), |kind| format!("in {}", kind.name()));
            let finding = Finding::new(Code::Misplaced, format!("`{opcode}` belongs in {home}, but is {place}"));
            match (opcode, innermost) {
                (Opcode::Rethrow, _) => finding.help("keep the exception in a local, and `throw` it"),
                (_, Some(RegionKind::Try | RegionKind::Catch)) => finding.help("end this block with `leave`"),
                _ => finding,
            }
        });
        if opcode == Opcode::Endfilter {
            self.pop_primitive(Primitive::I4)?;
            self.require_empty("when the filter ends", "a filter starts with the exception, and leaves one int32");
        }
        self.stack = Stack::default();
        Ok(())
    }
}
