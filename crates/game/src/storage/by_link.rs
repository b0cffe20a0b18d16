//! What a link adds to a game by link beside further moves: a mended move, an offer and its
//! answer, and the end of the game before.

use merels_engine::{Move, Side};

use super::arrival::{Way, find, merge, off_board, played, receive_link};
use super::{Archive, Arrival, Database, QuickStore, Received, StorageError};
use crate::by_link::EarlierGames;
use crate::{GameId, LinkGame, Opponent, SavedGame};

/// The ply at which two copies part because its move was taken back, and who made that.
fn mended_move(own: &SavedGame, copy: &SavedGame) -> Option<(usize, Side)> {
    let take_backs = [own.by_link()?.take_backs, copy.by_link()?.take_backs];
    let mut pairs = played(own).0.iter().zip(played(copy).0);
    let ply = pairs.position(|(ours, theirs)| ours != theirs)?;
    let author = own.mover(ply);
    let is_one_game = own.serial() == copy.serial() && own.start == copy.start;
    let is_mended = take_backs.iter().any(|counts| counts[author.index()] > 0);
    (is_one_game && is_mended).then_some((ply, author))
}

fn is_answered(game: &SavedGame, (ply, author): (usize, Side)) -> bool {
    let mut later = played(game).0.iter().enumerate().skip(ply);
    later.any(|(ply, &mv)| game.mover(ply) != author && mv != Move::PASS)
}

/// What `copy` is to `own`, if they differ by a move that was taken back after it was sent.
/// The move that was answered stands, and else the later one.
pub(super) fn compare_mended(own: &SavedGame, copy: &SavedGame) -> Option<Arrival> {
    let mended @ (_, author) = mended_move(own, copy)?;
    let take_backs = |game: &SavedGame| Some(game.by_link()?.take_backs[author.index()]);
    let copy_stands = match [own, copy].map(|game| is_answered(game, mended)) {
        [true, true] => return None,
        [false, false] if take_backs(copy) == take_backs(own) => return None,
        [false, false] => take_backs(copy) > take_backs(own),
        [_, is_answered] => is_answered,
    };
    let dropped = if copy_stands { own } else { copy };
    // A game that ended on the board is never dropped.
    if dropped.outcome != off_board(dropped) {
        return None;
    }
    let brings_result = own.outcome.is_none() && copy.outcome.is_some();
    Some(if copy_stands || brings_result {
        Arrival::Updated
    } else {
        Arrival::Older
    })
}

/// What the player must be told, where [`Arrival::Updated`] or [`Arrival::Older`] would hide it.
pub(super) fn surprise(own: &SavedGame, copy: &SavedGame) -> Option<Arrival> {
    let (ours, told) = (own.by_link()?, copy.by_link()?);
    let came_too_late = mended_move(own, copy).is_some_and(|mended @ (_, author)| {
        let is_own_later = ours.take_backs[author.index()] > told.take_backs[author.index()];
        let earlier = if is_own_later { copy } else { own };
        is_answered(earlier, mended)
    });
    let is_declined = ours.draw_offer == Some(ours.own_side) && told.declined > ours.declined;
    if own.outcome.or(copy.outcome).is_some() {
        None
    } else if came_too_late {
        Some(Arrival::Answered)
    } else {
        is_declined.then_some(Arrival::Declined)
    }
}

/// A link says whose it is, but a player who opens the one that they sent keeps their side.
pub(super) fn take_side_and_offer(game: &mut SavedGame, told: LinkGame, arrival: Arrival) {
    let mut own = match game.setup.opponent {
        _ if game.setup.time_control.is_some() => return,
        Opponent::Computer(_) | Opponent::Live(_) => return,
        Opponent::Here => LinkGame::new(told.own_side),
        Opponent::ByLink(own) => own,
    };
    // Whoever has not heard of the last refusal is still making the offer that it was for.
    let is_open = |&side: &Side| side != own.own_side && told.declined >= own.declined;
    let offer = told.draw_offer.filter(is_open);
    if arrival == Arrival::Updated || (arrival == Arrival::Known && offer.is_some()) {
        own.draw_offer = offer;
    } else if told.declined > own.declined {
        own.draw_offer = None;
    }
    own.declined = own.declined.max(told.declined);
    // A count goes with the moves. Taken without them, it would pass them off as the later ones.
    if arrival != Arrival::Older {
        for (count, told) in own.take_backs.iter_mut().zip(told.take_backs) {
            *count = told.max(*count);
        }
    }
    if arrival == Arrival::Updated && told.own_side == own.own_side {
        game.identity.earlier = EarlierGames::default();
    }
    game.setup.opponent = Opponent::ByLink(own);
}

impl<L: QuickStore + Clone, S: Database> Archive<L, S> {
    /// As [`GameList::receive_link`](super::GameList::receive_link), and stores the ends of
    /// earlier games that the link of a rematch carries. The error says why those are not stored.
    pub async fn open_link(&self, copy: SavedGame, id: GameId) -> (Received, Option<StorageError>) {
        let games = self.list().await.games;
        let mut error = None;
        for query in copy.identity.earlier.queries() {
            if let Ok(earlier) = SavedGame::from_link(query, copy.updated)
                && let Some((index, Arrival::Updated)) =
                    find(&games, &mut (0..games.len()), &earlier, Way::Link)
            {
                let own = &games[index];
                let mut ended = merge(own, &earlier, Arrival::Updated, Way::Link).game;
                ended.stamp_as_successor_of(own);
                error = error.or(self.store_in_background(&ended).await.err());
            }
        }
        (receive_link(&games, copy, id), error)
    }
}
