//! The messages as version 1 spells them, and the page's end of the line.

use merels_engine::Side;
use merels_game::{Effect, Event, Moment, NewGame, RefereeRequest, SavedGame, Session};
use merels_live::{
    Action, Client, Hello, Purpose, Refusal, Reply, Request, SeatKey, Table, TableId,
};

#[test]
fn every_request_is_read_as_it_is_written() {
    for text in [
        "v=1",
        "v=1&secret=000102030405060708090a0b0c0d0e0f&peek=on",
        "v=1&join=%3Cb%3EBo+%26+Co",
        "v=1&create=variant%3Dsix%26opponent%3Dremote%26side%3Dwhite",
        "beat=12",
        "act=0&game=5&take-backs=1&ply=20&move=a1-a4xb6&clock=900",
        "act=1&game=5&take-backs=0&ply=2&resign=on",
        "act=1&game=5&take-backs=0&ply=2&offer=take-back",
        "act=1&game=5&take-backs=0&ply=2&accept=7",
        "act=1&game=5&take-backs=0&ply=2&decline=7",
        "act=1&game=5&take-backs=0&ply=2&claim=on",
        "act=1&game=5&take-backs=0&ply=2&greet=well-played",
    ] {
        assert_eq!(Request::read(text).unwrap().text(), text);
    }
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    for (text, why) in [
        ("v=0", Refusal::OldPage),
        ("v=2&anything", Refusal::OldServer),
        ("", Refusal::Unreadable),
        ("v=1&secret=12", Refusal::Unreadable),
        ("v=1&create=opponent%3Dmaster", Refusal::Unreadable),
        (
            "act=1&game=5&take-backs=0&ply=2&greet=free+text",
            Refusal::Unreadable,
        ),
        (&format!("v=1&join={}", "n".repeat(61)), Refusal::LongName),
        (&"x".repeat(4097), Refusal::TooLarge),
    ] {
        assert_eq!(Request::read(text), Err(why), "{text}");
    }
    assert_eq!(
        Reply::read("revision=1&game=v%3D3"),
        Reply::Refused(Refusal::OldPage)
    );
}

const AT: Moment = Moment::new(0, 0);

/// White's page, at a table where both are seated.
struct Page {
    table: Table,
    client: Client,
    session: Session,
}

impl Page {
    fn new(query: &str) -> Self {
        let new = NewGame::parse(&format!("opponent=remote&{query}")).unwrap();
        let mut table = Table::new(TableId(1), new, SeatKey(1), 7, AT);
        table.join(SeatKey(2), "", AT);
        let game = table.view(Some(SeatKey(1)), 0).game;
        Self::loaded(table, game)
    }

    fn loaded(table: Table, stored: SavedGame) -> Self {
        let (secret, purpose) = (None, Purpose::Enter);
        let mut page = Self {
            table,
            client: Client::new(Hello { secret, purpose }),
            session: Session::take_up(stored, 3, AT).unwrap().0,
        };
        page.hear(page.reply(None));
        page
    }

    fn reply(&self, done: Option<u32>) -> Reply {
        let view = Box::new(self.table.view(Some(SeatKey(1)), 0));
        Reply::read(&Reply::Table { view, done }.text())
    }

    fn hear(&mut self, reply: Reply) {
        if self.client.hear(reply) {
            let told = self.client.view().unwrap().game.clone();
            self.apply(Event::Told(Box::new(told)), AT);
        }
    }

    fn apply(&mut self, event: Event, at: Moment) -> Vec<Effect> {
        let effects = self.session.apply(event, at);
        for effect in &effects {
            if let Effect::Send(turn, request) = effect {
                self.client.act(*turn, request.clone().into());
            }
        }
        effects
    }

    fn requests(&mut self) -> Vec<Request> {
        self.client.requests()
    }

    fn deliver(&mut self) {
        for request in self.requests() {
            if let Request::Act {
                number,
                turn,
                action,
            } = request
            {
                self.table.act(Side::White, turn, &action, AT);
                self.hear(self.reply(Some(number)));
            }
        }
    }

    fn black(&mut self, action: Action) {
        let turn = self.table.view(None, 0).game.turn();
        self.table.act(Side::Black, turn, &action, AT);
        self.hear(self.reply(None));
    }

    fn play(&mut self, white: &str, black: &str) {
        self.apply(Event::Typed(white.into()), AT);
        self.deliver();
        let (text, clock) = (black.to_owned(), 0);
        self.black(Action::Move { text, clock });
    }

