//! Backtraces as text.

use super::Program;
use cilvm_loader::{Definition, MethodId, ModuleId};
use cilvm_metadata::{Table, Token};
use std::fmt::Write;

/// The longest cycle of frames that is folded.
const MAX_PERIOD: usize = 32;
const MIN_REPEATS: usize = 4;
const MAX_LINES: usize = 200;
/// Hidden frames make no lines, so they need a bound of their own.
const MAX_CYCLES: usize = 4096;

/// A method that was running, and the IL offset that it had reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceFrame {
    pub method: MethodId,
    pub offset: u32,
}

impl TraceFrame {
    /// As an element of an exception's `long[]` trace.
    pub fn bits(self) -> u64 {
        u64::from(self.method.number()) << 32 | u64::from(self.offset)
    }
}

impl Program {
    /// Decodes an exception's trace, which the guest may have overwritten.
    pub fn trace_frames(&self, words: &[u64]) -> Vec<TraceFrame> {
        let decode = |&word: &u64| {
            Some(TraceFrame { method: self.loader().method_from_number(word >> 32)?, offset: word as u32 })
        };
        words.iter().filter_map(decode).collect()
    }

    /// Whether backtraces leave the method out.
    pub fn is_hidden(&self, method: MethodId) -> bool {
        let loader = self.loader();
        let info = self.loader().method(method);
        let is_marked = |table, definition: Option<Definition>| {
            definition.is_some_and(|Definition { module, row }| {
                loader
                    .attribute(module, Token::new(table, row), "System.Diagnostics", "StackTraceHiddenAttribute")
                    .is_some()
            })
        };
        // A native has a frame only when it is called indirectly, so showing it would depend on the optimiser.
        !loader.method(method).has_body
            || is_marked(Table::MethodDef, info.definition())
            || is_marked(Table::TypeDef, loader.ty(info.owner).definition())
    }

    /// One `   at ...` line for each frame, innermost first, with repeats folded and no newline at the end.
    pub fn describe_frames(&self, mut frames: &[TraceFrame]) -> String {
        let mut text = String::new();
        let mut lines = 0;
        let mut cycles = 0;
        while !frames.is_empty() && lines < MAX_LINES && cycles < MAX_CYCLES {
            cycles += 1;
            let repeats =
                |period: usize| frames.chunks_exact(period).take_while(|chunk| *chunk == &frames[..period]).count();
            let cycle =
                (1..=MAX_PERIOD).map(|period| (period, repeats(period))).find(|&(_, repeats)| repeats >= MIN_REPEATS);
            let (period, repeats) = cycle.unwrap_or((1, 1));
            let visible = frames[..period].iter().filter(|frame| !self.is_hidden(frame.method));
            let shown = visible.map(|&frame| writeln!(text, "   at {}", self.describe_frame(frame))).count();
            if repeats > 1 {
                let what = if shown == 1 { "frame repeats".to_owned() } else { format!("{shown} frames repeat") };
                let _ = writeln!(text, "   ... the {what} {} more times", repeats - 1);
            }
            lines += shown;
            frames = &frames[period * repeats..];
        }
        if !frames.is_empty() {
            let _ = writeln!(text, "   ... and {} more frames", frames.len());
        }
        text.pop();
        text
    }

    /// As .NET does: `Shop.Till.Print(String what, Int32 count) in till.il:12`.
    pub fn describe_frame(&self, frame: TraceFrame) -> String {
        let source = self.source_of(frame).map(|place| format!(" in {place}"));
        self.loader().trace_name(frame.method) + &source.unwrap_or_default()
    }

    /// A frame's `FILE:LINE`, where there is source.
    pub fn source_of(&self, frame: TraceFrame) -> Option<String> {
        let definition = self.loader().method(frame.method).definition();
        let definition = definition.filter(|definition| definition.module != ModuleId::LIBRARY)?;
        self.options.locate_source.as_ref()?(definition, frame.offset)
    }
}
