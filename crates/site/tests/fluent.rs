//! Fluent text through the compiler and back out of the page's formatter.

use merels_i18n::{Catalog, Language, Locale, MessageValue};
use merels_site::content::messages::Messages;
use merels_site::content::{files, locales};

/// Has a category that English lacks, and marks the numbers that it formats.
struct Slavic;

impl Locale for Slavic {
    fn plural_category(&self, number: f64) -> String {
        match number as u32 {
            1 => "one",
            2..=4 => "few",
            _ => "many",
        }
        .to_owned()
    }

    fn digits(&self, number: f64) -> String {
        format!("#{number}")
    }
}

fn compile(source: &str) -> anyhow::Result<String> {
    let messages = Messages::compile(&[("test.ftl".into(), source.into())])?;
    Ok(messages.or(&Messages::default())?.file())
}

fn format(source: &str, values: &[(&str, MessageValue)]) -> String {
    let catalog = Catalog::parse(&compile(source).unwrap()).unwrap();
    catalog.format("it", values, &Slavic).unwrap()
}

fn text(value: &str) -> MessageValue {
    MessageValue::Text(value.into())
}

#[test]
fn a_number_selects_itself_then_its_category_then_the_default() {
    let source = "it = { $n ->\n *[other] { $n } other\n [few] { $n } few\n [3] three\n}!";
    for (number, expected) in [(2.0, "#2 few!"), (3.0, "three!"), (7.0, "#7 other!")] {
        assert_eq!(
            format(source, &[("n", MessageValue::Number(number))]),
            expected
        );
    }
}

#[test]
fn selectors_nest_and_references_see_the_variables() {
    let source = "side = { $side ->\n [blue] Blau\n *[red] Rot\n}
it = { side }: { $variant ->
 [morabaraba] { $n ->
   [one] eine Kuh
  *[other] Kühe
 }!
 *[other] Steine
}.";
    let values = |variant| {
        [
            ("side", text("blue")),
            ("variant", text(variant)),
            ("n", MessageValue::Number(1.0)),
        ]
    };
    assert_eq!(format(source, &values("morabaraba")), "Blau: eine Kuh!.");
    assert_eq!(format(source, &values("nine")), "Blau: Steine.");
    assert_eq!(format(source, &[]), "Rot: Steine.");
}

#[test]
fn terms_take_arguments_and_have_attributes() {
    let source = r#"-man = { $case ->
 [dative] Steinen
 *[other] Steine
}
 .gender = masculine
it = { -man }, { -man(case: "dative") }, { -man.gender ->
 [masculine] er
 *[other] sie
}{ "\u00a0{" }"#;
    assert_eq!(format(source, &[]), "Steine, Steinen, er\u{a0}{");
}

#[test]
fn a_value_is_never_read_as_a_pattern() {
    let name = "{ $name } \u{2}it\u{6} <b>";
    assert_eq!(
        format("it = { $name }!", &[("name", text(name))]),
        format!("{name}!")
    );
}

#[test]
fn mistakes_are_named() {
    for (source, cause) in [
        ("a = A\nb = { $n\nc = C", "test.ftl:3"),
        ("a = A\na = B", "a is defined twice"),
        ("a = { b }", "a includes b, which does not exist"),
        ("a = { b }\nb = { a }", "a includes itself"),
        ("a = { -b }", "there is no term -b"),
        ("-b = { -b }\na = { -b }", "-b includes itself"),
        ("a = { NUMBER($n) }", "NUMBER() is not supported"),
        ("a = \u{1}", "control character"),
    ] {
        let error = format!("{:#}", compile(source).unwrap_err());
        assert!(error.contains(cause), "{source}: {error}");
    }
}

#[test]
fn a_cut_off_catalog_is_refused() {
    let file = compile("a = A\nb = B").unwrap();
    assert!((0..file.len()).all(|length| Catalog::parse(&file[..length]).is_none()));
    assert!(Catalog::parse("<!doctype html>").is_none());
}

#[test]
fn a_new_language_is_one_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    files::write(
        &path("web/en/common.ftl"),
        "language-name = English\nmill = Mill\nman = Man",
    )
    .unwrap();
    files::write(
        &path("web/nl/common.ftl"),
        "\u{feff}language-name = Nederlands\r\nmill = Molen\r\n",
    )
    .unwrap();
    let languages = locales::read_completed(&path("web")).unwrap();
    let site = locales::catalogs(&languages).unwrap();
    let read = |name: &str| str::from_utf8(&site[name]).unwrap();

    let languages = Language::parse_list(read("locales/index.txt"));
    assert_eq!(
        (&*languages[1].tag, &*languages[1].name),
        ("nl", "Nederlands")
    );
    let dutch = Catalog::parse(read("locales/nl.txt")).unwrap();
    assert_eq!(dutch.format("mill", &[], &Slavic).unwrap(), "Molen");
    assert_eq!(dutch.format("man", &[], &Slavic).unwrap(), "Man");
}

#[test]
fn a_message_arrives_with_the_part_that_lists_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| files::write(&folder.path().join(name), text).unwrap();
    let catalogs = || locales::catalogs(&locales::read_completed(folder.path()).unwrap());
    write("en/common.ftl", "side = White");
    write("en/lessons.ftl", "task-fork = { side } forks");

    let site = catalogs().unwrap();
    let read = |name: &str| Catalog::parse(str::from_utf8(&site[name]).unwrap()).unwrap();
    let mut catalog = read("locales/en.txt");
    assert_eq!(catalog.format("task-fork", &[], &Slavic), None);
    catalog.add(read("locales/later/en.txt"));
    assert_eq!(
        catalog.format("task-fork", &[], &Slavic).unwrap(),
        "White forks"
    );

    write("en/unheard-of.ftl", "room = Room");
    let error = catalogs().unwrap_err().to_string();
    assert!(error.starts_with("en/unheard-of.ftl is in no part"));
}

#[test]
fn a_language_that_runs_from_right_to_left_isolates_its_values_and_the_english_that_stands_in() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| files::write(&folder.path().join(name), text).unwrap();
    write("en/a.ftl", "time = In { $it }.\nmill = Mill!");
    write("fa/a.ftl", "time = در { $it }.");
    let languages = locales::read_completed(folder.path()).unwrap();
    let format = |tag: &str, id| {
        let catalog = Catalog::parse(&languages[tag].file()).unwrap();
        catalog.format(id, &[("it", text("3+2"))], &Slavic).unwrap()
    };
    assert_eq!(format("en", "time"), "In 3+2.");
    assert_eq!(format("fa", "time"), "در \u{2068}3+2\u{2069}.");
    assert_eq!(format("fa", "mill"), "\u{2066}Mill!\u{2069}");
    let directions =
        ["ar", "fa", "he", "hi", "zh-Hans"].map(|tag| locales::direction(tag).unwrap());
    assert_eq!(directions, ["rtl", "rtl", "rtl", "ltr", "ltr"]);
}
