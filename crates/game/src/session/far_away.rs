//! Playing someone far away, and following a live game as its server tells it.

use merels_engine::Move;

use super::{Effect, Event, Notice, RefereeRequest, Session};
use crate::{Opponent, SavedGame, Turn};

/// When more plies than this arrive at once, they are not sounded and spoken one by one.
const PLIES_TOLD: usize = 2;

impl Session {
    /// Says whether an event is not for this device to decide. In a live game it then goes to the server.
    pub(super) fn leave_to_far_side(&mut self, event: &Event) -> bool {
        let setup = self.setup();
        let Some(live) = setup.live() else {
            return match *event {
                Event::Resign(side) | Event::OfferDraw(side) => setup.is_far_away(side),
                Event::AcceptDraw => self.draw_offer.is_some_and(|side| setup.is_far_away(!side)),
                _ => false,
            };
        };
        let request = match event {
            Event::Undo => RefereeRequest::TakeBack,
            Event::Resign(_) => RefereeRequest::Resign,
            Event::OfferDraw(_) => RefereeRequest::Draw,
            Event::Rematch => RefereeRequest::Rematch,
            Event::Stalled(is_held) => {
                self.is_held = *is_held;
                return true;
            }
            // The table keeps the offers, the clocks and the names.
            Event::AcceptDraw | Event::DeclineDraw | Event::Pause | Event::Rename(_) => {
                return true;
            }
            _ => return false,
        };
        if live.own_side.is_some() {
            self.effects.push(Effect::Send(self.saved.turn(), request));
        }
        true
    }

    /// The turn that a live game has reached in `told`, if the move there is this device's to make.
    pub(super) fn turn_awaited_in(&self, told: &SavedGame) -> Option<Turn> {
        let turn = told.turn();
        let is_awaited = self.setup().live()?.take_backs == turn.take_backs
            && told.outcome.is_none()
            && self.saved.moves.starts_with(&told.moves)
            && self.setup().is_played_here(self.saved.mover(turn.ply));
        is_awaited.then_some(turn)
    }

    /// The move is in the saved game, so after a reload it is sent again if the server still lacks it.
    pub(super) fn send_awaited_move(&mut self) {
        let saved = &self.saved;
        if let Some(turn) = self.awaited.take_if(|turn| turn.ply < saved.moves.len()) {
            let request = RefereeRequest::Move {
                text: saved.moves[turn.ply].text(saved.start.board()),
                clock: saved.times.get(turn.ply).copied().unwrap_or(0),
            };
            self.effects.push(Effect::Send(turn, request));
        }
    }

    /// Makes this live game what the server says it is, but keeps a move that is on its way there.
    pub(super) fn follow(&mut self, told: &SavedGame) {
        let (Some(own), Some(mut live)) = (self.setup().live(), told.setup.live()) else {
            return;
        };
        if told.id != self.saved.id {
            return;
        }
        let is_ahead = self.saved.moves.len() > told.moves.len();
        if !(is_ahead && self.turn_awaited_in(told).is_some()) {
            self.follow_moves(&told.moves);
            if self.saved.outcome != told.outcome {
                self.edit().outcome = None;
                if let Some(outcome) = told.outcome {
                    self.end(outcome);
                }
            }
            self.saved.times.clone_from(&told.times);
            self.saved.time_left = told.time_left;
        }
        live.own_side = own.own_side;
        if live != own || self.setup().names() != told.setup.names() {
            let setup = &mut self.edit().setup;
            setup.opponent = Opponent::Live(live);
            setup.set_names(told.setup.names());
        }
        self.awaited = self.turn_awaited_in(told);
    }

    fn follow_moves(&mut self, moves: &[Move]) {
        let pairs = self.saved.moves.iter().zip(moves);
        let shared = pairs.take_while(|(own, told)| own == told).count();
        if shared < self.saved.moves.len() {
            self.game.truncate(shared);
            let saved = self.edit();
            saved.moves.truncate(shared);
            saved.pending = None;
            saved.outcome = None;
            self.reset_turn();
            self.notify(Notice::Undone);
        }
        let effects_before = self.effects.len();
        // A forced pass is made as soon as it is due, so the list may grow by two.
        while let Some(&mv) = moves.get(self.saved.moves.len()) {
            self.play(mv);
        }
        if moves.len() - shared > PLIES_TOLD {
            self.effects.truncate(effects_before);
        }
    }

    /// An offer in a game by link must outlast the page, to travel with the next link.
    pub(super) fn keep_draw_offer(&mut self) {
        if let Opponent::ByLink(game) = &mut self.saved.setup.opponent
            && game.draw_offer != self.draw_offer
        {
            game.draw_offer = self.draw_offer;
            self.saved_at = None;
        }
    }

    pub(super) fn restore_draw_offer(&mut self) {
        if let Opponent::ByLink(game) = self.setup().opponent {
            self.draw_offer = game.draw_offer.filter(|_| self.outcome().is_none());
        }
    }
}
