//! Hostile arguments for natives.

use crate::states;
use cilvm_loader::{FieldId, Loader, MethodId, TypeId, TypeKind};
use cilvm_metadata::{Primitive, Table, Token};
use cilvm_runtime::{Machine, Ref, SLOT};
use fastrand::Rng;
use std::ops::Range;

/// The tables whose tokens natives take.
const TABLES: [Table; 8] = [
    Table::TypeDef,
    Table::Field,
    Table::MethodDef,
    Table::Param,
    Table::Property,
    Table::CustomAttribute,
    Table::TypeSpec,
    Table::GenericParam,
];

/// Formats, numbers and broken text, which are also cut and joined at random.
const TEXTS: [&str; 24] = [
    "",
    " ",
    "0",
    "-1",
    "G",
    "R",
    "X16",
    "N2",
    "E999999999",
    "F999999999",
    "D999999999",
    "#,##0.00;(#);'nil'",
    "0.0e+00%",
    "{0,999999}{1:x}",
    "{0,-999999999}",
    "{{",
    "1e999999999",
    "1e-999999999",
    "79228162514264337593543950336",
    "NaN",
    "QUJD====",
    "a,b,,c",
    "ß\u{130}\u{1F600}",
    "System.Int32[,]",
];

/// The numbers of all sorts of types and members, which random numbers would seldom hit.
pub fn landmarks(loader: &Loader) -> Vec<u64> {
    let list = loader.reflected_type(loader.library_type("System.Collections.Generic", "List`1").unwrap()).unwrap();
    let mut types = vec![list, loader.library_type("System", "DayOfWeek").unwrap()];
    types.extend(loader.ty(list).arguments());
    let number = loader.primitive(Primitive::I4).unwrap();
    types.extend([TypeKind::Vector(number), TypeKind::Array(number, 2)].map(|kind| loader.intern_type(kind).unwrap()));
    let methods = loader.methods_of(list).flatten().take(4).map(MethodId::number);
    let fields = loader.fields_of(list).flatten().take(2).map(FieldId::number);
    let modules = loader.modules().flat_map(|module| [module.number(); 3]);
    types.into_iter().map(TypeId::number).chain(methods).chain(fields).chain(modules).map(u64::from).collect()
}

/// Makes arguments that are mostly of the right type, so that they get past a native's first checks.
pub struct Forger<'a> {
    pub rng: Rng,
    /// The bytes that a stretched text or array takes. If this is empty, none is stretched.
    pub stretch: Range<usize>,
    pub loader: &'a Loader,
    pub landmarks: &'a [u64],
    pub machine: Box<Machine>,
}

