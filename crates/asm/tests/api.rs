//! Options, saved text, limits and the source map.

use cilvm_asm::{Assembled, Disassembler, MAX_DIAGNOSTICS, MAX_SOURCE_BYTES, Options, Rejected, Source, assemble};
use cilvm_metadata::{Image, MethodBody, MethodDefRow, Table, Token};

const HELLO: &str = "\
.method static void main() {
  .entrypoint
  .locals init (string greeting)
  ldstr \"héllo\" // a comment
  call void [mscorlib]System.Console::WriteLine(string)
  ret
}
";

fn build_with(text: impl AsRef<[u8]>, options: &Options) -> Result<Assembled, Rejected> {
    assemble(&[Source::new("test.il", text.as_ref())], options)
}

fn build(text: impl AsRef<[u8]>) -> Result<Assembled, Rejected> {
    build_with(text, &Options::default())
}

fn codes(result: Result<Assembled, Rejected>) -> Vec<&'static str> {
    result.unwrap_err().diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}

fn first_body(image: &Image) -> MethodBody<'_> {
    image.method_body(image.row::<MethodDefRow>(1).unwrap().rva).unwrap().unwrap()
}

#[test]
fn text_gives_the_same_image_however_it_was_saved() {
    let marked = format!("\u{FEFF}{HELLO}");
    let (before_comment, after_comment) = HELLO.split_once("comment").unwrap();
    let variants = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        HELLO.replace('\n', "\r\n").into_bytes(),
        HELLO.replace(' ', "\t").into_bytes(),
        HELLO.replace(' ', "\u{A0}").into_bytes(),
        HELLO.trim_end().into(),
        [before_comment.as_bytes(), b"\xE9\xFF", after_comment.as_bytes()].concat(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert!(build(variant).unwrap().image == build(HELLO).unwrap().image, "variant {index}");
    }
}

