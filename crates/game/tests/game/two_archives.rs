//! Two people share, undo, rename, resign, export and import at random, and the games are counted.
//!
//! All games open alike and bear the same few names, so only their identities tell them apart.
//! Links and files arrive late, out of order and more than once.

use std::collections::BTreeMap;

use merels_engine::{Move, Rng, Side};
use merels_game::{Event, Fields};

use crate::memory::{Browser, ready};
use crate::table::Table;
use merels_game::SavedGame;

const OPENING: [&str; 3] = ["d6", "f4", "b4"];
/// The games stay in the placing phase, where none ends by itself.
const MOST_PLIES: usize = 14;

/// How far a game has come: its plies, and whether somebody has resigned.
type Stage = (usize, bool);
/// What an archive or a message holds, by the games' identities.
type Holdings = BTreeMap<String, Stage>;

#[derive(Clone)]
enum Message {
    Link(String),
    Records(String),
    Backup(String),
}

#[derive(Default)]
struct Person {
    browser: Browser,
    /// What the archive must hold, worked out without it.
    expected: Holdings,
}

struct World {
    rng: Rng,
    now: u64,
    people: [Person; 2],
    /// The moves of each game, wherever they were made.
    moves: BTreeMap<String, Vec<Move>>,
    messages: Vec<(Message, Holdings)>,
}

fn identity(game: &SavedGame) -> String {
    Fields::decode(&game.link()).require("id").unwrap()
}

impl World {
    fn act(&mut self, who: usize) {
        self.now += 1;
        let games = self.people[who].browser.games();
        match self.rng.below(20) {
            choice if choice == 0 || games.is_empty() => self.start(who),
            1 => self.send_file(who, false),
            2 => self.send_file(who, true),
            3..=9 if !self.messages.is_empty() => {
                let index = self.rng.below(self.messages.len());
                self.receive(who, index);
            }
            _ => {
                let game = &games[self.rng.below(games.len())];
                self.play(who, game);
            }
        }
    }

    fn start(&mut self, who: usize) {
        let queries = [
            "",
            "white=Ann&black=Bob",
            "white=Ann",
            "minutes=60&increment=1",
        ];
        let mut table = Table::seeded(self.rng.pick(&queries).unwrap(), self.rng.next_u64());
        let game = table.play(OPENING[0]).last_save();
        self.moves.insert(identity(game), game.moves.clone());
        self.people[who].expected.insert(identity(game), (1, false));
        self.people[who].browser.save(game);
    }

    fn play(&mut self, who: usize, game: &SavedGame) {
        let mut table = Table::open(game, self.rng.next_u64(), self.now);
        table.send(Event::Resume);
        let (position, id) = (*table.session.position(), identity(game));
        let stage = self.people[who].expected.get_mut(&id).unwrap();
        let quiet: Vec<_> = position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.capture().is_none())
            .collect();
        let tried = self.rng.pick(&quiet).unwrap();
        let any_move = tried.text(position.board());
        let moves = self.moves.get_mut(&id).unwrap();
        let goes_on = !stage.1 && stage.0 < MOST_PLIES;
        match self.rng.below(20) {
            0..=6 if goes_on && stage.0 == moves.len() => {
                table.play(OPENING.get(stage.0).copied().unwrap_or(&any_move));
                *moves = table.session.game().moves().to_vec();
                stage.0 += 1;
            }
            // A backup does not bring a move that was taken back here after it was made there.
            7..=10 if goes_on && moves.get(stage.0) != Some(&tried) => {
                table.play(&any_move).send(Event::Undo);
            }
            11..=13 => {
                let mut names = game.setup.names();
                names[self.rng.below(2)] = self.rng.pick(&["", "Ann", "Bob", "Cy"]).unwrap().into();
                table.send(Event::Rename(names));
            }
            14 => {
                table.send(Event::Resign(Side::White));
                stage.1 = true;
            }
            _ => {
                let link = table.last_save().as_played().link();
                self.messages
                    .push((Message::Link(link), [(id, *stage)].into()));
            }
        }
        table
            .saves
            .iter()
            .for_each(|saved| self.people[who].browser.save(saved));
    }

    fn send_file(&mut self, who: usize, is_backup: bool) {
        let Person { browser, expected } = &self.people[who];
        let message = if is_backup {
            Message::Backup(ready(browser.page().backup()).unwrap())
        } else {
            Message::Records(browser.export())
        };
        self.messages.push((message, expected.clone()));
    }

    fn receive(&mut self, who: usize, index: usize) {
        let (message, holdings) = &self.messages[index];
        let Person { browser, expected } = &mut self.people[who];
        match message {
            Message::Link(link) => _ = browser.follow(link, self.rng.next_u64()),
            Message::Records(file) => _ = browser.import(file),
            Message::Backup(file) => {
                _ = ready(browser.page().restore(file, &mut |_| true)).unwrap()
            }
        }
        for (id, &(plies, resigned)) in holdings {
            let stage = expected.entry(id.clone()).or_default();
            *stage = (stage.0.max(plies), stage.1 || resigned);
        }
    }

    fn check(&self, who: usize, seed: u64) {
        let games: Vec<_> = self.people[who]
            .browser
            .games()
            .iter()
            .map(SavedGame::as_played)
            .collect();
        let stage = |game: &SavedGame| (identity(game), (game.moves.len(), game.outcome.is_some()));
        let expected = &self.people[who].expected;
        assert_eq!(games.len(), expected.len(), "seed {seed}");
        assert_eq!(
            &games.iter().map(stage).collect::<Holdings>(),
            expected,
            "seed {seed}"
        );
        assert!(
            games
                .iter()
                .all(|game| self.moves[&identity(game)].starts_with(&game.moves)),
            "seed {seed}"
        );
    }
}

#[test]
fn each_archive_holds_every_game_that_reached_it_once_and_as_far_as_it_has_come() {
    let seeds = std::env::var("MERELS_IDENTITY_SEEDS").map_or(12, |text| text.parse().unwrap());
    for seed in 0..seeds {
        let mut world = World {
            rng: Rng::new(seed),
            now: 3_000_000,
            people: Default::default(),
            moves: BTreeMap::new(),
            messages: Vec::new(),
        };
        for _ in 0..150 {
            let who = world.rng.below(2);
            world.act(who);
            world.check(who, seed);
        }
        for who in [0, 1] {
            world.send_file(who, false);
            world.receive(1 - who, world.messages.len() - 1);
            world.check(1 - who, seed);
        }
        assert_eq!(world.people[0].expected, world.people[1].expected);
        assert_eq!(world.people[0].expected.len(), world.moves.len());
    }
}
