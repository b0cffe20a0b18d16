//! No file of a screen depends on itself by way of others.
//!
//! A file depends on another if it names one of its items. Declaring a child module and passing
//! its items on with `pub use` is no dependence, and whoever names such an item depends on the child.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{self, ItemPath, named, shipped};

/// A source's `pub use` statements, and the rest.
fn split_exports(source: &str) -> (String, String) {
    let (mut exports, mut rest) = (String::new(), String::new());
    let mut is_export = false;
    for line in source.split_inclusive('\n') {
        is_export |= line.starts_with("pub") && line.split(' ').nth(1) == Some("use");
        let part = if is_export { &mut exports } else { &mut rest };
        part.push_str(line);
        is_export &= !line.contains(';');
    }
    (exports, rest)
}

/// The words of some code, but for those in comments and in the declarations of modules.
fn words(code: &str) -> BTreeSet<&str> {
    let lines = code
        .lines()
        .map(|line| line.trim_start().trim_start_matches("pub "));
    let lines = lines.filter(|line| !line.starts_with("//") && !line.starts_with("mod "));
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    lines.flat_map(|line| line.split(is_gap)).collect()
}

/// For each module, the others whose items it names.
fn dependencies(modules: &BTreeMap<ItemPath, String>) -> BTreeMap<ItemPath, BTreeSet<ItemPath>> {
    let is_module = |path: &ItemPath| modules.contains_key(path);
    let mut origins = BTreeMap::new();
    for (module, source) in modules {
        for item in named(module, &split_exports(source).0, &is_module) {
            origins.insert([module, &item[item.len() - 1..]].concat(), item);
        }
    }
    let home = |item: &ItemPath| {
        let mut starts = (1..=item.len()).map(|length| &item[..length]);
        let origin = starts.find_map(|start| origins.get(start)).unwrap_or(item);
        let starts = (1..=origin.len()).map(|length| origin[..length].to_vec());
        starts.rev().find(is_module)
    };
    let of_module = |(module, source): (&ItemPath, &String)| {
        let (exports, code) = split_exports(source);
        let mut items = named(module, &code, &is_module);
        // What a module passes on, it may use itself by its bare name.
        let words = words(&code);
        let exported = named(module, &exports, &is_module).into_iter();
        items.extend(exported.filter(|item| words.contains(&*item[item.len() - 1])));
        let others = items
            .iter()
            .filter_map(home)
            .filter(|other| other != module);
        (module.clone(), others.collect())
    };
    modules.iter().map(of_module).collect()
}

/// The modules that lie on a circle, or between two.
fn in_circles(modules: &BTreeMap<ItemPath, String>) -> Vec<String> {
    let mut left = dependencies(modules);
    loop {
        let before = left.clone();
        left.retain(|module, used| {
            let is_used = before.values().any(|used| used.contains(module));
            is_used && used.iter().any(|other| before.contains_key(other))
        });
        if left.len() == before.len() {
            return left.keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn no_files_of_a_screen_depend_on_each_other_in_a_circle() {
    let modules: BTreeMap<_, _> = source::modules()
        .into_iter()
        .filter(|(module, _)| module[0] == "screens")
        .map(|(module, source)| (module, shipped(&source).to_owned()))
        .collect();
    assert!(dependencies(&modules).values().any(|used| used.len() > 1));
    assert_eq!(in_circles(&modules), [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for (parent, a, b, expected) in [
        ("", "use super::b;", "use super::a::A;", "s::a s::b"),
        (
            "",
            "use super::{b::{self, B}};",
            "fn f() { crate::s::a::f() }",
            "s::a s::b",
        ),
        (
            "",
            "fn f() { html! { <super::b::B /> } }",
            "use super::a::*;",
            "s::a s::b",
        ),
        (
            "fn f() { a::f() }",
            "use super::b;",
            "use super::f;",
            "s s::a s::b",
        ),
        ("use a::A;", "use super::*;", "", "s s::a"),
        (
            "pub use a::A;\nfn f(_: A) {}",
            "use super::f;",
            "",
            "s s::a",
        ),
        (
            "pub use a::A;",
            "use super::b;",
            "use super::A;",
            "s::a s::b",
        ),
        (
            "mod a;\npub use a::{\n    A,\n};\nfn f() {}",
            "use super::f;",
            "",
            "",
        ),
        ("pub use b::B;\nfn f() { a::f() }", "use super::B;", "", ""),
        ("", "use super::b;", "// See super::a.", ""),
    ] {
        let modules = [("s", parent), ("s::a", a), ("s::b", b)]
            .map(|(name, source)| (name.split("::").map(String::from).collect(), source.into()));
        assert_eq!(
            in_circles(&modules.into()).join(" "),
            expected,
            "{parent} {a} {b}"
        );
    }
}
