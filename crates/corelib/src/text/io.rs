//! The natives that reach the platform: console, command line, clocks and randomness.

use std::io::{self, BufRead};

use cilvm_runtime::{Ptr, Raise, Ref, Span, Store, Stream};

use super::codec::Scheme;
use super::guest::or_empty;
use crate::pieces::PIECE;

const NANOSECONDS_PER_TICK: u128 = 100;

fn stream(to_error: bool) -> Stream {
    if to_error { Stream::Error } else { Stream::Out }
}

/// The UTF-8 of one console write, and the high surrogate that it leaves waiting for the next, or 0.
fn console_bytes(pending: u16, text: &[u16], end_line: bool) -> (Vec<u8>, u16) {
    if pending != 0 {
        return console_bytes(0, &[&[pending], text].concat(), end_line);
    }
    let (text, pending) = match text {
        [whole @ .., high @ 0xD800..0xDC00] if !end_line => (whole, *high),
        _ => (text, 0),
    };
    let mut bytes = Vec::new();
    Scheme::Utf8.encode(text, &mut bytes, |_, _| {});
    bytes.extend(end_line.then_some(b'\n'));
    (bytes, pending)
}

#[derive(PartialEq)]
enum LineEnding {
    LineBreak,
    EndOfInput,
    Later,
}

/// Reads up to a line break, or about a piece if there is none so soon.
fn read_line_part(input: &mut dyn BufRead) -> io::Result<(Vec<u8>, LineEnding)> {
    /// A character's bytes after the first.
    const LONGEST_TAIL: usize = 3;
    let mut part = Vec::new();
    loop {
        let ready = input.fill_buf()?;
        let Some(&next) = ready.first() else { return Ok((part, LineEnding::EndOfInput)) };
        let continues_character = next & 0xC0 == 0x80 && part.len() < PIECE + LONGEST_TAIL;
        if part.len() >= PIECE && !continues_character {
            return Ok((part, LineEnding::Later));
        }
        let ready = &ready[..ready.len().min(PIECE.saturating_sub(part.len()).max(1))];
        let length = memchr::memchr2(b'\n', b'\r', ready).unwrap_or(ready.len());
        let ending = ready.get(length).copied();
        part.extend_from_slice(&ready[..length]);
        input.consume(length + usize::from(ending.is_some()));
        if ending == Some(b'\r') && input.fill_buf()?.starts_with(b"\n") {
            input.consume(1);
        }
        if ending.is_some() {
            return Ok((part, LineEnding::LineBreak));
        }
    }
}

/// An array of strings in which each name is followed by its value.
fn new_pairs(vm: &mut Store, pairs: &[(String, String)]) -> Result<Ref, Raise> {
    let texts = pairs.iter().flat_map(|(name, value)| [name, value]);
    let texts = texts.map(|text| vm.new_string_from(text)).collect::<Result<Vec<_>, _>>()?;
    vm.new_string_array(&texts)
}

cilvm_runtime::natives! {
    "System.Console" {
        fn Print(vm, to_error: bool, text: Ref, end_line: bool, pending: Ptr<u16>) {
            let text = or_empty(vm, text)?;
            vm.check_range(text.address, text.size())?;
            vm.in_steps(text.length.into(), PIECE as u64, |vm, step| {
                let units = vm.slice(text.part(step.start as usize..step.end as usize))?;
                let is_last = step.end == text.length.into();
                let (bytes, waiting) = console_bytes(vm.read(pending)?, units, end_line && is_last);
                vm.charge(bytes.len() as u64);
                vm.platform().write(stream(to_error), &bytes)?;
                vm.write(pending, waiting)
            })
        }

        fn WriteBytes(vm, to_error: bool, bytes: Span<u8>) {
            vm.check_range(bytes.address, bytes.size())?;
            vm.in_steps(bytes.size(), PIECE as u64, |vm, step| {
                let piece = vm.bytes(bytes.address + step.start, step.end - step.start)?.to_vec();
                vm.charge(piece.len() as u64);
                vm.platform().write(stream(to_error), &piece)
            })
        }

        // Null at the end of the input. A long line comes in parts, each of which ends with a whole character.
        fn ReadLinePart(vm, is_unfinished: Ptr<u8>) -> Ref {
            let (part, ending) = read_line_part(vm.platform().input())?;
            vm.charge(part.len() as u64);
            vm.write(is_unfinished, u8::from(ending == LineEnding::Later))?;
            if ending == LineEnding::EndOfInput && part.is_empty() {
                return Ok(Ref::NULL);
            }
            vm.new_string_from(&String::from_utf8_lossy(&part))
        }

        fn ReadBytes(vm, buffer: Span<u8>) -> i32 {
            let room = buffer.len().min(PIECE);
            let ready = vm.platform().input().fill_buf()?;
            let bytes = ready[..ready.len().min(room)].to_vec();
            vm.slice_mut(buffer.part(0..bytes.len()))?.copy_from_slice(&bytes);
            vm.platform().input().consume(bytes.len());
            Ok(bytes.len() as i32)
        }
    }

    "System.AppContext" {
        fn HostSettings(vm) -> Ref {
            let settings = vm.platform().settings()?.to_vec();
            new_pairs(vm, &settings)
        }
    }

    "System.Environment" {
        fn GrantedVariables(vm) -> Ref {
            let variables = vm.platform().variables().to_vec();
            new_pairs(vm, &variables)
        }

        fn GetCommandLineArgs(vm) -> Ref {
            let words = vm.platform().command_line().to_vec();
            let words = words.iter().map(|word| vm.new_string_from(word)).collect::<Result<Vec<_>, _>>()?;
            vm.new_string_array(&words)
        }
    }

    "System.DateTime" {
        fn TicksSinceUnixEpoch(vm) -> i64 { Ok((vm.wall_clock().as_nanos() / NANOSECONDS_PER_TICK) as i64) }
    }

    "System.Guid" {
        fn RandomBits(vm) -> u64 { Ok(vm.platform().random_seed()) }
    }
}
