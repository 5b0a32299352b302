//! `cilvm compare`

mod common;

use common::{assert_holds, assert_holds_all, backends, expect};
use serde_json::Value;

const PROCESS: &str = "@programs/process.il --entry";

fn reports(line: &str, input: &str) -> Vec<Value> {
    let outcome = expect(0, &format!("compare --runs 2 --format json {line}"), input);
    assert_eq!(outcome.stderr, "", "progress is only for terminals");
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_program_is_measured_on_each_back_end_plain_and_optimised() {
    let reports = reports("examples/sum.il examples/hanoi.il", "");
    assert_eq!(
        reports.iter().map(|report| &report["file"]).collect::<Vec<_>>(),
        ["examples/sum.il", "examples/hanoi.il"]
    );
    let variants = reports[1]["variants"].as_array().unwrap();
    assert_eq!(variants.len(), 2 * backends().count());
    for (pair, backend) in variants.chunks(2).zip(backends()) {
        let [plain, optimised] = [0, 1].map(|index| pair[index]["dispatches"].as_u64());
        if backend == "jit" {
            assert!(optimised.is_none() && pair[1]["machine_code_bytes"].is_u64(), "{pair:?}");
            assert!(pair[1]["compilation_seconds"]["median"].is_f64(), "{pair:?}");
        } else {
            assert!(Some(0) < optimised && optimised < plain, "{pair:?}");
        }
        for variant in pair {
            let time = ["min", "median", "max"].map(|name| variant["run_seconds"][name].as_f64().unwrap());
            assert!(time.is_sorted() && variant["run_seconds"]["runs"].as_array().unwrap().len() == 2, "{variant}");
            assert!(variant["backend"] == *backend && variant["code_bytes"].as_u64() > Some(0), "{variant}");
            assert!(variant["operations"][0]["count"].as_u64() >= variant["operations"][1]["count"].as_u64());
        }
    }
}

#[test]
fn every_run_gets_the_same_input_arguments_seed_and_clock() {
    for (line, result) in
        [("P::Ask", "exit code 12,"), ("P::Arguments -- a b", "exit code 2,"), ("P::Chance", "exit code 0,")]
    {
        let report = &reports(&format!("{PROCESS} {line}"), "12\n")[0];
        assert_eq!(report["agree"], true, "{report}");
        assert_holds(report["variants"][0]["result"].as_str().unwrap(), result);
    }
}

#[test]
fn an_unhandled_exception_is_a_result_like_any_other() {
    let text = expect(0, &format!("compare --runs 1 {PROCESS} P::Throw"), "").stdout;
    assert_holds_all(
        &text,
        &["all runs agree: unhandled System.InvalidOperationException", "stack, plain", "most frequent"],
    );
}

#[test]
fn a_program_that_is_stopped_does_not_cost_the_others_their_figures() {
    let outcome = expect(71, "compare --runs 1 --max-stack 64K examples/stack_overflow.il examples/sum.il", "");
    assert_holds(&outcome.stderr, "stack overflow");
    assert!(outcome.stdout.starts_with("examples/sum.il\n"), "{outcome:?}");
}

#[test]
fn a_missing_file_is_found_before_anything_is_timed() {
    assert_eq!(expect(66, "compare examples/sum.il missing.il", "").stdout, "");
}

#[test]
fn the_page_holds_the_reports() {
    let page = expect(0, "compare --runs 1 examples/sum.il --html -", "").stdout;
    assert!(page.starts_with("<!doctype html>"));
    assert_holds(&page, "\"file\":\"examples/sum.il\"");
}
