//! Which stacks are ready to run, which are blocked and until when, and whose turn comes next.
//!
//! Every guest thread has a *seat* here. So has a call from the host, from when it first gives way until it ends; a call
//! that never does pays nothing. Guest threads have no time of their own: they run inside whichever call the host is
//! making, which is then the only call that may have a turn.

use super::Thread;
use std::collections::{BTreeMap, VecDeque};
use std::num::NonZeroU32;
use std::time::Duration;

/// How many slices of fuel a thread may use before the next that is ready has its turn: about a quarter of a million
/// instructions.
const SLICES_PER_TURN: u32 = 64;

/// The name of a seat. The guest holds it as a number, so a stale or forged one must lead to none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    index: u32,
    serial: NonZeroU32,
}

impl Ticket {
    /// The number that the guest holds. It is never 0.
    pub fn number(self) -> u64 {
        u64::from(self.serial.get()) << 32 | u64::from(self.index)
    }

    /// The inverse of [`Ticket::number`].
    pub fn from_number(number: u64) -> Option<Ticket> {
        Some(Ticket { index: number as u32, serial: NonZeroU32::new((number >> 32) as u32)? })
    }
}

/// A thread as the guest knows it: a guest thread's ticket, or `None` for the one that all the host's calls share.
pub(crate) type Identity = Option<Ticket>;

/// When a sleeper is due, and a number that puts those that are due together in the order in which they fell asleep.
type Alarm = (Duration, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Running,
    Ready,
    Blocked(Option<Alarm>),
    /// A guest thread that has returned, and is current only until the next switch.
    Ended,
}

pub(crate) struct Seat {
    serial: NonZeroU32,
    state: State,
    is_queued: bool,
    pub is_guest: bool,
    /// The call in which it last had a turn. A call's own seat names itself.
    pub call: Ticket,
    /// `None` while the stack is current, or is parked as a coroutine's.
    pub stack: Option<Box<Thread>>,
    /// Its thread statics, and who it is, while those of another thread are in place.
    pub statics: Vec<u8>,
    pub identity: Identity,
    /// Whether its call was paused in the midst of an atomic section.
    pub was_atomic: bool,
}

impl Seat {
    /// The host memory that counts against the limit for a seat, beside its stack's and its statics'.
    pub const COST: u64 = (size_of::<Seat>() + size_of::<Thread>() + 4 * size_of::<Alarm>()) as u64;
}

#[derive(Default)]
pub(crate) struct Scheduler {
    seats: Vec<Option<Seat>>,
    free: Vec<u32>,
    last_serial: u32,
    /// It may also hold seats that have since been freed or have gone on.
    ready: VecDeque<Ticket>,
    sleepers: BTreeMap<Alarm, Ticket>,
    alarms_set: u64,
    guests: usize,
    /// The slices that have been used in this turn since there was anyone else to run.
    slices_used: u32,
    /// Whose thread statics are in place.
    pub identity: Identity,
}

impl Scheduler {
    /// A new seat, which is running if it is a call's and ready if it is a guest thread's.
    pub fn add(&mut self, guest: Option<Box<Thread>>) -> Ticket {
        let index = self.free.pop().unwrap_or_else(|| {
            self.seats.push(None);
            self.seats.len() as u32 - 1
        });
        let serial = NonZeroU32::new(self.last_serial.wrapping_add(1)).unwrap_or(NonZeroU32::MIN);
        self.last_serial = serial.get();
        let ticket = Ticket { index, serial };
        let mut seat = Seat {
            serial,
            state: State::Running,
            is_queued: false,
            is_guest: guest.is_some(),
            call: ticket,
            stack: guest,
            statics: Vec::new(),
            identity: Some(ticket),
            was_atomic: false,
        };
        if let Some(stack) = &mut seat.stack {
            stack.seat = Some(ticket);
            seat.state = State::Ready;
            self.guests += 1;
        }
        self.seats[index as usize] = Some(seat);
        self.enqueue_if_ready(ticket);
        ticket
    }

    pub fn remove(&mut self, ticket: Ticket) -> Seat {
        self.set_state(ticket, State::Ended);
        let seat = self.seats[ticket.index as usize].take().expect("its state has just been set");
        self.free.push(ticket.index);
        self.guests -= usize::from(seat.is_guest);
        seat
    }

    pub fn get(&self, ticket: Ticket) -> Option<&Seat> {
        self.seats.get(ticket.index as usize)?.as_ref().filter(|seat| seat.serial == ticket.serial)
    }

    /// The stacks that wait in their seats.
    pub fn threads(&self) -> impl Iterator<Item = &Thread> {
        self.seats.iter().flatten().filter_map(|seat| seat.stack.as_deref())
    }

    /// The thread statics that are not in place.
    pub fn saved_statics(&self) -> impl Iterator<Item = &[u8]> {
        self.seats.iter().flatten().map(|seat| seat.statics.as_slice())
    }

    pub fn guest_count(&self) -> usize {
        self.guests
    }

