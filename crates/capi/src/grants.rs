//! Granting folders and environment variables.

use crate::{CILVM_UNLIMITED, Error, Instance, attempt, name};
use cilvm::{Access, GrantError, Quota};
use std::ffi::c_char;
use std::ptr::NonNull;

/// The folders that a guest may use, and its quota.
pub struct Files(cilvm::Files);

fn refused(error: GrantError) -> cilvm::Error {
    std::io::Error::other(error).into()
}

/// No folders, the working directory `/`, and a quota of 256 MiB and 256 open files.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_files_new() -> Box<Files> {
    Box::new(Files(cilvm::Files::new()))
}

/// Grants a real folder, which the guest finds at `guest_path`. The folder is opened now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_files_grant_folder(
    files: &mut Files,
    folder: *const c_char,
    guest_path: *const c_char,
    may_write: bool,
) -> Option<Box<Error>> {
    let access = if may_write { Access::Write } else { Access::Read };
    attempt(|| files.0.grant_folder(name(folder)?, name(guest_path)?, access).map_err(refused))
}

/// Sets where the guest's relative paths start. That grants nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_files_set_working_directory(
    files: &mut Files,
    guest_path: *const c_char,
) -> Option<Box<Error>> {
    attempt(|| files.0.set_working_directory(name(guest_path)?).map_err(refused))
}

/// Sets how many bytes the guest may add, which may be `CILVM_UNLIMITED`, and how many files it may have open.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_files_set_quota(files: &mut Files, bytes: u64, open_files: u64) {
    files.0.set_quota(Quota { bytes: (bytes != CILVM_UNLIMITED).then_some(bytes), open_files });
}

/// The instances that were granted its folders keep them.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_files_delete(files: Option<Box<Files>>) {
    drop(files);
}

/// Grants folders, in place of any granted before, with a fresh quota.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_files(instance: NonNull<Instance>, files: &Files) -> Option<Box<Error>> {
    attempt(|| instance.as_ref().whole().map(|mut instance| instance.set_files(files.0.clone())))
}

/// Grants an environment variable. The guest takes a copy of them all when it first asks for one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_variable(
    instance: NonNull<Instance>,
    variable: *const c_char,
    value: *const c_char,
) -> Option<Box<Error>> {
    attempt(|| {
        instance.as_ref().whole()?.set_variable(name(variable)?, name(value)?);
        Ok(())
    })
}
