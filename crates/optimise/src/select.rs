//! Turns a branch that only chooses between two cheap integer values into a selection, which cannot be mispredicted.

use crate::short_blocks::end_of_short_path;
use cilvm_ir::NumType;
use cilvm_ir::three_address::{Action, BlockId, Expression, Operand, Procedure, Reg, Statement, Terminator};

/// Both arms are computed, so they must be short.
const MAX_ARM: usize = 2;

/// A block that only one branch leads to, and whose statements cannot throw. The last assigns `result`, and any other
/// assigns a temporary for it.
#[derive(Clone, Copy)]
struct Arm {
    block: BlockId,
    result: Reg,
    ty: NumType,
    join: BlockId,
    /// Whether the result is the constant 0 or 1.
    sets_flag: bool,
}

/// Gives whether it made any selection. The arms are left behind, unreachable.
pub fn select(procedure: &mut Procedure) -> bool {
    let predecessors = procedure.predecessor_counts();
    let mut has_selected = false;
    for id in procedure.block_ids() {
        has_selected |= convert(procedure, id, &predecessors).is_some();
    }
    has_selected
}

fn cheap_assignment(procedure: &Procedure, statement: &Statement) -> Option<(Reg, NumType, Expression)> {
    let Action::Assign(reg, expression) = statement.action else { return None };
    let computes = matches!(expression, Expression::Move(_) | Expression::Unary(..) | Expression::Binary(..));
    let ty = procedure[reg].ty.filter(|ty| !ty.is_float() && computes && !statement.may_throw)?;
    Some((reg, ty, expression))
}

fn arm(procedure: &Procedure, block: BlockId) -> Option<Arm> {
    let Terminator::Jump(join) = procedure[block].terminator else { return None };
    let (last, earlier) = procedure[block].statements.split_last().filter(|(_, earlier)| earlier.len() < MAX_ARM)?;
    let (result, ty, expression) = cheap_assignment(procedure, last)?;
    for statement in earlier {
        // A temporary that the last statement reads was computed for it, and is not a join's.
        let (temporary, ..) = cheap_assignment(procedure, statement)?;
        let mut is_operand = false;
        last.action.visit_reads(|&operand| is_operand |= operand == Operand::Reg(temporary), |_| {});
        if !is_operand || procedure[temporary].is_variable {
            return None;
        }
    }
    let sets_flag = matches!(expression, Expression::Move(Operand::Const(_, 0 | 1)));
    Some(Arm { block, result, ty, join, sets_flag })
}

/// Looks for two arms that meet, or for one arm of one statement that the other way goes around.
fn convert(procedure: &mut Procedure, id: BlockId, predecessors: &[u32]) -> Option<()> {
    let Terminator::Branch(condition, targets) = procedure[id].terminator else { return None };
    if condition.ty.is_float() {
        return None;
    }
    let is_short_way_to = |arm: Arm, other| arm.join == other && procedure[arm.block].statements.len() == 1;
    let arms = match targets.map(|target| arm(procedure, target).filter(|_| predecessors[target.index()] == 1)) {
        [Some(a), Some(b)] if a.result == b.result && a.join == b.join => [Some(a), Some(b)],
        [_, Some(b)] if is_short_way_to(b, targets[0]) => [None, Some(b)],
        [Some(a), _] if is_short_way_to(a, targets[1]) => [Some(a), None],
        _ => return None,
    };
    let Arm { result, ty, join, .. } = arms[0].or(arms[1])?;
    // A flag that is about to be tested is better folded into that test.
    let is_tested = || {
        end_of_short_path(procedure, join)
            .is_some_and(|end| matches!(procedure[end].terminator, Terminator::Branch(..)))
    };
    if arms.iter().flatten().any(|arm| arm.sets_flag) && is_tested() {
        return None;
    }
    let mut values = [Operand::Reg(result); 2];
    // The arm that is fallen into comes first, as it does in the code.
    for (value, arm) in values.iter_mut().zip(arms).rev() {
        let Some(arm) = arm else { continue };
        let temporary = procedure.new_register(ty);
        let mut statements = std::mem::take(&mut procedure[arm.block].statements);
        if let Some(Statement { action: Action::Assign(reg, _), .. }) = statements.last_mut() {
            *reg = temporary;
        }
        procedure[id].statements.append(&mut statements);
        *value = Operand::Reg(temporary);
    }
    let block = &mut procedure[id];
    block.statements.push(Statement::new(Action::Assign(result, Expression::Select(condition, values)), block.site));
    block.terminator = Terminator::Jump(join);
    Some(())
}
