//! References held from outside guest memory: by the host, or by the guest's `GCHandle`s.

use crate::Ref;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Strong,
    /// Becomes null when nothing else keeps the object.
    Weak,
}

#[derive(Clone, Default)]
pub(crate) struct Handles {
    entries: Vec<Option<(Ref, Strength)>>,
    free: Vec<u32>,
}

impl Handles {
    pub const COST: u64 = size_of::<Option<(Ref, Strength)>>() as u64;

    pub fn insert(&mut self, object: Ref, strength: Strength) -> Handle {
        let index = self.free.pop().unwrap_or_else(|| {
            self.entries.push(None);
            self.entries.len() as u32 - 1
        });
        self.entries[index as usize] = Some((object, strength));
        Handle(index)
    }

    pub fn get(&self, handle: Handle) -> Option<Ref> {
        Some((*self.entries.get(handle.0 as usize)?)?.0)
    }

    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut Ref> {
        Some(&mut self.entries.get_mut(handle.0 as usize)?.as_mut()?.0)
    }

    pub fn remove(&mut self, handle: Handle) -> bool {
        let was_live = self.entries.get_mut(handle.0 as usize).and_then(Option::take).is_some();
        self.free.extend(was_live.then_some(handle.0));
        was_live
    }

    pub fn iter_mut(&mut self, wanted: Strength) -> impl Iterator<Item = &mut Ref> {
        self.entries.iter_mut().flatten().filter(move |entry| entry.1 == wanted).map(|entry| &mut entry.0)
    }
}
