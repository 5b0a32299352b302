//! Walks a typed method, and lowers the instructions that need only its own variables and labels.

use crate::LazyStatic;
use crate::builder::Builder;
use crate::lifetimes;
use crate::linkage::kinds::{Kinds, kind_of, result_kind};
use crate::regions::Regions;
use crate::stack_blocks::StackBlocks;
use crate::{Linkage, Lowered};
use cilvm_ir::lowered::{Body, Label, Op, Var, narrowing};
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{Kind, NewException, NumType, Service, invalid_program};
use cilvm_loader::{Loader, MethodId, Storage, TypeId};
use cilvm_metadata::{Opcode, TypeAttributes, TypeDefRow};
use cilvm_verify::Rejection;
use cilvm_verify::{Conversion, Conversions, Resolved, Stack, StackType, TypedInstruction, TypedMethod};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// How many operations a method may be lowered to, and how many stack entries its jumps may carry in all.
const MIN_BUDGET: usize = 1 << 18;
const BUDGET_PER_INSTRUCTION: usize = 16;

#[derive(Clone, Copy)]
enum Known {
    /// The least and the most that an integer can be, which may spare it a narrowing.
    Range((i32, i32)),
    /// A class whose virtual methods an object has.
    Class(TypeId),
}

pub(super) struct MethodLowering<'a> {
    builder: Builder<'a>,
    pub typed: &'a TypedMethod,
    /// The instruction being lowered. One that takes in those after it moves this on.
    pub index: usize,
    labels: Vec<Option<Label>>,
    pub regions: Regions,
    /// What is known of some stack entries beyond their types, by their depth from the bottom.
    known: Vec<(u32, Known)>,
    /// The range of what the current instruction pushes.
    pub pushed_range: Option<(i32, i32)>,
    /// Or its class.
    pub pushed_class: Option<TypeId>,
    stack_blocks: Option<StackBlocks>,
    /// The slot of each literal, by its offset in the image, so that a long one is read once however often it is used.
    literals: FxHashMap<u32, u32>,
    pub steps: bool,
    /// In a `synchronized` method, the variable that holds the object whose monitor it has entered.
    pub monitor: Option<Var>,
}

impl<'a> std::ops::Deref for MethodLowering<'a> {
    type Target = Builder<'a>;

    fn deref(&self) -> &Builder<'a> {
        &self.builder
    }
}

impl std::ops::DerefMut for MethodLowering<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.builder
    }
}

pub(super) fn lower(linkage: &Linkage, method: MethodId) -> Lowered<Body> {
    linkage.loader().validate_method(method)?;
    let typed = &cilvm_verify::type_method(linkage.loader(), method).map_err(rejected)?;
    let mut lowering = MethodLowering {
        builder: Builder::new(linkage),
        typed,
        index: 0,
        labels: vec![None; typed.instructions.len()],
        regions: Regions::default(),
        known: Vec::new(),
        pushed_range: None,
        pushed_class: None,
        stack_blocks: None,
        monitor: None,
        literals: FxHashMap::default(),
        steps: linkage.options().steps.as_ref().is_some_and(|accepts| accepts(linkage.loader(), method)),
    };
    // Few methods come near this. One that passes it would take quadratic time and memory, here or in a back end.
    let budget = MIN_BUDGET + BUDGET_PER_INSTRUCTION * typed.instructions.len();
    let check_budget = |used| if used <= budget { Ok(()) } else { Err(invalid_program("the method is too large")) };
    check_budget(entries_on_edges(typed))?;
    lowering.body.code.reserve(typed.instructions.len() + 4);
    lowering.prologue()?;
    lowering.declare_labels()?;
    lowering.declare_regions();
    while lowering.index < typed.instructions.len() {
        lowering.next_instruction()?;
        lowering.index += 1;
        check_budget(lowering.body.code.len())?;
    }
    lowering.finish_regions();
    if let Some(held) = lowering.monitor {
        lowering.protect_monitor(held)?;
    }
    Ok(lowering.builder.body)
}

/// What a method that the verifier rejects throws.
fn rejected(rejection: Rejection) -> NewException {
    match rejection {
        Rejection::Load(error) => error.into(),
        Rejection::Invalid { offset: Some(offset), message } => invalid_program(format!("IL_{offset:04x}: {message}")),
        Rejection::Invalid { offset: None, message } => invalid_program(message),
    }
}

