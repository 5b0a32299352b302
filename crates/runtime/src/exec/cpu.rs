//! The interpreter's registers, and going from one handler to the next.

use super::Statement;
use crate::memory::NULL_ZONE;
use crate::{Class, ExceptionKind, Machine, Value};

/// Whether handlers jump to each other. Otherwise each returns to a loop.
pub const IS_THREADED: bool = cfg!(threaded);

/// A position in translated code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ip(pub(crate) *const u8);

impl Ip {
    #[inline(always)]
    pub(crate) unsafe fn peek<T>(self, offset: isize) -> T {
        self.0.offset(offset).cast::<T>().read_unaligned()
    }

    #[inline(always)]
    pub(crate) fn offset(self, bytes: isize) -> Ip {
        Ip(self.0.wrapping_offset(bytes))
    }
}

/// What travels from handler to handler in machine registers, besides the machine and the fuel.
#[derive(Clone, Copy, Debug)]
pub struct Registers {
    pub(crate) ip: Ip,
    /// The current frame, as a host pointer into guest memory.
    pub(crate) fp: *mut u8,
    /// The top of the operand stack. A back end without one keeps the start of guest memory here.
    pub(crate) sp: *mut u8,
    pub(crate) acc: u64,
    pub(crate) single: f32,
    pub(crate) double: f64,
}

impl Registers {
    pub(crate) fn at(ip: Ip, fp: *mut u8, sp: *mut u8) -> Registers {
        Registers { ip, fp, sp, acc: 0, single: 0.0, double: 0.0 }
    }

    /// Puts a result of unknown class in every accumulator.
    #[inline(always)]
    pub(crate) fn set_result(&mut self, bits: u64) {
        (self.acc, self.single, self.double) = (bits, Value::from_bits(bits), Value::from_bits(bits));
    }
}

/// Why a handler hands control to the driver. Details are in [`Machine::request`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// Dispatch by loop: the next handler is due.
    Next,
    /// The slice of fuel is used up.
    Poll,
    /// The frame that returned was called by the driver.
    Returned,
    Step,
    /// A native has left a `Raise` with the machine.
    Native,

    // The thread's `site` is the node at fault.
    Exception(ExceptionKind),
    BadAddress,
    BadCast,

    // `ip` is after a call that the driver must make.
    Call,
    Dispatch,

    // The registers are as the instruction found them, and it runs again once the driver has supplied what it lacks.
    Allocate,
    Initialize,
    Classify,
}

/// How an instruction ends, other than by going on to the next. For all but the first, it has left a [`Trap`].
pub enum Exit {
    Jump,
    Pause,
    Retry,
    /// The registers no longer matter.
    Fail,
}

/// A running instruction. It lives in machine registers: all that touches it is inlined into one handler.
pub struct Cpu {
    pub(super) now: Registers,
    start: Ip,
    /// A constant in each handler.
    has_stack: bool,
    pub(super) vm: *mut Machine,
    /// In bytes of code. A call pays for the whole callee, and a jump pays or is refunded the distance.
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
    pub(super) unsafe fn request(&self, request: u64) {
        (*self.vm).request = request;
    }

    #[inline(always)]
    pub(super) unsafe fn pause(&self, trap: Trap) -> Exit {
        std::hint::cold_path();
        (*self.vm).trap = trap;
        keep_on_this_path();
        Exit::Pause
    }

    #[inline(always)]
    pub(super) unsafe fn fail(&self, site: Ip, trap: Trap) -> Exit {
        (*self.vm).thread.site = site;
        self.pause(trap);
        Exit::Fail
    }

    /// Undoes the instruction, so nothing before the caller may have had an effect that shows when it is repeated.
    #[inline(always)]
    pub(super) unsafe fn retry(&self, site: Ip, trap: Trap, request: u64) -> Exit {
        self.request(request);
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
        if offset >= (&raw const (*self.vm).memory.limit).read_volatile() {
            self.request(offset);
            return Err(self.fail(site, Trap::BadAddress));
        }
        Ok(offset as usize)
    }

