//! The game's name, the opponent and the menu, folded up as far as the width demands.

use bevy_egui::egui::{Rect, Ui, pos2, vec2};
use mancala_engine::computer::Level;
use mancala_save::Opponent;

use super::Frame;
use crate::screens::{Dialog, Screen};
use crate::table::Intent;
use crate::ui::{Button, GAP, Icon, Stage, TOUCH, segments, segments_width};

/// An upright screen has the game's name in the bottom bar instead.
pub fn show(ui: &Ui, stage: &mut Stage, frame: &Frame) {
    let (mut middle, menu) = frame.top.split_left_right_at_x(frame.top.right() - TOUCH);
    middle.max.x -= GAP;
    if !frame.upright {
        let title = Button::title(game_name(stage)).icon(Icon::Down);
        let width = title.width(ui).min(0.45 * middle.width());
        if title.put(ui, middle.with_max_x(middle.left() + width)) {
            stage.screens.open(Screen::Games);
        }
        middle.min.x += width + GAP;
    }
    opponent(ui, stage, middle, frame.top.center().x);
    if Button::symbol(Icon::Menu, stage.words.get("menu")).put(ui, menu) {
        stage.screens.open(Screen::Menu);
    }
}

pub fn game_name(stage: &Stage) -> String {
    stage.words.of_game(stage.table.table.game.rules(), "name")
}

/// Lays the controls within `room`, as near to `centre` as they fit.
fn opponent(ui: &Ui, stage: &mut Stage, room: Rect, centre: f32) {
    let (words, current) = (&stage.words, stage.table.table.opponent);
    let computer = Opponent::Computer(stage.table.level);
    let kinds =
        [(computer, words.get("computer")), (Opponent::Friend, words.opponent(Opponent::Friend))];
    let levels = Level::ALL.map(Opponent::Computer).map(|level| (level, words.opponent(level)));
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

    let (picked, asked) = if wished > 1.15 * width {
        (None, folded(current).put(ui, room))
    } else {
        let (first, second) = room.split_left_right_at_x(left + width * kinds_width / wished);
        let second = second.with_min_x(second.left() + GAP);
        let kind = segments(ui, first, Some(&current), &kinds);
        if unfolded {
            (kind.or(segments(ui, second, Some(&current), &levels)), false)
        } else {
            (kind, folded(computer).enabled(current == computer).put(ui, second))
        }
    };
    if let Some(opponent) = picked {
        stage.intend(Intent::SetOpponent(opponent));
    }
    if asked {
        stage.screens.ask(Dialog::Opponent);
    }
}
