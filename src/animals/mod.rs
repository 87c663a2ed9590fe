//! The computer's ten levels as animals, each with a name and a face, and the players' faces.

pub mod drawing;
mod faces;
mod moods;
mod people;
mod remarks;

use bevy_egui::egui::{Rect, Ui, Vec2};
use mancala_rules::Level;

use self::drawing::{Paint, Pen, oval};
use self::faces::{FACES, Face};
pub use self::moods::Mood;
use self::people::PEOPLE;
pub use self::remarks::{Occasion, remark, temperament};
use crate::i18n::Words;
use crate::widgets::Look;

const BARK: Paint = 0x7a4a26;
const MAPLE: Paint = 0xe0b078;

/// In a portrait of this radius or less, the face fills the frame so that it can be made out.
const SMALL: f32 = 24.0;

/// How far an eye moves, in hundredths of its drawing.
const GLANCE: f32 = 20.0;

/// Rabbit, who gives the lessons.
pub const TEACHER: Level = Level::EASY;

pub fn name(words: &Words, level: Level) -> String {
    words.get(&format!("animal-{}", level.number()))
}

/// Paints a portrait in a round wooden frame, as large as `room` allows.
pub fn paint(ui: &Ui, room: Rect, level: Level, mood: Mood) {
    paint_looking(ui, room, level, mood, Vec2::ZERO);
}

/// The same with its eyes turned along `gaze`, which is at most 1 long.
pub fn paint_looking(ui: &Ui, room: Rect, level: Level, mood: Mood, gaze: Vec2) {
    portrait(ui, room, &FACES[usize::from(level.number() - 1)], mood, gaze);
}

/// The same for a player.
pub fn paint_person(ui: &Ui, room: Rect, face: u8, mood: Mood) {
    portrait(ui, room, &PEOPLE[usize::from(face) % PEOPLE.len()], mood, Vec2::ZERO);
}

fn portrait(ui: &Ui, room: Rect, face: &Face, mood: Mood, gaze: Vec2) {
    if !ui.is_rect_visible(room) {
        return;
    }
    let expression = mood.expression();
    let radius = room.size().min_elem() / 2.0;
    let pen = Pen::new(ui.painter(), room.center(), radius, Look::of(ui).high_contrast);
    let frame = [(100, BARK), (97, MAPLE), (90, face.backdrop)];
    pen.draw(&frame.map(|(radius, paint)| oval([0, 0], [radius, radius], paint)));

    let pen = pen.within([0, 0], if radius <= SMALL { 108 } else { 100 }).turned(expression.lean);
    pen.draw(face.head);
    let ([x, y], size) = face.eye;
    let glance = [gaze.x, gaze.y].map(|it| (GLANCE * it) as i8);
    for (side, x) in [-x, x].into_iter().enumerate() {
        pen.within([x, y], size).within(glance, 100).draw(expression.eye);
        pen.within([x, y - face.brow], size).draw(expression.brows[side]);
    }
    pen.within(face.mouth.0, face.mouth.1).draw(expression.mouth);
    pen.draw(face.nose);
}
