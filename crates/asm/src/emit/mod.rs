//! From the syntax tree to an image, in three passes.
//!
//! 1. `outline` finds the classes, and `manifest` the assemblies, so that every type has a token.
//! 2. `members` numbers the fields and methods, so that a reference to one can be its definition.
//! 3. `classes`, `methods` and `code` write the rows and bodies.
//!
//! An error never stops a pass: it leaves a null token or a zero behind, and the image is thrown away.

mod annotations;
mod classes;
mod code;
mod data;
mod flags;
mod manifest;
mod marshal;
mod members;
mod methods;
mod operands;
mod outline;
mod types;
mod values;

use crate::diagnostic::Reporter;
use crate::syntax::ast::{Item, ItemKind, TypeParam};
use crate::{Code, Options, SourceMap, Sources, Span};
use bumpalo::Bump;
use cilvm_metadata::{ImageBuilder, ImageKind, Table, Token};
use outline::{GLOBAL_CLASS, Outline};
use std::ops::RangeInclusive;

const MODULE: Token = Token::new(Table::Module, 1);

struct Emitter<'a, 'r> {
    arena: &'a Bump,
    reporter: &'r Reporter,
    options: &'r Options<'r>,
    files: &'r Sources,
    outline: &'r Outline<'a>,
    builder: ImageBuilder,
    kind: ImageKind,
    map: SourceMap,
    manifest: manifest::Manifest<'a>,
    members: members::Members<'a>,
    data: data::PendingData<'a>,
    permissions: annotations::PendingPermissions,
    entry_point: Option<Span>,
    /// The `TypeDef` row of the class being written.
    class: u32,
    /// The generic parameters of the method being written.
    method_params: &'a [TypeParam<'a>],
}

pub fn emit<'a>(
    items: &'a [Item<'a>],
    options: &Options,
    arena: &'a Bump,
    files: &Sources,
    reporter: &Reporter,
) -> (Vec<u8>, SourceMap) {
    let outline = &Outline::new(items, arena, reporter);
    let (builder, kind, map, manifest, members, data, permissions) = Default::default();
    let (entry_point, class, method_params) = (None, GLOBAL_CLASS, &[][..]);
    #[rustfmt::skip]
    let mut emitter = Emitter {
        arena, reporter, options, files, outline, builder, kind, map, manifest, members, data, permissions, entry_point,
        class, method_params,
    };
    emitter.declare_manifest();
    emitter.declare_members();
    emitter.write_classes();
    emitter.write_manifest();
    emitter.write_data();
    emitter.write_permissions();

    let Emitter { builder, mut kind, map, .. } = emitter;
    kind.is_library = options.library.unwrap_or(kind.entry_point.is_none());
    let image = if reporter.has_errors() { Ok(Vec::new()) } else { builder.finish(&kind) };
    (
        image.unwrap_or_else(|error| {
            let code = if matches!(error, cilvm_metadata::Error::TooLarge(_)) { Code::Limit } else { Code::BadValue };
            reporter.error(code.at(Span::default(), error.to_string()));
            Vec::new()
        }),
        map,
    )
}

impl Emitter<'_, '_> {
    /// Returns the number, or the start of the range after reporting that it is outside.
    fn in_range(&self, number: i64, range: RangeInclusive<i64>, what: &str, span: Span) -> i64 {
        if range.contains(&number) {
            return number;
        }
        let message = format!("{what} must be from {} to {}, not {number}", range.start(), range.end());
        self.reporter.error(Code::OutOfRange.at(span, message));
        *range.start()
    }
}

/// Reports an item that does not belong in `place`.
fn misplaced(item: &Item, place: &str, reporter: &Reporter) {
    let (what, home) = match item.value {
        ItemKind::Nothing => return,
        ItemKind::Instruction(..) | ItemKind::Label(_) | ItemKind::Try(_) | ItemKind::Locals(_) => ("code", "a method"),
        ItemKind::Block(_) => ("a block", "a method"),
        ItemKind::Property(_) | ItemKind::Event(_) => ("a property or event", "a class"),
        ItemKind::Accessor(..) => ("an accessor", "a property or event"),
        ItemKind::Override(_) | ItemKind::Target(_) => ("this directive", "a class or method"),
        ItemKind::Directive(directive) => match directive.name {
            ".entrypoint" | ".maxstack" | ".zeroinit" | ".emitbyte" => ("this directive", "a method"),
            ".pack" | ".size" => ("this directive", "a class"),
            name => {
                let message = format!("`{name}` is not valid {place}, or not with these arguments");
                return reporter.error(Code::Misplaced.at(item.span, message));
            }
        },
        _ => ("this declaration", "a class, or at the top level"),
    };
    reporter.error(
        Code::Misplaced.at(item.span, format!("{what} cannot stand {place}")).help(format!("it belongs in {home}")),
    );
}

fn utf16(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len() * 2);
    text.encode_utf16().for_each(|unit| bytes.extend_from_slice(&unit.to_le_bytes()));
    bytes
}
