//! Writes random IL that is valid, ends, and has one meaning, so that every back end must print the same for it.
//!
//! It aims at what optimisers get wrong: a value that is read, left on the stack, and changed behind its back by a
//! store, a call, a loop or a handler. A program is a fixed set of types, random methods that each call only earlier
//! ones, and a `Main` that calls them all and prints what they return, throw and leave in the statics.

mod expressions;
mod method;
mod places;
mod statements;
mod types;

use fastrand::Rng;
use method::{Exit, Holds, Kind, Method, Passing, Signature, Variable, emit};
use places::ARRAY_LENGTH;
use types::Type;

/// Small methods come first, to be inlined into the rest.
const SMALL_METHODS: usize = 10;
const LARGE_METHODS: usize = 5;
/// How many calls a recursion makes at most: two at each of three levels.
const RECURSION_COST: usize = 7;

/// The classes that have each virtual method, the base first.
const CLASSES: [&str; 3] = ["Node", "Branch", "Leaf"];

pub fn program(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let theme = rng.choice([Type::I32, Type::I32, Type::I64, Type::F32, Type::F64]).filter(|_| seed % 2 == 1);
    let mut program = Program { rng, theme, signatures: Vec::new(), members: Vec::new() };
    (0..SMALL_METHODS + LARGE_METHODS).for_each(|number| program.add_method(number));
    program.add_main();
    program.text()
}

struct Program {
    rng: Rng,
    theme: Option<Type>,
    signatures: Vec<Signature>,
    /// The text of each method, after the name of its class.
    members: Vec<(String, String)>,
}

impl Program {
    fn add_method(&mut self, number: usize) {
        let (rng, is_small) = (&mut self.rng, number < SMALL_METHODS);
        let kind = match rng.u8(..10) {
            0 | 1 => Kind::Instance(rng.choice([Type::Pair, Type::Mixed, Type::Nested, Type::Node]).unwrap()),
            2 => Kind::Virtual,
            3 => Kind::Recursive,
            _ => Kind::Static,
        };
        let any_type = |rng: &mut Rng| self.theme.filter(|_| rng.bool()).unwrap_or_else(|| Type::random(rng));
        let param = |rng: &mut Rng| (any_type(rng), if rng.u8(..4) == 0 { Passing::Reference } else { Passing::Value });
        let params = (0..rng.u8(..5)).map(|_| param(rng)).collect();
        let returns = (rng.u8(..6) > 0).then(|| any_type(rng));
        let mut signature = Signature { name: format!("M{number}"), kind, params, returns, cost: 0 };
        let headers = match kind {
            Kind::Static | Kind::Recursive => vec![("Program".to_owned(), "static")],
            Kind::Instance(owner) => vec![(format!("{owner:?}"), "instance")],
            Kind::Virtual => CLASSES.map(|class| (class.to_owned(), "virtual instance")).to_vec(),
        };
        for (class, flags) in headers {
            let cost = self.add_member(class, flags, &signature, |method| method.body(is_small));
            signature.cost = signature.cost.max(cost * if kind == Kind::Recursive { RECURSION_COST } else { 1 });
        }
        self.signatures.push(signature);
    }

    fn add_main(&mut self) {
        let signature =
            Signature { name: "Main".into(), kind: Kind::Static, params: Vec::new(), returns: None, cost: 0 };
        self.add_member("Program".into(), "static", &signature, |method| method.main());
    }

    /// Gives the method's cost.
    fn add_member(
        &mut self,
        class: String,
        flags: &str,
        signature: &Signature,
        write: impl FnOnce(&mut Method),
    ) -> usize {
        let mut method = Method {
            rng: &mut self.rng,
            theme: self.theme,
            signature,
            callees: &self.signatures,
            variables: Vec::new(),
            locals: Vec::new(),
            code: String::new(),
            exits: Vec::new(),
            regions: 0,
            is_in_expression: false,
            repeats: 1,
            cost: 0,
            labels: 0,
            recursions_left: if signature.kind == Kind::Recursive { 2 } else { 0 },
        };
        write(&mut method);
        let (header, locals) = (signature.spell(&signature.name), method.locals.join(", "));
        let text = format!("  .method public {flags} {header} {{\n    .locals init ({locals})\n{}  }}\n", method.code);
        self.members.push((class, text));
        method.cost
    }

    fn class(&self, name: &str, flags: &str, base: &str, fixed: &str) -> String {
        let members: String = self.members.iter().filter(|member| member.0 == name).map(|member| &*member.1).collect();
        format!(".class public {flags} {name} extends {base} {{\n{fixed}{members}}}\n")
    }

