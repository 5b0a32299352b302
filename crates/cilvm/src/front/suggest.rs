//! Words a failure to load for someone who writes IL, and finds what they may have meant.

use super::Diagnostic;
use cilvm_asm::closest;
use cilvm_loader::{Definition, LoadError, Loader, MethodId, ModuleId, Scope, Signature, TypeId};
use cilvm_metadata::{MethodAttributes, Table, TypeAttributes, TypeDefRow};
use cilvm_verify::{Finding, written_signature};

const SHOWN_OVERLOADS: usize = 8;

/// `method` is where the finding is. Returns whether one thing is very likely what was meant.
pub(super) fn explain(
    loader: &Loader,
    method: Option<MethodId>,
    finding: &Finding,
    diagnostic: &mut Diagnostic,
) -> bool {
    // A finding with advice of its own has been worded already.
    let Some(cause) = finding.cause.as_ref().filter(|_| finding.help.is_none()) else { return false };
    let mut is_choice = false;
    let (message, help) = match cause {
        LoadError::MissingAssembly { name, .. } => (
            format!("cannot find assembly `{name}`"),
            Some(match closest(name, ["mscorlib", "netstandard", "System.Runtime", "System.Console"]) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("put `{name}.dll` beside the program, or name its file with `--reference`"),
            }),
        ),
        LoadError::MissingType { name, assembly, in_library, .. } => {
            let place = if *in_library { "the class library".to_owned() } else { format!("assembly `{assembly}`") };
            (format!("there is no type `{}` in {place}", name.replace('+', "/")), similar_type(loader, name))
        }
        LoadError::MissingMethod { owner, name, description, .. } => {
            let written = method.zip(finding.offset()).and_then(|(method, offset)| {
                let module = loader.scope_of(method).module;
                let raw = written_signature(loader, module, loader.body(method).ok()??.code, offset)?;
                loader.resolve_signature(&Scope::of(module), &raw).ok()
            });
            let (message, help, lists_overloads) = missing_method(loader, *owner, name, written.as_ref(), description);
            is_choice = lists_overloads;
            (message, help)
        }
        LoadError::MissingField { owner, name, .. } => missing_field(loader, *owner, name),
        LoadError::BadType { ty, reason, .. } => {
            let help = match () {
                _ if reason.contains("contains itself") => Some("a struct holds its fields in place; make it a class"),
                _ if reason.contains("implementation") => {
                    Some("it needs a `virtual` method of that name and signature")
                }
                _ => None,
            };
            let message = format!("type `{}` cannot be used: {}", loader.il_type_name(*ty), reason.replace('\'', "`"));
            (message, help.map(str::to_owned))
        }
        _ => return false,
    };
    diagnostic.message = message;
    diagnostic.help = help;
    diagnostic.help.is_some() && !is_choice
}

fn similar_type(loader: &Loader, wanted: &str) -> Option<String> {
    let is_offered = |&Definition { module, row }: &Definition| {
        let visibility =
            loader.image(module).row::<TypeDefRow>(row).map(|row| row.flags & TypeAttributes::VISIBILITY_MASK);
        module != ModuleId::LIBRARY || matches!(visibility, Ok(TypeAttributes::PUBLIC | TypeAttributes::NESTED_PUBLIC))
    };
    let rows = |module| loader.image(module).row_numbers(Table::TypeDef).map(move |row| Definition { module, row });
    let types: Vec<_> = loader
        .modules()
        .flat_map(rows)
        .filter(is_offered)
        .map(|ty| (loader.definition_name(ty, '/'), ty.module))
        .collect();
    let wanted = wanted.replace('+', "/");
    if let Some((_, module)) = types.iter().find(|ty| ty.0 == wanted) {
        return Some(match *module {
            ModuleId::LIBRARY => format!("it is in the class library: write `[System.Runtime]{wanted}`"),
            module => format!("it is in assembly `{}`", loader.module(module).name),
        });
    }
    let bare = |name: &str| name.rsplit(['.', '/']).next()?.split('`').next().map(str::to_ascii_lowercase);
    let names = types.iter().map(|ty| ty.0.as_str());
    let wanted_bare = bare(&wanted);
    // A long namespace would make any two short names in it look alike, so one part at a time may differ.
    let (namespace, simple) = wanted.split_at(wanted.rfind(['.', '/']).map_or(0, |separator| separator + 1));
    let neighbour = closest(simple, names.clone().filter_map(|name| name.strip_prefix(namespace)));
    let meant = (neighbour.map(|simple| format!("{namespace}{simple}")))
        .or_else(|| names.clone().find(|name| bare(name) == wanted_bare).map(str::to_owned));
    meant.map(|meant| format!("did you mean `{meant}`?"))
}

/// The type and its bases as operands name their members: over their own type parameters.
fn owners(loader: &Loader, ty: TypeId) -> impl Iterator<Item = TypeId> + '_ {
    let open = loader.ty(ty).definition().and_then(|definition| loader.defined_type(definition).ok());
    loader.self_and_bases(open.unwrap_or(ty)).flatten()
}

