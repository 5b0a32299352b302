//! Calls and returns, which both back ends share whole.
//!
//! A call instruction ends with its [`Link`]. A return reads it through the return address, so storing the result
//! where the caller wants it takes no instruction of its own.

use super::{Cpu, Exit, Expression, Ip, Place, Size, Statement, Trap, shape};
use crate::code::{Shape, symbol};
use crate::machine::{Frame, dispatch_key};
use crate::program::Function;
use crate::value::HEADER;
use crate::{Machine, NativeFn, SLOT, Value};
use std::marker::PhantomData;

/// The last two operands of a call.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Link {
    pub base: u32,
    pub result: u32,
}

impl Link {
    #[inline(always)]
    pub unsafe fn before(return_address: Ip) -> Link {
        return_address.peek(-(size_of::<Link>() as isize))
    }
}

/// A function, with what a call needs of it first. The dispatch table holds these, to spare a load before the jump.
#[derive(Clone, Copy)]
pub struct Callee {
    function: *const Function,
    entry: Ip,
    frame_size: u32,
}

impl Callee {
    pub(crate) const NONE: Callee =
        Callee { function: std::ptr::null(), entry: Ip(std::ptr::null()), frame_size: u32::MAX };

    #[inline(always)]
    pub(crate) fn of(function: &Function) -> Callee {
        // The size is published last, so it is read first.
        Callee { frame_size: function.frame_size(), entry: function.entry(), function }
    }
}

/// Finds the callee, and reads the link.
pub trait Target {
    const SHAPE: Shape;
    /// The callee and the offset of its frame.
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit>;
}

pub struct Direct;

impl Target for Direct {
    const SHAPE: Shape = shape!(symbol::DIRECT);

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit> {
        let function: *const Function = cpu.operand();
        Ok((Callee::of(&*function), cpu.operand::<Link>().base))
    }
}

impl Cpu {
    /// The table holds only functions whose frames suit the selector, so a forged `subject` can at worst miss.
    #[inline(always)]
    unsafe fn dispatch(&mut self, selector: u32, subject: u32) -> Result<Callee, Exit> {
        let key = dispatch_key(selector, subject);
        (*self.vm).callees.get(key).ok_or_else(|| {
            self.request(key);
            self.pause(Trap::Dispatch)
        })
    }
}

pub struct Virtual<E>(PhantomData<E>);

impl<E: Expression<i64>> Target for Virtual<E> {
    const SHAPE: Shape = shape!(symbol::VIRTUAL, E);

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit> {
        let (site, selector, receiver, link) = (cpu.site(), cpu.operand(), E::evaluate(cpu)?, cpu.operand::<Link>());
        let receiver = cpu.check(site, receiver)?;
        Ok((cpu.dispatch(selector, cpu.read(receiver))?, link.base))
    }
}

pub struct Delegate<E>(PhantomData<E>);

impl<E: Expression<i64>> Target for Delegate<E> {
    const SHAPE: Shape = shape!(symbol::DELEGATE, E);

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit> {
        let (site, selector, delegate, link) = (cpu.site(), cpu.operand(), E::evaluate(cpu)?, cpu.operand::<Link>());
        let fields = cpu.check(site, delegate)? + HEADER as usize;
        let (target, pointer): (u64, u32) = (cpu.read(fields), cpu.read(fields + SLOT as usize));
        cpu.now.fp.add(link.base as usize).cast::<u64>().write_unaligned(target);
        Ok((cpu.dispatch(selector, pointer)?, link.base))
    }
}

pub struct Pointer<E>(PhantomData<E>);

impl<E: Expression<i64>> Target for Pointer<E> {
    const SHAPE: Shape = shape!(symbol::POINTER, E);

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit> {
        let (selector, pointer, link) = (cpu.operand(), E::evaluate(cpu)?, cpu.operand::<Link>());
        Ok((cpu.dispatch(selector, pointer as u32)?, link.base))
    }
}

impl Cpu {
    /// One comparison catches a full segment, a function that is not translated yet, and a call out of a filter.
    #[inline(always)]
    unsafe fn check_frame(&mut self, callee: Callee, fp: *mut u8) -> Result<(), Exit> {
        if fp.addr() + callee.frame_size as usize > (*self.vm).thread.end {
            (*self.vm).callee = callee.function;
            return Err(self.pause(Trap::Call));
        }
        Ok(())
    }

    #[inline(always)]
    unsafe fn start(&mut self, callee: Callee, fp: *mut u8) -> Result<(), Exit> {
        (self.now.ip, self.now.fp) = (callee.entry, fp);
        self.set_top(|| (*callee.function).stack_base());
        self.fuel = self.fuel.wrapping_sub((*callee.function).cost().into());
        self.poll()
    }

