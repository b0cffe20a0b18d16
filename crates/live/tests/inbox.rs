//! What a device makes of its feed, and what it keeps for the line.

use merels_engine::{Side, Side::Black, Side::White};
use merels_game::{Document, Fields, Moment, NewGame};
use merels_live::{Action, Inbox, Offer, SeatKey, Standing, Table, TableId, TableView};

const AT: Moment = Moment::new(0, 0);
const ANN: SeatKey = SeatKey(1);
const TABLE: TableId = TableId(9);

/// Ann's device. She is White, and it is her turn after `d6 f4`.
struct Device {
    table: Table,
    inbox: Inbox,
}

impl Device {
    fn new() -> Self {
        let mut table = Table::new(
            TABLE,
            NewGame::parse("opponent=remote").unwrap(),
            ANN,
            7,
            AT,
        );
        table.join(SeatKey(2), "Bob", AT);
        let inbox = Inbox::default();
        let mut device = Self { table, inbox };
        assert_eq!(device.act(White, a_move("d6")), None);
        assert_eq!(
            device.act(Black, a_move("f4")),
            Some((Standing::OwnTurn, None))
        );
        device
    }

    fn view(&self) -> TableView {
        self.table.view(Some(ANN), 0)
    }

    /// Gives what Ann is alerted to, and checks that the inbox survives being stored.
    fn act(&mut self, side: Side, action: Action) -> Option<(Standing, Option<Offer>)> {
        let before = self.view();
        self.table.act(side, before.game.turn(), &action, AT);
        let alert = self.inbox.hear(&self.view(), before.game.outcome.is_some());
        let mut fields = Fields::default();
        self.inbox.write(&mut fields);
        assert_eq!(
            Inbox::read(&Fields::decode(&fields.to_string())).unwrap(),
            self.inbox
        );
        alert.map(|it| (it.standing, it.offer))
    }

    fn standings(&self) -> Vec<(Standing, Option<Offer>)> {
        let followed = self.inbox.followed().iter();
        followed.map(|it| (it.standing, it.offer)).collect()
    }
}

fn a_move(text: &str) -> Action {
    let text = text.to_owned();
    Action::Move { text, clock: 0 }
}

#[test]
fn a_turn_and_an_offer_alert_once_and_stay_until_they_are_dealt_with() {
    let mut ann = Device::new();
    let (stale, asked) = (ann.view(), (Standing::OwnTurn, Some(Offer::Draw)));
    assert_eq!(ann.act(Black, Action::Offer(Offer::Draw)), Some(asked));
    assert_eq!(ann.inbox.hear(&ann.view(), false), None);
    assert_eq!(ann.inbox.hear(&stale, false), None);
    ann.inbox.see(stale.game.id);
    assert_eq!(ann.standings(), [asked]);
    assert_eq!(ann.act(White, a_move("b4")), None);
    assert_eq!(ann.standings(), [(Standing::Waiting, None)]);
}

#[test]
fn a_result_stays_until_it_is_seen_even_behind_a_rematch() {
    let mut ann = Device::new();
    let first = ann.view().game.id;
    assert_eq!(
        ann.act(Black, Action::Resign),
        Some((Standing::Ended, None))
    );
    ann.act(Black, Action::Offer(Offer::Rematch));
    ann.act(White, Action::Offer(Offer::Rematch));
    assert_eq!(
        ann.standings(),
        [(Standing::Ended, None), (Standing::Waiting, None)]
    );
    ann.inbox.see(first);
    assert_eq!(ann.standings(), [(Standing::Waiting, None)]);
}

#[test]
fn after_a_result_was_seen_only_the_offer_of_a_rematch_is_news() {
    let mut ann = Device::new();
    ann.act(Black, Action::Resign);
    ann.inbox.see(ann.view().game.id);
    assert_eq!(
        (ann.inbox.hear(&ann.view(), true), ann.standings()),
        (None, vec![])
    );
    let asked = ann.act(Black, Action::Offer(Offer::Rematch));
    assert_eq!(asked, Some((Standing::Seen, Some(Offer::Rematch))));
}

#[test]
fn a_deleted_game_and_a_lost_table_are_followed_no_more() {
    let (mut deleted, mut lost) = (Device::new(), Device::new());
    deleted.inbox.delete(deleted.view().game.id);
    assert_eq!(deleted.act(White, Action::Resign), None);
    lost.inbox.keep_tables(|_| false);
    assert_eq!((deleted.standings(), lost.standings()), (vec![], vec![]));
}

#[test]
fn an_errand_outlasts_the_page_and_is_reported_only_if_the_game_went_on_without_it() {
    for (action, is_late_after_a_move) in [
        (Action::Resign, false),
        (Action::Offer(Offer::Draw), true),
        (Action::Offer(Offer::TakeBack), true),
    ] {
        for has_moved in [false, true] {
            let mut ann = Device::new();
            ann.act(White, a_move("b4"));
            assert!(
                ann.inbox
                    .post(TABLE, ann.view().game.turn(), action.clone(), true)
            );
            ann.act(Black, a_move(if has_moved { "d2" } else { "nothing" }));
            let errand = ann.inbox.finish(ann.inbox.errands()[0].number).unwrap();
            ann.table.act(White, errand.turn, &errand.action, AT);
            assert_eq!(
                errand.came_too_late(&ann.view()),
                has_moved && is_late_after_a_move
            );
            assert_eq!(ann.inbox.errands(), []);
        }
    }
}

/// Never edit this text: add one for a new version.
#[test]
fn the_first_stored_format_opens() {
    let text = "since=5&notifies=true&last-number=1&followed=0000000000000009.31.4.turn.draw&deleted=7\
        &errands=table%3D0000000000000009%26act%3D1%26game%3D31%26take-backs%3D0%26ply%3D2%26resign%3Don\
        %26waited%3Dtrue";
    let inbox = Inbox::read(&Fields::decode(text)).unwrap();
    assert_eq!(inbox.of(31).unwrap().offer, Some(Offer::Draw));
    assert_eq!(inbox.errands()[0].action, Action::Resign);
    assert!(inbox.is_deleted(7) && inbox.notifies);
}
