//! Brotli, as RFC 7932 has it: without the large windows of later extensions.

use crate::{Codec, CodecError, Engine, Flush, LONGEST_STEP, Progress, USUAL_INPUT};
use brotli::enc::StandardAlloc;
use brotli::enc::encode::{BrotliEncoderOperation, BrotliEncoderStateStruct};
use brotli::{BrotliDecompressStream, BrotliResult, BrotliState};

/// In bytes: a decoder's own tables, and each Huffman tree that a stream defines.
const DECODER_MEMORY: u64 = 64 << 10;
const TREE_MEMORY: u64 = 4320;
/// Up to this quality, the encoder looks for repeats only within the input of one step.
const FAST_QUALITY: i32 = 1;
/// From this quality on, the encoder searches for the best parse, at about a megabyte a second.
const SLOW_QUALITY: i32 = 10;
/// The encoder does much of its work when it ends a block, so it is made to end one after this much input.
const LONGEST_SLOW_BLOCK: usize = 512 << 10;
const LONGEST_BLOCK: usize = 8 << 20;

impl Codec {
    /// An encoder of a quality from 0 to 11, whose window has from 10 to 24 bits.
    pub fn brotli_encoder(quality: i32, window_bits: i32) -> Result<Codec, CodecError> {
        if !(matches!(quality, 0..=11) && matches!(window_bits, 10..=24)) {
            return Err(CodecError::InvalidSetting);
        }
        let mut state = BrotliEncoderStateStruct::new(StandardAlloc::default());
        state.params.quality = quality;
        state.params.lgwin = window_bits;
        Ok(Codec::new(Encoder { state, total_in: 0, block_length: 0 }))
    }

    /// A decoder.
    pub fn brotli_decoder() -> Codec {
        let allocator = StandardAlloc::default();
        Codec::new(Decoder { state: BrotliState::new_strict(allocator, allocator, allocator), total_out: 0 })
    }
}

struct Encoder {
    state: BrotliEncoderStateStruct<StandardAlloc>,
    total_in: u64,
    /// The input taken since a block was last forced to end.
    block_length: usize,
}

impl Encoder {
    fn is_slow(&self) -> bool {
        self.state.params.quality >= SLOW_QUALITY
    }

    fn run(&mut self, input: &[u8], output: &mut [u8], flush: Flush) -> Result<Progress, CodecError> {
        let operation = match flush {
            Flush::None => BrotliEncoderOperation::BROTLI_OPERATION_PROCESS,
            Flush::Sync => BrotliEncoderOperation::BROTLI_OPERATION_FLUSH,
            Flush::Finish => BrotliEncoderOperation::BROTLI_OPERATION_FINISH,
        };
        let mut progress = Progress::default();
        let succeeded = self.state.compress_stream(
            operation,
            &mut input.len(),
            input,
            &mut progress.consumed,
            &mut output.len(),
            output,
            &mut progress.produced,
            &mut None,
            &mut |_, _, _, _| (),
        );
        progress.is_finished = self.state.is_finished();
        progress.has_more_output = self.state.has_more_output();
        if succeeded { Ok(progress) } else { Err(CodecError::InvalidData) }
    }
}

impl Engine for Encoder {
    fn step(&mut self, input: &[u8], output: &mut [u8], flush: Flush) -> Result<Progress, CodecError> {
        let longest = if self.is_slow() { LONGEST_SLOW_BLOCK } else { LONGEST_BLOCK };
        let mut flushed = 0;
        if self.block_length >= longest && !input.is_empty() {
            let progress = self.run(&[], output, Flush::Sync)?;
            if progress.has_more_output {
                return Ok(progress);
            }
            self.block_length = 0;
            flushed = progress.produced;
        }
        let progress = self.run(input, &mut output[flushed..], flush)?;
        self.total_in += progress.consumed as u64;
        self.block_length += progress.consumed;
        Ok(Progress { produced: flushed + progress.produced, ..progress })
    }

    fn memory(&self) -> u64 {
        let held_input = self.total_in.min(2 << self.state.params.lgwin);
        match self.state.params.quality {
            ..=5 => (2 << 20) + 4 * held_input,
            quality @ 6..SLOW_QUALITY => (1 << (16 + quality)) + 4 * held_input,
            SLOW_QUALITY.. => (16 << 20) + 10 * held_input,
        }
    }

    fn cost_per_byte(&self) -> u64 {
        match self.state.params.quality {
            ..=FAST_QUALITY => 4,
            SLOW_QUALITY.. => 1024,
            _ => 32,
        }
    }

    fn most_input(&self) -> usize {
        if self.state.params.quality <= FAST_QUALITY { LONGEST_STEP } else { USUAL_INPUT }
    }
}

struct Decoder {
    state: BrotliState<StandardAlloc, StandardAlloc, StandardAlloc>,
    total_out: usize,
}

impl Engine for Decoder {
    fn step(&mut self, input: &[u8], output: &mut [u8], _: Flush) -> Result<Progress, CodecError> {
        let mut progress = Progress::default();
        let result = BrotliDecompressStream(
            &mut input.len(),
            &mut progress.consumed,
            input,
            &mut output.len(),
            &mut progress.produced,
            output,
            &mut self.total_out,
            &mut self.state,
        );
        match result {
            BrotliResult::ResultFailure => return Err(CodecError::InvalidData),
            BrotliResult::ResultSuccess => progress.is_finished = true,
            BrotliResult::NeedsMoreOutput => progress.has_more_output = true,
            BrotliResult::NeedsMoreInput => {}
        }
        Ok(progress)
    }

    fn memory(&self) -> u64 {
        let groups = [&self.state.literal_hgroup, &self.state.insert_copy_hgroup, &self.state.distance_hgroup];
        let trees: u64 = groups.iter().map(|group| u64::from(group.num_htrees)).sum();
        DECODER_MEMORY + trees * TREE_MEMORY + u64::from(self.state.ringbuffer_size.unsigned_abs())
    }

    fn cost_per_byte(&self) -> u64 {
        8
    }
}
