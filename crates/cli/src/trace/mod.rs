//! `cilvm trace`
//!
//! The library tells an observer what each instruction did. [`text`] or [`html`] shows that, together with the
//! program's output, which [`tap`] holds back until the instruction that wrote it has been shown.

mod html;
mod tap;
mod text;

use crate::arguments::TraceCommand;
use crate::console::{Patience, Stream};
use crate::failure::{Failure, STOPPED};
use crate::{inputs, output};
use cilvm::{Activation, Ending, EntryPoint, Event, Instance, Observer};
use std::ops::ControlFlow;
use std::process::ExitCode;
use tap::{Route, SharedTap, Tap};

/// Shows a run.
trait View {
    /// How many frames beneath the top one it shows, which then have to be kept up to date.
    const WATCHED_CALLERS: usize;

    /// The event is that of the last frame.
    fn event(&mut self, tap: &mut Tap, event: &Event, frames: &[Activation]);

    /// What the program wrote during the last event.
    fn output(&mut self, tap: &mut Tap, stream: Stream, bytes: &[u8]);
}

pub fn trace(arguments: &TraceCommand) -> Result<ExitCode, Failure> {
    let methods = arguments.methods.clone();
    let follows_library = arguments.library;
    let engine = arguments.limits.adjust(arguments.loading.engine()?);
    let engine = engine.trace(move |method| (follows_library || !method.is_in_library) && methods.accepts(method));
    let (module, entry) = arguments.start.load(&engine, &arguments.loading)?;

    let route = match &arguments.html {
        None => Route::Quoted,
        Some(path) if path == inputs::STANDARD_STREAM => Route::Recorded,
        Some(path) => {
            output::protect_inputs(path, std::slice::from_ref(&arguments.start.file)).map(|()| Route::Echoed)?
        }
    };
    let (mut instance, patience) = arguments.start.instantiate(&module, &arguments.limits)?;
    let tap = SharedTap::attach(&mut instance, route, patience.clone());
    let mut session = Session { arguments, instance, entry, tap, patience };

    let (ending, steps) = match &arguments.html {
        None => session.follow(&mut text::Lines::new(arguments.changes))?,
        Some(path) => {
            let mut page = html::Page::default();
            let (ending, steps) = session.follow(&mut page)?;
            output::write_file(path, page.finish(&arguments.start.file, ending.as_ref()).as_bytes())?;
            (ending, steps)
        }
    };
    if session.tap.lock().finish()? {
        return Ok(ExitCode::SUCCESS);
    }
    if steps == 0 && !arguments.methods.names.is_empty() {
        output::note("no method that ran matches --method; the class library's need --library too");
    }
    Ok(ending.map_or_else(|| report_step_limit(steps), |ending| arguments.limits.report(ending)))
}

/// A program that is ready to be traced.
struct Session<'a> {
    arguments: &'a TraceCommand,
    instance: Instance,
    entry: EntryPoint,
    tap: SharedTap,
    patience: Patience,
}

impl Session<'_> {
    /// Gives how the program ended, unless the limit on steps came first, and the number of steps.
    fn follow(&mut self, view: &mut impl View) -> Result<(Option<Ending>, u64), Failure> {
        let mut follower = Follower {
            view,
            tap: &self.tap,
            patience: &self.patience,
            steps: 0,
            max_steps: self.arguments.max_steps,
            is_cut_short: false,
        };
        let ending = self.entry.trace(&mut self.instance, &self.arguments.start.arguments, &mut follower)?;
        show_output(follower.view, &mut self.tap.lock());
        Ok(((!follower.is_cut_short).then_some(ending), follower.steps))
    }
}

/// Passes events and output on to a view, in their true order, and counts the steps.
struct Follower<'a, V> {
    view: &'a mut V,
    tap: &'a SharedTap,
    patience: &'a Patience,
    steps: u64,
    max_steps: u64,
    is_cut_short: bool,
}

impl<V: View> Observer for Follower<'_, V> {
    const WATCHED_CALLERS: usize = V::WATCHED_CALLERS;

    fn event(&mut self, event: &Event, frames: &[Activation]) {
        let tap = &mut self.tap.lock();
        // Output that is still held comes from an instruction only if that instruction is the one being told.
        if !matches!(event, Event::Ran | Event::Calls | Event::Throws(_)) {
            show_output(self.view, tap);
        }
        self.view.event(tap, event, frames);
        show_output(self.view, tap);
    }

    fn step(&mut self) -> ControlFlow<()> {
        self.is_cut_short = self.steps == self.max_steps;
        // Stepping is slow, so Ctrl-C does not wait for the machine's next poll.
        if self.is_cut_short || self.patience.is_interrupted() || self.tap.lock().has_failed() {
            return ControlFlow::Break(());
        }
        self.steps += 1;
        ControlFlow::Continue(())
    }
}

fn show_output(view: &mut impl View, tap: &mut Tap) {
    for (stream, bytes) in tap.take_output() {
        view.output(tap, stream, &bytes);
    }
}

fn report_step_limit(steps: u64) -> ExitCode {
    output::error(&format_args!("the trace stops after {steps} steps; raise --max-steps, or narrow it with --method"));
    ExitCode::from(STOPPED)
}
