//! Calls and returns, which both back ends share whole.
//!
//! A callee's frame starts where its caller put the arguments, and a call instruction ends with its [`Link`].

use super::{Cpu, Exit, Expression, Place, Size, Statement, shape};
use crate::tree::{Shape, symbol};
use cilvm_ir::{Bits, HEADER, SLOT, Selector};
use cilvm_runtime::call_native;
use cilvm_runtime::context::{Callee, DispatchKey, Link, NativeOperands, Trap};
use cilvm_runtime::program::{Function, Ip};
use cilvm_runtime::thread::CallRecord;
use std::marker::PhantomData;

/// Finds the callee, and reads the link.
pub trait CallTarget {
    const SHAPE: Shape;
    /// The callee and the offset of its frame.
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit>;
}

/// A function that is known.
pub struct Direct;

impl CallTarget for Direct {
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
        let key = DispatchKey::new(Selector(selector), subject);
        (*self.context).callees.get(key).ok_or_else(|| self.pause(Trap::Dispatch(key)))
    }
}

/// The method that the class of `E` has.
pub struct Virtual<E>(PhantomData<E>);

impl<E: Expression<i64>> CallTarget for Virtual<E> {
    const SHAPE: Shape = shape!(symbol::VIRTUAL, E);

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit> {
        let site = cpu.site();
        let selector = cpu.operand();
        let receiver = E::evaluate(cpu)?;
        let link = cpu.operand::<Link>();
        let receiver = cpu.check(site, receiver)?;
        Ok((cpu.dispatch(selector, cpu.read(receiver))?, link.base))
    }
}

/// The target of the delegate `E`.
pub struct Delegate<E>(PhantomData<E>);

impl<E: Expression<i64>> CallTarget for Delegate<E> {
    const SHAPE: Shape = shape!(symbol::DELEGATE, E);

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit> {
        let site = cpu.site();
        let selector = cpu.operand();
        let delegate = E::evaluate(cpu)?;
        let link = cpu.operand::<Link>();
        let fields = cpu.check(site, delegate)? + HEADER as usize;
        let target: u64 = cpu.read(fields);
        let pointer: u32 = cpu.read(fields + SLOT as usize);
        cpu.now.fp.add(link.base as usize).cast::<u64>().write_unaligned(target);
        Ok((cpu.dispatch(selector, pointer)?, link.base))
    }
}

/// The function that `E` points to.
pub struct Pointer<E>(PhantomData<E>);

impl<E: Expression<i64>> CallTarget for Pointer<E> {
    const SHAPE: Shape = shape!(symbol::POINTER, E);

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu) -> Result<(Callee, u32), Exit> {
        let selector = cpu.operand();
        let pointer = E::evaluate(cpu)?;
        let link = cpu.operand::<Link>();
        Ok((cpu.dispatch(selector, pointer as u32)?, link.base))
    }
}

impl Cpu {
    /// One comparison catches a full segment, a function that is not translated yet, and a call out of a filter.
    #[inline(always)]
    unsafe fn check_frame(&mut self, callee: Callee, fp: *mut u8) -> Result<(), Exit> {
        if !(*self.context).thread.has_room(fp, callee.frame_size) {
            return Err(self.pause(Trap::Call(callee.function)));
        }
        Ok(())
    }

    #[inline(always)]
    unsafe fn start(&mut self, callee: Callee, fp: *mut u8) -> Result<(), Exit> {
        self.now.ip = callee.entry;
        self.now.fp = fp;
        self.set_top(|| (*callee.function).stack_base());
        self.fuel = self.fuel.wrapping_sub((*callee.function).cost().into());
        self.poll(Trap::Poll)
    }

    /// Pops a frame, and gives the place for its result.
    #[inline(always)]
    pub(super) unsafe fn finish(&mut self) -> *mut u8 {
        let CallRecord { return_address, caller_fp, .. } = (*self.context).thread.calls.pop();
        self.resume(return_address, caller_fp)
    }

    #[inline(always)]
    unsafe fn resume(&mut self, ip: Ip, fp: *mut u8) -> *mut u8 {
        let link = Link::before(ip);
        self.now.ip = ip;
        self.now.fp = fp;
        self.set_top(|| link.base);
        fp.add(link.result as usize)
    }
}

/// Pushes a frame, and pays for the callee.
pub struct Call<T>(PhantomData<T>);

impl<T: CallTarget> Statement for Call<T> {
    const SHAPE: Shape = shape!(symbol::CALL, T).then(Shape::of(symbol::LINK));
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let (callee, base) = T::find(cpu)?;
        let fp = cpu.now.fp.add(base as usize);
        cpu.check_frame(callee, fp)?;
        (*cpu.context).thread.calls.push_unchecked(CallRecord {
            return_address: cpu.now.ip,
            caller_fp: cpu.now.fp,
            function: callee.function,
        });
        cpu.start(callee, fp)
    }
}

/// If the callee's frame does not fit the segment, it becomes an ordinary call. That happens once for each segment.
pub struct TailCall<T>(PhantomData<T>);

impl<T: CallTarget> Statement for TailCall<T> {
    const SHAPE: Shape = shape!(symbol::TAIL_CALL, T).then(Shape::of(symbol::LINK));
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let arguments = cpu.operand::<u32>();
        let fp = cpu.now.fp;
        let (callee, base) = T::find(cpu)?;
        cpu.check_frame(callee, fp)?;
        fp.copy_from(fp.add(base as usize), arguments as usize);
        (*cpu.context).thread.calls.replace_function(callee.function);
        cpu.start(callee, fp)
    }
}

/// Runs a function in Rust to its end.
pub struct CallNative;

impl Statement for CallNative {
    const SHAPE: Shape = shape!(symbol::CALL_NATIVE).then(Shape::of(symbol::LINK));
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        cpu.operand::<NativeOperands>();
        let ip = cpu.now.ip.offset(size_of::<Link>() as isize);
        let fp = cpu.now.fp;
        (*cpu.context).meter.slice.set(cpu.fuel);
        let bits = call_native(cpu.context, ip, fp);
        cpu.fuel = (*cpu.context).meter.slice.get();
        cpu.resume(ip, fp);
        cpu.now.set_result(bits.unwrap_or(0));
        if bits.is_some() { cpu.poll(Trap::PollAfterNative) } else { Err(cpu.pause(Trap::Native)) }
    }
}

/// Returns a number, both where the caller wants it and in the accumulator.
pub struct Return<T, E>(PhantomData<(T, E)>);

impl<T: Bits, E: Expression<T>> Statement for Return<T, E> {
    const SHAPE: Shape = shape!(symbol::RETURN + T::TYPE as u16, E);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let value = E::evaluate(cpu)?;
        cpu.finish().cast::<T>().write_unaligned(value);
        cpu.set_acc(value);
        Ok(())
    }
}

/// Returns the struct at a place.
pub struct ReturnStruct<S, P>(PhantomData<(S, P)>);

impl<S: Size, P: Place> Statement for ReturnStruct<S, P> {
    const SHAPE: Shape = shape!(symbol::RETURN_STRUCT + S::SYMBOL, P);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let size = S::bytes(cpu);
        let from = P::find(cpu, size)?;
        let to = cpu.finish();
        S::copy(cpu, to, from, size)
    }
}

/// Returns nothing.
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
