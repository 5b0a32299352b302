//! Figures about what an instance has done, and about the code that its module has translated.

use crate::{Instance, Module};
use std::collections::BTreeMap;
use std::time::Duration;

/// What an instance has used so far: see [`Instance::statistics`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Statistics {
    /// Units of fuel, whether or not it is limited.
    pub fuel_used: u64,
    /// How often garbage has been collected.
    pub collections: u64,
    /// The bytes of all objects, living or not.
    pub allocated: u64,
    /// The most bytes that the heap has held at once.
    pub peak_heap: u64,
    /// The most bytes of stack that a call has used.
    pub peak_stack: u64,
}

/// The methods that a module has translated so far, for all its instances and with the class library's.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TranslationStatistics {
    /// Each instantiation of a generic method counts.
    pub methods: usize,
    /// The bytes of their code.
    pub code_size: usize,
    /// About how many bytes the code and the loaded types take of [`Engine::max_code`](crate::Engine::max_code).
    pub memory: usize,
    /// The time that it took.
    pub time: Duration,
}

impl<T> Instance<T> {
    /// What the instance has used so far.
    pub fn statistics(&self) -> Statistics {
        let counted = self.machine.statistics();
        Statistics {
            fuel_used: counted.fuel_used,
            collections: counted.heap.collections,
            allocated: counted.heap.allocated,
            peak_heap: counted.heap.peak,
            peak_stack: counted.stack_high_water,
        }
    }

    /// How often each kind of the back end's instructions has run, the most frequent first. It is empty unless the
    /// engine was told to [count them](crate::Engine::count_dispatches).
    ///
    /// ```
    /// # use cilvm::*;
    /// let module = Module::new(&Engine::new().count_dispatches(true), ".method static void Rest() { ret }")?;
    /// let mut instance = Linker::new().instantiate(&module, ())?;
    /// instance.call::<()>("Rest", ())?;
    /// assert_eq!(instance.dispatches(), [("return".to_owned(), 1)]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn dispatches(&self) -> Vec<(String, u64)> {
        // Instructions that differ only in the width of their operands have one name, and are counted together.
        let mut by_name = BTreeMap::<_, u64>::new();
        let counts = self.machine.statistics().dispatches.into_iter().enumerate();
        for (index, count) in counts.filter(|&(_, count)| count > 0) {
            *by_name.entry(self.machine.program().instruction_name(index).unwrap_or_default()).or_default() += count;
        }
        let mut dispatches: Vec<_> = by_name.into_iter().collect();
        dispatches.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        dispatches
    }
}

impl Module {
    /// What has been translated so far. A method is translated when it is first called.
    pub fn translation_statistics(&self) -> TranslationStatistics {
        TranslationStatistics {
            methods: self.program.translated().count(),
            code_size: self.program.translated().map(|(_, code)| code.size()).sum(),
            memory: self.program.loader().budget_used(),
            time: self.program.translation_time(),
        }
    }

    /// The names of the [`Framework`](crate::Framework)'s assemblies that serve this program, where the built-in
    /// library lacks something that it names.
    pub fn framework_assemblies(&self) -> Vec<&str> {
        let loader = self.program.loader();
        let mut names: Vec<_> = loader.framework_modules().map(|module| loader.module(module).name.as_str()).collect();
        names.sort_unstable();
        names
    }
}
