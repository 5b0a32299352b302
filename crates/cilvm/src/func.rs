//! Calling the guest's methods.

use crate::context::Reach;
use crate::convert::{AnyArguments, CallLayout, GuestReader, GuestWriter, Position, rust_name};
use crate::{Arguments, Context, Coroutine, Error, FromGuest, Object, Result, Value, lookup};
use cilvm_loader::{MethodId, TypeId};
use cilvm_runtime::{FunctionId, FunctionKey, Machine, Program, SLOT, Store};
use std::marker::PhantomData;
use std::sync::Arc;

/// A guest method that is called with [`Value`]s, which are checked at each call.
#[derive(Clone)]
pub struct Func {
    program: Arc<Program>,
    method: MethodId,
    function: FunctionId,
    /// Without the receiver, if that is bound.
    layout: CallLayout,
    receiver: Option<(Position, Object)>,
}

impl Func {
    /// The methods of `owner` that go by a name. With a receiver, only its instance methods, bound to it.
    pub(crate) fn overloads(
        program: &Arc<Program>,
        owner: TypeId,
        name: &str,
        receiver: Option<&Object>,
    ) -> Result<Vec<Func>> {
        let mut methods = lookup::find_methods(program.loader(), owner, name)?;
        methods.retain(|&method| receiver.is_none() || !program.loader().method(method).is_static());
        if methods.is_empty() {
            return Err(Error::NotFound(format!("`{name}` is static, so it is found through the module")));
        }
        methods.into_iter().map(|method| Func::new(program, method, receiver)).collect()
    }

    fn new(program: &Arc<Program>, method: MethodId, receiver: Option<&Object>) -> Result<Func> {
        let loader = program.loader();
        let info = loader.method(method);
        let mut layout = CallLayout::of(loader, method)?;
        let function = if !info.is_static() && loader.ty(info.owner).is_value_type() {
            program.function_id(FunctionKey::Unboxing(method))
        } else if !info.is_static() && info.is_virtual() {
            // An open delegate's stub dispatches on its second argument, and ignores its first.
            layout.params.iter_mut().for_each(|param| param.offset += u64::from(SLOT));
            program.function_id(FunctionKey::Open(method))
        } else {
            program.linkage().entry_function(method)
        };
        let receiver = receiver.filter(|_| !layout.params.is_empty());
        let receiver = receiver.map(|object| (layout.params.remove(0), object.clone()));
        Ok(Func { program: program.up_to(method.generation()).clone(), method, function, layout, receiver })
    }

    pub(crate) fn only(name: &str, mut overloads: Vec<Func>) -> Result<Func> {
        if overloads.len() == 1 {
            return Ok(overloads.remove(0));
        }
        let choices = signatures(&overloads);
        Err(Error::NotFound(format!("`{name}` is overloaded, as {choices}; put the parameter types after its name")))
    }

    /// As `Type::Method`.
    pub fn name(&self) -> String {
        self.program.loader().method_name(self.method)
    }

    /// As in ILAsm, such as `int32(string, float64[])`. An instance method that is not bound takes its object first.
    pub fn signature(&self) -> String {
        self.layout.text(self.program.loader())
    }

    /// Checks the signature once, for calls that need no [`Value`]s.
    pub fn typed<P: Arguments, R: FromGuest>(&self) -> Result<TypedFunc<P, R>> {
        TypedFunc::choose(&self.name(), vec![self.clone()])
    }

    /// Calls the method and waits for its result.
    #[inline]
    pub fn call(&self, context: &mut impl Context, arguments: &[Value]) -> Result<Value> {
        self.run(context.machine(), &AnyArguments(arguments))
    }

    /// The dynamic form of [`TypedFunc::coroutine`].
    pub fn coroutine(&self, context: &mut impl Context, arguments: &[Value]) -> Result<Coroutine<Value>> {
        self.spawn(context.machine(), &AnyArguments(arguments))
    }

    /// The dynamic form of [`TypedFunc::call_async`].
    pub async fn call_async(&self, context: &mut impl Context, arguments: &[Value]) -> Result<Value> {
        self.coroutine(context, arguments)?.drive(context).await
    }

    #[inline(always)]
    fn require_module(&self, machine: &Machine) -> Result<()> {
        if machine.program().extends(&self.program) { Ok(()) } else { Err(Error::WrongInstance) }
    }

