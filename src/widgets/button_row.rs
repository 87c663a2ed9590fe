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

    /// Whether all its buttons can stand side by side in `width`.
    pub fn fits(&self, ui: &Ui, width: f32) -> bool {
        let widths = self.0.iter().map(|(button, _)| button.least_width(ui) + GAP);
        widths.sum::<f32>() - GAP <= width
    }

    pub fn drop_first(&mut self) {
        self.0.drain(..self.0.len().min(1));
    }

    /// Adds it to a page, at full width, or one button under another if that is too narrow.
    pub fn show(self, ui: &mut Ui) {
        if self.fits(ui, ui.available_width()) {
            let height = TOUCH.max(32.0 * Look::of(ui).text_scale);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            return self.put(ui, rect);
        }
        for (button, on_press) in self.0 {
            if button.show(ui) {
                on_press();
            }
        }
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

        let share = |((button, _), wish): (&(Button, _), &f32)| match button.stretches() {
            false => TOUCH,
            true if all_fit_alike => room / stretching,
            true => room * wish / wished,
        };
        let mut widths = Vec::from_iter(buttons.iter().zip(&wishes).map(share));
        if !all_fit_alike || Look::of(ui).text_scale > 1.0 {
            leave_room(
                &mut widths,
                &Vec::from_iter(buttons.iter().map(|(it, _)| it.least_width(ui))),
            );
        }

        let mut left = rect.left();
        for ((button, on_press), width) in buttons.into_iter().zip(widths) {
            let place = Rect::from_min_size(pos2(left, rect.top()), vec2(width, rect.height()));
            if button.put(ui, place) {
                on_press();
            }
            left += width + GAP;
        }
    }
}

/// Those that are narrower than their `least` take what they lack from those that have more.
fn leave_room(widths: &mut [f32], least: &[f32]) {
    let spares = || widths.iter().zip(least).map(|(width, least)| width - least);
    let lack: f32 = spares().map(|spare| (-spare).max(0.0)).sum();
    let spare: f32 = spares().map(|spare| spare.max(0.0)).sum();
    let moved = lack.min(spare);
    for (width, least) in widths.iter_mut().zip(least).filter(|_| moved > 0.0) {
        *width += (least - *width) * moved / if *width < *least { lack } else { spare };
    }
}
