//! The ten animals and the friend, as things to choose.

use bevy_egui::egui::{Rect, Ui, Vec2};
use mancala_rules::{Level, Rules};
use mancala_save::Opponent;

use super::OpenScreen;
use crate::animals::{self, Mood};
use crate::i18n::{Words, say};
use crate::widgets::{Canvas, Grid, Icon, Look, Row, Tile, remark};

/// Five faces fit across the narrowest phone.
const LADDER: Grid = Grid { least_width: 56.0, picture_height: 48.0 };

/// An animal's name over its level.
fn rung(words: &Words, level: Level) -> Tile {
    let name = animals::name(words, level);
    let tile = Tile::new(&name);
    match level.name() {
        Some(_) => {
            let level = words.opponent(Opponent::Computer(level));
            tile.spoken(format!("{level}, {name}")).detail(level)
        }
        None => tile.detail(say!(words, "opponent-level", level = level.number())),
    }
}

/// Returns the opponent that was pressed, which may be `current`.
pub fn pick_opponent(ui: &mut Ui, words: &Words, current: Opponent) -> Option<Opponent> {
    let is_current = |level| current.level() == Some(level);
    let tiles = Vec::from_iter(Level::all().map(|it| (it, rung(words, it).option(is_current(it)))));
    let animal = LADDER.show(ui, &tiles, |ui, &level, room, _| {
        let mood = if is_current(level) { Mood::Pleased } else { Mood::Calm };
        animals::paint(ui, room, level, mood);
    });
    if let Some(level) = current.level() {
        remark(ui, &animals::temperament(words, level));
    }
    let friend =
        Row::new(words.opponent(Opponent::Friend)).detail(words.get("opponent-friend-about"));
    if friend.icon(Icon::People).option(ui, current == Opponent::Friend) {
        return Some(Opponent::Friend);
    }
    animal.map(Opponent::Computer)
}

/// The way to a match of `game` by message. It stands under [`pick_opponent`], beside Friend.
pub fn far_away_row(ui: &mut Ui, canvas: &Canvas, game: Rules) {
    let words = canvas.words();
    let row = Row::new(words.get("far-away")).detail(words.get("far-away-about"));
    if row.icon(Icon::Globe).link(ui) {
        canvas.send(OpenScreen::ByMessage(game));
    }
}

/// The medallion that stands for two people, where an animal would have its face.
pub fn paint_friends(ui: &Ui, room: Rect) {
    let (look, radius) = (Look::of(ui), room.size().min_elem() / 2.0);
    ui.painter().circle_filled(room.center(), radius, look.chosen);
    Icon::People.paint(
        ui.painter(),
        room.center() - 0.05 * radius * Vec2::Y,
        1.1 * radius,
        look.on_chosen,
    );
}
