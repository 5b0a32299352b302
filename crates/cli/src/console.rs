//! What the command line grants a program: the standard streams, the clocks and a random seed.

use crate::failure::Failure;
use crate::output;
use cilvm_runtime::{Platform, Raise, Stop, Stream};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Stdout, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

const BUFFER_SIZE: usize = 32 << 10;

pub struct Console {
    out: BufWriter<Stdout>,
    is_terminal: bool,
    chunk: io::Cursor<Vec<u8>>,
    started: Instant,
    command_line: Vec<String>,
    pub deadline: Option<Instant>,
    pub interrupt: Arc<AtomicBool>,
}

impl Console {
    pub fn new(program: &Path, arguments: &[String]) -> Console {
        Console {
            out: BufWriter::with_capacity(BUFFER_SIZE, io::stdout()),
            is_terminal: io::stdout().is_terminal(),
            chunk: io::Cursor::default(),
            started: Instant::now(),
            command_line: std::iter::once(program.display().to_string()).chain(arguments.iter().cloned()).collect(),
            deadline: None,
            interrupt: Arc::default(),
        }
    }

    /// Writes out the last of the output.
    pub fn finish(&mut self) -> Result<(), Failure> {
        output::printed(self.out.flush())
    }

    pub fn write_to(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match stream {
            Stream::Out if self.is_terminal => self.out.write_all(bytes).and_then(|()| self.out.flush()),
            Stream::Out => self.out.write_all(bytes),
            Stream::Error => self.out.flush().and_then(|()| io::stderr().write_all(bytes)),
        }
    }

    /// Empty at the end of the input.
    pub fn next_chunk(&mut self) -> io::Result<Vec<u8>> {
        // What cannot be written stays in the buffer, and fails a later write.
        _ = self.out.flush();
        while !input_is_ready() {
            if self.interrupt.load(Ordering::Relaxed) {
                return Err(io::Error::other(Stop::Interrupted));
            }
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Err(io::Error::other(Stop::Timeout));
            }
        }
        // A read larger than the standard library's own buffer leaves nothing in it for the wait to miss.
        let mut chunk = vec![0; BUFFER_SIZE];
        let count = io::stdin().read(&mut chunk)?;
        chunk.truncate(count);
        Ok(chunk)
    }
}

/// Waits a moment for a read that will not block.
#[cfg(unix)]
fn input_is_ready() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    const MOMENT: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
    !matches!(
        poll(&mut [PollFd::new(&io::stdin(), PollFlags::IN)], Some(&MOMENT)),
        Ok(0) | Err(rustix::io::Errno::INTR)
    )
}

#[cfg(not(unix))]
fn input_is_ready() -> bool {
    true
}

impl Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.chunk.read(buffer)
    }
}

impl BufRead for Console {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.chunk.fill_buf()?.is_empty() {
            self.chunk = io::Cursor::new(self.next_chunk()?);
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.chunk.consume(count);
    }
}

impl Platform for Console {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<(), Raise> {
        // A reader that has gone away, as `head` does, ends the program quietly.
        self.write_to(stream, bytes)
            .map_err(|error| if error.kind() == io::ErrorKind::BrokenPipe { Raise::Exit(0) } else { error.into() })
    }

    fn input(&mut self) -> &mut dyn BufRead {
        self
    }

    fn wall_clock(&mut self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn monotonic_clock(&mut self) -> Duration {
        self.started.elapsed()
    }

    fn random_seed(&mut self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn command_line(&self) -> &[String] {
        &self.command_line
    }
}
