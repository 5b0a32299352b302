//! Handles to guest objects, and host values that the guest holds.

use crate::context::Reach;
use crate::convert::{Form, GuestReader, GuestType, GuestWriter, load_checked, store_checked};
use crate::{Arguments, Context, Error, FromGuest, Func, Result, ToGuest, TypedFunc, lookup};
use cilvm_loader::Loader;
use cilvm_metadata::{Primitive, TypeAttributes};
use cilvm_runtime::{Machine, Ref, Root, Store};
use std::sync::Arc;

/// The host memory behind one [`Object`].
const HANDLE_COST: u64 = 64;

/// A guest object, which stays alive until the last clone of this handle is dropped.
///
/// A handle works in the instance that made it, and in the forks and snapshots made of that instance afterwards, where
/// it means their own copy of the object. Anywhere else it is [`Error::WrongInstance`]. Two handles of one instance are
/// equal if they mean the same object. The host is trusted, so private members are within its reach.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), "
///     .class Counter {
///         .field int32 count
///         .method specialname rtspecialname instance void .ctor() { ret }
///         .method instance int32 Twice() { ldarg.0 ldfld int32 Counter::count ldc.i4.2 mul ret }
///     }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// let counter = Object::new(&mut instance, "Counter", ())?;
/// counter.set(&mut instance, "count", 21)?;
/// assert_eq!(counter.call::<i32>(&mut instance, "Twice", ())?, 42);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object(Root);

impl Object {
    pub(crate) fn root(store: &mut Store, object: Ref) -> Object {
        Object(store.root(object))
    }

    #[inline]
    pub(crate) fn address(&self, store: &Store) -> Result<Ref> {
        match store.rooted_object(&self.0) {
            Some(object) => Ok(object),
            None => Err(Error::WrongInstance),
        }
    }

    /// Creates an object of a class, or a boxed struct, with the first constructor that fits the arguments.
    pub fn new(context: &mut impl Context, type_name: &str, arguments: impl Arguments) -> Result<Object> {
        let object = Object::blank(context, type_name)?;
        object.call::<()>(context, ".ctor", arguments)?;
        Ok(object)
    }

    /// Creates an object with all its fields zero. Call its `.ctor` as a method to construct it.
    pub fn blank(context: &mut impl Context, type_name: &str) -> Result<Object> {
        let machine = context.machine();
        let loader = machine.program().loader();
        let class = lookup::find_type(loader, type_name)?;
        let info = loader.ty(class);
        let has_length = info.array_element().is_some() || info.primitive == Some(Primitive::String);
        if has_length || info.flags.contains(TypeAttributes::ABSTRACT) || loader.is_byref_like(class) {
            return Err(Error::Mismatch(format!("`{type_name}` cannot be constructed")));
        }
        Object::make(machine, |machine| Ok(machine.allocate_object(class)?))
    }

