//! Values in guest memory as short text.
//!
//! The machine keeps no tags, so the verifier's types say how to read each slot. Memory may hold anything: every read
//! is checked, and what cannot be read shows as `?`.

use crate::{Variables, printable, short_type_name};
use cilvm_loader::{Category, FieldId, Loader, TypeId, TypeKind};
use cilvm_metadata::{Primitive, Table, Token};
use cilvm_runtime::{BOUNDS_SIZE, FrameView, Kind, Machine, Ptr, Ref, Root, SLOT, Weakness};
use cilvm_verify::{StackType, TypedMethod};
use std::collections::HashMap;
use std::rc::Rc;

const MAX_STACK_ENTRIES: usize = 64;
/// Of an array's elements, or of a struct's or an object's fields.
const MAX_ITEMS: usize = 8;
const MAX_CHARACTERS: u32 = 60;
/// Of structs in structs, and pointers to them.
const MAX_NESTING: u32 = 3;

/// Shows the values of one machine. An object keeps the number that it got when it was first shown.
pub struct ValuePrinter {
    /// It must see every generation that the machine's does.
    pub loader: Rc<Loader>,
    /// By address. A weak reference tells an object from a later one in the same place, and keeps nothing alive.
    numbers: HashMap<Ref, (Root, u64)>,
    objects_seen: u64,
    type_names: HashMap<TypeId, String>,
}

/// How much of a value is shown.
#[derive(Clone, Copy)]
struct Detail {
    nesting: u32,
    /// Whether an object shows its contents, or only its class and number.
    opens_objects: bool,
}

impl Detail {
    const VARIABLE: Detail = Detail { nesting: 0, opens_objects: true };
    const OPERAND: Detail = Detail { nesting: 0, opens_objects: false };

    fn inner(self) -> Option<Detail> {
        (self.nesting < MAX_NESTING).then_some(Detail { nesting: self.nesting + 1, opens_objects: false })
    }
}

impl ValuePrinter {
    /// For a machine whose program has this loader.
    pub fn new(loader: Rc<Loader>) -> Self {
        ValuePrinter { loader, numbers: HashMap::new(), objects_seen: 0, type_names: HashMap::new() }
    }

    /// The arguments of a frame, and then its locals.
    pub fn variables(&mut self, machine: &mut Machine, variables: &Variables, frame: &FrameView) -> Vec<String> {
        let mut describer = Describer { printer: self, machine };
        let values = variables.in_frame(frame).map(|(variable, address)| {
            address.and_then(|address| describer.value(variable.ty, address, Detail::VARIABLE))
        });
        values.map(or_unknown).collect()
    }

    /// The stack before an instruction, bottom first.
    pub fn stack(&mut self, machine: &mut Machine, method: &TypedMethod, index: usize, bottom: u64) -> Vec<String> {
        let entries = self.entries(method, index, bottom);
        let hidden = entries.len().saturating_sub(MAX_STACK_ENTRIES);
        let mut describer = Describer { printer: self, machine };
        let shown = entries[hidden..].iter().map(|&(ty, address)| or_unknown(describer.operand(ty, address)));
        (hidden > 0).then(|| format!("… {hidden} more")).into_iter().chain(shown).collect()
    }

    /// The object on top of the stack, with its message if it is an exception. `None` if there is no object.
    pub fn exception(
        &mut self,
        machine: &mut Machine,
        method: &TypedMethod,
        index: usize,
        bottom: u64,
    ) -> Option<String> {
        let (_, address) = self.entries(method, index, bottom).pop().filter(|entry| entry.0.is_reference())?;
        let mut describer = Describer { printer: self, machine };
        let object = describer.reference(address).filter(|object| !object.is_null())?;
        describer.object(object, Detail::VARIABLE)
    }

