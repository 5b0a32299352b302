//! `cilvm run`: the examples, and a program's dealings with its process.

mod common;

use common::{assert_holds, assert_holds_all, backends, command_for, expect, outcome_of, start};
use std::io::{BufRead, BufReader, Read};

const PROCESS: &str = "@programs/process.il --entry";

fn first_line(stream: impl Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

#[test]
fn the_examples_run_on_every_back_end() {
    let hanoi = [
        "1 from A to C",
        "2 from A to B",
        "1 from C to B",
        "3 from A to C",
        "1 from B to A",
        "2 from B to C",
        "1 from A to C",
    ];
    let hanoi = hanoi.map(|step| format!("Move disc {step}\n")).concat() + "7 moves\n";
    let examples = [
        ("hello.il", 0, "Hello, World!\n"),
        ("sum.il", 0, "4\n"),
        ("factorial.il", 0, "10! = 3628800 by recursion, and 3628800 by a loop\n"),
        ("factorial.il 21", 70, ""),
        ("hanoi.il", 0, &hanoi),
        ("stack_overflow.il --max-stack 1M", 71, "Adding up 10 + 9 + 8 + ...\n"),
    ];
    for backend in backends() {
        for (example, code, output) in examples {
            assert_eq!(expect(code, &format!("run examples/{example} --backend {backend}"), "").stdout, output);
        }
    }
}

#[test]
fn arguments_reach_the_program_and_its_result_is_the_exit_code() {
    assert_eq!(expect(3, &format!("run {PROCESS} P::Arguments één -- --stats -x"), "").stdout, "één|--stats|-x\n");
    assert_eq!(expect(0, &format!("run {PROCESS} P::Arguments"), "").stdout, "\n");
    assert_eq!(expect(2, &format!("run {PROCESS} P::Arguments -3 -0.5"), "").stdout, "-3|-0.5\n");
    expect(12, &format!("run {PROCESS} P::Ask"), "12\r\n");
}

#[test]
fn exit_flushes_the_output_and_keeps_the_low_byte() {
    assert_eq!(expect(42, &format!("run {PROCESS} P::Exit"), "").stdout, "unfinished line");
}

#[test]
fn an_unhandled_exception_is_reported_with_its_source_line() {
    let report = expect(70, &format!("run {PROCESS} P::Throw"), "").stderr;
    assert_holds(&report, "Unhandled exception. System.InvalidOperationException: no such thing\n   at P.Throw() in ");
    assert_holds(&report, "process.il:32");
}

#[test]
fn each_limit_names_its_flag() {
    assert_holds(&expect(71, &format!("run {PROCESS} P::Spin --fuel 100000"), "").stderr, "100000 units (--fuel)");
    assert_holds(&expect(71, &format!("run {PROCESS} P::Spin --timeout 0.05"), "").stderr, "50ms (--timeout)");
    assert_holds(&expect(70, &format!("run {PROCESS} P::Hoard --max-memory 16M"), "").stderr, "OutOfMemoryException");
    assert_holds(&expect(71, "run examples/sum.il --max-stack 0", "").stderr, "(--max-stack)");
    let overflow = expect(71, "run examples/stack_overflow.il --max-stack 64K", "").stderr;
    assert_holds(&overflow, "64 KiB of stack (--max-stack)");
    assert!(overflow.lines().count() < 10, "{overflow}");
}

#[test]
fn statistics_go_to_standard_error_and_fuel_repeats() {
    let fuel = || {
        let outcome = expect(0, "run examples/sum.il --stats", "");
        assert_eq!(outcome.stdout, "4\n");
        assert_holds_all(&outcome.stderr, &["time", "translation", "collections", "peak heap", "stack"]);
        outcome.stderr.lines().find_map(|line| line.strip_prefix("fuel")?.trim().parse::<u64>().ok()).unwrap()
    };
    assert!(fuel() > 0);
    assert_eq!(fuel(), fuel());
}

#[test]
fn a_timeout_ends_a_wait_for_input() {
    for command in ["run", "trace", "compare"] {
        let mut child = start(&mut command_for(&format!("{command} {PROCESS} P::Ask --timeout 0.2")));
        let _silent_input = child.stdin.take();
        let outcome = outcome_of(child);
        assert_eq!(outcome.code, 71, "{command}: {outcome:?}");
        assert_holds(&outcome.stderr, "timeout");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for command in ["run", "trace --max-steps 999999999", "trace --method Nothing"] {
        let mut child = start(&mut command_for(&format!("{command} {PROCESS} P::Chatter")));
        first_line(child.stdout.take().unwrap());
        let outcome = outcome_of(child);
        assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""), "{command}");
    }
}

#[test]
fn output_appears_while_the_program_computes() {
    let mut child = start(&mut command_for(&format!("run {PROCESS} P::Ponder")));
    assert_eq!(first_line(child.stdout.as_mut().unwrap()), "thinking");
    child.kill().unwrap();
    child.wait().unwrap();
}

#[cfg(unix)]
#[test]
fn a_timeout_ends_a_write_to_a_full_pipe() {
    let mut child = start(&mut command_for(&format!("run {PROCESS} P::Chatter --timeout 0.3")));
    let _unread_output = child.stdout.take();
    let outcome = outcome_of(child);
    assert_eq!(outcome.code, 71, "{outcome:?}");
    assert_holds(&outcome.stderr, "(--timeout)");
}

#[cfg(unix)]
fn send_signal(child: &std::process::Child, name: &str) {
    let sent = std::process::Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status();
    assert!(sent.unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_request_to_terminate_ends_the_process_by_that_signal() {
    use std::os::unix::process::ExitStatusExt;
    let mut child = start(&mut command_for(&format!("run {PROCESS} P::Ponder")));
    first_line(child.stdout.as_mut().unwrap());
    send_signal(&child, "TERM");
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_loop_or_a_wait_and_says_where() {
    for (method, speaks_on_stdout) in [("Spin", false), ("Ask", true)] {
        let mut child = start(&mut command_for(&format!("run {PROCESS} P::{method}")));
        let _silent_input = child.stdin.take();
        match speaks_on_stdout {
            true => first_line(child.stdout.as_mut().unwrap()),
            false => first_line(child.stderr.as_mut().unwrap()),
        };
        send_signal(&child, "INT");
        let outcome = outcome_of(child);
        assert_eq!(outcome.code, 71, "{outcome:?}");
        assert_holds(&outcome.stderr, "interrupted");
        assert_holds(&outcome.stderr, &format!("at P.{method}()"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    for command in ["run", "trace"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command_for(&format!("{command} examples/sum.il")).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(73), "{command}: {output:?}");
    }
}

#[test]
fn a_newcomer_is_told_what_to_type() {
    assert_holds(&expect(2, "examples/sum.il", "").stderr, "cilvm run examples/sum.il");
    assert_holds(&expect(65, "verify examples/sum.il examples/hello.il", "").stderr, "one at a time");
}

#[test]
#[cfg(target_os = "linux")]
fn the_default_memory_limit_fits_the_address_space() {
    for limit in ["-v 4000000", "-d 1000000"] {
        let script = format!("ulimit {limit} && exec \"$0\" run benches/hello.dll");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(common::repository()).args(["-c", &script, env!("CARGO_BIN_EXE_cilvm")]);
        let outcome = outcome_of(start(&mut shell));
        assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""), "{limit}");
    }
}
