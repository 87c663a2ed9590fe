//! The whole game in brief, which is shown at its start: how well each played, and what cost most.

use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use mancala_coach::Review;

use super::action::Action;
use super::scene::{Scene, basis};
use crate::i18n::say;
use crate::widgets::{Button, Canvas, GAP, Look, Row, Text, Type, heading, paragraph};

pub const COSTLIEST: usize = 3;

impl Scene<'_> {
    pub fn summary(&self, ui: &mut Ui, canvas: &Canvas) {
        let Some(review) = self.engine.review() else { return };
        if !review.is_complete() {
            return paragraph(ui, &self.progress(review));
        }
        self.accuracies(ui, review);
        if self.own_mistakes(review).is_empty() {
            paragraph(ui, &self.words.get("review-flawless"));
        } else if Button::new(self.words.get("review-learn")).primary(true).show(ui) {
            canvas.send(Action::Learn);
        }
    }

    /// The few worst moves, each as a way there. Returns whether one was chosen.
    pub fn costliest(&self, ui: &mut Ui, canvas: &Canvas) -> bool {
        let Scene { words, study, players, .. } = self;
        let Some(review) = self.engine.review().filter(|it| it.is_complete()) else { return false };
        let mistakes = self.own_mistakes(review);
        if !mistakes.is_empty() {
            let who = if players.you.is_some() { "you" } else { "other" };
            heading(ui, &say!(words, "review-costliest", who = who));
        }
        let mut has_moved = false;
        for (index, verdict) in mistakes.into_iter().take(COSTLIEST) {
            let node = study.at_step(index + 1);
            let (number, basis) = (study.number(node), basis(verdict.value.is_proven()));
            let title =
                say!(words, "review-mistake", number = number, basis = basis, lost = verdict.lost);
            let (who, name) = (players.who(verdict.mover), players.name(verdict.mover));
            let (pit, best) = (verdict.played.number(), verdict.best.number());
            let detail = say!(
                words,
                "review-mistake-detail",
                who = who,
                name = name,
                pit = pit,
                best = best
            );
            if Row::new(title).detail(detail).link(ui) {
                canvas.send(Action::GoTo(node));
                has_moved = true;
            }
        }
        has_moved
    }

    fn accuracies(&self, ui: &mut Ui, review: &Review) {
        let Scene { words, players, .. } = self;
        let look = Look::of(ui);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 44.0 * look.text_scale));
        let halves = <[Rect; 2]>::from(row.split_left_right_at_fraction(0.5));
        for (side, half) in [players.near, !players.near].into_iter().zip(halves) {
            let (above, below) = half
                .shrink2(vec2(GAP / 2.0, 0.0))
                .split_top_bottom_at_fraction(if look.text_scale > 1.0 { 0.48 } else { 0.6 });
            let percent = |percent| say!(words, "review-percent", percent = percent);
            let figure = review.accuracy(side).map_or("–".into(), percent);
            let whose = players.say(words, "review-accuracy", side);
            let spoken = format!("{whose}: {figure}");
            Text::new(figure, look.font(Type::Headline), look.text).paint(ui, above);
            Text::new(whose, look.font(Type::Small), look.soft_text).paint(ui, below);
            let response = ui.interact(half, ui.id().with(side), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
        }
    }
}
