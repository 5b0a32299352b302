//! Finds the few custom attributes that change how the VM behaves, without loading their types.

use crate::{Loader, ModuleId, TypeId};
use cilvm_metadata::*;

impl Loader {
    /// The value blob of the first attribute of this type on a row.
    pub fn attribute(&self, module: ModuleId, parent: Token, namespace: &str, name: &str) -> Option<&[u8]> {
        self.attributes(module, parent, namespace, name).next()
    }

    /// The value blobs of all attributes of this type on a row.
    pub fn attributes<'a>(
        &'a self,
        module: ModuleId,
        parent: Token,
        namespace: &str,
        name: &str,
    ) -> impl Iterator<Item = &'a [u8]> {
        let image = self.image(module);
        let attributes = image.rows::<CustomAttributeRow>(image.custom_attributes(parent)).flatten();
        attributes
            .filter(move |row| attribute_name(image, row.constructor) == Some((namespace, name)))
            .map(|row| row.value)
    }

    /// Whether values of the type may live only on the stack, as a `ref struct`'s do.
    pub fn is_byref_like(&self, ty: TypeId) -> bool {
        let info = self.ty(ty);
        info.primitive == Some(Primitive::TypedRef)
            || info.definition().filter(|_| info.is_value_type() && info.primitive.is_none()).is_some_and(
                |definition| {
                    let parent = Token::new(Table::TypeDef, definition.row);
                    self.attribute(definition.module, parent, "System.Runtime.CompilerServices", "IsByRefLikeAttribute")
                        .is_some()
                },
            )
    }
}

fn attribute_name(image: &Image, constructor: Token) -> Option<(&str, &str)> {
    let owner = match constructor.table {
        Table::MethodDef => Token::new(Table::TypeDef, image.method_owner(constructor.row)),
        _ => image.get::<MemberRefRow>(constructor).ok()?.parent,
    };
    match owner.table {
        Table::TypeDef => image.get::<TypeDefRow>(owner).ok().map(|row| (row.namespace, row.name)),
        _ => image.get::<TypeRefRow>(owner).ok().map(|row| (row.namespace, row.name)),
    }
}