    fn entries(&self, method: &TypedMethod, index: usize, mut address: u64) -> Vec<(StackType, u64)> {
        let stack = method.instructions[index].stack.unwrap_or_default();
        let mut entries: Vec<_> = method.entries(stack).map(|ty| (ty, 0)).collect();
        entries.reverse();
        for (ty, place) in &mut entries {
            *place = address;
            address += u64::from(match *ty {
                StackType::Value(ty) => self.loader.storage(ty).map_or(SLOT, |storage| Kind::of(storage).frame_size()),
                _ => SLOT,
            });
        }
        entries
    }
}

fn or_unknown(text: Option<String>) -> String {
    text.unwrap_or_else(|| "?".into())
}

/// `{a, b, …}`, for the first few of `count` items.
fn braces(count: usize, items: impl Iterator<Item = String>) -> String {
    let shown: Vec<_> = items.take(MAX_ITEMS).chain((count > MAX_ITEMS).then(|| "…".into())).collect();
    format!("{{{}}}", shown.join(", "))
}

/// A printer at work on a machine.
struct Describer<'r> {
    printer: &'r mut ValuePrinter,
    machine: &'r mut Machine,
}

impl Describer<'_> {
    /// Unlike the machine's slices, this costs the program no fuel.
    fn bytes<const N: usize>(&self, address: u64) -> Option<[u8; N]> {
        self.machine.read(Ptr::new(address)).ok()
    }

    fn reference(&self, address: u64) -> Option<Ref> {
        self.bytes(address).map(u64::from_le_bytes).map(Ref)
    }

    fn name(&mut self, ty: TypeId) -> String {
        let loader = &Rc::clone(&self.printer.loader);
        self.printer.type_names.entry(ty).or_insert_with(|| short_type_name(loader, ty)).clone()
    }

    fn operand(&mut self, ty: StackType, address: u64) -> Option<String> {
        let primitive = match ty {
            StackType::Int32 => Primitive::I4,
            StackType::Int64 => Primitive::I8,
            StackType::NativeInt => Primitive::I,
            StackType::Float32 => Primitive::R4,
            StackType::Float64 => Primitive::R8,
            StackType::Null | StackType::Object(_) => return self.object(self.reference(address)?, Detail::OPERAND),
            StackType::Pointer(target) => return self.pointer(target, address, Detail::OPERAND),
            StackType::Value(ty) | StackType::Parameter(ty) => return self.value(ty, address, Detail::OPERAND),
        };
        self.primitive(primitive, address)
    }

    /// A variable, field or element.
    fn value(&mut self, ty: TypeId, address: u64, detail: Detail) -> Option<String> {
        let loader = &Rc::clone(&self.printer.loader);
        let info = loader.ty(ty);
        match (&info.kind, info.category) {
            (&TypeKind::ByRef(target), _) => self.pointer(target, address, detail),
            (_, Category::Other) => Some(format!("{:#x}", self.reference(address)?.0)),
            (_, Category::Class | Category::Interface) => self.object(self.reference(address)?, detail),
            (_, Category::Enum) => self.enumerator(ty, address),
            (_, Category::Struct) => match info.primitive.zip(loader.scalar(ty)) {
                Some((primitive, _)) => self.primitive(primitive, address),
                None if self.is_plumbing(ty) => Some(format!("{} {{…}}", self.name(ty))),
                None => Some(format!("{} {}", self.name(ty), self.fields(ty, address, detail)?)),
            },
        }
    }

    /// Whether it is one of the library's helpers for compilers, such as an enumerator, whose fields would only be
    /// noise.
    fn is_plumbing(&self, ty: TypeId) -> bool {
        let loader = &Rc::clone(&self.printer.loader);
        let info = loader.ty(ty);
        let name = info.definition().filter(|_| info.is_in_library()).map(|found| loader.definition_name(found, '/'));
        name.is_some_and(|name| name.contains('/') || name.starts_with("System.Runtime.CompilerServices."))
    }

    fn primitive(&self, primitive: Primitive, address: u64) -> Option<String> {
        Some(match primitive {
            Primitive::Bool => (self.bytes(address)? != [0]).to_string(),
            Primitive::Char => {
                let unit = u16::from_le_bytes(self.bytes(address)?);
                char::from_u32(unit.into()).map_or_else(|| format!("'\\u{{{unit:x}}}'"), |c| format!("{c:?}"))
            }
            Primitive::I1 => i8::from_le_bytes(self.bytes(address)?).to_string(),
            Primitive::U1 => u8::from_le_bytes(self.bytes(address)?).to_string(),
            Primitive::I2 => i16::from_le_bytes(self.bytes(address)?).to_string(),
            Primitive::U2 => u16::from_le_bytes(self.bytes(address)?).to_string(),
            Primitive::I4 => i32::from_le_bytes(self.bytes(address)?).to_string(),
            Primitive::U4 => u32::from_le_bytes(self.bytes(address)?).to_string(),
            Primitive::I8 => format!("{}L", i64::from_le_bytes(self.bytes(address)?)),
            Primitive::U8 => format!("{}L", u64::from_le_bytes(self.bytes(address)?)),
            Primitive::I => format!("{}n", i64::from_le_bytes(self.bytes(address)?)),
            Primitive::U => format!("{}n", u64::from_le_bytes(self.bytes(address)?)),
            Primitive::R4 => match f32::from_le_bytes(self.bytes(address)?) {
                number if number.is_finite() => format!("{number:?}f"),
                other => other.to_string(),
            },
            Primitive::R8 => format!("{:?}", f64::from_le_bytes(self.bytes(address)?)),
            _ => return None,
        })
    }

    fn enumerator(&mut self, ty: TypeId, address: u64) -> Option<String> {
        let loader = &Rc::clone(&self.printer.loader);
        let has_this_value = |&field: &FieldId| {
            let definition = loader.field(field).definition;
            let constant = loader.image(definition.module).constant(Token::new(Table::Field, definition.row));
            let holds = |value: &[u8]| (address..).zip(value).all(|(at, &byte)| self.bytes(at) == Some([byte]));
            constant.ok().flatten().is_some_and(|constant| holds(constant.value))
        };
        Some(match loader.fields_of(ty).flatten().find(has_this_value) {
            Some(field) => format!("{}.{}", self.name(ty), printable(loader.field_name(field))),
            None => format!(
                "{}({})",
                self.name(ty),
                self.primitive(loader.ty(loader.underlying_type(ty)).primitive?, address)?
            ),
        })
    }

    fn pointer(&mut self, target: TypeId, address: u64, detail: Detail) -> Option<String> {
        Some(match (self.reference(address)?.0, detail.inner()) {
            (0, _) => "null".into(),
            (_, None) => "&…".into(),
            (place, Some(inner)) => format!("&{}", or_unknown(self.value(target, place, inner))),
        })
    }

    /// The instance fields of a struct or a class and of its bases, but not those that the library hides in a class.
    fn fields(&mut self, ty: TypeId, start: u64, detail: Detail) -> Option<String> {
        let Some(inner) = detail.inner() else { return Some("{…}".into()) };
        let loader = &Rc::clone(&self.printer.loader);
        let owners = loader.self_and_bases(ty).map_while(Result::ok);
        let owners: Vec<_> =
            owners.filter(|&owner| loader.ty(owner).is_value_type() || !loader.ty(owner).is_in_library()).collect();
        let fields = || owners.iter().rev().flat_map(|&owner| loader.layout(owner)).flat_map(|layout| &layout.fields);
        let shown = fields().map(|&(field, offset)| {
            let value =
                loader.field_type(field).ok().and_then(|ty| self.value(ty, start.wrapping_add(offset.into()), inner));
            // C# keeps a property in a field named `<Name>k__BackingField`.
            let name = loader.field_name(field);
            let property = name.strip_prefix('<').and_then(|name| name.strip_suffix(">k__BackingField"));
            format!("{} = {}", printable(property.unwrap_or(name)), or_unknown(value))
        });
        Some(braces(fields().take(MAX_ITEMS + 1).count(), shown))
    }

    fn object(&mut self, object: Ref, detail: Detail) -> Option<String> {
        if object.is_null() {
            return Some("null".into());
        }
        let loader = &Rc::clone(&self.printer.loader);
        let class = self.machine.type_of(object).ok()?;
        let info = loader.ty(class);
        if info.primitive == Some(Primitive::String) {
            return self.string(object);
        }
        let number = self.number(object)?;
        if info.is_value_type() {
            let value = detail.inner().and_then(|inner| self.value(class, object.data(), inner));
            return Some(format!("box#{number}({})", value.as_deref().unwrap_or("…")));
        }
        let name = match info.kind {
            TypeKind::Vector(element) => format!("{}[{}]", self.name(element), self.machine.length(object).ok()?),
            _ => self.name(class),
        };
        let contents = detail.opens_objects.then(|| self.contents(object, class, detail)).flatten();
        Some(format!("{name}#{number}{}", contents.map(|contents| format!(" {contents}")).unwrap_or_default()))
    }

    fn contents(&mut self, object: Ref, class: TypeId, detail: Detail) -> Option<String> {
        let loader = &Rc::clone(&self.printer.loader);
        let field = |owner, name| {
            let offset = loader.field_offset(loader.fields_named(owner, name).next()?).ok()?;
            Some(object.data() + u64::from(offset))
        };
        if loader.ty(class).array_element().is_some() {
            self.elements(object, self.machine.length(object).ok()?, detail)
        } else if loader.derives_from_system(class, "Exception") {
            self.string(self.reference(field(loader.library_type("System", "Exception").ok()?, "message")?)?)
        } else if loader.ty(class).is_in_library() {
            // Lists and stacks are the only classes of the library whose insides say much. A queue's items wrap.
            field(class, "_head").is_none().then_some(())?;
            let count = u32::from_le_bytes(self.bytes(field(class, "_size")?)?);
            self.elements(self.reference(field(class, "_items")?)?, count, detail)
        } else {
            self.fields(class, object.data(), detail).filter(|fields| fields != "{}")
        }
    }

    fn elements(&mut self, array: Ref, count: u32, detail: Detail) -> Option<String> {
        let loader = &Rc::clone(&self.printer.loader);
        let inner = detail.inner()?;
        let (element, bounds) = match loader.ty(self.machine.type_of(array).ok()?).kind {
            TypeKind::Vector(element) => (element, 0),
            TypeKind::Array(element, rank) => (element, rank * BOUNDS_SIZE),
            _ => return None,
        };
        let first = array.data() + u64::from(bounds);
        let size = u64::from(loader.storage(element).ok()?.size());
        let shown = (0..count.into()).map(|index: u64| or_unknown(self.value(element, first + index * size, inner)));
        Some(braces(count as usize, shown))
    }

    fn string(&self, string: Ref) -> Option<String> {
        let length = self.machine.length(string).ok()?;
        let unit = |index: u32| self.bytes(string.data() + 2 * u64::from(index)).map(u16::from_le_bytes);
        let units = (0..length.min(MAX_CHARACTERS)).map(unit).collect::<Option<Vec<_>>>()?;
        Some(format!("{:?}{}", String::from_utf16_lossy(&units), if length > MAX_CHARACTERS { "…" } else { "" }))
    }

    /// Objects are numbered as they are first seen.
    fn number(&mut self, object: Ref) -> Option<u64> {
        if let Some((weak, number)) = self.printer.numbers.get(&object)
            && self.machine.rooted_object(weak).and_then(|weak| self.reference(weak.data())) == Some(object)
        {
            return Some(*number);
        }
        let weak = self.machine.new_array(&[object.0 as i64]).ok()?;
        self.machine.register_weak(weak, Weakness::Long).ok()?;
        self.printer.objects_seen += 1;
        self.printer.numbers.insert(object, (self.machine.root(weak), self.printer.objects_seen));
        Some(self.printer.objects_seen)
    }
}
