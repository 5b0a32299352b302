//! Lists classes and their members.

use super::listing::Listing;
use super::literals::{self, flags, name, qualified, quoted};
use super::manifest::data_label;
use super::references::{convention, join};
use crate::{MAX_NESTING, words};
use cilvm_metadata::*;
use rustc_hash::FxHashMap;

/// The rows of the classes nested in each class; those under 0 are at the top level.
type Nesting = FxHashMap<u32, Vec<u32>>;

pub fn class_words(flags: TypeAttributes) -> impl Iterator<Item = &'static str> {
    let (visibility, rest) = (flags.bits() & 7, flags.bits() & !(7 | words::VALUE_CLASS | words::ENUM_CLASS));
    let as_nested = match visibility {
        0 => TypeAttributes::NESTED_PRIVATE.bits(),
        1 => TypeAttributes::NESTED_PUBLIC.bits(),
        nested => nested,
    };
    (visibility > 1).then_some("nested").into_iter().chain(words::spell(words::CLASS, rest | as_nested))
}

impl Listing<'_> {
    pub(super) fn classes(&mut self) -> Result<()> {
        let mut nesting = Nesting::default();
        for row in self.image.row_numbers(Table::TypeDef).skip(1) {
            nesting.entry(self.speller.enclosing(row).unwrap_or(0)).or_default().push(row);
        }
        self.members(1)?;
        self.nested_classes(0, &nesting, 0)
    }

    fn nested_classes(&mut self, outer: u32, nesting: &Nesting, depth: usize) -> Result<()> {
        if depth > MAX_NESTING {
            return Err(Error::Unsupported("classes that nest too deep"));
        }
        for &row in nesting.get(&outer).into_iter().flatten() {
            self.class_head(row)?;
            self.nested_classes(row, nesting, depth + 1)?;
            self.members(row)?;
            self.close()?;
        }
        Ok(())
    }

    fn class_head(&mut self, number: u32) -> Result<()> {
        let (image, token) = (self.image, Token::new(Table::TypeDef, number));
        let row = image.get::<TypeDefRow>(token)?;
        let attributes = class_words(row.flags).collect::<Vec<_>>().join(" ");
        let mut head =
            format!(".class {attributes} {}{}", qualified(row.namespace, row.name), self.generic_params(token)?);
        if let Some(base) = row.extends.non_null() {
            head += &format!("\n    extends {}", self.speller.type_token(base)?);
        }
        let interface = |row| self.speller.type_token(image.row::<InterfaceImplRow>(row)?.interface);
        let interfaces = image.interface_impls(number).map(interface).collect::<Result<Vec<_>>>()?;
        if !interfaces.is_empty() {
            head += &format!("\n    implements {}", interfaces.join(",\n               "));
        }
        self.gap();
        self.open(&head)?;
        self.annotations(token)?;
        self.generic_param_attributes(token)?;
        for (row, interface) in image.interface_impls(number).zip(interfaces) {
            self.attributes(Token::new(Table::InterfaceImpl, row), Some(&format!(".interfaceimpl type {interface}")))?;
        }
        if let Some(layout) = image.class_layout(number) {
            self.line(&format!(".pack {}", layout.packing_size))?;
            self.line(&format!(".size {}", layout.class_size))?;
        }
        Ok(())
    }

    fn members(&mut self, class: u32) -> Result<()> {
        let image = self.image;
        if !image.fields(class).is_empty() {
            self.gap();
        }
        image.fields(class).try_for_each(|row| self.field(Token::new(Table::Field, row)))?;
        image.methods(class).try_for_each(|row| self.method(Token::new(Table::MethodDef, row)))?;
        for row in image.rows::<MethodImplRow>(image.method_impls(class)) {
            let row = row?;
            self.gap();
            self.line(&format!(".override method {}", self.speller.entity(row.declaration)?.1))?;
            self.line(&format!("    with method {}", self.speller.entity(row.body)?.1))?;
        }
        for token in image.events(class).map(|row| Token::new(Table::Event, row)) {
            let row = image.get::<EventRow>(token)?;
            let ty = row.event_type.non_null().map(|ty| self.speller.type_token(ty)).transpose()?.unwrap_or_default();
            self.accessors(
                token,
                &format!(".event {}{ty} {}", flags(words::PROPERTY, row.flags.bits()), name(row.name)),
            )?;
        }
        for token in image.properties(class).map(|row| Token::new(Table::Property, row)) {
            let row = image.get::<PropertyRow>(token)?;
            let signature =
                self.speller.method_signature(&MethodSig::parse(row.signature)?, &format!(" {}", name(row.name)))?;
            let (attributes, default) =
                (flags(words::PROPERTY, row.flags.bits()), literals::default(image.constant(token)?));
            self.accessors(token, &format!(".property {attributes}{signature}{default}"))?;
        }
        Ok(())
    }

    fn accessors(&mut self, owner: Token, head: &str) -> Result<()> {
        self.gap();
        self.open(head)?;
        self.attributes(owner, None)?;
        for row in self.image.rows::<MethodSemanticsRow>(self.image.method_semantics(owner)) {
            let row = row?;
            let method = self.speller.entity(Token::new(Table::MethodDef, row.method))?.1;
            words::spell(words::ACCESSOR, row.semantics.bits().into())
                .try_for_each(|role| self.line(&format!("{role} {method}")))?;
        }
        self.close()
    }

    fn constraint(&self, row: u32) -> Result<String> {
        self.speller.type_token(self.image.row::<GenericParamConstraintRow>(row)?.constraint)
    }

    /// `<...>`, or nothing.
    fn generic_params(&self, owner: Token) -> Result<String> {
        let params = join(self.image.generic_params(owner), |number| {
            let row = self.image.row::<GenericParamRow>(number)?;
            let constraints = join(self.image.generic_constraints(number), |constraint| self.constraint(constraint))?;
            let constraints = if constraints.is_empty() { constraints } else { format!("({constraints}) ") };
            Ok(format!("{}{constraints}{}", flags(words::TYPE_PARAM, row.flags.bits()), name(row.name)))
        })?;
        Ok(if params.is_empty() { params } else { format!("<{params}>") })
    }

    fn generic_param_attributes(&mut self, owner: Token) -> Result<()> {
        for (position, row) in (1..).zip(self.image.generic_params(owner)) {
            self.attributes(Token::new(Table::GenericParam, row), Some(&format!(".param type [{position}]")))?;
            for constraint in self.image.generic_constraints(row) {
                let selector = format!(".param constraint [{position}], {}", self.constraint(constraint)?);
                self.attributes(Token::new(Table::GenericParamConstraint, constraint), Some(&selector))?;
            }
        }
        Ok(())
    }

    fn marshal(&self, owner: Token) -> Result<Option<String>> {
        Ok(self.image.field_marshal(owner)?.map(|row| literals::native_type(row.native_type)))
    }

    fn field(&mut self, token: Token) -> Result<()> {
        let (image, row) = (self.image, self.image.get::<FieldRow>(token)?);
        let parts = [
            image.field_offset(token.row).map(|offset| format!("[{offset}] ")),
            Some(flags(words::ACCESS, row.flags.bits()) + &flags(words::FIELD, row.flags.bits())),
            self.marshal(token)?.map(|marshal| marshal + " "),
            Some(self.speller.type_signature(&TypeSig::parse_field(row.signature)?)? + " "),
            Some(self.speller.member_name(token, row.name)),
            image.field_rva(token.row).map(|rva| format!(" at {}", data_label(rva))),
            Some(literals::default(image.constant(token)?)),
        ];
        self.line(&format!(".field {}", parts.into_iter().flatten().collect::<String>()))?;
        self.attributes(token, None)
    }

    fn native_import(&self, token: Token, method: &MethodDefRow) -> Result<String> {
        let Some(row) = self.image.impl_map(token)? else {
            return Ok(
                if method.flags.contains(MethodAttributes::PINVOKE_IMPL) { "pinvokeimpl() " } else { "" }.to_owned()
            );
        };
        let library = quoted(self.image.row::<ModuleRefRow>(row.import_scope)?.name, '"');
        let attributes = flags(words::PINVOKE, row.flags.bits());
        Ok(format!("pinvokeimpl({library} as {} {}) ", quoted(row.import_name, '"'), attributes.trim_end()))
    }

    fn param(&self, ty: &TypeSig, token: Option<&Token>) -> Result<String> {
        let ty = self.speller.type_signature(ty)?;
        let Some(&token) = token else { return Ok(ty) };
        let row = self.image.get::<ParamRow>(token)?;
        let modes: String =
            words::spell(words::PARAM, row.flags.bits().into()).map(|mode| format!("[{mode}] ")).collect();
        let name = (row.sequence != 0 && !row.name.is_empty()).then(|| name(row.name));
        Ok([Some(modes + &ty), self.marshal(token)?, name].into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    fn method(&mut self, token: Token) -> Result<()> {
        let (image, row) = (self.image, self.image.get::<MethodDefRow>(token)?);
        let signature = MethodSig::parse(row.signature)?;
        let numbered = |row| Ok((usize::from(image.row::<ParamRow>(row)?.sequence), Token::new(Table::Param, row)));
        let params = image.params(token.row).map(numbered).collect::<Result<FxHashMap<_, _>>>()?;
        let head = format!(
            ".method {}{}{}{}{} {}{}({}) {}",
            flags(words::ACCESS, row.flags.bits()),
            flags(words::METHOD, row.flags.bits()),
            self.native_import(token, &row)?,
            convention(&signature),
            self.param(&signature.return_type, params.get(&0))?,
            self.speller.member_name(token, row.name),
            self.generic_params(token)?,
            join((1..).zip(&signature.params), |(number, ty)| self.param(ty, params.get(&number)))?,
            flags(words::IMPLEMENTATION, row.impl_flags.bits()),
        );
        self.gap();
        self.open(&head)?;
        if image.entry_point() == Some(token) {
            self.line(".entrypoint")?;
        }
        self.annotations(token)?;
        self.generic_param_attributes(token)?;
        for (number, &param) in (0..=signature.params.len()).filter_map(|number| Some((number, params.get(&number)?))) {
            let default = literals::default(image.constant(param)?);
            if !default.is_empty() || !image.custom_attributes(param).is_empty() {
                self.line(&format!(".param [{number}]{default}"))?;
                self.attributes(param, None)?;
            }
        }
        if !row.impl_flags.intersects(MethodImplAttributes::CODE_TYPE_MASK)
            && let Some(body) = image.method_body(row.rva)?
        {
            self.body(&body)?;
        }
        self.close()
    }
}