    /// Copies a Rust value into a new string, array or box of the named type, such as `int32[]` or `Game.Point`.
    ///
    /// ```
    /// # use cilvm::*;
    /// # let mut instance = Linker::new().instantiate(&Module::new(&Engine::new(), ".class C {}")?, ())?;
    /// let array = Object::from_value(&mut instance, "int32[]", [1, 2, 3])?;
    /// array.slice_mut::<i32>(&mut instance)?[0] = 7;
    /// assert_eq!(array.to_value::<Vec<i32>>(&mut instance)?, [7, 2, 3]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_value<T: ToGuest>(context: &mut impl Context, type_name: &str, value: T) -> Result<Object> {
        let loader = context.machine_ref().program().loader();
        let guest = GuestType::of(loader, lookup::find_type(loader, type_name)?)?;
        guest.require::<T>(context.machine(), T::fits)?;
        Object::make(context.machine(), |machine| {
            if guest.form == Form::Reference {
                return value.pass(&mut GuestWriter::new(machine), guest, 0).map(Ref);
            }
            let boxed = machine.allocate_object(guest.ty)?;
            value.store(&mut GuestWriter::new(machine), guest, boxed.data()).map(|()| boxed)
        })
    }

    fn make(machine: &mut Machine, allocate: impl FnOnce(&mut Machine) -> Result<Ref>) -> Result<Object> {
        let object = allocate(machine);
        machine.release_temporaries();
        match object? {
            Ref::NULL => Err(Error::Mismatch("null is not an object".to_owned())),
            object => Ok(Object::root(machine, object)),
        }
    }

    fn with_type(&self, machine: &Machine) -> Result<(Ref, GuestType)> {
        let object = self.address(machine)?;
        Ok((object, GuestType::of(machine.program().loader(), machine.type_of(object)?)?))
    }

    /// Copies a string, an array or the content of a box into a Rust value, or gives back a [`HostObject`].
    pub fn to_value<T: FromGuest>(&self, context: &mut impl Context) -> Result<T> {
        let machine = context.machine();
        let (object, guest) = self.with_type(machine)?;
        if guest.form != Form::Reference {
            return load_checked(machine, guest, object.data());
        }
        guest.require::<T>(machine, T::fits)?;
        T::from_reference(&mut GuestReader::new(machine), guest, object)
    }

    /// The full name of the object's class, as in ILAsm.
    pub fn type_name(&self, context: &impl Context) -> Result<String> {
        let machine = context.machine_ref();
        Ok(machine.program().loader().il_type_name(machine.type_of(self.address(machine)?)?))
    }

    fn field(&self, machine: &Machine, name: &str) -> Result<(GuestType, u64)> {
        let object = self.address(machine)?;
        let loader = machine.program().loader();
        let field = lookup::find_field(loader, machine.type_of(object)?, name, false)?;
        Ok((GuestType::of(loader, loader.field_type(field)?)?, object.data() + u64::from(loader.field_offset(field)?)))
    }

    /// Reads a field, or the field behind an automatic property. No guest code runs.
    pub fn get<T: FromGuest>(&self, context: &mut impl Context, field: &str) -> Result<T> {
        let (guest, address) = self.field(context.machine(), field)?;
        load_checked(context.machine(), guest, address)
    }

    /// Writes a field, or the field behind an automatic property. No guest code runs.
    pub fn set(&self, context: &mut impl Context, field: &str, value: impl ToGuest) -> Result<()> {
        let (guest, address) = self.field(context.machine(), field)?;
        store_checked(context.machine(), guest, address, &value)
    }

    fn numbers<T: ToGuest>(&self, machine: &Machine) -> Result<Ref> {
        let (array, guest) = self.with_type(machine)?;
        let fits =
            |element: GuestType| element.size as usize == size_of::<T>() && matches!(element.form, Form::Scalar(_));
        guest.require::<[T]>(machine, |loader, guest| {
            guest.element(loader).is_some_and(|element| fits(element) && T::fits(loader, element))
        })?;
        Ok(array)
    }

    /// Borrows the elements of an array of numbers, without copying them.
    pub fn slice<'a, T: ToGuest + bytemuck::Pod>(&self, context: &'a impl Context) -> Result<&'a [T]> {
        Ok(context.machine_ref().array(self.numbers::<T>(context.machine_ref())?)?)
    }

    /// Borrows the elements of an array of numbers, to change them in place.
    pub fn slice_mut<'a, T: ToGuest + bytemuck::Pod>(&self, context: &'a mut impl Context) -> Result<&'a mut [T]> {
        let array = self.numbers::<T>(context.machine())?;
        Ok(context.machine().array_mut(array)?)
    }

    fn overloads(&self, machine: &Machine, name: &str) -> Result<Vec<Func>> {
        Func::overloads(machine.program(), machine.type_of(self.address(machine)?)?, name, Some(self))
    }

    /// A method of the object's class, bound to the object. A delegate's is `Invoke`, and a property's `get_Name`.
    pub fn typed_method<P: Arguments, R: FromGuest>(
        &self,
        context: &impl Context,
        name: &str,
    ) -> Result<TypedFunc<P, R>> {
        TypedFunc::choose(name, self.overloads(context.machine_ref(), name)?)
    }

    /// The dynamic form of [`Object::typed_method`].
    pub fn method(&self, context: &impl Context, name: &str) -> Result<Func> {
        Func::only(name, self.overloads(context.machine_ref(), name)?)
    }

    /// Finds a method and calls it. To call it often, keep what [`Object::typed_method`] gives.
    pub fn call<R: FromGuest>(&self, context: &mut impl Context, name: &str, arguments: impl Arguments) -> Result<R> {
        self.typed_method(context, name)?.call(context, arguments)
    }
}

