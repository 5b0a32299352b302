//! Who may use a type or member (I.8.5.3). Text is refused for breaking these rules; running code throws.

use crate::interpreter::Interpreter;
use crate::{Code, Finding, Mode, Place, Resolved};
use cilvm_loader::{Definition, Denied, LoadError, Loader, ModuleId, TypeId, TypeKind};
use cilvm_metadata::*;

/// Bounds a chain of enclosing types, which a damaged image can make circular.
const MAX_NESTING: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// `privatescope`
    Module,
    Private,
    FamilyAndAssembly,
    Assembly,
    Family,
    FamilyOrAssembly,
    Public,
}

impl Access {
    /// Methods and fields use the same three bits.
    pub fn of_member(flags: u16) -> Access {
        use Access::*;
        [Module, Private, FamilyAndAssembly, Assembly, Family, FamilyOrAssembly, Public, Public][usize::from(flags & 7)]
    }

    fn of_type(flags: TypeAttributes) -> Access {
        use Access::*;
        let visibility = (flags & TypeAttributes::VISIBILITY_MASK).bits() as usize;
        [Assembly, Public, Public, Private, Family, Assembly, FamilyAndAssembly, FamilyOrAssembly][visibility]
    }

    fn explain(self) -> &'static str {
        match self {
            Access::Module => "it is `privatescope`, for its own module only",
            Access::Private => "it is `private`, for its own class only",
            Access::FamilyAndAssembly => "it is `famandassem`, for derived classes in its own assembly only",
            Access::Assembly | Access::Public => "it is for its own assembly only",
            Access::Family => "it is `family`, for derived classes only",
            Access::FamilyOrAssembly => "it is `famorassem`, for derived classes and its own assembly only",
        }
    }
}

