//! The frames of a suspended call, as data.

use crate::convert::{GuestReader, GuestType};
use crate::{FromGuest, Location, Module, Result, Value};
use cilvm_inspect::Variables;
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
    let views = machine.frames_of(coroutine).filter(|view| !machine.program().is_hidden(view.frame.method));
    let mut room = machine.settings().limits.max_memory as usize / size_of::<Variable>();
    let has_room = |view: &FrameView| room.checked_sub(view.variables.len()).map(|left| room = left).is_some();
    let views: Vec<_> = views.take(MAX_FRAMES).take_while(has_room).collect();
    let mut reader = GuestReader::new(machine);
    views.iter().map_while(|view| frame(&mut reader, module, view).ok()).collect()
}

fn frame(reader: &mut GuestReader, module: &Module, view: &FrameView) -> Result<Frame> {
    let program = reader.store.program().clone();
    let loader = program.loader();
    let sources = &module.details.sources;
    let declared = Variables::of(loader, sources, view.frame.method)?;
    let mut variables = Vec::new();
    for (variable, address) in declared.in_frame(view) {
        let type_name = loader.il_type_name(variable.ty);
        reader
            .spend((size_of::<Variable>() + type_name.len() + variable.name.as_ref().map_or(0, String::len)) as u64)?;
        let place = address.zip(GuestType::of(loader, variable.ty).ok());
        let value = place.and_then(|(address, guest)| Value::load(reader, guest, address).ok());
        variables.push(Variable { name: variable.name.clone(), type_name, value });
    }
    let locals = variables.split_off(declared.argument_count);
    let method = loader.method_name(view.frame.method);
    reader.spend((size_of::<Frame>() + method.len()) as u64)?;
    let definition = loader.method(view.frame.method).definition();
    let location = definition.and_then(|definition| sources.location(definition, view.frame.offset));
    Ok(Frame { method, offset: view.frame.offset, location, arguments: variables, locals })
}
