//! Checks that a variant type parameter stands only where its variance allows (II.9.7).

use crate::{Definition, Loader, MethodId, Result, TypeId, TypeKind};
use cilvm_metadata::{
    GenericParamAttributes, GenericParamConstraintRow, GenericParamRow, MethodAttributes, Table, Token,
};

/// Of a type parameter, or of the place where a type stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variance {
    None,
    Out,
    In,
}

impl Variance {
    /// That of a type argument's place, if its parameter has `inner` and the generic type's own place has `self`.
    fn through(self, inner: Variance) -> Variance {
        match (self, inner) {
            (Variance::None, _) | (_, Variance::None) => Variance::None,
            _ if self == inner => Variance::Out,
            _ => Variance::In,
        }
    }
}

impl Loader {
    /// Checks a generic definition. What cannot be loaded is passed over: it fails only the code that uses it.
    pub(crate) fn validate_variance(&self, open: TypeId, definition: Definition) -> Result<()> {
        let own = self.variances(definition);
        if own.iter().all(|&variance| variance == Variance::None) {
            return Ok(());
        }
        if !self.ty(open).is_interface() && !self.is_delegate(open) {
            return Err(self.bad_type(open, "only interfaces and delegates can have variant type parameters"));
        }
        if !self.listed_interfaces(open)?.into_iter().all(|base| self.may_stand(base, Variance::Out, &own)) {
            return Err(self.bad_type(open, "it gives a variant type parameter to an interface that cannot take it"));
        }
        for method in self.methods_of(open) {
            let method = method?;
            if !self.keeps_variance(method, &own) {
                return Err(self.bad_method(open, method, "uses a type parameter against its variance"));
            }
        }
        Ok(())
    }

    fn keeps_variance(&self, method: MethodId, own: &[Variance]) -> bool {
        let flags = self.method(method).flags;
        let is_exempt = flags.contains(MethodAttributes::STATIC) && !flags.contains(MethodAttributes::VIRTUAL);
        let Some(signature) = self.signature(method).ok().filter(|_| !is_exempt) else { return true };
        let mut inputs = signature.params.iter().copied().chain(self.constraints_of(method));
        self.may_stand(signature.returns, Variance::Out, own)
            && inputs.all(|input| self.may_stand(input, Variance::In, own))
    }

    /// The types that constrain any of a method's own type parameters.
    fn constraints_of(&self, method: MethodId) -> Vec<TypeId> {
        let Some(definition) = self.method(method).definition() else { return Vec::new() };
        let image = self.image(definition.module);
        let scope = self.scope_of(method);
        let parameters = image.generic_params(Token::new(Table::MethodDef, definition.row));
        let rows = parameters.flat_map(|row| image.rows::<GenericParamConstraintRow>(image.generic_constraints(row)));
        rows.flatten().filter_map(|row| self.resolve_type(&scope, row.constraint).ok()).collect()
    }

    fn may_stand(&self, ty: TypeId, place: Variance, own: &[Variance]) -> bool {
        match &self.ty(ty).kind {
            TypeKind::TypeParam(position) => {
                own.get(*position as usize).is_none_or(|&variance| variance == Variance::None || variance == place)
            }
            TypeKind::Named(definition, arguments) => {
                let mut pairs = arguments.iter().zip(self.variances(*definition));
                pairs.all(|(&argument, inner)| self.may_stand(argument, place.through(inner), own))
            }
            TypeKind::Vector(element) | TypeKind::Array(element, _) => self.may_stand(*element, place, own),
            TypeKind::Pointer(target) | TypeKind::ByRef(target) => self.may_stand(*target, Variance::None, own),
            TypeKind::FunctionPointer(signature) => {
                let mut parts = signature.params.iter().chain([&signature.returns]);
                parts.all(|&part| self.may_stand(part, Variance::None, own))
            }
            TypeKind::MethodParam(_) | TypeKind::Parameter(_) => true,
        }
    }

    fn variances(&self, definition: Definition) -> Vec<Variance> {
        let image = self.image(definition.module);
        let rows = image.rows::<GenericParamRow>(image.generic_params(Token::new(Table::TypeDef, definition.row)));
        let variance_of = |row: GenericParamRow| match row.flags {
            flags if flags.contains(GenericParamAttributes::COVARIANT) => Variance::Out,
            flags if flags.contains(GenericParamAttributes::CONTRAVARIANT) => Variance::In,
            _ => Variance::None,
        };
        rows.flatten().map(variance_of).collect()
    }
}
