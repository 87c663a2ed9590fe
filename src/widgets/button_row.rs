//! Buttons side by side.

use bevy_egui::egui::{Rect, Ui, pos2, vec2};

use super::Look;
use super::button::Button;
use super::look::{GAP, TOUCH};

/// Buttons that share a width, and so can be drawn only once all are known. Each comes with what
/// pressing it does.
#[derive(Default)]
pub struct ButtonRow<'a>(Vec<(Button, Box<dyn FnOnce() + 'a>)>);

impl<'a> ButtonRow<'a> {
    pub fn add(&mut self, button: Button, on_press: impl FnOnce() + 'a) {
        self.0.push((button, Box::new(on_press)));
    }

    /// The first half has the odd one.
    pub fn halves(mut self) -> [ButtonRow<'a>; 2] {
        let second = ButtonRow(self.0.split_off(self.0.len().div_ceil(2)));
        [self, second]
    }

    /// Adds it to a page, at full width.
    pub fn show(self, ui: &mut Ui) {
        let height = TOUCH.max(32.0 * Look::of(ui).text_scale);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.put(ui, rect);
    }

    /// Fills `rect` with it.
    pub fn put(self, ui: &Ui, rect: Rect) {
        let buttons = self.0;
        let wishes_in = |look| Vec::from_iter(buttons.iter().map(|(it, _)| it.width_in(ui, look)));
        let gaps = GAP * (buttons.len() as f32 - 1.0);
        let mut wishes = wishes_in(Look::of(ui));
        if wishes.iter().sum::<f32>() + gaps > rect.width() + 0.5 {
            // A full row is shared as at the usual size, so that no label ends up smaller than then.
            wishes = wishes_in(Look::of(ui).at_usual_size());
        }
        let stretching = buttons.iter().filter(|(button, _)| button.stretches()).count() as f32;
        let symbols = buttons.len() as f32 - stretching;
        let room = rect.width() - gaps - symbols * TOUCH;
        let wished = wishes.iter().sum::<f32>() - symbols * TOUCH;
        let all_fit_alike = wishes.iter().all(|&wish| wish <= room / stretching);

        let mut left = rect.left();
        for ((button, on_press), wish) in buttons.into_iter().zip(wishes) {
            let width = if !button.stretches() {
                TOUCH
            } else if all_fit_alike {
                room / stretching
            } else {
                room * wish / wished
            };
            let place = Rect::from_min_size(pos2(left, rect.top()), vec2(width, rect.height()));
            if button.put(ui, place) {
                on_press();
            }
            left += width + GAP;
        }
    }
}
