//! Counting what a guest uses: the bytes that it has added, and the files that it has open.
//!
//! Each amount is a [`Claim`] on a [`Budget`], given back when the claim is dropped. A file's claim is held by the
//! ledger while the file has a name, and by each handle of it, so a deleted file counts until it is closed. Deleting
//! what the guest did not write gives nothing back.

use crate::error::{FileError, Result};
use crate::lock;
use crate::volume::{Identity, Status};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

/// What a new file, folder or link counts for besides its content, so that empty ones are bounded too.
const ENTRY_COST: u64 = 1024;

/// How much a guest may use, over all its folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    /// The bytes that the guest may add, counting 1 KiB for each new name. `None` for no limit. The default is 256 MiB.
    pub bytes: Option<u64>,
    /// How many files may be open at once. The default is 256.
    pub open_files: u64,
}

impl Default for Quota {
    fn default() -> Quota {
        Quota { bytes: Some(256 << 20), open_files: 256 }
    }
}

/// What remains of an allowance.
#[derive(Clone)]
struct Budget(Arc<AtomicU64>);

pub(crate) struct Claim {
    budget: Budget,
    amount: u64,
}

impl Budget {
    fn new(amount: u64) -> Budget {
        Budget(Arc::new(AtomicU64::new(amount)))
    }

    fn claim(&self, amount: u64) -> Option<Claim> {
        self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(amount)).ok()?;
        Some(Claim { budget: self.clone(), amount })
    }

    fn empty_claim(&self) -> Claim {
        Claim { budget: self.clone(), amount: 0 }
    }
}

impl Claim {
    fn grow(&mut self, amount: u64) -> Result<()> {
        let mut more = self.budget.claim(amount).ok_or(FileError::QuotaExceeded)?;
        self.amount += std::mem::take(&mut more.amount);
        Ok(())
    }

    fn shrink(&mut self, amount: u64) {
        let amount = amount.min(self.amount);
        self.amount -= amount;
        self.budget.0.fetch_add(amount, Ordering::Relaxed);
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.shrink(self.amount);
    }
}

/// What a guest has added by one file or folder.
pub(crate) struct Account {
    _entry: Option<Claim>,
    content: Mutex<Claim>,
}

impl Account {
    /// Pays for `change`, which leaves the file no longer than `reach` or than it was. `length` measures the file.
    pub fn pay_for(
        &self,
        reach: u64,
        length: impl Fn() -> Result<u64>,
        change: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        // Held throughout, because a fork on another thread may be changing the same file.
        let mut content = lock(&self.content);
        let before = length()?;
        content.grow(reach.saturating_sub(before))?;
        let outcome = change();
        content.shrink(before.max(reach).saturating_sub(length()?));
        outcome
    }
}

pub(crate) struct Ledger {
    open_files: Budget,
    /// With no limit, no accounts are kept.
    bytes: Option<Budget>,
    accounts: Mutex<HashMap<Identity, Arc<Account>>>,
}

impl Ledger {
    pub fn new(quota: Quota) -> Ledger {
        let open_files = Budget::new(quota.open_files);
        Ledger { open_files, bytes: quota.bytes.map(Budget::new), accounts: Mutex::default() }
    }

    pub fn claim_open_file(&self) -> Result<Claim> {
        self.open_files.claim(1).ok_or(FileError::TooManyOpenFiles)
    }

    /// Pays for a name that is about to be made.
    pub fn claim_entry(&self) -> Result<Option<Claim>> {
        self.bytes.as_ref().map(|bytes| bytes.claim(ENTRY_COST).ok_or(FileError::QuotaExceeded)).transpose()
    }

    /// The account of a file or folder. If it is new, `entry` is what was paid for its name.
    pub fn account(&self, status: &Status, entry: Option<Claim>) -> Option<Arc<Account>> {
        let content = Mutex::new(self.bytes.as_ref()?.empty_claim());
        let mut accounts = lock(&self.accounts);
        // An account that a new file finds is that of one which the host has deleted.
        if entry.is_some() || !accounts.contains_key(&status.identity) {
            accounts.insert(status.identity, Arc::new(Account { _entry: entry, content }));
        }
        accounts.get(&status.identity).cloned()
    }

    /// Notes that what had this status has lost a name.
    pub fn note_removal(&self, status: &Status) {
        if status.links <= 1 || status.kind == crate::Kind::Folder {
            lock(&self.accounts).remove(&status.identity);
        }
    }
}
