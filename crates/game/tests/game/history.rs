//! Browsing, undo, redo and playing on.

use merels_engine::Side;
use merels_game::{Event, Notice, Refusal};

use crate::memory::Browser;
use crate::table::{BEFORE_MILL, ROUND_TRIP, SLIDING, Table, text};

fn archived(table: &Table) -> Vec<String> {
    let browser = Browser::default();
    table.saves.iter().for_each(|saved| browser.save(saved));
    let mut games: Vec<_> = browser.games().iter().map(text).collect();
    games.sort();
    games
}

#[test]
fn undo_and_redo_across_a_draw_keep_the_board_the_counters_and_the_result() {
    for (limit, rounds, result) in [(50, 2, "1/2-1/2 repetition"), (2, 1, "1/2-1/2 move-limit")] {
        let mut table = Table::new(&format!("{SLIDING}&limit={limit}"));
        let mut states = Vec::new();
        for mv in ROUND_TRIP.split(' ').cycle().take(4 * rounds) {
            states.push((*table.session.position(), table.result()));
            table.play(mv);
        }
        let end = *table.session.position();
        assert_eq!(table.result(), result);
        for state in states.iter().rev() {
            table = table.send(Event::Undo).killed();
            assert_eq!(&(*table.session.position(), table.result()), state);
        }
        for _ in &states {
            table.send(Event::Redo);
        }
        assert_eq!((*table.session.position(), &*table.result()), (end, result));
        assert!(!table.last_save().help.taken_back);
    }
}

#[test]
fn reload_undo_export_hint_and_flag_fall_work_while_a_capture_is_to_be_chosen() {
    let pending = || {
        let mut table = Table::new("minutes=1");
        table.play(BEFORE_MILL).play("g7");
        table
    };
    assert_eq!(
        pending().killed().send(Event::Resume).play("d6").moves(),
        "a7 b6 d7 d6 g7xd6"
    );
    assert_eq!(pending().send(Event::Undo).killed().moves(), BEFORE_MILL);
    let record = pending().last_save().to_record(None).unwrap().to_string();
    assert!(record.ends_with("3. g7 *\n"), "{record}");
    assert!(
        pending()
            .send(Event::HintUsed)
            .play("b6")
            .last_save()
            .help
            .hinted
    );
    let flagged = pending().wait(60_000).killed();
    assert_eq!(
        (&*flagged.result(), &*flagged.moves()),
        ("0-1 time", "a7 b6 d7 d6 g7")
    );
    assert!(flagged.session.view().legal().is_empty());
}

#[test]
fn another_move_after_an_undo_replaces_the_old_one_and_marks_the_game() {
    let mut table = Table::new("");
    table.play("d6 f4").send(Event::Undo).play("b4");
    assert!(!table.session.can_redo() && table.last_save().help.taken_back);
    assert_eq!(archived(&table), ["d6 b4"]);
}

#[test]
fn another_move_in_a_finished_game_leaves_the_result_in_the_archive() {
    let mut table = Table::new("");
    let finished = table
        .play("d6 f4")
        .send(Event::Resign(Side::White))
        .last_save()
        .id;
    assert_eq!(table.send(Event::Undo).play("b4").result(), "*");
    assert_eq!(archived(&table), ["d6 b4", "d6 f4"]);
    let kept = table
        .saves
        .iter()
        .rfind(|saved| saved.id == finished)
        .unwrap();
    assert!(kept.outcome.is_some() && kept.undone == 0 && !kept.help.taken_back);
}

#[test]
fn browsing_changes_nothing_until_play_goes_on_as_a_new_game() {
    let mut table = Table::new("");
    let saves = table.play("d6 f4 b4").saves.len();
    table.send(Event::Browse(1)).tap("a1");
    assert_eq!(
        table.notices.last(),
        Some(&Notice::Refused(Refusal::Browsing))
    );
    assert_eq!(
        (table.session.view().hands, table.saves.len()),
        ([8, 9], saves)
    );
    assert_eq!(table.send(Event::Browse(99)).session.browsing(), None);
    table.send(Event::Browse(1)).send(Event::PlayOn).play("a1");
    assert_eq!(archived(&table), ["d6 a1", "d6 f4 b4"]);
}

#[test]
fn against_the_computer_undo_and_redo_go_by_the_players_turns() {
    let mut table = Table::new("opponent=easy&side=black");
    assert!(!table.reply("d6").session.can_undo());
    table.play("f4").reply("b4").play("d2");
    assert_eq!(table.send(Event::Undo).moves(), "d6 f4 b4");
    assert_eq!(table.send(Event::Undo).moves(), "d6");
    assert_eq!(table.send(Event::Redo).moves(), "d6 f4 b4");
    assert_eq!(
        table.send(Event::Redo).reply("a1").moves(),
        "d6 f4 b4 d2 a1"
    );
}
