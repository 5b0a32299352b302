//! Host functions, and binding them to a module's imports.

use crate::convert::{CallLayout, GuestReader, GuestWriter, Position, are_values, load_values};
use crate::func::rust_signature;
use crate::grants::Grants;
use crate::{
    Caller, Error, Import, ImportError, Instance, Limits, Module, Parameters, Pending, Result, ToGuest, Value,
};
use cilvm_loader::Loader;
use cilvm_runtime::{Call, Completion, HostFunction, Machine, Settings, Transfer};
use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::Arc;

/// Gives the function for an import, if its signature fits.
type Bind = dyn Fn(&Module, &Import) -> Option<HostFunction> + Send + Sync;

#[derive(Clone)]
struct Overload {
    signature: String,
    bind: Arc<Bind>,
}

/// The functions that a host offers, and the maker of instances. `T` is the host's state for each instance.
///
/// ```
/// # use cilvm::*;
/// // In C#: [DllImport("host")] static extern void Log(string line);
/// let module = Module::new(&Engine::new(), r#"
///     .method static pinvokeimpl("host") void Log(string) preservesig {}
///     .method static void Run() { ldstr "started" call void Log(string) ret }"#)?;
///
/// let mut linker = Linker::<Vec<String>>::new();
/// let error = linker.instantiate(&module, Vec::new()).unwrap_err();
/// assert_eq!(error.to_string(), "import `Log` from `host` is declared as `void(string)`, and the host does not define it");
///
/// linker.func("host", "Log", |caller, line: String| {
///     caller.data_mut().push(line);
///     Ok(())
/// });
/// let mut instance = linker.instantiate(&module, Vec::new())?;
/// instance.call::<()>("Run", ())?;
/// assert_eq!(instance.data(), &["started"]);
/// # Ok::<(), Error>(())
/// ```
pub struct Linker<T = ()> {
    definitions: HashMap<(String, String), Vec<Overload>>,
    limits: Limits,
    allows_missing: bool,
    state: PhantomData<fn(T) -> T>,
}

