//! The home behind the board: continue, play, learn, your games and settings.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use mancala_rules::{Position, Side};

use super::parts::teaching::Daily;
use super::parts::{AddScreen, OpenScreen, who_is_playing};
use crate::board::still;
use crate::game::{CurrentGame, Players};

use crate::i18n::say;
use crate::navigation::{Navigate, Screen};
use crate::outfit::Outfit;
use crate::roster::{Learning, Roster};
use crate::seats::message::TurnsWaiting;
use crate::widgets::{Canvas, Grid, Icon, Look, Row, Tile, WIDE_PAGE, scroll, two_columns};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, show);
}

#[derive(SystemParam)]
struct Menu<'w, 's> {
    canvas: Canvas<'w, 's>,
    current: Res<'w, CurrentGame>,
    roster: Res<'w, Roster>,
    turns_waiting: TurnsWaiting<'w>,
    daily: Res<'w, Daily>,
    outfit: Res<'w, Outfit>,
    learning: Learning<'w>,
}

/// An icon and what pressing it does, on their tile.
type Entry<'a> = ((Icon, &'a dyn Fn()), Tile);

fn entry(icon: Icon, tile: Tile, on_press: &dyn Fn()) -> Entry<'_> {
    ((icon, on_press), tile)
}

fn show(menu: Menu) {
    let words = menu.canvas.words();
    let (mut ui, body) = menu.canvas.titled(&words.get("app-name"), WIDE_PAGE);
    // How much larger than on a phone the pictures are.
    let zoom = if body.size().min_elem() > 500.0 { 1.7 } else { 1.0 };
    let first = |ui: &mut Ui| {
        if menu.roster.is_shared() {
            who_is_playing(ui, &menu.canvas, &menu.roster);
        }
        menu.game(ui, zoom);
        menu.play(ui, zoom);
    };
    let second = |ui: &mut Ui| {
        menu.puzzles(ui, zoom);
        menu.study(ui, zoom);
        if Row::new(words.get("settings")).icon(Icon::Sliders).link(ui) {
            menu.open(Screen::Settings);
        }
    };
    scroll(&mut ui, body, |ui| two_columns(ui, first, second));
}

impl Menu<'_, '_> {
    fn game(&self, ui: &mut Ui, zoom: f32) {
        let (words, current) = (self.canvas.words(), &self.current);
        let (players, game) = (Players::of(current, words), current.on_board());
        let score = players.score(words, players.stores(game.position()));
        let title = words.get(if current.is_done() { "menu-board" } else { "menu-continue" });
        let row =
            Row::new(title).detail(format!("{}\n{score}", words.of_game(game.rules(), "name")));
        if self.pictured(ui, zoom, row.primary(), game.position(), current.near) {
            self.canvas.send(Navigate::Home);
        }
    }

    fn puzzles(&self, ui: &mut Ui, zoom: f32) {
        let (words, daily) = (self.canvas.words(), &self.daily);
        let Some(puzzle) = &daily.puzzle else { return };
        let today = daily.summary(words, &self.learning);
        let mut lines = vec![format!("{}: {today}", words.get("puzzle-daily"))];
        if let days @ 2.. = daily.streak(&self.learning) {
            lines.push(say!(words, "streak", days = days));
        }
        let row = Row::new(words.get("puzzles")).detail(lines.join("\n"));
        if self.pictured(ui, zoom, row, puzzle.exercise.position(), Side::South) {
            self.open(Screen::Puzzles);
        }
    }

    fn play(&self, ui: &mut Ui, zoom: f32) {
        let mut online = self.tile("online");
        if let games @ 1.. = self.turns_waiting.count() {
            online =
                online.detail(say!(self.canvas.words(), "online-turns-waiting", games = games));
        }
        self.tiles(
            ui,
            zoom,
            &[
                entry(Icon::Plus, self.tile("new-game"), &|| self.canvas.send(OpenScreen::NewGame)),
                entry(Icon::Globe, online, &|| self.open(Screen::Lobby)),
                entry(Icon::People, self.tile("class"), &|| self.open(Screen::Class)),
                entry(Icon::Cap, self.tile("menu-learn"), &|| self.open(Screen::Learn)),
            ],
        );
    }

    fn study(&self, ui: &mut Ui, zoom: f32) {
        self.tiles(
            ui,
            zoom,
            &[
                entry(Icon::Chart, self.tile("progress"), &|| self.open(Screen::Progress)),
                entry(Icon::Books, self.tile("library"), &|| self.open(Screen::Library)),
                entry(Icon::Bulb, self.tile("best-move"), &|| self.open(Screen::BestMove)),
            ],
        );
    }

    fn open(&self, screen: Screen) {
        self.canvas.send(Navigate::Open(screen));
    }

    /// Returns whether the row was pressed. Large text needs the picture's room.
    fn pictured(&self, ui: &mut Ui, zoom: f32, row: Row, position: &Position, near: Side) -> bool {
        if ui.available_width() < 230.0 * Look::of(ui).text_scale {
            return row.link(ui);
        }
        let (pressed, room) = row.link_with_picture(ui, zoom * vec2(116.0, 56.0));
        still(ui, room, position, near, &self.outfit);
        pressed
    }

    fn tile(&self, id: &str) -> Tile {
        Tile::new(self.canvas.words().get(id))
    }

    fn tiles(&self, ui: &mut Ui, zoom: f32, entries: &[Entry]) {
        let grid = Grid { least_width: 96.0, picture_height: 36.0 * zoom };
        let pressed = grid.show(ui, entries, |ui, (icon, _), room, colour| {
            icon.paint(ui.painter(), room.center(), 14.0 + 0.43 * room.height(), colour);
        });
        if let Some((_, on_press)) = pressed {
            on_press();
        }
    }
}
