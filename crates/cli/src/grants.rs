//! The flags that grant folders and environment variables.

use crate::failure::Failure;
use cilvm::{Access, Files, GrantError, Instance, Quota};
use clap::Args;
use std::path::{Component, Path};

/// The command's user chose the folders, so only what they cost the process is bounded.
const QUOTA: Quota = Quota { bytes: None, open_files: 1 << 16 };

/// What a program may reach besides the console.
#[derive(Args)]
pub struct GrantFlags {
    /// Lets the program read and write a folder, which it finds at GUEST, or else where it is on the host
    #[arg(long = "dir", value_name = "HOST[::GUEST]")]
    writable: Vec<String>,
    /// The same, but only to read
    #[arg(long = "read-dir", value_name = "HOST[::GUEST]")]
    readable: Vec<String>,
    /// Gives the program an environment variable, with this value or else with the host's
    #[arg(long = "env", value_name = "NAME[=VALUE]")]
    variables: Vec<String>,
}

impl GrantFlags {
    pub fn give_to(&self, instance: &mut Instance) -> Result<(), Failure> {
        instance.set_files(self.files()?);
        for grant in &self.variables {
            if let Some((name, value)) = grant.split_once('=') {
                instance.set_variable(name, value);
            } else if let Some(value) = std::env::var_os(grant) {
                instance.set_variable(grant, value.to_string_lossy());
            }
        }
        Ok(())
    }

    /// The program learns the host's working directory only if some folder keeps its place.
    fn files(&self) -> Result<Files, Failure> {
        let writable = self.writable.iter().map(|grant| (grant, Access::Write));
        let grants: Vec<_> = writable.chain(self.readable.iter().map(|grant| (grant, Access::Read))).collect();
        let mut files = Files::new();
        files.set_quota(QUOTA);
        if grants.iter().any(|(grant, _)| !grant.contains("::")) {
            files.set_working_directory(&guest_path_of(".")?)?;
        }
        for (grant, access) in grants {
            match grant.split_once("::") {
                Some((host, guest)) => files.grant_folder(host, guest, access)?,
                None => files.grant_folder(grant, &guest_path_of(grant)?, access)?,
            }
        }
        Ok(files)
    }
}

/// A host's path as an absolute Unix path. `C:\data` becomes `/C:/data`.
fn guest_path_of(host: &str) -> Result<String, Failure> {
    let absolute = std::path::absolute(Path::new(host));
    let absolute = absolute.map_err(|error| Failure::Unreadable { path: host.into(), error })?;
    let names = absolute.components().filter(|part| *part != Component::RootDir);
    Ok(names.fold("/".to_owned(), |path, name| path + &name.as_os_str().to_string_lossy() + "/"))
}

impl From<GrantError> for Failure {
    fn from(error: GrantError) -> Failure {
        match error {
            GrantError::Unopened { path, source } => Failure::Unreadable { path, error: source },
            other => Failure::Usage(other.to_string()),
        }
    }
}
