//! The hand that points at a pit.

use std::f32::consts::PI;

use bevy_egui::egui::{Id, Rect, Ui, Vec2};

use crate::animals::drawing::{INK, Paint, Part, Pen, blob, line};
use crate::screens::parts::teaching::is_upright;
use crate::widgets::Look;

const GLOVE: Paint = 0xfffaf0;
const CUFF: Paint = 0xffcb5e;
const HAND: &[Part] = &[
    blob(&[[-14, -82, 13], [-14, 0, 14]], GLOVE).edged(),
    blob(&[[11, -26, 13], [11, 10, 13]], GLOVE).edged(),
    blob(&[[34, -17, 12], [34, 10, 12]], GLOVE).edged(),
    blob(&[[54, -5, 11], [52, 20, 12]], GLOVE).edged(),
    blob(&[[-54, 2, 12], [-14, 42, 18]], GLOVE).edged(),
    blob(&[[-8, 10, 20], [42, 22, 22], [30, 52, 20], [-2, 52, 20]], GLOVE).edged(),
    line([[-1, -28], [-1, -16], [-1, -6]], 3, INK),
    line([[23, -20], [23, -10], [23, -2]], 3, INK),
    line([[45, -10], [45, -3], [44, 4]], 3, INK),
    blob(&[[-14, 74, 7], [42, 74, 7], [-14, 84, 7], [42, 84, 7]], CUFF).edged(),
];
const FINGERTIP: [i8; 2] = [-14, -95];

/// The hand taps this often when it comes, and then rests so that the app can sleep.
const TAPS: f32 = 3.0;
const SECONDS_A_TAP: f32 = 0.6;

/// Points at `pit`. It taps afresh for each new `occasion`.
pub fn point_at(ui: &Ui, pit: Rect, occasion: Id) {
    let (look, now) = (Look::of(ui), ui.input(|input| input.time));
    let since = ui.data_mut(|data| *data.get_temp_mut_or(occasion, now));
    let taps = (now - since) as f32 / SECONDS_A_TAP;
    let mut lift = 0.0;
    if taps < TAPS && !look.reduced_motion {
        lift = (taps * PI).sin().powi(2);
        ui.ctx().request_repaint();
    }
    // It comes from the side that leaves the pit's stones and their count in view.
    let degrees: f32 = if is_upright(ui) { 58.0 } else { -122.0 };
    let radius = (0.5 * pit.size().min_elem()).clamp(32.0, 48.0);
    let back = Vec2::angled((degrees + 90.0).to_radians());
    let tip = pit.center() + back * (0.28 * pit.size() + Vec2::splat(0.3 * radius * lift));
    let pen = Pen::new(ui.painter(), tip, radius, look.high_contrast).turned(degrees);
    pen.within(FINGERTIP.map(|offset| -offset), 100).draw(HAND);
}
