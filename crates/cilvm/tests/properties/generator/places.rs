//! Loads, stores and addresses of variables, statics, fields and elements.

use super::method::{Holds, Method, Variable, emit};
use super::types::Type;

/// Every array has this many elements, and a rectangular one as many rows and columns.
pub const ARRAY_LENGTH: u32 = 4;

/// A place whose operands are on the stack.
pub enum Place {
    Variable(Variable),
    /// As the instruction names it.
    Static(String),
    Field(String),
    Element,
    Cell,
    Pointed,
}

impl Method<'_> {
    /// An object's or a struct's field of this type.
    pub fn field_of_type(&mut self, ty: Type) -> (Type, String) {
        let fields = Type::ALL.into_iter().flat_map(|owner| (0..owner.fields().len()).map(move |index| (owner, index)));
        let mut fields: Vec<_> = fields.filter(|&(owner, index)| owner.fields()[index] == ty).collect();
        let is_at_hand = |field: &(Type, usize)| self.variables.iter().any(|variable| variable.ty == field.0);
        if fields.iter().any(is_at_hand) && self.rng.u8(..4) > 0 {
            fields.retain(is_at_hand);
        }
        let (owner, index) = self.pick(&fields);
        (owner, owner.field(index))
    }

    fn index(&mut self, depth: u32) {
        match self.variable(|variable| variable.holds == Holds::ReadOnly && variable.ty == Type::I32) {
            Some(counter) if self.chance(50) || self.themed().is_some() => {
                self.access("ldloc", counter);
                if self.chance(10) {
                    self.write("ldc.i4.1; add");
                }
            }
            _ if self.chance(35) => emit!(self, "ldc.i4 {}", self.rng.u32(..ARRAY_LENGTH)),
            _ => {
                self.value(Type::I32, depth);
                if self.chance(96) {
                    emit!(self, "ldc.i4 {}; and", ARRAY_LENGTH - 1);
                }
            }
        }
    }

    pub fn array(&mut self, ty: Type) {
        match self.variable(|variable| variable.holds == Holds::Array && variable.ty == ty) {
            Some(array) => self.access("ldloc", array),
            None if self.chance(40) => {
                self.value(Type::Node, 0);
                emit!(self, "ldfld {ty}[] Node::items{ty:?}");
            }
            None => emit!(self, "ldsfld {ty}[] Program::array{ty:?}"),
        }
    }

    /// Pushes the operands of a place. `suits` says which variables will do.
    pub fn place(&mut self, ty: Type, depth: u32, suits: &[Holds]) -> Place {
        let below = depth.saturating_sub(1);
        let variable = self.variable(|variable| {
            variable.ty == ty && (suits.contains(&variable.holds) || variable.holds == Holds::Pointer)
        });
        match (variable.filter(|_| depth == 0 || self.chance(55)), self.rng.u8(..20)) {
            (Some(pointer), _) if pointer.holds == Holds::Pointer => {
                self.access("ldloc", pointer);
                Place::Pointed
            }
            (Some(variable), _) => Place::Variable(variable),
            (None, choice) if depth == 0 || choice < 2 => {
                let owner = if choice == 0 { "Lazy" } else { "Program" };
                Place::Static(format!("{ty} {owner}::static{ty:?}"))
            }
            (None, 2..11) => {
                let (owner, field) = self.field_of_type(ty);
                match self.variable(|variable| variable.ty == owner && variable.holds == Holds::Private) {
                    _ if owner == Type::Node => self.value(owner, below),
                    // An address that is used at once for a field does not stop a struct from being split.
                    Some(whole) if self.chance(70) => self.access("ldloca", whole),
                    _ => self.address(owner, below),
                }
                Place::Field(field)
            }
            (None, 11..16) => {
                self.array(ty);
                self.index(below);
                Place::Element
            }
            (None, 16) => {
                emit!(self, "ldsfld {ty}[,] Program::grid{ty:?}");
                self.index(below);
                self.index(below);
                Place::Cell
            }
            (None, 17) if ty != Type::Node => {
                let (span, index) = (format!("valuetype [mscorlib]System.Span`1<{ty}>"), self.locals.len());
                self.locals.push(span.clone());
                self.array(ty);
                emit!(self, "newobj instance void {span}::.ctor(!0[]); stloc {index}; ldloca {index}");
                self.index(below);
                emit!(self, "call instance !0& {span}::get_Item(int32)");
                Place::Pointed
            }
            (None, 18) => {
                self.either(below, |method| method.address(ty, below));
                Place::Pointed
            }
            (None, _) => {
                self.address(ty, below);
                Place::Pointed
            }
        }
    }

    pub fn load(&mut self, ty: Type, depth: u32) {
        match self.place(ty, depth, &[Holds::Private, Holds::Shared, Holds::ReadOnly]) {
            Place::Variable(variable) => self.access("ldloc", variable),
            Place::Static(field) => emit!(self, "ldsfld {field}"),
            Place::Field(field) => emit!(self, "ldfld {field}"),
            Place::Element => self.write(&ty.opcode("ldelem", "ldelem")),
            Place::Cell => emit!(self, "call instance {ty} {ty}[,]::Get(int32, int32)"),
            Place::Pointed => self.write(&ty.opcode("ldind", "ldobj")),
        }
    }

    /// Stores what `value` pushes.
    pub fn store(&mut self, ty: Type, depth: u32, value: impl FnOnce(&mut Self)) {
        let place = self.place(ty, depth, &[Holds::Private, Holds::Shared]);
        value(self);
        match place {
            Place::Variable(variable) => self.access("stloc", variable),
            Place::Static(field) => emit!(self, "stsfld {field}"),
            Place::Field(field) => emit!(self, "stfld {field}"),
            Place::Element => self.write(&ty.opcode("stelem", "stelem")),
            Place::Cell => emit!(self, "call instance void {ty}[,]::Set(int32, int32, {ty})"),
            Place::Pointed => self.write(&ty.opcode("stind", "stobj")),
        }
    }

    pub fn address(&mut self, ty: Type, depth: u32) {
        match self.place(ty, depth, &[Holds::Shared]) {
            Place::Variable(variable) => self.access("ldloca", variable),
            Place::Static(field) => emit!(self, "ldsflda {field}"),
            Place::Field(field) => emit!(self, "ldflda {field}"),
            Place::Element => emit!(self, "ldelema {ty}"),
            Place::Cell => emit!(self, "call instance {ty}& {ty}[,]::Address(int32, int32)"),
            Place::Pointed => {}
        }
    }
}
