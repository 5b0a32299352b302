//! Code that pushes one value.

use super::method::{Holds, Method, emit};
use super::types::Type::{self, *};

const BRANCHES: [&str; 10] = ["beq", "bne.un", "blt", "ble", "bgt", "bge", "blt.un", "ble.un", "bgt.un", "bge.un"];

impl Method<'_> {
    /// For a narrow type it may push any `int32`, which whatever takes it must narrow.
    pub fn value(&mut self, wanted: Type, depth: u32) {
        let was_in_expression = std::mem::replace(&mut self.is_in_expression, true);
        let ty = wanted.widened();
        match depth.checked_sub(1).filter(|_| self.chance(85)) {
            Some(below) => self.compound(ty, below),
            None if self.chance(if Type::NUMBERS.contains(&ty) { 30 } else { 8 }) => self.literal(ty),
            None if self.theme == Some(ty) && self.chance(30) => self.load(wanted, 1),
            None => self.load(wanted, 0),
        }
        self.is_in_expression = was_in_expression;
    }

    pub fn literal(&mut self, ty: Type) {
        match ty {
            Node if self.chance(8) => self.write("ldnull"),
            Node => {
                let class = self.pick(&["Node", "Branch", "Leaf"]);
                emit!(self, "newobj instance void {class}::.ctor()");
                // So that both sides of a join have one type.
                let upcast = self.local(Node, Holds::Private).index;
                emit!(self, "stloc {upcast}; ldloc {upcast}");
            }
            _ if ty.is_struct() => self.construct(ty, 0),
            _ => {
                let constant = ty.constant(self.rng);
                self.write(&constant);
            }
        }
    }

    fn construct(&mut self, ty: Type, depth: u32) {
        ty.fields().iter().for_each(|&field| self.value(field, depth));
        let params: Vec<_> = ty.fields().iter().map(Type::to_string).collect();
        emit!(self, "newobj instance void {ty:?}::.ctor({})", params.join(", "));
    }

    fn compound(&mut self, ty: Type, depth: u32) {
        let stored = if ty == I32 && self.chance(25) { self.pick(&[I8, U8, I16, U16]) } else { ty };
        let is_arithmetic = self.themed() == Some(ty);
        match self.rng.u8(if is_arithmetic { 59..100 } else { 0..100 }) {
            0..20 => self.load(stored, depth + 1),
            20..26 => self.either(depth, |method| method.value(ty, depth)),
            26..36 if self.recurse(ty, depth).is_some() => {}
            26..38 if self.call(|returns| returns.map(Type::widened) == Some(ty), depth).is_some() => {}
            // The value must not see what the statement does to the place that it came from.
            38..46 => {
                self.value(ty, depth.saturating_sub(1));
                self.statement(depth);
            }
            46..52
                if let Some(variable) =
                    self.variable(|v| v.ty == stored && matches!(v.holds, Holds::Private | Holds::Shared)) =>
            {
                self.assignment_as_value(variable, depth);
            }
            52..56 => {
                let (owner, field) = self.field_of_type(stored);
                self.value(owner, depth);
                emit!(self, "ldfld {field}");
            }
            56..58 => {
                self.value(ty, depth);
                let other = self.any_type();
                self.value(other, depth);
                self.write("pop");
            }
            58 if ty != Node => {
                self.value(ty, depth);
                let unboxed = if ty == I32 && self.chance(5) { U8 } else { ty };
                emit!(self, "box {ty}; unbox.any {unboxed}");
            }
            _ if ty.is_float() => self.float(ty, depth),
            _ if ty.is_struct() && self.chance(30) => self.construct(ty, depth.min(1)),
            _ if ty == Node && self.chance(5) => {
                self.value(Node, depth);
                emit!(self, "{} Branch; castclass Node", self.pick(&["isinst", "castclass"]));
            }
            _ if ty.is_struct() || ty == Node => self.load(ty, depth + 1),
            _ => self.integer(ty, depth),
        }
    }

    /// `x = value`, or `x++`.
    fn assignment_as_value(&mut self, variable: super::method::Variable, depth: u32) {
        if variable.ty.widened() == I32 && self.chance(50) {
            self.access("ldloc", variable);
            self.write("dup; ldc.i4.1; add");
        } else {
            self.value(variable.ty, depth);
            self.write("dup");
        }
        self.access("stloc", variable);
    }

    /// Two ways to push the same type, which join.
    pub fn either(&mut self, depth: u32, push: impl Fn(&mut Self)) {
        let (other, end) = (self.label(), self.label());
        self.branch(&other, depth);
        push(self);
        emit!(self, "br {end}; {other}:");
        push(self);
        emit!(self, "{end}:");
    }

    pub fn branch(&mut self, target: &str, depth: u32) {
        let ty = self.themed().unwrap_or_else(|| self.pick(&[I32, I32, I32, I32, I64, F32, F64, Node]));
        self.value(ty, depth);
        let opcode = if !ty.is_float() && self.chance(35) {
            self.pick(&["brtrue", "brfalse"])
        } else {
            self.value(ty, depth.min(1));
            self.pick(&BRANCHES[..if ty == Node { 2 } else { BRANCHES.len() }])
        };
        emit!(self, "{opcode} {target}");
    }

    fn operands(&mut self, ty: Type, depth: u32) {
        self.value(ty, depth);
        match self.rng.u8(..10) {
            0 => self.write("dup"),
            1..4 => self.literal(ty),
            _ => self.value(ty, depth),
        }
    }

    fn integer(&mut self, ty: Type, depth: u32) {
        let opcode = match self.rng.u8(..100) {
            0..45 => {
                self.operands(ty, depth);
                self.pick(&["add", "add", "add", "sub", "sub", "mul", "mul", "and", "or", "xor"])
            }
            45..48 => {
                self.operands(ty, depth);
                self.pick(&["add.ovf", "sub.ovf", "mul.ovf", "add.ovf.un", "sub.ovf.un", "mul.ovf.un", "div", "rem"])
            }
            48..56 => {
                self.value(ty, depth);
                if self.chance(70) {
                    self.literal(ty);
                } else {
                    self.value(ty, depth);
                    self.write(if ty == I32 { "ldc.i4.1; or" } else { "ldc.i8 1; or" });
                }
                self.pick(&["div", "rem", "div.un", "rem.un"])
            }
            56..66 => {
                self.value(ty, depth);
                if self.chance(60) {
                    emit!(self, "ldc.i4 {}", self.rng.u8(..32))
                } else {
                    self.value(I32, depth)
                }
                self.pick(&["shl", "shr", "shr.un"])
            }
            66..70 => {
                self.value(ty, depth);
                self.pick(&["neg", "not"])
            }
            70..72 => {
                self.operands(ty, depth);
                return emit!(self, "call {ty} [mscorlib]System.Math::{}({ty}, {ty})", self.pick(&["Min", "Max"]));
            }
            72..82 if ty == I32 => {
                let compared = self.pick(&[I32, I32, I64, F32, F64]);
                self.operands(compared, depth);
                let test = self.pick(&["ceq", "clt", "cgt", "clt.un", "cgt.un"]);
                return emit!(self, "{test}{}", self.pick(&["", "; ldc.i4.0; ceq"]));
            }
            82..84 if ty == I32 => {
                let element = self.any_type();
                self.array(element);
                "ldlen; conv.i4"
            }
            _ => {
                let from = self.pick(&[I32, I32, I64, I64, F32, F64]);
                self.value(from, depth);
                let target = self.pick(if ty == I32 { &["i1", "u1", "i2", "u2", "i4", "u4"] } else { &["i8", "u8"] });
                return match self.rng.u8(..12) {
                    0 => emit!(self, "conv.ovf.{target}"),
                    1 => emit!(self, "conv.ovf.{target}.un"),
                    _ => emit!(self, "conv.{target}"),
                };
            }
        };
        self.write(opcode);
    }

    fn float(&mut self, ty: Type, depth: u32) {
        let (conversion, math) = if ty == F32 { ("conv.r4", "MathF") } else { ("conv.r8", "Math") };
        match self.rng.u8(..20) {
            0..12 => {
                self.operands(ty, depth);
                emit!(self, "{}", self.pick(&["add", "add", "sub", "sub", "mul", "mul", "div", "rem"]));
            }
            12 => {
                self.value(ty, depth);
                emit!(self, "{}", self.pick(&["neg", "neg", "ckfinite"]));
            }
            13 | 14 => {
                self.value(ty, depth);
                emit!(self, "call {ty} [mscorlib]System.{math}::{}({ty})", self.pick(&["Sqrt", "Abs", "Floor"]));
            }
            _ => {
                let from = self.pick(&Type::NUMBERS);
                self.value(from, depth);
                if !from.is_float() && self.chance(25) {
                    self.write("conv.r.un");
                }
                self.write(conversion);
            }
        }
    }
}
