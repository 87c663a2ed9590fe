//! Choosing the opponent, with controls that fold up as far as the width demands.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, pos2, vec2};
use mancala_rules::Level;
use mancala_save::Opponent;

use crate::game::{CurrentGame, NextOpponent};
use crate::navigation::{Dialog, Navigate};
use crate::roster::Chosen;
use crate::screens::parts::{OpenScreen, Question, far_away_row, pick_opponent};
use crate::settings::Preferences;
use crate::widgets::{Button, Canvas, GAP, Icon, Row, segments, segments_width};

/// Lays the controls within `room`, as near to `centre` as they fit.
pub fn show(ui: &Ui, canvas: &Canvas, room: Rect, centre: f32, current: Opponent, chosen: &Chosen) {
    let words = canvas.words();

    let computer = if current == Opponent::Friend { chosen.computer() } else { current };
    let kinds =
        [(computer, words.get("computer")), (Opponent::Friend, words.opponent(Opponent::Friend))];
    let levels = Level::NAMED.map(Opponent::Computer).map(|level| (level, words.opponent(level)));
    let folded = |opponent| Button::new(words.opponent(opponent)).icon(Icon::Down);

    // The controls keep their places whatever is chosen, so they are sized for the longest name.
    let folded_width =
        levels.iter().map(|&(level, _)| folded(level).width(ui)).fold(0.0, f32::max) - 2.0 * GAP;
    let (kinds_width, levels_width) = (segments_width(ui, &kinds), segments_width(ui, &levels));
    let unfolded = kinds_width + GAP + levels_width <= room.width();
    let wished = kinds_width + GAP + if unfolded { levels_width } else { folded_width };
    let width = (1.2 * wished).min(room.width());
    let left = (centre - width / 2.0).min(room.right() - width).max(room.left());
    let room = Rect::from_min_size(pos2(left, room.top()), vec2(width, room.height()));

    if wished > 1.15 * width {
        if folded(current).put(ui, room) {
            canvas.send(Navigate::Ask(Dialog::Opponent));
        }
        return;
    }
    let (first, second) = room.split_left_right_at_x(left + width * kinds_width / wished);
    let second = second.with_min_x(second.left() + GAP);
    let offer = |place, options: &[_]| {
        if let Some(picked) = segments(ui, place, Some(&current), options) {
            canvas.send(OpenScreen::Ask(Question::Opponent(picked)));
        }
    };
    offer(first, &kinds);
    if current == Opponent::Friend {
        // Friends have no level.
    } else if unfolded {
        offer(second, &levels);
    } else if folded(computer).put(ui, second) {
        canvas.send(Navigate::Ask(Dialog::Opponent));
    }
}

pub fn show_dialog(
    canvas: Canvas,
    current: Res<CurrentGame>,
    next_opponent: Res<NextOpponent>,
    preferences: Res<Preferences>,
) {
    let words = canvas.words();
    canvas.dialog(&words.get("opponent-title"), |ui| {
        if let Some(opponent) = pick_opponent(ui, words, next_opponent.at(&current)) {
            canvas.send(Navigate::Back);
            canvas.send(OpenScreen::Ask(Question::Opponent(opponent)));
        }
        far_away_row(ui, &canvas, current.game.rules());
        preferences.edit(&canvas, |settings| {
            Row::new(words.get("animals-talk")).switch(ui, &mut settings.animals_talk);
        });
    });
}
