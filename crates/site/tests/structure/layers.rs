//! The app's layers: imports point only downward, and state lives in the stores.

use crate::source::{ItemPath, modules, named, shipped};

/// From the bottom up.
const LAYERS: [&str; 6] = ["browser", "ui", "state", "widgets", "screens", "shell"];
const MOST_FILES_WITH_A_THREAD_LOCAL: usize = 6;

/// What is wrong with a module's imports.
fn breaches(module: &[String], source: &str) -> Vec<String> {
    let height = |path: &[String]| LAYERS.iter().position(|layer| *layer == path[0]);
    let own = height(module).unwrap_or_else(|| panic!("{module:?} is in no layer"));
    let is_forbidden = |path: &ItemPath| {
        let is_other_screen =
            module[0] == "screens" && path[0] == "screens" && path.get(1) != module.get(1);
        let is_board_with_state = module.get(1).is_some_and(|part| part == "board")
            && module[0] == "widgets"
            && path[0] == "state";
        height(path).is_none_or(|other| other > own) || is_other_screen || is_board_with_state
    };
    // A path that begins with a child module stays within this one, so it breaks no rule.
    named(module, shipped(source), &|_| false)
        .into_iter()
        .filter(is_forbidden)
        .map(|path| format!("{} imports {}", module.join("::"), path.join("::")))
        .collect()
}

#[test]
fn imports_point_only_downward_and_no_screen_imports_another() {
    let modules = modules();
    assert!(modules.len() > LAYERS.len());
    let all: Vec<_> = modules
        .iter()
        .flat_map(|(module, source)| breaches(module, source))
        .collect();
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    for (module, source, count) in [
        ("ui::button", "use crate::state::game;", 1),
        (
            "ui::button",
            "use crate::{browser::dom, state::{game, route}};",
            2,
        ),
        ("ui::button", "use super::super::shell::start;", 1),
        (
            "state::game",
            "fn f() { html! { <crate::widgets::Board /> } }",
            1,
        ),
        (
            "state::game",
            "fn f(route: crate::shell::Route) { crate::start() }",
            2,
        ),
        ("screens::play::keys", "use crate::screens::study::keys;", 1),
        ("screens::play", "use super::study;", 1),
        ("widgets::board::view", "use crate::state::settings;", 1),
        (
            "screens::play::keys",
            "use super::{clock, dialogs}; use crate::ui::button; pub(crate) fn f() {}",
            0,
        ),
    ] {
        let module: ItemPath = module.split("::").map(String::from).collect();
        assert_eq!(breaches(&module, source).len(), count, "{source}");
    }
}

#[test]
fn few_files_keep_a_thread_local() {
    let mut keepers = modules();
    keepers.retain(|(_, source)| source.contains("thread_local!"));
    let names: Vec<_> = keepers
        .iter()
        .map(|(module, _)| module.join("::"))
        .collect();
    assert!(names.len() <= MOST_FILES_WITH_A_THREAD_LOCAL, "{names:?}");
}

#[test]
fn browser_services_draw_nothing_and_nothing_signals_by_window_events() {
    for (module, source) in modules() {
        assert!(
            module[0] != "browser" || !source.contains("html!"),
            "{module:?}"
        );
        assert!(!source.contains("dispatch_event"), "{module:?}");
    }
}
