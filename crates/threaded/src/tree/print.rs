//! Translated code as text, for people.

use super::{Edge, FrameOffset, Located, Node};
use cilvm_ir::{Names, lower_case};

/// With operands: `[16] = add.i32([16], 1); if lt.i32(acc, [8]) goto L2`.
pub(crate) fn describe(names: &dyn Names, nodes: &[Located]) -> String {
    Printer { names: Some(names), nodes: nodes.iter() }.statements()
}

/// Without: `slot = add.i32(slot, const); if lt.i32(acc, slot) goto`.
pub(crate) fn describe_shape(nodes: &[Located]) -> String {
    Printer { names: None, nodes: nodes.iter() }.statements()
}

struct Printer<'a> {
    /// `None` leaves operands out.
    names: Option<&'a dyn Names>,
    nodes: std::slice::Iter<'a, Located>,
}

impl Printer<'_> {
    fn statements(&mut self) -> String {
        std::iter::from_fn(|| self.tree()).collect::<Vec<_>>().join("; ")
    }

    fn tree(&mut self) -> Option<String> {
        let node = self.nodes.next()?.node;
        let children: Vec<_> = (0..node.children()).filter_map(|_| self.tree()).collect();
        let all = children.join(", ");
        let names = self.names;
        let [a, b, c] = [0, 1, 2].map(|index| children.get(index).map_or("", String::as_str));
        let either = |operand: &dyn Fn(&dyn Names) -> String, name: &str| names.map_or(name.to_owned(), operand);
        let number = |value: u32| either(&|_| value.to_string(), "n");
        let ty = |ty| either(&|names| names.ty(ty), "T");
        let goto = |Edge { label, .. }| either(&|_| format!("goto L{label}"), "goto");
        Some(match node {
            Node::Slot(FrameOffset(offset)) => either(&|_| format!("[{offset}]"), "slot"),
            Node::Above(offset) => either(&|_| format!("[sp+{offset}]"), "above"),
            Node::Const(num_type, bits) => either(&|_| num_type.constant_text(bits), "const"),
            Node::Static(offset) => either(&|_| format!("static[{offset}]"), "static"),
            Node::Lazy(offset) => either(&|names| names.lazy(offset), "literal"),
            Node::Guard(offset) => either(&|names| format!("initialize {}", names.lazy(offset)), "initialize"),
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
            Node::Copy(extent) => format!("{a}:{} = {b}", number(extent.size)),
            Node::Zero(extent) => format!("{a}:{} = 0", number(extent.size)),
            Node::Push(_) => format!("push {a}"),
            Node::Adjust(bytes) => either(&|_| format!("sp += {bytes}"), "sp += n"),
            Node::Bury { bytes, .. } => format!("bury {a} under {}", number(bytes)),
            Node::NullCheck => format!("check {a}"),
            Node::Jump(edge) => goto(edge),
            Node::Branch(edge) => format!("if {a} {}", goto(edge)),
            Node::Switch(_) => format!("switch {a}"),
            Node::Call => format!("call {a}{b}"),
            Node::TailCall(_) => format!("tail call {a}{b}"),
            Node::CallNative(..) => format!("call native{a}"),
            Node::Direct(function) => either(&|names| names.function(function), "function"),
            Node::Virtual(selector) => format!("{a}.{}", either(&|names| names.selector(selector), "virtual")),
            Node::Delegate(_) => format!("delegate {a}"),
            Node::Pointer(_) => format!("pointer {a}"),
            Node::Link { base: FrameOffset(base), result_size: 0, .. } => either(&|_| format!(" at [{base}]"), ""),
            Node::Link { base: FrameOffset(base), result: FrameOffset(result), .. } => {
                either(&|_| format!(" at [{base}] into [{result}]"), "")
            }
            Node::Return(_) | Node::ReturnStruct(_) => format!("return {a}"),
            Node::ReturnVoid => "return".to_owned(),
            Node::Acc | Node::Pop | Node::Unreachable | Node::Poll | Node::Step(_) | Node::Count(_) => lower_case(node),
        })
    }
}
