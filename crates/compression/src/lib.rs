//! Deflate and Brotli behind one streaming interface.
//!
//! A [`Codec`] takes only so much in one step, so the guest drives it in a loop where it is metered and can be stopped.
//! It tells how much memory it holds, which counts against the guest's limit. Nothing here knows of the VM.
//!
//! `zlib-rs` is a port of zlib-ng, which .NET uses.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod brotli;
mod deflate;

pub use zlib_rs::crc32::crc32;

/// The most input and output that any one step uses.
const LONGEST_STEP: usize = 4 << 20;
const USUAL_INPUT: usize = 64 << 10;

/// Why a codec cannot be made, or cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodecError {
    /// A level, a window or a strategy is not one that the format has.
    #[error("a setting of the codec is out of range")]
    InvalidSetting,
    /// The input is damaged, or an encoder was given more after its end.
    #[error("the data is invalid")]
    InvalidData,
}

/// What an encoder does once it has taken its input. A decoder ignores this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flush {
    /// It may keep some back.
    None,
    /// It gives all that a decoder needs for the input so far.
    Sync,
    /// It ends the stream.
    Finish,
}

/// What one step did. A step with room for output that takes and gives nothing is waiting for input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Bytes of input.
    pub consumed: usize,
    /// Bytes of output.
    pub produced: usize,
    /// Whether the stream has ended, and all its output is given.
    pub is_finished: bool,
    /// Whether output is known to be waiting for room.
    pub has_more_output: bool,
}

trait Engine: Send {
    fn step(&mut self, input: &[u8], output: &mut [u8], flush: Flush) -> Result<Progress, CodecError>;
    fn memory(&self) -> u64;
    fn cost_per_byte(&self) -> u64;

    fn most_input(&self) -> usize {
        USUAL_INPUT
    }
}

/// An encoder or a decoder, somewhere in one stream.
pub struct Codec {
    engine: Box<dyn Engine>,
    has_failed: bool,
}

impl Codec {
    fn new(engine: impl Engine + 'static) -> Codec {
        Codec { engine: Box::new(engine), has_failed: false }
    }

    /// Takes some input and gives some output. After an error, every step fails.
    pub fn step(&mut self, input: &[u8], output: &mut [u8], flush: Flush) -> Result<Progress, CodecError> {
        if self.has_failed {
            return Err(CodecError::InvalidData);
        }
        let most_input = self.engine.most_input();
        let flush = if input.len() > most_input { Flush::None } else { flush };
        let input = &input[..input.len().min(most_input)];
        let room = output.len().min(LONGEST_STEP);
        let progress = self.engine.step(input, &mut output[..room], flush);
        self.has_failed = progress.is_err();
        progress
    }

    /// About how many bytes of the host's it holds now.
    pub fn memory(&self) -> u64 {
        self.engine.memory()
    }

    /// About how many interpreted instructions take as long as a step did.
    pub fn cost(&self, progress: Progress) -> u64 {
        progress.consumed as u64 * self.engine.cost_per_byte() + progress.produced as u64
    }
}
