//! Deflate, bare or in a zlib or gzip frame. The settings are zlib's own.

use crate::{Codec, CodecError, Engine, Flush, Progress};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Inflate, InflateFlush, Status, Strategy};

/// With zlib's largest window and tables.
const DEFLATER_MEMORY: u64 = 512 << 10;
const INFLATER_MEMORY: u64 = 48 << 10;

/// zlib's way to name a frame with a window: negative for none, and 16 more for gzip.
fn is_valid_window(window_bits: i32) -> bool {
    matches!(window_bits, -15..=-9 | 9..=15 | 25..=31)
}

impl Codec {
    /// An encoder, with the arguments of zlib's `deflateInit2`.
    pub fn deflater(level: i32, window_bits: i32, mem_level: i32, strategy: i32) -> Result<Codec, CodecError> {
        let strategy = Strategy::try_from(strategy).map_err(|()| CodecError::InvalidSetting)?;
        if !(matches!(level, -1..=9) && is_valid_window(window_bits) && matches!(mem_level, 1..=9)) {
            return Err(CodecError::InvalidSetting);
        }
        let config = DeflateConfig { level, window_bits, mem_level, strategy, ..DeflateConfig::default() };
        Ok(Codec::new(Deflater { stream: Deflate::new_with_config(config), level }))
    }

    /// A decoder, with the argument of zlib's `inflateInit2`.
    pub fn inflater(window_bits: i32) -> Result<Codec, CodecError> {
        if !is_valid_window(window_bits) {
            return Err(CodecError::InvalidSetting);
        }
        Ok(Codec::new(Inflate::new(window_bits > 0, window_bits.unsigned_abs() as u8)))
    }
}

/// zlib counts from the start of the stream, so a step is the difference of its totals, in and out.
fn progress(before: (u64, u64), after: (u64, u64), room: usize, status: Status) -> Progress {
    let produced = (after.1 - before.1) as usize;
    let is_finished = status == Status::StreamEnd;
    let has_more_output = produced == room && !is_finished;
    Progress { consumed: (after.0 - before.0) as usize, produced, is_finished, has_more_output }
}

struct Deflater {
    stream: Deflate,
    level: i32,
}

impl Engine for Deflater {
    fn step(&mut self, input: &[u8], output: &mut [u8], flush: Flush) -> Result<Progress, CodecError> {
        let flush = match flush {
            Flush::None => DeflateFlush::NoFlush,
            Flush::Sync => DeflateFlush::SyncFlush,
            Flush::Finish => DeflateFlush::Finish,
        };
        let stream = &mut self.stream;
        let before = (stream.total_in(), stream.total_out());
        let status = stream.compress(input, output, flush).map_err(|_| CodecError::InvalidData)?;
        Ok(progress(before, (stream.total_in(), stream.total_out()), output.len(), status))
    }

    fn memory(&self) -> u64 {
        DEFLATER_MEMORY
    }

    fn cost_per_byte(&self) -> u64 {
        if self.level > 6 { 128 } else { 16 }
    }
}

impl Engine for Inflate {
    fn step(&mut self, input: &[u8], output: &mut [u8], _: Flush) -> Result<Progress, CodecError> {
        let before = (self.total_in(), self.total_out());
        let status = self.decompress(input, output, InflateFlush::NoFlush).map_err(|_| CodecError::InvalidData)?;
        Ok(progress(before, (self.total_in(), self.total_out()), output.len(), status))
    }

    fn memory(&self) -> u64 {
        INFLATER_MEMORY
    }

    fn cost_per_byte(&self) -> u64 {
        4
    }
}
