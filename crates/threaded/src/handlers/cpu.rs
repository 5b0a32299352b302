//! A running instruction, and going from one handler to the next.

use super::Statement;
use cilvm_ir::{Barrier, Bits, CARD_SHIFT, DIRTY_CARD, NULL_ZONE, NumType};
use cilvm_runtime::context::{Context, Handler, Trap, leave};
use cilvm_runtime::program::Ip;
use cilvm_runtime::thread::Registers;

/// Whether handlers jump to each other. Otherwise each returns to a loop.
pub const IS_THREADED: bool = cfg!(threaded);

/// How an instruction ends, other than by going on to the next. For all but the first, it has left a [`Trap`].
pub enum Exit {
    Jump,
    /// With the registers as they are now.
    Pause,
    /// With the registers as the instruction found them.
    Retry,
    /// The registers no longer matter.
    Fail,
}

/// A running instruction. It lives in machine registers: all that touches it is inlined into one handler.
///
/// No other crate can name it, so none can add a node of its own.
pub struct Cpu {
    pub(super) now: Registers,
    start: Ip,
    /// A constant in each handler.
    has_stack: bool,
    pub(super) context: *mut Context,
    /// What is left of the slice, in ticks.
    pub(super) fuel: i64,
    /// How many nodes of this instruction have asked for a site.
    sites: isize,
}

impl Cpu {
    #[inline(always)]
    pub(super) unsafe fn operand<T>(&mut self) -> T {
        let value = self.now.ip.peek(0);
        self.now.ip = self.now.ip.offset(size_of::<T>() as isize);
        value
    }

    /// The nth node that can trap is known by the address of its instruction plus n, which costs nothing until it does.
    #[inline(always)]
    pub(super) fn site(&mut self) -> Ip {
        self.sites += 1;
        self.start.offset(self.sites - 1)
    }

    #[inline(always)]
    pub(super) unsafe fn pause(&self, trap: Trap) -> Exit {
        std::hint::cold_path();
        (*self.context).trap = trap;
        keep_on_this_path();
        Exit::Pause
    }

    #[inline(always)]
    pub(super) unsafe fn fail(&self, site: Ip, trap: Trap) -> Exit {
        (*self.context).thread.position.ip = site;
        self.pause(trap);
        Exit::Fail
    }

    /// Undoes the instruction, so nothing before the caller may have had an effect that shows when it is repeated.
    #[inline(always)]
    pub(super) unsafe fn retry(&self, site: Ip, trap: Trap) -> Exit {
        self.fail(site, trap);
        Exit::Retry
    }

    /// The sandbox: one comparison that is both the null check and the bounds check. Gives an offset into memory.
    #[inline(always)]
    pub(super) unsafe fn check(&self, site: Ip, address: i64) -> Result<usize, Exit> {
        self.check_offset(site, opaque((address as u64).wrapping_sub(NULL_ZONE)))
    }

    #[inline(always)]
    pub(super) unsafe fn check_offset(&self, site: Ip, offset: u64) -> Result<usize, Exit> {
        // Volatile, so that the limit is compared where it lies. Registers are too scarce to hold it between checks.
        if offset >= (&raw const (*self.context).memory.limit).read_volatile() {
            return Err(self.fail(site, Trap::BadAddress(offset)));
        }
        Ok(offset as usize)
    }

    #[inline(always)]
    pub(super) unsafe fn host(&self, offset: usize) -> *mut u8 {
        if self.has_stack { (*self.context).memory.base } else { self.now.sp }.add(offset)
    }

    /// The write barrier, for a store at `to` that has passed its checks.
    #[inline(always)]
    pub(super) unsafe fn mark_cards(&self, to: *mut u8, barrier: Barrier) {
        let start = to.addr() - self.host(0).addr();
        for offset in barrier.offsets() {
            (*self.context).memory.cards.add((start + offset as usize) >> CARD_SHIFT).write(DIRTY_CARD);
        }
    }

    /// Starts an operand stack at an offset in the frame.
    #[inline(always)]
    pub(super) unsafe fn set_top(&mut self, offset: impl FnOnce() -> u32) {
        if self.has_stack {
            self.now.sp = self.now.fp.add(offset() as usize);
        }
    }

