//! Compares signatures by the names of their types, without loading any.

use crate::layers::generic_definition;
use crate::module::MAX_NESTING;
use crate::{Definition, Loader};
use cilvm_metadata::{
    FieldRow, Image, MemberRefRow, MethodDefRow, MethodSig, Table, Token, TypeDefRow, TypeRefRow, TypeSig,
    is_field_signature,
};

impl Loader {
    /// Whether a type, or a base of it in its own module, has the member that a row of `image` refers to.
    pub(crate) fn has_member_like(&self, owner: Definition, image: &Image, reference: &MemberRefRow) -> bool {
        let module = self.module(owner.module);
        let pair = Images(image, &module.image);
        let base = |&row: &u32| {
            let base = generic_definition(&module.image, module.image.row::<TypeDefRow>(row).ok()?.extends)?;
            (base.table == Table::TypeDef && reference.name != ".ctor").then_some(base.row)
        };
        let is_type = |row: &u32| module.image.row_numbers(Table::TypeDef).contains(row);
        let mut owners = std::iter::successors(Some(owner.row), base).take(MAX_NESTING as usize).take_while(is_type);
        if is_field_signature(reference.signature) {
            let Ok(wanted) = TypeSig::parse_field(reference.signature) else { return false };
            let type_of = |row| TypeSig::parse_field(module.image.row::<FieldRow>(row).ok()?.signature).ok();
            let fits = |candidate| pair.same_type(&wanted, &candidate);
            owners.any(|owner| module.fields_named(owner, reference.name).filter_map(type_of).any(fits))
        } else {
            let Ok(wanted) = MethodSig::parse(reference.signature) else { return false };
            let signature_of = |row| MethodSig::parse(module.image.row::<MethodDefRow>(row).ok()?.signature).ok();
            let fits = |candidate| pair.same_signature(&wanted, &candidate);
            owners.any(|owner| module.methods_named(owner, reference.name).filter_map(signature_of).any(fits))
                || self.is_instruction_set(owner)
        }
    }
}

/// The images in which the left and the right side of a comparison are written.
#[derive(Clone, Copy)]
struct Images<'a>(&'a Image, &'a Image);

impl Images<'_> {
    fn same_signature(self, left: &MethodSig, right: &MethodSig) -> bool {
        let fixed = &left.params[..left.sentinel.unwrap_or(usize::MAX).min(left.params.len())];
        (left.has_this, left.generic_arity) == (right.has_this, right.generic_arity)
            && self.same_types(fixed, &right.params)
            && self.same_type(&left.return_type, &right.return_type)
    }

    fn same_types(self, left: &[TypeSig], right: &[TypeSig]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(left, right)| self.same_type(left, right))
    }

    fn same_type(self, left: &TypeSig, right: &TypeSig) -> bool {
        use TypeSig::*;
        match (left.unmodified(), right.unmodified()) {
            (Class(left) | ValueType(left), Class(right) | ValueType(right)) => self.same_name(*left, *right),
            (Pointer(left), Pointer(right)) | (ByRef(left), ByRef(right)) | (Vector(left), Vector(right)) => {
                self.same_type(left, right)
            }
            (Array(left, left_shape), Array(right, right_shape)) => {
                left_shape.rank == right_shape.rank && self.same_type(left, right)
            }
            (
                Generic { definition: left, arguments: left_arguments, .. },
                Generic { definition: right, arguments: right_arguments, .. },
            ) => self.same_name(*left, *right) && self.same_types(left_arguments, right_arguments),
            (FunctionPointer(left), FunctionPointer(right)) => self.same_signature(left, right),
            // Text may spell out the class of a type that has a keyword.
            (Class(token) | ValueType(token), Primitive(primitive)) => {
                name_of(self.0, *token) == Some(("System", primitive.system_name()))
            }
            (left, right) => left == right,
        }
    }

    /// Enclosing types are left out: no two overloads differ only in those.
    fn same_name(self, left: Token, right: Token) -> bool {
        name_of(self.0, left).is_some_and(|name| Some(name) == name_of(self.1, right))
    }
}

fn name_of(image: &Image, token: Token) -> Option<(&str, &str)> {
    match token.table {
        Table::TypeDef => image.get::<TypeDefRow>(token).ok().map(|row| (row.namespace, row.name)),
        _ => image.get::<TypeRefRow>(token).ok().map(|row| (row.namespace, row.name)),
    }
}
