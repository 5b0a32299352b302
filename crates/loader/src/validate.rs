//! The rules that .NET checks when it loads a type. Safety does not rest on them; matching .NET's errors does.

use crate::{Category, Definition, LoadError, Loader, MethodId, Result, Scope, TypeId, TypeKind, memoize};
use cilvm_metadata::*;

/// In bytes. .NET keeps the size of an array's elements in 16 bits.
const LARGEST_ELEMENT: u32 = u16::MAX as u32;

impl Loader {
    /// Checks a type, its bases and its type arguments. The library's own definitions are taken on trust.
    pub fn validate_type(&self, ty: TypeId) -> Result<()> {
        let info = self.ty(ty);
        memoize(&info.validated, || match &info.kind {
            TypeKind::Named(_, arguments) => {
                arguments.iter().try_for_each(|&argument| self.validate_type(argument))?;
                self.self_and_bases(ty).try_for_each(|class| self.validate_class(class?))
            }
            TypeKind::Vector(element) | TypeKind::Array(element, _) => {
                let is_byref = matches!(self.ty(*element).kind, TypeKind::ByRef(_));
                if is_byref || self.ty(*element).is_void() || self.is_byref_like(*element) {
                    return Err(self.bad_type(ty, "an array cannot hold its element type"));
                }
                self.validate_type(*element)?;
                if self.storage(*element).is_ok_and(|storage| storage.size() > LARGEST_ELEMENT) {
                    return Err(self.bad_type(ty, "its element type is too large for an array"));
                }
                Ok(())
            }
            TypeKind::ByRef(target) if matches!(self.ty(*target).kind, TypeKind::ByRef(_)) => {
                Err(self.bad_type(ty, "a managed pointer cannot point to another"))
            }
            _ => Ok(()),
        })
        .copied()
    }

    /// Checks a method's owner, and its type arguments against their constraints.
    pub fn validate_method(&self, method: MethodId) -> Result<()> {
        let info = self.method(method);
        self.validate_type(info.owner)?;
        info.arguments.iter().try_for_each(|&argument| self.validate_type(argument))?;
        let Some(definition) = info.definition().filter(|definition| definition.module != crate::ModuleId::LIBRARY)
        else {
            return Ok(());
        };
        match self.find_violation(
            &self.scope_of(method),
            Token::new(Table::MethodDef, definition.row),
            &info.arguments,
        )? {
            Some(position) => Err(LoadError::MethodConstraint {
                method: self.method_name(method),
                argument: self.type_name(info.arguments[position]),
            }),
            None => Ok(()),
        }
    }

    fn validate_class(&self, ty: TypeId) -> Result<()> {
        let info = self.ty(ty);
        let TypeKind::Named(definition, type_arguments) = &info.kind else { return Ok(()) };
        if info.is_in_library() || info.validated.get().is_some() {
            return Ok(());
        }
        let scope = Scope { type_arguments, ..Scope::of(definition.module) };
        if let Some(position) =
            self.find_violation(&scope, Token::new(Table::TypeDef, definition.row), type_arguments)?
        {
            let argument = self.type_name(type_arguments[position]);
            return Err(self.bad_type(ty, format!("its type argument '{argument}' violates a constraint")));
        }
        if let Some(base) = self.base(ty)? {
            let parent = self.ty(base);
            if parent.category != Category::Class
                || parent.definition().is_none()
                || parent.flags.contains(TypeAttributes::SEALED)
            {
                return Err(self.bad_type(ty, format!("'{}' cannot be a base class", self.type_name(base))));
            }
            let is_laid_out = |flags: TypeAttributes| flags.intersects(TypeAttributes::LAYOUT_MASK);
            let is_root = parent.primitive == Some(Primitive::Object) || info.is_value_type();
            if is_laid_out(info.flags) && !is_laid_out(parent.flags) && !is_root {
                return Err(self.bad_type(ty, "its layout is not automatic, and that of its base class is"));
            }
        }
        if let Some(&class) = self.declared_interfaces(ty)?.iter().find(|&&listed| !self.ty(listed).is_interface()) {
            return Err(
                self.bad_type(ty, format!("it implements '{}', which is not an interface", self.type_name(class)))
            );
        }
        if !type_arguments.is_empty() {
            self.validate_generic_class(ty, *definition)?;
        }
        self.layout(ty)?;
        self.validate_fields(ty)?;
        // Methods are the same for every instantiation, so the open type answers for all of them.
        match self.defined_type(*definition)? {
            open if open == ty => self.validate_methods(ty, &scope),
            open => self.validate_type(open),
        }
    }

