//! Which types a value may be stored as (III.1.8.1.2.3), in code that may be generic.

use crate::StackType::*;
use crate::advice::Role;
use crate::interpreter::{Interpreter, Popped};
use crate::stacks::Traits;
use crate::{Code, Finding};
use cilvm_loader::{TypeId, TypeKind, TypeList};
use cilvm_metadata::*;

/// Bounds the search through constraints that name other parameters.
const MAX_BOUNDS: usize = 256;

impl Interpreter<'_> {
    pub fn require_assignable(&mut self, value: Popped, wanted: TypeId, role: Role) {
        let is_assignable = match (value.ty, self.kind_of(wanted)) {
            (Object(class), Object(_)) => self.is_assignable(class, wanted),
            (Pointer(target), Pointer(expected)) => self.is_same_location(target, expected),
            _ => true,
        };
        if !is_assignable {
            self.report(|this| Finding { code: Code::WrongClass, ..this.mismatch(value, wanted, role) });
        } else if !matches!(role, Role::This(_) | Role::FieldOwner(_)) {
            self.require_writable(value);
        }
    }

    pub(super) fn require_writable(&mut self, pointer: Popped) {
        if pointer.traits.contains(Traits::READ_ONLY) {
            self.report(|this| {
                let message = "a pointer from `readonly.` or `unbox` cannot be written through, stored or passed on";
                this.with_origin(Finding::new(Code::ReadOnlyPointer, message), pointer)
            });
        }
    }

    /// Whether an object of class `from` is sure to be a `to`. Value types and parameters stand for their boxed forms.
    pub fn is_assignable(&self, from: TypeId, to: TypeId) -> bool {
        let loader = self.loader;
        loader.ty(to).primitive == Some(Primitive::Object)
            || self.bounds(from).into_iter().any(|bound| {
                loader.is_assignable(bound, to)
                    || (loader.ty(bound).is_open || loader.ty(to).is_open) && self.is_variant_over_parameters(bound, to)
            })
    }

    /// Variance and array covariance hold for a parameter that is known to be a class, which the loader cannot know.
    fn is_variant_over_parameters(&self, from: TypeId, to: TypeId) -> bool {
        let (loader, goal) = (self.loader, self.loader.ty(to));
        let narrows = |a, b| {
            self.is_reference_parameter(a)
                && self
                    .bounds(a)
                    .into_iter()
                    .any(|bound| loader.is_assignable(bound, b) || loader.ty(b).primitive == Some(Primitive::Object))
        };
        if let (&TypeKind::Vector(a), &TypeKind::Vector(b)) = (&loader.ty(from).kind, &goal.kind) {
            return narrows(a, b);
        }
        let Some(definition) = goal.definition() else { return false };
        let (image, is_vector) = (loader.image(definition.module), loader.ty(from).array_element().is_some());
        let parameters = image.generic_params(Token::new(Table::TypeDef, definition.row));
        let candidates = loader.interfaces(from).unwrap_or_default().into_iter().chain([from]).map(|ty| loader.ty(ty));
        candidates.filter(|found| found.definition() == Some(definition)).any(|found| {
            let pairs = found.arguments().iter().zip(goal.arguments());
            image.rows::<GenericParamRow>(parameters.clone()).flatten().zip(pairs).all(|(row, (&a, &b))| {
                a == b
                    || (is_vector || row.flags.contains(GenericParamAttributes::COVARIANT)) && narrows(a, b)
                    || row.flags.contains(GenericParamAttributes::CONTRAVARIANT) && narrows(b, a)
            })
        })
    }

    /// Whether a variable of one type holds a value of the other without boxing or conversion.
    pub(super) fn is_compatible(&self, from: TypeId, to: TypeId) -> bool {
        let is_reference = self.loader.ty(from).is_reference_type() || self.is_reference_parameter(from);
        from == to || is_reference && self.is_assignable(from, to)
    }

    /// Whether pointers to the two types are interchangeable: signs, enums, `bool` and `char` make no difference.
    pub(super) fn is_same_location(&self, a: TypeId, b: TypeId) -> bool {
        let reduced = |ty| {
            let is_pointer = matches!(self.loader.ty(ty).kind, TypeKind::Pointer(_) | TypeKind::FunctionPointer(_));
            self.loader.reduced_primitive(ty).or(is_pointer.then_some(Primitive::I)).map(|primitive| match primitive {
                Primitive::Bool => Primitive::I1,
                Primitive::Char => Primitive::I2,
                other => other,
            })
        };
        a == b || reduced(a).is_some() && reduced(a) == reduced(b)
    }

    /// The `GenericParam` row of one of the current method's parameters.
    fn parameter_row(&self, ty: TypeId) -> Option<u32> {
        let (owner, number) = match self.loader.ty(ty).kind {
            TypeKind::TypeParam(n) => (Token::new(Table::TypeDef, self.loader.ty(self.owner()).definition()?.row), n),
            TypeKind::MethodParam(n) => {
                (Token::new(Table::MethodDef, self.loader.method(self.typed.method).definition()?.row), n)
            }
            _ => return None,
        };
        self.loader.image(self.scope.module).generic_params(owner).nth(number as usize)
    }

    /// A type itself, and for a parameter all that its constraints say it is.
    pub fn bounds(&self, ty: TypeId) -> TypeList {
        let (image, mut bounds, mut next) = (self.loader.image(self.scope.module), TypeList::from_elem(ty, 1), 0);
        while let Some(&bound) = bounds.get(next).filter(|_| bounds.len() < MAX_BOUNDS) {
            next += 1;
            let rows = self.parameter_row(bound).map_or(0..0, |row| image.generic_constraints(row));
            for row in image.rows::<GenericParamConstraintRow>(rows).flatten().take(MAX_BOUNDS) {
                let found = self.loader.resolve_type(&self.scope, row.constraint).ok();
                bounds.extend(found.filter(|found| !bounds.contains(found)));
            }
        }
        bounds
    }

    /// Whether a type is a parameter whose every argument is a class.
    pub fn is_reference_parameter(&self, ty: TypeId) -> bool {
        let (loader, image) = (self.loader, self.loader.image(self.scope.module));
        let row = self.parameter_row(ty).and_then(|row| image.row::<GenericParamRow>(row).ok());
        let is_class = |&bound: &TypeId| {
            loader.ty(bound).category == cilvm_loader::Category::Class
                && !["Object", "ValueType", "Enum"].iter().any(|name| loader.is_system_type(bound, name))
        };
        row.is_some_and(|row| {
            row.flags.contains(GenericParamAttributes::REFERENCE_TYPE) || self.bounds(ty).iter().any(is_class)
        })
    }
}
