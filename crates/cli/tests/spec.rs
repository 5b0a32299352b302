//! Keeps `vm-spec.md` in step with the opcode list, and the manual with the commands.

mod common;

use cilvm_metadata::{Opcode, OperandKind};
use common::{assert_holds, assert_holds_all, check_file, expect, repository};
use std::fs;

fn operand_text(kind: OperandKind) -> &'static str {
    match kind {
        OperandKind::None => "",
        OperandKind::Int8 => "int8",
        OperandKind::UInt8 => "uint8",
        OperandKind::Int32 => "int32",
        OperandKind::Int64 => "int64",
        OperandKind::Float32 => "float32",
        OperandKind::Float64 => "float64",
        OperandKind::ShortArgument | OperandKind::ShortLocal => "uint8 index",
        OperandKind::Argument | OperandKind::Local => "uint16 index",
        OperandKind::ShortBranch => "int8 branch",
        OperandKind::Branch => "int32 branch",
        OperandKind::Switch => "uint32 count, int32 branches",
        OperandKind::Method => "method token",
        OperandKind::Field => "field token",
        OperandKind::Type => "type token",
        OperandKind::Token => "token",
        OperandKind::String => "string token",
        OperandKind::Signature => "signature token",
    }
}

#[test]
fn the_instruction_table_lists_every_opcode() {
    let path = repository().join("vm-spec.md");
    let mut spec = fs::read_to_string(&path).unwrap();
    spec.truncate(spec.find("-->\n").unwrap());
    spec += "-->\n\n| Opcode | Instruction | Operand | Stack | Meaning |\n|---|---|---|---|---|\n";
    for &opcode in Opcode::ALL {
        let (code, operand) = (format!("{:02X}", opcode.encoding()), operand_text(opcode.operand_kind()));
        let stack = opcode.stack_transition().replace("->", "→");
        let meaning = opcode.description().replace('|', "\\|");
        spec += &format!("| `{code}` | `{opcode}` | {operand} | {stack} | {meaning} |\n");
    }
    check_file(&path, &spec);
}

#[test]
fn the_worked_example_has_the_true_frame_layout() {
    let listing = expect(0, "disasm examples/sum.il --backend stack --plain", "").stdout;
    assert_holds_all(
        &listing,
        &["a [0], b [8], stack from [32]", "total [0], stack from [32]", "call Sum at [32] into [32]"],
    );
}

#[test]
fn the_manual_has_every_command_and_flag() {
    let manual = fs::read_to_string(repository().join("docs/command-line.md")).unwrap();
    let section = |title: &str| {
        let found = manual.split("\n## ").find(|section| section.starts_with(title));
        found.unwrap_or_else(|| panic!("no section for `{title}`"))
    };
    let help = expect(0, "--help", "").stdout;
    let commands =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = commands.filter(|command| *command != "help").collect();
    assert!(commands.contains(&"run"));
    for command in commands {
        let described =
            [section(&format!("cilvm {command}")), section("Flags for loading"), section("Flags for limits")].concat();
        let help = expect(0, &format!("{command} --help"), "").stdout;
        let flags = help.lines().filter_map(|line| line.split_whitespace().take(2).find(|word| word.starts_with("--")));
        flags.filter(|flag| *flag != "--help").for_each(|flag| assert_holds(&described, &format!("`{flag}")));
    }
}
