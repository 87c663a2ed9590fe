//! The strip beside the board: the opponent's face, whose turn it is, why things happened, and
//! the button that shows them again.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect, Ui, Vec2, pos2, vec2};
use mancala_save::Told;

use super::news::{News, Status};
use super::question::Question;
use super::scene::{PlayBoard, Scene};
use super::{bubble, face};
use crate::board::BoardState;
use crate::game::{CurrentGame, Intent};
use crate::navigation::{Dialog, Navigate};
use crate::roster::Learning;
use crate::screens::parts::{OpenScreen, Replay, clocks};
use crate::seats::ShownClock;
use crate::seats::online::OpenRoom;
use crate::widgets::{Button, Canvas, GAP, Icon, Look, TOUCH, Text, Type, announce};

const WIDEST: f32 = 600.0;
const LARGEST_FACE: f32 = 92.0;

pub(super) fn show(
    canvas: Canvas,
    scene: Res<Scene>,
    current: Res<CurrentGame>,
    board: Single<BoardState, With<PlayBoard>>,
    room: Res<OpenRoom>,
    learning: Learning,
    shown_clock: Res<ShownClock>,
    news: News,
) {
    let words = canvas.words();
    let (ui, strip, room) = (canvas.screen("status"), scene.frame.status, (**room).as_ref());
    let mut width = strip.width().min(WIDEST * Look::of(&ui).text_scale);
    if let Some(sides) = scene.spots.sides.filter(|_| current.opponent.level().is_some()) {
        // The face sits at the end of the board where its store is.
        width = width.max(sides.span()).min(strip.width());
    }
    let mut rect = Rect::from_center_size(strip.center(), vec2(width, strip.height()));
    let middle = rect.center().y;
    let square = |x: f32, side: f32| Rect::from_center_size(pos2(x, middle), Vec2::splat(side));
    let is_mirrored = !scene.frame.upright
        && current.game.rules().clockwise()
        && current.opponent.level().is_some();
    let (face_side, other_side) =
        if is_mirrored { (Align::Max, Align::Min) } else { (Align::Min, Align::Max) };
    if let Some(level) = current.opponent.level() {
        let is_narrow = rect.width() < 300.0 * Look::of(&ui).text_scale;
        let side = rect.height().clamp(TOUCH, if is_narrow { TOUCH + GAP } else { LARGEST_FACE });
        let place = square(take_end(&mut rect, face_side, side), side);
        let mood = face::mood(&scene, &current, board.animation, news.saying(&scene));
        if face::show(&ui, words, place, &scene, level, mood, board.animation) {
            canvas.send(Navigate::Ask(Dialog::Opponent));
        }
    }

    clocks::show(&ui, words, &mut rect, &shown_clock, &scene.players);
    if let Some(question) = room.and_then(Question::of) {
        question.show(&ui, &canvas, rect, &scene.players, (**news.talk).as_ref());
        return;
    }

    let is_offering = !learning.told.contains(&Told::tutorial(current.game.rules()))
        && current.undo_point().is_none()
        && !current.is_online()
        && !scene.has_ended;
    let mut status = news.status(words, &scene, &current, &board, room, is_offering, face_side);
    status.talked_over.iter().for_each(|caption| announce(&ui, "caption", caption));
    let play = room.map(|room| room.view.room.play()).or(news.line().map(|line| line.play()));
    let has_offered = play.is_some_and(|play| play.requests().of(current.near).count);
    if current.ending().is_none() && current.game.is_circling() && !has_offered {
        status.note.get_or_insert_with(|| words.get("circling"));
        if status.show_beside(&ui, rect, Button::new(words.get("stop-and-count"))) {
            canvas.send(Intent::Count);
        }
    } else if is_offering && status.note.is_none() {
        if status.show_beside(&ui, rect, Button::new(words.get("tutorial-offer"))) {
            canvas.send(OpenScreen::Tutorial);
        }
    } else {
        let again = Button::symbol(Icon::Replay, words.get("replay-turn"));
        let place = scene
            .frame
            .corner
            .unwrap_or_else(|| square(take_end(&mut rect, other_side, TOUCH), TOUCH));
        if !current.game.moves().is_empty() && again.put(&ui, place) {
            canvas.send(Replay);
        }
        let is_wide = rect.width() > WIDEST;
        if (status.note.is_none() || is_wide && status.bubble.is_none())
            && shown_clock.clock.is_none()
        {
            // A headline alone stands over the middle of the board.
            let reach = (strip.center().x - rect.left()).min(rect.right() - strip.center().x);
            rect = Rect::from_center_size(strip.center(), vec2(2.0 * reach, rect.height()));
        }
        status.show(&ui, rect);
    }
}