impl Forger<'_> {
    fn number(&mut self) -> u64 {
        let rng = &mut self.rng;
        match rng.u8(..10) {
            0..4 => rng.u64(..4),
            4 | 5 => rng.u64(..40),
            6 => rng.u64(..2000),
            7 | 8 => rng
                .choice([-1, -2, i32::MAX.into(), i32::MIN.into(), 1 << 30, 1 << 22, i64::MAX, i64::MIN])
                .unwrap() as u64,
            _ => rng.u64(..) >> rng.u8(..64),
        }
    }

    /// Often repeats the items, or only one of them, until work that is quadratic in their number would hang the test.
    fn stretched<T: Copy>(&mut self, items: Vec<T>, item_size: usize) -> Vec<T> {
        if self.stretch.is_empty() || items.is_empty() || self.rng.u8(..3) == 0 {
            return items;
        }
        let length = self.rng.usize(self.stretch.clone()) / item_size.max(1);
        let at = self.rng.usize(..items.len());
        let filler = if self.rng.bool() { &items[..] } else { &items[at..=at] };
        [&items[..at], &filler.repeat(length / filler.len()), &items[at..]].concat()
    }

    fn text(&mut self) -> Vec<u16> {
        let rng = &mut self.rng;
        let mut text: Vec<u16> = (0..rng.u8(1..=2)).flat_map(|_| rng.choice(TEXTS).unwrap().encode_utf16()).collect();
        match rng.u8(..12) {
            0 => text.insert(rng.usize(..=text.len()), rng.choice([0xD800, 0xDFFF, 0, 0xFFFF]).unwrap()),
            1 => text.truncate(rng.usize(..=text.len())),
            2 => text = text.repeat(rng.usize(..300)),
            _ => {}
        }
        self.stretched(text, size_of::<u16>())
    }

    fn elements(&mut self, element: TypeId, depth: u32) -> Vec<u8> {
        let size = self.loader.storage(element).map_or(1, |storage| storage.size()) as usize;
        let elements: Vec<_> = (0..self.rng.u8(..8)).map(|_| self.bytes(element, depth)).collect();
        let places = self.stretched((0..elements.len() as u8).collect(), size);
        places.into_iter().flat_map(|place| &elements[usize::from(place)]).copied().collect()
    }

    /// Text or numbers in memory, as an address and a count of elements that fit there.
    fn buffer(&mut self, element: TypeId) -> [u64; 2] {
        let size = self.loader.storage(element).map_or(1, |storage| storage.size());
        let bytes: Vec<u8> = match size {
            1 if self.rng.bool() => String::from_utf16_lossy(&self.text()).into_bytes(),
            2 => self.text().into_iter().flat_map(u16::to_le_bytes).collect(),
            _ => self.elements(element, 1),
        };
        [self.machine.new_array(&bytes).unwrap_or_default().data(), bytes.len() as u64 / u64::from(size)]
    }

    fn object(&mut self, ty: TypeId, depth: u32) -> Option<Ref> {
        let loader = self.loader;
        if loader.ty(ty).primitive == Some(Primitive::String) {
            let text = self.text();
            return self.machine.new_string(&text).ok();
        }
        if loader.ty(ty).primitive == Some(Primitive::Object)
            || loader.is_system_type(ty, "Array")
            || self.rng.u8(..20) == 0
        {
            let element = loader.primitive(self.rng.choice([Primitive::U1, Primitive::I4, Primitive::String])?).ok()?;
            let kind = self.rng.choice([
                loader.ty(element).kind.clone(),
                TypeKind::Vector(element),
                TypeKind::Array(element, 2),
            ])?;
            return self.object(loader.intern_type(kind).ok()?, depth);
        }
        let (object, contents) = match loader.ty(ty).kind {
            TypeKind::Vector(element) => {
                let contents = self.elements(element, depth);
                let length = contents.len() / loader.storage(element).ok()?.size() as usize;
                (self.machine.allocate_array(ty, &[(0, length as i32)]).ok()?, contents)
            }
            TypeKind::Array(_, rank) => {
                (self.machine.allocate_array(ty, &vec![(1, 2); rank as usize]).ok()?, Vec::new())
            }
            _ => (self.machine.allocate_object(ty).ok()?, self.fields(ty, depth)),
        };
        self.machine.bytes_mut(object.data(), contents.len() as u64).ok()?.copy_from_slice(&contents);
        if self.rng.u8(..20) == 0 {
            let (garbage, half) = (self.number() as u32, self.rng.choice([0, 4])?);
            self.machine.bytes_mut(object.0 + half, 4).ok()?.copy_from_slice(&garbage.to_le_bytes());
        }
        Some(object)
    }

    fn fields(&mut self, ty: TypeId, depth: u32) -> Vec<u8> {
        let loader = self.loader;
        let mut whole = vec![0; self.machine.program().linkage().instance_size(ty).unwrap_or(0) as usize];
        for &(field, offset) in loader.layout(ty).iter().flat_map(|layout| &layout.fields) {
            let bytes = self.bytes(loader.field_type(field).unwrap(), depth);
            whole.iter_mut().skip(offset as usize).zip(bytes).for_each(|(to, from)| *to = from);
        }
        whole
    }

    /// A value as it lies in memory. `depth` bounds how far references lead on.
    fn bytes(&mut self, ty: TypeId, depth: u32) -> Vec<u8> {
        let (loader, info) = (self.loader, self.loader.ty(ty));
        let words = match info.kind {
            _ if self.rng.u8(..25) == 0 => [self.number(), self.number()],
            TypeKind::ByRef(target) | TypeKind::Pointer(target) => self.buffer(target),
            _ if info.is_reference_type() => {
                [depth.checked_sub(1).and_then(|depth| self.object(ty, depth)).unwrap_or_default().0, 0]
            }
            _ if ["Span`1", "ReadOnlySpan`1"].iter().any(|name| loader.is_system_type(ty, name)) => {
                let [address, length] = self.buffer(info.arguments()[0]);
                [
                    address + u64::from(self.rng.u8(..30) == 0),
                    if self.rng.u8(..10) == 0 { self.number() } else { length },
                ]
            }
            _ if loader.scalar(ty).is_none() => return self.fields(ty, depth),
            _ if info.primitive == Some(Primitive::R8) && self.rng.bool() => {
                [self.rng.choice([0.5, -1.5, 1e29, f64::MAX, f64::NAN, f64::INFINITY, 5e-324]).unwrap().to_bits(), 0]
            }
            _ if info.primitive == Some(Primitive::I) && self.rng.bool() => {
                [*self.rng.choice(self.landmarks).unwrap(), 0]
            }
            _ if info.primitive == Some(Primitive::I4) && self.rng.u8(..4) == 0 => {
                [Token::new(self.rng.choice(TABLES).unwrap(), self.rng.u32(..2000)).raw().into(), 0]
            }
            // The library passes type ids and function pointers as native integers.
            _ if matches!(info.primitive, Some(Primitive::I | Primitive::U)) && self.rng.u8(..4) > 0 => {
                [self.rng.u64(..400) << self.rng.choice([0, 0, 4]).unwrap(), 0]
            }
            _ => [self.number(), 0],
        };
        let size = loader.storage(ty).map_or(0, |storage| storage.size());
        words.into_iter().flat_map(u64::to_le_bytes).cycle().take(size as usize).collect()
    }

    pub fn arguments(&mut self, method: MethodId) -> Vec<u64> {
        let mut bytes = Vec::new();
        for ty in self.loader.argument_types(method).unwrap() {
            let may_be_state = self.loader.ty(ty).primitive == Some(Primitive::Object) && self.rng.u8(..8) > 0;
            match may_be_state.then(|| states::state_for(&mut self.machine, method, &mut self.rng)).flatten() {
                Some(state) => bytes.extend(state.0.to_le_bytes()),
                None => bytes.extend(self.bytes(ty, 3)),
            }
            bytes.resize(bytes.len().next_multiple_of(SLOT as usize), 0);
        }
        bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect()
    }
}
