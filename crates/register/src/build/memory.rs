//! Loads, stores and addresses. Those that go through a variable's own address become uses of its registers.

use super::structs::Fields;
use super::{Builder, Value};
use crate::function::{Instruction, Location, Reg};
use cilvm_loader::{Scalar, Storage};
use cilvm_runtime::code::Node;
use cilvm_runtime::ir::{Access, Var, narrowing};
use cilvm_runtime::{Class, Kind, SLOT};
use smallvec::SmallVec;

/// What an access comes down to.
enum Place {
    /// With the type of the variable or field.
    Scalar(Reg, Scalar),
    /// Consecutive registers of a variable.
    Fields(Reg, Fields),
    Nodes(SmallVec<[Node; 4]>),
}

impl Builder<'_> {
    /// Requires a variable to be in memory. If it is not, this build is thrown away.
    pub fn in_memory(&mut self, var: Var, offset: u32) -> Location {
        match self.home(var) {
            Location::Memory(start) => Location::Memory(start.saturating_add(offset)),
            _ => {
                (self.escapes[var as usize], self.found_escape) = (true, true);
                Location::Memory(0)
            }
        }
    }

    /// The part of a variable that holds `storage` at an offset.
    fn part_of(&mut self, var: Var, offset: u32, storage: Storage) -> Place {
        let (home, declared) = (self.home(var), self.body.variables[var as usize].storage);
        let is_like = |a: Scalar, b: Scalar| a.size() == b.size() && Class::of(a) == Class::of(b);
        let found = match (home, declared, storage) {
            (Location::Reg(reg), Storage::Scalar(own), Storage::Scalar(wanted))
                if offset == 0 && is_like(own, wanted) =>
            {
                Some(Place::Scalar(reg, own))
            }
            (Location::Whole(first), _, _) if let Some(fields) = self.split(Kind::of(declared)) => {
                let index = fields.iter().position(|field| field.0 == offset).unwrap_or(fields.len());
                let (reg, rest) = (first + index as Reg, &fields[index..]);
                match storage {
                    Storage::Scalar(wanted) => {
                        rest.first().filter(|own| is_like(own.1, wanted)).map(|own| Place::Scalar(reg, own.1))
                    }
                    Storage::Struct { .. } => self
                        .split(Kind::of(storage))
                        .filter(|inner| {
                            let lines_up =
                                |(a, b): (&(u32, Scalar), &(u32, Scalar))| a.0 + offset == b.0 && is_like(a.1, b.1);
                            inner.len() <= rest.len() && inner.iter().zip(rest).all(lines_up)
                        })
                        .map(|inner| Place::Fields(reg, inner)),
                }
            }
            _ => None,
        };
        found.unwrap_or_else(|| Place::Nodes([self.in_memory(var, offset).node()].into_iter().collect()))
    }

    /// Pops the operands of an access.
    fn place(&mut self, access: Access, storage: Storage) -> Place {
        match (access, self.stack.last()) {
            (Access::Field(offset), Some(&Value::Address(var, start))) => {
                self.pop();
                self.part_of(var, start.saturating_add(offset), storage)
            }
            _ => Place::Nodes(self.place_nodes(access)),
        }
    }

    fn place_nodes(&mut self, access: Access) -> SmallVec<[Node; 4]> {
        let mut node = Node::place(access);
        if let (Access::Span, &[.., Value::Address(var, start), index]) = (access, &self.stack[..]) {
            self.stack.truncate(self.stack.len() - 2);
            for (offset, scalar) in [(0, Scalar::Ref), (SLOT, Scalar::I32)] {
                self.stack.push(Value::Address(var, start));
                self.load(Storage::Scalar(scalar), Access::Field(offset));
            }
            self.stack.push(index);
            node = Node::Indexed;
        }
        std::iter::once(node).chain(self.operands(node.children())).collect()
    }

    pub fn load(&mut self, storage: Storage, access: Access) {
        let value = match self.place(access, storage) {
            Place::Scalar(reg, own) => self.narrowed(storage, Value::Reg(Class::of(own), reg)),
            Place::Fields(first, fields) => {
                let (value, location) = self.temporary(Kind::of(storage));
                if let Location::Whole(copy) = location {
                    self.move_fields(copy, first, &fields);
                }
                value
            }
            Place::Nodes(nodes) => self.load_from(storage, &nodes),
        };
        if let (Access::Length, Some(Instruction::Do(load))) = (access, self.function.code.last_mut()) {
            load.is_length = true;
        }
        self.stack.push(value);
    }

    fn narrowed(&mut self, storage: Storage, value: Value) -> Value {
        let Some((_, op)) = narrowing(storage) else { return value };
        let leaf = self.leaf(value);
        self.compute(Kind::I32, &[&[Node::Unary(op), leaf]])
    }

    pub fn store(&mut self, storage: Storage, access: Access) {
        let value = self.pop();
        match (self.place(access, storage), value) {
            (Place::Scalar(reg, own), _) => {
                // A whole variable is read without narrowing, unlike a field.
                let is_whole = matches!(self.function.registers[reg as usize].kind, Kind::Scalar(_));
                let value = if is_whole { self.narrowed(Storage::Scalar(own), value) } else { value };
                self.detach_group(reg);
                self.assign(Location::Reg(reg), value);
            }
            (Place::Fields(first, fields), Value::Whole(from)) => {
                self.detach_group(first);
                self.move_fields(first, from, &fields);
            }
            (Place::Nodes(nodes), _) => {
                let (leaf, kind) = (self.leaf(value), Kind::of(storage));
                let root = match (storage, &nodes[..]) {
                    (Storage::Scalar(scalar), [Node::Slot(_)]) if scalar.size() >= 4 => Node::Keep(Class::of(scalar)),
                    (Storage::Scalar(scalar), _) => Node::Store(scalar),
                    _ => Node::Copy(self.bytes(kind)),
                };
                self.emit(&[&[root], &nodes, &[leaf]]);
            }
            (Place::Fields(..), _) => unreachable!("verified code stores only a struct in a struct"),
        }
    }

    pub fn zero(&mut self, storage: Storage) {
        match self.place(Access::Field(0), storage) {
            Place::Fields(first, fields) => {
                self.detach_group(first);
                self.zero_fields(first, &fields);
            }
            Place::Nodes(nodes) => self.emit(&[&[Node::Zero(self.bytes(Kind::of(storage)))], &nodes]),
            Place::Scalar(..) => unreachable!("only structs are zeroed in place"),
        }
    }

    pub fn address(&mut self, size: u32, access: Access) {
        if let (Access::Field(offset), Some(Value::Address(_, start))) = (access, self.stack.last_mut()) {
            *start = start.saturating_add(offset);
            return;
        }
        let place = self.place_nodes(access);
        let address = self.compute(Kind::I64, &[&[Node::AddressOf(size)], &place]);
        self.stack.push(address);
    }
}
