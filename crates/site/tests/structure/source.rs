//! Reads the app's source, and finds the items that each module names.

use std::path::Path;

use merels_site::content::files;
use proc_macro2::{Spacing, TokenStream, TokenTree};

/// A module or an item, from the crate's root.
pub type ItemPath = Vec<String>;

/// Every module of the app but its root, with its source.
pub fn modules() -> Vec<(ItemPath, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../app/src");
    let mut found = Vec::new();
    read_modules(&root, &[], &mut found);
    found.retain(|(module, _)| *module != ["lib"] && *module != ["main"]);
    found
}

fn read_modules(folder: &Path, parent: &[String], found: &mut Vec<(ItemPath, String)>) {
    for path in files::list(folder).unwrap() {
        let mut module = parent.to_vec();
        module.extend(Some(files::stem(&path)).filter(|name| name != "mod"));
        if path.is_dir() {
            read_modules(&path, &module, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push((module, files::read(&path).unwrap()));
        }
    }
}

/// A source without its tests, in which `super` is the file itself and not its parent.
pub fn shipped(source: &str) -> &str {
    source.split("#[cfg(test)]\nmod tests").next().unwrap()
}

/// Adds every path with a `::` in it, with `use` groups spelt out.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<ItemPath>) {
    let mut path = prefix.to_vec();
    let mut goes_on = false;
    for token in tokens {
        match token {
            TokenTree::Punct(colon) if colon.as_char() == ':' => {
                goes_on |= colon.spacing() == Spacing::Joint;
                continue;
            }
            TokenTree::Group(group) if goes_on => {
                paths(group.stream(), &path, found);
                path.truncate(prefix.len());
            }
            TokenTree::Ident(name) if goes_on => path.push(name.to_string()),
            TokenTree::Punct(star) if goes_on && star.as_char() == '*' => path.push("*".into()),
            other => {
                let ended = std::mem::replace(&mut path, prefix.to_vec());
                found.extend((ended.len() > prefix.len().max(1)).then_some(ended));
                match other {
                    TokenTree::Ident(name) => path.push(name.to_string()),
                    TokenTree::Group(group) => paths(group.stream(), &[], found),
                    _ => {}
                }
            }
        }
        goes_on = false;
    }
    found.extend((path.len() > prefix.len().max(1)).then_some(path));
}

/// The items of the app that some code in a module names.
pub fn named(
    module: &[String],
    code: &str,
    is_module: &dyn Fn(&ItemPath) -> bool,
) -> Vec<ItemPath> {
    let mut found = Vec::new();
    paths(code.parse().unwrap(), &[], &mut found);
    let from_root = |path: ItemPath| {
        let up = path.iter().take_while(|part| *part == "super").count();
        match &*path[0] {
            "crate" => Some(path[1..].to_vec()),
            "super" => Some([&module[..module.len() - up], &path[up..]].concat()),
            "self" => Some([module, &path[1..]].concat()),
            _ => is_module(&[module, &path[..1]].concat()).then(|| [module, &path].concat()),
        }
    };
    found.into_iter().filter_map(from_root).collect()
}
