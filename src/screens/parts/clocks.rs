//! Both players' clocks.

use std::time::Duration;

use bevy_egui::egui::{Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::board::{GOLD, IVORY, colour_of};
use crate::game::Players;
use crate::i18n::{Words, say};
use crate::seats::ShownClock;
use crate::widgets::{GAP, Look, Text, bold};

const WIDTH: f32 = 68.0;
const TALLEST: f32 = 30.0;
const SHORT_OF_TIME: Duration = Duration::from_secs(20);

/// Paints them at the right end of `room`, the far player's on top, and takes that off it. The one
/// that runs is filled with its player's colour.
pub fn show(ui: &Ui, words: &Words, room: &mut Rect, shown_clock: &ShownClock, players: &Players) {
    let (look, Some(clock)) = (Look::of(ui), shown_clock.clock) else { return };
    let growth = look.text_scale.powf(0.3);
    let size = vec2(WIDTH * growth, (room.height() / 2.0 - 1.0).min(TALLEST * growth));
    for (side, direction) in [(!players.near, -1.0), (players.near, 1.0)] {
        let centre = room.right_center() + vec2(-size.x / 2.0, direction * (size.y / 2.0 + 1.0));
        let (face, colour) = (Rect::from_center_size(centre, size), colour_of(players, side));
        let (fill, ink) = if shown_clock.running != Some(side) {
            (look.sunken, look.text)
        } else if clock.left(side) < SHORT_OF_TIME {
            (colour, GOLD)
        } else {
            (colour, IVORY)
        };
        ui.painter().rect(face, GAP, fill, Stroke::new(2.0, colour), StrokeKind::Inside);
        let time = written(clock.left(side));
        let digits = Text::new(&time, bold(0.7 * size.y), ink).one_line();
        digits.upside_down(players.reads_upside_down(side)).paint(ui, face.shrink2(vec2(4.0, 0.0)));
        let spoken = say!(words, "spoken-clock", name = players.name(side), time = time);
        let response = ui.interact(face, ui.id().with(("clock", side)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
    }
    room.max.x -= size.x + GAP / 2.0;
}

/// Rounded up, so that `0:00` means that it has run out.
fn written(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
