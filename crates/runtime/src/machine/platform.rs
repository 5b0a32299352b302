//! All that the class library can reach outside the sandbox. The host chooses how much of it is real.

use crate::Raise;
use std::io::BufRead;
use std::time::Duration;

/// One of the two output streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Error,
}

/// The culture and the time zone in which a guest starts. The default is the invariant culture, in UTC.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    /// A name as `CultureInfo` takes it, such as `de-CH`. An empty one, or one that is malformed, is the invariant one.
    pub culture: String,
    /// An IANA id, such as `Europe/Zurich`. An empty or unknown one is UTC.
    pub time_zone: String,
    /// .NET's globalization-invariant mode: there is no other culture, and text is compared by code unit.
    pub is_invariant_mode: bool,
}

/// By default output is dropped, time is virtual and the seed is 0.
pub trait Platform: std::any::Any + Send {
    /// The bytes are UTF-8, unless the guest writes to the raw stream.
    fn write(&mut self, _stream: Stream, _bytes: &[u8]) -> Result<(), Raise> {
        Ok(())
    }

    fn input(&mut self) -> &mut dyn BufRead;

    /// Whether a read of [`Platform::input`] would end without waiting.
    fn is_input_ready(&mut self) -> bool {
        true
    }

    /// Whether waits are skipped, rather than measured by [`Platform::monotonic_clock`].
    fn is_time_virtual(&self) -> bool {
        true
    }

    /// Blocks the host's thread for a moment. It is never called in virtual time.
    fn sleep(&mut self, length: Duration) {
        std::thread::sleep(length);
    }

    /// The time since the Unix epoch.
    fn wall_clock(&mut self) -> Duration {
        Duration::ZERO
    }

    fn monotonic_clock(&mut self) -> Duration {
        Duration::ZERO
    }

    fn random_seed(&mut self) -> u64 {
        0
    }

    fn locale(&self) -> &Locale {
        const { &Locale { culture: String::new(), time_zone: String::new(), is_invariant_mode: false } }
    }

    /// What `Environment.GetCommandLineArgs` gives: the program's name, then its arguments.
    fn command_line(&self) -> &[String] {
        &[]
    }

    /// What `AppContext` starts with, by name and value.
    fn settings(&self) -> std::io::Result<&[(String, String)]> {
        Ok(&[])
    }

    /// The environment variables, by name and value. Of two with one name, the later holds.
    fn variables(&self) -> &[(String, String)] {
        &[]
    }

    /// The `cilvm_files::FileSystem`, which only the class library knows how to use.
    fn file_system(&self) -> Option<&dyn std::any::Any> {
        None
    }
}

/// The platform that grants nothing.
#[derive(Default)]
pub struct Sealed(std::io::Empty);

impl Platform for Sealed {
    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.0
    }
}
