//! Files and variables as a guest meets them, and what becomes of natives' state in a copy of an instance.

use super::*;

fn check_with(files: impl Fn() -> Files, test: impl Fn(&mut Instance) -> Result<()>) {
    for engine in engines() {
        let module = Module::new(&engine, include_bytes!("files.dll")).unwrap();
        let mut instance = Linker::new().limits(LIMITS).instantiate(&module, ()).unwrap();
        instance.set_files(files());
        test(&mut instance).unwrap();
    }
}

/// A folder in memory that holds `a.txt`, as the working directory.
fn in_memory(access: Access, quota: Quota) -> Files {
    let folder = MemoryFolder::new();
    folder.write("a.txt", "text").unwrap();
    let mut files = Files::new();
    files.set_working_directory("/work").unwrap();
    files.grant_memory(&folder, ".", access).unwrap();
    files.set_quota(quota);
    files
}

fn writable() -> Files {
    in_memory(Access::Write, Quota { bytes: Some(20_000), open_files: 4 })
}

#[track_caller]
fn assert_throws<T: std::fmt::Debug>(result: Result<T>, class: &str, words: &str) {
    let text = message(result);
    assert!(text.starts_with(class) && text.contains(words), "{text}");
}

const DENIED: &str = "System.UnauthorizedAccessException";
const FAILED: &str = "System.IO.IOException";

#[test]
fn a_refusal_names_the_grant_that_is_missing() {
    check_with(Files::new, |vm| {
        assert_throws(vm.call::<String>("Guest::Read", "a.txt"), DENIED, "--read-dir");
        assert_eq!(vm.call::<String>("Guest::Variable", "PATH")?, "none");
        Ok(())
    });
    check_with(
        || in_memory(Access::Read, Quota::default()),
        |vm| {
            vm.set_variable("NAME", "value");
            assert_eq!(vm.call::<String>("Guest::Variable", "NAME")?, "value");
            assert_eq!(vm.call::<String>("Guest::Read", "a.txt")?, "text");
            assert_throws(vm.call::<String>("Guest::Read", "../a.txt"), DENIED, "'/a.txt'");
            assert_throws(vm.call::<()>("Guest::Write", ("a.txt", 1)), DENIED, "only to read");
            Ok(())
        },
    );
}

#[test]
fn forks_share_their_folders_and_one_quota() {
    check_with(writable, |vm| {
        let mut fork = vm.fork()?;
        vm.call::<()>("Guest::Write", ("b", 15_000))?;
        assert_eq!(fork.call::<String>("Guest::Read", "b")?.len(), 15_000);
        assert_throws(fork.call::<()>("Guest::Write", ("c", 15_000)), FAILED, "Disk quota exceeded");
        Ok(())
    });
}

#[test]
fn an_open_file_stays_with_its_instance() {
    check_with(writable, |vm| {
        vm.call::<()>("Guest::Hold", "a.txt")?;
        let saved = vm.snapshot()?;
        let mut fork = vm.fork()?;
        assert_throws(fork.call::<()>("Guest::UseHeld", ()), FAILED, "forked or saved");
        assert_throws(fork.call::<String>("Guest::Read", "a.txt"), FAILED, "being used");
        vm.call::<()>("Guest::UseHeld", ())?;

        vm.restore(&saved)?;
        assert_throws(vm.call::<()>("Guest::UseHeld", ()), FAILED, "forked or saved");
        assert_eq!(fork.call::<String>("Guest::Read", "a.txt")?.len(), 10_000);
        Ok(())
    });
}

#[cfg(feature = "compression")]
#[test]
fn a_compressor_stays_with_its_instance() {
    check_with(Files::new, |vm| {
        vm.call::<()>("Guest::HoldCompressor", ())?;
        assert_throws(vm.fork()?.call::<()>("Guest::UseHeld", ()), FAILED, "forked or saved");
        vm.call::<()>("Guest::UseHeld", ())
    });
}

#[test]
fn a_hash_goes_on_in_a_fork_and_random_keys_differ() {
    check_with(Files::new, |vm| {
        vm.call::<String>("Guest::Hash", 1)?;
        let mut fork = vm.fork()?;
        assert_eq!(vm.call::<String>("Guest::Hash", 2)?, fork.call::<String>("Guest::Hash", 2)?);
        assert_ne!(vm.call::<String>("Guest::Secret", ())?, fork.call::<String>("Guest::Secret", ())?);
        Ok(())
    });
}

#[test]
fn key_derivation_runs_out_of_fuel() {
    check_with(Files::new, |vm| {
        vm.set_fuel(Some(1_000_000));
        assert_eq!(vm.call::<()>("Guest::DeriveForEver", ()).unwrap_err().stop_reason(), Some(StopReason::OutOfFuel));
        Ok(())
    });
}

#[cfg(feature = "compression")]
#[test]
fn streams_count_against_the_limits_until_they_are_collected() {
    check_with(writable, |vm| {
        vm.call::<()>("Guest::Leak", ("a.txt", 100))?;
        let outcome = (0..100).try_for_each(|_| vm.call::<()>("Guest::HoldCompressor", ()));
        assert_throws(outcome, "System.OutOfMemoryException", "");
        Ok(())
    });
}

#[test]
fn a_folder_in_memory_gives_what_dotnet_gives_on_a_disk() -> Result<()> {
    let cases = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/cases/io");
    for name in ["file_errors", "files_directories", "files_missing", "files_streams", "files_whole"] {
        let case = cases.join(name);
        let module = Module::from_file(&Engine::new(), case.with_extension("dll"))?;
        let mut files = Files::new();
        files.set_working_directory("/work").unwrap();
        files.grant_memory(&MemoryFolder::new(), ".", Access::Write).unwrap();
        let output = OutputBuffer::new(1 << 20);
        let mut instance = Linker::new().instantiate(&module, ())?;
        instance.set_files(files);
        instance.set_stdout(output.clone());
        assert_eq!(module.entry_point(None)?.run(&mut instance, &[])?, Ending::Exited(0), "{name}");
        assert_eq!(output.take(), std::fs::read_to_string(case.with_extension("out")).unwrap(), "{name}");
    }
    Ok(())
}
