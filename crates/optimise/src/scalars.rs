//! Keeps in registers the fields of an object, a box or an area whose address goes nowhere.
//!
//! Once methods are inlined and copies propagated, such an object is named only by the one register that its allocation
//! writes, and only to reach its fields. Each field then becomes a register, and the allocation sets those to zero.

use cilvm_ir::lowered::narrowing;
use cilvm_ir::three_address::*;
use cilvm_ir::{HEADER, NumType};
use cilvm_loader::{Scalar, Storage};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

const MAX_FIELDS: usize = 16;

/// What may be replaced.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Base {
    Object(Reg),
    Area(AreaId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Field {
    offset: u32,
    size: u32,
    ty: NumType,
}

impl Field {
    fn new(offset: u32, scalar: Scalar) -> Field {
        Field { offset, size: scalar.size(), ty: NumType::of(scalar) }
    }

    fn end(self) -> u32 {
        self.offset.saturating_add(self.size)
    }
}

struct Candidate {
    /// The offsets that its fields may lie between.
    start: u32,
    end: u32,
    /// The type of what a box holds.
    boxed: Option<NumType>,
    fields: SmallVec<[Field; 4]>,
    /// Of the first field's register. The others follow.
    first: Reg,
}

impl Candidate {
    fn new(start: u32, end: u32, boxed: Option<NumType>) -> Candidate {
        Candidate { start, end, boxed, fields: SmallVec::new(), first: Reg(0) }
    }

    /// False if the field does not fit with those that are used elsewhere.
    fn add(&mut self, field: Field) -> bool {
        if self.fields.contains(&field) {
            return true;
        }
        let is_apart = self.fields.iter().all(|other| other.end() <= field.offset || field.end() <= other.offset);
        let suits_box = self.boxed.is_none_or(|ty| field.offset == HEADER && field.ty == ty);
        self.fields.push(field);
        is_apart
            && suits_box
            && self.start <= field.offset
            && field.end() <= self.end
            && self.fields.len() <= MAX_FIELDS
    }

    fn registers(&self) -> impl Iterator<Item = (Field, Reg)> {
        self.fields.iter().copied().zip((self.first.0..).map(Reg))
    }

    fn register_at(&self, offset: u32) -> Reg {
        self.registers().find(|(field, _)| field.offset == offset).expect("every access has added its fields").1
    }
}

type Candidates = FxHashMap<Base, Candidate>;

/// Gives whether it replaced anything.
pub fn replace_with_scalars(procedure: &mut Procedure) -> bool {
    let mut candidates = find_candidates(procedure);
    if !candidates.is_empty() {
        drop_escaping(procedure, &mut candidates);
    }
    if candidates.is_empty() {
        return false;
    }
    let areas = (0..procedure.areas.len() as u32).map(|area| Base::Area(AreaId(area)));
    let objects = (0..procedure.registers.len() as u32).map(|reg| Base::Object(Reg(reg)));
    for base in areas.chain(objects) {
        let Some(candidate) = candidates.get_mut(&base) else { continue };
        candidate.first = Reg(procedure.registers.len() as u32);
        for field in &candidate.fields {
            let reg = procedure.new_register(field.ty);
            procedure[reg].is_variable = true;
        }
        if let Base::Area(area) = base {
            procedure[area].size = 0;
            procedure[area].root_words = 0;
        }
    }
    for home in &mut procedure.variables {
        home.take_if(|home| matches!(*home, Home::Area(area) if candidates.contains_key(&Base::Area(area))));
    }
    for id in procedure.block_ids() {
        for statement in std::mem::take(&mut procedure[id].statements) {
            match rewrite(procedure, &candidates, &statement.action) {
                Some(moves) => {
                    let assign = |(to, value)| Statement::new(Action::Assign(to, value), statement.site);
                    procedure[id].statements.extend(moves.into_iter().map(assign));
                }
                None => procedure[id].statements.push(statement),
            }
        }
    }
    true
}

fn actions(procedure: &Procedure) -> impl Iterator<Item = &Action> {
    procedure.blocks.iter().flat_map(|block| &block.statements).map(|statement| &statement.action)
}

fn find_candidates(procedure: &Procedure) -> Candidates {
    let mut candidates = Candidates::default();
    for (id, area) in (0..).map(AreaId).zip(&procedure.areas).filter(|(_, area)| !area.is_pinned && area.size > 0) {
        candidates.insert(Base::Area(id), Candidate::new(0, area.size, None));
    }
    for action in actions(procedure) {
        let (reg, candidate) = match *action {
            Action::Assign(reg, Expression::New { size, .. }) => (reg, Candidate::new(HEADER, size, None)),
            Action::Assign(reg, Expression::Box(_, value)) => {
                (reg, Candidate::new(HEADER, 2 * HEADER, procedure.type_of(value)))
            }
            _ => continue,
        };
        if !procedure[reg].is_pinned && procedure[reg].record.is_none() {
            candidates.insert(Base::Object(reg), candidate);
        }
    }
    for &home in &procedure.parameters {
        match home {
            Home::Held(Holder::Reg(reg)) => candidates.remove(&Base::Object(reg)),
            Home::Area(area) => candidates.remove(&Base::Area(area)),
            Home::Held(Holder::Record(_)) => None,
        };
    }
    candidates
}

/// What an action reaches into, and at which offset.
fn base_of(action: &Action) -> Option<(Base, u32)> {
    match *action.place()? {
        Place::Field(Operand::Reg(object), offset) => Some((Base::Object(object), offset)),
        Place::Area(area, offset) => Some((Base::Area(area), offset)),
        _ => None,
    }
}

/// By register: whether it may be read, and how often it is written.
fn count_uses(procedure: &Procedure) -> (Vec<bool>, Vec<u8>) {
    let mut is_read: Vec<_> = procedure.registers.iter().map(|own| own.is_pinned || own.record.is_some()).collect();
    let mut writes = vec![0u8; procedure.registers.len()];
    let mut read = |operand: &Operand| {
        if let Operand::Reg(reg) = operand {
            is_read[reg.index()] = true;
        }
    };
    procedure.blocks.iter().flat_map(|block| block.terminator.operands()).for_each(&mut read);
    for action in actions(procedure) {
        action.visit_reads(&mut read, |_| {});
        if let Some(Holder::Reg(reg)) = action.written() {
            writes[reg.index()] = writes[reg.index()].saturating_add(1);
        }
    }
    (is_read, writes)
}

/// Keeps the candidates that are only ever loaded from and stored to, and finds their fields.
fn drop_escaping(procedure: &Procedure, candidates: &mut Candidates) {
    let (is_read, writes) = count_uses(procedure);
    candidates.retain(|base, _| !matches!(base, Base::Object(reg) if writes[reg.index()] != 1));
    let escape = |candidates: &mut Candidates, operand: &Operand| {
        if let Operand::Reg(reg) = *operand {
            candidates.remove(&Base::Object(reg));
        }
    };
    procedure.blocks.iter().flat_map(|block| block.terminator.operands()).for_each(|own| escape(candidates, own));
    for action in actions(procedure) {
        // Propagation leaves behind the copies and addresses whose uses it has taken over.
        if matches!(*action, Action::Assign(to, Expression::Move(_) | Expression::Address(..)) if !is_read[to.index()])
            && action.place().is_none_or(|place| matches!(place, Place::Field(..) | Place::Area(..)))
        {
            continue;
        }
        let Some((base, offset)) = base_of(action) else {
            action.visit_reads(|operand| escape(candidates, operand), |_| {});
            continue;
        };
        if let Action::Store(_, _, value) = action {
            escape(candidates, value);
        }
        if candidates.get_mut(&base).is_some_and(|candidate| !add_fields(procedure, candidate, offset, action)) {
            candidates.remove(&base);
        }
    }
}

/// False if the access cannot be done with registers.
fn add_fields(procedure: &Procedure, candidate: &mut Candidate, offset: u32, action: &Action) -> bool {
    match *action {
        Action::Assign(_, Expression::Load(scalar, _)) | Action::Store(scalar, ..) => {
            candidate.add(Field::new(offset, scalar))
        }
        Action::LoadRecord(record, _) | Action::StoreRecord(_, record) => {
            let mut parts = procedure.parts(Holder::Record(record)).map(|reg| procedure[reg]);
            let field = |part: Register| Some(Field::new(offset.checked_add(part.offset)?, part.ty?.scalar()));
            procedure[record].extent.size.is_multiple_of(4)
                && parts.all(|part| field(part).is_some_and(|field| candidate.add(field)))
        }
        Action::ZeroMemory(_, extent) => offset == candidate.start && extent.size >= candidate.end - offset,
        _ => false,
    }
}

/// The assignments that replace an action, unless it stays.
fn rewrite(procedure: &Procedure, candidates: &Candidates, action: &Action) -> Option<Vec<(Reg, Expression)>> {
    let copy = |to: Reg, from: Reg| (to, Expression::Move(Operand::Reg(from)));
    let fill = |candidate: &Candidate, value: Option<Operand>| {
        let initial = |field: Field| Expression::Move(value.unwrap_or(Operand::Const(field.ty, 0)));
        candidate.registers().map(|(field, reg)| (reg, initial(field))).collect()
    };
    let object = |reg| candidates.get(&Base::Object(reg));
    match *action {
        Action::Assign(reg, Expression::New { .. }) => return Some(fill(object(reg)?, None)),
        Action::Assign(reg, Expression::Box(_, value)) => return Some(fill(object(reg)?, Some(value))),
        Action::Assign(_, Expression::Move(Operand::Reg(from))) => return object(from).map(|_| Vec::new()),
        _ => {}
    }
    let (base, offset) = base_of(action)?;
    let candidate = candidates.get(&base)?;
    let part_of = |part: Reg| candidate.register_at(offset + procedure[part].offset);
    Some(match *action {
        Action::Assign(to, Expression::Load(scalar, _)) => {
            let field = Operand::Reg(candidate.register_at(offset));
            let narrowed = narrowing(Storage::Scalar(scalar)).map(|(_, op)| Expression::Unary(op, field));
            vec![(to, narrowed.unwrap_or(Expression::Move(field)))]
        }
        Action::Store(_, _, value) => vec![(candidate.register_at(offset), Expression::Move(value))],
        Action::LoadRecord(to, _) => {
            procedure.parts(Holder::Record(to)).map(|part| copy(part, part_of(part))).collect()
        }
        Action::StoreRecord(_, from) => {
            procedure.parts(Holder::Record(from)).map(|part| copy(part_of(part), part)).collect()
        }
        Action::ZeroMemory(..) => fill(candidate, None),
        // An address that nothing reads.
        _ => Vec::new(),
    })
}
