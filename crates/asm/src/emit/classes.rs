//! Writes classes with their fields, properties, events and generic parameters.

use super::flags::arguments_of;
use super::members::stored_name;
use super::outline::{ClassOutline, GLOBAL_CLASS};
use super::types::split_name;
use super::{Emitter, MODULE, misplaced};
use crate::syntax::ast::*;
use crate::{Code, Span, words};
use cilvm_metadata::*;

/// Fits the visibility that the words gave to where the class stands.
pub fn with_visibility(flags: u32, is_nested: bool) -> TypeAttributes {
    let visibility = match (flags & 7, is_nested) {
        (1 | 2, false) => TypeAttributes::PUBLIC,
        (_, false) => TypeAttributes::empty(),
        (0, true) => TypeAttributes::NESTED_PRIVATE,
        (1, true) => TypeAttributes::NESTED_PUBLIC,
        (nested, true) => TypeAttributes::from_bits_retain(nested),
    };
    TypeAttributes::from_bits_retain(flags & !(7 | words::VALUE_CLASS | words::ENUM_CLASS)) | visibility
}

/// The rows that `.param type`, `.param constraint` and `.interfaceimpl` can select.
#[derive(Default)]
pub struct Targets<'a> {
    params: &'a [TypeParam<'a>],
    first_param: u32,
    /// The class or generic parameter, the type that it must implement, and the row that says so.
    bounds: Vec<(Token, Token, Token)>,
}

