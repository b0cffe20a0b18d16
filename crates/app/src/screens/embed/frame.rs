//! What stands round the board of every embed.

use merels_engine::Side;
use merels_game::BoardView;
use yew::prelude::*;

use crate::ui::i18n::t;
use crate::ui::{Icon, icon};
use crate::widgets::board::man_icon;

/// What every embed is made of.
pub struct Frame {
    pub title: String,
    /// The two names in the title, if it is made of those. Each is cut at its own end.
    pub players: Option<[String; 2]>,
    /// What stands beside the title.
    pub choice: Html,
    /// The address of the same on the site.
    pub link: String,
    pub board: Html,
    /// For the hands, and for whose turn it is, if anyone's.
    pub view: (BoardView, Option<Side>),
    pub text: Html,
    pub controls: Html,
}

impl Frame {
    pub fn draw(self) -> Html {
        let (view, turn) = self.view;
        let hand = |side: Side| {
            let count = view.hands[side.index()];
            html! {
                <p class={classes!("embed-hand", side.id(), (turn == Some(side)).then_some("to-move"))}
                    role="img" aria-label={t!("said-hand", side = side, count = count)}>
                    { man_icon(side) }{ (count > 0).then_some(count) }
                </p>
            }
        };
        html! {
            <div class="embedded">
                <header>
                    <h1 title={self.title.clone()}>
                        if let Some([white, black]) = self.players {
                            <bdi>{ white }</bdi><span>{ " – " }</span><bdi>{ black }</bdi>
                        } else {
                            <bdi>{ self.title }</bdi>
                        }
                    </h1>
                    { self.choice }
                    <a href={self.link} target="_blank" rel="noopener"
                        aria-label={t!("embed-open")} title={t!("embed-open")}>
                        { "Merels" }{ icon(Icon::ARROW) }
                    </a>
                </header>
                <div class="embed-table">
                    { hand(Side::White) }<div class="drawing">{ self.board }</div>{ hand(Side::Black) }
                </div>
                // It scrolls, which the keyboard must be able to do too.
                <div class="embed-text" role="status" tabindex="0">{ self.text }</div>
                { self.controls }
            </div>
        }
    }
}

/// Says why there is nothing to show.
pub fn problem(text: String) -> Html {
    html! {
        <div class="embed-problem stack">
            <h1>{ t!("link-bad") }</h1>
            <p class="notice error" role="alert">{ text }</p>
        </div>
    }
}
