//! Surroundings that are the same for every run: one standard input, one random seed, and a clock that counts its
//! readings. Output is reduced to a digest.

use crate::console::{Chunks, Patience};
use crate::output::lock;
use cilvm::Instance;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Standard input, read when a run first asks for it and kept for the rest.
#[derive(Clone, Default)]
pub struct Recording(Arc<Mutex<Vec<Vec<u8>>>>);

impl Recording {
    /// Empty at the end of the input.
    fn chunk(&self, index: usize, patience: &Patience) -> io::Result<Vec<u8>> {
        let mut chunks = lock(&self.0);
        if index == chunks.len() {
            chunks.push(patience.read_chunk()?);
        }
        Ok(chunks[index].clone())
    }
}

/// What a run has written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    pub size: u64,
    pub hash: u64,
}

/// The surroundings of one run.
#[derive(Clone, Default)]
pub struct Replay(Arc<Mutex<Written>>);

#[derive(Default)]
struct Written {
    size: u64,
    hasher: DefaultHasher,
}

impl Replay {
    pub fn attach(instance: &mut Instance, recording: &Recording, patience: Patience) -> Replay {
        let replay = Replay::default();
        instance.set_stdout(Digester { replay: replay.clone(), stream_number: 0 });
        instance.set_stderr(Digester { replay: replay.clone(), stream_number: 1 });

        let recording = recording.clone();
        let mut chunks_read = 0;
        instance.set_stdin(Chunks::new(move || {
            let chunk = recording.chunk(chunks_read, &patience)?;
            chunks_read += usize::from(!chunk.is_empty());
            Ok(chunk)
        }));

        // Time must not pass with fuel, which differs between back ends, so the clock moves by itself.
        let readings = AtomicU64::new(1);
        instance.set_clock(move || Duration::from_millis(readings.fetch_add(1, Ordering::Relaxed)));
        instance.set_virtual_time(true);
        replay
    }

    pub fn digest(&self) -> Digest {
        let written = lock(&self.0);
        Digest { size: written.size, hash: written.hasher.finish() }
    }
}

/// One of a run's two output streams.
struct Digester {
    replay: Replay,
    stream_number: u8,
}

impl Write for Digester {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut written = lock(&self.replay.0);
        written.size += bytes.len() as u64;
        written.hasher.write_u8(self.stream_number);
        written.hasher.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
