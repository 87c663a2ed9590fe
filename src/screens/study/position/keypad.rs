//! The keys for counts, on the screen and on a keyboard.

use bevy_egui::egui::{Event, Key, Rect, Ui, vec2};

use super::draft::Edit;
use crate::i18n::Words;
use crate::widgets::{Button, GAP, Icon, TOUCH, key_pressed};

const SPACE: f32 = GAP / 2.0;
pub const HEIGHT: f32 = 2.0 * TOUCH + SPACE;

/// Returns what was pressed.
pub fn show(ui: &Ui, words: &Words, room: Rect) -> Option<Edit> {
    let digit = |digit: u8| (Button::key(digit.to_string()), Edit::Digit(digit));
    let back = (Button::symbol(Icon::Back, words.get("count-back")), Edit::Previous);
    let ten = (Button::new("10+"), Edit::Ten);
    let upper = (0..5).map(digit).chain([back]);
    let lower = (5..10).map(digit).chain([ten]);
    let pitch = vec2((room.width() + SPACE) / 6.0, TOUCH + SPACE);
    let mut pressed = None;
    for (nth, (key, edit)) in (0u8..).zip(upper.chain(lower)) {
        let corner = room.min + pitch * vec2(f32::from(nth % 6), f32::from(nth / 6));
        if key.put(ui, Rect::from_min_size(corner, pitch - vec2(SPACE, SPACE))) {
            pressed = Some(edit);
        }
    }
    pressed.or_else(|| typed(ui))
}

fn typed(ui: &Ui) -> Option<Edit> {
    let key = ui.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::Key { key, pressed: true, .. } => Some(key),
            _ => None,
        })
    });
    // Arrows move the focus while a button has it.
    let are_free = ui.memory(|memory| memory.focused().is_none());
    match key.filter(|&key| key_pressed(ui, key))? {
        Key::Plus | Key::Equals => Some(Edit::Ten),
        Key::Backspace => Some(Edit::Previous),
        Key::ArrowLeft | Key::ArrowUp if are_free => Some(Edit::Previous),
        Key::ArrowRight | Key::ArrowDown if are_free => Some(Edit::Next),
        key => key.name().parse().ok().map(Edit::Digit),
    }
}
