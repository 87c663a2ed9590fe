//! The one question of a first run.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use mancala_rules::{Position, Side};
use mancala_save::Opponent;

use super::parts::{AddScreen, OpenScreen, paint_friends};
use crate::animals::{self, Mood};
use crate::board::still;
use crate::game::{CurrentGame, Intent};
use crate::i18n::{Words, say};
use crate::navigation::{Navigate, Screen};
use crate::roster::Chosen;
use crate::roster::{Learning, Learnt, Roster};
use crate::settings::Outfit;
use crate::widgets::{Canvas, GAP, Grid, Icon, Look, Row, Text, Tile, Type, bold, centred, scroll};

pub fn plugin(app: &mut App) {
    if app.world().resource::<Roster>().active().progress.newcomer {
        app.world_mut().write_message(Navigate::Open(Screen::Welcome));
    }
    app.add_systems(OnExit(Screen::Welcome), settle_in).add_screen(Screen::Welcome, show);
}

#[derive(Clone, Copy)]
enum Answer {
    Learn,
    Play(Opponent),
    FarAway,
}

fn settle_in(learning: Learning, mut learnt: MessageWriter<Learnt>) {
    let mut progress = learning.clone();
    progress.newcomer = false;
    learnt.write(Learnt(progress));
}

fn show(canvas: Canvas, current: Res<CurrentGame>, chosen: Chosen, outfit: Res<Outfit>) {
    let mut ui = canvas.screen("welcome");
    let (look, safe) = (Look::of(&ui), ui.max_rect());
    let lying = safe.width() > safe.height();
    let width = safe.width().min(if lying { 720.0 * look.text_scale } else { 480.0 });
    let column = safe.shrink2(vec2((safe.width() - width) / 2.0, GAP));

    scroll(&mut ui, column, |ui| {
        greet(ui, canvas.words(), &outfit, current.game.start(), safe.height(), lying);
        ask(ui, &canvas, chosen.computer(), lying);
    });
}

/// The name, a board in whatever height the answers leave, and the question.
fn greet(ui: &mut Ui, words: &Words, outfit: &Outfit, start: &Position, height: f32, lying: bool) {
    let (look, width) = (Look::of(ui), ui.available_width());
    let spare = height - if lying { 290.0 } else { 500.0 } * look.text_scale;
    let board = spare.min(0.42 * width.min(520.0));
    ui.add_space(0.35 * (spare - board).max(0.0));
    centred(ui, Text::new(words.get("app-name"), bold(24.0 + 10.0 * look.text_scale), look.text));
    if board > 60.0 {
        let (_, area) = ui.allocate_space(vec2(width, board));
        still(ui, area, start, Side::South, outfit);
    }
    ui.add_space(GAP / 2.0);
    centred(ui, Text::new(words.get("welcome"), look.font(Type::Headline), look.accent_text));
    ui.add_space(GAP / 2.0);
}

fn ask(ui: &mut Ui, canvas: &Canvas, computer: Opponent, lying: bool) {
    let words = canvas.words();
    let animal = computer.level().map(|it| animals::name(words, it)).unwrap_or_default();
    let answers = [
        (Answer::Learn, "welcome-learn"),
        (Answer::Play(computer), "welcome-computer"),
        (Answer::Play(Opponent::Friend), "welcome-friend"),
        (Answer::FarAway, "far-away"),
    ];
    let answers = answers.map(|(answer, id)| {
        (answer, words.get(id), say!(words, &format!("{id}-about"), name = animal.as_str()))
    });
    if lying {
        let tiles = answers.map(|(answer, title, about)| (answer, Tile::new(title).detail(about)));
        let grid = Grid { least_width: 140.0, picture_height: 76.0 };
        if let Some(answer) = grid.show(ui, &tiles, |ui, &answer, room, _| paint(ui, answer, room))
        {
            begin(canvas, answer);
        }
        return;
    }
    for (answer, title, about) in answers {
        let side = 60.0 / Look::of(ui).text_scale.sqrt();
        let (pressed, room) = Row::new(title).detail(about).link_with_picture(ui, vec2(side, side));
        paint(ui, answer, room);
        if pressed {
            begin(canvas, answer);
        }
    }
}

fn begin(canvas: &Canvas, answer: Answer) {
    match answer {
        Answer::Learn => canvas.send(OpenScreen::Tutorial),
        Answer::Play(opponent) => canvas.send(Intent::SetOpponent(opponent)),
        Answer::FarAway => return canvas.send(Navigate::Replace(Screen::Lobby)),
    }
    canvas.send(Navigate::Home);
}

fn paint(ui: &Ui, answer: Answer, room: egui::Rect) {
    let (look, radius) = (Look::of(ui), room.size().min_elem() / 2.0);
    let medallion = |icon: Icon, fill, ink| {
        ui.painter().circle_filled(room.center(), radius, fill);
        icon.paint(ui.painter(), room.center(), 1.15 * radius, ink);
    };
    match answer {
        Answer::Learn => medallion(Icon::Cap, look.accent, look.on_accent),
        Answer::FarAway => medallion(Icon::Globe, look.chosen, look.on_chosen),
        Answer::Play(opponent) => match opponent.level() {
            Some(level) => animals::paint(ui, room, level, Mood::Pleased),
            None => paint_friends(ui, room),
        },
    }
}
