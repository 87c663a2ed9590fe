//! The first `save.ron`, which held its other games itself.

use mancala_rules::{Level, Rules};
use serde::Deserialize;

use crate::{Library, Opponent, Progress, SaveData, SavedGame, Settings, Tally};

#[derive(Deserialize)]
#[serde(rename = "Save")]
pub(crate) struct Version1 {
    pub table: SavedGame,
    pub level: Level,
    pub settings: Settings,
    pub progress: Progress,
    /// Latest first, like `finished`. Its games' results are not in `tallies`.
    pub unfinished: Vec<SavedGame>,
    pub finished: Vec<SavedGame>,
    pub tallies: Vec<Tally>,
    pub house_rules: Vec<Rules>,
}

impl Version1 {
    pub fn without_games(&self) -> SaveData {
        let (settings, progress) = (self.settings.clone(), self.progress.clone());
        let current = self.named(&self.table);
        let mut save = SaveData { current, settings, progress, ..SaveData::default() };
        save.choices.level = self.level;
        save.choices.house_rules.clone_from(&self.house_rules);
        save.choices.set_opponent(self.table.opponent);
        save.choices.set_rules(self.table.game.rules());
        save
    }

    /// Moves its games into the library. Doing it again, after a crash halfway, adds none twice.
    pub fn migrate(&self, library: &mut Library) -> SaveData {
        let mut save = self.without_games();
        let oldest_first = self.unfinished.iter().chain(&self.finished).rev();
        let (known, new): (Vec<_>, _) =
            oldest_first.map(|game| self.named(game)).partition(|game| game.id().is_some());
        for game in known {
            library.keep(game);
        }
        library.merge(&SaveData::default().current, new);
        if save.current.has_begun() {
            library.register(&mut save.current);
        }

        for game in library.games(&save.current).filter(|game| game.is_in_progress()) {
            let rules = game.game.rules();
            save.choices.set_paused(rules, save.choices.paused(rules).or(game.id()));
        }
        save.earlier_results = self.results_without_games(library.games(&save.current));
        save
    }

    /// Its tallies counted every game that was ever finished, and it kept only the latest 200.
    fn results_without_games<'a>(&self, kept: impl Iterator<Item = &'a SavedGame>) -> Vec<Tally> {
        let mut tallies = counted(&self.tallies, self.unfinished.iter().chain([&self.table]));
        for result in kept.filter_map(Tally::of).map(nameless) {
            if let Some(tally) = tallies.iter_mut().find(|tally| tally.is_pairing_of(&result)) {
                tally.score = tally.score.zip(result.score, u32::saturating_sub);
            }
        }
        tallies.retain(|tally| tally.score.games() > 0);
        for tally in tallies.iter_mut().filter(|tally| tally.opponent == Opponent::Friend) {
            tally.names = self.settings.names.each_ref().map(|name| name.trim().to_owned());
        }
        tallies
    }

    /// It showed every game under the names in its settings.
    fn named(&self, game: &SavedGame) -> SavedGame {
        let mut game = game.clone();
        if game.id().is_none() {
            game.take_names(&self.settings);
        }
        game
    }
}

/// One tally for each game and opponent, whatever the names, as this format had them.
fn counted<'a>(earlier: &[Tally], games: impl Iterator<Item = &'a SavedGame>) -> Vec<Tally> {
    Tally::sum(earlier.iter().cloned().chain(games.filter_map(Tally::of)).map(nameless))
}

fn nameless(tally: Tally) -> Tally {
    Tally { names: Default::default(), helped_wins: 0, ..tally }
}
