//! This week's daily puzzles, as a row of seven days that are stamped.

use bevy_egui::egui::{Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use mancala_save::Progress;

use super::progress::days;
use crate::i18n::{Words, say};
use crate::widgets::{GAP, Icon, Look, Text, Type};

/// Seconds that a stamp takes to come down.
const STAMPING: f32 = 0.45;

pub fn height(ui: &Ui) -> f32 {
    Look::of(ui).least_line() + 2.0 * GAP
}

/// Day 0, the first of 1970, was a Thursday.
fn monday_before(day: u32) -> u32 {
    day.saturating_sub((day % 7 + 3) % 7)
}

/// Adds the week of `today` to a page.
pub fn show(ui: &mut Ui, words: &Words, progress: &Progress, today: u32) {
    let (look, solved, size) = (Look::of(ui), days(progress), height(ui));
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), size), Sense::hover());
    let (monday, pitch) = (monday_before(today), (size + GAP).min(row.width() / 7.0));
    for (day, letter) in (monday..).zip(words.get("week-letters").split(' ')) {
        let centre = row.center() + Vec2::X * pitch * ((day - monday) as f32 - 3.0);
        let rim = if day == today { Stroke::new(2.0, look.accent_text) } else { Stroke::NONE };
        ui.painter().circle(centre, size / 2.0, look.sunken, rim);
        let seconds = if look.reduced_motion { 0.0 } else { STAMPING };
        let id = ui.id().with(("stamp", day));
        let stamped = ui.ctx().animate_bool_with_time(id, solved.contains(&day), seconds);
        if stamped > 0.0 {
            let size = size * (1.0 + (1.0 - stamped).powi(2));
            ui.painter().circle_filled(centre, size / 2.0, look.accent.gamma_multiply(stamped));
            Icon::Sun.paint(ui.painter(), centre, 0.7 * size, look.on_accent);
        } else {
            let room = Rect::from_center_size(centre, Vec2::splat(size));
            Text::new(letter, look.font(Type::Small), look.soft_text).one_line().paint(ui, room);
        }
    }
    response.widget_info(|| {
        let stamps = solved.range(monday..=today).count();
        WidgetInfo::labeled(WidgetType::Label, true, say!(words, "week-spoken", days = stamps))
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_begins_on_its_monday() {
        // The fifth of January 1970 was a Monday.
        assert_eq!([0, 4, 10, 11].map(monday_before), [0, 4, 4, 11]);
    }
}