    fn text(&self) -> String {
        let mut text = ".assembly extern mscorlib {}\n.assembly Generated {}\n".to_owned();
        for ty in Type::STRUCTS {
            text +=
                &self.class(&format!("{ty:?}"), "sequential sealed", "[mscorlib]System.ValueType", &struct_members(ty));
        }
        let constructor = |base: &str, rest: &str| {
            format!(
                "  .method public specialname rtspecialname instance void .ctor() {{ ldarg.0 call instance void {base}::.ctor() {rest} ret }}\n"
            )
        };
        let links_to_itself = format!("ldarg.0 ldarg.0 stfld {}", Type::Node.field(Type::ALL.len() - 1));
        let items = for_each_type(&|ty| format!("  .field public {ty}[] items{ty:?}\n"));
        let shares_arrays =
            for_each_type(&|ty| format!(" ldarg.0 ldsfld {ty}[] Program::array{ty:?} stfld {ty}[] Node::items{ty:?}"));
        let node =
            fields(Type::Node) + &items + &constructor("[mscorlib]System.Object", &(links_to_itself + &shares_arrays));
        text += &self.class("Node", "", "[mscorlib]System.Object", &node);
        text += &self.class("Branch", "", "Node", &constructor("Node", ""));
        text += &self.class("Leaf", "sealed", "Branch", &constructor("Branch", ""));

        let statics = for_each_type(&|ty| format!("  .field public static {ty} static{ty:?}\n"));
        text += &self.class("Lazy", "", "[mscorlib]System.Object", &(statics.clone() + LAZY_INITIALIZER));
        let arrays = for_each_type(&|ty| {
            format!("  .field public static {ty}[] array{ty:?}\n  .field public static {ty}[,] grid{ty:?}\n")
        });
        text + &self.class(
            "Program",
            "",
            "[mscorlib]System.Object",
            &(statics + &arrays + &for_each_type(&printer) + REPORT),
        )
    }
}

/// It runs at the first use of the class, in the middle of whatever expression that is, and changes a static.
const LAZY_INITIALIZER: &str = "  .method static specialname rtspecialname void .cctor() {
    ldc.i4 77 stsfld int32 Program::staticI32
    newobj instance void Leaf::.ctor() stsfld class Node Lazy::staticNode
    ret
  }\n";

const REPORT: &str = "  .method public static void Report(object) noinlining {
    ldarg.0 callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    call void [mscorlib]System.Console::WriteLine(object)
    ldarg.0 castclass [mscorlib]System.Exception callvirt instance string [mscorlib]System.Exception::get_StackTrace()
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }\n";

fn for_each_type(line: &dyn Fn(Type) -> String) -> String {
    Type::ALL.map(line).concat()
}

fn fields(ty: Type) -> String {
    ty.fields().iter().enumerate().map(|(index, field)| format!("  .field public {field} f{index}\n")).collect()
}

fn struct_members(ty: Type) -> String {
    let params: Vec<_> = ty.fields().iter().map(Type::to_string).collect();
    let stores: String =
        (0..params.len()).map(|index| format!("ldarg.0 ldarg {} stfld {} ", index + 1, ty.field(index))).collect();
    format!(
        "{}  .method public specialname rtspecialname instance void .ctor({}) {{ {stores}ret }}\n",
        fields(ty),
        params.join(", ")
    )
}

fn printer(ty: Type) -> String {
    let print = |index: usize| {
        format!("ldarg.0 ldfld {} call void Program::Print({}) ", ty.field(index), ty.fields()[index].widened())
    };
    let code = match ty {
        _ if ty.widened() != ty => return String::new(),
        // Its numbers only, since its other fields may lead back to it.
        Type::Node => format!("ldarg.0 brfalse Done {}Done: ", (0..8).map(print).collect::<String>()),
        _ if ty.is_struct() => (0..ty.fields().len()).map(print).collect(),
        _ => format!("ldarg.0 call void [mscorlib]System.Console::WriteLine({ty}) "),
    };
    format!("  .method public static void Print({ty}) noinlining {{ {code}ret }}\n")
}

