//! A saved game as a record, and a record as a saved game.

use mancala_records::{Player, RecordFormat, Scoresheet, Termination, Tree};
use mancala_rules::{Level, Outcome, Side};

use crate::saved_game::Import;
use crate::{Ending, Opponent, SavedGame};

impl SavedGame {
    /// The computer's level in the near seat and in the far one. Only a record puts it in both.
    pub fn levels(&self) -> [Option<Level>; 2] {
        let near = self.import.as_ref().and_then(|import| import.near_level);
        [near.and_then(Level::from_number), self.opponent.level()]
    }

    /// Its record, with the variations in `tree`. If nothing was played, the main line stands for that.
    pub fn scoresheet(&self, tree: Tree) -> Scoresheet {
        let is_bare = self.game.moves().is_empty() && self.ending().is_none();
        let mut sheet = Scoresheet::new(if is_bare { tree.main_line() } else { self.game.clone() });
        let tags = self.import.as_ref().map(|import| import.tags.clone()).unwrap_or_default();
        let levels = self.levels();
        sheet.players = Side::BOTH.map(|side| {
            let seat = usize::from(side != self.near);
            levels[seat].map_or_else(|| Player::Person(self.names[seat].clone()), Player::Computer)
        });
        sheet.termination = match self.ending() {
            Some(Ending::Resigned(_)) => Some(Termination::Resignation),
            Some(Ending::OutOfTime(_)) => Some(Termination::Time),
            Some(Ending::Agreed) => Some(Termination::Count),
            Some(Ending::Drawn) => Some(Termination::Agreement),
            Some(Ending::PlayedOut | Ending::Recorded(_)) | None => None,
        };
        sheet.result = self.outcome().or(sheet.result);
        (sheet.tree, sheet.date, sheet.tags) = (tree, self.date, tags);
        sheet
    }

    /// A name for the file of its record: `oware-2026-02-27.ogn`.
    pub fn file_name(&self, format: RecordFormat) -> String {
        let which = self.date.map_or_else(|| "game".into(), |date| date.to_string());
        format!("{}-{which}.{}", self.game.rules().name(), format.extension())
    }

    /// The analysis that this copy carries, with the moves that were played.
    pub(crate) fn own_tree(&self) -> Tree {
        let kept = self.analysis.parse::<Scoresheet>().ok().map(|sheet| sheet.tree);
        let kept = kept.filter(|tree| tree.position(Tree::ROOT) == self.game.start());
        let mut tree = kept.unwrap_or_else(|| Tree::new(*self.game.start()));
        // The game has gone on since, or has taken another way.
        if tree.find(self.game.moves()).is_none() {
            let last = tree.play_all(self.game.moves()).expect("a game holds only legal moves");
            tree.make_main(last);
        }
        tree
    }

    pub(crate) fn set_tree(&mut self, tree: &Tree) {
        self.analysis.clear();
        if *tree != Tree::from(&self.game) {
            let mut sheet = Scoresheet::new(tree.main_line());
            sheet.tree = tree.clone();
            self.analysis = sheet.to_string();
        }
    }

    pub(crate) fn check_analysis(&self) -> Result<(), mancala_records::RecordError> {
        if self.analysis.is_empty() {
            Ok(())
        } else {
            self.analysis.parse::<Scoresheet>().map(drop)
        }
    }
}

impl From<Scoresheet> for SavedGame {
    /// The near player is South, unless only North is a person.
    fn from(sheet: Scoresheet) -> SavedGame {
        let level = |side: Side| match sheet.players[side.index()] {
            Player::Computer(level) => Some(level),
            Player::Person(_) => None,
        };
        let is_turned = level(Side::South).is_some() && level(Side::North).is_none();
        let near = if is_turned { Side::North } else { Side::South };
        let opponent = level(!near).map_or(Opponent::Friend, Opponent::Computer);
        let (near_level, stopped) = (level(near).map(Level::number), ending(&sheet));

        let mut saved = SavedGame::new(sheet.game, near, opponent);
        saved.names = [near, !near].map(|side| sheet.players[side.index()].name().into());
        (saved.date, saved.stopped) = (sheet.date, stopped);
        saved.import = Some(Box::new(Import { tags: sheet.tags, near_level }));
        saved.set_tree(&sheet.tree);
        saved
    }
}

/// The ending that gives the record's result, unless its moves do.
fn ending(sheet: &Scoresheet) -> Option<Ending> {
    let on_board = sheet.game.position().outcome();
    let result = sheet.result.filter(|&result| Some(result) != on_board)?;
    let counted = sheet.game.counted().position().outcome();
    Some(match (result, sheet.termination.filter(|_| on_board.is_none())) {
        (Outcome::Win(side), Some(Termination::Resignation)) => Ending::Resigned(!side),
        (Outcome::Win(side), Some(Termination::Time)) => Ending::OutOfTime(!side),
        (Outcome::Draw, Some(Termination::Agreement)) => Ending::Drawn,
        (_, Some(Termination::Count)) if counted == Some(result) => Ending::Agreed,
        _ => Ending::Recorded(match result {
            Outcome::Win(side) => Some(side),
            Outcome::Draw => None,
        }),
    })
}
