//! Which casts succeed (I.8.7): inheritance, variance and array covariance.

use crate::{Category, Loader, TypeId, TypeKind};
use cilvm_metadata::{GenericParamAttributes, GenericParamRow, Primitive, Table, Token};

/// Variance makes the question undecidable in general, so a search gives up after this many steps or levels.
const MAX_STEPS: u32 = 100_000;
const MAX_DEPTH: u32 = 64;

struct Search<'a> {
    loader: &'a Loader,
    steps: u32,
    depth: u32,
}

impl Loader {
    /// Whether an object whose class is `from` can be cast to `to`. A value type stands for its boxed form.
    pub fn is_assignable(&self, from: TypeId, to: TypeId) -> bool {
        Search { loader: self, steps: 0, depth: 0 }.is_assignable(from, to)
    }

    /// Whether two instantiations of one interface or delegate are the same, or differ only as variance allows.
    pub fn is_variant_of(&self, from: TypeId, to: TypeId) -> bool {
        Search { loader: self, steps: 0, depth: 0 }.is_variant_of(from, to)
    }

    /// An enum's underlying type; any other type itself.
    pub fn underlying_type(&self, ty: TypeId) -> TypeId {
        if self.ty(ty).category != Category::Enum {
            return ty;
        }
        let value = self.fields_of(ty).flatten().find(|&field| !self.field(field).is_static());
        value.and_then(|field| self.field_type(field).ok()).unwrap_or(ty)
    }

    /// The signed integer type of the same width, for integers and enums; arrays of these can be cast to each other.
    pub fn reduced_primitive(&self, ty: TypeId) -> Option<Primitive> {
        Some(match self.ty(self.underlying_type(ty)).primitive? {
            Primitive::U1 => Primitive::I1,
            Primitive::U2 => Primitive::I2,
            Primitive::U4 => Primitive::I4,
            Primitive::U8 => Primitive::I8,
            Primitive::U => Primitive::I,
            other => other,
        })
    }
}

impl Search<'_> {
    fn is_assignable(&mut self, from: TypeId, to: TypeId) -> bool {
        self.steps += 1;
        if from == to || self.steps > MAX_STEPS || self.depth > MAX_DEPTH {
            return from == to;
        }
        self.depth += 1;
        let answer = self.is_proper_subtype(from, to);
        self.depth -= 1;
        answer
    }

    fn is_proper_subtype(&mut self, from: TypeId, to: TypeId) -> bool {
        let loader = self.loader;
        let (source, target) = (loader.ty(from), loader.ty(to));
        match (&source.kind, &target.kind) {
            (&TypeKind::Parameter(parameter), _) => {
                let bounds = loader.parameter_bounds(parameter).unwrap_or_default();
                target.primitive == Some(Primitive::Object) || bounds.iter().any(|&bound| self.is_assignable(bound, to))
            }
            _ if source.category == Category::Other => false,
            _ if target.primitive == Some(Primitive::Object) => true,
            _ if loader.nullable_argument(to) == Some(from) => true,
            (TypeKind::Vector(a), TypeKind::Vector(b) | TypeKind::Array(b, 1)) => self.is_element_assignable(*a, *b),
            (TypeKind::Array(a, rank), TypeKind::Array(b, wanted)) => {
                rank == wanted && self.is_element_assignable(*a, *b)
            }
            (TypeKind::Vector(element), TypeKind::Named(definition, arguments)) if arguments.len() == 1 => {
                let implemented = loader.declared_interfaces(from).unwrap_or_default();
                implemented.iter().any(|&interface| loader.ty(interface).definition() == Some(*definition))
                    && self.is_element_assignable(*element, arguments[0])
            }
            _ => loader.self_and_bases(from).flatten().any(|class| {
                let interfaces =
                    if target.is_interface() { loader.declared_interfaces(class).unwrap_or_default() } else { &[] };
                std::iter::once(&class).chain(interfaces).any(|&candidate| self.is_variant_of(candidate, to))
            }),
        }
    }

    fn is_element_assignable(&mut self, from: TypeId, to: TypeId) -> bool {
        let loader = self.loader;
        match loader.is_known_reference(from) {
            true => self.is_assignable(from, to),
            false => {
                from == to || loader.reduced_primitive(from).is_some_and(|a| Some(a) == loader.reduced_primitive(to))
            }
        }
    }

    fn is_variant_of(&mut self, from: TypeId, to: TypeId) -> bool {
        let loader = self.loader;
        let (source, target) = (loader.ty(from), loader.ty(to));
        let same_definition = source.definition().filter(|&definition| target.definition() == Some(definition));
        let Some(definition) = same_definition.filter(|_| from != to) else { return from == to };
        let image = loader.image(definition.module);
        let parameters =
            image.rows::<GenericParamRow>(image.generic_params(Token::new(Table::TypeDef, definition.row)));
        parameters.zip(source.arguments().iter().zip(target.arguments())).all(|(parameter, (&a, &b))| {
            let variance = parameter.map(|row| row.flags).unwrap_or_default();
            let (derived, base) = match () {
                _ if a == b => return true,
                _ if variance.contains(GenericParamAttributes::COVARIANT) => (a, b),
                _ if variance.contains(GenericParamAttributes::CONTRAVARIANT) => (b, a),
                _ => return false,
            };
            loader.is_known_reference(derived) && self.is_assignable(derived, base)
        })
    }
}