impl ToGuest for Object {
    fn fits(_: &Loader, guest: GuestType) -> bool {
        guest.form == Form::Reference
    }

    #[inline]
    fn pass(&self, writer: &mut GuestWriter, guest: GuestType, _: u64) -> Result<u64> {
        let object = self.address(writer.store)?;
        let class = writer.store.type_of(object)?;
        if class == guest.ty || writer.store.is_assignable(class, guest.ty) {
            return Ok(object.0);
        }
        Err(guest.refuse(
            writer.store,
            &format!("an object of class `{}`", writer.store.program().loader().il_type_name(class)),
        ))
    }
}

impl FromGuest for Object {
    fn fits(_: &Loader, guest: GuestType) -> bool {
        guest.form == Form::Reference
    }

    fn from_reference(reader: &mut GuestReader, _: GuestType, object: Ref) -> Result<Object> {
        reader.store.type_of(reader.require::<Object>(object)?)?;
        reader.spend(HANDLE_COST)?;
        Ok(Object::root(reader.store, object))
    }
}

/// A Rust value that the guest can hold as an `object`, pass around and give back, but cannot look into or forge.
///
/// It is shared like an [`Arc`], and dropped once the host's clones are gone and the guest's collector has found it
/// unreachable, or the instance is dropped. Forks and snapshots share the one value: it is neither copied nor rolled
/// back. For state that changes, put a `Mutex` or an atomic in it.
///
/// ```
/// # use cilvm::*;
/// struct Texture(&'static str);
///
/// let module = Module::new(&Engine::new(), ".method static object Echo(object it) { ldarg it ret }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// let texture: HostObject<Texture> = instance.call("Echo", HostObject::new(Texture("grass")))?;
/// assert_eq!(texture.0, "grass");
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct HostObject<T> {
    shared: Arc<Weighed<T>>,
}

#[derive(Debug)]
struct Weighed<T> {
    value: T,
    size: usize,
}

impl<T: Send + Sync + 'static> HostObject<T> {
    /// While the guest holds it, `size_of::<T>()` counts against the memory limit.
    pub fn new(value: T) -> HostObject<T> {
        HostObject::with_size(value, size_of::<T>())
    }

    /// For a value that owns more memory: `bytes` count against the limit, so that a guest cannot hoard such values.
    pub fn with_size(value: T, bytes: usize) -> HostObject<T> {
        HostObject { shared: Arc::new(Weighed { value, size: bytes }) }
    }
}

impl<T> Clone for HostObject<T> {
    fn clone(&self) -> Self {
        HostObject { shared: self.shared.clone() }
    }
}

impl<T> std::ops::Deref for HostObject<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.shared.value
    }
}

impl<T: Send + Sync + 'static> ToGuest for HostObject<T> {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        guest.can_hold(loader, Primitive::Object)
    }

    fn pass(&self, writer: &mut GuestWriter, _: GuestType, _: u64) -> Result<u64> {
        Ok(writer.store.proxy_for(self.shared.clone(), self.shared.size as u64)?.0)
    }
}

impl<T: Send + Sync + 'static> FromGuest for HostObject<T> {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        <Self as ToGuest>::fits(loader, guest)
    }

    fn from_reference(reader: &mut GuestReader, _: GuestType, object: Ref) -> Result<Self> {
        let value = reader.store.host_value(reader.require::<Self>(object)?);
        let shared = value.and_then(|value| value.clone().downcast().ok());
        let message = || format!("the guest's object is not a `{}`", crate::convert::rust_name::<Self>());
        shared.map(|shared| HostObject { shared }).ok_or_else(|| Error::Mismatch(message()))
    }
}
