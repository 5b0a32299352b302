//! A trace as lines of text.

use super::View;
use super::tap::Tap;
use crate::console::Stream;
use cilvm::{Activation, Event};
use clap::builder::styling::{AnsiColor, Style};

const INSTRUCTION_WIDTH: usize = 40;
const STACK_WIDTH: usize = 22;
/// Deeper frames show their depth as a number, so that lines do not grow with recursion.
const MAX_INDENT: usize = 24;

pub struct Lines {
    shows_only_changes: bool,
    has_colour: bool,
    /// The variables of each frame when it was last shown.
    shown: Vec<Vec<String>>,
}

impl Lines {
    pub fn new(shows_only_changes: bool) -> Self {
        let has_colour = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Lines { shows_only_changes, has_colour, shown: Vec::new() }
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// `Type::Name(a = 1, b = 3)  sum.il:12`
    fn heading(&self, frame: &Activation) -> String {
        let text = frame.method();
        let arguments = text.variables.iter().zip(&frame.variables).take(text.argument_count());
        let arguments: Vec<_> = arguments.map(|(variable, value)| format!("{} = {value}", variable.name)).collect();
        let place = text.location(0).map(|at| self.paint(Style::new().dimmed(), &format!("  {}:{}", at.file, at.line)));
        format!(
            "{}({}){}",
            self.paint(Style::new().bold(), &text.name),
            arguments.join(", "),
            place.unwrap_or_default()
        )
    }

    /// The stack, and then the variables.
    fn state(&mut self, frame: &Activation, level: usize) -> String {
        let before = std::mem::replace(&mut self.shown[level], frame.variables.clone());
        let variables = frame.method().variables.iter().zip(&frame.variables).enumerate();
        let variables = variables.filter_map(|(index, (variable, value))| {
            let has_changed = before.get(index) != Some(value);
            let style = if has_changed { AnsiColor::Yellow.on_default() } else { Style::new().dimmed() };
            (has_changed || !self.shows_only_changes)
                .then(|| self.paint(style, &format!("{} = {value}", variable.name)))
        });
        let stack = format!("[{}]", frame.stack.join(", "));
        format!("{stack:STACK_WIDTH$}  {}", variables.collect::<Vec<_>>().join(", "))
    }
}

impl View for Lines {
    const WATCHED_CALLERS: usize = 0;

    fn event(&mut self, tap: &mut Tap, event: &Event, frames: &[Activation]) {
        let Some((frame, callers)) = frames.split_last() else { return };
        let level = callers.len();
        let text = frame.method();
        self.shown.resize(level + 1, Vec::new());
        let instruction = format!("  {}", text.instructions[frame.index]);
        let red = AnsiColor::Red.on_default();
        let (left, right) = match event {
            Event::Enters => {
                self.shown[level] = frame.variables.clone();
                (self.heading(frame), String::new())
            }
            Event::Ran => (instruction, self.state(frame, level)),
            Event::Calls => (instruction, String::new()),
            Event::Resumes => (format!("  back in {}", text.name), self.state(frame, level)),
            Event::Leaves(result) => (instruction, result.clone()),
            Event::Throws(exception) => (instruction, self.paint(red, &format!("throws {exception}"))),
            Event::Unwinds => (self.paint(red, &format!("  the exception leaves {}", text.name)), String::new()),
            Event::Handles(handler) => (format!("{handler} in {}", text.name), self.state(frame, level)),
        };
        let depth = if level > MAX_INDENT { format!("{level} ") } else { String::new() };
        let line = format!("{depth:>indent$}{left:INSTRUCTION_WIDTH$}  {right}", indent = 2 * level.min(MAX_INDENT));
        tap.print(&format!("{}\n", line.trim_end()));
    }

    fn output(&mut self, tap: &mut Tap, stream: Stream, bytes: &[u8]) {
        tap.quote(stream, bytes);
    }
}
