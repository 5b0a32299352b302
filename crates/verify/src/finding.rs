//! What a check reports, as data that a front end can place in source text.

use cilvm_loader::LoadError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// A part of a declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Its name and signature.
    Header,
    /// The instruction at this offset.
    Instruction(u32),
    /// The operand of the instruction at this offset.
    Operand(u32),
    MaxStack,
    /// The declaration of the local with this index.
    Local(u16),
    /// The exception clause with this index.
    Clause(u32),
}

impl Place {
    pub fn offset(self) -> Option<u32> {
        if let Place::Instruction(offset) | Place::Operand(offset) = self { Some(offset) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub severity: Severity,
    pub code: Code,
    pub message: String,
    pub place: Place,
    /// The stack before the instruction, bottom first: `[int32, string]`.
    pub stack: Option<String>,
    /// Other places that have a part in it.
    pub labels: Vec<(Place, String)>,
    /// A suggested fix.
    pub help: Option<String>,
    pub cause: Option<LoadError>,
}

impl Finding {
    pub fn new(code: Code, message: impl Into<String>) -> Finding {
        let (severity, message, place) = (Severity::Error, message.into(), Place::Header);
        Finding { severity, code, message, place, stack: None, labels: Vec::new(), help: None, cause: None }
    }

    pub(crate) fn of_load_error(error: LoadError) -> Finding {
        let code = match error {
            LoadError::MissingAssembly { .. } => Code::MissingAssembly,
            LoadError::MissingType { .. } => Code::MissingType,
            LoadError::MissingMethod { .. } => Code::MissingMethod,
            LoadError::MissingField { .. } => Code::MissingField,
            LoadError::TooLarge { .. } => Code::TooComplex,
            LoadError::Image(_) => Code::BadImage,
            _ => Code::BadType,
        };
        Finding { cause: Some(error.clone()), ..Finding::new(code, error.to_string()) }
    }

    /// .NET may well have what our library lacks, so only text is refused for it.
    pub(crate) fn of_load_error_in(mode: crate::Mode, error: LoadError) -> Finding {
        let is_tolerated = error.is_library_gap() && mode == crate::Mode::Lenient;
        if is_tolerated { Finding::of_load_error(error).warning() } else { Finding::of_load_error(error) }
    }

    pub(crate) fn at(self, place: Place) -> Finding {
        Finding { place, ..self }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Finding {
        Finding { help: Some(help.into()), ..self }
    }

    pub(crate) fn label(mut self, place: Place, text: impl Into<String>) -> Finding {
        self.labels.push((place, text.into()));
        self
    }

    pub(crate) fn warning(self) -> Finding {
        Finding { severity: Severity::Warning, ..self }
    }

    pub fn offset(&self) -> Option<u32> {
        self.place.offset()
    }
}

macro_rules! codes {
    ($($name:ident $text:literal)*) => {
        /// The kind of a finding. `docs/diagnostics.md` explains each one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($name),* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$name),*];

            /// Its stable name.
            pub const fn as_str(self) -> &'static str {
                match self { $(Code::$name => $text),* }
            }
        }
    };
}

codes! {
    StackUnderflow "stack-underflow"
    StackNotEmpty "stack-not-empty"
    MaxStack "maxstack-too-small"
    JoinDepth "join-depth"
    JoinType "join-type"
    TypeMismatch "type-mismatch"
    OperandTypes "operand-types"
    WrongClass "wrong-class"
    WrongElement "wrong-element"
    NoSuchArgument "no-such-argument"
    NoSuchLocal "no-such-local"
    UnassignedLocal "unassigned-local"
    FallsOffEnd "falls-off-end"
    BadTarget "bad-target"
    BadRegion "bad-region"
    EntersRegion "enters-region"
    LeavesRegion "leaves-region"
    Misplaced "misplaced-instruction"
    BadPrefix "bad-prefix"
    BadCall "bad-call"
    BadFieldAccess "bad-field-access"
    BadTypeOperand "bad-type-operand"
    MissingAssembly "missing-assembly"
    MissingType "missing-type"
    MissingMethod "missing-method"
    MissingField "missing-field"
    WrongKeyword "wrong-keyword"
    BadMethod "bad-method"
    BadEntryPoint "bad-entry-point"
    BadType "bad-type"
    BadImage "bad-image"
    TooComplex "too-complex"
    NoAccess "no-access"
    Unverifiable "unverifiable"
    UnverifiableCall "unverifiable-call"
    BadDelegate "bad-delegate"
    UninitializedThis "uninitialized-this"
    InitOnly "initonly-field"
    ReadOnlyPointer "readonly-pointer"
    EscapingPointer "escaping-pointer"
    BackwardBranch "backward-branch"
}
