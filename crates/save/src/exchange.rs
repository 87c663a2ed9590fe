//! A game as a record, and a record as an entry of the library.

use mancala_play::{EarlierGame, Match, MatchGame, Terms};
use mancala_records::{Player, RecordFormat, Scoresheet, Tree};
use mancala_rules::{Side, write_moves};

use crate::saved_match::Details;
use crate::{Entry, GameView, Kind, MatchId, Participant, SavedMatch};

/// Its value is the match's id, a slash, and the game's number from 1. With the number 0, nothing
/// was played, and the main line is analysis.
const ID_TAG: &str = "MatchId";

impl GameView {
    /// Its record, with the variations in `tree`. If nothing was played, the main line stands for that.
    pub fn scoresheet(&self, tree: Tree) -> Scoresheet {
        let is_bare = self.game.moves().is_empty() && self.ending().is_none() && self.id.index == 0;
        let mut sheet = Scoresheet::new(if is_bare { tree.main_line() } else { self.game.clone() });
        sheet.players = self.record_players();
        if let Some(ending) = self.ending() {
            sheet.set_ending(ending);
        }
        if let Kind::Record { tags, .. } = &self.kind {
            sheet.tags.clone_from(tags);
        }
        let number = if is_bare { 0 } else { self.id.index + 1 };
        sheet.tags.insert(0, (ID_TAG.into(), format!("{}/{number}", self.id.line.of)));
        (sheet.tree, sheet.date) = (tree, self.date);
        sheet
    }

    /// South's first.
    pub fn record_players(&self) -> [Player; 2] {
        let levels = self.levels();
        Side::BOTH.map(|side| {
            let seat = usize::from(side != self.near);
            levels[seat].map_or_else(|| Player::Person(self.names[seat].clone()), Player::Computer)
        })
    }

    /// A name for the file of its record: `oware-2026-02-27.ogn`.
    pub fn file_name(&self, format: RecordFormat) -> String {
        let which = self.date.map_or_else(|| "game".into(), |date| date.to_string());
        format!("{}-{which}.{}", self.game.rules().name(), format.extension())
    }
}

/// The record of a line that has been promoted over the moves played, which become its variation.
/// That is another game, so it has neither their result nor their id.
pub fn promoted(sheet: Scoresheet) -> Scoresheet {
    let main = sheet.tree.main_line();
    if main.moves().starts_with(sheet.game.moves()) {
        return sheet;
    }
    let mut line = Scoresheet::new(main);
    (line.tree, line.players, line.date, line.tags) =
        (sheet.tree, sheet.players, sheet.date, sheet.tags);
    line.tags.retain(|tag| stated_id(tag).is_none());
    line
}

impl Entry {
    /// A record with its notes. Of two records of one day, the one with the larger `order` is later.
    pub fn of_record(sheet: &Scoresheet, order: u64) -> Entry {
        let line = SavedMatch::of_record(sheet, order);
        let (index, game) = (line.play.latest_index(), line.play.latest().game().clone());
        let mut entry = Entry::from(line);
        entry.set_tree(index, &game, &sheet.tree);
        entry
    }
}

impl SavedMatch {
    /// The near player is South, unless only North is a person.
    pub fn of_record(sheet: &Scoresheet, order: u64) -> SavedMatch {
        let [south, north] = sheet.players.each_ref().map(|player| match player {
            Player::Person(name) => Participant::Guest(name.clone()),
            Player::Computer(level) => Participant::Computer(*level),
        });
        let (near, players) = match (&south, &north) {
            (Participant::Computer(_), Participant::Guest(_)) => (Side::North, [north, south]),
            _ => (Side::South, [south, north]),
        };
        let mut tags = sheet.tags.clone();
        let stated = tags.extract_if(.., |tag| stated_id(tag).is_some()).last();
        let stated = stated.as_ref().and_then(stated_id);
        let (id, number) = stated.unwrap_or_else(|| (MatchId::of(&contents(sheet)), 1));
        let mut game = sheet.game.clone();
        game.truncate(if number == 0 { 0 } else { usize::MAX });
        let latest = MatchGame::from(game).ended(sheet.ending().filter(|_| number > 0));
        let index = usize::from(number.saturating_sub(1));
        let play =
            Match::under_way(Terms::default(), vec![EarlierGame::WonBy(None); index], latest);
        let mut saved = SavedMatch::of(id, players, near, play);
        saved.kind = Kind::Record { tags, is_draft: false };
        saved.details.insert(index, Details { date: sheet.date, order, helped: false });
        saved
    }

    /// A record as it is stored for the sake of its notes, or else as it is kept.
    pub fn drafted(mut self, drafted: bool) -> SavedMatch {
        if let Kind::Record { is_draft, .. } = &mut self.kind {
            *is_draft = drafted;
        }
        self
    }
}

fn stated_id((name, value): &(String, String)) -> Option<(MatchId, u8)> {
    // Mail may have broken the line within it.
    let value = String::from_iter(value.split_whitespace());
    let (id, number) = value.split_once('/').filter(|_| name.eq_ignore_ascii_case(ID_TAG))?;
    id.parse().ok().zip(number.parse().ok())
}

/// What tells one record from another. Its notes do not.
fn contents(sheet: &Scoresheet) -> String {
    let game = &sheet.game;
    let mut parts = vec![game.rules().to_string(), game.start().to_string()];
    parts.extend([write_moves(game.moves()), sheet.written_result().into()]);
    parts.extend(sheet.players.iter().map(|player| match player {
        Player::Person(name) => name.clone(),
        Player::Computer(level) => format!("(computer {})", level.number()),
    }));
    parts.extend(sheet.date.map(|date| date.to_string()));
    // Whoever adds a comment may sign it.
    let tags = sheet.tags.iter().filter(|(name, _)| name != "Annotator");
    parts.extend(tags.map(|(name, value)| format!("{name}={value}")));
    parts.join("\n")
}
