//! Runs the `cilvm` command for tests.

#![allow(dead_code, reason = "each test file uses a part of it")]

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cilvm"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    // Whoever runs the tests may have another language.
    command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", "C.UTF-8").env("TZ", "UTC");
    command
}

pub fn cilvm(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>, input: &[u8]) -> Outcome {
    finish(command().args(arguments), input)
}

pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = start(command);
    // The command may end without reading its input.
    _ = child.stdin.take().unwrap().write_all(input);
    outcome_of(child)
}

pub fn outcome_of(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let code = output.status.code().expect("cilvm was killed by a signal");
    Outcome { code, stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// The command for a line whose arguments hold no spaces, run from the top of the repository. `@` stands for the folder
/// of these tests.
pub fn command_for(line: &str) -> Command {
    let mut command = command();
    command.current_dir(repository()).args(line.replace('@', "crates/cli/tests/").split_whitespace());
    command
}

#[track_caller]
pub fn expect(code: i32, line: &str, input: &str) -> Outcome {
    let outcome = finish(&mut command_for(line), input.as_bytes());
    assert_eq!(outcome.code, code, "cilvm {line}: {outcome:?}");
    outcome
}

#[track_caller]
pub fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_holds_all(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert_holds(text, part));
}

/// Compares a file with what it should hold, or writes that to it if `BLESS` is set.
#[track_caller]
pub fn check_file(path: &Path, wanted: &str) {
    if std::env::var_os("BLESS").is_some() {
        fs::write(path, wanted).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == wanted, "{} differs from:\n{wanted}", path.display());
}

/// The names of the back ends that are built in.
pub fn backends() -> impl Iterator<Item = String> {
    cilvm::Backend::ALL.iter().map(|backend| backend.name().to_owned())
}

/// A fresh folder in which commands run.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn with(name: &str, files: &[(&str, &str)]) -> Folder {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&path);
        for (file, text) in files {
            fs::create_dir_all(path.join(file).parent().unwrap()).unwrap();
            fs::write(path.join(file), text).unwrap();
        }
        Folder(path)
    }

    #[track_caller]
    pub fn expect(&self, code: i32, line: &str) -> Outcome {
        let outcome = finish(command().current_dir(&self.0).args(line.split(' ')), b"");
        assert_eq!(outcome.code, code, "cilvm {line}: {outcome:?}");
        outcome
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
