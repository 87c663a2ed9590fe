//! Choosing one of the games.

use bevy_egui::egui::{Rect, Ui, vec2};
use mancala_rules::{Position, Rules, Side};

use crate::board::still;
use crate::i18n::Words;
use crate::outfit::Outfit;
use crate::widgets::{GAP, Grid, Look, Row, Tile, remark};

/// So many of the games are always in sight.
const FOREMOST: usize = 2;

/// The first games and the `current` one, each on its own board, over a fold with all the others.
/// Returns one that was picked in place of `current`.
pub fn pick_game(ui: &mut Ui, words: &Words, current: Rules) -> Option<Rules> {
    let (current, games) = (current.standard(), Vec::from_iter(Rules::games()));
    let (foremost, others) = games.split_at(FOREMOST);
    let name = |game| words.of_game(game, "name");
    let in_sight = foremost.iter().chain(others.iter().filter(|&&game| game == current));
    let tiles = in_sight.map(|&game| (game, Tile::new(name(game)).option(game == current)));
    let grid = Grid { least_width: 104.0, picture_height: (0.14 * ui.available_width()).min(64.0) };
    let mut picked =
        grid.show(ui, &Vec::from_iter(tiles), |ui, &game, room, _| paint(ui, room, game));
    remark(ui, &words.of_game(current, "about"));

    let names = Vec::from_iter(others.iter().map(|&game| name(game)));
    ui.add_space(GAP / 2.0);
    if Row::new(words.get("games-more")).detail(names.join(", ")).fold(ui) {
        let picture = vec2(84.0, 36.0) / Look::of(ui).text_scale;
        for &game in others {
            let row = Row::new(name(game)).detail(words.of_game(game, "origin"));
            let (pressed, room) = row.option_with_picture(ui, game == current, picture);
            paint(ui, room, game);
            if pressed {
                picked = Some(game);
            }
        }
    }
    picked.filter(|&game| game != current)
}

/// In its traditional wood and pieces, whichever the player has earned.
fn paint(ui: &Ui, room: Rect, game: Rules) {
    let traditional = Outfit { high_contrast: Look::of(ui).high_contrast, ..Outfit::default() };
    still(ui, room, &Position::start(game), Side::South, &traditional);
}
