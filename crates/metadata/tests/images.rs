//! What the builder writes, the reader finds; and both agree with the examples in ECMA-335.

use cilvm_metadata::*;

fn finish(builder: ImageBuilder) -> Image {
    Image::parse(builder.finish(&ImageKind::default()).unwrap()).unwrap()
}

#[test]
fn compressed_integers_match_the_standard() {
    let unsigned: [(u32, &[u8]); 4] =
        [(0x7F, &[0x7F]), (0x80, &[0x80, 0x80]), (0x2E57, &[0xAE, 0x57]), (0x4000, &[0xC0, 0, 0x40, 0])];
    for (value, bytes) in unsigned {
        let mut written = Vec::new();
        written.put_compressed(value);
        assert_eq!((&written[..], Reader::new(bytes).compressed()), (bytes, Ok(value)));
    }
    let signed: [(i32, &[u8]); 6] = [
        (3, &[6]),
        (-3, &[0x7B]),
        (64, &[0x80, 0x80]),
        (-64, &[1]),
        (-8192, &[0x80, 1]),
        (-268_435_456, &[0xC0, 0, 0, 1]),
    ];
    for (value, bytes) in signed {
        let mut written = Vec::new();
        written.put_compressed_signed(value);
        assert_eq!((&written[..], Reader::new(bytes).compressed_signed()), (bytes, Ok(value)));
    }
}

#[test]
fn opcodes_are_found_by_mnemonic_and_encoding() {
    assert_eq!(Opcode::ALL.len(), 219);
    for &opcode in Opcode::ALL {
        assert_eq!(Opcode::from_mnemonic(opcode.mnemonic()), Some(opcode));
        assert_eq!(Opcode::from_encoding(opcode.encoding()), Some(opcode));
        assert_eq!(opcode.long_form().mnemonic(), opcode.mnemonic().strip_suffix(".s").unwrap_or(opcode.mnemonic()));
    }
}

#[test]
fn instructions_fold_to_their_general_form() {
    let code = [0x05, 0x15, 0x1F, 0xFE, 0x2B, 0xFA, 0x20, 0x01];
    let decoded: Vec<_> = Instructions::new(&code)
        .map(|one| one.map(Instruction::general).map(|one| (one.opcode, one.operand)))
        .collect();
    let expected = [
        Ok((Opcode::Ldarg, Operand::Variable(3))),
        Ok((Opcode::LdcI4, Operand::Int32(-1))),
        Ok((Opcode::LdcI4, Operand::Int32(-2))),
        Ok((Opcode::Br, Operand::Target(0))),
        Err(Error::TruncatedInstruction { offset: 6 }),
    ];
    assert_eq!(decoded, expected);
}

#[test]
fn sorting_a_table_keeps_references_to_its_rows() {
    let mut builder = ImageBuilder::default();
    for (row, name) in [(2, "Second"), (1, "First")] {
        let owner = Token::new(Table::TypeDef, row);
        let param = builder.add(GenericParamRow { number: 0, flags: GenericParamAttributes::empty(), owner, name });
        let parent = builder.add(GenericParamConstraintRow { owner: param.row, constraint: owner });
        builder.add(CustomAttributeRow {
            parent,
            constructor: Token::new(Table::MemberRef, 1),
            value: name.as_bytes(),
        });
    }
    let image = finish(builder);
    let param = image.generic_params(Token::new(Table::TypeDef, 2)).start;
    let constraint = Token::new(Table::GenericParamConstraint, image.generic_constraints(param).start);
    assert_eq!(image.row::<GenericParamRow>(param).unwrap().name, "Second");
    assert_eq!(image.row::<CustomAttributeRow>(image.custom_attributes(constraint).start).unwrap().value, b"Second");
}

#[test]
fn large_tables_and_heaps_get_wide_columns() {
    let (mut builder, mut scope) = (ImageBuilder::default(), Token::NULL);
    for number in 1..=20_000 {
        scope = builder.intern(TypeRefRow { scope, name: &format!("Type{number}"), namespace: "" });
    }
    let expected = TypeRefRow { scope: Token::new(Table::TypeRef, 19_999), name: "Type20000", namespace: "" };
    assert_eq!(finish(builder).get(scope), Ok(expected));
}

#[test]
fn other_files_are_told_apart() {
    let image = ImageBuilder::default().finish(&ImageKind::default()).unwrap();
    let mut native = image.clone();
    let cli_directory = 0x80 + 24 + 96 + 14 * 8;
    native[cli_directory..][..8].fill(0);
    assert_eq!(Image::parse(native).unwrap_err(), Error::NativeExecutable("Windows"));
    assert_eq!(Image::parse(image[..200].to_vec()).unwrap_err(), Error::Truncated);
    assert_eq!(Image::parse(&b"plain text"[..]).unwrap_err(), Error::NotAnImage);
}

#[test]
fn signatures_nest_only_so_deep() {
    let nested = |depth| TypeSig::parse(&[vec![element::VECTOR; depth as usize], vec![Primitive::I4 as u8]].concat());
    assert!(nested(MAX_SIGNATURE_DEPTH).is_ok());
    assert_eq!(nested(MAX_SIGNATURE_DEPTH + 1), Err(Error::SignatureTooDeep));
}
