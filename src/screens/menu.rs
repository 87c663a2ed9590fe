//! The home behind the board: continue, play, learn, your games and settings.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use mancala_rules::{Position, Side};
use mancala_save::{Progress, Settings};

use super::parts::teaching::{Daily, unfinished_tutorial};
use super::parts::{AddScreen, OpenScreen, Question, Task};
use crate::board::still;
use crate::game::{Chosen, CurrentGame, Intent, Players};
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::seats::online::Rooms;
use crate::settings::{Learning, Preferences};
use crate::widgets::{
    Canvas, GAP, Grid, Icon, Look, Row, Tile, WIDE_PAGE, heading, scroll, two_columns,
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, show);
}

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    Daily,
    NewGame,
    Tutorial,
    Analysis,
    Open(Screen),
}

type Section = (&'static str, &'static [(&'static str, Icon, Entry)]);

const PLAY: Section = (
    "play",
    &[
        ("new-game", Icon::Plus, Entry::NewGame),
        ("games-title", Icon::Grid, Entry::Open(Screen::Chooser)),
        ("online", Icon::Globe, Entry::Open(Screen::Lobby)),
    ],
);
const LEARN: Section = (
    "menu-learn",
    &[
        ("tutorial", Icon::Cap, Entry::Tutorial),
        ("rules", Icon::Book, Entry::Open(Screen::Rules)),
        ("tips", Icon::Bulb, Entry::Open(Screen::Tips)),
        ("puzzles", Icon::Puzzle, Entry::Open(Screen::Puzzles)),
    ],
);
const YOUR_GAMES: Section = (
    "menu-your-games",
    &[
        ("progress", Icon::Chart, Entry::Open(Screen::Progress)),
        ("library", Icon::Shelf, Entry::Open(Screen::Library)),
        ("menu-analysis", Icon::Lens, Entry::Analysis),
        ("open-record", Icon::Folder, Entry::Open(Screen::OpenRecord)),
    ],
);

fn show(
    (mut canvas, words, daily): (Canvas, Res<Words>, Res<Daily>),
    (current, chosen, rooms): (Res<CurrentGame>, Res<Chosen>, Res<Rooms>),
    (settings, progress): (Res<Preferences>, Res<Learning>),
    (mut navigate, mut links): (MessageWriter<Navigate>, MessageWriter<OpenScreen>),
    mut intents: MessageWriter<Intent>,
) {
    let (mut ui, body) = canvas.titled(&words.get("app-name"), WIDE_PAGE);
    let zoom = if body.size().min_elem() > 500.0 { 1.7 } else { 1.0 };
    let (words, current, turns_waiting) = (&*words, &*current, rooms.turns_waiting());
    let face =
        Face { words, current, settings: &settings, progress: &progress, turns_waiting, zoom };
    let mut pressed = None;
    scroll(&mut ui, body, |ui| {
        let play =
            |ui: &mut Ui| face.game(ui).or(face.puzzle(ui, &daily)).or(face.section(ui, PLAY));
        let rest = |ui: &mut Ui| {
            let pressed = face.section(ui, LEARN).or(face.section(ui, YOUR_GAMES));
            ui.add_space(GAP);
            let settings = Row::new(words.get("settings")).icon(Icon::Sliders).link(ui);
            pressed.or(settings.then_some(Entry::Open(Screen::Settings)))
        };
        let (first, second) = two_columns(ui, play, rest);
        pressed = first.or(second);
    });
    let Some(entry) = pressed else { return };
    match entry {
        Entry::Continue => _ = navigate.write(Navigate::Home),
        Entry::Daily => _ = links.write(OpenScreen::Practice(Task::Daily(daily.day))),
        Entry::NewGame => {
            // The question must be asked over the board, so it follows the way there.
            navigate.write(Navigate::Home);
            links.write(OpenScreen::Ask(Question::NewGame(chosen.rules(current.game.rules()))));
        }
        Entry::Tutorial => _ = links.write(OpenScreen::Tutorial),
        Entry::Analysis => {
            intents.write_batch(current.has_begun().then_some(Intent::NoteHint));
            links.write(OpenScreen::Analyse(current.0.clone().into(), usize::MAX));
        }
        Entry::Open(screen) => _ = navigate.write(Navigate::Open(screen)),
    }
}

/// Each part returns its entry if that was pressed.
struct Face<'a> {
    words: &'a Words,
    current: &'a CurrentGame,
    settings: &'a Settings,
    progress: &'a Progress,
    turns_waiting: usize,
    /// How much larger than on a phone the pictures are.
    zoom: f32,
}

impl Face<'_> {
    fn game(&self, ui: &mut Ui) -> Option<Entry> {
        let Face { words, current, .. } = *self;
        let (players, game) = (Players::of(current, words), current.on_board());
        let score = players.score(words, players.stores(game.position()));
        let title = words.get(if current.is_done() { "menu-board" } else { "menu-continue" });
        let row =
            Row::new(title).detail(format!("{}\n{score}", words.of_game(game.rules(), "name")));
        self.pictured(ui, row.primary(), game.position(), current.near).then_some(Entry::Continue)
    }

    fn puzzle(&self, ui: &mut Ui, daily: &Daily) -> Option<Entry> {
        let position = daily.puzzle.as_ref()?.exercise.position();
        let mut lines = vec![daily.summary(self.words, self.progress)];
        let days = daily.streak(self.progress);
        lines.extend((days > 1).then(|| say!(self.words, "streak", days = days)));
        let row = Row::new(self.words.get("puzzle-daily")).detail(lines.join("\n"));
        self.pictured(ui, row, position, Side::South).then_some(Entry::Daily)
    }

    /// Large text needs the picture's room.
    fn pictured(&self, ui: &mut Ui, row: Row, position: &Position, near: Side) -> bool {
        if ui.available_width() < 230.0 * Look::of(ui).text_scale {
            return row.link(ui);
        }
        let (pressed, room) = row.link_with_picture(ui, self.zoom * vec2(116.0, 56.0));
        still(ui, room, position, near, self.settings);
        pressed
    }

    fn section(&self, ui: &mut Ui, (title, entries): Section) -> Option<Entry> {
        heading(ui, &self.words.get(title));
        let begun = unfinished_tutorial(self.current.game.rules(), self.progress);
        let tile = |&(id, icon, entry)| {
            let tile = Tile::new(self.words.get(id));
            match (entry, begun) {
                (Entry::Tutorial, Some((done @ 1.., count))) => (
                    (icon, entry),
                    tile.detail(say!(self.words, "share", part = done, whole = count)),
                ),
                (Entry::Open(Screen::Lobby), _) if self.turns_waiting > 0 => {
                    let waiting =
                        say!(self.words, "online-turns-waiting", games = self.turns_waiting);
                    ((icon, entry), tile.detail(waiting))
                }
                _ => ((icon, entry), tile),
            }
        };
        let grid = Grid { least_width: 76.0, picture_height: 28.0 * self.zoom };
        let tiles = Vec::from_iter(entries.iter().map(tile));
        let pressed = grid.show(ui, &tiles, |ui, (icon, _), room, colour| {
            icon.paint(ui.painter(), room.center(), 14.0 + 0.43 * room.height(), colour);
        });
        pressed.map(|(_, entry)| entry)
    }
}
