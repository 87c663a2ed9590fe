//! Text that is centred in a rectangle and never clipped: it wraps, and then gives way as far as
//! [`Look::least_size`]. Whoever lays it out leaves room for that.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::Look;

/// Points.
const SMALLEST_COUNT: f32 = 9.0;

pub struct Text {
    text: String,
    font: FontId,
    colour: Color32,
    most_lines: usize,
    quarter_turns: u8,
    align: Align,
    is_count: bool,
}

impl Text {
    pub fn new(text: impl Into<String>, font: FontId, colour: Color32) -> Text {
        Text {
            text: text.into(),
            font,
            colour,
            most_lines: usize::MAX,
            quarter_turns: 0,
            align: Align::Center,
            is_count: false,
        }
    }

    /// Starts at the left of its room.
    pub fn flush_left(self) -> Text {
        Text { align: Align::Min, ..self }
    }

    pub fn one_line(self) -> Text {
        Text { most_lines: 1, ..self }
    }

    /// A count on the board, which is only as large as its row allows.
    pub fn count(self) -> Text {
        Text { is_count: true, ..self.one_line() }
    }

    pub fn upside_down(self, upside_down: bool) -> Text {
        self.turned(2 * u8::from(upside_down))
    }

    /// Turns it clockwise about the centre of its room, after it has been fitted.
    pub fn turned(self, quarter_turns: u8) -> Text {
        Text { quarter_turns, ..self }
    }

    /// The space that it takes up in a room of this size.
    pub fn size_within(&self, ui: &Ui, room: Vec2) -> Vec2 {
        self.fit(ui, room).rect.size()
    }

    /// Its width on one line, at its full size.
    pub fn width(&self, ui: &Ui) -> f32 {
        self.width_of(ui, &self.text, self.full_size(ui))
    }

    /// The least width in which none of its words is broken.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        self.widest_run(ui, self.least_size(ui)).ceil() + 1.0
    }

    /// The least height that it needs at this width.
    pub fn least_height(&self, ui: &Ui, width: f32) -> f32 {
        self.size_within(ui, vec2(width, 0.0)).y
    }

    pub fn fits(&self, ui: &Ui, room: Vec2) -> bool {
        self.least_width(ui) <= room.x && self.least_height(ui, room.x) <= room.y + 1.0
    }

    pub fn paint(&self, ui: &Ui, room: Rect) {
        let galley = self.fit(ui, room.size());
        let angle = f32::from(self.quarter_turns) * FRAC_PI_2;
        let spare = room.width() - galley.rect.width();
        let centre = room.center() + Vec2::X * spare * (self.align.to_factor() - 0.5);
        let origin = centre
            - Rot2::from_angle(angle) * (galley.rect.center().to_vec2() + Vec2::Y * sag(&galley));
        ui.painter().add(TextShape::new(origin, galley, self.colour).with_angle(angle));
    }

    /// Paints it, and offers it to screen readers.
    pub fn label(&self, ui: &Ui, room: Rect) {
        self.paint(ui, room);
        let response = ui.interact(room, ui.id().with(("label", &self.text)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &self.text));
    }

    fn least_size(&self, ui: &Ui) -> f32 {
        if self.is_count { SMALLEST_COUNT } else { Look::of(ui).least_size() }
    }

    /// Whole sizes keep the font atlas small.
    fn full_size(&self, ui: &Ui) -> f32 {
        self.font.size.round().max(self.least_size(ui))
    }

    fn width_of(&self, ui: &Ui, text: &str, size: f32) -> f32 {
        let font = FontId::new(size, self.font.family.clone());
        ui.painter().layout_no_wrap(text.into(), font, self.colour).size().x
    }

    fn widest_run(&self, ui: &Ui, size: f32) -> f32 {
        let unbroken = self.text.split(|c| c == '\n' || c == ' ' && self.most_lines > 1);
        unbroken.map(|run| self.width_of(ui, run, size)).fold(1.0, f32::max)
    }

    fn fit(&self, ui: &Ui, room: Vec2) -> Arc<Galley> {
        let (least, full) = (self.least_size(ui), self.full_size(ui));
        let unbroken = (full * room.x / (self.widest_run(ui, full) + 1.0)).floor();
        let mut size = unbroken.max(least).min(full);
        loop {
            let galley = self.lay_out(ui, size, room.x, None);
            if galley.rect.height() <= room.y + 0.2 * size {
                return galley;
            } else if size <= least {
                return self.lay_out(ui, size, room.x, Some(Look::of(ui).least_line()));
            }
            // Single steps find the largest that fits, so that larger type never ends up smaller.
            size = if size > 34.0 { (size * 0.94).floor() } else { size - 1.0 };
        }
    }

    fn lay_out(&self, ui: &Ui, size: f32, width: f32, line_height: Option<f32>) -> Arc<Galley> {
        let font = FontId::new(size, self.font.family.clone());
        let mut job = LayoutJob::simple(self.text.clone(), font, self.colour, width.max(1.0));
        (job.halign, job.wrap.max_rows) = (self.align, self.most_lines);
        job.sections.iter_mut().for_each(|section| section.format.line_height = line_height);
        ui.painter().layout_job(job)
    }
}

/// How far below the middle of their lines its letters stand, since tight lines are cut at the foot.
fn sag(galley: &Galley) -> f32 {
    let first = galley.rows.first().and_then(|row| row.glyphs.first());
    first.map_or(0.0, |glyph| (glyph.font_height - glyph.line_height) / 2.0)
}
