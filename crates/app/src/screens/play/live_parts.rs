//! The places on the game screen that live play fills.

use yew::prelude::*;

/// What the code for live play adds to the screen.
#[derive(Default, PartialEq)]
pub struct LiveParts {
    /// Whether each side is connected, where that is news; by [`Side::index`](merels_engine::Side::index).
    pub is_present: [Option<bool>; 2],
    pub news: Option<LiveNews>,
    pub tools: Html,
}

/// Something from the table that takes the status line.
#[derive(PartialEq)]
pub struct LiveNews {
    pub text: String,
    pub actions: Vec<Html>,
}
