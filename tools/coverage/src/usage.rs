//! Which types and members of other assemblies a set of assemblies names.
//!
//! Types go by full name alone. That follows every forwarder, since a forwarded type keeps its name.

use crate::spelling::{Speller, full_name};
use crate::surface::Surface;
use cilvm_metadata::*;
use std::collections::{BTreeMap, BTreeSet};

/// The names of the assemblies that name something.
pub type Users = BTreeSet<String>;

/// What is named, by the full name of the type that declares it.
#[derive(Default)]
pub struct Usage(pub BTreeMap<String, TypeUsage>);

/// Who names a type, and each of its members by key.
#[derive(Default)]
pub struct TypeUsage {
    pub users: Users,
    pub members: BTreeMap<String, Users>,
}

impl Usage {
    /// Adds what `image` names of `dotnet`. A member that .NET itself lacks is left out.
    pub fn add(&mut self, user: &str, image: &Image, dotnet: &Surface) -> Result<()> {
        for row in image.row_numbers(Table::TypeRef) {
            let name = full_name(image, Token::new(Table::TypeRef, row))?;
            self.0.entry(name).or_default().users.insert(user.to_owned());
        }
        let speller = Speller::new(image);
        for reference in image.rows::<MemberRefRow>(image.row_numbers(Table::MemberRef)) {
            let MemberRefRow { parent, name, signature } = reference?;
            // The members of an array have no declaration.
            let is_type = matches!(parent.table, Table::TypeRef | Table::TypeSpec);
            let Some(type_name) = is_type.then(|| full_name(image, parent).ok()).flatten() else { continue };
            let key = match signature.first() {
                Some(&convention::FIELD) => speller.field(name, signature)?,
                _ => speller.method(name, signature)?,
            };
            if let Some((owner, _)) = dotnet.find(&type_name, &key) {
                let usage = self.0.entry(owner.to_owned()).or_default();
                usage.users.insert(user.to_owned());
                usage.members.entry(key).or_default().insert(user.to_owned());
            }
        }
        Ok(())
    }
}
