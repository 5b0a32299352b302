//! The process's standard streams, as a program gets them.

use crate::output::lock;
use cilvm::{Error, StopReason};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const BUFFER_SIZE: usize = 32 << 10;
/// A pipe that is ready takes this much without waiting.
const ATOMIC_WRITE: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };
/// A wait for input looks at the limits this often.
const MOMENT: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Out,
    Error,
}

/// Standard output, buffered unless it is a terminal.
pub fn standard_output() -> BufWriter<Unbuffered> {
    BufWriter::with_capacity(if io::stdout().is_terminal() { 0 } else { BUFFER_SIZE }, Unbuffered)
}

/// [`standard_output`], for a program and its [`crate::watchdog::Watchdog`] to share.
#[derive(Clone)]
pub struct SharedOutput(Arc<Mutex<BufWriter<Unbuffered>>>);

impl SharedOutput {
    pub fn new() -> SharedOutput {
        SharedOutput(Arc::new(Mutex::new(standard_output())))
    }

    /// Writes out what is held back, without ever blocking. If the program or the reader is busy, it tries this long.
    pub fn flush_for(&self, patience: Duration) {
        let start = Instant::now();
        while !self.0.try_lock().is_ok_and(|mut output| flush_while_ready(&mut output)) && start.elapsed() < patience {
            std::thread::yield_now();
        }
    }
}

/// Says whether nothing is left. What cannot be written stays, and fails one of the program's own writes.
fn flush_while_ready(output: &mut BufWriter<Unbuffered>) -> bool {
    let is_written = |piece: &&[u8]| is_ready_for_output(Stream::Out) && Unbuffered.write_all(piece).is_ok();
    let written: usize = output.buffer().chunks(ATOMIC_WRITE).take_while(is_written).map(<[u8]>::len).sum();
    if written > 0 {
        let held = std::mem::replace(output, standard_output()).into_parts().1.unwrap_or_default();
        _ = output.write_all(&held[written..]);
    }
    output.buffer().is_empty()
}

impl Write for SharedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        lock(&self.0).flush()
    }
}

/// Standard output, with nothing held back.
pub struct Unbuffered;

impl Write for Unbuffered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(end_if_reader_is_gone)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct StandardError;

impl Write for StandardError {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stderr().write(bytes).map_err(end_if_reader_is_gone)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The failure of a write whose reader has gone away, as `head` does. It ends the program quietly.
pub fn reader_is_gone() -> io::Error {
    io::Error::new(io::ErrorKind::BrokenPipe, Error::Exit(0))
}

fn end_if_reader_is_gone(error: io::Error) -> io::Error {
    if error.kind() == io::ErrorKind::BrokenPipe { reader_is_gone() } else { error }
}

/// What ends a program even while it waits for input.
#[derive(Clone, Default)]
pub struct Patience {
    pub deadline: Option<Instant>,
    pub interrupt: Arc<AtomicBool>,
}

impl Patience {
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    /// Waits for the next piece of standard input, which is empty at its end.
    pub fn read_chunk(&self) -> io::Result<Vec<u8>> {
        while !is_input_ready_within(MOMENT) {
            if self.is_interrupted() {
                return Err(io::Error::other(StopReason::Interrupted));
            }
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Err(io::Error::other(StopReason::Timeout));
            }
        }
        // A read larger than the standard library's own buffer leaves nothing in it for the wait to miss.
        let mut chunk = vec![0; BUFFER_SIZE];
        let count = io::stdin().read(&mut chunk)?;
        chunk.truncate(count);
        Ok(chunk)
    }
}

/// Whether a read of standard input would not block.
pub fn is_input_ready() -> bool {
    is_input_ready_within(Duration::ZERO)
}

#[cfg(unix)]
fn is_input_ready_within(wait: Duration) -> bool {
    is_ready_within(io::stdin(), rustix::event::PollFlags::IN, wait)
}

/// Whether a short write would not block.
#[cfg(unix)]
pub fn is_ready_for_output(stream: Stream) -> bool {
    match stream {
        Stream::Out => is_ready_within(io::stdout(), rustix::event::PollFlags::OUT, Duration::ZERO),
        Stream::Error => is_ready_within(io::stderr(), rustix::event::PollFlags::OUT, Duration::ZERO),
    }
}

#[cfg(unix)]
fn is_ready_within(stream: impl std::os::fd::AsFd, purpose: rustix::event::PollFlags, wait: Duration) -> bool {
    use rustix::event::{PollFd, Timespec, poll};
    let wait = Timespec::try_from(wait).unwrap_or_default();
    !matches!(poll(&mut [PollFd::new(&stream, purpose)], Some(&wait)), Ok(0) | Err(rustix::io::Errno::INTR))
}

#[cfg(not(unix))]
fn is_input_ready_within(_: Duration) -> bool {
    true
}

#[cfg(not(unix))]
pub fn is_ready_for_output(_: Stream) -> bool {
    true
}

/// A reader of the pieces that a function gives. An empty piece is the end of the input.
pub struct Chunks<F> {
    current: io::Cursor<Vec<u8>>,
    next: F,
}

impl<F: FnMut() -> io::Result<Vec<u8>>> Chunks<F> {
    pub fn new(next: F) -> Self {
        Chunks { current: io::Cursor::default(), next }
    }
}

impl<F: FnMut() -> io::Result<Vec<u8>>> Read for Chunks<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.current.read(buffer)
    }
}

impl<F: FnMut() -> io::Result<Vec<u8>>> BufRead for Chunks<F> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.current.fill_buf()?.is_empty() {
            self.current = io::Cursor::new((self.next)()?);
        }
        self.current.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.current.consume(count);
    }
}
