//! The game as a pure function of events and the time.
//!
//! Each update charges the clock, applies the event, and then works out afresh what is due: a
//! request to the computer, a save, a timer. So no event has to remember to start or stop them.

mod clock;
mod computer;
mod event;
mod history;
mod play;
mod remote;
mod terms;

pub use event::{Effect, Event, Moment, Notice, Pause};

use merels_engine::{Game, IllegalMove, Outcome, Position, Reason, Rng, Side, Step};

use crate::identity::Provenance;
use crate::{
    BoardView, GameId, GameSetup, NewGame, Origin, Refusal, SavedGame, Stamp, Starter, Terms,
    TurnInput, WithTerms,
};
use computer::Computer;

/// A game being played. Times are in milliseconds, and `entropy` is any random number.
///
/// ```
/// use merels_game::{Effect, Event, NewGame, Session};
///
/// let (mut session, _) = Session::new(NewGame::default(), 7, 0);
/// let effects = session.update(Event::Typed("d6".into()), 1_000);
/// assert!(effects.iter().any(|effect| matches!(effect, Effect::Save(_))));
/// assert_eq!(session.game().moves().len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    saved: SavedGame,
    terms: Terms,
    /// The game that a rematch or a branch left, whose last save the host may not have stored yet.
    game_before: Option<(GameId, Terms)>,
    /// The moves of `saved` that are not taken back.
    game: Game,
    input: TurnInput,
    browsing: Option<usize>,
    pause: Option<Pause>,
    draw_offer: Option<Side>,
    /// Whether the last event changed a name.
    renaming: bool,
    computer: Computer,
    rng: Rng,
    /// The time of the last update, up to which the clock is charged.
    now: u64,
    /// The same moment in milliseconds since 1970.
    date: u64,
    /// When the game was last saved; `None` if it has changed since.
    saved_at: Option<u64>,
    effects: Vec<Effect>,
}

impl Session {
    /// Starts a game on these terms.
    pub fn start(new: WithTerms<NewGame>, entropy: u64, at: Moment) -> (Self, Vec<Effect>) {
        let mut session = Self::fresh(new, Rng::new(entropy), at);
        let effects = session.conclude();
        (session, effects)
    }

    /// [`Session::start`] on ordinary terms, with one clock for everything.
    pub fn new(new: NewGame, entropy: u64, now: u64) -> (Self, Vec<Effect>) {
        Self::start(new.into(), entropy, Moment::new(now, now))
    }

    /// Takes up a stored game. If its clock was running, it is paused.
    ///
    /// # Errors
    /// If a move is illegal, which no game read from storage or a record holds.
    pub fn take_up(
        mut saved: WithTerms<SavedGame>,
        entropy: u64,
        at: Moment,
    ) -> Result<(Self, Vec<Effect>), IllegalMove> {
        let mut game = saved.replay()?;
        game.truncate(saved.moves.len().saturating_sub(saved.undone));
        // An import of the first release is told by its stamp, which is about to change.
        if saved.origin() == Origin::Record {
            saved.terms.provenance.origin = Some(Origin::Record);
        }
        let mut session = Self::with(saved, game, Rng::new(entropy), at);
        session.reset_turn();
        session.draw_offer = session
            .terms
            .draw_offer
            .filter(|_| session.outcome().is_none());
        session.go_on();
        session.pause_if_timed();
        let effects = session.conclude();
        Ok((session, effects))
    }

    /// [`Session::take_up`] on ordinary terms, with one clock for everything.
    ///
    /// # Errors
    /// If a move is illegal.
    pub fn open(
        saved: SavedGame,
        entropy: u64,
        now: u64,
    ) -> Result<(Self, Vec<Effect>), IllegalMove> {
        Self::take_up(saved.into(), entropy, Moment::new(now, now))
    }

    fn fresh(new: WithTerms<NewGame>, mut rng: Rng, at: Moment) -> Self {
        let WithTerms {
            game: mut new,
            mut terms,
        } = new;
        let seed = *new.setup.seed.get_or_insert(rng.next_u64());
        let mut start = new.start(Side::BOTH[Rng::new(seed).below(2)]);
        if new.position.is_none() {
            start = terms.handicapped(start);
        }
        let flipped = new.setup.starter == Starter::CoinFlip && new.position.is_none();
        let saved = SavedGame::new(rng.next_u64(), new.setup, start, at.date);
        terms.provenance = Provenance::of_new_game(saved.id);
        let mut session = Self::with(WithTerms::new(saved, terms), start.into(), rng, at);
        if flipped {
            session.notify(Notice::CoinFlipped(start.turn()));
        }
        session.after_move();
        session
    }

    fn with(saved: WithTerms<SavedGame>, game: Game, mut rng: Rng, at: Moment) -> Self {
        let WithTerms {
            game: mut saved,
            mut terms,
        } = saved;
        let stamp = Stamp {
            writer: rng.next_u64(),
            revision: 0,
        };
        saved.parent = std::mem::replace(&mut saved.stamp, stamp);
        let mut names = std::mem::take(&mut saved.setup.names);
        saved.setup.clear_computers_name(&mut names);
        saved.setup.names = names;
        terms.take_handicaps_from(&saved.start);
        // Unbeatable bears its name only where that is proved.
        if let Some(skill) = terms.skill(&saved.setup) {
            terms.set_skill(&mut saved.setup, skill.starting_at(&saved.start));
        }
        Self {
            saved,
            terms,
            game_before: None,
            game,
            input: TurnInput::Idle,
            browsing: None,
            pause: None,
            draw_offer: None,
            renaming: false,
            computer: Computer::Idle,
            rng,
            now: at.steady,
            date: at.date,
            saved_at: None,
            effects: Vec::new(),
        }
    }

