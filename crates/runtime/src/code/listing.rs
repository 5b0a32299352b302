//! Translated code as text, for people.

use super::{Located, Node};
use crate::ir::{Label, Site};
use crate::{Class, Program, Value};

/// One instruction.
#[derive(Clone, Debug)]
pub struct ListingLine {
    /// In bytes from the start of the code.
    pub position: u32,
    /// The labels that are bound to it.
    pub labels: Vec<Label>,
    pub text: String,
    /// Where each of its nodes came from.
    pub sites: Vec<Site>,
}

/// With operands: `[16] = add.i32([16], 1); if lt.i32(acc, [8]) goto L2`.
pub(super) fn describe(program: &Program, nodes: &[Located]) -> String {
    Printer { program: Some(program), nodes: nodes.iter() }.statements()
}

/// Without: `slot = add.i32(slot, const); if lt.i32(acc, slot) goto`.
pub(super) fn describe_shape(nodes: &[Located]) -> String {
    Printer { program: None, nodes: nodes.iter() }.statements()
}

struct Printer<'a> {
    /// `None` leaves operands out.
    program: Option<&'a Program>,
    nodes: std::slice::Iter<'a, Located>,
}

fn lower_case(name: impl std::fmt::Debug) -> String {
    format!("{name:?}").to_lowercase()
}

impl Printer<'_> {
    fn statements(&mut self) -> String {
        std::iter::from_fn(|| self.tree()).collect::<Vec<_>>().join("; ")
    }

    fn tree(&mut self) -> Option<String> {
        let node = self.nodes.next()?.node;
        let children: Vec<_> = (0..node.children()).filter_map(|_| self.tree()).collect();
        let (all, program) = (children.join(", "), self.program);
        let [a, b, c] = [0, 1, 2].map(|index| children.get(index).map_or("", String::as_str));
        let either = |operand: &dyn Fn(&Program) -> String, name: &str| program.map_or(name.to_owned(), operand);
        let number = |value: u32| either(&|_| value.to_string(), "n");
        let ty = |ty| either(&|program| program.loader().il_type_name(ty), "T");
        let goto = |label| either(&|_| format!("goto L{label}"), "goto");
        Some(match node {
            Node::Slot(offset) => either(&|_| format!("[{offset}]"), "slot"),
            Node::Above(offset) => either(&|_| format!("[sp+{offset}]"), "above"),
            Node::Const(class, bits) => either(&|_| constant(class, bits), "const"),
            Node::Static(offset) => either(&|_| format!("static[{offset}]"), "static"),
            Node::Lazy(offset) => either(&|program| program.describe_lazy(offset), "literal"),
            Node::Guard(offset) => {
                either(&|program| format!("initialize {}", program.describe_lazy(offset)), "initialize")
            }
            Node::Unary(op) => format!("{}({a})", lower_case(op)),
            Node::Binary(op, class) => format!("{}.{}({all})", lower_case(op), lower_case(class)),
            Node::Load(scalar) => format!("{a}:{}", lower_case(scalar)),
            Node::Select => format!("{a} ? {b} : {c}"),
            Node::Update => format!("update {a}"),
            Node::AddressOf(_) => format!("&{a}"),
            Node::New { ty: class, .. } => format!("new {}", ty(class)),
            Node::NewArray { ty: class, .. } => format!("new {}({a})", ty(class)),
            Node::Boxed(_, class) => format!("box {}({a})", ty(class)),
            Node::Cast(mode, class) => format!("{} {}({a})", lower_case(mode), ty(class)),
            Node::Field(offset) => format!("{a}->{}", number(offset)),
            Node::Element => format!("{a}[{b}]"),
            Node::Element2 => format!("{a}[{b}, {c}]"),
            Node::SpanElement => format!("span({a})[{b}]"),
            Node::Indexed => format!("span({a}, {b})[{c}]"),
            Node::ToAcc(_) => format!("acc = {a}"),
            Node::Keep(_) => format!("{a} = {b}"),
            Node::Store(scalar) => format!("{a}:{} = {b}", lower_case(scalar)),
            Node::StoreReference => format!("{a}[{b}]:checked = {c}"),
            Node::Copy(bytes) => format!("{a}:{} = {b}", number(bytes.size)),
            Node::Zero(bytes) => format!("{a}:{} = 0", number(bytes.size)),
            Node::Push(_) => format!("push {a}"),
            Node::Adjust(bytes) => either(&|_| format!("sp += {bytes}"), "sp += n"),
            Node::Bury { bytes, .. } => format!("bury {a} under {}", number(bytes)),
            Node::NullCheck => format!("check {a}"),
            Node::Jump(label) => goto(label),
            Node::Branch(label) => format!("if {a} {}", goto(label)),
            Node::Switch(_) => format!("switch {a}"),
            Node::Call => format!("call {a}{b}"),
            Node::TailCall(_) => format!("tail call {a}{b}"),
            Node::CallNative { .. } => format!("call native{a}"),
            Node::Direct(function) => either(&|program| program.function_name(function), "function"),
            Node::Virtual(selector) => format!("{a}.{}", either(&|program| program.selector_name(selector), "virtual")),
            Node::Delegate(_) => format!("delegate {a}"),
            Node::Pointer(_) => format!("pointer {a}"),
            Node::Link { base, result_size: 0, .. } => either(&|_| format!(" at [{base}]"), ""),
            Node::Link { base, result, .. } => either(&|_| format!(" at [{base}] into [{result}]"), ""),
            Node::Return(_) | Node::ReturnStruct(_) => format!("return {a}"),
            Node::ReturnVoid => "return".to_owned(),
            Node::Acc | Node::Pop | Node::Unreachable | Node::Step(_) | Node::Count(_) => lower_case(node),
        })
    }
}

fn constant(class: Class, bits: u64) -> String {
    match class {
        Class::I32 => (bits as i32).to_string(),
        Class::I64 => (bits as i64).to_string(),
        Class::F32 => format!("{:?}", <f32 as Value>::from_bits(bits)),
        Class::F64 => format!("{:?}", f64::from_bits(bits)),
    }
}
