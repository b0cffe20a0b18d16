//! A board in the guide, which the reader steps through.

use merels_learn::Diagram;
use yew::prelude::*;

use super::parts::supplies;
use crate::ui::i18n::t;
use crate::ui::{Icon, button};
use crate::widgets::board::{Highlight, Scene, SvgBoard};

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    pub diagram: Diagram,
    /// One for each frame.
    pub captions: Vec<String>,
}

#[component]
pub fn Figure(FigureProps { diagram, captions }: &FigureProps) -> Html {
    let step = use_state(|| 0_usize);
    let (shown, count) = (*step, diagram.frames.len());
    let frame = &diagram.frames[shown];
    let scene = Scene::from(&frame.situation.picture())
        .mark(Highlight::Hint, frame.marked)
        .mark(Highlight::Threat, frame.dangers)
        .mark(Highlight::Wrong, frame.crossed);
    let go = |to: usize| {
        let step = step.setter();
        Callback::from(move |()| step.set(to % count))
    };
    let forward = match shown + 1 == count {
        true => button(t!("diagram-again")).icon(Icon::ROTATE),
        false => button(t!("diagram-next")).icon(Icon::NEXT).primary(),
    };
    // Every caption takes up its room, so that the buttons stay under the finger.
    let room = captions
        .iter()
        .map(|caption| html! { <span aria-hidden="true">{ caption }</span> });
    html! {
        <figure class="diagram card">
            <SvgBoard {scene} />
            <div>
                { supplies(&frame.situation.position) }
                <p class="diagram-caption"><span aria-live="polite">{ &captions[shown] }</span>{ for room }</p>
                if count > 1 {
                    <div class="row">
                        { button(t!("diagram-previous")).icon(Icon::PREVIOUS)
                            .disabled(shown == 0).on(go(shown + count - 1)) }
                        <span class="muted small">{ t!("diagram-step", step = shown + 1, count = count) }</span>
                        { forward.on(go(shown + 1)) }
                    </div>
                }
            </div>
        </figure>
    }
}
