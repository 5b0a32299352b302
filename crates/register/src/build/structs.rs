//! Splits small structs into a register for each field.
//!
//! The registers of a struct lie in the frame as its fields do. So the whole can be copied to or from the heap by one
//! instruction, while copies between variables are moves of fields, which later passes mostly remove.

use super::{Builder, Value};
use crate::function::{Location, Reg};
use cilvm_loader::{Scalar, TypeId};
use cilvm_runtime::{Class, Kind};
use std::rc::Rc;

const MAX_FIELDS: usize = 8;
/// Up to this many, moving the fields one by one costs no more dispatches than one copy.
const MAX_MOVED_FIELDS: usize = 3;

/// Offsets and types, in order of offset. A narrow field has room for 32 bits, of which the upper mean nothing.
pub type Fields = Rc<[(u32, Scalar)]>;
pub type Split = Option<Fields>;

impl Builder<'_> {
    pub fn split(&mut self, kind: Kind) -> Split {
        let Kind::Struct { ty, size } = kind else { return None };
        if let Some(known) = self.splits.get(&ty) {
            return known.clone();
        }
        let mut fields = Vec::new();
        let is_flat = size as usize <= 8 * MAX_FIELDS && self.flatten(ty, 0, &mut fields).is_some();
        fields.sort_unstable_by_key(|field| field.0);
        let ends = fields.iter().skip(1).map(|field| field.0).chain([size.next_multiple_of(4)]);
        let has_room = fields.iter().zip(ends).all(|(&(offset, scalar), end)| offset + scalar.size().max(4) <= end);
        let split = (is_flat && has_room && (1..=MAX_FIELDS).contains(&fields.len())).then(|| fields.into());
        self.splits.entry(ty).or_insert(split).clone()
    }

    fn flatten(&self, ty: TypeId, start: u32, fields: &mut Vec<(u32, Scalar)>) -> Option<()> {
        for &(field, offset) in &self.loader.layout(ty).ok().filter(|layout| layout.is_plain)?.fields {
            let ty = self.loader.field_type(field).ok()?;
            match self.loader.scalar(ty) {
                Some(scalar) => fields.push((start + offset, scalar)),
                None => self.flatten(ty, start + offset, fields)?,
            }
        }
        Some(())
    }

    /// Copies a value to a slot of its kind.
    pub fn assign(&mut self, to: Location, value: Value) {
        let kind = self.kind_of(value);
        match (to, value, self.split(kind)) {
            (Location::Whole(to), Value::Whole(from), Some(fields)) => self.move_fields(to, from, &fields),
            (Location::Outgoing(start), Value::Whole(from), Some(fields)) if fields.len() <= MAX_MOVED_FIELDS => {
                for (reg, &(offset, scalar)) in (from..).zip(&*fields) {
                    self.assign(Location::Outgoing(start + offset), Value::Reg(Class::of(scalar), reg));
                }
            }
            (_, Value::Address(var, offset), _) => {
                let slot = self.in_memory(var, offset).node();
                self.write(kind, to, &[&[cilvm_runtime::code::Node::AddressOf(0), slot]]);
            }
            _ => {
                let leaf = self.leaf(value);
                self.write(kind, to, &[&[leaf]]);
            }
        }
    }

    pub fn move_fields(&mut self, to: Reg, from: Reg, fields: &[(u32, Scalar)]) {
        for (index, &(_, scalar)) in (0..).zip(fields) {
            self.assign(Location::Reg(to + index), Value::Reg(Class::of(scalar), from + index));
        }
    }

    pub fn zero_fields(&mut self, first: Reg, fields: &[(u32, Scalar)]) {
        for (reg, &(_, scalar)) in (first..).zip(fields) {
            self.assign(Location::Reg(reg), Value::Const(Class::of(scalar), 0));
        }
    }
}
