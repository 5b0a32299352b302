//! Simplifies control flow.

use crate::function::{Function, Instruction, Statement};
use crate::tree::is_instruction;
use cilvm_runtime::code::{Located, Node};
use cilvm_runtime::ir::{Label, Site};
use rustc_hash::FxHashMap;

/// The most statements that are copied over one jump.
const MAX_COPIED: usize = 6;
/// The most jumps to jumps that are followed, which also ends a jump to itself.
const MAX_HOPS: usize = 8;

fn jump(label: Label, site: Site) -> Instruction {
    Instruction::Do(Statement::new([Located { node: Node::Jump(label), site }].into_iter().collect()))
}

fn is_filler(instruction: &Instruction) -> bool {
    matches!(instruction, Instruction::Label(_) | Instruction::Nothing)
}

/// Gives a loop that branches enter at its bottom test a jump to that test, for [`copy_short_blocks`] to replace.
pub fn separate_loop_entries(function: &mut Function) {
    let positions = function.label_positions();
    // For the label of each such test: the loop's first position, and its new entry once it has one.
    let mut loops = vec![None; function.labels as usize];
    for (position, instruction) in function.code.iter().enumerate() {
        if let Instruction::Label(label) = instruction
            && let Some(end) = short_block_end(&function.code, position)
            && let Some(Node::Branch(head)) = function.code[end].root()
            && let head = positions[head as usize]
            && (1..position).contains(&head)
            && !function.code[head - 1].falls_through()
        {
            loops[*label as usize] = Some((head, None));
        }
    }
    let mut insertions = Vec::new();
    for position in 0..function.code.len() {
        if let Some(&Located { node: Node::Branch(test), site }) =
            function.code[position].statement().map(|branch| &branch.tree[0])
            && let Some((head, entry)) = &mut loops[test as usize]
            && !(*head..positions[test as usize]).contains(&position)
        {
            let entry = *entry.get_or_insert_with(|| {
                let entry = function.new_label();
                insertions.extend([(*head, Instruction::Label(entry)), (*head, jump(test, site))]);
                entry
            });
            function.code[position].targets_mut()[0] = entry;
        }
    }
    function.insert(insertions);
}

/// Replaces a jump to a few assignments and a branch or return with a copy of them.
///
/// That puts a loop's test at its bottom, next to its step. It also lets a flag that is set and then tested, as in an
/// inlined predicate or a debug build, be folded on each path.
pub fn copy_short_blocks(function: &mut Function) {
    let positions = function.label_positions();
    let mut copies = Vec::new();
    for (position, instruction) in function.code.iter().enumerate() {
        if let Some(Node::Jump(label)) = instruction.root()
            && let start = positions[label as usize]
            && !function
                .code
                .get(position + 1..start)
                .is_some_and(|between| between.iter().take(MAX_HOPS + 1).all(is_filler))
            && let Some(end) = short_block_end(&function.code, start)
        {
            copies.push((position, start, end));
        }
    }
    let (mut continuations, mut insertions) = (FxHashMap::default(), Vec::new());
    for &(position, start, end) in &copies {
        let block = function.code[start..=end].iter().filter(|instruction| !is_filler(instruction));
        insertions.extend(block.map(|instruction| (position, instruction.clone())));
        if let Some(site) =
            function.code[end].statement().filter(|last| last.root().falls_through()).map(|last| last.tree[0].site)
        {
            insertions
                .push((position, jump(*continuations.entry(end + 1).or_insert_with(|| function.new_label()), site)));
        }
    }
    copies.iter().for_each(|&(position, ..)| function.code[position] = Instruction::Nothing);
    // A continuation goes before any copy that replaces the jump at its position.
    let labels = continuations.into_iter().map(|(position, label)| (position, Instruction::Label(label)));
    function.insert(labels.chain(insertions).collect());
}

fn short_block_end(code: &[Instruction], start: usize) -> Option<usize> {
    let window = code.iter().enumerate().skip(start).take(2 * MAX_COPIED);
    let (end, last) = window
        .filter(|(_, next)| !is_filler(next))
        .take(MAX_COPIED)
        .find(|(_, next)| !matches!(next.root(), Some(Node::Keep(_))))?;
    matches!(last.root()?, Node::Branch(_) | Node::Return(_) | Node::ReturnStruct(_) | Node::ReturnVoid).then_some(end)
}

