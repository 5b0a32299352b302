//! Methods marked `[UnsafeAccessor]`: they have no body, and reach a member of another type whatever its access.

use crate::Lowered;
use crate::builder::Builder;
use crate::calls::Manner;
use cilvm_ir::lowered::Op;
use cilvm_ir::{ExceptionKind, HEADER, Kind, NewException};
use cilvm_loader::{MethodId, Signature, TypeId, TypeKind};
use cilvm_metadata::{Reader, Table, Token};

// The values of `UnsafeAccessorKind`.
const CONSTRUCTOR: u32 = 0;
const METHOD: u32 = 1;
const STATIC_METHOD: u32 = 2;
const FIELD: u32 = 3;
const STATIC_FIELD: u32 = 4;

/// The attribute's kind, and its `Name` if it has one.
fn read_attribute(blob: &[u8]) -> Option<(u32, Option<&str>)> {
    let mut reader = Reader::at(blob, 2).ok()?;
    let kind = reader.u32().ok()?;
    let mut name = || {
        // The count of named arguments, then the kind, the type and the name of the only one.
        reader.bytes(b"\x01\0\x54\x0e\x04Name".len()).ok()?;
        let length = reader.compressed().ok()?;
        std::str::from_utf8(reader.bytes(length as usize).ok()?).ok()
    };
    Some((kind, name()))
}

impl Builder<'_> {
    /// False if the method is not an accessor. Its first parameter, or else its result, names the type to look in.
    pub fn unsafe_accessor(&mut self, accessor: MethodId, kinds: &[Kind]) -> Lowered<bool> {
        let loader = self.loader;
        let signature = self.loader.signature(accessor)?;
        let attribute = loader.method(accessor).definition().and_then(|definition| {
            let parent = Token::new(Table::MethodDef, definition.row);
            loader.attribute(definition.module, parent, "System.Runtime.CompilerServices", "UnsafeAccessorAttribute")
        });
        let Some((kind, name)) = attribute.and_then(read_attribute) else { return Ok(false) };
        let misused = || NewException::new(ExceptionKind::BadImageFormat, "Invalid usage of UnsafeAccessorAttribute.");
        if signature.has_this || signature.is_vararg {
            return Err(misused());
        }
        if kind == CONSTRUCTOR {
            let returns = loader.primitive(cilvm_metadata::Primitive::Void)?;
            let wanted = Signature { has_this: true, returns, ..signature.clone() };
            return self.construct(self.accessed_method(signature.returns, ".ctor", &wanted, &[])?).map(|()| true);
        }
        let (&first, params) = signature.params.split_first().ok_or_else(misused)?;
        let pointee = |ty| if let TypeKind::ByRef(target) = loader.ty(ty).kind { Some(target) } else { None };
        let owner = pointee(first).unwrap_or(first);
        let name = name.unwrap_or(loader.simple_method_name(accessor));
        let is_static = matches!(kind, STATIC_METHOD | STATIC_FIELD);
        if is_static {
            self.beneath(&kinds[1..], |builder| {
                builder.emit(Op::Pop);
                Ok(())
            })?;
        } else if loader.ty(owner).is_value_type() != pointee(first).is_some() {
            return Err(misused());
        }
        match (kind, pointee(signature.returns)) {
            (METHOD | STATIC_METHOD, _) => {
                let wanted = Signature { has_this: !is_static, params: params.into(), ..*signature };
                let method = self.accessed_method(owner, name, &wanted, &loader.method(accessor).arguments)?;
                self.call_method(method, Manner { is_virtual: !is_static, ..Manner::default() })?;
            }
            (FIELD | STATIC_FIELD, Some(ty)) if params.is_empty() => self.accessed_field(owner, name, ty, is_static)?,
            _ => return Err(misused()),
        }
        Ok(true)
    }

    fn accessed_method(
        &self,
        owner: TypeId,
        name: &str,
        wanted: &Signature,
        arguments: &[TypeId],
    ) -> Lowered<MethodId> {
        let loader = self.loader;
        let mut overloads =
            loader.methods_named(owner, name).flat_map(|method| loader.instantiate_method(method, arguments));
        let missing = || {
            NewException::new(
                ExceptionKind::MissingMethod,
                format!("Method not found: '{}.{name}'.", loader.type_name(owner)),
            )
        };
        overloads.find(|&method| loader.signature(method) == Ok(wanted)).ok_or_else(missing)
    }

    fn accessed_field(&mut self, owner: TypeId, name: &str, ty: TypeId, is_static: bool) -> Lowered {
        let loader = self.loader;
        let fits = |&field: &_| loader.field(field).is_static() == is_static && loader.field_type(field) == Ok(ty);
        let missing = || {
            NewException::new(
                ExceptionKind::MissingField,
                format!("Field not found: '{}.{name}'.", loader.type_name(owner)),
            )
        };
        let field = loader.fields_named(owner, name).find(fits).ok_or_else(missing)?;
        if is_static {
            self.static_field_address(field)?;
        } else {
            let header = if loader.ty(owner).is_value_type() { 0 } else { HEADER };
            let access = self.field_access(header + loader.field_offset(field)?, &[])?;
            self.emit(Op::Address(loader.storage(ty)?.size(), access));
        }
        Ok(())
    }
}
