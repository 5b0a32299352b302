//! The console, clock and seed that a host has granted to an instance. By default there are none.

use crate::search::Application;
use crate::{Error, StopReason};
use cilvm_runtime::{Locale, Machine, Platform, Raise, Stream};
use std::any::Any;
use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(crate) type Sink = Arc<Mutex<dyn Write + Send>>;
type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

/// A clone is for a copy of the instance, and shares with it all but the input.
#[derive(Clone, Default)]
pub(crate) struct Grants {
    pub stdout: Option<Sink>,
    pub stderr: Option<Sink>,
    pub stdin: InputStream,
    pub clock: Option<Clock>,
    pub monotonic_clock: Option<Clock>,
    pub has_virtual_time: bool,
    pub seed: u64,
    pub entropy: Option<Arc<dyn Fn() -> u64 + Send + Sync>>,
    pub locale: Locale,
    pub command_line: Vec<String>,
    pub application: Option<Arc<Application>>,
    pub variables: Vec<(String, String)>,
    pub files: Option<cilvm_files::FileSystem>,
}

/// The guest's standard input, which is empty unless it is granted.
#[derive(Default)]
pub(crate) struct InputStream {
    reader: Option<Box<dyn BufRead + Send>>,
    /// How many bytes the reader has shown and the guest has not taken. While there are some, no read will wait.
    ready: usize,
    pub probe: Option<Box<dyn Fn() -> bool + Send>>,
}

impl InputStream {
    pub fn new(reader: Box<dyn BufRead + Send>) -> InputStream {
        InputStream { reader: Some(reader), ..InputStream::default() }
    }
}

/// Input cannot be read twice, so a copy has none.
impl Clone for InputStream {
    fn clone(&self) -> InputStream {
        InputStream::default()
    }
}

const IS_OURS: &str = "every instance is made with `Grants`";

impl Grants {
    pub fn of(machine: &mut Machine) -> &mut Grants {
        (machine.platform() as &mut dyn Any).downcast_mut().expect(IS_OURS)
    }

    pub fn copied_from(machine: &Machine) -> Grants {
        (machine.platform_ref() as &dyn Any).downcast_ref::<Grants>().expect(IS_OURS).clone()
    }

    pub fn flush_stdout(&self) -> io::Result<()> {
        self.stdout.as_ref().map_or(Ok(()), |sink| lock(sink).flush())
    }
}

fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Turns a host's reason to stop, given as the cause of an error, into the one that the runtime knows.
fn with_runtime_cause(error: io::Error) -> io::Error {
    error.downcast::<StopReason>().map_or_else(|other| other, |reason| io::Error::other(reason.into_stop()))
}

fn failed_write(error: io::Error) -> Raise {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(&Error::Exit(code)) => Raise::Exit(code),
        _ => with_runtime_cause(error).into(),
    }
}

impl Read for Grants {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Grants {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.stdin.ready == 0 {
            // A prompt has to be seen before its answer is waited for. What cannot be written fails a later write.
            _ = self.flush_stdout();
        }
        let Some(reader) = &mut self.stdin.reader else { return Ok(&[]) };
        let bytes = reader.fill_buf().map_err(with_runtime_cause)?;
        self.stdin.ready = bytes.len();
        Ok(bytes)
    }

    fn consume(&mut self, count: usize) {
        self.stdin.ready = self.stdin.ready.saturating_sub(count);
        if let Some(reader) = &mut self.stdin.reader {
            reader.consume(count);
        }
    }
}

impl Platform for Grants {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<(), Raise> {
        let sink = match stream {
            Stream::Out => &self.stdout,
            Stream::Error => {
                self.flush_stdout().map_err(failed_write)?;
                &self.stderr
            }
        };
        sink.as_ref().map_or(Ok(()), |sink| lock(sink).write_all(bytes)).map_err(failed_write)
    }

    fn input(&mut self) -> &mut dyn BufRead {
        self
    }

    fn is_input_ready(&mut self) -> bool {
        let is_ready = self.stdin.ready > 0 || self.stdin.probe.as_ref().is_none_or(|is_ready| is_ready());
        if !is_ready {
            // The prompt must be seen, though other threads may never let the host sleep.
            _ = self.flush_stdout();
        }
        is_ready
    }

    fn is_time_virtual(&self) -> bool {
        self.has_virtual_time || self.clock.is_none() && self.monotonic_clock.is_none()
    }

    fn sleep(&mut self, length: Duration) {
        // What has been written must not wait too. What cannot be written fails a later write.
        _ = self.flush_stdout();
        std::thread::sleep(length);
    }

    fn wall_clock(&mut self) -> Duration {
        self.clock.as_ref().map_or(Duration::ZERO, |clock| clock())
    }

    fn monotonic_clock(&mut self) -> Duration {
        self.monotonic_clock.as_ref().or(self.clock.as_ref()).map_or(Duration::ZERO, |clock| clock())
    }

    fn locale(&self) -> &Locale {
        &self.locale
    }

    fn command_line(&self) -> &[String] {
        &self.command_line
    }

    fn settings(&self) -> io::Result<&[(String, String)]> {
        self.application.as_deref().map_or(Ok(&[]), Application::settings)
    }

    fn variables(&self) -> &[(String, String)] {
        &self.variables
    }

    fn file_system(&self) -> Option<&dyn Any> {
        Some(self.files.as_ref()?)
    }

    /// Without entropy it is SplitMix64, so that each `Random` and `Guid` differs and all follow from the one seed.
    fn random_seed(&mut self) -> u64 {
        if let Some(entropy) = &self.entropy {
            return entropy();
        }
        self.seed = self.seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.seed ^ self.seed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }
}

/// Collects what a guest prints, up to a size. Past it, the guest's writes throw `IOException`. Clones share the text.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), r#"
///     .method static void Greet() { ldstr "hello" call void [System.Console]System.Console::WriteLine(string) ret }"#)?;
/// let (mut instance, output) = (Linker::new().instantiate(&module, ())?, OutputBuffer::new(1 << 20));
/// instance.set_stdout(output.clone());
/// instance.call::<()>("Greet", ())?;
/// assert_eq!(output.take(), "hello\n");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct OutputBuffer {
    bytes: Arc<Mutex<Vec<u8>>>,
    capacity: usize,
}

impl OutputBuffer {
    /// An empty buffer that holds at most `capacity` bytes.
    pub fn new(capacity: usize) -> OutputBuffer {
        OutputBuffer { bytes: Arc::default(), capacity }
    }

    /// Empties the buffer, and gives its text.
    pub fn take(&self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut *lock(&self.bytes))).into_owned()
    }
}

impl Write for OutputBuffer {
    fn write(&mut self, more: &[u8]) -> std::io::Result<usize> {
        let mut bytes = lock(&self.bytes);
        match more.len().min(self.capacity - bytes.len()) {
            0 if !more.is_empty() => Err(std::io::Error::other("The output is longer than the host allows.")),
            count => bytes.write(&more[..count]),
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
