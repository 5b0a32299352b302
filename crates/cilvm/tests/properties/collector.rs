//! A major collection can be divided anywhere: by allocation, by the host, by a deadline and by a fork.

use crate::harness::{Mode, instance};
use crate::host_memory;
use cilvm::{Instance, Limits, OutputBuffer, Step};
use std::time::{Duration, Instant};

/// A ring of slots, each of which holds a chain of arrays whose second element is a boxed 1.
const CHAINS: &str = "
.class Chains {
    .field static object[] slots
    .field static int32 next
    .method static void Start(int32) { ldarg.0 newarr object stsfld object[] Chains::slots ret }

    // Replaces this many chains with new ones of 50 links.
    .method static void Replace(int32 count) {
        .locals init (int32 links, object chain)
        Chain: ldnull stloc chain ldc.i4 50 stloc links
        Link: ldc.i4.2 newarr object
        dup ldc.i4.0 ldloc chain stelem.ref dup ldc.i4.1 ldc.i4.1 box int32 stelem.ref stloc chain
        ldloc links ldc.i4.1 sub dup stloc links brtrue Link
        ldsfld object[] Chains::slots
        ldsfld int32 Chains::next ldsfld object[] Chains::slots ldlen conv.i4 rem ldloc chain stelem.ref
        ldsfld int32 Chains::next ldc.i4.1 add stsfld int32 Chains::next
        ldarg count ldc.i4.1 sub dup starg count brtrue Chain
        ret
    }

    .method static void Swap(int32 one, int32 other) {
        ldsfld object[] Chains::slots ldarg one ldsfld object[] Chains::slots ldarg other ldelem.ref
        ldsfld object[] Chains::slots ldarg other ldsfld object[] Chains::slots ldarg one ldelem.ref
        stelem.ref stelem.ref ret
    }

    .method static int32 Count() {
        .locals init (int32 slot, int32 sum, object[] link)
        Chain: ldsfld object[] Chains::slots ldloc slot ldelem.ref castclass object[] stloc link
        Link: ldloc link ldc.i4.1 ldelem.ref unbox.any int32 ldloc sum add stloc sum
        ldloc link ldc.i4.0 ldelem.ref castclass object[] dup stloc link brtrue Link
        ldloc slot ldc.i4.1 add dup stloc slot ldsfld object[] Chains::slots ldlen conv.i4 blt Chain
        ldloc sum ret
    }

    .method static int32 Collect() {
        call void [mscorlib]System.GC::Collect() ldc.i4.2 call int32 [mscorlib]System.GC::CollectionCount(int32) ret
    }

    .method static int32 Majors() { ldc.i4.2 call int32 [mscorlib]System.GC::CollectionCount(int32) ret }

    .method static void HoardWeakReferences() {
        .locals init (object chain)
        More: ldc.i4.2 newarr object dup ldc.i4.0 ldloc chain stelem.ref
        dup ldc.i4.1 ldloc chain newobj instance void [mscorlib]System.WeakReference::.ctor(object) stelem.ref
        stloc chain br More
    }
}";

const LINKS: i32 = 50;

fn chains(count: i32, max_memory: u64) -> Instance<OutputBuffer> {
    let module = Mode::all().last().unwrap().load(CHAINS);
    let mut vm = instance(&module, Limits { max_memory, ..Limits::default() }, None);
    vm.call::<()>("Chains::Start", count).unwrap();
    vm.call::<()>("Chains::Replace", count).unwrap();
    vm
}

fn count(vm: &mut Instance<OutputBuffer>, method: &str) -> i32 {
    vm.call(&format!("Chains::{method}"), ()).unwrap()
}

fn fuel_of<T>(vm: &mut Instance<OutputBuffer>, work: impl FnOnce(&mut Instance<OutputBuffer>) -> T) -> (T, u64) {
    let before = vm.statistics().fuel_used;
    (work(vm), vm.statistics().fuel_used - before)
}

#[test]
fn a_host_divides_a_major_collection_and_the_guest_runs_and_is_forked_between() {
    const COUNT: i32 = 1000;
    let mut vm = chains(COUNT, 64 << 20);
    let majors = count(&mut vm, "Majors");
    while !vm.collect_slice(1) {
        vm.call::<()>("Chains::Replace", 100).unwrap();
    }
    for turn in 0.. {
        // A chain that has not been reached moves to where the search has been, and the other way round.
        vm.call::<()>("Chains::Swap", (turn % COUNT, COUNT - 1 - turn % COUNT)).unwrap();
        vm.call::<()>("Chains::Replace", 1).unwrap();
        vm = vm.fork().unwrap();
        let (has_more, fuel) = fuel_of(&mut vm, |vm| vm.collect_slice(10_000));
        assert!(fuel < 30_000, "a slice took {fuel} units");
        if !has_more {
            assert!(turn > 10);
            break;
        }
    }
    assert!(count(&mut vm, "Majors") > majors);
    vm.call::<()>("Chains::Replace", COUNT / 2).unwrap();
    assert_eq!(count(&mut vm, "Count"), COUNT * LINKS);
}

#[test]
fn a_full_collection_ends_once_under_a_deadline_that_is_always_near() {
    const COUNT: i32 = 8000;
    let mut vm = chains(COUNT, 64 << 20);
    let majors = count(&mut vm, "Collect");
    let call = vm.module().typed_func::<(), i32>("Chains::Collect").unwrap().coroutine(&mut vm, ()).unwrap();
    let counted = loop {
        vm.set_deadline(Some(Instant::now() + Duration::from_millis(1)));
        if let Step::Done(counted) = call.resume(&mut vm, ()).unwrap() {
            break counted;
        }
    };
    vm.set_deadline(None);
    assert_eq!(counted, majors + 1);
    assert_eq!(count(&mut vm, "Count"), COUNT * LINKS);
}

#[test]
fn the_records_of_weak_references_count_against_the_limit() {
    const LIMIT: u64 = 8 << 20;
    let mut vm = chains(1, LIMIT);
    let (outcome, usage) = host_memory::measure(|| vm.call::<()>("Chains::HoardWeakReferences", ()));
    assert!(outcome.unwrap_err().to_string().contains("OutOfMemoryException"));
    assert!(vm.statistics().peak_heap + usage.peak as u64 <= LIMIT + (1 << 20), "{:?}", vm.statistics());
    vm.collect_garbage();
    assert!(vm.memory_used() < LIMIT / 16);
}
