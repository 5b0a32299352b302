//! Where each variable lives, and the loads and stores that name it directly.

use super::{Builder, Name};
use cilvm_ir::lowered::Var;
use cilvm_ir::three_address::*;
use cilvm_ir::{Extent, Kind, NumType, SLOT, root_words};

/// In bytes: that of a span.
const MAX_LENT_SIZE: u32 = 2 * SLOT;

impl Builder<'_> {
    /// Gives a home to the variables that must have one even if no code names them.
    pub fn declare_variables(&mut self) {
        for (var, variable) in (0..).zip(&self.body.variables) {
            if (var as usize) < self.body.arguments {
                let home = self.home(var);
                self.procedure.parameters.push(home);
            } else if variable.is_in_frame || variable.is_kept {
                self.home(var);
            }
        }
    }

    /// Where a variable lives, which is decided when it is first used.
    pub fn home(&mut self, var: Var) -> Home {
        if let Some(home) = self.procedure.variables[var as usize] {
            return home;
        }
        let variable = self.body.variables[var as usize];
        let kind = self.body.kind_of(var);
        let home = if self.escapes[var as usize] {
            Home::Area(self.new_area(kind, variable.scope, variable.is_in_frame || variable.is_kept))
        } else {
            let holder = self.temporary(kind);
            for reg in self.procedure.parts(holder) {
                self.procedure[reg].is_variable = true;
                self.procedure[reg].is_pinned = variable.is_kept;
            }
            Home::Held(holder)
        };
        *self.procedure.variables[var as usize].insert(home)
    }

    fn new_area(&mut self, kind: Kind, scope: u32, is_pinned: bool) -> AreaId {
        let root_words = root_words(self.loader, kind);
        self.procedure.areas.push(Area { size: kind.storage().size(), root_words, scope, is_pinned });
        AreaId(self.procedure.areas.len() as u32 - 1)
    }

    /// For a callee that only reads a whole variable: the address of a copy, so that the variable need not escape.
    pub fn lend_copy(&mut self, name: Name) -> Name {
        let Name::Address(var, 0) = name else { return name };
        let kind = self.body.kind_of(var);
        let Home::Held(Holder::Record(record)) = self.home(var) else { return name };
        if kind.storage().size() > MAX_LENT_SIZE {
            return name;
        }
        let area = match self.lent_copies.get(&var) {
            Some(&area) => area,
            None => self.new_area(kind, self.body.variables[var as usize].scope, false),
        };
        self.lent_copies.insert(var, area);
        self.emit(Action::StoreRecord(Place::Area(area, 0), record));
        Name::Held(Holder::Reg(self.compute(NumType::I64, Expression::Address(0, Place::Area(area, 0)))))
    }

    /// Requires a variable to be an area. If it is not, this build is thrown away.
    pub fn in_memory(&mut self, var: Var, offset: u32) -> Place {
        match self.home(var) {
            Home::Area(area) => Place::Area(area, offset),
            Home::Held(_) => {
                self.escapes[var as usize] = true;
                self.found_escape = true;
                Place::Static(0)
            }
        }
    }

    pub fn load_variable(&mut self, var: Var) {
        let variable = self.body.variables[var as usize];
        let name = self.aliases[var as usize].unwrap_or_else(|| match self.home(var) {
            Home::Held(holder) => Name::Held(holder),
            Home::Area(area) => {
                let storage =
                    if variable.is_address_taken { variable.storage } else { self.body.kind_of(var).storage() };
                self.load_from(storage, Place::Area(area, 0))
            }
        });
        self.stack.push(name);
    }

    pub fn store_variable(&mut self, var: Var) {
        let name = self.pop();
        if self.body.variables[var as usize].is_assigned_once && self.borrowed(name).is_none() {
            self.aliases[var as usize] = Some(name);
            self.fresh = None;
            return;
        }
        match self.home(var) {
            Home::Area(area) => self.store_to(self.body.kind_of(var).storage(), Place::Area(area, 0), name),
            Home::Held(holder) => {
                self.detach(Some(holder));
                if !self.redirect(holder, name) {
                    self.assign(holder, name);
                }
            }
        }
    }

    pub fn zero_variable(&mut self, var: Var) {
        match (self.home(var), self.body.kind_of(var)) {
            (Home::Area(area), Kind::Scalar(ty)) => {
                self.store_to(Kind::Scalar(ty).storage(), Place::Area(area, 0), Name::Const(ty, 0))
            }
            (Home::Area(area), kind) => {
                self.emit(Action::ZeroMemory(Place::Area(area, 0), Extent::of(self.loader, kind.storage()).padded()));
            }
            (Home::Held(holder), _) => {
                self.detach(Some(holder));
                self.zero_registers(self.procedure.parts(holder));
            }
        }
    }

    /// The variable whose registers a name stands for, and which it would change with.
    fn borrowed(&self, name: Name) -> Option<Holder> {
        let Name::Held(holder) = name else { return None };
        let first = self.procedure.parts(holder).next()?;
        self.procedure[first].is_variable.then(|| self.procedure.whole(first))
    }

    /// Copies to temporaries the stack's entries that name a variable that is about to be written, or for `None` any.
    pub fn detach(&mut self, written: Option<Holder>) {
        for index in 0..self.stack.len() {
            if self
                .borrowed(self.stack[index])
                .is_some_and(|variable| written.is_none_or(|written| written == variable))
            {
                self.stack[index] = self.copy_of(self.stack[index]);
            }
        }
    }

    pub fn copy_of(&mut self, name: Name) -> Name {
        let copy = self.temporary(self.kind_of(name));
        self.assign(copy, name);
        Name::Held(copy)
    }

    /// Makes the statement that has just computed `name` write it to `to` instead.
    fn redirect(&mut self, to: Holder, name: Name) -> bool {
        if self.fresh.map(Name::Held) != Some(name) {
            return false;
        }
        match (self.statements().last_mut().map(|last| &mut last.action), to) {
            (Some(Action::Assign(written, _)), Holder::Reg(reg)) => *written = reg,
            (Some(Action::LoadRecord(written, _)), Holder::Record(record)) => *written = record,
            (Some(Action::Call(call)), _) => call.result = Some(to),
            _ => return false,
        }
        self.stack.iter_mut().filter(|entry| **entry == name).for_each(|entry| *entry = Name::Held(to));
        self.fresh = None;
        true
    }
}