fn owner_name(loader: &Loader, ty: TypeId) -> String {
    match loader.ty(ty).definition() {
        Some(Definition { row: 1, .. }) => "the program".to_owned(),
        _ => format!("`{}`", loader.il_type_name(ty)),
    }
}

/// The message, the help, and whether the help only lists overloads.
fn missing_method(
    loader: &Loader,
    owner: TypeId,
    name: &str,
    written: Option<&Signature>,
    description: &str,
) -> (String, Option<String>, bool) {
    let is_offered = |&method: &MethodId| {
        let info = loader.method(method);
        let access = (info.flags & MethodAttributes::ACCESS_MASK).bits();
        !loader.ty(info.owner).is_in_library() || access >= MethodAttributes::FAMILY.bits()
    };
    let searched = owners(loader, owner).take(if name == ".ctor" { 1 } else { usize::MAX });
    let methods: Vec<_> = searched.flat_map(|ty| loader.methods_of(ty)).flatten().filter(is_offered).collect();
    let mut overloads: Vec<_> = (methods.iter().filter(|&&method| loader.simple_method_name(method) == name))
        .filter_map(|&method| Some((method, loader.signature(method).ok()?)))
        .collect();
    let place = owner_name(loader, owner);
    if overloads.is_empty() {
        let help = match closest(name, methods.iter().map(|&method| loader.simple_method_name(method))) {
            None if name == ".ctor" && !loader.ty(owner).is_in_library() => {
                Some("a class has only the constructors that it declares".to_owned())
            }
            None => method_elsewhere(loader, owner, name, &methods),
            Some(meant) => Some(format!("did you mean `{meant}`?")),
        };
        return (format!("{place} has no method `{name}`"), help, false);
    }
    let Some(written) = written else { return (format!("there is no method `{description}`"), None, false) };
    let params: Vec<_> = written.params.iter().map(|&ty| loader.il_type_name(ty)).collect();
    let instance = if written.has_this { "instance " } else { "" };
    let returns = loader.il_type_name(written.returns);
    let message = format!("{place} has no method `{instance}{returns} {name}({})`", params.join(", "));
    overloads.sort_by_key(|(_, found)| (found.params != written.params, found.params.len().abs_diff(params.len())));
    let (best, found) = overloads[0];
    let reason = match () {
        _ if found.params == written.params && found.has_this && !written.has_this => "it is not static, so write",
        _ if found.params == written.params && !found.has_this && written.has_this => "it is static, so write",
        _ if found.params == written.params && found.returns != written.returns => "the return type must match:",
        _ if overloads.len() == 1
            && (!loader.ty(owner).arguments().is_empty() || !loader.ty(owner).is_in_library()) =>
        {
            "did you mean"
        }
        _ => {
            let list =
                overloads.iter().take(SHOWN_OVERLOADS).map(|found| format!("\n  {}", loader.il_method_name(found.0)));
            let more =
                overloads.len().checked_sub(SHOWN_OVERLOADS + 1).map(|more| format!("\n  and {} more", more + 1));
            return (message, Some(format!("the overloads are:{}", list.chain(more).collect::<String>())), true);
        }
    };
    let ending = if reason == "did you mean" { "?" } else { "" };
    (message, Some(format!("{reason} `{}`{ending}", loader.il_method_name(best))), false)
}

/// A property's accessor, or a method of that name in another type of the program.
fn method_elsewhere(loader: &Loader, owner: TypeId, name: &str, siblings: &[MethodId]) -> Option<String> {
    let getter = format!("get_{name}");
    let module = loader.ty(owner).definition()?.module;
    let rows = if module == ModuleId::LIBRARY { 0..0 } else { loader.image(module).row_numbers(Table::TypeDef) };
    let mut types = rows.filter_map(|row| loader.defined_type(Definition { module, row }).ok());
    let found = (siblings.iter().copied().find(|&method| loader.simple_method_name(method) == getter))
        .or_else(|| types.find_map(|ty| loader.methods_named(ty, name).next()))?;
    Some(format!("did you mean `{}`?", loader.il_method_name(found)))
}

fn missing_field(loader: &Loader, owner: TypeId, name: &str) -> (String, Option<String>) {
    let place = owner_name(loader, owner);
    let fields: Vec<_> = owners(loader, owner).flat_map(|ty| loader.fields_of(ty)).flatten().collect();
    let namesake = fields.iter().find(|&&field| loader.field_name(field) == name);
    if let Some(ty) = namesake.and_then(|&field| loader.field_type(field).ok()) {
        let help = format!("the field is declared as `{} {name}`", loader.il_type_name(ty));
        return (format!("{place} has no field `{name}` of this type"), Some(help));
    }
    let getter = format!("get_{name}");
    let help = match owners(loader, owner).find_map(|ty| loader.methods_named(ty, &getter).next()) {
        Some(getter) => Some(format!("it is a property; call `{}`", loader.il_method_name(getter))),
        None => closest(name, fields.iter().map(|&field| loader.field_name(field)))
            .map(|meant| format!("did you mean `{meant}`?")),
    };
    (format!("{place} has no field `{name}`"), help)
}
