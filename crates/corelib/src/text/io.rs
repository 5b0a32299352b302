//! The natives that reach the platform: console, command line, clocks and randomness.

use cilvm_runtime::{Ptr, Raise, Ref, Span, Store, Stream};

use super::codec::Scheme;
use super::guest::or_empty;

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
    let mut bytes = Scheme::Utf8.encode(text, |_, _| {});
    bytes.extend(end_line.then_some(b'\n'));
    (bytes, pending)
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
            let (bytes, waiting) = console_bytes(vm.read(pending)?, vm.slice(or_empty(vm, text)?)?, end_line);
            vm.write(pending, waiting)?;
            vm.platform().write(stream(to_error), &bytes)
        }

        fn WriteBytes(vm, to_error: bool, bytes: Span<u8>) {
            let bytes = vm.slice(bytes)?.to_vec();
            vm.platform().write(stream(to_error), &bytes)
        }

        fn ReadInputLine(vm) -> Ref {
            let mut line = Vec::new();
            let ending = loop {
                let input = vm.platform().input();
                let ready = input.fill_buf()?;
                let length = ready.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(ready.len());
                let ending = ready.get(length).copied();
                line.extend_from_slice(&ready[..length]);
                input.consume(length + usize::from(ending.is_some()));
                vm.check_size(line.len())?;
                if ending.is_some() || length == 0 {
                    break ending;
                }
            };
            if ending == Some(b'\r') && vm.platform().input().fill_buf()?.starts_with(b"\n") {
                vm.platform().input().consume(1);
            }
            if ending.is_none() && line.is_empty() { Ok(Ref::NULL) } else { vm.new_string_from(&String::from_utf8_lossy(&line)) }
        }

        fn ReadBytes(vm, buffer: Span<u8>) -> i32 {
            let room = buffer.len();
            let ready = vm.platform().input().fill_buf()?;
            let bytes = ready[..ready.len().min(room)].to_vec();
            vm.slice_mut(buffer)?[..bytes.len()].copy_from_slice(&bytes);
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
