//! The console of a traced program, which holds its output until the trace has shown the instruction that wrote it.

use crate::console::Console;
use crate::failure::Failure;
use crate::output;
use cilvm_runtime::{Platform, Raise, Stream};
use std::io::{self, BufRead};
use std::sync::atomic::Ordering;
use std::time::Duration;

/// Untraced code may write without end. More than this is passed on at once, or is left out of a page.
pub const MAX_HELD: usize = 1 << 20;

/// Where the program's output goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// Between the lines of the trace.
    Quoted,
    /// Into a page, and to the console as usual.
    Echoed,
    /// Only into a page.
    Recorded,
}

pub struct Tap {
    pub console: Console,
    route: Route,
    held: Vec<(Stream, Vec<u8>)>,
    held_size: usize,
    /// The first failure to print the trace.
    failure: Option<io::Error>,
}

impl Tap {
    pub fn new(console: Console, route: Route) -> Tap {
        Tap { console, route, held: Vec::new(), held_size: 0, failure: None }
    }

    pub fn take_output(&mut self) -> Vec<(Stream, Vec<u8>)> {
        self.held_size = 0;
        std::mem::take(&mut self.held)
    }

    pub fn print(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = self.console.write_to(Stream::Out, text.as_bytes()).err();
        }
    }

    /// Prints the program's output as lines of the trace.
    pub fn quote(&mut self, stream: Stream, bytes: &[u8]) {
        let name = if stream == Stream::Out { "stdout" } else { "stderr" };
        let text = String::from_utf8_lossy(bytes);
        self.print(&text.lines().map(|line| format!("{name}> {line}\n")).collect::<String>());
    }

    fn release(&mut self) {
        if self.route == Route::Quoted {
            self.take_output().into_iter().for_each(|(stream, bytes)| self.quote(stream, &bytes));
        }
    }

    /// Stepping is slow, so Ctrl-C does not wait for the machine's next poll.
    pub fn may_go_on(&self) -> bool {
        self.failure.is_none() && !self.console.interrupt.load(Ordering::Relaxed)
    }

    /// Writes out the last of the trace. Gives whether its reader has gone away, as `head` does.
    pub fn finish(&mut self) -> Result<bool, Failure> {
        match self.failure.take() {
            Some(error) => output::printed(Err(error)).map(|()| true),
            None => self.console.finish().map(|()| false),
        }
    }
}

impl Platform for Tap {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<(), Raise> {
        if self.held_size > MAX_HELD {
            self.release();
        }
        if self.held_size <= MAX_HELD {
            self.held_size += bytes.len();
            match self.held.last_mut() {
                Some((last, held)) if *last == stream => held.extend(bytes),
                _ => self.held.push((stream, bytes.to_vec())),
            }
        }
        match self.route {
            Route::Echoed => self.console.write(stream, bytes),
            _ if self.failure.is_some() => Err(Raise::Exit(0)),
            _ => Ok(()),
        }
    }

    /// A prompt has to be seen before the answer is waited for.
    fn input(&mut self) -> &mut dyn BufRead {
        self.release();
        &mut self.console
    }

    fn wall_clock(&mut self) -> Duration {
        self.console.wall_clock()
    }

    fn monotonic_clock(&mut self) -> Duration {
        self.console.monotonic_clock()
    }

    fn random_seed(&mut self) -> u64 {
        self.console.random_seed()
    }

    fn command_line(&self) -> &[String] {
        self.console.command_line()
    }
}
