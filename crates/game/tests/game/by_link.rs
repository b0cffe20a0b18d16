//! Two people play by link, each with an archive, and do things out of turn.

use merels_engine::Side::{Black, White};
use merels_game::storage::Arrival;
use merels_game::{Event, LinkNews};

use crate::memory::{Browser, ready};
use crate::table::{Table, text};

struct Friend {
    browser: Browser,
    table: Table,
}

impl Friend {
    fn store(&mut self) {
        self.table
            .saves
            .drain(..)
            .for_each(|saved| self.browser.save(&saved));
    }

    fn act(&mut self, event: Event) -> &mut Self {
        self.table.send(event);
        self.store();
        self
    }

    fn play(&mut self, mv: &str) -> &mut Self {
        self.table.play(mv);
        self.store();
        self
    }

    fn link(&self) -> String {
        self.table
            .session
            .saved()
            .clone()
            .without_undone()
            .link_for_opponent()
    }

    fn open(&mut self, link: &str) -> Arrival {
        let entropy = self.table.session.saved().stamp.writer;
        let (table, arrival) = self.browser.follow(link, entropy);
        self.table = table;
        arrival
    }

    fn news(&self) -> Option<LinkNews> {
        self.table.session.saved().link_news()
    }

    /// The moves and the result of each game in the archive.
    fn games(&self) -> Vec<String> {
        let games = self.browser.games().into_iter().map(|game| {
            let result = game.outcome.map_or("*", |outcome| outcome.result());
            format!("{} {result}", text(&game.as_played()))
        });
        let mut games = Vec::from_iter(games);
        games.sort();
        games
    }
}

/// Ann has White, and both have seen `d6 f4`.
fn friends() -> (Friend, Friend) {
    let friend = |query, entropy| Friend {
        browser: Browser::default(),
        table: Table::seeded(query, entropy),
    };
    let (mut ann, mut bob) = (friend("opponent=remote", 1), friend("", 2));
    bob.open(&ann.play("d6").link());
    ann.open(&bob.play("f4").link());
    (ann, bob)
}

#[test]
fn a_rematch_brings_the_result_that_was_not_sent() {
    let (mut ann, mut bob) = friends();
    ann.play("b4").act(Event::Resign(White)).act(Event::Rematch);
    assert_eq!(ann.news(), Some(LinkNews::Invitation));
    ann.table = Table::open(&ann.browser.resume().unwrap(), 7, 3_000_000);
    assert_eq!(bob.open(&ann.link()), Arrival::New);
    assert_eq!(bob.games(), ["d6 f4 b4 0-1"]);

    ann.open(&bob.play("a1").link());
    assert!(!bob.link().contains("earlier"));
    bob.open(&ann.play("g7").link());
    assert_eq!(bob.games(), ["a1 g7 *", "d6 f4 b4 0-1"]);
    assert_eq!(ann.games(), bob.games());
}

#[test]
fn a_result_travels_only_until_the_rematch_is_answered() {
    let (mut ann, mut bob) = friends();
    bob.act(Event::Resign(Black)).act(Event::Rematch).play("a1");
    assert!(bob.link().contains("earlier="));
    ann.open(&bob.link());
    bob.open(&ann.play("g7").link());
    assert!(!bob.link().contains("earlier="));
}

#[test]
fn a_rematch_on_both_sides_is_one_game() {
    let (mut ann, mut bob) = friends();
    bob.open(&ann.act(Event::Resign(White)).link());
    assert_eq!(bob.news(), None);
    let invitation = ann.act(Event::Rematch).link();
    let first_move = bob.act(Event::Rematch).play("a1").link();
    assert_eq!(bob.open(&invitation), Arrival::Older);
    ann.open(&first_move);
    bob.open(&ann.play("g7").link());
    for friend in [&ann, &bob] {
        assert_eq!(friend.games(), ["a1 g7 *", "d6 f4 0-1"]);
    }
}

#[test]
fn rematch_finds_the_one_that_the_friend_has_begun() {
    let (mut ann, mut bob) = friends();
    let result = ann.act(Event::Resign(White)).link();
    bob.open(&result);
    ann.open(&bob.act(Event::Rematch).play("a1").link());
    ann.open(&result);
    ann.act(Event::Rematch);
    let begun = ready(ann.browser.page().later_state(ann.table.session.saved()));
    assert_eq!(text(&begun.unwrap()), "a1");
    assert_eq!(ann.games(), ["a1 *", "d6 f4 0-1"]);
}

#[test]
fn a_move_that_is_mended_after_sending_replaces_the_first_in_either_order() {
    for order in [[0, 1, 0], [1, 0, 1]] {
        let (mut ann, mut bob) = friends();
        let links = [
            ann.play("b4").link(),
            ann.act(Event::Undo).play("d2").link(),
        ];
        for index in order {
            bob.open(&links[index]);
        }
        assert_eq!(ann.open(&links[0]), Arrival::Older);
        for friend in [&ann, &bob] {
            assert_eq!(friend.games(), ["d6 f4 d2 *"]);
        }
    }
}

#[test]
fn a_move_that_was_answered_stands_on_both_sides() {
    let (mut ann, mut bob) = friends();
    bob.open(&ann.play("b4").link());
    let answer = bob.play("a1").link();
    let mended = ann.act(Event::Undo).play("d2").link();
    assert_eq!(bob.open(&mended), Arrival::Answered);
    assert_eq!(ann.open(&answer), Arrival::Answered);
    bob.open(&ann.play("g7").link());
    bob.open(&mended);
    for friend in [&ann, &bob] {
        assert_eq!(friend.games(), ["d6 f4 b4 a1 g7 *"]);
    }
}

#[test]
fn a_declined_draw_is_sent_as_an_answer_and_is_not_offered_again() {
    let (mut ann, mut bob) = friends();
    let offer = ann.act(Event::OfferDraw(White)).link();
    assert_eq!(ann.news(), Some(LinkNews::Offer));
    bob.open(&offer);
    bob.act(Event::DeclineDraw).open(&offer);
    assert_eq!(bob.table.session.draw_offer(), None);
    assert_eq!(bob.news(), Some(LinkNews::Answer));

    assert_eq!(ann.open(&bob.link()), Arrival::Declined);
    assert_eq!((ann.table.session.draw_offer(), ann.news()), (None, None));
    bob.open(&ann.play("b4").act(Event::OfferDraw(White)).link());
    assert_eq!(bob.table.session.draw_offer(), Some(White));
    assert_eq!(
        bob.act(Event::DeclineDraw).play("a1").news(),
        Some(LinkNews::Move)
    );
}

#[test]
fn a_declined_draw_does_not_come_back_with_a_move_that_crossed_the_answer() {
    let (mut ann, mut bob) = friends();
    bob.open(&ann.act(Event::OfferDraw(White)).link());
    bob.act(Event::DeclineDraw).open(&ann.play("b4").link());
    assert_eq!(bob.table.moves(), "d6 f4 b4");
    assert_eq!(bob.table.session.draw_offer(), None);
}
