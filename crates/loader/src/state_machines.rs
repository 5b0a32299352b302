//! Leads from the `MoveNext` that a compiler wrote back to the async method or iterator that the programmer wrote.

use crate::{Definition, Loader, MethodId};
use cilvm_metadata::{Reader, Table, Token, TypeDefRow};

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";

/// The attributes by which a method names its state machine, and whether that makes it an iterator.
const MARKS: [(&str, bool); 3] = [
    ("AsyncStateMachineAttribute", false),
    ("IteratorStateMachineAttribute", true),
    ("AsyncIteratorStateMachineAttribute", true),
];

impl Loader {
    /// A method's name in a backtrace: `Shop.Pay(Int32 sum)` if it is async, `Shop.Items()+MoveNext()` if it yields.
    pub fn trace_name(&self, method: MethodId) -> String {
        match self.source_method(method) {
            Some((source, true)) => format!("{}+MoveNext()", self.frame_name(source, true)),
            Some((source, false)) => self.frame_name(source, true),
            None => self.frame_name(method, true),
        }
    }

    /// Whether a method belongs to the state machine of an async method.
    pub fn is_async_step(&self, method: MethodId) -> bool {
        let machine = self.library_type(COMPILER_SERVICES, "IAsyncStateMachine");
        machine.is_ok_and(|machine| self.is_assignable(self.method(method).owner, machine))
    }

    fn source_method(&self, step: MethodId) -> Option<(MethodId, bool)> {
        let machine = self.ty(self.method(step).owner).definition().filter(|_| self.is_named(step, "MoveNext"))?;
        let image = self.image(machine.module);
        let suffix = format!("+{}", image.row::<TypeDefRow>(machine.row).ok()?.name);
        let names_machine = |blob| type_argument(blob).is_some_and(|name| name.ends_with(suffix.as_bytes()));
        image.methods(image.enclosing_class(machine.row)?).find_map(|row| {
            let token = Token::new(Table::MethodDef, row);
            let has_mark = |mark| self.attributes(machine.module, token, COMPILER_SERVICES, mark).any(names_machine);
            let (_, is_iterator) = MARKS.into_iter().find(|&(mark, _)| has_mark(mark))?;
            Some((self.defined_method(Definition { row, ..machine }).ok()?, is_iterator))
        })
    }
}

/// The name in the value of an attribute whose one argument is a type.
fn type_argument(blob: &[u8]) -> Option<&[u8]> {
    const PROLOG_SIZE: usize = 2;
    Reader::at(blob, PROLOG_SIZE).ok()?.blob().ok()
}
