//! The course of a game: White's winning above the middle, Black's below.

use merels_coach::Review;
use merels_engine::{Score, Side};
use merels_study::{Action, Chapter};
use yew::prelude::*;

use crate::ui::i18n::t;
use crate::ui::on_text;
use crate::ui::wording::{self, scores};

/// A sure win is 1000; the rest is room for the dots.
const HALF_HEIGHT: i32 = 1250;

/// The picture, under an invisible slider that serves mouse, finger, keys and screen readers alike.
pub fn graph(chapter: &Chapter, review: &Review, act: &Callback<Action>) -> Html {
    let tree = chapter.tree();
    let plies = tree.played().max(1);
    let height = |(ply, score): (usize, &Score)| match tree.position(ply).turn() {
        Side::White => -i32::from(score.expectation()),
        Side::Black => i32::from(score.expectation()),
    };
    let heights = Vec::from_iter(review.scores.iter().enumerate().map(height));

    let mut outline = String::from("M0 0");
    let mut strokes = [String::new(), String::new()];
    for (ply, height) in heights.iter().enumerate() {
        outline += &format!("L{ply} {height}");
        if let Some(before) = ply.checked_sub(1) {
            let is_proved = |ply: usize| {
                ply > 0 && review.scores[ply].is_exact() && review.scores[ply - 1].is_exact()
            };
            // A dashed line must go on unbroken, or each piece would begin its dashes afresh.
            let stroke = &mut strokes[usize::from(is_proved(ply))];
            if before == 0 || is_proved(before) != is_proved(ply) {
                *stroke += &format!("M{before} {}", heights[before]);
            }
            *stroke += &format!("L{ply} {height}");
        }
    }
    outline += "V0";
    let [estimated, proved] = strokes;

    // Each half shows only its own part of the outline.
    let half = |side: Side| {
        let view_box = format!(
            "0 {} {plies} {HALF_HEIGHT}",
            [-HALF_HEIGHT, 0][side.index()]
        );
        html! {
            <svg y={["0", "50%"][side.index()]} height="50%" viewBox={view_box} preserveAspectRatio="none">
                <path class={classes!("graph-area", side.id())} d={outline.clone()} />
            </svg>
        }
    };
    let percent = |part: usize, whole: usize| format!("{}e-2%", part * 10_000 / whole);
    let dots = review.turning_points.iter().map(|turn| {
        let down = (heights[turn.ply + 1] + HALF_HEIGHT) as usize;
        html! { <circle cx={percent(turn.ply + 1, plies)} cy={percent(down, 2 * HALF_HEIGHT as usize)} r="4.5" /> }
    });
    let shown = tree.leaves_game_at(chapter.at());
    let cursor = percent(shown, plies);
    let spoken = [
        wording::last_move(&tree.game(shown), shown),
        scores::verdict(review.scores[shown], tree.position(shown)),
    ];
    let oninput = on_text(act.reform(|ply: String| Action::Go(ply.parse().unwrap_or(0))));
    html! {
        <div class="graph">
            <svg aria-hidden="true">
                { for Side::BOTH.map(half) }
                <line class="graph-middle" x2="100%" y1="50%" y2="50%" />
                <svg viewBox={format!("0 {} {plies} {}", -HALF_HEIGHT, 2 * HALF_HEIGHT)} preserveAspectRatio="none">
                    <path class="graph-line estimated" d={estimated} />
                    <path class="graph-line" d={proved} />
                </svg>
                <line class="graph-cursor" x1={cursor.clone()} x2={cursor} y2="100%" />
                { for dots }
            </svg>
            <input type="range" max={tree.played().to_string()} value={shown.to_string()} {oninput}
                aria-label={t!("graph")} aria-valuetext={spoken.join(". ")} />
        </div>
    }
}
