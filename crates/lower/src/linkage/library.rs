//! What the VM needs to know of the class library and of a program's types.

use super::{FunctionKey, Linkage};
use cilvm_ir::NewException;
use cilvm_loader::{MethodId, ModuleId, TypeId};
use cilvm_metadata::{Table, Token};

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";

impl Linkage {
    /// The class that holds the library's side of its contract with the VM.
    pub fn runtime_class(&self) -> Result<TypeId, NewException> {
        Ok(self.loader.library_type(COMPILER_SERVICES, "Runtime")?)
    }

    /// A method of [`Linkage::runtime_class`].
    pub fn runtime_method(&self, name: &str) -> Result<MethodId, NewException> {
        Ok(self.loader.require_method(self.runtime_class()?, name)?)
    }

    /// The offset of the thread static that the library sets while it must not be pre-empted.
    pub fn atomic_flag(&self) -> Option<u32> {
        *self.atomic_flag.get_or_init(|| {
            let owner = self.loader.library_type("System.Threading", "Atomic").ok()?;
            let field = self.loader.fields_named(owner, "isHeld").next()?;
            Some(self.static_offset(field).ok()?.0)
        })
    }

    /// Whether a module's handlers see a thrown object that is not an `Exception` in its wrapper, as C#'s do.
    pub fn wraps_exceptions(&self, module: ModuleId) -> bool {
        let attribute = || {
            self.loader.attribute(
                module,
                Token::new(Table::Assembly, 1),
                COMPILER_SERVICES,
                "RuntimeCompatibilityAttribute",
            )
        };
        module == ModuleId::LIBRARY || attribute().is_some_and(|value| value.ends_with(b"WrapNonExceptionThrows\x01"))
    }

    /// The bytes after the header of an object of a class, or of a box of a value type.
    pub fn instance_size(&self, ty: TypeId) -> Result<u32, NewException> {
        Ok(if self.loader.ty(ty).is_value_type() {
            self.loader.storage(ty)?.size()
        } else {
            self.loader.layout(ty)?.size
        })
    }

    /// The class's override of `Object.Finalize`, if it has one.
    pub fn finalizer(&self, ty: TypeId) -> Option<FunctionKey> {
        let loader = &self.loader;
        if loader.ty(ty).is_value_type() {
            return None;
        }
        let base = loader.require_method(loader.primitive(cilvm_metadata::Primitive::Object).ok()?, "Finalize").ok()?;
        loader.resolve_virtual(ty, base).ok().filter(|&own| own != base).map(FunctionKey::Method)
    }
}