impl Interpreter<'_> {
    /// Reports an operand that the current method may not use.
    pub fn check_access(&mut self) {
        if let Some((name, access)) = self.denial() {
            let finding = Finding::new(Code::NoAccess, format!("{name} cannot be used here: {}", access.explain()));
            self.record(finding.at(Place::Operand(self.detail().offset)).help("declare it `public`"));
        }
    }

    /// The same check for a method that is about to run, with what .NET throws when the instruction is reached.
    pub fn require_access(&self) -> Result<(), LoadError> {
        let loader = self.loader;
        if self.scope.module == ModuleId::LIBRARY || self.opcode() == Opcode::Ldtoken || self.denial().is_none() {
            return Ok(());
        }
        let (what, name) = match self.instruction().operand {
            Resolved::Type(ty) => (Denied::Type, loader.type_name(ty)),
            Resolved::Field(field) => {
                (Denied::Field, format!("{}.{}", loader.type_name(loader.field(field).owner), loader.field_name(field)))
            }
            _ => (Denied::Method, self.callee().map(|method| loader.frame_name(method, false)).unwrap_or_default()),
        };
        Err(LoadError::Inaccessible { what, caller: loader.frame_name(self.typed.method, false), name })
    }

    /// What in the current operand may not be used, and the access that it has.
    fn denial(&self) -> Option<(String, Access)> {
        use Opcode::*;
        let loader = self.loader;
        // .NET lets the other instructions name any type.
        let checks_type = matches!(self.opcode(), Box | Unbox | UnboxAny | Castclass | Isinst | Newarr);
        match self.instruction().operand {
            Resolved::Type(ty) if checks_type || self.mode == Mode::Strict => self.hidden_argument(ty),
            Resolved::Field(field) => {
                let info = loader.field(field);
                let name = || format!("field `{}::{}`", self.name(info.owner), loader.field_name(field));
                self.hidden_member(info.owner, info.flags.bits(), name)
            }
            Resolved::Method(method) | Resolved::VarargMethod(method, _) => {
                let info = loader.method(method);
                let signature = loader.signature(method).ok().filter(|_| self.mode == Mode::Strict);
                let mentioned = signature.into_iter().flat_map(|found| found.params.iter().chain([&found.returns]));
                self.hidden_member(info.owner, info.flags.bits(), || format!("`{}`", loader.method_name(method)))
                    .or_else(|| info.arguments.iter().chain(mentioned).find_map(|&ty| self.hidden_argument(ty)))
            }
            _ => None,
        }
    }

    /// For a place where a type parameter may have stood. An instantiation may use the types that it is given.
    fn hidden_argument(&self, ty: TypeId) -> Option<(String, Access)> {
        let is_generic = !self.scope.type_arguments.is_empty() || !self.scope.method_arguments.is_empty();
        if self.is_running && is_generic { None } else { self.hidden_type(ty) }
    }

    fn hidden_member(&self, owner: TypeId, flags: u16, name: impl Fn() -> String) -> Option<(String, Access)> {
        let access = Access::of_member(flags);
        let is_hidden = self.loader.ty(owner).definition().is_some_and(|home| !self.may_use(home, access));
        self.hidden_type(owner).or_else(|| is_hidden.then(|| (name(), access)))
    }

    /// The first part of a type that may not be used here.
    fn hidden_type(&self, ty: TypeId) -> Option<(String, Access)> {
        let loader = self.loader;
        match &loader.ty(ty).kind {
            TypeKind::Named(definition, arguments) => enclosing(loader, *definition)
                .find_map(|part| {
                    let image = loader.image(part.module);
                    let access = Access::of_type(image.row::<TypeDefRow>(part.row).ok()?.flags);
                    let home = Definition { row: image.enclosing_class(part.row).unwrap_or(1), ..part };
                    (!self.may_use(home, access))
                        .then(|| (format!("type `{}`", loader.definition_name(part, '/')), access))
                })
                .or_else(|| arguments.iter().find_map(|&argument| self.hidden_argument(argument))),
            TypeKind::Vector(of) | TypeKind::Array(of, _) | TypeKind::Pointer(of) | TypeKind::ByRef(of) => {
                self.hidden_argument(*of)
            }
            _ => None,
        }
    }

    /// Whether the current method may use something that `home` declares with this access.
    fn may_use(&self, home: Definition, access: Access) -> bool {
        let is_family = || self.family_classes(home).next().is_some();
        let is_allowed = match access {
            Access::Public => true,
            // The library need not give its members the access that .NET does.
            _ if self.is_running && home.module == ModuleId::LIBRARY => true,
            Access::Module => home.module == self.scope.module,
            // Global members belong to the whole module.
            Access::Private if home.row == 1 => home.module == self.scope.module,
            Access::Private => self.own_classes().any(|class| class == home),
            Access::Assembly => self.is_friend_of(home.module),
            Access::Family => is_family(),
            Access::FamilyAndAssembly => self.is_friend_of(home.module) && is_family(),
            Access::FamilyOrAssembly => self.is_friend_of(home.module) || is_family(),
        };
        is_allowed || names_assembly(self.loader, self.scope.module, "IgnoresAccessChecksToAttribute", home.module)
    }

    pub fn is_friend_of(&self, module: ModuleId) -> bool {
        module == self.scope.module
            || names_assembly(self.loader, module, "InternalsVisibleToAttribute", self.scope.module)
    }

    /// The current method's class, and those around it.
    fn own_classes(&self) -> impl Iterator<Item = Definition> + '_ {
        let own = self.loader.ty(self.owner()).definition();
        own.into_iter().flat_map(|own| enclosing(self.loader, own))
    }

    /// Those of the method's own classes that are `home` or derive from it.
    pub fn family_classes(&self, home: Definition) -> impl Iterator<Item = Definition> + '_ {
        let loader = self.loader;
        self.own_classes().filter(move |&class| loader.defined_type(class).is_ok_and(|ty| inherits(loader, ty, home)))
    }
}

/// Whether a type is, extends or implements some instantiation of `ancestor`.
pub(crate) fn inherits(loader: &Loader, ty: TypeId, ancestor: Definition) -> bool {
    let is_it = |ty| loader.ty(ty).definition() == Some(ancestor);
    loader.self_and_bases(ty).flatten().any(is_it) || loader.interfaces(ty).unwrap_or_default().into_iter().any(is_it)
}

/// A type and those around it, from the inside out.
fn enclosing(loader: &Loader, definition: Definition) -> impl Iterator<Item = Definition> + '_ {
    let outer =
        |inner: &Definition| Some(Definition { row: loader.image(inner.module).enclosing_class(inner.row)?, ..*inner });
    std::iter::successors(Some(definition), outer).take(MAX_NESTING)
}

/// Whether the assembly of `module` has an attribute of this kind that names the assembly of `other`.
fn names_assembly(loader: &Loader, module: ModuleId, attribute: &str, other: ModuleId) -> bool {
    let named = |blob| {
        let mut reader = Reader::new(blob);
        let length = reader.u16().and_then(|_prolog| reader.compressed()).ok()?;
        std::str::from_utf8(reader.bytes(length as usize).ok()?).ok()?.split(',').next()
    };
    let blobs = loader.attributes(module, Token::new(Table::Assembly, 1), "System.Runtime.CompilerServices", attribute);
    blobs.filter_map(named).any(|name| name.trim().eq_ignore_ascii_case(&loader.module(other).name))
}
