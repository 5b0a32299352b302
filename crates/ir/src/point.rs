//! Two ways to say where in a method something is: by the IL that it came from, and by the moment of its execution.

use cilvm_loader::MethodId;

/// Where an operation came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The IL offset, in the method named by `inlined`.
    pub offset: u32,
    /// 0 for the method being translated, else one more than an index into its list of [`Inlined`] calls.
    pub inlined: u32,
}

/// A call that was replaced with its callee's body. It is listed after the call that it was itself inlined by.
#[derive(Clone, Copy, Debug)]
pub struct Inlined {
    /// `None` for a stub.
    pub method: Option<MethodId>,
    pub call: Site,
}

/// A moment at which a frame can be seen by the collector. Points are ordered as the code is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u32);

/// How far an operation has got. Only a call has the last three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It has had no effect.
    Before,
    /// Its arguments are in place, and belong to no other frame: the callee is a native, or has yet to start.
    Passing,
    /// The callee is running.
    Waiting,
    /// The result is in place.
    Returned,
}

impl Point {
    /// At the poll that starts a call, when only the arguments have been written.
    pub const ENTRY: Point = Point(0);
    /// Before the first operation, when the frame has been cleared.
    pub const START: Point = Point::at(0, Phase::Before);
    /// After every other point.
    pub const END: Point = Point(u32::MAX);

    /// A phase of the operation with this index, counted through the whole method.
    pub const fn at(index: u32, phase: Phase) -> Point {
        Point(4 * (index + 1) + phase as u32)
    }
}