impl<'a> Emitter<'a, '_> {
    fn class_words(&self, class: &ClassOutline) -> u32 {
        let attributes = class.head.and_then(|head| head.words.split_last()).map_or(&[][..], |(_, before)| before);
        self.flags(attributes, [words::CLASS], &[])[0]
    }

    pub(super) fn base_class(&mut self, class: &ClassOutline<'a>) -> Token {
        let flags = self.class_words(class);
        match class.head.map(|head| head.extends) {
            Some(Some(base)) => self.type_token(base),
            None => Token::NULL,
            _ if flags & TypeAttributes::INTERFACE.bits() != 0 || class.name == "System.Object" => Token::NULL,
            _ if flags & words::ENUM_CLASS != 0 => self.system_type("Enum"),
            _ if flags & words::VALUE_CLASS != 0 => self.system_type("ValueType"),
            _ => self.system_type("Object"),
        }
    }

    fn class_flags(&self, class: &ClassOutline) -> TypeAttributes {
        let written = self.class_words(class);
        let mut flags = with_visibility(written, class.enclosing != 0);
        let is_value_type = match class.head.and_then(|head| head.extends).map(|base| base.value) {
            Some(TypeKind::Class(ClassName::Named(_, [base]))) => {
                matches!(base.value, "System.ValueType" | "System.Enum")
            }
            Some(_) => false,
            None => written & (words::VALUE_CLASS | words::ENUM_CLASS) != 0,
        };
        if is_value_type && class.name != "System.Enum" {
            flags |= TypeAttributes::SEALED;
        }
        if flags.contains(TypeAttributes::INTERFACE) {
            flags |= TypeAttributes::ABSTRACT;
        }
        flags.set(
            TypeAttributes::HAS_SECURITY,
            class.items.iter().any(|item| matches!(item.value, ItemKind::Security(_))),
        );
        flags
    }

    pub(super) fn write_classes(&mut self) {
        for (row, class) in (1..).zip(&self.outline.classes) {
            self.class = row;
            let (namespace, name) = split_name(class.name, class.enclosing != 0);
            let (flags, extends) = (self.class_flags(class), self.members.bases[row as usize - 1]);
            let [first_field, first_method, first_property, first_event] =
                [Table::Field, Table::MethodDef, Table::Property, Table::Event]
                    .map(|table| self.builder.next_row(table));
            let token = self.builder.add(TypeDefRow { flags, name, namespace, extends, first_field, first_method });
            if class.enclosing != 0 {
                self.builder.add(NestedClassRow { nested: row, enclosing: class.enclosing });
            }
            let mut targets = self.generic_params(token, class.type_params());
            for ty in class.head.map_or(&[][..], |head| head.implements) {
                let interface = self.type_token(ty);
                targets.bounds.push((
                    token,
                    interface,
                    self.builder.intern(InterfaceImplRow { class: row, interface }),
                ));
            }
            self.class_items(token, flags, &class.items, &targets);
            if self.builder.next_row(Table::Property) != first_property {
                self.builder.add(PropertyMapRow { parent: row, first_property });
            }
            if self.builder.next_row(Table::Event) != first_event {
                self.builder.add(EventMapRow { parent: row, first_event });
            }
        }
    }

    fn class_items(&mut self, class: Token, flags: TypeAttributes, items: &[&'a Item<'a>], targets: &Targets<'a>) {
        let is_global = class.row == GLOBAL_CLASS;
        let default_owner = if is_global { MODULE } else { class };
        let (mut owner, mut layout) = (default_owner, None);
        let no_layout = ClassLayoutRow { packing_size: 0, class_size: 0, parent: class.row };
        for item in items {
            // A custom attribute belongs to the field or `.param` before it, and otherwise to the class.
            let previous_owner = std::mem::replace(&mut owner, default_owner);
            match item.value {
                ItemKind::Custom(custom) => {
                    owner = previous_owner;
                    self.custom_attribute(owner, custom, item.span);
                }
                ItemKind::Field(field) => owner = self.field(field),
                ItemKind::Method(method) => self.method(method, flags),
                ItemKind::Data(data) => self.data.declarations.push((item.span, data)),
                ItemKind::Security(security) if is_global => self.security(Token::new(Table::Assembly, 1), security),
                _ if is_global => misplaced(item, "at the top level", self.reporter),
                ItemKind::Security(security) => self.security(class, security),
                ItemKind::Property(property) => self.property(property),
                ItemKind::Event(event) => self.event(event),
                ItemKind::Target(target) => owner = self.select(target, targets, item.span),
                ItemKind::Override(&Override { declaration, body: Some(body) }) => {
                    self.class_override(declaration, body, item.span)
                }
                ItemKind::Directive(&Directive { name: ".pack", atoms: &[Atom::Integer(size)] }) => {
                    layout.get_or_insert(no_layout).packing_size =
                        self.in_range(size, 0..=0xFFFF, "`.pack`", item.span) as u16;
                }
                ItemKind::Directive(&Directive { name: ".size", atoms: &[Atom::Integer(size)] }) => {
                    layout.get_or_insert(no_layout).class_size =
                        self.in_range(size, 0..=u32::MAX.into(), "`.size`", item.span) as u32;
                }
                _ => misplaced(item, "directly in a class", self.reporter),
            }
        }
        if let Some(layout) = layout {
            self.builder.add(layout);
        }
    }

    pub(super) fn generic_params(&mut self, owner: Token, params: &'a [TypeParam<'a>]) -> Targets<'a> {
        let mut targets =
            Targets { params, first_param: self.builder.next_row(Table::GenericParam), bounds: Vec::new() };
        for (number, &TypeParam { flags: written, constraints, name }) in (0..).zip(params) {
            let mut flags = 0;
            written.iter().for_each(|word| _ = words::apply(words::TYPE_PARAM, word, &mut flags));
            let flags = GenericParamAttributes::from_bits_retain(flags as u16);
            let number = self.in_range(number, 0..=0xFFFF, "a generic parameter's number", name.span) as u16;
            let param = self.builder.add(GenericParamRow { number, flags, owner, name: name.value });
            for ty in constraints {
                let constraint = self.type_token(ty);
                let row = self.builder.add(GenericParamConstraintRow { owner: param.row, constraint });
                targets.bounds.push((param, constraint, row));
            }
        }
        targets
    }

    pub(super) fn select(&mut self, target: &Target<'a>, targets: &Targets<'a>, span: Span) -> Token {
        let param = |place| {
            let index = match place {
                Place::Numbered(number) => {
                    self.in_range(number, 1..=targets.params.len() as i64, "the number", span) as u32 - 1
                }
                Place::Named(_) => self.type_param(place, targets.params, span),
            };
            Token::new(Table::GenericParam, targets.first_param + index)
        };
        let (owner, ty) = match *target {
            Target::TypeParam(place) => return param(place),
            Target::Constraint(place, ty) => (param(place), self.type_token(ty)),
            Target::Interface(ty) => (Token::new(Table::TypeDef, self.class), self.type_token(ty)),
            Target::Param(..) => (Token::NULL, Token::NULL),
        };
        targets.bounds.iter().find(|bound| (bound.0, bound.1) == (owner, ty)).map(|bound| bound.2).unwrap_or_else(
            || {
                self.reporter.error(
                    Code::UndefinedName.at(span, "the declaration has no such parameter, constraint or interface"),
                );
                Token::NULL
            },
        )
    }

    fn field(&mut self, field: &Field<'a>) -> Token {
        let token = Token::new(Table::Field, self.builder.next_row(Table::Field));
        let [flags, access] = self.flags(field.attributes, [words::FIELD, words::ACCESS], &["marshal"]);
        let mut flags = FieldAttributes::from_bits_retain((flags | access) as u16);
        if self.class == GLOBAL_CLASS && !flags.contains(FieldAttributes::STATIC) {
            self.reporter
                .warn(Code::Adjusted.at(field.name.span, "a field outside any class is always static; add `static`"));
            flags |= FieldAttributes::STATIC;
        }
        if field.name.value == "value__" {
            flags |= FieldAttributes::SPECIAL_NAME | FieldAttributes::RT_SPECIAL_NAME;
        }
        if let Some((atoms, span)) = arguments_of(field.attributes, "marshal") {
            flags |= FieldAttributes::HAS_FIELD_MARSHAL;
            self.marshal(token, atoms, span);
        }
        if let Some(default) = field.default {
            flags |= FieldAttributes::HAS_DEFAULT;
            self.constant(token, default);
        }
        if let Some(label) = field.data {
            flags |= FieldAttributes::HAS_FIELD_RVA;
            self.data.fields.push((token.row, label));
        }
        if let Some(At { value, span }) = field.offset {
            let offset = self.in_range(value, i32::MIN.into()..=u32::MAX.into(), "a field's offset", span) as u32;
            self.builder.add(FieldLayoutRow { offset, field: token.row });
        }
        let signature = self.members.field_signatures[token.row as usize - 1];
        self.builder.add(FieldRow { flags, name: stored_name(field.name.value), signature })
    }

    fn property(&mut self, property: &Property<'a>) {
        let [flags, first] = self.flags(property.attributes, [words::PROPERTY, words::CONVENTION], &[]);
        let mut flags = PropertyAttributes::from_bits_retain(flags as u16);
        flags.set(PropertyAttributes::HAS_DEFAULT, property.default.is_some());
        let first = convention::PROPERTY | first as u8 & convention::HAS_THIS;
        let signature = self.method_signature(first, 0, property.ty, property.params);
        let token = self.builder.add(PropertyRow { flags, name: property.name.value, signature: &signature });
        if let Some(default) = property.default {
            self.constant(token, default);
        }
        self.accessors(token, property.body);
    }

    fn event(&mut self, event: &Event<'a>) {
        let flags =
            PropertyAttributes::from_bits_retain(self.flags(event.attributes, [words::PROPERTY], &[])[0] as u16);
        let event_type = event.ty.map_or(Token::NULL, |ty| self.type_token(ty));
        let token = self.builder.add(EventRow { flags, name: event.name.value, event_type });
        self.accessors(token, event.body);
    }

    fn accessors(&mut self, association: Token, body: Block<'a>) {
        for item in body.items {
            match item.value {
                ItemKind::Custom(custom) => self.custom_attribute(association, custom, item.span),
                ItemKind::Accessor(word, method) => {
                    let mut role = 0;
                    words::apply(words::ACCESSOR, word, &mut role);
                    let semantics = MethodSemanticsAttributes::from_bits_retain(role as u16);
                    match self.own_method(method, item.span) {
                        Some(method) => _ = self.builder.add(MethodSemanticsRow { semantics, method, association }),
                        None => self.reporter.tolerable(
                            Code::UndefinedName.at(item.span, "no method of this name and signature is defined here"),
                        ),
                    }
                }
                _ => misplaced(item, "in a property or event", self.reporter),
            }
        }
    }

    /// The `MethodDef` row of an accessor, whose class may be left out or written with its generic parameters.
    fn own_method(&mut self, method: &MethodRef<'a>, span: Span) -> Option<u32> {
        let mut token = None;
        if let MethodRef::Named { owner, name, generics, signature } = *method {
            let this = match owner {
                Owner::Global => {
                    Some(&*self.arena.alloc(At { value: TypeKind::Class(ClassName::Relative(".this")), span }))
                }
                Owner::Type(&At { value: TypeKind::Generic(definition, _), .. }) => Some(definition),
                _ => None,
            };
            let on_this = |this| MethodRef::Named { owner: Owner::Type(this), name, generics, signature };
            token = this.map(|this| self.method_token(&on_this(this), span, false));
        }
        let token = token.unwrap_or_else(|| self.method_token(method, span, false));
        (token.table == Table::MethodDef).then_some(token.row)
    }
}
