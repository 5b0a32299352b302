//! The rules for declarations: types, fields, the heads of methods and the entry point.

use crate::{Code, Finding, Mode, stack_type};
use cilvm_loader::{Category, Definition, LoadError, Loader, MethodId, ModuleId, Scope, TypeId, TypeKind};
use cilvm_metadata::*;

type Checked = std::result::Result<(), Box<Finding>>;

/// Runs the checks of a declaration, which give a finding or fail to load something.
fn check(mode: Mode, rules: impl FnOnce() -> cilvm_loader::Result<Option<Finding>>) -> Checked {
    let finding = rules().unwrap_or_else(|error| Some(Finding::of_load_error_in(mode, error)));
    finding.map_or(Ok(()), |finding| Err(finding.into()))
}

pub(crate) fn check_type(loader: &Loader, definition: Definition, mode: Mode) -> Checked {
    check(mode, || {
        let (ty, image) = (loader.defined_type(definition)?, loader.image(definition.module));
        loader.validate_type(ty)?;
        if loader.ty(ty).category == Category::Enum && !stack_type(loader, ty).is_integer() && mode >= Mode::Text {
            let message = format!("enum `{}` has no instance field of an integer type", loader.il_type_name(ty));
            let help = "declare `.field public specialname rtspecialname int32 value__`";
            return Ok(Some(Finding::new(Code::BadType, message).help(help)));
        }
        // The loader passes over interfaces and overridden methods that the library lacks.
        let scope = Scope::of(definition.module);
        for row in image.rows::<InterfaceImplRow>(image.interface_impls(definition.row)) {
            loader.resolve_type(&scope, row?.interface)?;
        }
        for row in image.rows::<MethodImplRow>(image.method_impls(definition.row)) {
            loader.resolve_method(&scope, row?.declaration)?;
        }
        if mode >= Mode::Text { unimplemented_library_method(loader, ty) } else { Ok(None) }
    })
}

/// The loader demands only the program's own abstract methods.
fn unimplemented_library_method(loader: &Loader, ty: TypeId) -> cilvm_loader::Result<Option<Finding>> {
    if loader.ty(ty).flags.intersects(TypeAttributes::ABSTRACT | TypeAttributes::INTERFACE) {
        return Ok(None);
    }
    // Only interfaces that the type names: an abstract class of the library may have members that .NET's has not.
    let contracts = loader.declared_interfaces(ty)?.iter().filter(|&&interface| loader.ty(interface).is_in_library());
    let missing = contracts.flat_map(|&interface| loader.methods_of(interface)).flatten().find(|&method| {
        let info = loader.method(method);
        info.is_abstract()
            && info.flags.contains(MethodAttributes::PUBLIC)
            && matches!(loader.resolve_virtual(ty, method), Err(LoadError::NoImplementation { .. }))
    });
    Ok(missing.map(|method| {
        let (name, wanted) = (loader.il_type_name(ty), loader.il_method_name(method));
        Finding::new(Code::BadType, format!("`{name}` does not implement `{wanted}`"))
            .help("declare a `public virtual` method with that name and signature")
    }))
}

pub(crate) fn check_field(loader: &Loader, Definition { module, row }: Definition, mode: Mode) -> Checked {
    check(mode, || {
        let field = loader.resolve_field(&Scope::of(module), Token::new(Table::Field, row))?;
        let (ty, owner) = (loader.field_type(field)?, loader.field(field).owner);
        let signature = TypeSig::parse_field(loader.image(module).row::<FieldRow>(row)?.signature)?;
        Ok(undeclared_parameter(loader, ty, loader.ty(owner).arguments().len(), 0)
            .or_else(|| wrong_keyword(loader, module, &signature, mode)))
    })
}

pub(crate) fn check_method_head(loader: &Loader, definition: Definition, mode: Mode) -> Checked {
    check(mode, || {
        let (method, image) = (loader.defined_method(definition)?, loader.image(definition.module));
        let (signature, scope) = (loader.signature(method)?, loader.scope_of(method));
        let row: MethodDefRow = image.row(definition.row)?;
        let arities = (scope.type_arguments.len(), scope.method_arguments.len());
        let mut types = signature.params.iter().chain([&signature.returns]);
        if let Some(finding) = types.find_map(|&ty| undeclared_parameter(loader, ty, arities.0, arities.1)) {
            return Ok(Some(finding));
        }
        if mode == Mode::Lenient {
            return Ok(None);
        }
        let is_entry_point = image.entry_point() == Some(Token::new(Table::MethodDef, definition.row));
        let entry_problem = is_entry_point.then(|| entry_point_problem(loader, method)).flatten();
        let raw = MethodSig::parse(row.signature)?;
        Ok((entry_problem.map(|problem| Finding::new(Code::BadEntryPoint, format!("the entry point {problem}"))))
            .or_else(|| bad_attributes(loader, method, &row))
            .or_else(|| wrong_keyword_in_method(loader, definition.module, &raw, mode)))
    })
}

