//! Loading modules, and defining host functions.

use crate::{Data, Error, Finalizer, Instance, OwnedData, Value, attempt, name, produce, slice};
use smallvec::SmallVec;
use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

/// The choices that hold for all instances of a module.
pub struct Engine(cilvm::Engine);

/// A loaded program, for any number of instances.
pub struct Module(pub(crate) cilvm::Module);

/// The host's functions and limits, and the maker of instances.
pub struct Linker(cilvm::Linker<Data>);

/// A function that the guest calls. It gives its result with `cilvm_return` or suspends with `cilvm_suspend`, and
/// returns NULL or an error, which cilvm takes over. `caller` and the arguments are good only until it returns. It must
/// not unwind or `longjmp` out.
pub type HostFunction = unsafe extern "C" fn(
    data: *mut c_void,
    caller: NonNull<Instance>,
    arguments: *const Value,
    count: usize,
) -> Option<Box<Error>>;

/// An engine with the defaults, which `cilvm_module_new` and `cilvm_module_from_file` use.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_engine_new() -> Box<Engine> {
    Box::new(Engine(cilvm::Engine::new()))
}

/// Chooses the back end: `"stack"`, `"register"` or `"jit"`. It is an error if that one is not built in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_engine_set_backend(engine: &mut Engine, backend: *const c_char) -> Option<Box<Error>> {
    attempt(|| {
        let wanted = name(backend)?;
        let missing = || cilvm::Error::NotFound(format!("no back end named `{wanted}` is built in"));
        let &backend = cilvm::Backend::ALL.iter().find(|backend| backend.name() == wanted).ok_or_else(missing)?;
        engine.0 = engine.0.clone().backend(backend);
        Ok(())
    })
}

/// Whether a module may start a thread to compile on, as it may by default. That thread can outlive the module for a
/// moment, so refuse it if the library is to be unloaded. Calls then do the compiling themselves.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_engine_set_compiler_thread(engine: &mut Engine, is_allowed: bool) {
    engine.0 = engine.0.clone().compiler_thread(is_allowed);
}

/// Sets how many bytes a module's loaded types and translated code may take. The default is 512 MiB.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_engine_set_max_code(engine: &mut Engine, bytes: u64) {
    engine.0 = engine.0.clone().max_code(bytes);
}

/// Sets how many bytes each instance has for static fields, on top of its memory limit. The default is 4 MiB.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_engine_set_max_statics(engine: &mut Engine, bytes: u32) {
    engine.0 = engine.0.clone().max_statics(bytes);
}

/// As `cilvm_module_new`, with the engine's settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_engine_load(
    engine: &Engine,
    file_name: *const c_char,
    bytes: *const c_void,
    length: usize,
    module: &mut MaybeUninit<Box<Module>>,
) -> Option<Box<Error>> {
    produce(module, || {
        let input = cilvm::Input::new(name(file_name)?, slice(bytes.cast::<u8>(), length).to_vec());
        Ok(Box::new(Module(cilvm::Module::with_references(&engine.0, input, [])?)))
    })
}

/// As `cilvm_module_from_file`, with the engine's settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_engine_load_file(
    engine: &Engine,
    path: *const c_char,
    module: &mut MaybeUninit<Box<Module>>,
) -> Option<Box<Error>> {
    produce(module, || Ok(Box::new(Module(cilvm::Module::from_file(&engine.0, name(path)?)?))))
}

/// Its modules go on without it.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_engine_delete(engine: Option<Box<Engine>>) {
    drop(engine);
}

/// Loads an image or ILAsm text. `file_name` is only what diagnostics and backtraces call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_module_new(
    file_name: *const c_char,
    bytes: *const c_void,
    length: usize,
    module: &mut MaybeUninit<Box<Module>>,
) -> Option<Box<Error>> {
    cilvm_engine_load(&cilvm_engine_new(), file_name, bytes, length, module)
}

/// Loads an image or ILAsm text from a file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_module_from_file(
    path: *const c_char,
    module: &mut MaybeUninit<Box<Module>>,
) -> Option<Box<Error>> {
    cilvm_engine_load_file(&cilvm_engine_new(), path, module)
}

/// Its instances and functions keep what they need of it.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_module_delete(module: Option<Box<Module>>) {
    drop(module);
}

/// A linker with no functions, 256 MiB of memory for each instance and 8 MiB of stack for each call.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_linker_new() -> Box<Linker> {
    Box::new(Linker(cilvm::Linker::new()))
}

/// Sets the limits, in bytes, of the instances that it makes from now on.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_linker_set_limits(linker: &mut Linker, max_memory: u64, max_stack: u64) {
    linker.0.limits(cilvm::Limits { max_memory, max_stack });
}

/// Defines an import. `signature` is as in ILAsm, such as `int32(string, float64[])`, and is checked at instantiation.
/// `finalizer`, which may be NULL, gets `data` when the linker and all its instances are gone, or at once on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_linker_define(
    linker: &mut Linker,
    library: *const c_char,
    import: *const c_char,
    signature: *const c_char,
    function: HostFunction,
    data: *mut c_void,
    finalizer: Finalizer,
) -> Option<Box<Error>> {
    let data = OwnedData(Data(data), finalizer);
    attempt(|| {
        linker.0.func_dynamic(name(library)?, name(import)?, name(signature)?, move |caller, arguments| {
            let mut values = SmallVec::<[Value; 4]>::new();
            arguments.iter().for_each(|argument| values.push(Value::new(argument)));
            let mut caller = Instance::calling(caller);
            let error = function(data.pointer(), NonNull::from(&caller), values.as_ptr(), values.len());
            values.iter_mut().for_each(|value| value.release());
            match error {
                None => caller.take_result(),
                Some(error) => Err(error.cause),
            }
        });
        Ok(())
    })
}

/// Makes an instance, which has no console, no clock and no limit on fuel or time. `data` is for `cilvm_instance_data`.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_linker_instantiate(
    linker: &Linker,
    module: &Module,
    data: *mut c_void,
    instance: &mut MaybeUninit<Box<Instance>>,
) -> Option<Box<Error>> {
    produce(instance, || linker.0.instantiate(&module.0, Data(data)).map(Instance::owning))
}

/// Its instances keep what they need of it.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_linker_delete(linker: Option<Box<Linker>>) {
    drop(linker);
}
