//! How the file system's values cross to C#. The other side is `managed/System/IO/HostFiles.cs`.

use bytemuck::{Pod, Zeroable};
use cilvm_files::{Change, Creation, FileError, Kind, Opening, Status};
use cilvm_runtime::{ExceptionKind, Raise};
use std::time::{Duration, SystemTime};

const TICKS_PER_SECOND: u64 = 10_000_000;
const NANOSECONDS_PER_TICK: u64 = 100;

/// `FileStatus`. Its times are ticks since the Unix epoch.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct GuestStatus {
    length: u64,
    modified: i64,
    accessed: i64,
    mode: u32,
    kind: u32,
}

impl From<Status> for GuestStatus {
    fn from(status: Status) -> GuestStatus {
        GuestStatus {
            length: status.length,
            modified: ticks_of(status.modified),
            accessed: ticks_of(status.accessed),
            mode: status.mode,
            kind: kind_code(status.kind).into(),
        }
    }
}

fn ticks_of(time: SystemTime) -> i64 {
    let ticks = |span: Duration| i64::try_from(span.as_nanos() / u128::from(NANOSECONDS_PER_TICK)).unwrap_or(i64::MAX);
    time.duration_since(SystemTime::UNIX_EPOCH).map_or_else(|earlier| -ticks(earlier.duration()), ticks)
}

fn time_of(ticks: i64) -> Result<SystemTime, FileError> {
    let size = ticks.unsigned_abs();
    let span = Duration::new(size / TICKS_PER_SECOND, (size % TICKS_PER_SECOND * NANOSECONDS_PER_TICK) as u32);
    let epoch = SystemTime::UNIX_EPOCH;
    if ticks < 0 { epoch.checked_sub(span) } else { epoch.checked_add(span) }.ok_or(FileError::Invalid)
}

/// `FileKind`.
pub fn kind_code(kind: Kind) -> u8 {
    match kind {
        Kind::File => 1,
        Kind::Folder => 2,
        Kind::Link => 3,
        Kind::Special => 4,
    }
}

/// From a `FileProperty` and its value.
pub fn change_of(property: i32, value: i64) -> Result<Change, FileError> {
    match property {
        0 => Ok(Change::Mode(value as u32)),
        1 => time_of(value).map(Change::Modified),
        2 => time_of(value).map(Change::Accessed),
        _ => Err(FileError::Invalid),
    }
}

/// From `OpenFlags`.
pub fn opening_of(flags: i32, mode: u32) -> Opening {
    let has = |flag| flags & flag != 0;
    let creation = match (has(4), has(8)) {
        (_, true) => Creation::Always,
        (true, false) => Creation::IfMissing,
        (false, false) => Creation::Never,
    };
    Opening { reads: has(1), writes: has(2), creation, is_exclusive: has(16), mode }
}

/// `FileError`. What has no code is thrown as an `IOException` with the system's words.
pub fn code_of(error: FileError) -> Result<i32, Raise> {
    Ok(match error {
        FileError::NotFound => 1,
        FileError::NotAFolder => 2,
        FileError::IsAFolder => 3,
        FileError::Exists => 4,
        FileError::NotEmpty => 5,
        FileError::Denied => 6,
        FileError::NotGranted => 7,
        FileError::ReadOnly => 8,
        FileError::Escapes => 9,
        FileError::Special => 10,
        FileError::Locked => 11,
        FileError::QuotaExceeded => 12,
        FileError::TooManyOpenFiles => 13,
        FileError::NameTooLong => 14,
        FileError::CrossesVolumes => 15,
        FileError::Invalid => 16,
        FileError::NoLinks => 17,
        FileError::Other(error) => return Err(Raise::new(ExceptionKind::Io, error.to_string())),
    })
}
