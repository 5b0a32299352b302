//! The second thread, which compiles the hottest of the hotspots that wait while the interpreter goes on.

use crate::unit::Workshop;
use crate::{Jit, policy};
use cilvm_ir::FunctionId;
use cilvm_runtime::Program;
use cilvm_runtime::program::{Function, Hotspot};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

/// The thread ends when it has had nothing to do for this long, and starts again when it has.
const PATIENCE: Duration = Duration::from_millis(250);

/// A hotspot that waits. It does not keep its program alive.
pub struct Job {
    pub program: Weak<Program>,
    pub function: FunctionId,
    pub block: u32,
}

#[derive(Default)]
struct Waiting {
    jobs: Vec<Job>,
    has_thread: bool,
}

#[derive(Default)]
pub struct Queue {
    waiting: Mutex<Waiting>,
    has_jobs: Condvar,
}

impl Job {
    fn find<'p>(&self, program: &'p Program) -> Option<(&'p Function, &'p Hotspot)> {
        let function = program.function(self.function);
        Some((function, function.hotspot_at(self.block)?))
    }

    /// Counting goes on while a job waits.
    fn heat(&self) -> Option<u32> {
        Some(policy::urgency(self.find(&*self.program.upgrade()?)?.1))
    }
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// If the system has no thread to give, the job waits for the next attempt.
    pub fn add(jit: &Arc<Jit>, job: Job) {
        let mut waiting = jit.queue.lock();
        waiting.jobs.push(job);
        if waiting.has_thread {
            jit.queue.has_jobs.notify_one();
        } else {
            let jit = Arc::clone(jit);
            waiting.has_thread = std::thread::Builder::new().name("cilvm-jit".into()).spawn(move || work(&jit)).is_ok();
        }
    }

    fn take(&self) -> Option<Job> {
        let waited = self.has_jobs.wait_timeout_while(self.lock(), PATIENCE, |waiting| waiting.jobs.is_empty());
        let (mut waiting, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let hottest = (0..waiting.jobs.len()).max_by_key(|&place| waiting.jobs[place].heat());
        waiting.has_thread = hottest.is_some();
        hottest.map(|place| waiting.jobs.swap_remove(place))
    }
}

fn work(jit: &Jit) {
    let mut workshop = Workshop::new(jit);
    while let Some(job) = jit.queue.take() {
        if let Some(program) = job.program.upgrade()
            && let Some((function, hotspot)) = job.find(&program)
        {
            jit.compile(&mut workshop, &program, function, hotspot);
        }
    }
}
