//! Why something could not be loaded. Each variant stands for one of .NET's exceptions.

pub type Result<T, E = LoadError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Image(#[from] cilvm_metadata::Error),
    #[error("Could not load file or assembly '{name}'. {advice}")]
    MissingAssembly { name: String, advice: String },
    #[error("Could not load type '{name}' from assembly '{assembly}'.{}", after_space(advice.as_deref()))]
    MissingType { name: String, assembly: String, in_library: bool, advice: Option<String> },
    #[error("Method not found: '{description}'.{}", after_space(advice.as_deref()))]
    MissingMethod {
        owner: crate::TypeId,
        name: String,
        description: String,
        in_library: bool,
        advice: Option<Box<str>>,
    },
    #[error("Field not found: '{description}'.{}", after_space(advice.as_deref()))]
    MissingField { owner: crate::TypeId, name: String, description: String, in_library: bool, advice: Option<Box<str>> },
    #[error("Could not load type '{name}' because {reason}.")]
    BadType { ty: crate::TypeId, name: String, reason: String },
    #[error("Method '{method}': type argument '{argument}' violates the constraint of its type parameter.")]
    MethodConstraint { method: String, argument: String },
    #[error("Could not call method '{method}' on type '{ty}' because it has several most specific implementations.")]
    AmbiguousImplementation { method: String, ty: String },
    #[error("Could not call method '{method}' on type '{ty}' because it has no implementation.")]
    NoImplementation { method: String, ty: String },
    #[error("Attempt by method '{caller}' to access {what} '{name}' failed.")]
    Inaccessible { what: Denied, caller: String, name: String },
    #[error("Instances of abstract classes cannot be created.")]
    AbstractInstance,
    #[error("The program exceeds the loader's limit of {limit} {what}.")]
    TooLarge { what: &'static str, limit: usize },
    #[error("The program's types and translated code exceed their budget of {limit} bytes.")]
    OverBudget { limit: usize },
}

fn after_space(sentence: Option<&str>) -> String {
    sentence.map(|sentence| format!(" {sentence}")).unwrap_or_default()
}

/// What an instruction names and may not use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denied {
    #[error("field")]
    Field,
    #[error("method")]
    Method,
    #[error("type")]
    Type,
}

impl LoadError {
    /// Whether the program names something that .NET may well have, and our class library lacks.
    pub fn is_library_gap(&self) -> bool {
        use LoadError::*;
        matches!(self, MissingType { in_library, .. } | MissingMethod { in_library, .. } | MissingField { in_library, .. }
            if *in_library)
    }

    pub(crate) fn malformed(what: &'static str) -> LoadError {
        LoadError::Image(cilvm_metadata::Error::Malformed(what))
    }
}