    /// Applies an event, and says what the host must do. The host must keep to [`Effect::WakeAt`]:
    /// a long silence is taken for a sleeping device, which pauses a timed game.
    pub fn apply(&mut self, event: Event, at: Moment) -> Vec<Effect> {
        self.date = at.date;
        self.pause_after_sleep(at.steady);
        self.handle(event, at.steady)
    }

    /// [`Session::apply`] with one clock for everything, all of whose time is charged.
    pub fn update(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.date = now;
        self.handle(event, now)
    }

    fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.charge_clock(now);
        self.renaming &= matches!(event, Event::Rename(_) | Event::Wake);
        let is_live = self.terms.live.is_some();
        match event {
            _ if is_live && event.needs_referee() => {}
            Event::Pause | Event::Rename(_) if is_live => {}
            Event::Resign(side) | Event::OfferDraw(side) if self.terms.is_far_away(side) => {}
            Event::AcceptDraw
                if self
                    .draw_offer
                    .is_some_and(|side| self.terms.is_far_away(!side)) => {}
            Event::Tap(point) => self.attempt(&|input, at| input.tap(at, point)),
            Event::PickUp(man) => self.attempt(&|input, at| input.pick_up(at, man)),
            Event::Drag { from, to } => self.attempt(&|input, at| input.drag(at, from, to)),
            Event::Typed(text) => self.attempt(&|input, at| input.typed(at, &text)),
            Event::Cancel => self.put_back(),
            Event::Undo | Event::Redo | Event::PlayOn | Event::OfferDraw(_)
                if self.pause.is_some() =>
            {
                self.notify(Notice::Refused(Refusal::Paused));
            }
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Browse(ply) => self.browse(ply),
            Event::PlayOn => self.play_on(),
            Event::Resign(side) => self.end(Outcome::win(!side, Reason::Resignation)),
            Event::OfferDraw(side) => self.offer_draw(side),
            Event::AcceptDraw | Event::DeclineDraw if self.setup().computer().is_some() => {}
            Event::AcceptDraw => self.answer_offer(true),
            Event::DeclineDraw => self.answer_offer(false),
            Event::Rematch => self.rematch(),
            Event::Pause => self.stop_clocks(Pause::Asked),
            Event::Resume => self.pause = None,
            Event::Hidden => self.pause_if_timed(),
            Event::Wake => {}
            Event::Answer(response) => self.receive(response),
            Event::Stalled(stalled) => self.stall(stalled),
            Event::HintUsed if self.outcome().is_some() => {}
            Event::HintUsed => self.edit().hinted = true,
            Event::Rename(names) => self.rename(names),
        }
        self.conclude()
    }

    fn conclude(&mut self) -> Vec<Effect> {
        self.drive_computer();
        self.keep_draw_offer();
        if self.save_is_due() {
            self.save();
        }
        let wake = self
            .clock_wake()
            .into_iter()
            .chain(self.computer.wake())
            .min();
        self.effects.push(Effect::WakeAt(wake));
        std::mem::take(&mut self.effects)
    }

    fn moment(&self) -> Moment {
        Moment::new(self.now, self.date)
    }

    /// The stored game, to be changed and then saved.
    fn edit(&mut self) -> &mut SavedGame {
        self.saved_at = None;
        &mut self.saved
    }

    fn save(&mut self) {
        self.saved.stamp.revision += 1;
        self.saved_at = Some(self.now);
        let is_watched = self.terms.live.is_some() && self.terms.own_side.is_none();
        if !is_watched {
            self.effects
                .push(Effect::Save(Box::new(self.saved.clone())));
        }
    }

    fn notify(&mut self, notice: Notice) {
        self.effects.push(Effect::Notice(notice));
    }

    /// The game as it is stored, with the moves that can be redone.
    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// How the game was set up.
    pub fn setup(&self) -> &GameSetup {
        &self.saved.setup
    }

    /// The moves that stand.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position after the moves that stand, whatever is shown.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The step that has closed a mill and lacks its capture.
    pub fn pending(&self) -> Option<Step> {
        self.input.pending()
    }

    /// How the game ended, unless it goes on or its end is taken back.
    pub fn outcome(&self) -> Option<Outcome> {
        self.saved.outcome.filter(|_| self.saved.undone == 0)
    }

    /// Why the game is paused, if it is.
    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    /// The side whose offer of a draw is unanswered.
    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer
    }

    /// Whether the game goes on and it is the computer's turn.
    pub fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && self.setup().is_computer(self.position().turn())
    }

    /// What the board shows: the game, or the earlier position that is browsed.
    pub fn view(&self) -> BoardView {
        let ply = self.shown_ply();
        let last = ply.checked_sub(1).map(|last| self.game.moves()[last]);
        let input = self.browsing.map_or(self.input, |_| TurnInput::Idle);
        let mut view = input.view(&self.game.positions()[ply], last);
        for (captured, person) in view.captured.iter_mut().zip(&self.terms.persons) {
            *captured -= person.handicap;
        }
        match self.check_turn() {
            Ok(()) => view,
            Err(_) => view.locked(),
        }
    }
}
