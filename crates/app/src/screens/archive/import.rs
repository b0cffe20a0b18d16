//! The screen that takes records by paste, file picker and drop.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::dom;
use crate::state::import::{self, ImportReport, ImportStage};
use crate::state::route::Screen;
use crate::ui::i18n::t;
use crate::ui::{Icon, button, field, icon, page};

/// A field to paste into, a file picker, and how the last import went.
#[component]
pub fn ImportScreen() -> Html {
    let report = import::use_import_report();
    import::use_dropped_files();
    use_effect_with((), |()| import::forget_report);
    let pasted = use_node_ref();
    let onsubmit = {
        let pasted = pasted.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            // A text area has an input's `value`.
            if let Some(area) = pasted.cast::<HtmlInputElement>() {
                import::take_text(&area.value());
            }
        }
    };
    let area = html! {
        <textarea ref={pasted} class="record-text" rows="3" placeholder="1. d6 f4 2. b4 d2"
            spellcheck="false" autocapitalize="off" />
    };
    let content = html! {
        <>
            { report.stage.map(progress) }
            <div class="import-report stack" aria-live="polite" tabindex="-1">{ outcome(report) }</div>
            <form class="card stack" {onsubmit}>
                { field(t!("import-paste").into(), area) }
                <div class="row">{ button(t!("import-submit")).primary().submit() }</div>
            </form>
            <div class="drop-zone stack">
                { file_picker(t!("import-choose")) }
                <p class="muted small">{ t!("import-drop") }</p>
            </div>
            <p class="muted">{ t!("import-explained") }</p>
        </>
    };
    page(t!("nav-import").into(), content)
}

/// A button that imports the files that the player picks.
pub fn file_picker(label: String) -> Html {
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        import::take_files(input.files());
        // Otherwise picking the same file again, after mending it, would do nothing.
        input.set_value("");
    };
    html! {
        <label class="button file-picker">
            { icon(Icon::UPLOAD) }
            { label }
            <input type="file" multiple=true {onchange} />
        </label>
    }
}

/// The count stands outside the live region, which would speak every change of it.
fn progress(stage: ImportStage) -> Html {
    let label = match stage {
        ImportStage::Reading(0) => t!("import-busy"),
        ImportStage::Reading(count) => t!("import-reading", count = count),
        ImportStage::Storing(count) => t!("import-storing", count = count),
    };
    let cancel = || {
        focus_report();
        import::cancel();
    };
    html! {
        <div class="notice import-progress">
            <label>{ label }<progress /></label>
            { button(t!("import-cancel")).run(cancel) }
        </div>
    }
}

/// For a button that is about to go, and would take the focus with it.
fn focus_report() {
    dom::focus(".import-report");
}

fn outcome(report: ImportReport) -> Html {
    let paragraphs = |lines: Vec<String>| {
        lines
            .into_iter()
            .map(|line| html! { <p>{ line }</p> })
            .collect::<Html>()
    };
    let offers = report.legal_in.iter().map(|&variant| {
        button(t!("import-open-as", variant = variant)).run(move || {
            focus_report();
            import::open_as(variant);
        })
    });
    html! {
        <>
            if report.stage.is_some() {
                <p class="visually-hidden">{ t!("import-busy") }</p>
            }
            if report.cancelled {
                <p class="notice">{ t!("import-cancelled") }</p>
            }
            if !report.successes.is_empty() {
                <div class="notice success stack">
                    { paragraphs(report.successes) }
                    <div class="row">
                        { button(t!("import-to-archive")).icon(Icon::ARCHIVE).to(Screen::Archive.href()) }
                    </div>
                </div>
            }
            if !report.failures.is_empty() {
                <div class="notice error stack" role="alert">
                    { paragraphs(report.failures) }
                    if !report.legal_in.is_empty() {
                        <div class="row">{ for offers }</div>
                    }
                </div>
            }
        </>
    }
}