    /// Whether it has neither blocked, nor yielded, nor ended since its turn began.
    pub fn is_running(&self, ticket: Ticket) -> bool {
        self[ticket].state == State::Running
    }

    pub fn has_ended(&self, ticket: Ticket) -> bool {
        self[ticket].state == State::Ended
    }

    pub fn mark_running(&mut self, ticket: Ticket) {
        self.set_state(ticket, State::Running);
    }

    pub fn mark_ended(&mut self, ticket: Ticket) {
        self.set_state(ticket, State::Ended);
    }

    /// Puts it behind all that are ready.
    pub fn mark_ready(&mut self, ticket: Ticket) {
        self.set_state(ticket, State::Ready);
        self.enqueue_if_ready(ticket);
    }

    /// It waits to be woken or, with `due`, until that time at the latest.
    pub fn mark_blocked(&mut self, ticket: Ticket, due: Option<Duration>) {
        self.alarms_set += 1;
        let alarm = due.map(|due| (due, self.alarms_set));
        self.set_state(ticket, State::Blocked(alarm));
        self.sleepers.extend(alarm.map(|alarm| (alarm, ticket)));
    }

    /// Makes it ready if it is blocked. False if there is no such seat.
    pub fn wake(&mut self, ticket: Ticket) -> bool {
        let Some(seat) = self.get(ticket) else { return false };
        if let State::Blocked(_) = seat.state {
            self.mark_ready(ticket);
        }
        true
    }

    /// When the first sleeper is due.
    pub fn next_due(&self) -> Option<Duration> {
        self.sleepers.first_key_value().map(|(&(due, _), _)| due)
    }

    pub fn wake_sleepers(&mut self, now: Duration) {
        while let Some((&(due, _), &ticket)) = self.sleepers.first_key_value()
            && due <= now
        {
            self.mark_ready(ticket);
        }
    }

    pub fn count_slice(&mut self) {
        let is_alone = self.ready.is_empty() && self.sleepers.is_empty();
        self.slices_used = if is_alone { 0 } else { self.slices_used.saturating_add(1) };
    }

    pub fn is_turn_over(&self) -> bool {
        self.slices_used >= SLICES_PER_TURN
    }

    /// Whether any seat may be waiting for a turn.
    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn begin_turn(&mut self) {
        self.slices_used = 0;
    }

    /// Gives the next turn in the call that `current` runs in. Other calls that are ready leave the queue, and come
    /// back to it here when the host resumes them.
    pub fn take_next(&mut self, current: Ticket) -> Option<Ticket> {
        let call = self[current].call;
        self.enqueue_if_ready(call);
        self.enqueue_if_ready(current);
        while let Some(ticket) = self.ready.pop_front() {
            if self.get(ticket).is_none() {
                continue;
            }
            let seat = &mut self[ticket];
            seat.is_queued = false;
            let is_at_hand = ticket == current || ticket == call || seat.is_guest && seat.stack.is_some();
            if seat.state == State::Ready && is_at_hand {
                seat.state = State::Running;
                self.begin_turn();
                return Some(ticket);
            }
        }
        None
    }

    /// Takes back a guest thread whose call has been abandoned.
    pub fn take_back(&mut self, ticket: Ticket, stack: Box<Thread>) {
        self[ticket].stack = Some(stack);
        if !matches!(self[ticket].state, State::Blocked(_)) {
            self.mark_ready(ticket);
        }
    }

    pub fn copied(&self, copy: impl Fn(&Thread) -> Thread) -> Scheduler {
        let copy_seat = |seat: &Seat| {
            let stack = seat.stack.as_deref().map(|stack| Box::new(copy(stack)));
            Seat { stack, statics: seat.statics.clone(), ..*seat }
        };
        Scheduler {
            seats: self.seats.iter().map(|seat| seat.as_ref().map(copy_seat)).collect(),
            free: self.free.clone(),
            ready: self.ready.clone(),
            sleepers: self.sleepers.clone(),
            ..*self
        }
    }

    fn set_state(&mut self, ticket: Ticket, state: State) {
        if let State::Blocked(Some(alarm)) = std::mem::replace(&mut self[ticket].state, state) {
            self.sleepers.remove(&alarm);
        }
    }

    fn enqueue_if_ready(&mut self, ticket: Ticket) {
        let seat = &mut self[ticket];
        if seat.state == State::Ready && !std::mem::replace(&mut seat.is_queued, true) {
            self.ready.push_back(ticket);
        }
    }
}

const IS_SEATED: &str = "the VM's own tickets name seats";

impl std::ops::Index<Ticket> for Scheduler {
    type Output = Seat;

    fn index(&self, ticket: Ticket) -> &Seat {
        self.seats[ticket.index as usize].as_ref().expect(IS_SEATED)
    }
}

impl std::ops::IndexMut<Ticket> for Scheduler {
    fn index_mut(&mut self, ticket: Ticket) -> &mut Seat {
        self.seats[ticket.index as usize].as_mut().expect(IS_SEATED)
    }
}
