//! `cilvm trace`, and `cilvm disasm --backend`.

mod common;

use common::{assert_holds, assert_holds_all, backends, check_file, expect, repository};
use serde_json::Value;

const PROCESS: &str = "@programs/process.il --entry";

/// `traces/NAME.il` gives `traces/NAME.trace`. Set `BLESS` to rewrite the traces.
fn check(name: &str, flags: &str, code: i32) {
    let trace =
        expect(code, &format!("trace @traces/{name}.il {flags}"), "").stdout.replace("crates/cli/tests/traces/", "");
    check_file(&repository().join(format!("crates/cli/tests/traces/{name}.trace")), &trace);
}

#[test]
fn values() {
    check("values", "--changes", 0);
}

#[test]
fn exceptions() {
    check("exceptions", "", 70);
}

#[test]
fn calls() {
    check("calls", "", 0);
}

#[test]
fn the_manual_shows_a_true_trace() {
    let manual = std::fs::read_to_string(repository().join("docs/tracing.md")).unwrap();
    assert_holds(&manual, &expect(0, "trace examples/sum.il", "").stdout);
}

#[test]
fn methods_can_be_chosen() {
    let trace = expect(0, "trace examples/factorial.il 3 --method ITERATIVE", "").stdout;
    assert!(trace.starts_with("Iterative(n = 3)") && !trace.contains("Recursive"), "{trace}");
    assert!(trace.ends_with("stdout> 3! = 6 by recursion, and 6 by a loop\n"), "{trace}");
    assert_holds(&expect(0, "trace examples/sum.il --method Nothing", "").stderr, "no method that ran matches");
    assert_holds(&expect(0, "trace examples/sum.il --library", "").stdout, "\n  Console::WriteLine(value = 4)");
}

#[test]
fn the_limit_on_steps_is_exact() {
    let outcome = expect(71, "trace examples/sum.il --max-steps 2", "");
    assert!(outcome.stdout.lines().count() == 3 && outcome.stdout.contains("[1, 3]"), "{outcome:?}");
    assert_holds(&outcome.stderr, "--max-steps");
    expect(0, "trace examples/hello.il --max-steps 3", "");
}

#[test]
fn a_traced_program_reads_its_input_and_gives_its_exit_code() {
    let trace = expect(12, &format!("trace {PROCESS} P::Ask"), "12\n").stdout;
    assert_holds_all(&trace, &["stdout> number?", "[\"12\"]", "returns 12"]);
    assert!(expect(42, &format!("trace {PROCESS} P::Exit"), "").stdout.ends_with("call Environment::Exit\n"));
}

#[test]
fn a_trace_goes_into_generated_code() {
    let trace = expect(71, "trace tests/cases/reflection/repeated_dynamic_methods.dll --max-steps 75", "").stdout;
    let (_, inside) = trace.split_once("lambda_method0(A_0 = 0)").expect("the dynamic method is entered");
    assert_holds_all(inside, &["IL_0002  add", "returns 0"]);
}

#[test]
fn a_new_object_in_an_old_place_gets_a_new_number() {
    assert_holds(&expect(0, &format!("trace {PROCESS} P::Litter --max-memory 4M"), "").stdout, "[uint8[100000]#200]");
}

#[test]
fn size_is_linear_in_steps_however_deep_the_calls() {
    for flags in ["", "--html -"] {
        let size = |steps| {
            expect(71, &format!("trace examples/stack_overflow.il --max-steps {steps} {flags}"), "").stdout.len()
        };
        assert!(size(8000) < 5 * size(2000));
    }
}

#[test]
fn a_page_holds_the_run_as_data_and_never_as_markup() {
    let page = expect(0, &format!("trace {PROCESS} P::Markup --html -"), "").stdout;
    let data = page.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
    assert!(!data.contains('<'));
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["output"][0][2], "</script><script>alert(1)</script><!--\n");
    assert_eq!(data["steps"].as_array().unwrap().len(), 4);
    assert_eq!(data["ending"], "The program exits with code 0.");
}

#[test]
fn translated_code_stands_beside_its_il() {
    for backend in backends() {
        for flags in ["", "--plain"] {
            let listing =
                expect(0, &format!("disasm examples/sum.il --backend {backend} {flags} --method Sum"), "").stdout;
            assert_holds_all(&listing, &["int32 Sum(int32, int32)", "add.i32(", "return"]);
            let il: Vec<_> =
                listing.lines().filter_map(|line| line.strip_prefix("  IL_")?.split_whitespace().nth(1)).collect();
            assert_eq!(il, ["ldarg.0", "ldarg.1", "add", "ret"], "{listing}");
        }
    }
    assert_holds(&expect(0, "disasm @programs/process.il --backend stack -m Same", "").stdout, "P::Same<int32>");
    expect(2, "disasm examples/sum.il --plain", "");
    expect(2, "disasm examples/sum.il --backend stack --method Nothing", "");
}
