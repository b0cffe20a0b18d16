//! The files that Unbeatable plays from, and the fingerprint that ties a proof to them.

use std::fmt::Write;

use merels_engine::{
    Position, Rng, Side, Variant,
    knowledge::{
        Book, File, KnowledgeError,
        club::ClubEndings,
        network::Network,
        unbeatable::{Bans, Decision, Rule},
    },
};

/// The fingerprint has the rule's choices in so many games against an opponent who moves at random.
const SAMPLE_GAMES: u64 = 10_000;
/// A drawn game could go on for ever.
const SAMPLE_PLIES: usize = 80;

/// What the rule depends on.
pub struct Files {
    /// The network for the standard game.
    pub network: Network,
    /// Master's book.
    pub book: Book,
    /// The club endings.
    pub club: ClubEndings,
    /// The bans that were made for the other three.
    pub bans: Bans,
    checksums: String,
}

impl Files {
    /// Reads them from the bytes of each file.
    ///
    /// # Errors
    ///
    /// If one is damaged.
    pub fn read<'a>(bytes: impl Fn(File) -> &'a [u8]) -> Result<Self, KnowledgeError> {
        let mut checksums = String::new();
        let mut content = |file: File| {
            let (_, content) = File::unwrap(bytes(file))?;
            writeln!(
                checksums,
                "{} {:08x}",
                file.name(),
                crc32fast::hash(&content)
            )
            .ok();
            Ok(content)
        };
        let damaged = KnowledgeError::Damaged;
        Ok(Self {
            network: Network::new(&content(File::NineNetwork)?).ok_or(damaged)?,
            book: Book::from_bytes(&content(File::NineBook)?).ok_or(damaged)?,
            club: ClubEndings::from_bytes(&content(File::ClubEndings)?).ok_or(damaged)?,
            bans: Bans::from_bytes(&content(File::UnbeatableBans)?).ok_or(damaged)?,
            checksums,
        })
    }

    /// The rule that plays from them.
    pub fn rule(&self) -> Rule<'_, Bans> {
        Rule::new(&self.network, &self.book, &self.club, &self.bans)
    }

    /// Lines with a checksum of each file, and one of the rule's choices in a sample of games.
    pub fn fingerprint(&self) -> String {
        let (rule, mut choices) = (self.rule(), crc32fast::Hasher::new());
        for game in 0..SAMPLE_GAMES {
            let mut rng = Rng::new(game);
            let mut position =
                Position::start_with(Variant::Nine.into(), Side::BOTH[game as usize % 2]);
            for _ in 0..SAMPLE_PLIES {
                let moves = match position.turn() {
                    Side::Black => position.legal_moves(),
                    Side::White => match rule.decide(&position) {
                        Decision::Play(moves) => moves,
                        Decision::Known(_) => break,
                    },
                };
                for &mv in &moves {
                    choices.update(&position.after(mv).key().to_le_bytes());
                }
                let Some(mv) = rng.pick(&moves) else { break };
                position = position.after(mv);
            }
        }
        format!("{}choices {:08x}\n", self.checksums, choices.finalize())
    }
}
