//! The natives of `System.IO.Compression.Codec`. Without the `compression` feature, each refuses.

pub use self::natives::NATIVES;

#[cfg(feature = "compression")]
mod natives {
    use crate::pieces;
    use bytemuck::{Pod, Zeroable};
    use cilvm_compression::{Codec, CodecError, Flush, crc32};
    use cilvm_runtime::{ExceptionKind, Machine, NativeState, Ptr, Raise, Ref, Span};

    struct GuestCodec(Codec);

    impl NativeState for GuestCodec {
        fn size(&self) -> u64 {
            self.0.memory()
        }
    }

    /// `CodecStep`.
    #[derive(Clone, Copy, Pod, Zeroable)]
    #[repr(C)]
    struct GuestStep {
        consumed: u32,
        produced: u32,
        is_finished: u32,
        has_more_output: u32,
    }

    fn keep(vm: &mut Machine, codec: Result<Codec, CodecError>) -> Result<Ref, Raise> {
        let codec = codec.map_err(|error| Raise::new(ExceptionKind::Argument, error.to_string()))?;
        vm.charge(codec.memory() / 16);
        vm.new_state(GuestCodec(codec))
    }

    cilvm_runtime::natives! {
        "System.IO.Compression.Codec" {
            fn NewDeflater(vm, level: i32, window_bits: i32, mem_level: i32, strategy: i32) -> Ref {
                keep(vm, Codec::deflater(level, window_bits, mem_level, strategy))
            }

            fn NewInflater(vm, window_bits: i32) -> Ref { keep(vm, Codec::inflater(window_bits)) }

            fn NewBrotliEncoder(vm, quality: i32, window_bits: i32) -> Ref {
                keep(vm, Codec::brotli_encoder(quality, window_bits))
            }

            fn NewBrotliDecoder(vm) -> Ref { keep(vm, Ok(Codec::brotli_decoder())) }

            fn TryStep(vm, codec: Ref, input: Span<u8>, output: Span<u8>, flush: i32, step: Ptr<GuestStep>) -> bool {
                let flush = match flush {
                    1 => Flush::Sync,
                    2 => Flush::Finish,
                    _ => Flush::None,
                };
                vm.with_state(codec, |vm, GuestCodec(codec)| {
                    let [input, output] = vm.unpaid_bytes([input, output])?;
                    let Ok(progress) = codec.step(input, output, flush) else { return Ok(false) };
                    vm.charge(codec.cost(progress));
                    vm.meter_mut().notice_clock();
                    vm.write(step, GuestStep {
                        consumed: progress.consumed as u32,
                        produced: progress.produced as u32,
                        is_finished: progress.is_finished.into(),
                        has_more_output: progress.has_more_output.into(),
                    })?;
                    Ok(true)
                })
            }

            fn Crc32(vm, start: u32, bytes: Span<u8>) -> u32 {
                let bytes = vm.unpaid_slice(bytes)?;
                let mut sum = start;
                pieces::for_each(vm.meter(), bytes.len(), 1, |range| sum = crc32(sum, &bytes[range]))?;
                Ok(sum)
            }
        }
    }
}

#[cfg(not(feature = "compression"))]
mod natives {
    use cilvm_runtime::{Raise, Ref, Span};

    fn refuse<T>() -> Result<T, Raise> {
        Err(crate::built_without("compression"))
    }

    cilvm_runtime::natives! {
        "System.IO.Compression.Codec" {
            fn NewDeflater(vm, level: i32, window_bits: i32, mem_level: i32, strategy: i32) -> Ref { refuse() }
            fn NewInflater(vm, window_bits: i32) -> Ref { refuse() }
            fn NewBrotliEncoder(vm, quality: i32, window_bits: i32) -> Ref { refuse() }
            fn NewBrotliDecoder(vm) -> Ref { refuse() }
            fn Crc32(vm, start: u32, bytes: Span<u8>) -> u32 { refuse() }
        }
    }
}
