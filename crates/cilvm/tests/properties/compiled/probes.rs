//! The instructions that feed the compiler pass control on without growing the native stack, as all others do.

use crate::bare::{implementation, machine, method, program_with};
use crate::harness::program_text;
use cilvm::Backend;
use cilvm_runtime::program::{Compiler, Hotspot};
use cilvm_runtime::{FunctionId, FunctionKey, Options, Outcome, Program};
use std::sync::{Arc, Mutex};

const TURNS: usize = 5000;

/// Compiles nothing, and notes where the native stack stands at each visit to a hotspot.
#[derive(Default)]
struct DepthGauge(Mutex<Vec<usize>>);

impl Compiler for DepthGauge {
    fn visit_mask(&self) -> u32 {
        0
    }

    fn notice(self: Arc<Self>, _: &Arc<Program>, _: FunctionId, _: &Hotspot) {
        let here = 0u8;
        self.0.lock().unwrap().push(std::hint::black_box(&raw const here).addr());
    }
}

#[test]
fn counting_and_observing_keep_the_native_stack_flat() {
    let members = format!(
        ".method static void Leaf() noinlining {{ ret }}
        .method static void Work(object subject, class [mscorlib]System.Action action) noinlining {{
            .locals init (int32 turn)
            Again: ldarg subject callvirt instance int32 [mscorlib]System.Object::GetHashCode() brfalse Next
            ldarg action callvirt instance void [mscorlib]System.Action::Invoke()
            Next: ldloc turn ldc.i4.1 add dup stloc turn ldc.i4 {TURNS} blt Again ret
        }}"
    );
    let main = "ldc.i4.1 box int32 ldnull ldftn void Program::Leaf()
        newobj instance void [mscorlib]System.Action::.ctor(object, native int)
        call void Program::Work(object, class [mscorlib]System.Action) ldc.i4.0 ret";
    let gauge = Arc::new(DepthGauge::default());
    let options = Options { compiler: Some(gauge.clone()), ..Options::new(implementation(Backend::Jit)) };
    let program = program_with(program_text(&members, main), cilvm_corelib::natives(), options);
    let main = program.function_id(FunctionKey::Method(method(&program, "Main")));
    assert!(matches!(machine(&program, cilvm_corelib::natives()).call(main, &[]), Outcome::Returned(_)));

    let mut depths = gauge.0.lock().unwrap();
    assert!(depths.len() >= TURNS);
    // The driver has a few ways in, each at a depth of its own.
    depths.sort_unstable();
    depths.dedup();
    assert!(depths.len() <= 4, "{depths:?}");
}
