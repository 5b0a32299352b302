//! The console, clock and seed that a host has granted to an instance. By default there are none.

use cilvm_runtime::{Machine, Platform, Raise, Stream};
use std::any::Any;
use std::io::{BufRead, Cursor, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(crate) type Sink = Arc<Mutex<dyn Write + Send>>;

#[derive(Default)]
pub(crate) struct Grants {
    pub stdout: Option<Sink>,
    pub stderr: Option<Sink>,
    pub stdin: Option<Box<dyn BufRead + Send>>,
    pub clock: Option<Arc<dyn Fn() -> Duration + Send + Sync>>,
    pub seed: u64,
    no_input: Cursor<[u8; 0]>,
}

const IS_OURS: &str = "every instance is made with `Grants`";

impl Grants {
    pub fn of(machine: &mut Machine) -> &mut Grants {
        (machine.platform() as &mut dyn Any).downcast_mut().expect(IS_OURS)
    }

    /// For a copy of an instance. Input cannot be read twice, so the copy has none.
    pub fn copied_from(machine: &Machine) -> Grants {
        let Grants { stdout, stderr, clock, seed, .. } =
            (machine.platform_ref() as &dyn Any).downcast_ref().expect(IS_OURS);
        Grants {
            stdout: stdout.clone(),
            stderr: stderr.clone(),
            clock: clock.clone(),
            seed: *seed,
            ..Grants::default()
        }
    }

    fn now(&self) -> Duration {
        self.clock.as_ref().map_or(Duration::ZERO, |clock| clock())
    }
}

fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Platform for Grants {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<(), Raise> {
        let sink = if stream == Stream::Out { &self.stdout } else { &self.stderr };
        Ok(sink.as_ref().map_or(Ok(()), |sink| lock(sink).write_all(bytes))?)
    }

    fn input(&mut self) -> &mut dyn BufRead {
        match &mut self.stdin {
            Some(input) => input,
            None => &mut self.no_input,
        }
    }

    fn wall_clock(&mut self) -> Duration {
        self.now()
    }

    fn monotonic_clock(&mut self) -> Duration {
        self.now()
    }

    /// SplitMix64, so that each `Random` and `Guid` differs and all follow from the one seed.
    fn random_seed(&mut self) -> u64 {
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