    fn plies(&self) -> usize {
        self.session.game().moves().len()
    }
}

#[test]
fn a_move_is_sent_once_again_at_each_beat_and_again_after_a_reload() {
    let mut page = Page::new("");
    page.apply(Event::Typed("d6".into()), AT);
    let sent = page.requests();
    assert_eq!((sent.len(), page.requests().len()), (1, 0));
    page.hear(Reply::Beat);
    assert_eq!(page.requests(), [Request::Beat(2), sent[0].clone()]);

    let stored = SavedGame::from_text(&page.session.saved().to_text()).unwrap();
    let mut page = Page::loaded(page.table, stored);
    page.deliver();
    page.hear(Reply::Beat);
    assert_eq!((page.plies(), page.requests()), (1, vec![Request::Beat(3)]));
}

#[test]
fn a_move_that_was_taken_back_is_not_sent_again_by_a_tab_that_missed_it() {
    let mut page = Page::new("");
    page.play("d6", "f4");
    let (stale, late_reply) = (page.session.saved().clone(), page.reply(None));
    page.apply(Event::Undo, AT);
    page.deliver();
    page.black(Action::Accept(
        page.client.view().unwrap().offers.last().unwrap().number,
    ));
    page.hear(late_reply);
    assert_eq!(page.plies(), 0);

    let mut page = Page::loaded(page.table, stale);
    assert_eq!((page.plies(), page.requests()), (0, vec![]));
}

#[test]
fn the_page_decides_nothing_by_itself() {
    let mut page = Page::new("minutes=1");
    page.play("d6", "f4");
    let late = Moment::new(400_000, 0);
    for event in [
        Event::Hidden,
        Event::Pause,
        Event::Undo,
        Event::Resign(Side::Black),
        Event::Rematch,
    ] {
        let effects = page.apply(event, late);
        assert!(
            !effects
                .iter()
                .any(|effect| matches!(effect, Effect::Save(_)))
        );
    }
    let session = &page.session;
    assert_eq!(
        (page.plies(), session.outcome(), session.pause()),
        (2, None, None)
    );
    assert!(!session.allows_help());
    page.apply(Event::Typed("b4".into()), AT);
    page.apply(Event::Typed("d2".into()), AT);
    assert_eq!(page.plies(), 3);

    page.black(Action::Resign);
    assert_eq!(page.plies(), 2);
    assert!(page.session.outcome().is_some() && page.session.allows_help());
}

#[test]
fn the_clocks_stand_while_the_game_is_held() {
    let mut page = Page::new("minutes=1");
    page.play("d6", "f4");
    page.apply(Event::Stalled(true), Moment::new(1_000, 0));
    page.apply(Event::Stalled(false), Moment::new(30_000, 0));
    assert_eq!(page.session.time_left(Side::White, 32_000), Some(57_000));
}

#[test]
fn whatever_a_player_asks_of_the_server_is_an_effect() {
    let mut page = Page::new("");
    page.play("d6", "f4");
    let turn = page.session.saved().turn();
    let (text, clock) = ("b4".to_owned(), 0);
    for (event, request) in [
        (Event::Undo, RefereeRequest::TakeBack),
        (Event::OfferDraw(Side::White), RefereeRequest::Draw),
        (Event::Resign(Side::White), RefereeRequest::Resign),
        (Event::Rematch, RefereeRequest::Rematch),
        (
            Event::Typed(text.clone()),
            RefereeRequest::Move { text, clock },
        ),
    ] {
        let effects = page.apply(event, AT);
        let sent = Vec::from_iter(
            effects
                .into_iter()
                .filter(|it| matches!(it, Effect::Send(..))),
        );
        assert_eq!(sent, [Effect::Send(turn, request)]);
    }
}

#[test]
fn a_move_after_a_forced_pass_waits_for_the_one_before_it() {
    // Black is blocked for as long as White moves the man on d5.
    let mut page = Page::new("blocked=passes&position=BBB/.W./.W./W...WB/.../.../..W+w+0+0");
    for mv in ["d5-c5", "c5-d5"] {
        page.apply(Event::Typed(mv.into()), AT);
    }
    assert_eq!((page.plies(), page.requests().len()), (4, 1));
    page.hear(Reply::Beat);
    page.deliver();
    page.deliver();
    assert_eq!(
        page.table.view(None, 0).game.moves,
        page.session.saved().moves
    );
}
