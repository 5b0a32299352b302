//! Writing to the terminal and to files.

use crate::failure::Failure;
use cilvm::Diagnostic;
use clap::builder::styling::AnsiColor;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, fs};

/// For state that the command shares with a program's streams. A panic ends the command, so none is ever half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn size_text(bytes: u64) -> String {
    let unit = (bytes.max(1).ilog2() / 10).min(3);
    let number = format!("{:.1}", bytes as f64 / (1u64 << (10 * unit)) as f64);
    format!("{} {}", number.trim_end_matches(".0"), ["bytes", "KiB", "MiB", "GiB"][unit as usize])
}

/// Standard error, which drops colours unless it is a terminal that wants them. There is nowhere to report its failure.
pub fn tell(text: fmt::Arguments) {
    _ = writeln!(anstream::stderr(), "{}", text.to_string().as_str());
}

pub fn error(message: &dyn fmt::Display) {
    let style = AnsiColor::BrightRed.on_default().bold();
    tell(format_args!("{style}error{style:#}: {message}"));
}

pub fn note(message: &str) {
    let style = AnsiColor::BrightGreen.on_default().bold();
    tell(format_args!("{style}note{style:#}: {message}"));
}

pub fn diagnostics(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        tell(format_args!("{}\n", diagnostic.render(true)));
    }
    match diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count() {
        0 | 1 => {}
        count => error(&format_args!("the program is refused for these {count} errors")),
    }
}

/// Writes to standard output.
pub fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    printed(stdout.write_all(bytes).and_then(|()| stdout.flush()))
}

/// Judges a write to standard output. A reader that has gone away, as `head` does, is not a failure.
pub fn printed(result: io::Result<()>) -> Result<(), Failure> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Unwritable { path: "standard output".into(), error })
        }
        _ => Ok(()),
    }
}

/// Writes a whole file or leaves it as it was. `-` is standard output.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if path == crate::inputs::STANDARD_STREAM {
        return print(bytes);
    }
    replace(path, bytes).map_err(|error| Failure::Unwritable { path: path.to_owned(), error })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming would put a file in the place of a device or a pipe.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".cilvm-{}.tmp", std::process::id()));
    let mut file = fs::File::create_new(&draft)?;
    let written = file.write_all(bytes);
    drop(file);
    written.and_then(|()| fs::rename(&draft, target)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Refuses to write over one of the command's own inputs.
pub fn protect_inputs(output: &Path, inputs: &[std::path::PathBuf]) -> Result<(), Failure> {
    match output.canonicalize() {
        Ok(target)
            if target.is_file()
                && inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) =>
        {
            Err(Failure::Usage(format!("the output would replace the input `{}`", output.display())))
        }
        _ => Ok(()),
    }
}
