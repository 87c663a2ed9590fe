//! The words over the board of an exercise.

use bevy_egui::egui::{Align, FontId, Rect, Ui, Vec2, vec2};
use mancala_coach::AttemptState;

use super::attempt::Practice;
use crate::animals::{self, Mood};
use crate::i18n::Words;
use crate::screens::parts::Task;
use crate::screens::parts::teaching::is_upright;
use crate::widgets::{GAP, Look, Text, Type, announce};

const WIDEST: f32 = 720.0;
const WIDEST_LESSON: f32 = 560.0;
const FACE: f32 = 56.0;
/// In a window at least this wide and tall, the words grow to keep up with the board.
const ROOMY: f32 = 600.0;

pub struct Speech {
    saying: String,
    is_praise: bool,
    font: FontId,
    /// The width that the teacher's face takes, if it is shown.
    face: Option<f32>,
    /// If there is room, enough for all that this exercise may say, so that the board keeps its place.
    pub size: Vec2,
}

impl Speech {
    /// The type is a size smaller if that is what it takes to fit `room`.
    pub fn new(
        ui: &Ui,
        words: &Words,
        practice: &Practice,
        state: AttemptState,
        room: Vec2,
    ) -> Speech {
        let (look, assignment) = (Look::of(ui), &practice.assignment);
        let (prompt, praise) = (&assignment.prompt, &assignment.praise);
        let regret = assignment.regret(words, &practice.attempt);
        let missed = regret.map_or(prompt.clone(), |regret| format!("{prompt}\n{regret}"));

        let is_roomy = ui.ctx().content_rect().size().min_elem() >= ROOMY;
        let is_lesson = matches!(assignment.task, Task::Lesson(_));
        let face = is_lesson.then_some(match (is_roomy, is_upright(ui)) {
            (true, _) => 1.4 * FACE,
            (false, true) => FACE,
            (false, false) => 0.6 * FACE,
        });
        let widest = if is_lesson && is_roomy { WIDEST_LESSON } else { WIDEST };
        let width = room.x.min(widest * look.text_scale) - face.map_or(0.0, |face| face + GAP);
        let goal = if assignment.task == Task::Lesson(0) {
            words.get("lesson-goal")
        } else {
            prompt.clone()
        };
        let measure = |kind, sayings: &[&String]| {
            let font = FontId::proportional(look.font(kind).size);
            let text = |text: &String| Text::new(text, font.clone(), look.text);
            let height = |it: &&String| text(it).size_within(ui, vec2(width, f32::INFINITY)).y;
            (font.clone(), sayings.iter().map(height).fold(face.unwrap_or(0.0), f32::max))
        };
        let kinds = if is_roomy || is_lesson {
            [Type::Headline, Type::Body]
        } else {
            [Type::Body, Type::Small]
        };
        let mut sizes = kinds.into_iter().map(|kind| measure(kind, &[&missed, praise, &goal]));
        let fitting = sizes.find(|&(_, height)| height <= room.y);
        let saying = match state {
            AttemptState::Open if practice.is_telling_goal => goal.clone(),
            AttemptState::Open => prompt.clone(),
            AttemptState::Solved => praise.clone(),
            AttemptState::Missed => missed.clone(),
        };
        // Where the board must scroll anyway, it gets all the room that these words leave.
        let (font, height) = fitting.unwrap_or_else(|| measure(Type::Small, &[&saying]));
        Speech {
            saying,
            is_praise: state == AttemptState::Solved,
            font,
            face,
            size: vec2(width, height),
        }
    }

    /// Adds it to the column. When it or the `title` above it changes, it is scrolled into view.
    pub fn show(&self, ui: &mut Ui, title: &str) {
        let look = Look::of(ui);
        let (_, band) = ui.allocate_space(vec2(ui.available_width(), self.size.y));
        let colour = if self.is_praise { look.accent_text } else { look.text };
        let text = Text::new(&self.saying, self.font.clone(), colour);
        let room = Rect::from_center_size(band.center(), self.size);
        if let Some(face) = self.face {
            let room = room.translate(Vec2::X * (face + GAP) / 2.0);
            let place = Rect::from_center_size(
                room.left_center() - Vec2::X * (GAP + face / 2.0),
                Vec2::splat(face),
            );
            let mood = if self.is_praise { Mood::Pleased } else { Mood::Calm };
            animals::paint(ui, place, animals::TEACHER, mood);
            text.flush_left().paint(ui, room);
        } else {
            text.paint(ui, room);
        }
        announce(ui, "saying", &self.saying);
        let now = format!("{title}\n{}", self.saying);
        let before = ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), now.clone()));
        if before != now {
            ui.scroll_to_rect(band.expand(2.0 * GAP), Some(Align::TOP));
        }
    }
}
