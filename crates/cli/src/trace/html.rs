//! A trace as a page that steps forward and back.
//!
//! Each step holds only what changed, and each text is stored once, so the page grows with the number of steps and
//! not with the depth of the calls. `page.js` beside this file replays them.

use super::View;
use super::tap::{MAX_HELD, Tap};
use crate::console::Stream;
use cilvm::{Activation, Ending, Event, MethodText, printable};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::path::Path;

#[derive(Default)]
pub struct Page {
    methods: Vec<Value>,
    method_numbers: HashMap<u32, usize>,
    texts: HashMap<String, usize>,
    /// Each is its kind, level, method, instruction and note; how many stack entries it keeps and how many it pushes;
    /// those entries; and then a level, a variable and a value for each change.
    steps: Vec<Vec<usize>>,
    /// The stack and the variables of each frame after the last step.
    frames: Vec<(Vec<String>, Vec<String>)>,
    /// Each piece with the step that wrote it.
    output: Vec<Value>,
    output_size: usize,
}

impl Page {
    /// `ending` is `None` if the limit on steps came first.
    pub fn finish(self, file: &Path, ending: Option<&Ending>) -> String {
        let mut texts = vec![""; self.texts.len()];
        self.texts.iter().for_each(|(text, &number)| texts[number] = text);
        let ending = match ending {
            None => "The trace stops here, at its limit on steps (--max-steps).".to_owned(),
            Some(Ending::Exited(code)) => format!("The program exits with code {code}."),
            Some(Ending::Unhandled(text)) => format!("Unhandled exception. {text}"),
            Some(Ending::Stopped { reason, .. }) => format!("The program is stopped: {reason}."),
            Some(Ending::Aborted { message, .. }) => format!("The program is stopped: {message}."),
        };
        let data = json!({
            "file": file.display().to_string(),
            "methods": self.methods,
            "texts": texts,
            "steps": self.steps,
            "output": self.output,
            "ending": ending,
        });
        crate::page::build(include_str!("page.html"), include_str!("page.js"), &data)
    }

    fn text_number(&mut self, text: &str) -> usize {
        self.texts.get(text).copied().unwrap_or_else(|| {
            self.texts.insert(text.to_owned(), self.texts.len());
            self.texts.len() - 1
        })
    }

    fn method_number(&mut self, method: &MethodText) -> usize {
        let number = *self.method_numbers.entry(method.id()).or_insert(self.methods.len());
        if number == self.methods.len() {
            self.methods.push(describe(method));
        }
        number
    }
}

fn describe(method: &MethodText) -> Value {
    let source_of = |offset| {
        let at = method.location(offset)?;
        let words: Vec<_> = method.source_line(offset)?.split_whitespace().take(100).collect();
        Some((format!("{}:{}", at.file, at.line), printable(&words.join(" "))))
    };
    let code = method.instructions.iter().map(|it| json!([it.offset, it.text, source_of(it.offset)]));
    let variables = method.variables.iter().map(|variable| json!([variable.name, variable.type_name]));
    json!({
        "name": method.name,
        "signature": method.signature,
        "arguments": method.argument_count(),
        "variables": variables.collect::<Value>(),
        "code": code.collect::<Value>(),
    })
}

impl View for Page {
    const WATCHED_CALLERS: usize = 16;

    fn event(&mut self, _: &mut Tap, event: &Event, frames: &[Activation]) {
        let Some((top, callers)) = frames.split_last() else { return };
        let (kind, note) = match event {
            Event::Enters => ("enters", ""),
            Event::Ran => ("ran", ""),
            Event::Calls => ("calls", ""),
            Event::Resumes => ("resumes", ""),
            Event::Leaves(result) => ("leaves", result.as_str()),
            Event::Throws(exception) => ("throws", exception.as_str()),
            Event::Unwinds => ("unwinds", ""),
            Event::Handles(handler) => ("handles", handler.as_str()),
        };
        let level = callers.len();
        let method = self.method_number(top.method());
        let mut step = vec![self.text_number(kind), level, method, top.index, self.text_number(note)];

        self.frames.resize(level + 1, Default::default());
        let before = std::mem::replace(&mut self.frames[level].0, top.stack.clone());
        let kept = before.iter().zip(&top.stack).take_while(|(before, now)| before == now).count();
        step.extend([kept, top.stack.len() - kept]);
        step.extend(top.stack[kept..].iter().map(|value| self.text_number(value)));
        for (level, frame) in frames.iter().enumerate().skip(level.saturating_sub(Self::WATCHED_CALLERS)) {
            if self.frames[level].1 != frame.variables {
                let before = std::mem::replace(&mut self.frames[level].1, frame.variables.clone());
                let changes = frame.variables.iter().enumerate().filter(|&(index, now)| before.get(index) != Some(now));
                step.extend(changes.flat_map(|(index, value)| [level, index, self.text_number(value)]));
            }
        }
        self.steps.push(step);
        self.frames.pop_if(|_| matches!(event, Event::Leaves(_) | Event::Unwinds));
    }

    fn output(&mut self, _: &mut Tap, stream: Stream, bytes: &[u8]) {
        let step = self.steps.len().saturating_sub(1);
        let room = MAX_HELD.checked_sub(self.output_size);
        self.output_size += bytes.len();
        if let Some(room) = room {
            let text = String::from_utf8_lossy(&bytes[..bytes.len().min(room)]);
            let ending = if bytes.len() > room { "\n… the rest of the output is left out\n" } else { "" };
            self.output.push(json!([step, stream == Stream::Error, text + ending]));
        }
    }
}
