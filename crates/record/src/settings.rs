//! The list of settings that Sanmill puts above the moves, such as `PiecesCount = 12`.

use merels_engine::{Board, CaptureFromMills, Rules, Variant, WhenBlocked};

use crate::{Fault, RecordError};

/// Those that bear on the game. Any other rule shows itself, if it matters, as an illegal move.
const NAMES: [&str; 10] = [
    "PiecesCount",
    "HasDiagonalLines",
    "MayMoveInPlacingPhase",
    "RestrictRepeatedMillsFormation",
    "PiecesAtLeastCount",
    "MillFormationActionInPlacingPhase",
    "MayFly",
    "MayRemoveFromMillsAlways",
    "StalemateAction",
    "NMoveRule",
];

/// One line of the list.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    name: &'static str,
    text: &'a str,
    /// A switch is 1 or 0.
    value: u16,
    line: usize,
}

impl<'a> Setting<'a> {
    /// Reads `Name = value`, `name: value` or `setoption name Name value value`.
    pub fn read(text: &'a str, line: usize) -> Option<Self> {
        let mut words = text
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !["", "setoption", "name", "value"].contains(word));
        let name = words.next()?;
        let name = NAMES
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(name))?;
        let text = words.next().filter(|_| words.next().is_none())?;
        let switch = text.to_ascii_lowercase().parse::<bool>().map(u16::from);
        Some(Self {
            name,
            text,
            value: switch.or(text.parse()).ok()?,
            line,
        })
    }

    /// `None` if it says nothing about the variant.
    fn allows(self, variant: Variant) -> Option<bool> {
        let own = match self.name {
            "PiecesCount" => variant.men().into(),
            "HasDiagonalLines" => (variant.board() == Board::DIAGONALS).into(),
            "MayMoveInPlacingPhase" => variant.moves_while_placing().into(),
            "PiecesAtLeastCount" => 3,
            "MillFormationActionInPlacingPhase" => 0,
            _ => return None,
        };
        Some(self.value == own)
    }
}

/// The last value of each setting.
#[derive(Clone, Default)]
pub(crate) struct Settings<'a>(Vec<Setting<'a>>);

impl<'a> Settings<'a> {
    pub fn set(&mut self, setting: Setting<'a>) {
        self.0.retain(|earlier| earlier.name != setting.name);
        self.0.push(setting);
    }

    fn value(&self, name: &str) -> Option<u16> {
        let found = self.0.iter().find(|setting| setting.name == name);
        found.map(|setting| setting.value)
    }

    /// The variant that they describe, if they describe one, or the setting that fits none.
    pub fn variant(&self) -> Result<Option<Variant>, RecordError> {
        let mut fitting = Variant::ALL.to_vec();
        for setting in &self.0 {
            fitting.retain(|&variant| setting.allows(variant) != Some(false));
            if fitting.is_empty() {
                return Err(Fault::other_rules(setting.name, setting.text).at(setting.line));
            }
        }
        let no_return = self.value("RestrictRepeatedMillsFormation") == Some(1);
        let best = fitting
            .iter()
            .find(|variant| variant.has_no_return_rule() == no_return);
        let says_something = fitting.len() < Variant::ALL.len();
        Ok(best.or(fitting.first()).copied().filter(|_| says_something))
    }

    /// `rules` with the house rules among them.
    pub fn applied(&self, mut rules: Rules) -> Rules {
        if let Some(flying) = self.value("MayFly") {
            rules.flying = flying == 1;
        }
        if self.value("MayRemoveFromMillsAlways") == Some(1) {
            rules.capture_from_mills = CaptureFromMills::Always;
        }
        if self.value("StalemateAction") == Some(1) {
            rules.when_blocked = WhenBlocked::Passes;
        }
        if let Some(plies) = self.value("NMoveRule") {
            rules.move_limit = plies.div_ceil(2);
        }
        rules
    }
}