    #[inline(always)]
    fn pass(&self, store: &mut Store, frame: u64, arguments: &impl Arguments) -> Result<()> {
        let writer = &mut GuestWriter::new(store);
        if let Some((param, receiver)) = &self.receiver {
            param.pass(writer, frame, receiver)?;
        }
        arguments.pass_all(writer, &self.layout.params, frame)
    }

    #[inline(always)]
    fn run<R: FromGuest>(&self, machine: &mut Machine, arguments: &impl Arguments) -> Result<R> {
        self.require_module(machine)?;
        let result = machine.call_with(
            self.function,
            #[inline(always)]
            |store, frame| self.pass(store, frame, arguments),
            Error::of_outcome,
        )?;
        R::load(&mut GuestReader::new(machine), self.layout.result, result)
    }

    fn spawn<R: FromGuest>(&self, machine: &mut Machine, arguments: &impl Arguments) -> Result<Coroutine<R>> {
        self.require_module(machine)?;
        let held = machine.spawn(self.function, |store, frame| self.pass(store, frame, arguments))?;
        Ok(Coroutine::new(held, self.layout.result))
    }
}

fn signatures(overloads: &[Func]) -> String {
    overloads.iter().map(|func| format!("`{}`", func.signature())).collect::<Vec<_>>().join(" and ")
}

impl std::fmt::Debug for Func {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.name(), self.signature())
    }
}

/// A guest method whose signature has been checked against Rust types: `P` for its arguments and `R` for its result.
///
/// It works in every instance of its module. One that is kept with `&'static str` or `&'static [T]` in `P` accepts
/// shorter borrows too.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), "
///     .method static int32 Length(string text) {
///         ldarg text
///         callvirt instance int32 [System.Runtime]System.String::get_Length()
///         ret
///     }")?;
/// let length: TypedFunc<&'static str, i32> = module.typed_func("Length")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// assert_eq!(length.call(&mut instance, &"ab".repeat(3))?, 6);
/// assert!(module.typed_func::<f64, i32>("Length").is_err());
/// # Ok::<(), Error>(())
/// ```
pub struct TypedFunc<P, R> {
    func: Func,
    types: PhantomData<fn() -> (P, R)>,
}

impl<P: Arguments, R: FromGuest> TypedFunc<P, R> {
    pub(crate) fn choose(name: &str, mut overloads: Vec<Func>) -> Result<Self> {
        let fits = |Func { program, layout, .. }: &Func| {
            P::fit(program.loader(), &layout.params) && R::fits(program.loader(), layout.result)
        };
        let Some(index) = overloads.iter().position(fits) else {
            let declared = signatures(&overloads);
            let wanted = rust_signature::<P, R>();
            return Err(Error::Mismatch(format!("`{name}` is declared as {declared}, and `{wanted}` does not fit")));
        };
        Ok(TypedFunc { func: overloads.swap_remove(index), types: PhantomData })
    }

    /// Calls the method and waits for its result. If a limit is reached, the call ends with [`Error::Stopped`].
    #[inline]
    pub fn call(&self, context: &mut impl Context, arguments: P) -> Result<R> {
        self.func.run(context.machine(), &arguments)
    }

    /// Prepares a call that can be suspended. Nothing runs until it is first resumed.
    pub fn coroutine(&self, context: &mut impl Context, arguments: P) -> Result<Coroutine<R>> {
        self.func.spawn(context.machine(), &arguments)
    }

    /// Calls the method, awaiting each [async host function](crate::Linker::func_async) that it reaches. It needs no
    /// particular executor. Guest code between two awaits runs on the thread that polls; dropping the future abandons
    /// the call.
    pub async fn call_async(&self, context: &mut impl Context, arguments: P) -> Result<R> {
        self.coroutine(context, arguments)?.drive(context).await
    }

    /// The same method, to call with [`Value`]s.
    pub fn func(&self) -> &Func {
        &self.func
    }
}

/// `(i32, String) -> bool`
pub(crate) fn rust_signature<P, R>() -> String {
    format!("{} -> {}", rust_name::<P>(), rust_name::<R>())
}

impl<P, R> Clone for TypedFunc<P, R> {
    fn clone(&self) -> Self {
        TypedFunc { func: self.func.clone(), types: PhantomData }
    }
}

impl<P, R> std::fmt::Debug for TypedFunc<P, R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.func.fmt(f)
    }
}