impl<T: Send + 'static> Linker<T> {
    /// A linker with no functions and the default [`Limits`].
    pub fn new() -> Linker<T> {
        Linker::default()
    }

    /// Sets the limits of the instances that it makes from now on.
    pub fn limits(&mut self, limits: Limits) -> &mut Self {
        self.limits = limits;
        self
    }

    /// Links a module even if some of its imports are not defined. Calling one throws `DllNotFoundException`.
    pub fn allow_missing_imports(&mut self, allows: bool) -> &mut Self {
        self.allows_missing = allows;
        self
    }

    /// Defines the import `name` of `library`. A name may be defined several times, for overloads; the last definition
    /// that fits is used.
    ///
    /// | The function | The guest |
    /// |---|---|
    /// | Returns [`Error::Suspend`] | Is suspended, if it is a [`Coroutine`](crate::Coroutine) |
    /// | Returns [`Error::Exception`] from a callback | Gets that exception again |
    /// | Returns [`Error::Stopped`], [`Error::Aborted`] or [`Error::Exit`] | Ends so too, and cannot catch it |
    /// | Returns any other error | Gets an `ExternalException` with its message |
    /// | Panics | Is abandoned, and the panic goes on from the call. The instance stays usable |
    pub fn func<P: Parameters, R: ToGuest>(
        &mut self,
        library: &str,
        name: &str,
        function: impl Fn(&mut Caller<'_, T>, P) -> Result<R> + Send + Sync + 'static,
    ) -> &mut Self {
        let accepts = |loader: &Loader, _: &Import, params: &[Position]| P::fit(loader, params);
        self.define(library, name, rust_signature::<P, R>(), accepts, move |caller, params, frame| {
            let arguments = P::load_all(&mut GuestReader::new(caller.machine), params, frame)?;
            function(caller, arguments)
        })
    }

    /// Defines an import whose result comes later. The guest calls it like any other, and waits.
    ///
    /// The function takes what it needs from the caller, and returns a future that borrows nothing. The guest must be
    /// running under [`call_async`](crate::TypedFunc::call_async), or as a coroutine.
    ///
    /// ```
    /// # use cilvm::*;
    /// let module = Module::new(&Engine::new(), r#"
    ///     .method static pinvokeimpl("host") int32 Fetch(int32) preservesig {}
    ///     .method static int32 Run() { ldc.i4 21 call int32 Fetch(int32) ret }"#)?;
    /// let mut linker = Linker::new();
    /// linker.func_async("host", "Fetch", |_, key: i32| async move { Ok(2 * key) });
    /// let mut instance = linker.instantiate(&module, ())?;
    /// let run = module.typed_func::<(), i32>("Run")?;
    /// assert_eq!(futures_lite::future::block_on(run.call_async(&mut instance, ()))?, 42);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn func_async<P: Parameters, R: ToGuest + Send + 'static, F: Future<Output = Result<R>> + Send + 'static>(
        &mut self,
        library: &str,
        name: &str,
        function: impl Fn(&mut Caller<'_, T>, P) -> F + Send + Sync + 'static,
    ) -> &mut Self {
        self.func(library, name, move |caller, arguments| -> Result<R> {
            let future = function(caller, arguments);
            caller.machine.parcel = Some(Box::new(Pending::new(future)));
            Err(Error::Suspend)
        })
    }

    /// Defines an import that takes and gives [`Value`]s. `signature` is as in [`Import::signature`], such as
    /// `int32(string, float64[])`, and must be the guest's.
    pub fn func_dynamic(
        &mut self,
        library: &str,
        name: &str,
        signature: &str,
        function: impl Fn(&mut Caller<'_, T>, &[Value]) -> Result<Value> + Send + Sync + 'static,
    ) -> &mut Self {
        let wanted = signature.to_owned();
        let accepts = move |loader: &Loader, import: &Import, params: &[Position]| {
            crate::lookup::is_same_text(&import.signature, &wanted) && are_values(loader, params)
        };
        self.define(library, name, signature.to_owned(), accepts, move |caller, params, frame| {
            let mut arguments = smallvec::SmallVec::new();
            load_values(&mut GuestReader::new(caller.machine), params, frame, &mut arguments)?;
            function(caller, &arguments)
        })
    }

    /// `function` reads its own arguments, given their types and the guest address of the first.
    fn define<R: ToGuest>(
        &mut self,
        library: &str,
        name: &str,
        signature: String,
        accepts: impl Fn(&Loader, &Import, &[Position]) -> bool + Send + Sync + 'static,
        function: impl Fn(&mut Caller<'_, T>, &[Position], u64) -> Result<R> + Send + Sync + 'static,
    ) -> &mut Self {
        let function = Arc::new(function);
        let bind = move |module: &Module, import: &Import| {
            let loader = module.program.loader();
            let layout = import.layout.as_ref()?;
            let fits = accepts(loader, import, &layout.params) && R::fits(loader, layout.result);
            fits.then(|| adapt(module.clone(), layout.clone(), function.clone()))
        };
        let overloads = self.definitions.entry((library.to_owned(), name.to_owned())).or_default();
        overloads.push(Overload { signature, bind: Arc::new(bind) });
        self
    }

    /// Checks and binds a module's imports once, for making many instances. An error names every import at fault.
    pub fn link(&self, module: &Module) -> Result<InstancePre<T>> {
        let mut imports = Vec::new();
        let mut errors = Vec::new();
        for import @ Import { library, name, signature, .. } in module.imports() {
            let key = (library.clone(), name.clone());
            let definitions = self.definitions.get(&key).map(Vec::as_slice).unwrap_or_default();
            let function = definitions.iter().rev().find_map(|definition| (definition.bind)(module, import));
            if function.is_none() && !(definitions.is_empty() && self.allows_missing) {
                let defined = definitions.iter().map(|definition| definition.signature.clone()).collect();
                errors.push(ImportError { library: key.0, name: key.1, signature: signature.clone(), defined });
            }
            imports.push(function);
        }
        if !errors.is_empty() {
            return Err(Error::Link(errors));
        }
        Ok(InstancePre { module: module.clone(), imports: imports.into(), limits: self.limits, state: PhantomData })
    }

    /// Links a module and makes an instance of it. No guest code runs yet.
    pub fn instantiate(&self, module: &Module, data: T) -> Result<Instance<T>> {
        self.link(module)?.instantiate(data)
    }
}

/// Makes a host function into what the runtime calls.
fn adapt<T, R: ToGuest>(
    module: Module,
    layout: CallLayout,
    function: Arc<impl Fn(&mut Caller<'_, T>, &[Position], u64) -> Result<R> + Send + Sync + 'static>,
) -> HostFunction {
    Arc::new(move |call: &mut Call| {
        let (frame, result) = call.addresses();
        let machine: &mut Machine = call;
        let outcome = function(&mut Caller { machine, module: &module, state: PhantomData }, &layout.params, frame);
        machine.meter_mut().notice_clock();
        // Matched in place: moving or dropping the outcome costs more than all the rest of a suspension.
        match outcome {
            Ok(ref value) => value
                .pass(&mut GuestWriter::new(machine), layout.result, result)
                .map(Completion::Value)
                .map_err(|error| error.into_raise(machine)),
            Err(Error::Suspend) => {
                std::mem::forget(outcome);
                Ok(Completion::Transfer(Transfer::Suspend))
            }
            Err(error) => Err(error.into_raise(machine)),
        }
    })
}

impl<T> Default for Linker<T> {
    fn default() -> Self {
        Linker { definitions: HashMap::new(), limits: Limits::default(), allows_missing: false, state: PhantomData }
    }
}

impl<T> Clone for Linker<T> {
    fn clone(&self) -> Self {
        Linker { definitions: self.definitions.clone(), ..*self }
    }
}

impl<T> std::fmt::Debug for Linker<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.definitions.keys()).finish()
    }
}

/// A module whose imports are bound: the quickest way to many instances. It is `Send` and `Sync`.
pub struct InstancePre<T = ()> {
    module: Module,
    imports: Arc<[Option<HostFunction>]>,
    limits: Limits,
    state: PhantomData<fn(T) -> T>,
}

impl<T: Send + 'static> InstancePre<T> {
    /// Makes an instance. No guest code runs yet.
    pub fn instantiate(&self, data: T) -> Result<Instance<T>> {
        let settings = Settings { limits: self.limits, ..Settings::default() };
        let program = self.module.program.clone();
        let grants = Box::new(Grants { application: self.module.details.application.clone(), ..Grants::default() });
        let machine =
            Machine::new(program, cilvm_corelib::natives(), settings, self.imports.clone(), grants, Box::new(data))?;
        Ok(Instance::new(machine, self.module.clone()))
    }
}

impl<T> Clone for InstancePre<T> {
    fn clone(&self) -> Self {
        InstancePre { module: self.module.clone(), imports: self.imports.clone(), ..*self }
    }
}

impl<T> std::fmt::Debug for InstancePre<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("InstancePre").field("module", &self.module).field("limits", &self.limits).finish()
    }
}
