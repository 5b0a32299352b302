//! Granting folders and environment variables to an instance.

use crate::Instance;
use crate::grants::Grants;
use cilvm_files::Files;

impl<T: Send + 'static> Instance<T> {
    /// Grants folders, in place of any granted before, with a fresh quota.
    ///
    /// A fork shares the folders and the quota, and [`Instance::restore`] does not undo what was written. Files that
    /// are open stay with this instance: in a fork, or after a restore, their use throws `IOException`.
    ///
    /// ```
    /// # use cilvm::*;
    /// let module = Module::new(&Engine::new(), r#"
    ///     .method static void Save(string) {
    ///         ldstr "/saves/slot.txt" ldarg.0
    ///         call void [System.Runtime]System.IO.File::WriteAllText(string, string) ret }"#)?;
    /// let saves = MemoryFolder::new();
    /// let mut files = Files::new();
    /// files.grant_memory(&saves, "/saves", Access::Write)?;
    ///
    /// let mut instance = Linker::new().instantiate(&module, ())?;
    /// instance.set_files(files);
    /// instance.call::<()>("Save", "level 3")?;
    /// assert_eq!(saves.read("slot.txt")?, b"level 3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_files(&mut self, files: Files) {
        Grants::of(&mut self.machine).files = Some(files.into());
    }

    /// Grants an environment variable. The guest takes a copy of them all when it first asks for one.
    pub fn set_variable(&mut self, name: impl Into<String>, value: impl Into<String>) {
        Grants::of(&mut self.machine).variables.push((name.into(), value.into()));
    }
}