impl Method<'_> {
    fn value_holder(&mut self) -> Holds {
        self.pick(&[Holds::Private, Holds::Private, Holds::Shared])
    }

    fn declare_arguments(&mut self) {
        let first = match self.signature.kind {
            Kind::Static => None,
            Kind::Recursive => Some((Type::I32, Holds::ReadOnly)),
            Kind::Instance(owner) if owner.is_struct() => Some((owner, Holds::Pointer)),
            Kind::Instance(_) | Kind::Virtual => Some((Type::Node, Holds::ReadOnly)),
        };
        let mut arguments = Vec::from_iter(first);
        for &(ty, passing) in &self.signature.params {
            arguments.push((ty, if passing == Passing::Value { self.value_holder() } else { Holds::Pointer }));
        }
        self.variables.extend((0..).zip(arguments).map(|(index, (ty, holds))| Variable {
            ty,
            holds,
            is_argument: true,
            index,
        }));
    }

    /// An object and two indexes, none of them constant.
    fn declare_loop_variables(&mut self) {
        let index = (Type::I32, "ldsfld int32 Program::staticI32; ldc.i4.1; and");
        for (ty, value) in [(Type::Node, "newobj instance void Node::.ctor()"), index, index] {
            let local = self.local(ty, Holds::ReadOnly);
            self.write(value);
            self.access("stloc", local);
            self.variables.push(local);
        }
    }

    fn declare_locals(&mut self, count: u8) {
        for _ in 0..count {
            let (ty, holder) = (self.any_type(), self.value_holder());
            let holds = self.pick(&[holder, holder, holder, holder, Holds::Array, Holds::Pointer]);
            let local = self.local(ty, holds);
            let is_left_zeroed = holds == holder && ty != Type::Node && self.chance(25);
            match holds {
                Holds::Array => self.array(ty),
                Holds::Pointer => self.address(ty, 1),
                _ if !is_left_zeroed => self.value(ty, 0),
                _ => {}
            }
            if !is_left_zeroed {
                self.access("stloc", local);
            }
            self.variables.push(local);
        }
    }

    fn body(&mut self, is_small: bool) {
        self.declare_arguments();
        let (locals, statements, depth) = if is_small {
            (self.rng.u8(..2), self.rng.u8(..2), self.rng.u32(..2))
        } else {
            (self.rng.u8(2..9), self.rng.u8(2..6), 3)
        };
        if !is_small && self.theme.is_some() {
            self.declare_loop_variables();
        }
        self.declare_locals(locals);
        let end = self.label();
        self.exits.push(Exit { label: end.clone(), regions: 0 });
        (0..statements).for_each(|_| self.statement(depth));
        emit!(self, "{end}:");
        for variable in self.variables.clone() {
            if !is_small && matches!(variable.holds, Holds::Private | Holds::Shared) && self.chance(60) {
                self.access("ldloc", variable);
                self.print(variable.ty);
            }
        }
        self.signature.returns.into_iter().for_each(|ty| self.value(ty, depth.max(1)));
        self.write("ret");
    }

    fn main(&mut self) {
        // Nothing may fail before the first call.
        self.theme = None;
        self.write(".entrypoint");
        for ty in Type::ALL {
            emit!(self, "ldc.i4 {ARRAY_LENGTH}; newarr {ty}; stsfld {ty}[] Program::array{ty:?}");
            emit!(self, "ldc.i4 {ARRAY_LENGTH}; dup; newobj instance void {ty}[,]::.ctor(int32, int32)");
            emit!(self, "stsfld {ty}[,] Program::grid{ty:?}");
        }
        self.write("newobj instance void Branch::.ctor(); stsfld class Node Program::staticNode");
        for ty in Type::ALL {
            self.literal(ty);
            emit!(self, "stsfld {ty} Program::static{ty:?}");
            for index in 0..if ty.is_struct() { 1 } else { ARRAY_LENGTH } {
                emit!(self, "ldsfld {ty}[] Program::array{ty:?}; ldc.i4 {index}");
                self.literal(ty);
                emit!(self, "stelem {ty}");
            }
        }
        let callees = self.callees;
        for callee in callees.iter().chain(&callees[SMALL_METHODS..]).chain(&callees[SMALL_METHODS..]) {
            let end = self.label();
            self.write(".try {");
            self.call_method(callee, 0);
            callee.returns.into_iter().for_each(|ty| self.print(ty));
            emit!(
                self,
                "leave {end}; }} catch [mscorlib]System.Exception {{; call void Program::Report(object); leave {end}; }}; {end}:"
            );
        }
        for ty in Type::ALL {
            emit!(self, "ldsfld {ty} Program::static{ty:?}");
            self.print(ty);
            for index in 0..ARRAY_LENGTH {
                emit!(self, "ldsfld {ty}[] Program::array{ty:?}; ldc.i4 {index}; ldelem {ty}");
                self.print(ty);
            }
        }
        self.write("ret");
    }
}
