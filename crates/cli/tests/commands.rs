//! How `verify`, `asm` and `disasm` treat files, streams and exit codes.

mod common;

use common::{Folder, cilvm, command, finish};
use std::fs;

const HELLO: &str = ".method static void main() { .entrypoint ret }";
const UNDERFLOW: &str = ".method static void main()\n{\n  .entrypoint\n  pop\n  ret\n}";

#[test]
fn asm_names_its_output_and_writes_a_runtime_configuration_for_executables() {
    let folder = Folder::with("names", &[("app.il", HELLO), ("lib.il", ".class public Empty {}")]);
    folder.expect(0, "asm app.il");
    folder.expect(0, "asm lib.il");
    assert_eq!(folder.files(), ["app.exe", "app.il", "app.runtimeconfig.json", "lib.dll", "lib.il"]);
    assert!(folder.expect(65, "asm lib.il --exe").stderr.contains("no-entry-point"));
}

#[test]
fn a_failure_leaves_the_files_as_they_were() {
    let folder = Folder::with("failure", &[("bad.il", UNDERFLOW), ("app.il", HELLO), ("old.dll", "old")]);
    assert!(folder.expect(65, "asm bad.il -o old.dll").stderr.contains("bad.il:4:3"));
    folder.expect(2, "asm app.il -o ./app.il");
    folder.expect(73, "asm app.il -o nowhere/app.dll");
    folder.expect(66, "asm absent.il");
    assert_eq!(folder.files(), ["app.il", "bad.il", "old.dll"]);
    assert_eq!(fs::read_to_string(folder.0.join("old.dll")).unwrap(), "old");
}

#[test]
fn an_image_is_known_by_its_content_and_has_offsets_for_places() {
    let folder = Folder::with("content", &[("bad.il", UNDERFLOW), ("app.il", HELLO), ("torn.dll", "MZ")]);
    folder.expect(0, "asm --no-verify bad.il -o image.txt");
    assert!(folder.expect(65, "verify image.txt").stderr.contains("in `main`, at IL_0000"));
    assert!(folder.expect(65, "verify app.il image.txt").stderr.contains("mixed-inputs"));
    assert!(folder.expect(65, "asm image.txt").stderr.contains("disasm"));
    assert!(cilvm(["verify", "-"], b"\n").stderr.contains("the file is empty"));
    assert!(folder.expect(65, "verify torn.dll").stderr.contains("bad-image"));
}

#[test]
fn a_missing_maxstack_is_computed() {
    let deep = format!(".method static void deep() {{ {} {} ret }}", "ldc.i4.0 ".repeat(12), "pop ".repeat(12));
    let folder = Folder::with("maxstack", &[("deep.il", &deep)]);
    folder.expect(0, "asm deep.il");
    assert!(folder.expect(0, "disasm deep.dll").stdout.contains(".maxstack 12"));
}

#[test]
fn assemblies_beside_a_program_are_found_transitively() {
    let folder = Folder::with(
        "siblings",
        &[
            ("base.il", ".assembly base {} .class public Base { .method public static void Run() { ret } }"),
            ("middle.il", ".assembly middle {} .class public Middle extends [base]Base {}"),
            ("app.il", ".method static void main() { .entrypoint call void [middle]Middle::Run() ret }"),
        ],
    );
    assert!(folder.expect(65, "verify app.il").stderr.contains("missing-assembly"));
    folder.expect(0, "verify app.il --reference middle.il --reference base.il");
    for line in ["asm base.il", "asm middle.il", "asm app.il", "verify app.exe"] {
        folder.expect(0, line);
    }
}

#[test]
fn includes_and_defines_reach_the_assembler() {
    let main = "#ifdef BROKEN\n#include \"part.il\"\n#endif\n.class Empty {}";
    let folder = Folder::with("includes", &[("main.il", main), ("parts/part.il", UNDERFLOW)]);
    folder.expect(0, "verify main.il");
    assert!(folder.expect(65, "verify main.il -D BROKEN -I parts").stderr.contains("part.il:4:3"));
}

#[test]
fn asm_writes_an_image_that_needs_more_than_our_library_but_not_one_with_a_slip() {
    let calling = |method| format!(".method static void f() {{ call void [mscorlib]{method}() ret }}");
    let (gap, slip) = (calling("System.Elsewhere.Unheard::Of"), calling("System.Console::Writeline"));
    let folder = Folder::with("gaps", &[("gap.il", &gap), ("slip.il", &slip)]);
    folder.expect(65, "verify gap.il");
    assert!(folder.expect(0, "asm gap.il").stderr.contains("warning[missing-type]"));
    assert!(folder.expect(0, "verify gap.dll").stderr.contains("System.Elsewhere.Unheard"));
    folder.expect(65, "asm slip.il");
}

#[test]
fn a_wrong_entry_point_is_refused_with_the_candidates() {
    let text = b".class Game { .method static void Start() { ret } .method static void Step(int32 n) { ret } }";
    for arguments in [&["run", "-"][..], &["run", "-", "--entry", "Game::Begin"]] {
        let outcome = cilvm(arguments, text);
        assert!(outcome.code == 65 && outcome.stderr.contains("Game::Start"), "{outcome:?}");
        assert!(!outcome.stderr.contains("Game::Step"));
    }
    assert!(cilvm(["run", "-", "--entry", "Game::Step"], text).stderr.contains("bad-entry-point"));
}

#[test]
fn colour_follows_the_environment() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let outcome = finish(command().args(["verify", "-"]).envs(variables.iter().copied()), UNDERFLOW.as_bytes());
        outcome.stderr.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command().args(["completions", "bash"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in
        [&["verify"][..], &["run", "-", "--max-memory", "lots"], &["run", "-", "--timeout=-1"], &["asm", "-"]]
    {
        assert_eq!(cilvm(arguments, HELLO.as_bytes()).code, 2, "{arguments:?}");
    }
}
