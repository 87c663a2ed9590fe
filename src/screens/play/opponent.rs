//! Choosing the opponent, with controls that fold up as far as the width demands.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, pos2, vec2};
use mancala_computer::Level;
use mancala_save::Opponent;

use crate::game::{Chosen, CurrentGame};
use crate::i18n::Words;
use crate::navigation::Navigate;
use crate::screens::parts::{OpenScreen, Question, pick_opponent};
use crate::widgets::{Button, Canvas, GAP, Icon, segments, segments_width};

/// A finished game keeps its opponent, so the controls are then about the next one.
fn shown(current: &CurrentGame, chosen: &Chosen) -> Opponent {
    if current.is_done() { chosen.opponent() } else { current.opponent }
}

/// Lays the controls within `room`, as near to `centre` as they fit. Returns an opponent that was
/// picked, and whether the whole list was asked for.
pub fn show(
    ui: &Ui,
    words: &Words,
    room: Rect,
    centre: f32,
    game: &CurrentGame,
    chosen: &Chosen,
) -> (Option<Opponent>, bool) {
    let current = shown(game, chosen);
    let computer = if current == Opponent::Friend { chosen.computer() } else { current };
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

    if wished > 1.15 * width {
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
    }
}

pub fn show_dialog(
    (mut canvas, words): (Canvas, Res<Words>),
    (current, chosen): (Res<CurrentGame>, Res<Chosen>),
    (mut navigate, mut links): (MessageWriter<Navigate>, MessageWriter<OpenScreen>),
) {
    canvas.dialog(&words.get("opponent-title"), |ui| {
        if let Some(opponent) = pick_opponent(ui, &words, shown(&current, &chosen)) {
            navigate.write(Navigate::Back);
            links.write(OpenScreen::Ask(Question::Opponent(opponent)));
        }
    });
}
