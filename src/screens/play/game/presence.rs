//! A far-away player: their name and, in a room, whether they are there.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, vec2};
use mancala_client::Status;

use crate::game::Players;
use crate::i18n::{Words, say};
use crate::seats::online::Room;
use crate::widgets::{GAP, Icon, Look, TOUCH, Text, Type, announce};

const PRESENT: Color32 = Color32::from_rgb(0x2f, 0xb3, 0x6b);
const LAMP: f32 = 6.0;

pub fn show(ui: &Ui, words: &Words, rect: Rect, room: Option<&Room>, players: &Players) {
    let (look, name) = (Look::of(ui), players.name(!players.near));
    let presence = match room.map(|room| (room.connection, room.view.other_connected)) {
        _ if room.is_some_and(Room::other_has_left) => "online-is-gone",
        Some((Status::Connected, true)) => "online-is-here",
        Some((Status::Connected, false)) => "online-is-away",
        _ => "online-is-unknown",
    };
    let (line, ink) = (say!(words, presence, name = name), look.text);

    announce(ui, "other player", &line);
    let text = Text::new(line, look.font(Type::Label), ink);
    let (before, after) = (3.0 * GAP + 2.0 * LAMP, 2.0 * GAP);
    let width = (text.width(ui) + before + after + 2.0).min(rect.width());
    let pill = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
    ui.painter().rect_filled(pill, TOUCH / 2.0, look.sunken);
    // Filled or hollow, so that it does not depend on colour.
    let lamp = pill.left_center() + vec2(2.0 * GAP + LAMP, 0.0);
    if presence == "online-is-here" {
        ui.painter().circle_filled(lamp, LAMP, PRESENT);
    } else if room.is_none() {
        Icon::Globe.paint(ui.painter(), lamp, 3.0 * LAMP, ink);
    } else {
        (ui.painter()).circle_stroke(lamp, LAMP - 1.0, Stroke::new(2.0, ink));
    }
    let inside = pill.with_min_x(pill.left() + before);
    text.paint(ui, inside.with_max_x(pill.right() - after));
}
