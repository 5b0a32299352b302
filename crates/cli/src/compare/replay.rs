//! Surroundings that are the same for every run: one standard input, one random seed, and a clock that counts its
//! readings. Output is reduced to a digest.

use crate::console::Console;
use cilvm_runtime::{Platform, Raise, Stream};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(1);

/// Standard input, read when a run first asks for it and kept for the rest.
#[derive(Clone)]
pub struct Recording(Arc<Mutex<Source>>);

struct Source {
    console: Console,
    chunks: Vec<Arc<[u8]>>,
}

impl Default for Recording {
    fn default() -> Self {
        Recording(Arc::new(Mutex::new(Source { console: Console::new(Path::new(""), &[]), chunks: Vec::new() })))
    }
}

impl Recording {
    /// Empty at the end of the input.
    fn chunk(&self, index: usize, deadline: Option<Instant>) -> io::Result<Arc<[u8]>> {
        let Source { console, chunks } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if index == chunks.len() {
            console.deadline = deadline;
            chunks.push(console.next_chunk()?.into());
        }
        Ok(Arc::clone(&chunks[index]))
    }
}

/// What a run has written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    pub size: u64,
    pub hash: u64,
}

pub struct Replay {
    recording: Recording,
    chunk: io::Cursor<Arc<[u8]>>,
    chunks_read: usize,
    command_line: Vec<String>,
    clock: Duration,
    written: u64,
    hasher: DefaultHasher,
    pub deadline: Option<Instant>,
}

impl Replay {
    pub fn new(recording: &Recording, command_line: Vec<String>) -> Replay {
        let (chunk, chunks_read, clock, written, hasher, deadline) = Default::default();
        Replay { recording: recording.clone(), chunk, chunks_read, command_line, clock, written, hasher, deadline }
    }

    pub fn digest(&self) -> Digest {
        Digest { size: self.written, hash: self.hasher.finish() }
    }
}

impl Read for Replay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.chunk.read(buffer)
    }
}

impl BufRead for Replay {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.chunk.fill_buf()?.is_empty() {
            self.chunk = io::Cursor::new(self.recording.chunk(self.chunks_read, self.deadline)?);
            self.chunks_read += usize::from(!self.chunk.get_ref().is_empty());
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.chunk.consume(count);
    }
}

impl Platform for Replay {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<(), Raise> {
        self.written += bytes.len() as u64;
        self.hasher.write_u8(stream as u8);
        self.hasher.write(bytes);
        Ok(())
    }

    fn input(&mut self) -> &mut dyn BufRead {
        self
    }

    fn wall_clock(&mut self) -> Duration {
        self.monotonic_clock()
    }

    /// It has to move, or a program that waits for it would never end.
    fn monotonic_clock(&mut self) -> Duration {
        self.clock += TICK;
        self.clock
    }

    fn command_line(&self) -> &[String] {
        &self.command_line
    }
}