    #[inline(always)]
    pub(super) unsafe fn host(&self, offset: usize) -> *mut u8 {
        if self.has_stack { (*self.vm).memory.base } else { self.now.sp }.add(offset)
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
    pub(super) fn acc<T: Value>(&self) -> T {
        T::from_bits(match T::CLASS {
            Class::I32 | Class::I64 => self.now.acc,
            Class::F32 => self.now.single.bits(),
            Class::F64 => self.now.double.bits(),
        })
    }

    #[inline(always)]
    pub(super) fn set_acc<T: Value>(&mut self, value: T) {
        match T::CLASS {
            Class::I32 | Class::I64 => self.now.acc = value.bits(),
            Class::F32 => self.now.single = Value::from_bits(value.bits()),
            Class::F64 => self.now.double = Value::from_bits(value.bits()),
        }
    }

    #[inline(always)]
    pub(super) unsafe fn poll(&self) -> Result<(), Exit> {
        if self.fuel < 0 { Err(self.pause(Trap::Poll)) } else { Ok(()) }
    }

    #[inline(always)]
    unsafe fn enter(&self, next: Handler, Registers { ip, fp, sp, acc, single, double }: Registers) {
        next(ip, fp, sp, acc, self.vm, self.fuel, single, double)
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
unsafe fn keep_on_this_path() {
    #[cfg(threaded)]
    std::arch::asm!("", options(nostack, preserves_flags));
}

/// Stops the compiler from merging the jump to this handler with another.
#[inline(always)]
unsafe fn keep_apart(_next: &mut Handler) {
    #[cfg(threaded)]
    std::arch::asm!("/* {0} */", inout(reg) * _next, options(nostack, preserves_flags));
}

macro_rules! handlers {
    ($abi:literal) => {
        /// Six integer arguments and two floats: as many as stay in machine registers.
        pub type Handler = unsafe extern $abi fn(Ip, *mut u8, *mut u8, u64, *mut Machine, i64, f32, f64);

        pub unsafe extern $abi fn handler<S: Statement, const HAS_STACK: bool>(
            ip: Ip, fp: *mut u8, sp: *mut u8, acc: u64, vm: *mut Machine, fuel: i64, single: f32, double: f64,
        ) {
            let at_start = Registers { ip, fp, sp, acc, single, double };
            let now = Registers { ip: ip.offset(size_of::<Handler>() as isize), ..at_start };
            let mut cpu = Cpu { now, start: ip, vm, fuel, sites: 0, has_stack: HAS_STACK };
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
                    (*vm).thread.registers.fp = cpu.now.fp;
                    (*vm).fuel.slice.set(cpu.fuel);
                }
            }
        }

        /// Saves the registers for the driver.
        #[cold]
        #[inline(never)]
        unsafe extern $abi fn leave(
            ip: Ip, fp: *mut u8, sp: *mut u8, acc: u64, vm: *mut Machine, fuel: i64, single: f32, double: f64,
        ) {
            (*vm).thread.registers = Registers { ip, fp, sp, acc, single, double };
            (*vm).fuel.slice.set(fuel);
            (*vm).fuel.native_stack = std::hint::black_box(&raw const fuel).addr();
        }
    };
}

#[cfg(target_arch = "x86_64")]
handlers!("sysv64-unwind");
#[cfg(not(target_arch = "x86_64"))]
handlers!("C-unwind");

/// Runs the machine's current thread from its saved registers until a handler traps.
#[inline]
pub(crate) unsafe fn run(machine: &mut Machine) -> Trap {
    let has_stack = machine.program().options().backend.instructions.has_stack;
    let vm = &raw mut *machine;
    loop {
        let mut now = (*vm).thread.registers;
        if !has_stack {
            now.sp = (*vm).memory.base;
        }
        Cpu { now, start: now.ip, vm, fuel: (*vm).fuel.slice.get(), sites: 0, has_stack }.enter(now.ip.peek(0), now);
        if IS_THREADED || (*vm).trap != Trap::Next {
            return (*vm).trap;
        }
    }
}
