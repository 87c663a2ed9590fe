//! The whole game in brief, which is shown at its start: what cost most, and how well each played.

use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use mancala_coach::{Review, Verdict};

use super::action::Action;
use super::scene::Scene;
use crate::i18n::say;
use crate::screens::parts::basis;
use crate::widgets::{Button, Canvas, GAP, Grid, Look, Text, Tile, Type, heading, paragraph};

pub const COSTLIEST: usize = 3;

impl Scene<'_> {
    /// Returns whether a move was chosen.
    pub fn summary(&self, ui: &mut Ui, canvas: &Canvas) -> bool {
        let Some(review) = self.engine.review() else { return false };
        let is_flawless = self.own_mistakes(review).is_empty();
        // The first, rough verdicts may have missed a mistake.
        if !review.is_whole() || is_flawless && !review.is_complete() {
            paragraph(ui, &self.progress(review));
            return false;
        }
        if is_flawless {
            paragraph(ui, &self.words.get("review-flawless"));
        } else {
            let who = if self.players.you.is_some() { "you" } else { "other" };
            ui.add_space(-GAP);
            heading(ui, &say!(self.words, "review-costliest", who = who));
        }
        let has_moved = self.costliest(ui, canvas);
        self.accuracies(ui, review);
        if !review.is_complete() {
            paragraph(ui, &self.progress(review));
        } else if !is_flawless && Button::new(self.words.get("review-learn")).primary(true).show(ui)
        {
            canvas.send(Action::Learn);
        }
        has_moved
    }

    /// The few worst moves, each as a way there. Returns whether one was chosen.
    pub fn costliest(&self, ui: &mut Ui, canvas: &Canvas) -> bool {
        let Scene { words, study, .. } = self;
        let mistakes = self.engine.review().map(|it| self.own_mistakes(it)).unwrap_or_default();
        let tiles = mistakes.into_iter().take(COSTLIEST).map(|(index, verdict)| {
            let node = study.at_step(index + 1);
            let (number, basis) = (study.number(node), basis(verdict.value));
            let title =
                say!(words, "review-mistake", number = number, basis = basis, lost = verdict.lost);
            let spoken = format!("{title}. {}", self.comparison(verdict));
            let tile = Tile::new(title).spoken(spoken).option(study.compared() == Some(node));
            let is_own = self.players.you.is_some();
            (node, if is_own { tile } else { tile.detail(self.players.name(verdict.mover)) })
        });
        let grid = Grid { least_width: 96.0, picture_height: 0.0 };
        let chosen = grid.show(ui, &Vec::from_iter(tiles), |_, _, _, _| {});
        chosen.inspect(|&node| canvas.send(Action::Compare(node))).is_some()
    }

    /// The move played, and the better one.
    pub fn comparison(&self, Verdict { mover, played, best, .. }: Verdict) -> String {
        let (who, name) = (self.players.who(mover), self.players.name(mover));
        let (pit, best) = (self.pit(mover, played), self.pit(mover, best));
        say!(self.words, "review-mistake-detail", who = who, name = name, pit = pit, best = best)
    }

    fn accuracies(&self, ui: &mut Ui, review: &Review) {
        let Scene { words, players, .. } = self;
        let look = Look::of(ui);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 44.0 * look.text_scale));
        let halves = <[Rect; 2]>::from(row.split_left_right_at_fraction(0.5));
        for (side, half) in [players.near, !players.near].into_iter().zip(halves) {
            let (above, below) = half
                .shrink2(vec2(GAP / 8.0, 0.0))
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
