//! The frames of a suspended call, as data.

use crate::convert::{Reader, Shape};
use crate::{FromGuest, Location, Module, Result, Value};
use cilvm_loader::{Loader, MethodId, TypeId, TypeList};
use cilvm_runtime::{Coroutine, FrameView, Machine};

/// One running method of a suspended [`Coroutine`](crate::Coroutine).
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new().optimise(false), "
///     .method static void Spin(int32 seed) { .locals init (int32 count) ldc.i4.7 stloc count again: br again }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// instance.set_fuel(Some(1_000));
/// let spin = module.typed_func::<i32, ()>("Spin")?.coroutine(&mut instance, 5)?;
/// spin.resume(&mut instance, ())?;
///
/// let frame = &spin.frames(&mut instance)?[0];
/// assert_eq!(frame.method, "Spin");
/// assert_eq!(frame.arguments[0].value, Some(Value::Int(5)));
/// assert_eq!(frame.locals[0].name.as_deref(), Some("count"));
/// assert_eq!(frame.locals[0].value, Some(Value::Int(7)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// As `Type::Method`.
    pub method: String,
    /// The IL offset that it has reached.
    pub offset: u32,
    /// That place in the source, for a module loaded from text.
    pub location: Option<Location>,
    /// With `this` first, if it has one.
    pub arguments: Vec<Variable>,
    /// In the order of their declaration.
    pub locals: Vec<Variable>,
}

/// An argument or a local of a [`Frame`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Variable {
    /// An image names its parameters but not its locals.
    pub name: Option<String>,
    /// As in ILAsm.
    pub type_name: String,
    /// `None` for a pointer, and where optimised code does not keep the variable.
    pub value: Option<Value>,
}

/// How many frames are fetched from the machine at most.
const MAX_FRAMES: usize = 10_000;

pub(crate) fn of(machine: &mut Machine, module: &Module, coroutine: Coroutine) -> Vec<Frame> {
    let views = machine.frames_of(coroutine).filter(|view| !module.program.is_hidden(view.frame.method));
    let mut room = machine.settings().limits.max_memory as usize / size_of::<Variable>();
    let has_room = |view: &FrameView| room.checked_sub(view.variables.len()).map(|left| room = left).is_some();
    let views: Vec<_> = views.take(MAX_FRAMES).take_while(has_room).collect();
    let mut reader = Reader::new(machine);
    views.iter().map_while(|view| frame(&mut reader, module, view).ok()).collect()
}

fn local_types(loader: &Loader, method: MethodId) -> Result<TypeList> {
    let locals = loader.body(method)?.and_then(|body| body.locals);
    Ok(loader.resolve_locals(&loader.scope_of(method), locals)?)
}

fn frame(reader: &mut Reader, module: &Module, view: &FrameView) -> Result<Frame> {
    let (loader, sources, method) = (module.program.loader(), &module.details.sources, view.frame.method);
    let (definition, has_this) = (loader.method(method).definition(), loader.signature(method)?.has_this);
    let mut addresses = view.variables.iter().copied();
    let mut variable = |name: Option<&str>, ty: TypeId| {
        let type_name = loader.il_type_name(ty);
        reader.spend((size_of::<Variable>() + type_name.len() + name.map_or(0, str::len)) as u64)?;
        let place = addresses.next().flatten().zip(Shape::of(loader, ty).ok());
        let value = place.and_then(|(address, shape)| Value::load(reader, shape, address).ok());
        Ok(Variable { name: name.map(Into::into), type_name, value })
    };
    let argument_name = |index: usize| match index.checked_sub(has_this.into()) {
        Some(position) => loader.param_name(method, position),
        None => Some("this"),
    };
    let local_name = |index: usize| sources.local_name(definition?, index as u16);
    let (arguments, locals) = (loader.argument_types(method)?, local_types(loader, method)?);
    let arguments = arguments.iter().enumerate().map(|(index, &ty)| variable(argument_name(index), ty));
    let arguments = arguments.collect::<Result<_>>()?;
    let locals =
        locals.iter().enumerate().map(|(index, &ty)| variable(local_name(index), ty)).collect::<Result<_>>()?;
    let (name, offset) = (loader.method_name(method), view.frame.offset);
    reader.spend((size_of::<Frame>() + name.len()) as u64)?;
    let location = definition.and_then(|definition| sources.location(definition, offset));
    Ok(Frame { method: name, offset, location, arguments, locals })
}
