//! Remembers the tokens that were found sound, so that checking a module loads each one once.

use crate::Local;
use crate::interpreter::Interpreter;
use cilvm_loader::{MethodId, TypeId};
use cilvm_metadata::Token;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Holds for one module and mode, and only outside generic code, where a token means the same in every method.
/// A faulty token is never kept, since each of its uses is reported.
#[derive(Default)]
pub(crate) struct Memo {
    pub types: Known<TypeId>,
    pub methods: Known<MethodId>,
    pub locals: Known<Vec<Local>>,
    /// The references to methods whose signatures have `class` and `valuetype` right.
    pub well_spelt: Known<()>,
}

pub(crate) struct Known<T>(RefCell<FxHashMap<Token, T>>);

impl<T> Default for Known<T> {
    fn default() -> Self {
        Known(RefCell::default())
    }
}

impl Interpreter<'_> {
    pub fn recall<T: Clone>(&self, part: impl Fn(&Memo) -> &Known<T>, token: Token) -> Option<T> {
        part(self.memo?).0.borrow().get(&token).cloned()
    }

    pub fn remember<T: Clone>(&self, part: impl Fn(&Memo) -> &Known<T>, token: Token, value: &T) {
        if let Some(memo) = self.memo {
            part(memo).0.borrow_mut().insert(token, value.clone());
        }
    }

    /// What `load` gives, which is not asked again once it has succeeded.
    pub fn load_once<T: Clone, E>(
        &self,
        part: impl Fn(&Memo) -> &Known<T>,
        token: Token,
        load: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        self.recall(&part, token).map_or_else(|| load().inspect(|value| self.remember(&part, token, value)), Ok)
    }
}
