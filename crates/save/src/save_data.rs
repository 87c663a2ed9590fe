//! `save.ron`: the players, the settings, and which match is on the board.

use mancala_rules::{Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::format::{File, pretty};
use crate::{Drafts, Library, LineId, Opponent, Roster, SavedMatch, Settings};

pub(crate) const FILE: &str = "save.ron";
/// Written after [`FILE`], and read in place of a damaged one.
pub(crate) const COPY: &str = "save-copy.ron";

/// A new field needs only a default. Raise this for any other change, migrate the old form, and
/// add a sample to `tests/samples`.
pub(crate) const VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveData {
    /// The match on the board. The library has it too, once it has begun.
    pub current: SavedMatch,
    pub roster: Roster,
    pub settings: Settings,
    pub drafts: Drafts,
}

/// It names a match that is in the library, so that a move changes only that match's page.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredSave {
    on_board: Option<LineId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dealt: Option<SavedMatch>,
    roster: Roster,
    settings: Settings,
    drafts: Drafts,
}

impl Default for SaveData {
    fn default() -> SaveData {
        SaveData::new(Roster::default(), Settings::default())
    }
}

impl SaveData {
    /// With a fresh board.
    pub(crate) fn new(roster: Roster, settings: Settings) -> SaveData {
        let choices = &roster.active().choices;
        let start = Position::start(choices.rules(Rules::default()));
        let terms = choices.terms();
        let current =
            SavedMatch::new(roster.against(choices.opponent()), Side::South, start, terms);
        SaveData { current, roster, settings, drafts: Drafts::default() }
    }

    pub(crate) fn to_text(&self, library: &mut Library) -> String {
        let SaveData { current, roster, settings, drafts } = self.clone();
        let on_board = Some(current.id());
        let dealt = library.get(current.id()).is_none().then_some(current);
        pretty(&File {
            version: VERSION,
            save: StoredSave { on_board, dealt, roster, settings, drafts },
        })
    }
}

impl StoredSave {
    /// Pages are written first, so a match that was only dealt may have been played since.
    pub fn with_match_from(self, library: &mut Library) -> SaveData {
        let kept = self.on_board.and_then(|id| library.get(id)).cloned();
        let is_local = |it: &SavedMatch| it.opponent() != Opponent::Online && !it.is_record();
        let mut save =
            SaveData { drafts: self.drafts, ..SaveData::new(self.roster, self.settings) };
        save.current = kept.or(self.dealt).filter(is_local).unwrap_or(save.current);
        save
    }
}
