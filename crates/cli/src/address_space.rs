//! The default memory limit, which must fit in the address space that the process may have.

/// Without `ulimit`.
const USUAL_LIMIT: u64 = 8 << 30;
/// For the command itself: its code, its threads' stacks, and types and translated code.
const OWN_SPACE: u64 = 256 << 20;

/// An instance reserves about 1.3 times its limit, and host memory that counts against the limit lies outside that.
pub fn default_memory_limit() -> u64 {
    let fitting = |space: u64| (space.saturating_sub(OWN_SPACE) / 5 * 2).max(space / 16);
    allowed_space().map_or(USUAL_LIMIT, |space| USUAL_LIMIT.min(fitting(space)))
}

/// The lower of `ulimit -v` and `ulimit -d`. Both count memory that is reserved and not yet used.
#[cfg(unix)]
fn allowed_space() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current).min()
}

#[cfg(not(unix))]
fn allowed_space() -> Option<u64> {
    None
}
