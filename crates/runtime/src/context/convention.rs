//! How code is entered, how it leaves, and what stands before a return address.
//!
//! An instruction starts with the address of its [`Handler`], which is called with the registers as its arguments.

use super::{Context, Trap};
use crate::program::Ip;
use crate::thread::Registers;
use cilvm_ir::NativeId;

/// The last two operands of a call: offsets in the caller's frame. A return reads them through the return address, so
/// storing the result where the caller wants it takes no instruction of its own.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Link {
    /// Where the callee's frame starts.
    pub base: u32,
    /// Where its result goes. There is at least a slot of room.
    pub result: u32,
}

impl Link {
    /// The link of a call.
    ///
    /// # Safety
    ///
    /// A call instruction must end at `return_address`.
    #[inline(always)]
    pub unsafe fn before(return_address: Ip) -> Link {
        // SAFETY: the caller vouches for it.
        unsafe { return_address.peek(-(size_of::<Link>() as isize)) }
    }
}

/// What stands before the link of a call to a native.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct NativeOperands {
    pub native: NativeId,
    /// A number that the native can read.
    pub data: u32,
}

impl NativeOperands {
    /// # Safety
    ///
    /// A call to a native must end at `return_address`.
    #[inline(always)]
    pub(crate) unsafe fn before(return_address: Ip) -> NativeOperands {
        // SAFETY: the caller vouches for it.
        unsafe { return_address.peek(-((size_of::<NativeOperands>() + size_of::<Link>()) as isize)) }
    }
}

macro_rules! convention {
    ($abi:literal) => {
        /// Takes `ip`, `fp`, `sp`, `acc`, the context, the slice of fuel, `single` and `double`. Six integers and two
        /// floats are as many as stay in machine registers.
        pub type Handler = unsafe extern $abi fn(Ip, *mut u8, *mut u8, u64, *mut Context, i64, f32, f64);

        /// The handler that saves the registers for the driver. The trap has been left already.
        ///
        /// # Safety
        ///
        /// `context` must be that of the running machine.
        #[cold]
        #[inline(never)]
        pub unsafe extern $abi fn leave(
            ip: Ip, fp: *mut u8, sp: *mut u8, acc: u64, context: *mut Context, fuel: i64, single: f32, double: f64,
        ) {
            // SAFETY: the caller vouches for it.
            let context = unsafe { &mut *context };
            context.thread.registers = Registers { ip, fp, sp, acc, single, double };
            context.meter.slice.set(fuel);
        }

        /// The handler of the two instructions that belong to no function.
        unsafe extern $abi fn stub<const IS_RETURN: bool>(
            ip: Ip, fp: *mut u8, sp: *mut u8, acc: u64, context: *mut Context, fuel: i64, single: f32, double: f64,
        ) {
            // SAFETY: a handler is given the context of the running machine.
            unsafe {
                (*context).trap = if IS_RETURN { Trap::Returned } else { Trap::DeadEnd };
                leave(ip, fp, sp, acc, context, fuel, single, double)
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
convention!("sysv64-unwind");
#[cfg(not(target_arch = "x86_64"))]
convention!("C-unwind");

#[repr(C)]
struct Stub(Link, Handler);

fn address_of(stub: &'static Stub) -> Ip {
    Ip(std::ptr::from_ref(stub).cast()).offset(size_of::<Link>() as isize)
}

/// The return address of a frame that the driver pushed. Its link puts the result at the start of that frame.
#[inline]
pub(crate) fn driver_return_address() -> Ip {
    static STUB: Stub = Stub(Link { base: 0, result: 0 }, stub::<true>);
    address_of(&STUB)
}

/// The next instruction of a frame that has thrown, so that nothing can make it run on from where it was.
pub(crate) fn dead_end() -> Ip {
    static STUB: Stub = Stub(Link { base: 0, result: 0 }, stub::<false>);
    address_of(&STUB)
}

impl Context {
    /// Runs the current thread from its saved registers until it traps.
    ///
    /// # Safety
    ///
    /// `context` must point into a machine that is borrowed mutably, with the right to reach all of it. The registers
    /// must have been left by a handler, or set for a frame that was given room.
    #[inline(always)]
    pub(crate) unsafe fn run(context: *mut Context) {
        // SAFETY: the caller vouches for the context, and that an instruction starts at `ip`.
        unsafe {
            loop {
                let Registers { ip, fp, sp, acc, single, double } = (*context).thread.registers;
                let sp = if (*context).has_stack { sp } else { (*context).memory.base };
                ip.peek::<Handler>(0)(ip, fp, sp, acc, context, (*context).meter.slice.get(), single, double);
                if !matches!((*context).trap, Trap::Next) {
                    return;
                }
            }
        }
    }
}