fn bad_attributes(loader: &Loader, method: MethodId, row: &MethodDefRow) -> Option<Finding> {
    let (info, signature) = (loader.method(method), loader.signature(method).ok()?);
    let (owner, is_void) = (loader.ty(info.owner), loader.ty(signature.returns).is_void());
    let is_provided = info.flags.contains(MethodAttributes::PINVOKE_IMPL)
        || info.impl_flags.intersects(MethodImplAttributes::CODE_TYPE_MASK | MethodImplAttributes::INTERNAL_CALL)
        || owner.flags.contains(TypeAttributes::IMPORT);
    let (problem, help) = match row.name {
        ".ctor" if info.is_static() || info.is_virtual() || !is_void => {
            ("is not declared as a constructor must be", "write `instance void .ctor(...)`, not `static` or `virtual`")
        }
        ".cctor" if !info.is_static() || !is_void || !signature.params.is_empty() => {
            ("is not declared as a type initializer must be", "write `static void .cctor()`")
        }
        _ if info.is_abstract() && !info.is_virtual() => ("is abstract but not virtual", "add `virtual`"),
        _ if info.is_abstract() && row.rva != 0 => ("is abstract but has a body", "remove `abstract`, or the body"),
        _ if info.is_abstract() && !owner.flags.intersects(TypeAttributes::ABSTRACT | TypeAttributes::INTERFACE) => {
            ("is abstract, and its class is not", "declare the class `abstract`, or give the method a body")
        }
        _ if info.is_static() && info.is_virtual() && !owner.is_interface() => {
            ("is both static and virtual", "remove one of the two; only an interface may have such a method")
        }
        _ if row.rva == 0 && !is_provided && loader.is_delegate(info.owner) => {
            ("has no instructions", "the methods of a delegate are declared `runtime managed`")
        }
        _ if row.rva == 0 && !info.is_abstract() && !is_provided => {
            ("has no instructions", "a body needs at least `ret`, unless the method is `abstract`")
        }
        _ => return None,
    };
    Some(Finding::new(Code::BadMethod, format!("`{}` {problem}", loader.method_name(method))).help(help))
}

/// What keeps a method from being where a program starts, worded to follow its name.
pub fn entry_point_problem(loader: &Loader, method: MethodId) -> Option<&'static str> {
    let (info, signature) = (loader.method(method), loader.signature(method).ok());
    let Some(signature) = signature else { return Some("has a signature that cannot be loaded") };
    let is_strings = |ty: TypeId| match loader.ty(ty).kind {
        TypeKind::Vector(element) => loader.ty(element).primitive == Some(Primitive::String),
        _ => false,
    };
    let returns = loader.ty(signature.returns).primitive;
    match *signature.params {
        _ if !info.is_static() => Some("must be static"),
        _ if !info.arguments.is_empty() || loader.ty(info.owner).is_open => {
            Some("cannot be generic, or belong to a generic type")
        }
        _ if !matches!(returns, Some(Primitive::Void | Primitive::I4 | Primitive::U4)) => {
            Some("must return `void`, `int32` or `uint32`")
        }
        [] => None,
        [only] if is_strings(only) => None,
        _ => Some("must take no parameters, or one `string[]`"),
    }
}

fn undeclared_parameter(loader: &Loader, ty: TypeId, types: usize, methods: usize) -> Option<Finding> {
    loader.has_parameters_beyond(ty, types, methods).then(|| {
        Finding::new(Code::BadType, format!("{} uses a type parameter that is not declared", loader.il_type_name(ty)))
            .help("`!0` is the first type parameter of the class, and `!!0` the first of the method")
    })
}

pub(crate) fn wrong_keyword_in_method(
    loader: &Loader,
    module: ModuleId,
    signature: &MethodSig,
    mode: Mode,
) -> Option<Finding> {
    signature.params.iter().chain([&signature.return_type]).find_map(|ty| wrong_keyword(loader, module, ty, mode))
}

/// Finds `class` written for a value type, or `valuetype` for a class.
pub(crate) fn wrong_keyword(loader: &Loader, module: ModuleId, signature: &TypeSig, mode: Mode) -> Option<Finding> {
    let inner = |signature| wrong_keyword(loader, module, signature, mode);
    let (token, says_value, arguments) = match signature.unmodified() {
        _ if mode == Mode::Lenient => return None,
        TypeSig::Class(token) => (*token, false, &[][..]),
        TypeSig::ValueType(token) => (*token, true, &[][..]),
        TypeSig::Generic { definition, is_value_type, arguments } => (*definition, *is_value_type, &arguments[..]),
        TypeSig::Vector(of) | TypeSig::Array(of, _) | TypeSig::ByRef(of) | TypeSig::Pinned(of) => return inner(of),
        _ => return None,
    };
    let definition = loader.type_definition(module, token).ok()?;
    let (kind, written, wanted) = match loader.ty(loader.defined_type(definition).ok()?).is_value_type() {
        true if !says_value => ("a value type", "class", "valuetype"),
        false if says_value => ("a class", "valuetype", "class"),
        _ => return arguments.iter().find_map(inner),
    };
    let message = format!("`{}` is {kind}, but is written with `{written}`", loader.definition_name(definition, '/'));
    Some(Finding::new(Code::WrongKeyword, message).help(format!("write `{wanted}`")))
}
