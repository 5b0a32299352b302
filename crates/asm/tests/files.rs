//! Tests that are data: `listings/`, `errors/`, and the examples in the documentation.

use cilvm_asm::{Assembled, Code, Diagnostic, Options, Rejected, Source, Sources, assemble, disassemble};
use cilvm_metadata::Image;
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new("tests").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|extension| extension == "il")).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn build(text: &[u8]) -> Result<Assembled, Rejected> {
    assemble(&[Source::new("test.il", text)], &Options::default())
}

fn listing(text: &str) -> String {
    let assembled = build(text.as_bytes()).unwrap_or_else(|errors| panic!("{errors}"));
    assert_eq!(assembled.warnings, []);
    disassemble(&Image::parse(assembled.image).unwrap()).unwrap()
}

fn diagnostics(text: &[u8]) -> (Vec<Diagnostic>, Sources) {
    match build(text) {
        Ok(assembled) => (assembled.warnings, assembled.source_map.sources),
        Err(rejected) => (rejected.diagnostics, rejected.sources),
    }
}

/// `NAME.il` disassembles to `NAME.listing`, which assembles to the same again. Set `BLESS` to rewrite the listings.
#[test]
fn listings_match_and_assemble_back() {
    for (path, text) in files("listings") {
        let (found, expected) = (listing(&text), path.with_extension("listing"));
        if std::env::var_os("BLESS").is_some() {
            fs::write(&expected, &found).unwrap();
        }
        assert_eq!(found, fs::read_to_string(expected).unwrap(), "{path:?}");
        assert_eq!(listing(&found), found, "{path:?}");
    }
}

#[test]
fn errors_are_reported_on_their_lines_and_nowhere_else() {
    for (path, text) in files("errors") {
        let expected = (1..)
            .zip(text.lines())
            .filter_map(|(line, text)| Some((line, text.split_once("//~ ")?.1.split_once(' ')?)));
        let (found, sources) = diagnostics(text.as_bytes());
        let places: Vec<_> = found.iter().map(|one| (sources.locate(one.primary.span).line, one.code)).collect();
        assert_eq!(places, expected.clone().map(|(line, (code, _))| (line, code)).collect::<Vec<_>>(), "{path:?}");
        for (diagnostic, (_, (_, words))) in found.iter().zip(expected) {
            let said = format!("{} {}", diagnostic.message, diagnostic.help.as_deref().unwrap_or_default());
            assert!(said.contains(words), "{path:?}: {said:?} lacks {words:?}");
        }
    }
}

#[test]
fn every_code_is_documented_with_an_example_that_causes_it() {
    let page = fs::read_to_string("../../docs/diagnostics-assembler.md").unwrap();
    for code in Code::ALL.iter().map(|code| code.as_str()) {
        let section = page.split_once(&format!("## `{code}`\n")).unwrap_or_else(|| panic!("no section for {code}")).1;
        let example = section.split("```").nth(1).unwrap().split_once('\n').unwrap().1;
        // The example of a wrong encoding is one only when it is saved as Latin-1.
        let bytes: Vec<_> =
            if code == "encoding" { example.chars().map(|c| c as u8).collect() } else { example.into() };
        assert_eq!(diagnostics(&bytes).0.iter().map(|one| one.code).collect::<Vec<_>>(), [code]);
    }
}

/// Seeded xorshift.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}

fn mutation_count() -> usize {
    std::env::var("MUTATIONS").map_or(150, |count| count.parse().unwrap())
}

#[test]
fn mangled_text_gives_a_readable_image_or_located_errors() {
    let mut random = Random(1);
    let texts: Vec<_> = files("listings").into_iter().chain(files("errors")).map(|(_, text)| text).collect();
    let all_words: Vec<_> =
        texts.iter().flat_map(|text| text.split_inclusive([' ', '(', ')', '[', ']', '\n'])).collect();
    for text in texts.iter().cycle().take(mutation_count() * texts.len()) {
        let mut words: Vec<_> = text.split_inclusive([' ', '(', ')', '[', ']', '\n']).collect();
        for _ in 0..=random.below(2) {
            let (at, other) = (random.below(words.len()), all_words[random.below(all_words.len())]);
            words[at] = ["", "-1 ", "0x7FFFFFFFFFFFFFFF ", other, other, other][random.below(6)];
        }
        match build(words.concat().as_bytes()) {
            Ok(assembled) => assert!(Image::parse(assembled.image).is_ok()),
            Err(rejected) => assert!(rejected.to_string().contains("test.il:")),
        }
    }
}

#[test]
fn mangled_images_give_a_listing_or_an_error() {
    let (mut random, mut refused) = (Random(2), 0);
    for (_, text) in files("listings") {
        let image = build(text.as_bytes()).unwrap().image;
        let used: Vec<_> =
            (0..image.len()).filter(|&at| image[at.saturating_sub(3)..=at].iter().any(|&byte| byte != 0)).collect();
        for _ in 0..mutation_count() {
            let mut bytes = image.clone();
            for _ in 0..=random.below(3) {
                bytes[used[random.below(used.len())]] =
                    [0, 0xFF, random.below(8), random.below(256)][random.below(4)] as u8;
            }
            refused += usize::from(Image::parse(bytes).and_then(|image| disassemble(&image)).is_err());
        }
    }
    assert!(refused > 0);
}