/// Whether a method reads what another thread may write at any time. The library's threading types do that without
/// `volatile.`, and .NET never takes a load out of a loop in a debug build.
fn watches_memory(loader: &Loader, typed: &TypedMethod) -> bool {
    const SHARING: [&str; 3] = ["System.Threading", "System.Collections.Concurrent", "System.ComponentModel"];
    let owner = loader.ty(loader.method(typed.method).owner);
    let by_nature = owner.definition().is_some_and(|definition| {
        if !owner.is_in_library() {
            return lifetimes::is_built_for_debugging(loader, definition.module);
        }
        let image = loader.image(definition.module);
        let outermost = std::iter::successors(Some(definition.row), |&row| image.enclosing_class(row)).last();
        let row = outermost.and_then(|row| image.row::<TypeDefRow>(row).ok());
        row.is_some_and(|row| SHARING.iter().any(|name| row.namespace.starts_with(name)))
    });
    by_nature || typed.instructions.iter().any(|instruction| instruction.prefixes.volatile)
}

/// The stack entries that all jumps carry, each of which a back end may have to move.
fn entries_on_edges(typed: &TypedMethod) -> usize {
    let carried = |instruction: &TypedInstruction| {
        let edges = instruction.targets().len();
        Some(edges.saturating_mul(typed.depth(instruction.stack.filter(|_| edges != 0)?) as usize))
    };
    typed.instructions.iter().filter_map(carried).fold(0, usize::saturating_add)
}

fn conversion_op(conversion: Conversion) -> UnaryOp {
    match conversion {
        Conversion::SignExtend => UnaryOp::SignExtend,
        Conversion::ZeroExtend => UnaryOp::ZeroExtend,
        Conversion::Truncate => UnaryOp::Truncate,
        Conversion::Float32To64 => UnaryOp::F32ToF64,
        Conversion::Float64To32 => UnaryOp::F64ToF32,
    }
}

