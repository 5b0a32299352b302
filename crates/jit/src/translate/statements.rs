//! Translates the statements of a block, and forgets each register after its last use.

use super::Translator;
use super::facts::Fact;
use super::places::Pointer;
use super::state::Contents;
use crate::plan::Method;
use cilvm_ir::fuel::bulk_cost;
use cilvm_ir::three_address::{self as tac, Action, BlockId, Expression, Holder, Place, Reg, Statement};
use cilvm_ir::{ExceptionKind, SLOT};
use cilvm_loader::Scalar;
use cilvm_runtime::program::Request;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{InstBuilder, Value};
use smallvec::SmallVec;

/// The registers whose values end with a statement.
#[derive(Clone, Default)]
pub struct Deaths {
    /// Those that it reads for the last time, and those that it is about to write.
    pub before_result: SmallVec<[Reg; 4]>,
    /// The parts of its result that nothing reads.
    after_result: SmallVec<[Reg; 2]>,
}

/// For each statement of a block. `is_live` is scratch space, which is all false before and after.
fn deaths(method: &Method, block: BlockId, is_live: &mut [bool]) -> Vec<Deaths> {
    let block_code = &method.procedure[block];
    let mut touched: Vec<Reg> = method.analysis.liveness.live_out(block.index()).map(Reg).collect();
    method.visit_last_reads(&block_code.terminator, |reg| touched.push(reg));
    touched.iter().for_each(|reg| is_live[reg.index()] = true);
    let mut all = vec![Deaths::default(); block_code.statements.len()];
    for (statement, deaths) in block_code.statements.iter().zip(&mut all).rev() {
        for reg in statement.action.written().into_iter().flat_map(|holder| method.procedure.parts(holder)) {
            deaths.before_result.push(reg);
            if !std::mem::take(&mut is_live[reg.index()]) {
                deaths.after_result.push(reg);
            }
        }
        method.visit_reads(&statement.action, |reg| {
            if !std::mem::replace(&mut is_live[reg.index()], true) {
                deaths.before_result.push(reg);
                touched.push(reg);
            }
        });
    }
    touched.iter().for_each(|reg| is_live[reg.index()] = false);
    all
}

