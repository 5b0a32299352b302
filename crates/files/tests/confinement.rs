//! A guest stays inside its folders, its access and its quota, whatever paths it passes.

#![cfg(not(target_family = "wasm"))]

use cilvm_files::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;

const NOW: SystemTime = SystemTime::UNIX_EPOCH;
const READ: Opening =
    Opening { reads: true, writes: false, creation: Creation::Never, is_exclusive: false, mode: 0o666 };
const WRITE: Opening = Opening { writes: true, creation: Creation::IfMissing, ..READ };
/// What a new name counts for.
const ENTRY: u64 = 1024;

/// A temporary folder that holds `secret.txt`, and `inside/a.txt`. Only `inside` is ever granted.
struct Disk(TempDir);

impl Disk {
    fn new() -> Disk {
        let disk = Disk(TempDir::new().unwrap());
        fs::create_dir(disk.path("inside")).unwrap();
        fs::write(disk.path("inside/a.txt"), "inside").unwrap();
        fs::write(disk.path("secret.txt"), "secret").unwrap();
        disk
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    fn granted(&self, access: Access, quota: Quota) -> FileSystem {
        let mut files = Files::new();
        files.grant_folder(self.path("inside"), "/inside", access).unwrap();
        files.set_quota(quota);
        files.into()
    }
}

/// All that can be seen of a tree.
fn picture(path: &Path) -> String {
    let metadata = fs::symlink_metadata(path).unwrap();
    let own = format!("{path:?} {:?} {:?}", metadata.permissions(), metadata.modified().unwrap());
    if !metadata.is_dir() {
        return format!("{own} {}\n", metadata.len());
    }
    let mut entries: Vec<_> = fs::read_dir(path).unwrap().map(|entry| picture(&entry.unwrap().path())).collect();
    entries.sort();
    own + &entries.concat()
}

/// Runs a test on a real folder and on one in memory, each with `a.txt` at `/inside`.
fn on_both(access: Access, quota: Quota, test: impl Fn(&FileSystem)) {
    let disk = Disk::new();
    test(&disk.granted(access, quota));

    let folder = MemoryFolder::new();
    folder.write("a.txt", "inside").unwrap();
    let mut files = Files::new();
    files.grant_memory(&folder, "/inside", access).unwrap();
    files.set_quota(quota);
    test(&files.into());
}

fn bytes(limit: u64) -> Quota {
    Quota { bytes: Some(limit), ..Quota::default() }
}

fn read(files: &FileSystem, path: &str) -> Result<String, FileError> {
    let mut buffer = [0; 64];
    let count = files.open(path, READ, NOW)?.read_at(&mut buffer, 0)?;
    Ok(String::from_utf8_lossy(&buffer[..count]).into_owned())
}

/// Tries each way to read or change what a path leads to.
fn uses_of(files: &FileSystem, path: &str) -> Vec<Result<(), FileError>> {
    vec![
        read(files, path).map(drop),
        files.list(path).map(drop),
        files.open(path, WRITE, NOW).and_then(|file| file.set_length(0, NOW)),
        files.change(path, Change::Mode(0o777)),
        files.change(path, Change::Modified(NOW)),
    ]
}

/// Tries each way to change the name itself.
fn renamings_of(files: &FileSystem, path: &str) -> Vec<Result<(), FileError>> {
    vec![
        files.remove(path),
        files.rename(path, "/inside/moved"),
        files.rename("/inside/a.txt", path),
        files.create_folder(path, 0o777, NOW),
        files.create_link(path, "a.txt"),
    ]
}

#[track_caller]
fn assert_all_fail(outcomes: Vec<Result<(), FileError>>, path: &str) {
    assert!(outcomes.iter().all(Result::is_err), "{path}: {outcomes:?}");
}

#[test]
fn no_path_leads_out() {
    let disk = Disk::new();
    let files = disk.granted(Access::Write, Quota::default());
    let before = picture(disk.0.path());
    let real = disk.path("secret.txt").display().to_string();
    let paths = ["/secret.txt", "/inside/../secret.txt", "../secret.txt", "/inside/..", "/inside2/a.txt", "/", &real];
    for path in paths {
        assert_all_fail(uses_of(&files, path), path);
        assert_all_fail(renamings_of(&files, path), path);
    }
    assert_all_fail(renamings_of(&files, "/inside"), "the granted folder");
    assert!(matches!(files.status("/secret.txt", true), Err(FileError::NotGranted)));
    assert_eq!(picture(disk.0.path()), before);
    assert_eq!(read(&files, "/../x/..//inside/./a.txt").unwrap(), "inside");
}

#[cfg(unix)]
#[test]
fn no_link_leads_out() {
    use std::os::unix::fs::symlink;
    let disk = Disk::new();
    symlink("../secret.txt", disk.path("inside/relative")).unwrap();
    symlink(disk.path("secret.txt"), disk.path("inside/absolute")).unwrap();
    symlink("../new.txt", disk.path("inside/dangling")).unwrap();
    symlink("..", disk.path("inside/up")).unwrap();
    let files = disk.granted(Access::Write, Quota::default());
    let before = picture(disk.0.path());
    for path in ["/inside/relative", "/inside/absolute", "/inside/dangling", "/inside/up"] {
        assert_all_fail(uses_of(&files, path), path);
        assert!(matches!(files.status(path, true), Err(FileError::Escapes)));
    }
    for path in ["/inside/up/secret.txt", "/inside/up/new.txt"] {
        assert_all_fail(uses_of(&files, path), path);
        assert_all_fail(renamings_of(&files, path), path);
    }
    assert!(files.read_link("/inside/absolute").is_err());
    for target in ["../secret.txt", "/secret.txt", "x/../a.txt"] {
        assert!(matches!(files.create_link("/inside/made", target), Err(FileError::Escapes)));
    }
    assert_eq!(picture(disk.0.path()), before);
}

#[cfg(unix)]
#[test]
fn pipes_and_sockets_are_never_opened() {
    let disk = Disk::new();
    assert!(std::process::Command::new("mkfifo").arg(disk.path("inside/pipe")).status().unwrap().success());
    let _listener = std::os::unix::net::UnixListener::bind(disk.path("inside/socket")).unwrap();
    let files = disk.granted(Access::Write, Quota::default());
    for path in ["/inside/pipe", "/inside/socket"] {
        assert_all_fail(uses_of(&files, path), path);
        assert!(matches!(read(&files, path), Err(FileError::Special)));
    }
}

#[test]
fn a_read_only_folder_cannot_be_changed() {
    on_both(Access::Read, Quota::default(), |files| {
        for path in ["/inside/a.txt", "/inside/new"] {
            assert_all_fail(uses_of(files, path).split_off(2), path);
            assert_all_fail(renamings_of(files, path), path);
        }
        let creating = Opening { creation: Creation::IfMissing, ..READ };
        assert!(matches!(files.open("/inside/new", creating, NOW), Err(FileError::ReadOnly)));
        let file = files.open("/inside/a.txt", creating, NOW).unwrap();
        let outcomes = vec![file.write_at(b"x", 0, NOW), file.set_length(0, NOW), file.change(Change::Mode(0))];
        assert_all_fail(outcomes, "an open file");
        assert_eq!(read(files, "/inside/a.txt").unwrap(), "inside");
        assert_eq!(files.list("/inside").unwrap().count(), 1);
    });
}

#[test]
fn a_read_only_folder_cannot_be_granted_inside_a_writable_one() {
    let disk = Disk::new();
    let mut files = Files::new();
    files.grant_folder(disk.path("inside"), "/inner", Access::Read).unwrap();
    assert!(matches!(files.grant_folder(disk.0.path(), "/outer", Access::Write), Err(GrantError::Overlaps { .. })));
    files.grant_folder(disk.0.path(), "/outer", Access::Read).unwrap();
}

#[test]
fn no_file_becomes_set_user_id() {
    on_both(Access::Write, Quota::default(), |files| {
        assert!(matches!(files.change("/inside/a.txt", Change::Mode(0o4755)), Err(FileError::Denied)));
        let file = files.open("/inside/new", Opening { mode: 0o6755, ..WRITE }, NOW).unwrap();
        assert_eq!(file.status().unwrap().mode & 0o6000, 0);
    });
}

#[test]
fn growth_stops_at_the_quota() {
    on_both(Access::Write, bytes(ENTRY + 100), |files| {
        let file = files.open("/inside/new", WRITE, NOW).unwrap();
        file.write_at(&[1; 100], 0, NOW).unwrap();
        let outcomes = [
            file.write_at(&[1], 100, NOW),
            file.write_at(&[1], u64::MAX, NOW),
            file.set_length(1 << 40, NOW),
            files.create_folder("/inside/folder", 0o777, NOW),
            files.open("/inside/other", WRITE, NOW).map(drop),
            files.clone().open("/inside/a.txt", WRITE, NOW).unwrap().set_length(7, NOW),
        ];
        assert!(outcomes.iter().all(|outcome| matches!(outcome, Err(FileError::QuotaExceeded))), "{outcomes:?}");
        assert_eq!(file.status().unwrap().length, 100);

        file.write_at(&[2; 100], 0, NOW).unwrap();
        file.set_length(50, NOW).unwrap();
        file.write_at(&[3; 50], 50, NOW).unwrap();
    });
}

#[test]
fn only_what_the_guest_added_is_given_back_and_only_once_closed() {
    on_both(Access::Write, bytes(2 * ENTRY), |files| {
        let fill = |path| files.open(path, WRITE, NOW).and_then(|file| file.set_length(ENTRY, NOW).map(|()| file));
        let file = fill("/inside/first").unwrap();
        files.rename("/inside/first", "/inside/a.txt").unwrap();
        files.remove("/inside/a.txt").unwrap();
        assert!(matches!(fill("/inside/second"), Err(FileError::QuotaExceeded)));
        drop(file);
        assert!(matches!(fill("/inside/second").unwrap().set_length(ENTRY + 1, NOW), Err(FileError::QuotaExceeded)));
    });
}

#[test]
fn open_files_stop_at_the_quota() {
    on_both(Access::Read, Quota { open_files: 2, ..Quota::default() }, |files| {
        let open = || files.open("/inside/a.txt", READ, NOW);
        let mut held = vec![open().unwrap(), open().unwrap()];
        assert!(matches!(open(), Err(FileError::TooManyOpenFiles)));
        held.pop();
        assert!(open().is_ok());
    });
}

#[test]
fn a_grant_inside_another_is_listed_and_is_its_own_volume() {
    let disk = Disk::new();
    let mut files = Files::new();
    files.grant_folder(disk.path("inside"), "/", Access::Write).unwrap();
    files.grant_memory(&MemoryFolder::new(), "/var/tmp", Access::Write).unwrap();
    let files = FileSystem::from(files);
    let names = |path| files.list(path).unwrap().map(|entry| entry.unwrap().name).collect::<Vec<_>>();
    assert_eq!(names("/"), ["a.txt", "var"]);
    assert_eq!(names("/var"), ["tmp"]);
    assert!(matches!(files.rename("/a.txt", "/var/tmp/a.txt"), Err(FileError::CrossesVolumes)));
}