impl<'a> MethodLowering<'a> {
    pub fn current(&self) -> &'a TypedInstruction {
        &self.typed.instructions[self.index]
    }

    /// The instruction `ahead` of the current one, if control can reach it only from there.
    pub fn following(&self, ahead: usize) -> Option<&'a TypedInstruction> {
        let run = self.typed.instructions.get(self.index + 1..=self.index + ahead)?;
        let is_plain = |next: &TypedInstruction| !next.is_target && next.stack.is_some() && next.conversions.is_empty();
        run.last().filter(|_| !self.steps && run.iter().all(is_plain))
    }

    fn stack(&self) -> Stack {
        self.current().stack.unwrap_or_default()
    }

    /// The verifier's type for an operand, counted from the top.
    pub fn operand_type(&self, depth: usize) -> StackType {
        self.typed.entries(self.stack()).nth(depth).unwrap_or(StackType::Null)
    }

    /// The kind of an operand once the instruction's conversions are done.
    pub fn operand_kind(&self, depth: usize) -> Lowered<Kind> {
        match self.current().conversions.iter().find(|conversion| usize::from(conversion.0) == depth) {
            Some(&(_, conversion)) => Ok(Kind::Scalar(conversion_op(conversion).types().1)),
            None => self.kind_of_entry(self.operand_type(depth)),
        }
    }

    pub fn operand_class(&self, depth: usize) -> Lowered<NumType> {
        match self.operand_kind(depth)? {
            Kind::Scalar(class) => Ok(class),
            Kind::Struct { .. } => Err(invalid_program("a struct is used as a number")),
        }
    }

    fn kind_of_entry(&self, entry: StackType) -> Lowered<Kind> {
        Ok(Kind::Scalar(match entry {
            StackType::Int32 => NumType::I32,
            StackType::Float32 => NumType::F32,
            StackType::Float64 => NumType::F64,
            StackType::Value(ty) => return kind_of(self.loader, ty),
            _ => NumType::I64,
        }))
    }

    fn prologue(&mut self) -> Lowered {
        let typed = self.typed;
        let loader = self.loader;
        let info = loader.method(typed.method);
        let signature = loader.signature(typed.method)?;
        for &ty in &typed.arguments {
            self.variable(loader.storage(ty)?);
        }
        if signature.is_vararg {
            self.variable(Kind::I64.storage());
        }
        self.body.arguments = self.body.variables.len();
        self.body.locals = typed.locals.len();
        self.body.returns = result_kind(self.loader, signature.returns)?;

        let owner = loader.ty(info.owner);
        let name = loader.simple_method_name(typed.method);
        let is_precise = !owner.flags.contains(TypeAttributes::BEFORE_FIELD_INIT);
        if is_precise
            && name != ".cctor"
            && (info.is_static() || name == ".ctor" || owner.is_value_type() || owner.is_interface())
        {
            self.guard_type(info.owner)?;
        }
        self.initialized = (is_precise || name == ".cctor").then_some(info.owner);

        for local in &typed.locals {
            let var = self.variable(loader.storage(local.ty)?);
            if local.needs_zeroing || self.steps {
                self.emit(Op::ZeroVar(var));
            }
        }
        self.body.watches_memory = watches_memory(loader, typed);
        let keeps_all = !self.optimises;
        lifetimes::keep_variables(loader, typed, &mut self.body, keeps_all);
        if typed.instructions.iter().any(|instruction| instruction.opcode == Opcode::Localloc) {
            let var = self.frame_variable(Kind::I64);
            self.stack_blocks = Some(StackBlocks::new(var, self.typed));
            self.emit(Op::ZeroVar(var));
        }
        self.monitor = self.declare_monitor();
        if let Some(held) = self.monitor {
            self.enter_monitor(held)?;
        }
        Ok(())
    }

    /// A label that a later jump leads to must be bound, and know its stack, before that jump is seen.
    fn declare_labels(&mut self) -> Lowered {
        let typed = self.typed;
        for (from, instruction) in
            typed.instructions.iter().enumerate().filter(|(_, instruction)| instruction.stack.is_some())
        {
            for &target in instruction.targets().iter().filter(|&&target| target as usize <= from) {
                if self.labels[target as usize].is_none() {
                    let label = self.label_at(target);
                    let stack = typed.instructions[target as usize].stack.unwrap_or_default();
                    let mut kinds =
                        typed.entries(stack).map(|entry| self.kind_of_entry(entry)).collect::<Lowered<Box<[_]>>>()?;
                    kinds.reverse();
                    self.body.labels[label as usize] = kinds;
                    self.reserve(label);
                }
            }
        }
        Ok(())
    }

    pub fn label_at(&mut self, index: u32) -> Label {
        *self.labels[index as usize].get_or_insert_with(|| self.builder.label())
    }

    fn next_instruction(&mut self) -> Lowered {
        let instruction = self.current();
        self.site.offset = instruction.offset;
        if instruction.is_target {
            self.enter_regions();
            self.known.clear();
            if let Some(label) = self.labels[self.index] {
                self.bind(label);
            }
        }
        if instruction.stack.is_none() || !self.is_reachable {
            return Ok(());
        }
        if self.steps {
            self.builder.emit(Op::Step(self.index as u32));
        }
        let start = self.body.code.len();
        let lowered = self.convert(&instruction.conversions, self.stack()).and_then(|()| self.instruction(instruction));
        if let Err(failure) = lowered {
            self.body.code.truncate(start);
            self.is_reachable = true;
            self.fail(failure);
        }
        let pushed = self.pushed_range.take().map(Known::Range).or(self.pushed_class.take().map(Known::Class));
        if self.is_reachable
            && let Some(stack) = self.typed.instructions.get(self.index + 1).and_then(|next| next.stack)
        {
            let depth = self.typed.depth(stack);
            let kept = depth + u32::from(instruction.opcode == Opcode::Nop);
            self.known.truncate(self.known.partition_point(|entry| entry.0 < kept));
            self.known.extend(pushed.map(|known| (depth, known)));
            self.convert(&self.typed.edge_conversions(self.index as u32, self.index as u32 + 1), stack)?;
        }
        Ok(())
    }

    /// Applies conversions at their depths. The entries that need none have the kinds that they have in `stack`.
    fn convert(&mut self, conversions: &Conversions, stack: Stack) -> Lowered {
        let Some(deepest) = conversions.iter().map(|conversion| conversion.0).max() else { return Ok(()) };
        let mut aside = Vec::new();
        for (depth, entry) in (0..=deepest).zip(self.typed.entries(stack)) {
            let op = conversions
                .iter()
                .find(|conversion| conversion.0 == depth)
                .map(|conversion| conversion_op(conversion.1));
            self.unary(op.as_slice());
            if depth < deepest {
                let kind = op.map_or_else(|| self.kind_of_entry(entry), |op| Ok(Kind::Scalar(op.types().1)))?;
                aside.push(self.set_aside(kind));
            }
        }
        aside.reverse();
        self.load_all(&aside);
        Ok(())
    }

    fn known_of_operand(&self, depth: usize) -> Option<Known> {
        let position = self.typed.depth(self.stack()).checked_sub(depth as u32)?;
        self.known.binary_search_by_key(&position, |entry| entry.0).ok().map(|index| self.known[index].1)
    }

    pub fn operand_range(&self, depth: usize) -> Option<(i32, i32)> {
        if let Known::Range(range) = self.known_of_operand(depth)? { Some(range) } else { None }
    }

    pub fn operand_known_class(&self, depth: usize) -> Option<TypeId> {
        if let Known::Class(class) = self.known_of_operand(depth)? { Some(class) } else { None }
    }

    /// What an operand needs before it becomes a variable, argument or result of a narrow type.
    pub fn narrowing(&self, depth: usize, storage: Storage) -> Option<UnaryOp> {
        let ((least, most), op) = narrowing(storage)?;
        self.operand_range(depth).is_none_or(|(low, high)| low < least || high > most).then_some(op)
    }

    pub fn note_pushed(&mut self, storage: Storage) {
        self.pushed_range = narrowing(storage).map(|narrow| narrow.0);
    }

    /// Emits a jump of any kind. An edge whose stack must be widened goes through a few lines of its own.
    pub fn branch(&mut self, targets: &[u32], op: impl FnOnce(&[Label]) -> Op) -> Lowered {
        let mut detours = Vec::new();
        let mut labels = smallvec::SmallVec::<[Label; 2]>::new();
        for &target in targets {
            let conversions = self.typed.edge_conversions(self.index as u32, target);
            labels.push(if conversions.is_empty() { self.label_at(target) } else { self.label() });
            detours
                .extend(labels.last().filter(|_| !conversions.is_empty()).map(|&label| (label, conversions, target)));
        }
        self.emit(op(&labels));
        if !detours.is_empty() {
            let after = self.label();
            self.emit(Op::Jump(after));
            for (detour, conversions, target) in detours {
                self.bind(detour);
                self.convert(&conversions, self.typed.instructions[target as usize].stack.unwrap_or_default())?;
                let label = self.label_at(target);
                self.emit(Op::Jump(label));
            }
            self.bind(after);
        }
        Ok(())
    }

    /// Brings an index, length or selector to 32 bits.
    pub fn index_operand(&mut self, depth: usize) -> Lowered {
        if self.operand_kind(depth)? == Kind::I32 {
            return Ok(());
        }
        let above = (0..depth).rev().map(|depth| self.operand_kind(depth)).collect::<Lowered<Kinds>>()?;
        self.beneath(&above, |builder| {
            builder.unary(&[UnaryOp::ToIndex]);
            Ok(())
        })
    }

    /// Brings the unsigned size on top of the stack to 64 bits.
    fn size_operand(&mut self) -> Lowered {
        let is_narrow = self.operand_kind(0)? == Kind::I32;
        self.unary(is_narrow.then_some(UnaryOp::ZeroExtend).as_slice());
        Ok(())
    }

    fn instruction(&mut self, instruction: &'a TypedInstruction) -> Lowered {
        use Opcode::*;
        let module = self.loader.scope_of(self.typed.method).module;
        match (instruction.opcode, &instruction.operand) {
            (_, Resolved::Missing(error)) => return Err((**error).clone().into()),
            (Nop | Break, _) => {}
            (_, &Resolved::Int32(value)) => {
                self.constant(value);
                self.pushed_range = Some((value, value));
            }
            (_, &Resolved::Int64(value)) => self.long(value as u64),
            (_, &Resolved::Float32(value)) => self.emit(Op::Const(NumType::F32, value.to_bits().into())),
            (_, &Resolved::Float64(value)) => self.emit(Op::Const(NumType::F64, value.to_bits())),
            (Ldnull, _) => self.long(0),
            (_, &Resolved::String(offset)) => {
                let linkage = self.linkage;
                let image = self.loader.image(module);
                let slot = match self.literals.entry(offset) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        *new.insert(linkage.lazy_offset(LazyStatic::String(image.user_string(offset)?.collect()))?)
                    }
                };
                self.emit(Op::Lazy(slot));
            }
            (Dup, _) => {
                self.emit(Op::Dup);
                self.pushed_range = self.operand_range(0);
            }
            (Pop, _) => self.emit(Op::Pop),
            (opcode, &Resolved::Variable(index)) => self.variable_instruction(opcode, index),
            (Ret, _) => {
                let storage = self.loader.storage(self.loader.signature(self.typed.method)?.returns)?;
                let narrowing = self.narrowing(0, storage);
                self.unary(narrowing.as_slice());
                if let Some(held) = self.monitor {
                    self.exit_monitor(held)?;
                }
                self.emit(Op::Return);
            }
            (Br, _) => self.branch(instruction.targets(), |labels| Op::Jump(labels[0]))?,
            (Brtrue | Brfalse, _) => {
                let test = if instruction.opcode == Brtrue { BinaryOp::Ne } else { BinaryOp::Eq };
                let class = self.operand_class(0)?;
                self.branch(instruction.targets(), |labels| Op::BranchZero(test, class, labels[0]))?;
            }
            (Switch, _) => {
                self.index_operand(0)?;
                self.branch(instruction.targets(), |labels| Op::Switch(labels.into()))?;
            }
            (Leave, &Resolved::Target(target)) => self.leave(target),
            (Endfinally | Endfilter | Throw | Rethrow, _) => self.region_instruction(instruction.opcode)?,
            (Localloc, _) => self.allocate_local()?,
            (Cpblk, _) => self.size_operand().map(|()| self.service(Service::CopyBlock, 0, &[Kind::I64; 3], None))?,
            (Initblk, _) => {
                let params = [Kind::I64, self.operand_kind(1)?, Kind::I64];
                self.size_operand()?;
                self.service(Service::FillBlock, 0, &params, None);
            }
            (Arglist, _) => {
                let handle = self.loader.library_type("System", "RuntimeArgumentHandle")?;
                let extras = self.body.arguments as Var - 1;
                self.emit(Op::LoadVar(extras));
                self.pack(handle, 1)?;
            }
            (Call | Callvirt | Calli | Newobj | Jmp | Ldftn | Ldvirtftn, _) => self.call_instruction(instruction)?,
            (Ldtoken, operand) => self.token(operand)?,
            (opcode, &Resolved::Field(field)) => self.field_instruction(opcode, field)?,
            (Newarr | Ldelema | Ldelem | Stelem, &Resolved::Type(ty)) => self.array_instruction(instruction, ty)?,
            (opcode, &Resolved::Type(ty)) => self.type_instruction(opcode, ty)?,
            (Refanytype, _) => self.typed_reference_type()?,
            (opcode, _) => {
                if !self.memory_instruction(opcode)? {
                    self.arithmetic_instruction(instruction)?;
                }
            }
        }
        Ok(())
    }

    fn variable_instruction(&mut self, opcode: Opcode, index: u16) {
        let is_local = matches!(opcode, Opcode::Ldloc | Opcode::Ldloca | Opcode::Stloc);
        let var = Var::from(index) + if is_local { self.body.arguments as Var } else { 0 };
        let storage = self.body.variables[var as usize].storage;
        match opcode {
            Opcode::Ldarg | Opcode::Ldloc => {
                self.emit(Op::LoadVar(var));
                self.note_pushed(storage);
            }
            Opcode::Ldarga | Opcode::Ldloca => match self.following(1).map(|next| (next.opcode, &next.operand)) {
                Some((Opcode::Initobj, &Resolved::Type(ty))) if self.loader.storage(ty) == Ok(storage) => {
                    self.emit(Op::ZeroVar(var));
                    self.index += 1;
                }
                _ => self.emit(Op::VarAddress(var)),
            },
            _ => {
                let narrowing = self.narrowing(0, storage);
                self.unary(narrowing.as_slice());
                self.emit(Op::StoreVar(var));
            }
        }
    }

    fn allocate_local(&mut self) -> Lowered {
        self.size_operand()?;
        let blocks = self.stack_blocks.as_mut().ok_or_else(|| invalid_program("localloc has no frame"))?;
        blocks.allocate(&mut self.builder, self.index)
    }
}
