//! Real states for the natives that keep some, such as an open file. With a forged one, they stop at their first check.

use cilvm::{Access, Files, MemoryFolder, Quota};
use cilvm_files::FileSystem;
use cilvm_loader::MethodId;
use cilvm_runtime::{FunctionKey, Machine, Outcome, Platform, Ptr, Ref};
use fastrand::Rng;
use std::any::Any;
use std::io::{BufRead, Empty};

/// A platform that grants only a small folder in memory.
pub struct WithFolder(FileSystem, Empty);

impl Default for WithFolder {
    fn default() -> WithFolder {
        let mut files = Files::new();
        files.grant_memory(&MemoryFolder::new(), "/", Access::Write).unwrap();
        files.set_quota(Quota { bytes: Some(1 << 20), ..Quota::default() });
        WithFolder(files.into(), Empty::default())
    }
}

impl Platform for WithFolder {
    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.1
    }

    fn file_system(&self) -> Option<&dyn Any> {
        Some(&self.0)
    }
}

/// A state of the kind that the natives of this method's class take, if they take one.
pub fn state_for(machine: &mut Machine, method: MethodId, rng: &mut Rng) -> Option<Ref> {
    const READ_WRITE_CREATE: u64 = 7;
    let loader = machine.program().loader();
    match loader.type_name(loader.method(method).owner).as_str() {
        "System.IO.HostFiles" => {
            let path = machine.new_string_from("/file").ok()?;
            let file = machine.new_array(&[Ref::NULL]).ok()?.data();
            call_sibling(machine, method, "Open", &[path.0, READ_WRITE_CREATE, 0o666, file])?;
            machine.read(Ptr::new(file)).ok()
        }
        "System.IO.Compression.Codec" if rng.bool() => call_sibling(machine, method, "NewDeflater", &[6, 15, 8, 0]),
        "System.IO.Compression.Codec" => call_sibling(machine, method, "NewBrotliDecoder", &[]),
        "System.Security.Cryptography.Hasher" => call_sibling(machine, method, "Start", &[rng.u64(..8), 1, 0, 0]),
        _ => None,
    }
}

fn call_sibling(machine: &mut Machine, method: MethodId, name: &str, arguments: &[u64]) -> Option<Ref> {
    let loader = machine.program().loader();
    let sibling = loader.require_method(loader.method(method).owner, name).unwrap();
    let function = machine.program().function_id(FunctionKey::Method(sibling));
    match machine.call(function, arguments) {
        Outcome::Returned(word) => Some(Ref(word)),
        _ => None,
    }
}
