//! What was played from this position in the open collection, and how it scored.

use bevy::prelude::*;
use bevy_egui::egui::{
    CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use mancala_records::{Continuation, written_move};

use super::action::Action;
use super::scene::Scene;
use super::study::Study;
use crate::i18n::say;
use crate::library::OpenCollection;
use crate::widgets::{Canvas, GAP, Look, TOUCH, Text, Type, heading, pressed, remark};

/// `None` while no collection is open.
#[derive(Resource, Default)]
pub struct PlayedNext(Option<Vec<Continuation>>);

pub fn follow(study: Res<Study>, open: Res<OpenCollection>, mut played: ResMut<PlayedNext>) {
    if study.is_changed() || open.is_changed() {
        played.0 = open.get().map(|collection| collection.continuations(study.game().position()));
    }
}

impl PlayedNext {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Returns whether a move was chosen.
    pub fn show(&self, ui: &mut Ui, canvas: &Canvas, scene: &Scene) -> bool {
        let Some(moves) = &self.0 else { return false };
        heading(ui, &scene.words.get("played-next"));
        let about = match scene.study.turn().filter(|_| !moves.is_empty()) {
            Some(mover) => scene.players.say(scene.words, "played-next-about", mover),
            None => scene.words.get("played-next-none"),
        };
        let mut has_moved = false;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for next in moves {
                if row(ui, scene, next) {
                    canvas.send(Action::Play(next.pit));
                    has_moved = true;
                }
            }
        });
        remark(ui, &about);
        has_moved
    }
}

/// The move, how often it was played, and a bar of its wins, draws and losses.
fn row(ui: &mut Ui, Scene { words, study, .. }: &Scene, next: &Continuation) -> bool {
    let &Continuation { pit, games, wins, draws, losses, .. } = next;
    let (look, notation) = (Look::of(ui), written_move(study.position(), pit));
    let label = say!(
        words,
        "played-next-row",
        text = &notation,
        games = games,
        wins = wins,
        draws = draws,
        losses = losses
    );
    let size = vec2(ui.available_width(), TOUCH.max(32.0 * look.text_scale));
    let (place, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &label));
    let fill = if response.hovered() { look.hovered } else { look.raised };
    let ring = Stroke::new(if response.has_focus() { 2.5 } else { 0.0 }, look.accent_text);
    ui.painter().rect(place.shrink(2.0), 12.0, fill, ring, StrokeKind::Inside);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }

    let (figures, bar) = place.shrink2(vec2(GAP, 0.25 * size.y)).split_left_right_at_fraction(0.42);
    let (name, count) = figures.split_left_right_at_fraction(0.5);
    Text::new(notation, look.font(Type::Label), look.text).one_line().paint(ui, name);
    Text::new(games.to_string(), look.font(Type::Small), look.soft_text)
        .one_line()
        .paint(ui, count);
    let shares = [
        (wins, look.chosen, look.on_chosen),
        (draws, look.hovered, look.text),
        (losses, look.sunken, look.text),
    ];
    let (decided, mut left) = ((wins + draws + losses) as f32, bar.left());
    for (count, fill, ink) in shares.into_iter().filter(|&(count, ..)| count > 0) {
        let share = count as f32 / decided;
        let piece = Rect::from_x_y_ranges(left..=left + share * bar.width(), bar.y_range());
        ui.painter().rect_filled(piece, 4.0, fill);
        let percent = say!(words, "review-percent", percent = (100.0 * share).round());
        let percent = Text::new(percent, look.font(Type::Small), ink).one_line();
        if percent.width(ui) + 2.0 < piece.width() {
            percent.paint(ui, piece);
        }
        left = piece.right();
    }
    pressed(ui, &response.on_hover_cursor(CursorIcon::PointingHand), &label)
}
