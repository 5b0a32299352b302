//! The cost of crossing between host and guest, in cilvm from Rust and from C, in wasmi and in Lua 5.4 through mlua.

use cilvm_c as c;
use cilvm_peers::{IMAGE, ThreadTime, guest};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use std::ffi::{CStr, c_void};
use std::hint::black_box;
use std::mem::MaybeUninit;
use std::ptr::{NonNull, null_mut};

/// Host calls in one guest loop, whose own cost is included.
const CALLS: i32 = 1000;
const MIB: usize = 1 << 20;

const WASM: &str = r#"(module
    (import "host" "next" (func $next (param i32) (result i32)))
    (func (export "add") (param i32 i32) (result i32) (i32.add (local.get 0) (local.get 1)))
    (func (export "call_out") (param $count i32) (result i32) (local $number i32)
        (loop $again
            (local.set $number (call $next (local.get $number)))
            (br_if $again (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
        (local.get $number)))"#;

const LUA: &str = "
    local next_number, yield = next_number, coroutine.yield
    function add(a, b) return a + b end
    function call_out(count)
        local number = 0
        for _ = 1, count do number = next_number(number) end
        return number
    end
    function echo(number) while true do number = yield(number) end end
    function resume_in_lua(count)
        local resume = coroutine.wrap(echo)
        for number = 1, count do resume(number) end
    end";

fn wasm_func<P: wasmi::WasmParams>(name: &str) -> (wasmi::Store<()>, wasmi::TypedFunc<P, i32>) {
    let engine = wasmi::Engine::default();
    let (mut store, mut linker) = (wasmi::Store::new(&engine, ()), wasmi::Linker::new(&engine));
    linker.func_wrap("host", "next", |number: i32| number + 1).unwrap();
    let instance = linker.instantiate_and_start(&mut store, &wasmi::Module::new(&engine, WASM).unwrap()).unwrap();
    let func = instance.get_typed_func(&store, name).unwrap();
    (store, func)
}

fn lua_func(name: &str) -> (mlua::Lua, mlua::Function) {
    let lua = mlua::Lua::new();
    lua.globals().set("next_number", lua.create_function(|_, number: i32| Ok(number + 1)).unwrap()).unwrap();
    lua.load(LUA).exec().unwrap();
    let func = lua.globals().get(name).unwrap();
    (lua, func)
}

fn cil_func<P: cilvm::Arguments, R: cilvm::FromGuest>(name: &str) -> (cilvm::Instance, cilvm::TypedFunc<P, R>) {
    let (module, linked) = guest();
    (linked.instantiate(()).unwrap(), module.typed_func(name).unwrap())
}

fn int(number: i32) -> c::Value {
    c::Value { kind: c::CILVM_INT, of: c::Payload { integer: number.into() } }
}

/// The output of a C function that must succeed.
fn output<T>(call: impl FnOnce(&mut MaybeUninit<T>) -> Option<Box<c::Error>>) -> T {
    let mut out = MaybeUninit::uninit();
    assert!(call(&mut out).is_none());
    // SAFETY: a function that succeeds writes its output.
    unsafe { out.assume_init() }
}

/// The C interface, called as C calls it: its functions are not inlined. The instance is never freed.
struct ThroughC(NonNull<c::Instance>, Box<c::Func>);

// SAFETY, for each block: every pointer comes from a live reference or box, and every length is its slice's.
impl ThroughC {
    fn new(name: &CStr) -> ThroughC {
        type Failure = Option<Box<c::Error>>;
        unsafe extern "C" fn next(
            _: *mut c_void,
            caller: NonNull<c::Instance>,
            n: *const c::Value,
            _: usize,
        ) -> Failure {
            unsafe { c::cilvm_return(caller, &int((*n).of.integer as i32 + 1)) }
        }
        unsafe extern "C" fn pause(
            _: *mut c_void,
            caller: NonNull<c::Instance>,
            _: *const c::Value,
            _: usize,
        ) -> Failure {
            unsafe { c::cilvm_suspend(caller) }
        }
        let (mut linker, library, signature) = (c::cilvm_linker_new(), c"host".as_ptr(), c"int32(int32)".as_ptr());
        for (name, function) in [(c"Next", next as c::HostFunction), (c"Yield", pause)] {
            let name = name.as_ptr();
            assert!(
                unsafe { c::cilvm_linker_define(&mut linker, library, name, signature, function, null_mut(), None) }
                    .is_none()
            );
        }
        let module = output(|out| unsafe { c::cilvm_module_new(library, IMAGE.as_ptr().cast(), IMAGE.len(), out) });
        let instance = output(|out| c::cilvm_linker_instantiate(&linker, &module, null_mut(), out));
        ThroughC(Box::leak(instance).into(), output(|out| unsafe { c::cilvm_module_func(&module, name.as_ptr(), out) }))
    }

    fn call(&self, values: &[c::Value]) -> c::Value {
        output(|out| unsafe { c::cilvm_func_call(&self.1, self.0, values.as_ptr(), values.len(), out.as_mut_ptr()) })
    }

    fn start(&self) -> Box<c::Coroutine> {
        let coroutine = output(|out| unsafe { c::cilvm_coroutine_new(&self.1, self.0, &int(0), 1, out) });
        self.resume(&coroutine, std::ptr::null());
        coroutine
    }

    fn resume(&self, coroutine: &c::Coroutine, value: *const c::Value) -> c::Step {
        output(|out| unsafe { c::cilvm_coroutine_resume(coroutine, self.0, value, out, null_mut()) })
    }
}

fn call_in(criterion: &mut Criterion<ThreadTime>) {
    let mut group = criterion.benchmark_group("call in");
    let (mut instance, add) = cil_func::<(i32, i32), i32>("Guest::Add");
    group.bench_function("cilvm", |b| b.iter(|| add.call(&mut instance, (black_box(1), black_box(2))).unwrap()));
    let add = ThroughC::new(c"Guest::Add");
    group.bench_function("cilvm from C", |b| b.iter(|| add.call(&[int(black_box(1)), int(black_box(2))]).kind));
    let (mut store, add) = wasm_func::<(i32, i32)>("add");
    group.bench_function("wasmi", |b| b.iter(|| add.call(&mut store, (black_box(1), black_box(2))).unwrap()));
    let (_lua, add) = lua_func("add");
    group.bench_function("mlua", |b| b.iter(|| add.call::<i32>((black_box(1), black_box(2))).unwrap()));
}

fn call_out(criterion: &mut Criterion<ThreadTime>) {
    let mut group = criterion.benchmark_group("1000 calls out");
    group.throughput(Throughput::Elements(CALLS as u64));
    let (mut instance, run) = cil_func::<i32, i32>("Guest::CallOut");
    group.bench_function("cilvm", |b| b.iter(|| assert_eq!(run.call(&mut instance, CALLS).unwrap(), CALLS)));
    let run = ThroughC::new(c"Guest::CallOut");
    group.bench_function("cilvm from C", |b| b.iter(|| run.call(&[int(CALLS)])));
    let (mut store, run) = wasm_func::<i32>("call_out");
    group.bench_function("wasmi", |b| b.iter(|| assert_eq!(run.call(&mut store, CALLS).unwrap(), CALLS)));
    let (_lua, run) = lua_func("call_out");
    group.bench_function("mlua", |b| b.iter(|| assert_eq!(run.call::<i32>(CALLS).unwrap(), CALLS)));
}

fn suspend_and_resume(criterion: &mut Criterion<ThreadTime>) {
    let mut group = criterion.benchmark_group("1000 suspends and resumes");
    group.throughput(Throughput::Elements(CALLS as u64));
    let (mut instance, echo) = cil_func::<i32, i32>("Guest::Echo");
    let echo = echo.coroutine(&mut instance, 0).unwrap();
    echo.resume(&mut instance, ()).unwrap();
    group.bench_function("cilvm", |b| {
        b.iter(|| (0..CALLS).for_each(|number| assert!(echo.resume(&mut instance, number).unwrap().done().is_none())));
    });
    let through_c = ThroughC::new(c"Guest::Echo");
    let echo = through_c.start();
    group.bench_function("cilvm from C", |b| {
        b.iter(|| (0..CALLS).for_each(|number| assert_eq!(through_c.resume(&echo, &int(number)), c::Step::Suspended)));
    });
    let (lua, echo) = lua_func("echo");
    let echo = lua.create_thread(echo).unwrap();
    group.bench_function("mlua", |b| {
        b.iter(|| (0..CALLS).for_each(|number| assert_eq!(echo.resume::<i32>(number).unwrap(), number)));
    });
    let (_lua, run) = lua_func("resume_in_lua");
    group.bench_function("within Lua", |b| b.iter(|| run.call::<()>(CALLS).unwrap()));
}

fn instantiate(criterion: &mut Criterion<ThreadTime>) {
    let mut group = criterion.benchmark_group("instantiate, call and drop");
    let (module, linked) = guest();
    let add = module.typed_func::<(i32, i32), i32>("Guest::Add").unwrap();
    let used_instance = || {
        let mut instance = linked.instantiate(()).unwrap();
        assert_eq!(add.call(&mut instance, (1, 2)).unwrap(), 3);
        instance
    };
    group.bench_function("cilvm", |b| b.iter(used_instance));
    group.bench_function("Lua state", |b| b.iter(mlua::Lua::new));
    // With many alive at once, neither side can reuse the memory of the one before.
    group.bench_function("100 of cilvm", |b| b.iter(|| (0..100).map(|_| used_instance()).collect::<Vec<_>>()));
    group.bench_function("100 Lua states", |b| b.iter(|| (0..100).map(|_| mlua::Lua::new()).collect::<Vec<_>>()));
}

fn fork(criterion: &mut Criterion<ThreadTime>) {
    let mut group = criterion.benchmark_group("copy 1 MiB and drop");
    let (mut instance, fill) = cil_func::<i32, ()>("Guest::Fill");
    fill.call(&mut instance, MIB as i32).unwrap();
    let bytes = vec![1u8; MIB];
    group.bench_function("fork", |b| b.iter(|| instance.fork().unwrap()));
    group.bench_function("Vec::clone", |b| b.iter(|| black_box(&bytes).clone()));
    // With many alive at once, both sides get new pages from the kernel.
    group.bench_function("32 forks", |b| b.iter(|| (0..32).map(|_| instance.fork().unwrap()).collect::<Vec<_>>()));
    group.bench_function("32 Vec::clones", |b| b.iter(|| (0..32).map(|_| bytes.clone()).collect::<Vec<_>>()));
}

criterion_group! {
    name = benches;
    config = Criterion::default().with_measurement(ThreadTime);
    targets = call_in, call_out, suspend_and_resume, instantiate, fork
}
criterion_main!(benches);
