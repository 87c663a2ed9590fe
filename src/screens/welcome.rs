//! The one question of a first run.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use mancala_rules::{Position, Rules, Side};
use mancala_save::Opponent;

use super::parts::{AddScreen, OpenScreen, paint_friends};
use crate::animals::{self, Mood};
use crate::board::still;
use crate::game::{CurrentGame, Intent};
use crate::i18n::say;
use crate::navigation::{Dialog, Navigate, Screen};
use crate::outfit::Outfit;
use crate::roster::Chosen;
use crate::roster::{Learning, Learnt, Roster};
use crate::widgets::{
    Button, Canvas, GAP, Grid, Icon, Look, Row, TOUCH, Text, Tile, Type, bold, centred, scroll,
};

pub fn plugin(app: &mut App) {
    if app.world().resource::<Roster>().active().progress.newcomer {
        app.world_mut().write_message(Navigate::Open(Screen::Welcome));
    }
    app.add_systems(OnExit(Screen::Welcome), settle_in)
        .add_screen(Screen::Welcome, show)
        .add_dialog(Dialog::FirstGame, offer_others);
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
        greet(ui, &canvas, &outfit, current.game.start(), safe.height(), lying);
        ask(ui, &canvas, chosen.computer(), lying);
    });
}

/// The game's name beside the way to the others, its board in whatever height the answers leave,
/// and the question.
fn greet(
    ui: &mut Ui,
    canvas: &Canvas,
    outfit: &Outfit,
    start: &Position,
    height: f32,
    lying: bool,
) {
    let (look, words, width) = (Look::of(ui), canvas.words(), ui.available_width());
    let spare = height - if lying { 290.0 } else { 500.0 } * look.text_scale;
    let board = spare.min(0.42 * width.min(520.0));
    ui.add_space(0.35 * (spare - board).max(0.0));
    let name = words.of_game(start.rules(), "name");
    let name = Text::new(name, bold(20.0 + 10.0 * look.text_scale), look.text);
    let others = Button::new(words.get("games-more")).icon(Icon::Down);
    let (name_width, others_width) = (name.width(ui) + 2.0 * GAP, others.width(ui));
    let is_asked = if name_width + others_width <= width {
        let (_, row) = ui.allocate_space(vec2(width, TOUCH));
        let both =
            egui::Rect::from_center_size(row.center(), vec2(name_width + others_width, TOUCH));
        let (left, right) = both.split_left_right_at_x(both.right() - others_width);
        name.flush_left().label(ui, left);
        others.put(ui, right)
    } else {
        centred(ui, name);
        others.show(ui)
    };
    if is_asked {
        canvas.send(Navigate::Ask(Dialog::FirstGame));
    }
    if board > 60.0 {
        let (_, area) = ui.allocate_space(vec2(width, board));
        still(ui, area, start, Side::South, outfit);
    }
    centred(ui, Text::new(words.get("welcome"), look.font(Type::Headline), look.accent_text));
}

fn offer_others(canvas: Canvas, current: Res<CurrentGame>) {
    let words = canvas.words();
    canvas.dialog(&words.get("games-title"), |ui| {
        for game in Rules::games() {
            let row = Row::new(words.of_game(game, "name")).detail(words.of_game(game, "about"));
            if row.option(ui, game.is_same_game(current.game.rules())) {
                canvas.send(Intent::NewGame(game));
                canvas.send(Navigate::Back);
            }
        }
    });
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
