//! Follows the app's source from function to function, to find what each part's code can reach.
//!
//! It knows no types, and so errs on the side of reaching too much: a method counts as called
//! wherever both its type and its name occur.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use merels_site::content::files;
use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, ImplItem, Item, Type, UseTree};

/// No name in the app passes through this many `use` lines.
const MOST_IMPORTS: usize = 6;

/// A path such as `screens::play::live`.
type Name = Vec<String>;

/// A function, a method, a type or a constant.
#[derive(Default)]
pub struct Piece {
    module: Name,
    name: String,
    /// For a method or an implementation of a trait, its type.
    owner: Option<Name>,
    pub is_function: bool,
    /// The part that `late!` gives it to.
    pub part: Option<String>,
    paths: Vec<Name>,
    /// Every name in it that follows a dot or a `::`.
    members: BTreeSet<String>,
    pub strings: BTreeSet<String>,
}

impl Piece {
    pub fn path(&self) -> String {
        format!("{}::{}", self.module.join("::"), self.name)
    }

    fn read(&mut self, tokens: TokenStream) {
        let mut before = ' ';
        for token in tokens {
            match &token {
                TokenTree::Group(group) => self.read(group.stream()),
                TokenTree::Literal(text) => self
                    .strings
                    .extend(syn::parse2(text.to_token_stream()).map(|it: syn::LitStr| it.value())),
                TokenTree::Ident(name) if matches!(before, '.' | '/') => {
                    self.members.insert(name.to_string());
                    if let Some(path) = self.paths.last_mut().filter(|_| before == '/') {
                        path.push(name.to_string());
                    }
                }
                TokenTree::Ident(name) => self.paths.push(vec![name.to_string()]),
                // What follows `Renderer::<App>::` does not belong to `App`.
                TokenTree::Punct(it) if it.as_char() == '>' => self.paths.push(Vec::new()),
                TokenTree::Punct(_) => {}
            }
            // `/` stands for a whole `::`. A lone colon and a `..` lead to no member.
            before = match (&token, before) {
                (TokenTree::Punct(it), ':') if it.as_char() == ':' => '/',
                (TokenTree::Punct(it), _)
                    if it.as_char() == ':' && it.spacing() == Spacing::Joint =>
                {
                    ':'
                }
                (TokenTree::Punct(it), ' ') if it.as_char() == '.' => '.',
                _ => ' ',
            };
        }
    }
}

/// A name that a module takes from another; `*` takes them all.
struct Import {
    name: String,
    from: Name,
}

#[derive(Default)]
struct Module {
    /// Indices of [`Program::pieces`].
    pieces: Vec<usize>,
    imports: Vec<Import>,
}

/// The source of a crate, without its tests.
#[derive(Default)]
pub struct Program {
    pub pieces: Vec<Piece>,
    modules: BTreeMap<Name, Module>,
}

