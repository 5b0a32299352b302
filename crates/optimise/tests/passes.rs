//! Each pass from text to text.
//!
//! A file in `passes/` holds cases. Each is a title after `===`, the input, a line of `---`, and what the pass makes of
//! it. The input is three-address code, or for the first passes ILAsm with a global method `Test`. With `CILVM_BLESS=1`
//! the files are rewritten to say what the passes give now.

use cilvm_ir::lowered::Body;
use cilvm_ir::three_address::{Action, Analysis, BlockId, Procedure, Reg, RegisterFlow, parse};
use cilvm_ir::{NativeId, Numbers, Phase, Point};
use cilvm_loader::{Definition, Loader, MethodId, ModuleId};
use cilvm_lower::{FindNative, FunctionKey, Inlining, Linkage, LowerOptions};
use cilvm_metadata::Image;
use std::fs;

fn check(name: &str, pass: impl Fn(&str) -> String) {
    let path = format!("{}/tests/passes/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let file = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let mut rewritten = String::new();
    for case in file.split("=== ").skip(1) {
        let (title, rest) = case.split_once('\n').unwrap();
        let (input, wanted) = rest.split_once("---\n").unwrap();
        let output = pass(input);
        rewritten += &format!("=== {title}\n{input}---\n{output}\n");
        if std::env::var_os("CILVM_BLESS").is_none() {
            assert!(output.trim_end() == wanted.trim_end(), "{name}: \"{title}\" gives\n{output}");
        }
    }
    assert!(!rewritten.is_empty(), "{path} has no cases");
    if std::env::var_os("CILVM_BLESS").is_some() {
        fs::write(path, rewritten.trim_end().to_owned() + "\n").unwrap();
    }
}

fn read(text: &str) -> Procedure {
    let procedure = parse(text).unwrap();
    procedure.validate().unwrap();
    procedure
}

/// What the pass makes must be valid, and must read back as itself.
fn check_pass<T>(name: &str, pass: impl Fn(&mut Procedure) -> T) {
    check(name, |input| {
        let mut procedure = read(input);
        pass(&mut procedure);
        let output = procedure.print(&Numbers);
        assert_eq!(read(&output).print(&Numbers), output);
        output
    });
}

struct NoNatives;

impl FindNative for NoNatives {
    fn find(&self, _: &Loader, _: MethodId) -> Option<NativeId> {
        None
    }
}

fn lower(text: &str, inlining_budget: usize) -> (Linkage, Body) {
    let options = cilvm_asm::Options { library: Some(true), ..Default::default() };
    let assembled = cilvm_asm::assemble(&[cilvm_asm::Source::new("test.il", text.as_bytes())], &options).unwrap();
    let library = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../corelib/corelib.dll")).unwrap();
    let loader = Loader::new(Image::parse(library).unwrap(), [Image::parse(assembled.image).unwrap()]).unwrap();
    let globals = loader.defined_type(Definition { module: ModuleId::MAIN, row: 1 }).unwrap();
    let method = loader.require_method(globals, "Test").unwrap();
    let max_size = inlining_budget.min(28);
    let inlining = Inlining { max_size, max_hot_size: max_size, budget: inlining_budget, recursion: 1 };
    let options = LowerOptions { optimises: true, inlining, steps: None, statics_capacity: 1 << 20 };
    let linkage = Linkage::new(loader, &NoNatives, options);
    let body = cilvm_lower::lower(&linkage, linkage.function_id(FunctionKey::Method(method))).unwrap();
    body.validate().unwrap();
    (linkage, body)
}

#[test]
fn lowering() {
    check("lowering", |input| {
        let (linkage, body) = lower(input, 0);
        body.print(&linkage)
    });
}

#[test]
fn inlining() {
    check("inlining", |input| {
        let (linkage, body) = lower(input, 600);
        body.print(&linkage)
    });
}

#[test]
fn build() {
    check("build", |input| {
        let (linkage, body) = lower(input, 0);
        let procedure = cilvm_optimise::build(linkage.loader(), &body).unwrap();
        procedure.validate().unwrap();
        procedure.print(&linkage)
    });
}

#[test]
fn tidy() {
    check_pass("tidy", cilvm_optimise::tidy);
}

#[test]
fn select() {
    check_pass("select", cilvm_optimise::select);
}

#[test]
fn copy_short_blocks() {
    check_pass("copy_short_blocks", cilvm_optimise::copy_short_blocks);
}

#[test]
fn propagate() {
    check_pass("propagate", cilvm_optimise::propagate);
}

#[test]
fn replace_with_scalars() {
    check_pass("replace_with_scalars", cilvm_optimise::replace_with_scalars);
}

#[test]
fn invert_loops() {
    check_pass("invert_loops", cilvm_optimise::invert_loops);
}

#[test]
fn remove_invariants() {
    check_pass("remove_invariants", |procedure| cilvm_optimise::remove_invariants(procedure, false));
}

#[test]
fn remove_bounds_checks() {
    check_pass("remove_bounds_checks", cilvm_optimise::remove_bounds_checks);
}

#[test]
fn remove_dead_code() {
    check_pass("remove_dead_code", |procedure| {
        let mut liveness = RegisterFlow { procedure, skips_dead: true }.solve();
        cilvm_optimise::remove_dead_code(procedure, &mut liveness)
    });
}

#[test]
fn add_polls() {
    check_pass("add_polls", cilvm_optimise::add_polls);
}

/// Notes what is live at each safepoint, and what each way out of a block pays.
#[test]
fn analysis() {
    check("analysis", |input| {
        let procedure = &read(input);
        let analysis = Analysis::new(procedure, RegisterFlow { procedure, skips_dead: false }.solve());
        let live_at = |point: Point| {
            let is_live = |reg: &u32| {
                let mut ranges = analysis.ranges.iter().filter(|range| range.value == *reg);
                analysis.liveness.is_pinned(*reg) || ranges.any(|range| (range.first..=range.last).contains(&point))
            };
            let live = (0..procedure.registers.len() as u32).filter(is_live);
            format!("live ({})", live.map(|reg| procedure.register_name(Reg(reg))).collect::<Vec<_>>().join(", "))
        };
        let note_label = |id: BlockId| {
            let is_polled = |from: BlockId| from >= id && procedure[from].terminator.targets().contains(&id);
            let mut notes = Vec::new();
            if id == BlockId::ENTRY {
                notes.push(format!("a call pays {}, {}", analysis.cost(), live_at(Point::ENTRY)));
            } else if procedure.block_ids().any(is_polled) || procedure.handlers.contains(&id) {
                notes.push(live_at(Point::at(analysis.first_index(id), Phase::Before)));
            }
            notes.extend(
                procedure[id]
                    .terminator
                    .targets()
                    .iter()
                    .map(|&to| format!("to b{} pays {}", to.0, analysis.fee(id, to))),
            );
            notes.iter().map(|note| format!(" ; {note}")).collect()
        };
        procedure.print_with_notes(&Numbers, |id, position| {
            let Some(position) = position else { return note_label(id) };
            let index = analysis.first_index(id) + position as u32;
            match &procedure[id].statements[position].action {
                Action::Call(_) => format!(" ; {}", live_at(Point::at(index, Phase::Waiting))),
                action if action.stops_before() => format!(" ; {}", live_at(Point::at(index, Phase::Before))),
                _ => String::new(),
            }
        })
    });
}

#[test]
fn validate() {
    check("validate", |input| format!("{}\n", parse(input).unwrap().validate().unwrap_err()));
}
