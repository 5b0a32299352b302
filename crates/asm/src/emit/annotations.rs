//! Custom attributes and security declarations.

use super::{Emitter, utf16};
use crate::syntax::ast::*;
use crate::{Code, Span, words};
use cilvm_metadata::{CustomAttributeRow, DeclSecurityRow, Put, Table, Token};
use std::collections::BTreeMap;

/// The permissions for each owner and action, which must end up in one row: how many, and their bytes.
pub type PendingPermissions = BTreeMap<(Token, u16), (u32, Vec<u8>)>;

impl<'a> Emitter<'a, '_> {
    pub(super) fn custom_attribute(&mut self, owner: Token, custom: &Custom<'a>, span: Span) {
        let parent = custom.owner.map_or(owner, |entity| self.entity_token(entity, span));
        let constructor = self.method_token(custom.constructor, span, false);
        if constructor.table == Table::MethodSpec {
            self.reporter.error(Code::BadDeclaration.at(span, "an attribute's constructor cannot be a generic method"));
        }
        let value = match custom.value {
            None => &[][..],
            Some(Blob::Bytes(bytes)) => bytes,
            Some(Blob::Verbal(fixed, named)) => &self.attribute_blob(fixed, named),
        };
        self.builder.add(CustomAttributeRow { parent, constructor, value });
    }

    pub(super) fn security(&mut self, parent: Token, &Security { action: word, permissions }: &Security<'a>) {
        let Some(action) = words::number(words::SECURITY_ACTIONS, word.value).map(|action| action as u16) else {
            let error = Code::UnknownAttribute.at(word.span, format!("`{}` is not a security action", word.value));
            return self.reporter.error(error.suggest(word.value, words::SECURITY_ACTIONS.iter().copied()));
        };
        let permission_set = match permissions {
            Permissions::Bytes(bytes) => bytes,
            Permissions::Xml(text) => &utf16(text),
            Permissions::Attributes(attributes) => {
                return attributes.iter().for_each(|&(class, named)| self.permission(parent, action, class, named));
            }
        };
        self.builder.add(DeclSecurityRow { action, parent, permission_set });
    }

    fn permission(&mut self, parent: Token, action: u16, class: Type, named: &[NamedArgument]) {
        let (TypeKind::Class(name) | TypeKind::ValueType(name)) = class.value else {
            return self.reporter.error(Code::BadValue.at(class.span, "expected the name of a permission's class"));
        };
        let (name, mut arguments) = (self.reflection_name(&name, class.span), Vec::new());
        arguments.put_compressed(named.len() as u32);
        self.write_named_arguments(named, &mut arguments);
        let (count, bytes) = self.permissions.entry((parent, action)).or_default();
        *count += 1;
        bytes.put_blob(name.as_bytes());
        bytes.put_blob(&arguments);
    }

    pub(super) fn write_permissions(&mut self) {
        for (&(parent, action), (count, bytes)) in &self.permissions {
            let mut permission_set = vec![b'.'];
            permission_set.put_compressed(*count);
            permission_set.extend(bytes);
            self.builder.add(DeclSecurityRow { action, parent, permission_set: &permission_set });
        }
    }
}
