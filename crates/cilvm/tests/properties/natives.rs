//! Every native of the class library survives hostile arguments, and keeps to the limits on memory and on time. A guest
//! can call any of them, private or not.

use crate::bare::{self, machine};
use crate::forger::{Forger, landmarks};
use crate::harness::{Mode, program_text, seeds};
use crate::host_memory::{self, Usage};
use cilvm_loader::{Definition, MethodId, ModuleId};
use cilvm_metadata::{MethodDefRow, MethodImplAttributes, Primitive, Table};
use cilvm_runtime::{FunctionKey, Machine, Outcome, Program};
use fastrand::Rng;
use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

const FUEL: u64 = 1_000_000;

/// In bytes. One copy of a huge input is more than a native may take without asking.
const LONG: Range<usize> = 100_000..400_000;
const HUGE: Range<usize> = 3_000_000..4_000_000;
/// What a native may take beyond the room that is left, with the translation of any exception that it throws.
const SPARE_BYTES: usize = 2 << 20;
/// The room that a crowded machine has.
const CROWDED: u64 = 256 << 10;

/// In fuel: less than reading a huge input once, and more than a native does before it first looks at the limits.
const FIRST_LOOK: u64 = 180_000;
/// The most that it may do for each look.
const BETWEEN_LOOKS: u64 = 3_000_000;
/// Allocation stands in for work: a unit of fuel pays for no more than this many bytes of the host's.
const BYTES_PER_UNIT: u64 = 64;
/// These take a bounded step of any input and pay afterwards, so the guest's next poll is their look.
const STEPPERS: [&str; 3] = ["Codec::TryStep", "Matcher::Run", "SystemZones::"];

/// Generic ones are instantiated over a number and over a reference.
fn natives(program: &Program) -> Vec<MethodId> {
    let (loader, image) = (program.loader(), program.loader().image(ModuleId::LIBRARY));
    let is_internal =
        |&row: &u32| image.row::<MethodDefRow>(row).unwrap().impl_flags.contains(MethodImplAttributes::INTERNAL_CALL);
    let definitions = image
        .row_numbers(Table::MethodDef)
        .filter(is_internal)
        .map(|row| Definition { module: ModuleId::LIBRARY, row });
    let instantiate = |definition: Definition, primitive| {
        let (open, argument) = (loader.defined_method(definition).ok()?, loader.primitive(primitive).unwrap());
        let owner = loader.substitute(loader.method(open).owner, &[argument; 4], &[]).ok()?;
        let method = loader.method_at(owner, definition.row).ok()?;
        (0..3).find_map(|count| loader.instantiate_method(method, &vec![argument; count]).ok())
    };
    let mut methods: Vec<_> = definitions
        .flat_map(|definition| [Primitive::I4, Primitive::Object].map(|primitive| instantiate(definition, primitive)))
        .flatten()
        .collect();
    methods.dedup();
    methods.retain(|&method| program.linkage().find_native(method).is_some());
    methods
}

/// What one call took.
#[derive(Debug)]
struct Cost {
    has_returned: bool,
    room: u64,
    host: Usage,
    /// Without what the heap has charged for allocating and collecting.
    fuel: u64,
    looks: u64,
}

impl Cost {
    fn of_call(machine: &mut Machine, method: MethodId, arguments: &[u64]) -> Cost {
        let function = machine.program().function_id(FunctionKey::Method(method));
        let room = machine.room();
        let meter = machine.meter().clone();
        let allocated = machine.bytes_ever_allocated();
        let collections = machine.heap_statistics().collections;
        machine.meter_mut().set_fuel(Some(FUEL));
        let (outcome, host) = host_memory::measure(|| machine.call(function, arguments));
        let heap = machine.heap_statistics();
        let heap_bytes =
            machine.bytes_ever_allocated().saturating_sub(allocated) + (heap.collections - collections) * heap.peak;
        Cost {
            has_returned: matches!(outcome, Outcome::Returned(_)),
            // The call may have had room made for it by a collection.
            room: room.max(machine.room()),
            host,
            fuel: (machine.meter().fuel_used() - meter.fuel_used()).saturating_sub(heap_bytes / 64),
            looks: machine.meter().looks() - meter.looks(),
        }
    }

    fn check(&self, name: &str) {
        assert!(self.host.peak <= self.room as usize + SPARE_BYTES, "{name} took memory without asking: {self:?}");
        let unpaid_bytes = (self.host.total as u64).saturating_sub(self.fuel * BYTES_PER_UNIT);
        assert!(unpaid_bytes <= self.room + 8 * SPARE_BYTES as u64, "{name} worked without paying: {self:?}");
        let is_stepper = STEPPERS.iter().any(|stepper| name.contains(stepper));
        assert!(
            is_stepper || self.fuel <= FIRST_LOOK + self.looks * BETWEEN_LOOKS,
            "{name} could not be stopped: {self:?}"
        );
    }
}

/// Takes up nearly all the room that is left, until the root is dropped.
fn crowd(machine: &mut Machine) -> Option<cilvm_runtime::Root> {
    machine.collect();
    let size = machine.room().checked_sub(CROWDED)?;
    let ballast = machine.proxy_for(Arc::new(()), size).ok()?;
    Some(machine.root(ballast))
}

/// Gives how many calls returned.
fn attack(forger: &mut Forger, method: MethodId, calls: usize) -> usize {
    let name = forger.loader.il_method_name(method);
    let returns = |call: &usize| {
        forger.machine.meter_mut().set_fuel(None);
        let arguments = forger.arguments(method);
        let _ballast = (forger.stretch == HUGE && call % 2 == 1).then(|| crowd(&mut forger.machine));
        let cost = Cost::of_call(&mut forger.machine, method, &arguments);
        cost.check(&name);
        cost.has_returned
    };
    (0..calls).filter(returns).count()
}

#[test]
fn natives_survive_hostile_arguments_within_the_limits() {
    let program = bare::program(Mode::interpreters().last().unwrap(), program_text("", "ldc.i4.0 ret"));
    let (loader, methods) = (program.loader(), natives(&program));
    let landmarks = &landmarks(loader);
    let mut failures = BTreeMap::new();
    let mut stuck = Vec::new();
    for &method in &methods {
        let mut returned = 0;
        for seed in seeds(8) {
            let (stretch, calls) = match seed % 8 {
                3 => (LONG, 4),
                6 | 7 => (HUGE, 2),
                _ => (0..0, 40),
            };
            let machine = machine(&program, cilvm_corelib::natives());
            let mut forger = Forger { rng: Rng::with_seed(seed), stretch, loader, landmarks, machine };
            match catch_unwind(AssertUnwindSafe(|| attack(&mut forger, method, calls))) {
                Ok(count) => returned += count,
                Err(_) => {
                    failures.insert(loader.il_method_name(method), seed);
                    break;
                }
            }
        }
        if returned == 0 {
            stuck.push(loader.il_method_name(method));
        }
    }
    assert!(failures.is_empty(), "these natives failed, with these seeds: {failures:#?}");
    assert!(stuck.len() * 10 < methods.len(), "too many natives never returned: {stuck:#?}");
}
