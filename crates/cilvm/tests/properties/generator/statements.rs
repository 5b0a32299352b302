//! Code that leaves the stack as it found it.

use super::method::{Exit, Holds, Method, Variable, emit};
use super::places::ARRAY_LENGTH;
use super::types::Type::{self, *};

const EXCEPTIONS: [&str; 5] =
    ["Exception", "ArithmeticException", "OverflowException", "NullReferenceException", "IndexOutOfRangeException"];

/// Loops nest no further once their body runs this often.
const MAX_REPEATS: usize = 16;

impl Method<'_> {
    pub fn block(&mut self, depth: u32) {
        for _ in 0..self.rng.u8(1..=if self.is_in_expression { 2 } else { 3 }) {
            self.statement(depth);
        }
    }

    pub fn statement(&mut self, depth: u32) {
        let (ty, below, operands) = (
            self.any_type(),
            depth.saturating_sub(1),
            self.rng.u32(..=depth.min(2) + 1).min(depth + u32::from(!self.is_in_expression)),
        );
        match self.rng.u8(..if depth == 0 { 60 } else { 100 }) {
            0..10 => self.update(ty, operands),
            10..20 => {
                self.value(ty, operands);
                self.print(ty);
            }
            20..27
                if depth > 0
                    && let Some(returns) = self.call(|_| true, below) =>
            {
                returns.into_iter().for_each(|ty| if self.chance(50) { self.print(ty) } else { self.write("pop") });
            }
            27..30 if ty != Node => {
                self.address(ty, operands);
                if self.chance(50) {
                    emit!(self, "initobj {ty}");
                } else {
                    self.address(ty, operands);
                    emit!(self, "cpobj {ty}");
                }
            }
            30..33
                if let Some(pointer) =
                    self.variable(|variable| variable.holds == Holds::Pointer && !variable.is_argument) =>
            {
                self.address(pointer.ty, operands);
                self.access("stloc", pointer);
            }
            33..37
                if !self.is_in_expression
                    && let Some(exit) = self.rng.choice(self.exits.clone()) =>
            {
                self.exit(&exit)
            }
            37 if !self.is_in_expression => self.guarded(0, |method| {
                emit!(method, "newobj instance void [mscorlib]System.{}::.ctor(); throw", method.pick(&EXCEPTIONS));
            }),
            60..66 => self.guarded(below, |method| method.block(below)),
            66..72 => self.either(below, |method| method.block(below)),
            72..84 if self.repeats < MAX_REPEATS => self.repeat(below),
            84..88 => self.switch(below),
            88.. if !self.is_in_expression => self.protect(below),
            _ => self.store(ty, operands, |method| method.value(ty, operands)),
        }
    }

    pub fn print(&mut self, ty: Type) {
        emit!(self, "call void Program::Print({})", ty.widened());
    }

    /// `x += value`, through a variable or a duplicated address.
    fn update(&mut self, ty: Type, depth: u32) {
        let ty = if ty.is_struct() || ty == Node { I32 } else { ty };
        let operate = |method: &mut Self| {
            method.value(ty, depth.saturating_sub(1));
            emit!(method, "{}", method.pick(&["add", "add", "sub", "mul"]));
        };
        match self.variable(|variable| variable.ty == ty && variable.holds == Holds::Private) {
            Some(variable) if self.chance(60) => {
                self.access("ldloc", variable);
                operate(self);
                self.access("stloc", variable);
            }
            _ => {
                self.address(ty, depth);
                emit!(self, "dup; {}", ty.opcode("ldind", "ldobj"));
                operate(self);
                self.write(&ty.opcode("stind", "stobj"));
            }
        }
    }

    fn guarded(&mut self, depth: u32, body: impl FnOnce(&mut Self)) {
        let skip = self.label();
        self.branch(&skip, depth);
        body(self);
        emit!(self, "{skip}:");
    }

    fn exit(&mut self, exit: &Exit) {
        if exit.regions == self.regions {
            self.branch(&exit.label, 1);
        } else {
            self.guarded(1, |method| emit!(method, "leave {}", exit.label));
        }
    }

    /// With the test at the top or at the bottom, and with `break` and `continue`.
    fn repeat(&mut self, depth: u32) {
        let (counter, count) = (self.local(I32, Holds::ReadOnly), self.rng.u32(1..=ARRAY_LENGTH));
        let ([top, next, test, end], index) = ([(); 4].map(|()| self.label()), counter.index);
        let limit = |method: &mut Self| {
            if count == ARRAY_LENGTH {
                let element = method.any_type();
                method.array(element);
                method.write("ldlen; conv.i4");
            } else {
                emit!(method, "ldc.i4 {count}");
            }
        };
        let tests_first = self.chance(30);
        emit!(self, "ldc.i4.0; stloc {index}");
        // Only a backward jump reaches the top then, which ECMA-335 allows only with an empty stack.
        if !tests_first && !self.is_in_expression {
            emit!(self, "br {test}");
        }
        emit!(self, "{top}:");
        if tests_first {
            self.access("ldloc", counter);
            limit(self);
            emit!(self, "bge {end}");
        }
        let (exits, repeats) = (self.exits.len(), self.repeats);
        self.exits.extend([&next, &end].map(|label| Exit { label: label.clone(), regions: self.regions }));
        self.repeats *= count as usize;
        self.with_variable(counter, |method| method.block(depth));
        self.repeats = repeats;
        self.exits.truncate(exits);
        emit!(self, "{next}:; ldloc {index}; ldc.i4.1; add; stloc {index}; {test}:");
        if tests_first {
            emit!(self, "br {top}");
        } else {
            self.access("ldloc", counter);
            limit(self);
            emit!(self, "{} {top}", self.pick(&["blt", "blt.un", "bne.un", "clt; brtrue"]));
        }
        emit!(self, "{end}:");
    }

    fn with_variable(&mut self, variable: Variable, body: impl FnOnce(&mut Self)) {
        self.variables.push(variable);
        body(self);
        self.variables.pop();
    }

    fn switch(&mut self, depth: u32) {
        let (cases, end) = ([(); 3].map(|()| self.label()), self.label());
        let table: Vec<_> = (0..self.rng.u8(1..6)).map(|_| cases[self.rng.usize(..cases.len())].as_str()).collect();
        self.value(I32, depth);
        emit!(self, "{}switch ({})", self.pick(&["", "ldc.i4.3; and; ", "ldc.i4.5; rem; "]), table.join(", "));
        for case in &cases {
            self.statement(depth);
            // A case that is not in the table is reached by falling into it.
            if table.contains(&case.as_str()) && self.chance(70) {
                emit!(self, "br {end}");
            }
            emit!(self, "{case}:");
        }
        self.statement(depth);
        emit!(self, "{end}:");
    }

    fn protect(&mut self, depth: u32) {
        let end = self.label();
        self.regions += 1;
        self.write("nop; .try {");
        self.block(depth);
        emit!(self, "leave {end}; }}");
        if self.chance(40) {
            let exits = std::mem::take(&mut self.exits);
            emit!(self, "{} {{", self.pick(&["finally", "finally", "fault"]));
            self.block(depth);
            self.write("endfinally; }");
            self.exits = exits;
        } else {
            (0..self.rng.u8(1..=2)).for_each(|_| self.handler(&end, depth));
        }
        self.regions -= 1;
        emit!(self, "{end}:; nop");
    }

    fn handler(&mut self, end: &str, depth: u32) {
        if self.chance(40) {
            self.write("filter {; pop");
            self.is_in_expression = true;
            self.statement(depth.min(1));
            self.value(I32, 2);
            self.is_in_expression = false;
            self.write("ldc.i4.1; and; endfilter; }; {");
        } else {
            let class = if self.chance(50) { EXCEPTIONS[0] } else { self.pick(&EXCEPTIONS) };
            emit!(self, "catch [mscorlib]System.{class} {{");
        }
        emit!(self, "{}", self.pick(&["pop", "call void Program::Report(object)"]));
        self.block(depth);
        if self.chance(10) {
            self.guarded(0, |method| method.write("rethrow"));
        }
        emit!(self, "leave {end}; }}");
    }
}