/// Shortens jumps, and removes the code and labels that nothing leads to.
pub fn tidy(function: &mut Function) {
    if function.labels == 0 {
        return;
    }
    skip_jumps(function);
    let positions = function.label_positions();
    let (mut is_reached, mut is_used) = (vec![false; function.code.len()], vec![false; function.labels as usize]);
    function.handlers.iter().for_each(|&label| is_used[label as usize] = true);
    let mut starts: Vec<_> = function.handlers.iter().map(|&label| positions[label as usize]).chain([0]).collect();
    while let Some(start) = starts.pop() {
        for (position, instruction) in function.code.iter().enumerate().skip(start) {
            if std::mem::replace(&mut is_reached[position], true) {
                break;
            }
            let targets =
                instruction.targets().iter().filter(|&&label| !std::mem::replace(&mut is_used[label as usize], true));
            starts.extend(targets.map(|&label| positions[label as usize]));
            if !instruction.falls_through() {
                break;
            }
        }
    }
    let mut reached = is_reached.into_iter();
    function.code.retain(|instruction| match instruction {
        _ if reached.next() != Some(true) => false,
        Instruction::Label(label) => is_used[*label as usize],
        instruction => !matches!(instruction, Instruction::Nothing),
    });
    // Removing dead code brings jumps next to their labels.
    if skip_jumps(function) {
        drop_unused_labels(function);
    }
}

pub fn drop_unused_labels(function: &mut Function) {
    let mut is_used = vec![false; function.labels as usize];
    function
        .code
        .iter()
        .flat_map(Instruction::targets)
        .chain(&function.handlers)
        .for_each(|&label| is_used[label as usize] = true);
    for instruction in &mut function.code {
        if matches!(instruction, Instruction::Label(label) if !is_used[*label as usize]) {
            *instruction = Instruction::Nothing;
        }
    }
}

/// Sends jumps past jumps, drops those to the next instruction, and turns a branch over a jump into one branch. It moves
/// nothing. Gives whether it dropped any.
pub fn skip_jumps(function: &mut Function) -> bool {
    let (positions, code) = (function.label_positions(), &mut function.code);
    // For each position: the first at or after it that does something.
    let mut next_real = vec![code.len(); code.len() + 1];
    let mut has_dropped = false;
    for position in (0..code.len()).rev() {
        next_real[position] = if is_filler(&code[position]) { next_real[position + 1] } else { position };
    }
    for position in (0..code.len()).rev() {
        next_real[position] = if is_filler(&code[position]) { next_real[position + 1] } else { position };
        for index in 0..code[position].targets().len() {
            let hop = |&label: &Label| match code.get(next_real[positions[label as usize]])?.root()? {
                Node::Jump(next) => Some(next),
                _ => None,
            };
            let last = std::iter::successors(Some(code[position].targets()[index]), hop).take(MAX_HOPS).last();
            code[position].targets_mut()[index] = last.unwrap_or_default();
        }
        let lands_at = |label: Label, after: usize| {
            positions[label as usize] > after && next_real[positions[label as usize]] == next_real[after + 1]
        };
        let following = (position + 1..next_real[position + 1])
            .all(|between| matches!(code[between], Instruction::Nothing))
            .then_some(next_real[position + 1]);
        let dropped = match (code[position].root(), following.and_then(|next| Some((next, code.get(next)?.root()?)))) {
            (Some(Node::Jump(label)), _) if lands_at(label, position) => position,
            (Some(Node::Branch(label)), Some((next, Node::Jump(other))))
                if lands_at(label, next) && invert(&mut code[position], other) =>
            {
                next
            }
            _ => continue,
        };
        (code[dropped], has_dropped) = (Instruction::Nothing, true);
        let after = next_real[dropped + 1];
        next_real[position + usize::from(dropped != position)..=dropped].fill(after);
    }
    has_dropped
}

fn invert(branch: &mut Instruction, label: Label) -> bool {
    let Instruction::Do(Statement { tree, .. }) = branch else { return false };
    let Node::Binary(test, class) = tree[1].node else { return false };
    let Some(opposite) = test.negated(class) else { return false };
    let mut inverted = tree.clone();
    (inverted[0].node, inverted[1].node) = (Node::Branch(label), Node::Binary(opposite, class));
    // A fused comparison of floats may have no instruction for its opposite.
    let is_possible = is_instruction(&[&inverted]) || !is_instruction(&[tree]);
    if is_possible {
        *tree = inverted;
    }
    is_possible
}
