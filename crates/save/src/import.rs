//! What another device or an earlier version held, on its way into this one.

use crate::{Entry, Library, LineId, Merged, Player, Roster, SaveData, Settings, Tally};

#[derive(Clone, Debug)]
pub struct Import {
    pub(crate) roster: Roster,
    pub(crate) settings: Settings,
    pub(crate) entries: Vec<Entry>,
    /// The unfinished match that was on the board.
    pub on_board: Option<LineId>,
    /// The text of `online.json`.
    pub online: String,
    pub left_out: LeftOut,
    /// Whether its matches came without ids, and got them from their contents.
    pub(crate) lacked_ids: bool,
}

/// The parts of a backup that could not be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    /// Matches, or their notes.
    pub damaged: usize,
    /// Whether the file stops before its end.
    pub is_cut_off: bool,
}

impl Import {
    /// Adds what is missing and overwrites nothing.
    pub fn merge_into(mut self, save: &mut SaveData, library: &mut Library) -> Merged {
        save.settings.merge(self.settings);
        // Where either device is shared, a nameless player with results may well be somebody else.
        let is_shared = !self.lacked_ids && (save.roster.is_shared() || self.roster.is_shared());
        let are_one_person = !is_shared || !has_achieved(save.roster.first(), library);
        let renumbering = save.roster.merge(self.roster, are_one_person);
        for line in self.entries.iter_mut().flat_map(|entry| &mut entry.lines) {
            renumbering.participants(&mut line.players);
            line.heir.iter_mut().for_each(|id| renumbering.id(id));
        }
        if self.lacked_ids {
            crate::released::recognise(&mut self.entries, library);
        }
        library.merge(self.entries)
    }
}

fn has_achieved(player: &Player, library: &mut Library) -> bool {
    library.read_all();
    let results = Tally::all(player.id(), &player.earlier_results, library.games());
    !results.is_empty() || !player.progress.puzzles.is_empty()
}