impl Translator<'_> {
    /// Gives whether the end of the block can be reached.
    pub(super) fn statements(&mut self, block: BlockId, is_live: &mut [bool]) -> bool {
        let method = self.method();
        self.index = method.analysis.first_index(block);
        for (statement, deaths) in method.procedure[block].statements.iter().zip(deaths(method, block, is_live)) {
            if let Action::Call(call) = &statement.action {
                if !self.call(call, &deaths) {
                    return false;
                }
            } else {
                let result = self.action(statement);
                deaths.before_result.iter().for_each(|&reg| self.forget(reg));
                if let Some((holder, contents)) = statement.action.written().zip(result) {
                    self.define(holder, contents);
                }
            }
            deaths.after_result.iter().for_each(|&reg| self.forget(reg));
            self.index += 1;
        }
        true
    }

    /// Gives its result, if it has one.
    fn action(&mut self, statement: &Statement) -> Option<Contents> {
        let procedure = &self.method().procedure;
        let is_in_range = !statement.may_throw;
        match statement.action {
            Action::Store(scalar, ..) => self.forget_overwritten(statement, scalar.size()),
            Action::StoreReference(_) => self.forget_overwritten(statement, SLOT),
            Action::StoreRecord(..) | Action::ZeroMemory(..) => {
                self.forget_overwritten(statement, statement.action.bytes_moved(&procedure.records));
            }
            _ => {}
        }
        match statement.action {
            Action::Assign(_, ref expression) => {
                let value = self.expression(expression, is_in_range);
                return Some(self.number(value));
            }
            Action::LoadRecord(record, ref place) => {
                let size = procedure[record].extent.size;
                return Some(Contents::Memory(self.locate_struct(place, size, is_in_range), size));
            }
            Action::MoveRecord(to, from) => {
                self.pay_for_bulk(procedure[to].extent.size);
                return Some(self.contents_of(tac::Value::Record(from)));
            }
            Action::ZeroRecord(record) => {
                self.pay_for_bulk(procedure[record].extent.size);
                return Some(Contents::Zero);
            }
            Action::Store(scalar, ref place, value) => {
                let value = self.operand(value);
                let to = self.locate(place, scalar.size(), is_in_range);
                self.store_bytes(to, value, scalar.size());
                self.barrier(&statement.action, to);
            }
            Action::StoreReference(operands) => {
                let to = self.store_reference(operands);
                self.barrier(&statement.action, to);
            }
            Action::StoreRecord(ref place, record) => {
                let size = procedure.size_of(tac::Home::Held(Holder::Record(record)));
                let contents = self.contents_of(tac::Value::Record(record));
                let to = self.locate_struct(place, size, is_in_range);
                self.store_contents(to, contents, size);
                self.barrier(&statement.action, to);
            }
            Action::ZeroMemory(ref place, extent) => {
                let to = self.locate_struct(place, extent.size, is_in_range);
                self.store_contents(to, Contents::Zero, extent.size);
            }
            Action::NullCheck(object) => {
                let object = self.operand(object);
                self.null_check(object);
            }
            Action::Guard(offset) => _ = self.lazy(offset),
            Action::Poll => self.poll(self.before()),
            Action::Call(_) => {}
        }
        None
    }

    fn expression(&mut self, expression: &Expression, is_in_range: bool) -> Value {
        match *expression {
            Expression::Move(operand) => self.operand(operand),
            Expression::Unary(op, operand) => {
                let operand = self.operand(operand);
                self.unary(op, operand)
            }
            Expression::Binary(op, ty, operands) => {
                let [left, right] = self.operands(operands);
                self.binary(op, ty, left, right)
            }
            Expression::Select(ref condition, values) => {
                let holds = self.condition(condition);
                let [first, second] = self.operands(values);
                self.ins().select(holds, first, second)
            }
            Expression::Load(scalar, ref place) => {
                let source = self.source(place);
                source.and_then(|source| self.loaded_already(source, scalar)).unwrap_or_else(|| {
                    let from = self.locate(place, scalar.size(), is_in_range);
                    let value = self.load(scalar, from);
                    source.into_iter().for_each(|source| self.learn(Fact::Loaded(source, scalar, value)));
                    value
                })
            }
            Expression::Length(array) => {
                let array = self.operand(array);
                self.length(array)
            }
            Expression::Address(size, ref place) => {
                let pointer = self.locate(place, size, is_in_range);
                self.address_of(pointer)
            }
            Expression::New { ty, size } => self.new_object(ty, size),
            Expression::NewArray { ty, element_size, length } => self.new_array(ty, element_size, length),
            Expression::Box(ty, value) => self.new_box(ty, value),
            Expression::Cast(mode, ty, object) => self.cast(mode, ty, object),
            Expression::Lazy(offset) => self.lazy(offset),
        }
    }

    /// Finds the place of a struct that is about to be moved, and pays for that.
    fn locate_struct(&mut self, place: &Place, size: u32, is_in_range: bool) -> Pointer {
        let pointer = self.locate(place, size, is_in_range);
        self.pay_for_bulk(size);
        if !matches!(place, Place::Area(..)) {
            self.check_far_end(pointer, size);
        }
        pointer
    }

    pub(super) fn pay_for_bulk(&mut self, size: u32) {
        self.state.owed += i64::from(bulk_cost(size));
    }

    pub(super) fn null_check(&mut self, object: Value) {
        if self.checked_already(object, 0).is_none() {
            let is_null = self.ins().icmp_imm_u(IntCC::Equal, object, 0);
            self.throw_if(is_null, ExceptionKind::NullReference);
        }
    }

    pub(super) fn throw_if(&mut self, condition: Value, kind: ExceptionKind) {
        let failure = self.failure(Request::Throw(kind), None);
        self.branch_off(condition, failure);
    }

    /// The interpreter has the runtime fill a lazy static, which happens once.
    fn lazy(&mut self, offset: u32) -> Value {
        let known = self.state.facts.iter().find_map(|fact| match *fact {
            Fact::Filled(filled, value) if filled == offset => Some(value),
            _ => None,
        });
        known.unwrap_or_else(|| self.read_lazy(offset))
    }

    fn read_lazy(&mut self, offset: u32) -> Value {
        self.limit_dirty_cells();
        let slot = self.in_statics(offset);
        let value = self.load(Scalar::I64, slot);
        let is_empty = self.ins().icmp_imm_u(IntCC::Equal, value, 0);
        let first_use = self.aside(|this| this.hand_back(this.before(), false));
        self.branch_off(is_empty, first_use);
        self.learn(Fact::Filled(offset, value));
        value
    }
}
