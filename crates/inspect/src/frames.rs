//! The arguments and locals of a method: what they are called, and where a frame keeps them.

use crate::SourceMaps;
use cilvm_loader::{LoadError, Loader, MethodId, TypeId};
use cilvm_runtime::FrameView;

/// An argument or a local, as its method declares it.
#[derive(Clone, Debug)]
pub struct DeclaredVariable {
    /// An image names its parameters but not its locals.
    pub name: Option<String>,
    /// With the method's type arguments filled in.
    pub ty: TypeId,
}

/// All the variables of one method.
#[derive(Clone, Debug)]
pub struct Variables {
    /// The arguments, with `this` first if there is one, and then the locals.
    pub declared: Vec<DeclaredVariable>,
    /// How many of them are arguments.
    pub argument_count: usize,
    /// A vararg method has one more argument than it declares.
    has_hidden_argument: bool,
}

impl Variables {
    /// Fails if the type of a variable cannot be loaded.
    pub fn of(loader: &Loader, sources: &SourceMaps, method: MethodId) -> Result<Variables, LoadError> {
        let signature = loader.signature(method)?;
        let arguments = loader.argument_types(method)?;
        let locals_token = loader.body(method)?.and_then(|body| body.locals);
        let locals = loader.resolve_locals(&loader.scope_of(method), locals_token)?;

        let argument_name = |index: usize| match index.checked_sub(signature.has_this.into()) {
            Some(position) => loader.param_name(method, position),
            None => Some("this"),
        };
        let local_name = |index| sources.local_name(loader.method(method).definition()?, index);
        let names = (0..arguments.len()).map(argument_name).chain((0..locals.len()).map(local_name));
        let declare = |(name, &ty): (Option<&str>, _)| DeclaredVariable { name: name.map(str::to_owned), ty };
        Ok(Variables {
            declared: names.zip(arguments.iter().chain(&locals)).map(declare).collect(),
            argument_count: arguments.len(),
            has_hidden_argument: signature.is_vararg,
        })
    }

    /// Each variable with its guest address in a frame of the method, unless optimised code does not keep it.
    pub fn in_frame<'a>(&'a self, frame: &'a FrameView) -> impl Iterator<Item = (&'a DeclaredVariable, Option<u64>)> {
        self.declared.iter().enumerate().map(|(index, variable)| {
            let slot = index + usize::from(self.has_hidden_argument && index >= self.argument_count);
            (variable, frame.variables.get(slot).copied().flatten())
        })
    }
}
