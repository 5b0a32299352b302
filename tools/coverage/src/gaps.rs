//! How one of the library's types falls short of .NET's.

use crate::surface::{Dispatch, Member, Surface, Type};

/// The differences of one type.
pub struct Gaps<'a> {
    pub full_name: &'a str,
    pub wanted: &'a Type,
    /// What is wrong with the type itself, if anything.
    pub flaw: Option<&'static str>,
    /// Members that are absent or wrong, each with what is wrong if it is present.
    pub members: Vec<(&'a Member, &'static str)>,
}

impl<'a> Gaps<'a> {
    /// Compares the type that .NET has as `wanted` with the library's.
    pub fn new(full_name: &'a str, wanted: &'a Type, library: &'a Surface) -> Self {
        // The loader supplies the methods of an instruction set.
        let is_supplied = library.ancestry(full_name).any(|name| name == "System.Runtime.Intrinsics.InstructionSet");
        if is_supplied {
            return Gaps { full_name, wanted, flaw: None, members: Vec::new() };
        }
        let flaws = wanted.members.iter().filter_map(|member| Some((member, member_flaw(full_name, member, library)?)));
        let mut members = Vec::from_iter(flaws);

        // No implementation that was compiled against .NET could supply these.
        let own = library.0.get(full_name).into_iter().flat_map(|found| &found.members);
        let is_extra = |own: &&Member| wanted.members.iter().all(|member| member.key != own.key);
        let obligations = own.filter(|own| own.dispatch == Dispatch::Abstract).filter(is_extra);
        members.extend(obligations.map(|own| (own, "only ours has this")));

        Gaps { full_name, wanted, flaw: type_flaw(full_name, wanted, library), members }
    }

    /// Whether the type is as .NET's.
    pub fn is_empty(&self) -> bool {
        self.flaw.is_none() && self.members.is_empty()
    }

    /// The namespace, and the rest of the name.
    pub fn split_name(&self) -> (&'a str, &'a str) {
        self.full_name.rsplit_once('.').unwrap_or(("", self.full_name))
    }

    /// A query is a type's name, qualified or not, which takes in every arity and nested type; or a namespace; or the
    /// start of a full name and then `*`.
    pub fn matches(&self, query: &str) -> bool {
        if let Some(prefix) = query.strip_suffix('*') {
            return self.full_name.starts_with(prefix);
        }
        let (namespace, name) = self.split_name();
        let stem = name.split(['`', '+']).next().unwrap_or_default();
        let unqualified = query.strip_prefix(namespace).and_then(|rest| rest.strip_prefix('.')).unwrap_or(query);
        query == namespace || unqualified == stem || unqualified == name
    }
}

/// The flaw of a type that the library does not have.
pub const ABSENT: &str = "absent";

const STRICTER: &str = "ours has stricter constraints or less variance";

fn type_flaw(full_name: &str, wanted: &Type, library: &Surface) -> Option<&'static str> {
    let Some(found) = library.0.get(full_name) else { return Some(ABSENT) };
    if wanted.base.as_deref().is_some_and(|base| library.ancestry(full_name).all(|ancestor| ancestor != base)) {
        return Some("ours has another base type");
    }
    if !found.demands.is_subset(&wanted.demands) {
        return Some(STRICTER);
    }
    (found.is_sealed && !wanted.is_sealed).then_some("ours is sealed")
}

fn member_flaw(type_name: &str, wanted: &Member, library: &Surface) -> Option<&'static str> {
    let Some((_, found)) = library.find(type_name, &wanted.key) else { return Some("") };
    match (wanted.dispatch, found.dispatch) {
        (Dispatch::Virtual | Dispatch::Abstract, Dispatch::Fixed) => Some("ours is not virtual"),
        (Dispatch::Virtual | Dispatch::Fixed, Dispatch::Abstract) => Some("ours is abstract"),
        (Dispatch::Abstract, Dispatch::Virtual) => Some("ours is not abstract"),
        _ if !found.demands.is_subset(&wanted.demands) => Some(STRICTER),
        _ => (wanted.value != found.value).then_some("ours has another value"),
    }
}
