//! Turns a branch that only chooses between two cheap integer values into a selection, which cannot be mispredicted.

use crate::function::{Function, Instruction, Location, Statement};
use crate::tree::Tree;
use cilvm_runtime::code::{Located, Node};
use cilvm_runtime::ir::Label;
use cilvm_runtime::{Class, Kind};
use std::ops::Range;

/// Both arms are computed, so they must be short.
const MAX_ARM: usize = 2;

/// Statements that cannot throw and that end by assigning `result`. The others assign temporaries of their own.
struct Arm {
    statements: Range<usize>,
    result: Location,
    class: Class,
}

fn arm(function: &Function, start: usize) -> Option<Arm> {
    let is_cheap = |instruction: &&Instruction| {
        instruction.statement().is_some_and(|statement| {
            let reads_registers = statement.sources().all(|(_, source)| matches!(source, Location::Reg(_)));
            let computes = |located: &Located| {
                matches!(located.node, Node::Slot(_) | Node::Const(..) | Node::Unary(_) | Node::Binary(..))
            };
            matches!(statement.root(), Node::Keep(Class::I32 | Class::I64))
                && !statement.may_trap
                && reads_registers
                && statement.tree[1..].iter().all(computes)
        })
    };
    let length = function.code.get(start..)?.iter().take(MAX_ARM).take_while(is_cheap).count();
    let mut statements = function.code[start..start + length].iter().filter_map(Instruction::statement).rev();
    let (last, is_temporary) = (
        statements.next()?,
        |location| matches!(location, Some(Location::Reg(reg)) if !function.registers[reg as usize].is_variable),
    );
    let (Node::Keep(class), Some(result @ Location::Reg(_))) = (last.root(), last.destination()) else { return None };
    // A temporary that the last statement reads was computed for it, and is not a join's.
    let is_operand = |earlier: &Statement| {
        is_temporary(earlier.destination()) && last.sources().any(|(_, read)| Some(read) == earlier.destination())
    };
    statements.all(is_operand).then_some(Arm { statements: start..start + length, result, class })
}

pub fn run(function: &mut Function) {
    let mut jumps = vec![0u32; function.labels as usize];
    function
        .code
        .iter()
        .flat_map(Instruction::targets)
        .chain(&function.handlers)
        .for_each(|&label| jumps[label as usize] += 1);
    for position in 0..function.code.len() {
        if let Some(Node::Branch(label)) = function.code[position].root()
            && jumps[label as usize] == 1
        {
            convert(function, position, label);
        }
    }
}

/// Looks for `if c goto L; arm; L:` or `if c goto L; arm; goto M; L: arm; M:`.
fn convert(function: &mut Function, position: usize, label: Label) -> Option<()> {
    let Node::Binary(_, Class::I32 | Class::I64) = function.code[position].statement()?.tree[1].node else {
        return None;
    };
    let binds =
        |at: usize, wanted| matches!(function.code.get(at), Some(&Instruction::Label(label)) if label == wanted);
    let not_taken = arm(function, position + 1)?;
    let (after, result, class) = (not_taken.statements.end, not_taken.result, not_taken.class);
    let (taken, end) = match function.code.get(after)?.root() {
        None if binds(after, label) && not_taken.statements.len() == 1 => (None, after),
        Some(Node::Jump(join)) if binds(after + 1, label) => {
            let taken =
                arm(function, after + 2).filter(|taken| taken.result == result && binds(taken.statements.end, join))?;
            let end = taken.statements.end - 1;
            (Some(taken), end)
        }
        _ => return None,
    };
    // A flag that is about to be tested is better folded into that test.
    let sets_flag = |arm: &Arm| {
        matches!(
            function.code[arm.statements.end - 1].statement().map(|last| last.tree[2].node),
            Some(Node::Const(_, 0 | 1))
        )
    };
    let mut next = function.code[end + 1..]
        .iter()
        .take(5)
        .map_while(|next| next.root().or(Some(Node::Acc)).filter(|root| root.falls_through()));
    if (sets_flag(&not_taken) || taken.as_ref().is_some_and(sets_flag))
        && next.any(|root| matches!(root, Node::Branch(_)))
    {
        return None;
    }
    let Instruction::Do(branch) = std::mem::replace(&mut function.code[position], Instruction::Nothing) else {
        return None;
    };
    let mut value_of = |arm: Option<Arm>| {
        let Some(arm) = arm else { return result.node() };
        let temporary = Location::Reg(function.new_group(Kind::Scalar(class), [0].into_iter())).node();
        function.code[arm.statements.end - 1]
            .statement_mut()
            .into_iter()
            .for_each(|last| last.tree[1].node = temporary);
        temporary
    };
    let has_else = taken.is_some();
    let (values, site) = ([value_of(taken), value_of(Some(not_taken))], branch.tree[0].site);
    let located = |node| Located { node, site };
    let head = [Node::Keep(class), result.node(), Node::Select].map(located);
    let tree: Tree = head.into_iter().chain(branch.tree[1..].iter().copied()).chain(values.map(located)).collect();
    // Of the places that the jump and the label leave, one takes the selection, which goes last.
    function.code[after] = Instruction::Do(Statement::new(tree));
    if has_else {
        function.code[after + 1] = Instruction::Nothing;
        function.code[after..=end].rotate_left(1);
    }
    Some(())
}
