//! Compiles the C example against each library and runs it, and compares the header with the sources.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[cfg(unix)]
fn check(library: &str) {
    // Cargo builds the libraries beside this test.
    let library = std::env::current_exe().unwrap().with_file_name(library);
    let program =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("host-{}", library.extension().unwrap().display()));
    let mut compiler = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler.current_dir(ROOT).args(["-std=c99", "-Wall", "-Werror", "-Iinclude", "examples/host.c"]).arg(library);
    match compiler.args(["-lm", "-lpthread", "-ldl", "-o"]).arg(&program).status() {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return eprintln!("skipped: no C compiler found"),
        status => assert!(status.unwrap().success()),
    }
    let output = Command::new(program).current_dir(ROOT).arg("examples/script.dll").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(String::from_utf8_lossy(&output.stdout), include_str!("../examples/host.out"));
}

#[test]
#[cfg(unix)]
fn the_example_runs_on_the_static_library() {
    check("libcilvm_c.a");
}

#[test]
#[cfg(unix)]
fn the_example_runs_on_the_shared_library() {
    check(&format!("libcilvm_c{}", std::env::consts::DLL_SUFFIX));
}

/// Only by name, which needs no cbindgen. `generate-header --check` compares everything.
#[test]
fn the_header_declares_every_function() {
    fn functions(text: &str) -> BTreeSet<&str> {
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let words = code.flat_map(|line| line.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_'));
        words.filter_map(|word| word.strip_suffix('(')).filter(|name| name.starts_with("cilvm_")).collect()
    }
    let files = std::fs::read_dir(Path::new(ROOT).join("src")).unwrap();
    let sources: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(functions(&sources), functions(include_str!("../include/cilvm.h")), "run generate-header");
}
