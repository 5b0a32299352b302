//! What the command line grants a program: the standard streams, the clocks and a random seed.

use crate::failure::Failure;
use crate::output;
use cilvm_runtime::{Platform, Raise, Stop, Stream};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Stdout, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

const BUFFER_SIZE: usize = 32 << 10;
/// How often a program that waits for input looks at its deadline and at Ctrl-C.
const WAIT_STEP: Duration = Duration::from_millis(20);

pub struct Console {
    out: BufWriter<Stdout>,
    is_terminal: bool,
    /// Standard input arrives from a thread of its own, so that waiting for it can be cut short.
    chunks: Option<Receiver<io::Result<Vec<u8>>>>,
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
            chunks: None,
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
        let chunks = self.chunks.get_or_insert_with(read_in_background);
        loop {
            match chunks.recv_timeout(WAIT_STEP) {
                Ok(chunk) => return chunk,
                Err(RecvTimeoutError::Disconnected) => return Ok(Vec::new()),
                Err(_) if self.interrupt.load(Ordering::Relaxed) => return Err(io::Error::other(Stop::Interrupted)),
                Err(_) if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) => {
                    return Err(io::Error::other(Stop::Timeout));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

fn read_in_background() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(2);
    std::thread::spawn(move || {
        loop {
            let mut chunk = vec![0; BUFFER_SIZE];
            let read = io::stdin().read(&mut chunk).inspect(|&count| chunk.truncate(count));
            let has_ended = !matches!(read, Ok(1..));
            if sender.send(read.map(|_| chunk)).is_err() || has_ended {
                return;
            }
        }
    });
    receiver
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
