//! A C host's grants and budgets reach the guest.

mod common;

use cilvm_c::*;
use common::{made, message, pointer};
use std::ffi::{CStr, CString};
use std::ptr::{NonNull, null, null_mut};

const SCRIPT: &str = r#"
    .method static void Read() {
        ldstr "FILE" call string [mscorlib]System.Environment::GetEnvironmentVariable(string)
        call string [mscorlib]System.IO.File::ReadAllText(string) pop ret }
    .method static void Write() {
        ldstr "new.txt" ldstr "" call void [mscorlib]System.IO.File::WriteAllText(string, string) ret }
    .method static void Expand<T>() { call void Expand<!!T[]>() ret }
    .method static void Grow() { call void Expand<int32>() ret }"#;

// SAFETY, for all below: every pointer comes from the library or from a live variable, as the header asks.
fn start(engine: &Engine) -> (Box<Module>, NonNull<Instance>) {
    let text = SCRIPT.as_ptr().cast();
    let module = made(|out| unsafe { cilvm_engine_load(engine, c"script".as_ptr(), text, SCRIPT.len(), out) });
    let instance = pointer(made(|out| cilvm_linker_instantiate(&cilvm_linker_new(), &module, null_mut(), out)));
    (module, instance)
}

/// The message of its failure, which is empty if it returns.
fn call(module: &Module, instance: NonNull<Instance>, name: &CStr) -> String {
    let func = made(|out| unsafe { cilvm_module_func(module, name.as_ptr(), out) });
    message(unsafe { cilvm_func_call(&raw const *func, instance, null(), 0, null_mut()) }).unwrap_or_default()
}

#[test]
fn a_folder_and_a_variable_can_be_granted() {
    let (module, instance) = start(&cilvm_engine_new());
    let folder = CString::new(env!("CARGO_MANIFEST_DIR")).unwrap();
    let mut files = cilvm_files_new();
    let outcomes = unsafe {
        [
            cilvm_files_grant_folder(&mut files, folder.as_ptr(), c"/crate".as_ptr(), false),
            cilvm_files_set_working_directory(&mut files, c"/crate".as_ptr()),
            cilvm_instance_set_files(instance, &files),
            cilvm_instance_set_variable(instance, c"FILE".as_ptr(), c"Cargo.toml".as_ptr()),
        ]
    };
    assert_eq!(outcomes.map(message), [None, None, None, None]);
    assert_eq!(call(&module, instance, c"Read"), "");
    assert!(call(&module, instance, c"Write").contains("/crate/new.txt"));
}

#[test]
fn an_engine_bounds_types_and_code() {
    let mut engine = cilvm_engine_new();
    cilvm_engine_set_max_code(&mut engine, 100_000);
    let (module, instance) = start(&engine);
    assert!(call(&module, instance, c"Grow").contains("budget of 100000 bytes"));
}
