//! Wins, draws and losses, by game and opponent.

use bevy::prelude::*;
use mancala_engine::Rules;
use mancala_engine::computer::Level;
use mancala_save::{Opponent, Tally};

use super::{AddScreen, Screen};
use crate::ui::{Stage, heading, paragraph, remark};
use crate::words::{Words, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Results, show);
}

fn show(mut stage: Stage) {
    stage.page(&stage.words.get("results"), |ui, stage| {
        let (words, tallies) = (&stage.words, stage.table.tallies());
        let levels = Level::ALL.map(Opponent::Computer);
        for game in Rules::games() {
            heading(ui, &words.of_game(game, "name"));
            let against = |opponent| {
                tallies.iter().find(|tally| (tally.game, tally.opponent) == (game, opponent))
            };
            let played: Vec<_> =
                levels.into_iter().chain([Opponent::Friend]).filter_map(against).collect();
            if played.is_empty() {
                remark(ui, &words.get("results-none"));
            }
            for tally in played {
                paragraph(ui, &line(words, tally));
            }
        }
    });
}

fn line(words: &Words, tally: &Tally) -> String {
    say!(
        words,
        "results-line",
        opponent = words.opponent(tally.opponent),
        wins = tally.score.wins,
        draws = tally.score.draws,
        losses = tally.score.losses
    )
}
