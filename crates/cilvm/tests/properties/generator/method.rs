//! The state of a method while it is written, and calls.

use super::types::Type;
use fastrand::Rng;
use std::fmt::Write;

/// The most instructions that the calls of one method may be expected to run.
const MAX_COST: usize = 3000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    Value,
    Reference,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Static,
    /// Static, with a hidden first argument that counts the levels left.
    Recursive,
    Instance(Type),
    Virtual,
}

#[derive(Clone)]
pub struct Signature {
    pub name: String,
    pub kind: Kind,
    pub params: Vec<(Type, Passing)>,
    pub returns: Option<Type>,
    /// About how many instructions a call runs.
    pub cost: usize,
}

impl Signature {
    /// With `name` between the result and the parameters.
    pub fn spell(&self, name: &str) -> String {
        let param =
            |&(ty, passing): &(Type, Passing)| format!("{ty}{}", if passing == Passing::Value { "" } else { "&" });
        let levels = (self.kind == Kind::Recursive).then(|| "int32".to_owned());
        let params: Vec<_> = levels.into_iter().chain(self.params.iter().map(param)).collect();
        format!("{} {name}({})", self.returns.map_or("void".to_owned(), |ty| ty.to_string()), params.join(", "))
    }

    pub fn reference(&self) -> String {
        match self.kind {
            Kind::Static | Kind::Recursive => self.spell(&format!("Program::{}", self.name)),
            Kind::Instance(owner) => format!("instance {}", self.spell(&format!("{owner:?}::{}", self.name))),
            Kind::Virtual => format!("instance {}", self.spell(&format!("Node::{}", self.name))),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// A value whose address is never taken, so that it can be propagated.
    Private,
    /// A value whose address may be taken.
    Shared,
    Pointer,
    Array,
    /// Something that only its maker may change, such as a loop's counter.
    ReadOnly,
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub ty: Type,
    pub holds: Holds,
    pub is_argument: bool,
    pub index: usize,
}

/// A label that code may jump to when the stack is empty.
#[derive(Clone)]
pub struct Exit {
    pub label: String,
    /// How many protected blocks and handlers are around it.
    pub regions: usize,
}

pub struct Method<'a> {
    pub rng: &'a mut Rng,
    /// The type of a program that is mostly arithmetic on one, as the loops are whose instructions back ends fuse.
    pub theme: Option<Type>,
    pub signature: &'a Signature,
    /// The methods written before this one. Calling only those keeps every program finite.
    pub callees: &'a [Signature],
    pub variables: Vec<Variable>,
    pub locals: Vec<String>,
    pub code: String,
    pub exits: Vec<Exit>,
    pub regions: usize,
    /// Whether values wait on the stack, or this is a filter: no region can start or be left here.
    pub is_in_expression: bool,
    /// How often the code being written may run in one call.
    pub repeats: usize,
    pub cost: usize,
    pub labels: usize,
    pub recursions_left: u32,
}

/// Writes instructions, with `;` between them, one to a line so that backtraces tell them apart.
macro_rules! emit {
    ($method:expr, $($text:tt)*) => {{
        let text = format!($($text)*);
        $method.write(&text)
    }};
}
pub(super) use emit;

impl Method<'_> {
    pub fn write(&mut self, instructions: &str) {
        for instruction in instructions.split("; ") {
            self.cost += self.repeats;
            writeln!(self.code, "    {instruction}").unwrap();
        }
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.rng.u8(..100) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    /// The theme, most times that there is one.
    pub fn themed(&mut self) -> Option<Type> {
        self.theme.filter(|_| self.chance(75))
    }

    pub fn any_type(&mut self) -> Type {
        if let Some(theme) = self.themed() {
            return theme;
        }
        // The types of its own variables make the most statements that depend on each other.
        match self.variable(|_| true) {
            Some(variable) if self.chance(60) => variable.ty,
            _ => Type::random(self.rng),
        }
    }

    pub fn label(&mut self) -> String {
        self.labels += 1;
        format!("L{}", self.labels)
    }

    /// A local that other code does not know of until it is added to `variables`.
    pub fn local(&mut self, ty: Type, holds: Holds) -> Variable {
        self.locals.push(match holds {
            Holds::Pointer => format!("{ty}&"),
            Holds::Array => format!("{ty}[]"),
            _ => ty.to_string(),
        });
        Variable { ty, holds, is_argument: false, index: self.locals.len() - 1 }
    }

    pub fn variable(&mut self, suits: impl Fn(&Variable) -> bool) -> Option<Variable> {
        self.rng.choice(self.variables.iter().copied().filter(suits).collect::<Vec<_>>())
    }

    /// `access` is `ldloc`, `stloc` or `ldloca`.
    pub fn access(&mut self, access: &str, variable: Variable) {
        emit!(
            self,
            "{} {}",
            if variable.is_argument { access.replace("loc", "arg") } else { access.to_owned() },
            variable.index
        );
    }

    /// Calls an earlier method whose result suits, and gives that result's type. `None` if there is no such method.
    pub fn call(&mut self, suits: impl Fn(Option<Type>) -> bool, depth: u32) -> Option<Option<Type>> {
        let is_affordable = |callee: &Signature| self.cost + callee.cost * self.repeats < MAX_COST;
        let callees = self.callees.iter().filter(|callee| suits(callee.returns) && is_affordable(callee));
        let callee = self.rng.choice(callees.collect::<Vec<_>>())?;
        self.call_method(callee, depth);
        Some(callee.returns)
    }

    pub fn call_method(&mut self, callee: &Signature, depth: u32) {
        self.cost += callee.cost * self.repeats;
        match callee.kind {
            Kind::Static => {}
            Kind::Recursive => emit!(self, "ldc.i4 {}", self.rng.u8(..3)),
            Kind::Instance(owner) if owner.is_struct() => self.address(owner, depth),
            Kind::Virtual if self.chance(25) => self.write("newobj instance void Leaf::.ctor()"),
            Kind::Instance(_) | Kind::Virtual => self.value(Type::Node, depth),
        }
        self.arguments(callee, depth);
        match callee.kind {
            Kind::Static if self.chance(10) => emit!(self, "ldftn {}; calli {}", callee.reference(), callee.spell("")),
            Kind::Instance(Type::Node) | Kind::Virtual => emit!(self, "callvirt {}", callee.reference()),
            _ => emit!(self, "call {}", callee.reference()),
        }
    }

    fn arguments(&mut self, callee: &Signature, depth: u32) {
        for &(ty, passing) in &callee.params {
            if passing == Passing::Value { self.value(ty, depth) } else { self.address(ty, depth) }
        }
    }

    /// Pushes the result of calling itself one level down, if it is a method that may.
    pub fn recurse(&mut self, ty: Type, depth: u32) -> Option<()> {
        let signature = self.signature;
        if self.recursions_left == 0 || self.repeats > 1 || signature.returns.map(Type::widened) != Some(ty) {
            return None;
        }
        self.recursions_left -= 1;
        let (bottom, end) = (self.label(), self.label());
        emit!(self, "ldarg.0; brfalse {bottom}; ldarg.0; ldc.i4.1; sub");
        self.arguments(signature, depth);
        emit!(self, "call {}; br {end}; {bottom}:", signature.reference());
        self.value(ty, 0);
        emit!(self, "{end}:");
        Some(())
    }
}