    /// Pops a frame, and gives the place for its result.
    #[inline(always)]
    unsafe fn finish(&mut self) -> *mut u8 {
        let Frame { return_address, caller_fp, .. } = (*self.vm).thread.frames.pop();
        self.resume(return_address, caller_fp)
    }

    #[inline(always)]
    unsafe fn resume(&mut self, ip: Ip, fp: *mut u8) -> *mut u8 {
        let link = Link::before(ip);
        (self.now.ip, self.now.fp) = (ip, fp);
        self.set_top(|| link.base);
        fp.add(link.result as usize)
    }
}

pub struct Call<T>(PhantomData<T>);

impl<T: Target> Statement for Call<T> {
    const SHAPE: Shape = shape!(symbol::CALL, T).then(Shape::of(symbol::LINK));
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let (callee, base) = T::find(cpu)?;
        let fp = cpu.now.fp.add(base as usize);
        cpu.check_frame(callee, fp)?;
        (*cpu.vm).thread.frames.push(Frame {
            return_address: cpu.now.ip,
            caller_fp: cpu.now.fp,
            function: callee.function,
        });
        cpu.start(callee, fp)
    }
}

/// If the callee's frame does not fit the segment, it becomes an ordinary call. That happens once for each segment.
pub struct TailCall<T>(PhantomData<T>);

impl<T: Target> Statement for TailCall<T> {
    const SHAPE: Shape = shape!(symbol::TAIL_CALL, T).then(Shape::of(symbol::LINK));
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let (arguments, fp) = (cpu.operand::<u32>(), cpu.now.fp);
        let (callee, base) = T::find(cpu)?;
        cpu.check_frame(callee, fp)?;
        fp.copy_from(fp.add(base as usize), arguments as usize);
        (*cpu.vm).thread.frames.replace_function(callee.function);
        cpu.start(callee, fp)
    }
}

pub struct CallNative;

impl Statement for CallNative {
    const SHAPE: Shape = shape!(symbol::CALL_NATIVE).then(Shape::of(symbol::LINK));
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        cpu.operand::<NativeOperands>();
        let (ip, fp) = (cpu.now.ip.offset(size_of::<Link>() as isize), cpu.now.fp);
        (*cpu.vm).fuel.slice.set(cpu.fuel);
        let bits = Machine::call_native(&mut *cpu.vm, ip, fp);
        cpu.fuel = (*cpu.vm).fuel.slice.get();
        cpu.resume(ip, fp);
        cpu.now.set_result(bits.unwrap_or(0));
        if bits.is_some() { cpu.poll() } else { Err(cpu.pause(Trap::Native)) }
    }
}

/// What stands before the link of a call to a native.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct NativeOperands {
    pub native: NativeFn,
    pub data: u32,
    pub arguments: u32,
}

impl NativeOperands {
    #[inline(always)]
    pub unsafe fn before(return_address: Ip) -> NativeOperands {
        return_address.peek(-((size_of::<NativeOperands>() + size_of::<Link>()) as isize))
    }
}

pub struct Return<T, E>(PhantomData<(T, E)>);

impl<T: Value, E: Expression<T>> Statement for Return<T, E> {
    const SHAPE: Shape = shape!(symbol::RETURN + T::CLASS as u16, E);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let value = E::evaluate(cpu)?;
        cpu.finish().cast::<T>().write_unaligned(value);
        cpu.set_acc(value);
        Ok(())
    }
}

pub struct ReturnStruct<S, P>(PhantomData<(S, P)>);

impl<S: Size, P: Place> Statement for ReturnStruct<S, P> {
    const SHAPE: Shape = shape!(symbol::RETURN_STRUCT + S::SYMBOL, P);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let size = S::bytes(cpu);
        let (from, to) = (P::find(cpu, size)?, cpu.finish());
        S::copy(cpu, to, from, size)
    }
}

pub struct ReturnVoid;

impl Statement for ReturnVoid {
    const SHAPE: Shape = shape!(symbol::RETURN_VOID);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        cpu.finish();
        Ok(())
    }
}

struct ReturnToDriver;

impl Statement for ReturnToDriver {
    const SHAPE: Shape = Shape::EMPTY;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        Err(cpu.pause(Trap::Returned))
    }
}

/// The return address of a frame that the driver pushed. Its link puts the result at the start of that frame.
pub(crate) fn driver_return_address() -> Ip {
    #[repr(C)]
    struct Stub(Link, super::Handler);
    static STUB: Stub = Stub(Link { base: 0, result: 0 }, super::handler::<ReturnToDriver, true>);
    Ip((&raw const STUB).cast()).offset(size_of::<Link>() as isize)
}
