//! The flags that grant folders and variables.

mod common;

use common::{Folder, assert_holds};

/// Copies its first argument to its second, and prints the working directory and a variable.
const COPY: &str = r#"
    .method static void Main(string[] paths) {
        .entrypoint
        ldarg.0 ldc.i4.0 ldelem.ref  ldarg.0 ldc.i4.1 ldelem.ref
        call void [System.Runtime]System.IO.File::Copy(string, string)
        ldstr "{0} {1}"
        call string [System.Runtime]System.Environment::get_CurrentDirectory()
        ldstr "CARGO_PKG_NAME" call string [System.Runtime]System.Environment::GetEnvironmentVariable(string)
        call void [System.Console]System.Console::WriteLine(string, object, object)
        ret
    }"#;

fn folder(name: &str) -> Folder {
    Folder::with(name, &[("copy.il", COPY), ("in/a.txt", "text"), ("out/kept", "")])
}

#[test]
fn folders_keep_their_places_unless_they_are_given_others() {
    let folder = folder("granted");
    let outcome = folder.expect(0, "run copy.il --read-dir in --dir out --env CARGO_PKG_NAME in/a.txt out/b.txt");
    assert!(outcome.stdout.ends_with("/granted cilvm-cli\n"), "{outcome:?}");
    let outcome = folder.expect(0, "run copy.il --dir out::/ --env CARGO_PKG_NAME=a=b b.txt /c.txt");
    assert_eq!(outcome.stdout, "/ a=b\n");
    assert_eq!(folder.expect(0, "run copy.il --dir .::/x x/out/c.txt x/d.txt").stdout, "/ \n");
    assert_eq!(std::fs::read_to_string(folder.0.join("d.txt")).unwrap(), "text");
}

#[test]
fn what_is_not_granted_is_refused() {
    let folder = folder("refused");
    assert_holds(&folder.expect(70, "run copy.il in/a.txt b.txt").stderr, "--dir or --read-dir");
    assert_holds(&folder.expect(70, "run copy.il --dir in in/a.txt in/../b.txt").stderr, "--dir or --read-dir");
    assert_holds(&folder.expect(70, "run copy.il --read-dir . in/a.txt b.txt").stderr, "only to read");
    assert_holds(&folder.expect(66, "run copy.il --dir missing").stderr, "`missing`");
    assert_holds(&folder.expect(2, "run copy.il --dir . --read-dir in").stderr, "could be written through");
    assert_eq!(folder.files(), ["copy.il", "in", "out"]);
}
