//! `cilvm trace`
//!
//! The stack back end pauses before each IL instruction. [`tracer`] turns those pauses into events, with the values
//! that [`values`] reads from guest memory, and [`text`] or [`html`] shows them.

mod html;
mod tap;
mod text;
mod tracer;
mod values;

use crate::arguments::Trace;
use crate::failure::{Failure, STOPPED};
use crate::run::{attach_console, platform, report};
use crate::{inputs, output};
use cilvm::process::{self, Ending};
use cilvm_loader::{Loader, MethodId};
use cilvm_runtime::{Machine, Options, Stream};
use std::process::ExitCode;
use std::sync::Arc;
use tap::{Route, Tap};
use tracer::{Activation, Event, Tracer};

/// Shows a run.
trait View {
    /// Whether it shows the frames beneath the top one, which then have to be kept up to date.
    const SHOWS_CALLERS: bool;

    /// The event is that of the last frame.
    fn event(&mut self, tap: &mut Tap, event: &Event, frames: &[Activation]);

    /// What the program wrote during the last event.
    fn output(&mut self, tap: &mut Tap, stream: Stream, bytes: &[u8]);
}

pub fn trace(arguments: &Trace) -> Result<ExitCode, Failure> {
    let (loaded, entry) = arguments.start.load(&arguments.loading)?;
    let (methods, follows_library) = (arguments.methods.clone(), arguments.library);
    let is_shown = move |loader: &Loader, method: MethodId| {
        (follows_library || !loader.ty(loader.method(method).owner).is_in_library()) && methods.accepts(loader, method)
    };
    let pauses_in = is_shown.clone();
    let options = Options {
        steps: Some(Box::new(move |loader, method| pauses_in(loader, method) || tracer::may_throw(loader, method))),
        ..arguments.limits.options(cilvm::Backend::Stack, false)
    };
    let (program, sources) = process::link(loaded, options);

    let route = match &arguments.html {
        None => Route::Quoted,
        Some(path) if path == inputs::STANDARD_STREAM => Route::Recorded,
        Some(path) => {
            output::protect_inputs(path, std::slice::from_ref(&arguments.start.file)).map(|()| Route::Echoed)?
        }
    };
    let tap = Box::new(Tap::new(arguments.start.console(), route));
    let mut machine = arguments.limits.machine(Arc::clone(&program), arguments.limits.settings(), tap)?;
    attach_console(&mut machine, |tap: &mut Tap| &mut tap.console);

    let (ending, steps) = match &arguments.html {
        None => {
            let mut view = text::Text::new(&program, &sources, arguments.changes);
            follow(&mut machine, entry, arguments, Tracer::new(&program, &sources, &is_shown, &mut view))
        }
        Some(path) => {
            let mut view = html::Page::new(&program, &sources);
            let (ending, steps) =
                follow(&mut machine, entry, arguments, Tracer::new(&program, &sources, &is_shown, &mut view));
            output::write_file(path, view.finish(&arguments.start.file, ending.as_ref()).as_bytes())?;
            (ending, steps)
        }
    };
    if platform::<Tap>(&mut machine).finish()? {
        return Ok(ExitCode::SUCCESS);
    }
    if steps == 0 && !arguments.methods.names.is_empty() {
        output::note("no method that ran matches --method; the class library's need --library too");
    }
    Ok(ending.map_or_else(|| report_step_limit(steps), |ending| report(ending, &arguments.limits)))
}

/// Gives how the program ended, unless the limit on steps came first, and the number of steps.
fn follow(
    machine: &mut Machine,
    entry: MethodId,
    arguments: &Trace,
    mut tracer: Tracer<impl View>,
) -> (Option<Ending>, u64) {
    let (mut steps, mut is_cut_short) = (0, false);
    let ending = process::run_main(machine, entry, &arguments.start.arguments, |machine, coroutine, index| {
        if tracer.arrive(machine, coroutine, index) {
            is_cut_short = steps == arguments.max_steps;
            if !is_cut_short {
                steps += 1;
                tracer.begin(machine);
            }
        }
        !is_cut_short && platform::<Tap>(machine).may_go_on()
    });
    tracer.finish(machine, &ending);
    ((!is_cut_short).then_some(ending), steps)
}

fn report_step_limit(steps: u64) -> ExitCode {
    output::error(&format_args!("the trace stops after {steps} steps; raise --max-steps, or narrow it with --method"));
    ExitCode::from(STOPPED)
}
