//! What happens where paths meet (III.1.8.1.3).

use crate::interpreter::Interpreter;
use crate::kinds::{Fit, conversion, fit, wider};
use crate::stacks::{Traits, Value};
use crate::{Code, Finding, Stack, StackType};
use cilvm_loader::{Loader, TypeId, TypeKind};
use cilvm_metadata::Primitive;
use smallvec::SmallVec;

impl Interpreter<'_> {
    /// Control goes from the current instruction to `target` with this stack.
    pub fn arrive(&mut self, target: u32, stack: Stack) {
        let joined = match self.typed.instructions[target as usize].stack {
            None => {
                self.details[target as usize].first_arrival = self.at;
                stack
            }
            Some(known) => match self.join_stacks(target, known, stack) {
                Some(joined) if joined != known => joined,
                _ => return,
            },
        };
        self.typed.instructions[target as usize].stack = Some(joined);
        self.enqueue(target);
    }

    fn join_stacks(&mut self, target: u32, known: Stack, arriving: Stack) -> Option<Stack> {
        let stacks = &self.typed.stacks;
        if known == arriving {
            return None;
        }
        if stacks.depth(known) != stacks.depth(arriving) {
            self.report_join(Code::JoinDepth, target, known, arriving);
            self.details[target as usize].is_dead_end = true;
            return None;
        }
        let (mut joined, mut changed, mut is_bad) = (SmallVec::<[Value; 4]>::new(), 0, false);
        for (old, new) in stacks.unshared(known, arriving) {
            let mut traits = old.traits.join(new.traits);
            let ty = self.join_types(old.ty, new.ty).unwrap_or_else(|| {
                is_bad |= !traits.contains(Traits::FAULTY);
                traits |= Traits::FAULTY;
                old.ty
            });
            self.has_mixed_join |= conversion(old.ty, new.ty).is_some();
            joined.push(Value { ty, traits, ..old });
            if (ty, traits) != (old.ty, old.traits) {
                changed = joined.len();
            }
        }
        self.spend(joined.len());
        if is_bad {
            self.report_join(Code::JoinType, target, known, arriving);
        }
        let stacks = &mut self.typed.stacks;
        let below = (0..changed).try_fold(known, |stack, _| stacks.pop(stack).map(|popped| popped.1))?;
        Some(joined[..changed].iter().rfold(below, |stack, &value| stacks.push(stack, value)))
    }

    fn join_types(&self, a: StackType, b: StackType) -> Option<StackType> {
        match (a, b) {
            _ if a == b => Some(a),
            (StackType::Object(a), StackType::Object(b)) => {
                // A boxed type parameter is also whatever its constraints say.
                let shared = |of, other| self.bounds(of).into_iter().find(|&bound| self.is_assignable(other, bound));
                let nearest = shared(a, b).or_else(|| shared(b, a));
                nearest.or_else(|| common_class(self.loader, a, b)).map(StackType::Object)
            }
            (StackType::Pointer(_), StackType::Pointer(_)) => Some(a).filter(|_| !self.refuses(Fit::Unverifiable)),
            _ => wider(a, b).filter(|_| !self.refuses(fit(a, b))),
        }
    }

    #[cold]
    fn report_join(&mut self, code: Code, target: u32, known: Stack, arriving: Stack) {
        if std::mem::replace(&mut self.details[target as usize].has_error, true) {
            return;
        }
        let (message, help) = match code {
            Code::JoinDepth => {
                let depths = (self.typed.stacks.depth(known), self.typed.stacks.depth(arriving));
                let help = match target <= self.at {
                    true => "each pass of a loop must leave the stack as it found it",
                    false => "push the missing value on one path, or `pop` the extra one on the other",
                };
                (format!("paths meet here with stacks of different depths, {} and {}", depths.0, depths.1), help)
            }
            _ => (
                "paths meet here with different types on the stack".to_owned(),
                "convert or `box` the value on one path, so that both leave the same type",
            ),
        };
        let brings = |stack| format!("this path brings {}", self.describe_stack(stack));
        let mut finding = Finding::new(code, message).at(self.place_of(target)).help(help);
        finding = match target {
            0 => finding.label(crate::Place::Header, "the method starts with an empty stack"),
            _ => finding.label(self.place_of(self.details[target as usize].first_arrival), brings(known)),
        };
        finding = finding.label(self.place_of(self.at), brings(arriving));
        self.findings.push(finding);
    }
}

/// The closest class or interface that objects of both types belong to.
fn common_class(loader: &Loader, a: TypeId, b: TypeId) -> Option<TypeId> {
    if let Some((_, general)) = [(b, a), (a, b)].into_iter().find(|&(from, to)| loader.is_assignable(from, to)) {
        return Some(general);
    }
    let (first, second) = (loader.ty(a), loader.ty(b));
    let of_elements = |a: TypeId, b: TypeId| {
        (loader.ty(a).is_reference_type() && loader.ty(b).is_reference_type()).then(|| common_class(loader, a, b))?
    };
    let array = match (&first.kind, &second.kind) {
        (&TypeKind::Vector(a), &TypeKind::Vector(b)) => of_elements(a, b).map(TypeKind::Vector),
        (&TypeKind::Array(a, rank), &TypeKind::Array(b, other)) if rank == other => {
            of_elements(a, b).map(|element| TypeKind::Array(element, rank))
        }
        _ => None,
    };
    let object = loader.primitive(Primitive::Object).ok()?;
    let is_shared = |&ty: &TypeId| ty != object && loader.is_assignable(b, ty);
    (array.and_then(|kind| loader.intern_type(kind).ok()))
        .or_else(|| loader.self_and_bases(a).flatten().find(is_shared))
        .or_else(|| loader.interfaces(a).ok()?.into_iter().find(is_shared))
        .or(Some(object))
}
