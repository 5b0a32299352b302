//! The machine registers of running code, as they are kept while it is stopped.

use crate::program::Ip;
use cilvm_ir::Bits;

/// What travels from handler to handler in machine registers, besides the context and the fuel.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Registers {
    pub ip: Ip,
    /// The current frame, as a host pointer into guest memory.
    pub fp: *mut u8,
    /// The top of the operand stack. A back end without one keeps the start of guest memory here.
    pub sp: *mut u8,
    /// The accumulator for integers, and those for floats.
    pub acc: u64,
    pub single: f32,
    pub double: f64,
}

impl Registers {
    #[inline(always)]
    pub(crate) fn at(ip: Ip, fp: *mut u8, sp: *mut u8) -> Registers {
        Registers { ip, fp, sp, acc: 0, single: 0.0, double: 0.0 }
    }

    /// Puts a result of unknown type in every accumulator.
    #[inline(always)]
    pub fn set_result(&mut self, bits: u64) {
        self.acc = bits;
        self.single = Bits::from_bits(bits);
        self.double = Bits::from_bits(bits);
    }
}
