//! How a new game is set up: who starts, and which match it belongs to.

use mancala_engine::{Game, Position, Rules, Side};
use mancala_save::{FirstMove, Opponent, Save, Series, Settings, Sitting};
use rand::{Rng, RngExt};

use super::Chance;

/// The first game of a new match.
pub fn fresh(save: &Save, rules: Rules, chance: &mut Chance) -> Sitting {
    let near_starts = match save.settings.first_move {
        FirstMove::Near => true,
        FirstMove::Far => false,
        FirstMove::Coin => chance.random(),
        FirstMove::Alternate => !near_started(&save.table),
    };
    seat(save, rules, near_starts, Series::new(save.settings.format), chance)
}

/// The game after a finished one. Friends take turns to start, and so does everyone in a match.
pub fn rematch(save: &Save, chance: &mut Chance) -> Sitting {
    let last = &save.table;
    let (rules, standing) = (last.game.rules(), last.standing());
    let series = match standing.is_over() {
        false => standing,
        true if last.opponent == Opponent::Friend => Series::new(save.settings.format),
        true => return fresh(save, rules, chance),
    };
    seat(save, rules, !near_started(last), series, chance)
}

/// The usual start, or a random one where the game offers it and the player wants it.
pub fn start_of(rules: Rules, settings: &Settings, chance: &mut impl Rng) -> Position {
    match settings.random_start && rules.offers_random_start() {
        true => Position::random_start(rules, chance),
        false => Position::start(rules),
    }
}

/// Applies changed settings to the game on the table, as far as that loses nothing.
pub fn adopt_settings(save: &mut Save, old: &Settings, chance: &mut Chance) {
    let table = &save.table;
    let undecided = table.standing().score.games() == 0;
    let opening = |settings: &Settings| (settings.first_move, settings.random_start);
    if opening(old) != opening(&save.settings) && undecided && !table.is_in_progress() {
        save.table = fresh(save, table.game.rules(), chance);
    }
    if old.format != save.settings.format && undecided {
        save.table.series = Series::new(save.settings.format);
    }
}

fn near_started(sitting: &Sitting) -> bool {
    sitting.game.start().turn() == Some(sitting.near)
}

fn seat(
    save: &Save,
    rules: Rules,
    near_starts: bool,
    series: Series,
    chance: &mut Chance,
) -> Sitting {
    let start = start_of(rules, &save.settings, &mut **chance);
    let start = if near_starts { start } else { start.turned() };
    let mut sitting = Sitting::new(Game::new(start), Side::South, save.table.opponent);
    sitting.series = series;
    sitting
}
