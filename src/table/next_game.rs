//! How a new game is set up: who starts, and which match it belongs to.

use mancala_engine::{Game, Position, Rules, Side};
use mancala_save::{FirstMove, Opponent, Save, Series, Settings, Sitting};

/// The first game of a new match.
pub fn fresh(save: &Save, rules: Rules, heads: bool) -> Sitting {
    let near_starts = match save.settings.first_move {
        FirstMove::Near => true,
        FirstMove::Far => false,
        FirstMove::Coin => heads,
        FirstMove::Alternate => !near_started(&save.table),
    };
    seat(save, rules, near_starts, Series::new(save.settings.format))
}

/// The game after a finished one. Friends take turns to start, and so does everyone in a match.
pub fn rematch(save: &Save, heads: bool) -> Sitting {
    let last = &save.table;
    let (rules, standing) = (last.game.rules(), last.standing());
    if !standing.is_over() {
        seat(save, rules, !near_started(last), standing)
    } else if last.opponent == Opponent::Friend {
        seat(
            save,
            rules,
            !near_started(last),
            Series::new(save.settings.format),
        )
    } else {
        fresh(save, rules, heads)
    }
}

/// Applies changed settings to the game on the table, as far as that loses nothing.
pub fn adopt_settings(save: &mut Save, old: &Settings, heads: bool) {
    let table = &save.table;
    let undecided = table.standing().score.games() == 0;
    if old.first_move != save.settings.first_move && undecided && !table.is_in_progress() {
        save.table = fresh(save, table.game.rules(), heads);
    }
    if old.format != save.settings.format && undecided {
        save.table.series = Series::new(save.settings.format);
    }
}

fn near_started(sitting: &Sitting) -> bool {
    sitting.game.start().turn() == Some(sitting.near)
}

fn seat(save: &Save, rules: Rules, near_starts: bool, series: Series) -> Sitting {
    let start = Position::start(rules);
    let start = if near_starts { start } else { start.turned() };
    let mut sitting = Sitting::new(Game::new(start), Side::South, save.table.opponent);
    sitting.series = series;
    sitting
}