    fn validate_generic_class(&self, ty: TypeId, definition: Definition) -> Result<()> {
        let info = self.ty(ty);
        if info.flags & TypeAttributes::LAYOUT_MASK == TypeAttributes::EXPLICIT_LAYOUT {
            return Err(self.bad_type(ty, "generic types cannot have explicit layout"));
        }
        let open = self.defined_type(definition)?;
        if ty == open && self.expands_endlessly(definition)? {
            return Err(self.bad_type(ty, "its bases and interfaces grow without end"));
        }
        if ty == open {
            self.validate_variance(open, definition)?;
        }
        let interface_count = |ty| self.declared_interfaces(ty).map(<[_]>::len);
        if !info.is_open && !info.is_interface() && interface_count(ty)? < interface_count(open)? {
            return Err(self.bad_type(ty, "its type arguments make two of its interfaces the same"));
        }
        Ok(())
    }

    fn validate_fields(&self, ty: TypeId) -> Result<()> {
        for field in self.fields_of(ty) {
            let field = field?;
            let Ok(field_type) = self.field_type(field) else { continue };
            let is_static = self.field(field).is_static();
            let is_stack_only =
                matches!(self.ty(field_type).kind, TypeKind::ByRef(_)) || self.is_byref_like(field_type);
            let problem = match () {
                _ if self.ty(field_type).is_void() => "has the type void",
                _ if is_stack_only && (is_static || !self.is_byref_like(ty)) => {
                    "has a type that may live only on the stack"
                }
                _ if !is_static && self.ty(ty).is_interface() => "is an instance field of an interface",
                _ => continue,
            };
            return Err(self.bad_type(ty, format!("its field '{}' {problem}", self.field_name(field))));
        }
        Ok(())
    }

    fn validate_methods(&self, ty: TypeId, scope: &Scope) -> Result<()> {
        let info = self.ty(ty);
        self.validate_overrides(ty, scope)?;
        if info.is_interface() || info.flags.contains(TypeAttributes::ABSTRACT) {
            return Ok(());
        }
        // The library may declare fewer or other abstract members than .NET, so only the program's own are required.
        // A concrete base class has answered for all that lies above it.
        let is_unchecked = |&class: &TypeId| class == ty || self.ty(class).flags.contains(TypeAttributes::ABSTRACT);
        let classes = self.self_and_bases(ty).flatten().take_while(is_unchecked);
        let contracts = classes.flat_map(|class| {
            [class].into_iter().chain(self.declared_interfaces(class).unwrap_or_default().iter().copied())
        });
        for method in
            contracts.filter(|&owner| !self.ty(owner).is_in_library()).flat_map(|owner| self.methods_of(owner))
        {
            let method = method?;
            if self.method(method).is_abstract() && !self.has_implementation(ty, method) {
                return Err(self.bad_method(ty, method, "does not have an implementation"));
            }
        }
        Ok(())
    }

    /// The position of the first argument that breaks the constraints on its parameter. Open arguments pass.
    pub fn find_violation(&self, scope: &Scope, owner: Token, arguments: &[TypeId]) -> Result<Option<usize>> {
        let image = self.image(scope.module);
        for (position, (row, &argument)) in image.generic_params(owner).zip(arguments).enumerate() {
            let (flags, info) = (image.row::<GenericParamRow>(row)?.flags, self.ty(argument));
            if info.is_open {
                continue;
            }
            let is_constructible = || {
                let is_public = |method| self.method(method).flags.contains(MethodAttributes::PUBLIC);
                info.is_value_type()
                    || !info.flags.contains(TypeAttributes::ABSTRACT)
                        && self.default_constructor(argument).is_some_and(is_public)
            };
            let is_plain_value = || info.is_value_type() && self.nullable_argument(argument).is_none();
            let mut violates = info.category == Category::Other
                || info.is_void()
                || flags.contains(GenericParamAttributes::REFERENCE_TYPE) && !info.is_reference_type()
                || flags.contains(GenericParamAttributes::VALUE_TYPE) && !is_plain_value()
                || flags.contains(GenericParamAttributes::DEFAULT_CONSTRUCTOR) && !is_constructible()
                || !flags.contains(GenericParamAttributes::ALLOW_BY_REF_LIKE) && self.is_byref_like(argument);
            for constraint in image.rows::<GenericParamConstraintRow>(image.generic_constraints(row)) {
                violates |= match self.resolve_type(scope, constraint?.constraint) {
                    Ok(bound) => !self.ty(bound).is_open && !self.is_assignable(argument, bound),
                    Err(error) if error.is_library_gap() => false,
                    Err(error) => return Err(error),
                };
            }
            if violates {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }
}
