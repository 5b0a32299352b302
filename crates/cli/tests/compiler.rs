//! The flags of the jit back end, and the command on a system that refuses it.

#![cfg(feature = "jit")]

mod common;

use common::{assert_holds, expect};

const HANOI: &str = "run examples/hanoi.il --backend jit --stats";

#[test]
fn a_short_program_compiles_nothing_unless_it_is_told_to() {
    assert_holds(&expect(0, &format!("{HANOI} --no-compiler-thread"), "").stderr, "for 0 methods and 0 loops");
    let all = expect(0, &format!("{HANOI} --compile all"), "").stderr;
    assert!(!all.contains("for 0 methods"), "{all}");
    assert_holds(&all, "hot but not compiled   0\n");
}

#[test]
#[cfg(target_os = "linux")]
fn without_executable_memory_the_interpreter_carries_on() {
    use std::ffi::{c_int, c_ulong};
    use std::os::unix::process::CommandExt;

    const PR_SET_MDWE: c_int = 65;
    const REFUSE_EXEC_GAIN: c_ulong = 1;
    const UNUSED: c_ulong = 0;
    unsafe extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
    }
    // SAFETY: this option takes four numbers.
    let refuse = || match unsafe { prctl(PR_SET_MDWE, REFUSE_EXEC_GAIN, UNUSED, UNUSED, UNUSED) } {
        0 => Ok(()),
        _ => Err(std::io::Error::last_os_error()),
    };
    let mut command = common::command_for(&format!("{HANOI} --compile all"));
    // SAFETY: the child makes one system call before it starts the command, and allocates nothing.
    let output = match unsafe { command.pre_exec(refuse) }.output() {
        Err(error) if error.kind() == std::io::ErrorKind::InvalidInput => return eprintln!("skipped: needs Linux 6.3"),
        output => output.unwrap(),
    };
    assert_holds(&String::from_utf8_lossy(&output.stderr), "the system refuses executable memory");
    assert_eq!(String::from_utf8_lossy(&output.stdout), expect(0, HANOI, "").stdout);
    assert!(output.status.success());
}
