//! The console of a traced program, which holds its output until the trace has shown the instruction that wrote it.

use crate::console::{Chunks, Patience, StandardError, Stream, Unbuffered, reader_is_gone, standard_output};
use crate::failure::Failure;
use crate::output;
use cilvm::Instance;
use std::io::{self, BufWriter, Write};
use std::sync::{Arc, Mutex, MutexGuard};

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
    stdout: BufWriter<Unbuffered>,
    route: Route,
    held: Vec<(Stream, Vec<u8>)>,
    held_size: usize,
    /// The first failure to print the trace.
    failure: Option<io::Error>,
}

impl Tap {
    pub fn take_output(&mut self) -> Vec<(Stream, Vec<u8>)> {
        self.held_size = 0;
        std::mem::take(&mut self.held)
    }

    pub fn print(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = self.stdout.write_all(text.as_bytes()).err();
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

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Writes out the last of the trace. Gives whether its reader has gone away, as `head` does.
    pub fn finish(&mut self) -> Result<bool, Failure> {
        match self.failure.take() {
            Some(error) => output::printed(Err(error)).map(|()| true),
            None => output::printed(self.stdout.flush()).map(|()| false),
        }
    }

    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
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
        match (self.route, stream) {
            (Route::Echoed, Stream::Out) => self.stdout.write_all(bytes),
            (Route::Echoed, Stream::Error) => self.stdout.flush().and_then(|()| StandardError.write_all(bytes)),
            _ if self.has_failed() => Err(reader_is_gone()),
            _ => Ok(()),
        }
    }

    /// A prompt has to be seen before the answer is waited for.
    fn show_prompt(&mut self) {
        self.release();
        // What cannot be written stays in the buffer, and fails a later write.
        _ = self.stdout.flush();
    }
}

/// The tap as both the program's streams and the trace hold it.
#[derive(Clone)]
pub struct SharedTap(Arc<Mutex<Tap>>);

impl SharedTap {
    /// Makes a tap the console of an instance.
    pub fn attach(instance: &mut Instance, route: Route, patience: Patience) -> SharedTap {
        let tap = Tap { stdout: standard_output(), route, held: Vec::new(), held_size: 0, failure: None };
        let shared = SharedTap(Arc::new(Mutex::new(tap)));
        instance.set_stdout(TappedStream { tap: shared.clone(), stream: Stream::Out });
        instance.set_stderr(TappedStream { tap: shared.clone(), stream: Stream::Error });
        let prompter = shared.clone();
        instance.set_stdin(Chunks::new(move || {
            prompter.lock().show_prompt();
            patience.read_chunk()
        }));
        shared
    }

    pub fn lock(&self) -> MutexGuard<'_, Tap> {
        output::lock(&self.0)
    }
}

struct TappedStream {
    tap: SharedTap,
    stream: Stream,
}

impl Write for TappedStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tap.lock().write(self.stream, bytes).map(|()| bytes.len())
    }

    /// The trace decides when output is shown.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
