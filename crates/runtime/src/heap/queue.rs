//! A short queue in which something waits while its memory is prefetched.

pub(super) const QUEUE_LENGTH: usize = 16;

#[derive(Default)]
pub(super) struct Queue {
    items: [usize; QUEUE_LENGTH],
    /// How many have ever entered, and left.
    entered: usize,
    left: usize,
}

impl Queue {
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.entered - self.left == QUEUE_LENGTH
    }

    /// It must not be full.
    #[inline(always)]
    pub fn push(&mut self, item: usize) {
        self.items[self.entered % QUEUE_LENGTH] = item;
        self.entered += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        (self.left < self.entered).then(|| {
            self.left += 1;
            self.items[(self.left - 1) % QUEUE_LENGTH]
        })
    }
}
