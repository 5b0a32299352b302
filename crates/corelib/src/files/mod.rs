//! The natives of `System.IO.HostFiles`, which are thin over [`cilvm_files::FileSystem`].
//!
//! Each gives a code, because which exception .NET throws depends on who called. An open file is a native state, so
//! it is closed when it is collected, and a copy of the instance does not have it.

mod codes;

use self::codes::{GuestStatus, change_of, code_of, kind_code, opening_of};
use cilvm_files::{FileError, FileSystem, Files, OpenFile};
use cilvm_runtime::{Machine, NativeState, Ptr, Raise, Ref, Span};
use std::time::SystemTime;

/// In fuel, about what one call of the operating system takes.
const SYSTEM_CALL: u64 = 1000;
/// A longer read or write takes several calls, between which the guest can be stopped.
const LONGEST_TRANSFER: u32 = 1 << 20;
/// No path with more characters is valid, so no more are copied.
const LONGEST_PATH: usize = 4096;

struct GuestFile(OpenFile);

impl NativeState for GuestFile {
    fn size(&self) -> u64 {
        256
    }
}

/// Why an operation gave no result.
enum Failure {
    File(FileError),
    Raise(Raise),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::File(error)
    }
}

impl From<Raise> for Failure {
    fn from(raise: Raise) -> Failure {
        Failure::Raise(raise)
    }
}

fn file_system(vm: &mut Machine) -> FileSystem {
    let granted = vm.platform().file_system().and_then(|granted| granted.downcast_ref().cloned());
    granted.unwrap_or_else(|| Files::new().into())
}

fn now(vm: &mut Machine) -> SystemTime {
    SystemTime::UNIX_EPOCH.checked_add(vm.wall_clock()).unwrap_or(SystemTime::UNIX_EPOCH)
}

fn path_of(vm: &Machine, path: Ref) -> Result<String, Failure> {
    match vm.unpaid_slice(vm.elements(path)?)? {
        units if units.len() > LONGEST_PATH => Err(FileError::NameTooLong.into()),
        units => Ok(String::from_utf16_lossy(units)),
    }
}

/// Pays for an operation that is done, and gives its code.
fn conclude(vm: &mut Machine, outcome: Result<(), Failure>) -> Result<i32, Raise> {
    vm.charge(SYSTEM_CALL);
    // A slow disk takes time that fuel does not show.
    vm.meter_mut().notice_clock();
    match outcome {
        Ok(()) => Ok(0),
        Err(Failure::File(error)) => code_of(error),
        Err(Failure::Raise(raise)) => Err(raise),
    }
}

fn on_path(
    vm: &mut Machine,
    path: Ref,
    work: impl FnOnce(&mut Machine, FileSystem, &str) -> Result<(), Failure>,
) -> Result<i32, Raise> {
    let files = file_system(vm);
    let outcome = path_of(vm, path).and_then(|path| work(vm, files, &path));
    conclude(vm, outcome)
}

fn on_file(
    vm: &mut Machine,
    file: Ref,
    work: impl FnOnce(&mut Machine, &OpenFile) -> Result<(), Failure>,
) -> Result<i32, Raise> {
    let outcome = vm.with_state(file, |vm, GuestFile(file)| Ok(work(vm, file)))?;
    conclude(vm, outcome)
}

fn one_transfer(bytes: Span<u8>) -> Span<u8> {
    Span::new(bytes.address, bytes.length.min(LONGEST_TRANSFER))
}

cilvm_runtime::natives! {
    "System.IO.HostFiles" {
        fn FirstDirectory(vm) -> Ref {
            let directory = file_system(vm).working_directory();
            vm.new_string_from(&directory)
        }

        fn Status(vm, path: Ref, follows_link: bool, status: Ptr<GuestStatus>) -> i32 {
            on_path(vm, path, |vm, files, path| Ok(vm.write(status, files.status(path, follows_link)?.into())?))
        }

        fn Change(vm, path: Ref, property: i32, value: i64) -> i32 {
            on_path(vm, path, |_, files, path| Ok(files.change(path, change_of(property, value)?)?))
        }

        // The names go to the guest's heap one by one, so its limit bounds a huge folder.
        fn List(vm, path: Ref, names: Ptr<Ref>, kinds: Ptr<Ref>) -> i32 {
            on_path(vm, path, |vm, files, path| {
                let mut found_names = Vec::new();
                let mut found_kinds = Vec::new();
                for entry in files.list(path)? {
                    let entry = entry?;
                    vm.charge(SYSTEM_CALL / 10);
                    found_names.push(vm.new_string_from(&entry.name)?);
                    found_kinds.push(kind_code(entry.kind));
                }
                let found_names = vm.new_string_array(&found_names)?;
                let found_kinds = vm.new_array(&found_kinds)?;
                vm.write(names, found_names)?;
                Ok(vm.write(kinds, found_kinds)?)
            })
        }

        fn CreateDirectory(vm, path: Ref, mode: u32) -> i32 {
            on_path(vm, path, |vm, files, path| Ok(files.create_folder(path, mode, now(vm))?))
        }

        fn CreateLink(vm, path: Ref, target: Ref) -> i32 {
            on_path(vm, path, |vm, files, path| Ok(files.create_link(path, &path_of(vm, target)?)?))
        }

        fn ReadLink(vm, path: Ref, target: Ptr<Ref>) -> i32 {
            on_path(vm, path, |vm, files, path| {
                let text = vm.new_string_from(&files.read_link(path)?)?;
                Ok(vm.write(target, text)?)
            })
        }

        fn Remove(vm, path: Ref) -> i32 {
            on_path(vm, path, |_, files, path| Ok(files.remove(path)?))
        }

        fn Rename(vm, path: Ref, to: Ref) -> i32 {
            on_path(vm, path, |vm, files, path| Ok(files.rename(path, &path_of(vm, to)?)?))
        }

        fn Open(vm, path: Ref, flags: i32, mode: u32, file: Ptr<Ref>) -> i32 {
            on_path(vm, path, |vm, files, path| {
                let opened = files.open(path, opening_of(flags, mode), now(vm))?;
                let holder = vm.new_state(GuestFile(opened))?;
                Ok(vm.write(file, holder)?)
            })
        }

        fn FileStatus(vm, file: Ref, status: Ptr<GuestStatus>) -> i32 {
            on_file(vm, file, |vm, file| Ok(vm.write(status, file.status()?.into())?))
        }

        fn ChangeFile(vm, file: Ref, property: i32, value: i64) -> i32 {
            on_file(vm, file, |_, file| Ok(file.change(change_of(property, value)?)?))
        }

        fn Read(vm, file: Ref, buffer: Span<u8>, offset: u64, count: Ptr<i32>) -> i32 {
            on_file(vm, file, |vm, file| {
                let read = file.read_at(vm.slice_mut(one_transfer(buffer))?, offset)?;
                Ok(vm.write(count, read as i32)?)
            })
        }

        fn Write(vm, file: Ref, bytes: Span<u8>, offset: u64, count: Ptr<u32>) -> i32 {
            on_file(vm, file, |vm, file| {
                let bytes = one_transfer(bytes);
                let now = now(vm);
                file.write_at(vm.slice(bytes)?, offset, now)?;
                Ok(vm.write(count, bytes.length)?)
            })
        }

        fn SetLength(vm, file: Ref, length: u64) -> i32 {
            on_file(vm, file, |vm, file| Ok(file.set_length(length, now(vm))?))
        }

        fn Sync(vm, file: Ref) -> i32 {
            on_file(vm, file, |_, file| Ok(file.sync()?))
        }
    }
}