impl Program {
    pub fn read(folder: &Path) -> Self {
        let mut program = Self::default();
        program.add_folder(folder, &[]);
        program
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for path in files::list(folder).unwrap() {
            let inner = match files::stem(&path).as_str() {
                "mod" | "lib" => module.to_vec(),
                name => [module, &[name.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.add_folder(&path, &inner);
            } else if path.extension().is_some_and(|it| it == "rs") {
                self.add_module(&inner, &files::read(&path).unwrap());
            }
        }
    }

    pub fn add_module(&mut self, module: &[String], source: &str) {
        self.module(module);
        for item in syn::parse_file(source).unwrap().items {
            self.add_item(module, &item);
        }
    }

    fn module(&mut self, name: &[String]) -> &mut Module {
        self.modules.entry(name.to_vec()).or_default()
    }

    fn add_item(&mut self, module: &[String], item: &Item) {
        let name = match item {
            Item::Use(it) => return self.add_import(module, Vec::new(), &it.tree),
            Item::Impl(it) => return self.add_impl(module, it),
            Item::Macro(it) if it.mac.path.is_ident("late") => {
                return self.add_module(module, &it.mac.tokens.to_string());
            }
            Item::Macro(syn::ItemMacro {
                ident: Some(name), ..
            }) => name,
            Item::Fn(it) => &it.sig.ident,
            Item::Struct(it) => &it.ident,
            Item::Enum(it) => &it.ident,
            Item::Const(it) => &it.ident,
            Item::Static(it) => &it.ident,
            Item::Type(it) => &it.ident,
            Item::Trait(it) => &it.ident,
            _ => return,
        };
        let piece = self.add_piece(module, name.to_string(), item);
        if let Item::Fn(function) = item {
            piece.is_function = true;
            piece.part = function.attrs.iter().find_map(part_in);
        }
    }

    fn add_impl(&mut self, module: &[String], block: &syn::ItemImpl) {
        let owner: Name = match &*block.self_ty {
            Type::Path(it) => it
                .path
                .segments
                .iter()
                .map(|it| it.ident.to_string())
                .collect(),
            _ => Vec::new(),
        };
        for member in &block.items {
            // A trait's methods are called without being named.
            let name = match member {
                ImplItem::Fn(method) if block.trait_.is_none() => method.sig.ident.to_string(),
                _ => String::new(),
            };
            self.add_piece(module, name, member).owner = Some(owner.clone());
        }
    }

    fn add_piece(&mut self, module: &[String], name: String, source: &dyn ToTokens) -> &mut Piece {
        let mut piece = Piece {
            module: module.to_vec(),
            name,
            ..Piece::default()
        };
        piece.read(source.to_token_stream());
        let at = self.pieces.len();
        self.module(module).pieces.push(at);
        self.pieces.push_mut(piece)
    }

    fn add_import(&mut self, module: &[String], mut from: Name, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(it) => {
                from.push(it.ident.to_string());
                return self.add_import(module, from, &it.tree);
            }
            UseTree::Group(group) => {
                return (group.items.iter())
                    .for_each(|it| self.add_import(module, from.clone(), it));
            }
            UseTree::Name(it) if it.ident == "self" => (None, from.last().unwrap().clone()),
            UseTree::Name(it) => (Some(&it.ident), it.ident.to_string()),
            UseTree::Rename(it) => (Some(&it.ident), it.rename.to_string()),
            UseTree::Glob(_) => (None, "*".to_owned()),
        };
        from.extend(last.map(ToString::to_string));
        self.module(module).imports.push(Import { name, from });
    }

    /// The indices of the pieces that `path` may mean in `module`.
    fn resolve(&self, module: &[String], path: &[String], imports_left: usize) -> Vec<usize> {
        let (Some(scope), [first, rest @ ..]) = (self.modules.get(module), path) else {
            return Vec::new();
        };
        let next_module = match first.as_str() {
            "crate" => Vec::new(),
            "self" => module.to_vec(),
            "super" => module[..module.len().saturating_sub(1)].to_vec(),
            _ => [module, &path[..1]].concat(),
        };
        // Where a path goes on, a function with the name of a module is not what it means.
        let is_meant = |piece: &Piece| {
            let fits = piece.owner.is_none() && (rest.is_empty() || !piece.is_function);
            fits && piece.name == *first
        };
        let mut found = scope.pieces.clone();
        found.retain(|&at| is_meant(&self.pieces[at]));
        found.extend(self.resolve(&next_module, rest, imports_left));
        for import in scope.imports.iter().filter(|_| imports_left > 0) {
            let onward = match import.name.as_str() {
                "*" if found.is_empty() && import.from.last().is_some_and(|it| it != "prelude") => {
                    path
                }
                name if name == first => rest,
                _ => continue,
            };
            found.extend(self.resolve(module, &[&import.from, onward].concat(), imports_left - 1));
        }
        found
    }

    /// The pieces that `is_root` picks, and all that they reach without passing through a `late!`.
    pub fn reach(&self, is_root: impl Fn(&Piece) -> bool) -> Vec<&Piece> {
        let all = || self.pieces.iter().enumerate();
        let mut waiting: Vec<_> = all()
            .filter(|(_, it)| is_root(it))
            .map(|(at, _)| at)
            .collect();
        let mut reached = BTreeSet::new();
        let mut members = BTreeSet::from([""]);
        while !waiting.is_empty() {
            while let Some(at) = waiting.pop() {
                let piece = &self.pieces[at];
                if reached.insert(at) {
                    members.extend(piece.members.iter().map(String::as_str));
                    let paths: BTreeSet<_> = piece.paths.iter().collect();
                    let named = paths
                        .into_iter()
                        .flat_map(|path| self.resolve(&piece.module, path, MOST_IMPORTS));
                    waiting.extend(named.filter(|&at| self.pieces[at].part.is_none()));
                }
            }
            let is_called = |piece: &Piece| {
                piece
                    .owner
                    .as_ref()
                    .filter(|_| members.contains(&*piece.name))
                    .is_some_and(|owner| {
                        let own_types = self.resolve(&piece.module, owner, MOST_IMPORTS);
                        own_types.iter().all(|at| reached.contains(at))
                    })
            };
            waiting.extend(
                all()
                    .filter(|(at, it)| !reached.contains(at) && is_called(it))
                    .map(|(at, _)| at),
            );
        }
        reached.into_iter().map(|at| &self.pieces[at]).collect()
    }
}

fn part_in(attribute: &Attribute) -> Option<String> {
    let list = attribute.meta.require_list().ok()?;
    list.path.is_ident("part").then(|| list.tokens.to_string())
}

#[test]
fn calls_are_followed_through_imports_methods_and_markup_but_not_into_a_later_part() {
    let mut program = Program::default();
    program.add_module(&[], "");
    let first = "use crate::b::{self, Line as L};
        fn start() { html! { <b::Card /> }; L::new().draw(); sheet() }
        late! { #[part(paper)] fn sheet() -> Html { b::print() } }";
    let second = "fn Card() {} fn print() {} fn unused() {} struct Line;
        impl Line { fn new() {} fn draw() {} fn erase() {} }";
    program.add_module(&["a".into()], first);
    program.add_module(&["b".into()], second);
    let paths = |pieces: Vec<&Piece>| pieces.iter().map(|it| it.path()).collect::<Vec<_>>();
    assert_eq!(
        paths(program.reach(|it| it.name == "start")),
        ["a::start", "b::Card", "b::Line", "b::new", "b::draw"]
    );
    assert_eq!(
        paths(program.reach(|it| it.part.is_some())),
        ["a::sheet", "b::print"]
    );
}