/// Cuts `width` and a gap off one end of `rect`. Returns the middle of that width.
fn take_end(rect: &mut Rect, end: Align, width: f32) -> f32 {
    let taken = end.align_size_within_range(width, rect.x_range());
    match end {
        Align::Max => rect.max.x = taken.min - GAP / 2.0,
        _ => rect.min.x = taken.max + GAP / 2.0,
    }
    taken.center()
}

impl Status {
    /// Shows it with a button beside it, and returns whether that was pressed.
    fn show_beside(&self, ui: &Ui, rect: Rect, button: Button) -> bool {
        let (wanted, most) = (button.width(ui), button.least_width(ui).max(0.5 * rect.width()));
        let (width, is_wrapped) = (wanted.min(most), wanted > most);
        let both = vec2((2.4 * width).min(rect.width()), rect.height().min(1.6 * TOUCH));
        let both = Rect::from_center_size(rect.center(), both);
        let (left, right) = both.split_left_right_at_x(both.right() - width);
        self.show(ui, left.with_max_x(left.right() - GAP));
        let height = if is_wrapped { (right.height() - GAP).max(TOUCH) } else { TOUCH };
        button.put(ui, Rect::from_center_size(right.center(), vec2(width, height)))
    }

    fn show(&self, ui: &Ui, rect: Rect) {
        let look = Look::of(ui);
        let colour = if self.calling { look.accent_text } else { look.text };
        let headline = Text::new(&self.headline, look.font(Type::Headline), colour);
        let wraps = look.text_scale > 1.0 && headline.width(ui) > 1.5 * rect.width();
        let headline = if wraps { headline } else { headline.one_line() };
        let headline = headline.upside_down(self.upside_down);
        self.hinted.iter().for_each(|pit| announce(ui, "hint", pit));
        let Some(note) = &self.note else {
            headline.label(ui, rect);
            return;
        };
        announce(ui, "note", note);
        if let Some(side) = self.bubble {
            announce(ui, "headline", &self.headline);
            return bubble::paint(ui, rect, side, note, &headline);
        }
        let (font, colour) = match self.speech {
            Some(opacity) => (look.font(Type::Label), look.accent_text.gamma_multiply(opacity)),
            None => (look.font(Type::Body), look.text),
        };
        let note = Text::new(note, font, colour).upside_down(self.upside_down);
        // A long note takes two lines, and the headline makes room.
        let share = if note.width(ui) > rect.width() {
            (25.0 / rect.height()).clamp(0.36, 0.5)
        } else {
            0.5
        };
        let least = [&headline, &note].map(|text| text.least_height(ui, rect.width()));
        if least[0] + least[1] > rect.height() + 1.0 {
            announce(ui, "headline", &self.headline);
            return note.paint(ui, rect);
        }
        let height = rect.height().min(28.0 / share * look.text_scale);
        let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
        let share = share.max(least[0] / height).min(1.0 - least[1] / height);
        let towards_reader = if self.upside_down { -1.0 } else { 1.0 };
        let line = |middle: f32, share: f32| {
            let offset = vec2(0.0, (middle - 0.5) * rect.height() * towards_reader);
            Rect::from_center_size(rect.center() + offset, rect.size() * vec2(1.0, share))
        };
        headline.label(ui, line(share / 2.0, share));
        note.paint(ui, line((1.0 + share) / 2.0, 1.0 - share));
    }
}
