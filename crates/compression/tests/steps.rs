//! A guest chooses the size of every buffer and the order of its calls, so no choice may panic or lose data.

use cilvm_compression::{Codec, Flush};
use fastrand::Rng;

const SEEDS: u64 = 200;

/// An encoder with random settings, and its decoder.
fn codecs(rng: &mut Rng) -> (Codec, Codec) {
    if rng.bool() {
        return (Codec::brotli_encoder(rng.i32(0..=11), rng.i32(10..=24)).unwrap(), Codec::brotli_decoder());
    }
    let size = rng.i32(9..=15);
    let window = rng.choice([-size, size, size + 16]).unwrap();
    (
        Codec::deflater(rng.i32(-1..=9), window, rng.i32(1..=9), rng.i32(0..=4)).unwrap(),
        Codec::inflater(window).unwrap(),
    )
}

fn text(rng: &mut Rng) -> Vec<u8> {
    let letters = rng.choice([1, 4, 255]).unwrap();
    (0..rng.usize(..6000)).map(|_| rng.u8(..=letters)).collect()
}

fn room(rng: &mut Rng) -> Vec<u8> {
    vec![0; rng.choice([1, 7, 100, 10_000]).unwrap()]
}

/// Steps until the input is taken and no output is waiting, and gives whether the stream has ended.
fn feed(rng: &mut Rng, codec: &mut Codec, mut input: &[u8], flush: Flush, output: &mut Vec<u8>) -> bool {
    loop {
        let mut room = room(rng);
        let progress = codec.step(input, &mut room, flush).unwrap();
        output.extend(&room[..progress.produced]);
        input = &input[progress.consumed..];
        if progress.is_finished || (input.is_empty() && !progress.has_more_output) {
            return progress.is_finished;
        }
    }
}

fn encode(rng: &mut Rng, encoder: &mut Codec, plain: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    for piece in plain.chunks(rng.usize(200..3000)) {
        feed(rng, encoder, piece, Flush::None, &mut packed);
        if rng.u8(..4) == 0 {
            // As in zlib, a flush needs room for its marker, or each call writes another.
            let mut room = [0; 10_000];
            let progress = encoder.step(&[], &mut room, Flush::Sync).unwrap();
            packed.extend(&room[..progress.produced]);
        }
    }
    assert!(feed(rng, encoder, &[], Flush::Finish, &mut packed));
    packed
}

#[test]
fn any_sizes_of_buffers_give_the_text_back() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let (mut encoder, mut decoder) = codecs(rng);
        let plain = text(rng);
        let packed = encode(rng, &mut encoder, &plain);
        let mut unpacked = Vec::new();
        let endings = packed.chunks(rng.usize(1..500));
        let endings = endings.map(|piece| feed(rng, &mut decoder, piece, Flush::None, &mut unpacked));
        assert_eq!(endings.filter(|&has_ended| has_ended).count(), 1, "seed {seed}");
        assert_eq!(unpacked, plain, "seed {seed}");
    }
}

#[test]
fn damaged_data_and_calls_out_of_order_stay_within_their_buffers() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let (mut encoder, decoder) = codecs(&mut rng.clone());
        let (unused_encoder, _) = codecs(rng);
        let plain = text(rng);
        let mut packed = encode(rng, &mut encoder, &plain);
        let damaged = rng.usize(..packed.len());
        packed[damaged] ^= rng.u8(1..);
        for mut codec in [decoder, encoder, unused_encoder] {
            let mut rest = packed.as_slice();
            for _ in 0..30 {
                let input = &rest[..rng.usize(..=rest.len())];
                let mut room = if rng.u8(..8) == 0 { Vec::new() } else { room(rng) };
                let flush = rng.choice([Flush::None, Flush::None, Flush::Sync, Flush::Finish]).unwrap();
                let Ok(progress) = codec.step(input, &mut room, flush) else { continue };
                assert!(progress.consumed <= input.len() && progress.produced <= room.len(), "seed {seed}");
                rest = &rest[progress.consumed..];
            }
        }
    }
}
