//! Type parameters that know their owner.
//!
//! To the rest of the loader a type parameter is a position, so the `T` of `List<T>` and the `T` of `Stack<T>` are one
//! type. Reflection must tell them apart. It therefore sees a generic definition as the instantiation over
//! [`TypeKind::Parameter`]s of its own, and bases, interfaces and signatures follow by ordinary substitution.

use crate::{Category, Definition, Loader, Member, MethodId, ModuleId, Result, Scope, TypeId, TypeKind, TypeList};
use cilvm_metadata::{GenericParamAttributes, GenericParamConstraintRow, GenericParamRow, Table, Token};

impl Loader {
    /// What reflection sees for a type: the type itself, unless it is a generic definition.
    pub fn reflected_type(&self, ty: TypeId) -> Result<TypeId> {
        let info = self.ty(ty);
        match info.definition() {
            Some(definition) if info.is_open && self.defined_type(definition)? == ty => {
                let parameters = self.own_parameters(definition.module, Token::new(Table::TypeDef, definition.row))?;
                self.instantiate_type(definition, &parameters)
            }
            _ => Ok(ty),
        }
    }

    /// What reflection sees for a method: the method itself, unless it or its owner is a generic definition.
    pub fn reflected_method(&self, method: MethodId) -> Result<MethodId> {
        let info = self.method(method);
        let is_positional = |&argument: &TypeId| matches!(self.ty(argument).kind, TypeKind::MethodParam(_));
        let arguments = match info.definition() {
            Some(Definition { module, row }) if info.arguments.first().is_some_and(is_positional) => {
                self.own_parameters(module, Token::new(Table::MethodDef, row))?
            }
            _ => info.arguments.clone(),
        };
        self.intern_method(self.reflected_type(info.owner)?, info.kind, arguments)
    }

    /// The generic type or method that declares a parameter, as reflection sees it.
    pub fn parameter_owner(&self, parameter: Definition) -> Result<Member> {
        let owner = self.image(parameter.module).row::<GenericParamRow>(parameter.row)?.owner;
        let definition = Definition { row: owner.row, ..parameter };
        match owner.table {
            Table::TypeDef => self.reflected_type(self.defined_type(definition)?).map(Member::Type),
            _ => self.reflected_method(self.defined_method(definition)?).map(Member::Method),
        }
    }

    /// The types that a parameter's constraints name.
    pub fn parameter_bounds(&self, parameter: Definition) -> Result<TypeList> {
        let scope = match self.parameter_owner(parameter)? {
            Member::Method(method) => self.scope_of(method),
            Member::Type(ty) => Scope { type_arguments: self.ty(ty).arguments(), ..Scope::of(parameter.module) },
            Member::Field(_) => Scope::of(parameter.module),
        };
        let image = self.image(parameter.module);
        let rows = image.rows::<GenericParamConstraintRow>(image.generic_constraints(parameter.row));
        rows.map(|row| self.resolve_type(&scope, row?.constraint)).collect()
    }

    /// Whether a type is a class or an interface, or a parameter that can stand for nothing else.
    pub(crate) fn is_known_reference(&self, ty: TypeId) -> bool {
        let TypeKind::Parameter(parameter) = self.ty(ty).kind else { return self.ty(ty).is_reference_type() };
        let row = self.image(parameter.module).row::<GenericParamRow>(parameter.row);
        let excludes_values = |&bound: &TypeId| {
            self.ty(bound).category == Category::Class
                && !["Object", "ValueType", "Enum"].iter().any(|name| self.is_system_type(bound, name))
        };
        row.is_ok_and(|row| row.flags.contains(GenericParamAttributes::REFERENCE_TYPE))
            || self.parameter_bounds(parameter).is_ok_and(|bounds| bounds.iter().any(excludes_values))
    }

    fn own_parameters(&self, module: ModuleId, owner: Token) -> Result<TypeList> {
        let rows = self.image(module).generic_params(owner);
        rows.map(|row| self.intern_type(TypeKind::Parameter(Definition { module, row }))).collect()
    }
}
