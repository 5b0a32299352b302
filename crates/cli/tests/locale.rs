//! Where the command finds its culture, and what turns invariant mode on.

#![cfg(feature = "globalization")]

mod common;

use common::{Folder, command, finish};

const PRINT_HALF: &str = ".method static void main() {
    .entrypoint
    ldc.r8 0.5
    call void [System.Console]System.Console::WriteLine(float64)
    ret
}";

const INVARIANT: &str = r#"{"runtimeOptions": {"configProperties": {"System.Globalization.Invariant": true}}}"#;

fn half(folder: &Folder, variables: &[(&str, &str)]) -> String {
    let mut command = command();
    command.current_dir(&folder.0).args(["run", "app.il"]).env_clear().envs(variables.iter().copied());
    finish(&mut command, b"").stdout
}

#[test]
fn the_first_variable_that_is_set_names_the_culture() {
    let folder = Folder::with("culture", &[("app.il", PRINT_HALF)]);
    assert_eq!(half(&folder, &[]), "0.5\n");
    assert_eq!(half(&folder, &[("LANG", "de_DE.UTF-8@euro")]), "0,5\n");
    assert_eq!(half(&folder, &[("LANG", "de_DE"), ("LC_ALL", "C")]), "0.5\n");
}

#[test]
fn the_variable_for_invariant_mode_overrides_the_runtime_configuration() {
    let folder = Folder::with("invariant", &[("app.il", PRINT_HALF), ("app.runtimeconfig.json", INVARIANT)]);
    assert_eq!(half(&folder, &[("LANG", "de_DE")]), "0.5\n");
    assert_eq!(half(&folder, &[("LANG", "de_DE"), ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "false")]), "0,5\n");
}