#[test]
fn binary_files_are_named_for_what_they_are() {
    let unmarked: Vec<_> = HELLO.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files =
        [(build(HELLO).unwrap().image, "compiled assembly"), (b"\x7FELF\x02\0".into(), "native"), (unmarked, "UTF-16")];
    for (bytes, cause) in files {
        assert!(build(bytes).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn sources_includes_and_defines_make_one_text() {
    let resolver = |name: &str, from: &str| {
        assert_eq!((name, from), ("part.il", "second.il"));
        Ok(Source::new(name, &b"\n\n#ifndef QUIET\n.field static TYPE broken\n#endif"[..]))
    };
    let sources = [Source::new("test.il", HELLO.as_bytes()), Source::new("second.il", &b"#include \"part.il\""[..])];
    let with = |define: &str| {
        assemble(&sources, &Options { defines: &[define.into()], resolver: Some(&resolver), ..Options::default() })
    };
    assert_eq!(with("QUIET").unwrap().image, build(HELLO).unwrap().image);
    assert_eq!(Image::parse(with("TYPE=int32").unwrap().image).unwrap().row_count(Table::Field), 1);
    assert!(with("TYPE=class Missing").unwrap_err().to_string().starts_with("part.il:4:15: error[undefined-type]"));
    assert_eq!(codes(assemble(&sources, &Options::default())), ["file-unavailable"]);
}

#[test]
fn lenient_mode_truncates_with_a_warning() {
    let assembled =
        build_with(".method static void f() { ldc.i4.s 200 }", &Options { lenient: true, ..Options::default() })
            .unwrap();
    assert_eq!(assembled.warnings[0].code, "out-of-range");
    assert_eq!(first_body(&Image::parse(assembled.image).unwrap()).code, [0x1F, 200]);
}

#[test]
fn an_image_is_a_library_if_asked_or_without_an_entry_point() {
    let is_library = |text, library| {
        Image::parse(build_with(text, &Options { library, ..Options::default() }).unwrap().image).unwrap().is_library()
    };
    assert_eq!(
        [is_library(HELLO, None), is_library(HELLO, Some(true)), is_library(".class C {}", None)],
        [false, true, true]
    );
}

#[test]
fn the_source_map_leads_back_to_the_text() {
    let map = build(HELLO).unwrap().source_map;
    let (method, text) = (map.method(1).unwrap(), |span| map.sources.text(span));
    assert_eq!(text(map.declaration(Token::new(Table::MethodDef, 1)).unwrap()), ".method static void main");
    assert_eq!(text(method.instruction(0).unwrap().operand().unwrap()), "\"héllo\"");
    assert_eq!(map.sources.locate(method.instruction(5).unwrap().span).to_string(), "test.il:5:3");
    assert_eq!(method.instruction(10).map(|ret| (text(ret.span), ret.operand())), Some(("ret", None)));
    assert_eq!((method.locals[0].name.as_deref(), text(method.locals[0].span)), (Some("greeting"), "string greeting"));
    assert_eq!((map.sources.locate(method.closing_brace).line, method.max_stack), (7, None));
}

#[test]
fn a_missing_max_stack_is_patched_and_a_declared_one_is_kept() {
    let max_stack = |assembled: &Assembled| first_body(&Image::parse(assembled.image.clone()).unwrap()).max_stack;
    let mut assembled = build(".method static void f() { ret }").unwrap();
    assert_eq!(max_stack(&assembled), 8);
    assembled.set_max_stack(1, 300);
    assert_eq!(max_stack(&assembled), 300);
    assert_eq!(max_stack(&build(".method static void f() { .maxstack 1 ret }").unwrap()), 1);
}

#[test]
fn one_instruction_is_spelt_with_its_operand() {
    let image = Image::parse(build(HELLO).unwrap().image).unwrap();
    let lines: Vec<_> =
        first_body(&image).instructions().map(|one| Disassembler::new(&image).instruction(&one.unwrap())).collect();
    assert_eq!(lines, ["ldstr \"héllo\"", "call void [mscorlib]System.Console::WriteLine(string)", "ret"]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let many = |text: &str| text.repeat(20_000);
    let cases = [
        many(".class C {").into_bytes(),
        format!(".method static void f() {}", many("{")).into_bytes(),
        format!(".field static int32{} deep", many("[]")).into_bytes(),
        format!(".field static {}int32{} deep", many("class [a]B<"), many(">")).into_bytes(),
        format!(".field static object o = {}", many("object(")).into_bytes(),
        "#define LOOP \"LOOP\"\nLOOP".into(),
        format!(".namespace {} {{}}", many("a")).into_bytes(),
        ".data int64 [2000000000]".into(),
        vec![0; MAX_SOURCE_BYTES + 1],
    ];
    for (index, case) in cases.iter().enumerate() {
        assert!(codes(build(case)).contains(&"limit"), "case {index}");
    }
    assert_eq!(codes(build(format!(".method static void f() {{ {} }}", many("bad\nnop\n")))).len(), MAX_DIAGNOSTICS);
}

#[test]
fn input_at_the_limits_assembles_and_disassembles() {
    let (depth, arrays) = (cilvm_asm::MAX_NESTING - 1, "[]".repeat(cilvm_metadata::MAX_SIGNATURE_DEPTH as usize));
    let method = |code: &str| format!(".method static void f(int32{arrays}) {{ {code} ret }}");
    let handlers = method(&(".try { nop ".repeat(depth) + &"} finally { endfinally }".repeat(depth)));
    let classes = ".class C {".repeat(depth) + &method("ldtoken .this") + &"}".repeat(depth);
    for text in [handlers, classes] {
        let listing = cilvm_asm::disassemble(&Image::parse(build(text).unwrap().image).unwrap()).unwrap();
        assert_eq!(build(listing).unwrap().warnings, []);
    }
}

#[test]
fn a_long_method_keeps_its_neighbours() {
    let text = format!(
        ".field static int32 a .method static void f() {{ {} ret }} .field static int32 b",
        "nop ".repeat(5000)
    );
    let image = Image::parse(build(text).unwrap().image).unwrap();
    assert_eq!((first_body(&image).code.len(), image.row_count(Table::Field)), (5001, 2));
}