    #[inline(always)]
    pub(super) unsafe fn read<T>(&self, offset: usize) -> T {
        self.host(offset).cast::<T>().read_unaligned()
    }

    #[inline(always)]
    pub(super) fn acc<T: Bits>(&self) -> T {
        T::from_bits(match T::TYPE {
            NumType::I32 | NumType::I64 => self.now.acc,
            NumType::F32 => self.now.single.bits(),
            NumType::F64 => self.now.double.bits(),
        })
    }

    #[inline(always)]
    pub(super) fn set_acc<T: Bits>(&mut self, value: T) {
        match T::TYPE {
            NumType::I32 | NumType::I64 => self.now.acc = value.bits(),
            NumType::F32 => self.now.single = Bits::from_bits(value.bits()),
            NumType::F64 => self.now.double = Bits::from_bits(value.bits()),
        }
    }

    /// Leaves with `trap` if the slice has run out.
    #[inline(always)]
    pub(super) unsafe fn poll(&self, trap: Trap) -> Result<(), Exit> {
        if self.fuel < 0 { Err(self.pause(trap)) } else { Ok(()) }
    }

    #[inline(always)]
    unsafe fn enter(&self, next: Handler, Registers { ip, fp, sp, acc, single, double }: Registers) {
        next(ip, fp, sp, acc, self.context, self.fuel, single, double)
    }
}

/// Hides where a value came from, so that the compiler keeps it alone rather than its ingredients as well.
#[inline(always)]
pub(super) unsafe fn opaque(mut value: u64) -> u64 {
    #[cfg(threaded)]
    std::arch::asm!("/* {0} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags));
    #[cfg(not(threaded))]
    let _ = &mut value;
    value
}

/// Stops the compiler from merging the stores before it with those of other cold paths, for which it would prepare
/// their values on the hot one.
#[inline(always)]
pub(super) unsafe fn keep_on_this_path() {
    #[cfg(threaded)]
    std::arch::asm!("", options(nostack, preserves_flags));
}

/// Stops the compiler from merging the jump to this handler with another.
#[inline(always)]
unsafe fn keep_apart(_next: &mut Handler) {
    #[cfg(threaded)]
    std::arch::asm!("/* {0} */", inout(reg) * _next, options(nostack, preserves_flags));
}

macro_rules! handler {
    ($abi:literal) => {
        /// The [`Handler`] for a statement.
        pub(crate) unsafe extern $abi fn handler<S: Statement, const HAS_STACK: bool>(
            ip: Ip, fp: *mut u8, sp: *mut u8, acc: u64, context: *mut Context, fuel: i64, single: f32, double: f64,
        ) {
            let at_start = Registers { ip, fp, sp, acc, single, double };
            let now = Registers { ip: ip.offset(size_of::<Handler>() as isize), ..at_start };
            let mut cpu = Cpu { now, start: ip, context, fuel, sites: 0, has_stack: HAS_STACK };
            match S::execute(&mut cpu) {
                // Two jumps, each with one likely target, are predicted sooner than one with two.
                Ok(()) if IS_THREADED => cpu.enter(cpu.now.ip.peek(0), cpu.now),
                Err(Exit::Jump) if IS_THREADED => {
                    let mut next: Handler = cpu.now.ip.peek(0);
                    keep_apart(&mut next);
                    cpu.enter(next, cpu.now)
                }
                Ok(()) | Err(Exit::Jump) => {
                    cpu.pause(Trap::Next);
                    cpu.enter(leave, cpu.now)
                }
                Err(Exit::Pause) => cpu.enter(leave, cpu.now),
                Err(Exit::Retry) => cpu.enter(leave, at_start),
                Err(Exit::Fail) => {
                    (*context).thread.registers.fp = cpu.now.fp;
                    (*context).meter.slice.set(cpu.fuel);
                }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
handler!("sysv64-unwind");
#[cfg(not(target_arch = "x86_64"))]
handler!("C-unwind");
